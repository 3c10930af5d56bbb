// What to press: the list of controls, and the keys of each button.
#include "hud.h"
#include "input/rebinding.h"

enum { KEYS_SIZE = RP_UI_NAME_SIZE };

static void add_cap(const rp_ui *ui, const rp_devices *devices, int source, char caps[KEYS_SIZE]) {
    char name[RP_SOURCE_NAME_SIZE];
    const char *cap = rp_source_cap(devices, source, name);
    if (*caps) SDL_strlcat(caps, "\t", KEYS_SIZE);
    SDL_strlcat(caps, source < RP_FIRST_MOUSE_SOURCE ? cap : rp_ui_translate(ui, cap), KEYS_SIZE);
}

// With room for few, a mouse button and a key say more than two keys.
const char *rp_hud_caps(const rp_ui *ui, const rp_devices *devices, int action, bool pad, int most,
                        char caps[RP_UI_NAME_SIZE]) {
    const int mouse = rp_action_source(devices, action, pad, RP_FIRST_MOUSE_SOURCE - 1);
    *caps = 0;
    if (mouse != RP_NO_SOURCE) add_cap(ui, devices, mouse, caps);
    most -= mouse != RP_NO_SOURCE;
    for (int source = RP_NO_SOURCE;
         most > 0 && (source = rp_action_source(devices, action, pad, source));) {
        if (source == mouse) continue;
        add_cap(ui, devices, source, caps);
        most--;
    }
    return caps;
}

static const char *fixed_cap(const rp_ui *ui, const rp_devices *devices, SDL_Scancode key,
                             SDL_GameControllerButton button, char caps[KEYS_SIZE]) {
    *caps = 0;
    add_cap(ui, devices, devices->pad_in_use ? RP_FIRST_PAD_SOURCE + (int)button : (int)key, caps);
    return key == SDL_SCANCODE_RETURN && !devices->pad_in_use   ? "Enter"
           : key == SDL_SCANCODE_ESCAPE && !devices->pad_in_use ? "Esc"
                                                                : caps;
}

static void add_row(rp_ui *ui, const char *label, const char *caps) {
    const int row = (int)rp_ui_number(ui, "controls");
    if (!label || !*caps) return;
    rp_ui_set_text(ui, rp_ui_row("controls", row, "label").text, rp_ui_translate(ui, label));
    rp_ui_set_text(ui, rp_ui_row("controls", row, "keys").text, caps);
    rp_ui_set_number(ui, "controls", row + 1);
}

// A key that the game or the player has bound no longer does what the program would do with it.
static void add_fixed_row(rp_ui *ui, const rp_devices *devices, const char *label, SDL_Scancode key,
                          SDL_GameControllerButton button) {
    char caps[KEYS_SIZE];
    if (!devices->buttons[devices->pad_in_use ? RP_FIRST_PAD_SOURCE + (int)button : (int)key])
        add_row(ui, label, fixed_cap(ui, devices, key, button, caps));
}

static void publish_button(rp_ui *ui, const rp_devices *devices, int button, bool is_listed) {
    char caps[KEYS_SIZE], name[RP_UI_NAME_SIZE];
    SDL_snprintf(name, sizeof name, "button.%s", rp_action_name(devices, button));
    rp_ui_set_text(ui, name, rp_hud_caps(ui, devices, button, devices->pad_in_use, 1, caps));
    if (is_listed)
        add_row(ui, rp_action_label(devices, button),
                rp_hud_caps(ui, devices, button, devices->pad_in_use, 2, caps));
}

void rp_hud_publish_controls(rp_ui *ui, const rp_devices *devices, uint32_t listed) {
    const bool pad = devices->pad_in_use;
    char caps[KEYS_SIZE] = "";
    for (int action = RP_FIRST_STEER; action < RP_ACTIONS; action++) {
        const int source = rp_action_source(devices, action, false, RP_NO_SOURCE);
        if (source != RP_NO_SOURCE) add_cap(ui, devices, source, caps);
    }
    rp_ui_set_number(ui, "controls", 0);
    add_row(ui, "Move", pad ? rp_ui_translate(ui, "Left stick") : caps);
    add_row(ui, "Look", rp_ui_translate(ui, pad ? "Right stick" : "Mouse"));
    for (int button = 0; button < RP_MAX_BUTTONS; button++)
        if (devices->bindings[button]) publish_button(ui, devices, button, listed >> button & 1);
    add_fixed_row(ui, devices, "Camera", SDL_SCANCODE_T, SDL_CONTROLLER_BUTTON_DPAD_UP);
    add_fixed_row(ui, devices, "Pause", SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START);
    add_fixed_row(ui, devices, "Hide these", SDL_SCANCODE_H, SDL_CONTROLLER_BUTTON_BACK);
    rp_ui_set_number(ui, "pad", pad);
    rp_ui_set_text(ui, "key.accept",
                   fixed_cap(ui, devices, SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A, caps));
    rp_ui_set_text(ui, "key.back",
                   fixed_cap(ui, devices, SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B, caps));
    rp_ui_set_text(ui, "key.cancel",
                   fixed_cap(ui, devices, SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START, caps));
    rp_ui_set_text(ui, "key.skip",
                   fixed_cap(ui, devices, SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_BACK, caps));
    rp_ui_set_text(
        ui, "key.previous",
        fixed_cap(ui, devices, SDL_SCANCODE_Q, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, caps));
    rp_ui_set_text(
        ui, "key.next",
        fixed_cap(ui, devices, SDL_SCANCODE_E, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, caps));
}
