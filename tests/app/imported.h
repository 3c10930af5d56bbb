// Importing into a scratch game with the real program, and reading what came of it.
#pragma once

#include "program.h"
#include "sample_game.h"

#include <jansson.h>

#define STOCK RP_BUILD_DIR "/stock/"
#define RP_IMPORT(file, game, name, ...)                                                           \
    RP_RUN("import", file, "--into", test_scratch(game), "--name", name, __VA_ARGS__)

// Fails unless the run succeeded. Returns what it printed.
const char *imported_ok(test_result result);
void imported_new_game(const char *game);
// A file of the scratch folder. It lasts until the next call.
json_t *imported_json(const char *relative);
// Follows keys such as "characters/knight/body"; NULL if one is missing.
json_t *imported_at(json_t *json, const char *path);
// Fails unless the game has no fault, and the character stands on the ground at a height in this
// range, faces forward if it is a humanoid, and hurts a dummy with each of this many attacks or
// more.
void imported_expect_fighter(const char *folder, const char *name, float least, float most,
                             int attacks);
