// The routes of a scene file.
#pragma once

#include "game.h"

// Adds them to the stage, and checks those that the file's spawns name. `rules` may be NULL.
void rp_place_routes(rp_stage *stage, const rp_rules *rules, const rp_scene *read,
                     const char *path);
