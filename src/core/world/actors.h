// The life of an actor, for this folder alone.
#pragma once

#include "state/world.h"

// Whether a place in metres and a number from outside are small enough to work with.
static inline bool rp_is_sane(rp_vec3 vector, float value) {
    return rp_length(vector) <= 1e5f && rp_abs(value) <= 1e9f;
}

// actors.c
// Fills a slot, which may be past the last, with a new actor of a given id.
rp_actor *rp_place_actor(rp_world *world, rp_actor_id id, const rp_actor_def *def);
// Stands it somewhere, at rest.
void rp_put_actor(const rp_world *world, rp_actor *actor, rp_vec3 position, float degrees);
void rp_remove(rp_world *world, rp_actor *actor);
void rp_remove_vanished(rp_world *world);

// triggers.c: raises the events and signals of entering, leaving and being crushed.
void rp_notice_actors(rp_world *world);
void rp_leave_triggers(rp_world *world, rp_actor *actor);
