// Checks the bytes of a level that cannot be trusted. Each tree must lead only to its own nodes, to
// each at most once, and no deeper than a search can follow.
#include "engine/baked.h"

#include "base/block_check.h"
#include "collide/level.h"
#include "collide/mesh_tree.h"
#include "collide/octree.h"

#include <string.h>

static const float largest = 1e19f; // that a mesh may hold before its instance scales it

typedef struct octree_walk {
    const rp_octree *tree;
    int64_t node_count, pack_count, items_left, nodes_left;
} octree_walk;

static bool are_octree_items(octree_walk *w, const rp_octree_node *node) {
    int32_t index = node->pack;
    if (node->count < 0 || (w->items_left -= node->count) < 0) return false;
    for (int left = node->count, count = rp_first_pack_count(node); left > 0;
         left -= count, count = RP_MAX_LANES) {
        if (index < 0 || index >= w->pack_count) return false;
        const rp_octree_pack *pack = RP_AT(rp_octree_pack, w->tree, w->tree->packs) + index;
        for (int i = 0; i < count; i++)
            if ((uint32_t)pack->items.children[i] >= (uint32_t)w->tree->capacity) return false;
        index = pack->next;
    }
    return index == RP_OCTREE_NONE;
}

static bool is_octree_node(octree_walk *w, int32_t index, int depth) {
    if (index < 0 || index >= w->node_count || depth > RP_OCTREE_DEPTH || --w->nodes_left < 0)
        return false;
    const rp_octree_node *node = RP_AT(rp_octree_node, w->tree, w->tree->nodes) + index;
    for (int i = 0; i < RP_OCTANTS; i++)
        if (node->octants >> i & 1 && !is_octree_node(w, node->below.children[i], depth + 1))
            return false;
    return are_octree_items(w, node);
}

bool rp_octree_is_sound(const void *bytes, size_t size, int capacity) {
    const rp_octree *tree = bytes;
    if (capacity < 0 || capacity > RP_MAX_OCTREE_ITEMS || size != rp_octree_size(capacity) ||
        tree->capacity != capacity || !rp_block_holds(size, tree->nodes, 0, 1) ||
        !rp_block_holds(size, tree->packs, 0, 1))
        return false;
    const int64_t nodes = (int64_t)((size - tree->nodes) / sizeof(rp_octree_node));
    const int64_t packs = (int64_t)((size - tree->packs) / sizeof(rp_octree_pack));
    return is_octree_node(&(octree_walk){tree, nodes, packs, capacity, nodes}, 0, 1);
}

static bool is_mesh_leaf(const rp_mesh_tree *tree, rp_mesh_child leaf) {
    return leaf.triangles > 0 && leaf.index >= 0 &&
           leaf.index <= tree->triangle_count - leaf.triangles;
}

// Nodes are numbered in the order in which this meets them.
static bool is_mesh_node(const rp_mesh_tree *tree, int32_t *next, int depth) {
    if (depth > RP_TREE_DEPTH ||
        !rp_block_holds(tree->block.size, tree->nodes, ++*next, sizeof(rp_mesh_node)))
        return false;
    const rp_mesh_node *node = RP_AT(rp_mesh_node, tree, tree->nodes) + *next - 1;
    for (int i = 0; i < RP_MAX_LANES; i++) {
        const rp_mesh_child child = node->children[i];
        if (!(node->lanes >> i & 1)) continue;
        const bool is_sound = child.triangles
                                  ? is_mesh_leaf(tree, child)
                                  : child.index == *next && is_mesh_node(tree, next, depth + 1);
        if (!is_sound) return false;
    }
    return rp_floats_are_within(&node->boxes, sizeof node->boxes, largest);
}

