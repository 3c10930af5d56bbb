// Sorts the scenery that never moves into an octree, for whatever draws the stage.
#pragma once

#include "game.h"

// An octree that was baked before, with a hash of all that it was baked from.
typedef struct rp_octree_memo {
    uint64_t key;
    rp_octree *tree; // or NULL; the stage takes it if the key is right
    bool was_missed; // one had to be built, and `key` is now that one's
    size_t size;     // of the tree, which is checked before it is used
} rp_octree_memo;

// Fills the stage's `scenery` and `octree`, once its colliders are known.
void rp_sort_still_parts(rp_stage *stage, rp_octree_memo *memo);
