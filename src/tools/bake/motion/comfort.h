// A clip says where a hand and its blade are. That leaves two turns open: the elbow's about the
// line of the arm, and the fist's about the blade. These are chosen for the whole clip at once, so
// that a wrist starts to roll before it must and never flips.
#pragma once

#include "solver.h"

// What is asked of one arm at one tick. Directions have unit length unless they say otherwise.
typedef struct motion_grasp {
    rp_vec3 shoulder, grip;
    rp_vec3 pole; // where the elbow would like to point, across the arm
    rp_vec3 blade;
    rp_vec3 unrolled;   // across the blade, and turning no more than it does from tick to tick
    rp_vec3 edge;       // where the edge should face; its length is how much that matters
    rp_vec3 shield;     // where the outside of the forearm should face, or zero
    float aim;          // from 0, where the hand just follows the forearm, to 1
    float swivel, roll; // the answer, in radians from `pole` and from `unrolled`
    float slide;        // metres that the item has run out through the fist
    float twirl;        // 1 turns the item in the fingers until it lies along `blade`
} motion_grasp;

// An arm as a swivel leaves it, with a straight wrist.
typedef struct motion_arm_shape {
    rp_vec3 pole, forearm, hinge;
    float elbow_height;
} motion_arm_shape;

motion_arm_shape motion_shape_arm(const motion_limb *arm, float palm, const motion_grasp *grasp,
                                  float swivel);
rp_vec3 motion_rolled_edge(const motion_grasp *grasp, float roll);
// Fills in each key's swivel and roll. Those of the first and last depend on their own key alone,
// so that clips which share a pose meet.
void motion_find_comfort(const motion_solver *solver, const motion_limb *arm, float palm,
                         motion_grasp *grasps);
