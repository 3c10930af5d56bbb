// The octree finds the instances near a shape, and each mesh's tree of boxes narrows those to a few
// triangles. Boxes are compared in the mesh's space, and hulls in the world's.
#include "collide/cast.h"

#include "base/float_mode.h"
#include "collide/level.h"
#include "collide/mesh_tree.h"

#define LARGEST 1e6f // metres, of any part of a cast
#define MARGIN (8 * RP_TOUCH_TOLERANCE)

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

// A search of a placed mesh for the hulls, boxes or triangles, that are near some box.
typedef struct descent descent;
struct descent {
    const rp_kernels *kernels;
    const rp_mesh_tree *tree;
    rp_matrix place;
    int depth;
    bool (*meet)(descent *d, const rp_hull *hull); // true ends the search
    void *context;
    rp_box near; // in the mesh's space
    rp_box_pack near_pack;
};

// A matrix that flattens the mesh has no inverse, and then all of it is near.
static void aim(descent *d, const rp_box *box) {
    const rp_matrix back = rp_matrix_inverse(&d->place);
    d->near = bound_carried(box, &back);
    if (!(rp_length(d->near.half) > 0)) d->near.half = rp_vec_all(1e18f);
    for (int lane = 0; lane < RP_MAX_LANES; lane++) rp_box_pack_set(&d->near_pack, lane, &d->near);
}

static bool is_near(const rp_box *box, const rp_vec3 corners[3]) {
    rp_bounds b = rp_bounds_empty;
    for (int i = 0; i < 3; i++)
        b = rp_bounds_add(b, rp_along_axes(box->axes, rp_sub(corners[i], box->center)));
    return rp_max(b.min.x, -b.max.x) <= box->half.x && rp_max(b.min.y, -b.max.y) <= box->half.y &&
           rp_max(b.min.z, -b.max.z) <= box->half.z;
}

static bool meet_box(descent *d, rp_box box) {
    const rp_hull hull = rp_hull_of_box(&box, &d->place);
    return d->meet(d, &hull);
}

static bool meet_triangles(descent *d, rp_mesh_child leaf) {
    for (int i = leaf.index; i < leaf.index + leaf.triangles; i++) {
        if (!is_near(&d->near, rp_mesh_corners(d->tree, i))) continue;
        const rp_hull hull = rp_hull_of_triangle(rp_mesh_corners(d->tree, i), &d->place);
        if (d->meet(d, &hull)) return true;
    }
    return false;
}

static bool descend_node(descent *d, int index, int depth) {
    const rp_mesh_node *node = RP_AT(rp_mesh_node, d->tree, d->tree->nodes) + index;
    uint16_t met;
    d->kernels->collide->overlap(&d->near_pack, &node->boxes, 1, &met);
    for (uint32_t left = met & node->lanes; left; left &= left - 1) {
        const int lane = __builtin_ctz(left);
        const rp_mesh_child child = node->children[lane];
        if (depth == d->depth ? meet_box(d, box_in_lane(&node->boxes, lane))
            : child.triangles ? meet_triangles(d, child)
                              : descend_node(d, child.index, depth + 1))
            return true;
    }
    return false;
}

static bool descend(descent *d, const rp_box *box) {
    if (d->tree->triangle_count == 0) return false;
    aim(d, box);
    return d->depth == 1 ? meet_box(d, d->tree->box) : descend_node(d, 0, 2);
}

bool rp_hit_precedes(const rp_level_hit *a, const rp_level_hit *b) {
    if (a->fraction != b->fraction) return a->fraction < b->fraction;
    return a->collider != b->collider ? a->collider < b->collider : a->instance < b->instance;
}

// Hits are kept in order, so the octree's own order never shows.
static void record(rp_cast *cast, const rp_level_hit *hit) {
    int at = cast->count < cast->capacity ? cast->count : cast->capacity;
    for (; at > 0 && rp_hit_precedes(hit, &cast->hits[at - 1]); at--)
        if (at < cast->capacity) cast->hits[at] = cast->hits[at - 1];
    if (at < cast->capacity) cast->hits[at] = *hit;
    cast->count++;
}

static float fraction_left(const rp_cast *cast) {
    return cast->count > 0 && !cast->lists ? cast->hits[0].fraction : 1;
}

// A box round what is left of the way.
static rp_box path_of(const rp_cast *cast) {
    const rp_vec3 way = rp_scale(cast->motion, fraction_left(cast));
    rp_box path = cast->shape.box;
    if (rp_length(way) > 1e-6f) {
        path.axes[0] = rp_normalize(way);
        path.axes[1] = rp_any_across(path.axes[0]);
        path.axes[2] = rp_cross(path.axes[0], path.axes[1]);
    }
    path.center = rp_add_scaled(path.center, way, 0.5f);
    path.half = rp_add(rp_box_reaches(&cast->shape.box, path.axes),
                       rp_vec_all(cast->shape.radius + MARGIN));
    path.half.x += rp_length(way) / 2;
    return path;
}

typedef struct trial {
    rp_cast *cast;
    const rp_level *level;
    const rp_matrix *place;
    rp_level_hit hit; // says what is being tried
} trial;

static bool try_hull(trial *t, const rp_hull *hull) {
    rp_cast *cast = t->cast;
    t->hit.fraction = fraction_left(cast);
    if (!rp_hull_cast(&cast->hull, cast->shape.radius, cast->motion, hull, &t->hit)) return false;
    record(cast, &t->hit);
    return true;
}

static bool meet_cast(descent *d, const rp_hull *hull) {
    trial *t = d->context;
    if (!try_hull(t, hull)) return false;
    if (t->hit.fraction == 0) return true;
    const rp_box path = path_of(t->cast);
    aim(d, &path);
    return false;
}

