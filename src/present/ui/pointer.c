// The mouse.
#include "ui_state.h"

static const float wheel_step = 64; // units

float rp_ui_window_scale(const rp_ui *ui) {
    int width;
    SDL_GetWindowSize(rp_window_sdl(ui->window), &width, NULL);
    return (float)SDL_max(width, 1) / ui->screen.width;
}

static bool is_under(const rp_ui *ui, const rp_ui_box *box) {
    return rp_rect_holds(rp_overlap(box->rect, box->clip), ui->pointer[0], ui->pointer[1]);
}

// The topmost widget that takes input, or else the innermost area that scrolls.
static const rp_ui_box *pointed(const rp_ui *ui, bool areas_only) {
    for (const rp_ui_box *box = ui->boxes + ui->box_count; box-- > ui->boxes;) {
        const bool is_live = rp_ui_in_scope(ui, box) || (ui->menu && rp_ui_is_menu(ui, box));
        const bool is_wanted = rp_ui_scrolls(box) || (!areas_only && box->kind >= RP_WIDGET_BUTTON);
        if (is_live && is_wanted && is_under(ui, box)) return box;
    }
    return NULL;
}

static float share_across(const rp_ui *ui, rp_rect rect) {
    return (ui->pointer[0] - rect.x) / rect.width;
}

static void drag(rp_ui *ui, const rp_ui_box *box) {
    const rp_widget_def *def = box->def;
    const rp_rect r = box->rect;
    if (box->kind == RP_WIDGET_SLIDER)
        rp_ui_slide(ui, box,
                    rp_mix(def->min, def->max, share_across(ui, rp_ui_track_rect(ui, box))));
    if (!rp_ui_scrolls(box)) return;
    *rp_ui_scroll(ui, box->id) =
        ((ui->pointer[1] - r.y) / r.height * box->content[1] - r.height / 2) / ui->unit;
    ui->laid_out = false;
}

// What is under the pointer is in view already, and must not scroll away from it.
static void point_at(rp_ui *ui, const rp_ui_box *box) {
    if (!rp_ui_takes_focus(ui, box)) return;
    rp_ui_give_focus(ui, box);
    ui->in_view = box->id;
}

static void hover(rp_ui *ui, const rp_ui_box *box) {
    const rp_ui_box *held = rp_ui_box_by_id(ui, ui->held);
    if (held && (held->kind == RP_WIDGET_SLIDER || rp_ui_scrolls(held))) {
        drag(ui, held);
    } else if (box && ui->menu && rp_ui_is_menu(ui, box)) {
        if (box->id != ui->menu) rp_ui_open_menu(ui, box->id);
    } else if (!ui->typing && ui->hover_wait <= 0 && box && box->kind != RP_WIDGET_TEXT_FIELD) {
        point_at(ui, box);
    } else if (!ui->typing && ui->scope == RP_NO_BOX) {
        ui->loose = 0;
    }
}

static void press(rp_ui *ui, const rp_ui_box *box) {
    ui->held = 0;
    if (!box) {
        rp_ui_open_menu(ui, 0);
        return;
    }
    // Only its bar drags an area, and only its track a slider.
    const float edge = rp_ui_scrolls(box) ? box->rect.x + box->rect.width - 12 * ui->unit
                                          : rp_ui_control_rect(ui, box).x;
    const bool is_dragged = rp_ui_scrolls(box) || box->kind == RP_WIDGET_SLIDER;
    point_at(ui, box);
    if (is_dragged && ui->pointer[0] < edge) return;
    ui->held = box->id;
    drag(ui, box);
}

static void click(rp_ui *ui, const rp_ui_box *box) {
    const float share = share_across(ui, rp_ui_control_rect(ui, box));
    const float count = (float)rp_ui_item_count(ui, box);
    if (box->kind == RP_WIDGET_TABS && count > 0)
        rp_ui_change(ui, box, rp_floor(share_across(ui, box->rect) * count));
    else if (box->kind == RP_WIDGET_CHOICE)
        rp_ui_adjust(ui, box, share >= 0 && share < 0.3f ? -1 : 1);
    else if (box->kind == RP_WIDGET_BUTTON || box->kind == RP_WIDGET_TOGGLE)
        rp_ui_activate(ui, box);
}

bool rp_ui_point(rp_ui *ui, const SDL_Event *event) {
    rp_ui_lay_out(ui);
    if (event->type != SDL_MOUSEWHEEL) {
        const bool moved = event->type == SDL_MOUSEMOTION;
        ui->pointer[0] =
            (float)(moved ? event->motion.x : event->button.x) / rp_ui_window_scale(ui);
        ui->pointer[1] =
            (float)(moved ? event->motion.y : event->button.y) / rp_ui_window_scale(ui);
    }
    const rp_ui_box *box = pointed(ui, event->type == SDL_MOUSEWHEEL);
    const bool taken = box || ui->scope != RP_NO_BOX;
    if (event->type == SDL_MOUSEMOTION) {
        hover(ui, box);
    } else if (event->type == SDL_MOUSEWHEEL) {
        if (box) *rp_ui_scroll(ui, box->id) -= wheel_step * (float)event->wheel.y;
        ui->laid_out = false;
    } else if (event->button.button == SDL_BUTTON_LEFT && event->button.state) {
        press(ui, box);
    } else if (event->button.button == SDL_BUTTON_LEFT) {
        if (box && box->id == ui->held) click(ui, box);
        ui->held = 0;
    }
    return taken;
}
