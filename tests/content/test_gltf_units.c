// One lunge, exported in metres and again in centimetres with Z up, under a parent that undoes
// both.
#include "sample_gltf.h"

#include <stdio.h>

#define MILLIMETRE 0.001f
enum { BONES = 5 };

static const char *const names[BONES] = {"root", "hips", "shoulder", "elbow", "hand"};
static const rp_vec3 pivots[BONES] = {
    {0, 0, 0}, {0, 1, 0}, {0.2f, 1.5f, 0}, {0.5f, 1.5f, 0}, {0.8f, 1.5f, 0}};
// Each bone but the root moves one box of skin.
static const rp_bounds flesh[BONES - 1] = {{{-0.2f, 0, -0.1f}, {0.2f, 1.8f, 0.1f}},
                                           {{0.2f, 1.42f, -0.07f}, {0.5f, 1.58f, 0.07f}},
                                           {{0.5f, 1.44f, -0.06f}, {0.8f, 1.56f, 0.06f}},
                                           {{0.8f, 1.47f, -0.06f}, {1, 1.53f, 0.06f}}};

static void add_skin(sample_gltf *sample, float unit) {
    rp_vec3 positions[BONES - 1][9]; // eight corners, and one again to make whole triangles
    uint8_t bones[BONES - 1][9][4] = {0}, weights[BONES - 1][9][4] = {0};
    float binds[BONES][16] = {0};
    for (int box = 0; box < BONES - 1; box++) {
        const rp_vec3 ends[2] = {flesh[box].min, flesh[box].max};
        for (int i = 0; i < 9; i++) {
            positions[box][i] =
                rp_scale(rp_vec(ends[i & 1].x, ends[i >> 1 & 1].y, ends[i >> 2 & 1].z), unit);
            bones[box][i][0] = (uint8_t)(box + 1);
            weights[box][i][0] = 255;
        }
    }
    for (int i = 0; i < BONES; i++) {
        binds[i][0] = binds[i][5] = binds[i][10] = binds[i][15] = 1;
        binds[i][12] = -pivots[i].x * unit;
        binds[i][13] = -pivots[i].y * unit;
    }
    sample_add(sample, F32, "VEC3", positions, sizeof positions);
    sample_add(sample, U8, "VEC4", bones, sizeof bones);
    sample_add(sample, U8 | NORMALIZED, "VEC4", weights, sizeof weights);
    sample_add(sample, F32, "MAT4", binds, sizeof binds);
}

static rp_model *export_lunge(bool centimetres) {
    const float unit = centimetres ? 100 : 1;
    const double sine = centimetres ? 0.70710678 : 0, cosine = centimetres ? 0.70710678 : 1;
    sample_gltf sample = {0};
    add_skin(&sample, unit);
    SAMPLE_FLOATS(&sample, "SCALAR", 0, 0.5f);
    SAMPLE_FLOATS(&sample, "VEC3", 0, 0, 0, 0, centimetres ? -200 : 0, centimetres ? 0 : 2);
    SAMPLE_FLOATS(&sample, "VEC4", 0, 0, 0, 1, 0, -0.70710678f, 0, 0.70710678f);
    char keys[2048];
    snprintf(
        keys, sizeof keys,
        "'nodes':[{'name':'root','children':[1],'rotation':[%.8f,0,0,%.8f]},"
        "{'name':'hips','children':[2],'translation':[0,%g,0]},"
        "{'name':'shoulder','children':[3],'translation':[%g,%g,0]},"
        "{'name':'elbow','children':[4],'translation':[%g,0,0]},"
        "{'name':'hand','translation':[%g,0,0]},{'mesh':0,'skin':0},"
        "{'name':'armature','children':[0,5],'rotation':[%.8f,0,0,%.8f],'scale':[%g,%g,%g]}],"
        "'skins':[{'joints':[0,1,2,3,4],'inverseBindMatrices':3}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2}}]}],"
        "'animations':[{'name':'lunge','samplers':[{'input':4,'output':5},{'input':4,'output':6}],"
        "'channels':[{'sampler':0,'target':{'node':0,'path':'translation'}},"
        "{'sampler':1,'target':{'node':2,'path':'rotation'}}]}]",
        sine, cosine, unit, 0.2 * unit, 0.5 * unit, 0.3 * unit, 0.3 * unit, -sine, cosine, 1 / unit,
        1 / unit, 1 / unit);
    return sample_load(&sample, keys);
}

