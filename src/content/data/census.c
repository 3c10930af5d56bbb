// Keeps the names of a census, and starts it with those that the rules and the engine have.
#include "census.h"

#include "name_check.h"
#include "shortage.h"

#include <string.h>

char *rp_census_copy(rp_census *census, const char *start, size_t length) {
    char *copy = rp_bundle_allocate(census->scratch, length + 1);
    return copy ? memcpy(copy, start, length) : (char *)"";
}

const rp_counted *rp_census_find(const rp_census *census, const char *start, size_t length) {
    const json_t *place = json_object_getn(census->by_text, start, length);
    return place ? &census->names.items[json_integer_value(place)] : NULL;
}

// NULL for want of memory.
static rp_counted *count(rp_census *census, const char *text) {
    const rp_counted *known = rp_census_find(census, text, strlen(text));
    if (known) return (rp_counted *)known;
    char folded[RP_PATTERN_SIZE];
    const bool fits = rp_census_key(census, text, folded);
    const json_t *twin = fits ? json_object_get(census->by_letters, folded) : NULL;
    const rp_counted name = {.text = rp_census_copy(census, text, strlen(text)),
                             .same_letters = twin ? (int)json_integer_value(twin) : RP_NO_NAME};
    const int place = census->names.count;
    if (!RP_APPEND(census->scratch, census->names, &name)) return NULL;
    json_object_set_new_nocheck(census->by_text, text, json_integer(place));
    if (fits) json_object_set_new_nocheck(census->by_letters, folded, json_integer(place));
    return (rp_counted *)&census->names.items[place];
}

static void tally(rp_counted *name, unsigned sorts, rp_dealing dealing, bool is_own) {
    if (dealing >= RP_READS) {
        name->dealings |= 1u << dealing;
        return;
    }
    const bool is_a_use = dealing >= RP_NEEDS && dealing <= RP_HEEDS;
    if (is_a_use) sorts &= -sorts;
    if (dealing == RP_SHARES) name->used |= name->given & sorts;
    *(is_a_use ? &name->used : &name->given) |= sorts;
    if (!is_own) name->stock |= sorts;
}

void rp_census_note(rp_census *census, const char *name, unsigned sorts, rp_dealing dealing) {
    rp_counted *counted = *name ? count(census, name) : NULL;
    if (!counted) return;
    tally(counted, sorts, dealing, census->is_own);
    if (!census->is_own || dealing == RP_HAS || dealing == RP_HEEDS || dealing >= RP_READS) return;
    const rp_mention mention = {(int)(counted - census->names.items), sorts, dealing, census->file,
                                rp_census_copy(census, census->key, strlen(census->key))};
    RP_APPEND(census->scratch, census->mentions, &mention);
}

void rp_census_note_pieces(rp_census *census, const char *text, const char *marks, unsigned sorts,
                           rp_dealing dealing) {
    for (size_t length; *(text += strspn(text, marks)); text += length) {
        length = strcspn(text, marks);
        const rp_counted *known = rp_census_find(census, text, length);
        rp_census_note(census, known ? known->text : rp_census_copy(census, text, length), sorts,
                       dealing);
    }
}

bool rp_census_knows(const rp_census *census, const char *name) {
    const rp_counted *counted = rp_census_find(census, name, strlen(name));
    return counted && counted->dealings >> RP_KNOWS & 1;
}

void rp_census_warn(rp_census *census, const char *cause) {
    if (census->is_own)
        rp_bundle_fault(census->game->bundle, RP_OK, census->file, census->key, "%s", cause);
}

static void note_the_engines(rp_census *census) {
    static const struct {
        const char *names;
        unsigned sorts;
        rp_dealing dealing;
    } rows[] = {
        {"none", RP_SORT_CUE | RP_SORT_BLOW | RP_SORT_SURFACE, RP_HAS},
        {"move accept", RP_SORT_CUE, RP_HAS},
        {"player", RP_SORT_ACTOR, RP_HAS},
        {"ledge", RP_SORT_ANCHOR, RP_HAS},
        {"walk drop ladder", RP_SORT_CROSSING, RP_HAS},
        {"var stat share button round color trail text_size x y", RP_SORT_VALUE, RP_HAS},
        {"Share Options Home", RP_SORT_TEXT, RP_HAS}, // on pads
        {"back", RP_SORT_WIDGET, RP_HAS},
        {"health", RP_SORT_STAT, RP_HEEDS},
        {"dead ghost sure_footed boss limp fading climbing invulnerable parrying cancels free",
         RP_SORT_TAG, RP_HEEDS},
    };
    for (int i = 0; i < RP_COUNT(rows); i++)
        rp_census_note_pieces(census, rows[i].names, " ", rows[i].sorts, rows[i].dealing);
}

