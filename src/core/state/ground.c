#include "state/world.h"

void rp_world_walk(const rp_world *world, const rp_capsule *capsule, rp_walker *walker,
                   rp_vec3 motion) {
    if (world->colliders.count) {
        rp_walk_among_colliders(world, capsule, walker, motion);
        return;
    }
    if (world->level) {
        rp_level_walk(world->kernels, world->level, capsule, walker, motion);
        return;
    }
    if (world->controller.walk) { // only the host knows the ground, so trust where it puts people
        walker->position = rp_add(walker->position, rp_flatten(motion));
        walker->grounded = true;
        return;
    }
    walker->position = rp_add(walker->position, motion);
    walker->grounded = walker->position.y <= 0;
    if (walker->grounded) walker->position.y = 0;
}

void rp_walk_actor(const rp_world *world, rp_actor *actor, rp_vec3 motion) {
    const rp_capsule capsule = rp_capsule_of(world, actor);
    if (!world->controller.walk) {
        rp_world_walk(world, &capsule, &actor->walker, motion);
        return;
    }
    rp_walker walker = actor->walker;
    world->controller.walk(actor->id, &capsule, motion, &walker, world->controller.context);
    if (rp_length(walker.position) <= RP_EDGE_OF_WORLD) actor->walker = walker; // never a NaN
}
