// What a definition comes to, with all that it inherits.
#pragma once

#include "library.h"

// The one list whose rows go by their "name". Over an inherited one, it may be written as an object
// that changes or removes rows by name, and adds those under RP_MORE_KEY.
#define RP_TREE_KEY "children"
#define RP_MORE_KEY "+"

// A new value: its own keys over its parent's, which must have been merged. NULL with no memory.
json_t *rp_definition_merge(rp_bundle *bundle, const rp_definition *definition);
// The member of an object, or the row of such a list, whose name is the first `size` bytes.
json_t *rp_json_named(const json_t *value, const char *name, size_t size);
