// What a player has achieved in a run: it outlasts death and scenes, and is what a save holds.
#pragma once

#include "run.h"

// Reads save.json in this folder, and from now on saves there. Without this call progress lasts
// only as long as the run. A failure is something to tell the player; the run goes on.
bool rp_run_keep_in(rp_run *run, const char *folder, rp_error *error);
bool rp_run_can_continue(const rp_run *run);
// Takes up the save, and respawns.
void rp_run_continue(rp_run *run);

bool rp_run_has_checkpoint(const rp_run *run);
// Begins again at the checkpoint, or else at the start of the scene, with all that is kept. If the
// checkpoint is in another scene, the run travels. A death after a checkpoint does this by itself.
void rp_run_respawn(rp_run *run);
// How often it has done so within one scene. A tick that adds to this has a new world.
int rp_run_respawns(const rp_run *run);
