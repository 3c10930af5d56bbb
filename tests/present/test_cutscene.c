#include "arena_lab.h"
#include "camera/cinema.h"

#include <stdio.h>

static const char entrance[] = "'include': ['scenes/entrance.json']";

static rp_cutscene_view cutscene_of(const rp_run *run) {
    return rp_world_cutscene(rp_run_world(run));
}

static void play(rp_run *run, rp_vec3 stick, uint16_t buttons, int ticks) {
    rp_command command = rp_command_steer(stick, 1);
    command.pressed = buttons;
    for (int i = 0; i < ticks; i++) rp_run_tick(run, &command, (rp_orders){0});
}

static const rp_vec3 still = {0}, ahead = {0, 0, 1};

RP_TEST(the_cast_walk_to_their_marks_and_play_their_moves_whatever_the_player_presses) {
    rp_run *run = lab_begin(entrance, NULL);
    int ticks = 0, roaring = 0;
    do {
        play(run, rp_vec(1, 0, 0), 0xf, 1);
        const rp_view *views = rp_run_views(run).items;
        roaring += views[1].move == lab_name(run, RP_NAME_MOVE, "roar");
        if (++ticks == 240) RP_EXPECT_CLOSE(views[0].position, rp_vec(0.4f, 0.6f, 10.82f), 0.05);
    } while (cutscene_of(run).playing);
    const rp_view *views = rp_run_views(run).items;
    RP_EXPECT_EQ(ticks, rp_run_stage(run)->cutscenes.items[0].ticks);
    RP_EXPECT(roaring > 100);
    RP_EXPECT_CLOSE(views[0].position, rp_vec(0, 0, 6.2f), 0.05);
    RP_EXPECT_NEAR(rp_abs(views[0].yaw), RP_PI, 0.01);
    RP_EXPECT_CLOSE(views[1].position, rp_vec(0, 0, -1.6f), 0.05);
    play(run, rp_vec(1, 0, 0), 0, 60);
    views = rp_run_views(run).items;
    RP_EXPECT(views[0].position.x > 2 && views[1].position.z > -1); // both are their own again
    rp_run_close(run, NULL);
}

RP_TEST(a_walk_climbs_a_ladder_that_is_in_its_way) {
    rp_run *run =
        lab_begin("'spawns': [{'character': 'knight'}], 'nodes': ["
                  "{'position': [0, -1, 0], 'size': [20, 1, 20]},"
                  "{'position': [0, 0, 6], 'size': [4, 4, 10]},"
                  "{'position': [0, 0, 0.9], 'anchor': {'kind': 'ladder', 'span': [0, 4, 0], "
                  "'spacing': 0.6}},"
                  "{'id': 'top', 'position': [0, 4, 3], 'anchor': {'kind': 'mark'}}],"
                  "'cutscenes': {'up': {'ticks': 400, 'opens': true, 'cast': {'a': 'player'},"
                  "  'beats': [{'who': 'a', 'walk_to': 'top', 'speed': 4}]}}",
                  NULL);
    play(run, still, 0, 400);
    RP_EXPECT_CLOSE(rp_run_views(run).items[0].position, rp_vec(0, 4, 3), 0.05);
    rp_run_close(run, NULL);
}

static uint64_t hash_after(int watched) {
    rp_run *run = lab_begin(entrance, NULL);
    play(run, ahead, 1, watched);
    rp_run_skip_cutscene(run);
    RP_EXPECT(!cutscene_of(run).playing);
    const uint64_t hash = rp_world_hash(rp_run_world(run));
    rp_run_close(run, NULL);
    return hash;
}

RP_TEST(skipping_at_any_moment_gives_the_same_state_as_watching) {
    const uint64_t watched = hash_after(960);
    RP_EXPECT(hash_after(1) == watched && hash_after(640) == watched);
    RP_EXPECT(hash_after(961) != watched);
}

