// A game's files as people's editors, formatters and systems really leave them.
#include "bone_boxes.h"
#include "files.h"
#include "program.h"
#include "run/run_state.h"
#include "scripted.h"

#include <ctype.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_SIZE = 4096 };

typedef struct file {
    const char *path, *text;
} file;

// In each object that names things, the names are out of alphabetical order.
static const file files[] = {
    {"game.json", "{'version': 1, 'title': '剑客', 'scene': '庭院 1',\n"
                  " 'buttons': ['light', 'heavy'], 'variables': {'z': {}, 'a': {'start': 2}},\n"
                  " 'gestures': {'tap': {'kind': 'tap', 'buttons': 'heavy'},\n"
                  "              'hold': {'kind': 'hold', 'buttons': 'heavy', 'ticks': 12}}}\n"},
    {"moves/招式 a.json",
     "{'version': 1, 'moves': {\n"
     " 'ready': {'drive': 'stick', 'speed': 2.5, 'phases': [{'ticks': 10, 'loop': true}],\n"
     "           'windows': [{'links': [{'on': 'light', 'go': '喝'}]}]},\n"
     " 'die': {'phases': [{'ticks': 600}], 'windows': [{'tags': 'dead'}]},\n"
     " '喝': {'phases': [{'ticks': 12}],\n"
     "        'windows': [{'change': {'wit': '-wit', 'health': '-wit / 2.5'}}]}}}\n"},
    {"characters/pawn.json",
     "{'version': 1, 'characters': {\n"
     " '卒': {'body': {'radius': 0.4}, \n"
     "        'stats': {'wit': {'max': 5}, 'health': {'max': 99, 'start': '6 * wit'}, 'aim': {}},\n"
     "        'links': [{'on': 'health.empty', 'go': 'die'}]},\n"
     " 'hero': {'extends': '卒', 'brain': 'zealot'}}}\n"},
    {"brains/b.json", "{'version': 1, 'brains': {\n"
                      " 'zealot': {'choices': [{'press': 'light', 'ticks': 20}]},\n"
                      " 'heir': {'extends': 'zealot'}}}\n"},
    {"ui/u.json",
     "{'version': 1,\n"
     " 'forms': {'sign': {'children': [{'name': 'a', 'kind': 'label', 'text': '你好'}]}}}\n"},
    {"scenes/庭院 1.json",
     "{'version': 1, 'scripts': '故事 1', 'spawns': [{'character': 'hero', 'team': 1}],\n"
     " 'routes': {'z': {'points': [{'at': [0, 0, 0]}]}, 'a': {'points': [{'at': [1, 0, 0]}]}},\n"
     " 'prefabs': {'slab': {'model': '地 板.gltf'}, 'hall': {'prefab': 'slab', 'scale': [5, 1, "
     "5]}},\n"
     " 'nodes': [{'prefab': 'hall'}]}\n"},
    {"scripts/故事 1.lua", "-- 开始\n"
                           "on('start', function()\n"
                           "  var.z = #[[a\nb]] + (tostring(0.5) == '0.5' and 1 or 0)\n"
                           "end)\n"},
};

typedef void spelling(const file *f, char *out);

static void as_written(const file *f, char *out) {
    snprintf(out, TEXT_SIZE, "%s", f->text);
}

static bool is_json(const file *f) {
    return strstr(f->path, ".json");
}

static void from_windows(const file *f, char *out) {
    out += sprintf(out, "\xEF\xBB\xBF");
    for (const char *c = f->text; *c; c++)
        out += *c == '\n' ? sprintf(out, "\r\n") : sprintf(out, "%c", *c);
}

static void with_points(const file *f, char *out) {
    bool has_point = false;
    for (const char *c = f->text; *c; c++) {
        has_point = *c == '.' || (has_point && isdigit((unsigned char)*c));
        const bool ends_whole = isdigit((unsigned char)*c) && !has_point && strchr(",]}", c[1]);
        out += sprintf(out, "%c%s", *c, ends_whole && is_json(f) ? ".0" : "");
    }
}

static void with_sorted_keys(const file *f, char *out) {
    as_written(f, out);
    if (!is_json(f)) return;
    for (char *quote = out; (quote = strchr(quote, '\''));) *quote = '"';
    json_t *root = json_loads(out, 0, NULL);
    out[json_dumpb(root, out, TEXT_SIZE - 1, JSON_SORT_KEYS | JSON_ENSURE_ASCII)] = 0;
    json_decref(root);
}

static const char *write_game(spelling *spell) {
    const char *folder = game_begin();
    game_data("moves/basic.json", "'note': ''");
    game_tile("地 板.gltf", "[{'mesh': 0}]");
    for (const file *f = files; f < files + RP_COUNT(files); f++) {
        char text[TEXT_SIZE];
        spell(f, text);
        game_write(f->path, text);
    }
    return folder;
}

