// The example games, on the third-party models that they were written for.
#include "program.h"
#include "run.h"

#include <string.h>

enum { LONGEST_DUEL = 180 * RP_TICK_RATE, MOST_MOVES = 128 };

typedef struct example {
    const char *game, *assets;
} example;

static const example kaykit = {RP_SOURCE_DIR "/examples/kaykit", "characters/kaykit-adventurers"};
static const example mannequin = {RP_SOURCE_DIR "/examples/mannequin", "characters/souls-template"};

// What some duels came to.
typedef struct record {
    uint64_t hash;
    int played[MOST_MOVES], landed[MOST_MOVES];
} record;

static rp_run *start(example game, const rp_kernels *kernels) {
    const char *assets[] = {test_corpus(game.assets), RP_BUILD_DIR "/stock"};
    rp_error error;
    rp_run *run = rp_run_create(
        &(rp_run_def){.setup = {.game = game.game, .assets = {assets, 2}, .bot = true, .seed = 1},
                      .kernels = kernels},
        &error);
    RP_EXPECT(run, "%s", error.message);
    RP_EXPECT(rp_rules_count(rp_run_game(run)->rules, RP_NAME_MOVE) <= MOST_MOVES);
    return run;
}

static void fight_to_a_death(rp_run *run, record *seen) {
    for (int tick = 0; rp_run_deaths(run) == 0; tick++) {
        RP_EXPECT(tick < LONGEST_DUEL, "nobody has died");
        rp_run_tick(run, NULL, (rp_orders){0});
        const rp_events events = rp_world_events(rp_run_world(run));
        for (const rp_event *event = events.items; event < events.items + events.count; event++) {
            if (event->kind == RP_EVENT_MOVE) seen->played[event->move]++;
            if (event->kind == RP_EVENT_HIT) seen->landed[event->move]++;
        }
    }
    seen->hash = rp_world_hash(rp_run_world(run));
}

static void expect_one_duel_on_every_lane_count(example game) {
    record narrow = {0};
    for (int lanes = 4; lanes <= RP_MAX_LANES && rp_kernels_select(lanes); lanes *= 2) {
        rp_run *run = start(game, rp_kernels_select(lanes));
        record seen = {0};
        fight_to_a_death(run, &seen);
        rp_run_close(run, NULL);
        if (lanes == 4) narrow = seen;
        RP_EXPECT(!memcmp(&seen, &narrow, sizeof seen), "%d lanes fought another duel", lanes);
    }
}

// Each blow must connect in at least a third of its swings, at the ranges that the brain picks.
static void expect_moveset(example game, rp_names blows, rp_names others) {
    rp_run *run = start(game, NULL);
    const rp_rules *rules = rp_run_game(run)->rules;
    record seen = {0};
    for (int duel = 0; duel < 20; duel++) {
        fight_to_a_death(run, &seen);
        rp_run_restart(run);
    }
    for (int i = 0; i < blows.count + others.count; i++) {
        const char *name = i < blows.count ? blows.items[i] : others.items[i - blows.count];
        const int move = rp_rules_find(rules, RP_NAME_MOVE, name);
        RP_EXPECT(move != RP_NO_NAME && seen.played[move] > 0, "%s was never played", name);
        RP_EXPECT(i >= blows.count || 3 * seen.landed[move] >= seen.played[move],
                  "%s landed %d times in %d", name, seen.landed[move], seen.played[move]);
    }
    rp_run_close(run, NULL);
}

static void expect_no_faults(example game) {
    const test_result result = RP_RUN("check", game.game, "--assets", test_corpus(game.assets));
    RP_EXPECT(result.status == 0, "%s%s", result.out, result.err);
}

RP_TEST(the_guest_book_draws_its_form_or_names_what_is_missing) {
    const char *arguments[] = {RP_BUILD_DIR "/forms", RP_SOURCE_DIR "/examples/forms",
                               test_scratch("book.png"), NULL};
    const test_result run = test_run(arguments);
    RP_EXPECT(run.status == 0 && !*run.err, "%s", run.err);
    arguments[1] = RP_SOURCE_DIR "/examples/sprites";
    RP_EXPECT(strstr(test_run(arguments).err, "no form \"book\""));
}

RP_TEST(kaykit_has_no_faults) {
    expect_no_faults(kaykit);
}

RP_TEST(kaykit_fights_to_the_same_death_on_every_lane_count) {
    expect_one_duel_on_every_lane_count(kaykit);
}

RP_TEST(kaykit_combos_blocks_dodges_and_dies) {
    expect_moveset(kaykit, (rp_names)RP_ITEMS(const char *, "slice", "sweep", "chop", "cleave"),
                   (rp_names)RP_ITEMS(const char *, "guard_hit", "roll", "hurt_front_a", "die"));
}

RP_TEST(the_mannequin_has_no_faults) {
    expect_no_faults(mannequin);
}

RP_TEST(the_mannequin_fights_to_the_same_death_on_every_lane_count) {
    expect_one_duel_on_every_lane_count(mannequin);
}

RP_TEST(the_mannequin_lands_blows_with_both_weapons) {
    expect_moveset(mannequin,
                   (rp_names)RP_ITEMS(const char *, "slash", "backslash", "overhead",
                                      "charged_slash", "stab", "hew", "sweep", "whirl",
                                      "charged_hew", "shield_bash"),
                   (rp_names)RP_ITEMS(const char *, "guard_hit", "guard_break", "roll",
                                      "change_weapon", "die"));
}
