// Brains fight at the range that their own weapons, and their foes', really have.
#include "frames.h"
#include "scripted.h"

#include <stdio.h>
#include <string.h>

#define BLADE(keys) "'shapes': {'blade': {'joint': 'grip_r', " keys "}}"

// The first fights with the stock brain. The second is the player, and stands still.
static rp_run *meet(const char *first, const char *second) {
    const char *folder = game_begin();
    char keys[512];
    game_data("game.json", "'scene': 'duel', 'include': ['templates/humanoid.json']");
    game_data(
        "moves/basic.json",
        "'moves': {'cut': {'clip': 'sword_light1', 'phases': [{'name': 'windup', 'ticks': 16},"
        "    {'name': 'strike', 'ticks': 5}, {'name': 'recover'}], 'windows': ["
        "  {'to': 'recover', 'turn': 12, 'face': 'other'},"
        "  {'in': 'strike', 'hit': {'shape': 'blade', 'damage': {'slash': 0.1}}}]},"
        "  'smash': {'extends': 'cut', 'clip': 'sword_heavy', 'phases': [{'name': 'windup',"
        "    'ticks': 32}, {'name': 'strike', 'ticks': 6}, {'name': 'recover'}]}}");
    game_data(
        "characters/pawn.json",
        "'characters': {'sword': {'extends': 'humanoid', 'model': 'characters/knight.glb',"
        "    'clips': {'*': 'sword_*'}, 'brain': 'duellist', 'set': {'light': 'cut'},"
        "    'regions': {'guard_arms': {'joints': {'chest': 1}}},"
        "    " BLADE(
            "'span': [0, 0.9, 0], 'radius': 0.06") "},"
                                                   "  'dagger': {'extends': 'sword', " BLADE(
                                                       "'span': [0, 0.2, 0]") "},"
                                                                              "  'pike': "
                                                                              "{'extends': "
                                                                              "'sword', " BLADE(
                                                                                  "'at': [0, 2.8, "
                                                                                  "0], 'span': [0, "
                                                                                  "0.9, 0]") "},"
                                                                                             "  "
                                                                                             "'gian"
                                                                                             "t': "
                                                                                             "{'"
                                                                                             "exten"
                                                                                             "ds': "
                                                                                             "'swor"
                                                                                             "d', "
                                                                                             "'scal"
                                                                                             "e': "
                                                                                             "1.7, "
                                                                                             "'set'"
                                                                                             ": "
                                                                                             "{'"
                                                                                             "light"
                                                                                             "': "
                                                                                             "'smas"
                                                                                             "h'}}"
                                                                                             "}");
    snprintf(keys, sizeof keys,
             "'spawns': [{'character': '%s', 'player': true},"
             "           {'character': '%s', 'position': [0, 0, 8], 'yaw': 180, 'team': 1}]",
             second, first);
    game_data("scenes/duel.json", keys);
    return scripted_run(folder, (rp_run_def){0});
}

static float ask_foe(rp_run *run, const char *formula) {
    float value = 0;
    RP_EXPECT(rp_actor_evaluate(rp_run_world(run), run_foe(run), rp_run_player(run), formula,
                                &value, NULL));
    return value;
}

static float reach_of(rp_run *run, const char *character, const char *move) {
    const rp_rules *rules = rp_run_game(run)->rules;
    const rp_frames_def def = {.rules = rules,
                               .character = rp_rules_find(rules, RP_NAME_CHARACTER, character),
                               .move = rp_rules_find(rules, RP_NAME_MOVE, move),
                               .dummy = run_view(run, rp_run_player(run)).character};
    rp_frames frames;
    RP_EXPECT(rp_frames_measure(&def, &frames, NULL));
    return frames.reach - ask_foe(run, "radius + other.radius");
}

RP_TEST(the_reach_that_is_baked_is_what_playing_the_move_finds) {
    static const char *const blows[][3] = {{"skeleton", "bone_cut", "reach.light"},
                                           {"brute", "hammer_slam", "reach.heavy"},
                                           {"archer", "bow_swipe", "reach.light"},
                                           {"wolf", "bite", "reach.light"},
                                           {"wolf", "pounce", "reach.heavy"}};
    for (int i = 0; i < RP_COUNT(blows); i++) {
        char scene[256];
        snprintf(scene, sizeof scene,
                 "'spawns': [{'character': 'knight', 'player': true},"
                 "           {'character': '%s', 'position': [0, 0, 8], 'team': 1}]",
                 blows[i][0]);
        rp_run *run = run_arena(scene, (rp_run_def){0});
        RP_EXPECT_NEAR(ask_foe(run, blows[i][2]), reach_of(run, blows[i][0], blows[i][1]), 0.3);
        run_end(run);
    }
}

RP_TEST(a_dagger_a_pike_and_a_giant_each_strike_from_where_they_land) {
    static const char *const names[] = {"dagger", "sword", "giant", "pike"};
    for (int i = 0; i < RP_COUNT(names); i++) {
        rp_run *run = meet(names[i], "sword");
        const char *move = strcmp(names[i], "giant") ? "cut" : "smash";
        const int cut = rp_rules_find(rp_run_game(run)->rules, RP_NAME_MOVE, move);
        const float reach = reach_of(run, names[i], move);
        int swings = 0, hits = 0;
        float widest = 0;
        for (int tick = 0; tick < 2400; tick++) {
            const float gap = ask_foe(run, "gap");
            idle(run, 1);
            const rp_events events = rp_world_events(rp_run_world(run));
            for (const rp_event *e = events.items; e < events.items + events.count; e++) {
                hits += e->kind == RP_EVENT_HIT;
                if (e->kind != RP_EVENT_MOVE || e->move != cut) continue;
                swings++;
                widest = rp_max(widest, gap);
            }
        }
        RP_EXPECT(widest > 0.4 * reach && widest < reach);
        RP_EXPECT(swings >= 8 && hits >= swings * 0.85, "%s: %d of %d", names[i], hits, swings);
        run_end(run);
    }
}

RP_TEST(a_brain_defends_against_a_pike_from_a_gap_at_which_it_ignores_a_dagger) {
    for (int is_pike = 0; is_pike < 2; is_pike++) {
        rp_run *run = meet("sword", is_pike ? "pike" : "dagger");
        const int cut = rp_rules_find(rp_run_game(run)->rules, RP_NAME_MOVE, "cut");
        int defences = 0;
        idle(run, 30);
        for (int tick = 0; tick < 1200; tick++) {
            const rp_order orders[] = {
                {RP_ORDER_PLACE, run_foe(run), .vector = {0, 0, 4}, .value = 180},
                {RP_ORDER_PLACE, .actor = rp_run_player(run)},
                {RP_ORDER_MOVE, rp_run_player(run), .index = cut}};
            rp_run_tick(run, NULL, (rp_orders){orders, tick % 60 ? 2 : 3});
            defences += ask_foe(run, "guarding || invulnerable") != 0;
        }
        RP_EXPECT_EQ(defences > 0, is_pike);
        run_end(run);
    }
}
