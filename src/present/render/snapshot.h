// Keeps a part of a canvas as a texture, for rp_canvas_image.
#pragma once

#include "canvas.h"

// At half the size, which smooths its edges.
unsigned rp_snapshot_take(rp_canvas *canvas, rp_rect rect);
// Accepts 0.
void rp_snapshot_free(unsigned texture);
