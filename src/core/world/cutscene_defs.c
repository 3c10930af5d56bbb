// Checks cutscenes, and resolves their names.
#include "engine/def_checks.h"
#include "engine/naming.h"
#include "world/cutscene.h"

#include <string.h>

static bool resolve(const rp_rules *rules, rp_name_kind kind, const char *key, const char *name,
                    int32_t *index, rp_error *error) {
    *index = name ? rp_rules_resolve(rules, kind, name, error) : RP_NO_NAME;
    return !name || *index != RP_NO_NAME || rp_fail_in(error, "%s", key);
}

int rp_cutscene_part(const rp_cutscene_def *def, const char *name, rp_error *error) {
    rp_suggestion suggestion = {.given = name ? name : ""};
    const int part = RP_FIND_NAMED(def->cast, &suggestion);
    if (part == RP_NO_NAME)
        rp_fail(error, RP_ERROR_NOT_FOUND, "no \"%s\" in its cast%s", suggestion.given,
                suggestion.text);
    return part;
}

static bool find_mark(rp_anchors anchors, const char *name, rp_beat *beat, rp_error *error) {
    rp_suggestion suggestion = {.given = name};
    for (int i = 0; i < anchors.count; i++) {
        const rp_anchor_def *mark = &anchors.items[i];
        if (!mark->name) continue;
        rp_suggestion_offer(&suggestion, mark->name);
        if (strcmp(mark->name, name) != 0) continue;
        beat->walks = true;
        beat->mark = mark->position;
        beat->yaw = rp_wrap_angle(mark->yaw * RP_DEGREES);
        return true;
    }
    return rp_fail(error, RP_ERROR_NOT_FOUND, "walk_to: no anchor \"%s\"%s", name,
                   rp_suggestion_text(&suggestion));
}

// A slot's move depends on the actor's effects, so only a move's own name can be judged here.
static bool check_reach(const rp_rules *rules, int character, int slot, rp_error *error) {
    if (character == RP_PLAYERS_PART || slot == RP_NO_NAME || slot >= rules->moves.count ||
        rp_rules_can_reach(rules, character, slot))
        return true;
    return rp_fail(error, RP_ERROR_INVALID, "go: no link of \"%s\" leads to \"%s\"",
                   rp_rules_name(rules, RP_NAME_CHARACTER, character),
                   rp_rules_name(rules, RP_NAME_MOVE, slot));
}

static bool bake_beat(const rp_world_def *world, const rp_cutscene_def *whole,
                      const rp_cutscene *cutscene, const rp_beat_def *def, rp_beat *beat,
                      rp_error *error) {
    const rp_rules *rules = world->rules;
    *beat = (rp_beat){def->at, def->by, .face = RP_NO_NAME};
    beat->speed = def->speed > 0 ? rp_min(def->speed, 1000) : 1.4f;
    if (def->at < 0 || def->at >= whole->ticks)
        return rp_fail(error, RP_ERROR_INVALID, "at: tick %d is not among the cutscene's %d",
                       def->at, whole->ticks);
    if (def->by != 0 && (def->by <= def->at || !def->walk_to))
        return rp_fail(error, RP_ERROR_INVALID, "by: needs \"walk_to\", and a tick after \"at\"");
    beat->who = rp_cutscene_part(whole, def->who, error);
    if (beat->who == RP_NO_NAME) return rp_fail_in(error, "who");
    if (def->face) beat->face = rp_cutscene_part(whole, def->face, error);
    if (def->face && beat->face == RP_NO_NAME) return rp_fail_in(error, "face");
    return (!def->walk_to || find_mark(world->anchors, def->walk_to, beat, error)) &&
           resolve(rules, RP_NAME_SLOT, "go", def->go, &beat->slot, error) &&
           check_reach(rules, cutscene->cast[beat->who], beat->slot, error) &&
           resolve(rules, RP_NAME_EFFECT, "give", def->give, &beat->effect, error) &&
           resolve(rules, RP_NAME_SIGNAL, "signal", def->signal, &beat->signal, error);
}

