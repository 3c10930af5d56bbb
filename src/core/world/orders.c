// The changes that come from outside.
#include "ai/brain.h"
#include "base/float_mode.h"
#include "combat/combat.h"
#include "world/actors.h"
#include "world/cutscene.h"

static void order_pair(rp_world *world, rp_actor *actor, int move) {
    const rp_pairing pairing = rp_find_pairing(world->rules, actor->character, move);
    const rp_context context = rp_context_of(world, actor);
    rp_perform(&context, pairing.action, pairing.other, RP_MAIN_TRACK, 0);
}

static void command_actor(rp_world *world, rp_actor *actor, const rp_order *order) {
    const rp_context alone = {.world = world, .self = actor};
    const int index = order->index;
    switch (order->kind) {
    case RP_ORDER_REMOVE: rp_remove(world, actor); return;
    case RP_ORDER_PLACE: rp_put_actor(world, actor, order->vector, order->value); break;
    case RP_ORDER_IMPULSE: actor->velocity = rp_add(actor->velocity, order->vector); break;
    case RP_ORDER_SET_STAT:
        if (rp_is_named(world->rules, RP_NAME_STAT, index))
            rp_stat_set(world, actor, rp_stat_place(world, actor, index), order->value);
        break;
    case RP_ORDER_MOVE:
        if (rp_is_named(world->rules, RP_NAME_MOVE, index) &&
            rp_role_of(world->rules, rp_character_of(world, actor), index)->phases.count)
            rp_start_move(&alone, index, 0);
        break;
    case RP_ORDER_PAIR:
        if (rp_is_named(world->rules, RP_NAME_MOVE, index)) order_pair(world, actor, index);
        break;
    case RP_ORDER_GIVE:
        if (rp_is_named(world->rules, RP_NAME_EFFECT, index)) rp_give_effect(world, actor, index);
        break;
    case RP_ORDER_TAKE:
        if (rp_is_named(world->rules, RP_NAME_EFFECT, index)) rp_remove_effect(world, actor, index);
        break;
    case RP_ORDER_SIGNAL:
        if (rp_is_named(world->rules, RP_NAME_SIGNAL, index)) rp_signal_actor(world, actor, index);
        break;
    case RP_ORDER_BRAIN:
        if (index == RP_NO_NAME || rp_is_named(world->rules, RP_NAME_BRAIN, index))
            rp_give_brain(actor, index);
        break;
    case RP_ORDER_ROUTE: rp_give_route(world, actor, index); break;
    default: break;
    }
    world->grid_is_fresh = false;
}

static void spawn_by_order(rp_world *world, const rp_order *order) {
    if (!rp_is_sane(order->velocity, 0)) return;
    rp_actor *actor = rp_spawn(
        world, &(rp_actor_def){order->index, order->vector, order->value, order->team, false});
    if (actor) actor->velocity = order->velocity;
}

void rp_world_obey(rp_world *world, const rp_order *order) {
    if (!rp_is_sane(order->vector, order->value)) return;
    const rp_float_mode mode = rp_float_mode_enter();
    rp_actor *actor = rp_actor_find(world, order->actor);
    if (order->kind == RP_ORDER_SPAWN)
        spawn_by_order(world, order);
    else if (order->kind >= RP_ORDER_SEND_COLLIDER && order->kind <= RP_ORDER_RELEASE_COLLIDER)
        rp_order_collider(world, order);
    else if (order->kind == RP_ORDER_CUTSCENE)
        rp_start_cutscene(world, order->index);
    else if (order->kind == RP_ORDER_SET_VARIABLE)
        rp_set_variable(world, order->index, order->value);
    else if (actor)
        command_actor(world, actor, order);
    rp_float_mode_leave(mode);
}
