// Where a form's widgets are, for a tool that picks among them.
#pragma once

#include "toolkit.h"

// Lays the open forms out in a part of the canvas, as drawing them there would.
void rp_ui_fit(rp_ui *ui, rp_rect rect);
// In pixels: its first repeat, or all zeros if it is not shown.
rp_rect rp_ui_place(rp_ui *ui, const rp_widget_def *widget);
