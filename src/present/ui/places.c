#include "places.h"

#include "ui_state.h"

void rp_ui_fit(rp_ui *ui, rp_rect rect) {
    ui->screen = rect;
    ui->laid_out = false;
    rp_ui_lay_out(ui);
}

rp_rect rp_ui_place(rp_ui *ui, const rp_widget_def *widget) {
    rp_ui_lay_out(ui);
    for (const rp_ui_box *box = ui->boxes; box < ui->boxes + ui->box_count; box++)
        if (box->def == widget) return box->rect;
    return (rp_rect){0};
}
