// Brains fight with no window.
#include "platform/workers.h"
#include "setup_options.h"

#include <SDL.h>
#include <inttypes.h>
#include <stdio.h>

enum { MAX_ROLLBACK = 600, MAX_HISTORY_GB = 4 };

// The state after each of the last `depth` ticks and before them, in a ring by age.
typedef struct history {
    uint32_t depth;
    size_t stride;
    char *snapshots;
    size_t sizes[MAX_ROLLBACK + 1];
    rp_orders orders[MAX_ROLLBACK + 1]; // that led to each
} history;

typedef struct tally {
    int ticks, deaths;
    int64_t hits;
    uint64_t hash;
    double ms_per_tick;
} tally;

static void remember(history *h, const rp_world *world) {
    const uint32_t slot = rp_world_age(world) % (h->depth + 1);
    h->sizes[slot] = rp_world_save(world, h->snapshots + slot * h->stride, h->stride);
}

static bool begin_history(history *h, const rp_world *world, rp_error *error) {
    if (h->depth == 0) return true;
    h->stride = (rp_world_max_snapshot_size(world) + 63) / 64 * 64;
    const uint64_t size = (uint64_t)h->stride * (h->depth + 1);
    if (size >> 30 >= MAX_HISTORY_GB)
        return rp_fail(error, RP_ERROR_LIMIT,
                       "--rollback: so many ticks of so many fighters need over %d GB",
                       MAX_HISTORY_GB);
    h->snapshots = rp_allocate(NULL, (size_t)size, error);
    if (h->snapshots) remember(h, world);
    return h->snapshots != NULL;
}

static bool keep_orders(history *h, const rp_run *run, rp_error *error) {
    const rp_orders orders = rp_run_last_orders(run);
    rp_orders *kept = &h->orders[rp_world_age(rp_run_world(run)) % (h->depth + 1)];
    rp_order *copy = rp_allocate(NULL, (size_t)orders.count * sizeof *copy, error);
    for (int i = 0; copy && i < orders.count; i++) copy[i] = orders.items[i];
    rp_free((void *)kept->items);
    *kept = (rp_orders){copy, orders.count};
    return copy != NULL;
}

// Rewinds and reruns. Only brains play, so the props' orders are all the input there is.
static bool roll_back(history *h, rp_world *world, rp_error *error) {
    const uint32_t age = rp_world_age(world), ticks = age < h->depth ? age : h->depth;
    const uint32_t slot = (age - ticks) % (h->depth + 1);
    const uint64_t hash = rp_world_hash(world);
    if (!rp_world_restore(world, h->snapshots + slot * h->stride, h->sizes[slot], error))
        return false;
    for (uint32_t i = 0; i < ticks; i++) {
        const rp_orders orders = h->orders[(rp_world_age(world) + 1) % (h->depth + 1)];
        rp_world_tick(world, &(rp_input){.orders = {orders.items, orders.count}});
        remember(h, world);
    }
    return rp_world_hash(world) == hash ||
           rp_fail(error, RP_ERROR_INVALID,
                   "tick %" PRIu32 " went another way when it was rerun: something outside the "
                   "world's state changes the outcome",
                   age);
}

static bool fight(rp_run *run, history *h, tally *result, rp_error *error) {
    rp_world *world = rp_run_world(run);
    if (!begin_history(h, world, error)) return false;
    const uint64_t start = SDL_GetPerformanceCounter();
    for (int tick = 0; tick < result->ticks; tick++) {
        rp_run_tick(run, NULL, (rp_orders){0});
        if (h->depth > 0 && !(keep_orders(h, run, error) && roll_back(h, world, error)))
            return false;
        rp_print_notice(run);
        const rp_events events = rp_world_events(world);
        for (int i = 0; i < events.count; i++) result->hits += events.items[i].kind == RP_EVENT_HIT;
    }
    const double counts = (double)(SDL_GetPerformanceCounter() - start);
    if (result->ticks > 0)
        result->ms_per_tick = 1000 * counts / (double)SDL_GetPerformanceFrequency() / result->ticks;
    result->hash = rp_world_hash(world);
    result->deaths = rp_run_deaths(run);
    return true;
}

