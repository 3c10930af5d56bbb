#include "anim_fixture.h"
#include "test.h"

static const float turn_ticks = 46.2f; // 0.77 s
static const rp_vec3 up = {0, 1, 0};

// The hips' place in the model, as the test in hand wants it.
static rp_frame (*hips_at)(float tick);

// Joint 0 is an exporter's wrapper, 1 the hips, and the rest hang from them.
static rp_transform move_hips(const rp_rig *rig, int joint, float tick) {
    rp_transform t = rp_rig_joint(rig, joint).rest;
    if (joint != 1) return t;
    const rp_matrix wrapper = rp_matrix_from_transform(rp_rig_joint(rig, 0).rest);
    const rp_matrix inverse = rp_matrix_inverse(&wrapper);
    const rp_frame hips = hips_at(tick);
    const rp_vec3 axis = rp_vec(hips.rotation.x, hips.rotation.y, hips.rotation.z);
    const float length = rp_length(axis) * (rp_matrix_determinant(&wrapper) < 0 ? -1.0f : 1.0f);
    const rp_vec3 v = rp_scale(rp_normalize(rp_matrix_vector(&inverse, axis)), length);
    t.translation = rp_matrix_point(&inverse, hips.position);
    t.rotation = rp_quat_mul((rp_quat){v.x, v.y, v.z, hips.rotation.w}, t.rotation);
    return t;
}

static rp_rig *wrapped_rig(rp_vec3 degrees, rp_vec3 scale) {
    const float unit = 1 / rp_abs(scale.y);
    const rp_quat odd_axes = rp_quat_euler(rp_vec(2, 1, -0.5f));
    const rp_joint_def joints[] = {
        {"wrapper", -1, {{0.2f, 0, 0}, rp_quat_euler(rp_scale(degrees, RP_DEGREES)), scale}},
        {"hips", 0, {{0, unit, 0}, odd_axes, {1, 1, 1}}},
        {"head", 1, {.translation = {0, 0.8f * unit, 0}}},
        {"foot", 1, {.translation = {0.5f * unit, -0.8f * unit, 0.3f * unit}}},
    };
    return rp_rig_create(&(rp_rig_def){joints, RP_COUNT(joints), "hips"}, NULL, NULL);
}

static rp_frame turn_and_bob(float tick) {
    const float t = tick / turn_ticks;
    return (rp_frame){{0, 1 + 0.05f * rp_sin(t * RP_PI), 1.5f * t},
                      rp_quat_axis_angle(up, 90 * RP_DEGREES * rp_smoothstep(t))};
}

RP_TEST(travel_is_the_same_whatever_the_exporter_wraps_the_rig_in) {
    const rp_vec3 wrappers[][2] = {{{0, 0, 0}, {1, 1, 1}},
                                   {{-90, 0, 0}, {0.01f, 0.01f, 0.01f}},
                                   {{20, 90, 170}, {-2, 2, 2}},
                                   {{0, 30, 0}, {1, 1.2f, 1}}};
    hips_at = turn_and_bob;
    for (int i = 0; i < RP_COUNT(wrappers); i++) {
        rp_rig *rig = wrapped_rig(wrappers[i][0], wrappers[i][1]);
        rp_clip *clip = bake_motion(rig, move_hips, turn_ticks);
        const rp_travel whole = rp_clip_travel(clip, -5, 1000);
        RP_EXPECT_CLOSE(whole.offset, rp_vec(0, 0, 1.5f), 1e-4);
        RP_EXPECT_NEAR(whole.yaw / RP_DEGREES, 90, 0.01);
        RP_EXPECT_NEAR(worst_miss(rig, clip, move_hips), 0, 1e-3);

        const rp_layer middle = {.clip = clip, .time = turn_ticks / 2, .weight = 1};
        const rp_matrix hips = blended_joint(rig, &middle, 1, 1);
        RP_EXPECT_CLOSE(rp_matrix_column(&hips, 3), rp_vec(0, 1.05f, 0), 1e-3);
        rp_free(clip);
        rp_free(rig);
    }
}

