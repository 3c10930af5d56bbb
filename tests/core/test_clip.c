#include "anim_fixture.h"
#include "clip_extent.h"
#include "test.h"

#include <fenv.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static uint32_t size_of(const rp_clip *clip) {
    return ((const rp_block *)clip)->size;
}

// Bakes the motion, expects it within `metres` at every tick, frees the rig and gives the bytes.
static uint32_t expect_faithful(rp_rig *rig, motion_fn *motion, float ticks, float metres) {
    rp_clip *clip = bake_motion(rig, motion, ticks);
    RP_EXPECT_EQ(rp_clip_ticks(clip), ticks);
    RP_EXPECT_NEAR(worst_miss(rig, clip, motion), 0, metres);
    const uint32_t size = size_of(clip);
    rp_free(clip);
    rp_free(rig);
    return size;
}

RP_TEST(every_tick_is_faithful_at_any_length_and_joint_count) {
    const float lengths[] = {0, 0.25f, 1, 29.99f, 30, 61.5f};
    const int counts[] = {1, 5, 16, 17, 70};
    for (int i = 0; i < RP_COUNT(lengths); i++)
        for (int j = 0; j < RP_COUNT(counts); j++)
            expect_faithful(tree_rig(counts[j]), flail, lengths[i], 1e-3f);
}

static rp_transform hold_rest(const rp_rig *rig, int joint, float tick) {
    rp_transform t = rp_rig_joint(rig, joint).rest;
    t.translation.x += 1e-7f * rp_sin(tick); // an exporter's noise
    return t;
}

static rp_transform hold_a_pose(const rp_rig *rig, int joint, float tick) {
    (void)tick;
    return flail(rig, joint, 7);
}

RP_TEST(what_does_not_move_takes_no_room_in_the_keys) {
    const uint32_t at_rest = expect_faithful(tree_rig(64), hold_rest, 600, 1e-5f);
    const uint32_t held = expect_faithful(tree_rig(64), hold_a_pose, 600, 1e-5f);
    RP_EXPECT_EQ(at_rest, expect_faithful(tree_rig(64), hold_rest, 0, 1e-5f));
    RP_EXPECT_EQ(held, expect_faithful(tree_rig(64), hold_a_pose, 0, 1e-5f));
    RP_EXPECT(at_rest < 1024 && at_rest < held);
}

static rp_transform flail_at_30_hz(const rp_rig *rig, int joint, float tick) {
    const float before = 2 * (float)rp_floor(tick / 2), t = (tick - before) / 2;
    const rp_transform a = flail(rig, joint, before), b = flail(rig, joint, before + 2);
    return (rp_transform){rp_lerp(a.translation, b.translation, t),
                          rp_slerp(a.rotation, b.rotation, t), rp_lerp(a.scale, b.scale, t)};
}

RP_TEST(a_clip_keyed_thirty_times_a_second_takes_half_the_room) {
    const uint32_t full = expect_faithful(tree_rig(64), flail, 120, 1e-3f);
    const uint32_t half = expect_faithful(tree_rig(64), flail_at_30_hz, 120, 1e-3f);
    RP_EXPECT(full < 121 * 64 * sizeof(rp_transform) * 2 / 5);
    RP_EXPECT_NEAR((double)half / full, 0.5, 0.03);
}

static rp_transform flick_the_last_joint(const rp_rig *rig, int joint, float tick) {
    rp_transform t = rp_rig_joint(rig, joint).rest;
    if (joint == 2 && tick == 7) t.rotation = rp_quat_axis_angle(rp_vec(1, 0, 0), 0.01f);
    return t;
}

RP_TEST(a_flick_that_moves_no_joint_but_only_what_one_holds_is_kept) {
    rp_rig *rig = chain_rig(3, 1, NULL);
    rp_clip *clip = bake_motion(rig, flick_the_last_joint, 60);
    const rp_matrix hand = blended_joint(rig, &(rp_layer){clip, .time = 7, .weight = 1}, 1, 2);
    RP_EXPECT_CLOSE(rp_matrix_point(&hand, rp_vec(0, 1, 0)), rp_vec(0, 3, 0.01f), 2e-4);
    rp_free(clip);
    rp_free(rig);
}

