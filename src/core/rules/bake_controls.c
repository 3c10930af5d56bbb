// Bakes what reads commands: gestures.
#include "rules/baker.h"

uint32_t rp_bake_buttons(rp_baker *baker, const char *key, rp_names names) {
    uint32_t buttons = 0;
    for (int i = 0; i < names.count; i++) {
        const int button = rp_resolve(baker, key, RP_NAME_BUTTON, names.items[i]);
        if (button != RP_NO_NAME) buttons |= 1u << button;
    }
    return buttons;
}

static void bake_gesture(rp_baker *baker, const rp_gesture_def *def) {
    const bool is_chord = def->kind == RP_GESTURE_CHORD;
    rp_gesture gesture = {.buttons = rp_bake_buttons(baker, "buttons", def->buttons)};
    gesture.kind = rp_bake_count(baker, "kind", (int)def->kind, RP_GESTURE_CHORD, 0);
    gesture.ticks = rp_bake_count(baker, "ticks", def->ticks, UINT8_MAX - 1, is_chord ? 3 : 12);
    gesture.stick = rp_bake_count(baker, "stick", (int)def->stick, RP_DIRECTION_NONE, 0);
    if (is_chord ? def->buttons.count < 2 : def->buttons.count != 1)
        rp_fault_at(baker, RP_ERROR_INVALID, "buttons",
                    "a chord takes two or more buttons, and any other gesture one");
    RP_ADD_ROWS(baker, gestures, &gesture, 1);

    rp_settings *settings = &baker->rules.settings;
    for (uint32_t members = is_chord ? gesture.buttons : 0; members;) {
        const int button = rp_take_bit(&members);
        settings->chord_buttons |= 1u << button;
        if (gesture.ticks > settings->chord_gaps[button])
            settings->chord_gaps[button] = (uint8_t)gesture.ticks;
    }
}

void rp_bake_controls(rp_baker *baker) {
    const rp_rules_def *def = baker->def;
    rp_def_enter(baker, "game", "");
    baker->rules.settings.gravity = rp_bake_number(baker, "gravity", def->gravity, 0, 1000, 20);
    baker->rules.settings.input_buffer =
        rp_bake_count(baker, "input_buffer", def->input_buffer, 600, 8) * RP_ONE_TICK;
    for (int i = 0; i < def->gestures.count; i++) {
        rp_def_enter(baker, "gestures", def->gestures.items[i].name);
        bake_gesture(baker, &def->gestures.items[i]);
    }
}
