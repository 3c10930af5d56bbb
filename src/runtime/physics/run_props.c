// Gives a run's props their physics.
#include "run_state.h"

static bool has_props(const rp_run *run) {
    for (int i = 0; i < rp_world_collider_count(run->round.world); i++)
        if (run->stage->props.items[i].mass > 0) return true;
    return false;
}

rp_physics *rp_run_physics(rp_run *run) {
    rp_round *round = &run->round;
    if (round->physics || !has_props(run)) return round->physics;
    rp_error error;
    round->physics =
        rp_physics_create(&(rp_physics_def){round->world, run->stage->colliders,
                                            run->stage->props.items, run->game->gravity},
                          &error);
    if (!round->physics) rp_run_notify(run, error.message);
    return round->physics;
}

static bool make_room(rp_round *round, int count) {
    if (count <= round->order_capacity) return true;
    rp_free(round->orders);
    round->orders = rp_allocate(NULL, 2 * (size_t)count * sizeof *round->orders, NULL);
    round->order_capacity = round->orders ? 2 * count : 0;
    return round->orders != NULL;
}

rp_orders rp_run_step_props(rp_run *run, rp_orders orders) {
    rp_round *round = &run->round;
    rp_physics *physics = rp_run_physics(run);
    const rp_orders own = physics ? rp_physics_step(physics) : (rp_orders){0};
    round->order_count = 0;
    if (!make_room(round, own.count + orders.count)) return orders;
    for (int i = 0; i < own.count; i++) round->orders[round->order_count++] = own.items[i];
    for (int i = 0; i < orders.count; i++) round->orders[round->order_count++] = orders.items[i];
    return rp_run_last_orders(run);
}

rp_orders rp_run_last_orders(const rp_run *run) {
    return (rp_orders){run->round.orders, run->round.order_count};
}
