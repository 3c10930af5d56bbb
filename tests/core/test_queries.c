// Rays, casts, overlaps and pairs of trees, against every triangle in turn.
#include "dojo.h"
#include "level_fixture.h"

#include <math.h>

enum { SHARDS = 60, PIECES = 9, MOVERS = 3, TRIANGLES = SHARDS * PIECES };

// Instances of one mesh of shards, stretched and sheared. The last few are colliders, which have
// since been sent elsewhere.
typedef struct tangle {
    dojo d;
    rp_vec3 shards[3 * SHARDS];
    uint32_t indices[3 * SHARDS];
    rp_mesh_def mesh;
    rp_level *level, *shape;
    rp_collider_def colliders[MOVERS];
    rp_matrix places[PIECES];
    yard *pieces; // their triangles, in order
} tangle;

static rp_frame random_frame(uint64_t *stream) {
    return (rp_frame){random_point(stream, 3), rp_quat_euler(random_point(stream, 3))};
}

static void add_shards(const tangle *t, yard *y, const rp_matrix *place) {
    y->placing = *place;
    for (const rp_vec3 *p = t->shards; p < t->shards + RP_COUNT(t->shards); p += 3)
        yard_triangle(y, p[0], p[1], p[2]);
}

static tangle *tangle_begin(uint64_t *stream, const rp_kernels *kernels) {
    static tangle t;
    t = (tangle){
        .d = dojo_begin((dojo_moves)RP_ITEMS(rp_move_def, {.name = "cut", .clip = "sweep"})),
        .pieces = yard_begin()};
    for (int i = 0; i < 3 * SHARDS; i++) {
        t.shards[i] = i % 3 ? rp_add(t.shards[i - 1], random_point(stream, 0.5f))
                            : random_point(stream, 1.5f);
        t.indices[i] = (uint32_t)i;
    }
    t.mesh = (rp_mesh_def){t.shards, 3 * SHARDS, t.indices, SHARDS};
    rp_instance_def instances[PIECES];
    rp_frame frames[PIECES];
    for (int i = 0; i < PIECES; i++) {
        const bool moves = i >= PIECES - MOVERS;
        frames[i] = random_frame(stream);
        t.places[i] = rp_matrix_from_transform(
            (rp_transform){frames[i].position, frames[i].rotation,
                           moves ? rp_vec(1, 1, 1) : rp_vec(i % 2 ? -1.5f : 1, 0.5f, 2)});
        if (!moves) t.places[i].rows[0][1] += 0.4f;
        instances[i] = (rp_instance_def){.matrix = t.places[i], .surface.material = (uint16_t)i};
        add_shards(&t, t.pieces, &t.places[i]);
    }
    t.level = rp_level_create(&(rp_level_def){&t.mesh, 1, instances, PIECES - MOVERS}, NULL, NULL);
    t.shape = rp_level_create(&(rp_level_def){&t.mesh, 1, &(rp_instance_def){0}, 1}, NULL, NULL);
    for (int i = 0; i < MOVERS; i++) t.colliders[i].shape = t.shape;
    rp_free(t.d.world);
    t.d.world = rp_world_create(&(rp_world_def){.rules = t.d.rules,
                                                .level = t.level,
                                                .colliders = {t.colliders, MOVERS},
                                                .kernels = kernels},
                                NULL, NULL);
    RP_EXPECT(t.d.world);
    for (int i = 0; i < MOVERS; i++) {
        const rp_frame to = frames[PIECES - MOVERS + i];
        rp_world_obey(t.d.world, &(rp_order){RP_ORDER_SEND_COLLIDER, .index = i,
                                             .vector = to.position, .rotation = to.rotation});
    }
    return &t;
}

static void tangle_end(tangle *t) {
    dojo_end(&t->d);
    rp_free(t->level);
    rp_free(t->shape);
}

static int piece_of(const rp_level_hit *hit) {
    return hit->collider == RP_NO_COLLIDER ? hit->instance : PIECES - MOVERS + hit->collider;
}

static float box_distance(const void *shape, rp_vec3 point) {
    const rp_box *box = shape;
    const rp_vec3 from = rp_sub(point, box->center);
    return rp_length(rp_vec(fmaxf(fabsf(rp_dot(from, box->axes[0])) - box->half.x, 0),
                            fmaxf(fabsf(rp_dot(from, box->axes[1])) - box->half.y, 0),
                            fmaxf(fabsf(rp_dot(from, box->axes[2])) - box->half.z, 0)));
}

