// Legs. A planted foot is never moved to help the leg: its heel rises, and then the pelvis sinks.
#include "geometry.h"
#include "solver.h"

static const float longest = 0.985f;                   // of a planted leg's length
static const float highest_heel = 58 * RP_DEGREES;     // that reaching for the floor may raise
static const float tightest_ankle = 40 * RP_DEGREES;   // before a crouch lifts the heel
static const float relaxed_ankle = 25 * RP_DEGREES;    // how far a free foot points
static const float heel_length = 0.06f, skim = 0.015f; // metres, on a figure of 1.8 m

typedef struct leg_tracks {
    const rp_vec3 *foot, *pivot, *heel, *knee, *leg, *free, *ankle;
} leg_tracks;

// One leg at one tick.
typedef struct leg {
    const motion_solver *solver;
    const motion_limb *limb;
    int tick;
    rp_vec3 place;        // of the ball of the foot
    rp_vec3 free_ankle;   // from the hip
    rp_vec3 ball_to_heel; // at rest, as is the next
    rp_vec3 ball_to_ankle;
    float ball_height; // of the toe joint above the sole
    rp_quat heading;
    float heel, knee, ankle; // radians
    float free;
} leg;

static leg leg_at(const motion_solver *solver, int index, const leg_tracks *tracks, int tick) {
    const motion_limb *limb = &solver->legs[index];
    const bake_joint *joints = solver->clip->skeleton->joints;
    const rp_vec3 ball = joints[limb->end].rest.position;
    const rp_vec3 to_ankle = rp_sub(joints[limb->tip].rest.position, ball);
    const rp_quat hips = bake_placed(solver->clip, tick, joints[limb->base].parent).rotation;
    return (leg){
        .solver = solver,
        .limb = limb,
        .tick = tick,
        .place = tracks->foot[tick],
        .free_ankle = rp_rotate(hips, tracks->leg[tick]),
        .ball_to_heel = rp_vec(0, -ball.y, to_ankle.z - heel_length * solver->size),
        .ball_to_ankle = to_ankle,
        .ball_height = ball.y,
        .heading = rp_quat_degrees(rp_vec(0, tracks->pivot[tick].x, 0)),
        .heel = tracks->heel[tick].x * RP_DEGREES,
        .knee = tracks->knee[tick].x * RP_DEGREES,
        .ankle = relaxed_ankle + tracks->ankle[tick].x * RP_DEGREES,
        .free = rp_clamp(tracks->free[tick].x, 0, 1),
    };
}

static rp_quat pitched(rp_quat rotation, float radians) {
    return rp_quat_mul(rotation, rp_quat_axis_angle(rp_vec(1, 0, 0), radians));
}

static rp_vec3 hip_of(const leg *l) {
    return bake_placed(l->solver->clip, l->tick, l->limb->base).position;
}

static float length_of(const leg *l) {
    return l->limb->upper + l->limb->lower;
}

// A raised heel turns the foot about its ball, and a lowered one about the heel.
static rp_vec3 planted_ankle(const leg *l, float heel) {
    const rp_vec3 about = heel < 0 ? l->ball_to_heel : rp_vec(0, 0, 0);
    const rp_frame ball = {rp_add(l->place, rp_vec(0, l->ball_height, 0)), l->heading};
    const rp_frame foot = {rp_frame_point(ball, about), pitched(l->heading, heel)};
    return rp_frame_point(foot, rp_sub(l->ball_to_ankle, about));
}

// Only a foot that is behind its hip rises on its toes.
static float heel_to_reach(const leg *l) {
    const rp_vec3 hip = hip_of(l);
    const rp_vec3 ahead = rp_rotate(l->heading, rp_vec(0, 0, 1));
    const float behind = rp_dot(rp_sub(hip, planted_ankle(l, 0)), ahead) / length_of(l);
    const float excess = rp_distance(hip, planted_ankle(l, l->heel)) - 0.96f * length_of(l);
    const float wanted =
        motion_soft_positive(excess, 0.025f * length_of(l)) / rp_length(l->ball_to_ankle);
    const float room = rp_max(highest_heel - l->heel, 0) * rp_smoothstep(behind * 3.5f);
    return l->heel + rp_min(wanted, room);
}

static void sink_to_reach(const leg *l) {
    const rp_vec3 span = rp_sub(hip_of(l), planted_ankle(l, heel_to_reach(l)));
    const float reach = longest * length_of(l), across = rp_flat_length(span);
    const float height = rp_sqrt(rp_max(reach * reach - across * across, 0.3f * reach * reach));
    const float aloft = rp_smoothstep(l->place.y / (0.25f * reach));
    const float bound = (1 - rp_smoothstep(l->free * 1.5f)) * (1 - aloft);
    bake_key(l->solver->clip, l->tick, l->solver->pelvis)->position.y -=
        bound * motion_soft_positive(span.y - height, 0.02f * reach);
}

