// Checks a level's def, and bakes it into a block.
#include "collide/level.h"

#include "base/block_check.h"
#include "base/float_mode.h"
#include "collide/mesh_tree.h"
#include "collide/octree.h"

#include <string.h>

typedef struct triangle {
    rp_vec3 corners[3];
    int32_t instance;
} triangle;

typedef struct baked_mesh {
    rp_mesh_tree *tree; // NULL if no instance uses it
    rp_offset place;    // in the level
} baked_mesh;

// Every instance's triangles, in world space and in the order of the instances.
typedef struct soup {
    triangle *triangles;
    rp_tree_item *items;
    int count;
    baked_mesh *meshes;
} soup;

static bool check_instance(const rp_instance_def *instance, int mesh_count, rp_error *error) {
    if (instance->mesh < 0 || instance->mesh >= mesh_count)
        return rp_fail(error, RP_ERROR_INVALID, "mesh: is %d, but there are %d meshes",
                       instance->mesh, mesh_count);
    for (int column = 0; column < 4; column++)
        if (!rp_vec_is_finite(rp_matrix_column(&instance->matrix, column)))
            return rp_fail(error, RP_ERROR_INVALID, "matrix: holds NaN or infinity");
    return true;
}

static bool check_def(const rp_level_def *def, size_t *triangle_count, rp_error *error) {
    if (!rp_check_array("meshes", def->meshes, def->mesh_count, error) ||
        !rp_check_array("instances", def->instances, def->instance_count, error))
        return false;
    for (int i = 0; i < def->mesh_count; i++)
        if (!rp_check_mesh(&def->meshes[i], error)) return rp_fail_in(error, "meshes[%d]", i);
    for (int i = 0; i < def->instance_count; i++) {
        if (!check_instance(&def->instances[i], def->mesh_count, error))
            return rp_fail_in(error, "instances[%d]", i);
        *triangle_count += (size_t)def->meshes[def->instances[i].mesh].triangle_count;
        if (*triangle_count > RP_MAX_LEVEL_TRIANGLES)
            return rp_fail(error, RP_ERROR_LIMIT,
                           "instances[%d]: takes the level past its limit of %d triangles", i,
                           RP_MAX_LEVEL_TRIANGLES);
    }
    return true;
}

static bool is_in_reach(rp_vec3 point) {
    return rp_abs(point.x) <= RP_LEVEL_REACH && rp_abs(point.y) <= RP_LEVEL_REACH &&
           rp_abs(point.z) <= RP_LEVEL_REACH;
}

static const rp_matrix *matrix_of(const rp_instance_def *instance) {
    const bool is_zero = !memcmp(&instance->matrix, &(rp_matrix){0}, sizeof instance->matrix);
    return is_zero ? &rp_matrix_identity : &instance->matrix;
}

static bool place_instance(soup *all, const rp_level_def *def, int instance, rp_error *error) {
    const rp_mesh_def *mesh = &def->meshes[def->instances[instance].mesh];
    const rp_matrix *matrix = matrix_of(&def->instances[instance]);
    const bool is_mirrored = rp_matrix_determinant(matrix) < 0; // its faces must still look out
    for (int i = 0; i < mesh->triangle_count; i++) {
        triangle t = {.instance = instance};
        for (int corner = 0; corner < 3; corner++) {
            const uint32_t vertex = mesh->indices[3 * i + (is_mirrored ? 2 - corner : corner)];
            t.corners[corner] = rp_matrix_point(matrix, mesh->vertices[vertex]);
            if (!is_in_reach(t.corners[corner]))
                return rp_fail(error, RP_ERROR_LIMIT,
                               "instances[%d]: reaches past the limit of %d m from the origin",
                               instance, RP_LEVEL_REACH);
        }
        if (!rp_has_area(t.corners)) continue;
        all->triangles[all->count] = t;
        all->items[all->count] = (rp_tree_item){rp_triangle_bounds(t.corners), all->count};
        all->count++;
    }
    return true;
}

static void fill_pack(rp_triangle_pack *pack, const soup *all, rp_tree_leaf leaf) {
    const rp_vec3 far = rp_vec_all(RP_NOWHERE);
    const triangle none = {{far, far, far}, 0};
    for (int lane = 0; lane < RP_MAX_LANES; lane++) {
        const triangle *t =
            lane < leaf.count ? &all->triangles[all->items[leaf.first + lane].id] : &none;
        for (int i = 0; i < 3; i++) rp_set_lane(pack->corners[i], lane, t->corners[i]);
        pack->instances[lane] = t->instance;
    }
}

// Returns the block's size.
static size_t lay_out(rp_level *level, soup *all, const rp_level_def *def,
                      const rp_box_tree *tree) {
    const size_t instances = (size_t)def->instance_count;
    size_t size = sizeof(rp_level);
    level->node_count = tree->node_count;
    level->pack_count = tree->leaf_count;
    level->instance_count = def->instance_count;
    level->surfaces = rp_block_reserve(&size, instances, sizeof(rp_surface));
    level->nodes = rp_block_reserve(&size, (size_t)tree->node_count, sizeof(rp_tree_node));
    level->packs = rp_block_reserve(&size, (size_t)tree->leaf_count, sizeof(rp_triangle_pack));
    level->instances = rp_block_reserve(&size, instances, sizeof(rp_instance));
    level->octree = rp_block_reserve(&size, 1, rp_octree_size(def->instance_count));
    for (int i = 0; i < def->mesh_count; i++)
        if (all->meshes[i].tree)
            all->meshes[i].place = rp_block_reserve(&size, 1, all->meshes[i].tree->block.size);
    return size;
}

