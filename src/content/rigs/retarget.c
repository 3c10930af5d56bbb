// Moves a take from one humanoid to another. Their bones have the same axes, so rotations are
// simply copied. Then the limbs are bent to keep what must touch touching: feet on the floor, and a
// second hand on its haft.
#include "followers.h"
#include "take.h"

// Shares of a leg's length.
#define PLANTED 0.15f     // an ankle that has risen less than this may bear weight
#define AIRBORNE 0.4f     // and one that has risen more does not
#define MOST_CROUCH 0.06f // by which the hips may sink so that a foot can reach

#define SOFT_KNEE 1.2f    // times what a foot falls short by, that the hips sink
#define POLE_LEAN 0.03f   // of a limb's length, so that a straight one still bends the right way
#define BALL_RADIUS 0.45f // of the size of a bone's skin

// Sines of a foot's tilt. It pivots on its ball once it points down, unless it lies on its side.
#define HEEL_UP 0.05f
#define ON_ITS_SIDE 0.8f
#define SIDE_FADE 0.4f

// A hand holds on within the first of each pair, and has let go that much farther off. These are
// shares of an arm's length, from the other grip's axis and from its origin.
#define ON_HAFT 0.06f
#define HAFT_FADE 0.2f
#define CLASPED 0.25f
#define CLASP_FADE 0.25f
// The cosine between the two grips at which it starts to, and how much more it takes.
#define ALIGNED 0.4f
#define ALIGNED_FADE 0.4f

enum { PULLS = 8 }; // by one arm and then the other, to bring both hands within reach

typedef struct mover {
    const rp_refit *from, *to;
    rp_follower *followers;
    float ratio, ankle;                // of their legs; the height of the source's ankle
    rp_frame seen[RP_BONES], grips[2]; // the source's, under its root
    rp_quat turns[RP_BONES];
    rp_vec3 pelvis;
    rp_frame *frames; // of each joint of the target
} mover;

static rp_frame frame_of(const mover *m, rp_bone bone, int side) {
    return m->frames[m->to->bones[rp_sided(bone, side)]];
}

// Of a joint that is no stock bone, in model space.
static rp_quat follow(const mover *m, int joint) {
    const rp_refit_joint *own = &m->to->joints[joint];
    if (m->followers[joint].from != RP_NONE)
        return rp_follow(m->to, joint, m->followers[joint], m->turns);
    return rp_quat_mul(m->frames[own->parent].rotation,
                       rp_quat_mul(own->local.rotation, own->curl));
}

static void place_joints(mover *m) {
    for (int i = 1; i < m->to->count; i++) {
        const rp_refit_joint *own = &m->to->joints[i];
        m->frames[i] = (rp_frame){
            own->bone == RP_PELVIS ? m->pelvis
                                   : rp_frame_point(m->frames[own->parent], own->local.translation),
            own->bone == RP_NONE ? follow(m, i) : m->turns[own->bone]};
    }
}

// Scales the source about the level of its ankles, so that straight legs reach the floor.
static rp_vec3 scaled(const mover *m, rp_vec3 point) {
    point.y -= m->ankle;
    point = rp_scale(point, m->ratio);
    point.y += rp_refit_bone(m->to, RP_FOOT, 0)->rest.position.y;
    return point;
}

static void place_hips(mover *m) {
    const rp_vec3 hips =
        rp_lerp(m->seen[RP_THIGH].position, m->seen[rp_sided(RP_THIGH, 1)].position, 0.5f);
    const rp_vec3 own = rp_lerp(rp_refit_bone(m->to, RP_THIGH, 0)->local.translation,
                                rp_refit_bone(m->to, RP_THIGH, 1)->local.translation, 0.5f);
    m->pelvis = rp_sub(scaled(m, hips), rp_rotate(m->turns[RP_PELVIS], own));
}

// Takes the skin of a bone for the ball that fills its box.
static float lowest_of(const rp_refit *refit, rp_bone bone, rp_frame frame) {
    const rp_bounds skin = rp_refit_bone(refit, bone, 0)->skin;
    const rp_vec3 up = rp_unrotate(frame.rotation, rp_vec(0, 1, 0));
    return rp_frame_point(frame, rp_bounds_center(skin)).y -
           BALL_RADIUS * rp_length(rp_mul(up, rp_bounds_size(skin)));
}

// A stouter body or a larger head would roll and lie through the floor.
static float clearance(const mover *m) {
    const float floor = m->ankle - rp_refit_bone(m->from, RP_FOOT, 0)->rest.position.y;
    float lowest = 0, allowed = 0;
    for (rp_bone bone = RP_PELVIS; bone <= RP_HEAD; bone++) {
        lowest = rp_min(lowest, lowest_of(m->to, bone, frame_of(m, bone, 0)));
        if (m->from->anatomy.has_mesh)
            allowed = rp_min(allowed, lowest_of(m->from, bone, m->seen[bone]) - floor);
    }
    return rp_max(allowed * m->ratio - lowest, 0);
}

