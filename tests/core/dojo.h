// A world built from plain C arrays, with a one-armed fencer and things for it to hit.
#pragma once

#include "test.h"

#include <riposte/core.h>

enum { FENCER, POST, STACK }; // characters: the last has seven hurtboxes, one above another
enum { LIGHT = 1 };           // the only button

// The fencer's arm pivots about Y, a metre up. Its blade spans 0.4 to 1.6 m from there, with a
// radius of 2 cm, and hangs from a joint of its own. Clips, by the arm's angle in degrees:
//   "still"  0 throughout         "aside"  90 throughout
//   "flick"  -30 to 30, on tick 10 alone
//   "sweep"  -60 to 60 over 20 ticks, and back over 20 more, while the root goes 0.4 m ahead
//   "turn"   the root turns 90 over 0.77 s
// It starts in "ready", which is "still", and LIGHT starts the first of the test's own moves.
typedef struct dojo {
    rp_rig *rig;
    rp_clip *clips[5];
    rp_rules *rules;
    rp_world *world;
    rp_pose *pose;
    rp_actor_id fencer; // at the origin, facing +Z
} dojo;

typedef RP_LIST(rp_move_def) dojo_moves;

dojo dojo_begin(dojo_moves moves);
void dojo_end(dojo *d);

// On team 1, facing the origin. Each has 100 health.
rp_actor_id dojo_place(dojo *d, int character, float degrees, float metres);
// Runs one tick with the fencer's buttons, and returns how many events of a kind it made.
int dojo_tick(dojo *d, uint16_t pressed, rp_event_kind kind);
// The same for many ticks, with the press on the first.
int dojo_run(dojo *d, uint16_t pressed, int ticks, rp_event_kind kind);
// The last tick's first event of a kind; it must have one.
rp_event dojo_event(const dojo *d, rp_event_kind kind);

rp_view dojo_view(const dojo *d, rp_actor_id actor);
float dojo_health(const dojo *d, rp_actor_id actor);
const char *dojo_move(const dojo *d);
float dojo_arm_degrees(dojo *d, float fraction);
