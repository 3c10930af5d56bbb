// Keeps an octree as items come, move and go. A node splits only once it is crowded, and only while
// there are nodes to spare, so its memory is fixed.
#include "collide/octree.h"

enum {
    CROWDED = RP_OCTANTS * RP_MAX_LANES, // items of a node: enough to give each child a full pack
    ITEMS_PER_NODE = 16,                 // of the capacity, for each node that is set aside
    NONE = RP_OCTREE_NONE,
};

static int node_limit(int capacity) {
    return capacity < CROWDED ? 1 : 1 + RP_OCTANTS + capacity / ITEMS_PER_NODE;
}

// Each node may have one that is part full, and a split holds one more.
static int pack_limit(int capacity) {
    return capacity / RP_MAX_LANES + node_limit(capacity) + (capacity < CROWDED ? 0 : 1);
}

static size_t lay_out(rp_octree *tree, int capacity) {
    size_t size = sizeof *tree;
    tree->capacity = capacity;
    tree->nodes = rp_block_reserve(&size, (size_t)node_limit(capacity), sizeof(rp_octree_node));
    tree->packs = rp_block_reserve(&size, (size_t)pack_limit(capacity), sizeof(rp_octree_pack));
    tree->places = rp_block_reserve(&size, (size_t)capacity, sizeof(int32_t));
    return size;
}

size_t rp_octree_size(int capacity) {
    return lay_out(&(rp_octree){0}, capacity);
}

static rp_octree_node *node_at(rp_octree *tree, int index) {
    return RP_FILL(rp_octree_node, tree, tree->nodes) + index;
}

static rp_octree_pack *pack_at(rp_octree *tree, int index) {
    return RP_FILL(rp_octree_pack, tree, tree->packs) + index;
}

static int32_t *place_of(rp_octree *tree, int item) {
    return RP_FILL(int32_t, tree, tree->places) + item;
}

static void spare_node(rp_octree *tree, int index) {
    node_at(tree, index)->parent = tree->spare_node;
    tree->spare_node = index;
}

static void spare_pack(rp_octree *tree, int index) {
    pack_at(tree, index)->next = tree->spare_pack;
    tree->spare_pack = index;
}

static bool is_sound(rp_bounds b) {
    return rp_vec_is_finite(rp_bounds_size(b)) && b.min.x <= b.max.x && b.min.y <= b.max.y &&
           b.min.z <= b.max.z;
}

static void begin_node(rp_octree_node *node, rp_vec3 center, float half, int parent, int depth) {
    node->center = center;
    node->half = half;
    node->parent = parent;
    node->pack = NONE;
    node->count = 0;
    node->octants = 0;
    node->depth = (uint8_t)depth;
    node->is_split = false;
}

// The root's cube is sunk so that a flat world lies within one layer of cells, not between two.
void rp_octree_clear(rp_octree *tree, rp_bounds space, int capacity) {
    lay_out(tree, capacity);
    tree->spare_node = tree->spare_pack = NONE;
    for (int i = node_limit(capacity) - 1; i > 0; i--) spare_node(tree, i);
    for (int i = pack_limit(capacity) - 1; i >= 0; i--) spare_pack(tree, i);
    for (int i = 0; i < capacity; i++) *place_of(tree, i) = NONE;
    if (!is_sound(space)) space = (rp_bounds){0};
    const float half = rp_vec_longest(rp_bounds_size(space)) / 2;
    begin_node(node_at(tree, 0), rp_add(space.min, rp_vec_all(half)), half, NONE, 0);
}

rp_octree *rp_octree_create(rp_bounds space, int capacity, const rp_allocator *allocator,
                            rp_error *error) {
    rp_octree *tree = NULL;
    if (capacity < 0 || capacity > RP_MAX_OCTREE_ITEMS)
        rp_fail(error, RP_ERROR_LIMIT, "capacity: must be from 0 to %d, not %d",
                RP_MAX_OCTREE_ITEMS, capacity);
    else if (!is_sound(space))
        rp_fail(error, RP_ERROR_INVALID, "space: is inside out, or not finite");
    else
        tree = rp_allocate(allocator, rp_octree_size(capacity), error);
    if (tree) rp_octree_clear(tree, space, capacity);
    return tree;
}

static int octant_of(const rp_octree_node *node, rp_vec3 point) {
    return (point.x > node->center.x) | (point.y > node->center.y) << 1 |
           (point.z > node->center.z) << 2;
}

