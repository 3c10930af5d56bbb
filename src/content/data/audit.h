// Finds a game's own rows that can never do anything, as is usual after a slip in a name.
#pragma once

#include "game.h"
#include "library.h"

// Whether a data file is not the game's to mend.
bool rp_data_is_stock(const char *path);
// The game must have its rules. All that it reports is harmless.
void rp_audit_presentation(const rp_library *library, const rp_game *game);
// `files` has the path of each of the game's string tables.
void rp_audit_languages(rp_bundle *bundle, const rp_game_data *data, rp_names files);
