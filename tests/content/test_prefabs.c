// Prefabs, spawn areas, and nodes on joints.
#include "loaded_game.h"

#include <stdio.h>
#include <string.h>

#define GATE                                                                                       \
    "'prefabs': {'gate': {'material': 'wood', 'light': {'range': 5, 'color': [1, 0, 0]},"          \
    "  'children': [{'id': 'porch', 'trigger': true, 'size': [2, 2, 2]},"                          \
    "    {'id': 'leaf', 'size': [1, 2, 1], 'position': [0, 0, 3],"                                 \
    "     'path': [{'until': 'porch'}, {'position': [0, 2, 0], 'until': '!porch'}]}]}}"

static const rp_stage *load_yard(const char *keys) {
    const char *folder = game_begin();
    game_data("scenes/kit.json", GATE);
    char all[2048];
    snprintf(all, sizeof all, "'include': 'scenes/kit.json', %s", keys);
    game_data("scenes/yard.json", all);
    game_load(folder, RP_BUILD_DIR "/stock");
    return stage_load("yard");
}

static const rp_placement *placed(const rp_stage *stage, const char *id) {
    assert_string_equal(faults_of(stage->bundle, true), "");
    const rp_placement *placement = rp_stage_find(stage, id);
    RP_EXPECT(placement, "%s", id);
    return placement;
}

static rp_vec3 place_of(const rp_stage *stage, const char *id) {
    return rp_matrix_column(&placed(stage, id)->matrix, 3);
}

RP_TEST(an_instance_changes_its_own_copy_and_no_other) {
    const rp_stage *stage = load_yard(
        "'nodes': [{'id': 'north', 'prefab': 'gate', 'position': [10, 0, 0], 'light': {'range': 9},"
        "   'overrides': {'leaf': {'position': [0, 0, 4]}}, 'children': [{'id': 'sign'}]},"
        "  {'id': 'south', 'prefab': 'gate'}, {'prefab': 'gate'}, {'prefab': 'gate'}]");
    RP_EXPECT_EQ(stage->placements.count, 13);
    RP_EXPECT_CLOSE(place_of(stage, "north/leaf"), rp_vec(10, 0, 4), 0);
    RP_EXPECT_CLOSE(place_of(stage, "south/leaf"), rp_vec(0, 0, 3), 0);
    RP_EXPECT_CLOSE(place_of(stage, "sign"), rp_vec(10, 0, 0), 0);
    const rp_light light = placed(stage, "north")->node->fixtures.light;
    RP_EXPECT(light.range == 9 && light.color.x == 1 && light.color.y == 0);
    RP_EXPECT_EQ(placed(stage, "south")->node->fixtures.light.range, 5);
    assert_string_equal(placed(stage, "south/leaf")->node->solid.collider.path.items[1].until,
                        "!south/porch");
}

RP_TEST(prefabs_hold_and_extend_prefabs) {
    const rp_stage *stage =
        load_yard("'prefabs': {'high_gate': {'prefab': 'gate', 'position': [0, 5, 0]},"
                  "            'keep': {'children': [{'id': 'door', 'prefab': 'high_gate'}]}},"
                  "'nodes': [{'id': 'a', 'prefab': 'keep', 'overrides': {'door/leaf': {'position': "
                  "[1, 0, 0]}}}]");
    RP_EXPECT_CLOSE(place_of(stage, "a/door/leaf"), rp_vec(1, 5, 0), 0);
    assert_string_equal(placed(stage, "a/door/leaf")->node->solid.collider.path.items[0].until,
                        "a/door/porch");
}

RP_TEST(a_node_sits_on_a_joint_of_its_parent) {
    const rp_stage *stage =
        load_yard("'nodes': [{'model': 'characters/knight.glb', 'position': [5, 0, 0],"
                  "           'children': [{'id': 'lamp', 'joint': 'head'}]}]");
    RP_EXPECT_CLOSE(place_of(stage, "lamp"), rp_vec(5, 1.55f, 0), 0.1);
}

