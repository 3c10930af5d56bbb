#include "anim_fixture.h"
#include "test.h"

#include <math.h>
#include <string.h>

// A clip of one tick for a chain of three, in which every joint rolls between two angles.
// `sign` picks which of a rotation's two quaternions the keys hold.
static rp_clip *roll_clip(const rp_rig *rig, float from, float to, float sign) {
    rp_transform keys[2][3];
    for (int key = 0; key < 2; key++)
        for (int joint = 0; joint < 3; joint++) {
            const rp_quat q = rp_quat_axis_angle(rp_vec(0, 0, 1), (key ? to : from) * RP_DEGREES);
            const float side = key ? sign : 1;
            keys[key][joint] = rp_rig_joint(rig, joint).rest;
            keys[key][joint].rotation = (rp_quat){0, 0, q.z * side, q.w * side};
        }
    return rp_clip_create(&(rp_clip_def){"roll", rig, 1, keys[0], 0}, NULL, NULL);
}

static float roll_of(const rp_rig *rig, const rp_layer *layers, int count, int joint) {
    const rp_matrix m = blended_joint(rig, layers, count, joint);
    return rp_atan2(m.rows[1][0], m.rows[0][0]) / RP_DEGREES;
}

RP_TEST(with_no_layer_that_counts_the_rig_is_at_rest) {
    rp_rig *rig = chain_rig(3, 1, NULL), *other = tree_rig(20);
    rp_clip *clip = roll_clip(rig, 30, 30, 1), *foreign = bake_motion(other, flail, 2);
    const rp_layer layers[] = {
        {.weight = 1}, {.clip = clip}, {clip, .weight = NAN}, {foreign, .weight = 1}};
    for (int count = 0; count <= RP_COUNT(layers); count++) {
        const rp_matrix tip = blended_joint(rig, layers, count, 2);
        RP_EXPECT_CLOSE(rp_matrix_column(&tip, 3), rp_vec(0, 2, 0), 0);
    }
    RP_EXPECT_NEAR(roll_of(rig, &(rp_layer){clip, .weight = 0.5f}, 1, 0), 15, 0.01);
    rp_free(foreign);
    rp_free(clip);
    rp_free(other);
    rp_free(rig);
}

RP_TEST(time_is_clamped_to_the_clip) {
    rp_rig *rig = chain_rig(3, 1, NULL);
    rp_clip *clip = roll_clip(rig, 10, 50, 1);
    const float cases[][2] = {{-3, 10}, {NAN, 10}, {0.5f, 30}, {1, 50}, {INFINITY, 50}};
    for (int i = 0; i < RP_COUNT(cases); i++)
        RP_EXPECT_NEAR(roll_of(rig, &(rp_layer){clip, .time = cases[i][0], .weight = 1}, 1, 0),
                       cases[i][1], 0.01);
    rp_free(clip);
    rp_free(rig);
}

RP_TEST(keys_and_blends_go_the_short_way_round_whatever_their_signs) {
    rp_rig *rig = chain_rig(3, 1, NULL);
    for (int sign = -1; sign <= 1; sign += 2) {
        rp_clip *across = roll_clip(rig, 170, -150, (float)sign);
        rp_clip *b = roll_clip(rig, -150, -150, (float)sign);
        for (int step = 0; step <= 20; step++) {
            const float t = (float)step / 20, wanted = 170 + 40 * t;
            const rp_layer layers[] = {{across, .weight = 1}, {b, .weight = t}};
            const float sampled = roll_of(rig, &(rp_layer){across, .time = t, .weight = 1}, 1, 0);
            RP_EXPECT_NEAR(remainderf(sampled - wanted, 360), 0, 0.1);
            RP_EXPECT_NEAR(remainderf(roll_of(rig, layers, 2, 0) - wanted, 360), 0, 0.1);
        }
        rp_free(b);
        rp_free(across);
    }
    rp_free(rig);
}

