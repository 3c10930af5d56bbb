// Matches on loopback sockets. All players are in this process, and tick as fast as they can.
#pragma once

#include "net/match_state.h"
#include "scripted.h"

enum { PATIENCE = 20000 }; // steps of a millisecond or more

typedef struct player {
    rp_run *run;
    rp_match *match;
    uint64_t luck;
    rp_command command;
    bool fights, hangs;
    char record[RP_PATH_SIZE];
} player;

extern player players[3];
static player *const host = &players[0], *const guest = &players[1];
extern char address[32], code[RP_CODE_SIZE];
extern double seconds;

rp_match_report status(const player *p);
void step(int wait);
void quit(player *p);
void quit_all(void);
void open_match(player *p, rp_match_def def);
void begin_hosting(rp_run *run, rp_match_def def);
void join(player *p, rp_run *run, const char *with);
rp_run *pawns(void);
void begin_pawns(rp_match_def def);

// The match's clock stands still meanwhile, so that a busy machine cannot time it out.
#define AWAIT(condition)                                                                           \
    for (int steps = 0; !(condition);                                                              \
         steps++, step(steps > 600), seconds -= steps > 600 ? 1.0 / RP_TICK_RATE : 0)              \
    RP_EXPECT(steps < PATIENCE)
