// Reads where a window begins and ends.
#include "rules/baker.h"
#include "rules/syntax.h"

#include <stdio.h>
#include <string.h>

static const rp_phase *find_phase(rp_baker *baker, const rp_timeline *line, const char *key,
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

// Reads a phase's name, or "end", into the tick at which that comes. No name at all is tick 0.
static bool read_landmark(rp_baker *baker, const rp_timeline *line, const char *key,
                          const char **at, float *ticks) {
    int length = (int)strcspn(*at, "+-");
    while (length > 0 && (*at)[length - 1] == ' ') length--;
    char name[RP_PATTERN_SIZE];
    snprintf(name, sizeof name, "%.*s", length, *at);
    *at += length;
    if (length == 0 || !strcmp(name, "end")) {
        *ticks = length ? rp_time_ticks(line->length) : 0;
        return true;
    }
    const rp_phase *phase = find_phase(baker, line, key, name);
    if (phase) *ticks = rp_time_ticks(phase->start);
    return phase != NULL;
}

static const char *past_spaces(const char *text) {
    return text + strspn(text, " ");
}

// Adds "+4" or "-5", and returns what follows it.
static const char *read_offset(const char *at, float *ticks) {
    if (*at != '+' && *at != '-') return at;
    const char *digits = past_spaces(at + 1);
    float offset;
    if (!rp_read_number(&digits, &offset)) return at;
    *ticks += *at == '-' ? -offset : offset;
    return past_spaces(digits);
}

// Reads "12", "60%", "recover", "recover+4" or "end-5" into ticks. Leaves them alone if `text` is
// NULL.
static bool read_moment(rp_baker *baker, const rp_timeline *line, const char *key, const char *text,
                        float *ticks) {
    if (!text) return true;
    const char *at = past_spaces(text);
    if (!rp_read_number(&at, ticks)) {
        if (!read_landmark(baker, line, key, &at, ticks)) return false;
    } else if (*at == '%') {
        *ticks = (float)rp_floor(*ticks * rp_time_ticks(line->length) / 100 + 0.5f);
        at++;
    }
    if (!*read_offset(past_spaces(at), ticks)) return true;
    rp_fault_at(baker, RP_ERROR_SYNTAX, key,
                "expected a tick, or a phase and an offset such as \"recover+4\", not \"%s\"",
                text);
    return false;
}

rp_interval rp_bake_interval(rp_baker *baker, const rp_timeline *line, const rp_window_def *def,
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
