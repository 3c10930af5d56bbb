// Holds an authored occluder to the meshes round it, by looking at them from all round: along each
// ray that meets the occluder, the front of an opaque triangle must come first.
#include "geometry.h"
#include "occluders.h"

enum { RAYS = 192 }; // each way, across the box

static const float far_off = 3e38f;

// Parallel rays. Of a point in its space, x and y count rays, and z is metres along them.
typedef struct gaze {
    rp_vec3 right, up, forward;
    rp_bounds reach;         // of the box, along those three
    float goal[RAYS][RAYS];  // just past where each meets the occluder, or `far_off`
    float cover[RAYS][RAYS]; // where it last met a front before that, or -`far_off`
} gaze;

static rp_vec3 turned(const gaze *g, rp_vec3 p) {
    return rp_vec(rp_dot(p, g->right), rp_dot(p, g->up), rp_dot(p, g->forward));
}

static void aim(gaze *g, rp_vec3 way, rp_bounds box) {
    g->forward = rp_normalize(way);
    // Askew, so that no row of rays can straddle a straight slit along the whole of its length.
    g->right = rp_normalize(rp_cross(g->forward, rp_vec(0.11f, 1, 0.07f)));
    g->up = rp_cross(g->right, g->forward);
    g->reach = rp_bounds_empty;
    for (int i = 0; i < 8; i++) {
        const rp_vec3 side = {i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1};
        g->reach = rp_bounds_add(g->reach, turned(g, rp_bounds_farthest(box, side)));
    }
    g->reach.max = rp_add(g->reach.max, rp_vec(1e-4f, 1e-4f, 0)); // a flat one may be seen edge-on
    for (int y = 0; y < RAYS; y++)
        for (int x = 0; x < RAYS; x++) g->goal[y][x] = far_off, g->cover[y][x] = -far_off;
}

static rp_vec3 project(const gaze *g, rp_vec3 point) {
    const rp_vec3 p = turned(g, point), size = rp_bounds_size(g->reach);
    return rp_vec((p.x - g->reach.min.x) / size.x * RAYS - 0.5f,
                  (p.y - g->reach.min.y) / size.y * RAYS - 0.5f, p.z);
}

static rp_vec3 ray_origin(const gaze *g, int x, int y) {
    return rp_add_scaled(
        rp_scale(g->right, rp_mix(g->reach.min.x, g->reach.max.x, ((float)x + 0.5f) / RAYS)), g->up,
        rp_mix(g->reach.min.y, g->reach.max.y, ((float)y + 0.5f) / RAYS));
}

static int ray_at(float place) {
    return rp_floor(rp_min(rp_max(place, 0), RAYS - 1));
}

// A corner's weight is its dot product with (x, y, 1).
static rp_vec3 weight_of(const rp_vec3 t[3], int corner, float area) {
    const rp_vec3 a = t[(corner + 1) % 3], b = t[(corner + 2) % 3];
    return rp_scale(rp_vec(a.y - b.y, b.x - a.x, a.x * b.y - a.y * b.x), 1 / area);
}

// `side` is the sign of its area if it counts, or 0 for either. `slack` is negative for a cover.
static void meet(gaze *g, const rp_vec3 t[3], float side, float slack) {
    const float seam = slack < 0 ? 1e-3f : 0; // so that no ray slips between neighbours
    const float area = rp_cross(rp_sub(t[1], t[0]), rp_sub(t[2], t[0])).z;
    if (rp_abs(area) < 1e-3f || area * side < 0) return;
    const rp_vec3 w[] = {weight_of(t, 0, area), weight_of(t, 1, area), weight_of(t, 2, area)};
    const rp_vec3 depth = rp_add_scaled(rp_scale(w[1], t[1].z - t[0].z), w[2], t[2].z - t[0].z);
    const rp_bounds b = rp_bounds_add(rp_bounds_add((rp_bounds){t[0], t[0]}, t[1]), t[2]);
    for (int y = ray_at(b.min.y); y <= ray_at(b.max.y); y++) {
        float from = rp_max(b.min.x - seam, 0), to = rp_min(b.max.x + seam, RAYS - 1);
        for (int i = 0; i < 3; i++) {
            const float rest = w[i].y * (float)y + w[i].z + seam;
            if (w[i].x > 0) from = rp_max(from, -rest / w[i].x);
            if (w[i].x < 0) to = rp_min(to, -rest / w[i].x);
            if (w[i].x == 0 && rest < 0) to = -1;
        }
        for (int x = -rp_floor(-rp_min(from, RAYS)); (float)x <= to; x++) {
            const float z = t[0].z + rp_dot(depth, rp_vec((float)x, (float)y, 1));
            if (slack >= 0)
                g->goal[y][x] = rp_min(g->goal[y][x], z + slack);
            else if (z <= g->goal[y][x])
                g->cover[y][x] = rp_max(g->cover[y][x], z);
        }
    }
}