RP_TEST(a_cutscene_rolls_back) {
    static _Alignas(8) char snapshot[1 << 16];
    rp_run *run = lab_begin(entrance, NULL);
    rp_world *world = rp_run_world(run);
    play(run, still, 0, 600);
    const size_t size = rp_world_save(world, snapshot, sizeof snapshot);
    play(run, still, 0, 400);
    const uint64_t hash = rp_world_hash(world);
    RP_EXPECT(rp_world_restore(world, snapshot, size, NULL));
    RP_EXPECT(cutscene_of(run).playing && cutscene_of(run).time == 600);
    play(run, still, 0, 400);
    RP_EXPECT(rp_world_hash(world) == hash);
    rp_run_close(run, NULL);
}

RP_TEST(the_camera_leaves_play_and_returns_behind_the_player_with_no_cut) {
    rp_run *run = lab_begin(entrance, NULL);
    for (int scheme = 0; scheme < 3; scheme += 2) {
        const rp_camera_def def = rp_run_game(run)->data.cameras.items[scheme];
        rp_camera camera = {0};
        rp_cinema cinema = {0};
        float farthest = 0;
        for (int tick = 0; tick < 1000; tick++) {
            const rp_camera before = camera;
            const rp_view *hero = rp_run_views(run).items;
            rp_cinema_begin(&cinema, &camera, run, hero->yaw, 1, 1.0f / 60);
            rp_camera_turn(&camera, cinema.number ? 0.3f : 0, 0);
            rp_camera_follow(&camera, &def,
                             &(rp_subject){hero->position, hero->yaw, 1.8f, .eyes = {0, 1.6f, 0}},
                             rp_run_world(run), 1.0f / 60);
            rp_cinema_shoot(&cinema, &camera, run, 1);
            const rp_solid lens = rp_solid_ball(camera.eye, RP_EYE_CLEARANCE - 0.005f);
            RP_EXPECT(!rp_world_overlap(rp_run_world(run), &lens,
                                        (rp_filter){.layers = RP_STOPS_CAMERA}, NULL, 0));
            RP_EXPECT(tick == 0 || (rp_distance(camera.eye, before.eye) < 0.25f &&
                                    rp_distance(camera.forward, before.forward) < 4 * RP_DEGREES &&
                                    rp_abs(camera.fov - before.fov) < 1),
                      "a jump of %g m at tick %d", rp_distance(camera.eye, before.eye), tick);
            if (tick == 500) RP_EXPECT_EQ(cinema.letterbox, 1);
            farthest = rp_max(farthest, rp_distance(camera.eye, hero->position));
            play(run, still, 0, 1);
        }
        RP_EXPECT(farthest > 7 && camera.forward.z < -0.95f && cinema.letterbox == 0);
        rp_run_restart(run);
    }
    rp_run_close(run, NULL);
}

// How far ahead a fixed shot from the origin ends up, with a wall at `wall_z` before its aim.
static float eye_before_wall(int wall_z) {
    char scene[512];
    snprintf(scene, sizeof scene,
             "'spawns': [{'character': 'knight', 'position': [9, 0, 0]}],"
             "'nodes': [{'size': [40, 1, 80], 'position': [0, -1, 0]},"
             "          {'size': [4, 4, 1], 'position': [0, 0, %d]}],"
             "'cutscenes': {'view': {'ticks': 300, 'opens': true, 'shots': ["
             "  {'blend': 0, 'eye': {'at': [0, 2, 0]}, 'aim': {'at': [0, 2, 30]}}]}}",
             wall_z);
    rp_run *run = lab_begin(scene, NULL);
    rp_camera camera = {.forward = ahead, .focus = 3, .fov = 60};
    rp_cinema cinema = {0};
    play(run, still, 0, 10);
    rp_cinema_begin(&cinema, &camera, run, 0, 1, 1.0f / 60);
    rp_cinema_shoot(&cinema, &camera, run, 1);
    RP_EXPECT_EQ(cinema.number, 1);
    rp_run_close(run, NULL);
    return camera.eye.z;
}

RP_TEST(a_shot_is_drawn_past_a_near_wall_but_a_far_one_is_part_of_the_view) {
    RP_EXPECT_NEAR(eye_before_wall(3), 3.5 + RP_EYE_CLEARANCE, 0.05);
    RP_EXPECT_NEAR(eye_before_wall(20), 0, 0.001);
}

