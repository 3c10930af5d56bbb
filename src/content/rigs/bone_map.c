// Joins what a `skeleton` states to what is recognised.
#include "naming.h"
#include "refit.h"
#include "text.h"

#include <stdio.h>

// Shares of its height by which a model may be off the origin and be left there.
#define FLOOR_SLACK 0.02f
#define CENTRE_SLACK 0.15f

#define SHORTEST_BONE 1e-4f // of its size

static bool is_needed(int bone) {
    const int left = rp_left_bone(bone);
    return left == RP_PELVIS || (left >= RP_UPPER_ARM && left <= RP_FOOT);
}

bool rp_refit_lacks(rp_refit *refit, const char *name, rp_error *error) {
    return rp_fail(error, RP_ERROR_NOT_FOUND, "no joint \"%s\" in the model%s", name,
                   rp_suggest_joint(refit->anatomy.model->rig, name).text);
}

static bool state_bone(rp_refit *refit, rp_alias_def given, int *joints, rp_error *error) {
    snprintf(refit->key, sizeof refit->key, "bones.%s", given.name);
    rp_suggestion suggestion = {.given = given.name};
    const int bone = rp_find_named(rp_bone_names, RP_BONES, sizeof *rp_bone_names, &suggestion);
    if (bone == RP_NO_NAME)
        return rp_fail(error, RP_ERROR_NOT_FOUND, "is not a bone of the stock skeleton%s",
                       rp_suggestion_text(&suggestion));
    const char *name = given.value ? given.value : "";
    const int joint = *name ? rp_rig_find(refit->anatomy.model->rig, name) : RP_NO_JOINT;
    if (joint == RP_NO_JOINT && (*name || is_needed(bone)))
        return rp_refit_lacks(refit, name, error);
    joints[bone] = joint;
    return true;
}

static bool state_bones(rp_refit *refit, int *joints, rp_error *error) {
    for (int i = 0; i < refit->def->bones.count; i++)
        if (!state_bone(refit, refit->def->bones.items[i], joints, error)) return false;
    *refit->key = 0;
    return true;
}

static int first_missing(const int *joints) {
    for (int bone = 0; bone < RP_BONES; bone++)
        if (is_needed(bone) && joints[bone] == RP_NO_JOINT) return bone;
    return RP_NONE;
}

static bool check_bones(rp_refit *refit, const int *joints, rp_error *error) {
    const int missing = first_missing(joints);
    snprintf(refit->key, sizeof refit->key, "bones");
    if (missing != RP_NONE)
        return rp_fail(error, RP_ERROR_INVALID, "needs \"%s\" too, since the model is %s",
                       rp_bone_names[missing], refit->why_not.message);
    for (int bone = 0; bone < RP_BONES; bone++)
        for (int other = 0; other < bone && joints[bone] != RP_NO_JOINT; other++)
            if (joints[other] == joints[bone])
                return rp_fail(error, RP_ERROR_INVALID, "\"%s\" is both \"%s\" and \"%s\"",
                               rp_rig_joint(refit->anatomy.model->rig, joints[bone]).name,
                               rp_bone_names[other], rp_bone_names[bone]);
    for (int bone = RP_UPPER_ARM + 1; bone < RP_BONES; bone++) {
        const rp_organ *organs = refit->anatomy.organs;
        if (is_needed(bone) && is_needed(bone - 1) &&
            rp_distance(organs[joints[bone]].at, organs[joints[bone - 1]].at) <
                SHORTEST_BONE * refit->anatomy.size)
            return rp_fail(error, RP_ERROR_INVALID, "\"%s\" and \"%s\" are in one place",
                           rp_bone_names[bone - 1], rp_bone_names[bone]);
    }
    *refit->key = 0;
    return true;
}

// The stock skeleton, or one made to match it, needs no guess.
static bool has_stock_names(const rp_rig *rig, int *joints) {
    for (int bone = 0; bone < RP_BONES; bone++)
        if (rp_rig_find(rig, rp_bone_names[bone]) == RP_NO_JOINT) return false;
    for (int bone = 0; bone < RP_BONES; bone++)
        joints[bone] = rp_rig_find(rig, rp_bone_names[bone]);
    return true;
}

