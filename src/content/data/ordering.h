// Formatters sort the keys of a file, so their order may change nothing: not even an index, or the
// same rules would have two hashes, and two players could not join one another.
#pragma once

#include "loading.h"

#include <riposte/fields.h>

// Sorts what was read from an object with a key for each name.
void rp_order_named(const rp_field *field, rp_any_list list);
// Takes a scene's "prefabs", and gives a new object in which each comes after those that it uses.
// Both may be NULL.
json_t *rp_order_prefabs(json_t *prefabs);
