#include "scripted.h"

#include <stdio.h>

const char *scripted_game(const char *scene, const char *lua) {
    const char *folder = game_begin();
    char keys[4096];
    game_data("game.json",
              "'scene': 'duel', 'buttons': ['light', 'interact'],"
              "'variables': {'a': {}, 'b': {}, 'gold': {'kept': true}, 'vigour': {'kept': true},"
              "              'fuse': {'timer': true}},"
              "'effects': {'key': {'modify': {'arrows': 1}}, 'fever': {'ticks': 6000}},"
              "'characters': {'hero': {'extends': 'pawn', 'stats': {"
              "    'health': {'plus': 'vigour'}, 'arrows': {'max': 9, 'start': 0}}}}");
    snprintf(keys, sizeof keys, "'scripts': 'main', %s", scene);
    game_data("scenes/duel.json", keys);
    game_write("scripts/main.lua", lua);
    return folder;
}

rp_run *scripted_run(const char *folder, rp_run_def def) {
    static const char *const stock[] = {RP_BUILD_DIR "/stock"};
    def.setup.game = folder;
    def.setup.assets = (rp_names){stock, 1};
    return run_start(def);
}

void idle(rp_run *run, int ticks) {
    for (int i = 0; i < ticks; i++) {
        rp_run_tick(run, NULL, (rp_orders){0});
        rp_run_await_travel(run);
    }
    const char *notice = rp_run_notice(run);
    RP_EXPECT(!notice, "%s", notice);
}

void interact(rp_run *run) {
    rp_run_tick(run, &(rp_command){.pressed = 2}, (rp_orders){0});
    idle(run, 3);
}

float ask(rp_run *run, const char *formula) {
    rp_error error = {0};
    float value = 0;
    RP_EXPECT(rp_actor_evaluate(rp_run_world(run), rp_run_player(run), (rp_actor_id){0}, formula,
                                &value, &error),
              "%s", error.message);
    return value;
}
