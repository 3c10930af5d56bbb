// Broken and hostile files. The sanitizers see to it that none leaks or reads out of bounds.
#include "sample_gltf.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MESH(primitive) "'meshes':[{'primitives':[{" primitive "}]}]"
#define POSITIONS(accessor) MESH("'attributes':{'POSITION':" #accessor "}")
#define SKINNED MESH("'attributes':{'POSITION':0,'JOINTS_0':3,'WEIGHTS_0':4}")
#define CHANNEL(path) "{'sampler':0,'target':{'node':0,'path':'" path "'}}"
#define CLIP(sampler, channels)                                                                    \
    "'animations':[{'samplers':[{" sampler "}],'channels':[" channels "]}]"
#define TEXTURED(image)                                                                            \
    "'images':[{" image "}],'textures':[{'source':0}],'materials':[{'normalTexture':{'index':0}}]"

static sample_gltf ingredients(void) {
    sample_gltf sample = {0};
    SAMPLE_FLOATS(&sample, "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);          // 0
    SAMPLE_FLOATS(&sample, "VEC3", 0, 0, 0, 1, NAN, 0, 0, 1, 0);        // 1
    SAMPLE_ADD(&sample, U16, "SCALAR", uint16_t, 0, 1, 3);              // 2
    SAMPLE_ADD(&sample, U8, "VEC4", uint8_t, 1, [11] = 0);              // 3
    SAMPLE_FLOATS(&sample, "VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0); // 4
    SAMPLE_FLOATS(&sample, "SCALAR", 0, 0.2f, 0.1f);                    // 5
    SAMPLE_FLOATS(&sample, "SCALAR", 0, 1, 1e30f);                      // 6
    SAMPLE_FLOATS(&sample, "SCALAR", 0, 0.1f, 0.2f);                    // 7
    sample_add_accessor(&sample,
                        "'bufferView':0,'componentType':5126,'type':'VEC3','count':6");    // 8
    sample_add_accessor(&sample, "'componentType':5126,'type':'VEC3','count':2100000000"); // 9
    sample_add_accessor(
        &sample, "'componentType':5126,'type':'VEC3','count':3,'sparse':{'count':3," // 10
                 "'indices':{'bufferView':2,'componentType':5123},'values':{'bufferView':0}}");
    return sample;
}

static void expect_refusal(const void *bytes, size_t size, rp_status code, const char *message) {
    rp_error error = {0};
    RP_EXPECT(!rp_model_parse("a/bad.glb", bytes, size, &error), "for %s", message);
    RP_EXPECT(error.code == code && !strncmp(error.message, "a/bad.glb:", 10) &&
                  strstr(error.message, message),
              "\"%s\", not %d \"%s\"", message, error.code, error.message);
}

static const struct fault {
    const char *keys;
    rp_status code;
    const char *message;
} faults[] = {
    {"'extensionsRequired':['KHR_draco_mesh_compression']", RP_ERROR_UNSUPPORTED,
     "extensionsRequired: KHR_draco_mesh_compression is not supported"},
    {"'nodes':[3]", RP_ERROR_INVALID, "nodes: item 0 must be an object"},
    {"'nodes':[{'mesh':0}]", RP_ERROR_INVALID, "nodes[0].mesh: there is no meshes[0]"},
    {"'nodes':[{'children':[-1]}]", RP_ERROR_INVALID, "nodes[0].children: takes whole numbers"},
    {"'nodes':[{'children':[0]}]", RP_ERROR_INVALID, "nodes[0].children: the hierarchy loops"},
    {"'nodes':[{},{'children':[2]},{'children':[1]}]", RP_ERROR_INVALID, "the hierarchy loops"},
    {"'nodes':[{'children':[2]},{'children':[2]},{}]", RP_ERROR_INVALID,
     "nodes[1].children: nodes[2] is already a child of nodes[0]"},
    {"'nodes':[{'scale':[1,1]}]", RP_ERROR_INVALID, "nodes[0].scale: must have 3 numbers, not 2"},
    {"'nodes':[{'scale':[1,1,1e99]}]", RP_ERROR_INVALID, "nodes[0].scale: takes numbers that fit"},
    {"'nodes':[{'mesh':0,'scale':[1e30,1,1]}]," POSITIONS(0), RP_ERROR_LIMIT, "from its origin"},
    {POSITIONS(1), RP_ERROR_INVALID, "accessors[1]: item 1 is NaN"},
    {POSITIONS(4), RP_ERROR_INVALID, "attributes.POSITION: needs items of 3 numbers"},
    {POSITIONS(8), RP_ERROR_INVALID, "accessors[8]: 6 items run past the 36 bytes"},
    {POSITIONS(9), RP_ERROR_LIMIT, "meshes: a model may have at most"},
    {POSITIONS(10), RP_ERROR_INVALID, "accessors[10].sparse.indices: names item 3 of 3"},
    {MESH("'attributes':{'POSITION':0,'NORMAL':9}"), RP_ERROR_INVALID,
     "NORMAL: has 2100000000 items for 3"},
    {MESH("'attributes':{'POSITION':0},'indices':2"), RP_ERROR_INVALID,
     "meshes[0].primitives[0].indices: item 2 is past the 3 vertices"},
    {MESH("'attributes':{'POSITION':0,'JOINTS_0':3}"), RP_ERROR_INVALID, "WEIGHTS_0: is missing"},
    {"'nodes':[{'mesh':0,'skin':0}],'skins':[{'joints':[0]}]," SKINNED, RP_ERROR_INVALID,
     "nodes[0].skin: has 1 joints, but the node's mesh is weighted to joint 1"},
    {"'skins':[{'joints':[]}]", RP_ERROR_INVALID, "skins[0].joints: a skin has 1 to"},
    {"'nodes':[{}]," CLIP("'input':5,'output':0", CHANNEL("scale")), RP_ERROR_INVALID,
     "animations[0].samplers[0].input: times must rise"},
    {"'nodes':[{}]," CLIP("'input':6,'output':0", CHANNEL("scale")), RP_ERROR_LIMIT,
     "a clip may last at most 500 s"},
    {"'nodes':[{}]," CLIP("'input':7,'output':9", CHANNEL("scale")), RP_ERROR_INVALID,
     "output: has 2100000000 items, but its 3 keys need 3"},
    {"'nodes':[{}]," CLIP("'input':7,'output':0,'interpolation':'CUBICSPLINE'", CHANNEL("scale")),
     RP_ERROR_INVALID, "output: has 3 items, but its 3 keys need 9"},
    {"'nodes':[{}]," CLIP("'input':7,'output':0", CHANNEL("scale") "," CHANNEL("scale")),
     RP_ERROR_INVALID, "channels[1].target: an earlier channel has the same target"},
    {"'nodes':[{}]," CLIP("'input':7,'output':0", CHANNEL("size")), RP_ERROR_INVALID,
     "target.path: cannot be \"size\""},
    {TEXTURED("'uri':'../../secret.png'"), RP_ERROR_INVALID,
     "images[0].uri: ../../secret.png: leads outside the search path"},
    {TEXTURED("'uri':'..%2F%2e%2e/secret.png'"), RP_ERROR_INVALID, "leads outside the search path"},
    {TEXTURED("'uri':'file:///secret.png'"), RP_ERROR_INVALID, "a path must be relative"},
    {TEXTURED("'uri':'maps\\\\skin.png'"), RP_ERROR_INVALID, "not a backslash"},

    {TEXTURED("'uri':'data:;base64,AA!A'"), RP_ERROR_SYNTAX, "its data is not base64"},
};

RP_TEST(each_fault_is_named_with_its_key) {
    sample_search(test_scratch(""));
    const sample_gltf sample = ingredients();
    for (const struct fault *fault = faults; fault < faults + RP_COUNT(faults); fault++) {
        size_t size;
        const uint8_t *file = sample_glb(&sample, fault->keys, &size);
        expect_refusal(file, size, fault->code, fault->message);
    }
}

RP_TEST(a_missing_image_is_noted_and_the_model_still_loads) {
    sample_write("Skin.png", "");
    rp_model *model = sample_load(&(sample_gltf){0}, TEXTURED("'uri':'skin.png'"));
    RP_EXPECT(model->image_count == 1 && model->images[0].size == 0);
    RP_EXPECT(strstr(model->images[0].fault, "skin.png: the letter case is wrong"));
    rp_model_free(model);
}

RP_TEST(other_formats_are_told_apart) {
    const char *old = "{\"asset\": {\"version\": \"1.0\"}}";
    expect_refusal(old, strlen(old), RP_ERROR_UNSUPPORTED, "asset.version: is \"1.0\"");
    expect_refusal("Kaydara FBX Binary  ", 20, RP_ERROR_SYNTAX, "not a .gltf or .glb file");
    expect_refusal("", 0, RP_ERROR_SYNTAX, "the file is empty");
}

static const uint8_t *sound_file(size_t *size) {
    const sample_gltf sample = ingredients();
    return sample_glb(
        &sample,
        "'nodes':[{'children':[1]},{},{'mesh':0,'skin':0}],'skins':[{'joints':[0,1]}]," SKINNED
        "," CLIP("'input':7,'output':0", CHANNEL("translation")),
        size);
}

// From the heap and of the exact size, so that a sanitizer sees a read past its end.
static uint8_t *copy_of(const uint8_t *bytes, size_t size) {
    uint8_t *copy = malloc(size);
    RP_EXPECT(copy);
    return memcpy(copy, bytes, size);
}

RP_TEST(a_file_cut_anywhere_is_refused) {
    size_t size;
    const uint8_t *file = sound_file(&size);
    for (size_t length = 4; length < size; length++) {
        uint8_t *cut = copy_of(file, length);
        expect_refusal(cut, length, RP_ERROR_SYNTAX, "cut short");
        free(cut);
    }
}

RP_TEST(a_damaged_file_loads_or_says_why_not) {
    size_t size;
    const uint8_t *file = sound_file(&size);
    uint64_t stream = 1;
    int loaded = 0, refused = 0;
    for (int trial = 0; trial < 3000; trial++) {
        uint8_t *damaged = copy_of(file, size);
        uint8_t *byte = damaged + rp_floor(rp_random(&stream) * (float)size);
        const int value = rp_floor(rp_random(&stream) * 256);
        *byte = (uint8_t)(*byte >= '0' && *byte <= '9' ? '0' + value % 10 : value);
        rp_error error = {0};
        rp_model *model = rp_model_parse("bad.glb", damaged, size, &error);
        RP_EXPECT(model || (error.code != RP_OK && !strncmp(error.message, "bad.glb:", 8)));
        loaded += model != NULL;
        refused += model == NULL;
        rp_model_free(model);
        free(damaged);
    }
    RP_EXPECT(loaded > 100 && refused > 100);
}

RP_TEST(a_hierarchy_too_deep_for_a_rig_is_refused_without_recursion) {
    enum { DEPTH = 100000 };
    char *json = malloc(DEPTH * 32), *end = json;
    RP_EXPECT(json);
    end += sprintf(
        end, "{\"asset\":{\"version\":\"2.0\"},\"skins\":[{\"joints\":[%d]}],\"nodes\":[", DEPTH);
    for (int i = 1; i <= DEPTH; i++) end += sprintf(end, "{\"children\":[%d]},", i);
    end += sprintf(end, "{}]}");
    expect_refusal(json, (size_t)(end - json), RP_ERROR_LIMIT,
                   "a rig may have at most 4096 joints");
    free(json);
}
