// Brains in the arena's bodies: what they notice, where they go, and how they fight.
#include "sample_run.h"

#include <riposte/mind.h>

#include <string.h>

#define FLOOR "{'position': [0, -1, 0], 'size': [40, 1, 40]}"
#define MESH "'navigation': {'radius': 0.4}, "
#define HERO(at) "{'character': 'knight', 'player': true, 'position': " at "}"
#define FOE(name, keys) "{'character': '" name "', 'team': 1, " keys "}"
// A tower, 4 m high, with a ladder on its near face.
#define TOWER                                                                                      \
    "{'position': [0, 0, 7], 'size': [6, 4, 6]}, {'position': [0, 0, 3.9], 'anchor': {'kind': "    \
    "'ladder', 'span': [0, 4, 0], 'spacing': 0.6}}"

static rp_run *begin(const char *scene) {
    return run_arena(scene, (rp_run_def){0});
}

static rp_actor_id actor_at(rp_run *run, int index) {
    return rp_run_views(run).items[index].id;
}

static rp_mind_view mind_of(rp_run *run, rp_actor_id actor) {
    rp_mind_view mind;
    RP_EXPECT(rp_actor_mind(rp_run_world(run), actor, &mind));
    return mind;
}

static bool is_running(rp_run *run, rp_actor_id actor, const char *choice) {
    const rp_mind_view mind = mind_of(run, actor);
    const int name = rp_rules_find(rp_run_game(run)->rules, RP_NAME_CHOICE, choice);
    RP_EXPECT(name != RP_NO_NAME);
    for (int i = 0; i < mind.depth; i++)
        if (mind.branch[i] == name) return true;
    return false;
}

static void idle(rp_run *run, int ticks) {
    for (int i = 0; i < ticks; i++) rp_run_tick(run, NULL, (rp_orders){0});
}

static void order(rp_run *run, rp_order given) {
    rp_run_tick(run, NULL, (rp_orders){&given, 1});
}

static void set_health(rp_run *run, rp_actor_id actor, float value) {
    const int health = rp_rules_find(rp_run_game(run)->rules, RP_NAME_STAT, "health");
    order(run, (rp_order){RP_ORDER_SET_STAT, actor, health, .value = value});
}

static bool has_target(rp_run *run, rp_actor_id actor) {
    return run_view(run, actor).target.generation != 0;
}

// Whether it does within so many ticks.
static bool comes_to(rp_run *run, rp_actor_id actor, rp_vec3 place, float metres, int ticks) {
    for (; ticks > 0 && rp_distance(run_view(run, actor).position, place) > metres; ticks--)
        idle(run, 1);
    return ticks > 0;
}

static bool comes_to_run(rp_run *run, rp_actor_id actor, const char *choice, int ticks) {
    for (; ticks > 0 && !is_running(run, actor, choice); ticks--) idle(run, 1);
    return ticks > 0;
}

static int hits_on(rp_run *run, rp_actor_id victim) {
    const rp_events events = rp_world_events(rp_run_world(run));
    int hits = 0;
    for (int i = 0; i < events.count; i++)
        hits +=
            events.items[i].kind == RP_EVENT_HIT && rp_same_actor(events.items[i].other, victim);
    return hits;
}

RP_TEST(a_guard_notices_only_what_is_in_its_cone_and_in_line_and_not_at_once) {
    rp_run *run = begin("'nodes': [" FLOOR ", {'position': [5, 0, 3], 'size': [4, 3, 0.3]}], "
                        "'spawns': [" HERO("[0, 0, -6]") ", " FOE("skeleton", "'yaw': 0") "]");
    const rp_actor_id hero = rp_run_player(run), guard = run_foe(run);
    idle(run, 60);
    RP_EXPECT(!has_target(run, guard), "behind it");
    order(run, (rp_order){RP_ORDER_PLACE, hero, .vector = {8, 0, 5}});
    idle(run, 60);
    RP_EXPECT(!has_target(run, guard), "behind the wall");
    RP_EXPECT_EQ(mind_of(run, guard).lost, -1);
    order(run, (rp_order){RP_ORDER_PLACE, hero, .vector = {0, 0, 8}});
    idle(run, 6);
    RP_EXPECT(!has_target(run, guard), "within its reaction time");
    idle(run, 20);
    RP_EXPECT(has_target(run, guard));
    run_end(run);
}

