// Checks of one def at a time, so that a loader can say which file is at fault.
#pragma once

#include <riposte/world.h>

// Checks defs as rp_world_create does. On a fault, `*faulty` is the collider that has it.
bool rp_colliders_check(rp_colliders defs, int *faulty, rp_error *error);
// Likewise. The error starts with the key.
bool rp_route_check(const rp_rules *rules, const rp_route_def *def, rp_error *error);
// Whether a world of this def could play it: the error names the key and the cause.
bool rp_cutscene_check(const rp_world_def *world, const rp_cutscene_def *def, rp_error *error);
// A part's place in the cast, or RP_NO_NAME.
int rp_cutscene_part(const rp_cutscene_def *def, const char *name, rp_error *error);

// Whether rp_actor_evaluate can read this formula.
bool rp_rules_check_formula(const rp_rules *rules, rp_formula formula, rp_error *error);
// A move that would leave this anchor by one of its ends, but has nowhere to stand there.
// RP_NO_NAME if there is none.
int rp_world_dead_end(rp_world *world, int anchor);
