// Puts a tick into words. It only reads: whatever it tries out, it puts back.
#pragma once

#include "combat/combat.h"
#include "engine/sentence.h"

#include <riposte/review.h>

// narration.c
void rp_say(const rp_world *world, const rp_actor *actor, const rp_sentence *sentence);
// "knight#0"
void rp_write_actor(rp_sentence *sentence, const rp_world *world, const rp_actor *actor);
// "in windup of cut"
void rp_write_place(rp_sentence *sentence, const rp_rules *rules, const rp_track *track, int phase);
// The first test of a condition that fails.
void rp_write_failure(rp_sentence *sentence, const rp_context *context, rp_span condition);

// presses.c, in the order of the tick
void rp_tell_lapsing_presses(rp_world *world, rp_actor *actor);
void rp_tell_ignored_presses(rp_world *world, rp_actor *actor);
// Before the link fires.
void rp_tell_taken_press(const rp_context *context, const rp_link *link);
void rp_tell_waiting_presses(rp_world *world, rp_actor *actor);

// blows.c: before the contacts are judged, and after.
void rp_tell_misses(rp_world *world, rp_actor *attacker);
void rp_tell_contacts(rp_world *world, rp_actor *attacker);
