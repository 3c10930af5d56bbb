// Bakes the level that a scene's solid nodes make.
#pragma once

#include "game.h"

// NULL if nothing is solid, and then with no error.
rp_level *rp_solids_bake(const rp_stage *stage, rp_error *error);