static bool map_bones(rp_refit *refit, rp_humanoid *humanoid, rp_arena *arena, rp_error *error) {
    int *joints = humanoid->joints;
    for (int bone = 0; bone < RP_BONES; bone++) joints[bone] = RP_NO_JOINT;
    if (!state_bones(refit, joints, error)) return false;
    if (refit->def->keep_joints) {
        rp_fail(&refit->why_not, RP_ERROR_UNSUPPORTED, "not a humanoid, by its \"keep_joints\"");
        return true;
    }
    if (first_missing(joints) != RP_NONE) {
        const bool found = has_stock_names(refit->anatomy.model->rig, joints) ||
                           rp_recognise(&refit->anatomy, humanoid, arena, &refit->why_not);
        state_bones(refit, joints, error);
        // A beast may name its pelvis alone, for root motion.
        if (!found && refit->def->bones.count <= (joints[RP_PELVIS] != RP_NO_JOINT)) return true;
    }
    if (!check_bones(refit, joints, error)) return false;
    rp_humanoid_orient(&refit->anatomy, humanoid);
    refit->is_humanoid = true;
    return true;
}

static bool turn_upright(rp_refit *refit, const rp_humanoid *humanoid, rp_error *error) {
    const rp_skeleton_def *def = refit->def;
    const rp_axis found_up = refit->is_humanoid ? humanoid->up : RP_PLUS_Y;
    const rp_axis found_facing = refit->is_humanoid ? humanoid->facing : RP_PLUS_Z;
    const rp_axis up_axis = def->up ? def->up : found_up;
    const rp_vec3 up = rp_axis_vector(up_axis);
    rp_vec3 ahead = rp_axis_vector(def->facing ? def->facing : found_facing);
    if (rp_dot(up, ahead) != 0 && def->facing) {
        snprintf(refit->key, sizeof refit->key, "facing");
        return rp_fail(error, RP_ERROR_INVALID, "cannot lie along the up axis, which is \"%s\"",
                       rp_axis_words[up_axis]);
    }
    if (rp_dot(up, ahead) != 0) ahead = up.z != 0 ? rp_vec(0, -up.z, 0) : rp_vec(0, 0, 1);
    const rp_matrix axes = rp_matrix_from_columns(rp_cross(up, ahead), up, ahead, rp_vec(0, 0, 0));
    const float scale = def->scale > 0 ? def->scale : 1;
    const rp_matrix back = rp_matrix_inverse(&axes);
    const rp_matrix turn = rp_matrix_from_transform(
        (rp_transform){{0, 0, 0}, rp_quat_yaw(def->turn * RP_DEGREES), {scale, scale, scale}});
    refit->correction = rp_matrix_mul(&turn, &back);
    refit->is_upright = up.y > 0;
    return true;
}

// With no mesh there is no sole to go by, and its clips are left to show where the floor is.
static void stand_on_origin(rp_refit *refit, const rp_humanoid *humanoid) {
    if (!refit->anatomy.has_mesh) return;
    const rp_bounds bounds = rp_anatomy_bounds(&refit->anatomy, &refit->correction);
    const float height = bounds.max.y - bounds.min.y;
    if (rp_abs(bounds.min.y) > FLOOR_SLACK * height) refit->correction.rows[1][3] = -bounds.min.y;
    if (!refit->is_humanoid) return;
    const rp_vec3 hips = rp_flatten(
        rp_matrix_point(&refit->correction, refit->anatomy.organs[humanoid->joints[RP_PELVIS]].at));
    if (rp_length(hips) <= CENTRE_SLACK * height) return;
    refit->correction.rows[0][3] = -hips.x;
    refit->correction.rows[2][3] = -hips.z;
}

bool rp_refit_settle(rp_refit *refit, rp_humanoid *humanoid, rp_arena *arena, rp_error *error) {
    if (!map_bones(refit, humanoid, arena, error) || !turn_upright(refit, humanoid, error))
        return false;
    stand_on_origin(refit, humanoid);
    return true;
}
