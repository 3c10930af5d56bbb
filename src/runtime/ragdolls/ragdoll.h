// A figure's hurtboxes as jointed bodies. It reads the world, and never changes it.
#pragma once

#include <riposte/core.h>

typedef struct rp_ragdoll rp_ragdoll;

typedef struct rp_ragdoll_def {
    const rp_world *world;
    const rp_figure *figure;
    const rp_view *view; // it starts as this ends, moving as it did through its tick
    float gravity;
    rp_pose *pose; // scratch, for as long as it lasts
} rp_ragdoll_def;

// NULL if the figure has no hurtbox on a joint, or for want of memory.
rp_ragdoll *rp_ragdoll_create(const rp_ragdoll_def *def);
// Accepts NULL.
void rp_ragdoll_free(rp_ragdoll *doll);

// Each runs one tick: falling freely; drawn toward the view's pose, as if by muscles; or still.
void rp_ragdoll_fall(rp_ragdoll *doll);
void rp_ragdoll_follow(rp_ragdoll *doll, const rp_view *view);
void rp_ragdoll_hold(rp_ragdoll *doll);
bool rp_ragdoll_is_calm(const rp_ragdoll *doll);
// Where its first bone, the pelvis as a rule, is.
rp_vec3 rp_ragdoll_position(const rp_ragdoll *doll, float fraction);
// Sets a point of it moving.
void rp_ragdoll_strike(rp_ragdoll *doll, int joint, rp_vec3 point, rp_vec3 velocity);

// Blends it into joints that are in the space of `model`. Bones keep their lengths, and joints with
// no body keep their place on their parent.
void rp_ragdoll_blend(const rp_ragdoll *doll, float fraction, float weight, const rp_matrix *model,
                      rp_matrix *joints);
