// Chooses the occluders that hide the most, and draws them into the occlusion buffer.
#include "state.h"

#include <stdlib.h>

enum { BOX_TRIANGLES = 12, USUAL_BUDGET = 2000 };

// Steradians, roughly: one that looks smaller than this is not worth its drawing.
static const float least_worth = 0.0005f;

// The matrix that carries the cube from -1 to 1 to the bounds, less a margin.
static rp_matrix box_matrix(const rp_matrix *matrix, rp_bounds bounds, float margin) {
    const rp_vec3 half = rp_scale(rp_sub(bounds.max, bounds.min), 0.5f);
    const rp_matrix local = rp_matrix_from_transform((rp_transform){
        rp_add(bounds.min, half),
        rp_quat_identity,
        {rp_max(half.x - margin, 0), rp_max(half.y - margin, 0), rp_max(half.z - margin, 0)}});
    return rp_matrix_mul(matrix, &local);
}

// The area that it shows to the eye, over its distance squared.
static float worth_of(const rp_kept_occluder *occluder, rp_vec3 eye) {
    const rp_bounds box = occluder->shape.box;
    const rp_vec3 size = rp_sub(box.max, box.min);
    const rp_vec3 x = rp_scale(rp_matrix_column(&occluder->matrix, 0), size.x);
    const rp_vec3 y = rp_scale(rp_matrix_column(&occluder->matrix, 1), size.y);
    const rp_vec3 z = rp_scale(rp_matrix_column(&occluder->matrix, 2), size.z);
    const rp_vec3 way =
        rp_sub(rp_matrix_point(&occluder->matrix, rp_lerp(box.min, box.max, 0.5f)), eye);
    const float distance = rp_max(rp_length(way), 0.01f);
    return (rp_abs(rp_dot(rp_cross(x, y), way)) + rp_abs(rp_dot(rp_cross(y, z), way)) +
            rp_abs(rp_dot(rp_cross(z, x), way))) /
           (distance * distance * distance);
}

static void consider(const int32_t *items, int count, void *context) {
    rp_renderer *renderer = context;
    for (int i = 0; i < count; i++) {
        const float worth =
            worth_of(&renderer->kept.occluders.items[items[i]], renderer->projection.eye);
        rp_candidate *made = worth > least_worth ? RP_GROW(renderer->sight.candidates, 1) : NULL;
        if (made) *made = (rp_candidate){items[i], worth};
    }
}

static int best_first(const void *a, const void *b) {
    const rp_candidate *first = a, *second = b;
    if (first->worth != second->worth) return first->worth < second->worth ? 1 : -1;
    return first->occluder - second->occluder;
}

// The backs of triangles are not drawn, so a mesh is no cover once the eye or the near plane is
// inside it, or looks up into it.
static bool can_see_into(const rp_kept_occluder *occluder, const rp_projection *view) {
    const rp_matrix inverse = rp_matrix_inverse(&occluder->matrix);
    const float reach = view->near_clip * rp_length(rp_vec(1, view->half_width, view->half_height));
    const rp_bounds lens =
        rp_bounds_add_placed(rp_bounds_empty, rp_bounds_round(view->eye, reach), &inverse);
    const rp_bounds piece = occluder->shape.piece;
    if (lens.max.y < piece.min.y) return occluder->shape.open_below;
    if (lens.min.y < piece.min.y && occluder->shape.open_below) return true;
    return lens.min.x <= piece.max.x && lens.max.x >= piece.min.x && lens.min.y <= piece.max.y &&
           lens.min.z <= piece.max.z && lens.max.z >= piece.min.z;
}

// How far the mesh, as coarsely as it may be drawn, can sink into its occluder.
static float margin_of(const rp_renderer *renderer, const rp_kept_occluder *occluder) {
    if (occluder->lods->count == 1) return 0;
    const rp_bounds piece =
        rp_bounds_add_placed(rp_bounds_empty, occluder->shape.piece, &occluder->matrix);
    const float tolerance = rp_lod_tolerance(renderer, piece, &occluder->matrix);
    return occluder->lods->items[rp_lods_choose(occluder->lods, tolerance)].error;
}

// An authored box was judged against the whole model, and a coarser one may have cracks.
static bool may_have_cracks(const rp_renderer *renderer, const rp_kept_occluder *occluder) {
    if (!occluder->is_authored) return false;
    const rp_bounds piece =
        rp_bounds_add_placed(rp_bounds_empty, occluder->shape.piece, &occluder->matrix);
    const rp_vec3 far_corner = rp_bounds_farthest(piece, renderer->projection.forward);
    const rp_bounds point = {far_corner, far_corner};
    return rp_lods_choose(occluder->lods, rp_lod_tolerance(renderer, point, &occluder->matrix)) > 0;
}

static void choose_boxes(rp_renderer *renderer) {
    rp_seeing *sight = &renderer->sight;
    rp_visit_view(renderer, renderer->kept.occluder_tree, &(rp_visitor){consider, NULL, renderer});
    if (sight->candidates.count == 0) return;
    qsort(sight->candidates.items, (size_t)sight->candidates.count, sizeof(rp_candidate),
          best_first);
    const int budget = sight->options.triangles ? sight->options.triangles : USUAL_BUDGET;
    for (int i = 0; i < sight->candidates.count && sight->boxes.count < budget / BOX_TRIANGLES;
         i++) {
        const rp_kept_occluder *own =
            &renderer->kept.occluders.items[sight->candidates.items[i].occluder];
        if (can_see_into(own, &renderer->projection) || may_have_cracks(renderer, own)) continue;
        rp_matrix *box = RP_GROW(sight->boxes, 1);
        if (box) *box = box_matrix(&own->matrix, own->shape.box, margin_of(renderer, own));
    }
}

void rp_draw_occluders(rp_renderer *renderer) {
    rp_seeing *sight = &renderer->sight;
    const rp_projection *view = &renderer->projection;
    sight->candidates.count = sight->boxes.count = 0;
    if (renderer->kept.occluder_tree && view->perspective && !sight->options.off &&
        !renderer->rehearsing)
        choose_boxes(renderer);
    if (sight->boxes.count > 0 && !sight->buffer)
        sight->buffer = rp_occlusion_create(RP_OCCLUSION_WIDTH, RP_OCCLUSION_HEIGHT, NULL, NULL);
    sight->has_occluders = sight->boxes.count > 0 && sight->buffer;
    renderer->stats.occluders = sight->boxes.count;
    if (sight->has_occluders)
        rp_occlusion_draw(sight->kernels, sight->buffer,
                          &(rp_sight){view->eye, view->right, view->up, view->forward,
                                      view->half_width, view->half_height},
                          sight->boxes.items, sight->boxes.count);
}
