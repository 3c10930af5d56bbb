#include "combat/combat.h"

#include <string.h>

static void drop(rp_actor *actor, int index) {
    const int after = --actor->effect_count - index;
    memmove(&actor->effects[index], &actor->effects[index + 1],
            (size_t)after * sizeof actor->effects[0]);
    actor->effects[actor->effect_count] = (rp_active_effect){0};
}

// A stat whose maximum has fallen loses the excess, and the resting move may now be another.
static void take_effect(const rp_world *world, rp_actor *actor) {
    if (actor->tracks[RP_MAIN_TRACK].rest) actor->tracks[RP_MAIN_TRACK].rest = RP_REST_STALE;
    for (int place = 0; place < rp_character_of(world, actor)->stats.count; place++)
        rp_stat_set(world, actor, place, actor->stats[place]);
}

// When there is no room, the timed effect with the least left makes way. Equipment never does.
static bool make_room(const rp_world *world, rp_actor *actor) {
    if (actor->effect_count < RP_MAX_EFFECTS) return true;
    int shortest = RP_NO_NAME, least = INT32_MAX;
    for (int i = 0; i < actor->effect_count; i++) {
        const int ticks = rp_effect_at(world, actor, i)->ticks,
                  left = ticks - actor->effects[i].age;
        if (ticks == 0 || left >= least) continue;
        shortest = i;
        least = left;
    }
    if (shortest != RP_NO_NAME) drop(actor, shortest);
    return shortest != RP_NO_NAME;
}

void rp_give_effect(const rp_world *world, rp_actor *actor, int effect) {
    const rp_effect *given = &world->rules->effects.rows[effect];
    uint16_t age = 0;
    for (int i = actor->effect_count - 1; i >= 0; i--) {
        const bool is_renewed = actor->effects[i].effect == effect;
        // Keeping the beat stops frequent renewals from putting a poison off for ever.
        if (is_renewed && given->every) age = (uint16_t)(actor->effects[i].age % given->every);
        if (is_renewed ||
            (given->slot != RP_NO_NAME && rp_effect_at(world, actor, i)->slot == given->slot))
            drop(actor, i);
    }
    if (make_room(world, actor))
        actor->effects[actor->effect_count++] = (rp_active_effect){(int16_t)effect, age};
    take_effect(world, actor);
}

void rp_remove_effect(const rp_world *world, rp_actor *actor, int effect) {
    for (int i = 0; i < actor->effect_count; i++) {
        if (actor->effects[i].effect != effect) continue;
        drop(actor, i);
        take_effect(world, actor);
        return;
    }
}

static bool acts_now(const rp_effect *effect, int age) {
    return effect->every && age > 0 && age % effect->every == 0;
}

static bool is_over(const rp_effect *effect, int age) {
    return effect->ticks && age >= effect->ticks;
}

bool rp_age_effects(const rp_world *world, rp_actor *actor) {
    bool due = false;
    for (int i = 0; i < actor->effect_count; i++) {
        const rp_effect *effect = rp_effect_at(world, actor, i);
        if (!effect->ticks && !effect->every) continue;
        uint16_t *age = &actor->effects[i].age;
        *age = (uint16_t)(effect->ticks ? *age + 1 : *age % effect->every + 1);
        due |= acts_now(effect, *age) || is_over(effect, *age);
    }
    return due;
}

void rp_run_effects(const rp_context *context) {
    const rp_world *world = context->world;
    rp_actor *actor = context->self;
    rp_active_effect before[RP_MAX_EFFECTS]; // an action may give and remove effects
    const int count = actor->effect_count;
    memcpy(before, actor->effects, sizeof before);
    for (int i = 0; i < count; i++) {
        const rp_effect *effect = &world->rules->effects.rows[before[i].effect];
        if (is_over(effect, before[i].age)) {
            rp_remove_effect(world, actor, before[i].effect);
            rp_plan_moves(context);
        }
        if (acts_now(effect, before[i].age))
            rp_perform(context, effect->action, 0, RP_MAIN_TRACK, world->state->tick);
    }
}
