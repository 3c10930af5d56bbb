// Which way up a humanoid is, which way it faces, and how tall it is.
#include "anatomy.h"

#define CROWN 1.08f // a body's height, over that of its joints alone

// How much each says of which way is ahead. Elbows point back.
#define FOOT_WORTH 10
#define KNEE_WORTH 4
#define ELBOW_WORTH (-2)
#define NAME_WORTH 0.1f

const char *const rp_axis_words[] = {"auto", "+x", "-x", "+y", "-y", "+z", "-z", NULL};

rp_vec3 rp_axis_vector(rp_axis axis) {
    static const rp_vec3 vectors[] = {{0, 0, 0},  {1, 0, 0}, {-1, 0, 0}, {0, 1, 0},
                                      {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    return vectors[axis];
}

static rp_axis axis_near(rp_vec3 direction) {
    rp_axis best = RP_PLUS_Y;
    for (rp_axis axis = RP_PLUS_X; axis <= RP_MINUS_Z; axis++)
        if (rp_dot(rp_axis_vector(axis), direction) > rp_dot(rp_axis_vector(best), direction))
            best = axis;
    return best;
}

static const rp_organ *organ_of(const rp_anatomy *anatomy, const rp_humanoid *humanoid,
                                rp_bone bone, int side) {
    return &anatomy->organs[humanoid->joints[rp_sided(bone, side)]];
}

static rp_vec3 bend_of(const rp_anatomy *anatomy, const rp_humanoid *humanoid, rp_bone base,
                       int side) {
    return rp_sub(organ_of(anatomy, humanoid, base + 1, side)->at,
                  rp_lerp(organ_of(anatomy, humanoid, base, side)->at,
                          organ_of(anatomy, humanoid, base + 2, side)->at, 0.5f));
}

// From the ankle to the middle of the foot's skin and of the joints on it.
static rp_vec3 foot_of(const rp_anatomy *anatomy, const rp_humanoid *humanoid, int side) {
    const rp_organ *foot = organ_of(anatomy, humanoid, RP_FOOT, side);
    const int toe = humanoid->joints[rp_sided(RP_TOE, side)];
    if (toe != RP_NO_JOINT) return rp_sub(anatomy->organs[toe].at, foot->at);
    rp_vec3 sum = rp_sub(foot->centre, foot->at);
    for (const rp_organ *o = foot + 1; o < anatomy->organs + anatomy->count; o++)
        if (o->parent == foot - anatomy->organs) sum = rp_add(sum, rp_sub(o->at, foot->at));
    return sum;
}

// Names decide only where feet, knees and elbows say little.
static float evidence_for(const rp_anatomy *anatomy, const rp_humanoid *humanoid, rp_vec3 ahead) {
    // Failing all else, it faces as most files do: +Z, or -Y if Z is up.
    float evidence = 0.02f * ahead.z + 0.01f * ahead.x - 0.015f * ahead.y;
    for (int side = 0; side < 2; side++) {
        rp_vec3 shape = rp_scale(foot_of(anatomy, humanoid, side), FOOT_WORTH);
        shape = rp_add_scaled(shape, bend_of(anatomy, humanoid, RP_THIGH, side), KNEE_WORTH);
        shape = rp_add_scaled(shape, bend_of(anatomy, humanoid, RP_UPPER_ARM, side), ELBOW_WORTH);
        const int hand = humanoid->joints[rp_sided(RP_HAND, side)];
        const int named = rp_name_side(rp_rig_joint(anatomy->model->rig, hand).name);
        evidence +=
            rp_dot(shape, ahead) / anatomy->size + NAME_WORTH * (float)(side ? -named : named);
    }
    return evidence;
}

bool rp_humanoid_orient(const rp_anatomy *anatomy, rp_humanoid *humanoid) {
    rp_vec3 up = {0}, left = {0};
    for (int side = 0; side < 2; side++) {
        const rp_vec3 shoulder = organ_of(anatomy, humanoid, RP_UPPER_ARM, side)->at;
        const rp_vec3 hip = organ_of(anatomy, humanoid, RP_THIGH, side)->at;
        up = rp_add(up, rp_sub(shoulder, organ_of(anatomy, humanoid, RP_FOOT, side)->at));
        left = rp_add_scaled(left, rp_add(shoulder, hip), side ? -1 : 1);
    }
    humanoid->up = axis_near(up);
    const rp_vec3 ahead = rp_normalize(rp_cross(left, rp_axis_vector(humanoid->up)));
    humanoid->facing = axis_near(ahead);
    return evidence_for(anatomy, humanoid, ahead) >= 0;
}

bool rp_humanoid_find(const rp_model *model, rp_humanoid *humanoid, rp_error *error) {
    rp_arena arena = {0};
    rp_anatomy anatomy;
    const bool found = rp_anatomy_read(&anatomy, model, &arena, error) &&
                       rp_recognise(&anatomy, humanoid, &arena, error);
    if (found) {
        const rp_bounds bounds = rp_anatomy_bounds(&anatomy, &rp_matrix_identity);
        humanoid->height = rp_abs(rp_dot(rp_bounds_size(bounds), rp_axis_vector(humanoid->up))) *
                           (anatomy.has_mesh ? 1 : CROWN);
    }
    rp_arena_free(&arena);
    return found;
}
