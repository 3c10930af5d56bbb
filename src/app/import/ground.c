#include "ground.h"

#define LEVEL_ENOUGH 0.75f // the least Y of a floor's normal
#define HEADROOM 2.0f      // metres, as are the rest
#define STEP 0.3f
#define STRIDE 0.75f

enum { GRID = 24, MAX_STOREYS = 8, BEARINGS = 8, MAX_STRIDES = 8 };

static rp_vec3 raised(rp_vec3 point, float metres) {
    return rp_vec(point.x, point.y + metres, point.z);
}

static rp_vec3 ahead(rp_vec3 point, float yaw, float metres) {
    return rp_add(point, rp_yaw_rotate(yaw, rp_vec(0, 0, metres)));
}

static bool ray(const rp_level *level, rp_vec3 from, rp_vec3 to, rp_level_hit *hit) {
    return rp_level_cast_ray(NULL, level, from, to, (rp_filter){0}, hit);
}

static bool copy_meshes(rp_arena *arena, const rp_model *model, rp_mesh_def *meshes,
                        rp_error *error) {
    for (int i = 0; i < model->mesh_count; i++) {
        const rp_mesh *mesh = &model->meshes[i];
        rp_vec3 *points = rp_arena_array(arena, (size_t)mesh->vertex_count, sizeof *points, error);
        if (!points) return false;
        for (int v = 0; v < mesh->vertex_count; v++) points[v] = mesh->vertices[v].position;
        meshes[i] = (rp_mesh_def){points, mesh->vertex_count, mesh->indices, mesh->triangle_count};
    }
    return true;
}

rp_level *rp_ground_create(const rp_marks *marks, const rp_matrix *place, rp_error *error) {
    const rp_model *model = marks->file.model;
    rp_arena arena = {0};
    rp_mesh_def *meshes = rp_arena_array(&arena, (size_t)model->mesh_count, sizeof *meshes, error);
    rp_instance_def *instances =
        rp_arena_array(&arena, (size_t)model->part_count, sizeof *instances, error);
    rp_level_def def = {meshes, model->mesh_count, instances, 0};
    for (int i = 0; instances && i < marks->count; i++) {
        const gltf_node *node = &marks->file.nodes[i];
        for (int part = 0; marks->items[i].is_solid && part < node->part_count; part++)
            instances[def.instance_count++] =
                (rp_instance_def){.mesh = model->parts[node->first_part + part].mesh,
                                  .matrix = rp_matrix_mul(place, &marks->items[i].world)};
    }
    const bool is_ready =
        meshes && instances && copy_meshes(&arena, model, meshes, error) &&
        (def.instance_count > 0 || rp_fail(error, RP_ERROR_INVALID, "nothing in it is solid"));
    rp_level *level = is_ready ? rp_level_create(&def, NULL, error) : NULL;
    rp_arena_free(&arena);
    return level;
}

bool rp_ground_find(const rp_level *level, rp_vec3 point, float above, float below, rp_vec3 *feet) {
    rp_level_hit hit;
    if (!ray(level, raised(point, above), raised(point, -below), &hit) ||
        hit.normal.y < LEVEL_ENOUGH)
        return false;
    *feet = hit.point;
    return true;
}

float rp_ground_ceiling(const rp_level *level, rp_vec3 feet) {
    rp_level_hit hit;
    return ray(level, raised(feet, 0.02f), raised(feet, 200), &hit) ? hit.point.y - feet.y : 0;
}

static bool has_headroom(const rp_level *level, rp_vec3 feet) {
    const float ceiling = rp_ground_ceiling(level, feet);
    return ceiling == 0 || ceiling > HEADROOM;
}

// Counts the strides that can be taken in a straight line. `end` gets where they lead.
static int walk(const rp_level *level, rp_vec3 feet, float yaw, int strides, rp_vec3 *end) {
    *end = feet;
    for (int i = 0; i < strides; i++) {
        rp_vec3 next = ahead(*end, yaw, STRIDE);
        rp_level_hit hit;
        if (ray(level, raised(*end, STEP), raised(ahead(next, yaw, 0.4f), STEP), &hit) ||
            !rp_ground_find(level, next, STEP, STEP, &next) || !has_headroom(level, next))
            return i;
        *end = next;
    }
    return strides;
}

// The tightest direction counts most, so that a camera has room all round.
static float openness(const rp_level *level, rp_vec3 feet) {
    if (!has_headroom(level, feet)) return 0;
    int least = MAX_STRIDES, sum = 0;
    for (int i = 0; i < BEARINGS; i++) {
        rp_vec3 end;
        const int strides = walk(level, feet, (float)i * 2 * RP_PI / BEARINGS, MAX_STRIDES, &end);
        if (strides < least) least = strides;
        sum += strides;
    }
    return (float)sum / BEARINGS + (float)least;
}

