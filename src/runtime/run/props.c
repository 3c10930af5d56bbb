// Gives the props of a run or a trial their physics.
#include "data/extension.h"
#include "run/run_state.h"

bool rp_props_exist(const rp_stage *stage, const rp_world *world) {
    for (int i = 0; i < rp_world_collider_count(world); i++)
        if (stage->props.items[i].mass > 0) return true;
    return false;
}

rp_physics *rp_props_create(const rp_game *game, const rp_stage *stage, const rp_world *world,
                            rp_error *error) {
    return rp_physics_create(
        &(rp_physics_def){world, stage->colliders, stage->props.items, game->gravity}, error);
}

rp_orders rp_props_step(rp_physics *physics, const rp_game *game, const rp_world *world) {
    if (!physics) return (rp_orders){0};
    if (rp_extension()->props) rp_extension()->props(physics, world, game->hooks.context);
    return rp_physics_step(physics);
}

rp_physics *rp_run_physics(rp_run *run) {
    rp_round *round = &run->round;
    if (round->physics || !rp_props_exist(run->stage, round->world)) return round->physics;
    rp_error error;
    round->physics = rp_props_create(run->game, run->stage, round->world, &error);
    if (!round->physics) rp_run_notify(run, error.message);
    return round->physics;
}
