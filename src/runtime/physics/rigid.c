// Bodies meet the world by rays from their middles to points on their surfaces. So they use the
// core's own triangles, from both sides and as they move, and catch on no seam between them.
#include "rigid.h"
#include "geometry.h"

#include <pthread.h>

#define USUAL_GRAVITY 20.0f
#define CORRECTION 0.4    // the share of a joint's error that one step makes up
#define SKIN 0.002        // metres to which bodies may rest in each other
#define PARTING_SPEED 1.5 // metres a second, at most, at which an overlap is undone

// All of ODE's worlds share one start, one queue of jobs for their steps, and one generator.
static pthread_mutex_t ode_lock = PTHREAD_MUTEX_INITIALIZER;
static int world_count;

rp_dynamics rp_dynamics_begin(float gravity, int steps) {
    pthread_mutex_lock(&ode_lock);
    if (world_count++ == 0) dInitODE2(0);
    dAllocateODEDataForThread((unsigned)dAllocateMaskAll);
    const rp_dynamics made = {dWorldCreate(), dJointGroupCreate(0),
                              1.0f / (float)(RP_TICK_RATE * steps)};
    pthread_mutex_unlock(&ode_lock);
    dWorldSetGravity(made.world, 0, gravity > 0 ? -gravity : -USUAL_GRAVITY, 0);
    dWorldSetERP(made.world, CORRECTION);
    dWorldSetCFM(made.world, 1e-6);
    dWorldSetContactSurfaceLayer(made.world, SKIN);
    dWorldSetMaxAngularSpeed(made.world, RP_TOP_SPIN);
    dWorldSetQuickStepNumIterations(made.world, 24);
    return made;
}

void rp_dynamics_end(rp_dynamics *dynamics) {
    pthread_mutex_lock(&ode_lock);
    dJointGroupDestroy(dynamics->contacts);
    dWorldDestroy(dynamics->world);
    if (--world_count == 0) dCloseODE();
    pthread_mutex_unlock(&ode_lock);
}

// ODE's own limit on the speed of parting would also hold back a lift that rises faster.
void rp_dynamics_add_contact(const rp_dynamics *dynamics, dContact contact, dBodyID body,
                             dBodyID other) {
    const dReal deepest = SKIN + PARTING_SPEED * dynamics->seconds / CORRECTION;
    if (contact.geom.depth > deepest) contact.geom.depth = deepest;
    dJointAttach(dJointCreateContact(dynamics->world, dynamics->contacts, &contact), body, other);
}

// The solver shuffles by the generator. Seeding it keeps a ragdoll from changing a prop.
void rp_dynamics_step(const rp_dynamics *dynamics) {
    pthread_mutex_lock(&ode_lock);
    dRandSetSeed(1);
    dWorldQuickStep(dynamics->world, dynamics->seconds);
    pthread_mutex_unlock(&ode_lock);
    dJointGroupEmpty(dynamics->contacts);
}

rp_frame rp_rigid_frame(const rp_rigid *rigid) {
    const dReal *q = dBodyGetQuaternion(rigid->body);
    return (rp_frame){rp_from_ode(dBodyGetPosition(rigid->body)),
                      {(float)q[1], (float)q[2], (float)q[3], (float)q[0]}};
}

void rp_rigid_place(rp_rigid *rigid, rp_frame frame) {
    const rp_quat q = frame.rotation;
    dBodySetPosition(rigid->body, frame.position.x, frame.position.y, frame.position.z);
    dBodySetQuaternion(rigid->body, (dQuaternion){q.w, q.x, q.y, q.z});
    rigid->middle = rp_frame_point(frame, rigid->box.center);
}

rp_vec3 rp_rigid_velocity(const rp_rigid *rigid) {
    return rp_from_ode(dBodyGetLinearVel(rigid->body));
}

rp_vec3 rp_rigid_spin(const rp_rigid *rigid) {
    return rp_from_ode(dBodyGetAngularVel(rigid->body));
}

static rp_vec3 arm_to(const rp_rigid *rigid, rp_vec3 point) {
    return rp_sub(point, rp_from_ode(dBodyGetPosition(rigid->body)));
}

rp_vec3 rp_rigid_velocity_at(const rp_rigid *rigid, rp_vec3 point) {
    return rp_add(rp_rigid_velocity(rigid), rp_cross(rp_rigid_spin(rigid), arm_to(rigid, point)));
}

static rp_vec3 at_most(rp_vec3 v, float most) {
    const float length = rp_length(v);
    return length <= most ? v : rp_is_finite(length) ? rp_scale(v, most / length) : rp_vec(0, 0, 0);
}

void rp_rigid_set_motion(const rp_rigid *rigid, rp_vec3 velocity, rp_vec3 spin) {
    velocity = at_most(velocity, RP_TOP_SPEED);
    spin = at_most(spin, RP_TOP_SPIN);
    dBodySetLinearVel(rigid->body, velocity.x, velocity.y, velocity.z);
    dBodySetAngularVel(rigid->body, spin.x, spin.y, spin.z);
}

// Multiplies by the body's inertia, which is diagonal in its own space, or by the inverse.
static rp_vec3 by_inertia(const rp_rigid *rigid, rp_vec3 v, bool inverse) {
    dMass mass;
    dBodyGetMass(rigid->body, &mass);
    rp_vec3 scale = {(float)mass.I[0], (float)mass.I[5], (float)mass.I[10]};
    if (inverse) scale = rp_vec(1 / scale.x, 1 / scale.y, 1 / scale.z);
    const rp_quat rotation = rp_rigid_frame(rigid).rotation;
    return rp_rotate(rotation, rp_mul(scale, rp_unrotate(rotation, v)));
}

