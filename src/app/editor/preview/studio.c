#include "studio.h"

enum { RING_SIDES = 32 };

void rp_studio_arc(rp_renderer *renderer, rp_vec3 middle, rp_vec3 first, rp_vec3 second,
                   float radians, rp_vec3 color) {
    rp_vec3 last = rp_add(middle, first);
    for (int i = 1; i <= RING_SIDES; i++) {
        const float angle = radians * (float)i / RING_SIDES;
        const rp_vec3 next =
            rp_add_scaled(rp_add_scaled(middle, first, rp_cos(angle)), second, rp_sin(angle));
        rp_draw_line(renderer, last, next, color);
        last = next;
    }
}

void rp_studio_ring(rp_editor *editor, rp_vec3 middle, float radius, rp_vec3 color) {
    for (int i = 0; editor->gui.drawing && i < 2; i++) {
        const float way = i ? radius : -radius;
        rp_studio_arc(editor->renderer, middle, rp_vec(way, 0, 0), rp_vec(0, 0, way), RP_PI, color);
    }
}

rp_shot rp_studio_shot(rp_editor *editor, const rp_viewport *view) {
    rp_atmosphere air = {.sun = {1.9f, 1.8f, 1.65f},
                         .zenith = {0.5f, 0.56f, 0.68f},
                         .horizon = {0.045f, 0.05f, 0.062f},
                         .ground = {0.25f, 0.23f, 0.21f}};
    air.to_sun = rp_yaw_rotate(view->yaw, rp_vec(-0.5f, 0.8f, 0.7f)); // over the viewer's shoulder
    rp_viewport_grid(editor, view);
    rp_shot shot = rp_viewport_shot(&editor->gui, view, &air);
    shot.studio = true;
    return shot;
}

void rp_studio_fault(rp_editor *editor, rp_rect area) {
    rp_error error;
    if (!editor->gui.drawing || rp_bundle_is_sound(editor->game->bundle, &error)) return;
    const rp_rect line = rp_cut_top(&area, RP_GUI_ROW);
    rp_gui_fill(&editor->gui, line, (rp_color){0.45f, 0.1f, 0.1f, 0.92f}, 0);
    rp_gui_text(&editor->gui, rp_grown(line, -8, 0), error.message, rp_gui_ink, RP_SMALL);
    rp_gui_help(&editor->gui, line, "Until this is mended, the preview is of the last sound game.");
}

void rp_studio_render(rp_editor *editor, const rp_viewport *view) {
    if (!editor->gui.drawing) return;
    const rp_shot shot = rp_studio_shot(editor, view);
    rp_render(editor->renderer, editor->gui.canvas, &shot);
    rp_studio_fault(editor, view->rect);
}

void rp_studio_excuse(rp_editor *editor, rp_rect area, const char *text) {
    rp_gui_text(&editor->gui, area,
                editor->sound ? text : "There is no preview until the faults are mended (F8).",
                rp_gui_faint, RP_CENTERED);
    rp_studio_fault(editor, area);
}
