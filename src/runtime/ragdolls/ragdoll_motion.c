// Steps a ragdoll, and blends it into a pose.
#include "bones.h"
#include "geometry.h"

enum { BRACED_TICKS = 90, CALM_TICKS = 60 };

#define STILL 0.1f   // metres within which the body counts as staying put
#define SLACK 1.0f   // newton metres with which a dead joint resists, for each kilogram on it
#define BRACED 16.0f // likewise as the fall begins, so that the body does not implode
#define TONE 0.05f   // the share of the way to its pose that a muscle makes up each tick
#define KEEP 0.8f    // the share of its own motion that a bone on muscles keeps each tick

// A turn's parts change at about the rates of spin about the axes that lie halfway through it.
static void aim_joint(const rp_ragdoll *doll, const bone *b, bool falling) {
    const rp_rigid *own = &b->rigid, *parent = &doll->bones[b->parent].rigid;
    const rp_quat above = rp_rigid_frame(parent).rotation;
    const rp_vec3 turn = turn_of(b, above, rp_rigid_frame(own).rotation);
    const rp_quat halfway =
        rp_quat_mul(rp_quat_mul(above, b->middle), rp_quat_from_turn(rp_scale(turn, 0.5f)));
    const float braced = 1 - (float)doll->fallen / BRACED_TICKS;
    const rp_vec3 wanted = rp_scale(rp_sub(b->straight, turn), 3 * braced);
    static const rp_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const float angles[] = {turn.x, turn.y, turn.z}, rates[] = {wanted.x, wanted.y, wanted.z};
    const float strength = falling ? rp_mix(SLACK, BRACED, braced) * own->mass : 0;
    for (int i = 0; i < 3; i++) {
        const rp_vec3 axis = rp_rotate(halfway, axes[i]);
        dJointSetAMotorAxis(b->motor, i, 0, axis.x, axis.y, axis.z);
        dJointSetAMotorAngle(b->motor, i, angles[i]);
        // At a stop, ODE would apply a motor's whole strength as a plain torque.
        const bool is_free =
            angles[i] > dJointGetAMotorParam(b->motor, dParamLoStop + i * dParamGroup) &&
            angles[i] < dJointGetAMotorParam(b->motor, dParamHiStop + i * dParamGroup);
        dJointSetAMotorParam(b->motor, dParamVel + i * dParamGroup, rates[i]);
        dJointSetAMotorParam(b->motor, dParamFMax + i * dParamGroup, is_free ? strength : 0);
    }
}

void rp_ragdoll_hold(rp_ragdoll *doll) {
    for (int i = 0; i < doll->count; i++) doll->bones[i].drawn[0] = doll->bones[i].drawn[1];
}

static void run_tick(rp_ragdoll *doll, bool falling) {
    for (int step = 0; step < RAGDOLL_STEPS; step++) {
        for (bone *b = doll->bones; b < doll->bones + doll->count; b++) {
            dBodySetGravityMode(b->rigid.body, falling);
            if (b->motor) aim_joint(doll, b, falling);
            if (falling)
                rp_rigid_meet_world(&doll->dynamics, &b->rigid, doll->def.world, RP_STOPS_BODIES,
                                    2);
        }
        rp_dynamics_step(&doll->dynamics);
    }
    rp_ragdoll_hold(doll);
    for (bone *b = doll->bones; b < doll->bones + doll->count; b++) {
        const rp_frame frame = rp_rigid_frame(&b->rigid);
        b->drawn[1] = (rp_frame){rp_frame_point(frame, rp_scale(b->center, -1)), frame.rotation};
    }
}

// A limb that is caught on a corner could twitch for ever. So once the body as a whole stays put,
// all its motion is eased away.
static void settle(rp_ragdoll *doll) {
    const rp_vec3 at = doll->bones->rigid.middle;
    const bool stirred = doll->fallen < BRACED_TICKS || rp_distance(at, doll->lying) > STILL;
    doll->still = stirred ? 0 : doll->still + (doll->still < CALM_TICKS);
    if (stirred) doll->lying = at;
    const float kept = 1 - 0.5f * rp_smoothstep(2 * (float)doll->still / CALM_TICKS - 1);
    for (const bone *b = doll->bones; b < doll->bones + doll->count; b++)
        rp_rigid_set_motion(&b->rigid, rp_scale(rp_rigid_velocity(&b->rigid), kept),
                            rp_scale(rp_rigid_spin(&b->rigid), kept));
}

void rp_ragdoll_fall(rp_ragdoll *doll) {
    dBodySetDynamic(doll->bones->rigid.body);
    run_tick(doll, true);
    settle(doll);
    doll->fallen += doll->fallen < BRACED_TICKS;
}

