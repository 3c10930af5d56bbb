// The state is one run of bytes, so saving, restoring and hashing cost what the live actors do.
#include "base/float_mode.h"
#include "state/world.h"

#include <string.h>

static size_t size_with(const rp_world *world, int slots) {
    return (size_t)(world->actors - (const char *)world->state) +
           (size_t)slots * world->actor_stride;
}

size_t rp_world_snapshot_size(const rp_world *world) {
    return size_with(world, world->state->slot_count);
}

size_t rp_world_max_snapshot_size(const rp_world *world) {
    return size_with(world, world->max_actors);
}

size_t rp_world_save(const rp_world *world, void *snapshot, size_t capacity) {
    const size_t size = rp_world_snapshot_size(world);
    if (size > capacity) return 0;
    memcpy(snapshot, world->state, size);
    return size;
}

bool rp_world_restore(rp_world *world, const void *snapshot, size_t size, rp_error *error) {
    rp_state head;
    if (size < sizeof head) return rp_fail(error, RP_ERROR_SYNTAX, "the snapshot is cut short");
    memcpy(&head, snapshot, sizeof head);
    if (head.content != world->state->content)
        return rp_fail(error, RP_ERROR_INVALID,
                       "the snapshot is of a world with other rules or another level");
    if (head.slot_count > world->max_actors)
        return rp_fail(error, RP_ERROR_LIMIT, "the snapshot has %d actors, and this world holds %d",
                       head.slot_count, world->max_actors);
    if (size < size_with(world, head.slot_count))
        return rp_fail(error, RP_ERROR_SYNTAX, "the snapshot is cut short");
    memcpy(world->state, snapshot, size_with(world, head.slot_count));
    world->event_count = world->events_dropped = 0;
    world->grid_is_fresh = false;
    const rp_float_mode mode = rp_float_mode_enter();
    rp_place_colliders(world);
    rp_float_mode_leave(mode);
    return true;
}

uint64_t rp_world_hash(const rp_world *world) {
    return rp_hash(world->state, rp_world_snapshot_size(world), 0);
}
