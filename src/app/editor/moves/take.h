// One playing of a move, kept tick by tick so that it can be scrubbed.
#pragma once

#include "editor/preview/sparring.h"
#include "frames.h"
#include "move_facts.h"

enum { RP_TAKE_TICKS = 420 };

typedef enum rp_take_beat {
    RP_BEAT_FREE,
    RP_BEAT_STARTUP,
    RP_BEAT_ACTIVE,
    RP_BEAT_RECOVERY,
    RP_BEAT_STUN,
    RP_BEAT_BUSY, // in a move that never strikes
} rp_take_beat;

typedef struct rp_take_tick {
    // Ticks of the move as this one began, and that it covered: 0 in hit-stop. They run on after
    // the move's end.
    float at, step;
    rp_take_beat beats[2]; // the fighter's, and the dummy's
    // The fighter has left the move early, as it leaves a fall on the floor or a climb with no
    // ladder, so only its clip can be shown.
    bool is_cut_off;
    bool has_hit;
    float damage;
    rp_vec3 point;
    rp_sparring_views views;
} rp_take_tick;

typedef struct rp_take_setup {
    int character, move;
    int dummy; // a character, or RP_NO_NAME for none
    float distance;
    bool blocks;
} rp_take_setup;

typedef struct rp_move_take {
    rp_view rest; // the fighter, just before
    rp_timing timing;
    int count; // 0 if it cannot play the move
    rp_take_tick ticks[RP_TAKE_TICKS];
} rp_move_take;

void rp_take_play(rp_move_take *take, const rp_game *game, rp_take_setup def);
// The one that covers a tick of the move, or the nearest.
int rp_take_find(const rp_move_take *take, float at);
