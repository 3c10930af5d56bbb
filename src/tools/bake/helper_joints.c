// Makes the keys of the joints that no clip poses: those that follow a sibling, and those that
// swing as cloth does.
#include "geometry.h"
#include "skeleton.h"

enum { SETTLING_TICKS = 120, CALMING_TICKS = 16 };

static const float tick_seconds = 1.0f / RP_TICK_RATE;
static const rp_vec3 gravity = {0, -16, 0}; // at its true value, cloth seems to float
static const float damping = 6; // per second, of motion against the parent: less flaps for longer
static const float ground = 0.03f;
static const float fastest = 8 * RP_DEGREES; // a tick: a kick or a blow would otherwise snap it

// A weight on the tip of one swinging joint.
typedef struct pendulum {
    bake_clip *clip;
    int joint;
    rp_vec3 position, velocity;
    rp_quat turn;   // from rigid
    rp_vec3 anchor; // where the tip would have been a tick ago, were the joint rigid
} pendulum;

static rp_frame rigid_frame(const pendulum *bob, int tick) {
    const bake_joint *joint = &bob->clip->skeleton->joints[bob->joint];
    return bake_compose(bake_placed(bob->clip, tick, joint->parent), joint->local);
}

// Keeps a point outside a surface before or behind a joint: the one that the tip rests on, which
// curves away to either side.
static rp_vec3 clear_of(const pendulum *bob, int tick, int obstacle, rp_vec3 point) {
    const bake_joint *joints = bob->clip->skeleton->joints, *own = &joints[bob->joint];
    const rp_vec3 resting =
        rp_frame_within(joints[obstacle].rest, rp_frame_point(own->rest, own->swing.tip));
    const rp_frame frame = bake_placed(bob->clip, tick, obstacle);
    const rp_vec3 now = rp_frame_within(frame, point);
    const float outward = resting.z < 0 ? -1 : 1;
    const float fall = rp_max(now.x * now.x - resting.x * resting.x, 0) / (2 * own->swing.radius);
    const float lacking = rp_max((resting.z - now.z) * outward - fall, 0);
    return rp_add_scaled(point, rp_rotate(frame.rotation, rp_vec(0, 0, outward)), lacking);
}

static rp_quat approach(rp_quat from, rp_quat to, float most_radians) {
    const float angle = rp_quat_angle(from, to);
    return angle > most_radians ? rp_slerp(from, to, most_radians / angle) : to;
}

// The turn from rigid that points the tip at `point`, as far as the body, ground and limit allow.
static rp_quat constrain(const pendulum *bob, int tick, rp_frame rigid, rp_vec3 point) {
    const bake_swing *swing = &bob->clip->skeleton->joints[bob->joint].swing;
    rp_vec3 toward = {0};
    point.y = rp_max(point.y, ground);
    for (int pass = 0; pass < 3; pass++) {
        for (int i = 0; i < swing->obstacle_count; i++)
            point = clear_of(bob, tick, swing->obstacles[i], point);
        toward = rp_normalize(rp_sub(point, rigid.position));
        point = rp_add_scaled(rigid.position, toward, rp_length(swing->tip));
    }
    const rp_quat turn =
        rp_quat_between(rp_normalize(swing->tip), rp_unrotate(rigid.rotation, toward));
    return approach(bob->turn, approach(rp_quat_identity, turn, swing->limit), fastest);
}

