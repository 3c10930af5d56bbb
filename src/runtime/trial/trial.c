// Feeds a scenario's inputs to a world.
#include "name_check.h"
#include "run/run_state.h"
#include "trial_state.h"

#include <string.h>

enum { SPARE_ACTORS = 64 };

typedef struct scratch {
    rp_actor_command *commands;
    void *snapshot;
} scratch;

bool rp_run_read_tests(rp_run *run, rp_scenarios *scenarios, rp_error *error) {
    *scenarios = rp_game_read_tests(run->game);
    return rp_bundle_is_sound(run->game->bundle, error) &&
           rp_game_check_stray_tests(run->game, error);
}

static void enter_cast(rp_trial *trial) {
    for (int i = 0; i < trial->scenario->cast.count; i++) {
        const rp_cast_member *member = &trial->scenario->cast.items[i];
        const rp_actor_def def = {rp_rules_find(trial->rules, RP_NAME_CHARACTER, member->character),
                                  member->position, member->yaw, member->team, i == 0};
        const rp_actor_id id = rp_actor_create(trial->world, &def);
        trial->hands[i] = (rp_trial_hand){.id = id, .look = member->yaw * RP_DEGREES};
        rp_world_obey(trial->world, &(rp_order){.kind = RP_ORDER_BRAIN,
                                                .actor = id,
                                                .index = rp_rules_find(trial->rules, RP_NAME_BRAIN,
                                                                       member->brain)});
    }
}

static void let_go(rp_trial_hand *hand, const rp_scenario_step *step) {
    hand->held &= (uint16_t)~step->held;
    if (step->stick[0] != RP_UNSET) hand->stick = (rp_vec3){0};
}

static void take_hold(rp_trial_hand *hand, const rp_scenario_step *step) {
    hand->pressed |= step->pressed;
    hand->held = (uint16_t)((hand->held | step->held) & ~step->released);
    if (step->stick[0] != RP_UNSET) hand->stick = rp_vec(step->stick[0], 0, step->stick[1]);
    if (step->look != RP_UNSET) hand->look = step->look * RP_DEGREES;
    if (step->pitch != RP_UNSET) hand->pitch = step->pitch * RP_DEGREES;
    hand->aims |= step->pitch != RP_UNSET;
}

static rp_order address(const rp_trial *trial, rp_order order, rp_actor_id actor) {
    order.actor = actor;
    if (order.kind == RP_ORDER_PLACE)
        rp_actor_evaluate(trial->world, actor, actor, "yaw", &order.value, NULL);
    return order;
}

static rp_input make_input(rp_trial *trial, const scratch *room) {
    const rp_scenario *scenario = trial->scenario;
    const rp_scenario_step *steps = scenario->steps.items, *end = steps + scenario->steps.count;
    rp_input input = {.commands = {room->commands, 0}};
    rp_order_list *orders = &trial->orders;
    orders->count = 0;
    rp_order_list_add(orders, rp_props_step(trial->physics, trial->game, trial->world));
    if (trial->scripts) rp_order_list_add(orders, rp_scripts_take_orders(trial->scripts));
    for (const rp_scenario_step *step = steps; step < end; step++)
        if (step->to == trial->tick && !step->lasts) let_go(&trial->hands[step->actor], step);
    for (const rp_scenario_step *step = steps; step < end; step++) {
        if (step->from != trial->tick) continue;
        take_hold(&trial->hands[step->actor], step);
        for (int i = 0; i < step->orders.count; i++) {
            const rp_order own =
                address(trial, step->orders.items[i], trial->hands[step->actor].id);
            rp_order_list_add(orders, (rp_orders){&own, 1});
        }
    }
    input.orders = rp_order_list_all(orders);
    for (int i = 0; i < scenario->cast.count; i++) {
        rp_trial_hand *hand = &trial->hands[i];
        if (scenario->cast.items[i].brain) continue;
        rp_command command = rp_command_steer(hand->stick, hand->look);
        command.pitch = rp_command_angle(hand->pitch);
        command.aims = hand->aims;
        command.held = hand->held;
        command.pressed = hand->pressed;
        hand->pressed = 0;
        room->commands[input.commands.count++] = (rp_actor_command){hand->id, command};
    }
    return input;
}

static void report_script(const char *fault, void *context) {
    rp_trial *trial = context;
    if (trial->script_fault.code == RP_OK)
        rp_fail(&trial->script_fault, RP_ERROR_INVALID, "%s", fault);
}

