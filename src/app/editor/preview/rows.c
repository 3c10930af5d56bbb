#include "rows.h"

rp_rows rp_rows_begin(rp_gui *gui, rp_gui_scroll *scroll, rp_rect area) {
    area = rp_grown(area, -3, 0);
    rp_gui_scroller(gui, scroll, &area);
    return (rp_rows){gui, scroll, area, rp_gui_clip(gui, area), 0};
}

rp_rect rp_rows_next(rp_rows *rows) {
    const float y = rows->area.y + (float)rows->count++ * RP_GUI_ROW - rows->scroll->offset;
    return (rp_rect){rows->area.x, y, rows->area.width, RP_GUI_ROW};
}

rp_gui_id rp_rows_id(const rp_rows *rows, const char *part) {
    return rp_gui_name(rp_gui_nth(rp_gui_of(rows->scroll), rows->count), part);
}

void rp_rows_heading(rp_rows *rows, const char *text) {
    rp_gui_text(rows->gui, rp_grown(rp_rows_next(rows), -3, 0), text, rp_gui_faint, RP_BOLD);
}

bool rp_rows_item(rp_rows *rows, const char *name, const char *remark, rp_color color,
                  bool chosen) {
    rp_gui *gui = rows->gui;
    rp_rect rect = rp_rows_next(rows);
    const bool pressed = rp_gui_row(gui, rp_rows_id(rows, "row"), rect, chosen).pressed;
    if (!rp_gui_shows(gui, rect)) return pressed;
    rect = rp_grown(rect, -8, 0);
    if (remark) {
        const float width = rp_min(rp_gui_width(gui, remark, RP_SMALL) + 6, rect.width / 2);
        rp_gui_text(gui, rp_cut_right(&rect, width), remark, rp_gui_faint, RP_SMALL | RP_RIGHT);
    }
    rp_gui_text(gui, rect, name, color, 0);
    return pressed;
}

void rp_rows_end(rp_rows *rows) {
    rows->scroll->content = (float)rows->count * RP_GUI_ROW + 4;
    rp_gui_unclip(rows->gui, rows->clip_before);
}