static float weight_on(const mover *m, int side) {
    const float height = (m->seen[rp_sided(RP_FOOT, side)].position.y - m->ankle) /
                         rp_refit_length(m->from, RP_THIGH, side);
    return 1 - rp_smoothstep((height - PLANTED) / (AIRBORNE - PLANTED));
}

// A foot of another length must rise by another amount to pivot on its ball.
static rp_vec3 heel_lift(const mover *m, int side) {
    const rp_quat turn = m->turns[rp_sided(RP_FOOT, side)];
    const rp_vec3 ahead = rp_rotate(turn, rp_vec(0, 0, 1)), left = rp_rotate(turn, rp_vec(1, 0, 0));
    const rp_vec3 surplus =
        rp_sub(rp_scale(rp_refit_bone(m->from, RP_TOE, side)->local.translation, m->ratio),
               rp_refit_bone(m->to, RP_TOE, side)->local.translation);
    const rp_vec3 flat = rp_yaw_rotate(rp_yaw_of(rp_cross(left, rp_vec(0, 1, 0))), surplus);
    const float share = rp_smoothstep(-ahead.y / HEEL_UP) *
                        rp_smoothstep((ON_ITS_SIDE - rp_abs(left.y)) / SIDE_FADE);
    return rp_scale(rp_sub(rp_rotate(turn, surplus), flat), share);
}

// In the air a leg keeps its angles. On the floor it may not follow the hips as they turn.
static rp_vec3 ankle_goal(const mover *m, int side) {
    const float wider = rp_refit_bone(m->to, RP_THIGH, side)->local.translation.x -
                        rp_refit_bone(m->from, RP_THIGH, side)->local.translation.x * m->ratio;
    rp_vec3 planted =
        rp_add(scaled(m, m->seen[rp_sided(RP_FOOT, side)].position), heel_lift(m, side));
    planted.x += wider;
    return rp_lerp(frame_of(m, RP_FOOT, side).position, planted, weight_on(m, side));
}

// `bends` is 1 if the middle joint points forward, as a knee does, or -1.
static void reach(mover *m, rp_bone base, int side, rp_vec3 goal, float bends) {
    const rp_limb was = {frame_of(m, base, side).position, frame_of(m, base + 1, side).position,
                         frame_of(m, base + 2, side).position};
    rp_quat *turns = &m->turns[rp_sided(base, side)];
    const float length = rp_refit_length(m->to, base, side);
    const rp_quat swing = rp_quat_between(rp_normalize(rp_sub(was.tip, was.base)),
                                          rp_normalize(rp_sub(goal, was.base)));
    const rp_vec3 upper = rp_rotate(swing, rp_sub(was.middle, was.base));
    const rp_vec3 lower = rp_rotate(swing, rp_sub(was.tip, was.middle));
    const rp_vec3 lean =
        rp_rotate(rp_quat_mul(swing, turns[0]), rp_vec(0, 0, POLE_LEAN * bends * length));
    const rp_limb now = rp_limb_reach(was, goal, rp_add(was.base, rp_add(upper, lean)));
    const rp_quat bend[] = {
        rp_quat_between(rp_normalize(upper), rp_normalize(rp_sub(now.middle, now.base))),
        rp_quat_between(rp_normalize(lower), rp_normalize(rp_sub(now.tip, now.middle)))};
    for (int i = 0; i < 2; i++) turns[i] = rp_quat_mul(bend[i], rp_quat_mul(swing, turns[i]));
}

static float shortfall(const mover *m, rp_bone base, int side, rp_vec3 goal) {
    return rp_max(rp_distance(goal, frame_of(m, base, side).position) -
                      rp_refit_length(m->to, base, side),
                  0);
}

static void plant_feet(mover *m) {
    const float lift = clearance(m);
    rp_vec3 goals[2];
    float crouch = 0;
    for (int side = 0; side < 2; side++) {
        goals[side] = ankle_goal(m, side);
        goals[side].y += lift * (1 - weight_on(m, side));
        const float most = MOST_CROUCH * rp_refit_length(m->to, RP_THIGH, side);
        crouch =
            rp_max(crouch, rp_min(SOFT_KNEE * shortfall(m, RP_THIGH, side, goals[side]), most));
    }
    m->pelvis.y += lift - crouch;
    for (int i = 1; i < m->to->count; i++) m->frames[i].position.y += lift - crouch;
    for (int side = 0; side < 2; side++) reach(m, RP_THIGH, side, goals[side], 1);
}

// How surely the source's left hand is on what its right hand holds.
static float hold_of(const mover *m) {
    const rp_vec3 at = rp_scale(rp_frame_within(m->grips[1], m->grips[0].position),
                                1 / rp_refit_length(m->from, RP_UPPER_ARM, 0));
    const float aligned = rp_abs(rp_dot(rp_rotate(m->grips[0].rotation, rp_vec(0, 1, 0)),
                                        rp_rotate(m->grips[1].rotation, rp_vec(0, 1, 0))));
    const float on_haft = (1 - rp_smoothstep((rp_flat_length(at) - ON_HAFT) / HAFT_FADE)) *
                          rp_smoothstep((aligned - ALIGNED) / ALIGNED_FADE);
    return rp_max(on_haft, 1 - rp_smoothstep((rp_length(at) - CLASPED) / CLASP_FADE));
}