RP_TEST(a_run_behind_its_back_is_heard_and_a_walk_is_not) {
    for (int stick = 40; stick < 128; stick += 87) {
        rp_run *run = begin("'spawns': [" HERO("[-3, 0, -4]") ", " FOE("skeleton", "'yaw': 0") "]");
        const rp_actor_id guard = run_foe(run);
        for (int i = 0; i < 90; i++)
            rp_run_tick(run, &(rp_command){.stick_x = (int8_t)stick}, (rp_orders){0});
        RP_EXPECT_EQ(mind_of(run, guard).lost >= 0, stick == 127);
        idle(run, 60);
        RP_EXPECT_EQ(has_target(run, guard), stick == 127);
        run_end(run);
    }
}

RP_TEST(it_searches_where_it_lost_its_target_and_then_goes_back_to_its_post) {
    rp_run *run = begin(MESH "'nodes': [" FLOOR "], 'spawns': [" HERO("[0, 0, 12]") ", " FOE(
        "skeleton", "'position': [0, 0, -3], 'yaw': 20") "]");
    const rp_actor_id guard = run_foe(run);
    idle(run, 40);
    RP_EXPECT(has_target(run, guard));
    order(run, (rp_order){RP_ORDER_REMOVE, .actor = rp_run_player(run)});
    RP_EXPECT(comes_to(run, guard, rp_vec(0, 0, -3), 1.5f, 600), "the gone leave no trail");
    run_end(run);

    run = begin(MESH "'nodes': [" FLOOR ", {'position': [0, 0, 16], 'size': [40, 3, 0.3]}], "
                     "'spawns': [" HERO("[0, 0, 12]") ", " FOE(
                         "skeleton", "'position': [0, 0, -3], 'yaw': 20") "]");
    const rp_actor_id seeker = run_foe(run);
    idle(run, 40);
    order(run, (rp_order){RP_ORDER_PLACE, rp_run_player(run), .vector = {30, 0, 19}});
    RP_EXPECT(comes_to_run(run, seeker, "investigate", 30));
    RP_EXPECT_CLOSE(mind_of(run, seeker).memory, rp_vec(0, 0, 12), 0.1);
    RP_EXPECT(comes_to(run, seeker, rp_vec(0, 0, 12), 0.5f, 300));
    RP_EXPECT(comes_to_run(run, seeker, "prowl", 120));
    RP_EXPECT(comes_to(run, seeker, rp_vec(0, 0, -3), 0.5f, 1200));
    idle(run, 60);
    RP_EXPECT_NEAR(run_view(run, seeker).yaw / RP_DEGREES, 20, 6);
    run_end(run);
}

RP_TEST(a_patrol_goes_round_a_wall_waits_and_begins_again) {
    rp_run *run = begin(
        MESH
        "'nodes': [" FLOOR ", {'size': [0.5, 3, 4]}, {'position': [0, 0, -10], 'size': [40, 3, "
        "1]}], 'routes': {'round': {'points': [{'at': [3, 0, 0], 'wait': 90, 'face': [0, -1]}, "
        "{'at': [-3, 0, 0]}]}}, 'spawns': [" HERO("[0, 0, -15]") ", " FOE(
            "skeleton", "'position': [-3, 0, 0], 'route': 'round'") "]");
    const rp_actor_id guard = run_foe(run);
    for (int lap = 0; lap < 2; lap++) {
        RP_EXPECT(comes_to(run, guard, rp_vec(3, 0, 0), 0.4f, 400));
        idle(run, 90);
        RP_EXPECT_CLOSE(run_view(run, guard).position, rp_vec(3, 0, 0), 0.5);
        RP_EXPECT_NEAR(rp_abs(run_view(run, guard).yaw), RP_PI, 0.1);
        RP_EXPECT(comes_to(run, guard, rp_vec(-3, 0, 0), 0.4f, 400));
    }
    run_end(run);
}

