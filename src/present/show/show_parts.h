// What the files of the show call in one another.
#pragma once

#include "show.h"

// NULL if it has not been uploaded.
const rp_visual *rp_show_visual(const rp_show *show, const rp_model *model);
// Makes room for it, and starts afresh for a newcomer to its slot. NULL for want of memory.
rp_actor_memory *rp_show_remember(rp_show *show, const rp_view *view);
void rp_show_draw_stage(rp_show *show, float fraction);
void rp_show_draw_actor(rp_show *show, const rp_view *view, const rp_show_frame *frame);
