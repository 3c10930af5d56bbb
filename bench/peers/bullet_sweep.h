// Bullet's continuous collision of a turning blade with a still box.
#pragma once

#include <riposte/collide.h>

typedef struct bullet_sweeps bullet_sweeps;

// Sweep i meets box i. All take their sizes from the first of each.
RP_API bullet_sweeps *bullet_sweeps_create(const rp_sweep *sweeps, const rp_box *boxes, int count);
RP_API void bullet_sweeps_free(bullet_sweeps *sweeps);
RP_API bool bullet_sweep_hits(const bullet_sweeps *sweeps, int index);
