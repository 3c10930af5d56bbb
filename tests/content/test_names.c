// Slips in the names that come into being by being mentioned.
#include "loaded_game.h"
#include "name_check.h"
#include "scenarios.h"

#include <stdio.h>
#include <string.h>

enum { RULES, LOOKS, SCENE, SCRIPT, TESTS, FILES };

static const char *const paths[FILES] = {"moves/m.json", "ui/u.json", "scenes/duel.json",
                                         "scripts/s.lua", "tests/t.json"};

// A game that is right, with a name of each kind.
static const char *const texts[FILES] = {
    "{'version': 1, 'variables': {'gold': {}},"
    " 'characters': {'hero': {'extends': 'pawn', 'look': {'surface': 'bone', 'title': 'Hero'},"
    "   'stats': {'grit': {'max': 5}}, 'shapes': {'fist': {'radius': 0.2}},"
    "   'mentions': 'on.woken', 'effects': ['sword'],"
    "   'links': [{'on': 'light', 'if': ['grit > 0', '!armoured', '!броня'], 'go': 'jab'},"
    "             {'on': 'woken', 'signal': 'flinch'}, {'on': 'flinch', 'cue': 'grunt'}]},"
    "  'brute': {'extends': 'hero', 'stats': {'grit': {'max': 9}},"
    "   'when_hit': [{'signal': 'flinch'}]}},"
    " 'effects': {'sword': {'slot': 'hand', 'tags': ['armoured', 'броня']},"
    "             'club': {'slot': 'hand', 'tags': ['armoured', 'boss']}},"
    " 'moves': {'jab': {'phases': [{'ticks': 9}], 'windows': [{'cue': 'whoosh'},"
    "   {'hit': {'shape': 'fist', 'damage': {'health': 1}, 'cue': 'heavy'}}]}}}",

    "{'version': 1, 'known': ['from_c'],"
    " 'feedback': {'a': {'cue': ['grunt', 'whoosh', 'chime', 'bell_2'], 'ground': '!wood'},"
    "              'b': {'on': 'hit', 'blow': 'heavy', 'surface': 'bone'}},"
    " 'forms': {'shop': {'if': '!cutscene', 'children': ["
    "   {'name': 'a', 'kind': 'label', 'text': 'Pay {price} of {var.gold}', 'opacity': 'from_c'},"
    "   {'name': 'b', 'kind': 'slider', 'bind': 'amount', 'if': 'rows.#.owned=1'},"
    "   {'name': 'c', 'kind': 'slider', 'bind': 'settings.volume'},"
    "   {'name': 'haggle', 'kind': 'button'}, {'name': 'buy', 'kind': 'button'}]},"
    "  'pause': {'extends': 'pause', 'children': {'menu': {'children': {"
    "   '+': [{'name': 'd', 'kind': 'label', 'text': '{stat.grit}'}]}}}},"
    "  'announcement': {}},"
    " 'strings': [{'language': 'zh', 'text': {'Hero': '1', 'Resume': '2', 'scene.duel': '3',"
    "   'Pay {price} of {var.gold}': '{price} 4', 'A\\nbell': '5', 'GRUNT': '6', 'Duel': '7'}}]}",

    "{'version': 1, 'scripts': 's', 'prefabs': {'gate': {'children': [{'id': 'bar', 'movable': "
    "true,"
    "                                                  'size': [1, 1, 1]}]}},"
    " 'nodes': [{'id': 'north', 'prefab': 'gate'}, {'size': [1, 1, 1], 'material': 'wood'},"
    "           {'size': [2, 1, 1], 'material': 'wood'}, {'id': 'North'}, {'id': 'norths'},"
    "           {'id': 'old well'}, {'id': 'Use'}],"
    " 'routes': {'round': {'points': [{'at': [0, 0, 0]}]}},"
    " 'spawns': [{'character': 'hero', 'id': 'guard'}]}",

    "-- cue('in a comment')\n"
    "--[==[ ]] cue('in a long one') ]==]\n"
    "local bag, offers, places = {}, {haggle = 2}, {'old well'}\n"
    "function bag:add(item) end bag:add('not a stat')\n"
    "local function close(what) end close('not a node')\n"
    "local lines = {{character = 'Hero', text = 'A\\z\n \\x0Ab\\101l\\u{6C}'}}\n"
    "on('use', 'north/bar', function(who)\n"
    "  cue 'chime' cue('bell_' .. 2) open('north/bar')\n"
    "  show('shop', {price = ui.amount, rows = {{owned = var.gold}}})\n"
    "  actor('guard'):give('club'):signal('woken'):route('round'):set('grit', 1)\n"
    "  if who.character == 'brute' and who:ask('grit > 1') then travel('duel') end\n"
    "  saved.visits = 1 print(saved.visits)\n"
    "end)\n"
    "on('press', 'buy', print) on('death', 'brute', print) on('cue', 'whoosh', print)\n",

    "{'version': 1, 'cast': {'hero': {}}, 'scenarios': {'s': {'answers': ['buy'],"
    "  'cast': {'hero': {'character': 'brute'}},"
    "  'steps': [{'at': 1, 'expect': 'grit > 0'}]}}}",
};

