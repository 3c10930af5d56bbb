// A cutscene is a timeline that takes over every actor's commands for a while. It runs in the tick,
// so it is saved, hashed and rolled back with the rest. The camera is the host's: it reads the time
// from rp_world_cutscene. To skip one, tick until it ends without drawing; no command has any
// effect meanwhile, so the state is the same either way.
#pragma once

#include "actions.h"
#include "input.h"

enum { RP_MAX_CUTSCENES = 64, RP_MAX_CAST = 8, RP_MAX_BEATS = 256 };

// What one of the cast begins to do at a tick.
typedef struct rp_beat_def {
    int at;
    const char *who;
    const char *walk_to; // one of the world's anchors, whose yaw it then takes
    float speed;         // metres a second; 0 selects 1.4
    int by;              // a tick by which to be there, hurrying if it must; 0 is none
    const char *face;    // another of the cast, to turn to from where it stands or arrives
    const char *go;      // a move or a slot
    const char *give;    // an effect
    const char *signal;  // for its links
} rp_beat_def;

typedef struct rp_cutscene_def {
    const char *name;
    int ticks;
    bool opens;          // it starts on the world's first tick
    const char *trigger; // a collider: it starts, once, when a player is inside
    // Each part is "player", or a character: the first living one that is not a player and has no
    // other part. If anyone is missing, the cutscene does not start.
    rp_aliases cast;
    RP_LIST(rp_beat_def) beats;
} rp_cutscene_def;
typedef RP_LIST(rp_cutscene_def) rp_cutscenes;

typedef struct rp_cutscene_view {
    bool playing;
    int index;
    int time; // how many of its ticks have run
    rp_actor_id cast[RP_MAX_CAST];
} rp_cutscene_view;
