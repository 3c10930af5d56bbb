#include "sample_run.h"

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
