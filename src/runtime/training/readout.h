// What a training room measures as the player and a dummy fight. It is flat, so a rewind is a copy.
#pragma once

#include <riposte/view.h>

enum { RP_PLAYER_SIDE, RP_DUMMY_SIDE, RP_SIDES };
enum { RP_METER_CELLS = 80, RP_LOGGED_INPUTS = 14, RP_UNMEASURED = INT32_MIN };

// How a fighter spent one tick.
typedef enum rp_cell {
    RP_CELL_FREE,
    RP_CELL_STARTUP,
    RP_CELL_ACTIVE,
    RP_CELL_RECOVERY,
    RP_CELL_STOP,
    RP_CELL_INVULNERABLE,
    RP_CELL_PARRY,
    RP_CELL_STUN,
    RP_CELL_KINDS,
} rp_cell;

// Hits that gave their victim no chance to act in between.
typedef struct rp_combo {
    int hits;
    float damage, last, best; // of these hits, of the last of them, and of any combo so far
    int cue;                  // of the last hit's rule, or RP_NO_NAME
    bool open;
} rp_combo;

typedef struct rp_side {
    rp_view view;
    int rest;                      // the move that it began in
    uint8_t cells[RP_METER_CELLS]; // a ring of rp_cell
    int move;                      // the last that it chose, or RP_NO_NAME
    int startup, active, total;    // of that move, less hit-stop; any may be RP_UNMEASURED
    int elapsed;                   // ticks of it so far, or RP_UNMEASURED once it is over
    bool peaked;                   // it has struck, dodged, parried or left the ground
    bool stunned;                  // it is in a move that a hit forced on it
    int calm;                      // ticks for which it has been free
    int freed_at;                  // the first such tick since the last hit, or RP_UNMEASURED
    rp_combo dealt;
} rp_side;

// A stretch of ticks in which the player's stick and buttons stayed the same.
typedef struct rp_logged_input {
    int direction; // eighths of a turn to the left of the camera's heading, or -1
    int buttons;
    int ticks; // 0 in a row that is not used yet
} rp_logged_input;

typedef struct rp_readout {
    rp_side sides[RP_SIDES];
    int cell_count; // since the meter last started; it stands still while both are free
    int advantage;  // ticks by which the player could act first after a hit, or RP_UNMEASURED
    bool exchanging;
    rp_logged_input inputs[RP_LOGGED_INPUTS]; // newest first
} rp_readout;

// Either actor may be zero.
void rp_readout_begin(rp_readout *readout, const rp_world *world, rp_actor_id player,
                      rp_actor_id dummy);
// Takes in the tick that has just run.
void rp_readout_tick(rp_readout *readout, const rp_world *world);
