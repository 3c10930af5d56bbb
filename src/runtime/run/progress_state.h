// How a run keeps its progress.
#pragma once

#include "files.h"
#include "run_progress.h"
#include "save/save_file.h"

typedef struct rp_progress {
    json_t *record; // as a save has it; NULL while nothing is kept
    json_t *saved;  // what the file holds, or NULL
    char folder[RP_PATH_SIZE];
    bool may_write;
    bool owns_file; // it is of this playthrough, and so may be replaced
    bool wants_save, wants_respawn;
    bool is_continuing;
    const char *reason; // why the next round's scripts start; NULL is "new"
    int respawns;
    int dead_ticks;
} rp_progress;

// progress_note.c
// Notes the variables, the player and the scripts' memory, as the orders that wait will leave them.
void rp_progress_note(rp_run *run);
// At a node, or for NULL where the player stands.
void rp_progress_mark(rp_run *run, const char *node);
// A text of the checkpoint's, or NULL.
const char *rp_progress_checkpoint(const rp_progress *progress, const char *key);

// progress_restore.c: both give a new round the orders for its first tick.
// For a player who has walked in, and already has its effects.
void rp_progress_carry(rp_run *run);
// For one who begins again, at the checkpoint if there is one.
void rp_progress_revive(rp_run *run);

// progress.c
// Notes the progress and, after a checkpoint, writes it.
void rp_progress_save(rp_run *run);
// Saves it, and begins a new playthrough.
void rp_progress_forget(rp_run *run);
// False if the last of it could not be written.
bool rp_progress_close(rp_run *run, rp_error *error);
// Before each tick: respawns, if a script or a death has asked for it.
void rp_progress_step(rp_run *run);
// Answers RP_REQUEST_SCORES.
json_t *rp_progress_scores(rp_run *run, const char *name, const json_t *result);