RP_TEST(steps_at_any_speed_add_up_to_the_whole_in_either_direction) {
    hips_at = turn_and_bob;
    rp_rig *rig = wrapped_rig(rp_vec(-90, 0, 0), rp_vec(1, 1, 1));
    rp_clip *clip = bake_motion(rig, move_hips, turn_ticks);
    const float speeds[] = {0.03f, 0.5f, 1, 1.7f, 100};
    for (int i = 0; i < RP_COUNT(speeds); i++) {
        rp_travel sum = {0};
        for (int tick = 0; (float)tick * speeds[i] < turn_ticks; tick++) {
            const rp_travel step =
                rp_clip_travel(clip, (float)tick * speeds[i], (float)(tick + 1) * speeds[i]);
            sum.offset = rp_add(sum.offset, rp_yaw_rotate(sum.yaw, step.offset));
            sum.yaw += step.yaw;
        }
        RP_EXPECT_NEAR(sum.yaw / RP_DEGREES, 90, 0.01);
        RP_EXPECT_CLOSE(sum.offset, rp_vec(0, 0, 1.5f), 1e-3);
    }
    const rp_travel back = rp_clip_travel(clip, turn_ticks, 0);
    RP_EXPECT_NEAR(back.yaw / RP_DEGREES, -90, 0.01);
    RP_EXPECT_CLOSE(back.offset, rp_vec(1.5f, 0, 0), 1e-4);
    rp_free(clip);
    rp_free(rig);
}

// Checks that pose and travel together give the motion, and returns the travel up to `tick`.
static rp_travel travel_of(rp_frame (*hips)(float tick), rp_vec3 wrapper_scale, float tick) {
    hips_at = hips;
    rp_rig *rig = wrapped_rig(rp_vec(0, 0, 0), wrapper_scale);
    rp_clip *clip = bake_motion(rig, move_hips, 60);
    RP_EXPECT_NEAR(worst_miss(rig, clip, move_hips), 0, 1e-3);
    const rp_travel travel = rp_clip_travel(clip, 0, tick);
    rp_free(clip);
    rp_free(rig);
    return travel;
}

static rp_frame spin_off_centre(float tick) {
    return (rp_frame){{0.3f, 1, -0.2f}, rp_quat_axis_angle(up, (40 - tick * 12) * RP_DEGREES)};
}

RP_TEST(a_spin_counts_past_a_full_turn) {
    RP_EXPECT_NEAR(travel_of(spin_off_centre, rp_vec(1, 1, 1), 60).yaw / RP_DEGREES, -720, 0.01);
}

static rp_frame crooked_roll(float tick) {
    const rp_quat lean = rp_quat_axis_angle(rp_vec(0, 0, 1), 0.1f * rp_sin(tick / 60 * RP_PI));
    return (rp_frame){{0, 1, tick / 20},
                      rp_quat_mul(lean, rp_quat_axis_angle(rp_vec(1, 0, 0), tick / 30 * RP_PI))};
}

RP_TEST(going_head_over_heels_is_not_a_turn) {
    for (int tick = 0; tick <= 60; tick += 3)
        RP_EXPECT_NEAR(travel_of(crooked_roll, rp_vec(1, 1, 1), (float)tick).yaw, 0, 0.2);
    RP_EXPECT_NEAR(travel_of(crooked_roll, rp_vec(1, 1, 1), 60).yaw, 0, 1e-4);
}

static rp_frame sway(float tick) {
    const float wave = rp_sin(tick / 30 * RP_PI);
    return (rp_frame){{0.05f * wave, 1, 0}, rp_quat_axis_angle(up, 0.2f * wave)};
}

static rp_frame lunge_and_return(float tick) {
    return (rp_frame){{0, 1, rp_sin(tick / 60 * RP_PI)}, rp_quat_identity};
}

RP_TEST(a_sway_stays_in_the_pose_but_a_lunge_and_return_travels) {
    const rp_travel swaying = travel_of(sway, rp_vec(1, 1, 1), 15);
    RP_EXPECT_EQ(rp_length(swaying.offset), 0);
    RP_EXPECT_EQ(swaying.yaw, 0);
    RP_EXPECT_NEAR(travel_of(lunge_and_return, rp_vec(1, 1, 1), 30).offset.z, 1, 1e-5);
}

RP_TEST(under_a_stretched_ancestor_the_turn_stays_in_the_pose) {
    const rp_travel travel = travel_of(turn_and_bob, rp_vec(2, 1, 1), turn_ticks);
    RP_EXPECT_EQ(travel.yaw, 0);
    RP_EXPECT_NEAR(travel.offset.z, 1.5, 1e-4);
}
