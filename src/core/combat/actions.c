// Carries out what a window, a link, a hit rule or an effect asks for.
#include "combat/combat.h"
#include "move/move.h"

static const rp_action *action_at(const rp_context *context, int action) {
    return &context->world->rules->actions.rows[action];
}

int rp_track_of_action(const rp_context *context, int action) {
    const int move = rp_move_in_slot(context->world, context->self, action_at(context, action)->go);
    return move == RP_NO_NAME ? RP_NO_NAME : context->world->rules->moves.rows[move].track;
}

// The move that an action would start, or RP_NO_NAME if it cannot.
static int startable_move(const rp_context *context, const rp_action *action) {
    const rp_world *world = context->world;
    const rp_actor *actor = context->self;
    const int move = rp_move_in_slot(world, actor, action->go);
    if (move == RP_NO_NAME || !rp_holds(context, world->rules->moves.rows[move].when))
        return RP_NO_NAME;
    RP_EACH(rp_amount, cost, world->rules->amounts, world->rules->moves.rows[move].costs) {
        const int place = rp_stat_place(world, actor, cost->name);
        if (place != RP_NO_NAME && actor->stats[place] < rp_evaluate(context, cost->value, 0))
            return RP_NO_NAME;
    }
    const bool lacks_anchor =
        world->rules->moves.rows[move].drive == RP_DRIVE_ANCHOR && !rp_can_take_hold(context, move);
    return lacks_anchor ? RP_NO_NAME : move;
}

static bool is_pair(const rp_context *context, int action, int other) {
    return action_at(context, action)->go != RP_NO_NAME &&
           action_at(context, other)->go != RP_NO_NAME;
}

bool rp_can_perform(const rp_context *context, int action, int other) {
    if (action_at(context, action)->go == RP_NO_NAME) return true;
    const int move = startable_move(context, action_at(context, action));
    if (move == RP_NO_NAME || !is_pair(context, action, other)) return move != RP_NO_NAME;
    const rp_actor *partner = context->other;
    if (!partner ||
        (partner->partner.generation && !rp_same_actor(partner->partner, context->self->id)))
        return false;
    // The partner has no say: its move asks and costs nothing.
    return rp_move_in_slot(context->world, partner, action_at(context, other)->go) != RP_NO_NAME &&
           rp_has_room_for_pair(context, move);
}

// Every formula reads the stats as they were before any changed, so their order means nothing.
static void change_stats(const rp_context *context, rp_span amounts, float sign) {
    float changes[RP_MAX_STATS];
    uint32_t changed = 0;
    RP_EACH(rp_amount, amount, context->world->rules->amounts, amounts) {
        const int place = rp_stat_place(context->world, context->self, amount->name);
        if (place == RP_NO_NAME) continue;
        if (!(changed >> place & 1)) changes[place] = 0;
        changes[place] += sign * rp_evaluate(context, amount->value, 0);
        changed |= 1u << place;
    }
    while (changed) {
        const int place = rp_take_bit(&changed);
        rp_stat_change(context->world, context->self, place, changes[place]);
    }
}

static void go(const rp_context *context, const rp_action *action, int move) {
    const rp_rules *rules = context->world->rules;
    const int via = rp_move_in_slot(context->world, context->self, action->via);
    rp_start_move(context, via == RP_NO_NAME ? move : via, action->blend);
    if (via != RP_NO_NAME) context->self->tracks[rules->moves.rows[via].track].next = (int16_t)move;
}

static void launch(const rp_context *context, rp_vec3 velocity) {
    rp_actor *actor = context->self;
    const rp_contact *contact = context->contact;
    const bool is_victim = contact && contact->victim == actor->id.slot;
    if (velocity.x == 0 && velocity.z == 0) {
        actor->velocity.y = velocity.y; // a jump keeps its run-up
        return;
    }
    actor->velocity =
        rp_yaw_rotate(is_victim ? rp_yaw_of(rp_scale(contact->away, -1)) : actor->yaw, velocity);
    actor->pace = rp_flat_length(actor->velocity);
}

// How far the target will go before a shot meets it. Each guess at the flight's time betters the
// last.
static rp_vec3 travel_in_flight(const rp_actor *target, rp_vec3 toward, float speed) {
    const rp_vec3 a_second = rp_scale(rp_own_travel(target), RP_TICK_RATE);
    rp_vec3 travel = {0};
    for (int guess = 0; guess < 3 && speed > rp_length(a_second); guess++)
        travel = rp_scale(a_second, rp_length(rp_add(toward, travel)) / speed);
    return travel;
}

static rp_vec3 aim(const rp_context *context, rp_vec3 from, rp_vec3 velocity,
                   const rp_action *action) {
    const rp_actor *target = rp_actor_find(context->world, context->self->target);
    if (!target) return velocity;
    const float speed = rp_length(velocity);
    const rp_vec3 toward =
        rp_sub(rp_lock_point(context->world, target, context->self->lock_point), from);
    if (rp_dot(rp_normalize(toward), rp_normalize(velocity)) <= rp_cos(action->spawn_aim))
        return velocity;
    const float lead = rp_clamp(rp_evaluate(context, action->spawn_lead, 0), -2, 2);
    return rp_scale(
        rp_normalize(rp_add_scaled(toward, travel_in_flight(target, toward, speed), lead)), speed);
}

