// The vault, played by its bot from the landing to the crown.
#include "program.h"
#include "scripted.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_TICKS = 15 * 60 * RP_TICK_RATE }; // several times what it needs, deaths included

static const char vault[] = RP_SOURCE_DIR "/games/vault";

static void finish(int seed) {
    static const char *const stock[] = {RP_BUILD_DIR "/stock"};
    rp_run *run = run_start((rp_run_def){
        .setup = {.game = vault, .assets = {stock, 1}, .seed = (uint64_t)seed, .bot = true}});
    int tick = 0;
    for (; tick < MOST_TICKS && rp_run_outcome(run) != RP_OUTCOME_WON; tick++) {
        rp_run_tick(run, NULL, (rp_orders){0});
        const char *notice = rp_run_notice(run);
        RP_EXPECT(!notice, "seed %d: %s", seed, notice);
    }
    printf("seed %d: %d s, %.0f slain, %.0f deaths\n", seed, tick / RP_TICK_RATE,
           (double)ask(run, "var.slain"), (double)ask(run, "var.deaths"));
    RP_EXPECT(tick < MOST_TICKS, "seed %d: it got no further than z = %.0f", seed,
              (double)ask(run, "position.z"));
    RP_EXPECT(ask(run, "var.breached && var.crypt_clear && var.king_dead") != 0);
    run_end(run);
}

RP_TEST(the_game_has_no_faults_and_passes_its_scenarios) {
    RP_EXPECT_TEXT(RP_RUN("check", vault).out, "no faults");
    RP_EXPECT_TEXT(RP_RUN("test", vault).out, " passed, 0 failed");
}

RP_TEST(the_bot_takes_the_crown) {
    const bool thorough = getenv("RIPOSTE_THOROUGH");
    for (int seed = 1; seed <= 12; seed++)
        if (thorough || seed == 4) finish(seed); // the quickest of them
}
