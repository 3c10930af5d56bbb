// A third-person camera. It moves by seconds rather than by frames, so it takes the same path at
// any frame rate.
#pragma once

#include "render/lens.h"

#include <riposte/collide.h>

#define RP_SPECTATOR_SWING (30 * RP_DEGREES)

// Whom it follows, at the moment being drawn.
typedef struct rp_subject {
    rp_vec3 position; // of the feet
    float yaw, height;
    bool has_foe; // keeps both in the picture
    rp_vec3 foe_position;
    float foe_height;
    float swing; // radians further round to the side, for a spectator
} rp_subject;

// Zeroed, it cuts to its place on the first rp_camera_follow.
typedef struct rp_camera {
    float yaw;            // which way is ahead for the stick
    float pitch;          // radians; positive looks down
    float swing;          // radians by which the view is turned from `yaw`, to see past the subject
    rp_vec3 anchor, lag;  // the subject's feet, and how far the camera's idea of them trails
    rp_vec3 offset;       // from there to the point that it orbits
    float arm, clear_arm; // metres: as wanted, and as the walls allow
    float trauma;         // 0 to 1
    float shake_seconds;
    rp_vec3 eye, forward; // without shake
    bool placed, framing;
} rp_camera;

// Radians to the left, and downward.
void rp_camera_turn(rp_camera *camera, float yaw, float pitch);
// `strength` is from 0 to 1.
void rp_camera_shake(rp_camera *camera, float strength);
// `level` may be NULL, for an endless floor.
void rp_camera_follow(rp_camera *camera, const rp_subject *subject, const rp_level *level,
                      float seconds);
rp_lens rp_camera_lens(const rp_camera *camera);
