// A cutscene's bars and captions, and the name of a camera that has just been picked.
#include "hud.h"

static const float bar_share = 0.115f; // of the picture's height
static const float caption_fade_ticks = 18;

static void publish_captions(rp_ui *ui, const rp_film *film, float time) {
    int count = 0;
    for (int i = 0; film && i < film->captions.count; i++) {
        const rp_caption_def *caption = &film->captions.items[i];
        const float fade = rp_smoothstep(
            rp_min(time - (float)caption->from, (float)caption->to - time) / caption_fade_ticks);
        if (fade == 0) continue;
        rp_ui_set_text(ui, rp_ui_row("captions", count, "text").text,
                       rp_ui_translate(ui, caption->text));
        rp_ui_set_number(ui, rp_ui_row("captions", count, "title").text, caption->title);
        rp_ui_set_number(ui, rp_ui_row("captions", count++, "fade").text, fade);
    }
    rp_ui_set_number(ui, "captions", count);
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
    for (int i = 0; film && i < 2 && bar > 0; i++)
        rp_canvas_shape(hud->canvas,
                        &(rp_shape){.rect = {r.x, r.y + (float)i * (r.height - bar), r.width, bar},
                                    .color = {0, 0, 0, 1}});
    rp_ui *ui = hud->ui;
    const rp_camera_def camera = rp_show_camera(show);
    rp_ui_set_text(ui, "camera.label",
                   rp_ui_translate(ui, camera.label ? camera.label : camera.name));
    rp_ui_set_number(ui, "camera.inside", show->camera.inside);
    rp_ui_set_number(ui, "camera.fade", 2 * show->scheme_seconds);
    rp_ui_set_number(ui, "skip.fade",
                     skip_key ? 0.6f * rp_smoothstep(4 * cinema->letterbox - 3) : 0);
    publish_captions(ui, film, cinema->time);
    rp_ui_show(ui, "cinema", film != NULL);
    return film != NULL;
}
