// Levels and props, imported by the real program into a new game.
#include "converted.h"
#include "game.h"
#include "program.h"

#include <jansson.h>
#include <string.h>

typedef struct loaded {
    rp_game *game;
    rp_stage *stage;
} loaded;

static void expect_success(test_result result) {
    RP_EXPECT(result.status == 0, "%s%s", result.out, result.err);
}

static void need_game(void) {
    static bool made;
    if (!made) expect_success(RP_RUN("new", test_scratch("game")));
    made = true;
}

static void need_blender(void) {
    static bool exported;
    if (test_run((const char *[]){"sh", "-c", "command -v blender", NULL}).status != 0) {
        print_message("skipped: Blender is not installed\n");
        skip();
    }
    static const char script[] = RP_SOURCE_DIR "/tests/app/blender_scenes.py";
    const char *command =
        "HOME=$1 exec blender -b --factory-startup --python-exit-code 1 -P \"$0\" -- \"$1\"";
    if (!exported)
        expect_success(
            test_run((const char *[]){"sh", "-c", command, script, test_scratch(""), NULL}));
    exported = true;
}

static void import(const char *file, const char *name, const char *kind) {
    need_game();
    expect_success(RP_RUN("import", test_scratch(file), "--into", test_scratch("game"), "--name",
                          name, kind ? "--as" : NULL, kind));
}

static loaded load(const char *scene) {
    rp_error error;
    RP_EXPECT(rp_game_mount(test_scratch("game"),
                            (rp_names){(const char *[]){RP_BUILD_DIR "/stock"}, 1}, &error),
              "%s", error.message);
    static rp_shelf shelf;
    loaded l;
    l.game = rp_game_load(&shelf, &error);
    RP_EXPECT(l.game && rp_bundle_is_sound(l.game->bundle, &error), "%s", error.message);
    l.stage = rp_stage_load(&shelf, l.game, scene, &error);
    RP_EXPECT(l.stage && rp_bundle_is_sound(l.stage->bundle, &error), "%s", error.message);
    return l;
}

static void unload(loaded l) {
    rp_stage_free(l.stage);
    rp_game_free(l.game);
}

// Of the highest solid thing there.
static float height_at(loaded l, float x, float z) {
    rp_level_hit hit;
    RP_EXPECT(rp_level_cast_ray(rp_kernels_select(0), l.stage->level, rp_vec(x, 50, z),
                                rp_vec(x, -50, z), (rp_filter){0}, &hit));
    return hit.point.y;
}

static const rp_scene_node *node(loaded l, const char *id) {
    const rp_placement *placement = rp_stage_find(l.stage, id);
    RP_EXPECT(placement, "%s", id);
    return placement->node;
}

static void edit(const char *relative, const char *script) {
    expect_success(test_run((const char *[]){"sed", "-i", script, test_scratch(relative), NULL}));
}

static void expect_fort(const char *name) {
    const loaded l = load(name);
    RP_EXPECT_NEAR(height_at(l, 13, 13), 0, 1e-3);
    RP_EXPECT_NEAR(height_at(l, 6, 0), 2, 1e-3);    // the statue's collision
    RP_EXPECT_NEAR(height_at(l, 7.2f, 0), 0, 1e-3); // and not the statue
    RP_EXPECT_NEAR(height_at(l, -6, 0), 2, 1e-3);   // an unseen wall
    RP_EXPECT_NEAR(height_at(l, 0, -6), 0, 1e-3);   // a curtain
    RP_EXPECT_NEAR(height_at(l, 10, 10), 0, 1e-3);  // a trigger
    const rp_model *model = node(l, name)->model;
    int drawn = 0;
    for (int i = 0; i < model->part_count; i++) drawn += !model->parts[i].collision;
    RP_EXPECT_EQ(drawn, 5);

    RP_EXPECT(node(l, "gate")->solid.collider.trigger);
    RP_EXPECT_CLOSE(node(l, "gate")->position, rp_vec(10, 0, 10), 1e-3);
    assert_string_equal(node(l, "way_out")->exit.scene, "starter_yard");
    RP_EXPECT_EQ(l.stage->anchors.count, 1);
    RP_EXPECT_CLOSE(l.stage->anchors.items[0].span, rp_vec(0, 3.6f, 0), 1e-3);
    RP_EXPECT_NEAR(l.stage->anchors.items[0].yaw, 0, 0.1);

    const rp_spawn *spawns = l.stage->scene.spawns.items;
    RP_EXPECT(l.stage->scene.spawns.count == 2 && spawns[0].player && spawns[1].team == 2);
    RP_EXPECT_CLOSE(spawns[0].position, rp_vec(0, 0, 3), 1e-3);
    RP_EXPECT_NEAR(spawns[1].yaw, 90, 0.1);
    assert_string_equal(spawns[1].character, "starter_foe");
    unload(l);
}

