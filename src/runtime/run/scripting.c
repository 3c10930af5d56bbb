// Gives a run its scripts, and carries out their requests.
#include "run/run_state.h"

static void report(const char *fault, void *context) {
    rp_run *run = context;
    rp_error joined;
    rp_fail(&joined, RP_OK, "%s%s%s", run->has_notice ? run->notice.message : "",
            run->has_notice ? "\n" : "", fault);
    if (run->scripting.report)
        run->scripting.report(fault, run->scripting.context);
    else
        rp_run_notify(run, joined.message);
}

static json_t *carry_out(rp_request request, const char *name, const json_t *value, void *context) {
    rp_run *run = context;
    // A match stays in its scene, and leaves the host's own save alone.
    if (run->def.setup.party.count > 0 && request <= RP_REQUEST_RESPAWN) return NULL;
    switch (request) {
    case RP_REQUEST_TRAVEL: rp_run_travel(run, &(rp_exit){name, json_string_value(value)}); break;
    case RP_REQUEST_CHECKPOINT:
        rp_progress_mark(run, name);
        run->progress.wants_save = true;
        break;
    case RP_REQUEST_SAVE: run->progress.wants_save = true; break;
    case RP_REQUEST_RESPAWN: run->progress.wants_respawn = true; break;
    case RP_REQUEST_OUTCOME:
        if (run->round.outcome == RP_OUTCOME_OPEN)
            run->round.outcome = json_is_true(value) ? RP_OUTCOME_WON : RP_OUTCOME_LOST;
        break;
    case RP_REQUEST_SCORES: return rp_progress_scores(run, name, value);
    default:
        if (run->scripting.relay) run->scripting.relay(request, name, value, run->scripting.match);
        if (run->scripting.screen)
            return run->scripting.screen(request, name, value, run->scripting.context);
    }
    return NULL;
}

static rp_script_scene scene_of(rp_run *run) {
    return (rp_script_scene){run->game, run->stage, run->round.world, rp_run_physics(run)};
}

static rp_scripts *create(rp_run *run, rp_script_actor *cast, rp_error *error) {
    const rp_round *round = &run->round;
    const rp_scene *scene = &run->stage->scene;
    const int count = round->cast_count == scene->spawns.count ? round->cast_count : 0;
    for (int i = 0; i < count; i++)
        cast[i] = (rp_script_actor){round->cast[i], scene->spawns.items[i].id,
                                    scene->spawns.items[i].kept};
    const rp_scripts_def def = {.scene = scene_of(run),
                                .capacity = round->capacity,
                                .cast = {cast, count},
                                .player = round->player,
                                .guests = {round->seats + 1, run->def.setup.party.count},
                                .seed = run->def.setup.seed + (run->restarts << 32),
                                .memory = json_object_get(run->progress.record, "memory"),
                                .reason = run->progress.reason ? run->progress.reason : "new",
                                .checkpoint = rp_progress_checkpoint(&run->progress, "node"),
                                .unattended = run->def.setup.bot || !run->scripting.screen,
                                .request = carry_out,
                                .report = report,
                                .context = run};
    return rp_scripts_create(&def, error);
}

// They are made when first asked for orders, so never by a replay.
static void begin(rp_run *run) {
    rp_round *round = &run->round;
    if (round->has_scripts || !rp_scripts_wanted(run->game, run->stage)) return;
    round->has_scripts = true;
    rp_error error;
    rp_script_actor *cast = rp_allocate(NULL, (size_t)round->cast_count * sizeof *cast, &error);
    round->scripts = cast ? create(run, cast, &error) : NULL;
    if (!round->scripts) report(error.message, run);
    rp_free(cast);
}

rp_orders rp_run_script_orders(rp_run *run) {
    rp_round *round = &run->round;
    begin(run);
    if (round->scripts) rp_order_list_add(&round->opening, rp_scripts_take_orders(round->scripts));
    const rp_orders orders = rp_order_list_all(&round->opening);
    round->opening.count = 0;
    return orders;
}

void rp_run_scripts_react(rp_run *run) {
    if (run->round.scripts) rp_scripts_react(run->round.scripts);
    if (run->progress.wants_save) rp_progress_save(run);
}

void rp_run_scripts_follow(rp_run *run) {
    if (run->round.scripts) rp_scripts_follow(run->round.scripts, scene_of(run));
}

void rp_run_attend(rp_run *run, rp_request_fn *screen, void *context) {
    run->scripting.screen = screen;
    run->scripting.context = context;
}

bool rp_run_answer(rp_run *run, const rp_ui_event *event) {
    if (!run->round.scripts) return false;
    rp_scripts_answer(run->round.scripts, event);
    if (run->progress.wants_save) rp_progress_save(run);
    return rp_scripts_orders(run->round.scripts).count > 0 || run->progress.wants_respawn;
}

const char *rp_run_prompt(const rp_run *run) {
    return run->round.scripts ? rp_scripts_prompt(run->round.scripts, 0) : run->round.prompt;
}

bool rp_stage_check_scripts(rp_game *game, rp_stage *stage,
                            void (*report_fault)(const char *, void *), void *context,
                            rp_error *error) {
    enum { TICKS = 3 };
    if (!game->rules || !rp_bundle_is_sound(stage->bundle, NULL) || !rp_scripts_wanted(game, stage))
        return true;
    rp_run *run = rp_allocate(NULL, sizeof *run, error);
    if (!run) return false;
    run->game = game;
    run->stage = stage;
    run->scripting = (rp_scripting){.report = report_fault, .context = context};
    const bool has_begun = rp_round_begin(run, &run->round, error);
    for (int tick = 0; has_begun && tick < TICKS; tick++) rp_run_tick(run, NULL, (rp_orders){0});
    rp_progress_close(run, NULL);
    rp_round_end(&run->round);
    rp_free(run);
    return has_begun;
}
