// The frame data and the slots of an actor, as its effects leave them.
#include "rules/tables.h"

static rp_tick_span span_of(rp_time from, rp_time to) {
    return (rp_tick_span){rp_time_ticks(from), rp_time_ticks(to)};
}

bool rp_view_timing(const rp_rules *rules, const rp_view *view, int move, rp_timing *timing) {
    *timing = (rp_timing){0};
    if (!view->id.generation || !rp_is_named(rules, RP_NAME_MOVE, move)) return false;
    const rp_character *character = &rules->characters.rows[view->character];
    const rp_role *role = rp_role_of(rules, character, move);
    for (int i = 0; i < view->effect_count; i++) {
        const int style = rules->effects.rows[view->effects[i]].style;
        const rp_role *styled = &rules->roles.rows[rp_role_index(rules, character, style, move)];
        if (style && styled->phases.count) role = styled;
    }
    if (role->phases.count == 0) return false;
    timing->ticks = rp_time_ticks(role->length);
    timing->phase_count = role->phases.count;
    timing->window_count = rules->moves.rows[move].windows.count;
    for (int i = 0; i < timing->phase_count; i++) {
        const rp_phase *phase = &rules->phases.rows[role->phases.first + i];
        timing->phases[i].span = span_of(phase->start, phase->end);
        timing->phases[i].clip_span = (rp_tick_span){phase->clip_start, phase->clip_end};
        if (phase->clip != RP_NO_NAME)
            timing->phases[i].clip = rp_clip_of(rules, character, phase->clip);
    }
    for (int i = 0; i < timing->window_count; i++) {
        const rp_interval interval = rules->intervals.rows[role->intervals + i];
        timing->windows[i] = span_of(interval.from, interval.to);
    }
    for (int i = 0; i < role->gaits.count; i++) {
        const rp_span steps = rules->gaits.rows[role->gaits.first + i];
        for (int s = 0; s < steps.count; s++)
            timing->gaits[i][s] =
                rp_clip_of(rules, character, rules->steps.rows[steps.first + s].clip);
    }
    return true;
}

int rp_view_slot(const rp_rules *rules, const rp_view *view, int slot) {
    if (!view->id.generation || !rp_is_named(rules, RP_NAME_SLOT, slot)) return RP_NO_NAME;
    int move = rp_usual_move(rules, &rules->characters.rows[view->character], slot);
    for (int i = 0; i < view->effect_count; i++)
        move = rp_move_under(rules, view->effects[i], slot, move);
    return move;
}
