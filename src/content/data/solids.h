// Bakes the level and the colliders that a scene's nodes make.
#pragma once

#include "game.h"

// Leaves any fault in the stage's bundle. `path` is the scene's file.
void rp_solids_bake(rp_stage *stage, const rp_game *game, const char *path);
