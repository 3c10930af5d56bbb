#include "matching/motion_index.h"

#include "base/float_mode.h"

#define MOST_FEATURE 1e6f

typedef struct builder {
    rp_features *frames; // weighed
    int32_t *order;
} builder;

// The sum of the squared differences from the mean, for each feature.
static rp_features scatter_of(const builder *b, int first, int count) {
    rp_features mean = {0}, scatter = {0};
    for (int i = first; i < first + count; i++)
        for (int f = 0; f < RP_FEATURE_COUNT; f++)
            mean.values[f] += b->frames[b->order[i]].values[f];
    for (int f = 0; f < RP_FEATURE_COUNT; f++) mean.values[f] /= (float)count;
    for (int i = first; i < first + count; i++) {
        for (int f = 0; f < RP_FEATURE_COUNT; f++) {
            const float apart = b->frames[b->order[i]].values[f] - mean.values[f];
            scatter.values[f] += apart * apart;
        }
    }
    return scatter;
}

// The numbers of one part share a scale, so that an axis along which little moves counts for
// little.
static rp_features scales_of(const builder *b, int count, rp_feature_weights weights) {
    const struct {
        int size;
        float weight;
    } parts[] = {{6, weights.path > 0 ? weights.path : 2},
                 {6, weights.facing},
                 {6, weights.velocity},
                 {3, weights.velocity},
                 {6, weights.pose}};
    const rp_features scatter = scatter_of(b, 0, count);
    rp_features scales = {0};
    for (int p = 0, first = 0; p < RP_COUNT(parts); first += parts[p++].size) {
        float sum = 0;
        for (int f = first; f < first + parts[p].size; f++) sum += scatter.values[f];
        const float spread = rp_max(rp_sqrt(sum / (float)(count * parts[p].size)), 0.05f);
        for (int f = first; f < first + parts[p].size; f++)
            scales.values[f] = (parts[p].weight > 0 ? rp_min(parts[p].weight, 100) : 1) / spread;
    }
    return scales;
}

// Reorders a range so that none before `middle` has more of the feature than any from there on.
static void partition(const builder *b, int feature, int low, int middle, int high) {
    int32_t *order = b->order;
    while (low < high) {
        const float pivot = b->frames[order[middle]].values[feature];
        int i = low, j = high;
        while (i <= j) {
            while (b->frames[order[i]].values[feature] < pivot) i++;
            while (b->frames[order[j]].values[feature] > pivot) j--;
            if (i > j) break;
            const int32_t moved = order[i];
            order[i++] = order[j];
            order[j--] = moved;
        }
        if (j < middle) low = i;
        if (middle < i) high = j;
    }
}

// Halves along the feature that varies most, at the edge of a whole subtree.
static void arrange(const builder *b, int first, int count) {
    if (count <= RP_FAN) return;
    int subtree = RP_FAN;
    while (subtree * RP_FAN < count) subtree *= RP_FAN;
    const int half = (count + subtree - 1) / subtree / 2 * subtree;
    const rp_features scatter = scatter_of(b, first, count);
    int widest = 0;
    for (int f = 1; f < RP_FEATURE_COUNT; f++)
        if (scatter.values[f] > scatter.values[widest]) widest = f;
    partition(b, widest, first, first + half, first + count - 1);
    arrange(b, first, half);
    arrange(b, first + half, count - half);
}

static int groups_of(int count) {
    return (count + RP_FAN - 1) / RP_FAN;
}

static void fill_leaves(rp_motion_index *index, const builder *b, int count) {
    rp_frame_leaf *leaves = RP_FILL(rp_frame_leaf, index, index->leaves);
    for (int i = 0; i < groups_of(count) * RP_FAN; i++) {
        const int frame = b->order[i < count ? i : count - 1];
        leaves[i / RP_FAN].frames[i % RP_FAN] = frame;
        for (int f = 0; f < RP_FEATURE_COUNT; f++)
            leaves[i / RP_FAN].values[f][i % RP_FAN] = b->frames[frame].values[f];
    }
}

