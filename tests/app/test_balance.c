// balance, on a game whose outcomes are known and on the arena.
#include "program.h"
#include "sample_game.h"

#include <jansson.h>
#include <string.h>

#define TITAN "<script>alert(1)</script>"
#define MOUSE "小鼠&amp;"

static json_t *report_of(test_result result) {
    RP_EXPECT(result.status == 0, "%s", result.err);
    json_t *report = json_loads(result.out, 0, NULL);
    RP_EXPECT(report, "%s", result.out);
    return report;
}

static json_t *member(const json_t *report, int index) {
    return json_array_get(json_object_get(report, "characters"), (size_t)index);
}

static json_t *record(const json_t *report, int own, int foe) {
    return json_array_get(json_object_get(member(report, own), "against"), (size_t)foe);
}

static double figure(const json_t *object, const char *key) {
    RP_EXPECT(json_is_number(json_object_get(object, key)), "%s", key);
    return json_number_value(json_object_get(object, key));
}

// The titan kills all about it with one blow, and the mouse does nothing.
static const char *lopsided_game(void) {
    const char *game = game_begin();
    game_data("game.json", "'title': '</title><img src=x>', 'scene': 'duel', 'buttons': ['light']");
    game_data("brains/idle.json", "'brains': {'idle': {}}");
    game_data("characters/cast.json",
              "'characters': {'" MOUSE "': {'extends': 'pawn', 'brain': 'idle', 'start': 'cower',"
              "'shapes': {'all': {'radius': 9}, 'skin': {'radius': 0.4}}},"
              "'" TITAN "': {'extends': '" MOUSE "', 'start': '<b>震</b>'}}");
    game_data("moves/quake.json",
              "'moves': {'cower': {'phases': [{'ticks': 200}], 'windows': [{'expose': 'skin'}]},"
              "'<b>震</b>': {'phases': [{'ticks': 200}], 'windows': [{'expose': 'skin'},"
              "    {'from': 59, 'to': 60, 'hit': {'shape': 'all', 'damage': {'health': 30}}}]}}");
    return game;
}

RP_TEST(wins_draws_and_time_outs_are_each_counted_as_what_they_are) {
    json_t *report =
        report_of(RP_RUN("balance", lopsided_game(), "--character", TITAN, "--character", MOUSE,
                         "--fights", "10", "--seconds", "2", "--json"));
    RP_EXPECT(figure(report, "fights") == 30 && figure(report, "draws") == 10 &&
              figure(report, "time_outs") == 10);
    RP_EXPECT(figure(record(report, 0, 1), "wins") == 10 &&
              figure(record(report, 1, 0), "losses") == 10);
    RP_EXPECT(figure(record(report, 0, 0), "draws") == 10 &&
              figure(record(report, 0, 0), "win_rate") == 0);
    RP_EXPECT(figure(record(report, 1, 1), "time_outs") == 10 &&
              figure(record(report, 1, 1), "win_rate") == 0);
    RP_EXPECT_NEAR(figure(record(report, 0, 1), "low"), 0.7225, 1e-3); // Wilson's, for 10 of 10
    RP_EXPECT_NEAR(figure(record(report, 1, 0), "high"), 0.2775, 1e-3);
    RP_EXPECT_NEAR(figure(json_object_get(record(report, 0, 1), "seconds_to_kill"), "median"), 1,
                   0.04);
    const json_t *quake = json_array_get(json_object_get(member(report, 0), "moves"), 0);
    RP_EXPECT_EQ(figure(quake, "uses"), 30);
    RP_EXPECT_EQ(figure(quake, "hits"), 30);
    RP_EXPECT_EQ(figure(quake, "damage"), 30 * 30);
    json_decref(report);
}

RP_TEST(names_stay_text_in_the_page) {
    const char *game = lopsided_game(), *path = test_scratch("page.html");
    const test_result run = RP_RUN("balance", game, "--fights", "2", "--seconds", "2", "-o", path);
    RP_EXPECT(run.status == 0, "%s", run.err);
    RP_EXPECT_TEXT(run.err, "####] 6 of 6 fights\n");
    const char *page = test_run((const char *[]){"cat", test_scratch("page.html"), NULL}).out;
    RP_EXPECT(!strstr(page, "<script") && !strstr(page, "<img") && !strstr(page, "<b>"));
    RP_EXPECT_TEXT(page, "&#60;script&#62;alert(1)&#60;/script&#62;");
    RP_EXPECT_TEXT(page, "小鼠&#38;amp;");
    RP_EXPECT_TEXT(page, "&#60;b&#62;震");
    RP_EXPECT_TEXT(page, "100% <span>timed out");
}

static json_t *arena(const char *first, const char *second, const char *option, const char *value) {
    return report_of(RP_RUN("balance", "--character", first, "--character", second, "--fights", "6",
                            "--seconds", "30", "--json", option, value));
}

RP_TEST(the_seed_changes_the_result_and_the_threads_and_the_casts_order_do_not) {
    json_t *alone = arena("knight", "archer", "--threads", "1");
    json_t *shared = arena("knight", "archer", "--threads", "3");
    json_t *turned = arena("archer", "knight", "--seed", "1");
    json_t *other = arena("knight", "archer", "--seed", "2");
    RP_EXPECT(json_equal(alone, shared));
    RP_EXPECT(json_equal(record(alone, 0, 1), record(turned, 1, 0)));
    RP_EXPECT(!json_equal(member(alone, 0), member(other, 0)));
    const json_t *best = json_array_get(json_object_get(member(alone, 1), "moves"), 0);
    RP_EXPECT(!strncmp(json_string_value(json_object_get(best, "name")), "fly", 3), "arrows count");
    RP_EXPECT(figure(best, "uses") >= figure(best, "hits"));
    json_decref(alone);
    json_decref(shared);
    json_decref(turned);
    json_decref(other);
}

RP_TEST(what_cannot_be_done_is_refused_with_its_cause) {
    const char *game = lopsided_game();
    RP_EXPECT_EQ(RP_RUN("balance", game, "--fights", "3").status, 2);
    RP_EXPECT_TEXT(RP_RUN("balance", game, "--character", "pwan").err, "did you mean 'pawn'");
    RP_EXPECT_TEXT(RP_RUN("balance", game, "--character", "pawn").err, "needs a brain");
    RP_EXPECT_TEXT(RP_RUN("balance", game, "--fights", "9000000").err, "over 10000000 in all");
    RP_EXPECT_EQ(RP_RUN("balance", game, "--fights", "2", "--seconds", "1", "-o",
                        test_scratch("no/page.html"))
                     .status,
                 1);
}
