// A joint may turn nearly as far as the figure's own clips turn it. So a knee is a hinge and a tail
// is not, on any skeleton and with nothing to author.
#include "bones.h"
#include "geometry.h"

enum { SAMPLES = 320 }; // of the clips

#define MASS 80.0f // kilograms
#define EASE 0.75f // of the clips' range, all of which would let it roll into a ball
#define PLAY 0.08f // radians beyond what the clips show

static void add_bones(rp_ragdoll *doll) {
    const rp_figure *figure = doll->def.figure;
    for (int joint = 0; figure->rig && joint < rp_rig_joint_count(figure->rig); joint++) {
        int i = 0;
        while (i < figure->hurtboxes.count && figure->hurtboxes.items[i].joint != joint) i++;
        if (i == figure->hurtboxes.count || doll->count == RP_MAX_HURTBOXES) continue;
        const int parent = bone_above(doll, joint);
        doll->bones[doll->count++] = (bone){
            .rigid = {.box = figure->hurtboxes.items[i].box, .friction = 0.7f},
            .joint = joint,
            .parent = parent,
        };
    }
}

static rp_quat rotation_in(const rp_pose *pose, int joint) {
    const rp_matrix matrix = rp_pose_joint(pose, joint);
    return rp_matrix_to_transform(&matrix).rotation;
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

static float volume_of(const bone *b) {
    return rp_box_bulk(&b->rigid.box) + 1e-9f;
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
    const rp_bounds usual = {rp_lerp(b->straight, b->range.min, EASE),
                             rp_lerp(b->straight, b->range.max, EASE)};
    const rp_bounds range = rp_bounds_add(rp_bounds_add(usual, b->straight),
                                          turn_of(b, parent->posed.rotation, b->posed.rotation));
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

static void hold_joints(rp_ragdoll *doll) {
    const rp_rig *rig = doll->def.figure->rig;
    for (int joint = rp_rig_joint_count(rig) - 1; joint >= 0; joint--) {
        const int parent = rp_rig_joint(rig, joint).parent;
        const rp_matrix above = rp_pose_joint(doll->def.pose, parent),
                        back = rp_matrix_inverse(&above);
        const rp_matrix own = rp_pose_joint(doll->def.pose, joint),
                        local = rp_matrix_mul(&back, &own);
        doll->held[joint].local = rp_matrix_to_transform(&local);
        doll->held[joint].bears_bone |= bone_of(doll, joint) != RP_NO_JOINT;
        if (parent != RP_NO_JOINT) doll->held[parent].bears_bone |= doll->held[joint].bears_bone;
    }
}

rp_ragdoll *rp_ragdoll_create(const rp_ragdoll_def *def) {
    const size_t joints = def->figure->rig ? (size_t)rp_rig_joint_count(def->figure->rig) : 0;
    rp_ragdoll *doll = rp_allocate(NULL, sizeof *doll + joints * sizeof *doll->held, NULL);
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
    hold_joints(doll);
    doll->dynamics = rp_dynamics_begin(def->gravity, RAGDOLL_STEPS);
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
