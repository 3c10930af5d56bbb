// Pulls a path taut. From its last corner it sees the way ahead through a funnel, which each
// doorway between polygons narrows; where one rim would cross the other, that one is a corner.
#include "nav/navmesh.h"

enum { LEFT, RIGHT };

#define SAME_PLACE 1e-4f   // metres
#define ON_THRESHOLD 1e-3f // metres from the line between a doorway's posts
#define AT_POST 1e-6f      // square metres by which a point may seem to be past one

typedef struct doorway {
    rp_vec3 posts[2];
} doorway;

static doorway doorway_between(const rp_nav_polygon *polygon, int32_t next) {
    int side = 0;
    while (polygon->neighbors[side] != next) side++;
    return (doorway){{rp_nav_side_end(polygon, side), polygon->corners[side]}};
}

static bool coincide(rp_vec3 a, rp_vec3 b) {
    return rp_abs(a.x - b.x) + rp_abs(a.z - b.z) < SAME_PLACE;
}

// A path that starts in a doorway has already passed it.
static bool stands_in(doorway d, rp_vec3 point) {
    const rp_vec3 a = d.posts[LEFT], b = d.posts[RIGHT];
    return rp_abs(rp_nav_left(a, b, point)) <= ON_THRESHOLD * rp_distance(a, b) &&
           rp_dot(rp_flatten(rp_sub(a, point)), rp_sub(b, point)) <= AT_POST;
}

typedef struct rim {
    rp_vec3 point;
    int doorway;
} rim;

// The next corner after `apex`; its doorway is `length - 1` if it is the path's end.
static rim next_corner(const rp_navmesh *mesh, const int32_t *corridor, int length, rim apex,
                       rp_vec3 to) {
    rim rims[2] = {apex, apex};
    for (int i = apex.doorway + 1; i < length; i++) {
        const doorway d =
            i + 1 < length ? doorway_between(&rp_nav_polygons(mesh)[corridor[i]], corridor[i + 1])
                           : (doorway){{to, to}};
        if (rims[LEFT].doorway == apex.doorway && stands_in(d, apex.point)) continue;
        for (int side = LEFT; side <= RIGHT; side++) {
            const float outward = side == LEFT ? 1 : -1;
            const rp_vec3 post = d.posts[side], other = rims[!side].point;
            if (outward * rp_nav_left(apex.point, rims[side].point, post) > 0) continue;
            if (!coincide(apex.point, other) && outward * rp_nav_left(apex.point, other, post) < 0)
                return rims[!side];
            rims[side] = (rim){post, i};
        }
    }
    return (rim){to, length - 1};
}

void rp_nav_pull(const rp_navmesh *mesh, const int32_t *corridor, int length, rp_vec3 from,
                 rp_vec3 to, rp_vec3 *corners, int capacity, rp_nav_path *path) {
    for (rim apex = {from, -1}; apex.doorway < length - 1;) {
        path->cut = path->count >= capacity;
        if (path->cut) return;
        apex = next_corner(mesh, corridor, length, apex, to);
        corners[path->count++] = apex.point;
    }
}
