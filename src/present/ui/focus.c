// Which widget keys and gamepads act on, and how they move from one to the next.
#include "ui_state.h"

rp_ui_box *rp_ui_box_by_id(rp_ui *ui, uint64_t id) {
    for (int i = 0; id && i < ui->box_count; i++)
        if (ui->boxes[i].id == id) return &ui->boxes[i];
    return NULL;
}

bool rp_ui_in_scope(const rp_ui *ui, const rp_ui_box *box) {
    const ptrdiff_t place = box - ui->boxes;
    return ui->scope == RP_NO_BOX || (place >= ui->scope && place < ui->boxes[ui->scope].end);
}

bool rp_ui_takes_focus(const rp_ui *ui, const rp_ui_box *box) {
    return box->kind >= RP_WIDGET_BUTTON && rp_ui_in_scope(ui, box);
}

uint64_t *rp_ui_focus_id(rp_ui *ui) {
    return ui->scope == RP_NO_BOX || ui->menu ? &ui->loose
                                              : &ui->open[ui->boxes[ui->scope].form].focus;
}

// A list is entered at its chosen row.
void rp_ui_mend_focus(rp_ui *ui) {
    uint64_t *focus = rp_ui_focus_id(ui);
    const rp_ui_box *old = rp_ui_box_by_id(ui, *focus), *first = NULL;
    if (old && rp_ui_takes_focus(ui, old)) return;
    for (const rp_ui_box *box = ui->boxes;
         ui->scope != RP_NO_BOX && box < ui->boxes + ui->box_count; box++) {
        if (!rp_ui_takes_focus(ui, box)) continue;
        const bool is_chosen = box->is_row && box->index == rp_ui_box_number(ui, box);
        if (!first || (is_chosen && box->parent == first->parent)) first = box;
    }
    *focus = first ? first->id : 0;
}

void rp_ui_give_focus(rp_ui *ui, const rp_ui_box *box) {
    uint64_t *focus = rp_ui_focus_id(ui);
    if (*focus == box->id) return;
    *focus = box->id;
    ui->laid_out = false;
    rp_ui_emit(ui, RP_UI_FOCUS, box);
}

// Lower is a better next stop. What lies behind comes last, farthest first, so that moves wrap.
static float cost_of(rp_rect from, rp_rect to, rp_ui_move move) {
    const bool is_vertical = move == RP_MOVE_UP || move == RP_MOVE_DOWN;
    const float sign = move == RP_MOVE_UP || move == RP_MOVE_LEFT ? -1.0f : 1;
    const float dx = to.x + to.width / 2 - from.x - from.width / 2;
    const float dy = to.y + to.height / 2 - from.y - from.height / 2;
    const float ahead = sign * (is_vertical ? dy : dx), aside = rp_abs(is_vertical ? dx : dy);
    const float gap = aside - (is_vertical ? from.width + to.width : from.height + to.height) / 2;
    if (rp_abs(ahead) < 2 || (!is_vertical && gap >= 0)) return 1e9f;
    return ahead + rp_max(gap, 0) / 4 + aside / 100 + (ahead < 0 ? 1e6f : 0);
}

// What is scrolled out of sight counts, from outside its area, as lying at that area's edge.
static rp_rect seen_from(const rp_ui_box *box, const rp_ui_box *other) {
    rp_rect rect = box->rect;
    if (box->clip.y == other->clip.y && box->clip.height == other->clip.height) return rect;
    const float held = rp_clamp(rect.y, box->clip.y, box->clip.y + box->clip.height - rect.height);
    rect.y = held + (rect.y - held) / 1000;
    return rect;
}

void rp_ui_move_focus(rp_ui *ui, rp_ui_move move) {
    const rp_ui_box *from = rp_ui_box_by_id(ui, *rp_ui_focus_id(ui)), *best = NULL;
    float least = 1e8f;
    for (const rp_ui_box *box = ui->boxes; from && box < ui->boxes + ui->box_count; box++) {
        if (box == from || !rp_ui_takes_focus(ui, box)) continue;
        const ptrdiff_t steps = move == RP_MOVE_NEXT ? box - from : from - box;
        const float cost = move >= RP_MOVE_NEXT
                               ? (float)((steps + ui->box_count) % ui->box_count)
                               : cost_of(seen_from(from, box), seen_from(box, from), move);
        if (cost >= least) continue;
        least = cost;
        best = box;
    }
    if (!best) return;
    rp_ui_give_focus(ui, best);
    if (best->is_row) rp_ui_change(ui, best, best->index);
}
