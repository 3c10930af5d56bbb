// What pressing and adjusting do to each kind of widget.
#include "ui_state.h"

void rp_ui_emit(rp_ui *ui, rp_ui_event_kind kind, const rp_ui_box *box) {
    if (ui->event_count == RP_MAX_UI_EVENTS) return;
    rp_ui_event *event = &ui->events[ui->event_count++];
    *event = (rp_ui_event){.kind = kind, .index = box->index};
    SDL_strlcpy(event->form, ui->open[box->form].name.text, sizeof event->form);
    if (kind != RP_UI_BACK) SDL_strlcpy(event->widget, box->def->name, sizeof event->widget);
}

void rp_ui_change(rp_ui *ui, const rp_ui_box *box, double number) {
    const double before = rp_ui_box_number(ui, box);
    const int repeat = box->is_row ? ui->boxes[box->parent].index : box->index;
    rp_ui_set_number(ui, rp_ui_resolve(box->def->bind, repeat).text, number);
    if (rp_ui_box_number(ui, box) != before) rp_ui_emit(ui, RP_UI_CHANGE, box);
}

void rp_ui_slide(rp_ui *ui, const rp_ui_box *box, double number) {
    const rp_widget_def *def = box->def;
    const float stepped = def->min + SDL_roundf(((float)number - def->min) / def->step) * def->step;
    rp_ui_change(ui, box, rp_clamp(stepped, def->min, def->max));
}

void rp_ui_adjust(rp_ui *ui, const rp_ui_box *box, int direction) {
    const double number = rp_ui_box_number(ui, box);
    const int count = rp_ui_item_count(ui, box);
    if (box->kind == RP_WIDGET_TOGGLE)
        rp_ui_change(ui, box, number == 0);
    else if (box->kind == RP_WIDGET_SLIDER)
        rp_ui_slide(ui, box, number + (double)direction * box->def->step);
    else if (count > 0)
        rp_ui_change(ui, box, ((int)SDL_clamp(number, 0, count) + direction + count) % count);
}

bool rp_ui_is_menu(const rp_ui *ui, const rp_ui_box *box) {
    return box->parent != RP_NO_BOX && ui->boxes[box->parent].kind == RP_WIDGET_MENU_BAR &&
           box->def->children.count > 0;
}

void rp_ui_open_menu(rp_ui *ui, uint64_t id) {
    ui->menu = id;
    ui->loose = 0;
    ui->laid_out = false;
}

void rp_ui_activate(rp_ui *ui, const rp_ui_box *box) {
    if (rp_ui_is_menu(ui, box)) {
        rp_ui_open_menu(ui, box->id == ui->menu ? 0 : box->id);
        return;
    }
    if (box->kind != RP_WIDGET_BUTTON && box->kind != RP_WIDGET_TEXT_FIELD) {
        if (box->kind != RP_WIDGET_SLIDER) rp_ui_adjust(ui, box, 1);
        return;
    }
    if (box->is_row) rp_ui_change(ui, box, box->index);
    rp_ui_emit(ui, RP_UI_PRESS, box);
    rp_ui_open_menu(ui, 0);
    if (box->def->close) rp_ui_close(ui, ui->open[box->form].name.text);
    if (box->def->open) rp_ui_open(ui, box->def->open, NULL);
}

// Opens the menu after or before the open one, or else the first.
static bool step_menu(rp_ui *ui, int direction) {
    const rp_ui_box *open = rp_ui_box_by_id(ui, ui->menu);
    const int start = open ? (int)(open - ui->boxes) : -1;
    for (int step = 1; step <= ui->box_count; step++) {
        const rp_ui_box *box =
            &ui->boxes[(start + direction * step + ui->box_count) % ui->box_count];
        if (!rp_ui_is_menu(ui, box) ||
            !(open ? box->parent == open->parent : rp_ui_in_scope(ui, box)))
            continue;
        rp_ui_open_menu(ui, box->id);
        return true;
    }
    return false;
}

static void step_tabs(rp_ui *ui, int direction) {
    for (const rp_ui_box *box = ui->boxes; box < ui->boxes + ui->box_count; box++)
        if (box->kind == RP_WIDGET_TABS && rp_ui_in_scope(ui, box)) {
            rp_ui_adjust(ui, box, direction);
            return;
        }
}

static void go_back(rp_ui *ui) {
    if (ui->menu || ui->scope == RP_NO_BOX) {
        rp_ui_open_menu(ui, 0);
        return;
    }
    const rp_ui_box *scope = &ui->boxes[ui->scope];
    const rp_open_form *form = &ui->open[scope->form];
    rp_ui_emit(ui, RP_UI_BACK, scope);
    if (form->def->root.close) rp_ui_close(ui, form->name.text);
}

// With nothing to move to, up and down scroll what there is to read.
static void scroll_page(rp_ui *ui, int direction) {
    for (const rp_ui_box *box = ui->boxes; box < ui->boxes + ui->box_count; box++) {
        if (box->kind != RP_WIDGET_SCROLL || !rp_ui_in_scope(ui, box)) continue;
        bool holds_a_stop = false;
        for (const rp_ui_box *inner = box; inner < ui->boxes + box->end; inner++)
            holds_a_stop |= rp_ui_takes_focus(ui, inner);
        if (!holds_a_stop) *rp_ui_scroll(ui, box->id) += 40.0f * (float)direction;
    }
    ui->laid_out = false;
}

static void go_sideways(rp_ui *ui, const rp_ui_box *focus, rp_ui_move move) {
    const int direction = move == RP_MOVE_RIGHT ? 1 : -1;
    if (ui->menu)
        step_menu(ui, direction);
    else if (focus && focus->kind > RP_WIDGET_BUTTON && focus->kind != RP_WIDGET_TEXT_FIELD)
        rp_ui_adjust(ui, focus, direction);
    else
        rp_ui_move_focus(ui, move);
}

bool rp_ui_obey(rp_ui *ui, rp_ui_move move) {
    const bool has_input = rp_ui_has_input(ui);
    const rp_ui_box *focus = rp_ui_box_by_id(ui, *rp_ui_focus_id(ui));
    if (move == RP_MOVE_MENU && !ui->menu) return step_menu(ui, 1);
    if (!has_input || move == RP_MOVE_NONE) return false;
    switch (move) {
    case RP_MOVE_MENU:
    case RP_MOVE_BACK: go_back(ui); break;
    case RP_MOVE_ACCEPT:
        if (focus) rp_ui_activate(ui, focus);
        break;
    case RP_MOVE_NEXT_TAB:
    case RP_MOVE_PREVIOUS_TAB: step_tabs(ui, move == RP_MOVE_NEXT_TAB ? 1 : -1); break;
    case RP_MOVE_LEFT:
    case RP_MOVE_RIGHT: go_sideways(ui, focus, move); break;
    case RP_MOVE_UP:
    case RP_MOVE_DOWN:
        scroll_page(ui, move == RP_MOVE_DOWN ? 1 : -1);
        rp_ui_move_focus(ui, move);
        break;
    default: rp_ui_move_focus(ui, move);
    }
    return true;
}
