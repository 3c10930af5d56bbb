// Ids for nodes that were given none. Each is made from what the node is and where, never from its
// place in a list, so that adding, removing or moving other nodes leaves it alone.
#pragma once

#include "loading.h"
#include "scene.h"

// `parent` is the mark of its parent, or 0. A node that has an id is marked by that alone.
uint64_t rp_node_mark(const rp_bundle *bundle, const rp_scene_node *node, uint64_t parent);
// "@" and the mark, with a number after it for a twin. `taken` is an object that counts them.
const char *rp_made_id(rp_bundle *bundle, json_t *taken, uint64_t mark);
// Whether it, or the name of an instance that it is part of, is one of those.
bool rp_id_is_made(const char *id);
