// Behaviour trees, built from C, on an actor that only stands there.
#include "test.h"

#include <riposte/core.h>

#include <string.h>

#define NAMES(...) RP_ITEMS(const char *, __VA_ARGS__)
#define CHOICES(...) RP_ITEMS(rp_choice_def, __VA_ARGS__)

static rp_rules *rules_of(const rp_brain_def *brains, int count, rp_error *error) {
    const rp_move_def ready = {"ready", .phases = RP_ITEMS(rp_phase_def, {.ticks = 10000})};
    const rp_character_def thinker = {"thinker", .body.radius = 0.3f, .brain = brains[0].name};
    return rp_rules_create(&(rp_rules_def){.moves = {&ready, 1},
                                           .characters = {&thinker, 1},
                                           .brains = {brains, count}},
                           NULL, error);
}

// The first letter of the running leaf's name, on each tick.
static const char *trace(const rp_brain_def *brains, int count, int ticks) {
    static char letters[2048];
    rp_error error;
    rp_rules *rules = rules_of(brains, count, &error);
    RP_EXPECT(rules, "%s", error.message);
    rp_world *world = rp_world_create(&(rp_world_def){.rules = rules}, NULL, NULL);
    const rp_actor_id actor = rp_actor_create(world, &(rp_actor_def){0});
    for (int tick = 0; tick < ticks; tick++) {
        rp_view view;
        rp_world_tick(world, NULL);
        rp_actor_view(world, actor, &view);
        letters[tick] = *rp_rules_name(rules, RP_NAME_CHOICE, view.choice);
    }
    letters[ticks] = '\0';
    rp_free(world);
    rp_free(rules);
    return letters;
}

static void expect_trace(const rp_brain_def *brains, int count, const char *expected) {
    const char *letters = trace(brains, count, (int)strlen(expected));
    RP_EXPECT(!strcmp(letters, expected), "%s", letters);
}

RP_TEST(a_sequence_runs_a_shared_subtree_in_each_of_its_places) {
    const rp_brain_def brains[] = {
        {"main", .sequence = CHOICES({.use = "pair"}, {"c", .ticks = "2"}, {.use = "pair"},
                                     {"d", .ticks = "1"})},
        {"pair", .sequence = CHOICES({"a", .ticks = "1"}, {"b", .ticks = "1"})}};
    expect_trace(brains, 2, "abccabdabccabd");
}

RP_TEST(a_selector_passes_over_a_branch_with_nothing_to_start) {
    const rp_brain_def brain = {
        "main",
        .first = CHOICES({.first = CHOICES({"a", .when = NAMES("time >= 4"), .ticks = "1"})},
                         {.sequence = CHOICES({"b", .ticks = "2"}, {"x", .when = NAMES("0")},
                                              {"y", .ticks = "1"})})};
    expect_trace(&brain, 1, "bbbbaaa");
}

RP_TEST(only_an_urgent_choice_or_an_until_cuts_a_branch_short) {
    const rp_brain_def brain = {
        "main", .reaction = "1",
        .first = CHOICES({"p", .when = NAMES("time >= 1", "time < 3 || time > 7")},
                         {"u", .when = NAMES("time == 3"), .urgent = true, .ticks = "2"},
                         {.until = NAMES("time >= 8"), .first = CHOICES({"s", .ticks = "99"})})};
    expect_trace(&brain, 1, "sssuussspp");
}

RP_TEST(scored_choices_are_drawn_by_their_odds) {
    const rp_brain_def brain = {
        "main", .choices = CHOICES({"a", .score = "3", .ticks = "1"}, {"b", .ticks = "1"},
                                   {.score = "50", .first = CHOICES({"x", .when = NAMES("0")})})};
    int a = 0, b = 0;
    for (const char *letter = trace(&brain, 1, 2000); *letter; letter++) {
        a += *letter == 'a';
        b += *letter == 'b';
    }
    RP_EXPECT_EQ(a + b, 2000);
    RP_EXPECT_NEAR(a, 1500, 70);
}

static void expect_fault(rp_brain_def brain, const char *message) {
    rp_error error;
    RP_EXPECT(!rules_of(&brain, 1, &error));
    RP_EXPECT(strstr(error.message, message), "%s", error.message);
}

RP_TEST(a_malformed_tree_is_refused_with_its_place) {
    expect_fault((rp_brain_def){"loop", .first = CHOICES({.use = "loop"}, {.use = "loop"})},
                 "in a circle");
    expect_fault((rp_brain_def){"main", .first = CHOICES({.sequence = CHOICES({.use = "mian"})})},
                 "first[0].sequence[0].use: no brain \"mian\"");
    expect_fault(
        (rp_brain_def){"main", .first = CHOICES({.ticks = "5", .first = CHOICES({.name = "a"})})},
        "first[0]: it holds other choices");
    expect_fault(
        (rp_brain_def){"main", .first = CHOICES({.name = "a"}), .sequence = CHOICES({.name = "b"})},
        "sequence: cannot stand beside");
}

RP_TEST(a_brain_with_no_body_gets_its_turn_though_nobody_else_asks) {
    enum { SUMMONER, WISP, VICTIM };
    const rp_move_def moves[] = {
        {"ready", .phases = RP_ITEMS(rp_phase_def, {.ticks = 100})},
        {"summon", .phases = RP_ITEMS(rp_phase_def, {.ticks = 100}),
         .windows = RP_ITEMS(rp_window_def, {.from = "10", .action.spawn.character = "wisp"})}};
    const rp_character_def characters[] = {{"summoner", .body.radius = 0.3f, .start = "summon"},
                                           {"wisp", .brain = "haunt"},
                                           {"victim", .body.radius = 0.3f}};
    const rp_brain_def brain = {"haunt", .first = CHOICES({"strike", .turn = true, .ticks = "50"})};
    rp_rules *rules =
        rp_rules_create(&(rp_rules_def){.moves = {moves, RP_COUNT(moves)},
                                        .characters = {characters, RP_COUNT(characters)},
                                        .brains = {&brain, 1}},
                        NULL, NULL);
    rp_world *world = rp_world_create(&(rp_world_def){.rules = rules}, NULL, NULL);
    rp_actor_create(world, &(rp_actor_def){.character = SUMMONER});
    rp_actor_create(world, &(rp_actor_def){VICTIM, .position.z = 3, .team = 1});
    for (int tick = 0; tick < 20; tick++) rp_world_tick(world, NULL);
    rp_view views[3];
    rp_mind_view mind;
    RP_EXPECT_EQ(rp_world_views(world, views, RP_COUNT(views)), 3);
    RP_EXPECT(views[2].character == WISP && views[2].target.generation);
    RP_EXPECT(rp_actor_mind(world, views[2].id, &mind) && mind.has_turn);
    rp_free(world);
    rp_free(rules);
}
