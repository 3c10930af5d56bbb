// What is not the same on every machine runs on the host alone, on the confirmed state, and reaches
// every world, the host's too, as orders for the next tick that has not been sent.
#include "match_state.h"
#include "physics/props.h"

enum { LEAST_STRIDE = 3, MOVES_A_TICK = 4 }; // ticks between a prop's orders; and of all props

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
        if (rp_netplay_order(bout->netplay, move)) move->value = 0;
    }
}

static void give(rp_match *match, const rp_order *order) {
    if (!rp_netplay_order(match->bout.netplay, order))
        rp_run_notify(match->run, "there are more orders than the network can carry");
}

void rp_give_host_orders(rp_match *match) {
    rp_physics *physics = rp_run_physics(match->run);
    if (!physics) return;
    physics->is_ahead = true;
    const rp_orders orders = rp_physics_step(physics);
    for (const rp_order *order = orders.items; order < orders.items + orders.count; order++) {
        if (order->kind == RP_ORDER_SEND_COLLIDER)
            match->bout.moves[order->index] = *order;
        else
            give(match, order);
    }
    give_moves(&match->bout);
}
