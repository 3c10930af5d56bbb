// Reads a scene's nodes, and makes those that are instances from their prefabs.
#pragma once

#include "reader.h"
#include "scene.h"

enum { RP_MAX_NODES = 1000000 };

// Of a scene and all that it includes.
typedef struct rp_prefabs {
    RP_LIST(rp_scene_node) nodes; // with their names for ids
    json_t *made;                 // the ids made for instances, as rp_made_id counts them
    int copied;                   // nodes, so far
} rp_prefabs;

// Takes the keys "prefabs" and "nodes" out of a scene file, and reads them. It alters `root`.
rp_any_list rp_read_nodes(rp_reader *reader, rp_prefabs *prefabs, json_t *root);
