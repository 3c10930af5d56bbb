// The root, the pelvis, the spine and the head, and any joint that a clip turns by name.
#include "solver.h"

// Degrees of pitch, yaw and roll that a head can turn against the chest.
static const rp_vec3 neck_limit = {55, 75, 35};

static float soft_clamp(float x, float limit) {
    return x - motion_soft_positive(x - limit, 10) + motion_soft_positive(-x - limit, 10);
}

static rp_vec3 within_neck_limit(rp_vec3 head, rp_vec3 chest) {
    const rp_vec3 turn = rp_sub(head, chest);
    return rp_add(chest, rp_vec(soft_clamp(turn.x, neck_limit.x), soft_clamp(turn.y, neck_limit.y),
                                soft_clamp(turn.z, neck_limit.z)));
}

static void turn_joint(const motion_solver *solver, int tick, int joint, rp_quat body,
                       rp_vec3 degrees) {
    const rp_quat rest = solver->clip->skeleton->joints[joint].rest.rotation;
    motion_orient(solver, tick, joint,
                  rp_quat_mul(body, rp_quat_mul(rp_quat_degrees(degrees), rest)));
}

static void turn_named_joints(const motion_solver *solver) {
    const bake_skeleton *skeleton = solver->clip->skeleton;
    const bake_table tracks = bake_open_field(solver->def, "tracks", NULL);
    for (int joint = 0; joint < skeleton->joint_count; joint++) {
        const char *name = lua_pushfstring(tracks.lua, "bend_%s", skeleton->joints[joint].name);
        const rp_vec3 *bend = bake_has(tracks, name) ? motion_track(solver, name, NULL) : NULL;
        for (int tick = 0; bend && tick < solver->count; tick++) {
            rp_quat *key = &bake_key(solver->clip, tick, joint)->rotation;
            *key = rp_quat_mul(*key, rp_quat_degrees(bend[tick]));
        }
        lua_pop(tracks.lua, 1);
    }
    lua_pop(tracks.lua, 1);
}

void motion_solve_trunk(const motion_solver *solver) {
    const rp_vec3 *root = motion_track(solver, "root", NULL);
    const rp_vec3 *turn = motion_track(solver, "turn", NULL);
    const rp_vec3 *pelvis = motion_track(solver, "pelvis", NULL);
    const rp_vec3 *tilt = motion_track(solver, "tilt", NULL);
    const rp_vec3 *hips = motion_track(solver, "hips", NULL);
    const rp_vec3 *chest = motion_track(solver, "chest", NULL);
    const rp_vec3 *head = motion_track(solver, "head", NULL);
    for (int tick = 0; tick < solver->count; tick++) {
        const rp_quat heading = rp_quat_degrees(rp_vec(0, turn[tick].x, 0));
        *bake_key(solver->clip, tick, solver->root) = (rp_frame){root[tick], heading};
        rp_vec3 *position = &bake_key(solver->clip, tick, solver->pelvis)->position;
        *position = rp_add(*position, pelvis[tick]);

        const rp_quat body = rp_quat_mul(heading, rp_quat_degrees(tilt[tick]));
        const rp_vec3 look = within_neck_limit(head[tick], chest[tick]);
        turn_joint(solver, tick, solver->pelvis, body, hips[tick]);
        turn_joint(solver, tick, solver->spine, body, rp_lerp(hips[tick], chest[tick], 0.5f));
        turn_joint(solver, tick, solver->chest, body, chest[tick]);
        turn_joint(solver, tick, solver->neck, body, rp_lerp(chest[tick], look, 0.45f));
        turn_joint(solver, tick, solver->head, body, look);
    }
    turn_named_joints(solver);
}

void motion_rest_on_floor(const motion_solver *solver, int tick) {
    for (int i = 0; i < solver->pad_count; i++) {
        const motion_point *pad = &solver->pads[i];
        const float height = rp_frame_point(bake_placed(solver->clip, tick, pad->joint), pad->at).y;
        bake_key(solver->clip, tick, solver->pelvis)->position.y +=
            motion_soft_positive(pad->amount - height, 0.02f * solver->size);
    }
}
