// The renderer's kept scenery, and its search for what a view shows.
#pragma once

#include "gpu.h"
#include "lods.h"
#include "occluders.h"
#include "sight.h"

typedef struct rp_kept_occluder {
    rp_matrix matrix;
    rp_occluder shape;
    const rp_lods *lods; // of its mesh
    bool is_authored;
} rp_kept_occluder;

// An authored occluder.
typedef struct rp_judged_box {
    const rp_visual *visual;
    rp_occluder shape;
    bool is_inside;
} rp_judged_box;

typedef struct rp_kept {
    int items, bones; // so many, at the front of the renderer's lists
    RP_GROWING(rp_kept_occluder) occluders;
    RP_GROWING(rp_judged_box) verdicts;
    rp_octree *tree, *occluder_tree;
    bool is_sorted;   // the trees hold them all
    uint64_t version; // changes when they do
} rp_kept;

typedef struct rp_candidate {
    int occluder;
    float worth;
} rp_candidate;

typedef struct rp_seeing {
    const rp_kernels *kernels;
    rp_culling options;
    float pixels; // down the present view
    rp_projection main_view;
    float main_pixels;
    bool is_main_view; // a shadow or a mirror shows what the eye cannot see
    bool has_occluders;
    rp_occlusion *buffer;
    RP_GROWING(rp_candidate) candidates;
    RP_GROWING(rp_matrix) boxes;
    RP_GROWING(int32_t) seen; // items
} rp_seeing;

// Of a picture so many pixels tall, through the present view.
void rp_begin_seeing(rp_renderer *renderer, const rp_shot *shot, float pixels);
// Frees what the renderer has for it.
void rp_end_seeing(rp_renderer *renderer);
void rp_sort_kept(rp_renderer *renderer);

// The rest are about the present view.
void rp_visit_view(const rp_renderer *renderer, const rp_octree *tree, const rp_visitor *visitor);
void rp_draw_occluders(rp_renderer *renderer);
// Fills `seen`.
void rp_find_seen(rp_renderer *renderer, bool with_kept);
// How far a mesh that `matrix` puts within those bounds may stray, in its own units.
float rp_lod_tolerance(const rp_renderer *renderer, rp_bounds bounds, const rp_matrix *matrix);
