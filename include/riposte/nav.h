// Navmeshes, and paths across them. This part of the core stands alone: it needs no world.
// No query allocates, and each gives the same bits on every machine.
#pragma once

#include "math.h"

enum {
    RP_MAX_NAV_SIDES = 6,
    RP_MAX_NAV_POLYGONS = 1 << 20,
    RP_MAX_NAV_LINKS = 65535,
    RP_NO_POLYGON = -1,
};

// Where the middle of a body may stand, as polygons that are convex when seen from above.
// Two are joined where they have the same two vertices at the ends of a side.
typedef struct rp_navmesh_def {
    const rp_vec3 *vertices;
    int vertex_count;
    const uint32_t *indices; // each polygon's in turn, either way round
    const uint8_t *sides;    // of each polygon: from 3 to RP_MAX_NAV_SIDES
    int polygon_count;
} rp_navmesh_def;

// A block: see rp_block.
typedef struct rp_navmesh rp_navmesh;

// Copies the def. Free it with rp_free.
RP_API rp_navmesh *rp_navmesh_create(const rp_navmesh_def *def, const rp_allocator *allocator,
                                     rp_error *error);

// Copies the bytes of a navmesh that need not be trusted, such as another player's. Free
// it with rp_free.
RP_API rp_navmesh *rp_navmesh_load(const void *bytes, size_t size, const rp_allocator *allocator,
                                   rp_error *error);

typedef struct rp_nav_polygon {
    int32_t sides;
    rp_vec3 corners[RP_MAX_NAV_SIDES];
    int32_t neighbors[RP_MAX_NAV_SIDES]; // across the side from each corner on, or RP_NO_POLYGON
} rp_nav_polygon;

// Polygons are numbered as in the def.
RP_API int rp_navmesh_polygon_count(const rp_navmesh *mesh);
// It lives as long as the mesh.
RP_API const rp_nav_polygon *rp_navmesh_polygon(const rp_navmesh *mesh, int index);

typedef struct rp_nav_spot {
    int polygon; // RP_NO_POLYGON if the point was not finite, or is far outside any level
    rp_vec3 point;
} rp_nav_spot;

// The nearest place on the mesh. The first metre of height counts for little, since a polygon
// follows the ground only roughly.
RP_API rp_nav_spot rp_navmesh_nearest(const rp_navmesh *mesh, rp_vec3 point);

// A way from one place to another that is not walked: up a ladder, down a drop, over a gap.
typedef struct rp_nav_link {
    uint32_t kind;    // see rp_nav_kind
    rp_vec3 from, to; // it leads one way
    float cost;       // metres that a search adds to its length
} rp_nav_link;

// The number that stands for a kind's name, such as "ladder".
RP_API uint32_t rp_nav_kind(const char *name);
// A copy of the mesh with these links in place of any that it had. Each joins the polygons that are
// nearest to its ends. Free it with rp_free.
RP_API rp_navmesh *rp_navmesh_create_linked(const rp_navmesh *mesh, const rp_nav_link *links,
                                            int count, const rp_allocator *allocator,
                                            rp_error *error);
// Links are numbered in an order of the mesh's own.
RP_API int rp_navmesh_link_count(const rp_navmesh *mesh);
// It lives as long as the mesh.
RP_API const rp_nav_link *rp_navmesh_link(const rp_navmesh *mesh, int index);

// Something upright that stands across the mesh for now, such as a shut door.
typedef struct rp_nav_barrier {
    rp_vec3 a, b; // the ends of its foot
    float height; // metres
    float cost;   // metres that a path would rather walk than pass through it
} rp_nav_barrier;

// Scratch for one search at a time. What it was last used for never changes a result.
typedef struct rp_nav_search rp_nav_search;

// The mesh must outlive it. Free it with rp_free.
RP_API rp_nav_search *rp_nav_search_create(const rp_navmesh *mesh, const rp_allocator *allocator,
                                           rp_error *error);

typedef struct rp_nav_query {
    rp_vec3 from, to;
    float reach;           // metres by which either may be off the mesh; 0 selects 2
    int max_visits;        // polygons that the search may take up; 0 is no limit
    const uint32_t *kinds; // of the links that it may take
    int kind_count;
    const rp_nav_barrier *barriers;
    int barrier_count;
} rp_nav_query;

typedef struct rp_nav_path {
    int count;    // corners written; 0 if `from` is out of reach
    int visits;   // 0 if the way was straight
    bool partial; // it leads only as near to `to` as the search came
    bool cut;     // there was no room for its last corners
    // The first link on the way, at whose start the path ends: search again from its far end.
    const rp_nav_link *link;
} rp_nav_path;

// Writes the points at which a taut path turns, and then its end, but not its start.
RP_API rp_nav_path rp_nav_find_path(rp_nav_search *search, const rp_nav_query *query,
                                    rp_vec3 *corners, int capacity);
