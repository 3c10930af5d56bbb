#include "sparring.h"

#include "files.h"

#include <stdio.h>

static const char *write_game(const char *data, float range) {
    const char *folder = game_begin();
    game_data("game.json",
              "'scene': 'duel', 'buttons': ['light', 'heavy', 'block', 'target_left'],"
              "'include': ['base.json', 'templates/controls.json', 'templates/hud.json']");
    game_data(
        "base.json",
        "'characters': {'hero': {'extends': 'dummy'}, 'dummy': {"
        "  'model': 'characters/knight.glb', 'body': {'radius': 0.35},"
        "  'stats': {'health': {'max': 30}}, 'look': {'surface': 'armour', 'trails': 'blade'},"
        "  'shapes': {'blade': {'joint': 'grip_r', 'span': [0, 0.9, 0], 'radius': 0.05}},"
        "  'links': [{'on': 'light', 'if': 'move.ready', 'go': 'cut'},"
        "            {'on': 'health.empty', 'go': 'perish'}]}},"
        "'moves': {'perish': {'phases': [{'ticks': 600}],"
        "                     'windows': [{'tags': ['dead', 'fading']}]},"
        "  'cut': {'clip': 'sword_light1', 'windows': [{'tags': 'armed', 'cue': 'whoosh'},"
        "    {'from': 16, 'to': 21, 'hit': {'shape': 'blade', 'damage': {'health': 10},"
        "                                   'stop': 12, 'cue': 'light'}},"
        "    {'from': 24, 'links': [{'on': 'light', 'go': 'cut'}]}]}}");
    if (data) game_data("characters/own.json", data);
    char scene[256];
    snprintf(scene, sizeof scene,
             "'spawns': [{'character': 'hero'},"
             " {'character': 'dummy', 'position': [0, 0, %g], 'yaw': 180, 'team': 1}]",
             range);
    game_data("scenes/duel.json", scene);
    return folder;
}

rp_run *sparring_try(const char *data, float range, rp_error *error) {
    static const char *const stock = RP_BUILD_DIR "/stock";
    RP_EXPECT(rp_files_start(NULL, NULL));
    return rp_run_create(&(rp_run_def){.setup = {write_game(data, range), .assets = {&stock, 1}}},
                         error);
}

rp_run *sparring_begin(const char *data, float range) {
    rp_error error = {0};
    rp_run *run = sparring_try(data, range, &error);
    RP_EXPECT(run, "%s", error.message);
    return run;
}

int sparring_starts(rp_run *run, const char *move) {
    const rp_events events = rp_world_events(rp_run_world(run));
    const int index = rp_rules_find(rp_run_game(run)->rules, RP_NAME_MOVE, move);
    int count = 0;
    for (const rp_event *e = events.items; e < events.items + events.count; e++)
        count += e->kind == RP_EVENT_MOVE && e->move == index &&
                 rp_same_actor(e->actor, rp_run_player(run));
    return count;
}
