// Fits a move to one character: finds its clips, and from their lengths the phases and windows.
#include "rules/baker.h"

#include <stdio.h>
#include <string.h>

enum { MAX_PHASES = 16, MAX_GAITS = 8 };

typedef struct timeline {
    const rp_phase_def *defs;
    rp_phase phases[MAX_PHASES];
    int count;
    rp_time length;
} timeline;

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
                        timeline *line) {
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

static const rp_phase *find_phase(rp_baker *baker, const timeline *line, const char *key,
                                  const char *name) {
    rp_suggestion suggestion = {.given = name};
    rp_suggestion_offer(&suggestion, "end");
    for (int i = 0; i < line->count; i++) {
        if (!line->defs[i].name) continue;
        if (!strcmp(line->defs[i].name, name)) return &line->phases[i];
        rp_suggestion_offer(&suggestion, line->defs[i].name);
    }
    rp_fault_at(baker, RP_ERROR_NOT_FOUND, key, "this move has no phase \"%s\"%s", name,
                rp_suggestion_text(&suggestion));
    return NULL;
}

// Reads "12", "60%", "recover", "recover+4" or "end-5" into ticks. Leaves them alone if `text` is
// NULL.
static bool read_moment(rp_baker *baker, const timeline *line, const char *key, const char *text,
                        float *ticks) {
    if (!text) return true;
    const char *at = text + strspn(text, " ");
    if (rp_read_number(&at, ticks)) {
        if (*at == '%') *ticks = (float)rp_floor(*ticks * rp_time_ticks(line->length) / 100 + 0.5f);
        at += *at == '%';
    } else {
        int length = (int)strcspn(at, "+-");
        while (length > 0 && at[length - 1] == ' ') length--;
        char name[128];
        snprintf(name, sizeof name, "%.*s", length, at);
        at += length;
        const bool is_end = !strcmp(name, "end");
        const rp_phase *phase = is_end || !length ? NULL : find_phase(baker, line, key, name);
        if (length && !is_end && !phase) return false;
        *ticks = rp_time_ticks(phase ? phase->start : is_end ? line->length : 0);
    }
    at += strspn(at, " ");
    if (*at == '+' || *at == '-') {
        const char *digits = at + 1 + strspn(at + 1, " ");
        float offset;
        if (rp_read_number(&digits, &offset)) {
            *ticks += *at == '-' ? -offset : offset;
            at = digits + strspn(digits, " ");
        }
    }
    if (*at)
        rp_fault_at(baker, RP_ERROR_SYNTAX, key,
                    "expected a tick, or a phase and an offset such as \"recover+4\", not \"%s\"",
                    text);
    return !*at;
}

static rp_interval bake_interval(rp_baker *baker, const timeline *line, const rp_window_def *def,
                                 bool is_timed) {
    if (def->in) {
        const rp_phase *phase = find_phase(baker, line, "in", def->in);
        return phase ? (rp_interval){phase->start, phase->end} : (rp_interval){0};
    }
    const float length = rp_time_ticks(line->length);
    float from = 0, to = length;
    const bool has_from = read_moment(baker, line, "from", def->from, &from);
    if (!read_moment(baker, line, "to", def->to, &to) || !has_from || !is_timed)
        return (rp_interval){0};
    if (from < 0 || from >= length)
        rp_fault_at(baker, RP_ERROR_INVALID, "from", "tick %g is outside the move, which lasts %g",
                    from, length);
    else if (to >= length + 1)
        rp_fault_at(baker, RP_ERROR_INVALID, "to", "tick %g is outside the move, which lasts %g",
                    to, length);
    else if (to <= from)
        rp_fault_at(baker, RP_ERROR_INVALID, "to",
                    "it would close on tick %g, but opens on tick %g", to, from);
    return (rp_interval){rp_time_from(rp_max(from, 0)), rp_time_from(rp_min(to, length))};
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

static void choose_input_modes(timeline *line, rp_interval hitting) {
    for (rp_phase *phase = line->phases; phase < line->phases + line->count; phase++) {
        if (phase->input != RP_INPUT_AUTO) continue;
        phase->input = phase->start >= hitting.to   ? RP_INPUT_ACCEPT
                       : phase->end <= hitting.from ? RP_INPUT_IGNORE
                                                    : RP_INPUT_HOLD;
    }
}

static int32_t bake_intervals(rp_baker *baker, const rp_casting *casting, const rp_move_def *move,
                              timeline *line, bool is_timed) {
    const int first = baker->rules.intervals.count;
    rp_interval hitting = {line->length, 0};
    for (int i = 0; i < move->windows.count; i++) {
        const rp_window_def *def = &move->windows.items[i];
        const int mark = rp_key_enter(baker, "windows[%d]", i);
        const rp_interval interval = bake_interval(baker, line, def, is_timed);
        require_shape(baker, casting, "hit.shape", def->hit.shape);
        require_shape(baker, casting, "expose", def->expose);
        if (def->hit.shape || def->action.spawn.character) {
            if (interval.from < hitting.from) hitting.from = interval.from;
            if (interval.to > hitting.to) hitting.to = interval.to;
        }
        RP_APPEND(baker, intervals, &interval, 1);
        rp_key_leave(baker, mark);
    }
    choose_input_modes(line, hitting);
    return first;
}

static rp_step bake_step(rp_baker *baker, const rp_casting *casting, const char *name,
                         float speed) {
    rp_step step = {rp_cast_clip(baker, casting, "clips", name ? name : ""), 0, speed};
    if (step.clip == RP_NO_NAME) return step;
    step.ticks = rp_max(clip_length(casting, step.clip), 1);
    const rp_travel travel =
        rp_clip_travel(casting->def->figure.clips.items[step.clip], 0, step.ticks);
    if (speed == 0) step.speed = rp_length(travel.offset) * RP_TICK_RATE / step.ticks;
    if (step.speed < 0.01f)
        rp_fault_at(baker, RP_ERROR_INVALID, "",
                    "clip \"%s\" stays in place, so give the gait a \"speed\"", name);
    step.speed *= casting->character->scale;
    return step;
}

static rp_span bake_gaits(rp_baker *baker, const rp_casting *casting, const rp_move_def *move) {
    const int first = baker->rules.gaits.count;
    float slower = 0;
    for (int g = 0; g < move->gaits.count; g++) {
        const rp_gait_def *def = &move->gaits.items[g];
        const int mark = rp_key_enter(baker, "gaits[%d]", g);
        const int count = def->clips.count, first_step = baker->rules.steps.count;
        const float speed = rp_bake_number(baker, "speed", def->speed, 0.01f, 1000, 0);
        if (count != 1 && count != 2 && count != 4 && count != 8)
            rp_fault_at(baker, RP_ERROR_INVALID, "clips", "give 1, 2, 4 or 8 directions, not %d",
                        count);
        for (int i = 0; i < count; i++) {
            const rp_step step = bake_step(baker, casting, def->clips.items[i], speed);
            if (i == 0 && step.speed > 0.01f && step.speed <= slower)
                rp_fault_at(baker, RP_ERROR_INVALID, "",
                            "gaits go from slowest to fastest, but %g m/s follows %g", step.speed,
                            slower);
            if (i == 0) slower = step.speed;
            RP_APPEND(baker, steps, &step, 1);
        }
        RP_APPEND(baker, gaits, &RP_SINCE(baker, steps, first_step), 1);
        rp_key_leave(baker, mark);
    }
    return RP_SINCE(baker, gaits, first);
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
    rp_begin(baker, "moves", def->name);
    if (def->phases.count > MAX_PHASES || def->gaits.count > MAX_GAITS) {
        rp_fault_at(baker, RP_ERROR_INVALID, "", "a move may have %d phases and %d gaits",
                    MAX_PHASES, MAX_GAITS);
        return (rp_role){0};
    }
    if (def->optional && !rp_has_clips(casting, def)) return (rp_role){0};
    const rp_phase_def whole = {.loop = def->gaits.count > 0 || def->drive == RP_DRIVE_STICK};
    timeline line = {.defs = def->phases.count ? def->phases.items : &whole,
                     .count = def->phases.count ? def->phases.count : 1};
    const int faults_before = baker->muted_faults;
    const bool is_timed = bake_phases(baker, casting, def, &line);
    rp_role role = {.length = line.length};
    role.intervals = bake_intervals(baker, casting, def, &line, is_timed);
    role.gaits = bake_gaits(baker, casting, def);
    role.mask = find_mask(baker, casting, def->mask);
    if (baker->muted_faults > faults_before) return (rp_role){0};
    role.phases = (rp_span){RP_APPEND(baker, phases, line.phases, line.count), line.count};
    return role;
}
