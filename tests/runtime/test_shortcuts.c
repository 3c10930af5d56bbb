// Work is skipped only where the outcome is the same.
#include "sample_run.h"

#include <stdlib.h>

static const char *const stock = RP_BUILD_DIR "/stock";

// Returns how many blows landed. A program has one search path, so both runs share it.
static int expect_one_fight(rp_setup setup, int ticks) {
    setup.game = ARENA;
    setup.assets = (rp_names){&stock, 1};
    rp_run *quick = run_start((rp_run_def){.setup = setup});
    rp_run *thorough = run_start((rp_run_def){.setup = setup, .no_shortcuts = true});
    int hits = 0;
    for (int tick = 0; tick < ticks; tick++) {
        rp_run_tick(quick, NULL, (rp_orders){0});
        rp_run_tick(thorough, NULL, (rp_orders){0});
        RP_EXPECT(rp_world_hash(rp_run_world(quick)) == rp_world_hash(rp_run_world(thorough)),
                  "at tick %d", tick);
        const rp_events events = rp_world_events(rp_run_world(quick));
        for (int i = 0; i < events.count; i++) hits += events.items[i].kind == RP_EVENT_HIT;
    }
    run_end(thorough);
    run_end(quick);
    return hits;
}

RP_TEST(a_battle_is_the_same_with_every_shortcut_off) {
    const int fighters = getenv("RIPOSTE_THOROUGH") ? 10000 : 200;
    RP_EXPECT(expect_one_fight((rp_setup){.hero = "knight", .fighters = fighters, .seed = 1}, 240) >
              fighters / 2);
}

RP_TEST(so_is_a_melee_of_the_whole_cast) {
    RP_EXPECT(expect_one_fight((rp_setup){.scene = "melee", .fighters = 140, .seed = 2}, 400) >
              100);
}
