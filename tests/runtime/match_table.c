#include "match_table.h"

#include <stdio.h>
#include <string.h>

player players[3];
char address[32], code[RP_CODE_SIZE];
double seconds;

rp_match_report status(const player *p) {
    return rp_match_status(p->match);
}

void step(int wait) {
    seconds += 1.0 / RP_TICK_RATE;
    for (player *p = players; p < players + RP_COUNT(players); p++) {
        if (!p->match || p->hangs) continue;
        rp_match_poll(p->match, seconds, wait);
        rp_match_tick(p->match, p->fights ? rp_stand_in(p->run, &p->luck) : p->command);
        rp_match_flush(p->match);
    }
}

void quit(player *p) {
    if (p->match) {
        rp_match_end(p->match, RP_ENDING_LEFT, "P%d", status(p).seat + 1);
        AWAIT(!p->match->seats[0].peer && !p->match->seats[1].peer && !p->match->seats[2].peer);
    }
    rp_match_close(p->match);
    rp_run_close(p->run, NULL);
    *p = (player){0};
}

void quit_all(void) {
    for (int i = RP_COUNT(players) - 1; i >= 0; i--) quit(&players[i]);
}

void open_match(player *p, rp_match_def def) {
    rp_error error;
    snprintf(p->record, sizeof p->record, "%s%d.rec", test_scratch(""), (int)(p - players));
    def.record = p->record;
    p->luck = (uint64_t)(p - players) << 32;
    RP_EXPECT((p->match = rp_match_open(p->run, &def, &error)), "%s", error.message);
}

void begin_hosting(rp_run *run, rp_match_def def) {
    host->run = run;
    def.bind = "127.0.0.1";
    def.players += def.players ? 0 : 2;
    open_match(host, def);
    snprintf(address, sizeof address, " 127.0.0.1:%d ", status(host).port);
    memcpy(code, status(host).code, sizeof code);
}

void join(player *p, rp_run *run, const char *with) {
    p->run = run;
    open_match(p, (rp_match_def){address, .code = with});
}

rp_run *pawns(void) {
    static char folder[RP_PATH_SIZE];
    if (!*folder) snprintf(folder, sizeof folder, "%s", game_begin());
    return run_start((rp_run_def){.setup.game = folder});
}

void begin_pawns(rp_match_def def) {
    def.versus = true;
    begin_hosting(pawns(), def);
    join(guest, pawns(), code);
    AWAIT(status(guest).ticks > 20);
}
