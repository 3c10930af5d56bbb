// Checks a navmesh's def, and bakes it into a block.
#include "nav/navmesh.h"

#include "base/block_check.h"
#include "base/float_mode.h"

#include <string.h>

#define DENT 0.002f // metres by which rounding may push a corner inward

// Sides are numbered from 1, with room for RP_MAX_NAV_SIDES in each polygon.
typedef struct listed_side {
    uint32_t end; // a vertex
    int32_t next; // side in its list, or 0
} listed_side;

// The sides that had no neighbour when they were met, in a list for each vertex that they start at.
typedef struct side_lists {
    int32_t *first;
    listed_side *sides;
} side_lists;

bool rp_nav_is_in_reach(rp_vec3 point) {
    return rp_length(point) <= 2 * RP_LEVEL_REACH;
}

static bool check_def(const rp_navmesh_def *def, rp_error *error) {
    if (def->polygon_count < 1 || def->polygon_count > RP_MAX_NAV_POLYGONS)
        return rp_fail(error, RP_ERROR_LIMIT, "polygon_count: must be from 1 to %d, not %d",
                       RP_MAX_NAV_POLYGONS, def->polygon_count);
    if (!rp_check_array("vertices", def->vertices, def->vertex_count, error) ||
        !rp_check_array("indices", def->indices, def->polygon_count, error) ||
        !rp_check_array("sides", def->sides, def->polygon_count, error))
        return false;
    for (int i = 0; i < def->vertex_count; i++)
        if (!rp_nav_is_in_reach(def->vertices[i]))
            return rp_fail(error, RP_ERROR_INVALID,
                           "vertices[%d]: must be within %d m of the origin", i,
                           2 * RP_LEVEL_REACH);
    for (int i = 0, at = 0; i < def->polygon_count; i++) {
        if (def->sides[i] < 3 || def->sides[i] > RP_MAX_NAV_SIDES)
            return rp_fail(error, RP_ERROR_INVALID, "sides[%d]: must be from 3 to %d, not %d", i,
                           RP_MAX_NAV_SIDES, def->sides[i]);
        for (const int end = at + def->sides[i]; at < end; at++)
            if (def->indices[at] >= (uint32_t)def->vertex_count)
                return rp_fail(error, RP_ERROR_INVALID,
                               "indices[%d]: is %u, but there are %d vertices", at,
                               (unsigned)def->indices[at], def->vertex_count);
    }
    return true;
}

bool rp_nav_is_convex(const rp_nav_polygon *polygon) {
    for (int side = 0; side < polygon->sides; side++) {
        const rp_vec3 a = polygon->corners[side], b = rp_nav_side_end(polygon, side);
        for (int i = 0; i < polygon->sides; i++)
            if (rp_nav_left(a, b, polygon->corners[i]) < -DENT * rp_distance(a, b)) return false;
    }
    return true;
}

// Orders a polygon's vertices so that it lies to the left of each side.
static void wind(const rp_vec3 *vertices, const uint32_t *given, int sides, uint32_t *wound) {
    float area = 0;
    for (int i = 2; i < sides; i++)
        area += rp_nav_left(vertices[given[0]], vertices[given[i - 1]], vertices[given[i]]);
    for (int i = 0; i < sides; i++) wound[i] = given[area < 0 ? sides - 1 - i : i];
}

// Joins a side to an earlier one that runs the other way, and lists it for later ones.
static void join(rp_nav_polygon *polygons, const side_lists *open, int polygon, int side,
                 uint32_t start, uint32_t end) {
    polygons[polygon].neighbors[side] = RP_NO_POLYGON;
    for (int32_t other = open->first[end]; other; other = open->sides[other].next) {
        const int neighbor = (other - 1) / RP_MAX_NAV_SIDES;
        int32_t *across = &polygons[neighbor].neighbors[(other - 1) % RP_MAX_NAV_SIDES];
        if (open->sides[other].end != start || *across != RP_NO_POLYGON || neighbor == polygon)
            continue;
        *across = polygon;
        polygons[polygon].neighbors[side] = neighbor;
        return;
    }
    const int32_t own = 1 + polygon * RP_MAX_NAV_SIDES + side;
    open->sides[own] = (listed_side){end, open->first[start]};
    open->first[start] = own;
}