static void settle_another(const rp_context *context) {
    rp_world *world = context->world;
    if (world->depth == RP_MAX_DEPTH) return;
    world->depth++;
    rp_settle(context);
    world->depth--;
}

static rp_vec3 muzzle_velocity(const rp_actor *maker, const rp_action *action) {
    if (!action->spawn_sighted) return rp_yaw_rotate(maker->yaw, action->spawn_velocity);
    const float pitch = (float)maker->controls.command.pitch * (RP_PI / 32768);
    return rp_yaw_rotate(rp_look_of(maker), rp_rotate(rp_quat_axis_angle(rp_vec(1, 0, 0), pitch),
                                                      action->spawn_velocity));
}

static void spawn(const rp_context *context, const rp_action *action) {
    const rp_actor *maker = context->self;
    const rp_character *character = rp_character_of(context->world, maker);
    const rp_vec3 place = rp_add_scaled(
        maker->walker.position, rp_yaw_rotate(maker->yaw, action->spawn_at), character->scale);
    const rp_vec3 origin = rp_vec(maker->walker.position.x, place.y, maker->walker.position.z);
    rp_level_hit wall; // a bow that pokes through a wall must not shoot from the far side
    const rp_vec3 from = rp_blow_ray(context->world, origin, place, &wall)
                             ? rp_lerp(origin, place, wall.fraction * 0.9f)
                             : place;
    const rp_vec3 velocity = aim(context, from, muzzle_velocity(maker, action), action);
    const float yaw = rp_flat_length(velocity) > 0 ? rp_yaw_of(velocity) : maker->yaw;
    const int first_event = context->world->event_count;
    rp_actor *made = rp_spawn(
        context->world, &(rp_actor_def){action->spawn, from, yaw / RP_DEGREES, maker->team, false});
    if (!made) return;
    made->velocity = velocity;
    made->target = maker->target;
    // The burst that an arrow leaves is still the archer's.
    made->maker =
        character->capsule.radius == 0 && maker->maker.generation ? maker->maker : maker->id;
    for (int i = first_event; i < context->world->event_count; i++)
        if (rp_same_actor(context->world->events[i].actor, made->id))
            context->world->events[i].maker = made->maker;
    // Its slot may be one that this tick has already passed.
    const rp_context own = rp_context_of(context->world, made);
    settle_another(&own);
}

// Everything but the move. That starts first, so a swap of weapons is played by the old set.
static void act(const rp_context *context, const rp_action *action, int track, uint32_t detail) {
    rp_world *world = context->world;
    rp_actor *actor = context->self;
    change_stats(context, action->changes, 1);
    RP_EACH(int32_t, effect, world->rules->indices, action->remove)
        rp_remove_effect(world, actor, *effect);
    RP_EACH(int32_t, effect, world->rules->indices, action->give)
        rp_give_effect(world, actor, *effect);
    if (action->remove.count || action->give.count) rp_plan_moves(context);
    if (action->lock != RP_LOCK_KEEP) rp_change_lock(world, actor, (rp_lock)action->lock);
    if (rp_dot(action->launch, action->launch) > 0) launch(context, action->launch);
    if (action->spawn != RP_NO_NAME) spawn(context, action);
    if (action->vanish) rp_vanish(world, actor);
    rp_event *event = action->cue == RP_NO_NAME
                          ? NULL
                          : rp_emit(world, RP_EVENT_CUE, actor, track, action->cue, detail);
    if (event && context->other) event->other = context->other->id;
    if (action->signal != RP_NO_NAME) rp_signal(context, action->signal);
}

static void perform_alone(const rp_context *context, const rp_action *action, int track,
                          uint32_t detail) {
    const int move = startable_move(context, action);
    if (move != RP_NO_NAME) {
        change_stats(context, context->world->rules->moves.rows[move].costs, -1);
        go(context, action, move);
    }
    act(context, action, track, detail);
}

// Both clocks start together, and hit-stop keeps them so.
static void start_pair(const rp_context *context, int action, int other) {
    const rp_context partner = rp_context_flip(context);
    const int move = startable_move(context, action_at(context, action));
    context->self->stop = context->other->stop = 0;
    context->self->shove = context->other->shove = (rp_vec3){0};
    change_stats(context, context->world->rules->moves.rows[move].costs, -1);
    go(context, action_at(context, action), move);
    go(&partner, action_at(context, other),
       rp_move_in_slot(context->world, context->other, action_at(context, other)->go));
    context->self->partner = context->other->id;
    context->other->partner = context->self->id;
}

void rp_perform(const rp_context *context, int action, int other, int track, uint32_t detail) {
    const rp_context flipped = rp_context_flip(context);
    if (is_pair(context, action, other)) {
        if (!rp_can_perform(context, action, other)) return;
        start_pair(context, action, other);
        act(context, action_at(context, action), track, detail);
        act(&flipped, action_at(context, other), RP_MAIN_TRACK, detail);
    } else {
        if (action) perform_alone(context, action_at(context, action), track, detail);
        if (other && context->other)
            perform_alone(&flipped, action_at(context, other), RP_MAIN_TRACK, detail);
    }
    if (other && context->other) settle_another(&flipped);
}