rp_vec3 rp_rigid_angular_momentum(const rp_rigid *rigid) {
    return by_inertia(rigid, rp_rigid_spin(rigid), false);
}

void rp_rigid_add_angular_impulse(const rp_rigid *rigid, rp_vec3 impulse) {
    rp_rigid_set_motion(rigid, rp_rigid_velocity(rigid),
                        rp_add(rp_rigid_spin(rigid), by_inertia(rigid, impulse, true)));
}

void rp_rigid_add_impulse(const rp_rigid *rigid, rp_vec3 impulse, rp_vec3 point) {
    rp_rigid_set_motion(rigid, rp_add_scaled(rp_rigid_velocity(rigid), impulse, 1 / rigid->mass),
                        rp_rigid_spin(rigid));
    rp_rigid_add_angular_impulse(rigid, rp_cross(arm_to(rigid, point), impulse));
}

float rp_rigid_mass_at(const rp_rigid *rigid, rp_vec3 point, rp_vec3 direction) {
    const rp_vec3 leverage = rp_cross(arm_to(rigid, point), direction);
    return 1 / (1 / rigid->mass + rp_dot(leverage, by_inertia(rigid, leverage, true)));
}

bool rp_rigid_is_calm(const rp_rigid *rigid) {
    return rp_length(rp_rigid_velocity(rigid)) +
               rp_length(rp_rigid_spin(rigid)) * rp_length(rigid->box.half) <
           0.06f;
}

dSurfaceParameters rp_surface_between(float friction, float bounce) {
    return (dSurfaceParameters){.mode = dContactApprox1 | dContactBounce,
                                .mu = friction,
                                .bounce = bounce,
                                .bounce_vel = 1.5};
}

void rp_rigid_touch(const rp_dynamics *dynamics, const rp_rigid *rigid, rp_touch touch) {
    const rp_vec3 n = touch.normal, p = touch.point;
    const rp_vec3 along = rp_rotate(rp_quat_between(rp_vec(0, 1, 0), n), rp_vec(1, 0, 0));
    dContact contact = {
        .surface = rp_surface_between(rigid->friction, rigid->bounce),
        .geom = {.pos = {p.x, p.y, p.z}, .normal = {n.x, n.y, n.z}, .depth = touch.depth},
        .fdir1 = {along.x, along.y, along.z}};
    contact.surface.mode |= dContactFDir1 | dContactMotion1 | dContactMotion2 | dContactMotionN;
    contact.surface.motion1 = rp_dot(touch.velocity, along);
    contact.surface.motion2 = rp_dot(touch.velocity, rp_cross(n, along));
    contact.surface.motionN = rp_dot(touch.velocity, n);
    rp_dynamics_add_contact(dynamics, contact, rigid->body, NULL);
}

// A body whose middle has crossed a surface goes back, or its rays would push it on through.
static rp_frame keep_this_side(rp_rigid *rigid, const rp_world *world, rp_filter filter) {
    rp_frame frame = rp_rigid_frame(rigid);
    const rp_vec3 before = rigid->middle, middle = rp_frame_point(frame, rigid->box.center);
    rp_level_hit hit;
    rigid->middle = middle;
    if (!rp_world_cast_ray(world, before, middle, filter, &hit)) return frame;
    frame.position = rp_add(frame.position, rp_sub(before, middle));
    rp_rigid_place(rigid, frame);
    return frame;
}

// From a point on the surface of the cube that reaches 1 from the origin.
static rp_vec3 surface_point(const rp_rigid *rigid, rp_vec3 on_cube) {
    const rp_box *box = &rigid->box;
    const float out = rp_flat_length(on_cube);
    if (rigid->round && out > 0) {
        const float inward = rp_max(rp_abs(on_cube.x), rp_abs(on_cube.z)) / out;
        on_cube = rp_mul(on_cube, rp_vec(inward, 1, inward));
    }
    const rp_vec3 at = rp_mul(on_cube, box->half);
    return rp_add_scaled(
        rp_add_scaled(rp_add_scaled(box->center, box->axes[0], at.x), box->axes[1], at.y),
        box->axes[2], at.z);
}

static void feel(const rp_dynamics *dynamics, const rp_rigid *rigid, const rp_world *world,
                 rp_filter filter, rp_vec3 point) {
    rp_level_hit hit;
    if (!rp_world_cast_ray(world, rigid->middle, point, filter, &hit)) return;
    const rp_collider_view other = rp_world_collider(world, hit.collider);
    rp_rigid_touch(dynamics, rigid,
                   (rp_touch){point, hit.normal, rp_collider_velocity_at(&other, point),
                              rp_dot(rp_sub(hit.point, point), hit.normal)});
}

void rp_rigid_meet_world(const rp_dynamics *dynamics, rp_rigid *rigid, const rp_world *world,
                         uint16_t layers, int points) {
    const rp_filter filter = {.layers = layers};
    const rp_frame frame = keep_this_side(rigid, world, filter);
    const int last = points - 1;
    rp_rigid_set_motion(rigid, rp_rigid_velocity(rigid), rp_rigid_spin(rigid));
    for (int i = 0; i < points * points * points; i++) {
        const int x = i % points, y = i / points % points, z = i / (points * points);
        if (x % last && y % last && z % last) continue;
        const rp_vec3 on_cube = rp_add_scaled(
            rp_vec(-1, -1, -1), rp_vec((float)x, (float)y, (float)z), 2 / (float)last);
        feel(dynamics, rigid, world, filter, rp_frame_point(frame, surface_point(rigid, on_cube)));
    }
}
