#include "puppet.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_CLIPS = 8, CORNERS = 8 };

static bool has(const puppet *p, puppet_trait trait) {
    return p->def.traits & trait;
}

static float swing(puppet *p, float most) {
    return most * (2 * rp_random(&p->luck) - 1);
}

// One draw after another, since C leaves the order of a call's arguments open.
static rp_vec3 swing_each(puppet *p, float most) {
    const float x = swing(p, most), y = swing(p, most);
    return rp_vec(x, y, swing(p, most));
}

static float vary(puppet *p, float length) {
    return length * (1 + swing(p, p->def.variety));
}

static int add(puppet *p, int parent, int bone, rp_vec3 at, rp_vec3 span, float girth) {
    const rp_vec3 turn = swing_each(p, 2);
    p->bones[p->bone_count] =
        (puppet_bone){parent,
                      parent,
                      bone,
                      at,
                      rp_add(at, span),
                      girth,
                      p->def.seed ? rp_quat_from_turn(turn) : rp_quat_identity,
                      0};
    return p->bone_count++;
}

static int extend(puppet *p, int parent, int bone, rp_vec3 span, float girth) {
    return add(p, parent, bone, p->bones[parent].end, span, girth);
}

static void add_chain(puppet *p, int parent, rp_vec3 at, rp_vec3 step, int count, float girth) {
    for (int i = 0; i < count; i++)
        parent = add(p, parent, RP_NONE, rp_add_scaled(at, step, (float)i), step, girth);
}

// Returns the joint that the next bone hangs from.
static int add_long_bone(puppet *p, int parent, int bone, rp_vec3 at, float length) {
    const rp_vec3 half = {0, -length / 2, 0};
    const bool is_split = has(p, PUPPET_SPLIT_LIMBS);
    const int first = add(p, parent, bone, at, rp_scale(half, is_split ? 1 : 2), 0.05f);
    if (has(p, PUPPET_TWISTS))
        add(p, first, RP_NONE, rp_add(at, half), rp_scale(half, 0.5f), 0.05f);
    return is_split ? extend(p, first, RP_NONE, half, 0.05f) : first;
}

typedef struct build {
    float thigh, shin, hips, shoulders, upper_arm, forearm;
} build;

static void add_arm(puppet *p, const build *b, int parent, float height, int side) {
    const float out = side ? -1 : 1;
    const int first = side * RP_SIDE_BONES;
    int joint = add(p, parent, RP_CLAVICLE + first, rp_vec(0.04f * out, height, 0),
                    rp_vec((b->shoulders - 0.04f) * out, 0, 0), 0.04f);
    joint = add_long_bone(p, joint, RP_UPPER_ARM + first, p->bones[joint].end, b->upper_arm);
    joint = add_long_bone(p, joint, RP_FOREARM + first, p->bones[joint].end, b->forearm);
    int hand = extend(p, joint, RP_HAND + first, rp_vec(0, -0.09f, 0), 0.03f);
    if (side && has(p, PUPPET_ARMED))
        add_chain(p, hand, p->bones[hand].end, rp_vec(0, -0.1f, 0.25f), 3, 0.02f);
    if (!has(p, PUPPET_FINGERS)) return;
    if (has(p, PUPPET_HAND_GOALS)) {
        hand = add(p, hand, RP_NONE, p->bones[hand].at, rp_vec(0, -0.09f, 0), 0);
        p->bones[hand].parent = parent;
    }
    add_chain(p, hand, rp_add(p->bones[hand].at, rp_vec(0, -0.02f, 0.03f)),
              rp_vec(-0.005f * out, -0.02f, 0.02f), 3, 0.008f);
    for (int i = 0; i < 4; i++)
        add_chain(p, hand, rp_add(p->bones[hand].end, rp_vec(0, 0, 0.02f * (float)i - 0.03f)),
                  rp_vec(0, -0.03f, 0), 3, 0.008f);
}