RP_TEST(two_who_swap_places_head_on_arrive_in_time_and_never_touch) {
    const char *folder = game_begin();
    game_data(
        "game.json",
        "'scene': 'swap', 'moves': {'stride': {'drive': 'stick', 'speed': 3, 'phases': "
        "[{'ticks': 60, 'loop': true}]}}, 'brains': {'go': {'first': [{'to': 'route'}]}}, "
        "'characters': {'agent': {'body': {'radius': 0.4}, 'brain': 'go', 'start': 'stride'}}");
    game_data(
        "scenes/swap.json",
        "'routes': {'a': {'once': true, 'points': [{'at': [0, 0, 5]}]}, 'b': {'once': true, "
        "'points': [{'at': [0, 0, -5]}]}}, 'spawns': [{'character': 'agent', 'position': [0, "
        "0, -5], 'route': 'a'}, {'character': 'agent', 'position': [0, 0, 5], 'route': 'b'}]");
    rp_run *run = run_start((rp_run_def){.setup = {.game = folder, .bot = true}});
    const rp_actor_id a = actor_at(run, 0), b = actor_at(run, 1);
    for (int tick = 0; tick < 5 * RP_TICK_RATE; tick++) {
        idle(run, 1);
        // Bodies that met would be held apart at exactly 0.8 m.
        RP_EXPECT(rp_distance(run_view(run, a).position, run_view(run, b).position) > 0.85f);
    }
    RP_EXPECT_CLOSE(run_view(run, a).position, rp_vec(0, 0, 5), 0.35);
    RP_EXPECT_CLOSE(run_view(run, b).position, rp_vec(0, 0, -5), 0.35);
    run_end(run);
}

#define SIEGE(name, at)                                                                            \
    MESH "'nodes': [" FLOOR ", " TOWER "], 'spawns': [" HERO("[2, 4, 4.6]") ", " FOE(name, at) "]"

RP_TEST(a_knight_and_a_skeleton_climb_to_their_target_and_a_wolf_cannot) {
    static const char *const scenes[] = {SIEGE("wolf", "'position': [2, 0, -4]"),
                                         SIEGE("warden", "'position': [2, 0, -4]"),
                                         SIEGE("skeleton", "'position': [2, 0, -4]")};
    for (int i = 0; i < RP_COUNT(scenes); i++) {
        rp_run *run = begin(scenes[i]);
        RP_EXPECT_EQ(comes_to(run, run_foe(run), rp_vec(2, 4, 4.6f), 2.2f, 800), i > 0);
        run_end(run);
    }
}

RP_TEST(an_archer_patrols_up_and_down_a_ladder) {
    rp_run *run = begin(MESH "'nodes': [" FLOOR ", " TOWER "], 'routes': {'r': {'points': [{'at': "
                             "[0, 4, 8]}, {'at': [0, 0, 0]}]}}, 'spawns': [" HERO(
                                 "[19, 0, 19]") ", "
                                                "{'character': 'archer', 'route': 'r'}]");
    RP_EXPECT(comes_to(run, run_foe(run), rp_vec(0, 4, 8), 0.5f, 900));
    RP_EXPECT(comes_to(run, run_foe(run), rp_vec(0, 0, 0), 0.5f, 900));
    run_end(run);
}

