// How riposte-convert finds a model's other files, and what it refuses.
#include "child.h"
#include "converted.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *write_obj(const char *texture) {
    char material[1200];
    snprintf(material, sizeof material, "newmtl skin\r\nKd 0 0 0\r\nmap_Kd %s\r\n", texture);
    write_text("home/pack/source/Tile.MTL", material);
    return write_text("home/pack/source/tile.obj",
                      "\xEF\xBB\xBFv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0.25\nmtllib tile.mtl\n"
                      "usemtl skin\nf 1/1 2/1 3/1 4/1\n");
}

RP_TEST(textures_are_found_wherever_the_download_left_them) {
    write_tga("home/pack/source/beside.tga", 1);
    write_tga("home/pack/Textures/Skin.TGA", 2);
    write_tga("home/pack/source/a/same.tga", 3);
    write_tga("home/pack/source/b/same.tga", 4);
    write_tga("home/pack/art/named.tga", 5);
    write_tga("home/private/photo.tga", 6);
    const struct {
        const char *path;
        int red;
    } cases[] = {{"beside.psd", 1},
                 {"C:\\Users\\me\\work\\skin.tga", 2},
                 {"/gone/B/same.tga", 4},
                 {"..\\art\\named.tga", 5},
                 {"../../private/photo.tga", -1}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        rp_model *model = converted_within(write_obj(cases[i].path), test_scratch("home/pack"));
        RP_EXPECT(converted_red(model) == cases[i].red, "for %s", cases[i].path);
        RP_EXPECT(model->meshes[0].triangle_count == 2 && model->meshes[0].vertex_count == 4);
        RP_EXPECT_EQ(model->meshes[0].vertices[0].uv[0][1], 0.75);
        rp_model_free(model);
    }
    const test_result result = RP_RUN("inspect", write_obj("lost.png"));
    RP_EXPECT(result.status == 0 && strstr(result.err, "the texture lost.png is missing"));
}

RP_TEST(a_bump_map_is_kept_if_it_holds_normals_and_reported_if_it_holds_heights) {
    const uint8_t blue[] = {0, 0, 2, [12] = 1, [14] = 1, [16] = 24, [18] = 250, 120, 135};
    const uint8_t grey[] = {0, 0, 2, [12] = 1, [14] = 1, [16] = 24, [18] = 170, 170, 170};
    write_tga("home/pack/source/beside.tga", 1);
    test_write("home/pack/source/blue.tga", blue, sizeof blue);
    test_write("home/pack/source/grey.tga", grey, sizeof grey);
    rp_model *model = converted(write_obj("beside.tga\nmap_Bump -bm 1.000000 blue.tga"));
    RP_EXPECT(model->materials[model->meshes->material].normal_map.image != RP_NONE);
    rp_model_free(model);
    const char *bumpy = write_obj("beside.tga\nmap_Bump grey.tga");
    model = converted(bumpy);
    RP_EXPECT(model->materials[model->meshes->material].normal_map.image == RP_NONE);
    rp_model_free(model);
    RP_EXPECT(strstr(RP_RUN("inspect", bumpy).err, "grey.tga is left out"));
}

RP_TEST(no_path_or_link_leads_out_of_the_models_folder) {
    static const char *const paths[] = {"../art/named.tga", "Skin.TGA", "linked.tga", "photo.tga"};
    write_tga("home/pack/Textures/Skin.TGA", 2);
    write_tga("home/pack/art/named.tga", 5);
    write_tga("home/private/photo.tga", 6);
    write_obj("");
    RP_EXPECT(!symlink("../../private/photo.tga", test_scratch("home/pack/source/linked.tga")) &&
              !symlink("../../private", test_scratch("home/pack/source/textures")));
    for (int i = 0; i < RP_COUNT(paths); i++) {
        rp_model *model = converted(write_obj(paths[i]));
        RP_EXPECT(converted_red(model) == -1, "for %s", paths[i]);
        rp_model_free(model);
    }
    write_text("home/pack/keys", "private");
    const char *model = write_text("home/pack/source/thief.gltf",
                                   "{\"buffers\": [{\"uri\": \"../keys\", \"byteLength\": 7}]}");
    const test_result result = test_run((const char *[]){converter, model, "-", NULL});
    RP_EXPECT(result.status == 1 && strstr(result.err, "--within"), "%s", result.err);
}

