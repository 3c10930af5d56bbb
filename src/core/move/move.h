// From a move to a place and a pose.
#pragma once

#include "world/internal.h"

// drive.c
// Hands an actor's momentum over from its present main move to the next.
void rp_change_drive(const rp_world *world, rp_actor *actor, const rp_move *next);
// Turns and moves it, before its plan is carried out.
void rp_move_actor(rp_world *world, rp_actor *actor);

// steer.c: what the open windows add to a tick's travel.
typedef struct rp_steering {
    rp_vec3 slide; // metres, in the world
    float lift;
} rp_steering;

rp_steering rp_steer(const rp_world *world, rp_actor *actor);
// Whether both actors can stand where the anchor of a paired move would put them.
bool rp_has_room_for_pair(const rp_context *context, int move);

// separate.c: what must be added to `motion` to keep the actor out of other bodies.
rp_vec3 rp_separation(const rp_world *world, const rp_actor *actor, rp_vec3 motion);

// fades.c
// Starts the clip of the track's phase over what is playing. With no move, fades the track out.
void rp_push_fade(const rp_rules *rules, rp_actor *actor, int track, float blend);
void rp_advance_fades(rp_motion *motion, int track, const rp_track_plan *plan, rp_time rate);

// gaits.c
enum { RP_MAX_GAIT_CLIPS = 4 };

typedef struct rp_gait_mix {
    int count;
    struct {
        const rp_step *step;
        float weight;
    } parts[RP_MAX_GAIT_CLIPS];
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
