// Rectangles of the screen, for laying things out and finding what is under the pointer.
#pragma once

#include "render/canvas.h"

// By so much on each side. Less than 0 shrinks it.
rp_rect rp_grown(rp_rect rect, float x, float y);
rp_rect rp_overlap(rp_rect a, rp_rect b);
bool rp_rect_holds(rp_rect rect, float x, float y);

// Each takes a strip off one side of a rectangle, and returns it.
rp_rect rp_cut_top(rp_rect *rect, float size);
rp_rect rp_cut_bottom(rp_rect *rect, float size);
rp_rect rp_cut_left(rp_rect *rect, float size);
rp_rect rp_cut_right(rp_rect *rect, float size);
