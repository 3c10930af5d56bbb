// A world: its state, and the scratch that one tick fills and forgets.
#pragma once

#include "state/grid.h"
#include "state/state.h"

#include <stdatomic.h>

// What a track will do in this tick if no link cuts it short. Planning changes no state.
typedef struct rp_track_plan {
    rp_time time;
    rp_time time_before; // once the plan is carried out
    uint32_t open;       // the windows that overlap this tick's part of the move
    uint32_t reopened;   // those that a loop starts again
    uint8_t phase;
    bool ended; // there was nothing left to play
    bool looped;
    bool cut; // the clip changed or jumped, so it needs a new fade
    float clip_time, clip_step;
} rp_track_plan;

typedef struct rp_plan {
    rp_track_plan tracks[RP_TRACK_COUNT];
    rp_travel travel; // the main move's root motion
    rp_time rate;     // of the actor's clock
    uint32_t inputs;  // a bit for each input signal read in this tick
    int32_t contacts; // the first that it made, or RP_NO_CONTACT
    bool busy;        // it has links to follow or actions to run
    bool vanishing;
    bool replanned; // since its outline was made, so its tags may have changed
    bool struck;    // it has a reaction waiting
} rp_plan;

// What other actors may read of an actor at any time in a phase, as of that phase's start.
typedef struct rp_outline {
    rp_tags tags;
    rp_spot spot;
    int32_t cell;
    float drift;    // metres that it moved in the last tick
    uint16_t claim; // these two are its mind's
    uint8_t turn;
    bool exists;
    bool is_striking;
} rp_outline;

#define RP_EDGE_OF_WORLD 1e6f // metres; positions stay where floats still mean something

// Whether a place in metres and a number from outside are small enough to work with.
static inline bool rp_is_sane(rp_vec3 vector, float value) {
    return rp_length(vector) <= 1e5f && rp_abs(value) <= 1e9f;
}

enum { RP_NO_CONTACT = -1, RP_LEVEL_SLOT = UINT16_MAX };

// A shape touched a hurtbox or the level. Sweeps fill in the first part, and judging the rest.
typedef struct rp_contact {
    const rp_hit *hit;
    int32_t next; // of the same attacker
    uint32_t swing;
    uint32_t regions;
    uint16_t attacker, victim; // slots; the victim may be RP_LEVEL_SLOT
    int16_t move, joint;
    uint8_t track;
    bool is_ground;
    int16_t collider;
    uint16_t material;
    rp_vec3 point, direction;

    bool lands;
    const rp_hit_rule *rule; // NULL if none matched
    const rp_hit *rival;     // the victim's own blow on the attacker in this tick, if any
    rp_vec3 away;            // from the attacker, along the ground
    float take, damage, push, stop;
} rp_contact;

// A link that has matched.
typedef struct rp_firing {
    const rp_link *link;
    int rank;  // its place among all the actor's links
    int track; // that it starts a move on, or RP_NO_NAME
} rp_firing;

// An actor's answer to all of a tick's hits, gathered before any is applied.
typedef struct rp_reaction {
    float losses[RP_MAX_STATS];
    struct rp_response {
        const rp_contact *contact; // NULL if there is none
        rp_firing firing;
    } responses[RP_TRACK_COUNT];
} rp_reaction;

typedef struct rp_worker {
    rp_pose *attacker, *victim;
    rp_nav_search *search; // NULL with no navmesh
} rp_worker;

// An rp_anchor_def as the tick reads it.
typedef struct rp_rail {
    int32_t kind; // or RP_NO_NAME
    float yaw, length, spacing;
    rp_vec3 start, direction;
} rp_rail;

// An rp_waypoint_def as the tick reads it. It is hashed, and so has no padding.
typedef struct rp_waypoint {
    rp_vec3 at;
    float yaw;
    int32_t direct, faces, wait;
    uint32_t hold, press;
    rp_span until; // of the world's `route_ops`
    int32_t next;  // plus one
} rp_waypoint;

typedef struct rp_route {
    uint64_t name; // hashed
    rp_span points;
} rp_route;

