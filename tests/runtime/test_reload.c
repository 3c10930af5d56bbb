// Edits to the files of a game that is running.
#include "replay/replay.h"
#include "sample_run.h"

#include <stdio.h>

// Polls as a game loop would, for a second. True if anything was reloaded.
static bool poll_a_second(rp_run *run) {
    static double now;
    bool reloaded = false;
    for (int frame = 0; frame < 60; frame++) reloaded |= rp_run_poll(run, now += 1.0 / 60);
    return reloaded;
}

// Each speed of one digit gives a file of the same size.
static void write_speed(const char *speed) {
    char keys[256];
    snprintf(keys, sizeof keys,
             "'moves': {'die': {'phases': [{'ticks': 9}]}, 'ready': {'drive': 'stick',"
             " 'speed': %s, 'phases': [{'ticks': 10, 'loop': true}]}}",
             speed);
    game_data("moves/basic.json", keys);
}

static float top_speed(rp_run *run) {
    run_walk(run, 40);
    return run_view(run, rp_run_player(run)).velocity.x;
}

RP_TEST(a_saved_edit_applies_within_a_second_and_the_fight_goes_on) {
    const char *folder = game_begin();
    write_speed("2");
    rp_run *run = run_start((rp_run_def){.setup.game = folder});
    RP_EXPECT(!poll_a_second(run));
    RP_EXPECT_NEAR(top_speed(run), 2, 0.05);
    const rp_vec3 before = run_view(run, rp_run_player(run)).position;
    const rp_stage *stage = rp_run_stage(run);
    write_speed("5"); // most likely within the same second, so with the same stamp
    RP_EXPECT(poll_a_second(run));
    RP_EXPECT(rp_run_stage(run) == stage, "retuning a move to leave the scene alone");
    RP_EXPECT_CLOSE(run_view(run, rp_run_player(run)).position, before, 0);
    RP_EXPECT_NEAR(top_speed(run), 5, 0.05);
    RP_EXPECT(!poll_a_second(run));
    run_end(run);
}

RP_TEST(a_bad_edit_keeps_the_old_data_until_it_is_mended) {
    rp_run *run = run_start((rp_run_def){.setup.game = game_begin()});
    write_speed("5,");
    RP_EXPECT(!poll_a_second(run));
    RP_EXPECT_TEXT(rp_run_fault(run), "moves/basic.json: line 1");
    RP_EXPECT_NEAR(top_speed(run), 3, 0.05);
    write_speed("'5 +'");
    RP_EXPECT(!poll_a_second(run));
    RP_EXPECT_TEXT(rp_run_fault(run), "moves/basic.json: moves.ready.speed: ");
    write_speed("4");
    RP_EXPECT(poll_a_second(run));
    RP_EXPECT(!rp_run_fault(run));
    RP_EXPECT_NEAR(top_speed(run), 4, 0.05);
    run_end(run);
}

RP_TEST(files_that_come_and_go_are_noticed) {
    rp_run *run = run_start((rp_run_def){.setup.game = game_begin()});
    char path[1024];
    snprintf(path, sizeof path, "%s",
             game_write("brains/new.json", "{'version': 1, 'effects': {'wet': {}}}"));
    RP_EXPECT(poll_a_second(run));
    RP_EXPECT_EQ(rp_run_game(run)->data.effects.count, 1);
    RP_EXPECT_EQ(remove(path), 0);
    RP_EXPECT(poll_a_second(run));
    RP_EXPECT_EQ(rp_run_game(run)->data.effects.count, 0);
    run_end(run);
}

RP_TEST(a_scene_waits_for_its_model_and_keeps_it_across_reloads) {
    rp_run *run = run_start((rp_run_def){.setup.game = game_begin()});
    game_data("scenes/duel.json", "'nodes': [{'model': 'tile.gltf'}]");
    RP_EXPECT(!poll_a_second(run));
    RP_EXPECT_TEXT(rp_run_fault(run), "scenes/duel.json: nodes[0].model: tile.gltf: no such");
    game_tile("tile.gltf", "[{'mesh': 0}]");
    RP_EXPECT(poll_a_second(run));
    const rp_model *model = rp_run_stage(run)->scene.nodes.items[0].model;
    game_data("scenes/duel.json", "'nodes': [{'model': 'tile.gltf', 'scale': [9, 1, 9]}]");
    RP_EXPECT(poll_a_second(run));
    RP_EXPECT(rp_run_stage(run)->scene.nodes.items[0].model == model);
    RP_EXPECT_NEAR(rp_level_bounds(rp_run_level(run)).max.x, 9, 0.1);
    RP_EXPECT_EQ(rp_run_views(run).count, 2);
    run_end(run);
}

RP_TEST(a_rename_applies_once_the_scene_has_followed_it) {
    rp_run *run = run_start((rp_run_def){.setup.game = game_begin()});
    game_data("characters/pawn.json", "'characters': {'rook': {'body': {'radius': 0.4}}}");
    RP_EXPECT(!poll_a_second(run));
    RP_EXPECT_TEXT(rp_run_fault(run), "spawns[0].character: no character 'pawn'");
    game_data("scenes/duel.json", "'spawns': [{'character': 'rook'}]");
    RP_EXPECT(poll_a_second(run));
    RP_EXPECT(!rp_run_fault(run));
    rp_run_restart(run);
    RP_EXPECT_EQ(rp_run_views(run).count, 1);
    run_end(run);
}

RP_TEST(a_recording_goes_on_through_edits) {
    rp_run *run = run_start((rp_run_def){.setup.game = game_begin(), .record = test_scratch("r")});
    run_walk(run, 10);
    game_data("game.json", "'title': 'Renamed', 'scene': 'duel', 'buttons': ['light']");
    RP_EXPECT(poll_a_second(run));
    RP_EXPECT(!rp_run_notice(run));
    write_speed("5");
    RP_EXPECT(poll_a_second(run));
    run_walk(run, 10);
    const rp_vec3 end = run_view(run, rp_run_player(run)).position;
    run_end(run);
    rp_reel *reel = rp_reel_open(&(rp_replay_def){.path = test_scratch("r")}, NULL);
    RP_EXPECT(reel && rp_reel_seek(reel, 20, NULL));
    RP_EXPECT_CLOSE(run_view(rp_reel_run(reel), rp_run_player(rp_reel_run(reel))).position, end, 0);
    rp_reel_close(reel);
}

RP_TEST(an_edit_after_a_long_quiet_applies_within_a_second_too) {
    rp_run *run = run_start((rp_run_def){.setup.game = game_begin()});
    for (int edit = 0; edit < 3; edit++) {
        for (int i = 0; i < 4; i++) RP_EXPECT(!poll_a_second(run));
        if (edit == 0) write_speed("5.25");
        if (edit == 1) game_data("brains/new.json", "'effects': {'wet': {}}");
        if (edit == 2) game_data("scenes/duel.json", "'spawns': [{'character': 'pawn'}]");
        RP_EXPECT(poll_a_second(run), "edit %d", edit);
    }
    run_end(run);
}