static rp_fingerprint play(spelling *spell) {
    rp_run *run = scripted_run(write_game(spell), (rp_run_def){0});
    rp_run_tick(run, &(rp_command){.pressed = 1}, (rp_orders){0});
    idle(run, 5);
    RP_EXPECT_EQ(ask(run, "health"), 28);
    RP_EXPECT_EQ(ask(run, "var.z"), 4);
    const rp_fingerprint print = rp_run_fingerprint(run);
    run_end(run);
    return print;
}

static void expect_same(rp_fingerprint a, rp_fingerprint b) {
    RP_EXPECT(a.rules == b.rules && a.level == b.level && a.world == b.world);
}

RP_TEST(marks_line_ends_points_and_sorted_keys_change_no_hash) {
    const rp_fingerprint clean = play(as_written);
    expect_same(play(from_windows), clean);
    expect_same(play(with_points), clean);
    expect_same(play(with_sorted_keys), clean);
}

// Made here, since few machines have one installed.
static void take_a_comma_locale(void) {
    static const char letters[] = "<code_set_name> TINY\nCHARMAP\n<U002C> \\x2c\nEND CHARMAP\n";
    static const char numbers[] = "LC_NUMERIC\ndecimal_point \"<U002C>\"\nthousands_sep \"\"\n"
                                  "grouping -1\nEND LC_NUMERIC\n";
    test_run((const char *[]){
        "localedef", "-c", "-f", test_write("letters", letters, sizeof letters - 1), "-i",
        test_write("numbers", numbers, sizeof numbers - 1), test_scratch("comma"), NULL});
    setenv("LOCPATH", test_scratch(""), 1);
    RP_EXPECT(setlocale(LC_NUMERIC, "comma"));
    const locale_t own = uselocale(LC_GLOBAL_LOCALE);
    RP_EXPECT(*localeconv()->decimal_point == ',', "for any thread that does not keep to its own");
    uselocale(own);
}

RP_TEST(a_library_that_sets_a_decimal_comma_changes_nothing) {
    const rp_fingerprint clean = play(as_written);
    take_a_comma_locale();
    expect_same(play(as_written), clean);
    static const char box[] = "头\n0.5,1.5,2\n0,0,0\n1,0,0\n0,1,0\n0,0,1\n";
    rp_arena arena = {0};
    rp_bone_boxes boxes;
    RP_EXPECT(rp_bone_boxes_parse("boxes.txt", box, sizeof box - 1, &arena, &boxes, NULL));
    RP_EXPECT_TEXT(rp_bone_boxes_format(boxes, &arena, NULL), "0.5,1.5,2");
    rp_arena_free(&arena);
    setlocale(LC_NUMERIC, "C");
}

static const char *complaint(const char *path, const char *old, const char *slip) {
    static const char *const stock[] = {RP_BUILD_DIR "/stock"};
    static rp_error error;
    const char *folder = write_game(as_written);
    const file *f = files;
    while (strcmp(f->path, path) != 0) f++;
    const char *at = strstr(f->text, old);
    RP_EXPECT(at);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%.*s%s%s", (int)(at - f->text), f->text, slip, at + strlen(old));
    game_write(path, text);
    rp_run *run = rp_run_create(&(rp_run_def){.setup = {folder, .assets = {stock, 1}}}, &error);
    if (!run) return error.message;
    rp_run_tick(run, NULL, (rp_orders){0});
    const char *notice = rp_run_notice(run);
    rp_fail(&error, RP_OK, "%s", notice ? notice : "");
    run_end(run);
    return error.message;
}

#define WHOLE "caf\xC3\xA9 \xEA\xB2\x80"
#define PARTED "cafe\xCC\x81 \xE1\x84\x80\xE1\x85\xA5\xE1\x86\xB7"

// A scene, its model, its script and an effect all have one name: `typed` in the data, and `stored`
// wherever it might have been copied from a file's name.
static rp_fingerprint play_accented(const char *typed, const char *stored) {
    char path[256], text[TEXT_SIZE];
    const char *folder = game_begin();
    snprintf(text, sizeof text,
             "'buttons': 'light', 'scene': '%s', 'effects': {'%s': {'tags': 'warm'}}", typed,
             stored);
    game_data("game.json", text);
    snprintf(path, sizeof path, "%s.gltf", stored);
    game_tile(path, "[{'mesh': 0}]");
    snprintf(path, sizeof path, "scenes/%s.json", stored);
    snprintf(
        text, sizeof text,
        "'scripts': '%s/%s', 'spawns': [{'character': 'pawn'}], 'nodes': [{'model': '%s.gltf'}]",
        stored, typed, typed);
    game_data(path, text);
    snprintf(path, sizeof path, "scripts/%s/%s.lua", typed, stored);
    snprintf(text, sizeof text, "on('start', function() player:give('%s') end)", typed);
    game_write(path, text);
    rp_run *run = scripted_run(folder, (rp_run_def){0});
    idle(run, 3);
    RP_EXPECT_EQ(ask(run, "warm"), 1);
    const rp_fingerprint print = rp_run_fingerprint(run);
    run_end(run);
    return print;
}

