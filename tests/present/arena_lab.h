// The arena's own cast, in a scene that a test writes.
#pragma once

#include "run.h"
#include "sample_game.h"

// `scene` is a scene file's keys. `level` may be NULL, for the scene's own.
rp_run *lab_begin(const char *scene, const rp_level *level);
// The same for a scene that may be refused.
rp_run *lab_try(const char *scene, const rp_level *level, rp_error *error);
// The index of a name that must exist.
int lab_name(const rp_run *run, rp_name_kind kind, const char *name);
