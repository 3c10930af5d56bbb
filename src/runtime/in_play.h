// What a run has in play, for those that only look at it.
#pragma once

#include "game.h"

#include <riposte/core.h>

typedef struct rp_in_play {
    const char *game_path; // these two are as rp_game_mount took them
    rp_names assets;
    const rp_game *game;
    const rp_stage *stage;
    const rp_level *level; // or NULL, for an endless floor
    const rp_world *world;
    int capacity; // of the world
    rp_actor_id player;
} rp_in_play;

typedef RP_LIST(rp_view) rp_views;
