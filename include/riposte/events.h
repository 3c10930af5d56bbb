// What comes out of a tick, for sound, effects and scripts to follow.
#pragma once

#include "input.h"

typedef enum rp_event_kind {
    RP_EVENT_HIT,     // `actor` struck `other`
    RP_EVENT_WALL,    // `actor` struck the level; `direction` is its normal
    RP_EVENT_CUE,     // an action named one
    RP_EVENT_CUE_END, // the window that named one closed, or its move was cut short
    RP_EVENT_MOVE,    // `move` started
    RP_EVENT_INPUT,   // `signal` was read from the buttons
    RP_EVENT_SPAWN,
    RP_EVENT_REMOVE,
    RP_EVENT_ENTER, // `actor` came into the trigger `collider`
    RP_EVENT_LEAVE, // it left, died or was removed, or the trigger was switched off
} rp_event_kind;

typedef struct rp_event {
    uint64_t id; // the same when a rollback repeats it, on whichever tick
    rp_event_kind kind;
    rp_actor_id actor, other;
    rp_actor_id maker; // who spawned `actor`, and so has the credit for an arrow's hit; or zero
    int16_t move;      // that `actor` was in
    int16_t cue;       // of a hit, the hit rule's; or RP_NO_NAME
    int16_t blow;      // the hit's own cue, or RP_NO_NAME
    int16_t signal;    // or RP_NO_NAME
    int16_t joint;     // that was struck, or RP_NO_JOINT
    int16_t stop;      // ticks of hit-stop
    int16_t collider;  // that was struck, entered or left, or is under a cue; or RP_NO_COLLIDER
    uint16_t material; // of the wall, or of the ground under a cue
    float damage;      // what the victim's "health" lost or, with none, its first stat
    rp_vec3 point, direction; // in world space; a hit's direction is the blow's
} rp_event;

typedef struct rp_events {
    const rp_event *items;
    int count;
    int dropped; // that did not fit: there is room for 256, and four an actor
} rp_events;
