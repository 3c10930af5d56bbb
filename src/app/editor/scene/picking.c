// Finds what is under the pointer.
#include "geometry.h"
#include "things.h"

static const float badge_reach = 11; // units of the screen

// Lengths along a ray are kept as it goes into other spaces, so `way` need not be a unit.
static rp_sight_line carried(rp_sight_line ray, const rp_matrix *matrix) {
    const rp_matrix inverse = rp_matrix_inverse(matrix);
    return (rp_sight_line){rp_matrix_point(&inverse, ray.from),
                           rp_matrix_vector(&inverse, ray.way)};
}

// How far along a ray enters some bounds, if that is before `limit`; otherwise `limit`.
static float enter(rp_sight_line ray, const rp_bounds *bounds, float limit) {
    const float from[] = {ray.from.x, ray.from.y, ray.from.z},
                way[] = {ray.way.x, ray.way.y, ray.way.z};
    const float low[] = {bounds->min.x, bounds->min.y, bounds->min.z};
    const float high[] = {bounds->max.x, bounds->max.y, bounds->max.z};
    float near = 0, far = limit;
    for (int i = 0; i < 3 && near <= far; i++) {
        const float rate = 1 / (rp_abs(way[i]) > 1e-12f ? way[i] : 1e-12f);
        const float a = (low[i] - 1e-3f - from[i]) * rate, b = (high[i] + 1e-3f - from[i]) * rate;
        near = rp_max(near, rp_min(a, b));
        far = rp_min(far, rp_max(a, b));
    }
    return near <= far && low[0] <= high[0] ? near : limit;
}

typedef struct cast {
    rp_sight_line ray;
    float nearest;
    rp_vec3 normal;
} cast;

static void cast_at_mesh(cast *c, const rp_mesh *mesh, const rp_matrix *matrix) {
    const rp_sight_line ray = carried(c->ray, matrix);
    if (enter(ray, &mesh->bounds, c->nearest) >= c->nearest) return;
    for (const uint32_t *i = mesh->indices; i < mesh->indices + 3 * mesh->triangle_count; i += 3) {
        const rp_vec3 corner = mesh->vertices[i[0]].position;
        const rp_vec3 a = rp_sub(mesh->vertices[i[1]].position, corner);
        const rp_vec3 b = rp_sub(mesh->vertices[i[2]].position, corner);
        const rp_vec3 normal = rp_cross(a, b), offset = rp_sub(ray.from, corner);
        const rp_vec3 swept = rp_cross(offset, ray.way);
        const float area = -rp_dot(ray.way, normal); // what is seen from behind is not drawn
        const float u = rp_dot(b, swept), v = -rp_dot(a, swept), along = rp_dot(offset, normal);
        if (area <= 0 || u < 0 || v < 0 || u + v > area || along <= 0 || along >= c->nearest * area)
            continue;
        c->nearest = along / area;
        c->normal =
            rp_normalize(rp_cross(rp_matrix_vector(matrix, a), rp_matrix_vector(matrix, b)));
    }
}

static void cast_at_box(cast *c, const rp_bounds *bounds, const rp_matrix *matrix) {
    const float along = enter(carried(c->ray, matrix), bounds, c->nearest);
    if (along >= c->nearest || along == 0) return;
    c->nearest = along;
    c->normal = rp_scale(c->ray.way, -1);
}

static void cast_at_model(cast *c, const rp_model *model, const rp_matrix *matrix) {
    rp_matrix *rest = model->skin_count ? NULL : rp_model_rest_pose(model, NULL);
    if (!rest) cast_at_box(c, &model->bounds, matrix);
    for (const rp_part *part = model->parts; rest && part < model->parts + model->part_count;
         part++) {
        const rp_matrix in_model = rp_matrix_mul(&rest[part->joint], &part->offset);
        const rp_matrix placed = rp_matrix_mul(matrix, &in_model);
        if (rp_part_is_drawn(part)) cast_at_mesh(c, &model->meshes[part->mesh], &placed);
    }
    rp_free(rest);
}

