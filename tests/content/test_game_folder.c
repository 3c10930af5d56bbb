// Which files make a game, and how their definitions combine.
#include "loaded_game.h"

#include <stdio.h>
#include <string.h>

// Writes the file "kit.json" outside any game, and returns its folder.
static const char *write_kit(const char *keys) {
    static char folder[1024];
    snprintf(folder, sizeof folder, "%s/kit", game_begin());
    game_data("kit/kit.json", keys);
    return folder;
}

static const char *begin_with_kit(void) {
    const char *folder = game_begin();
    game_data("game.json", "'buttons': 'light', 'include': 'kit.json'");
    return folder;
}

RP_TEST(any_data_file_may_hold_any_section) {
    const char *folder = game_begin();
    game_data("game.json", "'title': '决斗', 'gravity': 9, 'effects': {'wet': {}}");
    game_data("brains/deep/er.JSON", "'effects': {'hot': {}, 'cold': {}}");
    game_write("moves/.hidden.json", "an editor's swap file");
    const rp_game *game = game_load_sound(folder);
    assert_string_equal(game->title, "决斗");
    RP_EXPECT_EQ(game->gravity, 9);
    RP_EXPECT_EQ(game->data.effects.count, 3);
    RP_EXPECT_EQ(rp_rules_find(game->rules, RP_NAME_EFFECT, "cold"), 0); // by name
}

RP_TEST(a_file_that_does_not_parse_gives_one_fault) {
    const char *folder = game_begin();
    game_write("moves/basic.json", "{'version': 1,\n'moves': {},}");
    const rp_game *game = game_load(folder, NULL);
    RP_EXPECT(!game->rules);
    RP_EXPECT_TEXT(faults_of(game->bundle, true),
                   "moves/basic.json: line 2, column 13: a trailing");
    RP_EXPECT_EQ(line_count(faults_of(game->bundle, true)), 1);
}

RP_TEST(a_file_needs_a_version_that_is_known) {
    const char *folder = game_begin();
    game_write("moves/a.json", "{}");
    game_write("moves/b.json", "{'version': 2}");
    game_write("moves/c.json", "[]");
    const char *faults = faults_of(game_load(folder, NULL)->bundle, false);
    RP_EXPECT_TEXT(faults, "moves/a.json: version: is missing; it must be 1");
    RP_EXPECT_TEXT(faults, "moves/b.json: version: must be 1, not 2");
    RP_EXPECT_TEXT(faults, "moves/c.json: must hold one object");
}

RP_TEST(two_own_definitions_of_one_name_are_a_fault) {
    const char *folder = game_begin();
    game_data("moves/more.json", "'moves': {'die': {}}");
    RP_EXPECT_TEXT(faults_of(game_load(folder, NULL)->bundle, false),
                   "moves/more.json: moves.die: is also defined in moves/basic.json");
}

RP_TEST(an_own_definition_replaces_or_extends_an_included_one) {
    const char *kit = write_kit("'effects': {'hot': {'ticks': 5, 'slot': 'a'},"
                                "            'wet': {'ticks': 6, 'slot': 'b'}, 'dry': {}}");
    game_data("kit/moves/stray.json", "'moves': {'ready': {}}"); // not the game's, nor included
    const char *folder = begin_with_kit();
    game_data("moves/own.json",
              "'effects': {'hot': {'ticks': 7}, 'wet': {'extends': 'wet', 'ticks': 8}}");
    const rp_game *game = game_load(folder, kit);
    RP_EXPECT(game->rules, "%s", faults_of(game->bundle, false));
    const rp_effect_def *effects = game->data.effects.items;
    RP_EXPECT_EQ(game->data.effects.count, 3);
    RP_EXPECT(effects[1].ticks == 7 && !effects[1].slot);
    RP_EXPECT(effects[2].ticks == 8 && !strcmp(effects[2].slot, "b"));
}