static const char *warnings_of(const char *folder) {
    rp_game *game = (rp_game *)game_load(folder, RP_BUILD_DIR "/stock");
    RP_EXPECT(game->rules, "%s", faults_of(game->bundle, false));
    rp_game_read_tests(game);
    rp_game_check_names(game);
    RP_EXPECT(!*faults_of(game->bundle, false), "%s", faults_of(game->bundle, false));
    return faults_of(game->bundle, true);
}

static const char *begin(void) {
    const char *folder = game_begin();
    for (int i = 0; i < FILES; i++) game_write(paths[i], texts[i]);
    return folder;
}

// With the first `right` in a file made `wrong`.
static const char *warnings_with(const char *folder, int file, const char *right,
                                 const char *wrong) {
    char text[4096];
    const char *at = strstr(texts[file], right);
    RP_EXPECT(at, "no %s", right);
    snprintf(text, sizeof text, "%.*s%s%s", (int)(at - texts[file]), texts[file], wrong,
             at + strlen(right));
    game_write(paths[file], text);
    const char *warnings = warnings_of(folder);
    game_write(paths[file], texts[file]);
    return warnings;
}

RP_TEST(a_game_whose_names_all_meet_has_no_warning) {
    const char *warnings = warnings_of(begin());
    RP_EXPECT(!*warnings, "%s", warnings);
}