enum { RP_MAX_DOORS = 128 }; // that paths take account of

// The point of view from which a formula is read or an action is run.
typedef struct rp_context {
    rp_world *world;
    rp_actor *self;
    rp_actor *other;           // or NULL
    const rp_contact *contact; // or NULL
} rp_context;

struct rp_world {
    const rp_rules *rules;
    const rp_level *level;
    const rp_navmesh *navmesh;
    rp_rail *rails;
    int rail_count;
    rp_route *routes;
    rp_waypoint *waypoints;
    rp_op *route_ops;
    int route_count, waypoint_count, route_op_count;
    int door_count;
    uint16_t doors[RP_MAX_DOORS]; // colliders
    const rp_kernels *kernels;
    rp_tasks tasks;
    rp_hooks hooks;
    void (*watcher)(rp_tick_phase phase, void *context);
    void *watcher_context;
    // These two are set while a tick is being explained.
    const struct rp_listener *listener;
    void (*on_taken_press)(const rp_context *context, const rp_link *link);
    rp_controller controller;
    float slack; // metres added to the range of each search; not 0 in a world with no shortcuts
    int max_actors;
    size_t memory; // bytes

    struct rp_cutscene *cutscenes;
    struct rp_beat *beats;
    int cutscene_count, beat_count;
    rp_command directions[RP_MAX_CAST]; // for a cutscene's cast, in this tick

    rp_state *state;
    float *variables;   // in the state: those of the rules, and then the nameless timers
    int variable_count; // of both
    rp_collider_set colliders;
    char *actors;
    size_t actor_stride;

    const rp_command **commands; // by slot; NULL leaves it to the brain
    rp_plan *plans;
    rp_outline *outlines, *next_outlines;
    bool grid_is_fresh;  // it shows who is where now
    uint16_t *besiegers; // by slot: how many have a turn on it
    bool is_thinking;    // perhaps on many threads, so others are read only by their outlines
    rp_reaction *reactions;
    rp_grid grid;
    rp_worker *workers;
    uint16_t *attackers; // the slots that sweep in this tick
    int attacker_count;
    rp_contact *contacts;
    int contact_capacity;
    atomic_int contact_count; // passes the capacity when some did not fit
    rp_event *events;
    int event_count, event_capacity, events_dropped;
    int depth; // of signals raising signals
    int vanishing_count;
    uint16_t *vanishing; // slots
};

static inline rp_actor *rp_actor_at(const rp_world *world, int slot) {
    return (rp_actor *)(world->actors + (size_t)slot * world->actor_stride);
}

// A crowd is larger than the nearer caches. Any slot will do.
static inline void rp_fetch_actor(const rp_world *world, int slot) {
    if (slot >= world->state->slot_count) return;
    for (size_t at = 0; at < sizeof(rp_actor); at += 64)
        __builtin_prefetch((const char *)rp_actor_at(world, slot) + at);
}

// NULL if it is gone.
static inline rp_actor *rp_actor_find(const rp_world *world, rp_actor_id id) {
    if (id.generation == 0 || id.slot >= world->state->slot_count) return NULL;
    rp_actor *actor = rp_actor_at(world, id.slot);
    return actor->id.generation == id.generation ? actor : NULL;
}

static inline const rp_character *rp_character_of(const rp_world *world, const rp_actor *actor) {
    return &world->rules->characters.rows[actor->character];
}

static inline const rp_move *rp_main_move(const rp_world *world, const rp_actor *actor) {
    return &world->rules->moves.rows[actor->tracks[RP_MAIN_TRACK].move];
}

static inline const rp_effect *rp_effect_at(const rp_world *world, const rp_actor *actor,
                                            int index) {
    return &world->rules->effects.rows[actor->effects[index].effect];
}

// Its capsule as it is now.
static inline rp_capsule rp_capsule_of(const rp_world *world, const rp_actor *actor) {
    rp_capsule capsule = rp_character_of(world, actor)->capsule;
    capsule.height -= actor->stoop;
    return capsule;
}

static inline const rp_role *rp_role_in(const rp_rules *rules, const rp_track *track) {
    return &rules->roles.rows[track->role];
}

