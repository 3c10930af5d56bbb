// Draws the widgets that take input.
#include "ui_state.h"

static void paint_highlight(const rp_ui *ui, const rp_ui_box *box) {
    const rp_color glow = rp_faded(rp_ui_gold, box->alpha);
    const bool is_bare = box->kind == RP_WIDGET_BUTTON && box->def->fill[3] == 0;
    rp_shape shape = {.rect = box->rect, .color = rp_faded(glow, 0.14f), .radius = 5 * ui->unit};
    if (is_bare && box->style.align == RP_ALIGN_CENTER) {
        rp_ui_paint_strip(ui, box->rect, rp_faded(glow, 0.3f));
    } else if (is_bare) {
        shape = (rp_shape){box->rect, rp_faded(glow, 0.26f), rp_faded(glow, 0),
                           .gradient = RP_GRADIENT_ACROSS};
        rp_canvas_shape(ui->canvas, &shape);
        shape.rect.width = rp_max(2.5f * ui->unit, 1);
        rp_canvas_shape(ui->canvas, &(rp_shape){.rect = shape.rect, .color = glow});
    } else {
        rp_paint_plate(ui->canvas, shape, rp_faded(glow, 0.5f), ui->unit);
    }
}

static void paint_toggle(const rp_ui *ui, const rp_ui_box *box, rp_text style) {
    const rp_rect r = rp_ui_control_rect(ui, box);
    const bool on = rp_ui_box_number(ui, box) != 0;
    const float radius = 0.6f * style.size, y = r.y + r.height / 2;
    const float right = r.x + r.width - radius, left = right - 2 * radius;
    rp_canvas_line(ui->canvas, left, y, right, y, 2 * radius,
                   rp_faded(on ? rp_ui_gold : rp_ui_ink, (on ? 0.85f : 0.18f) * box->alpha));
    rp_canvas_circle(ui->canvas, on ? right : left, y, 0.72f * radius,
                     on ? (rp_color){0.1f, 0.08f, 0.06f, box->alpha}
                        : rp_faded(rp_ui_ink, 0.7f * box->alpha));
}

static void paint_slider(const rp_ui *ui, const rp_ui_box *box, rp_text style) {
    const rp_widget_def *def = box->def;
    const double number = rp_ui_box_number(ui, box);
    const rp_rect r = rp_ui_track_rect(ui, box);
    const float share = rp_clamp(((float)number - def->min) / (def->max - def->min), 0, 1);
    const float x = r.x + share * r.width, y = r.y + r.height / 2;
    rp_canvas_line(ui->canvas, r.x, y, r.x + r.width, y, r.height,
                   rp_faded(rp_ui_ink, 0.18f * box->alpha));
    rp_canvas_line(ui->canvas, r.x, y, x, y, r.height, rp_faded(rp_ui_gold, 0.85f * box->alpha));
    rp_canvas_circle(ui->canvas, x, y, 7 * ui->unit, style.color);
    char text[32];
    SDL_snprintf(text, sizeof text, "%.0f%s", def->step < 1 ? 100 * number : number,
                 def->step < 1 ? "%" : "");
    style.align = RP_ALIGN_RIGHT;
    rp_ui_write(ui, style, text, rp_ui_control_rect(ui, box));
}

static int chosen_item(const rp_ui *ui, const rp_ui_box *box) {
    const double number = rp_ui_box_number(ui, box);
    return (int)SDL_clamp(number, -1, 1e9);
}

static void paint_choice(const rp_ui *ui, const rp_ui_box *box, rp_text style) {
    const rp_rect rect = rp_ui_control_rect(ui, box);
    style.align = RP_ALIGN_CENTER;
    rp_ui_write(ui, style, rp_ui_item(ui, box, chosen_item(ui, box)),
                rp_grown(rect, -style.size, 0));
    style.font = RP_FONT_PLAIN;
    style.align = RP_ALIGN_LEFT;
    rp_ui_write(ui, style, "◂", rect);
    style.align = RP_ALIGN_RIGHT;
    rp_ui_write(ui, style, "▸", rect);
}

