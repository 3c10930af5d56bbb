// sim and replay, on the stock duel.
#include "program.h"
#include "sample_game.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

typedef struct outcome {
    char hash[32];
    int ticks, hits, deaths;
} outcome;

static outcome outcome_of(test_result result) {
    RP_EXPECT(result.status == 0, "%s", result.err);
    json_t *root = json_loads(result.out, 0, NULL);
    outcome o = {0};
    const char *hash;
    RP_EXPECT_EQ(json_unpack(root, "{s:s, s:i, s?i, s?i}", "hash", &hash, "ticks", &o.ticks, "hits",
                             &o.hits, "deaths", &o.deaths),
                 0);
    snprintf(o.hash, sizeof o.hash, "%s", hash);
    json_decref(root);
    return o;
}

// Enough fighters that threads share them.
static outcome melee(const char *option, const char *value) {
    return outcome_of(
        RP_RUN("sim", "--fighters", "120", "--ticks", "300", "--json", option, value));
}

RP_TEST(by_default_two_fight_to_a_death) {
    const outcome duel = outcome_of(RP_RUN("sim", "--json"));
    RP_EXPECT_EQ(duel.ticks, 3600);
    RP_EXPECT(duel.hits > 2 && duel.deaths >= 1, "%d hits, %d deaths", duel.hits, duel.deaths);
}

RP_TEST(only_the_seed_changes_the_hash) {
    static const char *const ways[][2] = {
        {"--lanes", "4"},   {"--lanes", "8"},    {"--lanes", "16"},  {"--threads", "2"},
        {"--threads", "5"}, {"--rollback", "1"}, {"--rollback", "8"}};
    const outcome plain = melee("--seed", "1");
    RP_EXPECT(plain.hits > 10);
    for (int i = 0; i < RP_COUNT(ways); i++) {
        const int lanes = i < 3 ? 4 << i : 0;
        if (!rp_kernels_select(lanes)) {
            RP_EXPECT_TEXT(RP_RUN("sim", "--lanes", ways[i][1]).err, "this CPU has at most");
            continue;
        }
        const outcome other = melee(ways[i][0], ways[i][1]);
        RP_EXPECT(!memcmp(&plain, &other, sizeof plain), "with %s %s", ways[i][0], ways[i][1]);
    }
    assert_string_not_equal(melee("--seed", "2").hash, plain.hash);
}

RP_TEST(a_recording_replays_to_the_same_hash) {
    const outcome played = melee("--record", test_scratch("melee"));
    const outcome replayed = outcome_of(RP_RUN("replay", test_scratch("melee"), "--json"));
    assert_string_equal(replayed.hash, played.hash);
    RP_EXPECT_EQ(replayed.ticks, 300);
}

RP_TEST(wrong_usage_and_bad_input_exit_differently) {
    RP_EXPECT_EQ(RP_RUN("sim", "--lanes", "5").status, 2);
    RP_EXPECT_EQ(RP_RUN("sim", "--seed", "1.5").status, 2);
    RP_EXPECT_EQ(RP_RUN("sim", "--fighters", "0").status, 2);
    RP_EXPECT_EQ(RP_RUN("sim", "no-such-game").status, 1);
    const test_result result = RP_RUN("sim", game_begin(), "--scene", "dual", "--json");
    RP_EXPECT(result.status == 1 && !*result.out);
    RP_EXPECT_TEXT(result.err, "no scene 'dual'; did you mean 'duel'?");
    RP_EXPECT_TEXT(RP_RUN("replay", game_write("a", "{}")).err, "not a recording");
}

static int lines_with(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) count++;
    return count;
}

RP_TEST(the_log_has_a_line_for_each_hit_and_only_the_categories_asked_for) {
    test_result run = RP_RUN("sim", "--ticks", "900", "--log", "hits,attacks", "--json");
    json_t *report = json_loads(run.out, 0, NULL);
    const json_int_t hits = json_integer_value(json_object_get(report, "hits"));
    json_decref(report);
    RP_EXPECT(hits > 0 && lines_with(run.err, ": damage ") == hits);
    RP_EXPECT(lines_with(run.err, " attacks ") > 0 && lines_with(run.err, " states ") == 0);
    run = RP_RUN("sim", "--ticks", "900", "--log", "states");
    RP_EXPECT(lines_with(run.err, " states ") > 0 && lines_with(run.err, ": damage ") == 0);
    run = RP_RUN("sim", "--log", "hit");
    RP_EXPECT(run.status == 2 && strstr(run.err, "did you mean \"hits\""));
}
