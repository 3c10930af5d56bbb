#include "anim_fixture.h"
#include "test.h"

static const rp_limb arm = {{0, 1, 0}, {0.3f, 1, 0}, {0.7f, 1, 0}};

static void expect_whole(rp_limb limb) {
    RP_EXPECT_CLOSE(limb.base, arm.base, 1e-6);
    RP_EXPECT_NEAR(rp_distance(limb.base, limb.middle), 0.3, 1e-5);
    RP_EXPECT_NEAR(rp_distance(limb.middle, limb.tip), 0.4, 1e-5);
}

RP_TEST(a_limb_reaches_its_target_with_the_elbow_toward_the_pole) {
    const rp_limb bent = rp_limb_reach(arm, rp_vec(0, 1, 0.5f), rp_vec(0, -4, 9));
    expect_whole(bent);
    RP_EXPECT_CLOSE(bent.tip, rp_vec(0, 1, 0.5f), 1e-6);
    RP_EXPECT_CLOSE(bent.middle, rp_vec(0, 0.76f, 0.18f), 1e-6);
}

RP_TEST(a_limb_keeps_its_bones_when_the_target_is_too_far_too_near_or_in_line_with_the_pole) {
    const rp_vec3 targets[] = {{0, 1, 9}, {0, 1, 0.01f}, {0, 1, 0}, {0.5f, 1, 0}};
    const rp_vec3 tips[] = {{0, 1, 0.7f}, {0, 1, 0.1f}, {0.1f, 1, 0}, {0.5f, 1, 0}};
    for (int i = 0; i < RP_COUNT(targets); i++) {
        const rp_limb bent = rp_limb_reach(arm, targets[i], targets[i]);
        expect_whole(bent);
        RP_EXPECT_CLOSE(bent.tip, tips[i], 1e-6);
    }
    const rp_limb point = rp_limb_reach((rp_limb){0}, rp_vec(1, 2, 3), rp_vec(0, 0, 0));
    RP_EXPECT_EQ(rp_length(point.middle) + rp_length(point.tip), 0);
}

enum { CHEST, SHOULDER, HEAD, ELBOW, TWIST, WRIST, SWORD, JOINTS };

typedef struct body {
    rp_rig *rig;
    rp_pose *pose;
} body;

// The elbow's hinge is its X axis.
static body body_begin(void) {
    const rp_joint_def joints[JOINTS] = {
        [CHEST] = {.parent = -1, .rest.translation = {0, 1.4f, 0}},
        [SHOULDER] = {.parent = CHEST, .rest.translation = {0.2f, 0, 0}},
        [HEAD] = {.parent = CHEST, .rest.translation = {0, 0.3f, 0}},
        [ELBOW] = {"", SHOULDER, {{0, -0.3f, 0}, rp_quat_euler(rp_vec(-0.5f, 0, 0)), {1, 1, 1}}},
        [TWIST] = {.parent = ELBOW, .rest.translation = {0, -0.15f, 0}},
        [WRIST] = {.parent = TWIST, .rest.translation = {0, -0.15f, 0}},
        [SWORD] = {.parent = WRIST, .rest.translation = {0, 0, 1}},
    };
    const body b = {rp_rig_create(&(rp_rig_def){joints, JOINTS, NULL}, NULL, NULL),
                    rp_pose_create(JOINTS, NULL, NULL, NULL)};
    rp_pose_blend(b.pose, b.rig, NULL, 0);
    return b;
}

static void body_end(body b) {
    rp_free(b.pose);
    rp_free(b.rig);
}

static rp_vec3 column_of(body b, int joint, int column) {
    const rp_matrix m = rp_pose_joint(b.pose, joint);
    return rp_matrix_column(&m, column);
}

static rp_vec3 bone(body b, int from, int to) {
    return rp_sub(column_of(b, to, 3), column_of(b, from, 3));
}