RP_TEST(an_interrupted_blend_fades_on_under_the_new_one) {
    rp_rig *rig = chain_rig(3, 1, NULL);
    rp_clip *a = roll_clip(rig, 0, 0, 1), *b = roll_clip(rig, 90, 90, 1);
    float before = 0;
    for (int tick = 0; tick <= 21; tick++) {
        const rp_layer layers[] = {{a, .weight = 1},
                                   {b, .weight = (float)tick / 30},
                                   {a, .weight = (float)(tick - 15) / 6}};
        const float roll = roll_of(rig, layers, 3, 0);
        RP_EXPECT_NEAR(roll, before, 15);
        if (tick == 15) RP_EXPECT_NEAR(roll, 45, 0.01);
        if (tick == 18) RP_EXPECT_NEAR(roll, roll_of(rig, layers, 2, 0) / 2, 0.01);
        before = roll;
    }
    RP_EXPECT_NEAR(before, 0, 0.01);
    rp_free(b);
    rp_free(a);
    rp_free(rig);
}

RP_TEST(a_mask_gives_each_joint_its_share) {
    rp_rig *rig = chain_rig(3, 1, NULL);
    rp_clip *legs = roll_clip(rig, 10, 10, 1), *arms = roll_clip(rig, 50, 50, 1);
    rp_mask *mask = rp_mask_create(rig, (float[]){0, 0.5f, 1}, NULL, NULL);
    const rp_layer layers[] = {{legs, .weight = 1}, {arms, mask, .weight = 1}};
    RP_EXPECT_NEAR(roll_of(rig, layers, 2, 0), 10, 0.01);
    RP_EXPECT_NEAR(roll_of(rig, layers, 2, 1), 10 + 30, 0.01);
    RP_EXPECT_NEAR(roll_of(rig, layers, 2, 2), 10 + 30 + 50, 0.01);
    rp_free(mask);
    rp_free(arms);
    rp_free(legs);
    rp_free(rig);
}

static rp_transform flail_later(const rp_rig *rig, int joint, float tick) {
    return flail(rig, joint, tick + 100);
}

static void expect_same_pose(const rp_rig *rig, const rp_layer *a, int a_count, const rp_layer *b) {
    for (int joint = 0; joint < rp_rig_joint_count(rig); joint++) {
        const rp_matrix left = blended_joint(rig, a, a_count, joint);
        const rp_matrix right = blended_joint(rig, b, 1, joint);
        const rp_vec3 point = {0.1f, 0.2f, 0.3f};
        RP_EXPECT_CLOSE(rp_matrix_point(&left, point), rp_matrix_point(&right, point), 2e-4);
    }
}

RP_TEST(an_additive_layer_adds_its_change_from_its_first_pose) {
    rp_rig *rig = tree_rig(20);
    rp_clip *base = bake_motion(rig, flail_later, 10), *flinch = bake_motion(rig, flail, 10);
    const rp_layer starting[] = {{base, .time = 4, .weight = 1},
                                 {flinch, .time = 0, .weight = 1, .additive = true}};
    const rp_layer over_itself[] = {{flinch, .weight = 1},
                                    {flinch, .time = 8, .weight = 1, .additive = true}};
    const rp_layer halved[] = {{flinch, .weight = 1},
                               {flinch, .time = 1, .weight = 0.5f, .additive = true}};
    expect_same_pose(rig, starting, 2, &starting[0]);
    expect_same_pose(rig, over_itself, 2, &(rp_layer){flinch, .time = 8, .weight = 1});
    expect_same_pose(rig, halved, 2, &(rp_layer){flinch, .time = 0.5f, .weight = 1});
    rp_free(flinch);
    rp_free(base);
    rp_free(rig);
}

enum { BUSY_JOINTS = 53 };

static rp_transform flail_far_away(const rp_rig *rig, int joint, float tick) {
    rp_transform t = flail(rig, joint, tick);
    if (joint == 0) t.translation.z = tick * tick * 7; // too far for 16 bits
    return t;
}

