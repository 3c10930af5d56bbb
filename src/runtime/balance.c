#include "balance.h"

#include <stdatomic.h>
#include <string.h>

static const float floor_gap = 5; // metres between the two at first

typedef struct job {
    const rp_balance_def *def;
    rp_balance *result;
    atomic_int done;
    atomic_bool failed;
    rp_error failure; // the first
} job;

static uint64_t seed_of(const job *j, int index) {
    const rp_balance_def *def = j->def;
    uint64_t seed = def->seed << 24 ^ (uint64_t)(index / j->result->pair_count);
    for (int side = 0; side < 2; side++) {
        const int character = def->cast.items[j->result->duels[index].sides[side]];
        const char *name = rp_rules_name(def->game->rules, RP_NAME_CHARACTER, character);
        seed = rp_hash(name, strlen(name) + 1, seed);
    }
    return seed;
}

static rp_world *make_world(const rp_balance_def *def, uint64_t seed, rp_error *error) {
    rp_world_def world = rp_stage_world_def(def->game, def->stage);
    world.routes = (rp_routes){0};
    world.cutscenes = (rp_cutscenes){0};
    world.seed = seed;
    return rp_world_create(&world, NULL, error);
}

static rp_actor_id enter(const rp_balance_def *def, rp_world *world, int member, int side) {
    rp_actor_def actor = {.character = def->cast.items[member],
                          .position.z = ((float)side - 0.5f) * floor_gap,
                          .yaw = 180 * (float)side,
                          .team = side};
    if (def->stage) {
        actor.position = def->stage->scene.spawns.items[side].position;
        actor.yaw = def->stage->scene.spawns.items[side].yaw;
    }
    return rp_actor_create(world, &actor);
}

static void count_events(const rp_world *world, rp_actor_id fighter, rp_move_tally *moves) {
    const rp_events events = rp_world_events(world);
    for (const rp_event *event = events.items; event < events.items + events.count; event++) {
        if (event->move == RP_NO_NAME ||
            !(rp_same_actor(event->actor, fighter) || rp_same_actor(event->maker, fighter)))
            continue;
        rp_move_tally *tally = &moves[event->move];
        tally->uses += event->kind == RP_EVENT_MOVE;
        if (event->kind != RP_EVENT_HIT || !(event->damage > 0)) continue;
        tally->hits++;
        tally->damage += rp_floor(1000 * event->damage + 0.5f);
    }
}

static void fight(const job *j, rp_world *world, rp_duel *duel, rp_move_tally *moves) {
    rp_actor_id fighters[2];
    bool dead[2] = {false, false};
    rp_move_tally *tallies[2];
    for (int side = 0; side < 2; side++) {
        rp_view view;
        fighters[side] = enter(j->def, world, duel->sides[side], side);
        tallies[side] = moves + duel->sides[side] * j->result->move_count;
        // The first tick forgets the event of the move that it starts in.
        if (rp_actor_view(world, fighters[side], &view)) tallies[side][view.move].uses++;
    }
    for (; !dead[0] && !dead[1] && duel->ticks < j->def->most_ticks; duel->ticks++) {
        rp_world_tick(world, NULL);
        for (int side = 0; side < 2; side++) {
            rp_view view;
            dead[side] = !rp_actor_view(world, fighters[side], &view) || view.dead;
            count_events(world, fighters[side], tallies[side]);
        }
    }
    duel->ending = dead[0] != dead[1] ? RP_ENDING_KILL
                   : dead[0]          ? RP_ENDING_DRAW
                                      : RP_ENDING_TIME_OUT;
    duel->winner = dead[0];
}

static size_t tally_count(const job *j) {
    return (size_t)j->def->cast.count * (size_t)j->result->move_count;
}

static void fight_some(int begin, int end, int worker, void *context) {
    job *j = context;
    rp_move_tally *moves = j->result->moves + (size_t)worker * tally_count(j);
    for (int i = begin; i < end && !atomic_load(&j->failed); i++) {
        rp_error fault;
        rp_world *world = make_world(j->def, seed_of(j, i), &fault);
        if (world)
            fight(j, world, &j->result->duels[i], moves);
        else if (!atomic_exchange(&j->failed, true))
            j->failure = fault;
        rp_free(world);
        const int done = atomic_fetch_add(&j->done, 1) + 1;
        if (worker == 0 && j->def->progress)
            j->def->progress(done, j->result->duel_count, j->def->context);
    }
}

// The pairs take turns, so that any run of duels costs about as much as another.
static void draw_up(const rp_balance_def *def, rp_duel *duel) {
    for (int number = 0; number < def->fights; number++)
        for (int a = 0; a < def->cast.count; a++)
            for (int b = a; b < def->cast.count; b++, duel++) {
                const int swapped = number % 2 != (def->cast.items[a] > def->cast.items[b]);
                duel->sides[swapped] = a;
                duel->sides[!swapped] = b;
            }
}

// Each worker has counted into a table of its own, and the first takes them all.
static void merge_tallies(rp_move_tally *moves, size_t count, size_t workers) {
    for (size_t i = count; i < count * workers; i++) {
        moves[i % count].uses += moves[i].uses;
        moves[i % count].hits += moves[i].hits;
        moves[i % count].damage += moves[i].damage;
    }
}

bool rp_balance_play(const rp_balance_def *def, rp_balance *result, rp_error *error) {
    const int64_t pairs = (int64_t)def->cast.count * (def->cast.count + 1) / 2;
    *result = (rp_balance){.move_count = rp_rules_count(def->game->rules, RP_NAME_MOVE)};
    if (pairs * def->fights > RP_MAX_DUELS)
        return rp_fail(error, RP_ERROR_LIMIT, "%d fights for each of %.0f pairs are over %d in all",
                       def->fights, (double)pairs, RP_MAX_DUELS);
    if (def->stage && def->stage->scene.spawns.count < 2)
        return rp_fail(error, RP_ERROR_INVALID, "scenes/%s.json: spawns: a duel needs two",
                       def->stage->name);
    job j = {.def = def, .result = result};
    const size_t workers = def->tasks.run ? (size_t)def->tasks.worker_count : 1;
    result->pair_count = (int)pairs;
    result->duel_count = (int)pairs * def->fights;
    result->duels = rp_allocate(NULL, (size_t)result->duel_count * sizeof *result->duels, error);
    result->moves = rp_allocate(NULL, workers * tally_count(&j) * sizeof *result->moves, error);
    if (!result->duels || !result->moves) return false;
    draw_up(def, result->duels);
    if (def->tasks.run)
        def->tasks.run(fight_some, &j, result->duel_count, def->tasks.context);
    else
        fight_some(0, result->duel_count, 0, &j);
    if (j.failed) return rp_fail(error, j.failure.code, "%s", j.failure.message);
    merge_tallies(result->moves, tally_count(&j), workers);
    if (def->progress) def->progress(result->duel_count, result->duel_count, def->context);
    return true;
}

void rp_balance_free(rp_balance *result) {
    rp_free(result->duels);
    rp_free(result->moves);
}
