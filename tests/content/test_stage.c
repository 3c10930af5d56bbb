// Scenes: what they include, where their nodes stand, and what is solid.
#include "loaded_game.h"

#include <math.h>

// The height of the solid ground at a spot, or NaN.
static float ground_at(const rp_stage *stage, float x, float z) {
    rp_level_hit hit;
    RP_EXPECT(stage->level, "%s", faults_of(stage->bundle, true));
    return rp_level_cast_ray(rp_kernels_select(0), stage->level, rp_vec(x, 50, z),
                             rp_vec(x, -50, z), (rp_filter){0}, &hit)
               ? hit.point.y
               : NAN;
}

RP_TEST(included_scenes_add_up_and_the_includers_settings_win) {
    const char *folder = game_begin();
    game_data("scenes/parts/a.json", "'atmosphere': {'fog': 0.5, 'sun': [1, 2, 3]},"
                                     "'nodes': [{'id': 'a'}]");
    game_data("scenes/b.json", "'include': 'scenes/parts/a.json', 'nodes': [{'id': 'b'}]");
    game_data("scenes/all.json",
              "'atmosphere': {'fog': 0}, 'spawns': [{'character': 'pawn', 'team': 2}],"
              "'include': ['scenes/b.json', 'scenes/parts/a.json', 'scenes/duel.json']");
    game_load_sound(folder);
    const rp_stage *stage = stage_load("all");
    assert_string_equal(faults_of(stage->bundle, true), "");
    RP_EXPECT_EQ(stage->scene.nodes.count, 2);
    RP_EXPECT_EQ(stage->scene.spawns.count, 3);
    RP_EXPECT_EQ(stage->scene.atmosphere.fog, 0);
    RP_EXPECT_CLOSE(stage->scene.atmosphere.sun, rp_vec(1, 2, 3), 0);
    RP_EXPECT(stage->scene.atmosphere.to_sun.y > 0, "from the table's default");
    RP_EXPECT(!stage->level);
}

RP_TEST(nodes_carry_their_children_and_ghosts_are_not_solid) {
    const char *folder = game_begin();
    game_tile("tile.gltf", "[{'mesh': 0}]");
    game_data("scenes/yard.json",
              "'nodes': [{'position': [10, 1, 0], 'rotation': [0, 90, 0], 'scale': [2, 2, 2],"
              "           'children': [{'model': 'tile.gltf', 'position': [0, 1, 5]}]},"
              "          {'model': 'tile.gltf', 'ghost': true}]");
    game_load_sound(folder);
    const rp_stage *stage = stage_load("yard");
    RP_EXPECT_EQ(stage->placements.count, 3);
    RP_EXPECT_CLOSE(rp_matrix_column(&stage->placements.items[1].matrix, 3), rp_vec(20, 3, 0),
                    1e-4);
    RP_EXPECT_EQ(rp_bundle_models(stage->bundle).count, 1);
    RP_EXPECT_NEAR(ground_at(stage, 21.9f, 0.1f), 3, 1e-4);
    RP_EXPECT(isnan(ground_at(stage, 22.1f, 0.1f)) && isnan(ground_at(stage, 0.1f, 0.2f)));
}

RP_TEST(collision_parts_stand_in_for_the_whole_model) {
    const char *folder = game_begin();
    game_tile("tile.gltf", "[{'mesh': 0, 'translation': [0, 4, 0], 'children': [1]},"
                           " {'mesh': 0, 'name': 'floor-collision', 'translation': [0, -3, 0]}]");
    game_data("scenes/yard.json", "'nodes': [{'model': 'tile.gltf'}]");
    game_load_sound(folder);
    RP_EXPECT_NEAR(ground_at(stage_load("yard"), 0.1f, 0.2f), 1, 1e-4);
}

RP_TEST(a_scenes_faults_name_the_file_that_holds_them) {
    const char *folder = game_begin();
    game_data("scenes/a.json", "'include': 'scenes/b.json', 'ambience': 'sounds\\\\wind.wav',"
                               "'nodes': [{'children': [{'id': 'x'}]}, {'scale': [1, 0, 1]}]");
    game_data("scenes/b.json", "'include': 'scenes/a.json', 'nodes': [{'id': 'x'}],"
                               "'spawns': [{'character': 'prawn'}, {}]");
    game_load_sound(folder);
    const char *faults = faults_of(stage_load("a")->bundle, true);
    RP_EXPECT_TEXT(faults, "scenes/b.json: include: a cycle: scenes/a.json includes");
    RP_EXPECT_TEXT(faults, "scenes/b.json: spawns[0].character: no character 'prawn'; did you");
    RP_EXPECT_TEXT(faults, "scenes/b.json: spawns[1].character: is missing");
    RP_EXPECT_TEXT(faults, "scenes/a.json: ambience: sounds\\wind.wav: a path takes '/'");
    RP_EXPECT_TEXT(faults, "scenes/a.json: nodes[0].children[0]: the id 'x' is already taken");
    RP_EXPECT_TEXT(faults, "scenes/a.json: nodes[1]: no part of its scale may be 0");
    RP_EXPECT_EQ(line_count(faults), 6);
    RP_EXPECT_TEXT(faults_of(stage_load("dual")->bundle, true), "did you mean 'duel'?");
}
