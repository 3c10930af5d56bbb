// The cache of scenes.
#include "loaded_game.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char cache[1024];

// 1,111 nodes, of which 1,000 are tiles.
static void write_yard(float height) {
    char keys[2048] = "'prefabs': {'p0': {'model': 'tile.gltf', 'material': 'wood'}";
    for (int level = 1; level <= 3; level++) {
        sprintf(keys + strlen(keys), ", 'p%d': {'children': [{'prefab': 'p%d'}", level, level - 1);
        for (int i = 1; i < 10; i++)
            sprintf(keys + strlen(keys), ", {'prefab': 'p%d', 'position': [%d, 0, %d]}", level - 1,
                    i * level, i);
        sprintf(keys + strlen(keys), "]}");
    }
    sprintf(keys + strlen(keys),
            "}, 'include': 'scenes/duel.json', 'atmosphere': {'fog': 0.25}, 'nodes': ["
            "{'id': 'all', 'prefab': 'p3', 'position': [0, %g, 0], 'light': {'range': 3}},"
            "{'id': 'lift', 'size': [1, 1, 1], 'stops': ['bodies'], 'path': [{}, {'wait': 7}]}]",
            (double)height);
    game_data("scenes/yard.json", keys);
}

static void begin(void) {
    const char *folder = game_begin();
    snprintf(cache, sizeof cache, "%s cache/deep", folder);
    setenv("RIPOSTE_CACHE", cache, 1);
    game_tile("tile.gltf", "[{'mesh': 0}]");
    write_yard(1);
    game_load_sound(folder);
}

static void count_items(const int32_t *items, int count, void *total) {
    (void)items;
    *(int *)total += count;
}

static int parts_at(const rp_stage *stage, float height) {
    int total = 0;
    rp_octree_visit_box(rp_kernels_select(0), stage->octree,
                        (rp_bounds){{-99, height - 0.1f, -99}, {99, height + 0.1f, 99}},
                        &(rp_visitor){count_items, NULL, &total});
    return total;
}

// Checks that all of it is there, and says whether it came from the cache.
static bool load(float height) {
    const rp_stage *stage = stage_load("yard");
    assert_string_equal(faults_of(stage->bundle, true), "");
    RP_EXPECT_EQ(stage->placements.count, 1112);
    RP_EXPECT_NEAR(rp_level_bounds(stage->level).max.y, height, 0.01);
    RP_EXPECT(parts_at(stage, height) == 1000 && parts_at(stage, height + 1) == 0);
    RP_EXPECT(stage->scene.spawns.count == 2 && stage->scene.atmosphere.fog == 0.25f);
    RP_EXPECT_EQ(rp_stage_find(stage, "all")->node->fixtures.light.range, 3);
    RP_EXPECT_EQ(stage->colliders.items[0].path.items[1].wait, 7);
    assert_string_equal(stage->materials.items[1], "wood");
    RP_EXPECT(!rp_bundle_is_stale(stage->bundle, true));
    return stage->was_baked;
}

static const char *baked_file(void) {
    static char path[2048];
    glob_t found;
    snprintf(path, sizeof path, "%s/*", cache);
    RP_EXPECT(glob(path, 0, NULL, &found) == 0 && found.gl_pathc == 1);
    snprintf(path, sizeof path, "%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

RP_TEST(the_second_load_is_from_the_cache_and_an_edit_rebuilds_it) {
    begin();
    RP_EXPECT(!load(1) && load(1));
    const rp_stage *stage = stage_load("yard");
    write_yard(2); // the same size, and within the second
    RP_EXPECT(rp_bundle_is_stale(stage->bundle, true));
    RP_EXPECT(!load(2) && load(2));
    game_tile("tile.gltf", "[{'mesh': 0, 'translation': [0, 3, 0]}]");
    RP_EXPECT(!load(5) && load(5));
}

RP_TEST(a_small_scene_is_baked_too_and_can_be_baked_again_on_request) {
    begin();
    const rp_game *game = game_load_sound(game_begin());
    RP_EXPECT(!stage_load("duel")->was_baked && stage_load("duel")->was_baked);
    rp_shelf shelf = {0};
    rp_stage *fresh = rp_stage_bake(&shelf, game, "duel", NULL);
    RP_EXPECT(!fresh->was_baked);
    assert_string_equal(fresh->baked_file, baked_file());
    rp_stage_free(fresh);
}

RP_TEST(a_damaged_or_cut_file_is_rebuilt) {
    begin();
    load(1);
    static const long places[] = {0, 9, 17, 25, 40, 500, 9000, 100000};
    for (int i = 0; i < RP_COUNT(places); i++) {
        FILE *file = fopen(baked_file(), "r+b");
        RP_EXPECT(file && fseek(file, places[i], SEEK_SET) == 0);
        const int byte = fgetc(file);
        RP_EXPECT(byte != EOF && fseek(file, places[i], SEEK_SET) == 0);
        fputc(byte ^ 0x10, file);
        fclose(file);
        RP_EXPECT(!load(1) && load(1), "a change at %ld", places[i]);
        RP_EXPECT_EQ(truncate(baked_file(), places[i]), 0);
        RP_EXPECT(!load(1) && load(1), "a cut at %ld", places[i]);
    }
}

RP_TEST(a_model_that_has_gone_bad_is_reported_at_its_key) {
    begin();
    load(1);
    game_write("tile.gltf", "{");
    RP_EXPECT_TEXT(faults_of(stage_load("yard")->bundle, false), "prefabs.p0.model: tile.gltf");
}

RP_TEST(a_cache_that_cannot_be_written_is_no_fault) {
    begin();
    setenv("RIPOSTE_CACHE", game_write("plain file", ""), 1);
    RP_EXPECT(!load(1) && !load(1));
}
