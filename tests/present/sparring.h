// A game of stock knights, whose foe has no brain, for tests of what surrounds the fight.
#pragma once

#include "run.h"
#include "sample_game.h"

// `data` is a further data file's keys, or NULL. The player is a "hero", which by default is just a
// "dummy"; it faces +Z, and a dummy stands `range` metres ahead. Its one attack is the move "cut".
rp_run *sparring_begin(const char *data, float range);
// The same for data that may be refused.
rp_run *sparring_try(const char *data, float range, rp_error *error);
// How often the player started this move in the last tick.
int sparring_starts(rp_run *run, const char *move);
