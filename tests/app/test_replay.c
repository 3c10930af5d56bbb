// The replay command: in words, and in a window with real keys.
#include "desktop.h"
#include "sample_game.h"

static const char *record(void) {
    const char *file = test_scratch("duel.rec");
    RP_EXPECT_EQ(RP_RUN("sim", "--ticks", "900", "--record", file).status, 0);
    return file;
}

RP_TEST(a_fight_is_explained_and_a_tick_past_its_end_is_refused) {
    const char *file = record();
    const char *words = RP_RUN("replay", file, "--explain", "1", "--ticks", "900").out;
    RP_EXPECT_TEXT(words, " taken: it starts ");
    RP_EXPECT_TEXT(words, " damage");
    RP_EXPECT_TEXT(words, " cm ");
    RP_EXPECT_TEXT(RP_RUN("replay", file, "--explain", "901").err, "it has only 900 ticks");
}

RP_TEST(a_recording_is_stepped_sought_played_and_flown_round) {
    desktop_open();
    GAME_START("replay", record(), "--at", "100", "--size", "256x144");
    await_title("paused at 100$");
    XDOTOOL("key", "period", "period", "comma", "Right");
    await_title("paused at 401$");
    XDOTOOL("key", "End", "comma", "comma", "comma", "space");
    await_title("paused at 900$");
    XDOTOOL("key", "Home", "f", "keydown", "e");
    await_title("paused at 1, flying");
    XDOTOOL("keyup", "e", "key", "Escape");
    RP_EXPECT_EQ(game_finish(false), 0);
}