RP_TEST(a_slip_is_named_with_its_place_and_what_was_meant) {
    static const struct {
        int file;
        const char *right, *wrong, *place, *meant;
    } slips[] = {
        {RULES, "'grit': {'max': 9", "'Grit': {'max': 9", "brute.stats.Grit: nothing uses", "grit"},
        {RULES, "'armoured', 'boss", "'armored', 'boss", "effects.club.tags[0]: ", "armoured"},
        {RULES, "'boss'", "'bosss'", "effects.club.tags[1]: nothing reads the tag", "boss"},
        {RULES, "'boss'", "'surefooted'", "club.tags[1]: nothing reads the tag", "sure_footed"},
        {RULES, "'boss'", "'Sure-Footed'", "club.tags[1]: nothing reads the tag", "sure_footed"},
        {RULES, "'boss'", "'free '", "club.tags[1]: nothing reads the tag", "free"},
        {RULES, "'boss'", "'b0ss'", "club.tags[1]: nothing reads the tag", "boss"},
        {RULES, "'boss'", "'BÖSS'", "club.tags[1]: nothing reads the tag", "boss"},
        {RULES, "'boss'", "'броян'", "club.tags[1]: nothing reads the tag", "броня"},
        {RULES, "'boss'", "'браня'", "club.tags[1]: nothing reads the tag", "броня"},
        {RULES, "'hand'", "'hnad'", "moves/m.json: effects.sword.slot: no other effect", "hand"},
        {RULES, "[{'signal': 'flinch", "[{'signal': 'flinsh", "when_hit[0].signal: ", "flinch"},
        {RULES, "'grunt'", "'Grunt'", "links[2].cue: nothing hears the cue 'Grunt'", "grunt"},
        {RULES, "'heavy'", "'haevy'", "windows[1].hit.cue: no feedback has the blow", "heavy"},
        {RULES, "'bone'", "'bones'", "hero.look.surface: no feedback asks for", "bone"},
        {LOOKS, "'chime'", "'chmie'", "ui/u.json: feedback.a.cue[2]: no cue 'chmie'", "chime"},
        {LOOKS, "'heavy'", "'Heavy'", "feedback.b.blow: no hit has the cue", "heavy"},
        {LOOKS, "'!wood'", "'!wod'", "feedback.a.ground: no surface or material 'wod'", "wood"},
        {LOOKS, "!cutscene", "!cut_scene", "forms.shop.if: nothing sets a value", "cutscene"},
        {LOOKS, "{price}", "{prize}", "forms.shop.children.a.text: nothing sets", "price"},
        {LOOKS, "{var.gold}", "{var.Gold}", "children.a.text: no variable 'Gold'", "gold"},
        {LOOKS, ".owned", ".onwed", "children.b.if: nothing sets a value 'onwed'", "owned"},
        {LOOKS, ".volume", ".volme", "children.c.bind: nothing sets a value", "volume"},
        {LOOKS, "stat.grit", "stat.girt", "pause.children.menu.children.+", "grit"},
        {LOOKS, "'haggle'", "'hagle'", "children.hagle.name: nothing answers the button", "haggle"},
        {LOOKS, "'announcement'", "'anouncement'", "nothing opens the form", "announcement"},
        {LOOKS, "'Resume'", "'resume'", "strings[0].text.resume: nothing shows", "Resume"},
        {LOOKS, "scene.duel", "scene.deul", "nothing shows the text 'scene.deul'", "scene.duel"},
        {LOOKS, "{price} 4", "{pirce} 4", "of {var.gold}: nothing sets a value", "price"},
        {SCENE, "'wood'", "'Wood'", "scenes/duel.json: nodes[1].material: no feedback", "wood"},
        {SCENE, "old well", "old wlel", "nodes[5].id: nothing asks for the node", "old well"},
        {SCRIPT, "cue 'chime'", "cue 'chme'", "scripts/s.lua:9: nothing hears the cue", "chime"},
        {SCRIPT, "open('north/bar", "open('north/bra", "s.lua:9: no node has the id 'bra'", "bar"},
        {SCRIPT, "'shop'", "'Shop'", "s.lua:10: no form 'Shop'", "shop"},
        {SCRIPT, "ui.amount", "ui.amuont", "s.lua:10: nothing sets a value", "amount"},
        {SCRIPT, "owned =", "ownde =", "s.lua:10: nothing reads the value", "owned"},
        {SCRIPT, "var.gold", "var.glod", "s.lua:10: no variable", "gold"},
        {SCRIPT, "'guard'", "'gaurd'", "s.lua:11: no actor is called", "guard"},
        {SCRIPT, "'club'", "'Club'", "s.lua:11: no effect", "club"},
        {SCRIPT, "'woken'", "'waken'", "s.lua:11: no signal", "woken"},
        {SCRIPT, "'round'", "'ruond'", "s.lua:11: no route", "round"},
        {SCRIPT, "set('grit", "set('grid", "s.lua:11: no stat", "grit"},
        {SCRIPT, "== 'brute'", "== 'Brute'", "s.lua:12: no character", "brute"},
        {SCRIPT, "grit > 1", "girt > 1", "s.lua:12: no tag, stat or other value", "grit"},
        {SCRIPT, "'duel'", "'dual'", "s.lua:12: no scene", "duel"},
        {SCRIPT, "(saved.visits", "(saved.vistis", "s.lua:13: nothing sets a value", "visits"},
        {SCRIPT, "'buy'", "'Buy'", "s.lua:15: no widget", "buy"},
        {SCRIPT, "'death', 'brute'", "'death', 'brtue'", "s.lua:15: no actor", "brute"},
        {SCRIPT, "'whoosh'", "'woosh'", "s.lua:15: no cue", "whoosh"},
        {SCRIPT, "print(saved", "on('deth', print) print(saved", "s.lua:13: no event", "death"},
        {TESTS, "'hero': {'ch", "'hreo': {'ch", "scenarios.s.cast.hreo: ", "hero"},
        {TESTS, "'buy'", "'byu'", "tests/t.json: scenarios.s.answers[0]: ", "buy"},
    };
    const char *folder = begin();
    for (int i = 0; i < RP_COUNT(slips); i++) {
        char ending[64];
        snprintf(ending, sizeof ending, "; did you mean '%s'?", slips[i].meant);
        const char *warnings = warnings_with(folder, slips[i].file, slips[i].right, slips[i].wrong);
        RP_EXPECT_TEXT(warnings, slips[i].place);
        RP_EXPECT_TEXT(warnings, ending);
    }
}

