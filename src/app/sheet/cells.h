// The cells of a sheet: what each shows, and how it is framed.
#pragma once

#include "sheet.h"

typedef struct rp_sheet_cell {
    const rp_sheet_band *band;
    rp_sheet_view view; // with the turntable's turn in it
    float tick;
    rp_rect rect;
} rp_sheet_cell;

// One row of a sheet. Lengths are metres along the lens's right, up and forward axes.
typedef struct rp_sheet_framing {
    rp_bounds figures[RP_MAX_REPEATS]; // all that each does in the row
    float width, bottom, top;          // of them all, side by side
} rp_sheet_framing;

// The cell at `step` of a row, with no place yet.
rp_sheet_cell rp_sheet_cell_at(const rp_sheet *sheet, const rp_sheet_band *band, int view,
                               int step);
rp_sheet_framing rp_sheet_frame(rp_sheet *sheet, const rp_sheet_band *band, int view);
// `metres` is what the cell spans from top to bottom.
void rp_sheet_draw_cell(rp_sheet *sheet, const rp_sheet_cell *cell, const rp_sheet_framing *framing,
                        float metres);
