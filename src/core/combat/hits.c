// Decides all of a tick's contacts together: first judges each on the state before any of them,
// then applies them all, and only then lets each side react. So no slot wins a tie.
#include "combat/combat.h"

#define MAX_STOP 600.0f // ticks

// The victim's rules in order: its newest effect's first, and its character's last.
static rp_span rules_at(const rp_world *world, const rp_actor *victim, int list) {
    if (list == victim->effect_count) return rp_character_of(world, victim)->hit_rules;
    return world->rules->effects.rows[victim->effects[victim->effect_count - 1 - list].effect]
        .hit_rules;
}

const rp_hit_rule *rp_first_rule(const rp_context *victim) {
    const rp_world *world = victim->world;
    for (int list = 0; list <= victim->self->effect_count; list++) {
        const rp_span rules = rules_at(world, victim->self, list);
        RP_EACH(rp_hit_rule, rule, world->rules->hit_rules, rules) {
            if (rule->reads_hit && !victim->contact) return NULL;
            if (rp_holds(victim, rule->when)) return rule;
        }
    }
    return NULL;
}

bool rp_is_immune(const rp_context *victim) {
    const rp_hit_rule *rule = rp_first_rule(victim);
    return rule && rule->miss;
}

static rp_context victim_context(rp_world *world, const rp_contact *contact) {
    return (rp_context){world, rp_actor_at(world, contact->victim),
                        rp_actor_at(world, contact->attacker), contact};
}

static rp_reaction *reaction_of(const rp_world *world, int slot) {
    if (!world->plans[slot].struck) world->reactions[slot] = (rp_reaction){0};
    world->plans[slot].struck = true;
    return &world->reactions[slot];
}

static const rp_hit *rival_of(const rp_world *world, const rp_contact *contact) {
    for (int i = world->plans[contact->victim].contacts; i != RP_NO_CONTACT;
         i = world->contacts[i].next)
        if (world->contacts[i].victim == contact->attacker) return world->contacts[i].hit;
    return NULL;
}

// An arrow comes from where it has been flying; a fighter's blow, from where the fighter stands.
static rp_vec3 away_from(const rp_world *world, const rp_actor *attacker, const rp_actor *victim) {
    const bool has_body = rp_character_of(world, attacker)->capsule.radius > 0;
    rp_vec3 away = rp_flatten(attacker->velocity);
    if (has_body || rp_length(away) < 1)
        away = rp_flatten(rp_sub(victim->walker.position, attacker->walker.position));
    return rp_length(away) > 1e-3f ? rp_normalize(away) : rp_facing_of(attacker);
}

static bool is_damage(const rp_rules *rules, const rp_hit *hit, int trait) {
    RP_EACH(rp_amount, amount, rules->amounts, hit->damage) {
        if (amount->name == trait) return true;
    }
    return false;
}

static void count_losses(const rp_context *victim, const rp_context *attacker,
                         rp_contact *contact) {
    const rp_world *world = victim->world;
    const rp_character *character = rp_character_of(world, victim->self);
    const rp_span stats = character->stats;
    rp_reaction *reaction = reaction_of(world, contact->victim);
    for (int place = 0; place < stats.count && contact->take != 0; place++) {
        const rp_stat *stat = &world->rules->stats.rows[stats.first + place];
        const float loss = stat->loss.count ? rp_run_formula(victim, stat->loss)
                           : is_damage(world->rules, contact->hit, stat->trait)
                               ? rp_trait(attacker, contact->hit, stat->trait)
                               : 0;
        reaction->losses[place] += loss * contact->take;
        if (place == character->health) contact->damage = loss * contact->take;
    }
}

