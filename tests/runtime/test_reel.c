// Watching a recording: what is shown is what happened, even under other rules.
#include "program.h"
#include "replay/replay.h"
#include "sample_run.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS = 400, MAX_JOINTS = 64 };

// What could be seen of the two fighters at the end of a tick.
typedef struct sight {
    rp_matrix places[2], joints[2][MAX_JOINTS];
    float health[2];
    int hits;
} sight;

static sight look_at(rp_run *run) {
    sight seen = {0};
    const rp_rules *rules = rp_run_game(run)->rules;
    const rp_views views = rp_run_views(run);
    rp_pose *pose = rp_pose_create(MAX_JOINTS, NULL, NULL, NULL);
    RP_EXPECT_EQ(views.count, 2);
    for (int i = 0; i < 2; i++) {
        rp_view_pose(rules, &views.items[i], 0.5f, pose);
        rp_pose_read(pose, seen.joints[i]);
        seen.places[i] = rp_view_matrix(&views.items[i], 0.5f);
        seen.health[i] = rp_view_stat(rules, &views.items[i], "health");
    }
    rp_free(pose);
    const rp_events events = rp_world_events(rp_run_world(run));
    for (int i = 0; i < events.count; i++)
        seen.hits += events.items[i].kind == RP_EVENT_HIT &&
                     *rp_rules_name(rules, RP_NAME_MOVE, events.items[i].move);
    return seen;
}

static void expect_same(const sight *a, const sight *b, int tick) {
    RP_EXPECT(a->hits == b->hits, "at tick %d", tick);
    for (int i = 0; i < 2; i++) {
        RP_EXPECT_NEAR(a->health[i], b->health[i], 0.001);
        for (int j = 0; j < MAX_JOINTS; j++) {
            const rp_vec3 then =
                rp_matrix_point(&a->places[i], rp_matrix_column(&a->joints[i][j], 3));
            const rp_vec3 now =
                rp_matrix_point(&b->places[i], rp_matrix_column(&b->joints[i][j], 3));
            RP_EXPECT(rp_distance(then, now) < 1e-4f, "joint %d at tick %d", j, tick);
        }
    }
}

static const rp_names stock = {(const char *const[]){RP_BUILD_DIR "/stock"}, 1};

static sight *record_duel(void) {
    sight *seen = calloc(TICKS + 1, sizeof *seen);
    RP_EXPECT(seen);
    rp_run *run =
        run_start((rp_run_def){.setup = {.game = ARENA, .assets = stock, .bot = true, .seed = 3},
                               .record = test_scratch("duel")});
    int hits = 0;
    for (int tick = 1; tick <= TICKS; tick++) {
        if (tick == 350) rp_run_restart(run);
        rp_run_tick(run, NULL, (rp_orders){0});
        seen[tick] = look_at(run);
        hits += seen[tick].hits;
    }
    run_end(run);
    RP_EXPECT(hits > 0);
    return seen;
}

static void expect_shown(const rp_replay_def *def, const sight *seen) {
    rp_error error;
    rp_reel *reel = rp_reel_open(def, &error);
    RP_EXPECT(reel, "%s", error.message);
    RP_EXPECT_EQ(rp_reel_length(reel), TICKS);
    for (int i = 0; i < 2 * TICKS; i++) { // in order, and then all over
        const int tick = 1 + (i < TICKS ? i : i * 157 % TICKS);
        RP_EXPECT(rp_reel_seek(reel, tick, &error), "%s", error.message);
        const sight shown = look_at(rp_reel_run(reel));
        expect_same(&seen[tick], &shown, tick);
    }
    RP_EXPECT(!rp_reel_seek(reel, TICKS + 1, &error));
    rp_reel_close(reel);
}

RP_TEST(a_recording_shows_the_same_poses_and_hits_after_the_rules_change) {

    sight *seen = record_duel();
    const char *path = test_scratch("duel");
    expect_shown(&(rp_replay_def){.path = path}, seen);

    // New names move every index.
    const char *arena = ARENA, *changed = test_scratch("changed");
    RP_EXPECT_EQ(test_run((const char *[]){"cp", "-r", arena, changed, NULL}).status, 0);
    static const char first[] = "{\"version\": 1, \"moves\": {\"a_bow\": {\"phases\": [{\"ticks\": "
                                "9}], \"windows\": [{\"tags\": \"a_tag\", \"cue\": \"a_cue\"}]}},"
                                " \"characters\": {\"a_post\": {\"start\": \"a_bow\", \"stats\": "
                                "{\"a_stat\": {\"max\": 1}}}}}";
    test_write("changed/characters/a.json", first, strlen(first));
    const rp_replay_def def = {.path = path, .game = changed};
    rp_error error;
    RP_EXPECT(!rp_replay(&def, &(rp_replay_result){0}, &error));
    RP_EXPECT_TEXT(error.message, "can only be watched");
    expect_shown(&def, seen);
    free(seen);
}

RP_TEST(a_character_that_is_gone_is_named_and_the_rest_is_shown) {
    const char *folder = game_begin();
    game_data("characters/rook.json", "'characters': {'rook': {'extends': 'pawn'}}");
    rp_run *run = run_start(
        (rp_run_def){.setup = {.game = folder, .hero = "rook"}, .record = test_scratch("walk")});
    run_walk(run, 30);
    run_end(run);
    game_data("characters/rook.json", "'note': 'retired'");
    rp_reel *reel = rp_reel_open(&(rp_replay_def){.path = test_scratch("walk")}, NULL);
    RP_EXPECT(reel);
    RP_EXPECT_TEXT(rp_run_notice(rp_reel_run(reel)), "no 'rook' now");
    RP_EXPECT_EQ(rp_run_views(rp_reel_run(reel)).count, 1);
    rp_reel_close(reel);
}