static void meet_occluder(gaze *g, const rp_occluder *occluder) {
    const rp_box box = {rp_bounds_center(occluder->box),
                        {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                        rp_scale(rp_bounds_size(occluder->box), 0.5f)};
    const rp_facade *facade = occluder->facade;
    rp_vec3 corners[8];
    const rp_mesh_def sides = rp_box_mesh(&box, corners);
    for (int i = 0; i < (facade ? facade->count : sides.triangle_count); i++) {
        rp_vec3 t[3];
        for (int k = 0; k < 3; k++)
            t[k] = project(g, facade ? facade->triangles[i].corners[k]
                                     : corners[sides.indices[3 * i + k]]);
        meet(g, t, 1, 4e-4f * rp_length(box.half));
    }
}

static void meet_cover(gaze *g, const rp_cover *cover) {
    const rp_mesh *mesh = cover->mesh;
    const float side = cover->double_sided ? 0 : rp_matrix_determinant(&cover->matrix);
    for (int i = 0; i < 3 * mesh->triangle_count; i += 3) {
        rp_vec3 t[3];
        for (int k = 0; k < 3; k++)
            t[k] = project(
                g, rp_matrix_point(&cover->matrix, mesh->vertices[mesh->indices[i + k]].position));
        meet(g, t, side, -1);
    }
}

// Of a line that meets the bounds.
static bool enters_from_below(rp_bounds bounds, rp_vec3 from, rp_vec3 way) {
    const rp_vec3 inverse = {1 / way.x, 1 / way.y, 1 / way.z};
    const rp_vec3 in = rp_mul(rp_sub(rp_bounds_farthest(bounds, rp_scale(way, -1)), from), inverse);
    return way.y > 0 && in.y >= rp_max(in.x, in.z);
}

// The occluder's piece grows round each point that covers it, so an eye outside that is covered.
static bool is_covered(const gaze *g, rp_bounds whole, rp_occluder *occluder) {
    for (int y = 0; y < RAYS; y++) {
        for (int x = 0; x < RAYS; x++) {
            if (g->goal[y][x] == far_off) continue;
            const rp_vec3 from = ray_origin(g, x, y);
            if (g->cover[y][x] > -far_off)
                occluder->piece =
                    rp_bounds_add(occluder->piece, rp_add_scaled(from, g->forward, g->cover[y][x]));
            else if (enters_from_below(whole, from, g->forward))
                occluder->open_below = true;
            else
                return false;
        }
    }
    return true;
}

bool rp_covers_enclose(const rp_cover *covers, int count, rp_occluder *occluder) {
    static const float steps[] = {-1, 1e-4f, 1}; // never 0, which would be divided by
    gaze *g = rp_allocate(NULL, sizeof *g, NULL);
    bool is_inside = g != NULL;
    rp_bounds whole = occluder->piece = occluder->box;
    occluder->open_below = false;
    for (int k = 0; k < count; k++)
        whole = rp_bounds_add_placed(whole, covers[k].mesh->bounds, &covers[k].matrix);
    whole.min.y = occluder->box.min.y; // an eye below that is allowed to see in
    for (int i = 0; is_inside && i < 27; i++) {
        if (i == 13) continue; // no way at all
        aim(g, rp_vec(steps[i % 3], steps[i / 3 % 3], steps[i / 9]), occluder->box);
        meet_occluder(g, occluder);
        for (int k = 0; k < count; k++) meet_cover(g, &covers[k]);
        is_inside = is_covered(g, whole, occluder);
    }
    rp_free(g);
    return is_inside;
}
