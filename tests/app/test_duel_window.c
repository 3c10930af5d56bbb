// The stock duel, in a real window, with real key presses. The window's title tells the test which
// screen is up, and the recording then tells it what happened.
#include "desktop.h"
#include "files.h"
#include "replay/replay.h"

#include <jansson.h>
#include <string.h>
#include <unistd.h>

typedef struct round_story {
    int ticks, attacks, heavy_attacks, blows_dealt, steps_ahead;
    bool locked, turned, death;
} round_story;

static round_story rounds[2];
static int round_count;

static void watch(rp_world *world, const void *context) {
    (void)context;
    const rp_rules *rules = rp_world_rules(world);
    round_count +=
        round_count == 0 || rp_world_age(world) < (uint32_t)rounds[round_count - 1].ticks;
    RP_EXPECT(round_count <= 2);
    round_story *story = &rounds[round_count - 1];
    rp_view views[8];
    story->ticks++;
    for (const rp_view *v = views + rp_world_views(world, views, 8); v-- > views;) {
        story->death |= v->dead;
        if (!v->player) continue;
        story->attacks += v->command.pressed >> rp_rules_find(rules, RP_NAME_BUTTON, "light") & 1;
        story->heavy_attacks +=
            v->command.pressed >> rp_rules_find(rules, RP_NAME_BUTTON, "heavy") & 1;
        story->steps_ahead += v->command.stick_x || v->command.stick_z;
        story->locked |= v->locked;
        story->turned |= !story->locked && v->command.look < -2000;
        const rp_events events = rp_world_events(world);
        for (int i = 0; i < events.count; i++)
            story->blows_dealt +=
                events.items[i].kind == RP_EVENT_HIT && rp_same_actor(events.items[i].actor, v->id);
    }
}

static void wait_tenths(int count) {
    for (int i = 0; i < count; i++) game_wait("a moment");
}

// Returns how often it pressed attack.
static int fight_to_the_end(void) {
    enum { ATTACKS = 24 };
    XDOTOOL("key", "q", "keydown", "w");
    wait_tenths(6);
    XDOTOOL("keyup", "w");
    int attacks = 0;
    for (; attacks < ATTACKS && title_has("round 1, fighting"); attacks++) {
        XDOTOOL(attacks % 2 ? "key" : "click", attacks % 2 ? "j" : "1");
        wait_tenths(3);
    }
    await_title("round 1, (victory|defeat)");
    return attacks;
}

RP_TEST(a_duel_is_played_from_first_blow_to_a_death_and_a_rematch) {
    desktop_open();
    GAME_START("play", "--scene", "duel", "--size", "320x180", "--record",
               test_scratch("duel.rec"));
    await_title("round 1, ready");
    XDOTOOL("key", "e", "Return");
    await_title("round 1, fighting");
    XDOTOOL("key", "Escape");
    await_title("round 1, paused");
    XDOTOOL("key", "e", "Escape");
    await_title("round 1, fighting");
    const int attacks = fight_to_the_end();
    while (!title_has("round 2, fighting")) {
        XDOTOOL("key", "Return");
        wait_tenths(2);
    }
    for (int i = 0; i < 5; i++) {
        XDOTOOL("mousemove_relative", "60", "0");
        wait_tenths(2);
    }
    XDOTOOL("key", "Escape");
    await_title("round 2, paused");
    XDOTOOL("key", "Up", "Return");
    RP_EXPECT_EQ(game_finish(false), 0);

    rp_error error = {0};
    rp_replay_result result = {0};
    const rp_replay_def def = {test_scratch("duel.rec"), RP_SOURCE_DIR "/games/arena",
                               RP_ITEMS(const char *, RP_BUILD_DIR "/stock")};
    rp_game_extend(&(rp_app_def){.hooks.tick = watch}, NULL);
    RP_EXPECT(rp_files_start(NULL, &error) && rp_replay(&def, &result, &error), "%s",
              error.message);
    RP_EXPECT(result.complete && round_count == 2);
    RP_EXPECT(rounds[0].locked && rounds[0].steps_ahead > 0 && rounds[0].blows_dealt > 0 &&
              rounds[0].death);
    // The last press may have come just after the last blow.
    RP_EXPECT(rounds[0].attacks == attacks || rounds[0].attacks == attacks - 1, "%d of %d",
              rounds[0].attacks, attacks);
    RP_EXPECT_EQ(rounds[0].heavy_attacks, 0); // those were pressed in menus
    RP_EXPECT(rounds[1].turned && !rounds[1].death);
}

