// A door is any collider that is thin, and large enough to bar a body's way. It is in no navmesh:
// searches see it where it stands now, so one that has swung aside or been raised is not in the
// way.
#include "collide/level.h"
#include "nav/navmesh.h"
#include "state/world.h"

#define LEAST_HEIGHT 1.2f // metres
#define LEAST_WIDTH 0.7f  // metres
#define OVERLAP 0.15f     // metres by which it reaches into its frame
#define DETOUR 25.0f      // metres that a brain would rather walk than try a shut door
#define AT_HAND 1.2f      // metres ahead

static bool is_door(const rp_collider_def *def) {
    const rp_vec3 size = rp_bounds_size(def->shape->bounds);
    const float width = rp_max(size.x, size.z);
    return !def->trigger && !def->loose && size.y >= LEAST_HEIGHT && width >= LEAST_WIDTH &&
           rp_min(size.x, size.z) <= width / 2;
}

void rp_list_doors(rp_world *world) {
    for (int i = 0; i < world->colliders.count && world->door_count < RP_MAX_DOORS; i++)
        if (is_door(&world->colliders.defs[i])) world->doors[world->door_count++] = (uint16_t)i;
}

static rp_nav_barrier barrier_of(rp_bounds bounds, rp_frame frame) {
    const rp_vec3 size = rp_bounds_size(bounds);
    const rp_vec3 middle = rp_bounds_center(bounds);
    const rp_vec3 foot = {middle.x, bounds.min.y, middle.z};
    const rp_vec3 half =
        size.x > size.z ? rp_vec(size.x / 2 + OVERLAP, 0, 0) : rp_vec(0, 0, size.z / 2 + OVERLAP);
    return (rp_nav_barrier){rp_frame_point(frame, rp_sub(foot, half)),
                            rp_frame_point(frame, rp_add(foot, half)),
                            rp_rotate(frame.rotation, rp_vec(0, size.y, 0)).y, DETOUR};
}

int rp_door_barriers(const rp_world *world, rp_nav_barrier *barriers) {
    int count = 0;
    for (const uint16_t *door = world->doors; door < world->doors + world->door_count; door++) {
        const rp_collider *state = &world->colliders.states[*door];
        if (state->on)
            barriers[count++] =
                barrier_of(world->colliders.defs[*door].shape->bounds, state->frame);
    }
    return count;
}

bool rp_is_at_door(const rp_world *world, const rp_actor *actor) {
    rp_nav_barrier doors[RP_MAX_DOORS];
    const rp_vec3 here = actor->walker.position;
    return rp_nav_toll(doors, rp_door_barriers(world, doors), here,
                       rp_add_scaled(here, rp_facing_of(actor), AT_HAND)) > 0;
}
