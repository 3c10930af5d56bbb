// The octree finds the instances near a shape, and each mesh's tree of boxes narrows those to a few
// triangles.
#include "collide/cast.h"

#include "base/float_mode.h"
#include "collide/descent.h"
#include "collide/level.h"

#define LEAST_WAY 1e-6f // metres; a shorter one has no direction to lay a box along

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
    if (rp_length(way) > LEAST_WAY) {
        path.axes[0] = rp_normalize(way);
        path.axes[1] = rp_any_across(path.axes[0]);
        path.axes[2] = rp_cross(path.axes[0], path.axes[1]);
    }
    path.center = rp_add_scaled(path.center, way, 0.5f);
    path.half = rp_add(rp_box_reaches(&cast->shape.box, path.axes),
                       rp_vec_all(cast->shape.radius + RP_CAST_MARGIN));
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

static bool meet_cast(rp_descent *d, const rp_hull *hull) {
    trial *t = d->context;
    if (!try_hull(t, hull)) return false;
    if (t->hit.fraction == 0) return true;
    const rp_box path = path_of(t->cast);
    rp_descent_aim(d, &path);
    return false;
}

static void try_instances(const int32_t *items, int count, void *context) {
    trial *t = context;
    rp_descent d = {.kernels = rp_collide_kernels_of(t->cast->kernels),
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
        rp_descend(&d, &path);
    }
}

static void visit_from(const rp_cast *cast, const rp_octree *tree, const rp_matrix *into,
                       const rp_visitor *visitor) {
    const rp_box box = rp_box_place(&cast->shape.box, into);
    rp_octree_visit_ray(cast->kernels, tree, box.center,
                        rp_add(box.center, rp_matrix_vector(into, cast->motion)),
                        rp_add(rp_box_reaches(&box, rp_world_axes),
                               rp_vec_all(cast->shape.radius + RP_CAST_MARGIN)),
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
    const float extent = rp_length(box->center) + rp_length(box->half) + rp_length(cast->motion) +
                         rp_abs(cast->shape.radius) + axes;
    if (!(extent <= RP_LARGEST_CAST)) return false;
    for (int i = 0; axes == 0 && i < 3; i++) box->axes[i] = rp_world_axes[i];
    box->half = rp_vec_abs(box->half);
    cast->shape.radius = rp_max(cast->shape.radius, 0);
    cast->hull = rp_hull_of_box(box, &rp_matrix_identity);
    cast->filter.layers = rp_filter_layers(cast->filter);
    return true;
}

bool rp_level_cast_shape(const rp_kernels *kernels, const rp_level *level, const rp_solid *shape,
                         rp_vec3 motion, rp_filter filter, rp_level_hit *hit) {
    const rp_float_mode callers = rp_float_mode_enter();
    rp_cast cast = {.kernels = rp_kernels_or_widest(kernels),
                    .shape = *shape,
                    .motion = motion,
                    .filter = filter,
                    .hits = hit,
                    .capacity = 1};
    if (rp_cast_begin(&cast)) rp_cast_level(&cast, level, &rp_matrix_identity, RP_NO_COLLIDER);
    rp_float_mode_leave(callers);
    return cast.count > 0;
}

bool rp_level_cast_ray(const rp_kernels *kernels, const rp_level *level, rp_vec3 from, rp_vec3 to,
                       rp_filter filter, rp_level_hit *hit) {
    if (filter.depth) { // the tree that rays use knows nothing of each mesh's boxes
        const rp_solid point = rp_solid_ball(from, 0);
        return rp_level_cast_shape(kernels, level, &point, rp_sub(to, from), filter, hit);
    }
    const rp_float_mode callers = rp_float_mode_enter();
    const bool found =
        rp_collide_kernels_of(kernels)->ray(level, from, to, rp_filter_layers(filter), hit);
    rp_float_mode_leave(callers);
    return found;
}
