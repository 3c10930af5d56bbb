// Checks a mesh's def, and bakes it into a tree of oriented boxes.
#include "collide/mesh_tree.h"

#include "base/block_check.h"
#include "base/float_mode.h"

#define ROUNDING 1e-6f      // of a coordinate: several times what a float loses
#define LEAST_MARGIN 1e-4f  // metres round a triangle
#define LEAST_SINE 1e-7f    // of the angle between two sides of a triangle
#define LEAST_AREA 1e-12f   // square metres, doubled
#define WORTH_TURNING 0.99f // of a box's surface, which a turned one must be under

bool rp_check_mesh(const rp_mesh_def *mesh, rp_error *error) {
    if (!rp_check_array("vertices", mesh->vertices, mesh->vertex_count, error) ||
        !rp_check_array("indices", mesh->indices, mesh->triangle_count, error))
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

// As long as twice its area.
static rp_vec3 normal_of(const rp_vec3 corners[3]) {
    return rp_cross(rp_sub(corners[1], corners[0]), rp_sub(corners[2], corners[0]));
}

// A sliver whose area is all rounding error has no normal to speak of.
bool rp_has_area(const rp_vec3 corners[3]) {
    const rp_vec3 a = rp_sub(corners[1], corners[0]), b = rp_sub(corners[2], corners[0]);
    return rp_length(normal_of(corners)) > LEAST_SINE * rp_length(a) * rp_length(b) + LEAST_AREA;
}

// Grown a little, so that rounding never takes a ray past the box of a triangle that it meets.
rp_bounds rp_triangle_bounds(const rp_vec3 corners[3]) {
    rp_bounds bounds = rp_bounds_empty;
    for (int i = 0; i < 3; i++) {
        const rp_vec3 margin =
            rp_add_scaled(rp_vec_all(LEAST_MARGIN), rp_vec_abs(corners[i]), ROUNDING);
        bounds = rp_bounds_add(bounds, rp_sub(corners[i], margin));
        bounds = rp_bounds_add(bounds, rp_add(corners[i], margin));
    }
    return bounds;
}

static void read_triangle(const rp_mesh_def *mesh, int triangle, rp_vec3 corners[3]) {
    for (int i = 0; i < 3; i++) corners[i] = mesh->vertices[mesh->indices[3 * triangle + i]];
}

static rp_box box_along(const rp_vec3 axes[3], const rp_vec3 *corners, int count) {
    rp_bounds bounds = rp_bounds_empty;
    for (int i = 0; i < count; i++) bounds = rp_bounds_add(bounds, rp_along_axes(axes, corners[i]));
    const rp_box box = rp_box_of_bounds(bounds);
    const float margin = ROUNDING * (rp_length(box.center) + rp_length(box.half));
    return (rp_box){rp_from_axes(axes, box.center),
                    {axes[0], axes[1], axes[2]},
                    rp_add(box.half, rp_vec_all(margin))};
}

static float area_of(const rp_box *box) {
    return rp_dot(box->half, rp_vec(box->half.y, box->half.z, box->half.x));
}

static const rp_vec3 *largest_triangle(const rp_vec3 *corners, int count) {
    const rp_vec3 *largest = corners;
    float most = 0;
    for (const rp_vec3 *t = corners; t < corners + count; t += 3) {
        const rp_vec3 normal = normal_of(t);
        if (rp_dot(normal, normal) > most) {
            most = rp_dot(normal, normal);
            largest = t;
        }
    }
    return largest;
}

// Built things are square to their largest face, so the box is tried along each edge of that.
static rp_box fit(const rp_mesh_tree *tree, rp_tree_leaf run) {
    const int count = 3 * run.count;
    const rp_vec3 *corners = rp_mesh_corners(tree, run.first);
    const rp_vec3 *largest = largest_triangle(corners, count);
    rp_box best = box_along(rp_world_axes, corners, count);
    const rp_vec3 normal = rp_normalize(normal_of(largest));
    for (int i = 0; i < 3; i++) {
        const rp_vec3 across =
            rp_normalize(rp_cross(normal, rp_sub(largest[(i + 1) % 3], largest[i])));
        if (!(rp_dot(across, across) > 0.5f)) continue; // it could not be normalised
        const rp_box box =
            box_along((rp_vec3[]){normal, across, rp_cross(normal, across)}, corners, count);
        if (area_of(&box) < WORTH_TURNING * area_of(&best)) best = box;
    }
    return best;
}

// Returns the run of triangles that the node holds.
static rp_tree_leaf fit_node(rp_mesh_tree *tree, const rp_box_tree *shape, int index) {
    const rp_tree_node *from = &shape->nodes[index];
    rp_mesh_node *node = RP_FILL(rp_mesh_node, tree, tree->nodes) + index;
    rp_tree_leaf whole = {INT32_MAX, 0};
    for (int i = 0; rp_node_has_child(from, i); i++) {
        const int32_t child = from->children[i];
        const rp_tree_leaf run = child < 0 ? shape->leaves[~child] : fit_node(tree, shape, child);
        const rp_box box = fit(tree, run);
        rp_box_pack_set(&node->boxes, i, &box);
        node->children[i] =
            child < 0 ? (rp_mesh_child){run.first, run.count} : (rp_mesh_child){child, 0};
        node->lanes |= 1u << i;
        whole = (rp_tree_leaf){run.first < whole.first ? run.first : whole.first,
                               whole.count + run.count};
    }
    return whole;
}

static rp_mesh_tree *write_block(const rp_mesh_def *mesh, const rp_tree_item *items, int count,
                                 const rp_box_tree *shape, const rp_allocator *allocator,
                                 rp_error *error) {
    size_t size = sizeof(rp_mesh_tree);
    const rp_offset nodes =
        rp_block_reserve(&size, (size_t)shape->node_count, sizeof(rp_mesh_node));
    const rp_offset corners = rp_block_reserve(&size, (size_t)count, 3 * sizeof(rp_vec3));
    rp_mesh_tree *tree = rp_block_create("MESH", size, allocator, error);
    if (!tree) return NULL;
    tree->nodes = nodes;
    tree->corners = corners;
    tree->triangle_count = count;
    for (int i = 0; i < count; i++)
        read_triangle(mesh, items[i].id, RP_FILL(rp_vec3, tree, corners) + 3 * (size_t)i);
    if (count > 0) tree->box = fit(tree, fit_node(tree, shape, 0));
    rp_block_seal(&tree->block);
    return tree;
}

rp_mesh_tree *rp_mesh_tree_create(const rp_mesh_def *mesh, const rp_allocator *allocator,
                                  rp_error *error) {
    if (!rp_check_mesh(mesh, error)) return NULL;
    rp_tree_item *items =
        rp_allocate(allocator, (size_t)mesh->triangle_count * sizeof *items, error);
    if (!items) return NULL;
    const rp_float_mode callers = rp_float_mode_enter();
    int count = 0;
    for (int i = 0; i < mesh->triangle_count; i++) {
        rp_vec3 corners[3];
        read_triangle(mesh, i, corners);
        if (rp_has_area(corners)) items[count++] = (rp_tree_item){rp_triangle_bounds(corners), i};
    }
    rp_box_tree *shape = rp_box_tree_create(items, count, allocator, error);
    rp_mesh_tree *tree = shape ? write_block(mesh, items, count, shape, allocator, error) : NULL;
    rp_free(shape);
    rp_free(items);
    rp_float_mode_leave(callers);
    return tree;
}
