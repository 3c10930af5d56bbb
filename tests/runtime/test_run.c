// Who starts where, who plays whom, and how a fight ends.
#include "sample_run.h"

#include <stdio.h>

// Adds a "runner", whose brain always walks at its target.
static const char *begin_with_runner(void) {
    const char *folder = game_begin();
    game_data("brains/chase.json",
              "'brains': {'chase': {'choices': [{'stick': [0, 1], 'ticks': 30}]}},"
              "'characters': {'runner': {'extends': 'pawn', 'brain': 'chase'}}");
    return folder;
}

// Adds a scene "yard", whose floor reaches `reach` metres from the origin.
static const char *begin_with_yard(int reach) {
    const char *folder = game_begin();
    char keys[256];
    snprintf(
        keys, sizeof keys,
        "'include': 'scenes/duel.json', 'nodes': [{'model': 'tile.gltf', 'scale': [%d, 1, %d]},"
        "{'model': 'tile.gltf', 'position': [4, 0, 0], 'rotation': [0, 0, 90],"
        " 'scale': [3, 1, 100]}]",
        reach, reach);
    game_tile("tile.gltf", "[{'mesh': 0}]");
    game_data("scenes/yard.json", keys);
    return folder;
}

RP_TEST(the_player_starts_at_its_spawn_and_follows_the_stick) {
    rp_run *run = run_start((rp_run_def){.setup.game = game_begin()});
    RP_EXPECT_EQ(rp_run_views(run).count, 2);
    RP_EXPECT(run_view(run, rp_run_player(run)).player);
    RP_EXPECT_CLOSE(run_view(run, rp_run_player(run)).position, rp_vec(0, 0, -3), 0.01);
    run_walk(run, 60);
    RP_EXPECT_NEAR(rp_run_views(run).items[1].position.x, 3, 0.5);
    RP_EXPECT_CLOSE(run_view(run, run_foe(run)).position, rp_vec(0, 0, 3), 0.01);
    run_end(run);
}

RP_TEST(a_hero_replaces_only_the_player_and_its_brain_stays_idle) {
    rp_run *run = run_start((rp_run_def){.setup = {.game = begin_with_runner(), .hero = "runner"}});
    for (int i = 0; i < 30; i++) rp_run_tick(run, NULL, (rp_orders){0});
    const rp_view hero = run_view(run, rp_run_player(run));
    RP_EXPECT_EQ(hero.character, rp_game_find_character(rp_run_game(run), "runner", NULL));
    RP_EXPECT(run_view(run, run_foe(run)).character != hero.character);
    RP_EXPECT_CLOSE(hero.position, rp_vec(0, 0, -3), 0.01);
    run_end(run);

    rp_error error;
    RP_EXPECT(
        !rp_run_create(&(rp_run_def){.setup = {.game = game_begin(), .hero = "pwan"}}, &error));
    RP_EXPECT_TEXT(error.message, "--hero: no character 'pwan'; did you mean 'pawn'?");
}

RP_TEST(a_bot_with_no_brain_borrows_one_and_ignores_the_stick) {
    rp_run *run = run_start((rp_run_def){.setup = {.game = begin_with_runner(), .bot = true}});
    run_walk(run, 60);
    const rp_vec3 position = run_view(run, rp_run_player(run)).position;
    RP_EXPECT(position.z > -2, "but it is at %g", position.z);
    RP_EXPECT_NEAR(position.x, 0, 0.1);
    run_end(run);
}

RP_TEST(a_fight_is_won_or_lost_until_it_restarts) {
    rp_run *run = run_start((rp_run_def){.setup.game = game_begin()});
    RP_EXPECT_EQ(rp_run_outcome(run), RP_OUTCOME_OPEN);
    run_kill(run, run_foe(run));
    RP_EXPECT_EQ(rp_run_outcome(run), RP_OUTCOME_WON);
    run_kill(run, rp_run_player(run));
    RP_EXPECT_EQ(rp_run_outcome(run), RP_OUTCOME_WON);
    RP_EXPECT_EQ(rp_run_deaths(run), 2);
    rp_run_restart(run);
    RP_EXPECT_EQ(rp_run_outcome(run), RP_OUTCOME_OPEN);
    RP_EXPECT_EQ(rp_run_deaths(run), 0);
    run_kill(run, rp_run_player(run));
    RP_EXPECT_EQ(rp_run_outcome(run), RP_OUTCOME_LOST);
    run_end(run);
}

RP_TEST(a_game_with_no_scene_is_a_floor_to_walk_on) {
    const char *folder = game_begin();
    game_data("game.json", "'buttons': 'light'");
    rp_run *run = run_start((rp_run_def){.setup.game = folder});
    run_walk(run, 30);
    RP_EXPECT(run_view(run, rp_run_player(run)).position.x > 1);
    RP_EXPECT_EQ(rp_run_outcome(run), RP_OUTCOME_OPEN);
    run_end(run);
}

RP_TEST(a_crowd_stands_apart_on_ground_that_it_can_walk_to) {
    const rp_setup setup = {.game = begin_with_yard(12), .scene = "yard", .fighters = 41};
    rp_run *run = run_start((rp_run_def){.setup = setup});
    RP_EXPECT(rp_run_level(run) && !rp_run_notice(run));
    const rp_views views = rp_run_views(run);
    RP_EXPECT_EQ(views.count, 41);
    int second_team = 0;
    for (const rp_view *a = views.items; a < views.items + views.count; a++) {
        RP_EXPECT(a->position.x > -12.4f && rp_abs(a->position.z) < 12.4f, "on the floor");
        RP_EXPECT(a->position.x < 3.65f, "on this side of the wall");
        RP_EXPECT(!a->player);
        for (const rp_view *b = views.items; b < a; b++)
            RP_EXPECT(rp_distance(a->position, b->position) > 1.5f);
        second_team += a->team;
    }
    RP_EXPECT_EQ(second_team, 20);
    run_end(run);
}

RP_TEST(a_crowd_too_big_for_its_scene_moves_out_and_says_so) {
    const rp_setup setup = {.game = begin_with_yard(5), .scene = "yard", .fighters = 1000};
    rp_run *run = run_start((rp_run_def){.setup = setup});
    RP_EXPECT_TEXT(rp_run_notice(run), "not 1000, so they fight on an endless floor");
    RP_EXPECT(!rp_run_notice(run) && !rp_run_level(run));
    RP_EXPECT_EQ(rp_run_views(run).count, 1000);
    run_end(run);
}
