#include "sample_run.h"

rp_run *run_start(rp_run_def def) {
    rp_error error;
    rp_run *run = rp_run_create(&def, &error);
    RP_EXPECT(run, "%s", error.message);
    return run;
}

rp_run *run_start_stocked(const char *folder, const char *assets) {
    static const char *folders[] = {RP_BUILD_DIR "/stock", NULL};
    folders[1] = assets;
    return run_start((rp_run_def){.setup = {.game = folder, .assets = {folders, assets ? 2 : 1}}});
}

void run_end(rp_run *run) {
    rp_error error;
    RP_EXPECT(rp_run_close(run, &error), "%s", error.message);
}

void run_walk(rp_run *run, int ticks) {
    const rp_command command = rp_command_steer(rp_vec(1, 0, 0), 0);
    for (int i = 0; i < ticks; i++) rp_run_tick(run, &command, (rp_orders){0});
}

void run_kill(rp_run *run, rp_actor_id actor) {
    const rp_order order = {.kind = RP_ORDER_SET_STAT,
                            .actor = actor,
                            .index =
                                rp_rules_find(rp_run_game(run)->rules, RP_NAME_STAT, "health")};
    for (int i = 0; i < 5; i++) rp_run_tick(run, NULL, (rp_orders){&order, i == 0});
}

rp_view run_view(const rp_run *run, rp_actor_id actor) {
    rp_view view;
    RP_EXPECT(rp_actor_view(rp_run_world(run), actor, &view));
    return view;
}

rp_actor_id run_foe(rp_run *run) {
    const rp_views views = rp_run_views(run);
    RP_EXPECT(views.count > 1);
    return views.items[rp_same_actor(views.items[0].id, rp_run_player(run))].id;
}

rp_run *run_arena(const char *scene, rp_run_def def) {
    static const char *folders[] = {NULL, RP_BUILD_DIR "/stock"};
    folders[0] = game_begin();
    game_data("scenes/sample.json", scene);
    def.setup = (rp_setup){.game = RP_SOURCE_DIR "/games/arena",
                           .assets = {folders, RP_COUNT(folders)},
                           .scene = "sample"};
    return run_start(def);
}