static void judge(rp_world *world, rp_contact *contact) {
    if (contact->victim == RP_LEVEL_SLOT) return;
    const rp_context victim = victim_context(world, contact), attacker = rp_context_flip(&victim);
    // Another window of its group may have landed in this tick.
    if (rp_has_struck(attacker.self, victim.self, contact->swing)) return;
    contact->away = away_from(world, attacker.self, victim.self);
    contact->rival = rival_of(world, contact);
    const rp_hit_rule plain = {0}, *rule = contact->rule = rp_first_rule(&victim);
    if (!rule) rule = &plain;

    rp_verdict verdict = {attacker.self->id, victim.self->id, contact->move,
                          contact->joint,    contact->point,  rp_evaluate(&victim, rule->take, 1),
                          rule->miss};
    if (world->hooks.judge && !rule->miss)
        world->hooks.judge(world, &verdict, world->hooks.context);
    if (verdict.miss || !rp_note_swing(world, attacker.self, victim.self, contact->swing)) return;
    contact->lands = true;
    contact->take = rp_clamp(verdict.take, -1e6f, 1e6f);
    contact->stop = rule->stop.count ? rp_run_formula(&victim, rule->stop)
                                     : rp_evaluate(&attacker, contact->hit->stop, 0);
    contact->push = rule->push.count ? rp_run_formula(&victim, rule->push)
                                     : rp_evaluate(&attacker, contact->hit->push, 0);
    count_losses(&victim, &attacker, contact);
}

static void stop_clock(const rp_world *world, rp_actor *actor, uint16_t ticks, rp_time rate) {
    rp_actor *pair[] = {actor, rp_actor_find(world, actor->partner)};
    for (int i = 0; i < 2 && pair[i]; i++) {
        if (ticks < pair[i]->stop || (ticks == pair[i]->stop && rate >= pair[i]->stop_rate))
            continue;
        pair[i]->stop = ticks;
        pair[i]->stop_rate = rate;
    }
}

static void report(rp_world *world, const rp_contact *contact, uint16_t stop) {
    const bool is_wall = contact->victim == RP_LEVEL_SLOT;
    const rp_actor_id victim = is_wall ? (rp_actor_id){0} : rp_actor_at(world, contact->victim)->id;
    rp_event *event = rp_emit(
        world, is_wall ? RP_EVENT_WALL : RP_EVENT_HIT, rp_actor_at(world, contact->attacker),
        contact->track, contact->rule ? contact->rule->cue : RP_NO_NAME,
        (uint64_t)contact->hit->group << 32 | (uint32_t)victim.generation << 16 | victim.slot);
    if (!event) return;
    event->blow = (int16_t)contact->hit->cue;
    event->point = contact->point;
    event->direction = contact->direction;
    if (is_wall) {
        event->collider = contact->collider;
        event->material = contact->material;
        return;
    }
    event->other = victim;
    event->joint = contact->joint;
    event->stop = (int16_t)stop;
    event->damage = contact->damage;
}

static void strike_level(rp_world *world, rp_contact *contact) {
    uint8_t *walled = &rp_actor_at(world, contact->attacker)->tracks[contact->track].walled;
    contact->lands = !(*walled >> contact->hit->group & 1);
    *walled |= (uint8_t)(1 << contact->hit->group);
    if (contact->lands) report(world, contact, 0);
}

// On the attacker or, if that is an arrow, on whoever shot it.
static void retaliate(const rp_world *world, rp_actor *victim, const rp_actor *attacker) {
    if (victim->locked || victim->team == attacker->team) return;
    if (!world->outlines[attacker->id.slot].spot.targetable)
        attacker = rp_actor_find(world, attacker->maker);
    if (attacker && world->outlines[attacker->id.slot].spot.targetable)
        victim->target = attacker->id;
}

static void apply(rp_world *world, rp_contact *contact) {
    if (contact->victim == RP_LEVEL_SLOT) strike_level(world, contact);
    if (contact->victim == RP_LEVEL_SLOT || !contact->lands) return;
    rp_actor *victim = rp_actor_at(world, contact->victim),
             *attacker = rp_actor_at(world, contact->attacker);
    float *losses = world->reactions[contact->victim].losses;
    for (int place = 0; place < rp_character_of(world, victim)->stats.count; place++) {
        if (losses[place] != 0) rp_stat_change(world, victim, place, -losses[place]);
        losses[place] = 0;
    }
    const uint16_t stop = (uint16_t)rp_floor(rp_clamp(contact->stop, 0, MAX_STOP) + 0.5f);
    stop_clock(world, victim, stop, contact->hit->slow);
    stop_clock(world, attacker, stop, contact->hit->slow);
    victim->shove = rp_add_scaled(victim->shove, contact->away, rp_clamp(contact->push, -100, 100));
    retaliate(world, victim, attacker);
    report(world, contact, stop);
}

