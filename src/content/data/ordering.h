// Formatters sort the keys of a file. Where their order means nothing it must change no index, or
// the same rules would have two hashes, and two players could not join one another.
#pragma once

#include "tables.h"

#include <jansson.h>

// What the rules are baked from.
void rp_order_definitions(rp_game_data *data);
// What a scene's file adds to a world by name.
void rp_order_scene(rp_scene_file *file);
// Takes a scene's "prefabs", and gives a new object in which each comes after those that it uses.
// Both may be NULL.
json_t *rp_order_prefabs(json_t *prefabs);