RP_TEST(a_hand_reaches_with_its_sword_held_steady_and_its_elbow_on_its_hinge) {
    const body b = body_begin();
    const rp_vec3 blade = bone(b, WRIST, SWORD), target = {0.1f, 1.6f, 0.35f};
    rp_pose_reach(b.pose, &(rp_reach){SHOULDER, ELBOW, WRIST, target, {2, 1, 0}, 1});
    RP_EXPECT_CLOSE(column_of(b, WRIST, 3), target, 1e-5);
    RP_EXPECT_CLOSE(bone(b, WRIST, SWORD), blade, 1e-5);
    RP_EXPECT_CLOSE(bone(b, ELBOW, TWIST), bone(b, TWIST, WRIST), 1e-5);
    RP_EXPECT_CLOSE(column_of(b, HEAD, 3), rp_vec(0, 1.7f, 0), 1e-6);
    const rp_vec3 hinge = rp_normalize(rp_cross(bone(b, ELBOW, WRIST), bone(b, SHOULDER, ELBOW)));
    RP_EXPECT_CLOSE(column_of(b, SHOULDER, 0), hinge, 1e-4);
    RP_EXPECT_CLOSE(column_of(b, ELBOW, 0), hinge, 1e-4);
    body_end(b);
}

RP_TEST(a_reach_fades_in_smoothly_and_stretches_no_bone) {
    const body b = body_begin();
    rp_vec3 before = column_of(b, WRIST, 3);
    for (int step = 0; step <= 50; step++) {
        rp_pose_blend(b.pose, b.rig, NULL, 0);
        rp_pose_reach(
            b.pose,
            &(rp_reach){SHOULDER, ELBOW, WRIST, {0.2f, 1.4f, 5}, {0, 0, 0}, (float)step / 50});
        RP_EXPECT_CLOSE(column_of(b, WRIST, 3), before, 0.025);
        RP_EXPECT_NEAR(rp_length(bone(b, SHOULDER, ELBOW)), 0.3, 1e-5);
        RP_EXPECT_NEAR(rp_length(bone(b, ELBOW, WRIST)), 0.3, 1e-5);
        before = column_of(b, WRIST, 3);
    }
    RP_EXPECT_CLOSE(before, rp_vec(0.2f, 1.4f, 0.6f), 1e-4);
    body_end(b);
}

RP_TEST(turning_a_joint_carries_what_hangs_from_it_and_nothing_else) {
    const body b = body_begin();
    rp_pose_turn(b.pose, CHEST, rp_quat_euler(rp_vec(0, 90 * RP_DEGREES, 0)));
    rp_pose_turn(b.pose, SHOULDER, rp_quat_euler(rp_vec(0, 0, 90 * RP_DEGREES)));
    RP_EXPECT_CLOSE(column_of(b, ELBOW, 3), rp_vec(0.3f, 1.4f, -0.2f), 1e-6);
    RP_EXPECT_CLOSE(column_of(b, HEAD, 3), rp_vec(0, 1.7f, 0), 1e-6);
    body_end(b);
}

RP_TEST(a_joint_that_the_rig_lacks_moves_nothing) {
    const body b = body_begin();
    rp_matrix before[JOINTS], after[JOINTS];
    rp_pose_read(b.pose, before);
    const int tail = rp_rig_find(b.rig, "tail");
    rp_pose_turn(b.pose, tail, rp_quat_euler(rp_vec(0, 1, 0)));
    rp_pose_reach(b.pose, &(rp_reach){SHOULDER, ELBOW, tail, {0.1f, 1.6f, 0.35f}, {2, 1, 0}, 1});
    rp_pose_read(b.pose, after);
    assert_memory_equal(after, before, sizeof before);
    rp_pose_blend(b.pose, b.rig, NULL, 0); // nor does it spoil the next blend
    rp_pose_read(b.pose, after);
    assert_memory_equal(after, before, sizeof before);
    body_end(b);
}
