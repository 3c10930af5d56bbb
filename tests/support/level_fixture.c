#include "level_fixture.h"

yard *yard_begin(void) {
    static yard only;
    rp_free(only.level);
    only.level = NULL;
    only.count = 0;
    only.placing = rp_matrix_identity;
    return &only;
}

void yard_triangle(yard *y, rp_vec3 a, rp_vec3 b, rp_vec3 c) {
    RP_EXPECT(y->count < YARD_TRIANGLES && !y->level);
    rp_vec3 *corners = &y->corners[3 * y->count++];
    corners[0] = rp_matrix_point(&y->placing, a);
    corners[1] = rp_matrix_point(&y->placing, b);
    corners[2] = rp_matrix_point(&y->placing, c);
}

void yard_sheet(yard *y, rp_vec3 corner, rp_vec3 side, rp_vec3 other_side, int cells) {
    for (int cell = 0; cell < cells * cells; cell++) {
        rp_vec3 p[4];
        for (int i = 0; i < 4; i++) {
            const int column = cell % cells + i % 2, row = cell / cells + i / 2;
            p[i] = rp_add_scaled(rp_add_scaled(corner, side, (float)column / (float)cells),
                                 other_side, (float)row / (float)cells);
        }
        yard_triangle(y, p[0], p[1], p[2]);
        yard_triangle(y, p[1], p[2], p[3]);
    }
}

void yard_block(yard *y, rp_vec3 min, rp_vec3 max) {
    const rp_vec3 size = rp_sub(max, min);
    const rp_vec3 sides[3] = {{size.x, 0, 0}, {0, size.y, 0}, {0, 0, size.z}};
    for (int i = 0; i < 3; i++) {
        yard_sheet(y, min, sides[(i + 1) % 3], sides[(i + 2) % 3], 1);
        yard_sheet(y, rp_add(min, sides[i]), sides[(i + 1) % 3], sides[(i + 2) % 3], 1);
    }
}

void yard_floor(yard *y) {
    yard_sheet(y, rp_vec(-50, 0, -50), rp_vec(100, 0, 0), rp_vec(0, 0, 100), 1);
}

void yard_place(yard *y, rp_vec3 position, rp_vec3 degrees) {
    y->placing = rp_matrix_from_transform(
        (rp_transform){position, rp_quat_euler(rp_scale(degrees, RP_DEGREES)), {1, 1, 1}});
}

const rp_level *yard_level(yard *y) {
    static uint32_t indices[3 * YARD_TRIANGLES];
    if (y->level) return y->level;
    for (int i = 0; i < 3 * y->count; i++) indices[i] = (uint32_t)i;
    const rp_mesh_def mesh = {y->corners, 3 * y->count, indices, y->count};
    rp_error error;
    y->level = rp_level_create(&(rp_level_def){&mesh, 1, &(rp_instance_def){0}, 1}, NULL, &error);
    RP_EXPECT(y->level, "%s", error.message);
    return y->level;
}

float random_between(uint64_t *stream, float low, float high) {
    return rp_mix(low, high, rp_random(stream));
}

rp_vec3 random_point(uint64_t *stream, float half) {
    const float x = random_between(stream, -half, half), y = random_between(stream, -half, half);
    return rp_vec(x, y, random_between(stream, -half, half));
}

// A golden-section search, since the distance has a single dip.
float segment_distance(rp_vec3 a, rp_vec3 b, distance_fn *distance, const void *shape) {
    float low = 0, high = 1, best = 0.381966f, least = distance(shape, rp_lerp(a, b, best));
    for (int i = 0; i < 22; i++) {
        const bool upward = high - best > best - low;
        const float next = rp_mix(best, upward ? high : low, 0.381966f);
        const float there = distance(shape, rp_lerp(a, b, next));
        if (there < least) {
            *(upward ? &low : &high) = best;
            best = next, least = there;
        } else {
            *(upward ? &high : &low) = next;
        }
    }
    return least;
}

