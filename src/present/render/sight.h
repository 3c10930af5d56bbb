// What a renderer leaves out: all that is beyond a view, all that is hidden behind scenery, and
// detail too fine to see.
#pragma once

#include "renderer.h"

#include <riposte/occlusion.h>
#include <riposte/octree.h>

enum { RP_OCCLUSION_WIDTH = 512, RP_OCCLUSION_HEIGHT = 256 };

// Scenery that every later shot shows without its being listed again. It goes into an octree, and
// its opaque meshes hide what is behind them. `occluder` is a further box that does so, in the
// model's space and cut to its bounds; it may be all zero. False if the model does not enclose that
// box, which is then left out. Not between listing and rendering.
bool rp_keep_model(rp_renderer *renderer, const rp_model_draw *draw, rp_bounds occluder);
// Forgets all that is kept. So does freeing any visual.
void rp_drop_kept(rp_renderer *renderer);

// For debug views. The octree of kept parts, or NULL if there are none; rp_visitor.enter is given
// the bounds of each node.
const rp_octree *rp_renderer_octree(const rp_renderer *renderer);
// What hid things in the last shot, or NULL if nothing could.
const rp_occlusion *rp_renderer_occlusion(const rp_renderer *renderer);
