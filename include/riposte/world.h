// A running fight. A tick is a pure function of the rules, the state and the input: it reads no
// clock, allocates nothing, and gives the same bits on every machine.
// One thread uses a world at a time; many worlds may share rules and a level.
#pragma once

#include "colliders.h"
#include "cutscene.h"
#include "events.h"
#include "nav.h"
#include "routes.h"
#include "rules.h"

enum { RP_MAX_ACTORS = 65535, RP_MAX_ANCHORS = 16384, RP_MAX_TIMERS = 4096 };

typedef struct rp_actor_def {
    int character;
    rp_vec3 position;
    float yaw;   // degrees
    int team;    // 0 to 255
    bool player; // rules may treat players differently
} rp_actor_def;

typedef struct rp_world rp_world;

// A hit that the rules have judged, and that is about to be applied.
typedef struct rp_verdict {
    rp_actor_id attacker, victim;
    int move, joint;
    rp_vec3 point;
    float take; // the share of the damage
    bool miss;
} rp_verdict;

// A game's own rules in C. A hook may read only the world and `context`, which must not change,
// and write only the bytes below; then it saves, hashes and rolls back with everything else.
typedef struct rp_hooks {
    size_t world_bytes, actor_bytes; // zeroed at first
    // May change `take` and `miss`.
    void (*judge)(rp_world *world, rp_verdict *verdict, const void *context);
    // Adjusts the command of a brain's choice that has a `hook`. Runs on many threads at once.
    void (*think)(const rp_world *world, rp_actor_id actor, int hook, rp_command *command,
                  const void *context);
    // Runs at the end of each tick, with its events. May call rp_world_obey.
    void (*tick)(rp_world *world, const void *context);
    const void *context;
    uint64_t hash; // of what `context` holds; worlds that differ in it share no snapshots
} rp_hooks;

// A host's own character controller, in place of the core's. The fight then repeats, and rolls
// back, only as well as that controller does.
typedef struct rp_controller {
    // Is told the metres that an actor wants to move in this tick, with gravity, root motion and
    // pushes, and sets the walker's `position`, `grounded`, `blocked` and `bumped`. Called at most
    // once a tick for each actor with a body; with `tasks`, on many threads at once.
    void (*walk)(rp_actor_id actor, const rp_capsule *capsule, rp_vec3 motion, rp_walker *walker,
                 void *context);
    void *context;
} rp_controller;

// A frame or a rail for moves to take hold of: a ladder, a handhold, a mark to walk to.
typedef struct rp_anchor_def {
    const char *name; // for the game's own use; may be NULL
    const char *kind; // what moves search for; may be NULL
    rp_vec3 position;
    float yaw;     // degrees: the way that an actor faces on it
    rp_vec3 span;  // to the rail's other end
    float spacing; // metres between the points that can be held; 0 is anywhere
    float rungs;   // metres between those that limbs are drawn on; it changes no outcome
} rp_anchor_def;
typedef RP_LIST(rp_anchor_def) rp_anchors;

typedef struct rp_world_def {
    const rp_rules *rules;
    const rp_level *level;     // NULL is an endless floor at height 0
    const rp_navmesh *navmesh; // with none, brains go straight for their targets
    rp_colliders colliders;    // they need a level
    rp_anchors anchors;        // copied
    rp_routes routes;          // copied
    int max_actors;            // 0 selects 64
    rp_cutscenes cutscenes;    // copied
    int timers;                // nameless timer variables, numbered after those of the rules
    uint64_t seed;
    const rp_kernels *kernels; // NULL selects the widest
    rp_tasks tasks;
    // For checking the engine: poses and sweeps all who are within many metres, tries every link on
    // every tick, and reuses nothing. The outcome is the same, and far slower to reach.
    bool no_shortcuts;
    rp_hooks hooks;
    rp_controller controller; // with one there is no endless floor; a `level` still stops blades
} rp_world_def;

// The rules, the level, the navmesh and all that the colliders' defs point to must outlive the
// world. Free it with rp_free.
RP_API rp_world *rp_world_create(const rp_world_def *def, const rp_allocator *allocator,
                                 rp_error *error);
// Those of its def.
RP_API const rp_rules *rp_world_rules(const rp_world *world);
// That of its def, or NULL.
RP_API const rp_navmesh *rp_world_navmesh(const rp_world *world);
// The index of the route of that name, or RP_NO_NAME.
RP_API int rp_world_find_route(const rp_world *world, const char *name);
// The bytes that it allocated, scratch included.
RP_API size_t rp_world_memory(const rp_world *world);