static bool start_scripts(rp_trial *trial, rp_error *error) {
    const rp_scenario *scenario = trial->scenario;
    if (!trial->stage) return rp_fail(error, RP_ERROR_INVALID, "scripts: they need a \"scene\"");
    rp_script_actor *cast = rp_allocate(NULL, (size_t)scenario->cast.count * sizeof *cast, error);
    if (!cast) return false;
    for (int i = 0; i < scenario->cast.count; i++)
        cast[i] = (rp_script_actor){trial->hands[i].id, scenario->cast.items[i].name, false};
    const rp_scripts_def def = {.scene = {trial->game, trial->stage, trial->world, trial->physics},
                                .capacity = trial->capacity,
                                .cast = {cast, scenario->cast.count},
                                .player = cast[0].actor,
                                .seed = (uint64_t)scenario->seed,
                                .reason = "new",
                                .unattended = true,
                                .answers = scenario->answers,
                                .report = report_script,
                                .context = trial};
    trial->scripts = rp_scripts_create(&def, error);
    rp_free(cast);
    return trial->scripts != NULL;
}

static bool play(rp_trial *trial, const scratch *room, rp_error *error) {
    rp_world *world = trial->world;
    enter_cast(trial);
    if (trial->scenario->scripts && !start_scripts(trial, error)) return false;
    for (; trial->tick < trial->scenario->ticks; trial->tick++) {
        const rp_input input = make_input(trial, room);
        const size_t size = rp_world_save(world, room->snapshot, rp_world_max_snapshot_size(world));
        rp_world_tick(world, &input);
        const uint64_t hash = rp_world_hash(world);
        if (!rp_world_restore(world, room->snapshot, size, error)) return false;
        rp_world_tick(world, &input);
        if (rp_world_hash(world) != hash)
            return rp_fail(error, RP_ERROR_INVALID,
                           "tick %d went another way when it was rerun: something outside the "
                           "world's state changes the outcome",
                           trial->tick);
        if (trial->watcher->traced) rp_trace_events(trial);
        rp_judge_steps(trial);
        if (trial->scripts) rp_scripts_react(trial->scripts);
        if (trial->script_fault.code != RP_OK)
            return rp_fail(error, RP_ERROR_INVALID, "%s", trial->script_fault.message);
    }
    return true;
}

static bool equip_and_play(rp_trial *trial, rp_error *error) {
    const rp_scenario *scenario = trial->scenario;
    size_t marks = 0;
    for (int i = 0; i < scenario->steps.count; i++)
        marks += (size_t)rp_step_marks(&scenario->steps.items[i]);
    const size_t cast = (size_t)scenario->cast.count;
    trial->hands = rp_allocate(NULL, cast * sizeof *trial->hands, error);
    trial->marks = rp_allocate(NULL, marks * sizeof *trial->marks, error);
    const scratch room = {rp_allocate(NULL, cast * sizeof *room.commands, error),
                          rp_allocate(NULL, rp_world_max_snapshot_size(trial->world), error)};
    const bool played =
        trial->hands && trial->marks && room.commands && room.snapshot && play(trial, &room, error);
    rp_free(room.snapshot);
    rp_scripts_free(trial->scripts);
    rp_order_list_free(&trial->orders);
    rp_free(room.commands);
    rp_free(trial->marks);
    rp_free(trial->hands);
    return played;
}

// The run keeps the last scene that was asked for, since the next scenario often wants it too.
static bool set_stage(rp_run *run, const char *scene, rp_error *error) {
    if (run->trial_stage && !strcmp(run->trial_stage->name, scene))
        return rp_bundle_is_sound(run->trial_stage->bundle, error);
    rp_stage *stage = rp_stage_load(&run->shelf, run->game, scene, error);
    rp_stage_free(run->trial_stage);
    run->trial_stage = stage;
    return stage && rp_bundle_is_sound(stage->bundle, error);
}

bool rp_run_try(rp_run *run, const rp_scenario *scenario, const rp_trial_watcher *watcher,
                rp_error *error) {
    if (scenario->scene && !set_stage(run, scenario->scene, error)) return false;
    const rp_stage *stage = scenario->scene ? run->trial_stage : NULL;
    const int spare = stage ? rp_stage_spare_actors(stage) : SPARE_ACTORS;
    const int capacity = scenario->cast.count + spare;
    rp_world_def def = rp_stage_world_def(run->game, stage);
    def.max_actors = capacity < RP_MAX_ACTORS ? capacity : RP_MAX_ACTORS;
    def.timers = scenario->scripts ? RP_SCRIPT_TIMERS : 0;
    def.seed = (uint64_t)scenario->seed;
    def.kernels = run->def.kernels;
    rp_trial trial = {.scenario = scenario,
                      .watcher = watcher,
                      .game = run->game,
                      .stage = stage,
                      .capacity = def.max_actors,
                      .rules = def.rules,
                      .world = rp_world_create(&def, NULL, error)};
    const bool moves = trial.world && stage && rp_props_exist(stage, trial.world);
    if (moves) trial.physics = rp_props_create(run->game, stage, trial.world, error);
    const bool played = trial.world && (trial.physics || !moves) && equip_and_play(&trial, error);
    rp_physics_free(trial.physics);
    rp_free(trial.world);
    return played;
}