static void try_instances(const int32_t *items, int count, void *context) {
    trial *t = context;
    descent d = {.kernels = t->cast->kernels,
                 .depth = t->cast->filter.depth,
                 .meet = meet_cast,
                 .context = t};
    for (int i = 0; i < count; i++) {
        const rp_surface surface = rp_level_surfaces(t->level)[items[i]];
        const rp_instance *instance = RP_AT(rp_instance, t->level, t->level->instances) + items[i];
        if (!(surface.layers & t->cast->filter.layers)) continue;
        t->hit.instance = items[i];
        t->hit.material = surface.material;
        d.tree = RP_AT(rp_mesh_tree, t->level, instance->tree);
        d.place = rp_matrix_mul(t->place, &instance->matrix);
        const rp_box path = path_of(t->cast);
        descend(&d, &path);
    }
}

static void visit_from(const rp_cast *cast, const rp_octree *tree, const rp_matrix *into,
                       const rp_visitor *visitor) {
    const rp_box box = rp_box_place(&cast->shape.box, into);
    rp_octree_visit_ray(
        cast->kernels, tree, box.center, rp_add(box.center, rp_matrix_vector(into, cast->motion)),
        rp_add(rp_box_reaches(&box, rp_world_axes), rp_vec_all(cast->shape.radius + MARGIN)),
        visitor);
}

void rp_cast_visit(const rp_cast *cast, const rp_octree *tree, const rp_visitor *visitor) {
    visit_from(cast, tree, &rp_matrix_identity, visitor);
}

void rp_cast_level(rp_cast *cast, const rp_level *level, const rp_matrix *place, int collider) {
    trial t = {cast, level, place, {.collider = collider}};
    const rp_matrix back = rp_matrix_inverse(place);
    visit_from(cast, RP_AT(rp_octree, level, level->octree), &back,
               &(rp_visitor){.items = try_instances, .context = &t});
}

void rp_cast_hull(rp_cast *cast, const rp_hull *hull, int collider) {
    try_hull(&(trial){.cast = cast, .hit.collider = collider}, hull);
}

bool rp_cast_begin(rp_cast *cast) {
    rp_box *box = &cast->shape.box;
    const float axes = rp_length(box->axes[0]) + rp_length(box->axes[1]) + rp_length(box->axes[2]);
    if (!(rp_length(box->center) + rp_length(box->half) + rp_length(cast->motion) +
              rp_abs(cast->shape.radius) + axes <=
          LARGEST))
        return false;
    if (axes == 0) *box = (rp_box){box->center, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, box->half};
    box->half = rp_vec_abs(box->half);
    cast->shape.radius = rp_max(cast->shape.radius, 0);
    cast->hull = rp_hull_of_box(box, &rp_matrix_identity);
    if (!cast->filter.layers) cast->filter.layers = RP_LAYERS_SOLID;
    return true;
}

bool rp_level_cast(const rp_kernels *kernels, const rp_level *level, const rp_solid *shape,
                   rp_vec3 motion, rp_filter filter, rp_level_hit *hit) {
    const rp_float_mode callers = rp_float_mode_enter();
    rp_cast cast = {.kernels = kernels,
                    .shape = *shape,
                    .motion = motion,
                    .filter = filter,
                    .hits = hit,
                    .capacity = 1};
    if (rp_cast_begin(&cast)) rp_cast_level(&cast, level, &rp_matrix_identity, RP_NO_COLLIDER);
    rp_float_mode_leave(callers);
    return cast.count > 0;
}

// Two trees: each hull of the first that is near the second's box is looked for in the second.
typedef struct meeting {
    descent second;
    const rp_hull *hull; // of the first
    rp_level_hit hit;
} meeting;

static bool meet_second(descent *d, const rp_hull *hull) {
    meeting *m = d->context;
    return rp_hull_cast(m->hull, 0, rp_vec(0, 0, 0), hull, &m->hit);
}

static bool meet_first(descent *d, const rp_hull *hull) {
    meeting *m = d->context;
    rp_bounds bounds = rp_bounds_empty;
    for (int i = 0; i < hull->count; i++)
        bounds = rp_bounds_join(bounds, rp_bounds_around(hull->points[i], rp_vec_all(MARGIN)));
    const rp_box box = rp_box_of_bounds(bounds);
    m->hull = hull;
    return descend(&m->second, &box);
}

static bool is_fit(const rp_matrix *place) {
    float sum = 0;
    for (int i = 0; i < 4; i++) sum += rp_length(rp_matrix_column(place, i));
    return sum <= LARGEST;
}

bool rp_mesh_trees_touch(const rp_kernels *kernels, const rp_mesh_tree *a, const rp_matrix *place_a,
                         const rp_mesh_tree *b, const rp_matrix *place_b, int depth,
                         rp_vec3 *point) {
    if (!is_fit(place_a) || !is_fit(place_b)) return false;
    const rp_float_mode callers = rp_float_mode_enter();
    meeting m = {.second = {.kernels = kernels,
                            .tree = b,
                            .place = *place_b,
                            .depth = depth,
                            .meet = meet_second,
                            .context = &m}};
    descent first = m.second;
    first.tree = a;
    first.place = *place_a;
    first.meet = meet_first;
    rp_box around = bound_carried(&b->box, place_b);
    if (depth > 1)
        around.half = rp_vec_all(2 * rp_length(around.half)); // boxes poke out of their parent
    around.half = rp_add(around.half, rp_vec_all(MARGIN));
    const bool touch = descend(&first, &around);
    if (touch && point) *point = m.hit.point;
    rp_float_mode_leave(callers);
    return touch;
}