RP_TEST(a_path_steps_off_a_low_ledge_and_goes_round_a_shut_door) {
    rp_run *run = begin(
        MESH
        "'nodes': [" FLOOR ", {'position': [0, 0, -6], 'size': [4, 2, 4]}, {'position': [-10.5, "
        "0, 2], 'size': [19, 3, 0.4]}, {'position': [4, 0, 2], 'size': [6, 3, 0.4]}, {'position': "
        "[0, 0, 2], 'size': [2, 3, 0.2], 'movable': true}], 'routes': {'r': {'points': [{'at': "
        "[0, 0, 6]}]}}, 'spawns': [" HERO("[-19, 0, 19]") ", " FOE(
            "sentry", "'position': [0, 2, -6], 'route': 'r'") "]");
    const rp_actor_id guard = run_foe(run);
    RP_EXPECT(comes_to(run, guard, rp_vec(7.5f, 0, 2), 1, 700));
    RP_EXPECT(comes_to(run, guard, rp_vec(0, 0, 6), 0.5f, 500));
    run_end(run);
}

RP_TEST(a_bot_follows_its_route_through_a_door_a_fight_and_up_and_down_a_ladder) {
    const char *folders[] = {game_begin(), RP_BUILD_DIR "/stock"};
    game_data(
        "scenes/level.json", MESH
        "'nodes': [" FLOOR ", " TOWER ", {'position': [-10.5, 0, -8], 'size': [19, 3, 0.4]}, "
        "{'position': [10.5, 0, -8], 'size': [19, 3, 0.4]}, {'id': 'plate', 'position': [6, 0, "
        "-14], 'size': [1, 1, 1], 'trigger': true}, {'position': [0, 0, -8], 'size': [2, 3, "
        "0.2], 'path': [{'until': 'plate'}, {'position': [0, 3, 0], 'ticks': 300, 'hold': "
        "true}]}], 'routes': {'way': {'once': true, 'points': [{'at': [6, 0, -14]}, {'at': [0, "
        "4, 8], 'press': 'interact', 'until': 'stamina > 90'}, {'at': [-8, 0, 0]}]}}, 'spawns': "
        "[{'character': 'knight', 'position': [0, 0, -15], 'route': 'way'}, " FOE(
            "sentry", "'position': [3, 0, -1], 'yaw': 180") "]");
    rp_run *run = run_start((rp_run_def){
        .setup = {.game = ARENA, .assets = {folders, 2}, .scene = "level", .bot = true}});
    const rp_actor_id bot = rp_run_player(run), sentry = run_foe(run);
    set_health(run, sentry, 30);
    RP_EXPECT(comes_to(run, bot, rp_vec(0, 4, 8), 0.4f, 3000));
    rp_view foe;
    RP_EXPECT(!rp_actor_view(rp_run_world(run), sentry, &foe) || foe.dead);
    int presses = 0;
    const int interact = rp_rules_find(rp_run_game(run)->rules, RP_NAME_BUTTON, "interact");
    for (int tick = 0; tick < 900 && mind_of(run, bot).route != RP_NO_NAME; tick++) {
        idle(run, 1);
        presses += run_view(run, bot).command.pressed >> interact & 1;
    }
    RP_EXPECT_EQ(presses, 1);
    RP_EXPECT_CLOSE(run_view(run, bot).position, rp_vec(-8, 0, 0), 0.5);
    run_end(run);
}

static void set_difficulty(rp_run *run, float value) {
    const int index = rp_rules_find(rp_run_game(run)->rules, RP_NAME_VARIABLE, "difficulty");
    order(run, (rp_order){RP_ORDER_SET_VARIABLE, .index = index, .value = value});
}

