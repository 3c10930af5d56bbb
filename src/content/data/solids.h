// Bakes the level, the navmesh and the colliders that a scene's nodes make.
#pragma once

#include "game.h"

// A level that was baked before, with a hash of all that it was baked from.
typedef struct rp_level_memo {
    uint64_t key;
    rp_level *level; // or NULL; the stage takes it if the key is right
    bool was_missed; // a level had to be baked, and `key` is now that one's
} rp_level_memo;

// Leaves any fault in the stage's bundle. `path` is the scene's file.
void rp_solids_bake(rp_stage *stage, const rp_game *game, const char *path, rp_level_memo *memo);
