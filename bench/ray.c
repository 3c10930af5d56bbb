// Closest-hit rays of 50 m in the hills, from eye height and within 15 degrees of level, as sight
// lines and arrows are. Those go farthest before they hit, so they are the dearest kind.
#include "bench.h"
#include "hills.h"
#include "peers/bullet_level.h"

static const float length = 50;

typedef struct shot {
    rp_vec3 from, to;
    float ours, theirs; // the fraction of the way, or 1 for a miss
} shot;

typedef struct contest {
    const rp_kernels *kernels;
    rp_level *level;
    bullet_level *bullet;
    shot *shots;
    int count;
} contest;

static shot random_shot(uint64_t *stream) {
    rp_vec3 from = bench_random_point(stream, BENCH_HILLS_HALF - 10);
    from.y = bench_hills_height(from.x, from.z) + 1.6f;
    const float pitch = bench_random(stream, -15, 15) * RP_DEGREES;
    const rp_vec3 way =
        rp_yaw_rotate(bench_random(stream, -RP_PI, RP_PI), rp_vec(0, rp_sin(pitch), rp_cos(pitch)));
    return (shot){.from = from, .to = rp_add_scaled(from, way, length)};
}

static void run_ours(void *context) {
    const contest *c = context;
    rp_level_hit hit;
    for (shot *s = c->shots; s < c->shots + c->count; s++)
        s->ours = rp_level_cast_ray(c->kernels, c->level, s->from, s->to, (rp_filter){0}, &hit)
                      ? hit.fraction
                      : 1;
}

static void run_theirs(void *context) {
    const contest *c = context;
    for (shot *s = c->shots; s < c->shots + c->count; s++)
        s->theirs = bullet_level_ray(c->bullet, s->from, s->to);
}

// Bullet swells each triangle by a ten-thousandth, so a ray that grazes an edge may differ.
static bool check(const contest *c, bench_report *report, rp_error *error) {
    int hits = 0, different = 0;
    for (const shot *s = c->shots; s < c->shots + c->count; s++) {
        hits += s->ours < 1;
        different += rp_abs(s->ours - s->theirs) * length > 0.01f;
    }
    bench_add(report->figures, "share_hitting", (double)hits / c->count);
    bench_add(report->figures, "different", different);
    return different <= (c->count + 1000) / 2000 ||
           rp_fail(error, RP_ERROR_INVALID, "Bullet disagrees on %d rays", different);
}

bool bench_ray(const bench_options *options, bench_report *report, rp_error *error) {
    rp_level_def *hills = bench_hills_create(options->seed);
    contest c = {options->kernels, rp_level_create(hills, NULL, error), bullet_level_create(hills),
                 bench_allocate((size_t)options->size, sizeof(shot)), options->size};
    uint64_t stream = ~options->seed;
    for (int i = 0; i < c.count; i++) c.shots[i] = random_shot(&stream);
    if (c.level)
        bench_duel(report, (bench_runner){run_ours, .context = &c, .items = c.count}, "bullet",
                   (bench_runner){run_theirs, .context = &c, .items = c.count});
    const bool agree = c.level && check(&c, report, error);
    rp_free(c.shots);
    bullet_level_free(c.bullet);
    rp_free(c.level);
    rp_free(hills);
    return agree;
}
