// Rigid bodies, on ODE. They are no part of the core: they read a world, and answer with orders for
// its next tick. So a recording of those orders replays with no physics at all.
#pragma once

#include "core.h"

// A collider that is a rigid body with its shape's bounds.
typedef struct rp_prop_def {
    float mass;        // kilograms; 0 is no prop
    rp_vec3 center;    // of mass, from the middle of its bounds
    bool round;        // an upright cylinder, where it would be a box
    float friction;    // from 0, as ice, to 10
    float bounce;      // the share of its speed that comes back, from 0 to 1
    rp_vec3 velocity;  // metres a second, on the world's first tick
    rp_vec3 spin;      // degrees a second, likewise
    const char *hurts; // the character that it sends into a body that it strikes, or NULL
} rp_prop_def;

typedef struct rp_physics_def {
    const rp_world *world;
    rp_colliders colliders;   // the world's; a prop's should not be on the layer RP_STOPS_PROPS
    const rp_prop_def *props; // one for each
    float gravity;            // metres a second, each second; 0 selects 20
} rp_physics_def;

// Each belongs to the thread that made it. Those of several threads take turns in ODE's solver.
typedef struct rp_physics rp_physics;

// The world must outlive it. Free it with rp_physics_free.
RP_API rp_physics *rp_physics_create(const rp_physics_def *def, rp_error *error);
// Accepts NULL.
RP_API void rp_physics_free(rp_physics *physics);

// Call it once before each tick, and give that tick the orders, which last until the next call.
// A prop that the world has put elsewhere, by an order or a rewind, goes on from there.
RP_API rp_orders rp_physics_step(rp_physics *physics);

// Everything is in world space, in kilograms, metres, seconds and radians.
typedef struct rp_prop_view {
    float mass;
    rp_vec3 center; // of mass
    rp_vec3 velocity, spin;
    rp_vec3 momentum, angular_momentum; // the second is about `center`
    bool asleep;
} rp_prop_view;

// A prop goes by its collider's number. False, and a zeroed view, if that is no prop.
RP_API bool rp_physics_prop(const rp_physics *physics, int prop, rp_prop_view *view);

// These return false, and do nothing, if it is no prop or a vector is not finite. A force or a
// torque lasts for the next tick.

// Metres a second, and radians a second about the world's axes.
RP_API bool rp_prop_set_velocity(rp_physics *physics, int prop, rp_vec3 velocity, rp_vec3 spin);
// Newtons, at a point of the world.
RP_API bool rp_prop_add_force(rp_physics *physics, int prop, rp_vec3 force, rp_vec3 point);
// Newton metres.
RP_API bool rp_prop_add_torque(rp_physics *physics, int prop, rp_vec3 torque);
// Newton seconds, at a point of the world.
RP_API bool rp_prop_add_impulse(rp_physics *physics, int prop, rp_vec3 impulse, rp_vec3 point);
// Newton metre seconds.
RP_API bool rp_prop_add_angular_impulse(rp_physics *physics, int prop, rp_vec3 impulse);

// Throws the props that are in sight of a point away from it. The impulse, in newton seconds, falls
// to none at `radius`.
RP_API void rp_physics_blast(rp_physics *physics, rp_vec3 center, float radius, float impulse);
