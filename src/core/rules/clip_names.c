// Finds the clip in a model that a move means.
#include "engine/naming.h"
#include "rules/baker.h"

#include <stdio.h>
#include <string.h>

enum { NAME_SIZE = 256 };

static int find(const rp_figure *figure, const char *name) {
    for (int i = 0; i < figure->clips.count; i++)
        if (!strcmp(rp_clip_name(figure->clips.items[i]), name)) return i;
    return RP_NO_NAME;
}

// What some aliases call a clip: its own alias, or else the pattern under "*", or else itself.
static void rename_clip(rp_aliases aliases, const char *name, char renamed[NAME_SIZE]) {
    snprintf(renamed, NAME_SIZE, "%s", name);
    for (const rp_alias_def *alias = aliases.items; aliases.count-- > 0; alias++) {
        if (!alias->name || !alias->value) continue;
        const char *star = strchr(alias->value, '*');
        if (!strcmp(alias->name, name)) {
            snprintf(renamed, NAME_SIZE, "%s", alias->value);
            return;
        }
        if (star && !strcmp(alias->name, "*"))
            snprintf(renamed, NAME_SIZE, "%.*s%s%s", (int)(star - alias->value), alias->value, name,
                     star + 1);
    }
}

static int find_renamed(const rp_casting *casting, const char *name) {
    const rp_aliases tries[] = {casting->style, casting->def->clips, {0}};
    int clip = RP_NO_NAME;
    for (int i = casting->style.count ? 0 : 1; i < RP_COUNT(tries) && clip == RP_NO_NAME; i++) {
        char renamed[NAME_SIZE];
        rename_clip(tries[i], name, renamed);
        if (i > 0 || strcmp(renamed, name) != 0) clip = find(&casting->def->figure, renamed);
    }
    return clip;
}

// The first clip that is called this after some prefix, as "sword_idle" is "idle"; or NULL.
static const char *find_prefixed(const rp_figure *figure, const char *name) {
    for (int i = 0; i < figure->clips.count; i++) {
        const char *known = rp_clip_name(figure->clips.items[i]);
        if (strlen(known) > strlen(name) + 1 && !strcmp(known + strlen(known) - strlen(name), name))
            return known;
    }
    return NULL;
}

// It is dear, and a muted fault is never read.
static rp_suggestion suggest_clip(const rp_baker *baker, const rp_figure *figure,
                                  const char *name) {
    return rp_suggest_clip(figure->clips.items, baker->muted ? 0 : figure->clips.count, name);
}

int rp_resolve_clip(rp_baker *baker, const rp_character_def *def, const char *key,
                    const char *name) {
    const int clip = find(&def->figure, name);
    if (clip != RP_NO_NAME) return clip;
    if (!def->figure.name && def->figure.clips.count == 0) {
        rp_fault_at(baker, RP_ERROR_NOT_FOUND, key, "no clip \"%s\" in %s, which has no \"model\"",
                    name, def->name);
        return RP_NO_NAME;
    }
    rp_suggestion suggestion = suggest_clip(baker, &def->figure, name);
    const char *prefixed = suggestion.best ? NULL : find_prefixed(&def->figure, name);
    char hint[NAME_SIZE] = "";
    if (prefixed)
        snprintf(hint, sizeof hint, "; for \"%s\", give %s \"clips\": {\"*\": \"%.*s*\"}", prefixed,
                 def->name, (int)(strlen(prefixed) - strlen(name)), prefixed);
    rp_fault_at(baker, RP_ERROR_NOT_FOUND, key, "no clip \"%s\" in %s%s%s", name,
                def->figure.name ? def->figure.name : def->name, rp_suggestion_text(&suggestion),
                hint);
    return RP_NO_NAME;
}

int rp_cast_clip(rp_baker *baker, const rp_casting *casting, const char *key, const char *name) {
    const int clip = find_renamed(casting, name);
    if (clip != RP_NO_NAME) return clip;
    // The message names what was written if that is nearly a clip, and otherwise what it became.
    const rp_suggestion near = suggest_clip(baker, &casting->def->figure, name);
    char renamed[NAME_SIZE];
    rename_clip(near.best ? (rp_aliases){0} : casting->def->clips, name, renamed);
    return rp_resolve_clip(baker, casting->def, key, renamed);
}

static bool lacks(const rp_casting *casting, const char *name) {
    return name && find_renamed(casting, name) == RP_NO_NAME;
}

bool rp_has_clips(const rp_casting *casting, const rp_move_def *move) {
    for (int i = 0; i < move->phases.count; i++)
        if (lacks(casting, move->phases.items[i].clip)) return false;
    for (int g = 0; g < move->gaits.count; g++)
        for (int i = 0; i < move->gaits.items[g].clips.count; i++)
            if (lacks(casting, move->gaits.items[g].clips.items[i])) return false;
    return !lacks(casting, move->clip);
}
