// Why each swing hit or missed.
#include "explain/narration.h"

#define NEAR_MISS 3.0f   // metres between bodies, within which a miss is worth telling
#define PRECISION 0.001f // metres, to which a miss is measured

static rp_sentence about(const rp_world *world, int move, const char *verb,
                         const rp_actor *victim) {
    rp_sentence sentence = {0};
    rp_write(&sentence, "%s %s ", rp_rules_name(world->rules, RP_NAME_MOVE, move), verb);
    if (victim) rp_write_actor(&sentence, world, victim);
    return sentence;
}

static void write_rule(rp_sentence *sentence, const rp_rules *rules, const rp_hit_rule *rule) {
    rp_write(sentence, "its rule for ");
    if (rule->when.count)
        rp_write_formula(sentence, rules, rule->when);
    else
        rp_write(sentence, "any other hit");
}

static void write_immunity(rp_sentence *sentence, const rp_rules *rules, const rp_hit_rule *rule) {
    rp_write(sentence, ": it passed through, by ");
    write_rule(sentence, rules, rule);
}

static bool has_contact(const rp_world *world, const rp_actor *attacker, const rp_actor *victim,
                        uint32_t swing) {
    for (int i = rp_plan_of(world, attacker)->contacts; i != RP_NO_CONTACT;
         i = world->contacts[i].next)
        if (world->contacts[i].victim == victim->id.slot && world->contacts[i].swing == swing)
            return true;
    return false;
}

// The least bonus of one kind with which the shape would have touched, or more than RP_MAX_BONUS.
static float least_bonus(const rp_context *attack, int track, int window, rp_bonus unit) {
    float missing = 0, touching = 1.01f * RP_MAX_BONUS;
    while (touching - missing > PRECISION) {
        const float tried = (missing + touching) / 2;
        const rp_bonus bonus = {unit.reach * tried, unit.margin * tried};
        if (rp_would_touch(attack, track, window, bonus))
            touching = tried;
        else
            missing = tried;
    }
    return touching;
}

static void write_gap(rp_sentence *sentence, const rp_context *attack, int track, int window) {
    const float wide = least_bonus(attack, track, window, (rp_bonus){.margin = 1});
    const float lacking = least_bonus(attack, track, window, (rp_bonus){.reach = 1});
    // It fell short if it points at them, so that a longer shape is nearly as good as a fatter one.
    const bool is_short = lacking <= RP_MAX_BONUS && lacking < 2 * wide;
    if (wide > RP_MAX_BONUS)
        rp_write(sentence, "over %g m away", (double)RP_MAX_BONUS);
    else
        rp_write(sentence, "%.0f cm %s", (double)rp_max(100 * (is_short ? lacking : wide), 1),
                 is_short ? "short" : "wide");
}

static void tell_miss(const rp_context *attack, int index, int window) {
    const rp_world *world = attack->world;
    const rp_track *track = &attack->self->tracks[index];
    const uint32_t swing =
        rp_swing_of(attack->self, track, rp_window_in(world->rules, track, window)->hit.group);
    if (has_contact(world, attack->self, attack->other, swing)) return;
    const rp_context defence = rp_context_flip(attack);
    const bool has_struck = rp_has_struck(attack->self, attack->other, swing);
    rp_sentence sentence =
        about(world, track->move, has_struck ? "has already hit" : "missed", attack->other);
    if (has_struck) {
        rp_write(&sentence, ", and a swing lands once");
    } else if (!rp_would_touch(attack, index, window, (rp_bonus){0})) {
        rp_write(&sentence, ": ");
        write_gap(&sentence, attack, index, window);
    } else if (rp_is_immune(&defence)) {
        write_immunity(&sentence, world->rules, rp_first_rule(&defence));
    } else {
        rp_write(&sentence, ": a wall is between them");
    }
    rp_say(world, attack->self, &sentence);
}

