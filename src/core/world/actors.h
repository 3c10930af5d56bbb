// The end of an actor, and its dealings with triggers; for this folder alone.
#pragma once

#include "state/world.h"

// actors.c
void rp_remove(rp_world *world, rp_actor *actor);
void rp_remove_vanished(rp_world *world);

// triggers.c: raises the events and signals of entering, leaving and being crushed.
void rp_notice_actors(rp_world *world);
void rp_leave_triggers(rp_world *world, rp_actor *actor);
