#include "files.h"
#include "loaded_game.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

static const char stock[] = RP_BUILD_DIR "/stock";

static void write_ogre(const char *keys) {
    char text[1024];
    snprintf(text, sizeof text,
             "'characters': {'ogre': {'extends': 'pawn', 'model': 'characters/brute.glb', %s},"
             " 'twin': {'extends': 'ogre'}}",
             keys);
    game_data("characters/ogre.json", text);
}

static rp_game *load(rp_shelf *shelf, const char *folder) {
    rp_error error;
    RP_EXPECT(rp_game_mount(folder, (rp_names)RP_ITEMS(const char *, stock), &error));
    rp_game *game = rp_game_load(shelf, &error);
    RP_EXPECT(rp_bundle_is_sound(game->bundle, &error), "%s", error.message);
    return game;
}

static const rp_clip *clip_of(const rp_game *game, const char *name) {
    return rp_model_find_clip(character_named(game, "ogre")->model, name);
}

RP_TEST(an_animation_may_be_made_from_one_that_is_written_or_named_after_it) {
    rp_shelf shelf = {0};
    const char *folder = game_begin();
    write_ogre("'animations': {'a': {'clip': 'b', 'speed': 2}, 'b': {'clip': 'z', 'end': 20},"
               " 'hammer_roll': {'end': 10}, 'whole': {'clip': 'hammer_roll', 'end': 30},"
               " 'z': {'from': 'characters/knight.glb', 'clip': 'sword_light1'}}");
    rp_game *game = load(&shelf, folder);
    RP_EXPECT_NEAR(rp_clip_ticks(clip_of(game, "a")), 10, 0);
    RP_EXPECT_NEAR(rp_clip_ticks(clip_of(game, "whole")), 30, 0);
    rp_game_free(game);
}

RP_TEST(a_reload_makes_again_only_what_has_changed) {
    const char *folder = game_begin();
    rp_shelf shelf = {0};
    write_ogre("'animations': {'cut': {'from': 'characters/knight.glb', 'clip': 'sword_light1'}}");
    rp_game *first = load(&shelf, folder), *same = load(&shelf, folder);
    RP_EXPECT(character_named(first, "ogre")->model == character_named(first, "twin")->model);
    RP_EXPECT(clip_of(first, "cut") == clip_of(same, "cut"));
    rp_game_free(first);
    write_ogre("'animations': {'cut': {'from': 'characters/knight.glb', 'clip': 'sword_light1',"
               " 'end': 30}}");
    rp_game *edited = load(&shelf, folder);
    RP_EXPECT_NEAR(rp_clip_ticks(clip_of(edited, "cut")), 30, 0);
    const rp_model_uses uses = rp_bundle_models(edited->bundle);
    for (int i = 0; i < uses.count; i++)
        RP_EXPECT_EQ(uses.items[i].showings > 0,
                     uses.items[i].model == character_named(edited, "ogre")->model);
    rp_game_free(same);
    rp_game_free(edited);
    RP_EXPECT(!shelf.first);
}

static uint64_t hash_on_loading(const char *folder, const char *clip) {
    rp_shelf shelf = {0};
    rp_game *game = load(&shelf, folder);
    const uint64_t hash = ((const rp_block *)clip_of(game, clip))->hash;
    rp_game_free(game);
    return hash;
}

RP_TEST(a_cache_that_is_fresh_damaged_or_stale_changes_no_clip) {
    const char *folder = game_begin();
    write_ogre("'animations': {'sword_*': {'from': 'characters/knight.glb'}}");
    const uint64_t made = hash_on_loading(folder, "sword_roll");
    glob_t files;
    RP_EXPECT(glob(test_scratch("*.clips"), 0, NULL, &files) == 0 && files.gl_pathc == 1);
    RP_EXPECT(hash_on_loading(folder, "sword_roll") == made);
    FILE *file = fopen(files.gl_pathv[0], "r+b");
    globfree(&files);
    RP_EXPECT(file && fseek(file, 16, SEEK_SET) == 0 && fputs("spoilt spoilt spoilt", file) >= 0);
    fclose(file);
    RP_EXPECT(hash_on_loading(folder, "sword_roll") == made);
    write_ogre("'animations': {'sword_*': {'from': 'characters/knight.glb', 'mirror': true}}");
    RP_EXPECT(hash_on_loading(folder, "sword_roll") != made);
}

RP_TEST(each_fault_names_its_key_and_cause_once) {
    static const char *const cases[][2] = {
        {"'skeleton': {'bones': {'hand_l': 'hnad_l'}}",
         "ogre.skeleton.bones.hand_l: no joint 'hnad_l' in the model; did you mean 'hand_l'?"},
        {"'skeleton': {'bones': {'upperarm_l': 'head'}}", "did you mean 'upper_arm_l'?"},
        {"'skeleton': {'up': '+z', 'facing': '-z'}", "skeleton.facing: cannot lie along the up"},
        {"'skeleton': {'sockets': {'head': {'joint': 'hand_l'}}}",
         "sockets.head: is a joint of the model"},
        {"'animations': {'a': {'from': 'characters/wolf.glb'}}",
         "animations.a.from: has another skeleton, and it is not a humanoid"},
        {"'animations': {'a': {'from': 'lost.glb'}}", "animations.a.from: lost.glb"},
        {"'animations': {'a': {'from': 'characters/knight.glb', 'clip': 'sword_rol'}}",
         "animations.a.clip: no clip 'sword_rol' in that file; did you mean 'sword_roll'?"},
        {"'animations': {'sword_roll': {'from': 'characters/knight.glb', 'end': 500}}",
         "animations.sword_roll.end: is 500, and must be at most tick 48"},
        {"'animations': {'a': {'clip': 'b'}, 'b': {'clip': 'a'}}",
         "animations.b.clip: no clip 'a'"},
        {"'animations': {'axe_*': {'from': 'characters/knight.glb'}}", "no clip matches 'axe_*'"},
    };
    const char *folder = game_begin();
    for (int i = 0; i < RP_COUNT(cases); i++) {
        write_ogre(cases[i][0]);
        const char *faults = faults_of(game_load(folder, stock)->bundle, false);
        RP_EXPECT_TEXT(faults, cases[i][1]);
        RP_EXPECT(line_count(faults) == 1, "%s", faults);
    }
}