static bool simulate(const rp_run_def *def, int rollback, tally *result, rp_error *error) {
    rp_run *run = rp_run_create(def, error);
    if (!run) return false;
    rp_print_notice(run);
    history h = {.depth = (uint32_t)rollback};
    const bool fought = fight(run, &h, result, error);
    rp_free(h.snapshots);
    for (int i = 0; i < RP_COUNT(h.orders); i++) rp_free((void *)h.orders[i].items);
    return rp_run_close(run, fought ? error : NULL) && fought;
}

static int report(const tally *t, int fighters, bool json) {
    char hash[RP_HASH_SIZE];
    rp_spell_hash(hash, t->hash);
    if (json)
        return rp_report_json(json_pack("{s:s, s:i, s:i, s:I, s:i, s:f}", "hash", hash, "ticks",
                                        t->ticks, "fighters", fighters, "hits", (json_int_t)t->hits,
                                        "deaths", t->deaths, "ms_per_tick", t->ms_per_tick));
    printf("hash        %s\nticks       %d\nfighters    %d\nhits        %" PRId64
           "\ndeaths      %d\nms a tick   %.4f\n",
           hash, t->ticks, fighters, t->hits, t->deaths, t->ms_per_tick);
    return RP_EXIT_OK;
}

int rp_sim_command(rp_call *call) {
    rp_run_def def = {.setup.fighters = 2};
    rp_text_list assets = {0};
    tally result = {.ticks = 3600};
    int threads = 1, lanes = 0, rollback = 0;
    double seed = 1;
    bool json = false;
    const char *log = NULL;
    const rp_option options[] = {
        RP_SETUP_OPTIONS(def.setup, assets),
        {"--fighters", "N", "how many fight; by default, 2", .integer = &def.setup.fighters,
         .min = 1, .max = RP_MAX_ACTORS},
        {"--ticks", "N", "for how long; by default, 3600", .integer = &result.ticks, .max = 2e9},
        {"--seed", "S", "their luck; by default, 1", .number = &seed, .max = 9e15},
        {"--threads", "T", "by default, 1", .integer = &threads, .min = 1, .max = RP_MAX_WORKERS},
        {"--lanes", "4|8|16", "by default, the most that the CPU has", .integer = &lanes, .min = 4,
         .max = RP_MAX_LANES},
        {"--rollback", "K", "rewinds and reruns K ticks at every tick", .integer = &rollback,
         .max = MAX_ROLLBACK},
        {"--record", "FILE", "writes a recording", .text = &def.record},
        RP_LOG_OPTION(log),
        RP_JSON_OPTION(json),
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    if (!rp_words_parse(call, "--log", log, rp_log_words, &def.log)) return call->status;
    def.setup.assets = rp_folder_names(&assets);
    def.setup.seed = (uint64_t)seed;
    if ((double)def.setup.seed != seed) return rp_report_usage(call, "--seed takes a whole number");
    if (lanes & (lanes - 1))
        return rp_report_usage(call, "--lanes takes 4, 8 or 16, not %d", lanes);

    rp_error error;
    def.kernels = rp_kernels_select(lanes);
    if (!def.kernels)
        rp_fail(&error, RP_ERROR_UNSUPPORTED, "--lanes %d: this CPU has at most %d lanes", lanes,
                rp_kernels_lanes(NULL));
    const bool done = def.kernels && rp_workers_start(&def.tasks, threads, &error) &&
                      simulate(&def, rollback, &result, &error);
    rp_workers_stop(&def.tasks);
    return done ? report(&result, def.setup.fighters, json) : rp_report_error(&error);
}
