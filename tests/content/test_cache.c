// What comes from the cache is what would have been made afresh.
#include "cache.h"
#include "gltf/gltf.h"
#include "loaded_game.h"
#include "lods.h"
#include "sample_gltf.h"

#include "baked.h"
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define EXPECT_SAME(a, b, items, count)                                                            \
    assert_memory_equal((a)->items, (b)->items, (size_t)(count) * sizeof *(a)->items)

// Changes whenever the only file of this kind is written. 0 if there is none.
static ino_t file_of(const char *pattern) {
    glob_t files;
    struct stat status = {0};
    if (glob(test_scratch(pattern), 0, NULL, &files) == 0) stat(files.gl_pathv[0], &status);
    globfree(&files);
    return status.st_ino;
}

static uint64_t hash_of(const void *block) {
    return rp_hash(block, ((const rp_block *)block)->size, 0);
}

static bool recalls(uint64_t key) {
    rp_cache_entry entry = {"word", 1, .key = key};
    const bool is_known = rp_cache_recall(&entry);
    if (is_known) assert_string_equal(rp_tape_get_text(&entry.tape), "riposte");
    if (!is_known) rp_tape_put_text(&entry.tape, "riposte");
    if (!is_known) rp_cache_keep(&entry);
    free(entry.tape.bytes);
    return is_known;
}

RP_TEST(an_entry_that_is_stale_damaged_or_cut_short_is_not_recalled) {
    RP_EXPECT(!recalls(1) && recalls(1));
    RP_EXPECT(!recalls(2) && recalls(2) && !recalls(1));
    FILE *file = fopen(test_scratch("0000000000000001.word"), "r+b");
    RP_EXPECT(file && fseek(file, -2, SEEK_END) == 0 && fputc('x', file) == 'x');
    fclose(file);
    RP_EXPECT(!recalls(1) && recalls(1));
    test_write("0000000000000001.word", "abc", 3);
    RP_EXPECT(!recalls(1) && recalls(1));
}

