// test and frames.
#include "program.h"
#include "sample_game.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

static const char proving_ground[] = RP_SOURCE_DIR "/tests/proving_ground";

RP_TEST(every_mechanism_holds_in_the_proving_ground) {
    assert_string_equal(RP_RUN("check", proving_ground).out, "no faults\n");
    const test_result result = RP_RUN("test", proving_ground);
    RP_EXPECT(result.status == 0, "\n%s%s", result.out, result.err);
}

static const char *game_with_steps(const char *steps) {
    const char *folder = game_begin();
    char keys[1024];
    snprintf(keys, sizeof keys,
             "'player': 'pawn', 'cast': {'pawn': {}, 'foe': {'character': 'pawn'}},"
             "'scenarios': {'fine': {'steps': [{'expect': 'health == 30'}]},"
             "              'mine': {'steps': [%s]}}",
             steps);
    game_data("tests/a.json", keys);
    return folder;
}

RP_TEST(a_failure_gives_the_file_the_scenario_the_tick_the_test_and_the_values) {
    const char *folder = game_with_steps("{'at': 7, 'who': 'foe', 'set': {'health': 12}},"
                                         "{'to': 20, 'expect': 'other.health >= health - 1'}");
    test_result result = RP_RUN("test", folder);
    RP_EXPECT_EQ(result.status, 1);
    assert_string_equal(result.out,
                        "tests/a.json: \"mine\": steps[1]: tick 7: expected other.health >= "
                        "health - 1\n"
                        "    other.health = 12; health = 30; pawn is in ready at 8, and foe is in "
                        "ready at 8\n"
                        "1 passed, 1 failed\n");

    result = RP_RUN("test", folder, "--json");
    RP_EXPECT_EQ(result.status, 1);
    json_t *root = json_loads(result.out, 0, NULL);
    int ok = 1, tick = 0;
    RP_EXPECT_EQ(json_unpack(root, "{s:b, s:[{s:i}!]}", "ok", &ok, "failures", "tick", &tick), 0);
    RP_EXPECT(!ok && tick == 7);
    json_decref(root);
    RP_EXPECT_EQ(RP_RUN("test", folder, "--only", "fine").status, 0);
}

RP_TEST(each_kind_of_test_can_fail) {
    const char *folder = game_with_steps("{'at': 3, 'press': 'light'},"
                                         "{'to': 9, 'count': {'input.light': 2}},"
                                         "{'from': 4, 'count': {'input': 1}},"
                                         "{'sometime': ['health == 30', 'dead']}");
    const test_result result = RP_RUN("test", folder, "--trace");
    RP_EXPECT_TEXT(result.out, "     3  pawn: input.light\n");
    RP_EXPECT_TEXT(result.out,
                   "steps[1]: tick 8: expected count input.light: 2\n    1 since tick 0");
    RP_EXPECT_TEXT(result.out, "steps[2]: tick 8: expected count input: 1\n    0 since tick 4");
    RP_EXPECT_TEXT(result.out, "steps[3]: tick 8: expected sometime health == 30, dead\n    never");
}

