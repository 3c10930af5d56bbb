// Models that other people's tools exported.
#include "reference_gltf.h"
#include "sample_gltf.h"

#include "files.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define KNIGHT "characters/kaykit-adventurers/Knight.glb"
#define MANNEQUIN "characters/souls-template/mannyquin_melee.glb"
#define SAMPLE(name, extension) "gltf-samples/" name "/" name "." extension

static const struct expected {
    const char *path;
    int joints, clips, triangles;
} models[] = {
    {MANNEQUIN, 58, 120, 11126},
    {"characters/souls-template/minnyquinn.glb", 58, 3, 11550},
    {"characters/souls-template/templateweapons.glb", 0, 0, 548},
    {"characters/quaternius-ual/AnimationLibrary_Godot_Standard.gltf", 53, 46, 13743},
    {KNIGHT, 41, 76, 6952},
    {"characters/kaykit-adventurers/sword_1handed.gltf", 0, 0, 300},
    {"characters/kaykit-adventurers/sword_2handed.gltf", 0, 0, 412},
    {"characters/kaykit-adventurers/axe_1handed.gltf", 0, 0, 274},
    {"characters/kaykit-adventurers/shield_round.gltf", 0, 0, 284},
    {"characters/mesh2motion/human-addon-animations.glb", 66, 37, 13713},
    {"characters/mesh2motion/human-zombie.glb", 42, 0, 1604},
    {SAMPLE("Fox", "glb"), 24, 3, 576},
    {SAMPLE("CesiumMan", "glb"), 19, 1, 4672},
    {SAMPLE("RiggedFigure", "gltf"), 19, 1, 256},
    {SAMPLE("RiggedSimple", "glb"), 2, 1, 188},
    {SAMPLE("SimpleSkin", "gltf"), 2, 1, 8},
    {SAMPLE("RecursiveSkeletons", "glb"), 840, 1, 76},
    {SAMPLE("InterpolationTest", "glb"), 0, 9, 110},
    {SAMPLE("BoxAnimated", "gltf"), 0, 1, 254},
    {SAMPLE("AnimatedMorphCube", "glb"), 0, 1, 12},
    {SAMPLE("NegativeScaleTest", "glb"), 0, 0, 3884},
    {SAMPLE("OrientationTest", "glb"), 0, 0, 524},
    {SAMPLE("SimpleSparseAccessor", "gltf"), 0, 0, 12},
    {SAMPLE("BoxInterleaved", "glb"), 0, 0, 12},
    {SAMPLE("TriangleWithoutIndices", "gltf"), 0, 0, 1},
    {SAMPLE("NormalTangentTest", "glb"), 0, 0, 7774},
    {SAMPLE("AlphaBlendModeTest", "glb"), 0, 0, 61},
    {SAMPLE("TextureTransformTest", "gltf"), 0, 0, 18},
    {SAMPLE("TextureSettingsTest", "glb"), 0, 0, 72},
    {SAMPLE("MultiUVTest", "glb"), 0, 0, 12},
    {SAMPLE("VertexColorTest", "glb"), 0, 0, 36},
    {SAMPLE("Unicode❤♻Test", "gltf"), 0, 0, 2},
    {SAMPLE("Box With Spaces", "gltf"), 0, 0, 12},
};

static rp_model *load(const char *path) {
    sample_search(test_corpus(""));
    rp_error error;
    rp_model *model = rp_model_load(path, &error);
    RP_EXPECT(model, "%s", error.message);
    return model;
}

static int count_triangles(const rp_model *model) {
    int count = 0;
    for (int i = 0; i < model->mesh_count; i++) count += model->meshes[i].triangle_count;
    return count;
}

RP_TEST(each_model_has_its_published_counts) {
    for (const struct expected *e = models; e < models + RP_COUNT(models); e++) {
        rp_model *model = load(e->path);
        int joints = 0;
        for (int i = 0; i < rp_rig_joint_count(model->rig); i++) joints += model->in_skin[i];
        RP_EXPECT(joints == e->joints && model->clip_count == e->clips &&
                      count_triangles(model) == e->triangles,
                  "in %s", e->path);
        rp_model_free(model);
    }
}

