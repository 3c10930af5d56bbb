#include "log.h"
#include "run/run_state.h"

const char *rp_run_scene_name(const rp_run *run, const rp_game *game) {
    return run->def.setup.scene ? run->def.setup.scene : game->scene;
}

bool rp_run_check_hero(const rp_run *run, const rp_game *game, rp_error *error) {
    const char *hero = run->def.setup.hero;
    return !hero || rp_game_find_character(game, hero, error) != RP_NO_NAME ||
           rp_fail_in(error, "--hero");
}

rp_world *rp_run_make_world(const rp_run *run, const rp_game *game, const rp_stage *stage,
                            const rp_level *level, int capacity, rp_error *error) {
    // On another level, only the routes of the stage still mean something.
    rp_world_def def = rp_stage_world_def(game, level == stage->level ? stage : NULL);
    def.level = level;
    def.routes = stage->scene.routes;
    def.max_actors = capacity;
    def.timers = rp_scripts_wanted(game, stage) ? RP_SCRIPT_TIMERS : 0;
    def.seed = run->def.setup.seed + (run->restarts << 32);
    def.kernels = run->def.kernels;
    def.tasks = run->def.tasks;
    def.no_shortcuts = run->def.no_shortcuts;
    return rp_world_create(&def, NULL, error);
}

rp_run *rp_run_load(const rp_run_def *def, rp_error *error) {
    rp_run *run = rp_allocate(NULL, sizeof *run, error);
    if (!run) return NULL;
    run->def = *def;
    if (rp_game_mount(def->setup.game, def->setup.assets, error))
        run->game = rp_game_load(&run->shelf, error);
    if (run->game && rp_bundle_is_sound(run->game->bundle, error)) return run;
    rp_run_close(run, NULL);
    return NULL;
}

static bool start(rp_run *run, rp_error *error) {
    if (!rp_run_check_hero(run, run->game, error)) return false;
    run->stage = rp_stage_load(&run->shelf, run->game, rp_run_scene_name(run, run->game), error);
    if (!run->stage || !rp_bundle_is_sound(run->stage->bundle, error)) return false;
    if (!rp_round_begin(run, &run->round, error)) return false;
    rp_room_reset(run);
    return !run->def.record || rp_run_record(run, run->def.record, error);
}

rp_run *rp_run_create(const rp_run_def *def, rp_error *error) {
    rp_run *run = rp_run_load(def, error);
    if (!run || start(run, error)) return run;
    rp_run_close(run, NULL);
    return NULL;
}

bool rp_run_close(rp_run *run, rp_error *error) {
    if (!run) return true;
    rp_run_end_travel(run);
    const bool is_saved = rp_progress_close(run, error);
    const bool written = rp_run_end_recording(run, error);
    rp_room_free(run->room);
    rp_round_end(&run->round);
    rp_stage_free(run->watch.failed_stage);
    rp_game_free(run->watch.failed_game);
    rp_stage_free(run->trial_stage);
    rp_stage_free(run->stage);
    rp_game_free(run->game);
    rp_free(run);
    return written && is_saved;
}

const rp_game *rp_run_game(const rp_run *run) {
    return run->game;
}

const rp_stage *rp_run_stage(const rp_run *run) {
    return run->stage;
}

rp_names rp_run_scenes(rp_run *run) {
    return rp_game_scenes(run->game);
}

rp_world *rp_run_world(const rp_run *run) {
    return run->round.world;
}

const rp_level *rp_run_level(const rp_run *run) {
    return run->round.level;
}

rp_actor_id rp_run_player(const rp_run *run) {
    return run->round.player;
}

bool rp_run_locate(const rp_run *run, const rp_placement *placement, float fraction,
                   rp_matrix *matrix) {
    return rp_placement_locate(run->round.world, placement, fraction, matrix);
}

void rp_run_apply(rp_run *run, const rp_input *input) {
    rp_run_record_before(run);
    rp_world_tick(run->round.world, input);
    run->round.view_count = -1;
    if (run->def.log) rp_log_tick(stderr, run->round.world, run->def.log);
    if (run->room) rp_room_remember(run);
    rp_run_record_after(run, input);
}

