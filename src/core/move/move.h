// From a move to a place and a pose.
#pragma once

#include "state/world.h"

// drive.c
// Hands an actor's momentum over from its present main move to the next.
void rp_change_drive(const rp_world *world, rp_actor *actor, const rp_move *next);
// Toward `to`, by at most so much.
rp_vec3 rp_approach(rp_vec3 from, rp_vec3 to, float most);
// Metres a second that the stick asks for, in a move that it drives.
rp_vec3 rp_stick_velocity(rp_world *world, rp_actor *actor, const rp_move *move);
// Turns and moves it, before its plan is carried out.
void rp_move_actor(rp_world *world, rp_actor *actor);

// steer.c: what the open windows add to a tick's travel.
typedef struct rp_steering {
    rp_vec3 slide; // metres, in the world
    float lift;
} rp_steering;

rp_steering rp_steer(const rp_world *world, rp_actor *actor);
// Radians by which they would turn it in so many ticks, if nothing changed.
float rp_turn_ahead(const rp_world *world, rp_actor *actor, float ticks);
// Whether both actors can stand where the anchor of a paired move would put them.
bool rp_has_room_for_pair(const rp_context *context, int move);

// anchors.c
bool rp_check_anchors(rp_anchors anchors, rp_error *error);
void rp_lay_rails(rp_world *world, rp_anchors anchors);

// Whether there is an anchor for a move that needs one, and room to play it there.
bool rp_can_take_hold(const rp_context *context, int move);
// Takes the anchor that a main move searches for, keeps the present one, or lets go.
void rp_change_hold(const rp_context *context, const rp_move *next);

// Pieces of a kit meet at round coordinates, where actors also start, and rounding leaves cracks
// there for a ray to slip along.
static inline rp_vec3 rp_off_the_seams(rp_vec3 point) {
    return rp_add(point, rp_vec(0.0007f, 0, 0.0004f));
}

// ledges.c: the lowest edge that a body could take, ahead of `from` and between two heights.
typedef struct rp_ledge_probe {
    rp_vec3 from, ahead; // the second is as long as the reach
    float low, high;     // in the world
    float slope_cosine;
} rp_ledge_probe;

bool rp_find_ledge(const rp_world *world, const rp_ledge_probe *probe, rp_hold *hold);

// warp.c
// Carries an anchored actor through its plan.
void rp_follow_anchor(rp_world *world, rp_actor *actor);
// Plays a move through on a copy of an actor, and returns whether it met every goal.
bool rp_rehearse(rp_world *world, rp_actor *copy, int move);
// Whether the copy would fit, on the ground, at each of the move's goals that asks for that.
bool rp_can_stand(rp_world *world, rp_actor *copy, int move);

// posture.c
// Shrinks the capsule as its windows ask, and lets it grow again where there is room.
// False if it is left shorter than they ask.
bool rp_fit_height(const rp_world *world, rp_actor *actor);
// Whether there is ground under a point, within a step or a slope of its height.
bool rp_has_ground(const rp_world *world, const rp_capsule *capsule, rp_vec3 point);
// Takes back a step from `before` that would leave the actor over an edge.
void rp_keep_footing(const rp_world *world, rp_actor *actor, const rp_walker *before);

// separate.c: what must be added to `motion` to keep the actor out of other bodies.
rp_vec3 rp_separation(const rp_world *world, const rp_actor *actor, rp_vec3 motion);

// fades.c
// Starts the clip of the track's phase over what is playing. With no move, fades the track out.
void rp_push_fade(const rp_rules *rules, rp_actor *actor, int track, float blend);
// Starts a moment of one of the main move's takes, in place of a fade that has yet to show.
void rp_push_take(const rp_rules *rules, rp_actor *actor, int clip, float time, float blend);
void rp_advance_fades(const rp_rules *rules, rp_motion *motion, int track,
                      const rp_track_plan *plan, rp_time rate);

// matching.c: after the body has moved, and in place of the clip that its plan would play.
void rp_follow_matching(rp_world *world, rp_actor *actor, rp_pose *pose);

// gaits.c
enum { RP_MAX_MIXED_CLIPS = 4 };

typedef struct rp_gait_mix {
    int count;
    struct {
        const rp_step *step;
        float weight;
    } parts[RP_MAX_MIXED_CLIPS];
    float idle;    // the weight that is left
    float cadence; // cycles a tick that keep the feet from sliding
} rp_gait_mix;

rp_gait_mix rp_mix_gaits(const rp_rules *rules, const rp_role *role, rp_stride stride);
// Follows a tick's real travel. `effort` is the speed to show. Returns whether a foot landed.
bool rp_advance_stride(const rp_world *world, rp_actor *actor, rp_vec3 travel, float effort);

// body.c: all that a pose depends on, from an actor or from a view of one.
typedef struct rp_body {
    const rp_rules *rules;
    const rp_character *character;
    const rp_rig *rig;
    const rp_motion *motion;
    rp_vec3 position;
    float yaw, pitch;
} rp_body;

rp_body rp_body_of(const rp_world *world, const rp_actor *actor);
int rp_body_layers(const rp_body *body, float fraction, rp_layer *layers);
void rp_pose_body(const rp_body *body, float fraction, rp_pose *pose);
rp_frame rp_root_frame(const rp_body *body, float fraction);
// The most that a sphere, fixed in the world, can have moved in the body's space during the tick.
float rp_root_drift(const rp_body *body, rp_vec3 center, float radius);
// RP_NO_JOINT is the body itself. The first goes to model space, and the second to the world.
rp_matrix rp_model_joint(const rp_pose *pose, int joint);
rp_matrix rp_joint_matrix(const rp_body *body, float fraction, const rp_pose *pose, int joint);
