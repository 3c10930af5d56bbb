// How a humanoid's other joints turn with its stock bones: more spine, twist joints, elbow helpers.
#pragma once

#include "refit.h"

typedef struct rp_follower {
    int from, to; // bones, or RP_NONE if it keeps to its parent
    float share;  // of the way from the one's turn to the other's
    bool twists;  // it takes only the roll of `to` about its own bone
} rp_follower;

// Of a joint that is no stock bone.
rp_follower rp_follower_of(const rp_refit *refit, int joint);
// Its rotation, if it follows bones. That and `turns`, one for each bone, are in model space.
rp_quat rp_follow(const rp_refit *refit, int joint, rp_follower follower, const rp_quat *turns);
