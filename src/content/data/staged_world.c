// A stage as the core plays it.
#include "game.h"

rp_world_def rp_stage_world_def(const rp_game *game, const rp_stage *stage) {
    rp_world_def def = {.rules = game->rules, .hooks = game->hooks};
    if (!stage) return def;
    def.level = stage->level;
    def.navmesh = stage->navmesh;
    def.colliders = stage->colliders;
    def.anchors = stage->anchors;
    def.routes = stage->scene.routes;
    def.cutscenes = stage->cutscenes;
    return def;
}

bool rp_placement_locate(const rp_world *world, const rp_placement *placement, float fraction,
                         rp_matrix *matrix) {
    *matrix = placement->matrix;
    if (placement->collider == RP_NO_COLLIDER) return true;
    const rp_collider_view view = rp_world_collider(world, placement->collider);
    const rp_frame frame = rp_collider_frame(&view, fraction);
    const rp_matrix place = rp_frame_matrix(frame);
    *matrix = rp_matrix_mul(&place, &placement->local);
    return view.on;
}
