// The editor in a real window, with nothing but a mouse and a keyboard. Its title tells the test
// where it has got to; the saved files and a recording then tell it what happened.
#include "desktop.h"
#include "files.h"
#include "replay/replay.h"
#include "sample_game.h"

#include <stdio.h>

// At this size the middle of the view is at 435, 224, and a metre there is about 21 pixels.
#define SIZE "960x540"
#define MIDDLE "435", "224"

static char game[1024], recording[1024];

static void enter(const char *text) {
    XDOTOOL("type", "--delay", "0", text);
    XDOTOOL("key", "Return");
}

static void add_at(const char *x, const char *y, const char *search) {
    XDOTOOL("mousemove", x, y, "key", "ctrl+a");
    enter(search);
}

// Types in the first field that a filter leaves.
static void fill(const char *filter, const char *values) {
    char keys[128];
    snprintf(keys, sizeof keys, "%s\t%s", filter, values);
    XDOTOOL("key", "ctrl+f");
    enter(keys);
}

static void build_room(void) {
    XDOTOOL("mousemove", MIDDLE, "key", "ctrl+n");
    enter("room");
    add_at(MIDDLE, "model floor.glb");
    // A second tile is dragged 4 m by its red arrow.
    XDOTOOL("key", "ctrl+d", "mousemove", "510", "224", "mousedown", "1", "mousemove", "550", "224",
            "mousemove", "593", "224", "mouseup", "1");
    for (int i = 0; i < 2; i++) {
        add_at(MIDDLE, "model wall.glb");
        fill("position", i ? "4\t0\t-2.25" : "0\t0\t-2.25");
    }
    add_at("435", "234", "spawn hero");
    add_at("518", "234", "spawn foe");
    add_at("477", "234", "trigger");
    fill("size", "1\t3\t4");
}

// The end of the light attack's wind-up is dragged from tick 16 to tick 26.
static void retime_attack(void) {
    XDOTOOL("key", "ctrl+2");
    await_title("Moves - Riposte editor");
    XDOTOOL("mousemove", "274", "385", "mousedown", "1", "mousemove", "300", "385", "mousemove",
            "332", "385", "mouseup", "1");
}

static struct {
    int entries; // into the trigger
    int hits;
    uint32_t began, struck; // the ticks on which that attack first started, and could first hit
} story;

static void watch(rp_world *world, const void *context) {
    (void)context;
    const rp_events events = rp_world_events(world);
    for (int i = 0; i < events.count; i++) {
        story.entries += events.items[i].kind == RP_EVENT_ENTER;
        story.hits += events.items[i].kind == RP_EVENT_HIT;
    }
    rp_view views[2];
    const int attack = rp_rules_find(rp_world_rules(world), RP_NAME_MOVE, "starter_cut");
    for (int i = rp_world_views(world, views, 2); i-- > 0;) {
        if (views[i].move != attack) continue;
        if (!story.began) story.began = rp_world_age(world);
        if (!story.struck && views[i].striking) story.struck = rp_world_age(world);
    }
}

static const char *saved(const char *path) {
    char whole[2048];
    snprintf(whole, sizeof whole, "%s/%s", game, path);
    return test_run((const char *[]){"cat", whole, NULL}).out;
}

RP_TEST(a_room_is_built_an_attack_is_retimed_and_both_are_saved_and_played) {
    snprintf(game, sizeof game, "%s", test_scratch("game"));
    snprintf(recording, sizeof recording, "%s", test_scratch("fight.rec"));
    RP_EXPECT_EQ(RP_RUN("new", game).status, 0);
    // So that the first blow ends the fight, and the foe has but one, at its full speed.
    char characters[2048];
    snprintf(characters, sizeof characters, "%s/characters/starter.json", game);
    const char *const changes =
        "s/\"max\": 120/\"max\": 1/; s/0.6 + 0.4 . player/1/; s/starter_cleave/starter_cut/";
    RP_EXPECT_EQ(test_run((const char *[]){"sed", "-i", changes, characters, NULL}).status, 0);
    desktop_open_sized(SIZE "x24");
    GAME_START("edit", game, "--size", SIZE, "--record", recording);
    await_title("Scene - Riposte editor");
    build_room();
    retime_attack();
    await_title("^\\(\\*\\) room");
    XDOTOOL("key", "ctrl+s");
    await_title("^room .* Riposte editor");
    RP_EXPECT_TEXT(saved("scenes/room.json"), "{'model': 'keep/floor.glb', 'position': [4, 0, 0]}");
    RP_EXPECT_TEXT(saved("scenes/room.json"), "'trigger': true, 'size': [1, 3, 4]");
    RP_EXPECT_TEXT(saved("moves/starter.json"), "'ticks': 26, 'speed': 'tempo', 'clip_to': 16}");

    XDOTOOL("key", "F6");
    await_title("room - round 1, defeat");
    XDOTOOL("key", "F6");
    await_title("^room .* Riposte editor"); // with nothing unsaved
    XDOTOOL("key", "ctrl+q");
    RP_EXPECT_EQ(game_finish(false), 0);
    rp_error error = {0};
    rp_replay_result result = {0};
    const rp_replay_def def = {recording, game, RP_ITEMS(const char *, RP_BUILD_DIR "/stock")};
    rp_game_extend(&(rp_app_def){.hooks.tick = watch}, NULL);
    RP_EXPECT(rp_files_start(NULL, &error) && rp_replay(&def, &result, &error), "%s",
              error.message);
    RP_EXPECT(story.entries > 0 && story.hits > 0, "the foe to cross the trigger, and strike");
    RP_EXPECT_EQ(story.struck - story.began, 26);
}
