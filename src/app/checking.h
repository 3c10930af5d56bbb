// What `check` looks at, for the editor too. Faults are kept in an object by their messages, so
// that a file which several scenes include counts once. Each has a "file", "key", "cause",
// "message", and whether it is "harmless". All return false only for want of memory.
#pragma once

#include "game.h"

#include <jansson.h>

// Its data, its tests, the syntax of its scripts, names that nothing answers, and files that it
// never reads.
bool rp_check_game(json_t *faults, rp_game *game, rp_error *error);
// A scene, and its scripts.
bool rp_check_stage(json_t *faults, rp_game *game, rp_stage *stage, rp_error *error);

// Whether any of its occluders stands out of its wall.
bool rp_check_occluders(json_t *faults, const rp_stage *stage, rp_error *error);
