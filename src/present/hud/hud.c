#include "hud.h"

rp_hud rp_hud_begin(rp_canvas *canvas, rp_ui *ui, rp_rect rect) {
    return (rp_hud){canvas, ui, rect, rp_min(rect.height / 720, rect.width / 960)};
}

float rp_hud_text(const rp_hud *hud, rp_text text) {
    text.string = rp_ui_translate(hud->ui, text.string);
    text.size *= hud->unit;
    text.spacing *= hud->unit;
    text.shadow = true;
    rp_canvas_text(hud->canvas, &text);
    return rp_canvas_text_width(hud->canvas, &text);
}

rp_rect rp_hud_stack(rp_stacking *placed, rp_rect rect) {
    if (placed->count == RP_COUNT(placed->taken)) return rect;
    for (int i = 0; i < placed->count; i++) {
        const rp_rect shared = rp_overlap(rect, placed->taken[i]);
        if (shared.width < 1 || shared.height < 1) continue;
        rect.y = placed->taken[i].y - rect.height;
        i = -1;
    }
    return placed->taken[placed->count++] = rect;
}

void rp_hud_plate(const rp_hud *hud, rp_rect rect) {
    rp_canvas_shape(
        hud->canvas,
        &(rp_shape){.rect = rect, .color = {0.02f, 0.02f, 0.03f, 0.7f}, .radius = 7 * hud->unit});
}

bool rp_hud_locate(const rp_hud *hud, const rp_show *show, rp_vec3 point, float *x, float *y) {
    const rp_lens lens = rp_camera_lens(&show->camera);
    const rp_level *level = rp_run_level(show->run);
    rp_level_hit hit;
    return rp_lens_project(&lens, hud->rect, point, x, y) && rp_rect_holds(hud->rect, *x, *y) &&
           !(level && rp_level_cast_ray(NULL, level, lens.position, point, (rp_filter){0}, &hit));
}
