// What earlier releases wrote, which every later one must open. Add samples; never change one.
#include "replay/replay.h"
#include "scripted.h"

#define STORED RP_SOURCE_DIR "/tests/stored/1/"

static const rp_names stock = {(const char *const[]){RP_BUILD_DIR "/stock"}, 1};

// Three jabs of 10 kill the pawn, who lands as many on the giant.
static void expect_outcome(rp_run *run) {
    const rp_views views = rp_run_views(run);
    RP_EXPECT(views.count == 2 && !views.items[0].dead && views.items[1].dead);
    RP_EXPECT_EQ(rp_view_stat(rp_run_game(run)->rules, &views.items[0], "health"), 70);
}

static void play(const char *game) {
    rp_run *run = scripted_run(game, (rp_run_def){.setup.bot = true});
    RP_EXPECT_EQ(rp_bundle_faults(rp_run_game(run)->bundle).count, 0);
    RP_EXPECT(rp_run_level(run));
    idle(run, 150);
    expect_outcome(run);
    RP_EXPECT_EQ(ask(run, "var.bell"), 7);
    run_end(run);
}

RP_TEST(a_game_folder_and_a_pack_of_version_1_play) {
    play(STORED "game");
    play(STORED "game.pack");
}

RP_TEST(a_recording_of_version_1_is_watched) {
    const rp_replay_def def = {STORED "fight.rec", STORED "game.pack", stock};
    rp_error error = {0};
    rp_reel *reel = rp_reel_open(&def, &error);
    RP_EXPECT(reel && rp_reel_seek(reel, 150, &error), "%s", error.message);
    RP_EXPECT_EQ(rp_reel_length(reel), 150);
    expect_outcome(rp_reel_run(reel));
    rp_reel_close(reel);
}
