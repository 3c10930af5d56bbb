// Starts, advances and ends moves, and opens and closes their windows.
#include "combat/combat.h"
#include "move/move.h"

enum { MAX_SETTLING = 8 }; // moves that windows may start, one from another, in a tick

// A window with a condition may open many times in one lap, so only the tick tells those apart.
static uint32_t window_detail(const rp_world *world, const rp_track *track, int w) {
    const bool may_recur = world->rules->moves.rows[track->move].conditional >> w & 1;
    return (uint32_t)w + (may_recur ? (world->state->tick + 1) * RP_MAX_WINDOWS : 0);
}

static void close_windows(rp_world *world, rp_actor *actor, int index, uint32_t closing) {
    rp_track *track = &actor->tracks[index];
    for (uint32_t left = closing & track->open; left;) {
        const int w = rp_take_bit(&left);
        const int cue =
            world->rules->actions.rows[rp_window_in(world->rules, track, w)->action].cue;
        if (cue != RP_NO_NAME)
            rp_emit(world, RP_EVENT_CUE_END, actor, index, cue, window_detail(world, track, w));
    }
    track->open &= ~closing;
}

static void end_masked_move(rp_world *world, rp_actor *actor, float blend) {
    rp_track *track = &actor->tracks[RP_MASKED_TRACK];
    if (track->move == RP_NO_NAME) return;
    close_windows(world, actor, RP_MASKED_TRACK, UINT32_MAX);
    *track = (rp_track){.move = RP_NO_NAME, .next = RP_NO_NAME};
    rp_age_kept_presses(actor, RP_MASKED_TRACK);
    rp_push_fade(world->rules, actor, RP_MASKED_TRACK, blend);
}

static void leave_partner(const rp_world *world, rp_actor *actor) {
    rp_actor *partner = rp_actor_find(world, actor->partner);
    if (partner) partner->partner = (rp_actor_id){0};
    actor->partner = (rp_actor_id){0};
}

void rp_start_move(const rp_context *context, int move, float blend) {
    rp_world *world = context->world;
    rp_actor *actor = context->self;
    const rp_move *started = &world->rules->moves.rows[move];
    rp_track *track = &actor->tracks[started->track];
    if (blend == 0) blend = started->blend;
    close_windows(world, actor, started->track, UINT32_MAX);
    if (started->track == RP_MAIN_TRACK) {
        end_masked_move(world, actor, blend);
        leave_partner(world, actor);
        rp_change_drive(world, actor, started);
        rp_change_hold(context, started);
    }
    rp_age_kept_presses(actor, started->track);
    *track = (rp_track){.move = (int16_t)move,
                        .role = rp_role_for(world, actor, move),
                        .next = RP_NO_NAME,
                        .serial = ++actor->serial};
    if (move == rp_first_move(world, actor) && rp_phase_in(world->rules, track, 0)->loop)
        track->rest = RP_REST_CURRENT;
    rp_push_fade(world->rules, actor, started->track, blend);
    rp_emit(world, RP_EVENT_MOVE, actor, started->track, RP_NO_NAME, 0);
    rp_plan_moves(context);
}

void rp_stop_moves(rp_world *world, rp_actor *actor) {
    for (int index = 0; index < RP_TRACK_COUNT; index++)
        close_windows(world, actor, index, UINT32_MAX);
    leave_partner(world, actor);
}

static void finish_move(const rp_context *context, int index) {
    rp_world *world = context->world;
    rp_actor *actor = context->self;
    const rp_track *track = &actor->tracks[index];
    const uint16_t serial = track->serial;
    if (track->next != RP_NO_NAME) rp_start_move(context, track->next, 0);
    if (track->serial == serial) rp_signal_end(context, index);
    if (track->serial != serial) return;
    if (index == RP_MAIN_TRACK) {
        rp_start_move(context, rp_first_move(world, actor), 0);
    } else {
        end_masked_move(world, actor, world->rules->moves.rows[track->move].blend);
        rp_plan_moves(context);
    }
}

