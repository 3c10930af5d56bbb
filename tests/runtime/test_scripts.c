// Level scripts, as a designer writes them and a player meets them.
#include "heap.h"
#include "replay/replay.h"
#include "run/run_state.h"
#include "scripted.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ALONE "'spawns': [" HERO "]"

static rp_run *begin(const char *scene, const char *lua) {
    return scripted_run(scripted_game(scene, lua), (rp_run_def){0});
}

RP_TEST(a_wait_lasts_its_ticks_and_a_timer_counts_down_in_formulas) {
    rp_run *run = begin(ALONE, "on('start', function()\n"
                               "  var.fuse = 20 var.a = 1 var.a = var.a + 1\n"
                               "  wait(10) var.a = now()\n"
                               "end)\n"
                               "on('timer', 'fuse', function() var.b = now() end)");
    idle(run, 6);
    RP_EXPECT(ask(run, "var.a == 2 && var.fuse == 15"));
    idle(run, 30);
    RP_EXPECT(ask(run, "var.a == 11 && var.b == 21 && var.fuse == 0"));
    run_end(run);
}

RP_TEST(a_line_is_trimmed_and_searched_for_plain_text) {
    rp_run *run = begin(ALONE, "local line = '  ' .. ('a'):rep(300) .. '-*-*-*- '\n"
                               "var.a = #line:match('^%s*(.-)%s*$')\n"
                               "var.b = line:find('-*-*-*-', 1, true)");
    idle(run, 3);
    RP_EXPECT(ask(run, "var.a == 307 && var.b == 303"));
    run_end(run);
}

RP_TEST(a_loop_over_matches_visits_each_of_them) {
    rp_run *run = begin(ALONE, "for n in ('1, 20, 300'):gmatch('%d+') do var.a = var.a + n end\n"
                               "for x, y in ('2x3 4x5'):gmatch('(%d)x(%d)') do\n"
                               "  var.b = var.b + x * y\n"
                               "end");
    idle(run, 3);
    RP_EXPECT(ask(run, "var.a") == 321);
    RP_EXPECT(ask(run, "var.b") == 26);
    run_end(run);
}

RP_TEST(orders_that_land_late_are_still_read_and_waited_for) {
    enum { DELAY = 12 };
    rp_run *run = begin(ALONE, "for i = 1, 3 do var.a = var.a + 1 wait(2) end var.b = 1");
    rp_order sent[64][4];
    int counts[64 + DELAY] = {0}, unobeyed = 0;
    for (int tick = 0; tick < 64; tick++) {
        const rp_orders orders = rp_run_script_orders(run);
        RP_EXPECT(orders.count <= 4);
        for (int i = 0; i < orders.count; i++) sent[tick][i] = orders.items[i];
        counts[tick + DELAY] = orders.count;
        rp_run_apply(run,
                     &(rp_input){.orders = {sent[tick < DELAY ? 0 : tick - DELAY], counts[tick]}});
        unobeyed += orders.count - counts[tick];
        rp_scripts_postpone(run->round.scripts, unobeyed);
        rp_run_scripts_react(run);
        if (tick == 40) RP_EXPECT(ask(run, "var.a == 2 && var.b == 0"));
    }
    RP_EXPECT(ask(run, "var.a == 3 && var.b == 1"));
    run_end(run);
}

static const char ambush[] =
    "'nodes': [{'id': 'hall', 'position': [2, 0, 0], 'size': [1, 2, 4], 'trigger': true},"
    "  {'id': 'pit', 'position': [0, 0, 9], 'spawner':"
    "    {'character': 'pawn', 'count': 5, 'most': 2, 'area': [4, 2], 'trigger': 'hall'}}]," ALONE;

RP_TEST(a_region_sends_its_foes_a_few_at_a_time_and_the_recording_needs_no_lua) {
    const char *folder = scripted_game(
        ambush, "on('enter', 'hall', function(who) who:set('arrows', 4) end)\n"
                "on('spawn', 'pit', function(foe)\n"
                "  var.a = math.max(var.a, #actors{foes = true})\n"
                "  assert(math.abs(foe.position.x) <= 2 and math.abs(foe.position.z - 9) <= 1)\n"
                "  wait(math.random(5, 9)) foe:set('health', 0)\n"
                "end)\n"
                "on('death', 'pawn', function() var.b = var.b + 1 end)\n"
                "on('cleared', 'pit', win)");
    char path[1024];
    snprintf(path, sizeof path, "%s", test_scratch("ambush.rec"));
    rp_run *run = scripted_run(folder, (rp_run_def){.record = path});
    idle(run, 30);
    RP_EXPECT_EQ(rp_run_views(run).count, 1);
    run_walk(run, 60);
    idle(run, 90);
    RP_EXPECT_EQ(ask(run, "arrows"), 4);
    RP_EXPECT_EQ(ask(run, "var.a"), 2);
    RP_EXPECT_EQ(ask(run, "var.b"), 5);
    RP_EXPECT_EQ(rp_run_outcome(run), RP_OUTCOME_WON);
    const uint64_t hash = rp_world_hash(rp_run_world(run));
    run_end(run);

    game_write("scripts/main.lua", "this is no Lua");
    rp_error error = {0};
    rp_replay_result result = {0};
    RP_EXPECT(rp_replay(&(rp_replay_def){.path = path}, &result, &error), "%s", error.message);
    RP_EXPECT(result.hash == hash);
}

