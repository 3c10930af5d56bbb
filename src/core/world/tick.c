// One tick. In a phase that runs on threads each actor writes only itself; whatever touches two
// actors, or makes an event, happens between those phases, in the order of the slots.
#include "ai/brain.h"
#include "base/float_mode.h"
#include "combat/combat.h"
#include "move/move.h"
#include "world/actors.h"
#include "world/cutscene.h"

// For fewer than these, waking a thread costs more than it saves.
enum { SHARED_ACTORS = 64, SHARED_SWEEPS = 8 };

static rp_signals facts_of(const rp_world *world, const rp_actor *actor) {
    rp_signals signals = {0};
    for (uint32_t left = actor->facts; left;)
        rp_raise(&signals, rp_fact_signal(world->rules, (rp_fact)rp_take_bit(&left)));
    return signals;
}

// In a freeze, presses wait, and so do the links that are tried on every tick.
static rp_signals inputs_of(const rp_world *world, const rp_actor *actor) {
    const rp_plan *plan = rp_plan_of(world, actor);
    rp_signals signals = {.bits = {plan->inputs}};
    if (plan->rate == 0) return signals;
    signals.waiting = rp_waiting_presses(actor);
    rp_raise(&signals, rp_fact_signal(world->rules, RP_FACT_ALWAYS));
    return signals;
}

static bool any_link_answers(const rp_context *context) {
    rp_signals signals = inputs_of(context->world, context->self);
    signals.bits[0] |= facts_of(context->world, context->self).bits[0];
    rp_firing firings[RP_MAX_FIRING];
    return rp_match_links(context, signals, firings) > 0;
}

// Most actors have nothing to decide on most ticks, and this finds out which do.
static void think(rp_world *world, int slot, int worker) {
    rp_actor *actor = rp_actor_at(world, slot);
    rp_plan *plan = &world->plans[slot];
    rp_fetch_actor(world, slot + 2);
    plan->busy = false;
    if (!actor->id.generation) return;
    plan->inputs = rp_read_command(world, actor, rp_think(world, actor, worker));
    const rp_context context = rp_context_of(world, actor);
    world->commands[slot] = NULL;
    rp_plan_moves(&context);
    rp_buffer_presses(world, actor);
    plan->busy = rp_age_effects(world, actor) || world->slack > 0 || plan->inputs ||
                 plan->tracks[RP_MAIN_TRACK].ended || plan->tracks[RP_MASKED_TRACK].ended ||
                 rp_is_unsettled(world, actor) || any_link_answers(&context);
}

// Outcomes come before inputs.
static void decide(rp_world *world, rp_actor *actor) {
    const rp_context context = rp_context_of(world, actor);
    for (uint32_t left = rp_plan_of(world, actor)->inputs; left;) {
        const int signal = rp_take_bit(&left);
        rp_event *event = rp_emit(world, RP_EVENT_INPUT, actor, RP_MAIN_TRACK, RP_NO_NAME,
                                  world->state->tick * RP_MAX_INPUTS + (uint32_t)signal);
        if (event) event->signal = (int16_t)signal;
    }
    rp_run_effects(&context);
    if (actor->facts) rp_follow_links(&context, facts_of(world, actor));
    rp_finish_moves(&context);
    rp_follow_links(&context, inputs_of(world, actor));
    const rp_context after = rp_context_of(world, actor);
    rp_settle(&after);
}

static void make_decisions(rp_world *world) {
    for (int slot = 0; slot < world->state->slot_count; slot++)
        if (world->plans[slot].busy) decide(world, rp_actor_at(world, slot));
}

static uint32_t live_shapes(const rp_rules *rules, const rp_actor *actor) {
    uint32_t shapes = 0;
    for (const rp_track *track = actor->tracks; track < actor->tracks + RP_TRACK_COUNT; track++) {
        if (track->move == RP_NO_NAME) continue;
        const rp_move *move = &rules->moves.rows[track->move];
        for (uint32_t left = track->open & move->hitting; left;)
            shapes |= 1u << rules->windows.rows[move->windows.first + rp_take_bit(&left)].hit.shape;
    }
    return shapes;
}

