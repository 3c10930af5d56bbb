// What a game may ask of a prop, or do to it.
#include "props.h"

#define LARGEST 1e9f // of any vector, so that no product overflows

bool rp_physics_prop(const rp_physics *physics, int prop, rp_prop_view *view) {
    const rp_prop *found = rp_prop_at(physics, prop);
    *view = (rp_prop_view){0};
    if (!found) return false;
    const rp_rigid *rigid = &found->rigid;
    *view = (rp_prop_view){rigid->mass,
                           rp_rigid_frame(rigid).position,
                           rp_rigid_velocity(rigid),
                           rp_rigid_spin(rigid),
                           rp_scale(rp_rigid_velocity(rigid), rigid->mass),
                           rp_rigid_angular_momentum(rigid),
                           !dBodyIsEnabled(rigid->body)};
    return true;
}

static rp_prop *disturb(const rp_physics *physics, int collider, rp_vec3 a, rp_vec3 b) {
    rp_prop *prop = rp_length(a) + rp_length(b) <= LARGEST ? rp_prop_at(physics, collider) : NULL;
    if (prop) rp_prop_wake(prop);
    return prop;
}

bool rp_prop_set_velocity(rp_physics *physics, int prop, rp_vec3 velocity, rp_vec3 spin) {
    const rp_prop *found = disturb(physics, prop, velocity, spin);
    if (found) rp_rigid_set_motion(&found->rigid, velocity, spin);
    return found != NULL;
}

bool rp_prop_add_force(rp_physics *physics, int prop, rp_vec3 force, rp_vec3 point) {
    rp_prop *found = disturb(physics, prop, force, point);
    if (!found) return false;
    found->force = rp_add(found->force, force);
    found->torque = rp_add(found->torque,
                           rp_cross(rp_sub(point, rp_rigid_frame(&found->rigid).position), force));
    return true;
}

bool rp_prop_add_torque(rp_physics *physics, int prop, rp_vec3 torque) {
    rp_prop *found = disturb(physics, prop, torque, rp_vec(0, 0, 0));
    if (found) found->torque = rp_add(found->torque, torque);
    return found != NULL;
}

bool rp_prop_add_impulse(rp_physics *physics, int prop, rp_vec3 impulse, rp_vec3 point) {
    const rp_prop *found = disturb(physics, prop, impulse, point);
    if (found) rp_rigid_add_impulse(&found->rigid, impulse, point);
    return found != NULL;
}

bool rp_prop_add_angular_impulse(rp_physics *physics, int prop, rp_vec3 impulse) {
    const rp_prop *found = disturb(physics, prop, impulse, rp_vec(0, 0, 0));
    if (found) rp_rigid_add_angular_impulse(&found->rigid, impulse);
    return found != NULL;
}

// It lifts a little, and acts on the near side, so that things tumble rather than skid.
void rp_physics_blast(rp_physics *physics, rp_vec3 center, float radius, float impulse) {
    for (const rp_prop *prop = physics->props; prop < physics->props + physics->prop_count;
         prop++) {
        const rp_vec3 away = rp_sub(prop->rigid.middle, center);
        if (!(rp_length(away) < radius) || !rp_prop_is_in_sight(physics, prop, center)) continue;
        const rp_vec3 way = rp_normalize(rp_add(rp_normalize(away), rp_vec(0, 0.5f, 0)));
        rp_prop_add_impulse(physics, prop->collider,
                            rp_scale(way, impulse * (1 - rp_length(away) / radius)),
                            rp_add_scaled(prop->rigid.middle, rp_normalize(away),
                                          -rp_length(prop->rigid.box.half) / 4));
    }
}