static void tell_window(rp_world *world, rp_actor *attacker, int track, int window) {
    bool has_company = false;
    for (int slot = 0; slot < world->state->slot_count; slot++) {
        rp_actor *victim = rp_actor_at(world, slot);
        if (!victim->id.generation || victim == attacker) continue;
        const float reach = rp_character_of(world, victim)->reach;
        const bool is_near = rp_distance(victim->walker.position, attacker->walker.position) <
                             NEAR_MISS + reach + rp_character_of(world, attacker)->bulk;
        if (reach == 0 || !(is_near || rp_same_actor(victim->id, attacker->target))) continue;
        has_company = true;
        tell_miss(&(rp_context){world, attacker, victim, NULL}, track, window);
    }
    if (has_company) return;
    rp_sentence sentence = about(world, attacker->tracks[track].move, "missed:", NULL);
    rp_write(&sentence, "nobody is near");
    rp_say(world, attacker, &sentence);
}

static void tell_idle_blade(const rp_world *world, const rp_actor *attacker,
                            const rp_track *track) {
    const rp_interval striking = rp_role_in(world->rules, track)->striking;
    rp_sentence sentence = about(world, track->move, "cannot hit:", NULL);
    if (rp_plan_of(world, attacker)->rate == 0)
        rp_write(&sentence, "it is frozen by hit-stop");
    else
        rp_write(&sentence, "it %s from its tick %.4g to %.4g",
                 track->time <= striking.from ? "will strike"
                 : track->time > striking.to  ? "struck"
                                              : "strikes only at times",
                 (double)rp_time_ticks(striking.from), (double)rp_time_ticks(striking.to));
    rp_say(world, attacker, &sentence);
}

void rp_tell_misses(rp_world *world, rp_actor *attacker) {
    for (int index = 0; index < RP_TRACK_COUNT; index++) {
        const rp_track *track = &attacker->tracks[index];
        const uint32_t hitting =
            track->move == RP_NO_NAME ? 0 : world->rules->moves.rows[track->move].hitting;
        uint32_t live = attacker->striking ? track->open & hitting : 0;
        if (hitting && !live) tell_idle_blade(world, attacker, track);
        while (live) tell_window(world, attacker, index, rp_take_bit(&live));
    }
}

static void write_landing(rp_sentence *sentence, const rp_world *world, const rp_actor *victim,
                          const rp_contact *contact) {
    const rp_rules *rules = world->rules;
    if (contact->joint != RP_NO_JOINT)
        rp_write(sentence, " on the %s",
                 rp_rig_joint(rules->rigs.rows[victim->character], contact->joint).name);
    rp_write(sentence, ": %g damage", (double)contact->damage);
    if (!contact->rule) return;
    if (contact->rule->cue != RP_NO_NAME)
        rp_write(sentence, " (%s)", rp_rules_name(rules, RP_NAME_CUE, contact->rule->cue));
    rp_write(sentence, ", by ");
    write_rule(sentence, rules, contact->rule);
}

static void tell_contact(const rp_world *world, const rp_actor *attacker,
                         const rp_contact *contact) {
    const rp_actor *victim = rp_actor_at(world, contact->victim);
    rp_sentence sentence = about(world, contact->move, contact->lands ? "hit" : "missed", victim);
    if (contact->lands) {
        write_landing(&sentence, world, victim, contact);
    } else if (rp_has_struck(attacker, victim, contact->swing)) {
        return; // another window of the same swing landed
    } else if (contact->rule && contact->rule->miss) {
        write_immunity(&sentence, world->rules, contact->rule);
    } else {
        rp_write(&sentence, ": the game's own code refused it, or both are in too many blows");
    }
    rp_say(world, attacker, &sentence);
}

void rp_tell_contacts(rp_world *world, rp_actor *attacker) {
    for (int i = rp_plan_of(world, attacker)->contacts; i != RP_NO_CONTACT;
         i = world->contacts[i].next) {
        const rp_contact *contact = &world->contacts[i];
        if (contact->victim != RP_LEVEL_SLOT) {
            tell_contact(world, attacker, contact);
        } else if (contact->lands) {
            rp_sentence sentence = about(world, contact->move, "struck", NULL);
            rp_write(&sentence, contact->is_ground ? "the ground" : "a wall");
            rp_say(world, attacker, &sentence);
        }
    }
}