void rp_run_tick(rp_run *run, const rp_command *command, rp_orders orders) {
    rp_progress_step(run);
    // With no command at all, the character's own brain would take over.
    const rp_actor_command own = {run->round.player, command ? *command : (rp_command){0}};
    const bool is_played = !run->def.setup.bot && run->def.setup.fighters == 0;
    rp_order_list *all = &run->round.orders;
    const rp_orders scripted = rp_run_script_orders(run); // first, since scripts may push props
    all->count = 0;
    rp_order_list_add(all, rp_props_step(rp_run_physics(run), run->game, run->round.world));
    rp_order_list_add(all, scripted);
    rp_order_list_add(all, orders);
    const rp_input input = {{&own, is_played}, rp_order_list_all(all)};
    (run->room ? rp_room_tick : rp_run_apply)(run, &input);
    rp_run_notice_exits(run);
    rp_run_scripts_react(run);
}

rp_orders rp_run_last_orders(const rp_run *run) {
    return rp_order_list_all(&run->round.orders);
}

void rp_run_skip_cutscene(rp_run *run) {
    while (rp_world_cutscene(run->round.world).playing) rp_run_tick(run, NULL, (rp_orders){0});
}

bool rp_run_begin_again(rp_run *run) {
    rp_round next;
    rp_error error;
    rp_run_end_travel(run);
    run->restarts++;
    if (!rp_round_begin(run, &next, &error)) {
        run->restarts--;
        rp_run_notify(run, error.message);
        return false;
    }

    rp_round_end(&run->round);
    run->round = next;
    rp_room_reset(run);
    return true;
}

void rp_run_restart(rp_run *run) {
    rp_progress_forget(run);
    rp_run_begin_again(run);
}

rp_news rp_run_news(const rp_run *run) {
    return run->round.netplay ? rp_netplay_news(run->round.netplay)
                              : (rp_news){.fresh = rp_world_events(run->round.world)};
}

rp_events rp_run_events(const rp_run *run) {
    return rp_run_news(run).fresh;
}

rp_views rp_run_views(rp_run *run) {
    rp_round *round = &run->round;
    if (!round->views)
        round->views = rp_allocate(NULL, (size_t)round->capacity * sizeof *round->views, NULL);
    if (!round->views) return (rp_views){0};
    if (round->view_count < 0)
        round->view_count = rp_world_views(round->world, round->views, round->capacity);
    return (rp_views){round->views, round->view_count};
}

rp_outcome rp_run_outcome(rp_run *run) {
    rp_round *round = &run->round;
    if (round->outcome != RP_OUTCOME_OPEN || run->room || round->netplay) return round->outcome;
    const rp_views views = rp_run_views(run);
    if (!views.items) return RP_OUTCOME_OPEN;
    bool friends = false, enemies = false;
    for (int v = 0; v < views.count; v++) {
        const rp_view *view = &views.items[v];

        // An arrow in flight is on a team too, but has no body.
        if (view->dead || (view->radius == 0 && !view->player)) continue;
        *(view->team == round->team ? &friends : &enemies) = true;
    }
    const bool is_scripted = run->stage->scene.scripts.count > 0 || rp_run_has_checkpoint(run);
    rp_view player;
    if (is_scripted) friends = rp_actor_view(round->world, round->player, &player) && !player.dead;
    if (!friends)
        round->outcome = RP_OUTCOME_LOST;
    else if (!enemies && round->has_enemies && run->stage->exits.count == 0 && !is_scripted)
        round->outcome = RP_OUTCOME_WON;
    return round->outcome;
}

int rp_run_deaths(const rp_run *run) {
    int deaths = 0;
    for (int i = 0; i < run->round.cast_count; i++) {
        rp_view view;
        deaths += !rp_actor_view(run->round.world, run->round.cast[i], &view) || view.dead;
    }
    return deaths;
}

void rp_run_notify(rp_run *run, const char *text) {
    rp_fail(&run->notice, RP_OK, "%s", text);
    run->has_notice = true;
}

const char *rp_run_notice(rp_run *run) {
    const bool has_notice = run->has_notice;
    run->has_notice = false;
    return has_notice ? run->notice.message : NULL;
}