static void advance(pendulum *bob, int tick) {
    const bake_joint *joint = &bob->clip->skeleton->joints[bob->joint];
    const bake_swing *swing = &joint->swing;
    const rp_frame rigid = rigid_frame(bob, tick);
    const rp_vec3 anchor = rp_frame_point(rigid, swing->tip);
    const rp_vec3 carried = rp_scale(rp_sub(anchor, bob->anchor), RP_TICK_RATE);
    rp_vec3 pull = rp_add_scaled(gravity, rp_sub(bob->anchor, bob->position), swing->stiffness);
    pull = rp_add_scaled(pull, rp_sub(carried, bob->velocity), damping);
    pull = rp_add_scaled(pull, bob->velocity, -swing->drag);
    const rp_vec3 velocity = rp_add_scaled(bob->velocity, pull, tick_seconds);
    const rp_quat turn =
        constrain(bob, tick, rigid, rp_add_scaled(bob->position, velocity, tick_seconds));
    const rp_vec3 position = rp_frame_point(rigid, rp_rotate(turn, swing->tip));
    bob->velocity = rp_scale(rp_sub(position, bob->position), RP_TICK_RATE);
    bob->position = position;
    bob->anchor = anchor;
    bob->turn = turn;
    bake_key(bob->clip, tick, bob->joint)->rotation = rp_quat_mul(joint->local.rotation, turn);
}

static pendulum hang(bake_clip *clip, int joint, int tick) {
    pendulum bob = {.clip = clip, .joint = joint, .turn = rp_quat_identity};
    bob.anchor = rp_frame_point(rigid_frame(&bob, tick), clip->skeleton->joints[joint].swing.tip);
    bob.position = bob.anchor;
    for (int i = 0; i < SETTLING_TICKS; i++) advance(&bob, tick);
    return bob;
}

// Plays the loop until the swing repeats, with the weight carried back at each lap.
static void swing_in_loop(bake_clip *clip, int joint) {
    pendulum bob = hang(clip, joint, 0);
    const rp_vec3 start = bob.anchor;
    for (int lap = 0; lap < SETTLING_TICKS / clip->ticks + 2; lap++) {
        bob.position = rp_add(bob.position, rp_sub(start, bob.anchor));
        bob.anchor = start;
        *bake_key(clip, 0, joint) = *bake_key(clip, lap > 0 ? clip->ticks : 0, joint);
        for (int tick = 1; tick <= clip->ticks; tick++) advance(&bob, tick);
    }
    // What still differs from one lap to the next is spread over the whole loop.
    const rp_quat gap = rp_quat_mul(bake_key(clip, 0, joint)->rotation,
                                    rp_quat_inverse(bake_key(clip, clip->ticks, joint)->rotation));
    for (int tick = 1; tick <= clip->ticks; tick++) {
        rp_quat *rotation = &bake_key(clip, tick, joint)->rotation;
        const float share = (float)tick / (float)clip->ticks;
        *rotation = rp_quat_mul(rp_slerp(rp_quat_identity, gap, share), *rotation);
    }
}

// Starts and ends hanging still, since a game may hold the last pose or cut to an idle.
static void swing_once(bake_clip *clip, int joint) {
    hang(clip, joint, clip->ticks);
    const rp_quat still = bake_key(clip, clip->ticks, joint)->rotation;
    pendulum bob = hang(clip, joint, 0);
    for (int tick = 1; tick <= clip->ticks; tick++) {
        advance(&bob, tick);
        const float calm = rp_smoothstep(1 - (float)(clip->ticks - tick) / CALMING_TICKS);
        rp_quat *rotation = &bake_key(clip, tick, joint)->rotation;
        *rotation = rp_slerp(*rotation, still, calm);
    }
}

static void follow_sibling(bake_clip *clip, int joint) {
    const bake_joint *own = &clip->skeleton->joints[joint];
    for (int tick = 0; tick <= clip->ticks; tick++) {
        const rp_frame leader = *bake_key(clip, tick, own->follows);
        *bake_key(clip, tick, joint) =
            (rp_frame){leader.position, rp_slerp(own->local.rotation, leader.rotation, own->share)};
    }
}

void bake_pose_helpers(bake_clip *clip) {
    for (int joint = 0; joint < clip->skeleton->joint_count; joint++) {
        const bake_joint *own = &clip->skeleton->joints[joint];
        if (own->follows != RP_NO_JOINT) follow_sibling(clip, joint);
        if (own->swing.limit > 0) (clip->loops ? swing_in_loop : swing_once)(clip, joint);
    }
}
