// Banners, menus and messages.
#include "hud.h"

#include <stdio.h>
#include <string.h>

// Shares of the picture's height.
static const float banner_middle = 0.22f, menu_top = 0.4f, menu_step = 0.075f;

rp_hud rp_hud_begin(rp_canvas *canvas, rp_rect rect) {
    return (rp_hud){canvas, rect, rp_min(rect.height / 720, rect.width / 960)};
}

rp_color rp_faded(rp_color color, float alpha) {
    color.a *= alpha;
    return color;
}

float rp_hud_text(const rp_hud *hud, rp_text text) {
    text.size *= hud->unit;
    text.spacing *= hud->unit;
    text.shadow = true;
    rp_canvas_text(hud->canvas, &text);
    return rp_canvas_text_width(hud->canvas, &text);
}

// A strip about the middle of the picture, which fades toward both ends.
static void draw_strip(const rp_hud *hud, float y, float half_width, float height, rp_color color) {
    const float middle = (float)rp_floor(hud->rect.x + hud->rect.width / 2);
    rp_shape half = {.rect = {middle, y - height / 2, half_width, height},
                     .color = color,
                     .end_color = rp_faded(color, 0),
                     .gradient = RP_GRADIENT_ACROSS};
    rp_canvas_shape(hud->canvas, &half);
    half.rect.x -= half_width;
    half.rotation = RP_PI;
    rp_canvas_shape(hud->canvas, &half);
}

void rp_hud_banner(const rp_hud *hud, const char *text, rp_color color, float alpha) {
    const float y = hud->rect.y + banner_middle * hud->rect.height, u = hud->unit;
    const float half = hud->rect.width / 2;
    draw_strip(hud, y, half, 112 * u, (rp_color){0, 0, 0, 0.85f * alpha});
    for (int side = -1; side <= 1; side += 2)
        draw_strip(hud, y + (float)side * 56 * u, 0.7f * half, rp_max(1.5f * u, 1),
                   rp_faded(color, 0.6f * alpha));
    rp_text line = {.string = text,
                    .x = hud->rect.x + half,
                    .y = y,
                    .size = 62,
                    .color = rp_faded(color, alpha),
                    .font = RP_FONT_TITLE,
                    .align = RP_ALIGN_CENTER,
                    .spacing = 8};
    const float fit = rp_min(1.7f * half / (u * rp_canvas_text_width(hud->canvas, &line) + 1), 1);
    line.size *= fit;
    line.spacing *= fit;
    rp_hud_text(hud, line);
}

void rp_hud_outcome(const rp_hud *hud, rp_outcome outcome, float seconds) {
    const float alpha = rp_smoothstep((seconds - 0.7f) / 0.6f); // the last blow is seen first
    if (outcome == RP_OUTCOME_WON)
        rp_hud_banner(hud, "VICTORY", rp_hud_gold, alpha);
    else
        rp_hud_banner(hud, "DEFEAT", (rp_color){0.82f, 0.16f, 0.13f, 1}, alpha);
}

void rp_hud_menu(const rp_hud *hud, const char *title, rp_names items, int chosen) {
    rp_canvas_shape(hud->canvas, &(rp_shape){.rect = hud->rect, .color = {0, 0, 0.02f, 0.55f}});
    rp_hud_banner(hud, title, rp_hud_ink, 1);
    for (int i = 0; i < items.count; i++) {
        const float y = hud->rect.y + hud->rect.height * (menu_top + menu_step * ((float)i + 0.5f));
        if (i == chosen)
            draw_strip(hud, y, 220 * hud->unit, 44 * hud->unit, rp_faded(rp_hud_gold, 0.3f));
        rp_hud_text(hud, (rp_text){.string = items.items[i],
                                   .x = hud->rect.x + hud->rect.width / 2,
                                   .y = y,
                                   .size = 26,
                                   .color = i == chosen ? rp_hud_gold : rp_faded(rp_hud_ink, 0.8f),
                                   .font = RP_FONT_TITLE,
                                   .align = RP_ALIGN_CENTER,
                                   .spacing = 2});
    }
}

int rp_hud_menu_item(int count, float x, float y) {
    const int item = rp_floor((y - menu_top) / menu_step);
    return item >= 0 && item < count && rp_abs(x - 0.5f) < 0.17f ? item : -1;
}

// Copies as many words as fit, and at least one. Returns where the next line starts.
static const char *take_line(const rp_hud *hud, const char *message, rp_text text, char *line,
                             size_t size) {
    size_t fits = 0;
    while (message[fits]) {
        const size_t next = fits + 1 + strcspn(message + fits + 1, " ");
        snprintf(line, size, "%.*s", (int)next, message);
        if (fits > 0 && rp_canvas_text_width(hud->canvas, &text) > hud->rect.width - 48 * hud->unit)
            break;
        fits = next;
    }
    snprintf(line, size, "%.*s", (int)fits, message);
    return message + fits + (message[fits] == ' ');
}

void rp_hud_fault(const rp_hud *hud, const char *message) {
    char line[sizeof(rp_error)];
    const float size = rp_max(17 * hud->unit, 11), height = (float)rp_floor(1.7f * size);
    rp_text text = {.string = line,
                    .x = hud->rect.x + 24 * hud->unit,
                    .y = (float)rp_floor(hud->rect.y + 110 * hud->unit) + height / 2,
                    .size = size,
                    .color = {1, 0.93f, 0.9f, 1}};
    while (*message) {
        message = take_line(hud, message, text, line, sizeof line);
        rp_canvas_shape(hud->canvas, &(rp_shape){.rect = {hud->rect.x, text.y - height / 2,
                                                          hud->rect.width, height},
                                                 .color = {0.4f, 0.04f, 0.03f, 0.9f}});
        rp_canvas_text(hud->canvas, &text);
        text.y += height;
    }
}
