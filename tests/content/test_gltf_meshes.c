// Geometry, skins and materials, in the forms that the specification allows.
#include "sample_gltf.h"

#include <stdio.h>
#include <string.h>

#define ONE_MESH(primitive) "'nodes':[{'mesh':0}],'meshes':[{'primitives':[{" primitive "}]}]"
#define CLOSE 1e-5f

static sample_gltf triangle(void) {
    sample_gltf sample = {0};
    SAMPLE_FLOATS(&sample, "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
    return sample;
}

RP_TEST(normalized_and_quantized_integers_become_numbers) {
    sample_gltf sample = {0};
    SAMPLE_ADD(&sample, I16, "VEC3", int16_t, 0, 0, 0, -300, 0, 0, 0, 32767, 0);
    SAMPLE_ADD(&sample, I8 | NORMALIZED, "VEC3", int8_t, 0, 0, -128, 0, 0, -127, 90, 90, 0);
    SAMPLE_ADD(&sample, U16 | NORMALIZED, "VEC2", uint16_t, 0, 65535, 13107, 0, 0, 0);
    SAMPLE_ADD(&sample, U8 | NORMALIZED, "VEC3", uint8_t, 255, 51, 0, 0, 0, 0, 0, 0, 0);
    rp_model *model = sample_load(
        &sample, "'extensionsRequired':['KHR_mesh_quantization','KHR_lights_punctual']," ONE_MESH(
                     "'attributes':{'POSITION':0,'NORMAL':1,'TEXCOORD_1':2,'COLOR_0':3}"));
    const rp_vertex *v = model->meshes[0].vertices;
    RP_EXPECT(v[1].position.x == -300 && v[2].position.y == 32767);
    RP_EXPECT(v[0].normal.z == -1 && v[1].normal.z == -1);
    RP_EXPECT_CLOSE(v[2].normal, rp_vec(0.707107f, 0.707107f, 0), CLOSE);
    RP_EXPECT(v[0].uv[1][1] == 1 && v[1].uv[1][0] == 0.2f && v[0].uv[0][1] == 0);
    RP_EXPECT(v[0].color[0] == 1 && v[0].color[1] == 0.2f && v[0].color[3] == 1);
    rp_model_free(model);
}

RP_TEST(a_sparse_accessor_changes_a_view_or_zeros) {
    sample_gltf sample = triangle();
    SAMPLE_ADD(&sample, U8, "SCALAR", uint8_t, 2);
    SAMPLE_FLOATS(&sample, "VEC3", 7, 8, 9);
#define SPARSE                                                                                     \
    "'componentType':5126,'type':'VEC3','count':3,'sparse':{'count':1,"                            \
    "'indices':{'bufferView':1,'componentType':5121},'values':{'bufferView':2}}"
    sample_add_accessor(&sample, "'bufferView':0," SPARSE);
    sample_add_accessor(&sample, SPARSE);
    rp_model *model = sample_load(
        &sample, "'nodes':[{'mesh':0,'weights':[0.25]},{'mesh':0}],'meshes':[{'weights':[0.5],"
                 "'primitives':[{'attributes':{'POSITION':3},'targets':[{'POSITION':4}]}]}]");
    const rp_mesh *mesh = &model->meshes[0];
    RP_EXPECT_CLOSE(mesh->vertices[1].position, rp_vec(1, 0, 0), 0);
    RP_EXPECT_CLOSE(mesh->vertices[2].position, rp_vec(7, 8, 9), 0);
    RP_EXPECT_EQ(mesh->morph_count, 1);
    RP_EXPECT_CLOSE(mesh->morphs[0].positions[1], rp_vec(0, 0, 0), 0);
    RP_EXPECT_CLOSE(mesh->morphs[0].positions[2], rp_vec(7, 8, 9), 0);
    RP_EXPECT(model->parts[0].morph_weights[0] == 0.25f &&
              model->parts[1].morph_weights[0] == 0.5f);
    rp_model_free(model);
}

RP_TEST(strips_and_fans_face_one_way_and_lines_are_left_out) {
    sample_gltf sample = {0};
    SAMPLE_FLOATS(&sample, "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 2, 0);
    SAMPLE_ADD(&sample, U32, "SCALAR", uint32_t, 0, 1, 3, 2);
    rp_model *model = sample_load(&sample, "'meshes':[{'primitives':["
                                           "{'attributes':{'POSITION':0},'mode':5},"
                                           "{'attributes':{'POSITION':0},'mode':3},"
                                           "{'attributes':{'POSITION':0},'mode':6,'indices':1}]}]");
    RP_EXPECT_EQ(model->mesh_count, 2);
    for (int i = 0; i < 2; i++) {
        const rp_mesh *mesh = &model->meshes[i];
        RP_EXPECT_EQ(mesh->triangle_count, 3 - i);
        for (int corner = 0; corner < 3 * mesh->triangle_count; corner++)
            RP_EXPECT_CLOSE(mesh->vertices[mesh->indices[corner]].normal, rp_vec(0, 0, 1), CLOSE);
    }
    rp_model_free(model);
}

RP_TEST(with_no_normals_each_morph_target_is_flat_too) {
    sample_gltf sample = triangle();
    SAMPLE_FLOATS(&sample, "VEC3", 0, 0, 0, 0, 0, 0, 0, -1, 1);
    rp_model *model = sample_load(&sample, ONE_MESH("'attributes':{'POSITION':0},"
                                                    "'targets':[{'POSITION':1},{'NORMAL':1}]"));
    const rp_mesh *mesh = model->meshes;
    RP_EXPECT(mesh->morphs[0].normals && !mesh->morphs[1].normals);
    for (int i = 0; i < 3; i++)
        RP_EXPECT_CLOSE(rp_add(mesh->vertices[i].normal, mesh->morphs[0].normals[i]),
                        rp_vec(0, -1, 0), CLOSE);
    rp_model_free(model);
}

RP_TEST(tangents_that_a_morph_target_turns_are_left_to_the_renderer) {
    sample_gltf sample = triangle();
    SAMPLE_FLOATS(&sample, "VEC4", 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1);
    rp_model *model = sample_load(
        &sample,
        "'meshes':[{'primitives':["
        "{'attributes':{'POSITION':0,'NORMAL':0,'TANGENT':1},'targets':[{'POSITION':0}]},"
        "{'attributes':{'POSITION':0,'NORMAL':0,'TANGENT':1},'targets':[{'TANGENT':0}]}]}]");
    RP_EXPECT_EQ(model->meshes[0].vertices->tangent[3], 1);
    RP_EXPECT_EQ(model->meshes[1].vertices->tangent[3], 0);
    rp_model_free(model);
}

RP_TEST(the_last_of_a_repeated_key_counts_and_a_name_may_end_in_a_zero) {
    const sample_gltf sample = triangle();
    rp_model *model =
        sample_load(&sample, "'nodes':[{'name':'a','mesh':0,'name':'b\\u0000'}],"
                             "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]");
    assert_string_equal(model->parts->name, "b");
    rp_model_free(model);
}

RP_TEST(instances_are_refused_even_where_the_file_calls_them_optional) {
    const sample_gltf sample = triangle();
    size_t size;
    const uint8_t *file = sample_glb(
        &sample,
        "'nodes':[{'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'SCALE':0}}}}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]",
        &size);
    rp_error error;
    RP_EXPECT(!rp_model_parse("wood.glb", file, size, &error));
    RP_EXPECT(
        strstr(error.message, "nodes[0].extensions.EXT_mesh_gpu_instancing: is not supported"),
        "%s", error.message);
}

RP_TEST(a_dds_image_gives_way_to_a_plain_one_and_that_to_a_webp) {
    const sample_gltf sample = triangle();
    rp_model *model = sample_load(
        &sample, "'images':[{'name':'png','bufferView':0},{'name':'dds','bufferView':0},"
                 "{'name':'webp','bufferView':0}],"
                 "'textures':[{'source':0,'extensions':{'MSFT_texture_dds':{'source':1}}},"
                 "{'extensions':{'MSFT_texture_dds':{'source':1}}},"
                 "{'source':0,'extensions':{'EXT_texture_webp':{'source':2}}},"
                 "{'source':0,'extensions':{'EXT_texture_webp':{}}}],"
                 "'materials':[{'normalTexture':{'index':0}},{'normalTexture':{'index':1}},"
                 "{'normalTexture':{'index':2}},{'normalTexture':{'index':3}}]");
    static const char *const names[] = {"png", "dds", "webp", "png"};
    for (int i = 0; i < RP_COUNT(names); i++) {
        RP_EXPECT(model->materials[i].normal_map.image != RP_NONE);
        assert_string_equal(model->images[model->materials[i].normal_map.image].name, names[i]);
    }
    rp_model_free(model);
}

RP_TEST(a_static_prop_is_one_joint_whatever_its_nodes_do) {
    const sample_gltf sample = triangle();
    rp_model *model = sample_load(
        &sample,
        "'scene':1,'scenes':[{'nodes':[3]},{'nodes':[0]}],"
        "'nodes':[{'children':[1,2],'matrix':[0,2,0,0, -2,0,0,0, 0,0,2,0, 5,0,0,1]},"
        "{'name':'wall','mesh':0,'scale':[-1,1,1]},{'name':'wall-collision.001','mesh':0},"
        "{'name':'elsewhere','mesh':0}],'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]");
    RP_EXPECT(rp_rig_joint_count(model->rig) == 1 && model->part_count == 2);
    RP_EXPECT(!model->parts[0].collision && model->parts[1].collision);
    RP_EXPECT_CLOSE(sample_vertex(model, NULL, 0, 0, 1), rp_vec(5, -2, 0), CLOSE);
    RP_EXPECT_CLOSE(sample_vertex(model, NULL, 0, 1, 2), rp_vec(3, 0, 0), CLOSE);
    RP_EXPECT(rp_matrix_determinant(&model->parts[0].offset) < 0);
    rp_model_free(model);
}

RP_TEST(eight_weights_all_pull_and_no_inverse_binds_means_identity) {
    sample_gltf sample = triangle();
    SAMPLE_ADD(&sample, U8, "VEC4", uint8_t, 0, 1, 2, 3, 3, 99, 99, 99, 0, 0, 0, 0);
    SAMPLE_ADD(&sample, U16, "VEC4", uint16_t, 4, 5, 6, 7, 0, 0, 0, 0, 0, 0, 0, 0);
    SAMPLE_ADD(&sample, U8 | NORMALIZED, "VEC4", uint8_t, 10, 20, 30, 40, 200, 0, 0, 0, 0, 0, 0, 0);
    SAMPLE_ADD(&sample, U8 | NORMALIZED, "VEC4", uint8_t, 50, 60, 5, 40, 0, 0, 0, 0, 0, 0, 0, 0);
    rp_model *model = sample_load(
        &sample,
        "'nodes':[{},{'translation':[0,0,1]},{'translation':[0,0,2]},{'translation':[0,0,3]},"
        "{'translation':[0,0,4]},{'translation':[0,0,5]},{'translation':[0,0,6]},"
        "{'translation':[0,0,7]},{'mesh':0,'skin':0,'translation':[9,9,9]}],"
        "'skins':[{'joints':[0,1,2,3,4,5,6,7]}],'meshes':[{'primitives':[{'attributes':"
        "{'POSITION':0,'JOINTS_0':1,'JOINTS_1':2,'WEIGHTS_0':3,'WEIGHTS_1':4}}]}]");
    const rp_vertex *first = model->meshes[0].vertices;
    RP_EXPECT(first->bones[0] == 5 && first->bones[7] == 6);
    RP_EXPECT_CLOSE(sample_vertex(model, NULL, 0, 0, 0), rp_vec(0, 0, 1010.0f / 255), CLOSE);
    // Weights are made to sum to 1, and a bone with none is not looked at.
    RP_EXPECT_CLOSE(sample_vertex(model, NULL, 0, 0, 1), rp_vec(1, 0, 3), CLOSE);
    RP_EXPECT_CLOSE(sample_vertex(model, NULL, 0, 0, 2), rp_vec(0, 1, 0), CLOSE);
    rp_model_free(model);
}

RP_TEST(one_mesh_follows_each_of_two_skins) {
    sample_gltf sample = triangle();
    SAMPLE_ADD(&sample, U8, "VEC4", uint8_t, [11] = 0);
    SAMPLE_FLOATS(&sample, "VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
    SAMPLE_FLOATS(&sample, "MAT4", 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1);
    rp_model *model = sample_load(
        &sample,
        "'nodes':[{'translation':[4,0,0]},{'scale':[2,-3,1]},{'mesh':0,'skin':0},"
        "{'mesh':0,'skin':1}],'skins':[{'joints':[0]},{'joints':[1],'inverseBindMatrices':3}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2}}]}]");
    RP_EXPECT(model->mesh_count == 1 && rp_rig_joint_count(model->rig) == 2);
    RP_EXPECT_CLOSE(sample_vertex(model, NULL, 0, 0, 1), rp_vec(5, 0, 0), CLOSE);
    RP_EXPECT_CLOSE(sample_vertex(model, NULL, 0, 1, 1), rp_vec(2, 3, 0), CLOSE);
    rp_model_free(model);
}

RP_TEST(what_hangs_from_a_skin_is_a_joint_in_metres_with_a_name_of_its_own) {
    const sample_gltf sample = triangle();
    rp_model *model = sample_load(
        &sample,
        "'nodes':[{'name':'hand','mesh':0,'scale':[1,5,1]},{'name':'hand','children':[0,2]},"
        "{},{'name':'lamp'},{'name':'rig','children':[1,3]}],'skins':[{'joints':[1]}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]");
    const char *const names[] = {"rig", "hand", "hand.0", "node2"};
    RP_EXPECT_EQ(rp_rig_joint_count(model->rig), RP_COUNT(names));
    for (int i = 0; i < RP_COUNT(names); i++) {
        assert_string_equal(rp_rig_joint(model->rig, i).name, names[i]);
        RP_EXPECT_EQ(model->in_skin[i], i == 1);
    }
    RP_EXPECT_CLOSE(rp_rig_joint(model->rig, 2).rest.scale, rp_vec(1, 1, 1), 0);
    RP_EXPECT_CLOSE(sample_vertex(model, NULL, 0, 0, 2), rp_vec(0, 5, 0), CLOSE);
    rp_model_free(model);
}

RP_TEST(with_no_skin_a_box_turns_to_fit_a_rigid_part) {
    sample_gltf sample = {0};
    SAMPLE_FLOATS(&sample, "VEC3", 0, 0, 0, 2, 0, 0, 2, 0.2f, 0, 0, 0.2f, 0.1f, 2, 0, 0.1f, 0, 0,
                  0.1f);
    rp_model *model =
        sample_load(&sample, "'nodes':[{'mesh':0,'rotation':[0.1,0.3,0.4,0.86]}],"
                             "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]");
    int joint;
    rp_box box;
    RP_EXPECT_EQ(rp_model_fit_boxes(model, &joint, &box), 1);
    RP_EXPECT(8 * box.half.x * box.half.y * box.half.z < 1.5f * 2 * 0.2f * 0.1f);
    rp_model_free(model);
}

RP_TEST(materials_take_their_defaults_and_extensions) {
    const sample_gltf sample = triangle();
    rp_model *model = sample_load(
        &sample,
        "'images':[{'uri':'unused.png'},{'uri':'data:image/png;base64,QUJDRA=='}],"
        "'samplers':[{'wrapS':33071,'magFilter':9728}],'textures':[{'source':1,'sampler':0}],"
        "'materials':[{'alphaMode':'MASK','doubleSided':true,'emissiveFactor':[1,0.5,0],"
        "'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':4}},"
        "'pbrMetallicRoughness':{'metallicFactor':0,'baseColorTexture':{'index':0,'extensions':"
        "{'KHR_texture_transform':{'offset':[0,1],'rotation':1.5707963,'scale':[2,3],'texCoord':1}}"
        "}}}]," ONE_MESH("'attributes':{'POSITION':0}"));
    const rp_material *painted = &model->materials[0], *plain = &model->materials[1];
    RP_EXPECT(model->material_count == 2 && model->meshes[0].material == 1);
    RP_EXPECT(plain->color[2] == 1 && plain->metallic == 1 && plain->color_map.image == RP_NONE);
    RP_EXPECT(painted->alpha_mode == RP_ALPHA_MASK && painted->double_sided &&
              painted->metallic == 0);
    RP_EXPECT_CLOSE(painted->emissive, rp_vec(4, 2, 0), 0);
    const rp_texture *map = &painted->color_map;
    RP_EXPECT(map->uv_set == 1 && map->wrap_s == 33071 && map->wrap_t == 10497 &&
              map->mag_filter == 9728);
    const float expected[2][3] = {{0, 3, 0}, {-2, 0, 1}};
    for (int i = 0; i < 6; i++)
        RP_EXPECT_NEAR(map->uv_transform[i / 3][i % 3], expected[i / 3][i % 3], CLOSE);
    RP_EXPECT(model->image_count == 1 && model->images[map->image].size == 4);
    RP_EXPECT(!memcmp(model->images[map->image].bytes, "ABCD", 4));
    rp_model_free(model);
}

RP_TEST(long_embedded_data_is_read_whole_with_or_without_escapes) {
    enum { GROUPS = 1100, SIZE = 4 * GROUPS };
    static const char *const starts[] = {"QUJD", "\\/\\/\\/\\/", "REVG"};
    static char zeros[SIZE + 1], keys[4 * SIZE];
    memset(zeros, 'A', SIZE);
    snprintf(keys, sizeof keys,
             "'images':[{'uri':'data:;base64,%s%sRw=='},{'uri':'data:;base64,%s%sRw=='},"
             "{'uri':'data:;base64,%s%sRw=='}],'textures':[{'source':0},{'source':1},{'source':2}],"
             "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}},"
             "{'emissiveTexture':{'index':1}},{'normalTexture':{'index':2}}]," ONE_MESH(
                 "'attributes':{'POSITION':0}"),
             starts[0], zeros, starts[1], zeros, starts[2], zeros);
    const sample_gltf sample = triangle();
    rp_model *model = sample_load(&sample, keys);
    RP_EXPECT_EQ(model->image_count, 3);
    for (int i = 0; i < 3; i++) {
        const char *bytes = model->images[i].bytes;
        RP_EXPECT_EQ(model->images[i].size, 3 + 3 * GROUPS + 1);
        RP_EXPECT(!memcmp(bytes,
                          &"ABC\xFF\xFF\xFF"
                           "DEF"[3 * i],
                          3) &&
                  bytes[3 + 3 * GROUPS] == 'G');
    }
    rp_model_free(model);
}

RP_TEST(a_gltf_finds_interleaved_data_by_an_escaped_path_above_it) {
    const float rows[] = {9, 0, 0, 0, 9, 1, 0, 0, 9, 0, 1, 0};
    test_write("共用 data/100%.bin", rows, sizeof rows);
    sample_write("models/剑.gltf",
                 "\xEF\xBB\xBF{'asset':{'version':'2.0'},\r\n"
                 "'buffers':[{'uri':'./../%E5%85%b1用%20data/100%.bin','byteLength':48.0}],"
                 "'bufferViews':[{'buffer':0,'byteLength':48,'byteStride':16}],"
                 "'accessors':[{'bufferView':0,'byteOffset':4,'componentType':5126,'type':'VEC3',"
                 "'count':3}]," ONE_MESH("'attributes':{'POSITION':0}") "}");
    rp_error error;
    rp_model *model = rp_model_load("models/剑.gltf", &error);
    RP_EXPECT(model, "%s", error.message);
    RP_EXPECT_CLOSE(model->bounds.min, rp_vec(0, 0, 0), 0);
    RP_EXPECT_CLOSE(model->bounds.max, rp_vec(1, 1, 0), 0);
    rp_model_free(model);
}

RP_TEST(each_kind_of_material_maps_onto_phong) {
    const sample_gltf sample = triangle();
    rp_model *model = sample_load(
        &sample,
        "'materials':[{'pbrMetallicRoughness':{'roughnessFactor':0.5}},"
        "{'extensions':{'KHR_materials_pbrSpecularGlossiness':{'glossinessFactor':0.5,"
        "'specularFactor':[1,0,0],'diffuseFactor':[0,1,0,1]}}},"
        "{'extras':{'phong':{'ambient':0.5,'diffuse':[0,0,1],'specular':0.25,'exponent':9}}}"
        "]," ONE_MESH("'attributes':{'POSITION':0}"));
    const rp_material *m = model->materials;
    RP_EXPECT(m[0].phong.exponent == 30 && m[0].phong.diffuse.x == 1 && m[0].metallic == 1);
    RP_EXPECT(m[1].phong.exponent == 30 && m[1].phong.specular.y == 0 && m[1].color[0] == 0);
    RP_EXPECT(m[2].phong.exponent == 9 && m[2].phong.ambient.z == 0.5f && m[2].metallic == 0);
    RP_EXPECT(m[2].phong.diffuse.y == 0 && m[2].phong.specular.y == 0.25f);
    rp_model_free(model);
}