// Two convex shapes come nearest on an edge of one or the other.
static float gap_to_triangle(const rp_solid *solid, const rp_vec3 triangle[3]) {
    const float rough =
        triangle_distance(triangle, solid->box.center) - rp_length(solid->box.half) - solid->radius;
    if (rough > 0.01f) return rough;
    rp_vec3 corners[8];
    rp_box_mesh(&solid->box, corners);
    float least = 1e9f;
    for (int i = 0; i < 3; i++)
        least = fminf(
            least, segment_distance(triangle[i], triangle[(i + 1) % 3], box_distance, &solid->box));
    for (int i = 0; i < 8; i++)
        for (int bit = 1; bit < 8; bit *= 2)
            if (!(i & bit))
                least = fminf(least, segment_distance(corners[i], corners[i | bit],
                                                      triangle_distance, triangle));
    return least - solid->radius;
}

static float gap_to_piece(const tangle *t, const rp_solid *solid, int piece) {
    float least = 1e9f;
    for (int i = piece * SHARDS; i < (piece + 1) * SHARDS; i++)
        least = fminf(least, gap_to_triangle(solid, &t->pieces->corners[3 * (size_t)i]));
    return least;
}

// A ball, a capsule, a box or a rounded box.
static rp_solid random_solid(uint64_t *stream, int kind) {
    const rp_frame frame = random_frame(stream);
    const rp_matrix place =
        rp_matrix_from_transform((rp_transform){frame.position, frame.rotation, {1, 1, 1}});
    rp_solid solid =
        rp_solid_ball(rp_vec(0, 0, 0), kind == 2 ? 0 : random_between(stream, 0.02f, 0.3f));
    solid.box.half = rp_vec(kind > 1 ? 0.1f : 0, kind > 0 ? 0.4f : 0, kind > 1 ? 0.2f : 0);
    solid.box = rp_box_place(&solid.box, &place);
    return solid;
}

RP_TEST(an_overlap_lists_just_the_pieces_that_a_shape_touches) {
    uint64_t stream = 1;
    tangle *t = tangle_begin(&stream, NULL);
    int touched = 0;
    for (int trial = 0; trial < 400; trial++) {
        const rp_solid solid = random_solid(&stream, trial % 4);
        rp_level_hit touches[PIECES];
        const int count = rp_world_overlap(t->d.world, &solid, (rp_filter){0}, touches, PIECES);
        int next = 0;
        for (int piece = 0; piece < PIECES; piece++) {
            const float gap = gap_to_piece(t, &solid, piece);
            const bool listed = next < count && piece_of(&touches[next]) == piece;
            RP_EXPECT(listed ? gap < 1e-3f : gap > 1e-4f, "trial %d, piece %d: %g m", trial, piece,
                      gap);
            next += listed;
        }
        RP_EXPECT_EQ(next, count);
        RP_EXPECT_EQ(rp_world_overlap(t->d.world, &solid, (rp_filter){0}, NULL, 0), count);
        touched += count;
    }
    RP_EXPECT(touched > 100, "only %d", touched);
    tangle_end(t);
}

RP_TEST(a_cast_stops_at_a_touch_and_passes_through_nothing_before_it) {
    uint64_t stream = 2;
    tangle *t = tangle_begin(&stream, NULL);
    int stopped = 0;
    for (int trial = 0; trial < 160; trial++) {
        const rp_solid start = random_solid(&stream, trial % 4);
        const rp_vec3 motion = random_point(&stream, 2);
        rp_level_hit hit = {.fraction = 1};
        const bool found = rp_world_cast_shape(t->d.world, &start, motion, (rp_filter){0}, &hit);
        rp_solid solid = start;
        for (int step = 0; step < 24 && hit.fraction > 0; step++) {
            solid.box.center =
                rp_add_scaled(start.box.center, motion, hit.fraction * (float)step / 24);
            for (int piece = 0; piece < PIECES; piece++)
                RP_EXPECT(gap_to_piece(t, &solid, piece) > 2e-5f, "trial %d", trial);
        }
        if (!found) continue;
        solid.box.center = rp_add_scaled(start.box.center, motion, hit.fraction);
        RP_EXPECT(gap_to_piece(t, &solid, piece_of(&hit)) < 1e-3f, "trial %d", trial);
        RP_EXPECT(box_distance(&solid.box, hit.point) < solid.radius + 1e-3f);
        RP_EXPECT(hit.fraction == 0 || rp_dot(hit.normal, motion) < 0);
        RP_EXPECT_EQ(hit.material, hit.collider == RP_NO_COLLIDER ? hit.instance : 0);
        stopped += hit.fraction > 0;
    }
    RP_EXPECT(stopped > 30, "only %d", stopped);
    tangle_end(t);
}

