#include "retiming.h"

#include "editor/viewport.h"

#include <math.h>
#include <stdio.h>

static json_t *offset_from(const char *base, size_t length, double offset) {
    offset = rp_tidy((float)offset);
    return offset == 0 ? json_stringn(base, length)
                       : json_sprintf("%.*s%+g", (int)length, base, offset);
}

// With as few decimals as will land on the tick.
static json_t *share_at(float tick, float length) {
    double share = 0;
    for (int scale = 1; scale <= 1000; scale *= 10) {
        share = round((double)tick * 100 * scale / length) / scale;
        if (rp_floor((float)share * length / 100 + 0.5f) == rp_floor(tick + 0.5f)) break;
    }
    return json_sprintf("%g%%", share);
}

json_t *rp_moment_moved(const json_t *moment, float tick, int ticks, float length) {
    const char *text = json_string_value(moment);
    if (ticks == 0) return json_deep_copy(moment);
    if (!text) return json_real(rp_tidy(tick + (float)ticks));
    text += strspn(text, " ");
    size_t size = strcspn(text, "+-");
    const double offset = text[size] ? (text[size] == '-' ? -1 : 1) * SDL_atof(text + size + 1) : 0;
    const bool is_plain = !text[size] && (SDL_isdigit(*text) || *text == '.');
    if (is_plain && strchr(text, '%')) return share_at(tick + (float)ticks, length);
    if (is_plain || size == 0) return json_sprintf("%g", rp_tidy(tick + (float)ticks));
    while (text[size - 1] == ' ') size--;
    return offset_from(text, size, offset + ticks);
}

static const char *phase_name(const json_t *move, int index) {
    return rp_json_text_or(json_array_get(json_object_get(move, "phases"), (size_t)index), "name",
                           NULL);
}

json_t *rp_moment_at(const json_t *move, const rp_timing *timing, float tick) {
    for (int i = timing->phase_count; i-- > 0;) {
        const char *name = phase_name(move, i);
        if (name && timing->phases[i].span.from <= tick + 0.001f)
            return offset_from(name, strlen(name), tick - timing->phases[i].span.from);
    }
    return json_real(rp_tidy(tick));
}

static float length_of(rp_tick_span span) {
    return span.to - span.from;
}

int rp_retiming_clamp(const rp_retiming *retiming, int ticks) {
    const rp_timing *timing = &retiming->timing;
    const int index = retiming->index;
    float least, most;
    if (retiming->is_phase) {
        least = 1 - length_of(timing->phases[index].span);
        most = retiming->rolls ? length_of(timing->phases[index + 1].span) - 1
                               : RP_MAX_MOVE_TICKS - timing->ticks;
    } else {
        const rp_tick_span span = timing->windows[index];
        least = retiming->grip & RP_GRIP_FROM ? -span.from : 1 - length_of(span);
        most = retiming->grip & RP_GRIP_TO ? timing->ticks - span.to : length_of(span) - 1;
    }
    return SDL_clamp(ticks, SDL_min(-rp_floor(-least), 0), SDL_max(rp_floor(most), 0));
}

// Takes over `value`. With none, the key goes.
static void set_key(rp_entry *object, const char *key, json_t *value) {
    if (value)
        rp_entry_put(object, key, value);
    else
        rp_entry_remove(rp_entry_get(object, key));
}

static rp_entry *take_row(rp_editor *editor, const rp_topic *topic, const char *list, int index) {
    char pointer[32];
    snprintf(pointer, sizeof pointer, "/%s/%d", list, index);
    return rp_topic_take(editor, topic, 0, pointer, NULL);
}

// `in` becomes `from` where it stands, and `to` goes beside it. Each value is taken over.
static void write_ends(rp_entry *window, json_t *in, json_t *from, json_t *to) {
    rp_entry *first = rp_entry_get(window, in ? "from" : "in");
    if (first) rp_entry_rename(first, in ? "in" : "from");
    first = rp_entry_get(window, "from");
    if (to && first && !rp_entry_get(window, "to")) rp_entry_copy(window, first->next, "to", first);
    rp_entry *last = rp_entry_get(window, "to");
    if (from && last && !first) rp_entry_copy(window, last, "from", last);
    set_key(window, "in", in);
    set_key(window, "from", from);
    set_key(window, "to", to);
}

static void move_window(rp_editor *editor, const rp_topic *topic, const rp_retiming *r, int ticks) {
    const json_t *old = json_array_get(json_object_get(r->move, "windows"), (size_t)r->index);
    const rp_tick_span span = r->timing.windows[r->index];
    json_t *in = json_object_get(old, "in"), *from = json_object_get(old, "from");
    json_t *to = json_incref(json_object_get(old, "to"));
    if (in && ticks != 0) {
        from = in;
        in = NULL;
        if (span.to < r->timing.ticks) to = rp_moment_at(r->move, &r->timing, span.to);
    }
    const int early = r->grip & RP_GRIP_FROM ? ticks : 0, late = r->grip & RP_GRIP_TO ? ticks : 0;
    write_ends(take_row(editor, topic, "windows", r->index), json_incref(in),
               from    ? rp_moment_moved(from, span.from, early, r->timing.ticks)
               : early ? rp_moment_at(r->move, &r->timing, (float)early)
                       : NULL,
               to     ? rp_moment_moved(to, span.to, late, r->timing.ticks)
               : late ? json_sprintf("end%+d", late)
                      : NULL);
    json_decref(to);
}

static void move_phase(rp_editor *editor, const rp_topic *topic, const rp_retiming *r, int ticks) {
    const json_t *phases = json_object_get(r->move, "phases");
    const json_t *old = json_array_get(phases, (size_t)r->index);
    const json_t *next = json_array_get(phases, (size_t)r->index + 1);
    const rp_tick_span span = r->timing.phases[r->index].span;
    const rp_tick_span part = r->timing.phases[r->index].clip_span;
    json_t *length = json_incref(json_object_get(old, "ticks"));
    json_t *clip_to = json_incref(json_object_get(old, "clip_to"));
    if (ticks != 0) {
        json_decref(length);
        length = json_real(rp_tidy(length_of(span) + (float)ticks));
    }
    // Left out, it would follow `ticks`, and the blow would part from its animation.
    const bool pins = !r->rolls && !clip_to && next && !json_object_get(next, "clip") &&
                      r->timing.phases[r->index].clip && part.to > 0;
    if (ticks != 0 && (pins || (r->rolls && clip_to))) {
        const rp_tick_span *later = &r->timing.phases[r->index + (ticks > 0)].span;
        const float pace =
            length_of(r->timing.phases[r->index + (ticks > 0)].clip_span) / length_of(*later);
        json_decref(clip_to);
        clip_to = json_real(rp_tidy(part.to + (r->rolls ? pace * (float)ticks : 0)));
    }
    if (!old) rp_topic_set(editor, topic, "/phases", json_pack("[{}]"));
    rp_entry *phase = take_row(editor, topic, "phases", r->index);
    set_key(phase, "ticks", length);
    set_key(phase, "clip_to", clip_to);
    if (!json_object_get(next, "ticks")) return;
    const double rest = json_number_value(json_object_get(next, "ticks")) - (r->rolls ? ticks : 0);
    rp_entry_put(take_row(editor, topic, "phases", r->index + 1), "ticks", json_real(rest));
}

void rp_retiming_apply(rp_editor *editor, const rp_topic *topic, const rp_retiming *retiming,
                       int ticks) {
    rp_editor_step(editor, retiming->is_phase ? "Retime a phase" : "Retime a window");
    (retiming->is_phase ? move_phase : move_window)(editor, topic, retiming, ticks);
}