void rp_finish_moves(const rp_context *context) {
    const rp_plan *plan = rp_plan_of(context->world, context->self);
    for (int index = 0; index < RP_TRACK_COUNT; index++)
        if (plan->tracks[index].ended) finish_move(context, index);
}

static uint32_t changing_windows(const rp_world *world, const rp_actor *actor, int index) {
    const rp_track *track = &actor->tracks[index];
    const rp_track_plan *plan = &rp_plan_of(world, actor)->tracks[index];
    if (track->move == RP_NO_NAME) return 0;
    const uint32_t reopened = track->lapped ? 0 : plan->reopened & plan->open;
    return ((track->open ^ plan->open) | reopened) & world->rules->moves.rows[track->move].acting;
}

// It waits for a masked move, which a new main move would cut short: drawing a sword, say.
static bool is_restless(const rp_actor *actor) {
    return actor->tracks[RP_MAIN_TRACK].rest == RP_REST_STALE &&
           actor->tracks[RP_MASKED_TRACK].move == RP_NO_NAME;
}

static void follow_stance(const rp_context *context) {
    rp_track *track = &context->self->tracks[RP_MAIN_TRACK];
    const int move = rp_first_move(context->world, context->self);
    track->rest = RP_REST_CURRENT;
    if (rp_role_for(context->world, context->self, move) != track->role)
        rp_start_move(context, move, 0);
}

bool rp_is_unsettled(const rp_world *world, const rp_actor *actor) {
    return actor->emptied | actor->filled | is_restless(actor) |
           changing_windows(world, actor, RP_MAIN_TRACK) |
           changing_windows(world, actor, RP_MASKED_TRACK);
}

// An action may plan again, and see the same wrap; `lapped` keeps it from counting twice.
static void begin_lap(const rp_world *world, rp_actor *actor, int index) {
    rp_track *track = &actor->tracks[index];
    if (!rp_plan_of(world, actor)->tracks[index].looped || track->lapped) return;
    track->lap++;
    track->walled = 0;
    track->lapped = true;
}

static void settle_track(const rp_context *context, int index) {
    rp_world *world = context->world;
    rp_actor *actor = context->self;
    rp_track *track = &actor->tracks[index];
    const rp_track_plan *plan = &rp_plan_of(world, actor)->tracks[index];
    if (!changing_windows(world, actor, index)) return;
    close_windows(world, actor, index, ~plan->open | (track->lapped ? 0 : plan->reopened));
    begin_lap(world, actor, index);
    const uint16_t serial = track->serial;
    const uint32_t acting = world->rules->moves.rows[track->move].acting;
    while (track->serial == serial && (plan->open & acting & ~track->open)) {
        const int w = __builtin_ctz(plan->open & acting & ~track->open);
        const rp_window *window = rp_window_in(world->rules, track, w);
        track->open |= 1u << w;
        rp_perform(context, window->action, window->other, index, window_detail(world, track, w));
    }
}

void rp_settle(const rp_context *context) {
    for (int i = 0; i < MAX_SETTLING && rp_is_unsettled(context->world, context->self); i++) {
        if (is_restless(context->self)) follow_stance(context);
        for (int index = 0; index < RP_TRACK_COUNT; index++) settle_track(context, index);
        if (!(context->self->emptied | context->self->filled)) continue;
        rp_signals signals = {0};
        rp_take_stat_signals(context->world, context->self, &signals);
        rp_follow_links(context, signals);
    }
}

void rp_advance_moves(const rp_world *world, rp_actor *actor) {
    const rp_plan *whole = rp_plan_of(world, actor);
    for (int index = 0; index < RP_TRACK_COUNT; index++) {
        rp_track *track = &actor->tracks[index];
        rp_track_plan *plan = &rp_plan_of(world, actor)->tracks[index];
        track->phase = plan->phase;
        if (plan->cut)
            rp_push_fade(world->rules, actor, index, world->rules->moves.rows[track->move].blend);
        rp_advance_fades(world->rules, &actor->motion, index, plan, whole->rate);
        begin_lap(world, actor, index);
        plan->time_before = track->time;
        track->time = plan->time;
        track->open = plan->open;
        track->lapped = false;
    }
}