static void paint_tabs(const rp_ui *ui, const rp_ui_box *box, rp_text style, bool focused) {
    const int count = rp_ui_item_count(ui, box);
    const float line = rp_max(ui->unit, 1), bottom = box->rect.y + box->rect.height;
    rp_rect tab = box->rect;
    rp_canvas_shape(ui->canvas, &(rp_shape){.rect = {tab.x, bottom - line, tab.width, line},
                                            .color = rp_faded(rp_ui_ink, 0.2f * box->alpha)});
    tab.width /= (float)SDL_max(count, 1);
    style.align = RP_ALIGN_CENTER;
    for (int i = 0; i < count; i++, tab.x += tab.width) {
        const bool chosen = i == chosen_item(ui, box);
        style.color =
            rp_faded(chosen ? rp_ui_gold : box->style.color, (chosen ? 1 : 0.65f) * box->alpha);
        if (chosen && focused) rp_ui_paint_strip(ui, tab, rp_faded(style.color, 0.3f));
        if (chosen)
            rp_canvas_shape(ui->canvas,
                            &(rp_shape){.rect = {tab.x, bottom - 2 * line, tab.width, 2 * line},
                                        .color = style.color});
        rp_ui_write(ui, style, rp_ui_item(ui, box, i), tab);
    }
}

// What the input method is composing stands at the caret, underlined, and its list opens there.
static void paint_field(const rp_ui *ui, const rp_ui_box *box, rp_text style) {
    const float u = ui->unit;
    const bool is_typing = box->id == ui->typing;
    const rp_rect well = rp_grown(rp_ui_control_rect(ui, box), 8 * u, -3 * u),
                  r = rp_grown(well, -8 * u, 0);
    const char *value = rp_ui_text(ui, rp_ui_resolve(box->def->bind, box->index).text);
    const size_t caret = is_typing ? ui->caret : 0;
    const char *composing = is_typing ? ui->composing : "";
    char text[2 * RP_UI_TEXT_SIZE];
    rp_paint_plate(ui->canvas,
                   (rp_shape){.rect = well, .color = {0, 0, 0, 0.6f * box->alpha}, .radius = 4 * u},
                   rp_faded(style.color, 0.4f), u);
    SDL_snprintf(text, sizeof text, "%.*s", (int)caret, value);
    const float before = rp_ui_width(ui, style, text),
                after = before + rp_ui_width(ui, style, composing);
    SDL_snprintf(text, sizeof text, "%.*s%s%s", (int)caret, value, composing, value + caret);
    const rp_color accent = style.color;
    const float x = r.x - rp_max(after - r.width, 0), y = r.y + r.height / 2,
                half = 0.6f * style.size;
    style = (rp_text){text,
                      x,
                      y,
                      style.size,
                      rp_faded(box->style.color, box->alpha),
                      style.font,
                      .spacing = style.spacing};
    rp_canvas_clip(ui->canvas, rp_overlap(box->clip, rp_grown(r, 2 * u, 0)));
    rp_canvas_text(ui->canvas, &style);
    if (!is_typing) return;
    if (*composing || ui->spinning)
        rp_canvas_line(ui->canvas, x + before - (ui->spinning ? half : 0), y + half, x + after,
                       y + half, 2 * u, accent);
    if (ui->seconds < 0.5f)
        rp_canvas_line(ui->canvas, x + after, y - half, x + after, y + half, 1.5f * u, accent);
    const float scale = rp_ui_window_scale(ui);
    SDL_SetTextInputRect(&(SDL_Rect){rp_floor((x + before) * scale), rp_floor(r.y * scale), 1,
                                     rp_floor(r.height * scale)});
}

void rp_ui_paint_control(rp_ui *ui, const rp_ui_box *box, const char *text) {
    const bool focused = box->id == *rp_ui_focus_id(ui) || box->id == ui->menu;
    const bool chosen = box->is_row && box->index == chosen_item(ui, box);
    rp_text style = box->style;
    style.color =
        rp_faded(focused || chosen ? rp_ui_gold : rp_faded(style.color, 0.88f), box->alpha);
    if (focused && box->kind != RP_WIDGET_TABS) paint_highlight(ui, box);
    rp_rect label = rp_grown(box->rect, -14 * ui->unit, 0);
    if (box->kind != RP_WIDGET_BUTTON) {
        style.align = RP_ALIGN_LEFT;
        label.width *= box->kind == RP_WIDGET_TOGGLE ? 0.75f : 0.48f;
    }
    rp_ui_write(ui, style, text, label);
    switch (box->kind) {
    case RP_WIDGET_TOGGLE: paint_toggle(ui, box, style); break;
    case RP_WIDGET_SLIDER: paint_slider(ui, box, style); break;
    case RP_WIDGET_CHOICE: paint_choice(ui, box, style); break;
    case RP_WIDGET_TABS: paint_tabs(ui, box, style, focused); break;
    case RP_WIDGET_TEXT_FIELD: paint_field(ui, box, style); break;
    default: break;
    }
}
