// Draws the scene's nodes.
#include "show_parts.h"

#include "effects/scenery.h"
#include "render/sight.h"

#include <SDL_stdinc.h>
#include <string.h>

typedef struct rp_rider {
    int placement, spawn;
} rp_rider;

// With no room, it only counts them.
static int list_riders(const rp_stage *stage, rp_rider *riders) {
    int count = 0;
    for (int i = 0; i < stage->placements.count; i = stage->placements.items[i].end) {
        const char *carrier = stage->placements.items[i].node->carrier;
        for (int spawn = 0; carrier && spawn < stage->scene.spawns.count; spawn++) {
            const char *id = stage->scene.spawns.items[spawn].id;
            if (!id || strcmp(id, carrier) != 0) continue;
            if (riders) riders[count] = (rp_rider){i, spawn};
            count++;
        }
    }
    return count;
}

static void keep_occluders(rp_show *show, const rp_stage *stage) {
    rp_authored_occluders *own = &show->occluders;
    if (!own->bundle) *own = rp_stage_judge_occluders(stage);
    for (int i = 0; i < own->placed.count; i++)
        rp_keep_occluder(show->renderer, &own->placed.items[i].matrix, &own->placed.items[i].shape);
    if (own->bundle && rp_bundle_faults(own->bundle).count > 0)
        rp_fail(&show->fault, RP_ERROR_INVALID, "%s", rp_bundle_faults(own->bundle).items->message);
}

bool rp_show_keep_stage(rp_show *show, rp_error *error) {
    const rp_stage *stage = rp_run_stage(show->run);
    rp_free(show->lively);
    rp_free(show->riders);
    show->lively = rp_allocate(NULL, (size_t)stage->placements.count * sizeof(int), error);
    show->riders = rp_allocate(NULL, (size_t)list_riders(stage, NULL) * sizeof(rp_rider), error);
    show->lively_count = show->rider_count = 0;
    show->stage_began = show->seconds;
    if (!show->lively || !show->riders) return false;
    show->rider_count = list_riders(stage, show->riders);
    for (int i = 0; i < stage->placements.count; i++) {
        const rp_placement *placement = &stage->placements.items[i];
        const rp_scene_node *node = placement->node;
        const bool is_still = rp_placement_is_still(placement);
        if (!placement->is_carried &&
            ((node->model && !is_still) || rp_has_fixtures(&node->fixtures)))
            show->lively[show->lively_count++] = i;
        if (is_still)
            rp_keep_model(show->renderer,
                          &(rp_model_draw){.visual = rp_show_visual(show, node->model),
                                           .matrix = placement->matrix,
                                           .phong = node->phong});
    }
    rp_keep_octree(show->renderer, stage->octree);
    keep_occluders(show, stage);
    return true;
}

// Where a node is, on a model that stands at `base` in that pose. A hero may lack its joint.
static rp_matrix hang(const rp_scene_node *node, const rp_matrix *base, const rp_model *model,
                      const rp_matrix *joints) {
    const int joint = node->joint && joints ? rp_rig_find(model->rig, node->joint) : RP_NO_JOINT;
    rp_matrix local = rp_node_matrix(node);
    if (joint != RP_NO_JOINT) local = rp_matrix_mul(&joints[joint], &local);
    return rp_matrix_mul(base, &local);
}

// NULL if it is at rest and carries nothing. Free it with rp_free.
static rp_matrix *pose_node(rp_show *show, const rp_placement *placement, rp_layer *layer) {
    const rp_scene_node *node = placement->node;
    const bool is_needed = node->clip || (placement->is_carried && node->children.count > 0);
    rp_matrix *joints = node->model && is_needed ? rp_model_rest_pose(node->model, NULL) : NULL;
    if (!joints || !node->clip) return joints;
    const rp_clip *clip = rp_model_find_clip(node->model, node->clip);
    const float ticks = (show->seconds - show->stage_began) * RP_TICK_RATE;
    *layer = (rp_layer){
        .clip = clip, .time = SDL_fmodf(ticks, rp_max(rp_clip_ticks(clip), 1)), .weight = 1};
    rp_model_play(node->model, clip, layer->time, show->pose, joints);
    return joints;
}

// With all that it carries. `draw` has its matrix, and the style of any fighter that it is on.
static void draw_node(rp_show *show, int index, rp_model_draw draw, int seed) {
    const rp_stage *stage = rp_run_stage(show->run);
    const rp_placement *all = stage->placements.items, *placement = &all[index];
    const rp_scene_node *node = placement->node;
    rp_layer layer = {0};
    rp_matrix *joints = pose_node(show, placement, &layer);
    if (node->model && !rp_placement_is_still(placement)) {
        rp_model_draw own = draw;
        own.visual = rp_show_visual(show, node->model);
        own.joints = joints;
        own.layers = &layer;
        own.layer_count = layer.clip != NULL;
        own.phong = node->phong;
        rp_draw_model(show->renderer, &own);
    }
    rp_draw_fixtures(show->renderer, &node->fixtures, &draw.matrix, &stage->scene.atmosphere,
                     seed + index, show->seconds - show->stage_began);
    const rp_matrix base = draw.matrix;
    for (int i = index + 1; (node->clip || placement->is_carried) && i < placement->end;
         i = all[i].end) {
        if (!all[i].is_carried) continue;
        draw.matrix = hang(all[i].node, &base, node->model, joints);
        draw_node(show, i, draw, seed);
    }
    rp_free(joints);
}

void rp_show_draw_stage(rp_show *show, float fraction) {
    const rp_placement *all = rp_run_stage(show->run)->placements.items;
    for (int i = 0; i < show->lively_count; i++) {
        rp_model_draw draw = {0};
        if (rp_run_locate(show->run, &all[show->lively[i]], fraction, &draw.matrix))
            draw_node(show, show->lively[i], draw, 0);
    }
}

void rp_show_draw_riders(rp_show *show, const rp_view *view, const rp_model_draw *draw) {
    const rp_model *model = rp_show_character(show, view)->model;
    for (const rp_rider *r = show->riders; r < show->riders + show->rider_count; r++) {
        if (!rp_same_actor(rp_run_spawned(show->run, r->spawn), view->id)) continue;
        rp_model_draw own = *draw;
        own.matrix = hang(rp_run_stage(show->run)->placements.items[r->placement].node,
                          &draw->matrix, model, model ? show->joints : NULL);
        draw_node(show, r->placement, own, 31 * r->spawn);
    }
}
