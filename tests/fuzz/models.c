// Targets for what artists' tools write: glTF, DDS and bone boxes.
#include "fuzz.h"

#include "bone_boxes.h"
#include "image_size.h"
#include "render/dds.h"

#include <string.h>

enum { GLB_JSON_AT = 20, DDS_SIZE = 148 + 256 };

// Sparse, cubic, strided and compressed: what the doll is not.
static const char oddities[] =
    "{'asset': {'version': '2.0'}, 'extensionsRequired': ['KHR_mesh_quantization'],"
    " 'nodes': [{'mesh': 0, 'children': [1], 'name': 'a-collision'},"
    "   {'matrix': [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1], 'mesh': 0}],"
    " 'meshes': [{'primitives': [{'mode': 6, 'material': 0, 'attributes':"
    "   {'POSITION': 0, 'NORMAL': 1, 'TEXCOORD_0': 4, 'TANGENT': 5}}]}],"
    " 'materials': [{'emissiveFactor': [1, 1, 1], 'extras': {'shader': 'a.glsl'}, 'extensions':"
    "   {'KHR_materials_pbrSpecularGlossiness': {'glossinessFactor': 0.5}}}],"
    " 'animations': [{'samplers': [{'input': 2, 'output': 1, 'interpolation': 'CUBICSPLINE'}],"
    "   'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'scale'}}]}],"
    " 'accessors': [{'componentType': 5126, 'count': 6, 'type': 'VEC3', 'sparse': {'count': 1,"
    "     'indices': {'bufferView': 0, 'componentType': 5121}, 'values': {'bufferView': 0}}},"
    "   {'bufferView': 1, 'componentType': 5120, 'normalized': true, 'count': 6, 'type': 'VEC3'},"
    "   {'bufferView': 0, 'byteOffset': 0, 'componentType': 5126, 'count': 2, 'type': 'SCALAR'},"
    "   {'bufferView': 2, 'componentType': 5123, 'count': 6, 'type': 'SCALAR'},"
    "   {'bufferView': 1, 'componentType': 5122, 'count': 6, 'type': 'VEC2'},"
    "   {'bufferView': 2, 'componentType': 5120, 'count': 6, 'type': 'VEC4'}],"
    " 'bufferViews': [{'buffer': 0, 'byteLength': 12}, {'buffer': 0, 'byteLength': 24, "
    "'byteStride': 4},"
    "   {'buffer': 0, 'byteLength': 24, 'extensions': {'EXT_meshopt_compression': {'buffer': 1,"
    "     'byteLength': 37, 'byteStride': 4, 'count': 6, 'mode': 'ATTRIBUTES', 'filter': "
    "'OCTAHEDRAL'}}}],"
    " 'buffers': [{'byteLength': 24, 'uri': 'data:;base64,AAAAAAAAgD4AAIA/AQIDBAUGBwgJCgsM'},"
    "   {'byteLength': 37, 'uri': "
    "'data:;base64,oAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB/AA=='}]}";

static void prepare_gltf(void) {
    size_t size;
    const void *doll = fuzz_doll(&size);
    json_t *odd = fuzz_json(oddities);
    fuzz_mount(false);
    fuzz_seed(doll, size);
    fuzz_seed_json(odd);
    fuzz_seed_file(RP_SOURCE_DIR "/tests/proving_ground/block.gltf");
    char long_uri[4200] = "data:;base64,"; // enough to be lifted out of the JSON
    memset(long_uri + strlen(long_uri), 'A', 4100);
    json_object_set_new(json_array_get(json_object_get(odd, "buffers"), 0), "uri",
                        json_string(long_uri));
    fuzz_seed_json(odd);
    json_decref(odd);
}

static void use_parts(const rp_model *model, const rp_matrix *joints, const rp_layer *layer) {
    for (const rp_part *part = model->parts; part < model->parts + model->part_count; part++) {
        const rp_mesh *mesh = &model->meshes[part->mesh];
        FUZZ_EXPECT(mesh->material >= 0 && mesh->material < model->material_count);
        for (int i = 0; i < 3 * mesh->triangle_count; i++) {
            FUZZ_EXPECT(mesh->indices[i] < (uint32_t)mesh->vertex_count);
            rp_model_place_vertex(model, part, &mesh->vertices[mesh->indices[i]], joints);
        }
        for (int i = 0; i < mesh->morph_count; i++)
            rp_model_morph_weight(model, (int)(part - model->parts), i, layer, 1);
    }
}

void fuzz_use_model(rp_model *model) {
    static rp_matrix joints[RP_MAX_JOINTS];
    static rp_box boxes[RP_MAX_JOINTS];
    static int boxed[RP_MAX_JOINTS];
    if (!model) return;
    rp_pose *pose = rp_pose_create(rp_rig_joint_count(model->rig), NULL, NULL, NULL);
    const rp_layer layer = {.clip = model->clip_count ? model->clips[0] : NULL, .time = 7.5f};
    for (int i = 0; i < model->clip_count; i++)
        rp_model_play(model, model->clips[i], layer.time, pose, joints);
    use_parts(model, joints, &layer);
    rp_model_fit_boxes(model, boxed, boxes);
    rp_humanoid_find(model, &(rp_humanoid){0}, NULL);
    rp_free(pose);
    rp_model_free(model);
}

