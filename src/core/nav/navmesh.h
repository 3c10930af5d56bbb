// A navmesh's block: its polygons, and a tree of boxes that finds them.
#pragma once

#include <riposte/nav.h>

#include "base/block.h"
#include "collide/box_tree.h"

#define RP_NAV_TINY 1e-12f // square metres: what is divided by in place of no length or area

struct rp_navmesh {
    rp_block block;
    int32_t count;
    rp_offset polygons, nodes, leaves;
    rp_offset order; // the polygons' numbers, as the leaves list them
    int32_t link_count;
    // These come last in the block. All are 0 in a mesh that has never had links.
    rp_offset first_links; // for each polygon and one more, the first link that starts on it
    rp_offset links;
    rp_offset landings; // the polygon on which each link ends
};

static inline const rp_nav_polygon *rp_nav_polygons(const rp_navmesh *mesh) {
    return RP_AT(rp_nav_polygon, mesh, mesh->polygons);
}

// Seen from above, twice the area of a triangle: positive if `point` is to the left of the line.
// A polygon lies to the left of each of its sides.
static inline float rp_nav_left(rp_vec3 from, rp_vec3 to, rp_vec3 point) {
    return (to.z - from.z) * (point.x - from.x) - (to.x - from.x) * (point.z - from.z);
}

static inline rp_vec3 rp_nav_side_end(const rp_nav_polygon *polygon, int side) {
    return polygon->corners[side + 1 < polygon->sides ? side + 1 : 0];
}

// Seen from above, the point from `a` to `b` that is nearest to another.
static inline rp_vec3 rp_nav_clamp_to_side(rp_vec3 a, rp_vec3 b, rp_vec3 point) {
    const rp_vec3 along = rp_flatten(rp_sub(b, a));
    const float share = rp_dot(rp_sub(point, a), along) / rp_max(rp_dot(along, along), RP_NAV_TINY);
    return rp_lerp(a, b, rp_clamp(share, 0, 1));
}

// navmesh.c
bool rp_nav_is_in_reach(rp_vec3 point);
bool rp_nav_is_convex(const rp_nav_polygon *polygon);
// Copies polygons that are sound and joined into a mesh with no links.
rp_navmesh *rp_navmesh_of_polygons(const rp_nav_polygon *polygons, int count,
                                   const rp_allocator *allocator, rp_error *error);

// The point of a polygon that is nearest, seen from above.
rp_vec3 rp_nav_clamp(const rp_nav_polygon *polygon, rp_vec3 point);
// What "nearest" makes least. It grows with the square of the distance.
float rp_nav_remoteness(rp_vec3 a, rp_vec3 b);

// The sum of the costs of the barriers that a walk along this line would meet.
float rp_nav_toll(const rp_nav_barrier *barriers, int count, rp_vec3 from, rp_vec3 to);

// Pulls a path taut through polygons that each join the next, and adds its corners to `path`.
void rp_nav_pull(const rp_navmesh *mesh, const int32_t *corridor, int length, rp_vec3 from,
                 rp_vec3 to, rp_vec3 *corners, int capacity, rp_nav_path *path);