// Links that start no move fire at once. Of those that do, the actor's highest-ranked waits its
// turn.
static void hear(const rp_context *context, rp_signals signals) {
    rp_firing firings[RP_MAX_FIRING];
    rp_take_stat_signals(context->world, context->self, &signals);
    const int count = rp_match_links(context, signals, firings);
    for (const rp_firing *firing = firings; firing < firings + count; firing++) {
        if (firing->track == RP_NO_NAME) {
            rp_fire(context, firing);
            continue;
        }
        struct rp_response *best =
            &reaction_of(context->world, context->self->id.slot)->responses[firing->track];
        if (!best->contact || firing->rank < best->firing.rank)
            *best = (struct rp_response){context->contact, *firing};
    }
}

static rp_context context_in(rp_world *world, int slot, const rp_contact *contact) {
    const int other = slot == contact->attacker ? contact->victim : contact->attacker;
    return (rp_context){world, rp_actor_at(world, slot),
                        other == RP_LEVEL_SLOT ? NULL : rp_actor_at(world, other), contact};
}

// A fighter's blow carries on through a loose thing. An arrow stops in it.
static bool is_brushed_aside(const rp_world *world, const rp_contact *contact) {
    return contact->victim == RP_LEVEL_SLOT && contact->collider != RP_NO_COLLIDER &&
           world->colliders.defs[contact->collider].loose &&
           rp_character_of(world, rp_actor_at(world, contact->attacker))->capsule.radius > 0;
}

static void signal_both(rp_world *world, rp_contact *contact) {
    if (!contact->lands || is_brushed_aside(world, contact)) return;
    const rp_context attacker = context_in(world, contact->attacker, contact),
                     victim = rp_context_flip(&attacker);
    const rp_hit_rule *rule = contact->rule;
    rp_signals to_attacker = {0}, to_victim = {0};
    reaction_of(world, contact->attacker);
    rp_raise(&to_attacker,
             rp_fact_signal(world->rules, victim.self          ? RP_FACT_LANDED_HIT
                                          : contact->is_ground ? RP_FACT_STRUCK_GROUND
                                                               : RP_FACT_STRUCK_WALL));
    if (victim.self && contact->take > 0) {
        RP_EACH(int32_t, effect, world->rules->indices, contact->hit->give)
            rp_give_effect(world, victim.self, *effect);
    }
    if (rule) {
        // Apart, so that a stat that this empties takes its turn among the hit's other signals.
        rp_perform(&victim, rule->action, 0, RP_MAIN_TRACK, contact->swing);
        rp_perform(&attacker, rule->other, 0, contact->track, contact->swing + contact->victim);
        rp_raise(&to_victim, rule->signal);
        rp_raise(&to_attacker, rule->other_signal);
    }
    if (victim.self) hear(&victim, to_victim);
    hear(&attacker, to_attacker);
}

static void react(rp_world *world, int slot) {
    if (slot == RP_LEVEL_SLOT || !world->plans[slot].struck) return;
    world->plans[slot].struck = false;
    const struct rp_response *responses = world->reactions[slot].responses;
    const struct rp_response *best =
        &responses[responses[RP_MAIN_TRACK].contact ? RP_MAIN_TRACK : RP_MASKED_TRACK];
    if (!best->contact) return;
    const rp_context context = context_in(world, slot, best->contact);
    rp_fire(&context, &best->firing);
    rp_settle(&context);
}

static void react_both(rp_world *world, rp_contact *contact) {
    react(world, contact->victim);
    react(world, contact->attacker);
}

void rp_resolve_hits(rp_world *world) {
    static void (*const stages[])(rp_world *, rp_contact *) = {judge, apply, signal_both,
                                                               react_both};
    if (atomic_load_explicit(&world->contact_count, memory_order_relaxed) == 0) return;

    for (int stage = 0; stage < RP_COUNT(stages); stage++) {
        for (int a = 0; a < world->attacker_count; a++) {
            for (int i = world->plans[world->attackers[a]].contacts; i != RP_NO_CONTACT;
                 i = world->contacts[i].next)
                stages[stage](world, &world->contacts[i]);
        }
    }
}
