// Tries a capsule against the triangles near it, a triangle in each lane.
#include "collide/collide_kernels.h"
#include "collide/level.h"
#include "math/wide_vec3.h"

#include <float.h>

#define EDGE_SLACK 1e-4f // metres. On a nearly upright edge, rounding can put a touch out of reach.
#define UPRIGHT 1e-5f    // a face whose normal rises less can be landed on only at its edges

// A search for the triangles whose bounds meet a probe's column between two heights.
typedef struct search {
    const rp_probe *probe;
    rp_wide3 min, max;
    const rp_level *level;
    const rp_triangle_pack *pack;
    int levels_begun, lane, count;
    int32_t stack[RP_TREE_STACK];
} search;

// Relative to a point on the probe's axis, at the height of its origin.
typedef struct triangles {
    rp_wide3 corners[3];
    uint32_t near; // the lanes that count
} triangles;

RP_WIDE_INLINE void begin(search *s, const rp_probe *probe, float low, float high) {
    const rp_vec3 axis = rp_add(probe->origin, rp_flatten(probe->feet));
    s->probe = probe;
    s->min = rp_wide3_splat(rp_add(axis, rp_vec(-probe->radius, low, -probe->radius)));
    s->max = rp_wide3_splat(rp_add(axis, rp_vec(probe->radius, high, probe->radius)));
    s->pack = NULL;
    s->lane = RP_MAX_LANES;
    s->level = NULL;
    s->levels_begun = s->count = 0;
}

RP_WIDE_INLINE uint32_t meeting(const search *s, rp_wide3 min, rp_wide3 max) {
    const rp_wide3 above = rp_wide3_sub(min, s->max), below = rp_wide3_sub(s->min, max);
    return rp_wide_bits(rp_wide_max(rp_wide_max3(above.x, above.y, above.z),
                                    rp_wide_max3(below.x, below.y, below.z)) <= 0);
}

RP_WIDE_INLINE bool next_level(search *s) {
    if (s->levels_begun == s->probe->around.count) return false;
    s->level = s->probe->around.levels[s->levels_begun++];
    s->stack[s->count++] = 0;
    return true;
}

RP_WIDE_INLINE uint32_t stopping_bodies(const search *s, int first_lane) {
    const rp_surface *surfaces = rp_level_surfaces(s->level);
    uint32_t lanes = 0;
    for (int i = 0; i < RP_LANES; i++)
        if (surfaces[s->pack->instances[first_lane + i]].layers & RP_STOPS_BODIES) lanes |= 1u << i;
    return lanes;
}

RP_WIDE_INLINE bool next_pack(search *s) {
    while (s->count > 0 || next_level(s)) {
        const rp_level *level = s->level;
        const int32_t child = s->stack[--s->count];
        if (child < 0) {
            s->pack = rp_level_packs(level) + ~child;
            s->lane = 0;
            return true;
        }
        const rp_tree_node *node = rp_level_nodes(level) + child;
        uint32_t met = 0;
        RP_UNROLL for (int lane = 0; lane < RP_MAX_LANES; lane += RP_LANES) {
            met |= meeting(s, rp_wide3_load(node->bounds[0], lane),
                           rp_wide3_load(node->bounds[1], lane))
                   << lane;
        }
        rp_fetch_leaves(rp_level_packs(level), node->children, met);
        while (met) s->stack[s->count++] = node->children[rp_take_bit(&met)];
    }
    return false;
}

RP_WIDE_INLINE bool next_triangles(search *s, triangles *found) {
    while (s->lane < RP_MAX_LANES || next_pack(s)) {
        const rp_wide3 a = rp_wide3_load(s->pack->corners[0], s->lane);
        const rp_wide3 b = rp_wide3_load(s->pack->corners[1], s->lane);
        const rp_wide3 c = rp_wide3_load(s->pack->corners[2], s->lane);
        s->lane += RP_LANES;
        const rp_wide3 min = {rp_wide_min3(a.x, b.x, c.x), rp_wide_min3(a.y, b.y, c.y),
                              rp_wide_min3(a.z, b.z, c.z)};
        const rp_wide3 max = {rp_wide_max3(a.x, b.x, c.x), rp_wide_max3(a.y, b.y, c.y),
                              rp_wide_max3(a.z, b.z, c.z)};
        found->near = meeting(s, min, max);
        if (s->level->porous) found->near &= stopping_bodies(s, s->lane - RP_LANES);
        if (!found->near) continue;
        const rp_wide3 origin = rp_wide3_splat(s->probe->origin);
        const rp_wide3 axis = rp_wide3_splat(rp_flatten(s->probe->feet));
        found->corners[0] = rp_wide3_sub(rp_wide3_sub(a, origin), axis);
        found->corners[1] = rp_wide3_sub(rp_wide3_sub(b, origin), axis);
        found->corners[2] = rp_wide3_sub(rp_wide3_sub(c, origin), axis);
        return true;
    }
    return false;
}