static void for_both_exports(void (*check)(const rp_model *)) {
    for (int centimetres = 0; centimetres < 2; centimetres++) {
        rp_model *model = export_lunge(centimetres);
        check(model);
        rp_model_free(model);
    }
}

static void check_travel_and_joints(const rp_model *model) {
    RP_EXPECT_EQ(rp_rig_root(model->rig), rp_rig_find(model->rig, "root"));
    for (int tick = 0; tick <= 30; tick++) {
        const float share = (float)tick / 30;
        const rp_travel travel = rp_clip_travel(model->clips[0], 0, (float)tick);
        RP_EXPECT_CLOSE(travel.offset, rp_vec(0, 0, 2 * share), MILLIMETRE);
        RP_EXPECT_NEAR(travel.yaw, 0, 1e-4);
        const rp_vec3 arm = rp_yaw_rotate(-share * 90 * RP_DEGREES, rp_vec(0.6f, 0, 0));
        RP_EXPECT_CLOSE(sample_origin(model, "lunge", (float)tick, "hand"),
                        rp_add(rp_vec(0.2f, 1.5f, 2 * share), arm), MILLIMETRE);
    }
    RP_EXPECT_CLOSE(model->bounds.max, rp_vec(1, 1.8f, 0.1f), MILLIMETRE);
}

RP_TEST(travel_and_joints_agree) {
    for_both_exports(check_travel_and_joints);
}

static void check_hitbox(const rp_model *model) {
    const rp_box blade = {{0.5f, 0, 0}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0.4f, 0.02f, 0.01f}};
    const rp_matrix hand = sample_joint(model, "lunge", 30, "hand");
    const rp_box placed = rp_box_place(&blade, &hand);
    RP_EXPECT_CLOSE(placed.center, rp_vec(0.2f, 1.5f, 3.1f), MILLIMETRE);
    RP_EXPECT_CLOSE(placed.half, blade.half, MILLIMETRE);
    RP_EXPECT_CLOSE(placed.axes[0], rp_vec(0, 0, 1), MILLIMETRE);
}

RP_TEST(a_hitbox_in_metres_lands_in_the_same_place) {
    for_both_exports(check_hitbox);
}

static void check_fitted_boxes(const rp_model *model) {
    int joints[BONES + 1];
    rp_box boxes[BONES + 1];
    RP_EXPECT_EQ(rp_model_fit_boxes(model, joints, boxes), BONES - 1);
    for (int i = 0; i < BONES - 1; i++) {
        const rp_vec3 half = rp_scale(rp_sub(flesh[i].max, flesh[i].min), 0.5f);
        RP_EXPECT_EQ(joints[i], rp_rig_find(model->rig, names[i + 1]));
        RP_EXPECT_CLOSE(boxes[i].half, half, MILLIMETRE);
        RP_EXPECT_CLOSE(boxes[i].center, rp_sub(rp_add(flesh[i].min, half), pivots[i + 1]),
                        MILLIMETRE);
    }
}

RP_TEST(fitted_boxes_agree) {
    for_both_exports(check_fitted_boxes);
}

static void check_reach(const rp_model *model) {
    const rp_reach reach = {rp_rig_find(model->rig, "shoulder"),
                            rp_rig_find(model->rig, "elbow"),
                            rp_rig_find(model->rig, "hand"),
                            {0.2f, 1.5f, 0.36f},
                            {0.2f, 0, 0},
                            1};
    rp_pose *pose = rp_pose_create(BONES + 1, NULL, NULL, NULL);
    rp_pose_blend(pose, model->rig, &(rp_layer){.clip = model->clips[0], .time = 15, .weight = 1},
                  1);
    rp_pose_reach(pose, &reach);
    const rp_matrix hand = rp_pose_joint(pose, reach.tip),
                    elbow = rp_pose_joint(pose, reach.middle);
    RP_EXPECT_CLOSE(rp_matrix_column(&hand, 3), reach.target, MILLIMETRE);
    RP_EXPECT_CLOSE(rp_matrix_column(&elbow, 3), rp_vec(0.2f, 1.26f, 0.18f), MILLIMETRE);
    rp_free(pose);
}

RP_TEST(an_arm_reaches_the_same_way) {
    for_both_exports(check_reach);
}