RP_TEST(a_new_name_needs_no_use_unless_it_can_do_nothing_without_one) {
    static const char *const fine[][2] = {
        {"'grit': {'max': 9}", "'luck': {'max': 9}"},
        {"'hand'", "'finger'"},
        {"'grit': {'max': 9}", "'grit2': {}, 'grit_l': {}"},

        {"[{'ticks': 9}], 'windows': [{", "[{'name': 'recover', 'ticks': 9}, {'name': 'recovery', "
                                          "'ticks': 1}], 'windows': [{'in': 'recover', "},
        {"[{'signal': 'flinch'", "[{'cue': 'absorb'"},
    };
    const char *folder = begin();
    for (int i = 0; i < RP_COUNT(fine); i++) {
        const char *warnings = warnings_with(folder, RULES, fine[i][0], fine[i][1]);
        RP_EXPECT(!*warnings, "%s", warnings);
    }
    RP_EXPECT_TEXT(
        warnings_with(folder, RULES, "{'cue': 'whoosh'}", "{'cue': 'whoosh'}, {'cue': 'applause'}"),
        "nothing hears the cue 'applause' (if that is meant, list it in 'known')\n");
    RP_EXPECT_TEXT(warnings_with(folder, RULES, "'boss'", "'boss', 'shiny'"),
                   "nothing reads the tag 'shiny'");
    RP_EXPECT_TEXT(warnings_with(folder, RULES, "'grit': {'max': 9}", "'frit': {'max': 9}"),
                   "did you mean 'grit'?");
    RP_EXPECT_TEXT(warnings_with(folder, LOOKS, "['from_c']", "[]"),
                   "nothing sets a value 'from_c' (if that is meant, list it in 'known')\n");
}

RP_TEST(no_other_word_is_offered_for_a_name_that_is_missing) {
    const char *warnings = warnings_with(begin(), LOOKS, "'!wood'", "'stone'");
    RP_EXPECT_TEXT(warnings, "no surface or material 'stone'");
    RP_EXPECT(!strstr(warnings, "did you mean"), "%s", warnings);
}

RP_TEST(a_scripts_own_variables_hide_the_librarys_only_where_they_are_in_scope) {
    // No node, stat or value is called "mine" or "lost".
    static const char *const scripts[] = {
        "saved.a, saved.b = 1, 2 print(saved.a) open('lost')",
        "local function f(a, ui, ...) return ui.mine end print(ui.lost)",
        "for _, var in ipairs(var.lost) do print(var.mine) end",
        "for move = 1., .5e-3 do move('mine') end move('lost')",
        "do local a <const>, open = 1, print open('mine') end open('lost')",
        "do local node = node('lost') node('mine') end",
        "if a then local use = f use 'mine' elseif use('lost') then end",
        "if a then local use = f else ::top:: use('lost') goto top end",
        "do local use repeat local open until open('mine') end use('lost')",
        "do local function open(a) return open('mine') end end open('lost')",
        "t = {open = 1, [1] = function(open) open('mine') end} t.open('mine') open('lost')",
        "function launch() end launch('mine') push('lost')",
        "local box = {fill = table.insert} box:fill('mine') player:fill('lost')",
        "local range = {max = 5} who:max('lost')",
        "-- as old Macs end lines\ropen('lost') -- open('mine')\r",
    };
    const char *folder = begin();
    game_write("scripts/other.lua", "local open, node, use, var, ui");
    for (int i = 0; i < RP_COUNT(scripts); i++) {
        char text[256];
        snprintf(text, sizeof text, "require 'other' %s\nlocal bag,", scripts[i]);
        const char *warnings = warnings_with(folder, SCRIPT, "local bag,", text);
        RP_EXPECT(line_count(warnings) == 1 && strstr(warnings, "lost"), "%s: %s", scripts[i],
                  warnings);
    }
}

RP_TEST(a_script_that_nothing_runs_is_named) {
    const char *folder = begin();
    game_write("scripts/lib/a.lua", "require 'lib/b'");
    game_write("scripts/lib/b.lua", "require 'lib.a'");
    const char *warnings = warnings_of(folder);
    RP_EXPECT_TEXT(warnings, "scripts/lib/a.lua: never runs: add 'lib/a' to the 'scripts' of");
    RP_EXPECT_EQ(line_count(warnings), 2);
    RP_EXPECT_EQ(line_count(warnings_with(folder, SCRIPT, "cue 'c", "require('x' .. n) cue 'c")),
                 2);
    RP_EXPECT(!*warnings_with(folder, SCRIPT, "cue 'c", "require('lib.b') cue 'c"));
    RP_EXPECT(!*warnings_with(folder, SCRIPT, "cue 'c", "require('lib.' .. n) cue 'c"));
    RP_EXPECT(!*warnings_with(folder, SCRIPT, "cue 'c", "pcall(require, n) cue 'c"));
    RP_EXPECT(!*warnings_with(folder, LOOKS, "'from_c']", "'from_c', 'lib/a']"));
}

