// The inside of rp_physics, for this folder alone.
#pragma once

#include <riposte/physics.h>

#include "rigid.h"

enum { RP_MAX_PRESSERS = 4 }; // fighters that one prop rests against at once

typedef struct rp_prop {
    rp_rigid rigid;
    int collider;
    int hurts;             // a character, or RP_NO_NAME
    rp_vec3 center;        // of mass, in the collider's space
    dGeomID box, cylinder; // the second is NULL unless it is round
    rp_frame sent;         // where the collider should now be
    rp_vec3 force, torque;
    int calm; // ticks
    bool on;
    rp_actor_id striker;         // who last knocked it, and so is not hurt by it for a while
    uint32_t struck_at, hurt_at; // ticks, plus one
    int presser_count;
    rp_touch pressers[RP_MAX_PRESSERS];
} rp_prop;

struct rp_physics {
    const rp_world *world;
    rp_dynamics dynamics;
    dSpaceID space;
    rp_prop *props;
    int prop_count;
    int *prop_of; // for each collider, its prop's index plus one
    bool *was_on; // likewise
    int collider_count;
    rp_order *orders;
    int order_count;
    rp_view *views;
    int view_capacity;
    rp_pose *pose;
    bool is_ahead; // its orders take effect late, so the world cannot say where a prop is
};

// NULL if the collider is no prop.
rp_prop *rp_prop_at(const rp_physics *physics, int collider);
void rp_prop_wake(rp_prop *prop);
// Gives it a collider's place and motion.
void rp_prop_put(rp_prop *prop, const rp_collider_view *view);
// In the world.
rp_box rp_prop_box(const rp_prop *prop);
bool rp_prop_is_in_sight(const rp_physics *physics, const rp_prop *prop, rp_vec3 from);

// knocks.c: what the world's last tick did to the props, and they to its fighters.
void rp_meet_actors(rp_physics *physics);
