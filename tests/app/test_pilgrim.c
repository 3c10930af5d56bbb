// The scripted example through the program: its own tests, its faults, and a rest by real keys.
#include "desktop.h"
#include "sample_game.h"
#include "save/user_files.h"

#include <stdio.h>

static const char pilgrim[] = RP_SOURCE_DIR "/examples/pilgrim";

RP_TEST(the_example_has_no_faults_and_passes_its_scenarios) {
    RP_EXPECT_TEXT(RP_RUN("check", pilgrim).out, "no faults");
    RP_EXPECT_TEXT(RP_RUN("test", pilgrim).out, "3 passed, 0 failed");
}

RP_TEST(check_names_the_line_of_each_fault_and_a_scenario_fails_on_one) {
    const char *game = game_begin();
    game_data("scenes/duel.json", "'scripts': 'main', 'spawns': [{'character': 'pawn'}]");
    game_write("scripts/main.lua", "\non('enter', 'hall', print)");
    game_write("scripts/spare/unused.lua", "\n\nif then");
    game_data("tests/a.json", "'scene': 'duel', 'cast': {'pawn': {}}, 'scenarios': {'a': "
                              "{'scripts': true, 'steps': [{'at': 2, 'expect': '1'}]}}");
    test_result result = RP_RUN("check", game);
    RP_EXPECT_EQ(result.status, 1);
    RP_EXPECT_TEXT(result.out, "scripts/main.lua:2: no node has the id 'hall'");
    RP_EXPECT_TEXT(result.out, "scripts/spare/unused.lua:3: ");
    result = RP_RUN("test", game);
    RP_EXPECT_EQ(result.status, 1);
    RP_EXPECT_TEXT(result.err, "scripts/main.lua:2: ");
    result = RP_RUN("sim", game, "--ticks", "5");
    RP_EXPECT_EQ(result.status, 0);
    RP_EXPECT_TEXT(result.err, "scripts/main.lua:2: ");
}

// Presses a key until the save has this value.
static void press_until(const char *key, const char *path, const char *variable, double wanted) {
    for (bool is_saved = false; !is_saved; game_wait(key)) {
        RP_EXPECT_EQ(test_run((const char *[]){"xdotool", "key", key, NULL}).status, 0);
        json_t *save = rp_user_json_read(path, "save.json", 1, NULL);
        const json_t *value = json_object_get(json_object_get(save, "variables"), variable);
        is_saved = value && json_number_value(value) == wanted;
        json_decref(save);
    }
}

static void start(const char *folder) {
    GAME_START("play", pilgrim, "--size", "320x180", "--saves", folder);
    while (test_run((const char *[]){"xdotool", "search", "--name", "fighting", NULL}).status) {
        test_run((const char *[]){"xdotool", "key", "Return", NULL});
        game_wait("the title");
    }
}

RP_TEST(keys_rest_at_the_fire_and_buy_a_level_and_the_title_then_continues) {
    char folder[RP_PATH_SIZE], path[RP_PATH_SIZE];
    snprintf(folder, sizeof folder, "%s", test_scratch("saves"));
    snprintf(path, sizeof path, "%s", test_scratch("saves/save.json"));
    desktop_open();
    start(folder);
    press_until("g", path, "vigour", 0);
    press_until("Return", path, "vigour", 15);
    RP_EXPECT_EQ(game_finish(true), 0);

    // A new game would have no vigour, and only a continued one rewrites what this leaves out.
    json_t *save = rp_user_json_read(path, "save.json", 1, NULL);
    json_object_del(json_object_get(save, "variables"), "strength");
    RP_EXPECT(rp_user_json_write(path, save, NULL));
    json_decref(save);
    start(folder);
    press_until("g", path, "strength", 0);
    press_until("g", path, "vigour", 15);
    RP_EXPECT_EQ(game_finish(true), 0);
}
