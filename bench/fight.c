#include "fight.h"

#include "files.h"
#include "hills.h"

enum { MAX_WARM_UP = 1200, WARM_UP = 90 }; // ticks

int bench_count_hits(const rp_world *world) {
    const rp_events events = rp_world_events(world);
    int hits = 0;
    for (int i = 0; i < events.count; i++) hits += events.items[i].kind == RP_EVENT_HIT;
    return hits;
}

// Stops a few ticks before a blow, so that even the shortest replay of a duel holds one.
static bool warm_up(bench_fight *fight, rp_error *error) {
    const size_t capacity = rp_world_max_snapshot_size(fight->world);
    fight->start = bench_allocate(1, capacity);
    for (int tick = 0; tick < MAX_WARM_UP; tick++) {
        if (tick >= WARM_UP && tick % 8 == 0)
            fight->start_size = rp_world_save(fight->world, fight->start, capacity);
        rp_world_tick(fight->world, NULL);
        if (fight->start_size && bench_count_hits(fight->world) > 0) return true;
    }
    return rp_fail(error, RP_ERROR_INVALID, "no blow landed in %d ticks", MAX_WARM_UP);
}

bool bench_fight_begin(bench_fight *fight, const bench_options *options, int fighters,
                       rp_tasks tasks, rp_error *error) {
    *fight = (bench_fight){.hills = bench_hills_create(options->seed)};
    fight->level = rp_level_create(fight->hills, NULL, error);
    if (!fight->level || !rp_files_start(NULL, error)) return false;
    const rp_run_def def = {
        .setup = {.hero = "knight", .fighters = fighters, .seed = options->seed},
        .level = fight->level,
        .kernels = options->kernels,
        .tasks = tasks};
    fight->run = rp_run_create(&def, error);
    if (!fight->run) return false;
    if (rp_run_level(fight->run) != fight->level)
        return rp_fail(error, RP_ERROR_LIMIT, "the hills have no room for %d fighters", fighters);
    fight->world = rp_run_world(fight->run);
    return warm_up(fight, error);
}

void bench_fight_rewind(void *fight) {
    const bench_fight *f = fight;
    rp_world_restore(f->world, f->start, f->start_size, NULL);
}

void bench_fight_end(bench_fight *fight) {
    rp_free(fight->start);
    rp_run_close(fight->run, NULL);
    rp_free(fight->level);
    rp_free(fight->hills);
}
