#include "level_fixture.h"

#include <math.h>
#include <string.h>

static rp_box upright(rp_vec3 center, rp_vec3 half) {
    return (rp_box){center, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, half};
}

static rp_box moved(const rp_box *box, rp_frame frame) {
    const rp_matrix matrix =
        rp_matrix_from_transform((rp_transform){frame.position, frame.rotation, {1, 1, 1}});
    return rp_box_place(box, &matrix);
}

static rp_frame random_frame(uint64_t *stream, float reach) {
    const rp_vec3 position = random_point(stream, reach);
    return (rp_frame){position, rp_quat_euler(random_point(stream, RP_PI))};
}

static rp_box random_box(uint64_t *stream, float reach, float size) {
    const rp_vec3 root = random_point(stream, 1);
    const rp_box box = upright(rp_vec(0, 0, 0), rp_scale(rp_mul(root, root), size));
    return moved(&box, random_frame(stream, reach));
}

static rp_frame yawed(float degrees) {
    return (rp_frame){.rotation = rp_quat_axis_angle(rp_vec(0, 1, 0), degrees * RP_DEGREES)};
}

static float point_distance(const void *shape, rp_vec3 point) {
    const rp_box *box = shape;
    const rp_vec3 to = rp_sub(point, box->center);
    return rp_length(rp_vec(rp_max(rp_abs(rp_dot(to, box->axes[0])) - box->half.x, 0),
                            rp_max(rp_abs(rp_dot(to, box->axes[1])) - box->half.y, 0),
                            rp_max(rp_abs(rp_dot(to, box->axes[2])) - box->half.z, 0)));
}

static rp_vec3 corner_of(const rp_box *box, int i) {
    rp_vec3 p = rp_add_scaled(box->center, box->axes[0], i & 1 ? box->half.x : -box->half.x);
    p = rp_add_scaled(p, box->axes[1], i & 2 ? box->half.y : -box->half.y);
    return rp_add_scaled(p, box->axes[2], i & 4 ? box->half.z : -box->half.z);
}

static float edge_distance(const rp_box *a, const rp_box *b) {
    float least = INFINITY;
    for (int i = 0; i < 8; i++)
        for (int bit = 1; bit < 8; bit *= 2)
            if (!(i & bit))
                least = rp_min(least, segment_distance(corner_of(a, i), corner_of(a, i | bit),
                                                       point_distance, b));
    return least;
}

static float box_distance(const rp_box *a, const rp_box *b) {
    return rp_min(edge_distance(a, b), edge_distance(b, a));
}

static rp_box shape_at(const rp_sweep *s, float t) {
    return moved(&s->box, (rp_frame){rp_lerp(s->from.position, s->to.position, t),
                                     rp_slerp(s->from.rotation, s->to.rotation, t)});
}

// When the shape first touches, by steps in which it closes at most the gap and half a millimetre.
static float first_touch(const rp_sweep *s, const rp_box *box) {
    const float speed = rp_distance(s->from.position, s->to.position) + 1e-6f +
                        rp_quat_angle(s->from.rotation, s->to.rotation) *
                            (rp_length(s->box.center) + rp_length(s->box.half));
    float t = 0;
    while (t <= 1) {
        const rp_box shape = shape_at(s, t);
        const float gap = box_distance(&shape, box) - s->radius;
        if (gap < 1e-4f) return t;
        t += (gap + 5e-4f) / speed;
    }
    return INFINITY;
}

// Also fails if two lane counts disagree.
static bool sweep(const rp_sweep *s, const rp_box *boxes, int count, rp_sweep_hit *hit) {
    *hit = (rp_sweep_hit){0};
    const bool touched = rp_sweep_boxes(rp_kernels_select(4), s, boxes, count, hit);
    for (int lanes = 8; rp_kernels_select(lanes); lanes *= 2) {
        rp_sweep_hit other = {0};
        RP_EXPECT_EQ(rp_sweep_boxes(rp_kernels_select(lanes), s, boxes, count, &other), touched);
        assert_memory_equal(&other, hit, sizeof other);
    }
    return touched;
}

static const rp_box blade = {{0, 0, 1}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0, 0, 0.6f}};

