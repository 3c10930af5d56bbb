#include "world/internal.h"

void rp_world_walk(const rp_world *world, const rp_capsule *capsule, rp_walker *walker,
                   rp_vec3 motion) {
    if (world->level) {
        rp_level_walk(world->kernels, world->level, capsule, walker, motion);
        return;
    }
    walker->position = rp_add(walker->position, motion);
    walker->grounded = walker->position.y <= 0;
    if (walker->grounded) walker->position.y = 0;
}

bool rp_world_ray(const rp_world *world, rp_vec3 from, rp_vec3 to, rp_level_hit *hit) {
    if (world->level) return rp_level_ray(world->kernels, world->level, from, to, hit);
    if (from.y < 0 || to.y >= 0) return false;
    const float fraction = from.y / (from.y - to.y);
    *hit = (rp_level_hit){
        .fraction = fraction, .point = rp_lerp(from, to, fraction), .normal = {0, 1, 0}};
    return true;
}
