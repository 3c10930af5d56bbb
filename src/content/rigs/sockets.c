// Adds the joints from which things hang, placed to suit the skin. Their places are shares of a
// hand, a forearm or the shoulders' half width, so they hold at any size.
#include "refit.h"

#include <stdio.h>

// The stock bone that a joint moves with, or else itself.
static int owner_of(const rp_refit *refit, int joint) {
    int owner = joint;
    while (owner != RP_NO_JOINT && refit->joints[owner].bone == RP_NONE)
        owner = refit->joints[owner].parent;
    return owner == RP_NO_JOINT ? joint : owner;
}

// Fingers and twist joints count toward their bone, but a cape or a tail would mislead.
static bool is_of_bone(const rp_refit *refit, int joint, int owner) {
    return joint == owner || refit->joints[owner].bone > RP_HEAD ||
           rp_refit_is_below(refit, refit->bones[RP_HEAD], joint);
}

static void measure_part(rp_refit *refit, const rp_part *part) {
    const rp_anatomy *anatomy = &refit->anatomy;
    const rp_mesh *mesh = &anatomy->model->meshes[part->mesh];
    for (const rp_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++) {
        const int joint = refit->heirs[rp_anatomy_joint_of(anatomy, part, v)];
        const int owner = owner_of(refit, joint);
        if (!is_of_bone(refit, joint, owner)) continue;
        const rp_vec3 placed =
            rp_matrix_point(&refit->correction, rp_anatomy_place(anatomy, part, v));
        const rp_vec3 point = rp_frame_within(refit->joints[owner].rest, placed);
        refit->joints[owner].skin = rp_bounds_add(refit->joints[owner].skin, point);
    }
}

static void measure_skin(rp_refit *refit) {
    const rp_model *model = refit->anatomy.model;
    for (int i = 0; i < refit->count; i++) refit->joints[i].skin = rp_bounds_empty;
    for (int i = 0; i < model->part_count; i++)
        if (rp_anatomy_is_body(&refit->anatomy, &model->parts[i]))
            measure_part(refit, &model->parts[i]);
    for (int i = 0; i < refit->count; i++)
        if (rp_bounds_is_empty(refit->joints[i].skin)) refit->joints[i].skin = (rp_bounds){0};
}

static rp_frame frame_on(const rp_refit *refit, int parent, rp_vec3 at, rp_vec3 degrees) {
    const rp_frame above = refit->joints[parent].rest;
    return (rp_frame){rp_frame_point(above, at),
                      rp_quat_mul(above.rotation, rp_quat_degrees(degrees))};
}

// A model's own joint of that name is left as it is.
static int offer(rp_refit *refit, const char *name, int parent, rp_vec3 at, rp_vec3 degrees) {
    const int own = rp_refit_find(refit, name);
    if (own > RP_ROOT_JOINT && refit->joints[own].bone == RP_NONE) return own;
    return rp_refit_add(refit, name, parent, frame_on(refit, parent, at, degrees));
}

// The middle of a fist: of a mitten's skin, or where open fingers will close.
static rp_vec3 grip_of(const rp_refit *refit, int side) {
    const rp_refit_joint *hand = rp_refit_bone(refit, RP_HAND, side);
    const float forearm =
        rp_distance(hand->rest.position, rp_refit_bone(refit, RP_FOREARM, side)->rest.position);
    const float length = hand->skin.min.y < 0 ? -hand->skin.min.y : 0.65f * forearm;
    if (refit->has_fingers[side])
        return rp_vec((side ? 0.13f : -0.13f) * length, -0.45f * length, 0);
    return rp_vec((hand->skin.min.x + hand->skin.max.x) / 2, -0.5f * length, 0);
}

static rp_vec3 offset_to(const rp_refit *refit, rp_bone from, rp_bone to, int side) {
    return rp_frame_within(rp_refit_bone(refit, from, from > RP_HEAD ? side : 0)->rest,
                           rp_refit_bone(refit, to, side)->rest.position);
}

