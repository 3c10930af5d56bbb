// What a renderer leaves out: all that is beyond a view, all that is hidden behind scenery, and
// detail too fine to see.
#pragma once

#include "occluders.h"
#include "renderer.h"

enum { RP_OCCLUSION_WIDTH = 512, RP_OCCLUSION_HEIGHT = 256 };

// Scenery that every later shot shows without its being listed again. It goes into an octree, and
// its opaque meshes hide what is behind them. Not between listing and rendering.
void rp_keep_model(rp_renderer *renderer, const rp_model_draw *draw);
// One more thing that hides, which kept scenery must enclose. Its facade is not copied.
void rp_keep_occluder(rp_renderer *renderer, const rp_matrix *matrix, const rp_occluder *shape);
// Saves the renderer sorting them: the tree has each drawn part of the models kept so far, numbered
// in order. It is not copied.
void rp_keep_octree(rp_renderer *renderer, const rp_octree *tree);
// Forgets all that is kept. So does freeing the visual of any.
void rp_drop_kept(rp_renderer *renderer);

// For debug views. The octree of kept parts, or NULL if there are none; rp_visitor.enter is given
// the bounds of each node.
const rp_octree *rp_renderer_octree(const rp_renderer *renderer);
// What hid things in the last shot, or NULL if nothing could.
const rp_occlusion *rp_renderer_occlusion(const rp_renderer *renderer);
