// Finds the long axis of a weapon, which end is its handle, and where on that a hand goes.
#include "gear.h"
#include "name_hints.h"

#include <string.h>

enum { SLICES = 24, STEPS = 2 * SLICES }; // along its length; along each edge, at most

typedef struct survey {
    const rp_model *model;
    const char *part;
    rp_matrix *rest;
    rp_vec3 origin;
    rp_matrix to_axes; // whose Y is the longest
    rp_bounds bounds, slices[SLICES];
} survey;

typedef void edge_fn(survey *s, rp_vec3 a, rp_vec3 b, void *context);

static void each_edge(survey *s, edge_fn *visit, void *context) {
    const rp_model *model = s->model;
    for (const rp_part *part = model->parts; part < model->parts + model->part_count; part++) {
        if (part->collision || (s->part && strcmp(part->name, s->part) != 0)) continue;
        const rp_mesh *mesh = &model->meshes[part->mesh];
        if (s->part)
            s->origin = rp_matrix_point(&s->rest[part->joint], rp_matrix_column(&part->offset, 3));
        for (int i = 0; i < mesh->triangle_count; i++) {
            rp_vec3 corners[3];
            for (int c = 0; c < 3; c++)
                corners[c] = rp_matrix_point(
                    &s->to_axes,
                    rp_model_place_vertex(model, part, &mesh->vertices[mesh->indices[3 * i + c]],
                                          s->rest));
            for (int c = 0; c < 3; c++) visit(s, corners[c], corners[(c + 1) % 3], context);
        }
    }
}

// How the edges run, each counting by its length. It needs no centre, and finds the axes of a
// weapon that lies askew.
static void add_spread(survey *s, rp_vec3 a, rp_vec3 b, void *context) {
    (void)s;
    rp_vec3 *rows = context;
    const rp_vec3 edge = rp_sub(b, a);
    rows[0] = rp_add_scaled(rows[0], edge, edge.x);
    rows[1] = rp_add_scaled(rows[1], edge, edge.y);
    rows[2] = rp_add_scaled(rows[2], edge, edge.z);
}

// The direction of most spread that is square to `across`. One near an axis is taken for that axis.
static rp_vec3 main_direction(const rp_vec3 rows[3], rp_vec3 across) {
    static const rp_vec3 axes[] = {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}};
    rp_vec3 v = rp_normalize(rp_vec(0.31f, 0.83f, 0.47f));
    for (int i = 0; i < 64; i++) {
        const rp_vec3 next = {rp_dot(rows[0], v), rp_dot(rows[1], v), rp_dot(rows[2], v)};
        v = rp_normalize(
            rp_add_scaled(rp_normalize(next), across, -rp_dot(rp_normalize(next), across)));
    }
    for (int i = 0; i < RP_COUNT(axes); i++)
        if ((rp_abs(rp_dot(v, axes[i])) > 0.93f || rp_length(v) == 0) &&
            rp_abs(rp_dot(axes[i], across)) < 1e-3f)
            return axes[i];
    return v;
}

static void add_bounds(survey *s, rp_vec3 a, rp_vec3 b, void *context) {
    (void)b, (void)context;
    s->bounds = rp_bounds_add(s->bounds, a);
}

static void add_slices(survey *s, rp_vec3 a, rp_vec3 b, void *context) {
    (void)context;
    const float length = s->bounds.max.y - s->bounds.min.y;
    const int steps = 1 + rp_floor(rp_abs(b.y - a.y) / length * STEPS);
    for (int i = 0; i < steps; i++) {
        const rp_vec3 p = rp_lerp(a, b, (float)i / (float)steps);
        rp_bounds *slice = &s->slices[rp_floor(
            rp_clamp((p.y - s->bounds.min.y) / length * SLICES, 0, SLICES - 1))];
        *slice = rp_bounds_add(*slice, p);
    }
}

static rp_vec3 size_of(rp_bounds bounds) {
    return rp_bounds_is_empty(bounds) ? rp_vec(0, 0, 0) : rp_bounds_size(bounds);
}

static rp_vec3 middle_of(rp_bounds bounds) {
    return rp_bounds_center(bounds);
}

static void look_along(survey *s, rp_quat turn) {
    s->to_axes =
        rp_matrix_from_transform((rp_transform){{0, 0, 0}, rp_quat_inverse(turn), {1, 1, 1}});
    s->bounds = rp_bounds_empty;
    for (int i = 0; i < SLICES; i++) s->slices[i] = rp_bounds_empty;
    each_edge(s, add_bounds, NULL);
    if (size_of(s->bounds).y > 0) each_edge(s, add_slices, NULL);
}

// A handle is narrow and round, where a blade is flat and a head is broad. The least is the
// likeliest of the slices near one end.
static float unlike_a_handle(const survey *s, int first, int *slice) {
    float least = 3e38f;
    for (int i = first; i < first + SLICES / 6; i++) {
        const rp_vec3 size = size_of(s->slices[i]);
        const float broad = rp_max(size.x, size.z), thin = rp_min(size.x, size.z);
        if (thin <= 0 || broad * broad * broad / (thin * thin) >= least) continue;
        least = broad * broad * broad / (thin * thin);
        *slice = i;
    }
    return least;
}

// Most artists put the origin in the handle. Otherwise the shape says which end that is.
static rp_vec3 find_grip(const survey *s, bool *points_back) {
    const rp_vec3 origin = rp_matrix_point(&s->to_axes, s->origin), size = size_of(s->bounds);
    const float share = (origin.y - s->bounds.min.y) / size.y;
    const rp_bounds *around = &s->slices[rp_floor(rp_clamp(share * SLICES, 0, SLICES - 1))];
    const bool is_in_it = share > 0.04f && share < 0.96f &&
                          rp_flat_length(rp_sub(origin, middle_of(*around))) < 0.03f * size.y;
    int low = 2, high = SLICES - 3;
    *points_back = unlike_a_handle(s, SLICES - 1 - SLICES / 6, &high) < unlike_a_handle(s, 1, &low);
    if (!is_in_it || rp_abs(share - 0.5f) < 0.08f)
        return middle_of(s->slices[*points_back ? high : low]);
    *points_back = share > 0.5f;
    return origin;
}

