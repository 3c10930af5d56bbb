// Loads the games of sample_game.h. What each call returns lasts until the next of its kind.
#pragma once

#include "game.h"
#include "sample_game.h"

// Whatever its faults. `assets` may be NULL.
const rp_game *game_load(const char *folder, const char *assets);
// Fails the test if it has a fault that is not harmless.
const rp_game *game_load_sound(const char *folder);
// A scene of the game that was last loaded.
const rp_stage *stage_load(const char *name);

// Every message, each on a line. Harmless ones are left out unless they are asked for.
const char *faults_of(const rp_bundle *bundle, bool harmless);
int line_count(const char *text);

const rp_move_def *move_named(const rp_game *from, const char *name);
const rp_character *character_named(const rp_game *from, const char *name);
