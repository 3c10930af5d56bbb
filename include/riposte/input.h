// All that goes into a tick: a command for each actor, and orders from outside.
#pragma once

#include "math.h"

// Zero is no actor, and the id of one that is gone is never mistaken for its successor.
typedef struct rp_actor_id {
    uint16_t slot, generation;
} rp_actor_id;

// Whether both name the same actor, or both none.
RP_INLINE bool rp_same_actor(rp_actor_id a, rp_actor_id b) {
    return a.slot == b.slot && a.generation == b.generation;
}

// What a player, a brain or a remote peer asks of one actor for one tick.
typedef struct rp_command {
    int8_t stick_x, stick_z; // in world space; 127 is all the way
    int16_t look;            // a yaw; 32768 is half a turn
    uint16_t held;           // buttons that are down as the tick begins
    uint16_t pressed;        // buttons that went down since the last tick, even if let go again
    int16_t pitch;           // how far down it looks, in the units of `look`
    bool aims;               // it faces `look` rather than the stick, unless it is locked on
    uint8_t padding[1];
} rp_command;

// A command with no buttons. `stick` is in world space and at most 1 long; `look` is a yaw.
RP_API rp_command rp_command_steer(rp_vec3 stick, float look);
// An angle in radians as a command's `look` or `pitch`.
RP_API int16_t rp_command_angle(float angle);

typedef enum rp_order_kind {
    // Character `index` at `vector` with `velocity`, facing `value` degrees, on `team`.
    RP_ORDER_SPAWN,

    // These name `actor`.
    RP_ORDER_REMOVE,   // from the world, after which its id is stale
    RP_ORDER_PLACE,    // at `vector`, facing `value` degrees
    RP_ORDER_IMPULSE,  // adds `vector` to its velocity, in metres a second
    RP_ORDER_SET_STAT, // stat `index` to `value`
    RP_ORDER_MOVE,     // starts move `index` at no cost, if it can reach that move
    RP_ORDER_PAIR,     // starts move `index` with its target, as the link that pairs it would
    RP_ORDER_GIVE,     // effect `index`
    RP_ORDER_TAKE,     // effect `index` away
    RP_ORDER_SIGNAL,   // raises signal `index`, for its links
    RP_ORDER_BRAIN,    // brain `index`, or none for RP_NO_NAME
    RP_ORDER_ROUTE,    // route `index` from its first point, or none for RP_NO_NAME

    // These name collider `index`, and no actor.
    RP_ORDER_SEND_COLLIDER,    // to `vector` and `rotation`, over `value` ticks; 0 is a jump
    RP_ORDER_SWITCH_COLLIDER,  // on, or off if `value` is 0
    RP_ORDER_RELEASE_COLLIDER, // from the stop at which it waits, or back on to its path

    RP_ORDER_CUTSCENE,     // starts cutscene `index`, unless one is playing
    RP_ORDER_SET_VARIABLE, // variable `index` to `value`
} rp_order_kind;

// A change from outside. One that names nothing, or holds a NaN, is ignored.
typedef struct rp_order {
    rp_order_kind kind;
    rp_actor_id actor;
    int32_t index, team;
    float value;
    rp_vec3 vector;
    rp_quat rotation;
    rp_vec3 velocity; // metres a second
} rp_order;
typedef RP_LIST(rp_order) rp_orders;

typedef struct rp_actor_command {
    rp_actor_id actor;
    rp_command command;
} rp_actor_command;

// An actor with no command follows its brain, if it has one.
typedef struct rp_input {
    RP_LIST(rp_actor_command) commands;
    rp_orders orders;
} rp_input;