// A roof is as open as can be, so height counts against a place. So does the inside of a solid,
// whose floor is seen from behind.
static float merit(const rp_level *level, rp_bounds bounds, const rp_level_hit *hit) {
    const float open = hit->normal.y < LEVEL_ENOUGH ? 0 : openness(level, hit->point);
    const rp_vec3 size = rp_bounds_size(bounds);
    const rp_vec3 off = rp_sub(hit->point, rp_add_scaled(bounds.min, size, 0.5f));
    const float height = (hit->point.y - bounds.min.y) / rp_max(size.y, HEADROOM);
    const float outward = (rp_abs(off.x) + rp_abs(off.z)) / (size.x + size.z + STRIDE);
    return open * (hit->behind ? 0.1f : 1) * (1 - 0.85f * height) * (1 - 0.4f * outward);
}

bool rp_ground_find_open(const rp_level *level, rp_vec3 *feet) {
    const rp_bounds bounds = rp_level_bounds(level);
    float best = 0;
    for (int cell = 0; cell < GRID * GRID; cell++) {
        const int row = cell / GRID, column = cell % GRID;
        rp_vec3 from = rp_vec(rp_mix(bounds.min.x, bounds.max.x, ((float)column + 0.5f) / GRID),
                              bounds.max.y + 1,
                              rp_mix(bounds.min.z, bounds.max.z, ((float)row + 0.5f) / GRID));
        const rp_vec3 to = rp_vec(from.x, bounds.min.y - 1, from.z);
        rp_level_hit hit;
        for (int storey = 0; storey < MAX_STOREYS && ray(level, from, to, &hit); storey++) {
            const float score = merit(level, bounds, &hit);
            if (score > best) *feet = hit.point;
            best = rp_max(best, score);
            from = raised(hit.point, -0.05f);
        }
    }
    return best > 0;
}

bool rp_ground_find_opposite(const rp_level *level, rp_vec3 feet, float yaw, rp_vec3 *other) {
    int most = 1;
    for (int i = 0; i < BEARINGS; i++) {
        const int eighths = i % 2 ? (i + 1) / 2 : -i / 2;
        rp_vec3 end;
        const int strides =
            walk(level, feet, yaw + (float)eighths * 2 * RP_PI / BEARINGS, MAX_STRIDES, &end);
        if (strides <= most) continue;
        most = strides;
        *other = end;
    }
    return most > 1;
}

static float half_along(const rp_box *box, int axis) {
    return axis == 0 ? box->half.x : axis == 1 ? box->half.y : box->half.z;
}

static bool fit_side(const rp_level *level, const rp_box *box, int upright, int axis, float sign,
                     rp_ladder *ladder) {
    const rp_vec3 up = rp_scale(box->axes[upright], box->axes[upright].y < 0 ? -1 : 1);
    const rp_vec3 top = rp_add_scaled(box->center, up, half_along(box, upright));
    const float length = 2 * (top.y - box->center.y);
    const float depth = half_along(box, axis);
    const float yaw = rp_yaw_of(rp_scale(box->axes[axis], sign));
    // A deep box is a volume, whose far face is the wall.
    const rp_vec3 rail = ahead(top, yaw, rp_max(depth - 0.1f, 0));
    rp_vec3 landing, floor = raised(rail, -length);
    if (!rp_ground_find(level, ahead(top, yaw, depth + 0.5f), 0.6f, rp_min(1.6f, length / 2),
                        &landing))
        return false;
    rp_ground_find(level, ahead(floor, yaw, -0.4f), 0.6f, 0.6f, &floor);
    *ladder = (rp_ladder){rp_vec(rail.x, floor.y, rail.z), yaw, landing.y - floor.y};
    return true;
}

// It is climbed on a broad side, if a landing is behind either.
bool rp_ground_fit_ladder(const rp_level *level, const rp_box *box, rp_ladder *ladder) {
    int upright = 0;
    for (int i = 1; i < 3; i++)
        if (rp_abs(box->axes[i].y) > rp_abs(box->axes[upright].y)) upright = i;
    const int a = (upright + 1) % 3, b = (upright + 2) % 3;
    const int thin = half_along(box, a) < half_along(box, b) ? a : b, axes[] = {thin, a + b - thin};
    for (int i = 0; i < 4; i++)
        if (fit_side(level, box, upright, axes[i / 2], i % 2 ? 1 : -1, ladder)) return true;
    return false;
}
