// A scrolling list whose rows are described one after another.
#pragma once

#include "ui/gui.h"

typedef struct rp_rows {
    rp_gui *gui;
    rp_gui_scroll *scroll;
    rp_rect area, clip_before;
    int count;
} rp_rows;

rp_rows rp_rows_begin(rp_gui *gui, rp_gui_scroll *scroll, rp_rect area);
// Only the place of the next.
rp_rect rp_rows_next(rp_rows *rows);
// Names a widget of the last.
rp_gui_id rp_rows_id(const rp_rows *rows, const char *part);
void rp_rows_heading(rp_rows *rows, const char *text);
// A name, with a remark on its right that may be NULL. True as it is pressed.
bool rp_rows_item(rp_rows *rows, const char *name, const char *remark, rp_color color, bool chosen);
void rp_rows_end(rp_rows *rows);
