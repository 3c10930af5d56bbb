// Finds the clip in a model that a move means.
#include "engine/naming.h"
#include "rules/baker.h"

#include <stdio.h>
#include <string.h>

static int find(const rp_figure *figure, const char *name) {
    for (int i = 0; i < figure->clips.count; i++)
        if (!strcmp(rp_clip_name(figure->clips.items[i]), name)) return i;
    return RP_NO_NAME;
}

// What some aliases call a clip: its own alias, or else the pattern under "*", or else itself.
static void rename_clip(rp_aliases aliases, const char *name, char renamed[RP_PATTERN_SIZE]) {
    const char *own = NULL, *pattern = "*";
    for (int i = 0; i < aliases.count && !own; i++) {
        const rp_alias_def *alias = &aliases.items[i];
        if (rp_same_text(alias->name, name))
            own = alias->value;
        else if (rp_same_text(alias->name, "*") && strchr(rp_or_empty(alias->value), '*'))
            pattern = alias->value;
    }
    if (own)
        snprintf(renamed, RP_PATTERN_SIZE, "%s", own);
    else
        rp_pattern_fill(pattern, name, renamed);
}

// By the name that the style gives it, if that is another; or the character; or by its own.
static int find_renamed(const rp_casting *casting, const char *name) {
    const rp_figure *figure = &casting->def->figure;
    char renamed[RP_PATTERN_SIZE];
    int clip = RP_NO_NAME;
    if (casting->style.count) {
        rename_clip(casting->style, name, renamed);
        if (strcmp(renamed, name) != 0) clip = find(figure, renamed);
    }
    if (clip != RP_NO_NAME) return clip;
    rename_clip(casting->def->clips, name, renamed);
    clip = find(figure, renamed);
    return clip != RP_NO_NAME ? clip : find(figure, name);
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
    char hint[RP_PATTERN_SIZE] = "";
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
    char renamed[RP_PATTERN_SIZE];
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
