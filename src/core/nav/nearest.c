// Finds the place on a navmesh that is nearest to a point.
#include "base/float_mode.h"
#include "nav/navmesh.h"

// Metres of height that count for next to nothing, since a mesh only roughly follows the ground.
#define HEIGHT_SLACK 1.0f
#define HEIGHT_WORTH 0.01f // within that: enough to choose between two floors
#define NO_AREA 1e-6f      // square metres, doubled
#define FARTHEST 1e12f     // of remoteness: 1,000 km

float rp_nav_remoteness(rp_vec3 a, rp_vec3 b) {
    const rp_vec3 d = rp_sub(a, b);
    const float beyond = rp_max(rp_abs(d.y) - HEIGHT_SLACK, 0);
    return d.x * d.x + d.z * d.z + beyond * beyond + HEIGHT_WORTH * d.y * d.y;
}

// Of a point inside, on the fan of triangles from the first corner.
static float height_at(const rp_nav_polygon *polygon, rp_vec3 point) {
    const rp_vec3 *c = polygon->corners;
    int i = 2;
    while (i + 1 < polygon->sides && rp_nav_left(c[0], c[i], point) >= 0) i++;
    while (i > 2 && rp_nav_left(c[0], c[i - 1], c[i]) < NO_AREA) i--; // corners in a line
    const float area = rp_nav_left(c[0], c[i - 1], c[i]);
    if (area < NO_AREA) return c[0].y;
    return c[0].y + (c[i - 1].y - c[0].y) * rp_clamp(rp_nav_left(c[i], c[0], point) / area, 0, 1) +
           (c[i].y - c[0].y) * rp_clamp(rp_nav_left(c[0], c[i - 1], point) / area, 0, 1);
}

rp_vec3 rp_nav_clamp(const rp_nav_polygon *polygon, rp_vec3 point) {
    rp_vec3 nearest = polygon->corners[0];
    float least = -1;
    for (int side = 0; side < polygon->sides; side++) {
        const rp_vec3 a = polygon->corners[side], b = rp_nav_side_end(polygon, side);
        if (rp_nav_left(a, b, point) > 0) continue;
        const rp_vec3 on_side = rp_nav_clamp_to_side(a, b, point);
        const rp_vec3 away = rp_flatten(rp_sub(point, on_side));
        if (least >= 0 && rp_dot(away, away) >= least) continue;
        least = rp_dot(away, away);
        nearest = on_side;
    }
    return least < 0 ? rp_vec(point.x, height_at(polygon, point), point.z) : nearest;
}

typedef struct lookup {
    const rp_navmesh *mesh;
    rp_vec3 point;
    rp_nav_spot best;
    float least;
} lookup;

static float box_remoteness(rp_vec3 point, rp_bounds box) {
    return rp_nav_remoteness(point, rp_vec(rp_clamp(point.x, box.min.x, box.max.x),
                                           rp_clamp(point.y, box.min.y, box.max.y),
                                           rp_clamp(point.z, box.min.z, box.max.z)));
}

static void look_in_leaf(lookup *l, rp_tree_leaf leaf) {
    for (int i = leaf.first; i < leaf.first + leaf.count; i++) {
        const int polygon = RP_AT(int32_t, l->mesh, l->mesh->order)[i];
        const rp_vec3 point = rp_nav_clamp(&rp_nav_polygons(l->mesh)[polygon], l->point);
        const float remoteness = rp_nav_remoteness(point, l->point);
        if (remoteness >= l->least) continue;
        l->least = remoteness;
        l->best = (rp_nav_spot){polygon, point};
    }
}

// The nearest child goes first, since it rules most of the others out.
static void look_in_node(lookup *l, int index) {
    const rp_tree_node *node = RP_AT(rp_tree_node, l->mesh, l->mesh->nodes) + index;
    float remoteness[RP_MAX_LANES] = {FARTHEST};
    int count = 0;
    for (; rp_node_has_child(node, count); count++)
        remoteness[count] = box_remoteness(l->point, rp_node_lane(node, count));
    for (;;) {
        int next = 0;
        for (int i = 1; i < count; i++)
            if (remoteness[i] < remoteness[next]) next = i;
        if (remoteness[next] >= l->least) return;
        remoteness[next] = FARTHEST;
        const int32_t child = node->children[next];
        if (child < 0)
            look_in_leaf(l, RP_AT(rp_tree_leaf, l->mesh, l->mesh->leaves)[~child]);
        else
            look_in_node(l, child);
    }
}

rp_nav_spot rp_navmesh_nearest(const rp_navmesh *mesh, rp_vec3 point) {
    const rp_float_mode callers = rp_float_mode_enter();
    lookup l = {mesh, point, {.polygon = RP_NO_POLYGON}, FARTHEST};
    if (rp_vec_is_finite(point)) look_in_node(&l, 0);
    rp_float_mode_leave(callers);
    return l.best;
}
