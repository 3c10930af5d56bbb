#include "sample_gltf.h"

#include "files.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 32768, MAX_SAMPLE_JOINTS = 64 };

static void add_object(char *list, size_t room, const char *keys) {
    const size_t length = strlen(list);
    RP_EXPECT((size_t)snprintf(list + length, room - length, "%s{%s}", length ? "," : "", keys) <
              room - length);
}

void sample_add_accessor(sample_gltf *sample, const char *keys) {
    add_object(sample->accessors, sizeof sample->accessors, keys);
}

void sample_add(sample_gltf *sample, int component, const char *type, const void *bytes,
                size_t size) {
    const int kind = component & ~NORMALIZED;
    const size_t width = *type == 'S' ? 1 : *type == 'M' ? 16 : (size_t)(type[3] - '0');
    const size_t item_size = width * (kind <= U8 ? 1 : kind <= U16 ? 2 : 4);
    char keys[256];
    snprintf(keys, sizeof keys, "'buffer':0,'byteOffset':%zu,'byteLength':%zu", sample->size, size);
    add_object(sample->views, sizeof sample->views, keys);
    snprintf(keys, sizeof keys,
             "'bufferView':%d,'componentType':%d,'type':'%s','count':%zu,'normalized':%s",
             sample->count++, kind, type, size / item_size, kind == component ? "false" : "true");
    sample_add_accessor(sample, keys);
    RP_EXPECT(sample->size + size + 3 < sizeof sample->bytes);
    memcpy(sample->bytes + sample->size, bytes, size);
    sample->size += (size + 3) / 4 * 4;
}

static void requote(char *text) {
    for (; *text; text++)
        if (*text == '\'') *text = '"';
}

const uint8_t *sample_glb(const sample_gltf *sample, const char *keys, size_t *size) {
    static uint8_t file[TEXT_SIZE + sizeof sample->bytes + 28];
    char *json = (char *)file + 20;
    const int written = snprintf(json, TEXT_SIZE,
                                 "{'asset':{'version':'2.0'},'buffers':[{'byteLength':%zu}],"
                                 "'bufferViews':[%s],'accessors':[%s],%s}   ",
                                 sample->size, sample->views, sample->accessors, keys);
    RP_EXPECT(written < TEXT_SIZE);
    requote(json);
    const uint32_t length = (uint32_t)written / 4 * 4;
    *size = 28 + length + sample->size;
    memcpy(file, (uint32_t[]){0x46546C67, 2, (uint32_t)*size, length, 0x4E4F534A}, 20);
    memcpy(json + length, (uint32_t[]){(uint32_t)sample->size, 0x004E4942}, 8);
    memcpy(json + length + 8, sample->bytes, sample->size);
    return file;
}

rp_model *sample_load(const sample_gltf *sample, const char *keys) {
    size_t size;
    const uint8_t *file = sample_glb(sample, keys, &size);
    rp_error error;
    rp_model *model = rp_model_parse("sample.glb", file, size, &error);
    RP_EXPECT(model, "%s", error.message);
    return model;
}

void sample_search(const char *folder) {
    rp_error error;
    RP_EXPECT(rp_files_start(NULL, &error), "%s", error.message);
    rp_files_clear();
    RP_EXPECT(rp_files_add(folder, &error), "%s", error.message);
}

void sample_write(const char *relative, const char *json) {
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s", json);
    requote(text);
    test_write(relative, text, strlen(text));
    sample_search(test_scratch(""));
}

static const rp_matrix *play(const rp_model *model, const char *name, float ticks) {
    static rp_matrix joints[MAX_SAMPLE_JOINTS];
    const int count = rp_rig_joint_count(model->rig);
    const rp_clip *clip = name ? rp_model_find_clip(model, name) : NULL;
    RP_EXPECT(count <= MAX_SAMPLE_JOINTS && (clip || !name));
    rp_pose *pose = rp_pose_create(count, NULL, NULL, NULL);
    if (clip) {
        rp_model_play(model, clip, ticks, pose, joints);
    } else {
        rp_pose_blend(pose, model->rig, NULL, 0);
        rp_pose_read(pose, joints);
    }
    rp_free(pose);
    return joints;
}

rp_matrix sample_joint(const rp_model *model, const char *clip, float ticks, const char *joint) {
    const int index = rp_rig_find(model->rig, joint);
    RP_EXPECT(index != RP_NO_JOINT, "for %s", joint);
    return play(model, clip, ticks)[index];
}

rp_vec3 sample_origin(const rp_model *model, const char *clip, float ticks, const char *joint) {
    const rp_matrix matrix = sample_joint(model, clip, ticks, joint);
    return rp_matrix_column(&matrix, 3);
}

rp_vec3 sample_vertex(const rp_model *model, const char *clip, float ticks, int part, int vertex) {
    RP_EXPECT(part < model->part_count);
    const rp_mesh *mesh = &model->meshes[model->parts[part].mesh];
    RP_EXPECT(vertex < mesh->vertex_count);
    return rp_model_place_vertex(model, &model->parts[part], &mesh->vertices[vertex],
                                 play(model, clip, ticks));
}
