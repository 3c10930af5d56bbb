// Fits a move to one character: finds its clips, and from their lengths the phases and windows.
#include "rules/baker.h"

#include <string.h>

static float clip_length(const rp_casting *casting, int clip) {
    return clip == RP_NO_NAME ? 0 : rp_clip_ticks(casting->def->figure.clips.items[clip]);
}

// Carries `phase` on from the end of the one before.
static void time_phase(rp_baker *baker, const rp_casting *casting, const rp_phase_def *def,
                       bool ends_clip, rp_phase *phase) {
    const float length = clip_length(casting, phase->clip);
    const float ticks = rp_bake_number(baker, "ticks", def->ticks, 0.01f, RP_MAX_MOVE_TICKS, 0);
    const float from = rp_bake_number(baker, "clip_from", def->clip_from, 0, RP_MAX_CLIP_TICKS, 0);
    phase->clip_start = def->clip || from > 0 ? from : phase->clip_end;
    const float usual =
        ends_clip || ticks == 0 ? length : rp_min(phase->clip_start + ticks, length);
    phase->clip_end = rp_bake_number(baker, "clip_to", def->clip_to, 0, RP_MAX_CLIP_TICKS, usual);
    if (phase->clip != RP_NO_NAME && rp_max(from, phase->clip_end) >= length + 1)
        rp_fault_at(baker, RP_ERROR_INVALID, from > phase->clip_end ? "clip_from" : "clip_to",
                    "clip \"%s\" ends at tick %g",
                    rp_clip_name(casting->def->figure.clips.items[phase->clip]), length);

    const float played = ticks > 0 ? ticks : rp_max(rp_abs(phase->clip_end - phase->clip_start), 1);
    const bool fits = rp_time_ticks(phase->end) + played <= RP_MAX_MOVE_TICKS;
    if (!fits)
        rp_fault_at(baker, RP_ERROR_INVALID, "", "a move may last %d ticks", RP_MAX_MOVE_TICKS);
    phase->start = phase->end;
    phase->end += fits ? rp_time_from(played) : RP_ONE_TICK;
}

// False if a clip is missing, and so the timing means nothing.
static bool bake_phases(rp_baker *baker, const rp_casting *casting, const rp_move_def *move,
                        rp_timeline *line) {
    rp_phase phase = {.clip = move->clip ? rp_cast_clip(baker, casting, "clip", move->clip)
                                         : RP_NO_NAME};
    bool found = !move->clip || phase.clip != RP_NO_NAME;
    for (int i = 0; i < line->count; i++) {
        const rp_phase_def *def = &line->defs[i];
        const int mark = move->phases.count ? rp_key_enter(baker, "phases[%d]", i) : 0;
        if (def->clip) phase.clip = rp_cast_clip(baker, casting, "clip", def->clip);
        if (def->clip && phase.clip == RP_NO_NAME) found = false;
        time_phase(baker, casting, def, i + 1 == line->count || def[1].clip, &phase);
        phase.name = rp_rules_find(&baker->rules, RP_NAME_PHASE, def->name);
        phase.speed = rp_bake_formula(baker, "speed", def->speed, RP_SCOPE_OTHER);
        phase.during = rp_bake_condition(baker, "while", def->during, RP_SCOPE_OTHER);
        phase.input = rp_bake_count(baker, "input", (int)def->input, RP_INPUT_IGNORE, 0);
        phase.loop = def->loop;
        line->phases[i] = phase;
        rp_key_leave(baker, mark);
    }
    line->length = phase.end;
    return found;
}

static void require_shape(rp_baker *baker, const rp_casting *casting, const char *key,
                          const char *name) {
    if (!name) return;
    rp_suggestion suggestion = {.given = name};
    for (int i = 0; i < casting->def->shapes.count; i++) {
        const char *known = casting->def->shapes.items[i].name;
        if (known && !strcmp(known, name)) return;
        if (known) rp_suggestion_offer(&suggestion, known);
    }
    rp_fault_at(baker, RP_ERROR_NOT_FOUND, key, "%s has no shape \"%s\"%s", casting->def->name,
                name, rp_suggestion_text(&suggestion));
}

static void bake_intervals(rp_baker *baker, const rp_casting *casting, const rp_move_def *move,
                           const rp_timeline *line, bool is_timed, rp_role *role) {
    role->intervals = baker->rules.intervals.count;
    rp_interval hitting = {line->length, 0};
    for (int i = 0; i < move->windows.count; i++) {
        const rp_window_def *def = &move->windows.items[i];
        const int mark = rp_key_enter(baker, "windows[%d]", i);
        const rp_interval interval = rp_bake_interval(baker, line, def, is_timed);
        require_shape(baker, casting, "hit.shape", def->hit.shape);
        require_shape(baker, casting, "expose", def->expose);
        if (def->hit.shape || def->action.spawn.character) {
            if (interval.from < hitting.from) hitting.from = interval.from;
            if (interval.to > hitting.to) hitting.to = interval.to;
        }
        RP_ADD_ROWS(baker, intervals, &interval, 1);
        rp_key_leave(baker, mark);
    }
    role->striking = hitting;
}

static int32_t find_mask(rp_baker *baker, const rp_casting *casting, const char *name) {
    const int region = rp_resolve(baker, "mask", RP_NAME_REGION, name);
    if (region == RP_NO_NAME) return -1;
    if (casting->character->masks[region] < 0)
        rp_fault_at(baker, RP_ERROR_NOT_FOUND, "mask", "%s has no region \"%s\"",
                    casting->def->name, name);
    return casting->character->masks[region];
}

rp_role rp_bake_role(rp_baker *baker, const rp_casting *casting, int move) {
    const rp_move_def *def = &baker->def->moves.items[move];
    rp_def_enter(baker, "moves", def->name);
    if (def->phases.count > RP_MAX_PHASES || def->gaits.count > RP_MAX_GAITS) {
        rp_fault_at(baker, RP_ERROR_INVALID, "", "a move may have %d phases and %d gaits",
                    RP_MAX_PHASES, RP_MAX_GAITS);
        return (rp_role){0};
    }
    if (def->optional && !rp_has_clips(casting, def)) return (rp_role){0};
    const rp_phase_def whole = {.loop = def->gaits.count > 0 || def->drive == RP_DRIVE_STICK};
    rp_timeline line = {.defs = def->phases.count ? def->phases.items : &whole,
                        .count = def->phases.count ? def->phases.count : 1};
    const int faults_before = baker->muted_faults;
    const bool is_timed = bake_phases(baker, casting, def, &line);
    rp_role role = {.length = line.length};
    bake_intervals(baker, casting, def, &line, is_timed, &role);
    role.gaits = rp_bake_gaits(baker, casting, def);
    if (def->matching.clips.count) role.matching = rp_bake_matching(baker, casting, def);
    role.mask = find_mask(baker, casting, def->mask);
    if (baker->muted_faults > faults_before) return (rp_role){0};
    role.phases = (rp_span){RP_ADD_ROWS(baker, phases, line.phases, line.count), line.count};
    return role;
}
