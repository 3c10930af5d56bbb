// Keys one arm, from the collarbone to the grip.
#pragma once

#include "comfort.h"

// Lets the collarbone follow the hand, and fills in the grasp's shoulder and pole. `elbow` is in
// radians, outward.
void motion_place_shoulder(const motion_solver *solver, int tick, const motion_limb *arm,
                           float elbow, motion_grasp *grasp);
void motion_pose_arm(const motion_solver *solver, int tick, const motion_limb *arm, float palm,
                     const motion_grasp *grasp);
