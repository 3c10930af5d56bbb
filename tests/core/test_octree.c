// The octree against a plain list.
#include "level_fixture.h"

#include <riposte/octree.h>

#include <math.h>
#include <string.h>

enum { COUNT = 3000 };

typedef struct shelf {
    rp_octree *tree;
    rp_bounds bounds[COUNT];
    bool present[COUNT];
    int seen[COUNT];
} shelf;

static shelf *shelf_begin(void) {
    static shelf s;
    memset(&s, 0, sizeof s);
    s.tree = rp_octree_create((rp_bounds){{-100, -100, -100}, {100, 100, 100}}, COUNT, NULL, NULL);
    RP_EXPECT(s.tree);
    return &s;
}

// Mostly small, some huge, some in one heap, and some outside the tree's space.
static rp_bounds random_bounds(uint64_t *stream) {
    const float kind = rp_random(stream);
    const rp_vec3 center = random_point(stream, kind < 0.2f    ? 0.01f
                                                : kind < 0.25f ? 400.0f
                                                               : 100.0f);
    const float size = kind < 0.1f ? 0.0f : kind > 0.97f ? 80.0f : 3.0f;
    const rp_vec3 half = {random_between(stream, 0, size), random_between(stream, 0, size),
                          random_between(stream, 0, size)};
    return (rp_bounds){rp_sub(center, half), rp_add(center, half)};
}

static void churn(shelf *s, uint64_t *stream, int changes, float removing) {
    for (int i = 0; i < changes; i++) {
        const int item = (int)random_between(stream, 0, COUNT);
        s->present[item] = rp_random(stream) >= removing;
        s->bounds[item] = random_bounds(stream);
        if (s->present[item])
            RP_EXPECT(rp_octree_set(s->tree, item, s->bounds[item]));
        else
            rp_octree_remove(s->tree, item);
    }
}

static void note(const int32_t *items, int count, void *context) {
    for (int i = 0; i < count; i++) ((shelf *)context)->seen[items[i]]++;
}

// Metres by which a box is short of what is asked for; negative if it is in it.
typedef float gap_fn(const void *query, rp_bounds bounds);

static int expect_seen(shelf *s, gap_fn *gap, const void *query) {
    int found = 0;
    for (int i = 0; i < COUNT; i++) {
        const float apart = s->present[i] ? gap(query, s->bounds[i]) : 1;
        RP_EXPECT(s->seen[i] <= 1 && (rp_abs(apart) < 1e-3f || s->seen[i] == (apart < 0)),
                  "item %d, %g m off, seen %d times", i, apart, s->seen[i]);
        found += s->seen[i];
        s->seen[i] = 0;
    }
    return found;
}

static float box_gap(const void *query, rp_bounds b) {
    const rp_bounds *q = query;
    const rp_vec3 above = rp_sub(b.min, q->max), below = rp_sub(q->min, b.max);
    return fmaxf(fmaxf(fmaxf(above.x, above.y), above.z), fmaxf(fmaxf(below.x, below.y), below.z));
}

typedef struct beam {
    rp_vec3 from, to, half;
    rp_bounds target;
} beam;

static float beam_gap_at(const void *query, rp_vec3 point) {
    const beam *b = query;
    return box_gap(&(rp_bounds){rp_sub(point, b->half), rp_add(point, b->half)}, b->target);
}

static float beam_gap(const void *query, rp_bounds bounds) {
    beam b = *(const beam *)query;
    b.target = bounds;
    return segment_distance(b.from, b.to, beam_gap_at, &b);
}

static float frustum_gap(const void *query, rp_bounds b) {
    float widest = -1e9f;
    for (const rp_plane *plane = query; plane < (const rp_plane *)query + 6; plane++) {
        float inmost = -1e9f;
        for (int i = 0; i < 8; i++) {
            const rp_vec3 corner = {i & 1 ? b.max.x : b.min.x, i & 2 ? b.max.y : b.min.y,
                                    i & 4 ? b.max.z : b.min.z};
            inmost = fmaxf(inmost, rp_dot(plane->normal, corner) + plane->offset);
        }
        widest = fmaxf(widest, -inmost);
    }
    return widest;
}

