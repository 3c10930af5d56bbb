// Whole ticks of a great many melees. The peers only pose and walk the same fighters.
#include "fight.h"
#include "hills.h"
#include "peers/bullet_level.h"
#include "peers/ogre_poser.h"

#include "platform/workers.h"

#include <stdlib.h>

enum { TICKS = 120, RUNS = 3, SMALL = 100 };
#define ENGAGED_RANGE 3.0f // metres to its target

// Each tick's least time over several runs of the same fight, per fighter.
typedef struct timing {
    double mean, median, slowest; // nanoseconds
    int hits;
    uint64_t hash;
} timing;

static int compare_times(const void *a, const void *b) {
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static timing time_ticks(bench_fight *fight, int fighters, bool wall_time) {
    double least[TICKS];
    timing result = {0};
    for (int run = 0; run < RUNS; run++) {
        bench_fight_rewind(fight);
        result.hits = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            const double before = bench_now(wall_time);
            rp_world_tick(fight->world, NULL);
            const double took = (bench_now(wall_time) - before) / fighters;
            if (run == 0 || took < least[tick]) least[tick] = took;
            result.hits += bench_count_hits(fight->world);
        }
    }
    qsort(least, TICKS, sizeof *least, compare_times);
    for (int tick = 0; tick < TICKS; tick++) result.mean += least[tick] / TICKS;
    result.median = least[TICKS / 2];
    result.slowest = least[TICKS - 1];
    result.hash = rp_world_hash(fight->world);
    return result;
}

typedef struct peers {
    ogre_poser *ogre;
    bullet_level *bullet;
    const rp_view *fighters;
    int count, tick;
    rp_matrix *joints;
} peers;

// Each walks as ours last did, and blends a run with a cut at times of its own.
static void run_peers(void *context) {
    peers *p = context;
    p->tick++;
    for (int i = 0; i < p->count; i++) {
        const float time = (float)((i + p->tick) % 40);
        ogre_poser_pose(p->ogre, &(ogre_blend){{0, 1}, {time, 40 - time}, 0.5f}, p->joints);
        bullet_walker_move(p->bullet, i,
                           rp_scale(rp_flatten(p->fighters[i].velocity), 1.0f / RP_TICK_RATE));
    }
}

static double time_peers(const bench_fight *fight, const rp_view *fighters, int count) {
    const rp_model *knight =
        rp_run_game(fight->run)->data.characters.items[fighters->character].model;
    peers p = {ogre_poser_create(knight->rig), bullet_level_create(fight->hills), fighters, count,
               .joints =
                   bench_allocate((size_t)rp_rig_joint_count(knight->rig), sizeof(rp_matrix))};
    ogre_poser_add_clip(p.ogre, rp_model_find_clip(knight, "sword_run_f"));
    ogre_poser_add_clip(p.ogre, rp_model_find_clip(knight, "sword_light1"));
    for (int i = 0; i < count; i++)
        bullet_walker_add(p.bullet, &bench_capsule,
                          rp_add(fighters[i].position, rp_vec(0, 0.02f, 0)));
    bench_runner runner = {.run = run_peers, .context = &p, .items = count};
    bench_race(&runner, 1, 3);
    rp_free(p.joints);
    bullet_level_free(p.bullet);
    ogre_poser_free(p.ogre);
    return runner.ns;
}

// An idle or a dead crowd would be quick too, so it does not count.
static bool take_census(const bench_fight *fight, const rp_view *fighters, int count,
                        bench_report *report, rp_error *error) {
    int alive = 0, engaged = 0, sunk = 0;
    for (const rp_view *fighter = fighters; fighter < fighters + count; fighter++) {
        const rp_vec3 feet = fighter->position;
        alive += !fighter->dead;
        engaged += !fighter->dead && fighter->target.generation &&
                   rp_distance(feet, fighter->target_point) < ENGAGED_RANGE;
        sunk += rp_max(rp_abs(feet.x), rp_abs(feet.z)) < BENCH_HILLS_HALF - 5 &&
                feet.y < bench_hills_height(feet.x, feet.z) - 0.05f;
    }
    bench_add(report->figures, "alive_at_end", alive);
    bench_add(report->figures, "engaged_at_end", engaged);
    bench_add(report->figures, "bytes_a_fighter", (double)rp_world_memory(fight->world) / count);
    if (sunk) return rp_fail(error, RP_ERROR_INVALID, "%d fighters sank into the ground", sunk);
    return 2 * engaged >= count ||
           rp_fail(error, RP_ERROR_INVALID, "only %d of %d are fighting", engaged, count);
}

typedef struct laps {
    double ns[RP_PHASES], began;
    rp_tick_phase phase;
} laps;

static void lap(rp_tick_phase phase, void *context) {
    laps *own = context;
    const double now = bench_now(false);
    if (own->phase < RP_PHASES) own->ns[own->phase] += now - own->began;
    own->phase = phase;
    own->began = now;
}

static void profile(bench_fight *fight, int fighters, bench_report *report) {
    static const char *const names[RP_PHASES] = {
        "input_ns", "brains_ns", "moves_ns", "movement_ns", "sweeps_ns", "hits_ns", "rest_ns"};
    laps own = {.phase = RP_PHASES};
    bench_fight_rewind(fight);
    rp_world_watch(fight->world, lap, &own);
    for (int tick = 0; tick < TICKS; tick++) rp_world_tick(fight->world, NULL);
    rp_world_watch(fight->world, NULL, NULL);
    for (int i = 0; i < RP_PHASES; i++)
        bench_add(report->figures, names[i], own.ns[i] / TICKS / fighters);
}

static bool measure(const bench_options *options, bench_report *report, timing *alone,
                    rp_error *error) {
    bench_fight fight;
    bool sound = bench_fight_begin(&fight, options, options->size, (rp_tasks){0}, error);
    if (sound) {
        *alone = time_ticks(&fight, options->size, false);
        profile(&fight, options->size, report);
        rp_view *fighters = bench_allocate((size_t)options->size, sizeof *fighters);
        const int count = rp_world_views(fight.world, fighters, options->size);
        report->ns = alone->mean;
        bench_add(report->peers, "ogre+bullet", time_peers(&fight, fighters, count));
        bench_add(report->figures, "hits_a_tick", (double)alone->hits / TICKS);
        bench_add(report->figures, "slowest_over_median", alone->slowest / alone->median);
        sound = take_census(&fight, fighters, count, report, error);
        rp_free(fighters);
    }
    bench_fight_end(&fight);
    return sound;
}

static bool time_variant(const bench_options *options, int fighters, int threads, timing *result,
                         rp_error *error) {
    rp_tasks tasks;
    if (!rp_workers_start(&tasks, threads, error)) return false;
    bench_fight fight;
    const bool began = bench_fight_begin(&fight, options, fighters, tasks, error);
    if (began) *result = time_ticks(&fight, fighters, threads > 1);
    bench_fight_end(&fight);
    rp_workers_stop(&tasks);
    return began;
}

bool bench_battle(const bench_options *options, bench_report *report, rp_error *error) {
    timing alone, shared, small;
    if (!measure(options, report, &alone, error) ||
        !time_variant(options, options->size, 2, &shared, error) ||
        !time_variant(options, SMALL, 1, &small, error))
        return false;
    bench_add(report->figures, "two_threads_ns", shared.mean);
    bench_add(report->figures, "hundred_fighters_ns", small.mean);
    return shared.hash == alone.hash ||
           rp_fail(error, RP_ERROR_INVALID, "two threads fought a different battle");
}
