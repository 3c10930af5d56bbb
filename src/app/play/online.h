// A sitting's part in a network match: the forms that lead to it, and the screens that follow it.
#pragma once

#include "files.h"
#include "net/match.h"
#include "ui/toolkit.h"

typedef struct rp_online {
    rp_match *match; // or NULL
    rp_match_report report;
    char address[256], code[32], record[RP_PATH_SIZE]; // that the match points to
    uint64_t luck;                                     // of --bot
} rp_online;

struct rp_session;

// Sets the forms' defaults, and opens the match that the command line asks for, if it does.
bool rp_online_begin(struct rp_session *session, rp_error *error);
// Leaves the match, if there is one.
void rp_online_end(struct rp_session *session);
// True if the event was about netplay, and nothing else should act on it.
bool rp_online_answer(struct rp_session *session, const rp_ui_event *event);

// These two need a match. They stand in for rp_run_poll and rp_run_tick.
void rp_online_poll(struct rp_session *session, double seconds);
bool rp_online_tick(struct rp_session *session, const rp_command *command);

// rp_match_open, for a user: it prints the join code, and with no `record` it chooses a file in the
// player's folder, whose name it keeps in `record`.
rp_match *rp_match_open_aloud(rp_run *run, rp_match_def def, char record[RP_PATH_SIZE],
                              rp_error *error);
