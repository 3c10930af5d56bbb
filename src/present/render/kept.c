// Scenery that is listed once. Its items and bones stay at the front of the frame's lists.
#include "state.h"

static void keep_occluder(rp_kept *kept, const rp_matrix *matrix, const rp_occluder *shape,
                          const rp_lods *lods, bool is_authored) {
    rp_kept_occluder *made = RP_GROW(kept->occluders, 1);
    if (made) *made = (rp_kept_occluder){*matrix, *shape, lods, is_authored};
}

static rp_bounds common_part(rp_bounds a, rp_bounds b) {
    return (rp_bounds){
        {rp_max(a.min.x, b.min.x), rp_max(a.min.y, b.min.y), rp_max(a.min.z, b.min.z)},
        {rp_min(a.max.x, b.max.x), rp_min(a.max.y, b.max.y), rp_min(a.max.z, b.max.z)}};
}

static bool same_bounds(rp_bounds a, rp_bounds b) {
    return rp_distance(a.min, b.min) == 0 && rp_distance(a.max, b.max) == 0;
}

// Each box is judged once for its model, however often they are placed. NULL if memory runs out.
static const rp_judged_box *judge(rp_kept *kept, const rp_visual *visual, rp_bounds box) {
    for (int i = kept->verdicts.count; i-- > 0;) {
        const rp_judged_box *old = &kept->verdicts.items[i];
        if (old->visual == visual && same_bounds(old->shape.box, box)) return old;
    }
    rp_judged_box *made = RP_GROW(kept->verdicts, 1);
    if (!made) return NULL;
    *made = (rp_judged_box){.visual = visual, .shape.box = box};
    made->is_inside = rp_model_encloses(visual->model, visual->rest, &made->shape);
    return made;
}

static float first_error(const rp_gpu_mesh *mesh) {
    return mesh->lods.count > 1 ? mesh->lods.items[1].error : 3e38f;
}

bool rp_keep_model(rp_renderer *renderer, const rp_model_draw *draw, rp_bounds occluder) {
    const unsigned see_through =
        RP_HAS_CUTOUT | RP_HAS_DISSOLVE | RP_HAS_OWN_SHADER | RP_HAS_SKIN | RP_HAS_MORPHS;
    rp_kept *kept = &renderer->kept;
    rp_model_draw still = *draw;
    still.still = true;
    rp_draw_model(renderer, &still);
    const rp_gpu_mesh *frailest = NULL; // the first opaque one to get coarser
    for (; kept->items < renderer->items.count; kept->items++) {
        const rp_item *item = &renderer->items.items[kept->items];
        const rp_gpu_mesh *mesh = item->mesh;
        if (mesh->material->blended || item->features & see_through) continue;
        if (!frailest || first_error(mesh) < first_error(frailest)) frailest = mesh;
        for (int i = 0; i < mesh->occluder_count; i++)
            keep_occluder(kept, &item->instance.matrix, &mesh->occluders[i], &mesh->lods, false);
    }
    kept->bones = renderer->bones.count;
    kept->is_sorted = false;
    kept->version++;
    if (rp_distance(occluder.min, occluder.max) == 0) return true;
    const rp_bounds box = common_part(occluder, draw->visual->model->bounds);
    const bool is_box = box.min.x < box.max.x && box.min.y < box.max.y && box.min.z < box.max.z;
    const rp_judged_box *verdict = frailest && is_box ? judge(kept, draw->visual, box) : NULL;
    if (!verdict || !verdict->is_inside) return false;
    keep_occluder(kept, &draw->matrix, &verdict->shape, &frailest->lods, true);
    return true;
}

static void free_trees(rp_kept *kept) {
    rp_free(kept->tree);
    rp_free(kept->occluder_tree);
    kept->tree = kept->occluder_tree = NULL;
}

void rp_drop_kept(rp_renderer *renderer) {
    rp_kept *kept = &renderer->kept;
    free_trees(kept);
    renderer->items.count = renderer->bones.count = 0;
    kept->items = kept->bones = kept->occluders.count = kept->verdicts.count = 0;
    kept->version++;
}

void rp_sort_kept(rp_renderer *renderer) {
    rp_kept *kept = &renderer->kept;
    if (kept->is_sorted || kept->items == 0) return;
    const rp_item *items = renderer->items.items;
    rp_bounds space = rp_bounds_empty;
    for (int i = 0; i < kept->items; i++)
        space = rp_bounds_add_placed(space, items[i].bounds, &rp_matrix_identity);
    free_trees(kept);
    kept->is_sorted = true;
    kept->tree = rp_octree_create(space, kept->items, NULL, NULL);
    kept->occluder_tree = rp_octree_create(space, kept->occluders.count, NULL, NULL);
    for (int i = 0; kept->tree && i < kept->items; i++)
        rp_octree_set(kept->tree, i, items[i].bounds);
    for (int i = 0; kept->occluder_tree && i < kept->occluders.count; i++) {
        const rp_kept_occluder *own = &kept->occluders.items[i];
        rp_octree_set(kept->occluder_tree, i,
                      rp_bounds_add_placed(rp_bounds_empty, own->shape.box, &own->matrix));
    }
}

const rp_octree *rp_renderer_octree(const rp_renderer *renderer) {
    return renderer->kept.tree;
}