// One level of all the triangles is checked against brute force by the level's own tests.
RP_TEST(a_ray_meets_moved_colliders_as_if_they_had_been_built_there) {
    for (int lanes = 4; lanes <= RP_MAX_LANES && rp_kernels_select(lanes); lanes *= 2) {
        uint64_t stream = 3;
        tangle *t = tangle_begin(&stream, rp_kernels_select(lanes));
        int movers = 0;
        for (int trial = 0; trial < 3000; trial++) {
            const rp_vec3 from = random_point(&stream, 5), to = random_point(&stream, 5);
            rp_level_hit hit, plain, boxed;
            const bool found = rp_world_cast_ray(t->d.world, from, to, (rp_filter){0}, &hit);
            RP_EXPECT_EQ(found, rp_level_cast_ray(rp_kernels_select(lanes), yard_level(t->pieces),
                                                  from, to, (rp_filter){0}, &plain));
            if (!found) continue;
            RP_EXPECT_CLOSE(hit.point, plain.point, 2e-3);
            movers += hit.collider != RP_NO_COLLIDER;
            for (uint16_t depth = 1; depth <= 2; depth++)
                RP_EXPECT(
                    rp_world_cast_ray(t->d.world, from, to, (rp_filter){.depth = depth}, &boxed) &&
                    boxed.fraction <= hit.fraction + 1e-4f);
        }
        RP_EXPECT(movers > 100, "only %d", movers);
        tangle_end(t);
    }
}

static float gap_between(const rp_vec3 *a, const rp_vec3 *b) {
    if (rp_distance(a[0], b[0]) > 3.5f) return 1;
    float least = 1e9f;
    for (int i = 0; i < 3; i++) {
        if (triangle_distance(b, a[i]) < 1.8f && triangle_distance(a, b[i]) < 1.8f) continue;
        return 1;
    }
    for (int i = 0; i < 3; i++)
        least = fminf(least, fminf(segment_distance(a[i], a[(i + 1) % 3], triangle_distance, b),
                                   segment_distance(b[i], b[(i + 1) % 3], triangle_distance, a)));
    return least;
}

RP_TEST(two_trees_touch_just_when_two_of_their_triangles_do) {
    uint64_t stream = 4;
    tangle *t = tangle_begin(&stream, NULL);
    rp_mesh_tree *tree = rp_mesh_tree_create(&t->mesh, NULL, NULL);
    const rp_kernels *kernels = rp_kernels_select(0);
    int touching = 0, only_boxes = 0;
    for (int a = 0; a < PIECES; a++) {
        for (int b = PIECES - MOVERS; b < PIECES; b++) {
            float gap = 1e9f;
            for (int i = 0; i < SHARDS * SHARDS && gap > 1e-5f; i++)
                gap = fminf(
                    gap, gap_between(&t->pieces->corners[3 * (size_t)(a * SHARDS + i / SHARDS)],
                                     &t->pieces->corners[3 * (size_t)(b * SHARDS + i % SHARDS)]));
            rp_vec3 point;
            const bool touch =
                rp_mesh_trees_touch(kernels, tree, &t->places[a], tree, &t->places[b], 0, &point);
            RP_EXPECT(touch ? gap < 1e-3f : gap > 1e-4f, "%d and %d: %g m", a, b, gap);
            const rp_solid there = rp_solid_ball(point, 0);
            RP_EXPECT(!touch ||
                      fmaxf(gap_to_piece(t, &there, a), gap_to_piece(t, &there, b)) < 1e-3f);
            for (int depth = 1; depth <= 2; depth++) {
                const bool boxes = rp_mesh_trees_touch(kernels, tree, &t->places[a], tree,
                                                       &t->places[b], depth, NULL);
                RP_EXPECT(boxes || !touch);
                only_boxes += boxes && !touch;
            }
            touching += touch;
        }
    }
    RP_EXPECT(touching > 3 && touching < 20 && only_boxes > 3, "%d, %d", touching, only_boxes);
    rp_free(tree);
    tangle_end(t);
}

