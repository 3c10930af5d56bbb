// Many duels between brains, and what they came to. Each has a world of its own, seeded by its
// fighters' names and its number, so neither the threads nor the rest of the cast change it.
#pragma once

#include "game.h"

#include <riposte/core.h>

typedef struct rp_balance_def {
    const rp_game *game;
    const rp_stage *stage; // whose first two spawns they start at; NULL is an endless floor
    RP_LIST(int) cast;     // characters that have brains
    int fights;            // of each pair, and of each character against itself; an even number
    int most_ticks;        // after which a fight has timed out
    uint64_t seed;
    rp_tasks tasks;
    // If set, it is called now and then, on the caller's thread.
    void (*progress)(int done, int total, void *context);
    void *context;
} rp_balance_def;

typedef enum rp_ending { RP_ENDING_KILL, RP_ENDING_DRAW, RP_ENDING_TIME_OUT } rp_ending;

typedef struct rp_duel {
    int sides[2];     // places in the cast
    rp_ending ending; // in a draw, both died in one tick
    int winner;       // of a kill: 0 or 1, into `sides`
    int ticks;
} rp_duel;

// Whole numbers, whose sums are the same in any order. What an arrow does is its archer's.
typedef struct rp_move_tally {
    int64_t uses;
    int64_t hits;   // that did damage
    int64_t damage; // in thousandths
} rp_move_tally;

typedef struct rp_balance {
    int pair_count, duel_count, move_count;
    rp_duel *duels;       // fight F of pair P is at F * pair_count + P; odd fights swap the sides
    rp_move_tally *moves; // move M of the cast's Cth is at C * move_count + M
} rp_balance;

enum { RP_MAX_DUELS = 10000000 };

// Free the result even if it fails.
bool rp_balance_play(const rp_balance_def *def, rp_balance *result, rp_error *error);
void rp_balance_free(rp_balance *result);
