// A level in Bullet, with its rays and its kinematic character controller.
#pragma once

#include <riposte/collide.h>

typedef struct bullet_level bullet_level;

RP_API bullet_level *bullet_level_create(const rp_level_def *def);
// Frees its walkers too.
RP_API void bullet_level_free(bullet_level *level);

// The fraction of the way at which the first surface lies, or 1 if there is none.
RP_API float bullet_level_ray(const bullet_level *level, rp_vec3 from, rp_vec3 to);

// Walkers are numbered from 0 as they are added. Like ours, they meet the level and not each other.
RP_API void bullet_walker_add(bullet_level *level, const rp_capsule *capsule, rp_vec3 feet);
// One tick. `motion` lies along the ground; Bullet adds gravity.
RP_API void bullet_walker_move(bullet_level *level, int walker, rp_vec3 motion);
RP_API rp_vec3 bullet_walker_feet(const bullet_level *level, int walker);
