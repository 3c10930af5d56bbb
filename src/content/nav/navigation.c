// Measures a level and a body in voxels, for Recast.
#include "navigation.h"
#include "geometry.h"

#include "cache.h"
#include "recast_shim.h"

#include <stdlib.h>

enum {
    MAX_CELLS = 1 << 22,
    MAX_ACROSS = 1 << 15, // Recast counts cells in 16 bits,
    MAX_LAYERS = 8000,    // heights in 13,
    MAX_HEADROOM = 250,   // and headroom in 8
    MAX_RADIUS = 120,     // and twice the distance from a wall in 8
    LAYERS_A_STEP = 8,
    CACHE_SLOTS = 256,
};

static int voxels_over(float metres, float voxel) {
    return -rp_floor(0.01f - metres / voxel);
}

static bool check_size(const rp_recast_job *job, rp_error *error) {
    const rp_vec3 size = rp_bounds_size(job->bounds);
    if (size.x / job->cell * (size.z / job->cell) > MAX_CELLS ||
        rp_max(size.x, size.z) / job->cell > MAX_ACROSS)
        return rp_fail(error, RP_ERROR_LIMIT,
                       "the level is %.0f by %.0f m, which is past the limit of %d cells, or %d "
                       "across; raise \"cell\"",
                       (double)size.x, (double)size.z, MAX_CELLS, MAX_ACROSS);
    if (size.y / job->layer > MAX_LAYERS)
        return rp_fail(error, RP_ERROR_LIMIT,
                       "the level is %.0f m tall, and with this \"step\" the limit is %.0f m",
                       (double)size.y, (double)(job->layer * MAX_LAYERS));
    return job->radius <= MAX_RADIUS ||
           rp_fail(error, RP_ERROR_LIMIT, "\"radius\" may be at most %d cells", MAX_RADIUS);
}

static rp_navmesh *bake(const rp_vec3 *corners, uint8_t *walkable, int count,
                        const rp_navigation *body, rp_error *error) {
    const float layer = rp_max(body->step / LAYERS_A_STEP, body->height / MAX_HEADROOM);
    // Heights are rounded to layers, so a step is one less, lest it be too tall for the controller.
    rp_recast_job job = {corners,
                         walkable,
                         count,
                         rp_bounds_empty,
                         body->cell,
                         layer,
                         voxels_over(body->radius, body->cell),
                         voxels_over(body->height, layer),
                         rp_floor(body->step / layer - 0.01f)};
    const float least_cosine = rp_cos(body->slope * RP_DEGREES);
    for (int i = 0; i < count; i++) {
        const rp_vec3 *t = &corners[3 * i];
        const rp_vec3 normal = rp_normalize(rp_cross(rp_sub(t[1], t[0]), rp_sub(t[2], t[0])));
        walkable[i] = rp_abs(normal.y) >= least_cosine; // both faces are solid
        for (int corner = 0; corner < 3; corner++)
            job.bounds = rp_bounds_add(job.bounds, t[corner]);
    }
    job.bounds.max = rp_add(job.bounds.max, rp_vec(job.cell, layer, job.cell)); // never empty
    return check_size(&job, error) ? rp_recast(&job, error) : NULL;
}

static rp_navmesh *bake_level(const rp_level *level, const rp_navigation *navigation,
                              rp_error *error) {
    const int count = rp_level_triangles(level, RP_STOPS_BODIES, NULL, 0);
    if (count == 0) {
        rp_fail(error, RP_ERROR_INVALID, "nothing in the level stops bodies");
        return NULL;
    }
    rp_vec3 *corners = rp_allocate(NULL, 3 * (size_t)count * sizeof *corners, error);
    uint8_t *walkable = rp_allocate(NULL, (size_t)count, error);
    rp_navmesh *mesh = NULL;
    if (corners && walkable) {
        rp_level_triangles(level, RP_STOPS_BODIES, corners, count);
        mesh = bake(corners, walkable, count, navigation, error);
    }
    rp_free(walkable);
    rp_free(corners);
    return mesh;
}

rp_navmesh *rp_navmesh_bake(const rp_level *level, const rp_navigation *navigation,
                            rp_error *error) {
    const uint64_t key =
        rp_hash(navigation, offsetof(rp_navigation, drop), ((const rp_block *)level)->hash);
    rp_cache_entry entry = {"navmesh", key % CACHE_SLOTS, .key = key};
    const bool is_new = !rp_cache_recall(&entry);
    rp_navmesh *mesh = is_new ? NULL
                              : rp_navmesh_load(entry.tape.bytes + entry.tape.at,
                                                entry.tape.size - entry.tape.at, NULL, NULL);
    if (!mesh) mesh = bake_level(level, navigation, error);
    if (mesh && is_new) {
        rp_tape_put_block(&entry.tape, mesh);
        rp_cache_keep(&entry);
    }
    free(entry.tape.bytes);
    return mesh;
}