static rp_run *try_ambush(const char *keys, rp_error *error) {
    char scene[1024];
    snprintf(scene, sizeof scene,
             "'include': ['scenes/keep/courtyard.json'],"
             "'spawns': [{'character': 'knight'}, {'character': 'wolf', 'position': [5, 0, 0]}],"
             "'nodes': [{'id': 'line', 'trigger': true, 'position': [0, 1, 3], 'size': [4, 2, 1]},"
             "          {'id': 'mark', 'position': [-3, 0, 0], 'anchor': {'kind': 'mark'}}],"
             "'cutscenes': {'ambush': {'ticks': 180, %s}}",
             keys);
    return lab_try(scene, NULL, error);
}

RP_TEST(a_trigger_starts_it_once_and_an_order_starts_it_again) {
    rp_run *run = try_ambush("'trigger': 'line', 'cast': {'w': 'wolf'},"
                             "'beats': [{'who': 'w', 'walk_to': 'mark', 'by': 130}]",
                             NULL);
    RP_EXPECT(run);
    play(run, ahead, 0, 20);
    RP_EXPECT(!cutscene_of(run).playing);
    play(run, ahead, 0, 25);
    RP_EXPECT(cutscene_of(run).playing);
    rp_run_skip_cutscene(run);
    RP_EXPECT_CLOSE(rp_run_views(run).items[1].position, rp_vec(-3, 0, 0), 0.1);
    RP_EXPECT_NEAR(rp_run_views(run).items[0].position.z, 3, 0.85); // still inside
    play(run, still, 0, 5);
    RP_EXPECT(!cutscene_of(run).playing);
    rp_run_tick(run, NULL, (rp_orders){&(rp_order){.kind = RP_ORDER_CUTSCENE, .index = 1}, 1});
    RP_EXPECT(!cutscene_of(run).playing);
    rp_run_tick(run, NULL, (rp_orders){&(rp_order){.kind = RP_ORDER_CUTSCENE, .index = 0}, 1});
    RP_EXPECT(cutscene_of(run).playing);
    rp_run_close(run, NULL);
}

RP_TEST(an_edit_carries_a_cutscene_on_from_where_it_was) {
    rp_run *run = lab_begin(entrance, NULL);
    play(run, still, 0, 300);
    game_data("scenes/lab.json", "'include': ['scenes/entrance.json'],"
                                 "'cutscenes': {'another': {'ticks': 5}}");
    RP_EXPECT(rp_run_poll(run, 0));
    RP_EXPECT(cutscene_of(run).playing && cutscene_of(run).time == 300);
    rp_run_skip_cutscene(run);
    RP_EXPECT_CLOSE(rp_run_views(run).items[1].position, rp_vec(0, 0, -1.6f), 0.05);
    rp_run_close(run, NULL);
}

RP_TEST(it_does_not_start_without_its_cast) {
    rp_run *run = try_ambush("'opens': true, 'cast': {'a': 'wolf', 'b': 'wolf'}", NULL);
    RP_EXPECT(run);
    play(run, still, 0, 2);
    RP_EXPECT(!cutscene_of(run).playing);
    rp_run_close(run, NULL);
}

RP_TEST(each_wrong_name_is_refused_with_its_place) {
    const char *const cases[][2] = {
        {"'trigger': 'lime'", "cutscenes.ambush: trigger: no trigger 'lime'; did you mean 'line'"},
        {"'cast': {'w': 'wolff'}", "did you mean 'wolf'"},
        {"'beats': [{'who': 'w'}]", "beats[0]: who: no 'w' in its cast"},
        {"'cast': {'w': 'wolf'}, 'beats': [{'who': 'w', 'walk_to': 'marc'}]", "no anchor 'marc'"},
        {"'cast': {'w': 'wolf'}, 'beats': [{'who': 'w', 'go': 'roar'}]", "no link of 'wolf'"},
        {"'cast': {'w': 'wolf'}, 'beats': [{'who': 'w', 'at': 180}]", "at: tick 180"},
        {"'shots': [{'eye': {'of': 'x'}, 'aim': {}}]", "shots[0]: eye.of: no 'x'"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        rp_error error;
        RP_EXPECT(!try_ambush(cases[i][0], &error));
        RP_EXPECT_TEXT(error.message, cases[i][1]);
    }
}
