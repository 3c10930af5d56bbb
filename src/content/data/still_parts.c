#include "still_parts.h"

#include "loading.h"
#include "occluders.h"
#include "progress.h"

#include "baked.h"

typedef RP_LIST(rp_bounds) bounds_list;

bool rp_placement_is_still(const rp_placement *placement) {
    const rp_model *model = placement->node->model;
    for (int i = 0; model && i < model->mesh_count; i++)
        if (model->meshes[i].morph_count > 0) return false;
    return model && !placement->node->clip && !placement->is_carried &&
           placement->collider == RP_NO_COLLIDER;
}

// Of each part, in the model's space. NULL for want of memory.
static rp_bounds *bound_parts(rp_bundle *scratch, const rp_model *model) {
    rp_bounds *bounds = rp_bundle_allocate(scratch, (size_t)model->part_count * sizeof *bounds);
    rp_matrix *rest = rp_model_rest_pose(model, NULL);
    scratch->exhausted |= !rest;
    for (int i = 0; bounds && rest && i < model->part_count; i++) {
        const rp_part *part = &model->parts[i];
        const rp_matrix matrix = rp_matrix_mul(&rest[part->joint], &part->offset);
        bounds[i] =
            part->skin == RP_NONE
                ? rp_bounds_add_placed(rp_bounds_empty, model->meshes[part->mesh].bounds, &matrix)
                : model->bounds;
    }
    rp_free(rest);
    return bounds;
}

static bounds_list list_parts(rp_stage *stage, rp_bundle *scratch) {
    bounds_list all = {0};
    rp_bounds **by_model = (rp_bounds **)rp_bundle_allocate(
        scratch, (size_t)stage->bundle->models.count * sizeof(rp_bounds *));
    for (int i = 0; by_model && i < stage->placements.count; i++) {
        const rp_placement *placement = &stage->placements.items[i];
        const rp_model *model = placement->node->model;
        if (!rp_placement_is_still(placement)) continue;
        rp_bounds **own = &by_model[rp_bundle_model_index(stage->bundle, model)];
        if (!*own) *own = bound_parts(scratch, model);
        for (int part = 0; *own && part < model->part_count; part++) {
            if (!rp_part_is_drawn(&model->parts[part])) continue;
            const rp_bounds bounds =
                rp_bounds_add_placed(rp_bounds_empty, (*own)[part], &placement->matrix);
            RP_APPEND(scratch, all, &bounds);
            RP_APPEND(stage->bundle, stage->scenery, (&(rp_still_part){i, part}));
        }
    }
    return all;
}

static rp_octree *recall(bounds_list all, rp_octree_memo *memo) {
    const uint64_t key = rp_hash(all.items, (size_t)all.count * sizeof *all.items, 0);
    rp_octree *tree = memo->tree;
    memo->was_missed =
        !tree || memo->key != key || !rp_octree_is_sound(tree, memo->size, all.count);
    memo->key = key;
    if (memo->was_missed) return rp_octree_of(all.items, all.count, sizeof *all.items);
    memo->tree = NULL;
    return tree;
}

void rp_sort_still_parts(rp_stage *stage, rp_octree_memo *memo) {
    rp_progress_reach(RP_BAKE_OCTREE);
    rp_bundle *scratch = rp_bundle_create(NULL, NULL);
    const bounds_list all = scratch ? list_parts(stage, scratch) : (bounds_list){0};
    stage->bundle->exhausted |= !scratch || scratch->exhausted;
    if (all.count > 0 && !stage->bundle->exhausted) stage->octree = recall(all, memo);
    rp_bundle_free(scratch);
}
