// A fighter whose locomotion is motion matching.
#include "program.h"
#include "sample_run.h"

#include <stdio.h>
#include <string.h>

static const char *const stock = RP_BUILD_DIR "/stock";

// The stock knight's own gaits serve as takes.
static const char *write_game(const char *clips, const char *nodes) {
    const char *folder = game_begin();
    char text[2048];
    snprintf(text, sizeof text,
             "'characters': {'pawn': {'model': 'characters/knight.glb', 'clips': {'*': 'sword_*'}, "
             "'body': {'radius': 0.35},"
             "   'links': [{'on': 'light', 'go': 'cut'}, {'on': 'step', 'cue': 'step'}], 'set': "
             "{'ready': 'matched'}}},"
             "'moves': {'cut': {'clip': 'light1'}, 'matched': {'drive': 'stick', 'speed': 4, "
             "'matching': {'clips': [%s]},"
             "   'windows': [{'turn': 9, 'face': 'stick'}]}}",
             clips);
    game_data("characters/pawn.json", text);
    snprintf(text, sizeof text, "'spawns': [{'character': 'pawn'}], 'nodes': [%s]", nodes);
    game_data("scenes/duel.json", text);
    return folder;
}

static rp_run *begin(const char *nodes) {
    return run_start(
        (rp_run_def){.setup = {.game = write_game("'idle', 'sword_walk_*', 'run_f'", nodes),
                               .assets = {&stock, 1}}});
}

static const char *newest_clip(const rp_run *run) {
    const rp_view view = run_view(run, rp_run_player(run));
    const rp_fade *fade = &view.motion.fades[0][view.motion.fade_counts[0] - 1];
    return rp_clip_name(
        rp_run_game(run)->data.characters.items[view.character].def.figure.clips.items[fade->clip]);
}

// Returns how many footsteps there were.
static int steer(rp_run *run, rp_vec3 stick, uint16_t buttons, int ticks) {
    int steps = 0;
    for (int tick = 0; tick < ticks; tick++) {
        rp_command command = rp_command_steer(stick, 0);
        command.held = buttons;
        rp_run_tick(run, &command, (rp_orders){0});
        const rp_events events = rp_world_events(rp_run_world(run));
        for (int i = 0; i < events.count; i++) steps += events.items[i].kind == RP_EVENT_CUE;
    }
    return steps;
}

RP_TEST(it_stands_walks_and_runs_gives_way_to_a_move_and_takes_over_again) {
    rp_run *run = begin("");
    RP_EXPECT_EQ(steer(run, rp_vec(0, 0, 0), 0, 300), 0);
    assert_string_equal(newest_clip(run), "sword_idle");
    steer(run, rp_vec(0, 0, 0.35f), 0, 90);
    assert_string_equal(newest_clip(run), "sword_walk_f");
    RP_EXPECT(steer(run, rp_vec(1, 0, 0), 0, 120) >= 3);
    assert_string_equal(newest_clip(run), "sword_run_f");
    steer(run, rp_vec(1, 0, 0), 1, 20);
    assert_string_equal(newest_clip(run), "sword_light1");
    steer(run, rp_vec(1, 0, 0), 0, 120);
    assert_string_equal(newest_clip(run), "sword_run_f");
    run_end(run);
}

// Returns how far it had gone when it last chose to run.
static float last_run_toward(const char *obstacle) {
    char nodes[512];
    snprintf(nodes, sizeof nodes, "{'size': [40, 1, 80], 'position': [0, -1, 0]}%s", obstacle);
    rp_run *run = begin(nodes);
    float last = 0;
    for (int tick = 0; tick < 240; tick++) {
        steer(run, rp_vec(0, 0, 1), 0, 1);
        if (!strcmp(newest_clip(run), "sword_run_f"))
            last = run_view(run, rp_run_player(run)).position.z;
    }
    run_end(run);
    return last;
}

RP_TEST(it_stops_running_before_a_wall_or_a_cliff_face_and_not_before_a_ramp) {
    RP_EXPECT(last_run_toward("") > 14);
    RP_EXPECT_NEAR(last_run_toward(", {'size': [9, 3, 1], 'position': [0, 0, 8.5]}"), 6, 1.5);
    RP_EXPECT_NEAR(
        last_run_toward(", {'size': [9, 0.1, 20], 'position': [0, 0, 8], 'rotation': [-70, 0, 0]}"),
        6, 1.6);
    RP_EXPECT(last_run_toward(
                  ", {'size': [9, 0.1, 30], 'position': [0, 0, 8], 'rotation': [-15, 0, 0]}") > 12);
}

