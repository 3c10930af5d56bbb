// Makes actors, which moves and the host both do, and marks them to go.
#include "combat/combat.h"

#include <string.h>

#define SNAP 0.02f // metres that a new actor may drop to find its footing

void rp_put_actor(const rp_world *world, rp_actor *actor, rp_vec3 position, float degrees) {
    const rp_capsule *capsule = &rp_character_of(world, actor)->capsule;
    actor->walker = (rp_walker){.position = position};
    if (capsule->radius > 0) rp_world_walk(world, capsule, &actor->walker, rp_vec(0, -SNAP, 0));
    actor->motion.position_before = actor->walker.position;
    actor->motion.yaw_before = actor->yaw = rp_wrap_angle(degrees * RP_DEGREES);
    actor->velocity = actor->shove = (rp_vec3){0};
    actor->pace = 0;
    actor->peak = actor->walker.position.y;
    actor->hold = (rp_hold){0};
    actor->berth.carried = (rp_vec3){0};
    actor->berth.carrier = 0;
    rp_find_carrier(world, actor);
    rp_take_post(actor);
}

rp_actor *rp_place_actor(rp_world *world, rp_actor_id id, const rp_actor_def *def) {
    const rp_rules *rules = world->rules;
    const rp_character *character = &rules->characters.rows[def->character];
    rp_state *state = world->state;
    for (; state->slot_count <= id.slot; state->slot_count++)
        memset(rp_actor_at(world, state->slot_count), 0, world->actor_stride);

    rp_actor *actor = rp_actor_at(world, id.slot);
    actor->id = id;
    actor->character = (uint16_t)def->character;
    actor->team = (uint8_t)def->team;
    actor->player = def->player;
    rp_give_brain(actor, character->brain);
    for (int i = 0; i < RP_TRACK_COUNT; i++)
        actor->tracks[i].move = actor->tracks[i].next = RP_NO_NAME;
    rp_put_actor(world, actor, def->position, def->yaw);
    world->plans[id.slot] = (rp_plan){.contacts = RP_NO_CONTACT};

    const rp_context alone = {.world = world, .self = actor};
    RP_EACH(int32_t, effect, rules->indices, character->effects)
        rp_give_effect(world, actor, *effect);
    rp_start_move(&alone, rp_first_move(world, actor), 0);
    // Twice over, so that one may start from another that comes after it.
    for (int i = 0; i < 2 * character->stats.count; i++) {
        const int place = i % character->stats.count;
        const float max = rp_stat_max(world, actor, place);
        actor->stats[place] = 0;
        actor->stats[place] = rp_clamp(
            rp_evaluate(&alone, rules->stats.rows[character->stats.first + place].start, max), 0,
            max);
    }
    rp_plan_moves(&alone);
    rp_outline_actor(world, id.slot, &world->outlines[id.slot]);
    world->grid_is_fresh = false;
    return actor;
}

rp_actor *rp_spawn(rp_world *world, const rp_actor_def *def) {
    rp_state *state = world->state;
    if (def->character < 0 || def->character >= world->rules->characters.count || def->team < 0 ||
        def->team > UINT8_MAX || !rp_is_sane(def->position, def->yaw))
        return NULL;
    while (state->first_free < state->slot_count &&
           rp_actor_at(world, state->first_free)->id.generation)
        state->first_free++;
    if (state->first_free == world->max_actors) return NULL;
    if (++state->generation == 0) state->generation = 1;
    rp_actor *actor =
        rp_place_actor(world, (rp_actor_id){state->first_free++, state->generation}, def);
    rp_emit(world, RP_EVENT_SPAWN, actor, RP_MAIN_TRACK, RP_NO_NAME, 0);
    return actor;
}

void rp_vanish(rp_world *world, const rp_actor *actor) {
    if (world->plans[actor->id.slot].vanishing) return;
    world->plans[actor->id.slot].vanishing = true;
    world->vanishing[world->vanishing_count++] = actor->id.slot;
}