// Padded to a size that is worth keeping. The last key of its second morph is `last`.
static void write_face(float last, const char *image) {
    static uint8_t padded[200 << 10];
    sample_gltf sample = {0};
    SAMPLE_FLOATS(&sample, "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
    SAMPLE_FLOATS(&sample, "SCALAR", 0, 1);
    SAMPLE_FLOATS(&sample, "SCALAR", 0, 1, 1, last);
    char keys[1024];
    snprintf(keys, sizeof keys,
             "'nodes':[{'name':'face','mesh':0,'weights':[0.5,0.25]}],'meshes':[{'primitives':[{"
             "'material':0,'attributes':{'POSITION':0,'NORMAL':0},"
             "'targets':[{'POSITION':0},{'NORMAL':0}]}]}],"
             "'materials':[{'emissiveTexture':{'index':0}}],'textures':[{'source':0}],"
             "'images':[{'uri':'%s'}],'animations':[{'samplers':[{'input':1,'output':2}],"
             "'channels':[{'sampler':0,'target':{'node':0,'path':'weights'}}]}]",
             image);
    size_t size;
    const uint8_t *bytes = sample_glb(&sample, keys, &size);
    memcpy(padded, bytes, size);
    test_write("faces/face.glb", padded, sizeof padded);
    sample_search(test_scratch("faces"));
}

static void expect_face(float last, const char *image) {
    rp_model *model = rp_model_load("face.glb", NULL);
    RP_EXPECT(model && model->morph_tracks->weights[60 * 2 + 1] == last);
    assert_string_equal(model->parts->name, "face");
    RP_EXPECT(model->parts->morph_weights[1] == 0.25f &&
              model->meshes->morphs->positions[2].y == 1);
    RP_EXPECT(!model->meshes->morphs[1].positions && model->meshes->morphs[1].normals[1].x == 1);
    assert_memory_equal(model->images->bytes, image, 3);
    rp_model_free(model);
}

RP_TEST(a_model_is_kept_until_it_changes_and_never_if_it_names_another_file) {
    write_face(0.5f, "skin.png");
    test_write("faces/skin.png", "old", 3);
    expect_face(0.5f, "old");
    test_write("faces/skin.png", "new", 3);
    expect_face(0.5f, "new");
    write_face(0.5f, "data:image/png;base64,YWJj");
    expect_face(0.5f, "abc");
    const ino_t kept = file_of("*.model");
    expect_face(0.5f, "abc");
    RP_EXPECT(kept && file_of("*.model") == kept);
    write_face(0.75f, "data:image/png;base64,YWJj");
    expect_face(0.75f, "abc");
}

static void expect_same_lods(const rp_mesh *mesh, const rp_material *material) {
    rp_lods made, kept;
    uint32_t *first = rp_mesh_make_lods(mesh, material, &made);
    uint32_t *second = rp_mesh_make_lods(mesh, material, &kept);
    assert_memory_equal(&made, &kept, sizeof made);
    assert_memory_equal(first, second, 4 * (size_t)mesh->triangle_count * sizeof(uint32_t[3]));
    rp_free(first);
    rp_free(second);
}

RP_TEST(a_skinned_character_and_its_levels_of_detail_come_back_whole) {
    sample_search(RP_BUILD_DIR "/stock");
    rp_model *made = rp_model_load("characters/wolf.glb", NULL);
    rp_model *kept = rp_model_load("characters/wolf.glb", NULL);
    // Else it would be refused, and read from its source at every start.
    RP_EXPECT(made && gltf_is_sound(made) &&
              rp_rig_is_sound(made->rig, ((const rp_block *)made->rig)->size));
    for (int i = 0; i < made->clip_count; i++)
        RP_EXPECT(
            rp_clip_is_sound(made->clips[i], ((const rp_block *)made->clips[i])->size, made->rig));
    RP_EXPECT(made && kept && hash_of(made->rig) == hash_of(kept->rig));
    for (int i = 0; i < made->clip_count; i++)
        RP_EXPECT(hash_of(made->clips[i]) == hash_of(kept->clips[i]));
    EXPECT_SAME(made, kept, in_skin, rp_rig_joint_count(made->rig));
    EXPECT_SAME(made, kept, skins->joints, made->skins->bone_count);
    EXPECT_SAME(made, kept, skins->inverse_binds, made->skins->bone_count);
    for (int i = 0; i < made->mesh_count; i++) {
        const rp_mesh *mesh = &made->meshes[i];
        EXPECT_SAME(mesh, &kept->meshes[i], vertices, mesh->vertex_count);
        EXPECT_SAME(mesh, &kept->meshes[i], indices, 3 * mesh->triangle_count);
        expect_same_lods(mesh, &made->materials[mesh->material]);
    }
    RP_EXPECT(file_of("*.lods"));
    rp_model_free(made);
    rp_model_free(kept);
}

RP_TEST(a_navmesh_is_kept_for_its_own_level_and_body) {
    uint64_t hashes[4];
    for (int i = 0; i < RP_COUNT(hashes); i++) {
        rp_vec3 corners[8];
        const rp_box floor = {{0, 0, 0}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {i == 2 ? 3 : 2, 1, 2}};
        const rp_mesh_def mesh = rp_box_mesh(&floor, corners);
        const rp_instance_def instance = {.matrix = rp_matrix_identity};
        rp_level *level = rp_level_create(&(rp_level_def){&mesh, 1, &instance, 1}, NULL, NULL);
        rp_navmesh *baked = rp_navmesh_bake(
            level, &(rp_navigation){i == 3 ? 0.8f : 0.4f, 1.8f, 0.35f, 45, .cell = 0.1f}, NULL);
        RP_EXPECT(baked && file_of("*.navmesh"));
        hashes[i] = hash_of(baked);
        rp_free(baked);
        rp_free(level);
    }
    RP_EXPECT(hashes[1] == hashes[0] && hashes[2] != hashes[0] && hashes[3] != hashes[0]);
}
