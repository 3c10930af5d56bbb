// A joint may turn as far as the figure's own clips turn it. So a knee is a hinge and a tail is
// not, on any skeleton and with nothing to author.
#include "ragdoll.h"

#include "rigid.h"

enum { STEPS = 3, SAMPLES = 320, BRACED_TICKS = 70 };

#define MASS 80.0f  // kilograms
#define PLAY 0.08f  // radians beyond what the clips show
#define SLACK 0.7f  // newton metres with which a dead joint resists, for each kilogram on it
#define BRACED 9.0f // likewise as the fall begins, so that the body topples and does not implode
#define TONE 0.05f  // the share of the way to its pose that a muscle makes up each tick
#define KEEP 0.8f   // the share of its own motion that a bone on muscles keeps each tick

typedef struct bone {
    rp_rigid rigid; // its axes are the joint's
    int joint, parent;
    rp_vec3 center; // from the joint
    dJointID motor;
    rp_quat middle;         // of its range, in its parent's space
    rp_vec3 straight;       // its turn from there at rest
    rp_bounds range;        // of its turn from there
    rp_frame drawn[2];      // the joint, at both ends of the last tick
    rp_frame posed;         // the body, as the animation last had it
    rp_vec3 velocity, spin; // likewise
} bone;

struct rp_ragdoll {
    rp_ragdoll_def def;
    rp_dynamics dynamics;
    int count;
    int fallen;                   // ticks, up to BRACED_TICKS
    bone bones[RP_MAX_HURTBOXES]; // parents first
};

static int bone_of(const rp_ragdoll *doll, int joint) {
    for (int i = 0; i < doll->count; i++)
        if (doll->bones[i].joint == joint) return i;
    return RP_NO_JOINT;
}

// The bone that a joint moves with; the first, if none is above it.
static int bone_above(const rp_ragdoll *doll, int joint) {
    for (; joint != RP_NO_JOINT; joint = rp_rig_joint(doll->def.figure->rig, joint).parent)
        if (bone_of(doll, joint) != RP_NO_JOINT) return bone_of(doll, joint);
    return 0;
}

static void add_bones(rp_ragdoll *doll) {
    const rp_figure *figure = doll->def.figure;
    for (int joint = 0; figure->rig && joint < rp_rig_joint_count(figure->rig); joint++) {
        int i = 0;
        while (i < figure->hurtboxes.count && figure->hurtboxes.items[i].joint != joint) i++;
        if (i == figure->hurtboxes.count || doll->count == RP_MAX_HURTBOXES) continue;
        const int parent = bone_above(doll, joint);
        doll->bones[doll->count++] =
            (bone){.rigid = {.box = figure->hurtboxes.items[i].box, .friction = 0.7f},
                   .joint = joint,
                   .parent = parent,
                   .range = rp_bounds_empty};
    }
}

static rp_quat rotation_in(const rp_pose *pose, int joint) {
    const rp_matrix matrix = rp_pose_joint(pose, joint);
    return rp_matrix_to_transform(&matrix).rotation;
}

static rp_vec3 turn_of(const bone *b, rp_quat parent, rp_quat own) {
    return rp_quat_to_turn(rp_quat_mul(rp_quat_inverse(rp_quat_mul(parent, b->middle)), own));
}

// The first pass finds the middle of each range, and the second its ends.
static void study_clips(rp_ragdoll *doll, bool ends) {
    const rp_figure *figure = doll->def.figure;
    const int count = figure->clips.count == 0 ? 0 : ends ? SAMPLES : SAMPLES / 8;
    uint64_t luck = 0;
    for (int sample = 0; sample < count; sample++) {
        const rp_clip *clip = figure->clips.items[sample * figure->clips.count / count];
        const rp_layer layer = {
            .clip = clip, .time = rp_random(&luck) * rp_clip_ticks(clip), .weight = 1};
        rp_pose_blend(doll->def.pose, figure->rig, &layer, 1);
        rp_quat rotations[RP_MAX_HURTBOXES];
        for (int i = 0; i < doll->count; i++) {
            bone *b = &doll->bones[i];
            rotations[i] = rotation_in(doll->def.pose, b->joint);
            const rp_vec3 turn = turn_of(b, rotations[b->parent], rotations[i]);
            if (ends)
                b->range = rp_bounds_add(b->range, turn);
            else
                b->middle = rp_quat_mul(b->middle,
                                        rp_quat_from_turn(rp_scale(turn, 1 / (float)(sample + 1))));
        }
    }
}

