// Scenery that is listed once. Its items and bones stay at the front of the frame's lists.
#include "state.h"

static rp_bulk bulk_of(const rp_item *item) {
    const bool hides = rp_is_opaque(item) && !(item->features & (RP_HAS_SKIN | RP_HAS_MORPHS));
    const rp_vec3 size = rp_bounds_size(item->bounds);
    const rp_vec3 sides = {size.y * size.z, size.z * size.x, size.x * size.y};
    return (rp_bulk){rp_add_scaled(item->bounds.min, size, 0.5f), hides ? rp_length(sides) : 0};
}

void rp_keep_model(rp_renderer *renderer, const rp_model_draw *draw) {
    rp_kept *kept = &renderer->kept;
    const int first = kept->items;
    rp_model_draw still = *draw;
    still.still = true;
    rp_draw_model(renderer, &still);
    for (rp_bulk *bulk; kept->items < renderer->items.count && (bulk = RP_GROW(kept->bulks, 1));)
        *bulk = bulk_of(&renderer->items.items[kept->items++]);
    for (int i = first; i < kept->items; i++)
        kept->lowest = rp_min(kept->lowest, renderer->items.items[i].bounds.min.y);
    kept->bones = renderer->bones.count;
    kept->tree = NULL;
    kept->version++;
}

void rp_keep_occluder(rp_renderer *renderer, const rp_matrix *matrix, const rp_occluder *shape) {
    rp_kept *kept = &renderer->kept;
    rp_kept_occluder *made = RP_GROW(kept->occluders, 1);
    if (made)
        *made = (rp_kept_occluder){rp_bounds_add_placed(rp_bounds_empty, shape->piece, matrix),
                                   *matrix, *shape, -1};
    rp_free(kept->occluder_tree);
    kept->occluder_tree = NULL;
}

void rp_keep_octree(rp_renderer *renderer, const rp_octree *tree) {
    renderer->kept.tree = tree;
}

void rp_drop_kept(rp_renderer *renderer) {
    rp_kept *kept = &renderer->kept;
    rp_free(kept->own_tree);
    rp_free(kept->occluder_tree);
    kept->tree = kept->own_tree = kept->occluder_tree = NULL;
    renderer->items.count = renderer->bones.count = 0;
    kept->items = kept->bones = kept->occluders.count = kept->bulks.count = 0;
    kept->lowest = 0;
    kept->version++;
}

void rp_sort_kept(rp_renderer *renderer) {
    rp_kept *kept = &renderer->kept;
    if (!kept->tree && kept->items > 0) {
        rp_free(kept->own_tree);
        kept->tree = kept->own_tree =
            rp_octree_of(&renderer->items.items->bounds, kept->items, sizeof(rp_item));
    }
    if (!kept->occluder_tree && kept->occluders.count > 0)
        kept->occluder_tree = rp_octree_of(&kept->occluders.items->bounds, kept->occluders.count,
                                           sizeof(rp_kept_occluder));
}

const rp_octree *rp_renderer_octree(const rp_renderer *renderer) {
    return renderer->kept.tree;
}