// Zero if the world is full or the def is wrong. RP_ORDER_REMOVE ends it.
RP_API rp_actor_id rp_actor_create(rp_world *world, const rp_actor_def *def);
// Carries out an order at once. To be recorded and rolled back, it goes in a tick's input instead.
RP_API void rp_world_obey(rp_world *world, const rp_order *order);

// NULL is no input.
RP_API void rp_world_tick(rp_world *world, const rp_input *input);

typedef enum rp_tick_phase {
    RP_PHASE_INPUT,
    RP_PHASE_BRAINS,
    RP_PHASE_MOVES,
    RP_PHASE_MOVEMENT,
    RP_PHASE_SWEEPS, // with the posing that they need
    RP_PHASE_HITS,
    RP_PHASE_REST,
    RP_PHASES,
} rp_tick_phase;

// For a profiler, since the core reads no clock. Each tick calls `watcher` on its own thread as a
// phase begins, and with RP_PHASES as the last ends. It must not touch the world. NULL stops that.
RP_API void rp_world_watch(rp_world *world, void (*watcher)(rp_tick_phase phase, void *context),
                           void *context);
// How many ticks have run.
RP_API uint32_t rp_world_age(const rp_world *world);
// The value of a variable or timer, or 0 for an index that is out of range.
RP_API float rp_world_variable(const rp_world *world, int index);

// The cutscene that is playing, if any.
RP_API rp_cutscene_view rp_world_cutscene(const rp_world *world);

// The game's own bytes, on an 8-byte boundary. They belong to the world, and never move.
RP_API void *rp_world_bytes(const rp_world *world);
// Likewise; or NULL for an actor that is gone.
RP_API void *rp_actor_bytes(const rp_world *world, rp_actor_id actor);

// Works out a formula of up to 256 names, numbers and operators for an actor, as a link would with
// no hit. A zero `other` selects its partner or target. It parses on every call, but allocates
// nothing and changes nothing, so a hook may ask. False if the actor is gone or the text is wrong.
RP_API bool rp_actor_evaluate(const rp_world *world, rp_actor_id actor, rp_actor_id other,
                              rp_formula formula, float *value, rp_error *error);

// What the last tick did, in an order that is the same everywhere. Valid until the next.
RP_API rp_events rp_world_events(const rp_world *world);

// The bytes that rp_world_save needs now.
RP_API size_t rp_world_snapshot_size(const rp_world *world);
// The most that it can ever need.
RP_API size_t rp_world_max_snapshot_size(const rp_world *world);
// Copies the state, and returns its size, or 0 if it does not fit.
RP_API size_t rp_world_save(const rp_world *world, void *snapshot, size_t capacity);
// Takes the state of any world with the same rules and level, from any process. Only its
// header is checked: ask rp_snapshot_is_sound about one that a stranger may have made.
RP_API bool rp_world_restore(rp_world *world, const void *snapshot, size_t size, rp_error *error);
// Whether a world with these rules could restore it and tick safely. It must be on an 8-byte
// boundary.
RP_API bool rp_snapshot_is_sound(const rp_world *world, const void *snapshot, size_t size);
// Of the bytes that rp_world_save would copy.
RP_API uint64_t rp_world_hash(const rp_world *world);

typedef struct rp_difference {
    uint32_t tick;  // the age of the first snapshot
    char field[92]; // "actors[2].walker.position.x"; actors go by slot, and stats by place
} rp_difference;

// Whether two snapshots differ, and if so where first. `world` gives only their layout: it is any
// with the same rules and hooks. They may be of any size, and need not be trusted.
RP_API bool rp_snapshots_differ(const rp_world *world, const void *a, size_t a_size, const void *b,
                                size_t b_size, rp_difference *difference);

// Takes the state of a world with other rules, matching everything by name. Actors keep their ids;
// one whose character is gone is dropped, and one whose move is gone starts afresh.
RP_API void rp_world_adopt(rp_world *world, const rp_world *old);
// Gives one actor the stats, effects and game bytes of an actor of another world, by name, as for a
// player who changes scene. False if either is gone.
RP_API bool rp_actor_inherit(rp_world *world, rp_actor_id actor, const rp_world *old,
                             rp_actor_id was);
