// Draws the nearest buildings in the frustum, 2,000 triangles' worth, at 512 x 256, and tests boxes
// from the frustum against them, of which 7% are in sight. An item is one view.
#include "bench.h"
#include "city.h"

#include <riposte/occlusion.h>

#include <stdlib.h>

enum { OCCLUDERS = 2000 / 12, CITY_SIZE = 100000, LATTICE = 3, PERCENT_IN_SIGHT = 7 };

typedef struct street {
    rp_sight sight;
    rp_bounds buildings[OCCLUDERS];
    rp_matrix occluders[OCCLUDERS];
    rp_bounds *boxes;
    bool *visible;
} street;

typedef struct contest {
    const rp_kernels *kernels;
    street streets[BENCH_CITY_VIEWS];
    rp_occlusion *buffer;
    int count;
} contest;

typedef struct ranked {
    float distance;
    rp_bounds box;
} ranked;

static int nearest_first(const void *a, const void *b) {
    const float first = ((const ranked *)a)->distance, second = ((const ranked *)b)->distance;
    return (first > second) - (first < second);
}

static bool is_in_sight(const street *s, rp_bounds box);

// A street shows under 1% of its frustum's boxes, and those that show are the dear ones to test. So
// they are repeated among the hidden until they make up their share.
static void pick_boxes(street *s, const ranked *seen, int total, int count) {
    rp_bounds *kinds[2]; // hidden, and in sight
    int sizes[2] = {0};
    for (int k = 0; k < 2; k++) kinds[k] = bench_allocate((size_t)total, sizeof(rp_bounds));
    for (int i = 0; i < total; i++) {
        const bool shows = is_in_sight(s, seen[i].box);
        kinds[shows][sizes[shows]++] = seen[i].box;
    }
    for (int i = 0; i < count; i++) {
        const bool shows = i * PERCENT_IN_SIGHT % 100 < PERCENT_IN_SIGHT;
        s->boxes[i] = kinds[shows][(int64_t)i * sizes[shows] / count];
    }
    for (int k = 0; k < 2; k++) rp_free(kinds[k]);
}

static void survey(street *s, const bench_city *city, int view, int count) {
    const rp_projection p = bench_city_view(view);
    ranked *seen = bench_allocate((size_t)city->count, sizeof *seen);
    int total = 0, buildings = 0;
    for (int i = 0; i < city->count; i++) {
        const rp_bounds box = city->boxes[i];
        if (!rp_projection_sees(&p, box)) continue;
        seen[total++] =
            (ranked){rp_distance(p.eye, rp_flatten(rp_lerp(box.min, box.max, 0.5f))), box};
        buildings += i < city->building_count;
    }
    s->sight = (rp_sight){p.eye, p.right, p.up, p.forward, p.half_width, p.half_height};
    s->boxes = bench_allocate((size_t)count, sizeof *s->boxes);
    s->visible = bench_allocate((size_t)count, sizeof *s->visible);
    qsort(seen, (size_t)buildings, sizeof *seen, nearest_first);
    for (int i = 0; i < OCCLUDERS; i++) {
        s->buildings[i] = seen[i].box;
        s->occluders[i] = bench_box_matrix(seen[i].box);
    }
    pick_boxes(s, seen, total, count);
    rp_free(seen);
}

static void draw_street(const contest *c, const street *s) {
    rp_occlusion_draw(c->kernels, c->buffer, &s->sight, s->occluders, OCCLUDERS);
}

static void run_draw(void *context) {
    contest *c = context;
    for (street *s = c->streets; s < c->streets + BENCH_CITY_VIEWS; s++) draw_street(c, s);
}

static void run_both(void *context) {
    contest *c = context;
    for (street *s = c->streets; s < c->streets + BENCH_CITY_VIEWS; s++) {
        draw_street(c, s);
        rp_occlusion_test(c->kernels, c->buffer, s->boxes, c->count, 0, s->visible);
    }
}