float triangle_distance(const void *shape, rp_vec3 point) {
    const rp_vec3 *corners = shape;
    const rp_vec3 normal = rp_cross(rp_sub(corners[1], corners[0]), rp_sub(corners[2], corners[0]));
    bool over_face = true;
    float least = 1e30f;
    for (int i = 0; i < 3; i++) {
        const rp_vec3 edge = rp_sub(corners[(i + 1) % 3], corners[i]),
                      to = rp_sub(point, corners[i]);
        const float along = rp_clamp(rp_dot(to, edge) / rp_dot(edge, edge), 0, 1);
        least = rp_min(least, rp_distance(to, rp_scale(edge, along)));
        over_face &= rp_dot(rp_cross(edge, to), normal) > 0;
    }
    return over_face ? rp_abs(rp_dot(rp_sub(point, corners[0]), rp_normalize(normal))) : least;
}

static bool all_beyond(float a, float b, float c, float low, float high) {
    return (a < low && b < low && c < low) || (a > high && b > high && c > high);
}

float yard_depth(const yard *y, const rp_capsule *capsule, rp_vec3 feet) {
    const float r = capsule->radius;
    const rp_vec3 low = rp_add(feet, rp_vec(0, r, 0));
    const rp_vec3 high = rp_add(feet, rp_vec(0, capsule->height - r, 0));
    float least = r;
    for (const rp_vec3 *t = y->corners; t < y->corners + 3 * y->count; t += 3)
        if (!all_beyond(t[0].x, t[1].x, t[2].x, feet.x - r, feet.x + r) &&
            !all_beyond(t[0].z, t[1].z, t[2].z, feet.z - r, feet.z + r) &&
            !all_beyond(t[0].y, t[1].y, t[2].y, feet.y, high.y + r))
            least = rp_min(least, segment_distance(low, high, triangle_distance, t));
    return r - least;
}

stroller stroller_at(yard *y, rp_vec3 feet) {
    stroller s = {.yard = y, .capsule = usual_capsule, .walker.position = feet};
    stroll(&s, rp_vec(0, 0, 0), 1);
    return s;
}

static void move_on_every_lane_count(stroller *s, rp_vec3 motion) {
    const rp_walker before = s->walker;
    rp_level_walk(rp_kernels_select(4), yard_level(s->yard), &s->capsule, &s->walker, motion);
    for (int lanes = 8; rp_kernels_select(lanes); lanes *= 2) {
        rp_walker other = before;
        rp_level_walk(rp_kernels_select(lanes), s->yard->level, &s->capsule, &other, motion);
        assert_memory_equal(&other, &s->walker, sizeof other);
    }
}

void stroll(stroller *s, rp_vec3 velocity, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        if (!s->walker.grounded) s->rise -= 20.0f / RP_TICK_RATE;
        velocity.y = s->rise;
        move_on_every_lane_count(s, rp_scale(velocity, 1.0f / RP_TICK_RATE));
        if (s->walker.grounded || s->walker.bumped) s->rise = 0;
        s->ticks_aloft += !s->walker.grounded;
        const rp_vec3 at = s->walker.position;
        const float depth = yard_depth(s->yard, &s->capsule, at);
        RP_EXPECT(depth < 0.002f, "%g m deep at %g, %g, %g", depth, at.x, at.y, at.z);
    }
}

void wander(stroller *s, uint64_t *stream, int ticks) {
    rp_vec3 velocity = {0, 0, 0};
    const rp_vec3 to_middle = {0, s->capsule.height / 2, 0};
    for (int tick = 0; tick < ticks; tick++) {
        if (rp_random(stream) < 0.03f)
            velocity = random_point(stream, rp_random(stream) < 0.3f ? 1 : 9);
        if (s->walker.grounded && rp_random(stream) < 0.01f) s->rise = 7;
        const rp_vec3 from = rp_add(s->walker.position, to_middle);
        const bool walks = s->walker.grounded && s->rise == 0;
        const bool dashes = rp_random(stream) < 0.005f;
        stroll(s, rp_scale(velocity, dashes ? 100 : 1), 1);
        const rp_vec3 to = rp_add(s->walker.position, to_middle);
        rp_level_hit hit; // a dash may round a corner
        RP_EXPECT(dashes || !rp_level_cast_ray(rp_kernels_select(0), s->yard->level, from, to,
                                               (rp_filter){0}, &hit));
        const float headway = rp_dot(rp_sub(to, from), rp_normalize(rp_flatten(velocity)));
        RP_EXPECT(!walks || dashes || headway > -1e-5f, "pushed %g m back", -headway);
    }
}
