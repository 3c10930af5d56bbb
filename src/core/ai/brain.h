// Brains. Each part is in the file that is named for it.
#pragma once

#include "state/world.h"

static inline const rp_brain *rp_brain_of(const rp_world *world, const rp_actor *actor) {
    return &world->rules->brains.rows[actor->mind.brain];
}

// NULL if it is running none.
static inline const rp_choice *rp_leaf_of(const rp_world *world, const rp_actor *actor) {
    return actor->mind.choice ? &world->rules->choices.rows[actor->mind.choice - 1] : NULL;
}

// Whether a brain that does something every `period` ticks does it in this one.
static inline bool rp_is_due(const rp_world *world, const rp_actor *actor, uint32_t period) {
    return (world->state->tick + actor->id.slot) % period == 0;
}

#define RP_FULL_CIRCLE 360.0f // degrees: the cone of a brain that sees all round

// The leaf's stick, when `toward` is the way to go.
static inline rp_vec3 rp_stick_along(const rp_choice *leaf, rp_vec3 toward) {
    const rp_vec3 left = {toward.z, 0, -toward.x};
    return rp_add_scaled(rp_scale(toward, leaf->toward), left, leaf->left);
}

// brain.c
// Picks its target, and returns its command for this tick: the one given, or else its brain's.
rp_command rp_think(rp_world *world, rp_actor *actor, int worker);
// Carries what a brain knows over to new rules and routes.
void rp_adopt_mind(const rp_world *world, rp_actor *actor, const rp_world *old,
                   const rp_actor *was);

// perceive.c
void rp_perceive(rp_world *world, rp_actor *actor);
float rp_cone_of(const rp_context *context);

// tree.c
// Moves on through the tree, and returns the leaf that plays this tick, or NULL.
const rp_choice *rp_follow_tree(const rp_context *context);
// Ends the running leaf with this tick.
static inline void rp_end_leaf(rp_mind *mind) {
    mind->ticks = 0;
}

// turns.c
// Answers those who have asked for a turn, in the order of their slots.
void rp_deal_turns(rp_world *world);

// way.c
// A goal's id is an rp_destination, or one of these bits and a waypoint or the target's generation.
enum { RP_GOAL_WAYPOINT = 1 << 14, RP_GOAL_ACTOR = 1 << 15 };

typedef struct rp_goal {
    rp_vec3 point;
    uint16_t id; // see rp_way
    bool moves;  // from the path's last turn it is made for as it then stands
} rp_goal;

// The direction in which to walk. It may start the crossing of a link.
rp_vec3 rp_find_way(const rp_context *context, int worker, rp_goal goal);
// Whether it has come to the end of a path to this goal, which may be short of it.
bool rp_way_is_walked(const rp_actor *actor, rp_goal goal);
// Ends the crossing once it is over, or has failed.
void rp_watch_crossing(const rp_world *world, rp_actor *actor);

// avoid.c
// Bends the stick round those who are in the way. Whoever is `sought` is not.
rp_vec3 rp_avoid(const rp_world *world, rp_actor *actor, const rp_actor *sought, rp_vec3 stick);
// Whether a few steps this way would leave the navmesh.
bool rp_leaves_mesh(const rp_world *world, const rp_actor *actor, rp_vec3 stick);

// routes.c
bool rp_check_routes(const rp_world_def *def, rp_error *error);
// Sets the world's counts of routes, waypoints and their ops.
void rp_measure_routes(rp_world *world, rp_routes routes);
void rp_lay_routes(rp_world *world, rp_routes routes);
uint64_t rp_hash_routes(const rp_world *world);
// Starts it on a route, or on none for RP_NO_NAME.
void rp_give_route(const rp_world *world, rp_actor *actor, int route);
// The route that a waypoint, counted from 1, is on.
int rp_route_with(const rp_world *world, int waypoint);
// The same point of the route of the same name in another world, or else its first; or 0.
uint16_t rp_translate_waypoint(const rp_world *world, const rp_world *old, int waypoint);

// errands.c: the command for a leaf that goes to a place, before the leaf's own buttons.
rp_command rp_run_errand(const rp_context *context, int worker, const rp_choice *leaf);