// The first bone keeps to the animation exactly, so that the body stays over its feet.
void rp_ragdoll_follow(rp_ragdoll *doll, const rp_view *view) {
    rp_transform joints[RP_MAX_HURTBOXES];
    pose_joints(doll, view, 1, joints);
    dBodySetKinematic(doll->bones->rigid.body);
    for (int i = 0; i < doll->count; i++) {
        bone *b = &doll->bones[i];
        const rp_frame frame = rp_rigid_frame(&b->rigid);
        const float keep = i ? KEEP : 0, pull = (i ? TONE : 1) * RP_TICK_RATE;
        const rp_vec3 velocity =
            rp_add_scaled(rp_scale(rp_sub(b->posed.position, frame.position), pull),
                          rp_sub(rp_rigid_velocity(&b->rigid), b->velocity), keep);
        const rp_vec3 spin =
            rp_add_scaled(rp_scale(turn_between(frame.rotation, b->posed.rotation), pull),
                          rp_sub(rp_rigid_spin(&b->rigid), b->spin), keep);
        note_pose(b, body_frame(b, joints[i]));
        rp_rigid_set_motion(&b->rigid, rp_add(velocity, b->velocity), rp_add(spin, b->spin));
    }
    run_tick(doll, false);
}

bool rp_ragdoll_is_calm(const rp_ragdoll *doll) {
    return doll->still == CALM_TICKS;
}

// The bone just below the first, on the way down to this one.
static int branch_of(const rp_ragdoll *doll, int index) {
    while (doll->bones[index].parent > 0) index = doll->bones[index].parent;
    return index;
}

// The whole trunk or leg swings about its base, as one light bone could not swing it.
void rp_ragdoll_strike(rp_ragdoll *doll, int joint, rp_vec3 point, rp_vec3 velocity) {
    int branch = branch_of(doll, bone_above(doll, joint));
    doll->still = 0;
    branch += branch == 0 && doll->count > 1;
    const rp_vec3 base = doll->bones[branch].drawn[1].position, arm = rp_sub(point, base);
    const rp_vec3 spin = rp_scale(rp_cross(arm, velocity), 1 / (rp_dot(arm, arm) + 0.05f));
    for (int i = 0; i < doll->count; i++) {
        const rp_rigid *rigid = &doll->bones[i].rigid;
        if (branch_of(doll, i) != branch) continue;
        const rp_vec3 swing = rp_cross(spin, rp_sub(rp_rigid_frame(rigid).position, base));
        rp_rigid_set_motion(rigid, rp_add(rp_rigid_velocity(rigid), swing),
                            rp_add(rp_rigid_spin(rigid), spin));
    }
}

rp_vec3 rp_ragdoll_position(const rp_ragdoll *doll, float fraction) {
    return rp_lerp(doll->bones->drawn[0].position, doll->bones->drawn[1].position, fraction);
}

// A clip swings a cape for its own fall, not this one. So such things settle to their rest instead.
static void forget_clip(const rp_ragdoll *doll, rp_matrix *joints) {
    const rp_rig *rig = doll->def.figure->rig;
    const float settled = rp_smoothstep(2 * (float)doll->fallen / BRACED_TICKS);
    for (int joint = 0; joint < rp_rig_joint_count(rig); joint++) {
        const rp_joint_def def = rp_rig_joint(rig, joint);
        rp_transform local = doll->held[joint].local;
        if (!doll->held[joint].bears_bone)
            local.rotation = rp_slerp(local.rotation, def.rest.rotation, settled);
        joints[joint] = rp_matrix_from_transform(local);
        if (def.parent != RP_NO_JOINT)
            joints[joint] = rp_matrix_mul(&joints[def.parent], &joints[joint]);
    }
}

// Each joint's correction is a rigid motion of model space, which its children start from.
void rp_ragdoll_blend(const rp_ragdoll *doll, float fraction, float weight, const rp_matrix *model,
                      rp_matrix *joints) {
    const rp_matrix back = rp_matrix_inverse(model);
    const rp_quat unturn = rp_matrix_to_transform(&back).rotation;
    rp_matrix corrections[RP_MAX_HURTBOXES];
    if (weight >= 1) forget_clip(doll, joints);
    for (int i = 0; i < doll->count; i++) {
        const bone *b = &doll->bones[i];
        const rp_transform posed = rp_matrix_to_transform(&joints[b->joint]);
        const rp_quat fallen =
            rp_quat_mul(unturn, rp_slerp(b->drawn[0].rotation, b->drawn[1].rotation, fraction));
        const rp_quat turn =
            rp_quat_mul(rp_slerp(posed.rotation, fallen, weight), rp_quat_inverse(posed.rotation));
        const rp_vec3 at =
            i > 0 ? rp_matrix_point(&corrections[b->parent], posed.translation)
                  : rp_lerp(posed.translation,
                            rp_matrix_point(&back, rp_ragdoll_position(doll, fraction)), weight);
        corrections[i] =
            rp_frame_matrix((rp_frame){rp_sub(at, rp_rotate(turn, posed.translation)), turn});
    }
    for (int joint = 0; joint < rp_rig_joint_count(doll->def.figure->rig); joint++)
        joints[joint] = rp_matrix_mul(&corrections[bone_above(doll, joint)], &joints[joint]);
}
