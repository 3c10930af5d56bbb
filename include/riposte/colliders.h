// The solid things that move, and the volumes that notice bodies: doors, platforms, props and
// triggers. A world's colliders are numbered in the order of their defs.
#pragma once

#include "collide.h"

enum {
    RP_MAX_COLLIDERS = 16384,
    RP_MAX_STOPS = 1024,        // on one path
    RP_MAX_TRIGGERS_INSIDE = 8, // that one body is in at once; later ones do not notice it
};

// A place on a path. The collider starts at the first, and goes back to it after the last.
typedef struct rp_stop_def {
    rp_vec3 position; // from the collider's `start`, along its axes
    rp_vec3 rotation; // likewise; degrees, in the order of rp_quat_euler
    int ticks;        // that the way here takes; 0 selects 60
    bool steady;      // the way here has one speed, where it would ease in and out
    int wait;         // the fewest ticks that it stays
    // It then stays until the trigger of this name holds a body, or for "!NAME" holds none.
    const char *until;
    bool hold; // it stays until it is ordered on
} rp_stop_def;

typedef struct rp_collider_def {
    const char *name;      // optional; its state follows this through a reload
    const rp_level *shape; // in its own space
    rp_frame start;
    RP_LIST(rp_stop_def) path;
    bool trigger;     // it stops nothing, and notices the bodies within its shape's bounds
    bool player_only; // of a trigger
    bool loose;       // a blow does not rebound from it
    bool off;         // it is not there until an order switches it on
    // Raised on an actor that enters the trigger, or that the solid crushes against another.
    const char *signal;
    const char *leave_signal;
} rp_collider_def;
typedef RP_LIST(rp_collider_def) rp_colliders;

// Like an actor's view, it spans the last tick and holds no pointers.
typedef struct rp_collider_view {
    rp_frame frame, frame_before;
    rp_vec3 velocity; // metres a second
    rp_vec3 spin;     // radians a second, about the world's axes
    int occupants;    // of a trigger
    bool on;
} rp_collider_view;

// Where it is at `fraction`, from 0 to 1, of the last tick.
RP_API rp_frame rp_collider_frame(const rp_collider_view *view, float fraction);
// The velocity of the part of it that is at a point of the world.
RP_API rp_vec3 rp_collider_velocity_at(const rp_collider_view *view, rp_vec3 point);
