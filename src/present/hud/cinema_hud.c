// A cutscene's bars and captions, and the name of a camera that has just been picked.
#include "hud.h"

static const float bar_share = 0.115f; // of the picture's height
static const float caption_fade_ticks = 18;

static void draw_caption(const rp_hud *hud, const rp_caption_def *caption, float time) {
    const float alpha = rp_smoothstep(
        rp_min(time - (float)caption->from, (float)caption->to - time) / caption_fade_ticks);
    if (alpha == 0) return;
    const rp_rect r = hud->rect;
    rp_text line = {.string = rp_ui_translate(hud->ui, caption->text),
                    .x = r.x + r.width / 2,
                    .y = r.y + r.height * (caption->title ? 0.8f : 1 - bar_share / 2),
                    .size = caption->title ? 50 : 25,
                    .color = rp_faded(caption->title ? rp_ui_gold : rp_ui_ink, alpha),
                    .align = RP_ALIGN_CENTER};
    if (caption->title) {
        line.font = RP_FONT_TITLE;
        line.spacing = 7;
    }
    const float width = hud->unit * rp_canvas_text_width(hud->canvas, &line);
    const float fit = rp_min(0.92f * r.width / (width + 1), 1);
    line.size *= fit;
    line.spacing *= fit;
    if (caption->title)
        rp_canvas_shape(hud->canvas,
                        &(rp_shape){.rect = {line.x - width * fit / 2, line.y - 24 * hud->unit,
                                             width * fit, 48 * hud->unit},
                                    .color = {0, 0, 0, 0.6f * alpha},
                                    .radius = 24 * hud->unit,
                                    .blur = 50 * hud->unit});
    rp_hud_text(hud, line);
}

static void draw_skip(const rp_hud *hud, const char *key, float alpha) {
    const float right = hud->rect.x + hud->rect.width - 30 * hud->unit;
    const float y = hud->rect.y + hud->rect.height * bar_share / 2;
    const float taken = rp_paint_cap(hud->canvas, hud->unit, key, right, y, alpha) + 8 * hud->unit;
    rp_hud_text(hud, (rp_text){"Skip", right - taken, y, 15, rp_faded(rp_ui_ink, alpha),
                               .align = RP_ALIGN_RIGHT});
}

bool rp_hud_cinema(const rp_hud *hud, const rp_show *show, const char *skip_key) {
    const rp_cinema *cinema = &show->cinema;
    const rp_film *film = rp_cinema_film(cinema, show->run);
    const rp_rect r = hud->rect;
    const float bar = r.height * bar_share * cinema->letterbox;
    if (cinema->blackout > 0)
        rp_canvas_shape(
            hud->canvas,
            &(rp_shape){.rect = r, .color = {0, 0, 0, rp_smoothstep(cinema->blackout)}});
    if (show->scheme_seconds > 0) {
        const rp_camera_def def = rp_show_camera(show);
        rp_hud_text(hud, (rp_text){def.label ? def.label : def.name, r.x + r.width / 2,
                                   r.y + 0.1f * r.height, 22,
                                   rp_faded(rp_ui_ink, rp_min(2 * show->scheme_seconds, 1)),
                                   .align = RP_ALIGN_CENTER});
    }
    if (!film) return false;
    for (int i = 0; i < 2 && bar > 0; i++)
        rp_canvas_shape(hud->canvas,
                        &(rp_shape){.rect = {r.x, r.y + (float)i * (r.height - bar), r.width, bar},
                                    .color = {0, 0, 0, 1}});
    for (int i = 0; i < film->captions.count; i++)
        draw_caption(hud, &film->captions.items[i], cinema->time);
    if (skip_key) draw_skip(hud, skip_key, 0.6f * rp_smoothstep(4 * cinema->letterbox - 3));
    return true;
}
