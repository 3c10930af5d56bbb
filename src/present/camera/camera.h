// The player's camera. It moves by seconds rather than by frames, so it takes the same path at any
// frame rate.
#pragma once

#include "camera_def.h"
#include "render/lens.h"

#include <riposte/query.h>

#define RP_SPECTATOR_SWING (30 * RP_DEGREES)

// Whom it follows, at the moment being drawn.
typedef struct rp_subject {
    rp_vec3 position; // of the feet
    float yaw, height;
    bool has_foe; // keeps both in the picture
    rp_vec3 foe_position;
    float foe_height;
    float swing;  // radians further round to the side, for a spectator
    rp_vec3 eyes; // from the feet, for first person
    bool is_dead;
} rp_subject;

// Zeroed, it cuts to its place on the first rp_camera_follow.
typedef struct rp_camera {
    rp_camera_def def;    // that it last followed by, without its texts
    float yaw;            // which way is ahead for the stick
    float pitch;          // radians; positive looks down
    float swing;          // radians by which the view is turned from `yaw`, to see past the subject
    rp_vec3 anchor, lag;  // the subject's feet, and how far the camera's idea of them trails
    rp_vec3 offset;       // from there to the point that it orbits
    float arm, clear_arm; // metres: as wanted, and as the walls allow
    float lift;           // metres by which that point is raised, to see over a low wall
    float inside;         // 0 orbits, and 1 is at the subject's eyes
    float zoom;           // degrees of view, on their way to the def's
    float trauma;         // 0 to 1
    float shake_seconds;
    rp_vec3 kick, kick_speed; // which way the view has been knocked; 1 long is the def's `kick`
    rp_vec3 eye, forward;     // without shake or kick
    float focus, fov;         // metres to what it looks at, and degrees
    bool placed, framing;
    bool held; // by a cutscene, so the player cannot turn it
} rp_camera;

// Radians to the left, and downward.
void rp_camera_turn(rp_camera *camera, float yaw, float pitch);
// Turns it part of the way to a heading and its first pitch, for when no player does.
void rp_camera_settle(rp_camera *camera, float yaw, float seconds);
// `strength` is from 0 to 1.
void rp_camera_shake(rp_camera *camera, float strength);
// Knocks the view along a direction in the world, about 1 long for a hard blow. It springs back.
void rp_camera_kick(rp_camera *camera, rp_vec3 push);
// The def may change from one call to the next, and the camera glides over.
void rp_camera_follow(rp_camera *camera, const rp_camera_def *def, const rp_subject *subject,
                      const rp_world *world, float seconds);
rp_lens rp_camera_lens(const rp_camera *camera);

// Metres from walls that cover the near plane of a picture up to 21:9.
#define RP_EYE_CLEARANCE 0.16f
// The share of a way that a ball can go before it meets something that stops cameras.
float rp_camera_clear_share(const rp_world *world, rp_vec3 from, rp_vec3 way, float radius);