// Every joint rounds the same way, so the error grows with the square of the chain's length.
static rp_transform curl(const rp_rig *rig, int joint, float tick) {
    rp_transform t = rp_rig_joint(rig, joint).rest;
    t.rotation = rp_quat_axis_angle(rp_vec(0.6f, 0, 0.8f), 0.002f * rp_sin(tick / 3));
    return t;
}

RP_TEST(the_end_of_a_long_chain_is_faithful) {
    expect_faithful(chain_rig(840, 0.01f, NULL), curl, 20, 8.39f * 0.0005f);
    expect_faithful(chain_rig(RP_MAX_JOINTS, 0.001f, NULL), curl, 4, 4.095f * 0.001f);
}

static rp_transform fly_far(const rp_rig *rig, int joint, float tick) {
    rp_transform t = rp_rig_joint(rig, joint).rest;
    if (joint == 0) t.translation = rp_vec(tick * 3.3f, tick * tick * 0.01f, rp_sin(tick));
    return t;
}

RP_TEST(a_flight_of_a_kilometre_is_faithful_with_or_without_root_motion) {
    expect_faithful(chain_rig(3, 0.9f, NULL), fly_far, 300, 1e-3f);
    expect_faithful(chain_rig(3, 0.9f, "0"), fly_far, 300, 1e-3f);
}

static rp_transform vanish_and_mirror(const rp_rig *rig, int joint, float tick) {
    rp_transform t = flail(rig, joint, tick);
    if (joint == 0) t.scale = rp_vec(1 - tick / 10, tick == 10 ? 0 : 2, tick == 10 ? 0 : 0.5f);
    return t;
}

RP_TEST(scale_may_differ_by_axis_and_pass_through_zero) {
    expect_faithful(chain_rig(4, 0.6f, NULL), vanish_and_mirror, 20, 1e-3f);
    expect_faithful(chain_rig(4, 0.6f, "0"), vanish_and_mirror, 20, 1e-3f);
    expect_faithful(chain_rig(4, 0.6f, "1"), vanish_and_mirror, 20, 1e-3f);
}

RP_TEST(extents_bound_a_joint_at_all_times_and_tightly) {
    rp_rig *rig = tree_rig(4);
    rp_clip *clip = bake_motion(rig, flail, 50);
    float length = 0, scale = 0;
    for (int i = 0; i <= 200; i++) {
        const rp_layer layer = {.clip = clip, .time = (float)i / 4, .weight = 1};
        const rp_matrix root = blended_joint(rig, &layer, 1, 0);
        const rp_matrix stretched = blended_joint(rig, &layer, 1, 3);
        length = rp_max(length, rp_length(rp_matrix_column(&root, 3)));
        scale = rp_max(scale, rp_length(rp_matrix_column(&stretched, 2)));
    }
    RP_EXPECT_NEAR(rp_clip_extent(clip, 0).length / length, 1.0005, 0.0005);
    RP_EXPECT_NEAR(rp_clip_extent(clip, 3).scale / scale, 1.0005, 0.0005);
    rp_free(clip);
    rp_free(rig);
}

RP_TEST(baking_ignores_the_hosts_rounding_mode_and_leaves_it_alone) {
    rp_rig *rig = chain_rig(3, 0.7f, "0");
    rp_transform keys[5 * 3];
    for (int i = 0; i < RP_COUNT(keys); i++) keys[i] = flail(rig, i % 3, (float)i);
    const rp_clip_def def = {"flail", rig, 4, keys, 0};
    rp_clip *plain = rp_clip_create(&def, NULL, NULL);
    fesetround(FE_UPWARD);
    rp_clip *hosted = rp_clip_create(&def, NULL, NULL);
    const volatile float tiny = 1e-20f, sum = 1 + tiny;
    fesetround(FE_TONEAREST);
    RP_EXPECT(sum > 1);
    RP_EXPECT(((rp_block *)plain)->hash == ((rp_block *)hosted)->hash);
    rp_free(hosted);
    rp_free(plain);
    rp_free(rig);
}

static void expect_refusal(const void *made, const rp_error *error, rp_status code,
                           const char *message) {
    RP_EXPECT(!made);
    RP_EXPECT_EQ(error->code, code);
    RP_EXPECT(strstr(error->message, message), "%s", error->message);
}