static inline const rp_phase *rp_phase_in(const rp_rules *rules, const rp_track *track, int phase) {
    return &rules->phases.rows[rp_role_in(rules, track)->phases.first + phase];
}

static inline const rp_window *rp_window_in(const rp_rules *rules, const rp_track *track,
                                            int window) {
    return &rules->windows.rows[rules->moves.rows[track->move].windows.first + window];
}

static inline rp_interval rp_interval_in(const rp_rules *rules, const rp_track *track, int window) {
    return rules->intervals.rows[rp_role_in(rules, track)->intervals + window];
}

static inline rp_plan *rp_plan_of(const rp_world *world, const rp_actor *actor) {
    return &world->plans[actor->id.slot];
}

static inline rp_context rp_context_of(rp_world *world, rp_actor *actor) {
    return (rp_context){world, actor, rp_actor_find(world, rp_other_of(actor)), NULL};
}

static inline rp_context rp_context_flip(const rp_context *context) {
    return (rp_context){context->world, context->other, context->self, context->contact};
}

// A stream of its own for each actor on each tick, so that threads need share none.
static inline uint64_t rp_stream_of(const rp_world *world, const rp_actor *actor) {
    const uint64_t moment = (uint64_t)world->state->tick << 32 | actor->id.slot;
    return rp_hash(&moment, sizeof moment, world->state->seed);
}

// grid.c
void rp_outline_actor(const rp_world *world, int slot, rp_outline *outline);
void rp_refresh_grid(rp_world *world);
void rp_build_grid(rp_world *world);

// roles.c
// The move that a slot holds for this actor now, or RP_NO_NAME if it is empty or cannot be played.
int rp_move_in_slot(const rp_world *world, const rp_actor *actor, int slot);
// How it would play a move now: with the clips of its newest effect that has any.
int rp_role_for(const rp_world *world, const rp_actor *actor, int move);
// The move that it starts in, and falls back on.
int rp_first_move(const rp_world *world, const rp_actor *actor);
// The main move's root motion from one time to another, in the actor's space.
rp_vec3 rp_travel_between(const rp_world *world, const rp_actor *actor, rp_time from, rp_time to);

// mind.c
// Gives it a brain, or RP_NO_NAME, that knows nothing yet. It keeps its route and its post.
void rp_give_brain(rp_actor *actor, int brain);
// Makes the place where it stands the one that it goes back to.
void rp_take_post(rp_actor *actor);
// Whether others have all the turns on its target.
bool rp_is_crowded(const rp_context *context);
// The link that it is on, or NULL.
const rp_nav_link *rp_crossing_of(const rp_world *world, const rp_actor *actor);

// doors.c
void rp_list_doors(rp_world *world);
// Fills at most RP_MAX_DOORS barriers, and returns how many.
int rp_door_barriers(const rp_world *world, rp_nav_barrier *barriers);
// Whether a door stands just ahead of the actor.
bool rp_is_at_door(const rp_world *world, const rp_actor *actor);

// variables.c
void rp_begin_variables(rp_world *world);
void rp_set_variable(rp_world *world, int index, float value);
void rp_run_timers(rp_world *world);
void rp_adopt_variables(rp_world *world, const rp_world *old);

// events.c: adds an event with its common fields filled in, to be completed by the caller.
// `detail` tells it from others of its kind in the same move. NULL if there is no room.
rp_event *rp_emit(rp_world *world, rp_event_kind kind, const rp_actor *actor, int track, int cue,
                  uint64_t detail);

// ground.c: the level, or the endless floor that stands in for it.
void rp_world_walk(const rp_world *world, const rp_capsule *capsule, rp_walker *walker,
                   rp_vec3 motion);
// An actor's own travel in this tick, which a host's controller may carry out.
void rp_walk_actor(const rp_world *world, rp_actor *actor, rp_vec3 motion);
// queries.c: what stops blows and sight.
bool rp_blow_ray(const rp_world *world, rp_vec3 from, rp_vec3 to, rp_level_hit *hit);
