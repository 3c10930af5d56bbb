// A tree of boxes in the space of features, sixteen to a node, over leaves of sixteen frames.
// It is complete: the children of node i of one level are 16 i and on, of the next.
#pragma once

#include "base/block.h"
#include "base/kernels.h"
#include "engine/motion_matching.h"

enum { RP_FAN = RP_MAX_LANES, RP_MAX_INDEX_LEVELS = 4 };

// An empty place is far from everything.
#define RP_FAR_FEATURE 1e15f

typedef struct rp_frame_leaf {
    float values[RP_FEATURE_COUNT][RP_FAN];
    int32_t frames[RP_FAN];
} rp_frame_leaf;

typedef struct rp_frame_node {
    float bounds[RP_FEATURE_COUNT][2][RP_FAN]; // low and high
} rp_frame_node;

struct rp_motion_index {
    rp_block block;
    rp_features scales;
    int32_t level_count;
    rp_offset levels[RP_MAX_INDEX_LEVELS]; // of nodes, from the leaves' parents up to the root
    rp_offset leaves;
};

typedef struct rp_matching_kernels {
    rp_found_frame (*search)(const rp_motion_index *index, const rp_features *wanted, float limit);
} rp_matching_kernels;

RP_KERNEL_FAMILY(rp_matching_kernels)
