// The arena is fair: whoever is played, fights end, and nobody is locked out of them.
#include "program.h"
#include "run.h"

enum {
    LONGEST_FIGHT = 300 * RP_TICK_RATE,
    LONGEST_HELPLESS = 10 * RP_TICK_RATE, // a guard break, an execution and getting up take 6 s
    DUELS = 40,
};

static const char *const fighters[] = {"knight", "skeleton", "archer", "brute", "wolf"};
static const char *const single_foes[] = {"duel", "ronin", "archer", "brute", "wolf"};

static rp_run *start(const char *scene, const char *hero) {
    const rp_setup setup = {.game = RP_SOURCE_DIR "/games/arena",
                            .assets = RP_ITEMS(const char *, RP_BUILD_DIR "/stock"),
                            .scene = scene,
                            .hero = hero,
                            .bot = true,
                            .seed = 1};
    rp_error error;
    rp_run *run = rp_run_create(&(rp_run_def){.setup = setup}, &error);
    RP_EXPECT(run, "%s", error.message);
    return run;
}

static void expect_apart(rp_views views, const rp_rules *rules) {
    const rp_view *a = &views.items[0], *b = &views.items[1];
    if (a->dead || b->dead || b->radius == 0) return;
    RP_EXPECT(rp_distance(a->position, b->position) > 0.6f * (a->radius + b->radius),
              "%s is inside %s", rp_rules_name(rules, RP_NAME_MOVE, a->move),
              rp_rules_name(rules, RP_NAME_MOVE, b->move));
}

// Returns the ticks that it took.
static int fight(rp_run *run) {
    const rp_rules *rules = rp_run_game(run)->rules;
    int tick = 0, last_able = 0;
    for (; rp_run_outcome(run) == RP_OUTCOME_OPEN; tick++) {
        RP_EXPECT(tick < LONGEST_FIGHT, "the fight in %s never ends", rp_run_stage(run)->name);
        rp_run_tick(run, NULL, (rp_orders){0});
        const rp_views views = rp_run_views(run);
        const rp_view *hero = &views.items[0];
        if (hero->dead || hero->radius == 0 || rp_view_has(rules, hero, "free") ||
            rp_view_has(rules, hero, "cancels"))
            last_able = tick;
        RP_EXPECT(tick - last_able < LONGEST_HELPLESS, "still in %s",
                  rp_rules_name(rules, RP_NAME_MOVE, hero->move));
        if (views.count > 1) expect_apart(views, rules);
    }
    return tick;
}

RP_TEST(its_scenarios_pass) {
    const test_result result = RP_RUN("test", "arena");
    RP_EXPECT(result.status == 0, "%s%s", result.out, result.err);
}

RP_TEST(every_fighter_can_finish_a_fight_with_every_foe) {
    for (int i = 0; i < RP_COUNT(fighters) * RP_COUNT(single_foes); i++) {
        rp_run *run = start(single_foes[i / RP_COUNT(fighters)], fighters[i % RP_COUNT(fighters)]);
        fight(run);
        rp_run_close(run, NULL);
    }
}

RP_TEST(fights_among_several_end) {
    static const char *const scenes[] = {"skeletons", "melee"};
    for (int i = 0; i < RP_COUNT(scenes); i++) {
        rp_run *run = start(scenes[i], NULL);
        fight(run);
        rp_run_close(run, NULL);
    }
}

RP_TEST(the_warden_lasts_most_of_a_minute_and_mostly_loses) {
    rp_run *run = start("duel", NULL);
    const rp_order play_plainly = {
        RP_ORDER_SET_VARIABLE,
        .index = rp_rules_find(rp_run_game(run)->rules, RP_NAME_VARIABLE, "bot_skill")};
    int ticks = 0, wins = 0;
    for (int duel = 0; duel < DUELS; duel++) {
        rp_run_tick(run, NULL, (rp_orders){&play_plainly, 1});
        ticks += fight(run);
        wins += rp_run_outcome(run) == RP_OUTCOME_WON;
        rp_run_restart(run);
    }
    RP_EXPECT_NEAR((double)ticks / DUELS / RP_TICK_RATE, 45, 15);
    RP_EXPECT(wins > DUELS / 2 && wins < DUELS, "the player won %d of %d", wins, DUELS);
    rp_run_close(run, NULL);
}