static bool bake_cast(const rp_rules *rules, rp_aliases cast, rp_cutscene *cutscene,
                      rp_error *error) {
    for (int i = 0; i < cast.count; i++) {
        const char *part = cast.items[i].value;
        if (!cast.items[i].name || !part)
            return rp_fail(error, RP_ERROR_INVALID, "cast: each part needs a name and a character");
        cutscene->cast[i] = RP_PLAYERS_PART;
        if (strcmp(part, "player") != 0 &&
            !resolve(rules, RP_NAME_CHARACTER, "cast", part, &cutscene->cast[i], error))
            return false;
    }
    return true;
}

static bool find_trigger(rp_colliders colliders, const char *name, rp_cutscene *cutscene,
                         rp_error *error) {
    rp_suggestion suggestion = {.given = name};
    cutscene->trigger = RP_NO_COLLIDER;
    for (int i = 0; name && i < colliders.count; i++) {
        if (!colliders.items[i].trigger || !colliders.items[i].name) continue;
        rp_suggestion_offer(&suggestion, colliders.items[i].name);
        if (!strcmp(colliders.items[i].name, name)) cutscene->trigger = i;
    }
    return !name || cutscene->trigger != RP_NO_COLLIDER ||
           rp_fail(error, RP_ERROR_NOT_FOUND, "trigger: no trigger \"%s\"%s", name,
                   rp_suggestion_text(&suggestion));
}

// With no `beats` to fill, it only checks.
static bool bake(const rp_world_def *world, const rp_cutscene_def *def, rp_cutscene *cutscene,
                 rp_beat *beats, rp_error *error) {
    if (def->ticks < 1 || def->ticks > RP_MAX_MOVE_TICKS || def->cast.count < 0 ||
        def->cast.count > RP_MAX_CAST || def->beats.count < 0 || def->beats.count > RP_MAX_BEATS)
        return rp_fail(error, RP_ERROR_LIMIT,
                       "a cutscene lasts 1 to %d ticks, with a cast of up to %d and up to %d beats",
                       RP_MAX_MOVE_TICKS, RP_MAX_CAST, RP_MAX_BEATS);
    const char *name = def->name ? def->name : "";
    *cutscene = (rp_cutscene){rp_hash_text(name, 0), def->ticks, def->opens, def->cast.count,
                              .beats.count = def->beats.count};
    if (!bake_cast(world->rules, def->cast, cutscene, error) ||
        !find_trigger(world->colliders, def->trigger, cutscene, error))
        return false;
    for (int i = 0; i < def->beats.count; i++) {
        rp_beat spare;
        if (bake_beat(world, def, cutscene, &def->beats.items[i], beats ? &beats[i] : &spare,
                      error))
            continue;
        return rp_fail_in(error, "beats[%d]", i);
    }
    return true;
}

bool rp_cutscene_check(const rp_world_def *world, const rp_cutscene_def *def, rp_error *error) {
    return bake(world, def, &(rp_cutscene){0}, NULL, error);
}

bool rp_check_cutscenes(const rp_world_def *def, rp_error *error) {
    if (def->cutscenes.count < 0 || def->cutscenes.count > RP_MAX_CUTSCENES)
        return rp_fail(error, RP_ERROR_LIMIT, "cutscenes: there may be at most %d, not %d",
                       RP_MAX_CUTSCENES, def->cutscenes.count);
    for (int i = 0; i < def->cutscenes.count; i++) {
        const rp_cutscene_def *cutscene = &def->cutscenes.items[i];
        if (!rp_cutscene_check(def, cutscene, error))
            return rp_fail_in(error, "%s", cutscene->name ? cutscene->name : "cutscenes");
    }
    return true;
}

int rp_count_beats(rp_cutscenes defs) {
    int count = 0;
    for (int i = 0; i < defs.count; i++) count += defs.items[i].beats.count;
    return count;
}

void rp_lay_cutscenes(rp_world *world, const rp_world_def *def) {
    for (int i = 0, first = 0; i < def->cutscenes.count; i++) {
        bake(def, &def->cutscenes.items[i], &world->cutscenes[i], world->beats + first, NULL);
        world->cutscenes[i].beats.first = first;
        first += world->cutscenes[i].beats.count;
    }
}

uint64_t rp_hash_cutscenes(const rp_world *world) {
    return rp_hash(world->cutscenes, (size_t)world->cutscene_count * sizeof *world->cutscenes,
                   rp_hash(world->beats, (size_t)world->beat_count * sizeof *world->beats, 0));
}
