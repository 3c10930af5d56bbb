// Keys and buttons, drawn as caps, with what they do.
#include "hud.h"

enum { MAX_ROWS = RP_MAX_BUTTONS + 6 };
static const float row_height = 22, cap_height = 18; // units

typedef struct control {
    const char *label;
    const char *device; // the mouse's or pad's input, or NULL
    char keys[32];
} control;

float rp_hud_cap(const rp_hud *hud, const char *name, float right, float y, float alpha) {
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
static void add_key(control *row, SDL_Scancode key) {
    SDL_strlcat(row->keys, SDL_GetKeyName(SDL_GetKeyFromScancode(key)), sizeof row->keys);
}

static control binding_row(const rp_binding_def *binding, bool pad) {
    static const char *const mouse_names[RP_MOUSE_INPUTS] = {
        "LMB", "MMB", "RMB", "Mouse 4", "Mouse 5", "Wheel up", "Wheel down"};
    control row = {.label = binding->label};
    if (pad && binding->pad.count > 0) row.device = rp_pad_words[binding->pad.items[0]];
    if (!pad && binding->mouse.count > 0) row.device = mouse_names[binding->mouse.items[0]];
    if (!pad && binding->keys.count > 0)
        add_key(&row, SDL_GetScancodeFromName(rp_key_words[binding->keys.items[0]]));
    return row;
}

static int list_controls(const rp_devices *devices, control rows[MAX_ROWS]) {
    const bool pad = devices->pad_in_use;
    int count = 0;
    rows[count++] = (control){"Move", pad ? "Left stick" : NULL, ""};
    for (int i = 0; !pad && i < RP_COUNT(rp_steer_keys); i++) add_key(&rows[0], rp_steer_keys[i]);
    rows[count++] = (control){"Look", pad ? "Right stick" : "Mouse", ""};
    for (int button = 0; button < RP_MAX_BUTTONS; button++) {
        if (!devices->bindings[button]) continue;
        const control row = binding_row(devices->bindings[button], pad);
        if (row.label && (row.device || *row.keys)) rows[count++] = row;
    }
    rows[count++] = (control){"Camera", pad ? "D-pad up" : NULL, ""};
    if (!pad) add_key(&rows[count - 1], SDL_SCANCODE_T);
    if (!pad) rows[count++] = (control){"Hit boxes", "F1", ""};
    rows[count++] = (control){"Pause", pad ? "Start" : "Esc", ""};
    rows[count] = (control){"Hide these", pad ? "Back" : NULL, ""};
    if (!pad) add_key(&rows[count], SDL_SCANCODE_H);
    return count + 1;
}

void rp_hud_controls(const rp_hud *hud, const rp_devices *devices) {
    control rows[MAX_ROWS];
    const int count = list_controls(devices, rows);
    const float u = hud->unit, width = 176 * u, height = (float)count * row_height * u;
    const float right = hud->rect.x + hud->rect.width - 26 * u;
    const float top = hud->rect.y + hud->rect.height - 24 * u - height;
    rp_canvas_shape(hud->canvas, &(rp_shape){.rect = {right - width - 10 * u, top - 7 * u,
                                                      width + 20 * u, height + 14 * u},
                                             .color = {0.02f, 0.02f, 0.03f, 0.45f},
                                             .radius = 7 * u});
    for (int i = 0; i < count; i++) {
        const float y = top + ((float)i + 0.5f) * row_height * u;
        const float taken =
            *rows[i].keys ? rp_hud_cap(hud, rows[i].keys, right, y, 0.9f) + 4 * u : 0;
        if (rows[i].device) rp_hud_cap(hud, rows[i].device, right - taken, y, 0.9f);
        rp_hud_text(hud, (rp_text){rows[i].label, right - width, y, 13.5f,
                                   rp_faded(rp_hud_ink, 0.9f), .align = RP_ALIGN_LEFT});
    }
}

void rp_hud_prompt(const rp_hud *hud, const char *key, const char *label, float alpha) {
    rp_hud large = *hud;
    large.unit *= 1.5f;
    const float x = hud->rect.x + hud->rect.width / 2, y = hud->rect.y + 0.35f * hud->rect.height;
    const float u = hud->unit;
    rp_canvas_shape(hud->canvas, &(rp_shape){.rect = {x - 130 * u, y - 20 * u, 280 * u, 40 * u},
                                             .color = {0, 0, 0, 0.65f * alpha},
                                             .radius = 20 * u,
                                             .blur = 40 * u});
    rp_hud_cap(&large, key, x - 14 * u, y, alpha);
    rp_hud_text(
        hud, (rp_text){label, x, y, 24, rp_faded(rp_hud_ink, alpha), RP_FONT_TITLE, .spacing = 1});
}
