// Builds a tree from the top, splitting where the surface-area heuristic says.
#include "collide/box_tree.h"

#include "base/block.h"

#include <float.h>

enum {
    BINS = 16,
    // Items that fill a node of leaves, given that leaves are seldom full. Nodes higher up keep
    // such runs whole, so the tree is sparse at the top, where it stays in the cache, and not the
    // bottom.
    NODE_FULL = 12 * RP_MAX_LANES,
    // From here down, runs are simply halved. Six such levels hold 2^24 items, however they lie.
    HALVING_DEPTH = RP_TREE_DEPTH - 6,
};

#define LEAST_WIDTH 1e-6f // metres; centres that are closer along an axis cannot be cut across it

typedef struct run {
    rp_bounds bounds;
    int first, count;
} run;

// Sorts items into bins by their centres along one axis.
typedef struct binning {
    int axis;
    float start, per_metre;
} binning;

static rp_vec3 twice_center(const rp_tree_item *item) {
    return rp_add(item->bounds.min, item->bounds.max);
}

static int bin_of(const binning *bins, const rp_tree_item *item) {
    const float bin = (rp_vec_part(twice_center(item), bins->axis) - bins->start) * bins->per_metre;
    return (int)rp_clamp(bin, 0, BINS - 1);
}

static void absorb(run *into, rp_bounds bounds, int count) {
    if (count == 0) return;
    into->bounds = rp_bounds_join(into->bounds, bounds);
    into->count += count;
}

static run run_of(const rp_tree_item *items, int first, int count) {
    run result = {rp_bounds_empty, first, 0};
    for (int i = first; i < first + count; i++) absorb(&result, items[i].bounds, 1);
    return result;
}

// A leaf costs the same to test however full it is, so this counts leaves and not items.
static float cost_of(const run *r) {
    const rp_vec3 size = rp_bounds_size(r->bounds);
    return (size.x * size.y + size.y * size.z + size.z * size.x) * (float)rp_pad_to_lanes(r->count);
}

// Finds the cheapest bin to start the second part at, if that beats `*cost`; otherwise 0.
static int cheapest_cut(const rp_tree_item *items, const run *whole, const binning *bins,
                        float *cost) {
    run after[BINS], each[BINS], before = {.bounds = rp_bounds_empty};
    for (int bin = 0; bin < BINS; bin++) each[bin] = before;
    for (int i = whole->first; i < whole->first + whole->count; i++)
        absorb(&each[bin_of(bins, &items[i])], items[i].bounds, 1);
    after[BINS - 1] = each[BINS - 1];
    for (int bin = BINS - 2; bin > 0; bin--) {
        after[bin] = after[bin + 1];
        absorb(&after[bin], each[bin].bounds, each[bin].count);
    }
    int cut = 0;
    for (int bin = 1; bin < BINS; bin++) {
        absorb(&before, each[bin - 1].bounds, each[bin - 1].count);
        if (before.count == 0 || after[bin].count == 0) continue;
        const float both = cost_of(&before) + cost_of(&after[bin]);
        if (both < *cost) {
            *cost = both;
            cut = bin;
        }
    }
    return cut;
}

// Reorders a run into two parts, and returns the length of the first.
static int partition(rp_tree_item *items, const run *whole) {
    const int end = whole->first + whole->count;
    rp_bounds centers = rp_bounds_empty;
    for (int i = whole->first; i < end; i++)
        centers = rp_bounds_add(centers, twice_center(&items[i]));

    binning best = {0};
    int best_cut = 0;
    float cost = FLT_MAX;
    for (int axis = 0; axis < 3; axis++) {
        const float start = rp_vec_part(centers.min, axis),
                    width = rp_vec_part(centers.max, axis) - start;
        if (width < LEAST_WIDTH) continue;
        const binning bins = {axis, start, BINS / width};
        const int cut = cheapest_cut(items, whole, &bins, &cost);
        if (!cut) continue;
        best = bins;
        best_cut = cut;
    }
    if (!best_cut) return whole->count / 2;

    int middle = whole->first;
    for (int i = whole->first; i < end; i++) {
        const rp_tree_item item = items[i];
        if (bin_of(&best, &item) >= best_cut) continue;
        items[i] = items[middle];
        items[middle++] = item;
    }
    return middle - whole->first;
}

// Splits the dearest run again and again, until there are sixteen or each is small enough.
static int divide(rp_tree_item *items, run parts[RP_MAX_LANES], bool halving) {
    const int small = halving || parts[0].count <= NODE_FULL ? RP_MAX_LANES : NODE_FULL;
    int count = 1;
    for (; count < RP_MAX_LANES; count++) {
        run *dearest = NULL;
        float most = -1;
        for (run *r = parts; r < parts + count; r++) {
            const float cost = halving ? (float)r->count : cost_of(r);
            if (r->count > small && cost > most) {
                dearest = r;
                most = cost;
            }
        }
        if (!dearest) break;
        const int length = halving ? dearest->count / 2 : partition(items, dearest);
        parts[count] = run_of(items, dearest->first + length, dearest->count - length);
        *dearest = run_of(items, dearest->first, length);
    }
    return count;
}

static int32_t add_leaf(rp_box_tree *tree, const run *r) {
    tree->leaves[tree->leaf_count] = (rp_tree_leaf){r->first, r->count};
    return ~tree->leaf_count++;
}

static int32_t add_node(rp_box_tree *tree, rp_tree_item *items, const run *whole, int depth) {
    const int32_t index = tree->node_count++;
    rp_tree_node *node = &tree->nodes[index];
    run parts[RP_MAX_LANES] = {*whole};
    const int count = whole->count ? divide(items, parts, depth >= HALVING_DEPTH) : 0;
    for (int i = 0; i < RP_MAX_LANES; i++) {
        rp_node_set(node, i, i < count ? parts[i].bounds : rp_bounds_empty);
        if (i >= count) continue;
        node->children[i] = parts[i].count > RP_MAX_LANES
                                ? add_node(tree, items, &parts[i], depth + 1)
                                : add_leaf(tree, &parts[i]);
    }
    return index;
}

rp_box_tree *rp_box_tree_create(rp_tree_item *items, int count, const rp_allocator *allocator,
                                rp_error *error) {
    // A node has sixteen children, or is the lowest on its branch with over sixteen items, or the
    // lowest with over NODE_FULL. So there is less than one for every seven items.
    size_t size = sizeof(rp_box_tree);
    const rp_offset nodes = rp_block_reserve(&size, (size_t)count / 7 + 1, sizeof(rp_tree_node));
    const rp_offset leaves = rp_block_reserve(&size, (size_t)count, sizeof(rp_tree_leaf));
    rp_box_tree *tree = rp_allocate(allocator, size, error);
    if (!tree) return NULL;
    const run whole = run_of(items, 0, count);
    tree->nodes = RP_FILL(rp_tree_node, tree, nodes);
    tree->leaves = RP_FILL(rp_tree_leaf, tree, leaves);
    add_node(tree, items, &whole, 0);
    return tree;
}
