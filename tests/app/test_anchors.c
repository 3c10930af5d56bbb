// What `check` makes of a scene's anchors.
#include "program.h"
#include "sample_game.h"

#include <stdio.h>

static const char *folder;

static test_result check_tower(const char *kind, const char *landing) {
    folder = game_begin();
    char keys[512];
    game_data("game.json", "'scene': 'duel', 'include': ['templates/traversal.json']");
    game_data("moves/basic.json", "'moves': {}");
    game_data("characters/pawn.json",
              "'characters': {'pawn': {'extends': 'climber', 'model': 'characters/knight.glb',"
              "                        'clips': {'*': 'sword_*'},"
              "                        'regions': {'guard_arms': {'joints': {'chest': 1}}}}}");
    snprintf(keys, sizeof keys,
             "'nodes': [{'model': 'keep/floor.glb'},"
             "          {'position': [0, 0, 0.1], 'scale': [1, 1, %s],"
             "           'children': [{'position': [0, 0, 0.5], 'size': [4, 4, 1]}]},"
             "          {'anchor': {'kind': '%s', 'span': [0, 4, 0], 'spacing': 0.6}}]",
             landing, kind);
    game_data("scenes/tower.json", keys);
    return RP_RUN("check", folder);
}

RP_TEST(check_flags_a_ladder_with_no_landing) {
    RP_EXPECT_TEXT(check_tower("ladder", "1").out, "no faults");
    const test_result flagged = check_tower("ladder", "0.3");
    RP_EXPECT_EQ(flagged.status, 1);
    RP_EXPECT_TEXT(flagged.out, "scenes/tower.json: nodes[2].anchor: this ladder has no landing");
    RP_EXPECT_EQ(RP_RUN("sim", folder, "--scene", "tower", "--ticks", "1").status, 0);
}

RP_TEST(check_flags_a_rail_that_no_move_searches_for) {
    RP_EXPECT_TEXT(check_tower("lader", "1").out, "did you mean 'ladder'");
}
