// Goes down a mesh's tree of boxes, alone or against another. Boxes are compared in the mesh's
// space, and hulls in the world's.
#include "collide/descent.h"

#include "base/bits.h"
#include "base/float_mode.h"

#define EVERYWHERE 1e18f // half the size of a box that holds any mesh; its square fits a float

// A box that holds all of one that `matrix` carries, however it shears.
static rp_box bound_carried(const rp_box *box, const rp_matrix *matrix) {
    rp_box carried = *box, bound = rp_box_place(box, matrix);
    for (int i = 0; i < 3; i++) carried.axes[i] = rp_matrix_vector(matrix, box->axes[i]);
    bound.half = rp_box_reaches(&carried, bound.axes);
    return bound;
}

static rp_box box_in_lane(const rp_box_pack *pack, int lane) {
    return (rp_box){rp_get_lane(pack->center, lane),
                    {rp_get_lane(pack->axes[0], lane), rp_get_lane(pack->axes[1], lane),
                     rp_get_lane(pack->axes[2], lane)},
                    rp_get_lane(pack->half, lane)};
}

// A matrix that flattens the mesh has no inverse, and then all of it is near.
void rp_descent_aim(rp_descent *d, const rp_box *box) {
    const rp_matrix back = rp_matrix_inverse(&d->place);
    d->near = bound_carried(box, &back);
    if (!(rp_length(d->near.half) > 0)) d->near.half = rp_vec_all(EVERYWHERE);
    for (int lane = 0; lane < RP_MAX_LANES; lane++) rp_box_pack_set(&d->near_pack, lane, &d->near);
}

static bool is_near(const rp_box *box, const rp_vec3 corners[3]) {
    rp_bounds b = rp_bounds_empty;
    for (int i = 0; i < 3; i++)
        b = rp_bounds_add(b, rp_along_axes(box->axes, rp_sub(corners[i], box->center)));
    return rp_max(b.min.x, -b.max.x) <= box->half.x && rp_max(b.min.y, -b.max.y) <= box->half.y &&
           rp_max(b.min.z, -b.max.z) <= box->half.z;
}

static bool meet_box(rp_descent *d, rp_box box) {
    const rp_hull hull = rp_hull_of_box(&box, &d->place);
    return d->meet(d, &hull);
}

static bool meet_triangles(rp_descent *d, rp_mesh_child leaf) {
    for (int i = leaf.index; i < leaf.index + leaf.triangles; i++) {
        if (!is_near(&d->near, rp_mesh_corners(d->tree, i))) continue;
        const rp_hull hull = rp_hull_of_triangle(rp_mesh_corners(d->tree, i), &d->place);
        if (d->meet(d, &hull)) return true;
    }
    return false;
}

static bool descend_node(rp_descent *d, int index, int depth);

static bool meet_child(rp_descent *d, const rp_mesh_node *node, int lane, int depth) {
    if (depth == d->depth) return meet_box(d, box_in_lane(&node->boxes, lane));
    const rp_mesh_child child = node->children[lane];
    return child.triangles ? meet_triangles(d, child) : descend_node(d, child.index, depth + 1);
}

static bool descend_node(rp_descent *d, int index, int depth) {
    const rp_mesh_node *node = RP_AT(rp_mesh_node, d->tree, d->tree->nodes) + index;
    uint16_t met;
    d->kernels->overlap(&d->near_pack, &node->boxes, 1, &met);
    for (uint32_t left = met & node->lanes; left;)
        if (meet_child(d, node, rp_take_bit(&left), depth)) return true;
    return false;
}

bool rp_descend(rp_descent *d, const rp_box *box) {
    if (d->tree->triangle_count == 0) return false;
    rp_descent_aim(d, box);
    return d->depth == 1 ? meet_box(d, d->tree->box) : descend_node(d, 0, 2);
}

// Two trees: each hull of the first that is near the second's box is looked for in the second.
typedef struct meeting {
    rp_descent second;
    const rp_hull *hull; // of the first
    rp_level_hit hit;
} meeting;

static bool meet_second(rp_descent *d, const rp_hull *hull) {
    meeting *m = d->context;
    return rp_hull_cast(m->hull, 0, rp_vec(0, 0, 0), hull, &m->hit);
}

static bool meet_first(rp_descent *d, const rp_hull *hull) {
    meeting *m = d->context;
    rp_bounds bounds = rp_bounds_empty;
    for (int i = 0; i < hull->count; i++)
        bounds =
            rp_bounds_join(bounds, rp_bounds_around(hull->points[i], rp_vec_all(RP_CAST_MARGIN)));
    const rp_box box = rp_box_of_bounds(bounds);
    m->hull = hull;
    return rp_descend(&m->second, &box);
}

static bool is_fit(const rp_matrix *place) {
    float sum = 0;
    for (int i = 0; i < 4; i++) sum += rp_length(rp_matrix_column(place, i));
    return sum <= RP_LARGEST_CAST;
}

bool rp_mesh_trees_touch(const rp_kernels *kernels, const rp_mesh_tree *a, const rp_matrix *place_a,
                         const rp_mesh_tree *b, const rp_matrix *place_b, int depth,
                         rp_vec3 *point) {
    if (!is_fit(place_a) || !is_fit(place_b)) return false;
    const rp_float_mode callers = rp_float_mode_enter();
    meeting m = {.second = {.kernels = rp_collide_kernels_of(kernels),
                            .tree = b,
                            .place = *place_b,
                            .depth = depth,
                            .meet = meet_second,
                            .context = &m}};
    rp_descent first = m.second;
    first.tree = a;
    first.place = *place_a;
    first.meet = meet_first;
    rp_box around = bound_carried(&b->box, place_b);
    // Boxes poke out of their parent.
    if (depth > 1) around.half = rp_vec_all(2 * rp_length(around.half));
    around.half = rp_add(around.half, rp_vec_all(RP_CAST_MARGIN));
    const bool touch = rp_descend(&first, &around);
    if (touch && point) *point = m.hit.point;
    rp_float_mode_leave(callers);
    return touch;
}
