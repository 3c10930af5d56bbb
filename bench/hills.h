// The level that walk, ray and battle share: 200 x 200 m of rolling ground about the origin, with
// 800 boxes and 110 staircases, in 100,000 triangles.
#pragma once

#include <riposte/collide.h>

enum { BENCH_HILLS_HALF = 100 }; // metres from the origin to the rim

static const rp_capsule bench_capsule = {
    .radius = 0.3f, .height = 1.8f, .step = 0.35f, .slope_cosine = 0.7071f};

// Free it with rp_free.
rp_level_def *bench_hills_create(uint64_t seed);

// Of the ground, whatever stands on it.
float bench_hills_height(float x, float z);

// A place on the ground, up to `reach` from `near` along X and Z, with a metre of room round it.
// The search widens if there is none.
rp_vec3 bench_hills_clearing(const rp_level_def *hills, rp_vec3 near, float reach,
                             uint64_t *stream);