RP_TEST(every_node_has_an_id_of_its_own_that_edits_to_others_leave_alone) {
    enum { NODES = 9, ID_SIZE = 80 };
#define UNNAMED                                                                                    \
    "{'prefab': 'gate'}, {'prefab': 'gate'}, {'position': [1, 0, 0], 'children': [{}, {}]}"
    char ids[NODES][ID_SIZE];
    const rp_stage *stage = load_yard("'nodes': [" UNNAMED "]");
    for (int i = 0; i < NODES; i++) {
        snprintf(ids[i], ID_SIZE, "%s", stage->placements.items[i].id);
        RP_EXPECT(placed(stage, ids[i]) == &stage->placements.items[i]);
    }
    stage = load_yard("'nodes': [{'prefab': 'gate', 'position': [9, 0, 0]}, " UNNAMED "]");
    for (int is_baked = 0; is_baked < 2; is_baked++) {
        if (is_baked) RP_EXPECT((stage = stage_load("yard"))->was_baked);
        for (int i = 0; i < NODES; i++)
            assert_string_equal(stage->placements.items[i + 3].id, ids[i]);
    }
}

RP_TEST(a_spawn_area_spreads_its_actors_with_room_between_them) {
    const rp_stage *stage = load_yard(
        "'spawns': [{'character': 'pawn', 'position': [20, 1, 0], 'count': 30, 'area': [12, 3]}]");
    const rp_spawn *spawns = stage->scene.spawns.items;
    RP_EXPECT_EQ(stage->scene.spawns.count, 30);
    for (int i = 0; i < 30; i++) {
        const rp_vec3 at = spawns[i].position;
        RP_EXPECT(rp_abs(at.x - 20) < 6 && at.y == 1 && rp_abs(at.z) < 1.5f);
        for (int k = 0; k < i; k++) RP_EXPECT(rp_distance(at, spawns[k].position) > 0.79f);
    }
}

RP_TEST(mistakes_are_named_where_they_were_written) {
    static const char *const cases[][2] = {
        {"'nodes': [{'prefab': 'gat'}]", "nodes[0].prefab: no prefab 'gat' here"},
        {"'prefabs': {'a': {'children': [{'prefab': 'a'}]}}",
         "prefabs.a.children[0].prefab: prefabs use"},
        {"'prefabs': {'gate': {}}", "prefabs.gate: an included scene has"},
        {"'nodes': [{'prefab': 'gate', 'overrides': {'lef': {}}}]", "did you mean 'leaf'?"},
        {"'nodes': [{'prefab': 'gate', 'overrides': {'leaf': {'ghost': 1}}}]",
         "nodes[0].overrides.leaf.ghost: must be"},
        {"'nodes': [{'prefab': 'gate', 'overrides': []}, 3]", "nodes[1]: must be an object"},
        {"'nodes': [{'model': 'characters/knight.glb', 'children': [{'joint': 'hed'}]}]",
         "mean 'head'?"},
        {"'nodes': [{'model': 'characters/knight.glb', 'clip': 'sword_heavi'}]", "'sword_heavy'?"},
        {"'nodes': [{'carrier': 'gard'}], 'spawns': [{'id': 'guard', 'character': 'pawn'}]",
         "carrier: no spawn has the id 'gard'; did you mean 'guard'?"},
        {"'nodes': [{'carrier': 'a', 'prefab': 'gate'}], 'spawns': [{'id': 'a', 'character': "
         "'pawn'}]",
         "cannot ride on a fighter"},
        {"'nodes': [{'exit': {'scene': 'duel'}}]", "exit: only a 'trigger'"},
        {"'nodes': [{'trigger': true, 'exit': {'scene': 'cave'}}]", "exit: scenes/cave.json"},
        {"'spawns': [{'character': 'pawn', 'count': 3}]", "spawns[0].area: has room for 1, not 3"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++)
        RP_EXPECT_TEXT(faults_of(load_yard(cases[i][0])->bundle, false), cases[i][1]);
}

static const char *faults_of_kept(const char *nodes) {
    char keys[1024];
    snprintf(keys, sizeof keys,
             "'prefabs': {'door': {'children': [{'id': 'leaf', 'kept': true}]},"
             "  'hut': {'children': [{'prefab': 'door'}]},"
             "  'hall': {'children': [{'id': 'front', 'prefab': 'door'}]}}, 'nodes': [%s]",
             nodes);
    return faults_of(load_yard(keys)->bundle, true);
}

RP_TEST(nothing_is_kept_under_an_id_that_moving_it_would_change) {
    static const char *const unnamed[] = {"{'kept': true}", "{'prefab': 'door'}",
                                          "{'prefab': 'hall'}", "{'id': 'a', 'prefab': 'hut'}"};
    for (int i = 0; i < RP_COUNT(unnamed); i++)
        RP_EXPECT(strstr(faults_of_kept(unnamed[i]), "an \"id\""), "%s", unnamed[i]);
    assert_string_equal(faults_of_kept("{'children': [{'id': 'a', 'prefab': 'hall'}]}"), "");
}