RP_WIDE_INLINE rp_wide3 edge_of(const triangles *t, int i) {
    return rp_wide3_sub(t->corners[(i + 1) % 3], t->corners[i]);
}

RP_WIDE_INLINE rp_wide3 normal_of(const triangles *t) {
    const rp_wide3 normal = rp_wide3_cross(edge_of(t, 0), edge_of(t, 1));
    return rp_wide3_scale(normal, 1 / rp_wide_sqrt(rp_wide3_dot(normal, normal)));
}

// Where a ball that is lowered along the axis first touches each triangle.
typedef struct landing {
    rp_wide contact; // the height of the touch
    rp_wide lift;    // from there up to the ball's centre
} landing;

// Along an edge the ball's height has one peak, so the best point of its line, held to its ends,
// is the best of the edge.
RP_WIDE_INLINE void land_on_edge(landing *best, rp_wide3 start, rp_wide3 edge, float radius) {
    const rp_wide zero = rp_wide_splat(0), run = edge.x * edge.x + edge.z * edge.z;
    const rp_wide aside = start.x * edge.z - start.z * edge.x;
    const rp_wide chord = rp_wide_max(radius * radius * run - aside * aside, zero);
    const rp_wide uphill = edge.y * rp_wide_sqrt(chord / (run + edge.y * edge.y));
    const rp_wide at = rp_wide_clamp((uphill - (start.x * edge.x + start.z * edge.z)) / run, 0, 1);
    const rp_wide3 point = rp_wide3_add_scaled(start, edge, at);
    const rp_wide room = radius * radius - (point.x * point.x + point.z * point.z);
    const rp_wide lift = rp_wide_sqrt(rp_wide_max(room, zero));
    const rp_wide contact =
        rp_wide_select(room > -EDGE_SLACK * radius, point.y, rp_wide_splat(RP_NO_SUPPORT));
    const rp_wide_int higher = contact + lift > best->contact + best->lift;
    *best = (landing){rp_wide_select(higher, contact, best->contact),
                      rp_wide_select(higher, lift, best->lift)};
}

RP_WIDE_INLINE landing land(const triangles *t, rp_wide3 normal, float radius) {
    const rp_wide side = rp_wide_select(normal.y < 0, rp_wide_splat(-1), rp_wide_splat(1));
    const rp_wide3 reach = rp_wide3_scale(normal, side * radius);
    landing best = {rp_wide_splat(RP_NO_SUPPORT), rp_wide_splat(0)};
    rp_wide inside = rp_wide_abs(normal.y) - UPRIGHT;
    RP_UNROLL for (int i = 0; i < 3; i++) {
        const rp_wide3 start = t->corners[i], edge = edge_of(t, i);
        land_on_edge(&best, start, edge, radius);
        inside = rp_wide_min(inside,
                             side * ((start.z + reach.z) * edge.x - (start.x + reach.x) * edge.z));
    }
    const rp_wide contact =
        (rp_wide3_dot(normal, t->corners[0]) + (normal.x * reach.x + normal.z * reach.z)) /
        normal.y;
    return (landing){rp_wide_select(inside >= 0, contact, best.contact),
                     rp_wide_select(inside >= 0, reach.y, best.lift)};
}