RP_TEST(buttons_come_from_an_included_file_unless_the_game_lists_its_own) {
    const char *kit = write_kit("'buttons': ['light', 'heavy']");
    const char *folder = begin_with_kit();
    RP_EXPECT_EQ(game_load(folder, kit)->buttons.count, 1);
    game_data("moves/own.json", "'buttons': 'jump'");
    RP_EXPECT_TEXT(faults_of(game_load(folder, kit)->bundle, false),
                   "moves/own.json: buttons: are also listed in game.json");
    folder = game_begin();
    game_data("game.json", "'include': 'kit.json'");
    RP_EXPECT_EQ(rp_rules_find(game_load(folder, kit)->rules, RP_NAME_BUTTON, "heavy"), 1);
}

RP_TEST(harmless_faults_count_only_in_the_games_own_files) {
    const char *kit = write_kit("'moves': {'spare': {'phases': [{'ticks': 5}]}}");
    const char *folder = begin_with_kit();
    game_data("moves/own.json", "'moves': {'idle': {'phases': [{'ticks': 5}]}}");
    const rp_game *game = game_load(folder, kit);
    RP_EXPECT(game->rules);
    RP_EXPECT_TEXT(faults_of(game->bundle, true), "moves/own.json: moves.idle: ");
    RP_EXPECT(!strstr(faults_of(game->bundle, true), "kit.json"));
}

RP_TEST(extends_merges_objects_and_puts_the_childs_links_first) {
    const char *folder = game_begin();
    game_data("characters/more.json",
              "'characters': {'heir': {'extends': 'base', 'lock_points': [[0, 2, 0]],"
              "   'stats': {'luck': null, 'health': {'max': 9}, 'wit': {}},"
              "   'links': [{'on': 'light', 'go': 'ready'}]}},"
              "'templates': {'base': {'extends': 'pawn', 'lock_points': [[0, 1, 0], [0, 0, 1]],"
              "   'stats': {'health': {'regen': 1}, 'luck': {'max': 3}}}}");
    const rp_game *game = game_load_sound(folder);
    RP_EXPECT_EQ(game->data.characters.count, 2);
    const rp_character_def *heir = &character_named(game, "heir")->def;
    RP_EXPECT_EQ(heir->body.radius, 0.4f);
    RP_EXPECT_EQ(heir->stats.count, 2);
    RP_EXPECT_EQ(heir->stats.items[0].max, 9);
    assert_string_equal(heir->stats.items[0].regen, "1");
    assert_string_equal(heir->stats.items[1].name, "wit");
    RP_EXPECT_EQ(heir->lock_points.count, 1);
    RP_EXPECT_EQ(heir->links.count, 2);
    assert_string_equal(heir->links.items[0].on, "light");
    const rp_character_def *pawn = &character_named(game, "pawn")->def;
    RP_EXPECT(pawn->links.count == 1 && pawn->stats.count == 1 && !pawn->stats.items[0].regen);
}

RP_TEST(a_bad_parent_is_a_fault_and_hides_those_that_follow_from_it) {
    const char *folder = game_begin();
    game_data("moves/more.json", "'moves': {'a': {'extends': 'b'}, 'b': {'extends': 'a'},"
                                 "          'c': {'extends': 'c'}, 'd': {'extends': 'redy'}}");
    const char *faults = faults_of(game_load(folder, NULL)->bundle, true);
    RP_EXPECT_TEXT(faults, "moves.b.extends: a cycle: 'a' extends 'b' in turn");
    RP_EXPECT_TEXT(faults, "moves.c.extends: it cannot extend itself");
    RP_EXPECT_TEXT(faults, "moves.d.extends: no move 'redy' to extend; did you mean 'ready'?");
    RP_EXPECT_EQ(line_count(faults), 3);
}

RP_TEST(an_inherited_fault_is_reported_where_it_was_written) {
    const char *kit = write_kit(
        "'templates': {'base': {'stats': {'health': {'max': 5, 'regen': '1 +', 'dlay': 1}},"
        "  'links': [{'on': 'light', 'go': 'ready'}, {'on': 'light', 'go': 'redy'}]}}");
    const char *folder = begin_with_kit();
    game_data("characters/heir.json",
              "'templates': {'middle': {'extends': 'base', 'links': [{'on': 'end', 'go': 'die'}]}},"
              "'characters': {'heir': {'extends': 'middle', 'stats': {'health': {'start': '(2'}},"
              "  'links': [{'on': 'end', 'go': 'ready'}, {'on': 'end', 'give': 'x'}]}}");
    const char *faults = faults_of(game_load(folder, kit)->bundle, false);
    RP_EXPECT_TEXT(faults, "kit.json: templates.base.links[1].go: ");
    RP_EXPECT_TEXT(faults, "(inherited by 'heir')");
    RP_EXPECT_TEXT(faults, "kit.json: templates.base.stats.health.regen: ");
    RP_EXPECT_TEXT(faults, "kit.json: templates.base.stats.health.dlay: ");
    RP_EXPECT_TEXT(faults, "characters/heir.json: characters.heir.links[1].give");
    RP_EXPECT_TEXT(faults, "characters/heir.json: characters.heir.stats.health.start: ");
    RP_EXPECT_EQ(line_count(faults), 5);
}

