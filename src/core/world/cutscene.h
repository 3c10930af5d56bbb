// Cutscenes with their names resolved, and the part of the tick that plays them.
#pragma once

#include "state/world.h"

enum { RP_PLAYERS_PART = -1 };

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

// An index that a beat does without is RP_NO_NAME.
typedef struct rp_beat {
    int32_t at, by;
    int32_t who, face; // places in the cast
    int32_t slot, effect, signal;
    int32_t walks;
    rp_vec3 mark;
    float yaw, speed;
} rp_beat;

typedef struct rp_cutscene {
    uint64_t name; // its hash
    int32_t ticks, opens;
    int32_t cast_count;
    int32_t cast[RP_MAX_CAST]; // characters, or RP_PLAYERS_PART
    int32_t trigger;           // a collider, or RP_NO_COLLIDER
    rp_span beats;
} rp_cutscene;

#pragma GCC diagnostic pop

// cutscene_defs.c
bool rp_check_cutscenes(const rp_world_def *def, rp_error *error);
int rp_count_beats(rp_cutscenes defs);
// Fills the world's tables from defs that have been checked.
void rp_lay_cutscenes(rp_world *world, const rp_world_def *def);
uint64_t rp_hash_cutscenes(const rp_world *world);

// cutscene.c
// Does nothing while another plays, or if one of its cast is missing.
void rp_start_cutscene(rp_world *world, int index);
// Takes the place of the input's commands, while a cutscene plays.
void rp_direct_actors(rp_world *world);
// Runs the beats of this tick, once the actors have planned it.
void rp_run_beats(rp_world *world);
void rp_advance_cutscene(rp_world *world);
void rp_adopt_cutscenes(rp_world *world, const rp_world *old);
