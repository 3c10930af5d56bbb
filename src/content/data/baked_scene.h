// A scene's files as they were read, its octree and its level, in one file of the user's cache. It
// only saves time: one that is missing, damaged, stale or cannot be written is no fault.
#pragma once

#include "solids.h"
#include "still_parts.h"
#include "taped_objects.h"

typedef struct rp_scene_memo {
    rp_level_memo level;
    rp_octree_memo octree;
} rp_scene_memo;

// Fills the memo from the file. If each of the scene's files is as it was, it also gives their
// tape, and the stage watches them. Both calls set the stage's `baked_file` if they succeed.
bool rp_baked_scene_read(rp_stage *stage, const char *path, rp_tape *tape, rp_scene_memo *memo);
// `files` holds what lies from its place of reading on. Only the keys of the memo are used.
void rp_baked_scene_write(rp_stage *stage, const char *path, const rp_tape *files,
                          const rp_scene_memo *memo);
