// How far a move carries its character.
#include "rules/tables.h"

rp_vec3 rp_role_travel(const rp_rules *rules, const rp_character *character, const rp_move *move,
                       const rp_role *role, rp_time from, rp_time to) {
    rp_vec3 travel = {0};
    RP_EACH(rp_phase, phase, rules->phases, role->phases) {
        const rp_time start = from > phase->start ? from : phase->start;
        const rp_time end = to < phase->end ? to : phase->end;
        if (start >= end || phase->clip == RP_NO_NAME || !rp_follows_root(move)) continue;
        const rp_travel part = rp_clip_travel(rp_clip_of(rules, character, phase->clip),
                                              rp_clip_time(phase, start), rp_clip_time(phase, end));
        travel = rp_add_scaled(travel, part.offset, character->scale);
    }
    for (uint32_t left = move->steering; left;) {
        const int w = rp_take_bit(&left);
        const rp_interval span = rules->intervals.rows[role->intervals + w];
        const rp_time overlap =
            (to < span.to ? to : span.to) - (from > span.from ? from : span.from);
        const rp_vec3 velocity = rules->windows.rows[move->windows.first + w].velocity;
        if (overlap > 0)
            travel = rp_add_scaled(travel, velocity,
                                   character->scale * rp_time_ticks(overlap) / RP_TICK_RATE);
    }
    return travel;
}