// The child that should hold these bounds, now grown to do so; or NONE if the node itself should.
static int descend(rp_octree *tree, int index, rp_bounds bounds) {
    rp_octree_node *node = node_at(tree, index);
    const rp_box box = rp_box_of_bounds(bounds);
    if (!node->is_split || rp_vec_longest(box.half) > node->half / 2 ||
        rp_vec_longest(rp_sub(box.center, node->center)) > 2 * node->half)
        return NONE;
    const int octant = octant_of(node, box.center);
    if (node->octants >> octant & 1) {
        rp_node_set(&node->below, octant,
                    rp_bounds_join(rp_node_lane(&node->below, octant), bounds));
        return node->below.children[octant];
    }
    const int child = tree->spare_node;
    if (child == NONE) return NONE;
    tree->spare_node = node_at(tree, child)->parent;
    const rp_vec3 center = rp_add_scaled(node->center, rp_corner_signs(octant), node->half / 2);
    begin_node(node_at(tree, child), center, node->half / 2, index, node->depth + 1);
    node->octants |= (uint8_t)(1 << octant);
    node->below.children[octant] = child;
    rp_node_set(&node->below, octant, bounds);
    return child;
}

static int find_home(rp_octree *tree, int index, rp_bounds bounds) {
    for (int child; (child = descend(tree, index, bounds)) != NONE;) index = child;
    return index;
}

static void write_item(rp_octree *tree, int32_t place, int item, rp_bounds bounds) {
    rp_tree_node *items = &pack_at(tree, place / RP_MAX_LANES)->items;
    rp_node_set(items, place % RP_MAX_LANES, bounds);
    items->children[place % RP_MAX_LANES] = item;
    *place_of(tree, item) = place;
}

static void append(rp_octree *tree, int index, int item, rp_bounds bounds) {
    rp_octree_node *node = node_at(tree, index);
    const int lane = node->count++ % RP_MAX_LANES;
    if (lane == 0) {
        const int fresh = tree->spare_pack;
        rp_octree_pack *pack = pack_at(tree, fresh);
        tree->spare_pack = pack->next;
        pack->next = node->pack;
        pack->node = index;
        node->pack = fresh;
    }
    write_item(tree, node->pack * RP_MAX_LANES + lane, item, bounds);
}

static void split(rp_octree *tree, int index) {
    rp_octree_node *node = node_at(tree, index);
    int count = rp_first_pack_count(node), chain = node->pack;
    node->is_split = true;
    node->pack = NONE;
    node->count = 0;
    for (; chain != NONE; count = RP_MAX_LANES) {
        const rp_octree_pack old = *pack_at(tree, chain);
        spare_pack(tree, chain);
        chain = old.next;
        for (int i = 0; i < count; i++) {
            const rp_bounds bounds = rp_node_lane(&old.items, i);
            append(tree, find_home(tree, index, bounds), old.items.children[i], bounds);
        }
    }
}

// Fills its place with the node's last item, and returns the node.
static int take_out(rp_octree *tree, int item) {
    const int32_t place = *place_of(tree, item);
    const int index = pack_at(tree, place / RP_MAX_LANES)->node;
    rp_octree_node *node = node_at(tree, index);
    const int first = node->pack, last = rp_first_pack_count(node) - 1;
    const rp_tree_node *items = &pack_at(tree, first)->items;
    write_item(tree, place, items->children[last], rp_node_lane(items, last));
    *place_of(tree, item) = NONE;
    node->count--;
    if (last == 0) {
        node->pack = pack_at(tree, first)->next;
        spare_pack(tree, first);
    }
    return index;
}

static void prune(rp_octree *tree, int index) {
    while (index > 0 && node_at(tree, index)->count == 0 && !node_at(tree, index)->octants) {
        const int above = node_at(tree, index)->parent;
        rp_octree_node *parent = node_at(tree, above);
        for (int i = 0; i < RP_OCTANTS; i++)
            if (parent->below.children[i] == index) parent->octants &= (uint8_t) ~(1 << i);
        spare_node(tree, index);
        index = above;
    }
}

bool rp_octree_set(rp_octree *tree, int item, rp_bounds bounds) {
    if (item < 0 || item >= tree->capacity || !is_sound(bounds)) return false;
    const int home = find_home(tree, 0, bounds);
    const int32_t place = *place_of(tree, item);
    if (place != NONE && pack_at(tree, place / RP_MAX_LANES)->node == home) {
        write_item(tree, place, item, bounds);
        return true;
    }
    const int left = place == NONE ? 0 : take_out(tree, item);
    append(tree, home, item, bounds);
    prune(tree, left);
    const rp_octree_node *node = node_at(tree, home);
    if (node->count > CROWDED && !node->is_split && node->depth + 1 < RP_OCTREE_DEPTH)
        split(tree, home);
    return true;
}

void rp_octree_remove(rp_octree *tree, int item) {
    if (item >= 0 && item < tree->capacity && *place_of(tree, item) != NONE)
        prune(tree, take_out(tree, item));
}
