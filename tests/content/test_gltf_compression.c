// EXT_meshopt_compression, on data that meshoptimizer's own encoders write, and EXT_texture_webp.
#include "sample_gltf.h"

#include <meshoptimizer.h>
#include <stdio.h>
#include <string.h>

typedef struct packed_quad {
    uint8_t bytes[1024]; // the vertices' three streams and the indices, at multiples of 256
    size_t sizes[4];
} packed_quad;

static const float corners[4][3] = {{0, 0, 0}, {2.5f, 0, 0}, {0, 0, -1.25f}, {2.5f, 0, -1.25f}};

static packed_quad pack_quad(bool as_triangles) {
    static const float normals[4][4] = {{0, 1, 0}, {0, 1, 0}, {0, 1, 0}, {0.6f, 0.8f, 0}};
    static const float turns[2][4] = {{0, 0, 0, 1}, {0, 0.6f, 0, 0.8f}};
    static const unsigned indices[] = {0, 1, 2, 2, 1, 3};
    packed_quad quad = {0};
    uint32_t filtered[16];
    meshopt_encodeIndexVersion(1);
    meshopt_encodeFilterExp(filtered, 4, 12, 16, corners[0]);
    quad.sizes[0] = meshopt_encodeVertexBuffer(quad.bytes, 256, filtered, 4, 12);
    meshopt_encodeFilterOct(filtered, 4, 4, 8, normals[0]);
    quad.sizes[1] = meshopt_encodeVertexBuffer(quad.bytes + 256, 256, filtered, 4, 4);
    meshopt_encodeFilterQuat(filtered, 2, 8, 16, turns[0]);
    quad.sizes[2] = meshopt_encodeVertexBuffer(quad.bytes + 512, 256, filtered, 2, 8);
    quad.sizes[3] = (as_triangles ? meshopt_encodeIndexBuffer
                                  : meshopt_encodeIndexSequence)(quad.bytes + 768, 256, indices, 6);
    return quad;
}

#define VIEW(at, length, stride, keys)                                                             \
    "{'buffer':1,'byteLength':" #length "," stride "'extensions':{'EXT_meshopt_compression':"      \
    "{'buffer':0,'byteOffset':" #at ",'byteLength':%zu," keys "}}}"

static rp_model *load_quad(const packed_quad *quad, const char *index_keys, rp_error *error) {
    static const float seconds[] = {0, 1};
    // clang-format off
    static const char form[] =
        "{'asset':{'version':'2.0'},"
        "'extensionsRequired':['EXT_meshopt_compression','KHR_mesh_quantization'],"
        "'buffers':[{'uri':'quad.bin','byteLength':1024},{'byteLength':92},"
        "{'uri':'times.bin','byteLength':8}],'bufferViews':["
        VIEW(0, 48, "", "'mode':'ATTRIBUTES','filter':'EXPONENTIAL','count':4,'byteStride':12") ","
        VIEW(256, 16, "'byteStride':4,", "'mode':'ATTRIBUTES','filter':'OCTAHEDRAL','count':4,'byteStride':4") ","
        VIEW(512, 16, "", "'mode':'ATTRIBUTES','filter':'QUATERNION','count':2,'byteStride':8") ","
        VIEW(768, 12, "", "%s") ",{'buffer':2,'byteLength':8}],'accessors':["
        "{'bufferView':0,'componentType':5126,'type':'VEC3','count':4},"
        "{'bufferView':1,'componentType':5120,'normalized':true,'type':'VEC3','count':4},"
        "{'bufferView':2,'componentType':5122,'normalized':true,'type':'VEC4','count':2},"
        "{'bufferView':3,'componentType':5123,'type':'SCALAR','count':6},"
        "{'bufferView':4,'componentType':5126,'type':'SCALAR','count':2}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'NORMAL':1},'indices':3}]}],"
        "'nodes':[{'mesh':0}],'animations':[{'name':'turn','samplers':[{'input':4,'output':2}],"
        "'channels':[{'sampler':0,'target':{'node':0,'path':'rotation'}}]}]}";
    // clang-format on
    char json[4096];
    snprintf(json, sizeof json, form, quad->sizes[0], quad->sizes[1], quad->sizes[2],
             quad->sizes[3], index_keys);
    test_write("quad.bin", quad->bytes, sizeof quad->bytes);
    test_write("times.bin", seconds, sizeof seconds);
    sample_write("quad.gltf", json);
    return rp_model_load("quad.gltf", error);
}

RP_TEST(each_mode_and_filter_gives_back_what_was_packed) {
    static const char *const modes[] = {"'mode':'INDICES','count':6,'byteStride':2",
                                        "'mode':'TRIANGLES','count':6,'byteStride':2"};
    for (int i = 0; i < 2; i++) {
        const packed_quad quad = pack_quad(i == 1);
        rp_error error;
        rp_model *model = load_quad(&quad, modes[i], &error);
        RP_EXPECT(model, "%s", error.message);
        const rp_mesh *mesh = &model->meshes[0];
        RP_EXPECT_EQ(mesh->triangle_count, 2);
        RP_EXPECT_EQ(mesh->indices[3] + mesh->indices[4] + mesh->indices[5], 6);
        RP_EXPECT_CLOSE(mesh->vertices[3].position, rp_vec(2.5f, 0, -1.25f), 1e-4);
        RP_EXPECT_CLOSE(mesh->vertices[3].normal, rp_vec(0.6f, 0.8f, 0), 0.02);
        RP_EXPECT_CLOSE(sample_vertex(model, "turn", 60, 0, 1), rp_vec(0.7f, 0, -2.4f), 0.005);
        rp_model_free(model);
    }
}

RP_TEST(damaged_data_and_forbidden_sizes_are_named) {
    packed_quad quad = pack_quad(true);
    rp_error error;
    RP_EXPECT(!load_quad(&quad, "'mode':'TRIANGLES','count':4,'byteStride':3", &error));
    RP_EXPECT(strstr(error.message, "4 items of 3 bytes do not suit"), "%s", error.message);
    quad.sizes[0] -= 9;
    RP_EXPECT(!load_quad(&quad, "'mode':'TRIANGLES','count':6,'byteStride':2", &error));
    assert_string_equal(error.message, "quad.gltf: bufferViews[0].extensions."
                                       "EXT_meshopt_compression: its data is damaged");
}

RP_TEST(a_webp_image_comes_before_its_fallback) {
    test_write("skin.webp", "RIFF", 4);
    sample_write("webp.gltf",
                 "{'asset':{'version':'2.0'},'extensionsRequired':['EXT_texture_webp'],"
                 "'images':[{'uri':'skin.png'},{'uri':'skin.webp'}],"
                 "'textures':[{'source':0,'extensions':{'EXT_texture_webp':{'source':1}}}],"
                 "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}]}");
    rp_error error;
    rp_model *model = rp_model_load("webp.gltf", &error);
    RP_EXPECT(model, "%s", error.message);
    const rp_image *image = &model->images[model->materials[0].color_map.image];
    assert_string_equal(image->name, "skin.webp");
    RP_EXPECT_EQ(image->size, 4);
    rp_model_free(model);
}