RP_TEST(the_nearest_thing_is_offered_and_one_for_a_single_use_goes) {
    rp_run *run =
        begin("'nodes': [{'id': 'far', 'position': [0, 1, 1.2], 'interact': {'prompt': 'Read'}},"
              " {'id': 'near', 'position': [0, 1, 1], 'interact': {'prompt': 'Pull', 'once': "
              "true}}]," ALONE,
              "on('use', 'near', function() spawn('pawn', {0, 0, 5}):set('health', 7) end)\n"
              "on('use', 'far', function() player:teleport{9, 0, 0} end)");
    idle(run, 1);
    assert_string_equal(rp_run_prompt(run), "Pull");
    interact(run);
    RP_EXPECT_EQ(run_view(run, run_foe(run)).stats[0].value, 7);
    assert_string_equal(rp_run_prompt(run), "Read");
    interact(run);
    assert_string_equal(rp_run_prompt(run), "");
    RP_EXPECT_EQ(ask(run, "position.x"), 9);
    run_end(run);
}

RP_TEST(a_crate_is_carried_and_thrown_and_a_blast_moves_it_and_the_player) {
    rp_run *run = begin(
        "'nodes': [{'id': 'crate', 'position': [0, 0, 1.2], 'size': [0.6, 0.6, 0.6],"
        "           'prop': {'mass': 10}, 'interact': {'prompt': 'Lift'}}]," ALONE,
        "on('use', 'crate', function() if carried() then throw(8) else carry('crate') end end)\n"
        "on('input', 'light', function() blast({-1, 0.5, 2}, 12, {damage = 10}) end)");
    idle(run, 1);
    interact(run);
    idle(run, 40);
    RP_EXPECT_NEAR(rp_world_collider(rp_run_world(run), 0).frame.position.y, 0.8, 0.1);
    interact(run);
    idle(run, 120);
    const rp_vec3 landed = rp_world_collider(rp_run_world(run), 0).frame.position;
    RP_EXPECT(landed.z > 4, "%g", landed.z);
    rp_run_tick(run, &(rp_command){.pressed = 1}, (rp_orders){0});
    idle(run, 30);
    RP_EXPECT(rp_world_collider(rp_run_world(run), 0).frame.position.z > landed.z + 1);
    RP_EXPECT(ask(run, "position.z < -0.3 && health < 23"));
    run_end(run);
}

static json_t *values;

static json_t *screen(rp_request request, const char *name, const json_t *value, void *context) {
    (void)context;
    if (request == RP_REQUEST_SHOW || request == RP_REQUEST_SET)
        json_object_set_new(values, name, json_deep_copy(value));
    if (request == RP_REQUEST_MUSIC)
        json_object_set_new(values, "music", name ? json_string(name) : json_null());
    if (request == RP_REQUEST_TRANSLATE && !strcmp(name, "{n} gold")) return json_string("{n} 金");
    return request == RP_REQUEST_IS_OPEN ? json_incref(json_object_get(values, name)) : NULL;
}

RP_TEST(dialogue_waits_for_the_player_in_their_language_and_a_failure_closes_it) {
    rp_run *run = begin(ALONE, "var.a = ask('Smith', '{n} gold', {'No', 'Yes', 'Leave'}, {n = 5})\n"
                               "for widget in form('dialogue') do error('oops') end");
    values = json_object();
    rp_run_attend(run, screen, NULL);
    idle(run, 5);
    RP_EXPECT_TEXT(json_string_value(json_object_get(values, "dialogue.text")), "5 金");
    RP_EXPECT(json_is_true(json_object_get(values, "dialogue")) && !ask(run, "var.a"));
    const rp_ui_event press = {RP_UI_PRESS, "dialogue", "choices", 1};
    RP_EXPECT(rp_run_answer(run, &press));
    idle(run, 1);
    RP_EXPECT_EQ(ask(run, "var.a"), 2);
    rp_run_answer(run, &press);
    RP_EXPECT_TEXT(rp_run_notice(run), "scripts/main.lua:2: oops");
    RP_EXPECT(json_is_false(json_object_get(values, "dialogue")));
    run_end(run);
    json_decref(values);
}

