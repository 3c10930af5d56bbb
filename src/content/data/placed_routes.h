// The routes of a scene file.
#pragma once

#include "game.h"

// Adds them to the stage, and checks those that the file's spawns name. `rules` may be NULL.
void rp_place_routes(rp_stage *stage, const rp_rules *rules, const rp_scene *read,
                     const char *path);
// Once the navmesh is baked: notes each point that no path can end near.
void rp_audit_routes(rp_stage *stage, const char *path);