RP_TEST(a_slip_in_a_scenario_is_a_fault_and_never_a_pass) {
    static const char *const cases[][2] = {
        {"{'expect': 'helth > 0'}",
         "steps[0].expect: no tag, stat or other value is called 'helth'; "
         "did you mean 'health'?"},
        {"{'expect': 'hit.front'}", "where there is no hit"},
        {"{'press': 'lihgt', 'expect': '1'}", "steps[0].press: no button 'lihgt'; did you mean"},
        {"{'who': 'fo', 'expect': '1'}", "steps[0].who: no cast member 'fo'; did you mean 'foe'?"},
        {"{'count': {'hits': 0}}", "no kind of event 'hits'; did you mean 'hit'?"},
        {"{'count': {'move.dei': 0}}", "no move 'dei'"},
        {"{'go': 'x', 'expect': '1'}", "steps[0].go: no move 'x'"},
        {"{'from': 5, 'to': 5, 'expect': '0'}", "must be after 'from'"},
        {"{'at': 5, 'to': 9, 'expect': '0'}", "give either 'at', or"},
        {"{'press': 'light'}", "scenarios.mine.steps: test nothing"},
        {"{'expects': '1'}", "did you mean 'expect'?"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        const char *folder = game_with_steps(cases[i][0]);
        RP_EXPECT_TEXT(RP_RUN("check", folder).out, cases[i][1]);
        const test_result result = RP_RUN("test", folder);
        RP_EXPECT_EQ(result.status, 1);
        RP_EXPECT_TEXT(result.err, "tests/a.json: scenarios.mine");
    }
}

RP_TEST(data_that_feeds_on_itself_is_cut_short) {
    const char *folder =
        game_with_steps("{'at': 0, 'press': 'light', 'expect': 'health == 22'},"
                        "{'at': 1, 'go': 'breed'}, {'to': 20, 'count': {'spawn': 64}}");
    game_data("characters/pawn.json",
              "'characters': {'pawn': {'body': {'radius': 0.4}, 'stats': {'health': {'max': 30}},"
              "   'links': [{'on': 'light', 'change': {'health': -1}, 'signal': 'again'},"
              "             {'on': 'again', 'change': {'health': -1}, 'signal': 'again'}]},"
              "               'germ': {'start': 'breed'}},"
              "'moves': {'breed': {'phases': [{'ticks': 1}], 'windows': ["
              "   {'spawn': {'character': 'germ'}}, {'spawn': {'character': 'germ'}}]}}");
    assert_string_equal(RP_RUN("test", folder).out, "2 passed, 0 failed\n");
}

RP_TEST(a_thirteenth_effect_replaces_the_one_that_is_nearest_its_end) {
    const char *folder = game_with_steps(
        "{'give': ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'short', 'long']},"
        "{'at': 1, 'give': 'k', 'expect': 'k && a && long && !short'},"
        "{'at': 2, 'give': ['l', 'm'], 'expect': 'l && a && !long && !m'}");
    game_data("moves/effects.json",
              "'effects': {'a': {}, 'b': {}, 'c': {}, 'd': {}, 'e': {}, 'f': {}, 'g': {}, 'h': {},"
              " 'i': {}, 'j': {}, 'k': {}, 'l': {}, 'm': {}, 'short': {'ticks': 9}, 'long': "
              "{'ticks': 90}}");
    assert_string_equal(RP_RUN("test", folder).out, "2 passed, 0 failed\n");
}

RP_TEST(running_nothing_is_a_failure) {
    RP_EXPECT_TEXT(RP_RUN("test", game_begin()).err, "no scenarios in tests/");
    const test_result result = RP_RUN("test", game_with_steps("{'expect': '1'}"), "--only", "zzz");
    RP_EXPECT_EQ(result.status, 1);
    RP_EXPECT_TEXT(result.err, "--only: no scenario");
}

// A jab hits on tick 10 and frees its owner on tick 26. Its victim is hurt for ticks 11 to 30, or
// blocks for 11 to 18.
RP_TEST(frames_measures_what_the_data_says) {
    const test_result result =
        RP_RUN("frames", proving_ground, "--hero", "armourer", "--dummy", "fighter", "--json");
    json_t *root = json_loads(result.out, 0, NULL), *attack;
    int found = 0;
    size_t i;
    json_array_foreach(json_object_get(root, "attacks"), i, attack) {
        const char *move;
        json_t *stance;
        int startup, active, recovery, on_hit, on_block;
        double reach, damage;
        RP_EXPECT_EQ(json_unpack(attack, "{s:s, s:o, s:i, s:i, s:i, s:i, s:i, s:f, s:f}", "move",
                                 &move, "stance", &stance, "startup", &startup, "active", &active,
                                 "recovery", &recovery, "on_hit", &on_hit, "on_block", &on_block,
                                 "reach", &reach, "damage", &damage),
                     0);
        RP_EXPECT(reach > 1.7 && reach < 2.5, "of an arm 1.7 m long, not %g", reach);
        if (!strcmp(move, "jab")) {
            RP_EXPECT(json_is_null(stance) && startup == 10 && active == 4 && recovery == 12);
            RP_EXPECT(on_hit == 5 && on_block == -7 && damage == 10, "%s", result.out);
        } else {
            assert_string_equal(json_string_value(stance), "club");
            RP_EXPECT(startup == 20 && active == 2 && recovery == 10 && damage == 25);
        }
        found++;
    }
    RP_EXPECT_EQ(found, 2);
    json_decref(root);
}

RP_TEST(frames_follows_an_arrow_and_names_an_unknown_dummy) {
    RP_EXPECT_TEXT(RP_RUN("frames", proving_ground, "--hero", "archer", "--json").out,
                   "'reach': 30.0, 'damage': 7.0");
    RP_EXPECT_TEXT(RP_RUN("frames", proving_ground, "--dummy", "figther").err,
                   "--dummy: no character 'figther'; did you mean 'fighter'?");
}

// Played alone, the stab would leave its victim free long before the knight.
RP_TEST(frames_plays_a_pair_with_its_partner) {
    json_t *root = json_loads(RP_RUN("frames", "arena", "--hero", "knight", "--json").out, 0, NULL);
    json_t *stab = NULL;
    size_t index;
    json_array_foreach(json_object_get(root, "attacks"), index, stab) {
        if (!strcmp(json_string_value(json_object_get(stab, "move")), "run_through")) break;
    }
    const char *move;
    int on_hit;
    double damage;
    RP_EXPECT_EQ(json_unpack(stab, "{s:s, s:i, s:n, s:n, s:f}", "move", &move, "on_hit", &on_hit,
                             "on_block", "reach", "damage", &damage),
                 0);
    assert_string_equal(move, "run_through");
    RP_EXPECT(on_hit > 0 && damage == 26, "%+d on hit, for %g", on_hit, damage);
    json_decref(root);
}
