// Chooses the occluders that hide the most, and draws them into the occlusion buffer.
#include "state.h"

#include <stdlib.h>

enum { BOX_TRIANGLES = 12, USUAL_BUDGET = 2000 };

// Steradians, roughly: one that looks smaller than this is not worth its drawing.
static const float least_worth = 0.0005f;

// The matrix that carries the cube from -1 to 1 to the bounds, less a margin.
static rp_matrix box_matrix(const rp_matrix *matrix, rp_bounds bounds, float margin) {
    const rp_vec3 half = rp_scale(rp_bounds_size(bounds), 0.5f);
    const rp_matrix local = rp_matrix_from_transform((rp_transform){
        rp_add(bounds.min, half),
        rp_quat_identity,
        {rp_max(half.x - margin, 0), rp_max(half.y - margin, 0), rp_max(half.z - margin, 0)}});
    return rp_matrix_mul(matrix, &local);
}

static int triangles_of(const rp_candidate *candidate) {
    return candidate->facade ? candidate->facade->count : BOX_TRIANGLES;
}

// The area that it shows to the eye, over its distance squared. `bounds` are in its own space.
static float solid_angle(const rp_candidate *candidate, rp_bounds bounds, rp_vec3 eye) {
    const rp_vec3 size = rp_bounds_size(bounds);
    const rp_vec3 areas = candidate->facade
                              ? candidate->facade->areas
                              : rp_vec(size.y * size.z, size.z * size.x, size.x * size.y);
    const rp_matrix *matrix = candidate->matrix;
    const rp_vec3 x = rp_matrix_column(matrix, 0), y = rp_matrix_column(matrix, 1);
    const rp_vec3 z = rp_matrix_column(matrix, 2);
    const rp_vec3 way = rp_sub(rp_matrix_point(matrix, rp_add_scaled(bounds.min, size, 0.5f)), eye);
    const float distance = rp_max(rp_length(way), 0.01f);
    const float level_share = way.y < 0 && candidate->facade ? 0.02f : 1; // little is under a floor
    return (areas.x * rp_abs(rp_dot(rp_cross(y, z), way)) +
            areas.y * level_share * rp_abs(rp_dot(rp_cross(z, x), way)) +
            areas.z * rp_abs(rp_dot(rp_cross(x, y), way))) /
           (distance * distance * distance);
}

static void consider(rp_renderer *renderer, rp_candidate candidate, rp_bounds bounds) {
    candidate.order = renderer->sight.candidates.count;
    candidate.worth =
        solid_angle(&candidate, bounds, renderer->projection.eye) / (float)triangles_of(&candidate);
    rp_candidate *made = candidate.worth > least_worth / BOX_TRIANGLES
                             ? RP_GROW(renderer->sight.candidates, 1)
                             : NULL;
    if (made) *made = candidate;
}

static void consider_items(const int32_t *items, int count, void *context) {
    rp_renderer *renderer = context;
    for (const int32_t *index = items; index < items + count; index++) {
        const rp_bulk *bulk = &renderer->kept.bulks.items[*index];
        const rp_vec3 way = rp_sub(bulk->center, renderer->projection.eye);
        if (bulk->area <= least_worth * rp_dot(way, way)) continue;
        const rp_item *item = &renderer->items.items[*index];
        const rp_gpu_mesh *mesh = item->mesh;
        rp_candidate own = {&item->instance.matrix, .item = *index, .occluder = RP_NONE};
        own.facade = mesh->facades[rp_choose_lod(renderer, item)];
        if (own.facade) consider(renderer, own, mesh->bounds);
        own.facade = NULL;
        for (own.shape = mesh->occluders; own.shape < mesh->occluders + mesh->occluder_count;
             own.shape++)
            consider(renderer, own, own.shape->box);
    }
}

static void consider_authored(const int32_t *items, int count, void *context) {
    rp_renderer *renderer = context;
    for (int i = 0; i < count; i++) {
        const rp_kept_occluder *own = &renderer->kept.occluders.items[items[i]];
        consider(renderer,
                 (rp_candidate){&own->matrix, &own->shape, own->shape.facade, .item = RP_NONE,
                                .occluder = items[i]},
                 own->shape.box);
    }
}

static int best_first(const void *a, const void *b) {
    const rp_candidate *first = a, *second = b;
    if (first->worth != second->worth) return first->worth < second->worth ? 1 : -1;
    return first->order - second->order;
}

// The backs of triangles are not drawn, so a mesh is no cover once the eye or the near plane is
// inside it, or looks up into it.
static bool can_see_into(const rp_candidate *occluder, const rp_projection *view) {
    const rp_matrix inverse = rp_matrix_inverse(occluder->matrix);
    const float reach = view->near_clip * rp_length(rp_vec(1, view->half_width, view->half_height));
    const rp_bounds lens =
        rp_bounds_add_placed(rp_bounds_empty, rp_bounds_round(view->eye, reach), &inverse);
    const rp_bounds piece = occluder->shape->piece;
    if (occluder->shape->open_below && lens.min.y < occluder->shape->box.min.y) return true;
    return lens.min.x <= piece.max.x && lens.max.x >= piece.min.x && lens.min.y <= piece.max.y &&
           lens.max.y >= piece.min.y && lens.min.z <= piece.max.z && lens.max.z >= piece.min.z;
}