RP_TEST(a_file_that_is_saved_where_the_game_does_not_look_is_named) {
    static const char *const files[][3] = {
        {"scene/a.json", "{'version': 1, 'nodes': []}", "put it in scenes/"},
        {"Scenes/b.json", "{", "put it in scenes/"},
        {"test/c.json", "{'version': 1, 'scenarios': {}}", "put it in tests/"},
        {"form/d.json", "{'version': 1, 'forms': {}}",
         "put it in characters/, moves/, brains/ or ui/"},
        {"Scripts/e.lua", "", "put it in scripts/"},
        {"f.lua", "on('tick', print)", "put it in scripts/"},
        {"scripts/g.Lua", "", "its name must end in .lua"},
        {"scripts/h.lua.txt", "", "its name must end in .lua"},
    };
    const char *folder = begin();
    for (int i = 0; i < RP_COUNT(files); i++) game_write(files[i][0], files[i][1]);
    game_data("scenes/whole.json", "'include': 'parts/wall.json'");
    game_data("parts/wall.json", "'nodes': []");
    game_data("old/kept.json", "'spawns': []");
    game_data("ui/known.json", "'known': 'old/kept.json'");
    game_write("art/build.lua", "print('for another tool')");
    game_write("package.json", "{'version': '1.0.0', 'nodes': []}");
    rp_game *game = (rp_game *)game_load(folder, RP_BUILD_DIR "/stock");
    rp_error error;
    RP_EXPECT(!rp_game_check_stray_tests(game, &error));
    RP_EXPECT_TEXT(error.message, "test/c.json: is never read");
    rp_game_report_strays(game);
    const char *warnings = faults_of(game->bundle, true);
    for (int i = 0; i < RP_COUNT(files); i++) {
        char expected[128];
        snprintf(expected, sizeof expected, "%s: is never read: %s", files[i][0], files[i][2]);
        RP_EXPECT_TEXT(warnings, expected);
    }
    RP_EXPECT(line_count(warnings) == RP_COUNT(files), "%s", warnings);
}

static void draw_nothing(const rp_app_frame *frame) {
    (void)frame;
}

RP_TEST(a_game_with_code_of_its_own_is_warned_only_of_near_misses) {
    const char *folder = begin();
    RP_EXPECT(rp_game_extend(&(rp_app_def){.frame = draw_nothing}, NULL));
    const bool is_quiet = !*warnings_with(folder, LOOKS, "['from_c']", "[]");
    const char *warnings = warnings_with(folder, LOOKS, "!cutscene", "!Cutscene");
    rp_game_extend(NULL, NULL);
    RP_EXPECT(is_quiet);
    RP_EXPECT_TEXT(warnings, "(if that is meant, list it in 'known'); did you mean 'cutscene'?");
}

RP_TEST(names_in_a_model_are_checked_too) {
    const char *folder = game_begin();
    game_data("characters/k.json",
              "'characters': {'k': {'extends': 'pawn', 'model': 'characters/knight.glb',"
              "  'regions': {'Arms': {'joints': {'head': 1}}},"
              "  'when_hit': [{'if': 'hit.part.arms'}], 'mentions': 'hit.part.arms'}},"
              "'effects': {'a': {'clips': {'*': 'katnaa_*'}},"
              "            'b': {'clips': {'*': 'ka*', 'idle': 'swrod_idle'}}}");
    const char *warnings = warnings_of(folder);
    RP_EXPECT_TEXT(warnings, "b.clips.idle: no character has a clip 'swrod_idle' (if that");
    RP_EXPECT_TEXT(warnings, "a.clips.*: no character has a clip 'katnaa_*' (if that is meant, "
                             "list it in 'known'); did you mean 'katana_*");
    RP_EXPECT_TEXT(warnings, "k.regions.Arms: nothing uses the region");
    RP_EXPECT_EQ(line_count(warnings), 3);
}

RP_TEST(a_shader_in_another_encoding_is_found_with_no_window) {
    const char *folder = game_begin();
    game_write("m.gltf", "{'asset': {'version': '2.0'}, 'nodes': [{}],"
                         " 'materials': [{'extras': {'glsl': 'glow.glsl'}}]}");
    game_data("characters/m.json", "'characters': {'m': {'extends': 'pawn', 'model': 'm.gltf'}}");
    game_write("glow.glsl", "\n// caf\xC3\xA9");
    RP_EXPECT(!*warnings_of(folder));
    game_write("glow.glsl", "\n// caf\xE9");
    RP_EXPECT_TEXT(warnings_of(folder), "m.gltf: materials: glow.glsl:2: the text is in another");
}