RP_TEST(a_fast_blade_hits_a_thin_post_anywhere_on_its_arc_and_none_beyond) {
    const rp_sweep swing = {blade, 0.02f, yawed(-30), yawed(30)};
    for (int degrees = -25; degrees <= 25; degrees++) {
        for (int centimetres = 45; centimetres <= 170; centimetres += centimetres < 160 ? 1 : 10) {
            const rp_box ahead =
                upright(rp_vec(0, 0, (float)centimetres / 100), rp_vec(0.05f, 1, 0.05f));
            const rp_box post = moved(&ahead, yawed((float)degrees));
            rp_sweep_hit hit;
            RP_EXPECT_EQ(sweep(&swing, &post, 1, &hit), centimetres <= 160);
            if (centimetres <= 160) RP_EXPECT(rp_dot(hit.direction, post.axes[0]) > 0.97f);
        }
    }
}

RP_TEST(a_half_turn_goes_round_and_not_through) {
    const rp_box boxes[] = {upright(rp_vec(0, 0, -1), rp_vec(0.1f, 0.1f, 0.1f)),
                            upright(rp_vec(0, 0, 0), rp_vec(0.1f, 0.1f, 0.1f)),
                            upright(rp_vec(0, 0, 1.55f), rp_vec(0.01f, 0.01f, 0.01f))};
    rp_sweep_hit hit;
    RP_EXPECT(sweep(&(rp_sweep){blade, 0, yawed(-89.99f), yawed(89.99f)}, boxes, 3, &hit));
    RP_EXPECT_EQ(hit.box, 2);
    RP_EXPECT_NEAR(hit.fraction, 0.498, 0.001);
}

RP_TEST(a_still_blade_inside_equal_boxes_hits_the_lowest_at_once) {
    const rp_box chest = upright(rp_vec(0, 0, 1.7f), rp_vec(0.2f, 0.3f, 0.2f));
    const rp_box boxes[] = {upright(rp_vec(3, 0, 0), chest.half), chest, chest};
    rp_sweep_hit hit;
    RP_EXPECT(sweep(&(rp_sweep){.box = blade}, boxes, 3, &hit));
    RP_EXPECT(hit.box == 1 && hit.fraction == 0 && rp_length(hit.direction) == 0);
    RP_EXPECT_NEAR(point_distance(&chest, hit.point), 0, 1e-6);
}

RP_TEST(an_arrow_cannot_skip_a_thin_board) {
    const rp_box board = upright(rp_vec(0, 0, 777), rp_vec(1, 1, 0));
    rp_sweep shot = {upright(rp_vec(0, 0, 0), rp_vec(0, 0, 0)), .to.position = {0, 0, 1000}};
    rp_sweep_hit hit;
    RP_EXPECT(sweep(&shot, &board, 1, &hit));
    RP_EXPECT_NEAR(hit.fraction, 0.777, 1e-5);
    for (int metres = 778; metres < RP_LEVEL_REACH; metres += 7) {
        shot.to.position.z = (float)metres;
        RP_EXPECT(sweep(&shot, &board, 1, &hit), "at %d m a tick", metres);
    }
}

RP_TEST(nan_or_infinity_in_any_field_never_gives_a_hit_that_holds_one) {
    enum { FLOATS = (sizeof(rp_sweep) + sizeof(rp_box)) / sizeof(float) };
    for (int i = 0; i < 4 * FLOATS; i++) {
        struct {
            rp_sweep swing;
            rp_box post;
        } bad = {{blade, 0.02f, yawed(-30), yawed(30)},
                 upright(rp_vec(0, 0, 1), rp_vec(0.1f, 1, 0.1f))};
        bad.swing.box.half.x = i & 2 ? 0.05f : 0;
        memcpy((char *)&bad + i / 4 * sizeof(float), &(float){i & 1 ? NAN : INFINITY},
               sizeof(float));
        rp_sweep_hit hit;
        sweep(&bad.swing, &bad.post, 1, &hit);
        RP_EXPECT(rp_vec_is_finite(hit.point) && rp_vec_is_finite(hit.direction), "case %d", i);
    }
}