// How far the mesh, as coarsely as it is drawn, can sink into its own box.
static float margin_of(const rp_renderer *renderer, const rp_candidate *candidate) {
    if (candidate->item == RP_NONE) return 0;
    const rp_item *item = &renderer->items.items[candidate->item];
    return item->mesh->lods.items[rp_choose_lod(renderer, item)].error;
}

typedef struct survey {
    const rp_renderer *renderer;
    float first_error;
} survey;

static void note_errors(const int32_t *items, int count, void *context) {
    survey *s = context;
    for (int i = 0; i < count; i++) {
        const rp_item *item = &s->renderer->items.items[items[i]];
        const rp_lods *lods = &item->mesh->lods;
        const int level = rp_lods_choose(lods, 1e-4f) + 1; // the first that differs in shape
        if (level < lods->count && s->renderer->kept.bulks.items[items[i]].area > 0)
            s->first_error = rp_min(s->first_error, lods->items[level].error *
                                                        rp_largest_scale(&item->instance.matrix));
    }
}

// An authored occluder was judged against whole models, and coarser ones may have cracks.
static bool may_have_cracks(const rp_renderer *renderer, const rp_candidate *candidate) {
    if (candidate->occluder == RP_NONE) return false;
    rp_kept_occluder *own = &renderer->kept.occluders.items[candidate->occluder];
    if (own->first_error < 0) {
        survey s = {renderer, 3e38f};
        rp_octree_visit_box(renderer->sight.kernels, renderer->kept.tree, own->bounds,
                            &(rp_visitor){note_errors, NULL, &s});
        own->first_error = s.first_error;
    }
    const rp_vec3 far_corner = rp_bounds_farthest(own->bounds, renderer->projection.forward);
    return own->first_error <
           rp_lod_tolerance(renderer, (rp_bounds){far_corner, far_corner}, &rp_matrix_identity);
}

// Leaves only those that are to be drawn, the best first.
static void choose(rp_renderer *renderer) {
    rp_seeing *sight = &renderer->sight;
    const rp_kept *kept = &renderer->kept;
    rp_visit_view(renderer, kept->tree, &(rp_visitor){consider_items, NULL, renderer});
    if (kept->occluder_tree)
        rp_visit_view(renderer, kept->occluder_tree,
                      &(rp_visitor){consider_authored, NULL, renderer});
    rp_candidate *all = sight->candidates.items;
    const int count = sight->candidates.count;
    if (count == 0) return;
    qsort(all, (size_t)count, sizeof *all, best_first);
    int budget = sight->options.triangles ? sight->options.triangles : USUAL_BUDGET;
    sight->candidates.count = 0;
    for (const rp_candidate *own = all; own < all + count; own++) {
        if (triangles_of(own) > budget ||
            (own->shape && can_see_into(own, &renderer->projection)) ||
            may_have_cracks(renderer, own))
            continue;
        budget -= triangles_of(own);
        all[sight->candidates.count++] = *own;
    }
}

static void draw_chosen(rp_renderer *renderer) {
    rp_seeing *sight = &renderer->sight;
    const rp_projection *view = &renderer->projection;
    const rp_candidate *first = sight->candidates.items, *end = first + sight->candidates.count;
    sight->boxes.count = 0;
    for (const rp_candidate *own = first; own < end; own++) {
        rp_matrix *box = own->facade ? NULL : RP_GROW(sight->boxes, 1);
        if (box) *box = box_matrix(own->matrix, own->shape->box, margin_of(renderer, own));
    }
    rp_occlusion_draw(sight->kernels, sight->buffer,
                      &(rp_sight){view->eye, view->right, view->up, view->forward, view->half_width,
                                  view->half_height},
                      sight->boxes.items, sight->boxes.count);
    for (const rp_candidate *own = first; own < end; own++)
        if (own->facade)
            rp_occlusion_add_mesh(sight->kernels, sight->buffer, own->facade->triangles,
                                  own->facade->count, own->matrix, 1.01f * view->near_clip);
}

void rp_draw_occluders(rp_renderer *renderer) {
    rp_seeing *sight = &renderer->sight;
    sight->candidates.count = 0;
    if (renderer->kept.tree && renderer->projection.perspective && !sight->options.off &&
        !renderer->rehearsing)
        choose(renderer);
    if (sight->candidates.count > 0 && !sight->buffer)
        sight->buffer = rp_occlusion_create(RP_OCCLUSION_WIDTH, RP_OCCLUSION_HEIGHT, NULL, NULL);
    sight->has_occluders = sight->candidates.count > 0 && sight->buffer;
    renderer->stats.occluders = sight->candidates.count;
    if (sight->has_occluders) draw_chosen(renderer);
}
