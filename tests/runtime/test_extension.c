#include "replay/replay.h"
#include "sample_run.h"
#include "trial/trial.h"

typedef struct counter {
    int step;
} counter;

static const rp_field fields[] = {RP_INT(counter, step, .min = 1, .max = 99, .help = "A tick's.")};

static void count(rp_world *world, const void *context) {
    *(int *)rp_world_bytes(world) += ((const counter *)context)->step;
}

RP_TEST(an_edit_to_a_programs_own_section_reaches_its_hooks_and_keeps_its_bytes) {
    static const rp_table table = RP_TABLE(counter, fields, "counter", "Counts.");
    RP_EXPECT(rp_game_extend(
        &(rp_app_def){.hooks = {.world_bytes = sizeof(int), .tick = count}, .table = &table},
        NULL));
    const char *game = game_begin();
    game_data("moves/counter.json", "'counter': {'step': 3}");
    rp_run *run = run_start((rp_run_def){.setup.game = game});
    run_walk(run, 5);
    game_data("moves/counter.json", "'counter': {'step': 20}");
    RP_EXPECT(rp_run_poll(run, 1));
    run_walk(run, 2);
    game_data("moves/counter.json", "'counter': {'step': 100}");
    RP_EXPECT(!rp_run_poll(run, 2));
    RP_EXPECT_TEXT(rp_run_fault(run), "moves/counter.json: counter.step: must be");
    run_walk(run, 1);
    RP_EXPECT_EQ(*(int *)rp_world_bytes(rp_run_world(run)), 5 * 3 + 3 * 20);
    run_end(run);
}

RP_TEST(a_section_cannot_take_a_key_of_the_engines) {
    static const rp_table table = RP_TABLE(counter, fields, "moves", "Counts.");
    rp_error error;
    RP_EXPECT(!rp_game_extend(&(rp_app_def){.table = &table}, &error));
    RP_EXPECT_TEXT(error.message, "has a key 'moves' of its own");
}

static int prop_calls;

static void toss(rp_physics *physics, const rp_world *world, const void *context) {
    const int crate = rp_world_find_collider(world, "crate");
    rp_prop_view view;
    prop_calls++;
    if (rp_world_age(world) == 10 && rp_physics_prop(physics, crate, &view))
        rp_prop_add_impulse(physics, crate, rp_vec(0, *(const float *)context * view.mass, 0),
                            view.center);
}

static const char *game_that_tosses_a_crate(void) {
    static const float speed = 10;
    RP_EXPECT(rp_game_extend(&(rp_app_def){.hooks.context = &speed, .props = toss}, NULL));
    prop_calls = 0;
    const char *game = game_begin();
    game_data("scenes/duel.json",
              "'spawns': [{'character': 'pawn'}], 'nodes': ["
              "{'position': [0, -1, 0], 'size': [20, 1, 20]}, "
              "{'id': 'crate', 'position': [5, 0, 0], 'size': [1, 1, 1], 'prop': {'mass': 20}}]");
    return game;
}

RP_TEST(a_program_pushes_a_prop_and_the_recording_replays_without_asking_it) {
    const char *game = game_that_tosses_a_crate(), *path = test_write("toss.rec", "", 0);
    rp_run *run = run_start((rp_run_def){.setup.game = game, .record = path});
    run_walk(run, 40);
    const rp_world *world = rp_run_world(run);
    const rp_collider_view crate = rp_world_collider(world, rp_world_find_collider(world, "crate"));
    RP_EXPECT_NEAR(crate.frame.position.y, 2.5, 0.1); // 10 m/s against 20 m/s2, at the top
    const uint64_t hash = rp_world_hash(world);
    run_end(run);
    rp_replay_result result;
    rp_error error;
    RP_EXPECT(rp_replay(&(rp_replay_def){.path = path}, &result, &error), "%s", error.message);
    RP_EXPECT(result.hash == hash);
    RP_EXPECT_EQ(prop_calls, 40);
}

RP_TEST(a_scenario_reruns_each_tick_but_lets_the_program_push_once) {
    const char *game = game_that_tosses_a_crate();
    game_data("tests/toss.json", "'scenarios': {'toss': {'scene': 'duel', "
                                 "'cast': {'hero': {'character': 'pawn'}}, "
                                 "'steps': [{'to': 20, 'expect': '1'}]}}");
    rp_run *run = run_start((rp_run_def){.setup.game = game});
    rp_scenarios tests;
    rp_error error;
    RP_EXPECT(rp_run_read_tests(run, &tests, &error) &&
                  rp_run_try(run, tests.items, &(rp_trial_watcher){0}, &error),
              "%s", error.message);
    RP_EXPECT_EQ(prop_calls, tests.items->ticks);
    run_end(run);
}