static bool make_polygons(const rp_navmesh_def *def, const side_lists *open,
                          rp_nav_polygon *polygons, rp_error *error) {
    const uint32_t *given = def->indices;
    for (int i = 0; i < def->polygon_count; given += def->sides[i++]) {
        const int sides = def->sides[i];
        uint32_t wound[RP_MAX_NAV_SIDES] = {0};
        wind(def->vertices, given, sides, wound);
        polygons[i].sides = sides;
        for (int side = 0; side < sides; side++) {
            polygons[i].corners[side] = def->vertices[wound[side]];
            join(polygons, open, i, side, wound[side], wound[(side + 1) % sides]);
        }
        if (!rp_nav_is_convex(&polygons[i]))
            return rp_fail(error, RP_ERROR_INVALID, "polygon %d: is not convex from above", i);
    }
    return true;
}

static rp_navmesh *write_block(const rp_nav_polygon *polygons, const rp_tree_item *items, int count,
                               const rp_box_tree *tree, const rp_allocator *allocator,
                               rp_error *error) {
    const size_t nodes = (size_t)tree->node_count, leaves = (size_t)tree->leaf_count;
    size_t size = sizeof(rp_navmesh);
    const rp_offset polygons_at = rp_block_reserve(&size, (size_t)count, sizeof *polygons);
    const rp_offset nodes_at = rp_block_reserve(&size, nodes, sizeof *tree->nodes);
    const rp_offset leaves_at = rp_block_reserve(&size, leaves, sizeof *tree->leaves);
    const rp_offset order_at = rp_block_reserve(&size, (size_t)count, sizeof(int32_t));
    rp_navmesh *mesh = rp_block_create("NAVM", size, allocator, error);
    if (!mesh) return NULL;
    mesh->count = count;
    mesh->polygons = polygons_at;
    mesh->nodes = nodes_at;
    mesh->leaves = leaves_at;
    mesh->order = order_at;
    memcpy(RP_FILL(char, mesh, polygons_at), polygons, (size_t)count * sizeof *polygons);
    memcpy(RP_FILL(char, mesh, nodes_at), tree->nodes, nodes * sizeof *tree->nodes);
    memcpy(RP_FILL(char, mesh, leaves_at), tree->leaves, leaves * sizeof *tree->leaves);
    for (int i = 0; i < count; i++) RP_FILL(int32_t, mesh, order_at)[i] = items[i].id;
    rp_block_seal(&mesh->block);
    return mesh;
}

rp_navmesh *rp_navmesh_of_polygons(const rp_nav_polygon *polygons, int count,
                                   const rp_allocator *allocator, rp_error *error) {
    rp_tree_item *items = rp_allocate(allocator, (size_t)count * sizeof *items, error);
    if (!items) return NULL;
    for (int i = 0; i < count; i++) {
        items[i] = (rp_tree_item){rp_bounds_empty, i};
        for (int side = 0; side < polygons[i].sides; side++)
            items[i].bounds = rp_bounds_add(items[i].bounds, polygons[i].corners[side]);
    }
    rp_box_tree *tree = rp_box_tree_create(items, count, allocator, error);
    rp_navmesh *mesh = tree ? write_block(polygons, items, count, tree, allocator, error) : NULL;
    rp_free(tree);
    rp_free(items);
    return mesh;
}

static rp_navmesh *bake(const rp_navmesh_def *def, const rp_allocator *allocator, rp_error *error) {
    const size_t count = (size_t)def->polygon_count;
    const side_lists open = {
        rp_allocate(allocator, (size_t)def->vertex_count * sizeof *open.first, error),
        rp_allocate(allocator, (1 + count * RP_MAX_NAV_SIDES) * sizeof *open.sides, error)};
    rp_nav_polygon *polygons = rp_allocate(allocator, count * sizeof *polygons, error);
    rp_navmesh *mesh = NULL;
    if (open.first && open.sides && polygons && make_polygons(def, &open, polygons, error))
        mesh = rp_navmesh_of_polygons(polygons, def->polygon_count, allocator, error);
    rp_free(polygons);
    rp_free(open.sides);
    rp_free(open.first);
    return mesh;
}

rp_navmesh *rp_navmesh_create(const rp_navmesh_def *def, const rp_allocator *allocator,
                              rp_error *error) {
    const rp_float_mode callers = rp_float_mode_enter();
    rp_navmesh *mesh = check_def(def, error) ? bake(def, allocator, error) : NULL;
    rp_float_mode_leave(callers);
    return mesh;
}

int rp_navmesh_polygon_count(const rp_navmesh *mesh) {
    return mesh->count;
}

const rp_nav_polygon *rp_navmesh_polygon(const rp_navmesh *mesh, int index) {
    return &rp_nav_polygons(mesh)[index];
}
