// Adds what a scene file lists to a stage.
#pragma once

#include "game.h"
#include "placed_anchors.h"

#include <jansson.h>

typedef struct rp_placer {
    rp_stage *stage;
    const rp_game *game;
    json_t *ids;  // of nodes, to their files
    json_t *made; // as rp_made_id counts them
    rp_anchor_sources anchor_sources;
} rp_placer;

// Its nodes, spawns and cutscenes. They and the path must last as long as the stage.
void rp_place_scene(rp_placer *placer, const rp_scene *read, const char *path);
// Puts the nodes that ride on spawns where those begin, once every file is in.
void rp_place_riders(rp_placer *placer);