static void add_leg(puppet *p, const build *b, int parent, int top, int side) {
    const rp_vec3 hip = {side ? -b->hips : b->hips, 0.09f + b->thigh + b->shin, 0};
    const int first = side * RP_SIDE_BONES;
    int joint = add_long_bone(p, parent, RP_THIGH + first, hip, b->thigh);
    joint = add_long_bone(p, joint, RP_SHIN + first, p->bones[joint].end, b->shin);
    const int foot = extend(p, joint, RP_FOOT + first, rp_vec(0, -0.06f, 0.13f), 0.03f);
    extend(p, foot, RP_TOE + first, rp_vec(0, 0, 0.07f), 0.03f);
    if (has(p, PUPPET_LOOSE_FEET)) p->bones[foot].parent = top;
    if (has(p, PUPPET_ORNAMENTS))
        add_chain(p, parent, rp_add(hip, rp_vec(hip.x, 0, 0)), rp_vec(0.2f * hip.x, -0.15f, 0), 4,
                  0.02f);
    if (!has(p, PUPPET_CONTROLS)) return;
    add_chain(p, top, p->bones[foot].at, rp_vec(0, -0.03f, 0.05f), 3, 0);
    add(p, top, RP_NONE, rp_vec(hip.x, 0.5f, 0.6f), rp_vec(0, 0, 0), 0);
    add(p, top, RP_NONE, rp_vec(7 * hip.x, 1.4f, 0), rp_vec(0, 0, 0), 0);
}

static void add_body(puppet *p) {
    build b = {0.43f, 0.42f, 0.1f, 0.2f, 0.3f, 0.27f};
    float *const lengths[] = {&b.thigh, &b.shin, &b.hips, &b.shoulders, &b.upper_arm, &b.forearm};
    for (int i = 0; i < RP_COUNT(lengths); i++) *lengths[i] = vary(p, *lengths[i]);
    const int top = add(p, RP_NONE, RP_NONE, rp_vec(0, 0, 0), rp_vec(0, 0, 0), 0);
    const bool is_biped = has(p, PUPPET_BIPED), is_long = has(p, PUPPET_LONG_SPINE);
    const rp_vec3 hips = {0, 0.09f + b.thigh + b.shin + (is_biped ? 0 : 0.05f), 0};
    const int pelvis = add(p, top, RP_PELVIS, hips, rp_vec(0, vary(p, 0.12f), 0), 0.12f);
    const int spine =
        extend(p, pelvis, RP_SPINE, rp_vec(0, vary(p, is_long ? 0.1f : 0.17f), 0), 0.11f);
    int joint = spine;
    for (int i = 0; is_long && i < 2; i++)
        joint = extend(p, joint, RP_NONE, rp_vec(0, 0.07f, 0), 0.11f);
    const int chest =
        extend(p, joint, RP_CHEST, rp_vec(0, vary(p, is_long ? 0.16f : 0.23f), 0), 0.13f);
    const int neck = extend(p, chest, RP_NECK, rp_vec(0, vary(p, 0.09f), 0), 0.04f);
    const int head = extend(p, neck, RP_HEAD, rp_vec(0, 0.2f, 0), 0.09f);
    if (has(p, PUPPET_BARE)) extend(p, head, RP_NONE, rp_vec(0, 0, 0), 0);
    for (int side = 0; side < 2; side++) {
        add_arm(p, &b, is_biped ? neck : chest, p->bones[neck].at.y - 0.04f, side);
        add_leg(p, &b, is_biped ? spine : pelvis, top, side);
    }
    if (has(p, PUPPET_ORNAMENTS)) {
        add_chain(p, pelvis, rp_add(hips, rp_vec(0, 0, -0.1f)), rp_vec(0, -0.05f, -0.15f), 5,
                  0.03f);
        add_chain(p, chest, rp_add(p->bones[neck].at, rp_vec(0, -0.05f, -0.14f)),
                  rp_vec(0, -0.3f, -0.03f), 3, 0.03f);
        add_chain(p, head, rp_add(p->bones[head].at, rp_vec(0, 0.15f, -0.1f)),
                  rp_vec(0, -0.1f, -0.03f), 3, 0.02f);
    }
    for (int i = 1; has(p, PUPPET_FLAT) && i < p->bone_count; i++) p->bones[i].parent = top;
}

// Any order in which parents come first.
static void number_joints(puppet *p) {
    for (int i = 1; i < p->bone_count; i++) p->bones[i].joint = RP_NO_JOINT;
    for (int next = 1, i = 0; next < p->bone_count;) {
        i = p->def.seed ? (int)(rp_random(&p->luck) * (float)p->bone_count) : i + 1;
        puppet_bone *b = &p->bones[i];
        if (b->joint != RP_NO_JOINT || p->bones[b->parent].joint == RP_NO_JOINT) continue;
        if (b->bone != RP_NONE) p->joints[b->bone] = next;
        b->joint = next++;
    }
}

