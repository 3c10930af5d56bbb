// Checks a level's def, and bakes it into a block.
#include "collide/level.h"

#include "base/float_mode.h"
#include "collide/collide_kernels.h"

#include <string.h>

typedef struct triangle {
    rp_vec3 corners[3];
    int32_t instance;
} triangle;

typedef struct soup {
    triangle *triangles;
    rp_tree_item *items;
    int count;
} soup;

static bool check_array(const char *name, const void *items, int count, rp_error *error) {
    if (count < 0) return rp_fail(error, RP_ERROR_INVALID, "%s: the count is %d", name, count);
    return items || count == 0 ||
           rp_fail(error, RP_ERROR_INVALID, "%s: is NULL, but the count is %d", name, count);
}

static bool check_mesh(const rp_mesh_def *mesh, rp_error *error) {
    if (!check_array("vertices", mesh->vertices, mesh->vertex_count, error) ||
        !check_array("indices", mesh->indices, mesh->triangle_count, error))
        return false;
    if (mesh->triangle_count > RP_MAX_LEVEL_TRIANGLES)
        return rp_fail(error, RP_ERROR_LIMIT, "has %d triangles, and the limit is %d",
                       mesh->triangle_count, RP_MAX_LEVEL_TRIANGLES);
    for (int i = 0; i < mesh->vertex_count; i++)
        if (!rp_vec_is_finite(mesh->vertices[i]))
            return rp_fail(error, RP_ERROR_INVALID, "vertices[%d]: is NaN or infinite", i);
    for (int i = 0; i < 3 * mesh->triangle_count; i++)
        if (mesh->indices[i] >= (uint32_t)mesh->vertex_count)
            return rp_fail(error, RP_ERROR_INVALID, "indices[%d]: is %u, but there are %d vertices",
                           i, (unsigned)mesh->indices[i], mesh->vertex_count);
    return true;
}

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
    if (!check_array("meshes", def->meshes, def->mesh_count, error) ||
        !check_array("instances", def->instances, def->instance_count, error))
        return false;
    for (int i = 0; i < def->mesh_count; i++)
        if (!check_mesh(&def->meshes[i], error)) return rp_fail_in(error, "meshes[%d]", i);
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

// A sliver whose area is all rounding error has no normal to speak of.
static bool has_area(const triangle *t) {
    const rp_vec3 a = rp_sub(t->corners[1], t->corners[0]),
                  b = rp_sub(t->corners[2], t->corners[0]);
    return rp_length(rp_cross(a, b)) > 1e-7f * rp_length(a) * rp_length(b) + 1e-12f;
}

// Grown a little, so that rounding never takes a ray past the box of a triangle that it meets.
static rp_bounds bounds_of(const triangle *t) {
    rp_bounds bounds = rp_bounds_empty;
    for (int i = 0; i < 3; i++) {
        const rp_vec3 margin =
            rp_add_scaled(rp_vec(1e-4f, 1e-4f, 1e-4f), rp_vec_abs(t->corners[i]), 1e-6f);
        bounds = rp_bounds_add(bounds, rp_sub(t->corners[i], margin));
        bounds = rp_bounds_add(bounds, rp_add(t->corners[i], margin));
    }
    return bounds;
}

static bool is_in_reach(rp_vec3 point) {
    return rp_abs(point.x) <= RP_LEVEL_REACH && rp_abs(point.y) <= RP_LEVEL_REACH &&
           rp_abs(point.z) <= RP_LEVEL_REACH;
}

static bool place_instance(soup *all, const rp_level_def *def, int instance, rp_error *error) {
    const rp_mesh_def *mesh = &def->meshes[def->instances[instance].mesh];
    const rp_matrix *matrix = &def->instances[instance].matrix;
    if (!memcmp(matrix, &(rp_matrix){0}, sizeof *matrix)) matrix = &rp_matrix_identity;
    for (int i = 0; i < mesh->triangle_count; i++) {
        triangle t = {.instance = instance};
        for (int corner = 0; corner < 3; corner++) {
            t.corners[corner] =
                rp_matrix_point(matrix, mesh->vertices[mesh->indices[3 * i + corner]]);
            if (!is_in_reach(t.corners[corner]))
                return rp_fail(error, RP_ERROR_LIMIT,
                               "instances[%d]: reaches past the limit of %d m from the origin",
                               instance, RP_LEVEL_REACH);
        }
        if (!has_area(&t)) continue;
        all->triangles[all->count] = t;
        all->items[all->count] = (rp_tree_item){bounds_of(&t), all->count};
        all->count++;
    }
    return true;
}

static void fill_pack(rp_triangle_pack *pack, const soup *all, rp_tree_leaf leaf) {
    static const triangle none = {{{1e9f, 1e9f, 1e9f}, {1e9f, 1e9f, 1e9f}, {1e9f, 1e9f, 1e9f}}, 0};
    for (int lane = 0; lane < RP_MAX_LANES; lane++) {
        const triangle *t =
            lane < leaf.count ? &all->triangles[all->items[leaf.first + lane].id] : &none;
        for (int i = 0; i < 3; i++) rp_set_lane(pack->corners[i], lane, t->corners[i]);
        pack->instances[lane] = t->instance;
    }
}

static rp_level *write_block(const soup *all, const rp_box_tree *tree,
                             const rp_allocator *allocator, rp_error *error) {
    size_t size = sizeof(rp_level);
    const rp_offset nodes = rp_block_reserve(&size, (size_t)tree->node_count, sizeof(rp_tree_node));
    const rp_offset packs =
        rp_block_reserve(&size, (size_t)tree->leaf_count, sizeof(rp_triangle_pack));
    rp_level *level = rp_block_create("LEVL", size, allocator, error);
    if (!level) return NULL;
    level->nodes = nodes;
    level->packs = packs;
    level->bounds = rp_bounds_empty;
    for (int i = 0; i < 3 * all->count; i++)
        level->bounds = rp_bounds_add(level->bounds, all->triangles[i / 3].corners[i % 3]);
    memcpy(RP_FILL(rp_tree_node, level, nodes), tree->nodes,
           (size_t)tree->node_count * sizeof(rp_tree_node));
    for (int i = 0; i < tree->leaf_count; i++)
        fill_pack(RP_FILL(rp_triangle_pack, level, packs) + i, all, tree->leaves[i]);
    rp_block_seal(&level->block);
    return level;
}

static rp_level *bake(soup *all, const rp_level_def *def, const rp_allocator *allocator,
                      rp_error *error) {
    for (int i = 0; i < def->instance_count; i++)
        if (!place_instance(all, def, i, error)) return NULL;
    rp_box_tree *tree = rp_box_tree_create(all->items, all->count, allocator, error);
    rp_level *level = tree ? write_block(all, tree, allocator, error) : NULL;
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
    rp_level *level = all.items ? bake(&all, def, allocator, error) : NULL;
    rp_free(all.items);
    rp_free(all.triangles);
    rp_float_mode_leave(callers);
    return level;
}

rp_bounds rp_level_bounds(const rp_level *level) {
    return level->bounds;
}

bool rp_level_ray(const rp_kernels *kernels, const rp_level *level, rp_vec3 from, rp_vec3 to,
                  rp_level_hit *hit) {
    const rp_float_mode callers = rp_float_mode_enter();
    const bool found = kernels->collide->ray(level, from, to, hit);
    rp_float_mode_leave(callers);
    return found;
}
