// Reads a navmesh from bytes that cannot be trusted. Only the polygons and links are believed, once
// checked. The rest is built again, and must come out the same.
#include "base/float_mode.h"
#include "nav/navmesh.h"

#include <string.h>

typedef struct loader {
    const char *bytes;
    size_t size;
    rp_navmesh head;
    const rp_allocator *allocator;
    rp_error error;
} loader;

// The bytes need not be aligned, so an array is copied out. NULL if it is not all there.
static void *copy_array(loader *l, rp_offset start, int count, size_t item_size) {
    if (start > l->size || (size_t)count > (l->size - start) / item_size) return NULL;
    void *copy = rp_allocate(l->allocator, (size_t)count * item_size, &l->error);
    return copy ? memcpy(copy, l->bytes + start, (size_t)count * item_size) : NULL;
}

static bool leads_to(const rp_nav_polygon *polygon, int other) {
    for (int side = 0; side < RP_MAX_NAV_SIDES && side < polygon->sides; side++)
        if (polygon->neighbors[side] == other) return true;
    return false;
}

static bool is_sound(const rp_nav_polygon *polygons, int count, int index) {
    const rp_nav_polygon *polygon = &polygons[index];
    if (polygon->sides < 3 || polygon->sides > RP_MAX_NAV_SIDES) return false;
    for (int side = 0; side < polygon->sides; side++) {
        const int other = polygon->neighbors[side];
        if (!rp_nav_is_in_reach(polygon->corners[side])) return false;
        if (other == RP_NO_POLYGON) continue;
        if (other < 0 || other >= count || other == index || !leads_to(&polygons[other], index))
            return false;
    }
    return rp_nav_is_convex(polygon);
}

static rp_navmesh *load_polygons(loader *l) {
    const int count = l->head.count;
    if (count < 1 || count > RP_MAX_NAV_POLYGONS) return NULL;
    rp_nav_polygon *polygons = copy_array(l, l->head.polygons, count, sizeof *polygons);
    bool are_sound = polygons != NULL;
    for (int i = 0; are_sound && i < count; i++) are_sound = is_sound(polygons, count, i);
    rp_navmesh *mesh =
        are_sound ? rp_navmesh_of_polygons(polygons, count, l->allocator, &l->error) : NULL;
    rp_free(polygons);
    return mesh;
}

// Frees `bare`.
static rp_navmesh *load_links(loader *l, rp_navmesh *bare) {
    const int count = l->head.link_count;
    rp_nav_link *links = copy_array(l, l->head.links, count, sizeof *links);
    rp_navmesh *mesh =
        links ? rp_navmesh_create_linked(bare, links, count, l->allocator, &l->error) : NULL;
    rp_free(links);
    rp_free(bare);
    return mesh;
}

rp_navmesh *rp_navmesh_load(const void *bytes, size_t size, const rp_allocator *allocator,
                            rp_error *error) {
    const rp_float_mode callers = rp_float_mode_enter();
    loader l = {.bytes = bytes, .size = size, .allocator = allocator};
    if (size >= sizeof l.head) memcpy(&l.head, bytes, sizeof l.head);
    rp_navmesh *mesh = load_polygons(&l);
    if (mesh && l.head.first_links) mesh = load_links(&l, mesh);
    rp_float_mode_leave(callers);
    if (mesh && mesh->block.hash == l.head.block.hash) return mesh;
    rp_free(mesh);
    if (l.error.code == RP_ERROR_MEMORY)
        rp_fail(error, l.error.code, "%s", l.error.message);
    else
        rp_fail(error, RP_ERROR_SYNTAX, "the navmesh is damaged");
    return NULL;
}
