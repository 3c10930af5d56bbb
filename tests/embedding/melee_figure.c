#include "melee.h"

enum { ROOT, SPINE, HEAD, ARM, HAND, LEFT_LEG, RIGHT_LEG, JOINTS, MOST_TICKS = 60 };

static const rp_joint_def joints[JOINTS] = {
    {"root", RP_NO_JOINT, {.translation = {0, 0, 0}}},
    {"spine", ROOT, {.translation = {0, 1, 0}}},
    {"head", SPINE, {.translation = {0, 0.6f, 0}}},
    {"arm", SPINE, {.translation = {-0.2f, 0.35f, 0}}},
    {"hand", ARM, {.translation = {0, 0, 0.45f}}},
    {"left_leg", ROOT, {.translation = {0.12f, 0.9f, 0}}},
    {"right_leg", ROOT, {.translation = {-0.12f, 0.9f, 0}}},
};

// Each part swings once to either side of its rest, by these radians, as the root travels.
typedef struct recipe {
    const char *name;
    float ticks;
    rp_vec3 travel, arm;
    float turn, lean, stride;
} recipe;

static const recipe recipes[MELEE_CLIPS] = {
    {"idle", 60, .lean = 0.03f},
    {"walk_f", 40, {0, 0, 1}, .stride = 0.4f},
    {"walk_l", 40, {1, 0, 0}, .stride = 0.2f},
    {"walk_b", 40, {0, 0, -1}, .stride = -0.4f},
    {"walk_r", 40, {-1, 0, 0}, .stride = -0.2f},
    {"run", 30.5f, {0, 0, 2}, .stride = 0.8f, .lean = 0.1f},
    {"cut", 36, {0, 0, 0.5f}, {0.2f, -1.5f, 0}, .lean = -0.2f},
    {"chop", 44, {0, 0, 0.3f}, {-1.4f, 0.1f, 0.2f}, .lean = -0.4f},
    {"spin", 40, {0.2f, 0, 0.6f}, .turn = 2 * RP_PI},
    {"roll", 30, {0, 0, 2.5f}, .lean = 1.2f},
    {"guard", 20, .arm = {0.3f, 0.3f, 0}},
    {"reel", 24, {0, 0, -0.4f}, .lean = -0.5f},
};

static rp_clip *make_clip(const rp_rig *rig, const recipe *r, rp_error *error) {
    rp_transform keys[MOST_TICKS + 1][JOINTS];
    for (int tick = 0; tick < rp_clip_key_count(r->ticks); tick++) {
        const float share = rp_min((float)tick / r->ticks, 1), wave = rp_sin(2 * RP_PI * share);
        rp_transform *key = keys[tick];
        for (int joint = 0; joint < JOINTS; joint++)
            key[joint] =
                (rp_transform){joints[joint].rest.translation, rp_quat_identity, {1, 1, 1}};
        key[ROOT].translation = rp_scale(r->travel, share);
        key[ROOT].rotation = rp_quat_euler(rp_vec(0, r->turn * rp_smoothstep(share), 0));
        key[SPINE].rotation = rp_quat_euler(rp_vec(r->lean * wave, 0, 0));
        key[ARM].rotation = rp_quat_euler(rp_scale(r->arm, wave));
        key[HAND].scale.z += 0.1f * r->arm.y * wave;
        key[LEFT_LEG].rotation = rp_quat_euler(rp_vec(r->stride * wave, 0, 0));
        key[RIGHT_LEG].rotation = rp_quat_inverse(key[LEFT_LEG].rotation);
    }
    return rp_clip_create(&(rp_clip_def){r->name, rig, r->ticks, .keys = keys[0]}, NULL, error);
}

static rp_hurtbox box_on(int joint, float height, rp_vec3 half) {
    return (rp_hurtbox){joint, {{0, height, 0}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, half}};
}

bool melee_figure_make(melee_figure *figure, rp_error *error) {
    *figure =
        (melee_figure){.rig = rp_rig_create(&(rp_rig_def){joints, JOINTS, "root"}, NULL, error),
                       .hurtboxes = {box_on(SPINE, 0.2f, rp_vec(0.22f, 0.3f, 0.15f)),
                                     box_on(HEAD, 0.05f, rp_vec(0.12f, 0.14f, 0.12f)),
                                     box_on(ARM, 0, rp_vec(0.06f, 0.06f, 0.2f)),
                                     box_on(LEFT_LEG, -0.45f, rp_vec(0.09f, 0.45f, 0.09f)),
                                     box_on(RIGHT_LEG, -0.45f, rp_vec(0.09f, 0.45f, 0.09f))}};
    bool made = figure->rig != NULL;
    for (int i = 0; made && i < MELEE_CLIPS; i++) {
        figure->clips[i] = make_clip(figure->rig, &recipes[i], error);
        made = figure->clips[i] != NULL;
    }
    return made;
}

static rp_instance_def slab(rp_vec3 center, rp_vec3 half, rp_vec3 radians) {
    return (rp_instance_def){
        .matrix = rp_matrix_from_transform((rp_transform){center, rp_quat_euler(radians), half})};
}

static rp_level *level_of(const rp_instance_def *slabs, int count, rp_error *error) {
    static const rp_vec3 corners[] = {{-1, -1, -1}, {1, -1, -1}, {-1, 1, -1}, {1, 1, -1},
                                      {-1, -1, 1},  {1, -1, 1},  {-1, 1, 1},  {1, 1, 1}};
    static const uint32_t faces[] = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                     2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
    const rp_mesh_def cube = {corners, RP_COUNT(corners), faces, RP_COUNT(faces) / 3};
    return rp_level_create(&(rp_level_def){&cube, 1, slabs, count}, NULL, error);
}

rp_level *melee_plank_make(rp_error *error) {
    const rp_instance_def plank = slab(rp_vec(0, 0, 0), rp_vec(1.2f, 0.12f, 0.7f), rp_vec(0, 0, 0));
    return level_of(&plank, 1, error);
}

rp_level *melee_level_make(rp_error *error) {
    rp_instance_def slabs[10] = {
        slab(rp_vec(0, -0.5f, 0), rp_vec(9, 0.5f, 9), rp_vec(0, 0, 0)),
        slab(rp_vec(3, 0, 1), rp_vec(1.2f, 0.1f, 2.5f), rp_vec(0.3f, 0.4f, 0)),
        slab(rp_vec(-2, 0, -2), rp_vec(1.5f, 0.25f, 1), rp_vec(0, 0.7f, 0)),
        slab(rp_vec(-1, 2, 2.5f), rp_vec(0.25f, 2, 0.25f), rp_vec(0, 0.3f, 0.05f))};
    for (int i = 4; i < RP_COUNT(slabs); i++) {
        const float yaw = (float)i * RP_PI / 3;
        slabs[i] = slab(rp_yaw_rotate(yaw, rp_vec(0, 4, 6)), rp_vec(4, 4, 0.3f), rp_vec(0, yaw, 0));
    }
    return level_of(slabs, RP_COUNT(slabs), error);
}