static void add_limb_sockets(rp_refit *refit) {
    static const char *const grips[] = {"grip_l", "grip_r"};
    static const char *const shoulders[] = {"shoulder_l", "shoulder_r"};
    for (int side = 0; side < 2; side++) {
        refit->grips[side] = offer(refit, grips[side], refit->bones[rp_sided(RP_HAND, side)],
                                   grip_of(refit, side), rp_vec(90, 0, 0));
        offer(refit, shoulders[side], refit->bones[rp_sided(RP_CLAVICLE, side)],
              offset_to(refit, RP_CLAVICLE, RP_UPPER_ARM, side), rp_vec(0, 0, 0));
    }
    const float forearm = -offset_to(refit, RP_FOREARM, RP_HAND, 0).y;
    const float girth = rp_max(rp_refit_bone(refit, RP_FOREARM, 0)->skin.max.x, 0.15f * forearm);
    offer(refit, "shield_l", refit->bones[RP_FOREARM], rp_vec(girth, -0.7f * forearm, 0),
          rp_vec(0, 90, 90));
}

static void add_trunk_sockets(rp_refit *refit) {
    const rp_vec3 none = {0}, shoulder = offset_to(refit, RP_CHEST, RP_UPPER_ARM, 0);
    const rp_vec3 hip = offset_to(refit, RP_PELVIS, RP_THIGH, 0);
    const rp_bounds head = rp_refit_bone(refit, RP_HEAD, 0)->skin;
    const rp_bounds pelvis = rp_refit_bone(refit, RP_PELVIS, 0)->skin;
    const float width = rp_abs(shoulder.x);
    const float back = rp_min(rp_refit_bone(refit, RP_CHEST, 0)->skin.min.z, -0.6f * width);
    const int cape = offer(refit, "cape_1", refit->bones[RP_CHEST],
                           rp_vec(0, shoulder.y - 0.1f * width, back), none);
    offer(refit, "cape_2", cape, rp_vec(0, -1.6f * width, -0.2f * width), none);
    offer(refit, "plume", refit->bones[RP_HEAD], rp_vec(0, head.max.y, head.min.z), none);
    offer(refit, "apron", refit->bones[RP_PELVIS], rp_vec(0, 0, pelvis.max.z), none);
    offer(refit, "sheath", refit->bones[RP_PELVIS],
          rp_vec(rp_max(pelvis.max.x, hip.x + 0.5f * width), hip.y + 0.4f * width, 0.5f * width),
          rp_vec(-115, -12, 0));
}

// One that is there already is moved, if it was made here and its new parent comes before it.
static bool add_socket(rp_refit *refit, const rp_socket_def *def, rp_error *error) {
    snprintf(refit->key, sizeof refit->key, "sockets.%s", def->name);
    const char *name = def->joint ? def->joint : "root";
    const int parent = rp_refit_find(refit, name), own = rp_refit_find(refit, def->name);
    if (parent == RP_NO_JOINT) return rp_refit_lacks(refit, name, error);
    const rp_frame rest = frame_on(refit, parent, def->at, def->rotation);
    if (own == RP_NO_JOINT) return rp_refit_add(refit, def->name, parent, rest) > 0;
    rp_refit_joint *joint = &refit->joints[own];
    if (own <= parent || joint->bone != RP_NONE ||
        (joint->source != RP_NO_JOINT && refit->anatomy.organs[joint->source].spread > 0))
        return rp_fail(error, RP_ERROR_INVALID,
                       "is a joint of the model, and cannot be moved to \"%s\"", name);
    joint->parent = parent;
    joint->rest = rest;
    joint->source = RP_NO_JOINT;
    return true;
}

bool rp_refit_sockets(rp_refit *refit, rp_error *error) {
    if (refit->is_humanoid) {
        measure_skin(refit);
        add_limb_sockets(refit);
        add_trunk_sockets(refit);
    }
    for (int i = 0; i < refit->def->sockets.count; i++)
        if (!add_socket(refit, &refit->def->sockets.items[i], error)) return false;
    return true;
}
