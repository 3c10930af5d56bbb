// The player's last inputs, newest at the top, each with the ticks for which it lasted.
#include "trainer.h"

#include <stdio.h>

static const float row_height = 22; // units

static void draw_stick(const rp_hud *hud, int direction, float x, float y, float alpha) {
    const float u = hud->unit;
    const rp_color ink = rp_faded(rp_ui_ink, alpha);
    if (direction < 0) {
        rp_canvas_circle(hud->canvas, x, y, 2 * u, rp_faded(ink, 0.5f));
        return;
    }
    const float angle = (float)direction * RP_PI / 4;
    const float dx = -6.5f * u * rp_sin(angle), dy = -6.5f * u * rp_cos(angle);
    rp_canvas_line(hud->canvas, x - dx, y - dy, x + dx, y + dy, 2.2f * u, ink);
    rp_canvas_line(hud->canvas, x + dx, y + dy, x + 0.8f * dy, y - 0.8f * dx, 2.2f * u, ink);
    rp_canvas_line(hud->canvas, x + dx, y + dy, x - 0.8f * dy, y + 0.8f * dx, 2.2f * u, ink);
}

// Returns its width.
static float draw_button(const rp_hud *hud, const rp_rules *rules, int button, float x, float y,
                         float alpha) {
    static const rp_color colors[] = {{0.45f, 0.78f, 1, 1},    {1, 0.45f, 0.38f, 1},
                                      {0.98f, 0.82f, 0.3f, 1}, {0.4f, 0.85f, 0.55f, 1},
                                      {0.78f, 0.78f, 0.8f, 1}, {0.8f, 0.6f, 1, 1}};
    const float u = hud->unit;
    const rp_text text = {
        rp_rules_name(rules, RP_NAME_BUTTON, button), x + 6 * u,           y, 11.5f * u,
        (rp_color){0.03f, 0.03f, 0.04f, 1},           .font = RP_FONT_BOLD};
    const float width = rp_canvas_text_width(hud->canvas, &text) + 12 * u;
    rp_canvas_shape(hud->canvas,
                    &(rp_shape){.rect = {x, y - 8 * u, width, 16 * u},
                                .color = rp_faded(colors[button % RP_COUNT(colors)], alpha),
                                .radius = 8 * u});
    rp_canvas_text(hud->canvas, &text);
    return width;
}

void rp_trainer_draw_inputs(const rp_hud *hud, const rp_rules *rules, const rp_readout *readout) {
    const float u = hud->unit, left = hud->rect.x;
    for (int i = 0; i < RP_LOGGED_INPUTS && readout->inputs[i].ticks > 0; i++) {
        const rp_logged_input *input = &readout->inputs[i];
        const float y = hud->rect.y + (150 + row_height * (float)i) * u;
        const float alpha = 1 - 0.45f * (float)i / RP_LOGGED_INPUTS;
        rp_canvas_shape(hud->canvas, &(rp_shape){.rect = {left, y - 10 * u, 220 * u, 20 * u},
                                                 .color = {0.02f, 0.02f, 0.03f, 0.75f * alpha},
                                                 .gradient = RP_GRADIENT_ACROSS});
        char ticks[16];
        snprintf(ticks, sizeof ticks, "%d", input->ticks < 99 ? input->ticks : 99);
        rp_hud_text(hud, (rp_text){ticks, left + 50 * u, y, 13, rp_faded(rp_ui_ink, alpha),
                                   RP_FONT_BOLD, .align = RP_ALIGN_RIGHT});
        draw_stick(hud, input->direction, left + 68 * u, y, alpha);
        float x = left + 84 * u;
        for (int button = 0; button < RP_MAX_BUTTONS; button++)
            if (input->buttons >> button & 1)
                x += draw_button(hud, rules, button, x, y, alpha) + 3 * u;
    }
}
