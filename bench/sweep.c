// A blade turns 60 degrees about its hilt while the hilt moves 0.2 m, against a 0.3 m box. Half the
// cases are hits that happen only in mid-arc, and half are misses by a box within the blade's
// reach.
#include "bench.h"
#include "peers/bullet_sweep.h"
#include "peers/ode_boxes.h"

enum { REFERENCE_STEPS = 256 };

static const float margin = 0.01f; // metres by which each case hits or misses
static const rp_box blade = {
    {0.5f, 0, 0}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0.5f, 0.025f, 0.025f}};
static const rp_box target = {{0, 0, 0}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0.15f, 0.15f, 0.15f}};

typedef struct cases {
    const rp_kernels *kernels;
    rp_sweep *sweeps;
    rp_box *boxes;
    int count;
    bullet_sweeps *bullet;
    int our_hits, their_hits;
} cases;

static rp_box placed(const rp_box *box, rp_vec3 position, rp_quat rotation) {
    const rp_matrix matrix =
        rp_matrix_from_transform((rp_transform){position, rotation, {1, 1, 1}});
    return rp_box_place(box, &matrix);
}

static rp_box blade_at(const rp_sweep *sweep, float t) {
    return placed(&blade, rp_lerp(sweep->from.position, sweep->to.position, t),
                  rp_slerp(sweep->from.rotation, sweep->to.rotation, t));
}

// The reference, which is ODE's so that it shares no fault with ours: whether the blade overlaps
// the box, grown by some metres, at any of `steps` + 1 even moments.
static bool overlaps(const rp_sweep *sweep, rp_box box, float growth, int steps) {
    rp_box boxes[REFERENCE_STEPS + 1][2] = {0};
    bool answers[REFERENCE_STEPS + 1], any = false;
    box.half = rp_add(box.half, rp_vec(growth, growth, growth));
    for (int i = 0; i <= steps; i++) {
        boxes[i][0] = blade_at(sweep, (float)i / (float)steps);
        boxes[i][1] = box;
    }
    ode_pairs *pairs = ode_pairs_create(boxes[0], steps + 1);
    ode_pairs_test(pairs, answers);
    ode_pairs_free(pairs);
    for (int i = 0; i <= steps; i++) any |= answers[i];
    return any;
}

static void random_case(uint64_t *stream, bool hits, rp_sweep *sweep, rp_box *box) {
    do {
        const rp_frame from = {.rotation = bench_random_rotation(stream)};
        const float roll = bench_random(stream, -RP_PI, RP_PI);
        const rp_quat turn = rp_quat_axis_angle(rp_vec(0, rp_cos(roll), rp_sin(roll)), RP_PI / 3);
        const rp_vec3 travel = rp_rotate(bench_random_rotation(stream), rp_vec(0.2f, 0, 0));
        *sweep = (rp_sweep){blade, .from = from, .to = {travel, rp_quat_mul(from.rotation, turn)}};
        const rp_box passing = blade_at(sweep, rp_random(stream));
        const rp_vec3 on_blade =
            rp_add_scaled(passing.center, passing.axes[0], bench_random(stream, -0.5f, 0.5f));
        const rp_vec3 center = rp_add(on_blade, bench_random_point(stream, 0.35f));
        *box = placed(&target, center, bench_random_rotation(stream));
    } while (overlaps(sweep, *box, margin, 1) ||
             overlaps(sweep, *box, hits ? -margin : margin, REFERENCE_STEPS) != hits);
}

static void run_ours(void *context) {
    cases *c = context;
    rp_sweep_hit hit;
    c->our_hits = 0;
    for (int i = 0; i < c->count; i++)
        c->our_hits += rp_sweep_boxes(c->kernels, &c->sweeps[i], &c->boxes[i], 1, &hit);
}

static void run_theirs(void *context) {
    cases *c = context;
    c->their_hits = 0;
    for (int i = 0; i < c->count; i++) c->their_hits += bullet_sweep_hits(c->bullet, i);
}

static cases make_cases(const bench_options *options, bool hits, uint64_t *stream) {
    cases c = {options->kernels, .count = options->size};
    c.sweeps = bench_allocate((size_t)c.count, sizeof *c.sweeps);
    c.boxes = bench_allocate((size_t)c.count, sizeof *c.boxes);
    for (int i = 0; i < c.count; i++) random_case(stream, hits, &c.sweeps[i], &c.boxes[i]);
    c.bullet = bullet_sweeps_create(c.sweeps, c.boxes, c.count);
    return c;
}

static void free_cases(cases *c) {
    bullet_sweeps_free(c->bullet);
    rp_free(c->boxes);
    rp_free(c->sweeps);
}

bool bench_sweep(const bench_options *options, bench_report *report, rp_error *error) {
    const int count = options->size;
    uint64_t stream = options->seed;
    cases hits = make_cases(options, true, &stream), misses = make_cases(options, false, &stream);
    bench_runner runners[] = {
        {run_ours, .context = &hits, .items = count},
        {run_ours, .context = &misses, .items = count},
        {run_theirs, .context = &hits, .items = count},
        {run_theirs, .context = &misses, .items = count},
    };
    bench_race(runners, RP_COUNT(runners), 2);
    free_cases(&hits);
    free_cases(&misses);

    report->ns = (runners[0].ns + runners[1].ns) / 2;
    bench_add(report->peers, "bullet", (runners[2].ns + runners[3].ns) / 2);
    bench_add(report->figures, "hit_ns", runners[0].ns);
    bench_add(report->figures, "miss_ns", runners[1].ns);
    bench_add(report->figures, "bullet_hit_ns", runners[2].ns);
    bench_add(report->figures, "bullet_miss_ns", runners[3].ns);
    const int bullet_wrong = count - hits.their_hits + misses.their_hits;
    bench_add(report->figures, "bullet_wrong", bullet_wrong);
    if (hits.our_hits < count || misses.our_hits > 0)
        return rp_fail(error, RP_ERROR_INVALID, "%d hits were lost and %d were false",
                       count - hits.our_hits, misses.our_hits);
    // Bullet gives up on a rare slow approach. More than that would mean it was set up wrongly.
    return bullet_wrong <= 1 + count / 50 ||
           rp_fail(error, RP_ERROR_INVALID, "Bullet disagrees on %d cases", bullet_wrong);
}