static uint64_t wander(rp_run *run, int from, int to) {
    for (int tick = from; tick < to; tick++) {
        uint64_t stream = (uint64_t)(tick / 25);
        const rp_vec3 way = rp_yaw_rotate(7 * rp_random(&stream), rp_vec(0, 0, rp_random(&stream)));
        steer(run, way, tick % 170 == 0, 1);
    }
    return rp_world_hash(rp_run_world(run));
}

RP_TEST(it_rolls_back_and_is_the_same_on_every_lane_count) {
    rp_run *run = begin("");
    wander(run, 0, 103);
    char snapshot[8192];
    const size_t size = rp_world_save(rp_run_world(run), snapshot, sizeof snapshot);
    const uint64_t hash = wander(run, 103, 600);
    RP_EXPECT(rp_world_restore(rp_run_world(run), snapshot, size, NULL));
    RP_EXPECT(wander(run, 103, 600) == hash);
    run_end(run);
    run = run_start((rp_run_def){
        .setup = {.game = write_game("'idle', 'sword_walk_*', 'run_f'", ""), .assets = {&stock, 1}},
        .kernels = rp_kernels_select(4)});
    RP_EXPECT(wander(run, 0, 600) == hash);
    run_end(run);
}

RP_TEST(a_pattern_that_fits_no_clip_is_a_fault) {
    rp_error error;
    const rp_run_def def = {
        .setup = {.game = write_game("'idle', 'take_*'", ""), .assets = {&stock, 1}}};
    RP_EXPECT(!rp_run_create(&def, &error));
    RP_EXPECT_TEXT(error.message, "moves.matched.matching.clips: no clip");
}

typedef struct gait_report {
    float slide; // metres a second of the stiller foot, on average
    float jerk;  // the most that any joint's step changed from one tick to the next
} gait_report;

static gait_report watch_feet(rp_run *run, rp_vec3 stick, uint16_t buttons, int ticks) {
    const rp_rules *rules = rp_run_game(run)->rules;
    const rp_rig *rig = rp_run_game(run)->data.characters.items[0].def.figure.rig;
    const int joints[] = {rp_rig_find(rig, "foot_l"), rp_rig_find(rig, "foot_r"),
                          rp_rig_find(rig, "head")};
    rp_pose *pose = rp_pose_create(rp_rig_joint_count(rig), NULL, NULL, NULL);
    gait_report report = {0};
    rp_vec3 last[3];
    for (int tick = 0; tick < ticks; tick++) {
        steer(run, stick, buttons, 1);
        const rp_view view = run_view(run, rp_run_player(run));
        rp_vec3 places[2][3];
        for (int end = 0; end < 2; end++) {
            rp_view_pose(rules, &view, (float)end, pose);
            const rp_matrix body = rp_view_matrix(&view, (float)end);
            for (int j = 0; j < 3; j++) {
                const rp_matrix joint = rp_pose_joint(pose, joints[j]);
                places[end][j] = rp_matrix_point(&body, rp_matrix_column(&joint, 3));
            }
        }
        rp_vec3 steps[3];
        for (int j = 0; j < 3; j++) {
            steps[j] = rp_sub(places[1][j], places[0][j]);
            if (tick > 0) report.jerk = rp_max(report.jerk, rp_distance(steps[j], last[j]));
            last[j] = steps[j];
        }
        report.slide +=
            rp_min(rp_length(steps[0]), rp_length(steps[1])) * RP_TICK_RATE / (float)ticks;
    }
    rp_free(pose);
    return report;
}

RP_TEST(the_example_walks_turns_and_stops_on_motion_capture_with_its_feet_planted) {
    char script[4096];
    snprintf(script, sizeof script,
             "mkdir -p \"$1\" && cd \"$0\" && for f in 16_*.bvh; do '" RP_BUILD_DIR
             "/riposte-convert' $f \"$1/${f%%.bvh}.glb\" || exit; done");
    const char *assets[] = {test_scratch("takes"), stock};
    RP_EXPECT_EQ(test_run((const char *[]){"sh", "-c", script, test_corpus("mocap/cmu-from-amc"),
                                           assets[0], NULL})
                     .status,
                 0);
    rp_run *run = run_start((rp_run_def){
        .setup = {.game = RP_SOURCE_DIR "/examples/motion-matching", .assets = {assets, 2}}});
    static const rp_vec3 ways[] = {{0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-0.7f, 0, 0.7f}, {0, 0, 0}};
    for (int i = 0; i < RP_COUNT(ways); i++) {
        const gait_report walk = watch_feet(run, ways[i], 0, 180);
        // The body goes at 1.35 m/s, and a real ankle rolls at a quarter of that.
        RP_EXPECT(walk.slide < 0.55f && walk.jerk < 0.045f, "way %d: %g, %g", i, walk.slide,
                  walk.jerk);
        RP_EXPECT(strstr(newest_clip(run), "take_") || strstr(newest_clip(run), "mirrored_"));
    }
    run_end(run);
}