// Both hands give way, and further if one arm is too short.
static void join_hands(mover *m) {
    const float hold = hold_of(m);
    if (hold == 0) return;
    const float ratio =
        rp_refit_length(m->to, RP_UPPER_ARM, 0) / rp_refit_length(m->from, RP_UPPER_ARM, 0);
    const rp_vec3 apart = rp_scale(rp_sub(m->grips[0].position, m->grips[1].position), ratio);
    const rp_vec3 miss = rp_sub(rp_add(m->frames[m->to->grips[1]].position, apart),
                                m->frames[m->to->grips[0]].position);
    rp_vec3 goals[2];
    for (int side = 0; side < 2; side++)
        goals[side] =
            rp_add_scaled(frame_of(m, RP_HAND, side).position, miss, side ? -hold / 2 : hold / 2);
    for (int round = 0; round < PULLS; round++) {
        const int side = round % 2;
        const rp_vec3 pull =
            rp_scale(rp_normalize(rp_sub(frame_of(m, RP_UPPER_ARM, side).position, goals[side])),
                     hold * shortfall(m, RP_UPPER_ARM, side, goals[side]));
        for (int i = 0; i < 2; i++) goals[i] = rp_add(goals[i], pull);
    }
    for (int side = 0; side < 2; side++) reach(m, RP_UPPER_ARM, side, goals[side], -1);
}

static rp_frame frame_under(const rp_matrix *into_root, const rp_matrix *place) {
    const rp_matrix under = rp_matrix_mul(into_root, place);
    return rp_frame_of(&under);
}

static void observe(mover *m, const rp_matrix *places) {
    const rp_matrix back = rp_matrix_inverse(&places[RP_ROOT_JOINT]);
    for (int bone = 0; bone < RP_BONES; bone++) {
        m->seen[bone] = frame_under(&back, &places[m->from->bones[bone]]);
        m->turns[bone] = m->seen[bone].rotation;
    }
    for (int side = 0; side < 2; side++)
        m->grips[side] = frame_under(&back, &places[m->from->grips[side]]);
    // A source that states how it held its weapon has the wrist turned to suit.
    const rp_quat from_grip = rp_quat_axis_angle(rp_vec(1, 0, 0), -RP_PI / 2);
    for (int side = 0; side < 2; side++)
        if (m->from->joints[m->from->grips[side]].source == RP_NO_JOINT)
            m->turns[rp_sided(RP_HAND, side)] = rp_quat_mul(m->grips[side].rotation, from_grip);
}

static void move_key(mover *m, const rp_matrix *places, rp_transform *locals) {
    observe(m, places);
    place_hips(m);
    place_joints(m);
    plant_feet(m);
    join_hands(m);
    place_joints(m);
    const rp_frame root = rp_frame_of(&places[RP_ROOT_JOINT]);
    locals[RP_ROOT_JOINT] =
        (rp_transform){rp_scale(root.position, m->ratio), root.rotation, {1, 1, 1}};
    for (int i = 1; i < m->to->count; i++) {
        const rp_refit_joint *own = &m->to->joints[i];
        locals[i] = own->local;
        locals[i].rotation = own->bone == RP_NONE && m->followers[i].from == RP_NONE
                                 ? rp_quat_mul(own->local.rotation, own->curl)
                                 : rp_quat_mul(rp_quat_inverse(m->frames[own->parent].rotation),
                                               m->frames[i].rotation);
    }
    locals[m->to->hips].translation = m->pelvis;
}

bool rp_take_retarget(rp_take *take, const rp_refit *to, float ankle, rp_arena *arena,
                      rp_error *error) {
    const rp_take source = *take;
    const size_t count = (size_t)to->count;
    mover m = {.from = source.refit,
               .to = to,
               .followers = rp_arena_array(arena, count, sizeof(rp_follower), error),
               .ratio =
                   rp_refit_length(to, RP_THIGH, 0) / rp_refit_length(source.refit, RP_THIGH, 0),
               .ankle = ankle,
               .frames = rp_arena_array(arena, count, sizeof(rp_frame), error)};
    take->refit = to;
    take->places = NULL;
    take->locals =
        rp_arena_array(arena, (size_t)take->key_count, count * sizeof(rp_transform), error);
    if (!m.followers || !m.frames || !take->locals) return false;
    m.frames[RP_ROOT_JOINT].rotation = rp_quat_identity;
    for (int i = 1; i < to->count; i++)
        if (to->joints[i].bone == RP_NONE) m.followers[i] = rp_follower_of(to, i);
    for (int key = 0; key < take->key_count; key++)
        move_key(&m, rp_take_places(&source, key), rp_take_locals(take, key));
    return true;
}
