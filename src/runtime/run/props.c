// Gives a run's props their physics.
#include "run/run_state.h"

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

rp_orders rp_run_step_props(rp_run *run, rp_orders orders) {
    rp_order_list *all = &run->round.orders;
    rp_physics *physics = rp_run_physics(run);
    all->count = 0;
    if (physics) rp_order_list_add(all, rp_physics_step(physics));
    rp_order_list_add(all, orders);
    return rp_run_last_orders(run);
}

rp_orders rp_run_last_orders(const rp_run *run) {
    return rp_order_list_all(&run->round.orders);
}