RP_TEST(a_gltf_takes_its_files_inside) {
    static const float corners[] = {0, 0, 0, 1, 0, 0, 0, 3, 0};
    test_write("gltf/two words.bin", corners, sizeof corners);
    write_tga("gltf/textures/skin.tga", 7);
    rp_model *model = converted(write_text(
        "gltf/a.gltf",
        "{\"asset\":{\"version\":\"2.0\"},\"buffers\":[{\"uri\":\"data:;base64,AAEC\","
        "\"byteLength\":3},"
        "{\"uri\":\"two%20words.bin\",\"byteLength\":36}],"
        "\"bufferViews\":[{\"buffer\":1,\"byteLength\":36},{\"buffer\":0,\"byteLength\":3}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"type\":\"VEC3\",\"count\":3},"
        "{\"bufferView\":1,\"componentType\":5121,\"type\":\"SCALAR\",\"count\":3}],"
        "\"images\":[{\"uri\":\"skin.tga\",\"name\":\"skin.tga\"}],\"textures\":[{\"source\":0}],"
        "\"materials\":[{\"pbrMetallicRoughness\":{\"baseColorTexture\":{\"index\":0}}}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"indices\":1,\"material\":"
        "0}]}],"
        "\"nodes\":[{\"mesh\":0}]}"));
    RP_EXPECT(converted_red(model) == 7 && model->bounds.max.y == 3);
    RP_EXPECT(!strstr(model->images[0].name, ".tga"), "or the renderer would take it for one");
    rp_model_free(model);
}

RP_TEST(whole_numbers_in_a_gltf_may_have_a_point) {
    static const float corners[] = {9, 9, 9, 0, 0, 0, 1, 0, 0, 0, 3, 0};
    test_write("pointed/a.bin", corners, sizeof corners);
    rp_model *model = converted(write_text(
        "pointed/a.gltf",
        "{\"asset\":{\"version\":\"2.0\"},\"buffers\":[{\"uri\":\"a.bin\",\"byteLength\":48}],"
        "\"bufferViews\":[{\"buffer\":0.0,\"byteOffset\":12.0,\"byteLength\":3.6e1}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"type\":\"VEC3\",\"count\":3}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}],"
        "\"nodes\":[{\"mesh\":0}]}"));
    RP_EXPECT_EQ(model->bounds.max.y, 3);
    rp_model_free(model);
}

RP_TEST(what_cannot_be_read_is_named_with_the_cause) {
    expect_refusal(write_text("notes.txt", "Dear reader"), "not a model in any known format");
    expect_refusal(write_text("bad.obj", "v 0 0 0\nf 1 2 9\n"), "cannot be read: ");
    expect_refusal(write_text("bad.mesh", "Dear reader, this is not an Ogre file"),
                   "not an Ogre mesh");
    expect_refusal(write_text("empty.fbx", ""), "the file is empty");
    const char *file = write_text("same.glb", "glTF");
    const test_result result = test_run((const char *[]){converter, file, file, NULL});
    RP_EXPECT(result.status == 1 && strstr(result.err, "is the output too"));
}

RP_TEST(a_child_that_crashes_or_hangs_is_an_error) {
    rp_child child;
    rp_error error;
    RP_EXPECT(!rp_child_run(&child, (const char *[]){"sh", "-c", "kill -SEGV $$", NULL}, NULL, 60,
                            &error));
    RP_EXPECT(strstr(error.message, "sh crashed"), "%s", error.message);
    RP_EXPECT(!rp_child_run(&child, (const char *[]){"sleep", "200", NULL}, NULL, 1, &error));
    assert_string_equal(error.message, "sleep was stopped after 1 s");
}