// Each of its boxes is round `span` frames.
static void fill_level(rp_frame_node *nodes, const builder *b, int count, int span) {
    for (int box = 0; box < groups_of((count + span - 1) / span) * RP_FAN; box++) {
        rp_features low, high;
        for (int f = 0; f < RP_FEATURE_COUNT; f++) low.values[f] = RP_FAR_FEATURE;
        for (int f = 0; f < RP_FEATURE_COUNT; f++) high.values[f] = -RP_FAR_FEATURE;
        for (int i = box * span; i < (box + 1) * span && i < count; i++) {
            for (int f = 0; f < RP_FEATURE_COUNT; f++) {
                low.values[f] = rp_min(low.values[f], b->frames[b->order[i]].values[f]);
                high.values[f] = rp_max(high.values[f], b->frames[b->order[i]].values[f]);
            }
        }
        for (int f = 0; f < RP_FEATURE_COUNT; f++) {
            nodes[box / RP_FAN].bounds[f][0][box % RP_FAN] = low.values[f];
            nodes[box / RP_FAN].bounds[f][1][box % RP_FAN] = high.values[f];
        }
    }
}

static rp_motion_index *lay_out(int count, const rp_allocator *allocator, rp_error *error) {
    rp_motion_index head = {0};
    size_t size = sizeof head;
    int nodes = groups_of(count);
    head.leaves = rp_block_reserve(&size, (size_t)nodes, sizeof(rp_frame_leaf));
    do {
        nodes = groups_of(nodes);
        head.levels[head.level_count++] =
            rp_block_reserve(&size, (size_t)nodes, sizeof(rp_frame_node));
    } while (nodes > 1);
    rp_motion_index *index = rp_block_create("MTCH", size, allocator, error);
    if (!index) return NULL;
    head.block = index->block;
    *index = head;
    return index;
}

static void build(rp_motion_index *index, const builder *b, const rp_features *frames, int count,
                  rp_feature_weights weights) {
    for (int i = 0; i < count; i++) {
        b->order[i] = i;
        for (int f = 0; f < RP_FEATURE_COUNT; f++) {
            const float value = frames[i].values[f];
            b->frames[i].values[f] = rp_abs(value) <= MOST_FEATURE ? value : MOST_FEATURE;
        }
    }
    index->scales = scales_of(b, count, weights);
    for (int i = 0; i < count; i++) b->frames[i] = rp_motion_index_weigh(index, &b->frames[i]);
    arrange(b, 0, count);
    fill_leaves(index, b, count);
    for (int level = 0, span = RP_FAN; level < index->level_count; level++, span *= RP_FAN)
        fill_level(RP_FILL(rp_frame_node, index, index->levels[level]), b, count, span);
    rp_block_seal(&index->block);
}

rp_motion_index *rp_motion_index_create(const rp_features *frames, int count,
                                        rp_feature_weights weights, const rp_allocator *allocator,
                                        rp_error *error) {
    if (count < 1 || count > RP_MAX_MATCHED_FRAMES) {
        rp_fail(error, RP_ERROR_LIMIT, "matching takes from 1 to %d frames, not %d",
                RP_MAX_MATCHED_FRAMES, count);
        return NULL;
    }
    const builder b = {rp_allocate(allocator, (size_t)count * sizeof *b.frames, error),
                       rp_allocate(allocator, (size_t)count * sizeof *b.order, error)};
    rp_motion_index *index = b.frames && b.order ? lay_out(count, allocator, error) : NULL;
    const rp_float_mode mode = rp_float_mode_enter();
    if (index) build(index, &b, frames, count, weights);
    rp_float_mode_leave(mode);
    rp_free(b.order);
    rp_free(b.frames);
    return index;
}

rp_features rp_motion_index_weigh(const rp_motion_index *index, const rp_features *features) {
    rp_features weighed;
    for (int f = 0; f < RP_FEATURE_COUNT; f++)
        weighed.values[f] = features->values[f] * index->scales.values[f];
    return weighed;
}

rp_found_frame rp_motion_index_search(const rp_kernels *kernels, const rp_motion_index *index,
                                      const rp_features *wanted, float limit) {
    return rp_matching_kernels_of(kernels)->search(index, wanted, limit);
}
