// A large scene's files as they were read, and its level, in one file of the user's cache. It only
// saves time: one that is missing, damaged, stale or cannot be written is no fault.
#pragma once

#include "solids.h"
#include "tape.h"

enum { RP_FEWEST_NODES_TO_BAKE = 1000 };

// Gives the tape of the scene's files, and its level, if each file is as it was. The bundle then
// watches them.
bool rp_baked_scene_read(rp_bundle *bundle, const char *path, rp_tape *tape, rp_level_memo *memo);
// `files` holds what lies from its place of reading on. `level` may be NULL.
void rp_baked_scene_write(const rp_bundle *bundle, const char *path, const rp_tape *files,
                          uint64_t level_key, const rp_level *level);