RP_TEST(each_dungeon_piece_is_one_joint_and_textured) {
    sample_search(test_corpus(""));
    rp_file_list *pieces = rp_files_list("levels/kaykit-dungeon", ".glb", NULL);
    RP_EXPECT(pieces && pieces->count == 28);
    for (int i = 0; i < pieces->count; i++) {
        rp_model *model = load(pieces->paths[i]);
        RP_EXPECT_EQ(rp_rig_joint_count(model->rig), 1);
        RP_EXPECT(count_triangles(model) >= 44 && count_triangles(model) <= 1331);
        const rp_image *image = &model->images[model->materials[0].color_map.image];
        RP_EXPECT(!memcmp(image->bytes, "\x89PNG", 4));
        rp_model_free(model);
    }
    rp_free(pieces);
}

static rp_vec3 column_of(const reference_matrix *m, int column) {
    return rp_vec((float)m->rows[0][column], (float)m->rows[1][column], (float)m->rows[2][column]);
}

typedef struct comparison {
    const rp_model *model;
    reference_gltf *source;
    int nodes[RP_MAX_JOINTS];     // of each joint, or -1 for the one that stands for the scene
    rp_vec3 units[RP_MAX_JOINTS]; // how long the node's axes are against the joint's
    rp_matrix joints[RP_MAX_JOINTS];
} comparison;

static void match_joints(comparison *c) {
    const reference_matrix *source = reference_pose(c->source, 0);
    rp_matrix *rest = rp_model_rest_pose(c->model, NULL);
    for (int i = 0; i < rp_rig_joint_count(c->model->rig); i++) {
        const char *name = rp_rig_joint(c->model->rig, i).name;
        c->nodes[i] = reference_find_node(c->source, name);
        RP_EXPECT(c->nodes[i] >= 0 || !strcmp(name, "scene"), "for %s", name);
        float units[3] = {0};
        for (int axis = 0; axis < 3 && c->nodes[i] >= 0; axis++)
            units[axis] = rp_length(column_of(&source[c->nodes[i]], axis)) /
                          rp_length(rp_matrix_column(&rest[i], axis));
        c->units[i] = rp_vec(units[0], units[1], units[2]);
    }
    rp_free(rest);
}

// Of any joint's origin, or of a point a tenth of the model's size out along an axis, which shows
// rotation and scale. As a share of that size.
static float worst_error(const comparison *c, const reference_matrix *source) {
    const float size = rp_model_size(c->model);
    float worst = 0;
    for (int i = 0; i < rp_rig_joint_count(c->model->rig); i++) {
        if (c->nodes[i] < 0) continue;
        const reference_matrix *node = &source[c->nodes[i]];
        const float units[3] = {c->units[i].x, c->units[i].y, c->units[i].z};
        const rp_vec3 miss = rp_sub(rp_matrix_column(&c->joints[i], 3), column_of(node, 3));
        RP_EXPECT(rp_vec_is_finite(miss));
        worst = fmaxf(worst, rp_length(miss));
        for (int axis = 0; axis < 3; axis++) {
            const rp_vec3 tilt = rp_add_scaled(rp_matrix_column(&c->joints[i], axis),
                                               column_of(node, axis), -1 / units[axis]);
            worst = fmaxf(worst, rp_length(rp_add_scaled(miss, tilt, size / 10)));
        }
    }
    return worst / size;
}

static float compare_clip(comparison *c, int index, rp_pose *pose) {
    const rp_clip *clip = c->model->clips[index];
    const double seconds = reference_select(c->source, index);
    RP_EXPECT_NEAR(rp_clip_ticks(clip), seconds * RP_TICK_RATE, 2e-3);
    float worst = 0;
    for (int tick = 0; tick < rp_clip_key_count(rp_clip_ticks(clip)); tick++) {
        rp_model_play(c->model, clip, (float)tick, pose, c->joints);
        const float error = worst_error(c, reference_pose(c->source, (double)tick / RP_TICK_RATE));
        RP_EXPECT(error <= 0.001f, "in %s at tick %d, not %g", rp_clip_name(clip), tick, error);
        worst = fmaxf(worst, error);
    }
    return worst;
}

