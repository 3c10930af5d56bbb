// Everything that a tick hands to the next. It holds no pointers, so a snapshot is a copy.
#pragma once

#include "rules/tables.h"
#include "state/colliders.h"
#include "state/mind.h"

enum {
    RP_MAX_PRESSES = 6,
    RP_MAX_SWINGS = 8, // that an actor remembers, of those that it has taken or dealt
};

// Hidden padding would be hashed.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

// An actor that rests in its first move has no end to wait for, so it must notice a new stance.
typedef enum rp_rest { RP_REST_NONE, RP_REST_CURRENT, RP_REST_STALE } rp_rest;

// A move in progress.
typedef struct rp_track {
    rp_time time;
    uint32_t open;   // a bit for each window
    int32_t role;    // the move as this actor plays it
    int16_t move;    // RP_NO_NAME only on the masked track
    int16_t next;    // that follows a transition, or RP_NO_NAME
    uint16_t serial; // tells this playing of the move from others
    uint16_t lap;    // counts loops, each of which may hit again
    uint8_t phase;   // the last that was played
    uint8_t walled;  // a bit for each hit group that has struck the level
    bool lapped;     // this tick's loop has been counted
    uint8_t rest;    // rp_rest
    float slid;      // metres that anchors have added
} rp_track;

typedef struct rp_press {
    uint8_t signal;
    uint8_t kept; // a bit for each track until whose next move it does not age
    uint16_t padding;
    rp_time life;
} rp_press;

// What the buttons have been doing.
typedef struct rp_controls {
    rp_command command;
    uint16_t withheld;            // pressed, but may yet be part of a chord
    uint16_t spent;               // made a chord, so they neither tap nor hold
    uint8_t ages[RP_MAX_BUTTONS]; // ticks since each went down
    int32_t press_count;
    rp_press presses[RP_MAX_PRESSES];
} rp_controls;

typedef struct rp_active_effect {
    int16_t effect;
    uint16_t age; // ticks
} rp_active_effect;

// A blow that has landed, and so must not land again.
typedef struct rp_swing {
    uint32_t id;               // 0 in an empty place
    uint16_t attacker, victim; // slots
} rp_swing;

typedef struct rp_actor {
    rp_actor_id id; // zero in a free slot
    uint16_t character;
    uint8_t team;
    bool player;

    rp_actor_id target, partner;
    rp_actor_id maker; // whose action spawned it, or zero
    uint32_t padding;
    bool locked;
    uint8_t lock_point;
    uint8_t facts; // a bit for each rp_fact that the controller raised in the last tick
    uint8_t effect_count;
    uint16_t stop;   // ticks of hit-stop left
    uint16_t serial; // of its newest move
    rp_time stop_rate;
    uint32_t striking; // a bit for each shape that was swept in the last tick
    rp_tags tags;      // from its open windows and effects

    rp_walker walker;
    float yaw;
    rp_vec3 velocity;  // the momentum that it would keep in the air
    rp_vec3 shove;     // metres of pushback still to come
    float pace;        // the speed that the stick has built up, whichever way it points
    float fall_speed;  // as it last left the air, or now
    float peak;        // the highest that it has been since it last stood or held on
    float stoop;       // metres by which its capsule is shorter than its character's
    uint16_t air_time; // ticks since it was last on the ground
    uint16_t cramped;  // it has no room to stand up
    rp_hold hold;

    rp_berth berth;

    rp_track tracks[RP_TRACK_COUNT];
    rp_mind mind;
    rp_way way;
    rp_controls controls;
    rp_motion motion;

    uint32_t emptied, filled; // a bit for each stat whose signal is still to be raised
    rp_active_effect effects[RP_MAX_EFFECTS]; // oldest first
    float stats[RP_MAX_STATS];
    uint16_t rests[RP_MAX_STATS]; // ticks until each regenerates
    rp_swing swings[RP_MAX_SWINGS];
} rp_actor;

// Which cutscene is playing, and with whom.
typedef struct rp_showing {
    uint64_t played; // a bit for each that has ever started
    int32_t number;  // its index plus 1, or 0 for none
    int32_t time;    // ticks
    rp_actor_id cast[RP_MAX_CAST];
} rp_showing;

// Followed by the game's bytes, the variables, the colliders, and then `slot_count` actors, each
// with the game's bytes.
typedef struct rp_state {
    uint64_t content; // the hash of the rules, the level, the navmesh and the layout
    uint64_t seed;
    rp_showing showing;
    uint32_t tick;
    uint16_t slot_count; // the last is in use
    uint16_t first_free; // no slot below it is free
    uint16_t generation; // of the newest actor
    uint16_t padding[3];
} rp_state;

#pragma GCC diagnostic pop

_Static_assert(sizeof(rp_actor) < 1024, "an actor is a record under a kilobyte");

static inline bool rp_is_dead(const rp_actor *actor) {
    return rp_tags_have(&actor->tags, RP_TAG_DEAD);
}

static inline rp_vec3 rp_facing_of(const rp_actor *actor) {
    return rp_yaw_rotate(actor->yaw, rp_vec(0, 0, 1));
}

// Its partner in a paired move, or else its target.
static inline rp_actor_id rp_other_of(const rp_actor *actor) {
    return actor->partner.generation ? actor->partner : actor->target;
}

static inline bool rp_has_turn_on(const rp_mind *mind, const rp_actor *other) {
    return mind->turn == RP_TURN_HELD && other && mind->claim == other->id.slot;
}

static inline rp_vec3 rp_stick_of(const rp_actor *actor) {
    const rp_command command = actor->controls.command;
    const rp_vec3 stick = {(float)command.stick_x / 127, 0, (float)command.stick_z / 127};
    return rp_dot(stick, stick) > 1 ? rp_normalize(stick) : stick;
}

static inline float rp_look_of(const rp_actor *actor) {
    return (float)actor->controls.command.look * (RP_PI / 32768);
}

// Along the ground in the last tick, less what a collider carried or pushed it by.
static inline rp_vec3 rp_own_travel(const rp_actor *actor) {
    return rp_flatten(rp_sub(rp_sub(actor->walker.position, actor->motion.position_before),
                             actor->berth.carried));
}
