// What a rollback costs over the ticks that it reruns: restore, eight ticks saving each, and hash.
#include "fight.h"

enum { DEPTH = 8, DUEL = 2 };

typedef struct contest {
    bench_fight fight;
    char *ring; // DEPTH snapshots
    size_t capacity;
    uint64_t hash;
} contest;

static void roll_back(void *context) {
    contest *c = context;
    bench_fight_rewind(&c->fight);
    for (size_t i = 0; i < DEPTH; i++) {
        rp_world_tick(c->fight.world, NULL);
        rp_world_save(c->fight.world, c->ring + i * c->capacity, c->capacity);
    }
    c->hash = rp_world_hash(c->fight.world);
}

static void run_ticks(void *context) {
    const contest *c = context;
    for (int i = 0; i < DEPTH; i++) rp_world_tick(c->fight.world, NULL);
}

static bool measure(const bench_options *options, int fighters, bench_report *report,
                    rp_error *error) {
    contest c = {0};
    bool sound = bench_fight_begin(&c.fight, options, fighters, (rp_tasks){0}, error);
    if (sound) {
        c.capacity = rp_world_max_snapshot_size(c.fight.world);
        c.ring = bench_allocate(DEPTH, c.capacity);
        bench_duel(report, (bench_runner){.run = roll_back, .context = &c, .items = 1}, "ticks",
                   (bench_runner){run_ticks, bench_fight_rewind, &c, .items = 1});
        bench_add(report->figures, "snapshot_bytes", (double)c.fight.start_size);
        bench_fight_rewind(&c.fight);
        run_ticks(&c);
        sound = c.hash == rp_world_hash(c.fight.world) ||
                rp_fail(error, RP_ERROR_INVALID, "the rerun ended differently");
    }
    rp_free(c.ring);
    bench_fight_end(&c.fight);
    return sound;
}

bool bench_rollback(const bench_options *options, bench_report *report, rp_error *error) {
    bench_report duel = {0};
    if (!measure(options, options->size, report, error) || !measure(options, DUEL, &duel, error))
        return false;
    bench_add(report->figures, "duel_ns", duel.ns);
    bench_add(report->figures, "duel_ticks_ns", duel.peers[0].value);
    bench_add(report->figures, "duel_snapshot_bytes", duel.figures[0].value);
    return true;
}