static struct {
    uint32_t next_age;
    int rewinds, blocks;
} training;

static void watch_training(rp_world *world, const void *context) {
    (void)context;
    const int block = rp_rules_find(rp_world_rules(world), RP_NAME_CUE, "block");
    const rp_events events = rp_world_events(world);
    training.rewinds += rp_world_age(world) < training.next_age;
    training.next_age = rp_world_age(world) + 1;
    for (int i = 0; i < events.count; i++)
        training.blocks += events.items[i].kind == RP_EVENT_HIT && events.items[i].cue == block;
}

// Steps count ticks exactly, however slow the machine is.
RP_TEST(in_the_training_room_a_blow_is_stepped_into_a_guard_and_rewound) {
    desktop_open();
    GAME_START("play", "--scene", "training", "--size", "320x180", "--record",
               test_scratch("training.rec"));
    await_title("fighting");
    XDOTOOL("key", "p", "1");
    XDOTOOL("key", "--repeat", "10", "period");
    wait_tenths(5);
    XDOTOOL("key", "j");
    XDOTOOL("key", "--repeat", "30", "period");
    wait_tenths(10);
    XDOTOOL("key", "--repeat", "20", "comma");
    wait_tenths(10);
    XDOTOOL("key", "--repeat", "20", "period");
    XDOTOOL("key", "Escape");
    await_title("paused");
    RP_EXPECT_EQ(game_finish(true), 0);

    rp_error error = {0};
    rp_replay_result result = {0};
    const rp_replay_def def = {test_scratch("training.rec"), RP_SOURCE_DIR "/games/arena",
                               RP_ITEMS(const char *, RP_BUILD_DIR "/stock")};
    rp_game_extend(&(rp_app_def){.hooks.tick = watch_training}, NULL);
    RP_EXPECT(rp_replay(&def, &result, &error) && result.complete, "%s", error.message);
    RP_EXPECT(training.rewinds == 1 && training.blocks == 2, "%d rewinds and %d blocks",
              training.rewinds, training.blocks);
}

static json_t *saved_settings(void) {
    return json_load_file(test_scratch("home/Riposte/Riposte__Arena/settings.json"), 0, NULL);
}

RP_TEST(settings_are_changed_in_the_menus_and_last_and_the_title_starts_another_scene) {
    desktop_open();
    test_write("home/Riposte/Riposte__Arena/settings.json", "{\"vers", 6);
    GAME_START("play", "--size", "320x180");
    await_title("round 1, ready");
    XDOTOOL("key", "Up", "Up", "Return");           // round to Quit, and then Settings
    XDOTOOL("key", "Down", "Right");                // Chinese
    XDOTOOL("key", "Down", "Down", "Down", "Left"); // the lowest quality
    XDOTOOL("key", "e", "Down", "Left", "Left");    // a tenth quieter
    XDOTOOL("key", "q", "q", "Down", "Return", "Escape", "Return", "i", "Escape"); // I goes ahead
    json_t *saved;
    while (!(saved = saved_settings())) game_wait("the settings to be saved");
    const char *language, *quality, *ahead;
    double volume;
    RP_EXPECT(!json_unpack(saved, "{s:s, s:s, s:F, s:{s:s}}", "language", &language, "quality",
                           &quality, "volume", &volume, "controls", "I", &ahead),
              "%s", json_dumps(saved, 0));
    RP_EXPECT(!strcmp(language, "zh") && !strcmp(quality, "fast") && volume == 0.9 &&
              !strcmp(ahead, "move_ahead"));
    json_decref(saved);
    RP_EXPECT(access(test_scratch("home/Riposte/Riposte__Arena/settings.json.damaged-1"), F_OK) ==
              0);

    XDOTOOL("key", "Up", "Up", "Return"); // from Settings, up to the last scene
    await_title("training - round 1, fighting");
    XDOTOOL("key", "Escape", "Up", "Up", "Return");
    await_title("round 2, ready");
    RP_EXPECT_EQ(game_finish(true), 0);
}
