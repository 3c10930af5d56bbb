// A rig's block, and the layout of joints that rigs, clips and poses share.
#pragma once

#include "base/block.h"

#include <riposte/anim.h>

// Joints are stored in groups. A row holds one float of a transform for each joint of a group.
enum { RP_GROUP = RP_MAX_LANES };
typedef float rp_row[RP_GROUP];

// The parts of a transform, which are kept and blended apart, and its floats in their order.
typedef enum rp_part_kind { RP_TRANSLATION, RP_ROTATION, RP_SCALE, RP_PARTS } rp_part_kind;
enum { RP_CHANNELS = 10 };
typedef union rp_channels {
    rp_transform transform;
    float values[RP_CHANNELS];
} rp_channels;
_Static_assert(sizeof(rp_transform) == RP_CHANNELS * sizeof(float), "a transform has no padding");

static inline int rp_first_channel(rp_part_kind part) {
    return part == RP_TRANSLATION ? 0 : part == RP_ROTATION ? 3 : 7;
}

static inline int rp_channel_count(rp_part_kind part) {
    return part == RP_ROTATION ? 4 : 3;
}

static inline int rp_group_count(int joint_count) {
    return rp_pad_to_lanes(joint_count) / RP_GROUP;
}

typedef struct rp_joint_group {
    rp_row rows[RP_CHANNELS];
} rp_joint_group;

// A group's matrices in their parents' spaces, as transposing within quads leaves them: row r of
// joint j is the four floats at rows[r][j % 4][j / 4 * 4].
typedef struct rp_local_group {
    rp_row rows[3][4];
} rp_local_group;

// Placing one joint. Steps go level by level, so that few wait on the one just before.
typedef struct rp_place_step {
    int16_t joint, parent;
    rp_offset local; // where its first row is in an array of rp_local_group
} rp_place_step;

struct rp_rig {
    rp_block block;
    int32_t joint_count, root;
    float size;        // metres: the longest side of the box round the joints at rest, never 0
    rp_offset parents; // int16_t for each joint
    rp_offset steps;   // rp_place_step for each joint
    rp_offset rest;    // rp_joint_group; lanes past the last joint hold the identity
    rp_offset names;   // for each joint, the rp_offset of its text
};

struct rp_mask {
    rp_block block;
    int32_t joint_count;
    rp_offset weights; // an rp_row for each group
};

static inline const int16_t *rp_rig_parents(const rp_rig *rig) {
    return RP_AT(int16_t, rig, rig->parents);
}

// Names the part of a transform that holds a NaN or an absurd number, or returns NULL.
const char *rp_transform_fault(rp_transform transform);
// With a unit rotation, and the identity for a rotation and scale that were left zero.
rp_transform rp_transform_tidy(rp_transform transform);
// Fills one lane of a group.
void rp_joint_group_set(rp_joint_group *group, int lane, rp_transform transform);
// Places joints [0, count) in model space, plainly. Baking measures the kernels against it.
void rp_rig_place(const rp_rig *rig, const rp_transform *locals, int count, rp_matrix *placed);