RP_TEST(visits_find_what_a_scan_finds_while_items_come_move_and_go) {
    shelf *s = shelf_begin();
    const rp_visitor visitor = {.items = note, .context = s};
    uint64_t stream = 1;
    int boxed = 0, pierced = 0, viewed = 0;
    for (int round = 0; round < 60; round++) {
        const rp_kernels *kernels = rp_kernels_select(4 << round % 3);
        if (!kernels) kernels = rp_kernels_select(4);
        churn(s, &stream, 4000, round % 10 == 9 ? 0.98f : 0.1f);
        const rp_vec3 middle = random_point(&stream, 40), half = {30, 20, 40};
        const rp_bounds box = {rp_sub(middle, half), rp_add(middle, half)};
        rp_octree_visit_box(kernels, s->tree, box, &visitor);
        boxed += expect_seen(s, box_gap, &box);

        beam b = {.from = random_point(&stream, 100),
                  .to = random_point(&stream, 100),
                  .half = rp_scale(half, 0.1f * (float)(round % 2))};
        if (round % 4 == 0) b.to.y = b.from.y;
        rp_octree_visit_ray(kernels, s->tree, b.from, b.to, b.half, &visitor);
        pierced += expect_seen(s, beam_gap, &b);

        rp_plane planes[6];
        for (int i = 0; i < 6; i++)
            planes[i] =
                (rp_plane){rp_normalize(random_point(&stream, 1)), random_between(&stream, -5, 90)};
        rp_octree_visit_frustum(kernels, s->tree, planes, 6, &visitor);
        viewed += expect_seen(s, frustum_gap, planes);
    }
    RP_EXPECT(boxed > 5000 && pierced > 300 && viewed > 10000, "%d, %d, %d", boxed, pierced,
              viewed);
    rp_free(s->tree);
}

static bool is_not_wholly_west(rp_bounds bounds, void *context) {
    (void)context;
    return bounds.max.x > 0;
}

RP_TEST(a_visitor_may_skip_whole_nodes) {
    shelf *s = shelf_begin();
    uint64_t stream = 2;
    churn(s, &stream, 9000, 0);
    rp_octree_visit_frustum(rp_kernels_select(0), s->tree, NULL, 0,
                            &(rp_visitor){note, is_not_wholly_west, s});
    int skipped = 0;
    for (int i = 0; i < COUNT; i++) {
        RP_EXPECT(s->seen[i] || !s->present[i] || s->bounds[i].max.x <= 0);
        skipped += s->present[i] && !s->seen[i];
    }
    RP_EXPECT(skipped > COUNT / 10, "only %d", skipped);
    rp_free(s->tree);
}

RP_TEST(bad_items_and_bad_spaces_are_refused) {
    shelf *s = shelf_begin();
    const rp_bounds unit = {{0, 0, 0}, {1, 1, 1}}, broken = {{0, NAN, 0}, {1, 1, 1}};
    RP_EXPECT(!rp_octree_set(s->tree, COUNT, unit) && !rp_octree_set(s->tree, -1, unit));
    RP_EXPECT(!rp_octree_set(s->tree, 0, broken) && !rp_octree_set(s->tree, 0, rp_bounds_empty));
    RP_EXPECT(rp_octree_set(s->tree, 0, unit));
    rp_octree_visit_box(rp_kernels_select(0), s->tree, broken,
                        &(rp_visitor){.items = note, .context = s});
    RP_EXPECT_EQ(s->seen[0], 0);
    rp_error error;
    RP_EXPECT(!rp_octree_create(broken, 1, NULL, &error) && error.code == RP_ERROR_INVALID);
    RP_EXPECT(!rp_octree_create(unit, -1, NULL, &error) && error.code == RP_ERROR_LIMIT);
    rp_free(s->tree);
}