static void write_triangles(rp_level *level, const soup *all, const rp_box_tree *tree) {
    level->bounds = rp_bounds_empty;
    for (int i = 0; i < 3 * all->count; i++)
        level->bounds = rp_bounds_add(level->bounds, all->triangles[i / 3].corners[i % 3]);
    memcpy(RP_FILL(rp_tree_node, level, level->nodes), tree->nodes,
           (size_t)tree->node_count * sizeof(rp_tree_node));
    for (int i = 0; i < tree->leaf_count; i++)
        fill_pack(RP_FILL(rp_triangle_pack, level, level->packs) + i, all, tree->leaves[i]);
}

static void write_instances(rp_level *level, const soup *all, const rp_level_def *def) {
    for (int i = 0; i < def->mesh_count; i++)
        if (all->meshes[i].tree)
            memcpy(RP_FILL(char, level, all->meshes[i].place), all->meshes[i].tree,
                   all->meshes[i].tree->block.size);
    rp_octree *octree = RP_FILL(rp_octree, level, level->octree);
    rp_octree_clear(octree, level->bounds, def->instance_count);
    rp_instance *instances = RP_FILL(rp_instance, level, level->instances);
    const triangle *t = all->triangles;
    for (int i = 0; i < def->instance_count; i++) {
        const rp_instance_def *given = &def->instances[i];
        rp_surface surface = given->surface;
        if (!surface.layers) surface.layers = RP_LAYERS_SOLID;
        level->layers |= surface.layers;
        level->porous |= !(surface.layers & RP_STOPS_BODIES);
        level->has_materials |= surface.material != 0;
        RP_FILL(rp_surface, level, level->surfaces)[i] = surface;
        instances[i] = (rp_instance){*matrix_of(given), all->meshes[given->mesh].place};
        rp_bounds bounds = rp_bounds_empty;
        for (; t < all->triangles + all->count && t->instance == i; t++)
            bounds = rp_bounds_join(bounds, rp_triangle_bounds(t->corners));
        rp_octree_set(octree, i, bounds);
    }
}

static rp_level *write_block(soup *all, const rp_level_def *def, const rp_box_tree *tree,
                             const rp_allocator *allocator, rp_error *error) {
    rp_level *level =
        rp_block_create("LEVL", lay_out(&(rp_level){0}, all, def, tree), allocator, error);
    if (!level) return NULL;
    lay_out(level, all, def, tree);
    write_triangles(level, all, tree);
    write_instances(level, all, def);
    rp_block_seal(&level->block);
    return level;
}

static rp_level *bake(soup *all, const rp_level_def *def, const rp_allocator *allocator,
                      rp_error *error) {
    for (int i = 0; i < def->instance_count; i++) {
        const int mesh = def->instances[i].mesh;
        if (!place_instance(all, def, i, error)) return NULL;
        if (!all->meshes[mesh].tree)
            all->meshes[mesh].tree = rp_mesh_tree_create(&def->meshes[mesh], allocator, error);
        if (!all->meshes[mesh].tree) return NULL;
    }
    rp_box_tree *tree = rp_box_tree_create(all->items, all->count, allocator, error);
    rp_level *level = tree ? write_block(all, def, tree, allocator, error) : NULL;
    rp_free(tree);
    return level;
}

rp_level *rp_level_create(const rp_level_def *def, const rp_allocator *allocator, rp_error *error) {
    const rp_float_mode callers = rp_float_mode_enter();
    size_t count = 0;
    soup all = {0};
    if (check_def(def, &count, error))
        all.triangles = rp_allocate(allocator, count * sizeof *all.triangles, error);
    if (all.triangles) all.items = rp_allocate(allocator, count * sizeof *all.items, error);
    if (all.items)
        all.meshes = rp_allocate(allocator, (size_t)def->mesh_count * sizeof *all.meshes, error);
    rp_level *level = all.meshes ? bake(&all, def, allocator, error) : NULL;
    for (int i = 0; all.meshes && i < def->mesh_count; i++) rp_free(all.meshes[i].tree);
    rp_free(all.meshes);
    rp_free(all.items);
    rp_free(all.triangles);
    rp_float_mode_leave(callers);
    return level;
}

rp_bounds rp_level_bounds(const rp_level *level) {
    return level->bounds;
}

int rp_level_triangles(const rp_level *level, uint16_t layers, rp_vec3 *corners, int capacity) {
    const rp_triangle_pack *packs = rp_level_packs(level);
    int count = 0;
    for (const rp_triangle_pack *pack = packs; pack < packs + level->pack_count; pack++)
        for (int lane = 0; rp_pack_has_triangle(pack, lane); lane++) {
            if (!(rp_level_surfaces(level)[pack->instances[lane]].layers & layers)) continue;
            for (int i = 0; i < 3 && count < capacity; i++)
                corners[3 * count + i] = rp_pack_corner(pack, i, lane);
            count++;
        }
    return count;
}
