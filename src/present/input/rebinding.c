#include "rebinding.h"

#include "text.h"

const char *rp_action_name(const rp_devices *devices, int action) {
    static const char *const steers[] = {"move_ahead", "move_left", "move_back", "move_right"};
    if (action >= RP_FIRST_STEER) return steers[action - RP_FIRST_STEER];
    return devices->bindings[action] ? devices->bindings[action]->name : NULL;
}

const char *rp_action_label(const rp_devices *devices, int action) {
    static const char *const steers[] = {"Move ahead", "Move left", "Move back", "Move right"};
    if (action >= RP_FIRST_STEER)
        return devices->unsteered ? NULL : steers[action - RP_FIRST_STEER];
    return devices->bindings[action] ? devices->bindings[action]->label : NULL;
}

int rp_action_source(const rp_devices *devices, int action, bool pad, int after) {
    const int end = pad ? RP_SOURCES : RP_FIRST_PAD_SOURCE;
    for (int source = SDL_max(after + 1, pad ? RP_FIRST_PAD_SOURCE : 0); source < end; source++)
        if (devices->buttons[source] >> action & 1) return source;
    return RP_NO_SOURCE;
}

// SDL gives a Switch pad's face buttons by their labels, so those need no other names.
static const char *pad_cap(const rp_devices *devices, int input) {
    static const char *const sony[RP_PAD_INPUTS] = {
        "✕",       "○",  "□",  "△",  "Share", "PS",
        "Options", "L3", "R3", "L1", "R1",    [RP_PAD_LEFT_TRIGGER] = "L2",
        "R2"};
    static const char *const nintendo[RP_PAD_INPUTS] = {
        [SDL_CONTROLLER_BUTTON_BACK] = "−", "Home", "+", "LS", "RS", "L", "R",
        [RP_PAD_LEFT_TRIGGER] = "ZL",       "ZR"};
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(devices->pad);
    const char *name = NULL;
    switch (pad ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: name = sony[input]; break;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: name = nintendo[input]; break;
    default: break;
    }
    return name ? name : rp_pad_words[input];
}

const char *rp_source_cap(const rp_devices *devices, int source, char name[RP_SOURCE_NAME_SIZE]) {
    static const char *const mouse[RP_MOUSE_INPUTS] = {
        "LMB", "MMB", "RMB", "Mouse 4", "Mouse 5", "Wheel up", "Wheel down"};
    if (source >= RP_FIRST_PAD_SOURCE) return pad_cap(devices, source - RP_FIRST_PAD_SOURCE);
    if (source >= RP_FIRST_MOUSE_SOURCE) return mouse[source - RP_FIRST_MOUSE_SOURCE];
    SDL_strlcpy(name, SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)source)),
                RP_SOURCE_NAME_SIZE);
    return name;
}

static const char *source_name(int source, char name[RP_SOURCE_NAME_SIZE]) {
    if (source < RP_FIRST_MOUSE_SOURCE) return SDL_GetScancodeName((SDL_Scancode)source);
    const bool is_pad = source >= RP_FIRST_PAD_SOURCE;
    SDL_snprintf(name, RP_SOURCE_NAME_SIZE, "%s %s", is_pad ? "Pad" : "Mouse",
                 is_pad ? rp_pad_words[source - RP_FIRST_PAD_SOURCE]
                        : rp_mouse_words[source - RP_FIRST_MOUSE_SOURCE]);
    return name;
}

bool rp_source_is_free(int source) {
    char name[RP_SOURCE_NAME_SIZE];
    const int button = source - RP_FIRST_PAD_SOURCE;
    return *source_name(source, name) && source != SDL_SCANCODE_ESCAPE &&
           (source < SDL_SCANCODE_F1 || source > SDL_SCANCODE_F12) &&
           (button < SDL_CONTROLLER_BUTTON_BACK || button > SDL_CONTROLLER_BUTTON_START);
}

void rp_devices_adopt(rp_devices *devices, json_t *changes) {
    for (int source = 1; source < RP_SOURCES; source++) {
        char name[RP_SOURCE_NAME_SIZE];
        const char *wanted = json_string_value(json_object_get(changes, source_name(source, name)));
        if (!wanted || !rp_source_is_free(source)) continue;
        if (!*wanted) devices->buttons[source] = 0;
        for (int action = 0; action < RP_ACTIONS; action++) {
            const char *known = rp_action_name(devices, action);
            if (known && !strcmp(known, wanted)) devices->buttons[source] = 1u << action;
        }
    }
}

static bool check_change(const rp_devices *devices, const char *given, const char *wanted,
                         rp_error *error) {
    bool is_source = false;
    for (int source = 1; source < RP_SOURCES && !is_source; source++) {
        char name[RP_SOURCE_NAME_SIZE];
        is_source = rp_source_is_free(source) && !strcmp(source_name(source, name), given);
    }
    if (!is_source)
        return rp_fail(error, RP_ERROR_NOT_FOUND, "nothing that can be bound is spelt so");
    rp_suggestion meant = {.given = wanted};
    for (int action = 0; action < RP_ACTIONS; action++) {
        const char *known = rp_action_name(devices, action);
        if (!*wanted || (known && !strcmp(known, wanted))) return true;
        if (known) rp_suggestion_offer(&meant, known);
    }
    return rp_fail(error, RP_ERROR_NOT_FOUND, "no action \"%s\"%s", wanted,
                   rp_suggestion_text(&meant));
}

bool rp_devices_check(const rp_devices *devices, json_t *changes, rp_error *error) {
    const char *given;
    json_t *wanted;
    json_object_foreach(changes, given, wanted) {
        if (strcmp(given, "note") != 0 &&
            !check_change(devices, given, json_string_value(wanted), error))
            return rp_fail_in(error, "controls.%s", given);
    }
    return true;
}

static void assign(rp_devices *devices, json_t *changes, int source, int action) {
    char name[RP_SOURCE_NAME_SIZE];
    devices->buttons[source] = action < 0 ? 0 : 1u << action;
    json_object_set_new(changes, source_name(source, name),
                        json_string(action < 0 ? "" : rp_action_name(devices, action)));
}

void rp_devices_rebind(rp_devices *devices, json_t *changes, int action, int source) {
    const bool pad = source >= RP_FIRST_PAD_SOURCE;
    const uint32_t robbed = devices->buttons[source];
    const int spare = rp_action_source(devices, action, pad, RP_NO_SOURCE);
    for (int old = spare; old != RP_NO_SOURCE; old = rp_action_source(devices, action, pad, old))
        assign(devices, changes, old, -1);
    assign(devices, changes, source, action);
    for (int other = 0; other < RP_ACTIONS && spare != RP_NO_SOURCE && spare != source; other++)
        if (robbed >> other & 1 &&
            rp_action_source(devices, other, pad, RP_NO_SOURCE) == RP_NO_SOURCE)
            assign(devices, changes, spare, other);
}