static void note_the_rules(rp_census *census) {
    static const unsigned sorts[RP_NAME_KINDS] = {
        [RP_NAME_BUTTON] = RP_SORT_BUTTON,
        [RP_NAME_SIGNAL] = RP_SORT_SIGNAL,
        [RP_NAME_MOVE] = RP_SORT_MOVE,
        [RP_NAME_EFFECT] = RP_SORT_EFFECT,
        [RP_NAME_CHARACTER] = RP_SORT_CHARACTER,
        [RP_NAME_BRAIN] = RP_SORT_BRAIN,
        [RP_NAME_TAG] = RP_SORT_TAG,
        [RP_NAME_STAT] = RP_SORT_STAT,
        [RP_NAME_REGION] = RP_SORT_REGION,
        [RP_NAME_VARIABLE] = RP_SORT_VARIABLE,
    };
    const rp_rules *rules = census->game->rules;
    for (int kind = 0; kind < RP_NAME_KINDS; kind++)
        for (int i = 0; sorts[kind] && i < rp_rules_count(rules, (rp_name_kind)kind); i++)
            rp_census_note(census, rp_rules_name(rules, (rp_name_kind)kind, i), sorts[kind],
                           RP_HAS);
}

// A training room calls out the cue "guard_break" as "GUARD BREAK", which may be translated.
static void note_callouts(rp_census *census) {
    const rp_rules *rules = census->game->rules;
    for (int i = 0; i < rp_rules_count(rules, RP_NAME_CUE); i++)
        rp_note_label(census, rp_rules_name(rules, RP_NAME_CUE, i), SIZE_MAX);
}

static void note_clip(rp_census *census, const char *name) {
    rp_census_note(census, name, RP_SORT_CLIP, RP_HAS);
    // The pattern that it is likeliest to meet, so that a slip in one has something to suggest.
    const char *mark = strchr(name, '_');
    if (mark)
        rp_census_note(census,
                       rp_bundle_format(census->scratch, "%.*s_*", (int)(mark - name), name),
                       RP_SORT_CLIP, RP_HAS);
}

static void note_the_models(rp_census *census) {
    const rp_model_uses models = rp_bundle_models(census->game->bundle);
    for (int m = 0; m < models.count; m++) {
        const rp_model *model = models.items[m].model;
        for (int i = 0; models.items[m].showings > 0 && i < model->clip_count; i++)
            note_clip(census, rp_clip_name(model->clips[i]));
        for (int i = 0; model->rig && i < rp_rig_joint_count(model->rig); i++)
            rp_census_note(census, rp_rig_joint(model->rig, i).name, RP_SORT_JOINT, RP_HAS);
    }
}

static void take(rp_census *census) {
    census->is_own = true; // or a game could give any of these, with nothing to use it
    note_the_engines(census);
    note_the_models(census);
    census->clip_names = census->names.count;
    note_the_rules(census);
    note_callouts(census);
    rp_census_read_data(census);
    rp_census_read_scripts(census);
    if (census->is_partial || census->scratch->exhausted) return;
    rp_census_judge_scripts(census);
    rp_census_judge(census);
}

void rp_game_check_names(rp_game *game) {
    if (!game->rules || !rp_bundle_is_sound(game->bundle, NULL)) return;
    bool *outer = rp_shortage_watch(&game->bundle->exhausted);
    rp_census census = {.game = game,
                        .scratch = rp_bundle_create(NULL, NULL),
                        .by_text = json_object(),
                        .by_letters = json_object()};
    if (census.scratch) {
        rp_shortage_watch(&census.scratch->exhausted);
        census.scratch->exhausted = game->bundle->exhausted;
        take(&census);
    }
    rp_shortage_watch(outer);
    game->bundle->exhausted |= !census.scratch || census.scratch->exhausted;
    json_decref(census.by_text);
    json_decref(census.by_letters);
    rp_bundle_free(census.scratch);
}