RP_TEST(names_and_extras_from_blender_mark_collision_spawns_triggers_and_ladders) {
    need_blender();
    import("fort.glb", "fort", NULL);
    expect_fort("fort");
    import("fort.fbx", "fort_fbx", NULL);
    expect_fort("fort_fbx");
    static const char climb[] =
        "{\"version\": 1, \"cast\": {\"hero\": {\"character\": \"starter_hero\", \"position\": [0, "
        "0, 3]}},"
        "\"scenarios\": {\"climb\": {\"scene\": \"fort\", \"steps\": [{\"stick\": [0, 1]},"
        "{\"to\": 480, \"count\": {\"move.ladder_top_off\": 1}}]}}}";
    test_write("game/tests/fort.json", climb, strlen(climb));
    expect_success(RP_RUN("test", test_scratch("game"), "--only", "climb"));
    expect_success(RP_RUN("check", test_scratch("game")));
}

RP_TEST(importing_a_level_again_takes_the_artists_changes_and_keeps_the_users) {
    need_blender();
    import("fort.glb", "again", NULL);
    edit("game/scenes/again.json",
         "s/\"team\": 2/\"team\": 5/; s/\"id\": \"gate\"/&, \"player_only\": true/");
    import("fort2.glb", "again", NULL);
    const loaded l = load("again");
    RP_EXPECT(node(l, "gate")->solid.collider.player_only && node(l, "gate")->position.x == 12);
    const rp_spawn *spawns = l.stage->scene.spawns.items;
    RP_EXPECT(spawns[0].position.x == 1 && spawns[1].team == 5);
    unload(l);
}

static void expect_tiled(const char *file) {
    rp_model *model = converted(test_scratch(file));
    RP_EXPECT(model->meshes->vertex_count == 4);
    for (const rp_vertex *v = model->meshes->vertices; v < model->meshes->vertices + 4; v++) {
        RP_EXPECT_NEAR(v->uv[0][0], 0.25 + (v->position.x > 0 ? 2 : 0), 1e-5);
        RP_EXPECT_NEAR(1 - v->uv[0][1], 0.1 + (v->position.y > 0 ? 2.5 : 0), 1e-5);
    }
    rp_model_free(model);
}

RP_TEST(a_texture_that_was_tiled_in_blender_is_tiled_the_same) {
    need_blender();
    expect_tiled("tiled.fbx");
    expect_tiled("tiled.obj");
}

RP_TEST(a_rigged_fbx_from_blender_moves_the_same_with_either_axis_up) {
    need_blender();
    for (int i = 0; i < 2; i++) {
        const test_result result = RP_RUN("inspect", test_scratch(i ? "z_up.fbx" : "y_up.fbx"),
                                          "--pose", "Swing", "--at", "1", "--json");
        json_t *json = json_loads(result.out, 0, NULL);
        double x, y, z, height;
        RP_EXPECT(json_unpack(json, "{s{s[FFF]}s[FF]}", "pose", "Bone_end", &x, &y, &z, "size",
                              &height, &height) == 0,
                  "%s", result.err);
        RP_EXPECT_CLOSE(rp_vec((float)x, (float)y, (float)z), rp_vec(0, 1, 1), 0.005);
        RP_EXPECT_NEAR(height, 2, 1e-3);
        json_decref(json);
    }
}

// In centimetres with Z up: a floor at 1 m, and a roof 4 m over it.
RP_TEST(an_unmarked_level_is_turned_scaled_and_given_a_fight_under_its_roof) {
    static const char hall[] = "v 0 0 100\nv 2000 0 100\nv 2000 1400 100\nv 0 1400 100\n"
                               "v 0 0 500\nv 2000 0 500\nv 2000 1400 500\nv 0 1400 500\n"
                               "f 1 2 3 4\nf 5 6 7 8\n";
    test_write("hall.obj", hall, strlen(hall));
    import("hall.obj", "hall", "level");
    loaded l = load("hall");
    RP_EXPECT_NEAR(height_at(l, 19, -13), 5, 1e-3);
    const rp_spawn *spawns = l.stage->scene.spawns.items;
    RP_EXPECT(l.stage->scene.spawns.count == 2 && spawns[0].team != spawns[1].team);
    for (int i = 0; i < 2; i++) RP_EXPECT_NEAR(spawns[i].position.y, 1, 1e-3);
    unload(l);

    edit("game/scenes/hall.json", "/\"scale\"/s/0\\.01/0.02/g");
    import("hall.obj", "hall", "level");
    l = load("hall");
    RP_EXPECT_NEAR(l.stage->scene.spawns.items[0].position.y, 2, 1e-3);
    unload(l);
}

RP_TEST(a_prop_becomes_a_prefab_that_stands_on_the_floor) {
    static const char cone[] = "v -40 -40 0\nv 40 -40 0\nv 40 40 0\nv -40 40 0\nv 0 0 120\n"
                               "f 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n";
    static const char scene[] =
        "{\"version\": 1, \"include\": [\"scenes/props/cone.json\"],"
        "\"nodes\": [{\"prefab\": \"cone\", \"position\": [5, 0, 0], \"rotation\": [0, 90, 0]}]}";
    test_write("cone.obj", cone, strlen(cone));
    import("cone.obj", "cone", "prop");
    test_write("game/scenes/cones.json", scene, strlen(scene));
    const loaded l = load("cones");
    const rp_bounds bounds = rp_level_bounds(l.stage->level);
    RP_EXPECT_CLOSE(bounds.min, rp_vec(4.6f, 0, -0.4f), 1e-3);
    RP_EXPECT_CLOSE(bounds.max, rp_vec(5.4f, 1.2f, 0.4f), 1e-3);
    unload(l);
}
