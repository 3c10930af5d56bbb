// Draws the scene's nodes.
#include "show_parts.h"

#include "effects/scenery.h"
#include "render/sight.h"

static const char *path_of(const rp_stage *stage, const rp_model *model) {
    const rp_model_uses uses = rp_bundle_models(stage->bundle);
    for (int i = 0; i < uses.count; i++)
        if (uses.items[i].model == model) return uses.items[i].path;
    return "its model";
}

static void keep(rp_show *show, const rp_stage *stage, const rp_placement *placement) {
    const rp_scene_node *node = placement->node;
    const rp_vec3 size = node->occluder;
    if (!rp_keep_model(
            show->renderer,
            &(rp_model_draw){.visual = rp_show_visual(show, node->model),
                             .matrix = placement->matrix},
            (rp_bounds){{-size.x / 2, 0, -size.z / 2}, {size.x / 2, size.y, size.z / 2}}))
        rp_fail(&show->fault, RP_ERROR_INVALID,
                "scenes/%s.json: occluder: [%g, %g, %g] is left out, since it is not wholly inside "
                "the opaque parts of %s",
                stage->name, (double)size.x, (double)size.y, (double)size.z,
                path_of(stage, node->model));
}

bool rp_show_keep_stage(rp_show *show, rp_error *error) {
    const rp_stage *stage = rp_run_stage(show->run);
    rp_drop_kept(show->renderer);
    rp_free(show->lively);
    show->lively = rp_allocate(NULL, (size_t)stage->placements.count * sizeof(int), error);
    show->lively_count = 0;
    show->stage_began = show->seconds;
    for (int i = 0; show->lively && i < stage->placements.count; i++) {
        const rp_placement *placement = &stage->placements.items[i];
        const rp_scene_node *node = placement->node;
        const bool moves = placement->collider != RP_NO_COLLIDER;
        if (moves || rp_has_fixtures(&node->fixtures)) show->lively[show->lively_count++] = i;
        if (node->model && !moves) keep(show, stage, placement);
    }
    return show->lively != NULL;
}

void rp_show_draw_stage(rp_show *show, float fraction) {
    const rp_stage *stage = rp_run_stage(show->run);
    for (int i = 0; i < show->lively_count; i++) {
        const rp_placement *placement = &stage->placements.items[show->lively[i]];
        const rp_scene_node *node = placement->node;
        rp_matrix matrix;
        if (!rp_run_locate(show->run, placement, fraction, &matrix)) continue;
        if (node->model && placement->collider != RP_NO_COLLIDER)
            rp_draw_model(
                show->renderer,
                &(rp_model_draw){.visual = rp_show_visual(show, node->model), .matrix = matrix});
        rp_draw_fixtures(show->renderer, &node->fixtures, &matrix, &stage->scene.atmosphere,
                         show->lively[i], show->seconds - show->stage_began);
    }
}