static bool blocks(rp_bounds box, rp_vec3 eye, rp_vec3 way) {
    const rp_vec3 inverse = {1 / way.x, 1 / way.y, 1 / way.z};
    const rp_vec3 a = rp_mul(rp_sub(box.min, eye), inverse);
    const rp_vec3 b = rp_mul(rp_sub(box.max, eye), inverse);
    const float enters = rp_max(rp_min(a.x, b.x), rp_max(rp_min(a.y, b.y), rp_min(a.z, b.z)));
    const float leaves = rp_min(rp_max(a.x, b.x), rp_min(rp_max(a.y, b.y), rp_max(a.z, b.z)));
    return enters <= leaves && leaves > 0 && enters < 0.9999f;
}

// By brute force: whether a line of sight within the picture reaches any of 27 points of the box.
static bool is_in_sight(const street *s, rp_bounds box) {
    const rp_sight *sight = &s->sight;
    const rp_vec3 step = rp_scale(rp_sub(box.max, box.min), 1.0f / (LATTICE - 1));
    for (int n = 0; n < LATTICE * LATTICE * LATTICE; n++) {
        const int y = n / LATTICE % LATTICE, z = n / (LATTICE * LATTICE);
        const rp_vec3 steps = {(float)(n % LATTICE), (float)y, (float)z};
        const rp_vec3 way = rp_sub(rp_add(box.min, rp_mul(step, steps)), sight->eye);
        const float ahead = rp_dot(way, sight->forward);
        if (rp_abs(rp_dot(way, sight->right)) > ahead * sight->half_width ||
            rp_abs(rp_dot(way, sight->up)) > ahead * sight->half_height)
            continue;
        int i = 0;
        while (i < OCCLUDERS && !blocks(s->buildings[i], sight->eye, way)) i++;
        if (i == OCCLUDERS) return true;
    }
    return false;
}

static bool check(const contest *c, bench_report *report, rp_error *error) {
    int passed = 0, in_sight = 0, lost = 0;
    for (const street *s = c->streets; s < c->streets + BENCH_CITY_VIEWS; s++) {
        for (int i = 0; i < c->count; i++) {
            const bool truly = is_in_sight(s, s->boxes[i]);
            passed += s->visible[i];
            in_sight += truly;
            lost += truly && !s->visible[i];
        }
    }
    bench_add(report->figures, "share_passing", (double)passed / BENCH_CITY_VIEWS / c->count);
    bench_add(report->figures, "share_in_sight", (double)in_sight / BENCH_CITY_VIEWS / c->count);
    bench_add(report->figures, "lost", lost);
    return lost == 0 || rp_fail(error, RP_ERROR_INVALID, "%d boxes in sight were hidden", lost);
}

bool bench_occlude(const bench_options *options, bench_report *report, rp_error *error) {
    const bench_city city = bench_city_create(CITY_SIZE, options->seed);
    contest *c = bench_allocate(1, sizeof *c);
    c->kernels = options->kernels;
    c->count = options->size;
    c->buffer = rp_occlusion_create(512, 256, NULL, error);
    for (int i = 0; i < BENCH_CITY_VIEWS; i++) survey(&c->streets[i], &city, i, c->count);
    bench_runner runners[] = {{run_both, .context = c, .items = BENCH_CITY_VIEWS},
                              {run_draw, .context = c, .items = BENCH_CITY_VIEWS}};
    if (c->buffer) bench_race(runners, RP_COUNT(runners), 2);
    report->ns = runners[0].ns;
    bench_add(report->figures, "draw_ns", runners[1].ns);
    const bool is_right = c->buffer && check(c, report, error);
    for (int i = 0; i < BENCH_CITY_VIEWS; i++) {
        rp_free(c->streets[i].boxes);
        rp_free(c->streets[i].visible);
    }
    rp_free(c->buffer);
    rp_free(c);
    rp_free(city.boxes);
    return is_right;
}
