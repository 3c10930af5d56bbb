// Who has been hit by what. The victim remembers, so that one blow may hit a whole crowd; when it
// is full the attacker does, so that a whole crowd may hit one victim.
#include "combat/combat.h"

enum { GROUP_BITS = 7 }; // the low ones of a swing

uint32_t rp_swing_of(const rp_actor *attacker, const rp_track *track, int group) {
    const uint16_t identity[] = {attacker->id.slot, attacker->id.generation, track->serial,
                                 track->lap};
    const uint32_t hash = (uint32_t)rp_hash(identity, sizeof identity, 0);
    return ((hash | 1u << 31) & ~(uint32_t)GROUP_BITS) | (uint32_t)group;
}

bool rp_has_struck(const rp_actor *attacker, const rp_actor *victim, uint32_t swing) {
    for (int i = 0; i < RP_MAX_SWINGS; i++) {
        const rp_swing dealt = attacker->swings[i], taken = victim->swings[i];
        if ((taken.id == swing && taken.victim == victim->id.slot) ||
            (dealt.id == swing && dealt.victim == victim->id.slot))
            return true;
    }
    return false;
}

// Whether any window of its group is open, or still to come.
static bool can_still_land(const rp_world *world, rp_swing swing) {
    if (!swing.id || swing.attacker >= world->state->slot_count) return false;
    const rp_rules *rules = world->rules;
    const rp_actor *attacker = rp_actor_at(world, swing.attacker);
    const int group = (int)(swing.id & GROUP_BITS);
    for (int index = 0; index < RP_TRACK_COUNT && attacker->id.generation; index++) {
        const rp_track *track = &attacker->tracks[index];
        if (track->move == RP_NO_NAME || rp_swing_of(attacker, track, group) != swing.id) continue;
        for (uint32_t left = rules->moves.rows[track->move].hitting; left;) {
            const int w = rp_take_bit(&left);
            if (rp_window_in(rules, track, w)->hit.group == group &&
                (track->open >> w & 1 || rp_interval_in(rules, track, w).to > track->time))
                return true;
        }
    }
    return false;
}

bool rp_note_swing(const rp_world *world, rp_actor *attacker, rp_actor *victim, uint32_t swing) {
    for (int i = 0; i < 2 * RP_MAX_SWINGS; i++) {
        rp_swing *place = &(i < RP_MAX_SWINGS ? victim : attacker)->swings[i % RP_MAX_SWINGS];
        if (can_still_land(world, *place)) continue;
        *place = (rp_swing){swing, attacker->id.slot, victim->id.slot};
        return true;
    }
    return false;
}
