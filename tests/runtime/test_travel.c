// Going from one scene to another.
#include "replay/replay.h"
#include "sample_run.h"

#include <stdio.h>
#include <time.h>

static rp_run *begin(const char *record) {
    const char *folder = game_begin();
    game_data("characters/own.json",
              "'characters': {'rook': {'extends': 'pawn', 'stats': {'gold': {'max': 90}}}}");
    game_data("scenes/duel.json",
              "'spawns': [{'character': 'rook'}], 'nodes': [{'trigger': true, 'size': [1, 2, 4],"
              "  'position': [2, 0, 0], 'exit': {'scene': 'cave', 'arrive': 'mouth'}}]");
    game_data("scenes/cave.json",
              "'spawns': [{'character': 'pawn'}, {'character': 'pawn', 'position': [0, 0, 9], "
              "'team': 1}],"
              "'nodes': [{'id': 'mouth', 'position': [30, 0, 0], 'rotation': [0, 90, 0],"
              "  'trigger': true, 'size': [2, 2, 2], 'exit': {'scene': 'duel'}}]");
    return run_start((rp_run_def){.setup.game = folder, .record = record});
}

// The game goes on while it waits. Returns whether it arrived.
static bool finish_travel(rp_run *run) {
    RP_EXPECT(rp_run_is_travelling(run));
    while (!rp_run_poll(run, 0)) {
        if (!rp_run_is_travelling(run)) return false;
        rp_run_tick(run, NULL, (rp_orders){0});
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return true;
}

static float gold_of(const rp_run *run) {
    const rp_view view = run_view(run, rp_run_player(run));
    for (int i = 0; i < view.stat_count; i++)
        if (view.stats[i].max == 90) return view.stats[i].value;
    return -1;
}

RP_TEST(walking_into_an_exit_carries_the_player_over_and_is_recorded) {
    char record[1024];
    snprintf(record, sizeof record, "%s", test_scratch("walk.rec"));
    rp_run *run = begin(record);
    const rp_order pay = {.kind = RP_ORDER_SET_STAT,
                          .actor = rp_run_player(run),
                          .index = rp_rules_find(rp_run_game(run)->rules, RP_NAME_STAT, "gold"),
                          .value = 33};
    rp_run_tick(run, NULL, (rp_orders){&pay, 1});
    run_walk(run, 90);
    RP_EXPECT(finish_travel(run));
    assert_string_equal(rp_run_stage(run)->name, "cave");

    RP_EXPECT_EQ(rp_run_views(run).count, 2);
    RP_EXPECT_EQ(gold_of(run), 33);
    RP_EXPECT_CLOSE(run_view(run, rp_run_player(run)).position, rp_vec(30, 0, 0), 0.05);
    RP_EXPECT_NEAR(run_view(run, rp_run_player(run)).yaw, RP_PI / 2, 1e-3);

    for (int i = 0; i < 10; i++) rp_run_tick(run, NULL, (rp_orders){0});
    RP_EXPECT(!rp_run_is_travelling(run), "it arrived inside the way back");
    RP_EXPECT(!rp_run_poll(run, 9));
    rp_run_restart(run);
    assert_string_equal(rp_run_stage(run)->name, "cave");
    RP_EXPECT_EQ(gold_of(run), 90);
    const uint64_t hash = rp_world_hash(rp_run_world(run));
    run_end(run);
    rp_replay_result result;
    rp_error error = {0};
    RP_EXPECT(rp_replay(&(rp_replay_def){.path = record}, &result, &error), "%s", error.message);
    RP_EXPECT(result.complete && result.ticks > 100 && result.hash == hash);
}

RP_TEST(a_faulty_scene_or_a_missing_place_is_a_notice_and_the_player_stays) {
    rp_run *run = begin(NULL);
    rp_run_travel(run, &(rp_exit){"cave", "moth"});
    RP_EXPECT(!finish_travel(run));
    RP_EXPECT_TEXT(rp_run_notice(run), "no node has the id 'moth'");
    game_data("scenes/cave.json", "'nodes': 3");
    rp_run_travel(run, &(rp_exit){.scene = "cave"});
    RP_EXPECT(!finish_travel(run));
    RP_EXPECT_TEXT(rp_run_notice(run), "scenes/cave.json: nodes: must be");
    assert_string_equal(rp_run_stage(run)->name, "duel");
    run_end(run);
}

RP_TEST(a_scene_with_an_exit_is_not_won_and_the_dead_do_not_leave_it) {
    rp_run *run = begin(NULL);
    RP_EXPECT(rp_run_enter(run, "cave", NULL));
    run_kill(run, run_foe(run));
    RP_EXPECT_EQ(rp_run_outcome(run), RP_OUTCOME_OPEN);
    rp_run_travel(run, &(rp_exit){.scene = "duel"});
    run_kill(run, rp_run_player(run));
    RP_EXPECT(!finish_travel(run));
    run_end(run);
}

RP_TEST(a_scene_can_be_entered_afresh_from_the_background) {
    rp_run *run = begin(NULL);
    rp_run_enter_soon(run, "nowhere");
    RP_EXPECT(!finish_travel(run));
    RP_EXPECT_TEXT(rp_run_notice(run), "nowhere");
    rp_run_enter_soon(run, "cave");
    assert_string_equal(rp_run_stage(run)->name, "duel");
    RP_EXPECT(finish_travel(run));
    assert_string_equal(rp_run_stage(run)->name, "cave");
    RP_EXPECT(gold_of(run) == -1 && rp_run_arrivals(run) == 1);
    run_end(run);
}

RP_TEST(a_scene_picked_from_the_menu_has_its_own_player_and_closing_waits_for_a_load) {
    rp_run *run = begin(NULL);
    rp_run_travel(run, &(rp_exit){.scene = "duel"});
    RP_EXPECT(finish_travel(run));
    RP_EXPECT(rp_run_enter(run, "cave", NULL));
    RP_EXPECT_EQ(gold_of(run), -1);
    rp_run_travel(run, &(rp_exit){.scene = "duel"});
    rp_run_poll(run, 0);
    run_end(run);
}