// Hashes the bits of many random stacks of layers.
static uint64_t hash_poses(const rp_rig *rig, rp_clip *const clips[4], const rp_mask *mask,
                           const rp_kernels *kernels) {
    rp_pose *pose = rp_pose_create(BUSY_JOINTS, kernels, NULL, NULL);
    uint64_t stream = 7, hash = 0;
    for (int round = 0; round < 300; round++) {
        rp_layer layers[6] = {0};
        for (int i = 0; i < RP_COUNT(layers); i++) {
            layers[i].clip = clips[rp_floor(4 * rp_random(&stream))];
            layers[i].mask = rp_random(&stream) < 0.3f ? mask : NULL;
            layers[i].time = 30 * rp_random(&stream);
            layers[i].weight = 1.4f * rp_random(&stream);
            layers[i].additive = rp_random(&stream) < 0.3f;
        }
        rp_matrix joints[BUSY_JOINTS];
        rp_pose_blend(pose, rig, layers, round % 7);
        rp_pose_read(pose, joints);
        const rp_matrix one = rp_pose_joint(pose, round % BUSY_JOINTS);
        RP_EXPECT(memcmp(&one, &joints[round % BUSY_JOINTS], sizeof one) == 0);
        hash = rp_hash(joints, sizeof joints, hash);
    }
    rp_free(pose);
    return hash;
}

// The known hash covers baking too. A change to the arithmetic changes it, but a change of
// compiler, CPU or optimisation level must not.
RP_TEST(every_lane_count_gives_the_known_bits) {
    rp_rig *rig = tree_rig(BUSY_JOINTS);
    rp_clip *const clips[] = {bake_motion(rig, flail, 25.5f), bake_motion(rig, flail_later, 30),
                              bake_motion(rig, flail, 0), bake_motion(rig, flail_far_away, 20)};
    float weights[BUSY_JOINTS];
    for (int i = 0; i < BUSY_JOINTS; i++) weights[i] = rp_clamp((float)(i - 20) / 8, 0, 1);
    rp_mask *mask = rp_mask_create(rig, weights, NULL, NULL);
    for (int lanes = 4; lanes <= RP_MAX_LANES; lanes *= 2) {
        if (!rp_kernels_select(lanes)) continue;
        const unsigned long long hash = hash_poses(rig, clips, mask, rp_kernels_select(lanes));
        RP_EXPECT(hash == 0xca16aa63d3b8a1aa, "%d lanes give 0x%llx", lanes, hash);
    }
    rp_free(mask);
    for (int i = 0; i < RP_COUNT(clips); i++) rp_free(clips[i]);
    rp_free(rig);
}

RP_TEST(a_fade_with_a_from_and_a_to_keeps_its_side_through_half_a_turn) {
    rp_rig *rig = chain_rig(3, 1, NULL);
    rp_clip *below = roll_clip(rig, 0, 0, 1), *above = roll_clip(rig, 160, 200, -1);
    rp_layer layers[] = {{below, .weight = 1}, {above, .time = 1, .weight = 0.5f}};
    RP_EXPECT_NEAR(roll_of(rig, layers, 2, 0), -80, 0.1);
    layers[1].from = (rp_still){below, 0};
    layers[1].to = (rp_still){above, 0};
    RP_EXPECT_NEAR(roll_of(rig, layers, 2, 0), 100, 0.1);
    rp_free(above);
    rp_free(below);
    rp_free(rig);
}

RP_TEST(a_rig_that_is_too_big_for_the_pose_is_refused) {
    rp_rig *rig = tree_rig(40);
    rp_pose *pose = rp_pose_create(3, NULL, NULL, NULL);
    RP_EXPECT(!rp_pose_blend(pose, rig, NULL, 0));
    const rp_matrix joint = rp_pose_joint(pose, 39);
    RP_EXPECT_CLOSE(rp_matrix_column(&joint, 3), rp_vec(0, 0, 0), 0);
    rp_free(pose);
    rp_free(rig);
}
