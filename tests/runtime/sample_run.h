// Runs of the games of sample_game.h.
#pragma once

#include "run.h"
#include "sample_game.h"

#define ARENA RP_SOURCE_DIR "/games/arena"
#define PROVING_GROUND RP_SOURCE_DIR "/tests/proving_ground"

// Fails the test if it does not start.
rp_run *run_start(rp_run_def def);
// The same for a game that needs the stock art. `assets` is a further folder, or NULL.
rp_run *run_start_stocked(const char *folder, const char *assets);
void run_end(rp_run *run);

// Ticks with the stick pushed along +X.
void run_walk(rp_run *run, int ticks);
// Empties an actor's health by an order, and gives it time to fall.
void run_kill(rp_run *run, rp_actor_id actor);

rp_view run_view(const rp_run *run, rp_actor_id actor);
// The first actor that is not the player.
rp_actor_id run_foe(rp_run *run);

// The arena's own characters, in a scene with these keys. Of the def, the setup is filled in.
rp_run *run_arena(const char *scene, rp_run_def def);