static rp_matrix file_space(const puppet *p) {
    static const rp_vec3 axes[] = {{0, 0, 0},  {1, 0, 0}, {-1, 0, 0}, {0, 1, 0},
                                   {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    const rp_vec3 up = axes[p->def.up], ahead = axes[p->def.facing];
    return rp_matrix_from_columns(rp_cross(up, ahead), up, ahead, axes[0]);
}

static const puppet_bone *bone_named(const puppet *p, int bone) {
    const puppet_bone *b = p->bones;
    while (b->bone != bone) b++;
    return b;
}

// The turn in model space that puts an ankle where the pose plants it.
static rp_quat planted_turn(const puppet *p, const puppet_pose *pose, int bone, rp_vec3 hip) {
    const int side = bone > RP_TOE, thigh = RP_THIGH + side * RP_SIDE_BONES;
    const rp_limb rest = {bone_named(p, thigh)->at, bone_named(p, thigh + 1)->at,
                          bone_named(p, thigh + 2)->at};
    const rp_vec3 by = rp_sub(hip, rest.base);
    const rp_limb leg =
        rp_limb_reach((rp_limb){hip, rp_add(rest.middle, by), rp_add(rest.tip, by)},
                      rp_add(rest.tip, pose->feet[side]), rp_add(hip, rp_vec(0, -0.4f, 1)));
    const rp_vec3 along =
        bone == thigh ? rp_sub(leg.middle, leg.base) : rp_sub(leg.tip, leg.middle);
    return bone > thigh + 1 ? rp_quat_identity
                            : rp_quat_between(rp_vec(0, -1, 0), rp_normalize(along));
}

// Writes each joint in the file's space, and the frame of each bone for a figure of 1.8 m.
static void place(const puppet *p, const puppet_pose *pose, rp_frame *frames, rp_matrix *joints) {
    const rp_matrix space = file_space(p);
    rp_vec3 hip = {0};
    for (int i = 0; i < p->bone_count; i++) {
        const puppet_bone *b = &p->bones[i];
        rp_frame f = {b->at, rp_quat_identity};
        if (i > 0) {
            const rp_frame above = frames[b->limb_parent];
            f = (rp_frame){rp_frame_point(above, rp_sub(b->at, p->bones[b->limb_parent].at)),
                           above.rotation};
        }
        const int left = b->bone > RP_TOE ? b->bone - RP_SIDE_BONES : b->bone;
        if (left == RP_PELVIS) f.position = rp_add(f.position, pose->hips);
        if (left == RP_THIGH) hip = f.position;
        if (left != RP_NONE)
            f.rotation =
                pose->plants && left >= RP_THIGH
                    ? planted_turn(p, pose, b->bone, hip)
                    : rp_quat_mul(f.rotation,
                                  rp_quat_euler(rp_scale(pose->turns[b->bone], RP_DEGREES)));
        frames[i] = f;
        const rp_matrix own =
            rp_matrix_from_transform((rp_transform){rp_scale(f.position, p->def.height / 1.8f),
                                                    rp_quat_mul(f.rotation, b->axes),
                                                    {1, 1, 1}});
        joints[b->joint] = rp_matrix_mul(&space, &own);
    }
}

static void localise(const puppet *p, const puppet_pose *pose, rp_transform *locals) {
    rp_frame frames[PUPPET_JOINTS];
    rp_matrix joints[PUPPET_JOINTS];
    place(p, pose, frames, joints);
    for (const puppet_bone *b = p->bones; b < p->bones + p->bone_count; b++) {
        const rp_matrix back = b == p->bones
                                   ? rp_matrix_identity
                                   : rp_matrix_inverse(&joints[p->bones[b->parent].joint]);
        const rp_matrix local = rp_matrix_mul(&back, &joints[b->joint]);
        locals[b->joint] = rp_matrix_to_transform(&local);
    }
}

static puppet_pose bind_pose(const puppet *p) {
    puppet_pose pose = {0};
    const float stoop = has(p, PUPPET_ON_ALL_FOURS) ? 80 : 0;
    pose.turns[RP_PELVIS].x = stoop;
    for (int side = 0; side < 2; side++) {
        rp_vec3 *turns = pose.turns + (ptrdiff_t)side * RP_SIDE_BONES;
        turns[RP_UPPER_ARM] = rp_vec(-stoop, 0, side ? -p->def.spread : p->def.spread);
        turns[RP_FOREARM].x = -p->def.elbow;
        turns[RP_THIGH].x = -stoop;
    }
    return pose;
}

static void *keep(const puppet *p, int count, size_t size) {
    return rp_arena_array(&p->model->arena, (size_t)count, size, NULL);
}

// The corners of a box round each bone.
static void add_skin(puppet *p) {
    rp_model *m = p->model;
    rp_frame frames[PUPPET_JOINTS];
    rp_matrix joints[PUPPET_JOINTS];
    const puppet_pose pose = bind_pose(p);
    const rp_matrix space = file_space(p);
    place(p, &pose, frames, joints);
    rp_skin skin = {keep(p, p->bone_count, sizeof(int)), keep(p, p->bone_count, sizeof(rp_matrix)),
                    p->bone_count};
    rp_mesh mesh = {.vertices = keep(p, CORNERS * p->bone_count, sizeof(rp_vertex))};
    m->bounds = rp_bounds_empty;
    for (int i = 0; i < p->bone_count; i++) {
        const puppet_bone *b = &p->bones[i];
        const rp_vec3 span = rp_sub(b->end, b->at);
        skin.joints[i] = b->joint;
        skin.inverse_binds[i] = rp_matrix_inverse(&joints[b->joint]);
        m->in_skin[b->joint] = true;
        for (int c = 0; c < CORNERS && b->girth > 0; c++) {
            const rp_quat along = rp_quat_between(rp_vec(0, 1, 0), rp_normalize(span));
            const rp_vec3 corner = {c & 1 ? b->girth : -b->girth, c & 2 ? rp_length(span) : 0,
                                    c & 4 ? b->girth : -b->girth};
            const rp_vec3 point = rp_frame_point(frames[i], rp_rotate(along, corner));
            rp_vertex *v = &mesh.vertices[mesh.vertex_count++];
            *v = (rp_vertex){rp_matrix_point(&space, rp_scale(point, p->def.height / 1.8f)),
                             .bones = {(uint16_t)i}, .weights = {1}};
            m->bounds = rp_bounds_add(m->bounds, v->position);
        }
    }
    *(m->skins = keep(p, 1, sizeof skin)) = skin;
    *(m->meshes = keep(p, 1, sizeof mesh)) = mesh;
    m->parts = keep(p, 1, sizeof *m->parts);
    m->skin_count = 1;
    m->mesh_count = m->part_count = !has(p, PUPPET_BARE);
}

puppet *puppet_make(puppet_def def) {
    puppet *p = calloc(1, sizeof *p);
    if (def.height == 0) def.height = 1.8f;
    if (!def.up) def.up = RP_PLUS_Y;
    if (!def.facing) def.facing = RP_PLUS_Z;
    p->def = def;
    p->luck = def.seed;
    p->model = rp_allocate(NULL, sizeof *p->model, NULL);
    add_body(p);
    number_joints(p);
    puppet_pose pose = bind_pose(p);
    for (int i = 0; has(p, PUPPET_POSED) && i < RP_BONES; i++)
        pose.turns[i] = swing_each(p, i ? 40 : 15);
    rp_transform locals[PUPPET_JOINTS];
    rp_joint_def joints[PUPPET_JOINTS];
    char names[PUPPET_JOINTS][16];
    localise(p, &pose, locals);
    for (const puppet_bone *b = p->bones; b < p->bones + p->bone_count; b++) {
        snprintf(names[b->joint], sizeof *names, "j%d_%d", b->joint, (int)(def.seed % 1000));
        joints[b->joint] =
            (rp_joint_def){names[b->joint], b == p->bones ? RP_NO_JOINT : p->bones[b->parent].joint,
                           locals[b->joint]};
    }
    p->model->rig = rp_rig_create(
        &(rp_rig_def){joints, p->bone_count, has(p, PUPPET_ROOT) ? names[0] : NULL}, NULL, NULL);
    p->model->in_skin = keep(p, p->bone_count, sizeof(bool));
    p->model->clips = keep(p, MAX_CLIPS, sizeof(rp_clip *));
    add_skin(p);
    return p;
}

void puppet_add_clip(puppet *p, const char *name, float ticks, puppet_motion *motion) {
    const int count = rp_clip_key_count(ticks);
    rp_transform *keys = calloc((size_t)count * (size_t)p->bone_count, sizeof *keys);
    for (int key = 0; key < count; key++) {
        puppet_pose pose = {0};
        motion(rp_min((float)key, ticks), &pose);
        localise(p, &pose, keys + (ptrdiff_t)key * p->bone_count);
    }
    p->model->clips[p->model->clip_count++] =
        rp_clip_create(&(rp_clip_def){name, p->model->rig, ticks, keys, 0}, NULL, NULL);
    free(keys);
}

void puppet_free(puppet *p) {
    rp_model_free(p->model);
    free(p);
}
