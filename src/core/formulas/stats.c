#include "formulas/formulas.h"

static const rp_stat *stat_at(const rp_world *world, const rp_actor *actor, int place) {
    return &world->rules->stats.rows[rp_character_of(world, actor)->stats.first + place];
}

static float modifier_of(const rp_world *world, const rp_actor *actor, int stat, bool of_max) {
    float sum = 0;
    for (int i = 0; i < actor->effect_count; i++) {
        const rp_effect *effect = rp_effect_at(world, actor, i);
        RP_EACH(rp_modifier, modifier, world->rules->modifiers, effect->modifiers) {
            if (modifier->stat == stat && modifier->of_max == of_max) sum += modifier->value;
        }
    }
    return sum;
}

int rp_stat_place(const rp_world *world, const rp_actor *actor, int stat) {
    return world->rules->indices.rows[rp_character_of(world, actor)->stat_places + stat];
}

float rp_stat_value(const rp_world *world, const rp_actor *actor, int place) {
    if (place == RP_NO_NAME) return 0;
    return actor->stats[place] +
           modifier_of(world, actor, stat_at(world, actor, place)->name, false);
}

float rp_stat_max(const rp_world *world, const rp_actor *actor, int place) {
    if (place == RP_NO_NAME) return 0;
    const rp_stat *stat = stat_at(world, actor, place);
    const float raised = stat->plus == RP_NO_NAME ? 0 : world->variables[stat->plus];
    return rp_max(stat->max + raised + modifier_of(world, actor, stat->name, true), 0);
}

void rp_stat_set(const rp_world *world, rp_actor *actor, int place, float value) {
    if (place == RP_NO_NAME) return;
    const rp_stat *stat = stat_at(world, actor, place);
    const float max = rp_stat_max(world, actor, place), before = actor->stats[place];
    const float after = actor->stats[place] = rp_clamp(value, 0, max);
    if (after == 0 && before > 0 && stat->empty_signal != RP_NO_NAME) actor->emptied |= 1u << place;
    if (after == max && before < max && stat->full_signal != RP_NO_NAME)
        actor->filled |= 1u << place;
}

void rp_stat_change(const rp_world *world, rp_actor *actor, int place, float amount) {
    if (place == RP_NO_NAME) return;
    rp_stat_set(world, actor, place, actor->stats[place] + amount);
    if (amount < 0) actor->rests[place] = (uint16_t)stat_at(world, actor, place)->delay;
}

void rp_regenerate(rp_world *world, rp_actor *actor) {
    const rp_context alone = {.world = world, .self = actor};
    const rp_span stats = rp_character_of(world, actor)->stats;
    for (int place = 0; place < stats.count; place++) {
        const rp_stat *stat = &world->rules->stats.rows[stats.first + place];
        if (stat->regen.count == 0) continue;
        if (actor->rests[place] > 0) {
            actor->rests[place]--;
            continue;
        }
        const float value = actor->stats[place];
        if (stat->only_grows && world->slack == 0 && value >= stat->max &&
            value >= rp_stat_max(world, actor, place))
            continue;
        rp_stat_set(world, actor, place, value + rp_run_formula(&alone, stat->regen));
    }
}
