// What the marks over heads share with the gauges on the screen.
#pragma once

#include "hud.h"

// As a form takes it.
int rp_hud_color(rp_vec3 color);
const char *rp_hud_title(const rp_ui *ui, const rp_character *character);
// Sets the rows of a list, and returns how many there are. `view` may be NULL.
int rp_hud_publish_bars(rp_ui *ui, const char *list, const rp_show *show, const rp_view *view,
                        bool is_own);
// The enemy whose bar is across the foot of the screen, or NULL.
const rp_view *rp_hud_rival(const rp_show *show, const rp_view *hero);