static bool is_mesh(const rp_level *level, rp_offset start) {
    if (!rp_block_holds(level->block.size, start, 1, sizeof(rp_mesh_tree))) return false;
    const rp_mesh_tree *tree = RP_AT(rp_mesh_tree, level, start);
    const size_t triangle = sizeof(rp_vec3[3]);
    return tree->block.size <= level->block.size - start &&
           rp_block_holds(tree->block.size, tree->corners, tree->triangle_count, triangle) &&
           rp_floats_are_within(rp_mesh_corners(tree, 0), (size_t)tree->triangle_count * triangle,
                                largest) &&
           rp_floats_are_within(&tree->box, sizeof tree->box, largest) &&
           is_mesh_node(tree, &(int32_t){0}, 1);
}

static bool are_instances(const rp_level *level) {
    rp_offset checked[256] = {0}; // most meshes have many instances
    const rp_instance *all = RP_AT(rp_instance, level, level->instances);
    for (const rp_instance *instance = all; instance < all + level->instance_count; instance++) {
        rp_offset *last = &checked[instance->tree / 64 % RP_COUNT(checked)];
        if (!instance->tree || (*last != instance->tree && !is_mesh(level, instance->tree)) ||
            !rp_floats_are_within(&instance->matrix, sizeof instance->matrix, largest))
            return false;
        *last = instance->tree;
    }
    return true;
}

static bool are_packs(const rp_level *level) {
    const rp_triangle_pack *packs = rp_level_packs(level);
    bool are_sound = true;
    for (const rp_triangle_pack *pack = packs; pack < packs + level->pack_count; pack++) {
        are_sound &= rp_floats_are_within(pack->corners, sizeof pack->corners, RP_NOWHERE);
        for (int i = 0; i < RP_MAX_LANES; i++)
            are_sound &= (uint32_t)pack->instances[i] < (uint32_t)level->instance_count;
    }
    return are_sound;
}

static bool is_in_reach(rp_bounds bounds) {
    return rp_floats_are_within(&bounds, sizeof bounds, 2 * RP_LEVEL_REACH);
}

static bool is_empty(rp_bounds bounds) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the bits are what must match
    return !memcmp(&bounds, &rp_bounds_empty, sizeof bounds);
}

// Its nodes are numbered as a mesh's are.
static bool is_level_node(const rp_level *level, int32_t *next, int depth) {
    if (depth > RP_TREE_DEPTH || *next >= level->node_count) return false;
    const rp_tree_node *node = rp_level_nodes(level) + (*next)++;
    for (int i = 0; i < RP_MAX_LANES; i++) {
        const int32_t child = node->children[i];
        const rp_bounds bounds = rp_node_lane(node, i);
        if (is_empty(bounds) && child == 0) continue;
        const bool is_sound = child < 0 ? ~child < level->pack_count
                                        : child == *next && is_level_node(level, next, depth + 1);
        if (!is_sound || !is_in_reach(bounds)) return false;
    }
    return true;
}

bool rp_level_is_sound(const void *bytes, size_t size) {
    const rp_level *level = bytes;
    if (!rp_block_is_whole(bytes, size, "LEVL", sizeof *level)) return false;
    const size_t carried = level->instances; // see rp_level_carry
    const int count = level->instance_count;
    return *(const uint8_t *)&level->porous <= 1 && *(const uint8_t *)&level->has_materials <= 1 &&
           (is_in_reach(level->bounds) || is_empty(level->bounds)) &&
           rp_block_holds(size, level->instances, count, sizeof(rp_instance)) &&
           rp_block_holds(carried, level->surfaces, count, sizeof(rp_surface)) &&
           rp_block_holds(carried, level->nodes, level->node_count, sizeof(rp_tree_node)) &&
           rp_block_holds(carried, level->packs, level->pack_count, sizeof(rp_triangle_pack)) &&
           rp_block_holds(size, level->octree, 1, rp_octree_size(count)) &&
           rp_octree_is_sound(RP_AT(char, level, level->octree), rp_octree_size(count), count) &&
           is_level_node(level, &(int32_t){0}, 1) && are_packs(level) && are_instances(level);
}