rp_ground RP_WIDE(rp_find_ground)(const rp_probe *probe, const rp_ground_limits *limits) {
    const rp_support none = {.feet = RP_NO_SUPPORT, .contact = RP_NO_SUPPORT};
    rp_ground ground = {none, none, RP_NO_SUPPORT};
    search s;
    begin(&s, probe, limits->lowest, rp_max(limits->step, limits->incline) + probe->height);
    for (triangles t; next_triangles(&s, &t);) {
        const rp_wide3 normal = normal_of(&t);
        const landing touch = land(&t, normal, probe->radius);
        const rp_wide feet = touch.contact + touch.lift - probe->radius;
        const rp_wide peak = rp_wide_max3(t.corners[0].y, t.corners[1].y, t.corners[2].y);
        const uint32_t gentle = rp_wide_bits(touch.lift >= probe->radius * probe->slope_cosine);
        const uint32_t flat = rp_wide_bits(rp_wide_abs(normal.y) >= probe->slope_cosine);
        // A steep face lifts the body only if all of it is low, as the bevel of a step is.
        const uint32_t bearing = (rp_wide_bits(touch.contact <= limits->step) & (flat | gentle)) |
                                 (rp_wide_bits(feet <= limits->incline) & gentle) |
                                 rp_wide_bits(peak <= limits->step) |
                                 rp_wide_bits(feet <= limits->level);
        for (uint32_t touched = t.near & rp_wide_bits(feet > RP_NO_SUPPORT); touched;) {
            const int i = rp_take_bit(&touched);
            const rp_support support = {feet[i], touch.contact[i], gentle >> i & 1};
            ground.clear = rp_max(ground.clear, support.feet);
            if (!(bearing >> i & 1)) continue;
            if (support.feet > ground.top.feet) ground.top = support;
            if ((gentle & flat) >> i & 1 && support.feet > ground.floor.feet)
                ground.floor = support;
        }
    }
    return ground;
}

// The shortest way from each triangle to the axis between two heights.
RP_WIDE_INLINE rp_wide3 way_to_axis(const triangles *t, float low, float high) {
    const rp_wide3 normal = normal_of(t);
    const rp_wide plane = rp_wide3_dot(normal, t->corners[0]);
    const rp_wide nearest_plane = rp_wide_clamp(plane / normal.y, low, high);
    rp_wide inside = rp_wide_splat(1), least = rp_wide_splat(FLT_MAX);
    rp_wide3 best = rp_wide3_splat(rp_vec(0, 0, 0));
    RP_UNROLL for (int i = 0; i < 3; i++) {
        const rp_wide3 start = t->corners[i], edge = edge_of(t, i);
        const rp_wide run = edge.x * edge.x + edge.z * edge.z;
        const rp_wide toward = -(start.x * edge.x + start.z * edge.z);
        const rp_wide height =
            rp_wide_clamp(start.y + edge.y * rp_wide_clamp(toward / run, 0, 1), low, high);
        const rp_wide at = (toward + (height - start.y) * edge.y) / (run + edge.y * edge.y);
        const rp_wide3 point = rp_wide3_add_scaled(start, edge, rp_wide_clamp(at, 0, 1));
        const rp_wide3 way = {-point.x, rp_wide_clamp(point.y, low, high) - point.y, -point.z};
        const rp_wide square = rp_wide3_dot(way, way);
        best = rp_wide3_select(square < least, way, best);
        least = rp_wide_min(square, least);
        const rp_wide3 to_axis = {-start.x, nearest_plane - start.y, -start.z};
        inside = rp_wide_min(inside, rp_wide3_dot(rp_wide3_cross(edge, to_axis), normal));
    }
    return rp_wide3_select(inside >= 0, rp_wide3_scale(normal, nearest_plane * normal.y - plane),
                           best);
}

rp_obstacle RP_WIDE(rp_find_obstacle)(const rp_probe *probe) {
    const float low = probe->feet.y, high = low + probe->height;
    rp_obstacle nearest = {.distance = probe->radius};
    search s;
    begin(&s, probe, low, high);
    for (triangles t; next_triangles(&s, &t);) {
        const rp_wide3 way = way_to_axis(&t, low + probe->radius, high - probe->radius);
        const rp_wide distance = rp_wide_sqrt(rp_wide3_dot(way, way));
        for (uint32_t nearer = t.near & rp_wide_bits(distance < nearest.distance); nearer;) {
            const int i = rp_take_bit(&nearer);
            if (distance[i] < nearest.distance)
                nearest = (rp_obstacle){distance[i], rp_wide3_lane(&way, i)};
        }
    }
    return nearest;
}
