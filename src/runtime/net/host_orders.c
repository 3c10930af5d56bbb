// What is not the same on every machine runs on the host alone, on the confirmed state, and reaches
// every world, the host's too, as orders for the next tick that has not been sent.
#include "match_state.h"
#include "physics/props.h"

enum { LEAST_STRIDE = 3, MOVES_A_TICK = 4 }; // ticks between a prop's orders; and of all props

static bool give(rp_bout *bout, const rp_order *order, bool is_scripts) {
    if (!rp_netplay_order(bout->netplay, order)) return false;
    bout->is_scripts[bout->given++ % RP_MAX_WAITING_ORDERS] = is_scripts;
    return true;
}

// An order for every prop on every tick would fill the line, so each glides to its latest place.
static void give_moves(rp_bout *bout) {
    const int colliders = rp_world_collider_count(bout->confirmed);
    int count = 0;
    for (int i = 0; i < colliders; i++) count += bout->moves[i].value != 0;
    const int stride = LEAST_STRIDE + count / MOVES_A_TICK;
    if (count == 0 || ++bout->move_age < stride) return;
    bout->move_age = 0;
    for (rp_order *move = bout->moves; move < bout->moves + colliders; move++) {
        if (move->value == 0) continue;
        move->value = (float)stride + 1; // so that it does not stop if the next is a tick late
        if (give(bout, move, false)) move->value = 0;
    }
}

static void step_props(rp_match *match, rp_physics *physics) {
    physics->is_ahead = true;
    const rp_orders orders = rp_props_step(physics, match->run->game, match->bout.confirmed);
    for (const rp_order *order = orders.items; order < orders.items + orders.count; order++) {
        if (order->kind == RP_ORDER_SEND_COLLIDER)
            match->bout.moves[order->index] = *order;
        else if (!give(&match->bout, order, false))
            rp_run_notify(match->run, "there are more orders than the network can carry");
    }
    give_moves(&match->bout);
}

// Physics that runs ahead of the world would not notice.
static void tell_props(rp_bout *bout, rp_physics *physics, const rp_order *order) {
    rp_prop *prop =
        order->kind == RP_ORDER_SEND_COLLIDER ? rp_prop_at(physics, order->index) : NULL;
    if (!prop) return;
    rp_prop_put(prop,
                &(rp_collider_view){.frame = {order->vector, order->rotation}, .on = prop->on});
    bout->moves[order->index].value = 0;
}

// A script's orders are never lost: those for which there is no room wait for the next tick.
static void give_script_orders(rp_match *match, rp_physics *physics) {
    rp_bout *bout = &match->bout;
    rp_order_list *backlog = &bout->backlog;
    const rp_orders fresh = rp_run_script_orders(match->run);
    if (rp_order_list_add(backlog, fresh)) bout->unobeyed += fresh.count;
    int given = 0;
    for (; given < backlog->count && give(bout, &backlog->items[given], true); given++)
        if (physics) tell_props(bout, physics, &backlog->items[given]);
    rp_order_list_drop(backlog, given);
}

void rp_give_host_orders(rp_match *match, int obeyed) {
    rp_run *run = match->run;
    rp_bout *bout = &match->bout;
    for (int i = 0; i < obeyed; i++)
        bout->unobeyed -= bout->is_scripts[bout->obeyed++ % RP_MAX_WAITING_ORDERS];
    if (run->round.scripts) rp_scripts_postpone(run->round.scripts, bout->unobeyed);
    rp_run_scripts_react(run);
    rp_retell_prompts(match);
    rp_physics *physics = rp_run_physics(run);
    if (physics) step_props(match, physics);
    if (!match->terms.versus) give_script_orders(match, physics);
}
