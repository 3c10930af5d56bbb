// Keys and buttons, drawn as caps, with what they do.
#include "hud.h"

static const float row_height = 24, cap_height = 19; // units

typedef struct control {
    const char *label;
    const char *caps[2]; // either may be NULL
} control;

// Draws leftward from `right`, and returns the width.
static float draw_cap(const rp_hud *hud, const char *name, float right, float y, float alpha) {
    const float u = hud->unit, height = cap_height * u;
    rp_text text = {
        name, 0, y, 12 * u, rp_faded(rp_hud_ink, alpha), RP_FONT_BOLD, .align = RP_ALIGN_CENTER};
    const float width = rp_max(rp_canvas_text_width(hud->canvas, &text) + 11 * u, height);
    rp_shape cap = {.rect = {right - width, y - height / 2, width, height},
                    .color = {0.04f, 0.04f, 0.05f, 0.65f * alpha},
                    .radius = 4 * u};
    rp_canvas_shape(hud->canvas, &cap);
    cap.color = rp_faded(rp_hud_ink, 0.4f * alpha);
    cap.outline = rp_max(u, 1);
    rp_canvas_shape(hud->canvas, &cap);
    text.x = right - width / 2;
    rp_canvas_text(hud->canvas, &text);
    return width;
}

// What is printed on the key at that place of the player's own keyboard.
static void spell_key(char text[16], SDL_Scancode key) {
    SDL_strlcpy(text, SDL_GetKeyName(SDL_GetKeyFromScancode(key)), 16);
}

static void draw_control(const rp_hud *hud, control row, float *y) {
    const float u = hud->unit;
    float x = hud->rect.x + hud->rect.width - 26 * u;
    if (!row.label || !(row.caps[0] || row.caps[1])) return;
    for (int i = 1; i >= 0; i--)
        if (row.caps[i]) x -= draw_cap(hud, row.caps[i], x, *y, 0.9f) + 4 * u;
    rp_hud_text(hud, (rp_text){row.label, x - 4 * u, *y, 14, rp_faded(rp_hud_ink, 0.85f),
                               .align = RP_ALIGN_RIGHT});
    *y -= row_height * u;
}

static void draw_binding(const rp_hud *hud, const rp_binding_def *binding, bool pad, float *y) {
    static const char *const mouse_names[RP_MOUSE_INPUTS] = {
        "LMB", "MMB", "RMB", "Mouse 4", "Mouse 5", "Wheel up", "Wheel down"};
    control row = {.label = binding->label};
    char key[16];
    if (pad && binding->pad.count > 0) row.caps[0] = rp_pad_words[binding->pad.items[0]];
    if (!pad && binding->mouse.count > 0) row.caps[0] = mouse_names[binding->mouse.items[0]];
    if (!pad && binding->keys.count > 0) {
        spell_key(key, SDL_GetScancodeFromName(rp_key_words[binding->keys.items[0]]));
        row.caps[1] = key;
    }
    draw_control(hud, row, y);
}

void rp_hud_controls(const rp_hud *hud, const rp_devices *devices) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S,
                                        SDL_SCANCODE_D};
    const bool pad = devices->pad_in_use;
    char steer[64] = "", key[16];
    for (int i = 0; i < RP_COUNT(keys); i++) {
        spell_key(key, keys[i]);
        SDL_strlcat(steer, key, sizeof steer);
    }
    // The list is built from the corner up.
    float y = hud->rect.y + hud->rect.height - 32 * hud->unit;
    spell_key(key, SDL_SCANCODE_H);
    draw_control(hud, (control){"Hide controls", {pad ? "Back" : key}}, &y);
    draw_control(hud, (control){"Pause", {pad ? "Start" : "Esc"}}, &y);
    if (!pad) draw_control(hud, (control){"Hit boxes", {"F1"}}, &y);
    y -= 8 * hud->unit;
    for (int button = RP_MAX_BUTTONS - 1; button >= 0; button--)
        if (devices->bindings[button]) draw_binding(hud, devices->bindings[button], pad, &y);
    draw_control(hud, (control){"Look", {pad ? "Right stick" : "Mouse"}}, &y);
    draw_control(hud, (control){"Move", {pad ? "Left stick" : steer}}, &y);
}

void rp_hud_prompt(const rp_hud *hud, const char *key, const char *label, float alpha) {
    rp_hud large = *hud;
    large.unit *= 1.5f;
    const float x = hud->rect.x + hud->rect.width / 2, y = hud->rect.y + 0.78f * hud->rect.height;
    const float u = hud->unit;
    rp_canvas_shape(hud->canvas, &(rp_shape){.rect = {x - 130 * u, y - 20 * u, 280 * u, 40 * u},
                                             .color = {0, 0, 0, 0.5f * alpha},
                                             .radius = 20 * u,
                                             .blur = 40 * u});
    draw_cap(&large, key, x - 14 * u, y, alpha);
    rp_hud_text(
        hud, (rp_text){label, x, y, 24, rp_faded(rp_hud_ink, alpha), RP_FONT_TITLE, .spacing = 1});
}
