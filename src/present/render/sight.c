// Finds the items that a view shows, and how finely to draw each.
#include "state.h"

#include <stdlib.h>

enum { BATCH = 64 };

// Pixels, or a shadow's texels, by which a coarser mesh may stray.
static const float usual_lod_error = 0.5f;

static bool is_occluded_view(const rp_renderer *renderer) {
    return renderer->sight.has_occluders && renderer->sight.is_main_view;
}

static bool may_show(rp_bounds bounds, void *context) {
    const rp_renderer *renderer = context;
    bool visible;
    rp_occlusion_test(renderer->sight.kernels, renderer->sight.buffer, &bounds, 1,
                      renderer->sight.options.least_pixels, &visible);
    return visible;
}

bool rp_main_view_may_show(const rp_renderer *renderer, rp_bounds bounds) {
    return rp_projection_sees(&renderer->sight.main_view, bounds) &&
           (!renderer->sight.has_occluders || may_show(bounds, (void *)renderer));
}

// Of items that are inside the view.
static void add_unhidden(const int32_t *items, int count, void *context) {
    rp_renderer *renderer = context;
    rp_seeing *sight = &renderer->sight;
    const bool tests = is_occluded_view(renderer);
    for (int first = 0; first < count; first += BATCH) {
        const int size = count - first < BATCH ? count - first : BATCH;
        rp_bounds bounds[BATCH];
        bool visible[BATCH];
        for (int i = 0; tests && i < size; i++)
            bounds[i] = renderer->items.items[items[first + i]].bounds;
        if (tests)
            rp_occlusion_test(sight->kernels, sight->buffer, bounds, size,
                              sight->options.least_pixels, visible);
        for (int i = 0; i < size; i++) {
            int32_t *seen = !tests || visible[i] ? RP_GROW(sight->seen, 1) : NULL;
            if (seen) *seen = items[first + i];
        }
    }
}

void rp_visit_view(const rp_renderer *renderer, const rp_octree *tree, const rp_visitor *visitor) {
    rp_plane planes[RP_VIEW_PLANES];
    for (int i = 0; i < RP_VIEW_PLANES; i++)
        planes[i] = rp_projection_plane(&renderer->projection, i);
    rp_octree_visit_frustum(renderer->sight.kernels, tree, planes, RP_VIEW_PLANES, visitor);
}

// One of each mesh and set of features is enough to rehearse. A clash in the table costs a draw.
static void find_unlike(rp_renderer *renderer, int first) {
    enum { TABLE_SIZE = 1021 };
    uintptr_t met[TABLE_SIZE] = {0};
    for (int32_t i = first; i < renderer->items.count; i++) {
        const rp_item *item = &renderer->items.items[i];
        const uintptr_t kind = (uintptr_t)item->mesh * 31 + item->features;
        if (met[kind % TABLE_SIZE] != kind) add_unhidden(&i, 1, renderer);
        met[kind % TABLE_SIZE] = kind;
    }
}

void rp_find_seen(rp_renderer *renderer, bool with_kept) {
    const rp_kept *kept = &renderer->kept;
    const bool uses_tree = kept->tree && !renderer->sight.options.off;
    renderer->sight.seen.count = 0;
    if (renderer->rehearsing) {
        find_unlike(renderer, with_kept ? 0 : kept->items);
        return;
    }
    if (with_kept && uses_tree)
        rp_visit_view(
            renderer, kept->tree,
            &(rp_visitor){add_unhidden, is_occluded_view(renderer) ? may_show : NULL, renderer});
    int32_t batch[BATCH];
    int count = 0;
    for (int i = with_kept && !uses_tree ? 0 : kept->items; i < renderer->items.count; i++) {
        if (renderer->sight.options.off || rp_in_view(renderer, renderer->items.items[i].bounds))
            batch[count++] = i;
        if (count < BATCH) continue;
        add_unhidden(batch, count, renderer);
        count = 0;
    }
    add_unhidden(batch, count, renderer);
}

float rp_pixel_size(const rp_projection *view, float pixels, rp_bounds bounds) {
    const float *up = view->clip[1], *ahead = view->clip[3];
    const rp_vec3 back = {-ahead[0], -ahead[1], -ahead[2]};
    const float depth = ahead[3] - rp_dot(back, rp_bounds_farthest(bounds, back));
    return 2 * depth / (pixels * rp_length(rp_vec(up[0], up[1], up[2])));
}

static float in_mesh_units(const rp_seeing *sight, float pixel, const rp_matrix *matrix) {
    const float scale = rp_max(rp_largest_scale(matrix), 1e-6f);
    const float error = sight->options.lod_error != 0 ? sight->options.lod_error : usual_lod_error;
    return error * rp_max(pixel, 0) / scale;
}

float rp_lod_tolerance(const rp_renderer *renderer, rp_bounds bounds, const rp_matrix *matrix) {
    const rp_seeing *sight = &renderer->sight;
    return in_mesh_units(sight, rp_pixel_size(&renderer->projection, sight->pixels, bounds),
                         matrix);
}

// The shadow of what moves is redrawn each frame, so it need be no finer than its caster is seen.
int rp_choose_lod(const rp_renderer *renderer, const rp_item *item) {
    const rp_seeing *sight = &renderer->sight;
    if (item->mesh->lods.count == 1) return 0;
    float pixel = rp_pixel_size(&renderer->projection, sight->pixels, item->bounds);
    if (!item->still && !sight->is_main_view)
        pixel = rp_max(pixel, rp_pixel_size(&sight->main_view, sight->main_pixels, item->bounds));
    return rp_lods_choose(&item->mesh->lods,
                          in_mesh_units(sight, pixel, &item->instance.matrix) / item->skin_scale);
}

void rp_begin_seeing(rp_renderer *renderer, const rp_shot *shot, float pixels) {
    renderer->sight.main_view = renderer->projection;
    renderer->sight.main_pixels = pixels;
    renderer->sight.kernels = rp_kernels_select(0);
    renderer->sight.options = shot->culling;
    renderer->sight.pixels = pixels;
    renderer->sight.is_main_view = false;
    renderer->sight.lowest = renderer->kept.lowest;
    for (int i = renderer->kept.items; i < renderer->items.count; i++)
        renderer->sight.lowest =
            rp_min(renderer->sight.lowest, renderer->items.items[i].bounds.min.y);
    rp_sort_kept(renderer);
    rp_draw_occluders(renderer);
}

void rp_end_seeing(rp_renderer *renderer) {
    rp_drop_kept(renderer);
    free(renderer->kept.occluders.items);
    free(renderer->kept.bulks.items);
    free(renderer->sight.seen.items);
    free(renderer->sight.candidates.items);
    free(renderer->sight.boxes.items);
    rp_free(renderer->sight.buffer);
}

const rp_occlusion *rp_renderer_occlusion(const rp_renderer *renderer) {
    return renderer->sight.has_occluders ? renderer->sight.buffer : NULL;
}
