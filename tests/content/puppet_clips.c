#include "puppet_clips.h"

rp_model *adapt(const puppet *p, rp_skeleton_def skeleton, const rp_animation_def *animations,
                int count) {
    rp_error error;
    rp_model *model =
        rp_model_adapt(p->model, &(rp_adaptation){skeleton, {animations, count}}, NULL, &error);
    RP_EXPECT(model, "%s", error.message);
    return model;
}

rp_model *adapt_one(const puppet *p, rp_animation_def animation) {
    return adapt(p, (rp_skeleton_def){0}, &animation, animation.name != NULL);
}

rp_matrix joint_at(const rp_model *model, const char *clip, float tick, const char *joint) {
    rp_matrix joints[PUPPET_JOINTS];
    rp_pose *pose = rp_pose_create(PUPPET_JOINTS, NULL, NULL, NULL);
    rp_model_play(model, rp_model_find_clip(model, clip), tick, pose, joints);
    rp_free(pose);
    return joints[rp_rig_find(model->rig, joint)];
}

rp_vec3 place_at(const rp_model *model, const char *clip, float tick, const char *joint) {
    const rp_matrix matrix = joint_at(model, clip, tick, joint);
    return rp_matrix_column(&matrix, 3);
}

rp_vec3 bone_at(const rp_model *model, const char *clip, float tick, int bone) {
    return rp_sub(place_at(model, clip, tick, rp_bone_names[bone + 1]),
                  place_at(model, clip, tick, rp_bone_names[bone]));
}

rp_travel travel_of(const rp_model *model, const char *name) {
    const rp_clip *clip = rp_model_find_clip(model, name);
    return rp_clip_travel(clip, 0, rp_clip_ticks(clip));
}

void walk(float tick, puppet_pose *pose) {
    const float phase = tick / STRIDE_TICKS, stance = (float)STANCE_TICKS / STRIDE_TICKS;
    const float sway = rp_cos(2 * RP_PI * phase);
    pose->hips = rp_vec(0.02f * sway, -0.11f, STRIDE * phase);
    pose->turns[RP_PELVIS].y = -6 * sway;
    pose->plants = true;
    for (int side = 0; side < 2; side++) {
        const float own = phase + 0.5f * (float)side, lap = (float)rp_floor(own);
        const float lift = rp_max(own - lap - stance, 0) / (1 - stance);
        pose->feet[side] =
            rp_vec(0, 0.12f * rp_sin(RP_PI * lift),
                   STRIDE * (lap + rp_smoothstep(lift) + stance / 2 - 0.5f * (float)side));
        pose->turns[RP_UPPER_ARM + side * RP_SIDE_BONES] =
            rp_vec(side ? -30 * sway : 20 * sway, 0, side ? -12 : 12);
        pose->turns[RP_FOREARM + side * RP_SIDE_BONES].x = -25;
    }
}

void walk_on_the_spot(float tick, puppet_pose *pose) {
    walk(tick, pose);
    for (int side = 0; side < 2; side++) pose->feet[side].z -= pose->hips.z;
    pose->hips.z = 0;
}

void veer(float tick, puppet_pose *pose) {
    pose->hips = rp_vec(0, 0.025f * (rp_cos(4 * RP_PI * tick / 60) - 1), 1.5f * tick / 60);
    pose->turns[RP_PELVIS].y = 90 * tick / 60;
}

void sway(float tick, puppet_pose *pose) {
    pose->hips = rp_vec(0.1f * rp_sin(2 * RP_PI * tick / 60), -0.06f, 0);
    pose->plants = true;
}

void clasp(float tick, puppet_pose *pose) {
    for (int side = 0; side < 2; side++) {
        pose->turns[RP_UPPER_ARM + side * RP_SIDE_BONES] = rp_vec(-30 - tick, side ? 24 : -24, 0);
        pose->turns[RP_FOREARM + side * RP_SIDE_BONES].x = -40;
    }
}