RP_TEST(a_crowd_takes_turns_and_a_harder_one_takes_two_at_once) {
    for (int most = 1; most <= 2; most++) {
        rp_run *run = begin("'spawns': [" HERO("[0, 0, 0]") ", " FOE(
            "skeleton", "'position': [0, 0, 6], 'yaw': 180, 'count': 5, 'area': [6, 2]") "]");
        set_difficulty(run, (float)most);
        const rp_actor_id hero = rp_run_player(run);
        int peak = 0, hits = 0, had_one = 0;
        for (int tick = 0; tick < 2400; tick++) {
            set_health(run, hero, 100);
            hits += hits_on(run, hero);
            int holders = 0;
            for (int i = 1; i <= 5; i++) {
                const bool has_turn = mind_of(run, actor_at(run, i)).has_turn;
                holders += has_turn;
                had_one |= has_turn << i;
                RP_EXPECT(has_turn || !run_view(run, actor_at(run, i)).command.pressed ||
                          !is_running(run, actor_at(run, i), "attack"));
            }
            if (holders > peak) peak = holders;
        }
        RP_EXPECT_EQ(peak, most);
        RP_EXPECT(__builtin_popcount((unsigned)had_one) >= 4 && hits > 8, "%x, %d", had_one, hits);
        run_end(run);
    }
}

RP_TEST(an_archer_leads_a_runner_when_the_game_is_hard) {
    int hits[2] = {0};
    for (int hard = 0; hard < 2; hard++) {
        rp_run *run = begin("'spawns': [" HERO("[0, 0, 12]") ", " FOE("archer", "'yaw': 0") "]");
        const rp_actor_id hero = rp_run_player(run), archer = run_foe(run);
        set_difficulty(run, 2.0f * (float)hard);
        for (int tick = 0; tick < 900; tick++) {
            const rp_vec3 out =
                rp_sub(run_view(run, hero).position, run_view(run, archer).position);
            const rp_command round =
                rp_command_steer(rp_yaw_rotate(RP_PI / 2, rp_scale(rp_normalize(out), 0.9f)), 0);
            rp_run_tick(run, &round, (rp_orders){0});
            hits[hard] += hits_on(run, hero);
        }
        run_end(run);
    }
    RP_EXPECT(hits[0] <= 1 && hits[1] >= 4, "%d and %d", hits[0], hits[1]);
}

RP_TEST(a_boss_changes_its_branch_at_half_health) {
    rp_run *run = begin("'spawns': [" HERO("[0, 0, 9]") ", " FOE("brute", "'yaw': 0") "]");
    const rp_actor_id boss = run_foe(run);
    RP_EXPECT(comes_to_run(run, boss, "first phase", 60));
    set_health(run, boss, 60);
    RP_EXPECT(comes_to_run(run, boss, "second phase", 120));
    run_end(run);
}

RP_TEST(a_hard_foe_guards_against_a_slow_blow_and_punishes_a_drink) {
    int guards = 0, punishes = 0;
    rp_run *run = begin("'spawns': [" HERO("[0, 0, 0]") ", " FOE(
        "warden", "'position': [0, 0, 2], 'yaw': 180") "]");
    const rp_actor_id hero = rp_run_player(run), foe = run_foe(run);
    const int heavy = rp_rules_find(rp_run_game(run)->rules, RP_NAME_BUTTON, "heavy");
    const int drink = rp_rules_find(rp_run_game(run)->rules, RP_NAME_MOVE, "drink");
    set_difficulty(run, 2);
    for (int swing = 0; swing < 30; swing++) {
        set_health(run, hero, 100);
        set_health(run, foe, 100);
        if (swing % 2) order(run, (rp_order){RP_ORDER_MOVE, hero, .index = drink});
        for (int tick = 0; tick < 110; tick++) {
            rp_run_tick(run, &(rp_command){.pressed = (uint16_t)((tick == 0) << heavy)},
                        (rp_orders){0});
            const bool is_new = mind_of(run, foe).age == 1;
            guards += is_new && is_running(run, foe, "defend");
            punishes += is_new && is_running(run, foe, "punish");
        }
    }
    RP_EXPECT(guards >= 3 && punishes >= 2, "%d and %d", guards, punishes);
    run_end(run);
}