static void pose_joints(const rp_ragdoll *doll, const rp_view *view, float fraction,
                        rp_transform joints[RP_MAX_HURTBOXES]) {
    const rp_matrix model = rp_view_matrix(view, fraction);
    rp_view_pose(rp_world_rules(doll->def.world), view, fraction, doll->def.pose);
    for (int i = 0; i < doll->count; i++) {
        const rp_matrix own = rp_pose_joint(doll->def.pose, doll->bones[i].joint),
                        whole = rp_matrix_mul(&model, &own);
        joints[i] = rp_matrix_to_transform(&whole);
    }
}

static rp_frame body_frame(const bone *b, rp_transform joint) {
    return (rp_frame){rp_add(joint.translation, rp_rotate(joint.rotation, b->center)),
                      joint.rotation};
}

static rp_vec3 turn_between(rp_quat from, rp_quat to) {
    return rp_quat_to_turn(rp_quat_mul(to, rp_quat_inverse(from)));
}

static void note_pose(bone *b, rp_frame posed) {
    b->velocity = rp_scale(rp_sub(posed.position, b->posed.position), RP_TICK_RATE);
    b->spin = rp_scale(turn_between(b->posed.rotation, posed.rotation), RP_TICK_RATE);
    b->posed = posed;
}

static float volume_of(const bone *b) {
    return b->rigid.box.half.x * b->rigid.box.half.y * b->rigid.box.half.z + 1e-9f;
}

// Light or slender bodies between heavy ones would make the solver shake, so none is either.
static void make_body(rp_ragdoll *doll, bone *b, float share, rp_transform before,
                      rp_transform now) {
    const float scale = rp_abs(now.scale.y);
    rp_box *box = &b->rigid.box;
    b->center = rp_scale(box->center, scale);
    box->center = rp_vec(0, 0, 0);
    box->half = rp_scale(box->half, 0.8f * scale); // a box's corners stand well clear of the skin
    b->rigid.mass = MASS * rp_max(share, 0.025f);
    b->rigid.body = dBodyCreate(doll->dynamics.world);
    dMass mass;
    dMassSetSphereTotal(&mass, b->rigid.mass,
                        rp_max(rp_length(box->half), 0.08f * doll->def.view->height));
    dBodySetMass(b->rigid.body, &mass);
    b->posed = body_frame(b, before);
    note_pose(b, body_frame(b, now));
    rp_rigid_place(&b->rigid, b->posed);
    rp_rigid_set_motion(&b->rigid, b->velocity, b->spin);
    b->drawn[0] = (rp_frame){before.translation, before.rotation};
    b->drawn[1] = (rp_frame){now.translation, now.rotation};
}

static void make_joint(rp_ragdoll *doll, bone *b) {
    const bone *parent = &doll->bones[b->parent];
    const rp_vec3 at = b->drawn[1].position;
    dJointID ball = dJointCreateBall(doll->dynamics.world, NULL);
    dJointAttach(ball, b->rigid.body, parent->rigid.body);
    dJointSetBallAnchor(ball, at.x, at.y, at.z);
    b->motor = dJointCreateAMotor(doll->dynamics.world, NULL);
    dJointAttach(b->motor, b->rigid.body, parent->rigid.body);
    dJointSetAMotorNumAxes(b->motor, 3);
    const rp_bounds range =
        rp_bounds_add(b->range, turn_of(b, parent->posed.rotation, b->posed.rotation));
    const float low[] = {range.min.x, range.min.y, range.min.z},
                high[] = {range.max.x, range.max.y, range.max.z};
    for (int i = 0; i < 3; i++) {
        dJointSetAMotorParam(b->motor, dParamLoStop + i * dParamGroup, low[i] - PLAY);
        dJointSetAMotorParam(b->motor, dParamHiStop + i * dParamGroup, high[i] + PLAY);
    }
}

// A limb that the animation has put through a wall must be drawn back, not held beyond it.
static void start_inside(rp_ragdoll *doll) {
    const rp_view *view = doll->def.view;
    const rp_vec3 heart = rp_add(view->position, rp_vec(0, view->height / 2, 0));
    for (bone *b = doll->bones; b < doll->bones + doll->count; b++) {
        rp_level_hit wall;
        if (rp_world_cast_ray(doll->def.world, heart, b->posed.position,
                              (rp_filter){.layers = RP_STOPS_BODIES}, &wall))
            rp_rigid_place(&b->rigid, (rp_frame){rp_add_scaled(wall.point, wall.normal, 0.02f),
                                                 b->posed.rotation});
    }
}

