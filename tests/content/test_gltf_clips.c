#include "sample_gltf.h"

#include <stdio.h>

#define MILLIMETRE 0.001f

// Accessor 0 holds the times and 1 the values, for a node "arm" whose "tip" is a metre along X.
static rp_model *animate(const sample_gltf *sample, const char *path, const char *curve) {
    char keys[512];
    snprintf(
        keys, sizeof keys,
        "'nodes':[{'name':'arm','children':[1]},{'name':'tip','translation':[1,0,0]}],"
        "'animations':[{'name':'move','samplers':[{'input':0,'output':1,'interpolation':'%s'}],"
        "'channels':[{'sampler':0,'target':{'node':0,'path':'%s'}}]}]",
        curve, path);
    return sample_load(sample, keys);
}

static rp_vec3 tip_at(const rp_model *model, float ticks) {
    return sample_origin(model, "move", ticks, "tip");
}

RP_TEST(a_step_lands_on_the_tick_that_its_rounded_time_means) {
    float times[60];
    rp_vec3 places[60];
    for (int i = 0; i < 60; i++) {
        times[i] = i % 2 ? (float)i / 30 : (float)rp_floor((float)i / 30 * 1e5f + 0.5f) / 1e5f;
        places[i] = rp_vec(0, (float)i / 10, 0);
    }
    sample_gltf sample = {0};
    sample_add(&sample, F32, "SCALAR", times, sizeof times);
    sample_add(&sample, F32, "VEC3", places, sizeof places);
    rp_model *model = animate(&sample, "translation", "STEP");
    RP_EXPECT_EQ(rp_clip_ticks(model->clips[0]), 118);
    for (int tick = 0; tick <= 118; tick++)
        RP_EXPECT_NEAR(tip_at(model, (float)tick).y, places[tick / 2].y, MILLIMETRE);
    rp_model_free(model);
}

RP_TEST(integer_rotations_turn_at_a_steady_rate_the_short_way) {
    sample_gltf sample = {0};
    SAMPLE_FLOATS(&sample, "SCALAR", 0, 1);
    SAMPLE_ADD(&sample, I16 | NORMALIZED, "VEC4", int16_t, 0, 0, 0, 32767, 0, -32269, 0, -5690);
    rp_model *model = animate(&sample, "rotation", "LINEAR");
    for (int tick = 0; tick <= 60; tick++)
        RP_EXPECT_CLOSE(tip_at(model, (float)tick),
                        rp_yaw_rotate((float)tick / 60 * 160 * RP_DEGREES, rp_vec(1, 0, 0)),
                        MILLIMETRE);
    rp_model_free(model);
}

RP_TEST(a_spline_follows_its_tangents) {
    sample_gltf sample = {0}; // y = t^3 - t, from 0 to 2 s
    SAMPLE_FLOATS(&sample, "SCALAR", 0, 2);
    SAMPLE_FLOATS(&sample, "VEC3", 9, 9, 9, 0, 0, 0, 0, -1, 0, 0, 11, 0, 0, 6, 0, 9, 9, 9);
    rp_model *model = animate(&sample, "translation", "CUBICSPLINE");
    for (int tick = 0; tick <= 120; tick++) {
        const float t = (float)tick / 60;
        RP_EXPECT_CLOSE(tip_at(model, (float)tick), rp_vec(1, t * t * t - t, 0), MILLIMETRE);
    }
    rp_model_free(model);
}

RP_TEST(a_clip_that_starts_late_holds_its_first_key_and_keeps_its_true_length) {
    sample_gltf sample = {0};
    SAMPLE_FLOATS(&sample, "SCALAR", 0.5f, 0.875f);
    SAMPLE_FLOATS(&sample, "VEC3", 2, 1, 1, -1, 1, 1);
    rp_model *model = animate(&sample, "scale", "LINEAR");
    RP_EXPECT_EQ(rp_clip_ticks(model->clips[0]), 52.5);
    RP_EXPECT_NEAR(tip_at(model, 0).x, 2, MILLIMETRE);
    RP_EXPECT_NEAR(tip_at(model, 30).x, 2, MILLIMETRE);
    RP_EXPECT_NEAR(tip_at(model, 45).x, 0, MILLIMETRE);
    RP_EXPECT_NEAR(tip_at(model, 52.5f).x, -1, MILLIMETRE);
    rp_model_free(model);
}

RP_TEST(a_single_pose_is_a_clip_of_no_length) {
    sample_gltf sample = {0};
    SAMPLE_FLOATS(&sample, "SCALAR", 0);
    SAMPLE_FLOATS(&sample, "VEC3", 0, 0, 3);
    rp_model *model = animate(&sample, "translation", "LINEAR");
    RP_EXPECT_EQ(rp_clip_ticks(model->clips[0]), 0);
    RP_EXPECT_CLOSE(tip_at(model, 5), rp_vec(1, 0, 3), MILLIMETRE);
    rp_model_free(model);
}

RP_TEST(every_clip_can_be_named) {
    rp_model *model = sample_load(
        &(sample_gltf){0}, "'animations':[{},{'name':'hit'},{'name':'hit'},{'name':'clip0'},{}]");
    const char *const names[] = {"clip0.0", "hit", "hit.2", "clip0", "clip4"};
    for (int i = 0; i < RP_COUNT(names); i++)
        RP_EXPECT(rp_model_find_clip(model, names[i]) == model->clips[i], "for %s", names[i]);
    RP_EXPECT(!rp_model_find_clip(model, "miss"));
    rp_model_free(model);
}

RP_TEST(morph_weights_are_baked_at_each_tick) {
    sample_gltf sample = {0};
    SAMPLE_FLOATS(&sample, "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
    SAMPLE_FLOATS(&sample, "SCALAR", 0, 1);
    SAMPLE_ADD(&sample, U8 | NORMALIZED, "SCALAR", uint8_t, 0, 255, 255, 0);
    rp_model *model = sample_load(
        &sample,
        "'nodes':[{'mesh':0},{'mesh':0}],'meshes':[{'primitives':[{'attributes':{'POSITION':0},"
        "'targets':[{'POSITION':0},{'NORMAL':0}]}]}],'animations':[{'samplers':"
        "[{'input':1,'output':2}],'channels':[{'sampler':0,'target':{'node':1,'path':'weights'}}]}"
        "]");
    const rp_morph_track *track = model->morph_tracks;
    RP_EXPECT(model->morph_track_count == 1 && track->first_part == 1 && track->part_count == 1);
    RP_EXPECT(track->weights[15 * 2] == 0.25f && track->weights[15 * 2 + 1] == 0.75f);
    RP_EXPECT_EQ(rp_rig_joint_count(model->rig), 1);
    rp_model_free(model);
}