RP_TEST(a_name_is_the_same_with_its_accents_composed_or_apart) {
    const rp_fingerprint clean = play_accented(WHOLE, WHOLE);
    expect_same(play_accented(WHOLE, PARTED), clean);
    expect_same(play_accented(PARTED, WHOLE), clean);
}

RP_TEST(a_data_file_that_is_misnamed_or_too_deep_is_not_passed_over_in_silence) {
    const char *folder = game_begin();
    game_data("moves/more.json.txt", "'moves': {}");
    game_data("moves/1/2/3/4/5/6/7/8/9/deep.json", "'moves': {}");
    rp_run *run = scripted_run(folder, (rp_run_def){0});
    const rp_data_faults faults = rp_bundle_faults(rp_run_game(run)->bundle);
    RP_EXPECT_EQ(faults.count, 2);
    RP_EXPECT_TEXT(faults.items[0].message, "8/9: is never read: data may lie at most 8 folders");
    RP_EXPECT_TEXT(faults.items[1].message, "moves/more.json.txt: is never read");
    run_end(run);
}

RP_TEST(a_row_that_a_slip_in_a_name_has_made_useless_is_a_harmless_fault) {
    static const char *const cases[][2] = {
        {"'controls': {'ligth': {'keys': 'J'}}", "controls.ligth: no button 'ligth'; did you"},
        {"'hud': {'Health': {}}", "hud.Health: no stat 'Health'; did you"},
        {"'prompts': {'now': {'button': 'light', 'label': 'Go'}}", "prompts.now: no cue 'now'"},
        {"'strings': [{'language': 'ZH'}]", "strings: nobody can pick 'ZH'"},
    };
    const char *folder = game_begin();
    for (int i = 0; i < RP_COUNT(cases); i++) {
        game_data("ui/u.json", cases[i][0]);
        rp_run *run = scripted_run(folder, (rp_run_def){0});
        const rp_data_faults faults = rp_bundle_faults(rp_run_game(run)->bundle);
        RP_EXPECT_EQ(faults.count, 1);
        RP_EXPECT_TEXT(faults.items[0].message, cases[i][1]);
        run_end(run);
    }
}

RP_TEST(a_slip_is_named_with_its_place) {
    static const char scene[] = "scenes/庭院 1.json", script[] = "scripts/故事 1.lua";
    static const struct {
        const char *path, *old, *slip, *place, *cause;
    } slips[] = {
        {"brains/b.json", "20}", "20,}", "b.json: line 2", "trailing comma"},
        {"ui/u.json", " 'forms'", "// x\n'forms'", "u.json: line 2", "no comments"},
        {"ui/u.json", "你好", "\xC4\xE3\xBA\xC3", "u.json: line 2", "UTF-8"},
        {"game.json", "'ticks'", "'Ticks'", "gestures.hold.Ticks", "mean 'ticks'"},
        {scene, "地 板", "art\\\\地 板", "prefabs.slab.model", "backslash"},
        {scene, "地 板", "art\\tree", "prefabs.slab.model", "backslash"},
        {"brains/b.json", "'light',", "'light'，", "b.json: line 2", "full-width"},
        {scene, ".gltf", ".GLTF", "prefabs.slab.model", "letter case"},
        {scene, "{'model'", "{'prefab': 'hall', 'model'", "prefabs.hall.prefab", "circle"},
        {scene, "故事 1", "故事 2", "1.json: scripts[0]: scripts/故事 2.lua", "no such file"},
        {scene, "故事 1", "故事 1.lua", "1.json: scripts[0]", "give the NAME"},
        {"game.json", "'z': {}", "'" WHOLE "': {}, '" PARTED "': {}", "game.json", "a key twice"},
        {"ui/u.json", "'text'", "'txet'", "forms.sign.children.a.txet", "mean 'text'"},
        {"ui/u.json", "}]", "}, {'name': 'a'}]", "sign.children.a.name", "the same name"},
        {"ui/u.json", "'sign'", "'heir': {'extends': 'sign', 'children': {'A': {}}}, 'sign'",
         "forms.heir.children.A", "mean 'a'"},
        {"ui/u.json", "'sign'",
         "'heir': {'extends': 'sign', 'children': {'+': [{'name': 'b', 'kind': 'bar'}]}}, 'sign'",
         "forms.heir.children.b.bind", "is missing"},
        {script, "a\nb", "a\n\xC4\xE3", "1.lua:4:", "UTF-8"},
        {script, "var.z", "var.Z", "1.lua:4:", "mean 'z'"},
    };
    for (int i = 0; i < RP_COUNT(slips); i++) {
        const char *message = complaint(slips[i].path, slips[i].old, slips[i].slip);
        RP_EXPECT_TEXT(message, slips[i].place);
        RP_EXPECT_TEXT(message, slips[i].cause);
    }
}