static void measure_weapon(const survey *s, rp_gear *gear) {
    bool points_back;
    const rp_vec3 grip = find_grip(s, &points_back);
    gear->grip = rp_rotate(gear->turn, grip);
    gear->reach = points_back ? grip.y - s->bounds.min.y : s->bounds.max.y - grip.y;
    if (middle_of(s->bounds).z < grip.z - 0.1f * gear->width) // an axe's edge leads
        gear->turn = rp_quat_mul(gear->turn, (rp_quat){0, 1, 0, 0});
    if (points_back) gear->turn = rp_quat_mul(gear->turn, (rp_quat){0, 0, 1, 0});
}

// Its rim is behind its boss, and it stands as nearly upright as it was made.
static void measure_shield(const survey *s, rp_gear *gear) {
    const rp_vec3 middle = middle_of(s->bounds);
    const float rim = (middle_of(s->slices[1]).x + middle_of(s->slices[SLICES - 2]).x) / 2;
    const float origin = rp_matrix_point(&s->to_axes, s->origin).x, depth = size_of(s->bounds).x;
    const float back =
        rp_abs(origin - middle.x) > 0.1f * depth && rp_abs(origin - middle.x) < 2 * depth ? origin
                                                                                          : rim;
    const float sign = middle.x >= back ? 1 : -1;
    const rp_vec3 face = rp_rotate(gear->turn, rp_vec(sign, 0, 0));
    const rp_vec3 up = rp_abs(face.y) < 0.7f
                           ? rp_normalize(rp_add_scaled(rp_vec(0, 1, 0), face, -face.y))
                           : rp_rotate(gear->turn, rp_vec(0, 1, 0));
    gear->grip = rp_rotate(gear->turn, rp_vec(middle.x - sign * depth / 4, middle.y, middle.z));
    gear->turn = rp_quat_from_axes(rp_cross(up, face), up, face);
}

static rp_gear_kind kind_of(const survey *s) {
    const rp_vec3 size = size_of(s->bounds);
    float narrowest = size.z;
    for (int i = 1; i < SLICES - 1; i++) narrowest = rp_min(narrowest, size_of(s->slices[i]).z);
    if (size.z > 0.55f * size.y && size.x < 0.45f * size.z) return RP_GEAR_SHIELD;
    return size.y > 2.5f * size.z && size.x < 0.12f * size.y && narrowest < 0.5f * size.z
               ? RP_GEAR_WEAPON
               : RP_GEAR_NONE;
}

rp_gear rp_gear_measure(const rp_model *model, const char *part, bool as_shield) {
    survey s = {model, part, rp_model_rest_pose(model, NULL), .to_axes = rp_matrix_identity};
    rp_gear gear = {.turn = rp_quat_identity};
    if (!s.rest) return gear;
    rp_vec3 spread[3] = {0};
    each_edge(&s, add_spread, spread);
    const rp_vec3 along = main_direction(spread, rp_vec(0, 0, 0)),
                  edge = main_direction(spread, along);
    gear.turn = rp_quat_from_axes(rp_cross(along, edge), along, edge);
    look_along(&s, gear.turn);
    if (size_of(s.bounds).y > 0) {
        gear.kind = kind_of(&s);
        gear.length = size_of(s.bounds).y;
        gear.width = size_of(s.bounds).z;
        (as_shield ? measure_shield : measure_weapon)(&s, &gear);
    }
    rp_free(s.rest);
    return gear;
}

#define SWORDS "sword|blade|katana|sabre|saber|rapier|scimitar|cutlass|claymore"
#define OTHER_ARMS                                                                                 \
    "weapon|ax|axe|axes|battleaxe|greataxe|hatchet|mace|hammer|club|spear|lance|halberd|dagger|"   \
    "knife|staff|scythe|machete"

rp_gear_kind rp_gear_named(const char *name) {
    if (rp_name_hints(name, "rack|stand|display|wall")) return RP_GEAR_NONE;
    if (rp_name_hints(name, "shield|buckler")) return RP_GEAR_SHIELD;
    return rp_name_hints(name, SWORDS "|" OTHER_ARMS) ? RP_GEAR_WEAPON : RP_GEAR_NONE;
}

// A blade, a guard and a hilt are one thing, so there must be two that are named as whole ones.
const char *rp_gear_part(const rp_model *model, rp_gear_kind kind) {
    const char *best = NULL;
    int things = 0;
    for (int i = 0; i < model->part_count; i++) {
        const char *name = model->parts[i].name;
        if (!rp_gear_named(name) || (i > 0 && !strcmp(name, model->parts[i - 1].name)) ||
            rp_name_hints(name, "blade|hilt|handle|grip|guard|pommel|head|shaft"))
            continue;
        things++;
        if (rp_gear_named(name) == kind &&
            (!best || (rp_name_hints(name, SWORDS) && !rp_name_hints(best, SWORDS))))
            best = name;
    }
    return things > 1 ? best : NULL;
}

rp_gear_kind rp_gear_in(const rp_import_source *source, const char *part) {
    if (!part && source->model->part_count <= 32)
        part = rp_gear_part(source->model, RP_GEAR_WEAPON);
    const rp_gear_kind named = rp_gear_named(part ? part : source->stem);
    return named ? named : rp_gear_measure(source->model, part, false).kind;
}