static void take_gltf(const uint8_t *bytes, size_t size) {
    rp_error error = {0};
    rp_model *model = rp_model_parse("fuzzed.glb", bytes, size, &error);
    FUZZ_EXPECT(model || *error.message);
    fuzz_use_model(model);
}

// Either chunk of a .glb, whose lengths it then puts right.
static void mutate_gltf(fuzz_input *input) {
    uint32_t head[GLB_JSON_AT / sizeof(uint32_t)] = {0};
    if (input->size >= sizeof head) memcpy(head, input->bytes, sizeof head);
    if (memcmp(head, "glTF", 4) != 0 || head[3] > input->size - sizeof head) {
        fuzz_mutate_json(input, NULL);
    } else if (fuzz_pick(4) == 0) {
        const size_t at = fuzz_pick(16) ? (sizeof head + head[3] + 3) / 4 * 4 : 0;
        if (at < input->size)
            fuzz_mutate_words(&(fuzz_input){input->bytes + at, input->size - at, 0});
    } else {
        fuzz_input json = {rp_allocate(NULL, input->room + 4, NULL), head[3], input->room};
        memcpy(json.bytes, input->bytes + sizeof head, json.size);
        fuzz_mutate_json(&json, NULL);
        while (json.size % 4) json.bytes[json.size++] = ' ';
        if (fuzz_splice(input, sizeof head, head[3], json.bytes, json.size))
            memcpy(input->bytes + 8, (uint32_t[]){(uint32_t)input->size, (uint32_t)json.size}, 8);
        rp_free(json.bytes);
    }
}

const fuzz_target fuzz_gltf = {"gltf", prepare_gltf, take_gltf, mutate_gltf};

static void prepare_dds(void) {
    static const char *const codes[] = {"DXT1", "DXT3", "DXT5", "DX10", "\0\0\0"};
    for (int i = 0; i < RP_COUNT(codes); i++) {
        uint32_t words[DDS_SIZE / 4] = {
            [3] = 5,       [4] = 7,         [20] = *codes[i] ? 4 : 1, [22] = 32, [23] = 0xFF,
            [24] = 0xFF00, [25] = 0xFF0000, [26] = 0xFF000000,        [32] = 77};
        memcpy(words, "DDS ", 4);
        memcpy(words + 21, codes[i], 4);
        fuzz_seed(words, sizeof words);
    }
    // The heads of other images are ours to read as well.
    static const char heads[][32] = {"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1",
                                     "\xFF\xD8\xFF\xE0\0\2\xFF\xC0\0\7\x08\0\1\0\1",
                                     "RIFF\0\0\0\0WEBPVP8L", "RIFF\0\0\0\0WEBPVP8X", "BM"};
    for (int i = 0; i < RP_COUNT(heads); i++) fuzz_seed(heads[i], sizeof heads[i]);
}

static void take_dds(const uint8_t *bytes, size_t size) {
    rp_image_check_size(bytes, size, size % 8 == 1, NULL);
    SDL_Surface *image = rp_is_dds(bytes, size) ? rp_dds_decode(bytes, size) : NULL;
    if (image) SDL_FreeSurface(SDL_ConvertSurfaceFormat(image, SDL_PIXELFORMAT_RGBA32, 0));
    SDL_FreeSurface(image);
}

const fuzz_target fuzz_dds = {"dds", prepare_dds, take_dds, fuzz_mutate_binary};

static void prepare_boxes(void) {
    static const char text[] = "\xEF\xBB\xBF\"Bip01 Head\"\r\n\"1,2,3\"\r\n\"0,1.5e1,-2\"\r\n"
                               "\"1,0,0\"\r\n\"0,1,0\"\r\n\"0,0,1\"\r\n\n"
                               "arm\n1,1,1\n0,0,0\n0,0.6,0.8\n0,0.8,-0.6\n-1,0,0";
    fuzz_seed(text, strlen(text));
}

// What is read can be written, and read again.
static void take_boxes(const uint8_t *bytes, size_t size) {
    char *text = fuzz_copy(bytes, size);
    rp_arena arena = {0};
    rp_bone_boxes boxes, again;
    if (rp_bone_boxes_parse("boxes.txt", text, size, &arena, &boxes, NULL)) {
        const char *written = rp_bone_boxes_format(boxes, &arena, NULL);
        FUZZ_EXPECT(rp_bone_boxes_parse("again", written, strlen(written), &arena, &again, NULL));
        FUZZ_EXPECT(again.count == boxes.count);
    }
    rp_arena_free(&arena);
    rp_free(text);
}

const fuzz_target fuzz_boxes = {"boxes", prepare_boxes, take_boxes, fuzz_mutate_bytes};
