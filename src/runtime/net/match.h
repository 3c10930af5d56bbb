// A run that is played over the network: a lobby, and then rounds with rollback.
#pragma once

#include "run.h"

enum {
    RP_DEFAULT_PORT = 27615,
    RP_CODE_SIZE = 8, // "K7Q-2XP"
};

typedef struct rp_match_def {
    const char *address; // "NAME" or "NAME:PORT", to join; NULL hosts
    const char *code;    // that its host was given
    const char *record;  // the file for a recording, or NULL
    bool keeps_record;   // otherwise it is removed unless there is a desync

    // The rest is the host's choice.
    const char *bind; // the local address to listen on; NULL is all of them
    int port;         // 0 lets the system pick
    int players;
    bool versus;
    int delay;    // ticks; 0 selects from 1 to 4, by the latency
    int ticks;    // of all rounds, after which it ends; 0 is no limit
    bool repeats; // each round follows the last by itself
} rp_match_def;

typedef enum rp_match_phase {
    RP_MATCH_CONNECTING,
    RP_MATCH_LOBBY,
    RP_MATCH_PLAYING,
    RP_MATCH_OVER,
} rp_match_phase;

typedef enum rp_ending {
    RP_ENDING_LOST, // first, since that is what ENet says of a timeout
    RP_ENDING_FINISHED,
    RP_ENDING_LEFT,
    RP_ENDING_NO_ANSWER,
    RP_ENDING_CODE,
    RP_ENDING_FULL,
    RP_ENDING_VERSION,
    RP_ENDING_RULES,
    RP_ENDING_SCENE,
    RP_ENDING_DESYNC,
    RP_ENDING_FAULT,
    RP_ENDINGS,
} rp_ending;

typedef struct rp_match_report {
    rp_match_phase phase;
    char code[RP_CODE_SIZE]; // these two are the host's
    int port;
    int seat, players, present;
    int delay;   // ticks
    float pace;  // as in rp_netplay_view
    int awaited; // the seat that has held the game up for long enough to be named, or -1

    // Of all rounds.
    int rounds, ticks, hits;
    int rollbacks, rerun, waits, dropped; // `waits` are ticks that could not run when due
    uint64_t hash;                        // of the last state of each round that has ended

    rp_ending ending; // once it is over
    char detail[600]; // which player, tick or field; it may be empty
} rp_match_report;

typedef struct rp_match rp_match;

// Hosts the run's scene, or begins to join. The run and the def's texts must outlive the match, and
// nothing else may tick, restart or reload the run.
rp_match *rp_match_open(rp_run *run, const rp_match_def *def, rp_error *error);
// Takes its leave, which may wait a moment for an answer. The run plays alone again from its next
// restart. Accepts NULL.
void rp_match_close(rp_match *match);

enum { RP_MATCH_RELOADED = 1, RP_MATCH_NEW_ROUND = 2 };

// Receives and sends. Call it at least every frame, with a steady clock. It waits up to `wait`
// milliseconds for a packet. Returns what has become of the run; the first is as for rp_run_poll.
unsigned rp_match_poll(rp_match *match, double seconds, int wait);
// In place of rp_run_tick. False if no tick could run.
bool rp_match_tick(rp_match *match, rp_command command);
// Sends the commands of the ticks that have just run, without waiting for the next poll.
void rp_match_flush(rp_match *match);
// On the host: begins the next round at the next poll.
void rp_match_rematch(rp_match *match);

rp_match_report rp_match_status(const rp_match *match);
// An English phrase, which string tables translate.
const char *rp_ending_text(rp_ending ending);

// A stand-in for a person: it goes for the nearest enemy and hammers the buttons. Unlike a brain,
// it is outside the state, so the other players cannot foresee it.
rp_command rp_stand_in(rp_run *run, uint64_t *luck);