rp_ragdoll *rp_ragdoll_create(const rp_ragdoll_def *def) {
    rp_ragdoll *doll = rp_allocate(NULL, sizeof *doll, NULL);
    if (!doll) return NULL;
    doll->def = *def;
    add_bones(doll);
    if (doll->count == 0) {
        rp_free(doll);
        return NULL;
    }
    float volume = 0;
    for (int i = 0; i < doll->count; i++) {
        doll->bones[i].middle = rp_quat_identity;
        volume += volume_of(&doll->bones[i]);
    }
    study_clips(doll, false);
    study_clips(doll, true);
    rp_pose_blend(def->pose, def->figure->rig, NULL, 0);
    for (bone *b = doll->bones; b < doll->bones + doll->count; b++)
        b->straight = turn_of(b, rotation_in(def->pose, doll->bones[b->parent].joint),
                              rotation_in(def->pose, b->joint));
    rp_transform before[RP_MAX_HURTBOXES], now[RP_MAX_HURTBOXES];
    pose_joints(doll, def->view, 0, before);
    pose_joints(doll, def->view, 1, now);
    doll->dynamics = rp_dynamics_begin(def->gravity, STEPS);
    for (int i = 0; i < doll->count; i++) {
        make_body(doll, &doll->bones[i], volume_of(&doll->bones[i]) / volume, before[i], now[i]);
        if (i > 0) make_joint(doll, &doll->bones[i]);
    }
    start_inside(doll);
    doll->def.view = NULL;
    return doll;
}

void rp_ragdoll_free(rp_ragdoll *doll) {
    if (doll) rp_dynamics_end(&doll->dynamics);
    rp_free(doll);
}

// A turn's parts change at about the rates of spin about the axes that lie halfway through it.
static void aim_joint(const rp_ragdoll *doll, const bone *b, bool falling) {
    const rp_rigid *own = &b->rigid, *parent = &doll->bones[b->parent].rigid;
    const rp_quat above = rp_rigid_frame(parent).rotation;
    const rp_vec3 turn = turn_of(b, above, rp_rigid_frame(own).rotation);
    const rp_quat halfway =
        rp_quat_mul(rp_quat_mul(above, b->middle), rp_quat_from_turn(rp_scale(turn, 0.5f)));
    const float braced = 1 - (float)doll->fallen / BRACED_TICKS;
    const rp_vec3 wanted = rp_scale(rp_sub(b->straight, turn), 3 * braced);
    const float angles[] = {turn.x, turn.y, turn.z}, rates[] = {wanted.x, wanted.y, wanted.z};
    const float strength = falling ? rp_mix(SLACK, BRACED, braced) * own->mass : 0;
    for (int i = 0; i < 3; i++) {
        const rp_vec3 axis = rp_rotate(halfway, rp_vec(i == 0, i == 1, i == 2));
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
    for (int step = 0; step < STEPS; step++) {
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

void rp_ragdoll_fall(rp_ragdoll *doll) {
    dBodySetDynamic(doll->bones->rigid.body);
    run_tick(doll, true);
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
    for (int i = 0; i < doll->count; i++)
        if (rp_length(rp_rigid_velocity(&doll->bones[i].rigid)) > 0.15f) return false;
    return true;
}

// The bone just below the first, on the way down to this one.
static int branch_of(const rp_ragdoll *doll, int index) {
    while (doll->bones[index].parent > 0) index = doll->bones[index].parent;
    return index;
}

// The whole trunk or leg swings about its base, as one light bone could not swing it.
void rp_ragdoll_strike(rp_ragdoll *doll, int joint, rp_vec3 point, rp_vec3 velocity) {
    int branch = branch_of(doll, bone_above(doll, joint));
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

// Each joint's correction is a rigid motion of model space, which its children start from.
void rp_ragdoll_blend(const rp_ragdoll *doll, float fraction, float weight, const rp_matrix *model,
                      rp_matrix *joints) {
    const rp_matrix back = rp_matrix_inverse(model);
    const rp_quat unturn = rp_matrix_to_transform(&back).rotation;
    rp_matrix corrections[RP_MAX_HURTBOXES];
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
        corrections[i] = rp_matrix_from_transform(
            (rp_transform){rp_sub(at, rp_rotate(turn, posed.translation)), turn, {1, 1, 1}});
    }
    for (int joint = 0; joint < rp_rig_joint_count(doll->def.figure->rig); joint++)
        joints[joint] = rp_matrix_mul(&corrections[bone_above(doll, joint)], &joints[joint]);
}
