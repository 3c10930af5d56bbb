// Capsules at 3 m/s in the hills. Each chases a mark that circles its own spot, into and over
// whatever stands in the way. A repeat is the next tick, so no two are alike.
#include "bench.h"
#include "hills.h"
#include "peers/bullet_level.h"

enum { CHECKED_TICKS = 120 };

static const float speed = 3.0f / RP_TICK_RATE, circle = 6;
static const float gravity = 29.4f / (RP_TICK_RATE * RP_TICK_RATE); // Bullet's default

typedef struct route {
    rp_vec3 spot;
    float phase;
} route;

typedef struct body {
    rp_walker walker;
    float fall;
} body;

typedef struct contest {
    const rp_kernels *kernels;
    rp_level *level;
    bullet_level *bullet;
    route *routes;
    body *bodies;
    rp_vec3 *motions;
    int count, our_tick, their_tick;
} contest;

static rp_vec3 steer(const route *r, rp_vec3 position, int tick) {
    const float angle = r->phase + (float)tick * speed / circle;
    const rp_vec3 mark = rp_add(r->spot, rp_yaw_rotate(angle, rp_vec(0, 0, circle)));
    return rp_scale(rp_normalize(rp_flatten(rp_sub(mark, position))), speed);
}

static void steer_ours(void *context) {
    contest *c = context;
    for (int i = 0; i < c->count; i++)
        c->motions[i] = steer(&c->routes[i], c->bodies[i].walker.position, c->our_tick);
    c->our_tick++;
}

static void steer_theirs(void *context) {
    contest *c = context;
    for (int i = 0; i < c->count; i++)
        c->motions[i] = steer(&c->routes[i], bullet_walker_feet(c->bullet, i), c->their_tick);
    c->their_tick++;
}

static void run_ours(void *context) {
    const contest *c = context;
    for (int i = 0; i < c->count; i++) {
        body *b = &c->bodies[i];
        b->fall = b->walker.grounded ? 0 : b->fall + gravity;
        rp_level_walk(c->kernels, c->level, &bench_capsule, &b->walker,
                      rp_vec(c->motions[i].x, -b->fall, c->motions[i].z));
    }
}

static void run_theirs(void *context) {
    const contest *c = context;
    for (int i = 0; i < c->count; i++) bullet_walker_move(c->bullet, i, c->motions[i]);
}

// Two controllers slide along walls differently, so only bodies that met none must end together.
static bool check(contest *c, bench_report *report, rp_error *error) {
    bool *met_wall = bench_allocate((size_t)c->count, sizeof *met_wall);
    for (int tick = 0; tick < CHECKED_TICKS; tick++) {
        steer_theirs(c);
        run_theirs(c);
        steer_ours(c);
        run_ours(c);
        for (int i = 0; i < c->count; i++) met_wall[i] |= c->bodies[i].walker.blocked;
    }
    int unhindered = 0, apart = 0, sunk = 0;
    for (int i = 0; i < c->count; i++) {
        const rp_vec3 feet = c->bodies[i].walker.position;
        unhindered += !met_wall[i];
        apart += !met_wall[i] && rp_distance(feet, bullet_walker_feet(c->bullet, i)) > 0.15f;
        sunk += feet.y < bench_hills_height(feet.x, feet.z) - 0.02f;
    }
    rp_free(met_wall);
    bench_add(report->figures, "share_meeting_walls", 1 - (double)unhindered / c->count);
    bench_add(report->figures, "different", apart);
    if (sunk) return rp_fail(error, RP_ERROR_INVALID, "%d bodies sank into the ground", sunk);
    return apart <= 1 + unhindered / 20 ||
           rp_fail(error, RP_ERROR_INVALID, "Bullet disagrees on %d of %d bodies", apart,
                   unhindered);
}

bool bench_walk(const bench_options *options, bench_report *report, rp_error *error) {
    rp_level_def *hills = bench_hills_create(options->seed);
    const size_t count = (size_t)options->size;
    contest c = {options->kernels,
                 rp_level_create(hills, NULL, error),
                 bullet_level_create(hills),
                 bench_allocate(count, sizeof(route)),
                 bench_allocate(count, sizeof(body)),
                 bench_allocate(count, sizeof(rp_vec3)),
                 .count = options->size};
    uint64_t stream = ~options->seed;
    for (int i = 0; i < c.count; i++) {
        const rp_vec3 spot = bench_hills_clearing(hills, rp_vec(0, 0, 0), 85, &stream);
        c.routes[i] = (route){spot, bench_random(&stream, -RP_PI, RP_PI)};
        c.bodies[i].walker.position = spot;
        bullet_walker_add(c.bullet, &bench_capsule, rp_add(spot, rp_vec(0, 0.1f, 0)));
    }
    const bool agree = c.level && check(&c, report, error);
    if (agree)
        bench_duel(report, (bench_runner){run_ours, steer_ours, &c, .items = c.count}, "bullet",
                   (bench_runner){run_theirs, steer_theirs, &c, .items = c.count});
    rp_free(c.motions);
    rp_free(c.bodies);
    rp_free(c.routes);
    bullet_level_free(c.bullet);
    rp_free(c.level);
    rp_free(hills);
    return agree;
}