RP_TEST(a_meshs_box_lies_along_it_however_it_was_modelled) {
    rp_vec3 corners[8];
    const rp_matrix tilt = rp_matrix_from_transform(
        (rp_transform){.rotation = rp_quat_euler(rp_vec(0.5f, 0.7f, 0.2f)), .scale = {1, 1, 1}});
    rp_box plank = rp_solid_ball(rp_vec(0, 0, 0), 0).box;
    plank.half = rp_vec(3, 0.1f, 0.5f);
    plank = rp_box_place(&plank, &tilt);
    const rp_mesh_def mesh = rp_box_mesh(&plank, corners);
    rp_level *level =
        rp_level_create(&(rp_level_def){&mesh, 1, &(rp_instance_def){0}, 1}, NULL, NULL);
    const rp_solid above = rp_solid_ball(rp_scale(plank.axes[1], 1.1f), 0),
                   inside = rp_solid_ball(plank.center, 0.01f);
    const rp_kernels *kernels = rp_kernels_select(0);
    rp_level_hit hit;
    RP_EXPECT(rp_level_cast_shape(kernels, level, &above, rp_scale(plank.axes[1], -2),
                                  (rp_filter){.depth = 1}, &hit));
    RP_EXPECT_NEAR(hit.fraction, 0.5, 1e-3);
    RP_EXPECT(rp_level_cast_shape(kernels, level, &inside, rp_vec(0, 0, 0), (rp_filter){.depth = 1},
                                  &hit));
    RP_EXPECT(!rp_level_cast_shape(kernels, level, &inside, rp_vec(0, 0, 0), (rp_filter){0}, &hit));
    rp_free(level);
}

RP_TEST(a_query_with_a_nan_in_it_finds_nothing) {
    uint64_t stream = 5;
    tangle *t = tangle_begin(&stream, NULL);
    const rp_vec3 bad = {0, NAN, 0}, still = {0, 0, 0};
    const rp_solid huge = rp_solid_ball(still, 9), lost = rp_solid_ball(bad, 9),
                   shapeless = rp_solid_ball(still, NAN);
    rp_level_hit hit;
    RP_EXPECT_EQ(rp_world_overlap(t->d.world, &huge, (rp_filter){0}, &hit, 1), PIECES);
    RP_EXPECT(!rp_world_overlap(t->d.world, &lost, (rp_filter){0}, &hit, 1) &&
              !rp_world_overlap(t->d.world, &shapeless, (rp_filter){0}, &hit, 1));
    RP_EXPECT(!rp_world_cast_shape(t->d.world, &huge, bad, (rp_filter){0}, &hit) &&
              !rp_world_cast_ray(t->d.world, still, bad, (rp_filter){0}, &hit));
    const uint64_t hash = rp_world_hash(t->d.world);
    rp_world_obey(t->d.world, &(rp_order){RP_ORDER_SEND_COLLIDER, .rotation.x = NAN});
    rp_world_obey(t->d.world, &(rp_order){RP_ORDER_SEND_COLLIDER, .index = MOVERS});
    RP_EXPECT(rp_world_hash(t->d.world) == hash);
    tangle_end(t);
}

RP_TEST(casts_meet_the_endless_floor) {
    dojo d = dojo_begin((dojo_moves)RP_ITEMS(rp_move_def, {.name = "cut", .clip = "sweep"}));
    const rp_solid ball = rp_solid_ball(rp_vec(500, 2.5f, 0), 0.5f);
    rp_level_hit hit;
    RP_EXPECT(rp_world_cast_shape(d.world, &ball, rp_vec(30, -4, 0), (rp_filter){0}, &hit));
    RP_EXPECT_CLOSE(hit.point, rp_vec(515, 0, 0), 0.01);
    RP_EXPECT_CLOSE(hit.normal, rp_vec(0, 1, 0), 1e-4);
    dojo_end(&d);
}
