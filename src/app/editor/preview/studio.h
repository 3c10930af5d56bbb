// The bare, evenly lit place in which previews are drawn.
#pragma once

#include "editor/viewport.h"

// Lists a floor, and gives the shot to render while drawing.
rp_shot rp_studio_shot(rp_editor *editor, const rp_viewport *view);
// Does both. With a fault in the game, it says that the picture is out of date.
void rp_studio_render(rp_editor *editor, const rp_viewport *view);
// Lists part of a circle, from the way `first` toward the way `second`.
void rp_studio_arc(rp_renderer *renderer, rp_vec3 middle, rp_vec3 first, rp_vec3 second,
                   float radians, rp_vec3 color);
// A circle on the floor.
void rp_studio_ring(rp_editor *editor, rp_vec3 middle, float radius, rp_vec3 color);
// Fills an area that has nothing to show with the reason.
void rp_studio_excuse(rp_editor *editor, rp_rect area, const char *text);
// A line across the top of an area, while the game has a fault that stops it.
void rp_studio_fault(rp_editor *editor, rp_rect area);
