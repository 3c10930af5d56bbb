// A game as one file.
#include "program.h"
#include "sample_game.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *listing_of(const char *pack) {
    const test_result list =
        test_run((const char *[]){"python3", "-m", "zipfile", "-l", pack, NULL});
    RP_EXPECT_EQ(list.status, 0);
    return list.out;
}

RP_TEST(a_pack_fights_as_its_folder_does_and_holds_the_stock_art_that_it_uses) {
    const char *game = test_scratch("my game"), *pack = test_scratch("游戏.pack");
    RP_EXPECT_EQ(RP_RUN("new", game).status, 0);
    RP_EXPECT_EQ(RP_RUN("pack", game, "-o", pack).status, 0);
    char fought[64];
    snprintf(fought, sizeof fought, "%.28s", RP_RUN("sim", game, "--ticks", "300", "--json").out);
    RP_EXPECT_TEXT(fought, "'hash': '");
    RP_EXPECT_TEXT(RP_RUN("sim", pack, "--ticks", "300", "--json").out, fought);
    RP_EXPECT_EQ(RP_RUN("check", pack).status, 0);
    RP_EXPECT_TEXT(listing_of(pack), "characters/knight.glb");
    RP_EXPECT(!strstr(listing_of(pack), "wolf.glb"));
}

RP_TEST(a_pack_takes_no_notes_builds_or_links_that_the_game_does_not_use) {
    const char *game = game_begin(), *pack = test_scratch("sample.pack");
    game_write("sounds/later.wav", "for a script");
    game_write("passwords.txt", "private");
    game_write("build/CMakeCache.txt", "");
    game_write("build/icon.png", "");
    char link[1024];
    snprintf(link, sizeof link, "%s/outside.png", game);
    RP_EXPECT(symlink(test_write("private.png", "x", 1), link) == 0);
    RP_EXPECT_EQ(RP_RUN("pack", game, "-o", pack).status, 0);
    const char *list = listing_of(pack);
    RP_EXPECT_TEXT(list, "sounds/later.wav");
    RP_EXPECT(!strstr(list, "passwords") && !strstr(list, "build/") && !strstr(list, "outside"),
              "%s", list);
}

// A copy of the program has no stock beside it, as in an export.
RP_TEST(a_pack_holds_what_scripts_and_exits_name_and_plays_with_nothing_else) {
    const char *game = game_begin(), *pack = test_scratch("scripted.pack");
    game_data("scenes/duel.json", "'scripts': 'story', 'spawns': [{'character': 'pawn'}], 'nodes':"
                                  " [{'position': [50, 0, 0], 'trigger': true, 'size': [1, 1, 1], "
                                  "'exit': {'scene': 'deep/attic'}}]");
    game_write("scripts/story.lua",
               "-- Don't stop at an apostrophe.\n"
               "on('start', function() music('sounds/fire.wav') travel('deep/cellar') end)");
    game_data("scenes/deep/attic.json", "'spawns': [{'character': 'pawn'}]");
    game_data("scenes/deep/cellar.json",
              "'scripts': 'end', 'spawns': [{'character': 'pawn'}],"
              " 'nodes': [{'model': 'keep/crate.glb', 'position': [0, -1, 0]}]");
    game_write("scripts/end.lua", "music [[sounds/wind.wav]] print('in the cellar')");
    for (int i = 0; i < 2; i++) // the second finds its scenes in the cache
        RP_EXPECT_EQ(RP_RUN("pack", game, "-o", pack).status, 0);
    RP_EXPECT_TEXT(listing_of(pack), "scenes/deep/attic.json");
    RP_EXPECT(!strstr(listing_of(pack), "sounds/roll"));
    const char *program = test_scratch("program");
    RP_EXPECT_EQ(test_run((const char *[]){"cp", test_riposte, program, NULL}).status, 0);
    RP_EXPECT(symlink(RP_BUILD_DIR "/fonts", test_scratch("fonts")) == 0);
    const test_result played = test_run((const char *[]){
        program, "play", pack, "--bot", "--headless", "--ticks", "9", "--size", "64x64", NULL});
    RP_EXPECT(played.status == 0 && !strstr(played.err, "riposte:"), "%s", played.err);
    RP_EXPECT_TEXT(played.err, "in the cellar");
}

RP_TEST(a_pack_reaches_nothing_outside_itself) {
    const char *game = game_begin(), *pack = test_scratch("reaching.pack");
    game_data("game.json", "'include': ['../beside.json', 'linked.json']");
    char link[1024], command[4096];
    snprintf(link, sizeof link, "%s/linked.json", game);
    RP_EXPECT(symlink(test_write("beside.json", "{\"version\": 1}", 14), link) == 0);
    snprintf(command, sizeof command,
             "cd '%s' && cmake -E tar cf '%s' --format=zip game.json linked.json ../beside.json",
             game, pack);
    RP_EXPECT_EQ(test_run((const char *[]){"sh", "-c", command, NULL}).status, 0);
    const test_result check = RP_RUN("check", pack);
    RP_EXPECT_EQ(check.status, 1);
    RP_EXPECT_TEXT(check.out, "../beside.json: leads outside");
    RP_EXPECT_TEXT(check.out, "linked.json: ");
}

RP_TEST(packing_replaces_only_a_pack_and_refuses_a_faulty_game) {
    const char *game = game_begin(), *pack = test_scratch("again.pack");
    RP_EXPECT_TEXT(RP_RUN("pack", game, "-o", game_write("notes.txt", "a day of work")).err,
                   "is not a pack");
    RP_EXPECT_TEXT(RP_RUN("export", game, "-o", game).err, "is not an earlier export");
    RP_EXPECT_EQ(RP_RUN("pack", game, "-o", test_write("mine/game.pack", "", 0)).status, 0);
    RP_EXPECT_TEXT(RP_RUN("export", game, "-o", test_scratch("mine")).err,
                   "is not an earlier export");
    for (int i = 0; i < 2; i++) RP_EXPECT_EQ(RP_RUN("pack", game, "-o", pack).status, 0);
    game_data("scenes/cellar.json", "'nodes': 3");
    RP_EXPECT_TEXT(RP_RUN("pack", game, "-o", pack).err, "scenes/cellar.json");
    RP_EXPECT_EQ(RP_RUN("check", pack).status, 0);
}