RP_TEST(a_missing_model_names_who_wanted_it) {
    const char *folder = game_begin();
    game_data("characters/a.json", "'characters': {'a': {'extends': 'pawn', 'model': 'A.glb'},"
                                   " 'b': {'extends': 'pawn', 'model': 'Tile.gltf'},"
                                   " 'c': {'extends': 'pawn', 'model': '../tile.gltf'}}");
    game_tile("tile.gltf", "[{'mesh': 0}]");
    const char *faults = faults_of(game_load(folder, NULL)->bundle, true);
    RP_EXPECT_TEXT(faults, "characters/a.json: characters.a.model: A.glb: no such file");
    RP_EXPECT_TEXT(faults, "--assets DIR");
    RP_EXPECT_TEXT(faults, "characters.b.model: Tile.gltf: the letter case is wrong");
    RP_EXPECT_TEXT(faults, "characters.c.model: ../tile.gltf: leads outside");
    RP_EXPECT_EQ(line_count(faults), 3);
}

static const rp_box *box_on(const rp_character *character, const char *joint) {
    const rp_figure *figure = &character->def.figure;
    for (int i = 0; i < figure->hurtboxes.count; i++)
        if (figure->hurtboxes.items[i].joint == rp_rig_find(figure->rig, joint))
            return &figure->hurtboxes.items[i].box;
    return NULL;
}

RP_TEST(characters_share_a_model_and_may_change_its_hurtboxes) {
    const char *folder = game_begin();
    game_data("characters/a.json",
              "'characters': {'a': {'extends': 'pawn', 'model': 'characters/knight.glb'},"
              " 'b': {'extends': 'a', 'model': './characters/knight.glb', 'hurtboxes': {"
              "   'head': {'size': [1, 2, 3], 'at': [0, 1, 0]}, 'chest': {'off': true},"
              "   'hed': {'off': true}, 'neck': {'at': [0, 1, 0]}}}}");
    const rp_game *game = game_load(folder, RP_BUILD_DIR "/stock");
    const rp_character *a = character_named(game, "a"), *b = character_named(game, "b");
    RP_EXPECT(a->model && a->model == b->model);
    RP_EXPECT_EQ(rp_bundle_models(game->bundle).count, 1);
    RP_EXPECT(box_on(a, "chest") && !box_on(b, "chest"));
    const rp_box *fitted = box_on(a, "head"), *given = box_on(b, "head");
    RP_EXPECT(fitted && given && fitted->half.y < 0.4f);
    RP_EXPECT_CLOSE(given->half, rp_vec(0.5f, 1, 1.5f), 0);
    const char *faults = faults_of(game->bundle, false);
    RP_EXPECT_TEXT(faults, "hurtboxes.hed: no joint 'hed' in characters/knight.glb; did you mean");
    RP_EXPECT_TEXT(faults, "hurtboxes.neck: needs a 'size'");
}

RP_TEST(a_folder_without_game_json_is_not_a_game) {
    const char *kit = write_kit("'moves': {}");
    const char *real = game_begin();
    rp_error error;
    RP_EXPECT(!rp_game_mount(kit, (rp_names){&real, 1}, &error));
    RP_EXPECT_TEXT(error.message, "kit is not a game: game.json: no such file");
    RP_EXPECT(!rp_game_mount(real, (rp_names)RP_ITEMS(const char *, "no-such-folder"), &error));
    RP_EXPECT_TEXT(error.message, "--assets: no-such-folder: no such file or folder");
}
