#include "anim_fixture.h"

#include "test.h"

#include <stdio.h>
#include <stdlib.h>

static rp_joint_def joints[RP_MAX_JOINTS];

static rp_rig *name_and_create(int count, const char *root_joint) {
    static char names[RP_MAX_JOINTS][12];
    for (int i = 0; i < count; i++) {
        snprintf(names[i], sizeof names[i], "%d", i);
        joints[i].name = names[i];
    }
    rp_error error;
    rp_rig *rig = rp_rig_create(&(rp_rig_def){joints, count, root_joint}, NULL, &error);
    RP_EXPECT(rig, "%s", error.message);
    return rig;
}

rp_rig *chain_rig(int count, float bone, const char *root_joint) {
    for (int i = 0; i < count; i++)
        joints[i] = (rp_joint_def){.parent = i - 1, .rest.translation.y = i ? bone : 0};
    return name_and_create(count, root_joint);
}

static rp_vec3 random_vector(uint64_t *stream, float reach) {
    const float x = rp_random(stream), y = rp_random(stream), z = rp_random(stream);
    return rp_scale(rp_vec(2 * x - 1, 2 * y - 1, 2 * z - 1), reach);
}

rp_rig *tree_rig(int count) {
    uint64_t stream = 1;
    for (int i = 0; i < count; i++) {
        joints[i] = (rp_joint_def){.parent = i % 5 || !i ? i - 1 : i / 3, .rest.scale = {1, 1, 1}};
        joints[i].rest.translation = random_vector(&stream, 0.2f);
        joints[i].rest.rotation = rp_quat_euler(random_vector(&stream, 3));
    }
    return name_and_create(count, NULL);
}

rp_clip *bake_motion(const rp_rig *rig, motion_fn *motion, float ticks) {
    const int count = rp_rig_joint_count(rig), total = rp_clip_key_count(ticks) * count;
    rp_transform *keys = calloc((size_t)total, sizeof *keys);
    RP_EXPECT(keys);
    for (int i = 0; i < total; i++) {
        const int key = i / count;
        keys[i] = motion(rig, i % count, rp_min((float)key, ticks));
    }
    rp_error error;
    rp_clip *clip = rp_clip_create(&(rp_clip_def){"motion", rig, ticks, keys, 0}, NULL, &error);
    free(keys);
    RP_EXPECT(clip, "%s", error.message);
    return clip;
}

rp_transform flail(const rp_rig *rig, int joint, float tick) {
    rp_transform t = rp_rig_joint(rig, joint).rest;
    const float phase = tick * 0.15f + (float)joint;
    const rp_vec3 wave = {rp_sin(phase), rp_cos(phase * 1.3f), rp_sin(phase * 0.7f)};
    t.rotation = rp_quat_mul(t.rotation, rp_quat_euler(wave));
    if (joint % 40 == 0) t.translation = rp_add_scaled(t.translation, wave, 0.1f);
    if (joint % 40 == 3) t.scale = rp_add_scaled(rp_vec(-1, 1, 1.2f), wave, 0.2f);
    return t;
}

float worst_miss(const rp_rig *rig, const rp_clip *clip, motion_fn *motion) {
    static rp_matrix wanted[RP_MAX_JOINTS], posed[RP_MAX_JOINTS];
    rp_pose *pose = rp_pose_create(rp_rig_joint_count(rig), NULL, NULL, NULL);
    float worst = 0;
    for (int key = 0; key < rp_clip_key_count(rp_clip_ticks(clip)); key++) {
        const float tick = rp_min((float)key, rp_clip_ticks(clip));
        const rp_travel travel = rp_clip_travel(clip, 0, tick);
        rp_pose_blend(pose, rig, &(rp_layer){.clip = clip, .time = tick, .weight = 1}, 1);
        rp_pose_read(pose, posed);
        for (int i = 0; i < rp_rig_joint_count(rig); i++) {
            const int parent = rp_rig_joint(rig, i).parent;
            wanted[i] = rp_matrix_from_transform(motion(rig, i, tick));
            if (parent != RP_NO_JOINT) wanted[i] = rp_matrix_mul(&wanted[parent], &wanted[i]);
            const rp_vec3 at =
                rp_add(travel.offset, rp_yaw_rotate(travel.yaw, rp_matrix_column(&posed[i], 3)));
            RP_EXPECT(rp_vec_is_finite(at));
            if (i >= rp_rig_root(rig))
                worst = rp_max(worst, rp_distance(at, rp_matrix_column(&wanted[i], 3)));
        }
    }
    rp_free(pose);
    return worst;
}

rp_matrix blended_joint(const rp_rig *rig, const rp_layer *layers, int count, int joint) {
    rp_pose *pose = rp_pose_create(rp_rig_joint_count(rig), NULL, NULL, NULL);
    rp_pose_blend(pose, rig, layers, count);
    const rp_matrix matrix = rp_pose_joint(pose, joint);
    rp_free(pose);
    return matrix;
}