// The knee points between where the hips and the toes do.
static void bend_to(const leg *l, rp_vec3 ankle) {
    const int parent = l->solver->clip->skeleton->joints[l->limb->base].parent;
    const rp_quat hips = bake_placed(l->solver->clip, l->tick, parent).rotation;
    const rp_vec3 left = rp_vec(1, 0, 0), hip = hip_of(l);
    const rp_vec3 hinge =
        rp_lerp(rp_rotate(l->heading, left), rp_rotate(hips, left), rp_mix(0.3f, 1, l->free));
    const rp_vec3 along = rp_normalize(rp_sub(ankle, hip));
    const rp_vec3 pole = rp_scale(rp_normalize(rp_cross(along, hinge)), l->limb->bend);
    const rp_quat splay = rp_quat_axis_angle(along, -l->knee * l->limb->side * l->limb->bend);
    const float aloft =
        rp_max(rp_min(l->free * 8, 1), rp_smoothstep(l->place.y / (0.05f * length_of(l))));
    const rp_vec3 target = rp_lerp(ankle, motion_within_reach(hip, ankle, length_of(l)), aloft);
    motion_reach(l->solver, l->tick, l->limb, target, rp_rotate(splay, pole));
}

static float heel_in_crouch(const leg *l, float heel) {
    bend_to(l, planted_ankle(l, heel));
    const rp_quat shin = bake_placed(l->solver->clip, l->tick, l->limb->middle).rotation;
    const rp_vec3 up = rp_rotate(rp_quat_mul(rp_quat_inverse(l->heading), shin), rp_vec(0, 1, 0));
    const float lean = rp_atan2(rp_max(up.z, 0), rp_max(up.y, 0.1f));
    return heel + motion_soft_positive(lean - heel - tightest_ankle, 8 * RP_DEGREES);
}

static void pose_foot(const leg *l, rp_vec3 ankle, float heel) {
    bend_to(l, ankle);
    const rp_quat shin = bake_placed(l->solver->clip, l->tick, l->limb->middle).rotation;
    const rp_quat foot = rp_slerp(pitched(l->heading, heel), pitched(shin, l->ankle), l->free);
    motion_orient(l->solver, l->tick, l->limb->tip, foot);
    const float pressed = (1 - l->free) * (1 - rp_smoothstep(l->place.y / (0.35f * length_of(l))));
    bake_key(l->solver->clip, l->tick, l->limb->end)->rotation =
        pitched(rp_quat_identity, -rp_clamp(heel, 0, 75 * RP_DEGREES) * pressed);
}

// Metres that a free foot must rise to clear the floor.
static float depth_of(const leg *l) {
    const rp_frame foot = bake_placed(l->solver->clip, l->tick, l->limb->tip);
    const rp_vec3 ball = rp_scale(l->ball_to_ankle, -1);
    const float toe = rp_frame_point(foot, rp_mul(ball, rp_vec(1, 1, 1 + 0.4f * l->free))).y;
    const float heel = rp_frame_point(foot, rp_add(ball, l->ball_to_heel)).y;
    const float clearance = skim * l->solver->size * rp_min(l->free * 20, 1);
    return rp_max(clearance - rp_min(toe - l->ball_height, heel), 0);
}

static void expect_reached(const leg *l, rp_vec3 ankle) {
    if (l->place.y > 0 || l->free > 0) return;
    const float miss =
        rp_distance(bake_placed(l->solver->clip, l->tick, l->limb->tip).position, ankle);
    if (miss > 0.01f * l->solver->size)
        bake_fail(l->solver->def, NULL,
                  "foot_%s is %.2f m out of reach at tick %d; step it, or hold the body back",
                  l->limb->name, miss, l->tick);
}

static void pose_leg(const leg *l) {
    const float heel = heel_in_crouch(l, heel_to_reach(l));
    const rp_vec3 planted = planted_ankle(l, heel), loose = rp_add(hip_of(l), l->free_ankle);
    rp_vec3 ankle = rp_lerp(planted, loose, l->free);
    // Between the two it travels on an arch, so that it leaves and meets the floor from above.
    const float span = rp_min(rp_flat_length(rp_sub(loose, planted)), length_of(l));
    ankle.y += 0.7f * span * l->free * (1 - l->free);
    pose_foot(l, ankle, heel);
    expect_reached(l, ankle);
    for (int pass = 0; l->free > 0 && pass < 4; pass++) {
        ankle.y += depth_of(l);
        pose_foot(l, ankle, heel);
    }
}

void motion_solve_legs(const motion_solver *solver) {
    leg_tracks tracks[MOTION_MAX_PARTS];
    const int count = solver->leg_count;
    for (int i = 0; i < count; i++) {
        const motion_limb *limb = &solver->legs[i];
        tracks[i] =
            (leg_tracks){motion_track(solver, "foot", limb), motion_track(solver, "pivot", limb),
                         motion_track(solver, "heel", limb), motion_track(solver, "knee", limb),
                         motion_track(solver, "leg", limb),  motion_track(solver, "free", limb),
                         motion_track(solver, "ankle", limb)};
    }
    for (int tick = 0; tick < solver->count; tick++) {
        leg legs[MOTION_MAX_PARTS];
        for (int i = 0; i < count; i++) {
            legs[i] = leg_at(solver, i, &tracks[i], tick);
            sink_to_reach(&legs[i]);
        }
        motion_rest_on_floor(solver, tick);
        for (int i = 0; i < count; i++) pose_leg(&legs[i]);
    }
}