RP_TEST(modules_load_as_in_plain_lua) {
    rp_run *run = begin(ALONE, "#!/usr/bin/env lua\n"
                               "assert(require('lib.named') == 'lib.named')\n"
                               "assert(require('lib/no') == false and require('lib/no') == false)\n"
                               "assert(not pcall(require, 'lib.shy'))\n"
                               "ready = true\n"
                               "assert(require('lib.shy'))\n"
                               "var.a = loads");
    game_write("scripts/lib/named.lua", "loads = 0 return ...");
    game_write("scripts/lib/no.lua", "loads = loads + 1 return false");
    game_write("scripts/lib/shy.lua", "assert(ready)");
    idle(run, 3);
    RP_EXPECT_EQ(ask(run, "var.a"), 1);
    run_end(run);
}

RP_TEST(a_wait_that_lua_cannot_make_wakes_nothing_later) {
    rp_run *run = begin(ALONE, "assert(not pcall(string.gsub, 'a', 'a', function() wait(2) end))\n"
                               "wait(20) var.a = 1");
    idle(run, 10);
    RP_EXPECT_EQ(ask(run, "var.a"), 0);
    idle(run, 15);
    RP_EXPECT_EQ(ask(run, "var.a"), 1);
    run_end(run);
}

RP_TEST(a_fault_names_its_line_and_the_other_handlers_go_on) {
    static const char *const cases[][2] = {
        {"spawn('pwan', {0, 0, 0})", "no character 'pwan'; did you mean 'pawn'?"},
        {"return open('gate')", "no node has the id 'gate'"},
        {"var.glod = 1", "did you mean 'gold'?"},
        {"var.a = 0 / 0", "is not within a billion"},
        {"sapwn()", "unknown name 'sapwn'; did you mean 'spawn'?"},
        {"player.set('health', 1)", "call its methods with a colon"},
        {"player:route('wall')", "no route 'wall'"},
        {"show('shop')", "no form 'shop'"},
        {"cue(('gong'):upper())", "nothing hears the cue 'GONG'; did you mean 'gong'?"},
        {"on('cue', 'gong', print)", "no cue 'gong'"},
        {"on('press', 'buy', print)", "no widget 'buy'"},
        {"on('back', 'shop', print)", "no form 'shop'"},
        {"on('start', 'respwan', print)", "did you mean 'respawn'?"},
        {"travel('nowhere')", "scenes/nowhere.json"},
        {"error({})", "no text"},
        {"io.open('x')", "unknown name 'io'"},
        {"os.execute('true')", "unknown name 'os'"},
        {"load('return 1')", "unknown name 'load'"},
        {"debug.sethook()", "unknown name 'debug'"},
        {"require('../../outside')", "outside"},
        {"require('compiled')", "it is compiled"},
        {"setmetatable({}, {__gc = print})", "__gc"},
        {"getmetatable(vec()).__gc = print", "attempt to index a boolean"},
        {"vec().__index.__gc = print", "attempt to index a nil"},
        {"while true do end", "ran for too long"},
        {"while true do pcall(function() while true do end end) end", "ran for too long"},
        {"while true do after(0, function() while true do end end) end", "ran for too long"},
        {"local function f() return 1 + f() end f()", "ran for too long"},
        {"string.rep('', 1e15)", "could take too long"},
        {"('a'):rep(300):find(('a*'):rep(9) .. 'b')", "could take too long"},
        {"local t = {} for i = 1, 2e5 do t[i] = -i end table.sort(t)", "ran for too long"},
        {"table.move({}, 1, 1e15, 2)", "could take too long"},
        {"local s = 'x' while true do s = s .. s end", "out of memory"},
        {"t = {} while true do t[#t + 1] = ('x'):rep(1000):rep(900) end", "out of memory"},
        {"while true do player:set('health', 9) end", "orders a tick"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        char lua[512];
        snprintf(lua, sizeof lua,
                 "on('tick', function() if now() > 1 then var.b = var.b + 1 end end)\n"
                 "on('start', function() %s end)",
                 cases[i][0]);
        const char *folder = scripted_game(ALONE, lua);
        game_data("ui/f.json", "'feedback': {'f': {'cue': 'gong'}}");
        rp_run *run = scripted_run(folder, (rp_run_def){0});
        game_write("scripts/compiled.lua", "\x1bLuaT");
        for (int tick = 0; tick < 5; tick++) rp_run_tick(run, NULL, (rp_orders){0});
        const char *notice = rp_run_notice(run);
        RP_EXPECT_TEXT(notice, cases[i][1]);
        RP_EXPECT_TEXT(notice, strstr(lua, "compiled") ? "compiled.lua" : "scripts/main.lua:2: ");
        RP_EXPECT(ask(run, "var.b == 3"), "after %s", cases[i][0]);
        run_end(run);
    }
}

RP_TEST(a_saved_script_replaces_its_handlers_unless_it_does_not_compile) {
    rp_run *run = begin(ALONE, "mine = 5 on('tick', function() var.a = 1 end)\n"
                               "after(20, function() var.b = 1 end)");
    idle(run, 2);
    rp_run_poll(run, 0);
    game_write("scripts/main.lua", "\non('tick', function() var.a = end)");
    rp_run_poll(run, 1);
    RP_EXPECT_TEXT(rp_run_notice(run), "scripts/main.lua:2:");
    game_write("scripts/main.lua", "on('tick', function() var.a = mine end)");
    rp_run_poll(run, 2);
    idle(run, 2);
    RP_EXPECT_EQ(ask(run, "var.a"), 5);
    game_data("moves/more.json", "'variables': {'new': {'start': 3}}");
    RP_EXPECT(rp_run_poll(run, 3));
    RP_EXPECT(ask(run, "var.a == 5 && var.b == 0 && var.new == 3"));
    idle(run, 20);
    RP_EXPECT_EQ(ask(run, "var.b"), 1);
    run_end(run);
}

RP_TEST(a_script_waits_for_a_cutscene_and_its_music_ends_with_the_round) {
    rp_run *run = begin(ALONE ", 'cutscenes': {'bow': {'ticks': 40}}",
                        "on('start', 'new', function()\n"
                        "  music('sounds/battle.wav') cutscene('bow') var.a = now()\n"
                        "end)");
    values = json_object();
    rp_run_attend(run, screen, NULL);
    idle(run, 20);
    RP_EXPECT(rp_world_cutscene(rp_run_world(run)).playing && !ask(run, "var.a"));
    RP_EXPECT_TEXT(json_string_value(json_object_get(values, "music")), "sounds/battle.wav");
    idle(run, 30);
    RP_EXPECT_NEAR(ask(run, "var.a"), 42, 1);
    rp_run_respawn(run);
    RP_EXPECT(json_is_null(json_object_get(values, "music")));
    run_end(run);
    json_decref(values);
}

RP_TEST(a_script_reads_where_a_joint_is) {
    const char *folder = scripted_game(
        "'spawns': [{'character': 'tall', 'player': true, 'position': [3, 0, 0], 'yaw': 180}]",
        "var.a, var.b = player:joint('head').y, player.locked == false and player.move_time > 0 "
        "and player:joint('hand_r').x\n"
        "player:joint('haed')");
    game_data("characters/tall.json", "'characters': {'tall': {'extends': 'pawn', 'scale': 2,"
                                      "                        'model': 'characters/knight.glb'}}");
    rp_run *run = scripted_run(folder, (rp_run_def){0});
    for (int i = 0; i < 2; i++) rp_run_tick(run, NULL, (rp_orders){0});
    RP_EXPECT(ask(run, "var.a > 3 && var.a < 3.5 && var.b > 3.3"));
    RP_EXPECT_TEXT(rp_run_notice(run), "main.lua:2: tall has no joint 'haed'; did you mean 'head'");
    run_end(run);
}

// Lua's garbage comes and goes, so this is the least.
static size_t heap_over(rp_run *run, int minutes) {
    size_t least = SIZE_MAX;
    for (int i = 0; i < minutes * 6 * RP_TICK_RATE; i++) {
        idle(run, 10);
        const size_t now = bytes_in_use();
        if (now < least) least = now;
    }
    return least;
}

RP_TEST(endless_waves_in_one_round_grow_no_memory) {
    const char *folder = scripted_game(
        ambush, "on('start', function() summon('pit') end)\n"
                "on('cleared', 'pit', function() checkpoint() wait(60) summon('pit') end)\n"
                "on('spawn', 'pit', function(foe)\n"
                "  prompt(foe, 'Search') foe.loot = {player:ask('health + ' .. now())}\n"
                "  wait(20) foe:set('health', 0)\n"
                "end)\n"
                "on('death', 'pit', function(foe)\n"
                "  var.gold = var.gold + 1 cue('fall', foe) after(9, function() foe:remove() end)\n"
                "end)");
    rp_run *run = scripted_run(folder, (rp_run_def){0});
    heap_over(run, 1);
    const size_t before = heap_over(run, 2);
    heap_over(run, getenv("RIPOSTE_THOROUGH") ? 55 : 10);
    const size_t after = heap_over(run, 2);
    RP_EXPECT(ask(run, "var.gold") > 1000);
    RP_EXPECT(after < before + (16 << 10), "from %zu bytes to %zu", before, after);
    run_end(run);
}
