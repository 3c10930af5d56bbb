// The strokes that widgets are drawn with.
#include "ui_state.h"

rp_color rp_faded(rp_color color, float alpha) {
    color.a *= alpha;
    return color;
}

rp_color rp_ui_color(const float color[4]) {
    return (rp_color){color[0], color[1], color[2], color[3]};
}

rp_color rp_shaded(rp_color color, float brightness) {
    return (rp_color){rp_min(color.r * brightness, 1), rp_min(color.g * brightness, 1),
                      rp_min(color.b * brightness, 1), color.a};
}

void rp_ui_write(const rp_ui *ui, rp_text style, const char *text, rp_rect rect) {
    const float width = rp_ui_width(ui, style, text);
    const float fit = width > rect.width + 2 ? rp_max(rect.width, 0) / width : 1;
    style.string = text;
    style.size *= fit;
    style.spacing *= fit;
    style.x = rect.x + rect.width * (float)style.align / 2;
    style.y = rect.y + rect.height / 2;
    rp_canvas_text(ui->canvas, &style);
}

void rp_ui_paint_strip(const rp_ui *ui, rp_rect rect, rp_color color) {
    rp_shape half = {
        .rect = {SDL_roundf(rect.x + rect.width / 2), rect.y, rect.width / 2, rect.height},
        .color = color,
        .end_color = rp_faded(color, 0),
        .gradient = RP_GRADIENT_ACROSS};
    rp_canvas_shape(ui->canvas, &half);
    half.rect.x -= half.rect.width;
    half.rotation = RP_PI;
    rp_canvas_shape(ui->canvas, &half);
}

void rp_paint_plate(rp_canvas *canvas, rp_shape plate, rp_color edge, float width) {
    rp_canvas_shape(canvas, &plate);
    plate.color = edge;
    plate.gradient = RP_GRADIENT_NONE;
    plate.outline = rp_max(width, 1);
    rp_canvas_shape(canvas, &plate);
}

void rp_paint_bar(rp_canvas *canvas, float unit, rp_rect rect, rp_color color, float share,
                  float trail) {
    rp_paint_plate(canvas,
                   (rp_shape){.rect = rp_grown(rect, 2.5f * unit, 2.5f * unit),
                              .color = {0.03f, 0.025f, 0.025f, 0.78f * color.a},
                              .radius = 2 * unit},
                   (rp_color){0.62f, 0.53f, 0.36f, 0.6f * color.a}, unit);
    rp_shape fill = {.rect = rect, .color = {0.97f, 0.92f, 0.82f, 0.7f * color.a}};
    fill.rect.width = rect.width * rp_clamp(trail, 0, 1);
    if (trail > share) rp_canvas_shape(canvas, &fill);
    fill = (rp_shape){rect, rp_shaded(color, 1.25f), rp_shaded(color, 0.65f),
                      .gradient = RP_GRADIENT_DOWN};
    fill.rect.width =
        rp_max(rect.width * rp_min(share, 1), rp_max(unit, 1)); // the living never look empty
    if (share > 0) rp_canvas_shape(canvas, &fill);
}

// A key or a button, leftward from `right`. Returns its width; with no alpha it only measures.
static float paint_cap(rp_canvas *canvas, float unit, const char *name, float right, float y,
                       float alpha) {
    const float height = 18 * unit;
    rp_text text = {
        name, 0, y, 12 * unit, rp_faded(rp_ui_ink, alpha), RP_FONT_BOLD, .align = RP_ALIGN_CENTER};
    const float width = rp_max(rp_canvas_text_width(canvas, &text) + 11 * unit, height);
    rp_paint_plate(canvas,
                   (rp_shape){.rect = {right - width, y - height / 2, width, height},
                              .color = {0.04f, 0.04f, 0.05f, 0.65f * alpha},
                              .radius = 4 * unit},
                   rp_faded(rp_ui_ink, 0.4f * alpha), unit);
    text.x = right - width / 2;
    rp_canvas_text(canvas, &text);
    return width;
}

float rp_ui_paint_keys(const rp_ui *ui, const rp_ui_box *box, const char *text, float alpha) {
    const float unit = box->style.size / 12, gap = 4 * unit;
    const float total = alpha > 0 ? rp_ui_paint_keys(ui, box, text, 0) : 0;
    const float left = box->rect.x + (box->rect.width - total) * (float)box->style.align / 2;
    float width = 0;
    while (*text) {
        char name[RP_UI_NAME_SIZE];
        const size_t length = strcspn(text, "\t");
        SDL_utf8strlcpy(name, text, SDL_min(length + 1, sizeof name));
        width += paint_cap(ui->canvas, unit, name, 0, 0, 0);
        paint_cap(ui->canvas, unit, name, left + width, box->rect.y + box->rect.height / 2, alpha);
        text += length + (text[length] != 0);
        width += *text ? gap : 0;
    }
    return width;
}