bool rp_is_cut_away(const rp_things *things, const rp_model *model, const rp_matrix *matrix) {
    static const float headroom = 2.3f, elbow_room = 1; // metres
    if (!things->cutaway || !model) return false;
    const rp_vec3 pivot = things->cutaway->pivot;
    const rp_bounds bounds = rp_bounds_add_placed(rp_bounds_empty, model->bounds, matrix);
    if (bounds.max.y < pivot.y + headroom) return false;
    // The side of a wall that the eye is on, along the wall's thinner axis.
    const rp_vec3 size = rp_bounds_size(bounds);
    const rp_vec3 across = size.x < size.z ? rp_vec(1, 0, 0) : rp_vec(0, 0, 1);
    const float wall = rp_dot(rp_sub(rp_bounds_center(bounds), pivot), across);
    const float eye = rp_dot(rp_sub(things->cutaway->lens.position, pivot), across);
    return bounds.min.y > pivot.y + headroom ||
           (wall * eye > 0 && rp_abs(wall) > elbow_room && rp_abs(wall) < rp_abs(eye));
}

static bool is_carried_by_selection(const rp_thing *thing) {
    while (thing->parent && !thing->is_selected) thing = thing->parent;
    return thing->parent != NULL;
}

rp_pick rp_things_cast(const rp_things *things, rp_sight_line ray, bool skips_selected) {
    cast c = {.ray = ray, .nearest = 1e5f};
    rp_thing *found = NULL;
    for (int i = 0; i < things->count; i++) {
        rp_thing *thing = things->all[i];
        const float before = c.nearest;
        if (!thing->has_model || thing->is_unseen || enter(ray, &thing->bounds, before) >= before ||
            (skips_selected && is_carried_by_selection(thing)))
            continue;
        if (thing->model) cast_at_box(&c, &thing->shape, &thing->matrix);
        for (int k = 0; k < thing->pieces.count; k++) {
            const rp_piece *piece = &thing->pieces.items[k];
            const rp_matrix matrix = rp_matrix_mul(&thing->matrix, &piece->matrix);
            if (piece->node->model && !rp_is_cut_away(things, piece->node->model, &matrix))
                cast_at_model(&c, piece->node->model, &matrix);
        }
        if (c.nearest < before) found = thing;
    }
    return (rp_pick){found, rp_add_scaled(ray.from, ray.way, c.nearest), c.normal};
}

rp_thing *rp_things_pick(const rp_things *things, const rp_viewport *view, float x, float y) {
    rp_thing *found = NULL;
    float nearest = badge_reach;
    for (int i = 0; i < things->count; i++) {
        rp_thing *thing = things->all[i];
        rp_vec3 at = {0};
        if (thing->is_unseen || thing->is_fixed || !rp_thing_is_marker(thing) ||
            !rp_viewport_place(view, rp_matrix_column(&thing->matrix, 3), &at.x, &at.y))
            continue;
        const float distance = rp_distance(at, rp_vec(x, y, 0));
        if (distance < nearest) found = thing;
        nearest = rp_min(nearest, distance);
    }
    return found ? found : rp_things_cast(things, rp_viewport_ray(view, x, y), false).thing;
}

bool rp_thing_is_within(const rp_thing *thing, const rp_viewport *view, rp_rect rect) {
    if (!thing->has_model && !rp_thing_is_marker(thing)) return false;
    for (int corner = 0; corner < (thing->has_model ? 8 : 1); corner++) {
        const rp_vec3 way = {(float)(corner & 1), (float)(corner & 2), (float)(corner & 4)};
        const rp_vec3 local =
            thing->has_model ? rp_bounds_farthest(thing->shape, way) : rp_vec(0, 0, 0);
        float x, y;
        if (!rp_viewport_place(view, rp_matrix_point(&thing->matrix, local), &x, &y) ||
            !rp_rect_holds(rect, x, y))
            return false;
    }
    return true;
}
