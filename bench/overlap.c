// Pairs of random oriented boxes whose bounding spheres overlap, so no sphere test settles any.
#include "bench.h"
#include "peers/ode_boxes.h"

typedef struct contest {
    const rp_kernels *kernels;
    rp_box_pack *a, *b;
    int pack_count;
    uint16_t *our_answers;
    ode_pairs *pairs;
    bool *their_answers;
} contest;

static rp_box random_box(uint64_t *stream) {
    const rp_box cube = {.axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, .half = {1, 1, 1}};
    const rp_vec3 half = rp_add(rp_vec(0.275f, 0.275f, 0.275f), bench_random_point(stream, 0.225f));
    const rp_matrix place = rp_matrix_from_transform(
        (rp_transform){.rotation = bench_random_rotation(stream), .scale = half});
    return rp_box_place(&cube, &place);
}

static void random_pair(uint64_t *stream, rp_box pair[2]) {
    pair[0] = random_box(stream);
    pair[1] = random_box(stream);
    const float reach = rp_length(pair[0].half) + rp_length(pair[1].half);
    do pair[1].center = bench_random_point(stream, reach);
    while (rp_length(pair[1].center) > reach);
}

static void run_ours(void *context) {
    const contest *c = context;
    rp_box_packs_overlap(c->kernels, c->a, c->b, c->pack_count, c->our_answers);
}

static void run_theirs(void *context) {
    const contest *c = context;
    ode_pairs_test(c->pairs, c->their_answers);
}

static bool ode_overlaps_when_scaled(const rp_box pair[2], float scale) {
    rp_box scaled[2] = {pair[0], pair[1]};
    for (int i = 0; i < 2; i++) scaled[i].half = rp_scale(pair[i].half, scale);
    ode_pairs *pairs = ode_pairs_create(scaled, 1);
    bool overlaps;
    ode_pairs_test(pairs, &overlaps);
    ode_pairs_free(pairs);
    return overlaps;
}

// ODE works in doubles, so the two may differ over boxes that touch to within rounding.
static bool check(const contest *c, const rp_box *boxes, int count, bench_report *report,
                  rp_error *error) {
    int overlapping = 0;
    for (int i = 0; i < count; i++) {
        const bool ours = c->our_answers[i / RP_MAX_LANES] >> i % RP_MAX_LANES & 1;
        overlapping += ours;
        if (ours != c->their_answers[i] &&
            ours != ode_overlaps_when_scaled(&boxes[2 * i], ours ? 1.0001f : 0.9999f))
            return rp_fail(error, RP_ERROR_INVALID, "pair %d: ODE disagrees", i);
    }
    bench_add(report->figures, "share_overlapping", (double)overlapping / count);
    return true;
}

bool bench_overlap(const bench_options *options, bench_report *report, rp_error *error) {
    const int count = options->size;
    contest c = {options->kernels, .pack_count = (count + RP_MAX_LANES - 1) / RP_MAX_LANES};
    c.a = bench_allocate((size_t)c.pack_count, sizeof *c.a);
    c.b = bench_allocate((size_t)c.pack_count, sizeof *c.b);
    c.our_answers = bench_allocate((size_t)c.pack_count, sizeof *c.our_answers);
    c.their_answers = bench_allocate((size_t)count, sizeof *c.their_answers);
    rp_box *boxes = bench_allocate((size_t)count, 2 * sizeof *boxes);
    uint64_t stream = options->seed;
    for (int i = 0; i < count; i++) {
        random_pair(&stream, &boxes[2 * i]);
        rp_box_pack_set(&c.a[i / RP_MAX_LANES], i % RP_MAX_LANES, &boxes[2 * i]);
        rp_box_pack_set(&c.b[i / RP_MAX_LANES], i % RP_MAX_LANES, &boxes[2 * i + 1]);
    }
    c.pairs = ode_pairs_create(boxes, count);

    bench_duel(report, (bench_runner){run_ours, .context = &c, .items = count}, "ode",
               (bench_runner){run_theirs, .context = &c, .items = count});
    const bool agree = check(&c, boxes, count, report, error);

    ode_pairs_free(c.pairs);
    rp_free(boxes);
    rp_free(c.their_answers);
    rp_free(c.our_answers);
    rp_free(c.b);
    rp_free(c.a);
    return agree;
}
