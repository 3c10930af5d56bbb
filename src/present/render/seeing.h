// The renderer's kept scenery, and its search for what a view shows.
#pragma once

#include "growing.h"
#include "lods.h"
#include "sight.h"

typedef struct rp_kept_occluder {
    rp_bounds bounds; // in the world
    rp_matrix matrix;
    rp_occluder shape;
    // Metres by which the scenery round it strays once it is coarser. It is negative until needed.
    float first_error;
} rp_kept_occluder;

// Enough of a kept item to tell that it looks too small to be worth drawing as an occluder.
typedef struct rp_bulk {
    rp_vec3 center;
    float area; // 0 if it hides nothing
} rp_bulk;

typedef struct rp_kept {
    int items, bones; // so many, at the front of the renderer's lists
    RP_GROWING(rp_bulk) bulks;
    RP_GROWING(rp_kept_occluder) occluders; // besides those of the items' own meshes
    const rp_octree *tree;                  // NULL while it lacks any item
    rp_octree *own_tree, *occluder_tree;
    float lowest;     // the height of the lowest item, or 0 if that is less
    uint64_t version; // changes when the items do
} rp_kept;

typedef struct rp_candidate {
    const rp_matrix *matrix;
    const rp_occluder *shape; // NULL for a facade that is a part of what is drawn
    const rp_facade *facade;  // NULL for a box
    int item, occluder;       // it comes from one of these, and the other is RP_NONE
    int order;                // in which it was found
    float worth;              // for each triangle
} rp_candidate;

typedef struct rp_seeing {
    const rp_kernels *kernels;
    rp_culling options;
    float pixels; // down the present view
    rp_projection main_view;
    float main_pixels;
    bool is_main_view; // a shadow or a mirror shows what the eye cannot see
    bool has_occluders;
    float lowest;       // the height of the lowest item
    float shadow_texel; // metres, while casters are culled by where their shadows fall; or 0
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
bool rp_main_view_may_show(const rp_renderer *renderer, rp_bounds bounds);
// The metres that a pixel covers at the nearest of the bounds, in a picture so many tall.
float rp_pixel_size(const rp_projection *view, float pixels, rp_bounds bounds);

// The rest are about the present view.
void rp_visit_view(const rp_renderer *renderer, const rp_octree *tree, const rp_visitor *visitor);
void rp_draw_occluders(rp_renderer *renderer);
// Fills `seen`.
void rp_find_seen(rp_renderer *renderer, bool with_kept);
// How far a mesh that `matrix` puts within those bounds may stray, in its own units.
float rp_lod_tolerance(const rp_renderer *renderer, rp_bounds bounds, const rp_matrix *matrix);
