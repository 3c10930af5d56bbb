// What props and ragdolls both ask of ODE, in the engine's own types.
#pragma once

#include <riposte/core.h>

#include <ode/ode.h>

#define RP_TOP_SPEED 60.0f // metres a second
#define RP_TOP_SPIN 30.0f  // radians a second

typedef struct rp_dynamics {
    dWorldID world;
    dJointGroupID contacts;
    float seconds; // of one step
} rp_dynamics;

// A tick is cut into `steps`. A `gravity` of 0 selects the core's own default.
rp_dynamics rp_dynamics_begin(float gravity, int steps);
// Frees its bodies and joints too.
void rp_dynamics_end(rp_dynamics *dynamics);
// Its normal points at `body`. `other` is NULL for something that cannot be moved.
void rp_dynamics_add_contact(const rp_dynamics *dynamics, dContact contact, dBodyID body,
                             dBodyID other);
// Uses up the contacts.
void rp_dynamics_step(const rp_dynamics *dynamics);

// A body, and the shape with which it meets the world.
typedef struct rp_rigid {
    dBodyID body; // its origin is the centre of mass
    rp_box box;   // in the body's space
    bool round;   // the box holds a cylinder along its Y
    float mass, friction, bounce;
    rp_vec3 middle; // of the box, as of the last step
} rp_rigid;

static inline rp_vec3 rp_from_ode(const dReal *v) {
    return rp_vec((float)v[0], (float)v[1], (float)v[2]);
}

rp_frame rp_rigid_frame(const rp_rigid *rigid);
void rp_rigid_place(rp_rigid *rigid, rp_frame frame);
rp_vec3 rp_rigid_velocity(const rp_rigid *rigid);
rp_vec3 rp_rigid_spin(const rp_rigid *rigid);
rp_vec3 rp_rigid_velocity_at(const rp_rigid *rigid, rp_vec3 point);
// Both are held to the top speeds.
void rp_rigid_set_motion(const rp_rigid *rigid, rp_vec3 velocity, rp_vec3 spin);
void rp_rigid_add_impulse(const rp_rigid *rigid, rp_vec3 impulse, rp_vec3 point);
void rp_rigid_add_angular_impulse(const rp_rigid *rigid, rp_vec3 impulse);
rp_vec3 rp_rigid_angular_momentum(const rp_rigid *rigid);
// The mass that an impulse along a unit direction meets at a point.
float rp_rigid_mass_at(const rp_rigid *rigid, rp_vec3 point, rp_vec3 direction);
bool rp_rigid_is_calm(const rp_rigid *rigid);

// A touch of something that the body cannot move. `normal` points at the body.
typedef struct rp_touch {
    rp_vec3 point, normal, velocity;
    float depth;
} rp_touch;

dSurfaceParameters rp_surface_between(float friction, float bounce);
void rp_rigid_touch(const rp_dynamics *dynamics, const rp_rigid *rigid, rp_touch touch);
// Adds contacts with the world's solids on some layers, trying `points` along each edge.
void rp_rigid_meet_world(const rp_dynamics *dynamics, rp_rigid *rigid, const rp_world *world,
                         uint16_t layers, int points);
