#include "takes.h"

#include "files.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TAKES = 2000, GLB_JSON_SIZE_AT = 12, GLB_JSON_AT = 20 };

// What the clips of each stance are played with. The first row that fits counts.
static const struct {
    const char *figure, *prefix, *item, *joint, *shield;
    bool drawn_mid_clip;
} armoury[] = {
    {"skeleton", "sword_", "items/notched_sword.glb", "grip_r", NULL, false},
    {"", "sword_", "items/sword.glb", "grip_r", "items/shield.glb", false},
    {"", "katana_", "items/katana.glb", "grip_r", NULL, false},
    {"", "sheathed_", "items/katana.glb", "grip_r", NULL, true},
    {"", "hammer_", "items/hammer.glb", "grip_r", NULL, false},
    {"", "bow_", "items/bow.glb", "grip_l", NULL, false},
};

// Everything here lives until the program ends, and stays in reach through these.
static take takes[MAX_TAKES];
static int take_count;
static rp_file_list *files;
static struct {
    rp_model *model;
    rp_level *shield;
} arms[RP_COUNT(armoury)];

static rp_model *load(const char *path) {
    rp_error error = {0};
    rp_model *model = rp_model_load(path, &error);
    RP_EXPECT(model, "%s", error.message);
    return model;
}

// The triangles of a model that `joint` moves most, in its space; all of them for RP_NO_JOINT.
static rp_level *skin_of(const rp_model *model, const rp_matrix *rest, int joint) {
    static rp_vec3 corners[30000];
    static uint32_t indices[RP_COUNT(corners)];
    const rp_matrix into =
        joint == RP_NO_JOINT ? rp_matrix_identity : rp_matrix_inverse(&rest[joint]);
    int count = 0;
    for (const rp_part *part = model->parts; part < model->parts + model->part_count; part++) {
        const rp_mesh *mesh = &model->meshes[part->mesh];
        for (int i = 0; i < 3 * mesh->triangle_count; i++) {
            const int bone = mesh->vertices[mesh->indices[i - i % 3]].bones[0];
            const int owner =
                part->skin == RP_NONE ? part->joint : model->skins[part->skin].joints[bone];
            if (joint != RP_NO_JOINT && owner != joint) continue;
            RP_EXPECT(count < RP_COUNT(corners));
            const rp_vertex *vertex = &mesh->vertices[mesh->indices[i]];
            corners[count] =
                rp_matrix_point(&into, rp_model_place_vertex(model, part, vertex, rest));
            indices[count] = (uint32_t)count;
            count++;
        }
    }
    if (count == 0) return NULL;
    const rp_mesh_def mesh = {corners, count, indices, count / 3};
    return rp_level_create(&(rp_level_def){&mesh, 1, &(rp_instance_def){0}, 1}, NULL, NULL);
}

static void load_arms(void) {
    for (int i = 0; i < RP_COUNT(armoury); i++) {
        arms[i].model = load(armoury[i].item);
        if (!armoury[i].shield) continue;
        rp_model *shield = load(armoury[i].shield);
        rp_matrix *rest = rp_model_rest_pose(shield, NULL);
        arms[i].shield = skin_of(shield, rest, RP_NO_JOINT);
        rp_free(rest);
        rp_model_free(shield);
    }
}

static void arm(take *t) {
    t->item.joint = RP_NO_JOINT;
    for (int i = 0; i < RP_COUNT(armoury); i++) {
        const char *prefix = armoury[i].prefix;
        if (!strstr(t->figure, armoury[i].figure) || strncmp(t->name, prefix, strlen(prefix)) != 0)
            continue;
        const rp_bounds bounds = arms[i].model->bounds;
        t->item = (held_item){rp_rig_find(t->model->rig, armoury[i].joint), bounds.min.y,
                              bounds.max.y, armoury[i].drawn_mid_clip};
        if (arms[i].shield) t->skin[rp_rig_find(t->model->rig, "shield_l")] = arms[i].shield;
        return;
    }
}

static json_t *read_animations(const char *path) {
    size_t size = 0;
    char *bytes = rp_file_read(path, &size, NULL);
    RP_EXPECT(bytes && size > GLB_JSON_AT);
    uint32_t length = 0;
    memcpy(&length, bytes + GLB_JSON_SIZE_AT, sizeof length);
    json_t *file = json_loadb(bytes + GLB_JSON_AT, length, 0, NULL);
    json_t *animations = json_incref(json_object_get(file, "animations"));
    json_decref(file);
    rp_free(bytes);
    return animations;
}

static void add_take(take t, const json_t *animation, rp_pose *pose) {
    t.name = json_string_value(json_object_get(animation, "name"));
    t.extras = json_incref(json_object_get(animation, "extras"));
    const rp_clip *clip = rp_model_find_clip(t.model, t.name);
    t.name = rp_clip_name(clip);
    t.ticks = rp_floor(rp_clip_ticks(clip) + 0.5f);
    t.joints = calloc((size_t)(t.ticks + 1) * (size_t)t.joint_count, sizeof *t.joints);
    for (int tick = 0; tick <= t.ticks; tick++)
        rp_model_play(t.model, clip, (float)tick, pose, take_joint(&t, tick, 0));
    arm(&t);
    RP_EXPECT(take_count < MAX_TAKES);
    takes[take_count++] = t;
}

static void add_figure(const char *path, rp_pose *pose) {
    json_t *animations = read_animations(path);
    if (!animations) return;
    take t = {.figure = path, .model = load(path)};
    t.rest = rp_model_rest_pose(t.model, NULL);
    t.joint_count = rp_rig_joint_count(t.model->rig);
    RP_EXPECT(t.joint_count <= TAKE_MAX_JOINTS);
    for (int joint = 0; joint < t.joint_count; joint++)
        t.skin[joint] = skin_of(t.model, t.rest, joint);
    for (size_t i = 0; i < json_array_size(animations); i++)
        add_take(t, json_array_get(animations, i), pose);
    json_decref(animations);
}

const take *all_takes(int *count) {
    if (take_count == 0) {
        RP_EXPECT(rp_files_start(NULL, NULL) && rp_files_add(RP_BUILD_DIR "/stock", NULL));
        load_arms();
        rp_pose *pose = rp_pose_create(TAKE_MAX_JOINTS, NULL, NULL, NULL);
        files = rp_files_list("characters", ".glb", NULL);
        for (int i = 0; i < files->count; i++) add_figure(files->paths[i], pose);
        rp_free(pose);
        RP_EXPECT(take_count > 0, "no clips; build the target \"stock\"");
    }
    *count = take_count;
    return takes;
}

take copy_take(const char *figure, const char *name) {
    int count = 0;
    const take *found = all_takes(&count);
    while (count > 0 && (!strstr(found->figure, figure) || strcmp(found->name, name) != 0))
        found++, count--;
    RP_EXPECT(count > 0, "%s has no clip %s", figure, name);
    take copy = *found;
    const size_t size = (size_t)(copy.ticks + 1) * (size_t)copy.joint_count * sizeof *copy.joints;
    copy.joints = malloc(size);
    RP_EXPECT(copy.joints);
    memcpy(copy.joints, found->joints, size);
    return copy;
}

rp_matrix *take_joint(const take *t, int tick, int joint) {
    return &t->joints[tick * t->joint_count + joint];
}

rp_vec3 take_point(const take *t, int tick, int joint, rp_vec3 point) {
    return rp_matrix_point(take_joint(t, tick, joint), point);
}

int take_mark(const take *t, const char *name) {
    const json_t *mark = json_object_get(t->extras, name);
    return mark ? (int)json_number_value(mark) : -1;
}
