// Holds an authored occluder to its model, by looking at both from all round: along each ray that
// meets the box, the front of an opaque triangle must come first.
#include "occluders.h"

enum { RAYS = 192 }; // each way, across the box

// Parallel rays. Of a point in its space, x and y count rays, and z is metres along them.
typedef struct gaze {
    rp_vec3 right, up, forward;
    rp_bounds reach; // of the box, along those three
    float nearest[RAYS][RAYS];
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
    for (int i = 0; i < RAYS * RAYS; i++) g->nearest[i / RAYS][i % RAYS] = rp_bounds_empty.min.z;
}

static rp_vec3 project(const gaze *g, rp_vec3 point) {
    const rp_vec3 p = turned(g, point), size = rp_sub(g->reach.max, g->reach.min);
    return rp_vec((p.x - g->reach.min.x) / size.x * RAYS - 0.5f,
                  (p.y - g->reach.min.y) / size.y * RAYS - 0.5f, p.z);
}

static rp_vec3 ray_origin(const gaze *g, int x, int y) {
    return rp_add_scaled(
        rp_scale(g->right, rp_mix(g->reach.min.x, g->reach.max.x, ((float)x + 0.5f) / RAYS)), g->up,
        rp_mix(g->reach.min.y, g->reach.max.y, ((float)y + 0.5f) / RAYS));
}

static float twice_area(rp_vec3 a, rp_vec3 b, rp_vec3 c) {
    return rp_cross(rp_sub(b, a), rp_sub(c, a)).z;
}

static int ray_at(float place) {
    return rp_floor(rp_min(rp_max(place, 0), RAYS - 1));
}

static void cover(gaze *g, const rp_vec3 t[3], float area) {
    const float seam = -1e-4f; // so that no ray slips between neighbours
    const rp_bounds b = rp_bounds_add(rp_bounds_add((rp_bounds){t[0], t[0]}, t[1]), t[2]);
    for (int y = ray_at(b.min.y); y <= ray_at(b.max.y); y++) {
        for (int x = ray_at(b.min.x); x <= ray_at(b.max.x); x++) {
            const rp_vec3 p = {(float)x, (float)y, 0};
            const float u = twice_area(p, t[1], t[2]) / area, v = twice_area(t[0], p, t[2]) / area;
            if (u < seam || v < seam || 1 - u - v < seam) continue;
            g->nearest[y][x] =
                rp_min(g->nearest[y][x], u * t[0].z + v * t[1].z + (1 - u - v) * t[2].z);
        }
    }
}

static void cover_with_part(gaze *g, const rp_model *model, const rp_part *part,
                            const rp_matrix *rest) {
    const rp_mesh *mesh = &model->meshes[part->mesh];
    const rp_material *material = &model->materials[mesh->material];
    if (part->collision || part->skin != RP_NONE || mesh->morph_count > 0 ||
        material->alpha_mode != RP_ALPHA_OPAQUE || material->shader.name)
        return;
    const rp_matrix matrix = rp_matrix_mul(&rest[part->joint], &part->offset);
    const bool is_mirrored = rp_matrix_determinant(&matrix) < 0;
    for (int i = 0; i < 3 * mesh->triangle_count; i += 3) {
        rp_vec3 t[3];
        for (int k = 0; k < 3; k++)
            t[k] =
                project(g, rp_matrix_point(&matrix, mesh->vertices[mesh->indices[i + k]].position));
        const float area = twice_area(t[0], t[1], t[2]);
        if (area != 0 && (material->double_sided || (area > 0) != is_mirrored)) cover(g, t, area);
    }
}

// False if the line misses. Otherwise, how far along it enters, and whether by the underside.
static bool enters(rp_bounds bounds, rp_vec3 from, rp_vec3 way, float *along, bool *from_below) {
    const rp_vec3 inverse = {1 / way.x, 1 / way.y, 1 / way.z};
    const rp_vec3 in = rp_mul(rp_sub(rp_bounds_farthest(bounds, rp_scale(way, -1)), from), inverse);
    const rp_vec3 out = rp_mul(rp_sub(rp_bounds_farthest(bounds, way), from), inverse);
    *along = rp_max(in.x, rp_max(in.y, in.z));
    *from_below = way.y > 0 && *along == in.y;
    return *along < rp_min(out.x, rp_min(out.y, out.z));
}

static bool is_covered(const gaze *g, rp_occluder *occluder) {
    const float slack = 1e-4f * rp_distance(occluder->box.min, occluder->box.max);
    for (int i = 0; i < RAYS * RAYS; i++) {
        const rp_vec3 from = ray_origin(g, i % RAYS, i / RAYS);
        float along;
        bool from_below;
        if (!enters(occluder->box, from, g->forward, &along, &from_below) ||
            g->nearest[i / RAYS][i % RAYS] <= along + slack)
            continue;
        if (!enters(occluder->piece, from, g->forward, &along, &from_below) || !from_below)
            return false;
        occluder->open_below = true;
    }
    return true;
}

bool rp_model_encloses(const rp_model *model, const rp_matrix *rest, rp_occluder *occluder) {
    static const float steps[] = {-1, 1e-4f, 1}; // never 0, which `enters` would divide by
    gaze *g = rp_allocate(NULL, sizeof *g, NULL);
    bool is_inside = g != NULL;
    occluder->piece = model->bounds;
    occluder->open_below = false;
    for (int i = 0; is_inside && i < 27; i++) {
        if (i == 13) continue; // no way at all
        aim(g, rp_vec(steps[i % 3], steps[i / 3 % 3], steps[i / 9]), occluder->box);
        for (int k = 0; k < model->part_count; k++)
            cover_with_part(g, model, &model->parts[k], rest);
        is_inside = is_covered(g, occluder);
    }
    rp_free(g);
    return is_inside;
}
