#include "hills.h"

#include "bench.h"

enum { CELLS = 2 * BENCH_HILLS_HALF, BOXES = 800, STAIRCASES = 110, STEPS = 8 };
enum { GROUND, BOX, STAIRCASE, MESHES };

typedef struct cuboids {
    rp_vec3 vertices[STEPS * 8];
    uint32_t indices[STEPS * 36];
} cuboids;

typedef struct storage {
    rp_level_def def; // first, so that freeing it frees the rest
    rp_mesh_def meshes[MESHES];
    rp_instance_def instances[1 + BOXES + STAIRCASES];
    rp_vec3 vertices[(CELLS + 1) * (CELLS + 1)];
    uint32_t indices[CELLS * CELLS * 6];
    cuboids box, staircase;
} storage;

float bench_hills_height(float x, float z) {
    return 2 * rp_sin(x * 0.08f) * rp_cos(z * 0.06f) + 0.4f * rp_sin(x * 0.21f + z * 0.27f);
}

static rp_mesh_def make_ground(storage *s) {
    uint32_t *index = s->indices;
    for (uint32_t i = 0; i < (uint32_t)RP_COUNT(s->vertices); i++) {
        const uint32_t column = i % (CELLS + 1), row = i / (CELLS + 1), next = i + CELLS + 1;
        const float x = (float)column - BENCH_HILLS_HALF, z = (float)row - BENCH_HILLS_HALF;
        s->vertices[i] = rp_vec(x, bench_hills_height(x, z), z);
        if (column == CELLS || row == CELLS) continue;
        const uint32_t cell[6] = {i, next, i + 1, i + 1, next, next + 1};
        for (int corner = 0; corner < 6; corner++) *index++ = cell[corner];
    }
    return (rp_mesh_def){s->vertices, RP_COUNT(s->vertices), s->indices, 2 * CELLS * CELLS};
}

// Cuts the square from -1 to 1 into slices along Z, each `rise` taller than the last.
static rp_mesh_def make_steps(cuboids *mesh, int count, float rise) {
    static const uint32_t faces[36] = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                                       2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
    for (int step = 0; step < count; step++) {
        for (int i = 0; i < 8; i++)
            mesh->vertices[8 * step + i] =
                rp_vec(i & 1 ? 1 : -1, i & 2 ? rise * (float)(step + 1) : -1,
                       (float)(2 * step + (i & 4 ? 2 : 0)) / (float)count - 1);
        for (int i = 0; i < 36; i++) mesh->indices[36 * step + i] = 8 * (uint32_t)step + faces[i];
    }
    return (rp_mesh_def){mesh->vertices, 8 * count, mesh->indices, 12 * count};
}

static rp_instance_def scatter(int mesh, uint64_t *stream) {
    rp_vec3 at = bench_random_point(stream, BENCH_HILLS_HALF - 3);
    at.y = bench_hills_height(at.x, at.z);
    const rp_quat turn = rp_quat_axis_angle(rp_vec(0, 1, 0), bench_random(stream, -RP_PI, RP_PI));
    const rp_vec3 any_size = rp_add(rp_vec(1, 1.2f, 1), bench_random_point(stream, 0.6f));
    const rp_transform place = {at, turn, mesh == BOX ? any_size : rp_vec(1, 1, 1.4f)};
    return (rp_instance_def){.mesh = mesh, .matrix = rp_matrix_from_transform(place)};
}

rp_level_def *bench_hills_create(uint64_t seed) {
    storage *s = bench_allocate(1, sizeof *s);
    s->meshes[GROUND] = make_ground(s);
    s->meshes[BOX] = make_steps(&s->box, 1, 1);
    s->meshes[STAIRCASE] = make_steps(&s->staircase, STEPS, 0.18f);
    s->instances[0] = (rp_instance_def){.mesh = GROUND, .matrix = rp_matrix_identity};
    for (int i = 1; i < RP_COUNT(s->instances); i++)
        s->instances[i] = scatter(i <= BOXES ? BOX : STAIRCASE, &seed);
    s->def = (rp_level_def){s->meshes, MESHES, s->instances, RP_COUNT(s->instances)};
    return &s->def;
}

static bool has_room(const rp_level_def *hills, rp_vec3 place) {
    for (int i = 1; i < hills->instance_count; i++) {
        const rp_matrix *matrix = &hills->instances[i].matrix;
        const rp_vec3 away = rp_flatten(rp_sub(place, rp_matrix_column(matrix, 3)));
        const float room = rp_length(rp_matrix_vector(matrix, rp_vec(1, 0, 1))) + 1;
        if (rp_dot(away, away) < room * room) return false;
    }
    return true;
}

rp_vec3 bench_hills_clearing(const rp_level_def *hills, rp_vec3 near, float reach,
                             uint64_t *stream) {
    for (int tries = 0;; tries++) {
        const rp_vec3 place =
            rp_add(near, bench_random_point(stream, reach + 0.05f * (float)tries));
        if (rp_max(rp_abs(place.x), rp_abs(place.z)) < BENCH_HILLS_HALF - 1 &&
            has_room(hills, place))
            return rp_vec(place.x, bench_hills_height(place.x, place.z), place.z);
    }
}
