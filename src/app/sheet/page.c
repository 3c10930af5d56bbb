// Lays the cells of a sheet out in rows, all at one scale, and labels them.
#include "cells.h"

#include <stdio.h>

enum { GAP = 2, HEADING = 24, WIDEST = 2400 }; // pixels

typedef struct page {
    rp_sheet_framing *framings; // one for each view of each band
    float metres;               // that a cell spans from top to bottom
    int cell_width, cell_height, columns, band_height;
} page;

static bool measure(rp_sheet *sheet, page *p, rp_error *error) {
    const rp_sheet_def *def = sheet->def;
    const int row_count = sheet->band_count * sheet->view_count;
    p->framings = rp_arena_array(&sheet->arena, (size_t)row_count, sizeof *p->framings, error);
    if (!p->framings) return false;
    float width = 0;
    for (int i = 0; i < row_count; i++) {
        p->framings[i] =
            rp_sheet_frame(sheet, &sheet->bands[i / sheet->view_count], i % sheet->view_count);
        width = rp_max(width, p->framings[i].width);
        p->metres = rp_max(p->metres, p->framings[i].top - p->framings[i].bottom);
    }
    p->metres = rp_max(p->metres, width / (1.6f * (float)def->models.count));
    p->cell_height = def->cell;
    p->cell_width = rp_floor((float)def->cell * rp_max(width / p->metres, 0.45f));
    const int fitting = rp_floor(rp_max(1, WIDEST / (float)(p->cell_width + GAP)));
    const int most = def->columns ? def->columns : fitting;
    const int blocks = (def->frames + most - 1) / most;
    p->columns = def->columns ? def->columns : (def->frames + blocks - 1) / blocks;
    p->band_height = HEADING + blocks * sheet->view_count * (p->cell_height + GAP);
    return true;
}

static void draw_heading(rp_sheet *sheet, const rp_sheet_band *band, float top) {
    char heading[256];
    const rp_model *model = sheet->figures[0].prop.model;
    const rp_clip *clip = band->clip ? rp_model_find_clip(model, band->clip) : NULL;
    const rp_vec3 size = rp_bounds_size(model->bounds);
    if (clip)
        snprintf(heading, sizeof heading, "%s · %.4g ticks · travels %.2f m", band->clip,
                 rp_clip_ticks(clip),
                 rp_length(rp_clip_travel(clip, 0, rp_clip_ticks(clip)).offset));
    else
        snprintf(heading, sizeof heading, "%s · %.3g × %.3g × %.3g m",
                 band->clip ? band->clip : sheet->def->models.items[0], size.x, size.y, size.z);
    rp_canvas_text(sheet->canvas, &(rp_text){.string = heading,
                                             .x = 6,
                                             .y = top + HEADING / 2.0f,
                                             .size = 14,
                                             .color = {1, 1, 1, 1},
                                             .font = RP_FONT_BOLD});
}

static void draw_label(rp_sheet *sheet, const rp_sheet_cell *cell, bool with_view) {
    char label[64];
    if (cell->band->clip)
        snprintf(label, sizeof label, "%.4g  %s", cell->tick, with_view ? cell->view.name : "");
    else
        snprintf(label, sizeof label, "%.0f°", cell->view.yaw);
    const float ink = sheet->def->dusk ? 1 : 0.08f;
    rp_canvas_text(sheet->canvas, &(rp_text){.string = label,
                                             .x = cell->rect.x + 5,
                                             .y = cell->rect.y + 11,
                                             .size = 13,
                                             .color = {ink, ink, ink, 1},
                                             .font = RP_FONT_BOLD});
}

static void draw_row(rp_sheet *sheet, const page *p, int band, int view) {
    for (int step = 0; step < sheet->def->frames; step++) {
        const int column = step % p->columns, row = step / p->columns * sheet->view_count + view;
        rp_sheet_cell cell = rp_sheet_cell_at(sheet, &sheet->bands[band], view, step);
        cell.rect =
            (rp_rect){(float)(column * (p->cell_width + GAP)),
                      (float)(band * p->band_height + HEADING + row * (p->cell_height + GAP)),
                      (float)p->cell_width, (float)p->cell_height};
        rp_sheet_draw_cell(sheet, &cell, &p->framings[band * sheet->view_count + view], p->metres);
        draw_label(sheet, &cell, column == 0);
    }
}

bool rp_sheet_draw(rp_sheet *sheet, rp_error *error) {
    page p = {0};
    if (!measure(sheet, &p, error)) return false;
    const float height = (float)sheet->band_count * (float)p.band_height - GAP;
    if (!rp_canvas_begin(sheet->canvas, p.columns * (p.cell_width + GAP) - GAP, rp_floor(height),
                         (rp_color){0.12f, 0.13f, 0.15f, 1}, error))
        return false;
    for (int band = 0; band < sheet->band_count; band++) {
        draw_heading(sheet, &sheet->bands[band], (float)(band * p.band_height));
        for (int view = 0; view < sheet->view_count; view++) draw_row(sheet, &p, band, view);
    }
    return rp_canvas_save(sheet->canvas, sheet->def->output, error);
}