RP_TEST(a_bad_rig_is_refused_with_its_cause) {
    rp_joint_def joints[] = {{"hips", .parent = -1}, {"head", .parent = 1}};
    rp_error e;
    expect_refusal(rp_rig_create(&(rp_rig_def){joints, 2, NULL}, NULL, &e), &e, RP_ERROR_INVALID,
                   "joint 1 \"head\": parent: 1 is not an earlier joint");
    joints[1].parent = 0;
    expect_refusal(rp_rig_create(&(rp_rig_def){joints, 2, "Hips"}, NULL, &e), &e,
                   RP_ERROR_NOT_FOUND, "root_joint: no joint \"Hips\"");
    expect_refusal(rp_rig_create(&(rp_rig_def){joints, RP_MAX_JOINTS + 1, NULL}, NULL, &e), &e,
                   RP_ERROR_LIMIT, "4096");
    expect_refusal(rp_rig_create(&(rp_rig_def){0}, NULL, &e), &e, RP_ERROR_INVALID, "at least one");
    joints[0].rest.scale.y = NAN;
    expect_refusal(rp_rig_create(&(rp_rig_def){joints, 2, NULL}, NULL, &e), &e, RP_ERROR_INVALID,
                   "joint 0 \"hips\": rest scale");
}

RP_TEST(a_bad_clip_mask_or_pose_is_refused_with_its_cause) {
    rp_rig *rig = chain_rig(2, 1, NULL);
    const rp_transform keys[4] = {[3].rotation.w = INFINITY};
    const struct {
        rp_clip_def def;
        rp_status code;
        const char *message;
    } cases[] = {
        {{"cut", rig, 1, keys, 0}, RP_ERROR_INVALID, "clip \"cut\": key 1: joint \"1\": rotation"},
        {{"cut", rig, NAN, keys, 0}, RP_ERROR_INVALID, "ticks"},
        {{"cut", rig, -1, keys, 0}, RP_ERROR_INVALID, "ticks"},
        {{"cut", rig, RP_MAX_CLIP_TICKS + 1, keys, 0}, RP_ERROR_LIMIT, "30000"},
        {{"cut", rig, 0, keys, -1}, RP_ERROR_INVALID, "tolerance"},
        {{"cut", rig, 0, NULL, 0}, RP_ERROR_INVALID, "keys"},
        {{"cut", NULL, 0, keys, 0}, RP_ERROR_INVALID, "rig"},
    };
    rp_error e;
    for (int i = 0; i < RP_COUNT(cases); i++)
        expect_refusal(rp_clip_create(&cases[i].def, NULL, &e), &e, cases[i].code,
                       cases[i].message);
    expect_refusal(rp_mask_create(rig, (float[]){1, 1.5f}, NULL, &e), &e, RP_ERROR_INVALID,
                   "joint 1 \"1\": weight");
    expect_refusal(rp_pose_create(RP_MAX_JOINTS + 1, NULL, NULL, &e), &e, RP_ERROR_LIMIT, "4096");
    rp_free(rig);
}

typedef struct budget {
    int left, held;
} budget;

static void *allocate_from(size_t size, void *context) {
    budget *b = context;
    if (b->left-- == 0) return NULL;
    b->held++;
    return malloc(size);
}

static void release_to(void *memory, void *context) {
    ((budget *)context)->held--;
    free(memory);
}

RP_TEST(running_out_of_memory_at_any_step_leaks_nothing) {
    const rp_transform keys[3] = {[1].translation.x = 1};
    bool baked = false;
    for (int allowed = 0; !baked; allowed++) {
        budget b = {allowed, 0};
        const rp_allocator allocator = {allocate_from, release_to, &b};
        rp_error error;
        rp_rig *rig = rp_rig_create(&(rp_rig_def){&(rp_joint_def){.parent = -1}, 1, NULL},
                                    &allocator, &error);
        rp_clip *clip =
            rig ? rp_clip_create(&(rp_clip_def){"", rig, 2, keys, 0}, &allocator, &error) : NULL;
        baked = clip;
        RP_EXPECT(baked ? b.left >= 0 : error.code == RP_ERROR_MEMORY);
        rp_free(clip);
        rp_free(rig);
        RP_EXPECT_EQ(b.held, 0);
    }
}
