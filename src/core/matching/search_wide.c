// Lanes run across a node's boxes or a leaf's frames, so each sum is in the order of the features.
// Rounding never makes a box's cost more than that of a frame in it.
#include "matching/motion_index.h"
#include "math/wide.h"

enum { GROUPS = RP_FAN / RP_LANES };

typedef struct searcher {
    const rp_motion_index *index;
    const float *wanted;
    rp_found_frame best;
} searcher;

// Returns a bit for each cost that is no more than the best.
RP_WIDE_INLINE uint32_t store_costs(const searcher *s, const rp_wide sums[GROUPS],
                                    float costs[RP_FAN]) {
    uint32_t near = 0;
    RP_UNROLL
    for (int g = 0; g < GROUPS; g++) {
        rp_wide_store(costs + g * RP_LANES, sums[g]);
        near |= rp_wide_bits(sums[g] <= s->best.cost) << g * RP_LANES;
    }
    return near;
}

static void search_leaf(searcher *s, const rp_frame_leaf *leaf) {
    rp_wide sums[GROUPS] = {0};
    for (int f = 0; f < RP_FEATURE_COUNT; f++) {
        RP_UNROLL
        for (int g = 0; g < GROUPS; g++) {
            const rp_wide apart = s->wanted[f] - rp_wide_load(leaf->values[f] + g * RP_LANES);
            sums[g] += apart * apart;
        }
    }
    float costs[RP_FAN];
    for (uint32_t left = store_costs(s, sums, costs); left; left &= left - 1) {
        const int i = __builtin_ctz(left);
        if (costs[i] < s->best.cost ||
            (costs[i] == s->best.cost && leaf->frames[i] < s->best.frame))
            s->best = (rp_found_frame){leaf->frames[i], costs[i]};
    }
}

RP_WIDE_INLINE uint32_t box_costs(const searcher *s, const rp_frame_node *node,
                                  float costs[RP_FAN]) {
    rp_wide sums[GROUPS] = {0};
    for (int f = 0; f < RP_FEATURE_COUNT; f++) {
        const rp_wide wanted = rp_wide_splat(s->wanted[f]);
        RP_UNROLL
        for (int g = 0; g < GROUPS; g++) {
            const rp_wide low = rp_wide_load(node->bounds[f][0] + g * RP_LANES);
            const rp_wide high = rp_wide_load(node->bounds[f][1] + g * RP_LANES);
            const rp_wide apart = wanted - rp_wide_min(rp_wide_max(wanted, low), high);
            sums[g] += apart * apart;
        }
    }
    return store_costs(s, sums, costs);
}

// The nearest child goes first, since what it finds rules out most of the others.
static void search_node(searcher *s, int level, int place) {
    const rp_motion_index *index = s->index;
    float costs[RP_FAN];
    uint32_t left = box_costs(s, RP_AT(rp_frame_node, index, index->levels[level]) + place, costs);
    while (left) {
        int child = __builtin_ctz(left);
        for (uint32_t rest = left & (left - 1); rest; rest &= rest - 1)
            child = costs[__builtin_ctz(rest)] < costs[child] ? __builtin_ctz(rest) : child;
        if (costs[child] > s->best.cost) return;
        left &= ~(1u << child);
        if (level > 0)
            search_node(s, level - 1, place * RP_FAN + child);
        else
            search_leaf(s, RP_AT(rp_frame_leaf, index, index->leaves) + place * RP_FAN + child);
    }
}

static rp_found_frame search(const rp_motion_index *index, const rp_features *wanted, float limit) {
    searcher s = {index, wanted->values, {-1, rp_min(limit, RP_FAR_FEATURE)}};
    search_node(&s, index->level_count - 1, 0);
    return s.best;
}

const rp_matching_kernels RP_WIDE(rp_matching_kernels) = {search};
