// Each family of kernels is a table of functions, defined once per lane count by a *_wide.c.
#pragma once

#include <riposte/base.h>

typedef struct rp_anim_kernels rp_anim_kernels;
typedef struct rp_collide_kernels rp_collide_kernels;
typedef struct rp_sight_kernels rp_sight_kernels;
typedef struct rp_matching_kernels rp_matching_kernels;

extern const rp_anim_kernels rp_anim_kernels_4, rp_anim_kernels_8, rp_anim_kernels_16;
extern const rp_collide_kernels rp_collide_kernels_4, rp_collide_kernels_8, rp_collide_kernels_16;
extern const rp_sight_kernels rp_sight_kernels_4, rp_sight_kernels_8, rp_sight_kernels_16;
extern const rp_matching_kernels rp_matching_kernels_4, rp_matching_kernels_8,
    rp_matching_kernels_16;

struct rp_kernels {
    int lanes;
    const rp_anim_kernels *anim;
    const rp_collide_kernels *collide;
    const rp_sight_kernels *sight;
    const rp_matching_kernels *matching;
};

// What a public function makes of the set that it is given.
static inline const rp_kernels *rp_kernels_or_widest(const rp_kernels *kernels) {
    return kernels ? kernels : rp_kernels_select(0);
}
