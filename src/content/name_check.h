// Names that come into being by being mentioned, such as cues, tags and the values of forms. No
// loader can refuse one, so a slip shows only as a name that nothing else in the game answers.
#pragma once

#include "game.h"

// Reads all of a game's data, scenes, tests and scripts, and adds a harmless fault for each such
// name in its own files, and for each script that nothing runs. One in a script has "FILE:LINE" as
// its file. The game's tests must have been read. It does nothing while a fault may be hiding
// names.
void rp_game_check_names(rp_game *game);

// Fails if the game's folder has a file of scenarios that rp_game_read_tests passed over.
bool rp_game_check_stray_tests(rp_game *game, rp_error *error);

// Whether a cue from a script would play any feedback. True in a game that has none at all.
bool rp_game_hears_cue(const rp_game *game, const char *cue, rp_error *error);
