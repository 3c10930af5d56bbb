// What a mesh's polygons cannot say: links between them, and barriers across them.
#include "base/block_check.h"
#include "base/float_mode.h"
#include "engine/text.h"
#include "nav/navmesh.h"

#include <string.h>

#define MOST_COST 1e6f // metres, of one link
#define WAIST 1.0f     // metres above a path at which it meets a barrier

uint32_t rp_nav_kind(const char *name) {
    return (uint32_t)rp_hash_text(name, 0);
}

static bool check_links(const rp_navmesh *mesh, const rp_nav_link *links, int count,
                        rp_error *error) {
    if (count > RP_MAX_NAV_LINKS)
        return rp_fail(error, RP_ERROR_LIMIT, "links: a mesh may have %d, not %d", RP_MAX_NAV_LINKS,
                       count);
    if (!rp_check_array("links", links, count, error)) return false;
    for (int i = 0; i < count; i++)
        if (rp_navmesh_nearest(mesh, links[i].from).polygon == RP_NO_POLYGON ||
            rp_navmesh_nearest(mesh, links[i].to).polygon == RP_NO_POLYGON ||
            !(links[i].cost >= 0 && links[i].cost <= MOST_COST))
            return rp_fail(error, RP_ERROR_INVALID, "links[%d]: a number is out of range", i);
    return true;
}

// A counting sort by the polygon on which each starts.
static void sort_links(rp_navmesh *mesh, const rp_nav_link *links) {
    int32_t *firsts = RP_FILL(int32_t, mesh, mesh->first_links);
    int32_t *landings = RP_FILL(int32_t, mesh, mesh->landings);
    for (int i = 0; i < mesh->link_count; i++)
        firsts[rp_navmesh_nearest(mesh, links[i].from).polygon]++;
    for (int polygon = 1; polygon <= mesh->count; polygon++) firsts[polygon] += firsts[polygon - 1];
    for (int i = mesh->link_count - 1; i >= 0; i--) {
        const int32_t place = --firsts[rp_navmesh_nearest(mesh, links[i].from).polygon];
        RP_FILL(rp_nav_link, mesh, mesh->links)[place] = links[i];
        landings[place] = rp_navmesh_nearest(mesh, links[i].to).polygon;
    }
}

rp_navmesh *rp_navmesh_create_linked(const rp_navmesh *mesh, const rp_nav_link *links, int count,
                                     const rp_allocator *allocator, rp_error *error) {
    if (!check_links(mesh, links, count, error)) return NULL;
    const size_t kept = mesh->first_links ? mesh->first_links : mesh->block.size;
    size_t size = kept;
    const rp_offset firsts_at = rp_block_reserve(&size, (size_t)mesh->count + 1, sizeof(int32_t));
    const rp_offset links_at = rp_block_reserve(&size, (size_t)count, sizeof *links);
    const rp_offset landings_at = rp_block_reserve(&size, (size_t)count, sizeof(int32_t));
    rp_navmesh *linked = rp_block_create("NAVM", size, allocator, error);
    if (!linked) return NULL;
    memcpy(&linked->block + 1, &mesh->block + 1, kept - sizeof mesh->block);
    linked->link_count = count;
    linked->first_links = firsts_at;
    linked->links = links_at;
    linked->landings = landings_at;
    sort_links(linked, links);
    rp_block_seal(&linked->block);
    return linked;
}

int rp_navmesh_link_count(const rp_navmesh *mesh) {
    return mesh->link_count;
}

const rp_nav_link *rp_navmesh_link(const rp_navmesh *mesh, int index) {
    return RP_AT(rp_nav_link, mesh, mesh->links) + index;
}

// A line that only ends on it meets it from one side, so two legs of a path pay once.
static bool meets(const rp_nav_barrier *barrier, rp_vec3 from, rp_vec3 to) {
    const float before = rp_nav_left(barrier->a, barrier->b, from);
    const float after = rp_nav_left(barrier->a, barrier->b, to);
    if ((before > 0) == (after > 0) ||
        (rp_nav_left(from, to, barrier->a) > 0) == (rp_nav_left(from, to, barrier->b) > 0))
        return false;
    const float up = rp_mix(from.y, to.y, before / (before - after)) + WAIST - barrier->a.y;
    return up >= 0 && up <= barrier->height;
}

float rp_nav_toll(const rp_nav_barrier *barriers, int count, rp_vec3 from, rp_vec3 to) {
    const rp_float_mode callers = rp_float_mode_enter();
    float sum = 0;
    for (int i = 0; i < count; i++)
        if (meets(&barriers[i], from, to)) sum += barriers[i].cost;
    rp_float_mode_leave(callers);
    return sum;
}
