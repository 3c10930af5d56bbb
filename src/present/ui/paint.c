// Draws the boxes, and those widgets that take no input.
#include "places.h"
#include "ui_state.h"

static void paint_fill(const rp_ui *ui, const rp_ui_box *box) {
    const rp_widget_def *def = box->def;
    const float *end = def->fade_to;
    const bool fades = end[0] + end[1] + end[2] + end[3] > 0;
    const bool is_flush =
        box->rect.width >= ui->screen.width || box->rect.height >= ui->screen.height;
    rp_canvas_shape(ui->canvas,
                    &(rp_shape){.rect = box->rect,
                                .color = rp_faded(rp_ui_color(def->fill), box->alpha),
                                .end_color = rp_faded(rp_ui_color(end), box->alpha),
                                .gradient = fades ? RP_GRADIENT_ACROSS : RP_GRADIENT_NONE,
                                .radius = is_flush ? 0 : 6 * ui->unit});
}

static void paint_dialog(const rp_ui *ui, const rp_ui_box *box) {
    rp_canvas_shape(ui->canvas,
                    &(rp_shape){.rect = ui->screen, .color = {0, 0, 0.02f, 0.5f * box->alpha}});
    rp_paint_plate(ui->canvas,
                   (rp_shape){.rect = box->rect,
                              .color = {0.055f, 0.05f, 0.055f, 0.95f * box->alpha},
                              .radius = 6 * ui->unit},
                   rp_faded(rp_ui_gold, 0.35f * box->alpha), ui->unit);
}

static void paint_scroll_bar(rp_ui *ui, const rp_ui_box *box) {
    const float u = ui->unit, whole = box->content[1] + 2 * box->def->pad[1] * u;
    const rp_rect r = box->rect;
    if (whole <= r.height + 1) return;
    rp_shape bar = {.rect = {r.x + r.width - 7 * u, r.y, 4 * u, r.height},
                    .color = rp_faded(rp_ui_ink, 0.12f * box->alpha),
                    .radius = 2 * u};
    rp_canvas_shape(ui->canvas, &bar);
    bar.rect.height = rp_max(r.height * r.height / whole, 16 * u);
    bar.rect.y +=
        (r.height - bar.rect.height) * *rp_ui_scroll(ui, box->id) * u / (whole - r.height);
    bar.color = rp_faded(rp_ui_gold, 0.7f * box->alpha);
    rp_canvas_shape(ui->canvas, &bar);
}

static void paint_label(const rp_ui *ui, const rp_ui_box *box, rp_text style, const char *text) {
    char line[RP_UI_TEXT_SIZE];
    rp_rect rect = rp_grown(box->rect, -box->def->pad[0] * ui->unit, 0);
    rect.y += (rect.height - box->content[1]) / 2;
    rect.height = rp_ui_line_height(box);
    for (; *text; rect.y += rect.height) {
        text = rp_ui_take_line(ui, style, text, rp_ui_wrap_width(ui, box), line);
        rp_ui_write(ui, style, line, rect);
    }
}

static void paint_banner(const rp_ui *ui, const rp_ui_box *box, rp_text style, const char *text) {
    const rp_rect r = box->rect;
    const float line = rp_max(1.5f * ui->unit, 1);
    rp_ui_paint_strip(ui, r, (rp_color){0, 0, 0, 0.85f * box->alpha});
    for (int side = 0; side < 2; side++)
        rp_ui_paint_strip(ui,
                          (rp_rect){r.x + 0.15f * r.width, r.y + (float)side * (r.height - line),
                                    0.7f * r.width, line},
                          rp_faded(style.color, 0.6f));
    style.align = RP_ALIGN_CENTER;
    rp_ui_write(ui, style, text, rp_grown(r, -0.07f * r.width, 0));
}

static rp_color gauge_color(const rp_ui *ui, const rp_ui_box *box) {
    const double given = rp_ui_beside(ui, box->def->bind, box->index, "color");
    return rp_faded(rp_ui_unpacked(box->def->color[3] == 0 ? given : 0, box->style.color),
                    box->alpha);
}

static void paint_bar(const rp_ui *ui, const rp_ui_box *box) {
    const float min = box->def->min, range = box->def->max - min;
    rp_paint_bar(ui->canvas, ui->unit, box->rect, gauge_color(ui, box),
                 ((float)rp_ui_box_number(ui, box) - min) / range,
                 ((float)rp_ui_beside(ui, box->def->bind, box->index, "trail") - min) / range);
}

static void paint_badge(const rp_ui *ui, const rp_ui_box *box, rp_text style) {
    const double count = rp_ui_box_number(ui, box);
    const float alpha = count >= 1 ? 1 : 0.45f,
                side = 0.7f * rp_min(box->rect.width, box->rect.height);
    const rp_color color = rp_faded(gauge_color(ui, box), alpha);
    const rp_rect rect =
        rp_grown(box->rect, (side - box->rect.width) / 2, (side - box->rect.height) / 2);
    rp_paint_plate(ui->canvas,
                   (rp_shape){.rect = rect,
                              .color = rp_faded(rp_shaded(color, 0.45f), 0.85f),
                              .end_color = {0.03f, 0.025f, 0.025f, 0.8f * box->alpha},
                              .gradient = RP_GRADIENT_OUTWARD,
                              .radius = 4 * ui->unit,
                              .rotation = RP_PI / 4},
                   color, 1.5f * ui->unit);
    char number[32];
    SDL_snprintf(number, sizeof number, "%.0f", SDL_floor(count));
    style.align = RP_ALIGN_CENTER;
    style.color.a *= alpha;
    rp_ui_write(ui, style, number, rect);
}

static void paint(rp_ui *ui, rp_renderer *renderer, const rp_ui_box *box) {
    char text[RP_UI_TEXT_SIZE];
    rp_text style = box->style;
    style.color.a *= box->alpha;
    rp_ui_wording(ui, box, text);
    if (box->kind == RP_WIDGET_DIALOG) paint_dialog(ui, box);
    if (!box->is_row) paint_fill(ui, box);
    if (box->kind >= RP_WIDGET_BUTTON) rp_ui_paint_control(ui, box, text);
    switch (box->kind) {
    case RP_WIDGET_SCROLL:
    case RP_WIDGET_LIST: paint_scroll_bar(ui, box); break;
    case RP_WIDGET_LABEL: paint_label(ui, box, style, text); break;
    case RP_WIDGET_BANNER: paint_banner(ui, box, style, text); break;
    case RP_WIDGET_BAR: paint_bar(ui, box); break;
    case RP_WIDGET_BADGE: paint_badge(ui, box, style); break;
    case RP_WIDGET_KEYS: rp_ui_paint_keys(ui, box, text, style.color.a); break;
    case RP_WIDGET_IMAGE:
        rp_paint_image(renderer, ui->canvas, box->def->image, box->rect,
                       box->def->color[3] > 0 ? style.color : (rp_color){1, 1, 1, box->alpha});
        break;
    default: break;
    }
}

void rp_ui_draw(rp_ui *ui, rp_renderer *renderer, rp_rect rect) {
    rp_ui_fit(ui, rect); // afresh, since a bound variable may have changed
    for (const rp_ui_box *box = ui->boxes; box < ui->boxes + ui->box_count; box++) {
        const rp_rect seen = rp_overlap(box->rect, box->clip);
        if (box->alpha <= 0 || seen.width <= 0 || seen.height <= 0) continue;
        rp_canvas_clip(ui->canvas, box->clip);
        paint(ui, renderer, box);
    }
    rp_canvas_clip(ui->canvas, (rp_rect){0});
}
