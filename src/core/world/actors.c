// Creates actors for the host, and removes them.
#include "world/actors.h"
#include "base/float_mode.h"
#include "combat/combat.h"

#include <string.h>

rp_actor_id rp_actor_create(rp_world *world, const rp_actor_def *def) {
    const rp_float_mode mode = rp_float_mode_enter();
    const rp_actor *actor = rp_spawn(world, def);
    rp_float_mode_leave(mode);
    return actor ? actor->id : (rp_actor_id){0};
}

void rp_remove(rp_world *world, rp_actor *actor) {
    rp_state *state = world->state;
    rp_stop_moves(world, actor);
    rp_leave_triggers(world, actor);
    rp_emit(world, RP_EVENT_REMOVE, actor, RP_MAIN_TRACK, RP_NO_NAME, 0);
    if (actor->id.slot < state->first_free) state->first_free = actor->id.slot;
    memset(actor, 0, world->actor_stride);
    while (state->slot_count > 0 && !rp_actor_at(world, state->slot_count - 1)->id.generation)
        state->slot_count--;
    if (state->first_free > state->slot_count) state->first_free = state->slot_count;
    world->grid_is_fresh = false;
}

void rp_remove_vanished(rp_world *world) {
    for (int i = 0; i < world->vanishing_count; i++) {
        world->plans[world->vanishing[i]].vanishing = false;
        rp_remove(world, rp_actor_at(world, world->vanishing[i]));
    }
    world->vanishing_count = 0;
}