static void advance(rp_world *world, int slot, int worker) {
    rp_actor *actor = rp_actor_at(world, slot);
    rp_fetch_actor(world, slot + 2);
    if (actor->id.generation) {
        actor->facts = 0;
        rp_move_actor(world, actor);
        if (world->colliders.count) rp_find_carrier(world, actor);
        if (rp_role_in(world->rules, &actor->tracks[RP_MAIN_TRACK])->matching)
            rp_follow_matching(world, actor, world->workers[worker].attacker);
        rp_advance_moves(world, actor);
        rp_regenerate(world, actor);
        actor->striking = world->plans[slot].rate > 0 ? live_shapes(world->rules, actor) : 0;
        if (actor->stop && --actor->stop == 0) actor->stop_rate = 0;
    }
    world->plans[slot].contacts = RP_NO_CONTACT;
    rp_outline_actor(world, slot, &world->next_outlines[slot]);
}

static void sweep(rp_world *world, int index, int worker) {
    if (index + 1 < world->attacker_count) rp_fetch_actor(world, world->attackers[index + 1]);
    rp_sweep_actor(world, rp_actor_at(world, world->attackers[index]), &world->workers[worker]);
}

typedef struct job {
    rp_world *world;
    void (*step)(rp_world *world, int item, int worker);
} job;

static void run_range(int begin, int end, int worker, void *argument) {
    const job *work = argument;
    const rp_float_mode mode = rp_float_mode_enter();
    for (int item = begin; item < end; item++) work->step(work->world, item, worker);
    rp_float_mode_leave(mode);
}

static void for_each(rp_world *world, int count, int shared, void (*step)(rp_world *, int, int)) {
    if (world->tasks.run && count >= shared)
        world->tasks.run(run_range, &(job){world, step}, count, world->tasks.context);
    else
        for (int item = 0; item < count; item++) step(world, item, 0);
}

static void move_actors(rp_world *world) {
    for_each(world, world->state->slot_count, SHARED_ACTORS, advance);
    rp_outline *const moved = world->next_outlines;
    world->next_outlines = world->outlines;
    world->outlines = moved;
    rp_build_grid(world);
}

static void sweep_weapons(rp_world *world) {
    world->attacker_count = 0;
    for (int slot = 0; slot < world->state->slot_count; slot++)
        if (world->outlines[slot].is_striking)
            world->attackers[world->attacker_count++] = (uint16_t)slot;
    atomic_store_explicit(&world->contact_count, 0, memory_order_relaxed);
    for_each(world, world->attacker_count, SHARED_SWEEPS, sweep);
    if (atomic_load_explicit(&world->contact_count, memory_order_relaxed) <=
        world->contact_capacity)
        return;
    // Which of them fitted depended on the threads, so do it again in order.
    atomic_store_explicit(&world->contact_count, 0, memory_order_relaxed);
    for (int i = 0; i < world->attacker_count; i++) sweep(world, i, 0);
}

static void take_input(rp_world *world, const rp_input *input) {
    world->event_count = world->events_dropped = 0;
    for (int i = 0; input && i < input->orders.count; i++)
        rp_world_obey(world, &input->orders.items[i]);
    for (int i = 0; input && i < input->commands.count; i++) {
        const rp_actor_command *given = &input->commands.items[i];
        if (rp_actor_find(world, given->actor))
            world->commands[given->actor.slot] = &given->command;
    }
}

void rp_world_watch(rp_world *world, void (*watcher)(rp_tick_phase phase, void *context),
                    void *context) {
    world->watcher = watcher;
    world->watcher_context = context;
}

static void begin(const rp_world *world, rp_tick_phase phase) {
    if (world->watcher) world->watcher(phase, world->watcher_context);
}

void rp_world_tick(rp_world *world, const rp_input *input) {
    const rp_float_mode mode = rp_float_mode_enter();
    begin(world, RP_PHASE_INPUT);
    take_input(world, input);
    rp_direct_actors(world);
    rp_refresh_grid(world);
    begin(world, RP_PHASE_BRAINS);
    rp_deal_turns(world);
    world->is_thinking = true;
    for_each(world, world->state->slot_count, SHARED_ACTORS, think);
    world->is_thinking = false;
    begin(world, RP_PHASE_MOVES);
    rp_run_beats(world);
    make_decisions(world);
    begin(world, RP_PHASE_MOVEMENT);
    rp_move_colliders(world);
    move_actors(world);
    begin(world, RP_PHASE_SWEEPS);
    sweep_weapons(world);
    begin(world, RP_PHASE_HITS);
    rp_resolve_hits(world); // after every sweep, so that trades are fair
    begin(world, RP_PHASE_REST);
    rp_notice_actors(world);
    rp_remove_vanished(world);
    rp_advance_cutscene(world);
    rp_run_timers(world);
    if (world->hooks.tick) world->hooks.tick(world, world->hooks.context);
    world->state->tick++;
    rp_float_mode_leave(mode);
    begin(world, RP_PHASES);
}
