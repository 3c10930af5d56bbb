// Draws the lights and effects of a scene's nodes. They keep no state: each is a formula of time.
#pragma once

#include "render/renderer.h"

// `matrix` places the node, and each needs its own `seed`.
void rp_draw_fixtures(rp_renderer *renderer, const rp_fixtures *fixtures, const rp_matrix *matrix,
                      const rp_atmosphere *air, int seed, float seconds);
// False if drawing them would draw nothing.
bool rp_has_fixtures(const rp_fixtures *fixtures);
