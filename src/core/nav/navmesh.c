// Checks a navmesh's def, and bakes it into a block.
#include "nav/navmesh.h"

#include "base/block_check.h"
#include "base/float_mode.h"

#include <string.h>

#define DENT 0.002f // metres by which rounding may push a corner inward

// The sides that start at each vertex, as linked lists. A side's number counts from 1.
typedef struct joints {
    int32_t *first; // for each vertex
    struct side {
        uint32_t end; // a vertex
        int32_t next;
    } * sides;
} joints;

static bool check_def(const rp_navmesh_def *def, rp_error *error) {
    if (def->polygon_count < 1 || def->polygon_count > RP_MAX_NAV_POLYGONS)
        return rp_fail(error, RP_ERROR_LIMIT, "polygon_count: must be from 1 to %d, not %d",
                       RP_MAX_NAV_POLYGONS, def->polygon_count);
    if (!rp_check_array("vertices", def->vertices, def->vertex_count, error) ||
        !rp_check_array("indices", def->indices, def->polygon_count, error) ||
        !rp_check_array("sides", def->sides, def->polygon_count, error))
        return false;
    for (int i = 0; i < def->vertex_count; i++)
        if (!(rp_length(def->vertices[i]) <= 2 * RP_LEVEL_REACH))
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

static bool is_convex(const rp_nav_polygon *polygon) {
    for (int side = 0; side < polygon->sides; side++) {
        const rp_vec3 a = polygon->corners[side], b = rp_nav_side_end(polygon, side);
        for (int i = 0; i < polygon->sides; i++)
            if (rp_nav_left(a, b, polygon->corners[i]) < -DENT * rp_distance(a, b)) return false;
    }
    return true;
}

static void wind(const rp_vec3 *vertices, const uint32_t *given, int sides, uint32_t *wound) {
    float area = 0;
    for (int i = 2; i < sides; i++)
        area += rp_nav_left(vertices[given[0]], vertices[given[i - 1]], vertices[given[i]]);
    for (int i = 0; i < sides; i++) wound[i] = given[area < 0 ? sides - 1 - i : i];
}

// Joins a side to an earlier one that runs the other way, and lists it for later ones.
static void join(rp_nav_polygon *polygons, const joints *j, int polygon, int side, uint32_t start,
                 uint32_t end) {
    polygons[polygon].neighbors[side] = RP_NO_POLYGON;
    for (int32_t other = j->first[end]; other; other = j->sides[other].next) {
        const int neighbor = (other - 1) / RP_MAX_NAV_SIDES;
        int32_t *across = &polygons[neighbor].neighbors[(other - 1) % RP_MAX_NAV_SIDES];
        if (j->sides[other].end != start || *across != RP_NO_POLYGON || neighbor == polygon)
            continue;
        *across = polygon;
        polygons[polygon].neighbors[side] = neighbor;
        return;
    }
    const int32_t own = 1 + polygon * RP_MAX_NAV_SIDES + side;
    j->sides[own] = (struct side){end, j->first[start]};
    j->first[start] = own;
}

static bool shape(const rp_navmesh_def *def, const joints *j, rp_nav_polygon *polygons,
                  rp_tree_item *items, rp_error *error) {
    const uint32_t *given = def->indices;
    for (int i = 0; i < def->polygon_count; given += def->sides[i++]) {
        const int sides = def->sides[i];
        uint32_t wound[RP_MAX_NAV_SIDES] = {0};
        wind(def->vertices, given, sides, wound);
        polygons[i].sides = sides;
        items[i] = (rp_tree_item){rp_bounds_empty, i};
        for (int side = 0; side < sides; side++) {
            polygons[i].corners[side] = def->vertices[wound[side]];
            items[i].bounds = rp_bounds_add(items[i].bounds, polygons[i].corners[side]);
            join(polygons, j, i, side, wound[side], wound[(side + 1) % sides]);
        }
        if (!is_convex(&polygons[i]))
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

static rp_navmesh *bake(const rp_navmesh_def *def, const rp_allocator *allocator, rp_error *error) {
    const size_t count = (size_t)def->polygon_count;
    const joints j = {
        rp_allocate(allocator, (size_t)def->vertex_count * sizeof *j.first, error),
        rp_allocate(allocator, (1 + count * RP_MAX_NAV_SIDES) * sizeof *j.sides, error)};
    rp_nav_polygon *polygons = rp_allocate(allocator, count * sizeof *polygons, error);
    rp_tree_item *items = rp_allocate(allocator, count * sizeof *items, error);
    rp_box_tree *tree =
        j.first && j.sides && polygons && items && shape(def, &j, polygons, items, error)
            ? rp_box_tree_create(items, def->polygon_count, allocator, error)
            : NULL;
    rp_navmesh *mesh =
        tree ? write_block(polygons, items, def->polygon_count, tree, allocator, error) : NULL;
    rp_free(tree);
    rp_free(items);
    rp_free(polygons);
    rp_free(j.sides);
    rp_free(j.first);
    return mesh;
}

rp_navmesh *rp_navmesh_create(const rp_navmesh_def *def, const rp_allocator *allocator,
                              rp_error *error) {
    const rp_float_mode callers = rp_float_mode_enter();
    rp_navmesh *mesh = check_def(def, error) ? bake(def, allocator, error) : NULL;
    rp_float_mode_leave(callers);
    return mesh;
}

static bool leads_to(const rp_nav_polygon *polygon, int other) {
    for (int side = 0; side < RP_MAX_NAV_SIDES && side < polygon->sides; side++)
        if (polygon->neighbors[side] == other) return true;
    return false;
}

static bool is_sound(const rp_nav_polygon *polygons, int count, int index, rp_tree_item *item) {
    const rp_nav_polygon *polygon = &polygons[index];
    *item = (rp_tree_item){rp_bounds_empty, index};
    if (polygon->sides < 3 || polygon->sides > RP_MAX_NAV_SIDES) return false;
    for (int side = 0; side < polygon->sides; side++) {
        const int other = polygon->neighbors[side];
        if (!(rp_length(polygon->corners[side]) <= 2 * RP_LEVEL_REACH) || other < RP_NO_POLYGON ||
            other >= count || other == index ||
            (other != RP_NO_POLYGON && !leads_to(&polygons[other], index)))
            return false;
        item->bounds = rp_bounds_add(item->bounds, polygon->corners[side]);
    }
    return is_convex(polygon);
}

// Takes a mesh that has no links, and gives it those of the bytes. NULL if they do not fit.
static rp_navmesh *load_links(rp_navmesh *bare, const rp_navmesh *head, const char *bytes,
                              size_t size, const rp_allocator *allocator) {
    const size_t count = (size_t)head->link_count;
    const bool fits = head->links <= size && count <= (size - head->links) / sizeof(rp_nav_link);
    rp_nav_link *links = fits ? rp_allocate(allocator, count * sizeof *links, NULL) : NULL;
    if (links) memcpy(links, bytes + head->links, count * sizeof *links);
    rp_navmesh *mesh =
        links ? rp_navmesh_create_linked(bare, links, head->link_count, allocator, NULL) : NULL;
    rp_free(links);
    rp_free(bare);
    return mesh;
}

// Only the polygons and links are believed, once checked. The rest is built again, and must come
// out the same.
rp_navmesh *rp_navmesh_load(const void *bytes, size_t size, const rp_allocator *allocator,
                            rp_error *error) {
    const rp_float_mode callers = rp_float_mode_enter();
    rp_navmesh head = {0};
    if (size >= sizeof head) memcpy(&head, bytes, sizeof head);
    bool is_whole = head.count >= 1 && head.count <= RP_MAX_NAV_POLYGONS && head.polygons <= size &&
                    (size_t)head.count <= (size - head.polygons) / sizeof(rp_nav_polygon);
    const size_t count = is_whole ? (size_t)head.count : 0;
    rp_nav_polygon *polygons = rp_allocate(allocator, count * sizeof *polygons, error);
    rp_tree_item *items = rp_allocate(allocator, count * sizeof *items, error);
    is_whole &= polygons && items;
    if (is_whole) memcpy(polygons, (const char *)bytes + head.polygons, count * sizeof *polygons);
    for (int i = 0; is_whole && i < head.count; i++)
        is_whole = is_sound(polygons, head.count, i, &items[i]);
    rp_box_tree *tree = is_whole ? rp_box_tree_create(items, head.count, allocator, error) : NULL;
    rp_navmesh *mesh =
        tree ? write_block(polygons, items, head.count, tree, allocator, error) : NULL;
    rp_free(tree);
    rp_free(items);
    rp_free(polygons);
    if (mesh && head.first_links) mesh = load_links(mesh, &head, bytes, size, allocator);
    rp_float_mode_leave(callers);
    if (mesh && mesh->block.hash == head.block.hash) return mesh;
    rp_free(mesh);
    rp_fail(error, RP_ERROR_SYNTAX, "the navmesh is damaged");
    return NULL;
}

int rp_navmesh_polygon_count(const rp_navmesh *mesh) {
    return mesh->count;
}

const rp_nav_polygon *rp_navmesh_polygon(const rp_navmesh *mesh, int index) {
    return &rp_nav_polygons(mesh)[index];
}