// Boxes, rounded boxes, capsules and spheres in turn, and every fifth with no turn or no travel.
static rp_sweep random_sweep(uint64_t *stream, int i) {
    rp_sweep s = {.box = random_box(stream, 0.6f, 0.6f)};
    s.from = random_frame(stream, 0.4f);
    s.to = random_frame(stream, 0.4f);
    s.radius = i % 4 ? random_between(stream, 0, 0.25f) : 0;
    if (i % 4 >= 2) s.box.half = rp_vec(0, i % 4 == 2 ? s.box.half.y + 0.2f : 0, 0);
    if (i % 5 == 0) s.to.rotation = s.from.rotation;
    if (i % 5 == 1) s.to.position = s.from.position;
    return s;
}

RP_TEST(random_sweeps_agree_with_a_slow_search) {
    uint64_t stream = 1;
    int hits = 0;
    for (int i = 0; i < 1200; i++) {
        const rp_sweep s = random_sweep(&stream, i);
        rp_box boxes[3];
        float touch = INFINITY;
        for (int box = 0; box < RP_COUNT(boxes); box++) {
            boxes[box] = random_box(&stream, 0.9f, 0.4f);
            touch = rp_min(touch, first_touch(&s, &boxes[box]));
        }
        rp_sweep_hit hit;
        if (!sweep(&s, boxes, RP_COUNT(boxes), &hit)) {
            RP_EXPECT(touch > 1, "case %d was missed", i);
            continue;
        }
        hits++;
        const rp_box shape = shape_at(&s, hit.fraction);
        RP_EXPECT(hit.fraction <= touch + 1e-5f, "case %d is late", i);
        RP_EXPECT(point_distance(&shape, hit.point) <= s.radius + RP_SWEEP_TOLERANCE, "case %d", i);
        RP_EXPECT(point_distance(&boxes[hit.box], hit.point) < 1e-5f, "case %d", i);
    }
    RP_EXPECT(hits > 300 && hits < 900, "%d hits", hits);
}

RP_TEST(random_pairs_overlap_when_a_slow_search_finds_no_distance) {
    uint64_t stream = 2;
    int overlapping = 0;
    for (int pack = 0; pack < 200; pack++) {
        rp_box_pack a, b;
        uint32_t touching = 0, apart = 0;
        for (int lane = 0; lane < RP_MAX_LANES; lane++) {
            const rp_box first = random_box(&stream, 0.3f, 0.6f);
            rp_box second = random_box(&stream, 0.3f, 0.6f);
            if (lane == 0) memcpy(second.axes, first.axes, sizeof first.axes);
            rp_box_pack_set(&a, lane, &first);
            rp_box_pack_set(&b, lane, &second);
            const float distance = box_distance(&first, &second);
            touching |= (uint32_t)(distance == 0) << lane;
            apart |= (uint32_t)(distance > 1e-4f) << lane;
        }
        overlapping += __builtin_popcount(touching);
        for (int lanes = 4; rp_kernels_select(lanes); lanes *= 2) {
            uint16_t answers;
            rp_box_packs_overlap(rp_kernels_select(lanes), &a, &b, 1, &answers);
            RP_EXPECT_EQ(answers & (touching | apart), touching);
        }
    }
    RP_EXPECT(overlapping > 800 && overlapping < 2400);
}

RP_TEST(a_mirrored_or_flattened_box_keeps_three_true_axes) {
    const rp_box box = upright(rp_vec(1, 1, 1), rp_vec(1, 2, 3));
    const rp_vec3 scales[] = {{-2, 1, 0.5f}, {0, 1, 1}, {1, 0, 1}, {1, 0, 0}, {0, 0, 1}, {0, 0, 0}};
    for (int i = 0; i < RP_COUNT(scales); i++) {
        const rp_matrix matrix = rp_matrix_from_transform(
            (rp_transform){{4, 5, 6}, rp_quat_euler(rp_vec(1, 2, 3)), scales[i]});
        const rp_box placed = rp_box_place(&box, &matrix);
        RP_EXPECT_NEAR(rp_dot(rp_cross(placed.axes[0], placed.axes[1]), placed.axes[2]), 1, 1e-5);
        for (int corner = 0; corner < 8; corner++)
            RP_EXPECT_NEAR(
                point_distance(&placed, rp_matrix_point(&matrix, corner_of(&box, corner))), 0,
                1e-5);
    }
}
