// What lasts across death, scenes and saves, and what becomes of a file that is damaged.
#include "replay/replay.h"
#include "save/user_files.h"
#include "scripted.h"

#include <stdio.h>
#include <string.h>

static char folder[RP_PATH_SIZE];

static const char *path_of(const char *name) {
    static char path[2 * RP_PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", folder, name);
    return path;
}

static void new_folder(void) {
    static int serial;
    snprintf(folder, sizeof folder, "%ssaves %d/", test_scratch(""), ++serial);
    RP_EXPECT(rp_files_start(NULL, NULL) && rp_folder_make(folder, NULL));
}

static void put(const char *name, const char *text) {
    RP_EXPECT(rp_system_file_save(path_of(name), text, strlen(text), NULL));
}

static void expect_file(const char *name, const char *part) {
    size_t size;
    char *text = rp_user_file_read(path_of(name), &size, NULL);
    RP_EXPECT_TEXT(text, part);
    rp_free(text);
}

// Using the fire does all that a hero might between two checkpoints.
static const char *campaign(void) {
    const char *game = scripted_game(
        "'nodes': [{'id': 'fire', 'position': [1, 0, 0], 'interact': {'prompt': 'Rest'}},"
        "  {'id': 'door', 'position': [0, 0, 9], 'size': [1, 2, 1], 'kept': true,"
        "   'path': [{'hold': true}, {'position': [0, 3, 0], 'hold': true}]}],"
        "'spawns': [" HERO ", {'id': 'boss', 'kept': true, 'character': 'pawn', 'team': 1,"
        "  'position': [5, 0, 5]}, {'id': 'guard', 'character': 'pawn', 'team': 1, 'position': [7, "
        "0, 5]}]",
        "on('start', function() var.b = saved.notes and saved.notes[2].n or 0 end)\n"
        "on('use', 'fire', function()\n"
        "  checkpoint('fire') open('door')\n"
        "  actor('boss'):set('health', 0) actor('guard'):set('health', 0)\n"
        "  var.gold, var.vigour, var.a, saved.notes = 7, 20, 1, {'x', {n = 3}}\n"
        "  player:give('key'):give('fever'):set('arrows', 4):set('health', 45)\n"
        "end)\n"
        "on('input', 'light', function() travel('crypt') end)");
    game_data("scenes/crypt.json", "'spawns': [{'character': 'pawn', 'position': [0, 0, 20]}]");
    new_folder();
    return game;
}

static rp_run *play(const char *game, const char *record) {
    rp_error error = {0};
    rp_run *run = scripted_run(game, (rp_run_def){.record = record});
    RP_EXPECT(rp_run_keep_in(run, folder, &error), "%s", error.message);
    return run;
}

static void rest(rp_run *run) {
    idle(run, 1);
    interact(run);
}

static void expect_revived(rp_run *run) {
    RP_EXPECT(ask(run, "is.hero && position.x == 1 && health == health.max && health >= 50"));
    RP_EXPECT(ask(run, "key && !fever && arrows == 5"));
    RP_EXPECT(ask(run, "var.gold == 7 && var.a == 0 && var.b == 3"));
    RP_EXPECT_EQ(rp_world_collider(rp_run_world(run), 0).frame.position.y, 3);
    RP_EXPECT_EQ(rp_run_views(run).count, 2);
    const rp_view guard = run_view(run, run_foe(run));
    RP_EXPECT(!guard.dead && guard.position.x == 7);
}

RP_TEST(death_brings_back_the_guard_but_not_the_boss_and_the_recording_follows) {
    char path[RP_PATH_SIZE];
    snprintf(path, sizeof path, "%s", test_scratch("death.rec"));
    rp_run *run = play(campaign(), path);
    rest(run);
    run_kill(run, rp_run_player(run));
    RP_EXPECT_EQ(rp_run_outcome(run), RP_OUTCOME_LOST);
    idle(run, 215);
    RP_EXPECT_EQ(rp_run_outcome(run), RP_OUTCOME_OPEN);
    expect_revived(run);
    const uint64_t hash = rp_world_hash(rp_run_world(run));
    run_end(run);
    rp_error error = {0};
    rp_replay_result result = {0};
    RP_EXPECT(rp_replay(&(rp_replay_def){.path = path}, &result, &error), "%s", error.message);
    RP_EXPECT(result.hash == hash);
}

RP_TEST(progress_goes_to_another_scene_and_a_death_there_returns_to_the_checkpoint) {
    rp_run *run = play(campaign(), NULL);
    rest(run);
    rp_run_tick(run, &(rp_command){.pressed = 1}, (rp_orders){0});
    idle(run, 3);
    RP_EXPECT(ask(run, "position.z == 20 && var.gold == 7 && health == 45 && arrows == 5"));
    run_kill(run, rp_run_player(run));
    idle(run, 215);
    expect_revived(run);
    run_end(run);
}

RP_TEST(a_save_loads_after_a_retuning_and_a_new_game_keeps_the_old_one) {
    const char *game = campaign();
    rp_run *run = play(game, NULL);
    RP_EXPECT(!rp_run_can_continue(run));
    rest(run);
    run_end(run);
    game_data("characters/added.json",
              "'characters': {'aardvark': {'extends': 'pawn', 'stats': {'fur': {'max': 1}}}},"
              "'variables': {'added': {'kept': true, 'start': 2}}, 'effects': {'ache': {}},"
              "'moves': {'amble': {'phases': [{'ticks': 3}]}}");
    run = play(game, NULL);
    rp_run_continue(run);
    run_end(run); // before its first tick, which must lose nothing

    run = play(game, NULL);
    rp_run_continue(run);
    idle(run, 2);
    expect_revived(run);
    RP_EXPECT_EQ(ask(run, "var.added"), 2);
    rp_run_restart(run);
    idle(run, 2);
    RP_EXPECT(ask(run, "var.gold == 0 && !key") && rp_run_views(run).count == 3);
    RP_EXPECT(!rp_system_file_exists(path_of("save.previous.json")));
    interact(run);
    expect_file("save.previous.json", "'gold': 7");
    run_end(run);
}

static rp_run *resume(const char *game) {
    rp_run *run = play(game, NULL);
    rp_run_continue(run);
    rp_run_await_travel(run);
    idle(run, 2);
    return run;
}

// Never change these samples: add those of each new version beside them.
RP_TEST(the_files_of_version_1_still_open) {
    static const char *const names[] = {"save.json", "scores.json"};
    const char *game = campaign();
    for (int i = 0; i < RP_COUNT(names); i++) {
        char path[RP_PATH_SIZE];
        size_t size;
        snprintf(path, sizeof path, RP_SOURCE_DIR "/tests/player_files/1/%s", names[i]);
        char *text = rp_user_file_read(path, &size, NULL);
        RP_EXPECT(text);
        put(names[i], text);
        rp_free(text);
    }
    rp_run *run = resume(game);
    expect_revived(run);
    run_end(run);
    rp_scores scores;
    RP_EXPECT(rp_scores_load(folder, &scores, NULL) && scores.count == 2);
    RP_EXPECT(scores.rows[0].round == 2 && scores.rows[1].score == 270);
    assert_string_equal(scores.rows[0].name, "名");
}

#define KIT                                                                                        \
    "'effects': {'sword': {'slot': 'hand'}, 'axe': {'slot': 'hand'}, 'curse': {}, 'map': {},"      \
    "            'boon': {}},"
#define RELEASE(characters) game_data("characters/kit.json", KIT "'characters': {" characters "}")
#define CAMP(id, hero)                                                                             \
    game_data("scenes/duel.json",                                                                  \
              "'scripts': 'main', 'nodes': [{'id': '" id "', 'position': [0, 0, 1]}],"             \
              "'spawns': [{'character': '" hero "', 'player': true, 'position': [0, 0, -9]}]")

RP_TEST(a_save_outlives_a_renamed_checkpoint_and_a_retuned_or_removed_hero) {
    const char *game = game_begin();
    new_folder();
    game_write("scripts/main.lua", "on('start', 'new', function()\n"
                                   "  player:teleport({0, 0, 2}):take('curse'):give('map')\n"
                                   "  player:give('axe'):set('flasks', 0):set('keys', 3)\n"
                                   "  wait(1) checkpoint('fire')\n"
                                   "end)");
    RELEASE("'monk': {'extends': 'pawn', 'effects': ['sword', 'curse'], 'stats': {"
            "    'flasks': {'max': 5, 'start': 2}, 'keys': {'max': 9, 'start': 1}}}");
    CAMP("fire", "monk");
    rp_run *run = play(game, NULL);
    idle(run, 5);
    run_end(run);

    RELEASE("'monk': {'extends': 'pawn', 'effects': ['sword', 'curse', 'boon'], 'stats': {"
            "    'flasks': {'max': 5, 'start': 3}, 'keys': {'max': 9, 'start': 1}}}");
    CAMP("hearth", "monk");
    run = resume(game);
    RP_EXPECT(ask(run, "position.z == 2"), "where it stood when it saved");
    RP_EXPECT(ask(run, "axe && !sword && map && !curse && boon"));
    RP_EXPECT(ask(run, "flasks == 3 && keys == 3"));
    run_end(run);

    game_data("characters/kit.json",
              "'effects': {'sword': {'slot': 'hand'}, 'map': {}, 'boon': {}, 'vow': {}},"
              "'characters': {'nun': {'extends': 'pawn', 'effects': ['sword', 'vow']}}");
    CAMP("hearth", "nun");
    run = resume(game);
    RP_EXPECT(ask(run, "is.nun && position.z == 2 && sword && vow && map && !boon"));
    run_end(run);
}

RP_TEST(a_dead_boss_is_kept_even_when_a_script_has_spoilt_its_own_memory) {
    const char *game = scripted_game(
        "'spawns': [" HERO ", {'id': 'boss', 'kept': true, 'character': 'pawn', 'team': 1,"
        "  'position': [5, 0, 5]}]",
        "on('start', 'continue', function() var.a = saved.n end)\n"
        "on('start', 'new', function()\n"
        "  saved.n = 4 checkpoint() wait(1)\n"
        "  saved.oops = print actor('boss'):set('health', 0)\n"
        "end)");
    new_folder();
    rp_run *run = play(game, NULL);
    for (int i = 0; i < 10; i++) rp_run_tick(run, NULL, (rp_orders){0});
    RP_EXPECT_TEXT(rp_run_notice(run), "saved: it may hold only");
    run_end(run);
    run = resume(game);
    RP_EXPECT(ask(run, "var.a == 4") && rp_run_views(run).count == 1);
    run_end(run);
}

RP_TEST(a_file_that_could_not_be_read_again_does_not_replace_the_last) {
    new_folder();
    put("save.json", "{\"version\": 1, \"old\": true}");
    json_t *rows = json_array(), *root = json_pack("{si so}", "version", 1, "rows", rows);
    for (int i = 0; i < 200000; i++) json_array_append(rows, json_true());
    rp_error error;
    RP_EXPECT(rp_user_json_write(path_of("long.json"), root, &error));
    json_t *read = rp_user_json_read(path_of("long.json"), "long.json", 1, &error);
    RP_EXPECT(json_equal(read, root));
    json_decref(read);
    for (int i = 0; i < 3; i++) json_array_extend(rows, rows);
    RP_EXPECT(!rp_user_json_write(path_of("save.json"), root, &error));
    RP_EXPECT_TEXT(error.message, "at most");
    expect_file("save.json", "'old'");
    json_decref(root);
}

RP_TEST(a_script_adds_a_score_and_reads_the_table) {
    const char *game = scripted_game("'spawns': [" HERO "]",
                                     "add_score('Ada', 12.7) add_score('Bo', 3, 2)\n"
                                     "local rows = scores()\n"
                                     "assert(rows[1].name == 'Bo' and #rows[1].date == 10)\n"
                                     "var.a = rows[2].score\n"
                                     "on('input', 'light', function() add_score('Cy', 3e9) end)");
    new_folder();
    rp_run *run = play(game, NULL);
    idle(run, 2);
    RP_EXPECT_EQ(ask(run, "var.a"), 12);
    rp_run_tick(run, &(rp_command){.pressed = 1}, (rp_orders){0});
    RP_EXPECT_TEXT(rp_run_notice(run), "scripts/main.lua:5: a score must be within a billion");
    run_end(run);
    put("scores.json", "{\"version\": 2, \"scores\": []}");
    run = play(game, NULL);
    rp_run_tick(run, NULL, (rp_orders){0});
    RP_EXPECT_TEXT(rp_run_notice(run), "scores.json: version: it is 2");
    run_end(run);
    expect_file("scores.json.damaged-1", "'version': 2");
}

RP_TEST(a_save_of_a_scene_that_is_gone_says_so_and_is_left_as_it_is) {
    const char *game = campaign();
    put("save.json", "{\"version\": 1, \"variables\": {}, \"checkpoint\": {\"scene\": \"attic\","
                     "\"position\": [0, 0, 0], \"yaw\": 0}, \"player\": {\"character\": \"hero\","
                     "\"stats\": {}, \"effects\": []}}");
    rp_run *run = play(game, NULL);
    rp_run_continue(run);
    RP_EXPECT_TEXT(rp_run_notice(run), "save.json: checkpoint.scene: the game has no scenes/attic");
    idle(run, 2);
    run_end(run);
    expect_file("save.json", "attic");
}

RP_TEST(a_damaged_save_is_set_aside_with_a_message) {
    static const char *const cases[][2] = {
        {"{\"version\": 1, \"checkp", "save.json:1:"},
        {"", "empty"},
        {"{\"version\": 2}", "version: it is 2"},
        {"{\"version\": 1, \"checkpoint\": 3}", "save.json: checkpoint: must be an object"},
        {"{\"version\": 1.0, \"checkpoint\": {\"nod\": \"fire\"}}", "checkpoint.nod: no such key"},
    };
    const char *game = campaign();
    for (int i = 0; i < RP_COUNT(cases); i++) {
        char aside[32];
        rp_error error;
        snprintf(aside, sizeof aside, "save.json.damaged-%d", i + 1);
        put("save.json", cases[i][0]);
        rp_run *run = scripted_run(game, (rp_run_def){0});
        RP_EXPECT(!rp_run_keep_in(run, folder, &error) && !rp_run_can_continue(run));
        RP_EXPECT_TEXT(error.message, cases[i][1]);
        RP_EXPECT_TEXT(error.message, aside);
        rest(run);
        run_end(run);
        expect_file(aside, cases[i][0]);
        expect_file("save.json", "'node': 'fire'");
    }
}

RP_TEST(scores_rank_by_round_then_score_and_outlive_a_damaged_table) {
    new_folder();
    rp_scores scores;
    rp_error error;
    put("scores.json", "{\"version\": 1, \"scores\": [{\"name\": 3}]}");
    RP_EXPECT(!rp_scores_add(folder, (rp_score){"名\"\xE5\x90", 5, 2, ""}, &scores, &error));
    RP_EXPECT_TEXT(error.message, "scores.json.damaged-1");
    for (int i = 0; i < 12; i++)
        RP_EXPECT(rp_scores_add(folder, (rp_score){"Ada", 10 * i, 1, ""}, &scores, NULL));
    RP_EXPECT(rp_scores_load(folder, &scores, NULL) && scores.count == RP_MAX_SCORES);
    assert_string_equal(scores.rows[0].name, "名\"");
    RP_EXPECT(scores.rows[1].score == 110 && scores.rows[9].score == 30);
    RP_EXPECT_EQ(strlen(scores.rows[1].date), 10);
    RP_EXPECT_EQ(rp_scores_rank(&scores, (rp_score){.round = 1, .score = 110}), 2);
    RP_EXPECT_EQ(rp_scores_rank(&scores, (rp_score){.round = 1, .score = 30}), RP_MAX_SCORES);
}

RP_TEST(a_games_own_file_keeps_its_version_and_a_later_one_is_not_overwritten) {
    new_folder();
    const rp_user_file old = {folder, "own", 1}, later = {folder, "own", 2};
    rp_error error;
    size_t size;
    int version;
    RP_EXPECT(!rp_user_file_load(&old, &size, &version, &error) &&
              error.code == RP_ERROR_NOT_FOUND);
    RP_EXPECT(rp_user_file_save(&old, "abc", 3, NULL));
    char *bytes = rp_user_file_load(&later, &size, &version, NULL);
    RP_EXPECT(bytes && size == 3 && version == 1 && !strcmp(bytes, "abc"));
    rp_free(bytes);
    RP_EXPECT(rp_user_file_save(&later, "de", 2, NULL) && rp_user_file_save(&old, "f", 1, NULL));
    bytes = rp_user_file_load(&(rp_user_file){folder, "own.damaged-1", 2}, &size, &version, NULL);
    RP_EXPECT(bytes && !strcmp(bytes, "de"));
    rp_free(bytes);
    put("own", "not what the engine wrote");
    RP_EXPECT(!rp_user_file_load(&old, &size, &version, &error));
    RP_EXPECT_TEXT(error.message, "own: it is damaged");
}
