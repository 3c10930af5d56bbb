// Bakes what makes commands and what reads them: brains, and gestures.
#include "rules/baker.h"

static uint32_t bake_buttons(rp_baker *baker, const char *key, rp_names names) {
    uint32_t buttons = 0;
    for (int i = 0; i < names.count; i++) {
        const int button = rp_resolve(baker, key, RP_NAME_BUTTON, names.items[i]);
        if (button != RP_NO_NAME) buttons |= 1u << button;
    }
    return buttons;
}

static void bake_gesture(rp_baker *baker, const rp_gesture_def *def) {
    const bool is_chord = def->kind == RP_GESTURE_CHORD;
    rp_gesture gesture = {.buttons = bake_buttons(baker, "buttons", def->buttons)};
    gesture.kind = rp_bake_count(baker, "kind", (int)def->kind, RP_GESTURE_CHORD, 0);
    gesture.ticks = rp_bake_count(baker, "ticks", def->ticks, UINT8_MAX - 1, is_chord ? 3 : 12);
    gesture.stick = rp_bake_count(baker, "stick", (int)def->stick, RP_DIRECTION_NONE, 0);
    if (is_chord ? def->buttons.count < 2 : def->buttons.count != 1)
        rp_fault_at(baker, RP_ERROR_INVALID, "buttons",
                    "a chord takes two or more buttons, and any other gesture one");
    RP_APPEND(baker, gestures, &gesture, 1);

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
    rp_begin(baker, "game", "");
    baker->rules.settings.gravity = rp_bake_number(baker, "gravity", def->gravity, 0, 1000, 20);
    baker->rules.settings.input_buffer =
        rp_bake_count(baker, "input_buffer", def->input_buffer, 600, 8) * RP_ONE_TICK;
    for (int i = 0; i < def->gestures.count; i++) {
        rp_begin(baker, "gestures", def->gestures.items[i].name);
        bake_gesture(baker, &def->gestures.items[i]);
    }
}

static rp_choice bake_choice(rp_baker *baker, const rp_choice_def *def) {
    rp_choice choice = {.urgent = def->urgent, .hook = def->hook};
    choice.name = rp_declare(baker, RP_NAME_CHOICE, def->name);
    choice.when = rp_bake_condition(baker, "if", def->when, RP_SCOPE_OTHER);
    choice.until = rp_bake_condition(baker, "until", def->until, RP_SCOPE_OTHER);
    choice.score = rp_bake_formula(baker, "score", def->score, RP_SCOPE_OTHER);
    choice.ticks = rp_bake_formula(baker, "ticks", def->ticks, RP_SCOPE_OTHER);
    choice.every = rp_bake_count(baker, "every", def->every, 3600, 12);
    choice.presses = rp_resolve_all(baker, "press", RP_NAME_BUTTON, def->press);
    choice.hold = bake_buttons(baker, "hold", def->hold);
    choice.left = rp_bake_number(baker, "stick", def->stick[0], -1, 1, 0);
    choice.toward = rp_bake_number(baker, "stick", def->stick[1], -1, 1, 0);
    return choice;
}

void rp_bake_brains(rp_baker *baker) {
    for (int b = 0; b < baker->def->brains.count; b++) {
        const rp_brain_def *def = &baker->def->brains.items[b];
        rp_begin(baker, "brains", def->name);
        const int first = baker->rules.choices.count;
        rp_brain brain = {.reaction = rp_bake_count(baker, "reaction", def->reaction, 3600, 6)};
        rp_bake_count(baker, "choices", def->choices.count, RP_MAX_NAMES, 0);
        for (int i = 0; i < def->choices.count; i++) {
            const int mark = rp_key_enter(baker, "choices[%d]", i);
            const rp_choice choice = bake_choice(baker, &def->choices.items[i]);
            RP_APPEND(baker, choices, &choice, 1);
            rp_key_leave(baker, mark);
        }
        brain.choices = RP_SINCE(baker, choices, first);
        RP_APPEND(baker, brains, &brain, 1);
    }
}
