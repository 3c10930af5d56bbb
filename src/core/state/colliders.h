// A world's colliders: their part of the state, and the scratch that follows it.
#pragma once

#include <riposte/query.h>

#include "collide/octree.h"

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

typedef struct rp_collider {
    rp_frame frame, frame_before;
    rp_frame goal;      // to which an order has sent it
    int32_t ticks_left; // until it is there
    int32_t time;       // ticks since it set out for `stop`, up to the end of its wait there
    uint16_t stop;
    uint16_t occupants;
    uint8_t stall; // ticks for which it backs off from a body that it was crushing
    bool on;
    bool sent;     // it follows orders, and not its path
    bool released; // an order has told it to go on
} rp_collider;

// What an actor knows of colliders. Each is an index plus one, so zero is none.
typedef struct rp_berth {
    rp_vec3 carried; // the part of the last tick's travel that was not its own
    uint16_t carrier, crusher;
    uint16_t triggers[RP_MAX_TRIGGERS_INSIDE]; // with no gaps
} rp_berth;

#pragma GCC diagnostic pop

// What is worked out from a collider's def and state.
typedef struct rp_fixture {
    rp_level *placed; // its shape, carried to `frame`
    rp_frame frame;
    bool is_placed;
    int16_t signal, leave_signal;
    int16_t *awaited; // for each stop, the trigger that it waits for, or RP_NO_COLLIDER
} rp_fixture;

typedef struct rp_collider_set {
    int count;
    const rp_collider_def *defs;
    rp_collider *states;
    rp_fixture *fixtures;
    rp_octree *octree; // of those that are on
} rp_collider_set;

enum { RP_MAX_NEAR = 96 };

// Colliders in rising order. Of too many, the lowest are kept.
typedef struct rp_near_colliders {
    int count;
    uint16_t items[RP_MAX_NEAR];
} rp_near_colliders;

typedef struct rp_actor rp_actor;

enum { RP_MAX_PATH_TICKS = 1 << 24 };

// collider_defs.c
// RP_NO_COLLIDER if none has the name, or that is NULL.
int rp_collider_named(rp_colliders defs, const char *name);
// The trigger that a stop waits for, or NULL.
const char *rp_awaited_name(const rp_stop_def *stop);
// Whether it is finite, and within a level's reach.
bool rp_frame_is_sound(rp_frame frame);

// colliders.c
uint64_t rp_colliders_hash(const rp_collider_set *colliders);
void rp_begin_colliders(rp_world *world);
void rp_adopt_colliders(rp_world *world, const rp_world *old);
// For an actor that has just been placed from the same slot of the old world.
void rp_adopt_berth(rp_world *world, const rp_world *old, rp_actor *actor);
// Brings the scratch up to date with the state.
void rp_place_colliders(rp_world *world);
void rp_order_collider(rp_world *world, const rp_order *order);

// paths.c
rp_frame rp_stop_frame(const rp_collider_def *def, int stop);
int rp_stop_ticks(const rp_stop_def *stop);
void rp_move_colliders(rp_world *world);
void rp_stall_collider(rp_world *world, int collider);

// queries.c
void rp_find_colliders(const rp_world *world, rp_bounds bounds, bool triggers,
                       rp_near_colliders *near);
// Fills in the material and the collider that are under an event's point.
void rp_note_ground(const rp_world *world, rp_event *event);

// riding.c
void rp_walk_among_colliders(const rp_world *world, const rp_capsule *capsule, rp_walker *walker,
                             rp_vec3 motion);
// Before an actor's own move: carries it with what it stands on, and pushes it out of what has
// come into it.
void rp_ride(const rp_world *world, rp_actor *actor);
// After its move.
void rp_find_carrier(const rp_world *world, rp_actor *actor);