RP_TEST(a_written_link_is_jumped_and_survives_being_sent_to_a_peer) {
    rp_run *run =
        begin("'navigation': {'radius': 0.4, 'links': [{'kind': 'jump', 'from': [0, 0, 2.5], 'to': "
              "[0, 0, "
              "5]}]}, 'nodes': [{'position': [0, -1, -2], 'size': [6, 1, 10]}, {'position': [0, "
              "-1, 7.5], "
              "'size': [6, 1, 6]}, {'position': [50, -1, 0], 'size': [4, 1, 4]}], 'routes': {'r': "
              "{'points': [{'at': [0, 0, 8]}]}}, 'spawns': [" HERO("[50, 0, 0]") ", " FOE(
                  "warden", "'position': [0, 0, -3], 'route': 'r'") "]");
    RP_EXPECT(comes_to(run, run_foe(run), rp_vec(0, 0, 8), 0.5f, 600));
    const rp_block *sent = (const rp_block *)rp_run_stage(run)->navmesh;
    rp_navmesh *received = rp_navmesh_load(sent, sent->size, NULL, NULL);
    RP_EXPECT(received && rp_navmesh_link_count(received) == 1);
    rp_free(received);
    run_end(run);
}

RP_TEST(a_faulty_route_is_reported_with_its_key) {
    rp_run *run = begin("'spawns': [" HERO("[0, 0, 0]") "]");
    game_data("scenes/typos.json",
              "'routes': {'wall': {'points': [{'at': [0, 0, 0], 'press': 'intract'}]}}, "
              "'spawns': [{'character': 'knight', 'route': 'wal'}]");
    game_data("scenes/aloft.json",
              MESH "'nodes': [" FLOOR "], 'routes': {'r': {'points': [{'at': [0, 3, 0]}]}}");
    static const struct {
        const char *scene, *key, *cause;
    } cases[] = {{"typos", "routes.wall", "points[0]: press: no button"},
                 {"typos", "spawns[0].route", "did you mean \"wall\""},
                 {"aloft", "routes.r.points[0].at", "is off the navmesh"}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        rp_stage *stage = rp_stage_load(NULL, rp_run_game(run), cases[i].scene, NULL);
        const rp_data_faults faults = rp_bundle_faults(stage->bundle);
        bool found = false;
        for (int f = 0; f < faults.count; f++)
            found |= !strcmp(faults.items[f].key, cases[i].key) &&
                     strstr(faults.items[f].cause, cases[i].cause);
        RP_EXPECT(found, "%s", cases[i].key);
        rp_stage_free(stage);
    }
    run_end(run);
}

RP_TEST(a_bot_opens_a_door_that_bars_its_only_way) {
    const char *folders[] = {game_begin(), RP_BUILD_DIR "/stock"};
    game_write("scripts/gate.lua", "on('use', 'gate', function() release('gate') end)");
    game_data(
        "scenes/level.json", MESH
        "'scripts': 'gate', 'nodes': [" FLOOR ", {'position': [-10.5, 0, 0], 'size': "
        "[19, 3, 0.4]}, {'position': [10.5, 0, 0], 'size': [19, 3, 0.4]}, {'id': 'gate', 'size': "
        "[2, 3, 0.2], 'interact': {'prompt': 'Open', 'once': true}, 'path': [{'hold': true}, "
        "{'position': [0, 3, 0], 'hold': true}]}], 'routes': {'way': {'once': true, 'points': "
        "[{'at': [-6, 0, 5]}]}}, 'spawns': [{'character': 'knight', 'position': [5, 0, -4], "
        "'route': 'way'}]");
    rp_run *run = run_start((rp_run_def){
        .setup = {.game = ARENA, .assets = {folders, 2}, .scene = "level", .bot = true}});
    RP_EXPECT(comes_to(run, rp_run_player(run), rp_vec(-6, 0, 5), 0.5f, 600));
    run_end(run);
}