RP_TEST(every_baked_joint_is_within_a_thousandth_of_the_size_at_every_tick) {
    static comparison c;
    float worst = 0;
    int clips = 0;
    for (const struct expected *e = models; e < models + RP_COUNT(models); e++) {
        if (e->clips == 0) continue;
        rp_model *model = load(e->path);
        rp_pose *pose = rp_pose_create(rp_rig_joint_count(model->rig), NULL, NULL, NULL);
        c.model = model;
        c.source = reference_open(test_corpus(e->path));
        match_joints(&c);
        for (int i = 0; i < model->clip_count; i++, clips++)
            worst = fmaxf(worst, compare_clip(&c, i, pose));
        reference_close(c.source);
        rp_free(pose);
        rp_model_free(model);
    }
    print_message("%d clips; the worst error is %.4f%% of a model's size\n", clips, worst * 100);
    RP_EXPECT_EQ(clips, 301);
}

static float metres_of(const rp_model *model, const char *name) {
    const rp_clip *clip = rp_model_find_clip(model, name);
    RP_EXPECT(clip, "for %s", name);
    return rp_length(rp_clip_travel(clip, 0, rp_clip_ticks(clip)).offset);
}

RP_TEST(a_root_bone_carries_travel_and_hips_do_not) {
    rp_model *model = load("characters/quaternius-ual/AnimationLibrary_Godot_Standard.gltf");
    RP_EXPECT_NEAR(metres_of(model, "Sword_Attack_RM"), 1.50, 0.01);
    RP_EXPECT_NEAR(metres_of(model, "Roll_RM"), 4.99, 0.01);
    RP_EXPECT_EQ(metres_of(model, "Sword_Attack"), 0);
    rp_model_free(model);
    model = load(SAMPLE("CesiumMan", "glb"));
    RP_EXPECT_EQ(rp_rig_root(model->rig), RP_NO_JOINT);
    rp_model_free(model);
}

static bool box_holds(const rp_box *box, rp_vec3 point) {
    const rp_vec3 offset = rp_sub(point, box->center);
    return rp_abs(rp_dot(offset, box->axes[0])) <= box->half.x + 1e-4f &&
           rp_abs(rp_dot(offset, box->axes[1])) <= box->half.y + 1e-4f &&
           rp_abs(rp_dot(offset, box->axes[2])) <= box->half.z + 1e-4f;
}

// Returns the boxes' volume in cubic metres.
static float expect_boxes_to_hold_the_skin(const char *path, const char *unboxed) {
    static int joints[RP_MAX_JOINTS];
    static rp_box boxes[RP_MAX_JOINTS];
    rp_model *model = load(path);
    rp_matrix *rest = rp_model_rest_pose(model, NULL);
    const int count = rp_model_fit_boxes(model, joints, boxes);
    RP_EXPECT(count >= 12 && count <= 24, "in %s, not %d", path, count);
    float volume = 0;
    for (int i = 0; i < count; i++) {
        RP_EXPECT(!strstr(rp_rig_joint(model->rig, joints[i]).name, unboxed));
        boxes[i] = rp_box_place(&boxes[i], &rest[joints[i]]);
        volume += 8 * boxes[i].half.x * boxes[i].half.y * boxes[i].half.z;
    }
    for (const rp_part *part = model->parts; part < model->parts + model->part_count; part++) {
        const rp_mesh *mesh = &model->meshes[part->mesh];
        for (int i = 0; part->skin != RP_NONE && i < mesh->vertex_count; i++) {
            const rp_vec3 point = rp_model_place_vertex(model, part, &mesh->vertices[i], rest);
            int box = 0;
            while (box < count && !box_holds(&boxes[box], point)) box++;
            RP_EXPECT(box < count, "for vertex %d of %s", i, part->name);
        }
    }
    rp_free(rest);
    rp_model_free(model);
    return volume;
}

RP_TEST(fitted_boxes_hold_the_whole_body_but_no_finger_or_weapon_gets_one) {
    // One box round all of him would hold 1.4 cubic metres.
    RP_EXPECT(expect_boxes_to_hold_the_skin(MANNEQUIN, "f_") < 0.3f);
    expect_boxes_to_hold_the_skin(KNIGHT, "Sword");
    expect_boxes_to_hold_the_skin(SAMPLE("Fox", "glb"), "root");
}
