#include "devices.h"

#include <string.h>

enum { // SDL's pad buttons, as sources
    PAD_BACK = RP_FIRST_PAD_SOURCE + SDL_CONTROLLER_BUTTON_BACK,
    PAD_START = RP_FIRST_PAD_SOURCE + SDL_CONTROLLER_BUTTON_START,
    PAD_UP = RP_FIRST_PAD_SOURCE + SDL_CONTROLLER_BUTTON_DPAD_UP,
};
_Static_assert(SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1 == RP_PAD_BUTTONS, "pads are in SDL's order");

// Shares of a stick's travel. Worn sticks rest off centre, and few reach the rim all round.
static const float usual_dead_zone = 0.2f, full_zone = 0.92f;
static const float mouse_turn = 0.14f * RP_DEGREES;                              // a count
static const float yaw_speed = 190 * RP_DEGREES, pitch_speed = 110 * RP_DEGREES; // a second

void rp_devices_start(void) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void rp_devices_stop(void) {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static int find_button(const rp_game *game, const char *name) {
    for (int i = 0; i < game->buttons.count && i < RP_MAX_BUTTONS; i++)
        if (!strcmp(game->buttons.items[i], name)) return i;
    return RP_NO_NAME;
}

void rp_devices_bind(rp_devices *devices, const rp_game *game) {
    memset(devices->buttons, 0, sizeof devices->buttons);
    memset(devices->bindings, 0, sizeof devices->bindings);
    for (int row = 0; row < game->data.controls.count; row++) {
        const rp_binding_def *binding = &game->data.controls.items[row];
        const int button = find_button(game, binding->name);
        if (button == RP_NO_NAME) continue;
        const uint32_t bit = 1u << button;
        devices->bindings[button] = binding;
        for (int i = 0; i < binding->keys.count; i++)
            devices->buttons[SDL_GetScancodeFromName(rp_key_words[binding->keys.items[i]])] |= bit;
        for (int i = 0; i < binding->mouse.count; i++)
            devices->buttons[RP_FIRST_MOUSE_SOURCE + (int)binding->mouse.items[i]] |= bit;
        for (int i = 0; i < binding->pad.count; i++)
            devices->buttons[RP_FIRST_PAD_SOURCE + (int)binding->pad.items[i]] |= bit;
    }
    static const SDL_Scancode steer_keys[] = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S,
                                              SDL_SCANCODE_D};
    devices->unsteered = !game->rules;
    for (int i = 0; i < RP_COUNT(steer_keys) && !devices->unsteered; i++)
        if (!devices->buttons[steer_keys[i]])
            devices->buttons[steer_keys[i]] = 1u << (RP_FIRST_STEER + i);
}

void rp_devices_play(rp_devices *devices, bool playing) {
    if (playing == devices->playing) return;
    devices->playing = playing;
    devices->mouse_x = devices->mouse_y = 0;
    memset(devices->counts, 0, sizeof devices->counts);
}

// A game that binds one of these takes it over.
static rp_intent shell_intent(int source) {
    switch (source) {
    case SDL_SCANCODE_ESCAPE:
    case PAD_START: return RP_INTENT_PAUSE;
    case SDL_SCANCODE_F1:
    case SDL_SCANCODE_B: return RP_INTENT_BOXES;
    case SDL_SCANCODE_H:
    case PAD_BACK: return RP_INTENT_CONTROLS;
    case SDL_SCANCODE_T:
    case SDL_SCANCODE_F2:
    case PAD_UP: return RP_INTENT_CAMERA;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: return RP_INTENT_SKIP;
    case SDL_SCANCODE_F3: return RP_INTENT_OVERLAY;
    case SDL_SCANCODE_F4: return RP_INTENT_NEXT_VIEW;
    case SDL_SCANCODE_F11: return RP_INTENT_FULLSCREEN;
    default: return RP_INTENT_NONE;
    }
}

static rp_intent set_source(rp_devices *devices, int source, bool down) {
    if (devices->down[source] == down) return RP_INTENT_NONE;
    devices->down[source] = down;
    devices->counts[source] = down && devices->playing;
    if (!down) return RP_INTENT_NONE;
    devices->pad_in_use = source >= RP_FIRST_PAD_SOURCE;
    devices->last_source = source;
    for (int button = 0; devices->playing && button < RP_MAX_BUTTONS; button++)
        devices->presses[button] += (int)(devices->buttons[source] >> button & 1);
    return devices->buttons[source] ? RP_INTENT_NONE : shell_intent(source);
}

// It lets go further back than it presses, so that a trembling finger presses once.
static void set_analog(rp_devices *devices, rp_pad_input input, float value, float threshold) {
    const int source = RP_FIRST_PAD_SOURCE + (int)input;
    set_source(devices, source, value > (devices->down[source] ? 0.5f * threshold : threshold));
}

static void release_pad(rp_devices *devices) {
    for (int source = RP_FIRST_PAD_SOURCE; source < RP_SOURCES; source++)
        set_source(devices, source, false);
    memset(devices->axes, 0, sizeof devices->axes);
}

static float or_usual(float given, float usual) {
    return given > 0 ? given : usual;
}

static float dead_zone_of(const rp_devices *devices, bool is_right) {
    return or_usual(devices->feel.dead_zones[is_right], usual_dead_zone);
}

// One pad plays at a time, so that another lying on the sofa adds nothing.
static void take_pad(rp_devices *devices, SDL_JoystickID pad) {
    if (pad != devices->pad) release_pad(devices);
    devices->pad = pad;
    devices->pad_in_use = true;
}

static void move_axis(rp_devices *devices, const SDL_ControllerAxisEvent *event) {
    const float value = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    const float rest =
        rp_max(dead_zone_of(devices, event->axis >= SDL_CONTROLLER_AXIS_RIGHTX), usual_dead_zone);
    if (rp_abs(value) > rest + 0.1f) take_pad(devices, event->which);
    if (event->which != devices->pad || event->axis >= SDL_CONTROLLER_AXIS_MAX) return;
    float *axes = devices->axes;
    axes[event->axis] = value;
    set_analog(devices, RP_PAD_LEFT_TRIGGER, axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT], 0.3f);
    set_analog(devices, RP_PAD_RIGHT_TRIGGER, axes[SDL_CONTROLLER_AXIS_TRIGGERRIGHT], 0.3f);
    set_analog(devices, RP_PAD_FLICK_LEFT, -axes[SDL_CONTROLLER_AXIS_RIGHTX], 0.7f);
    set_analog(devices, RP_PAD_FLICK_RIGHT, axes[SDL_CONTROLLER_AXIS_RIGHTX], 0.7f);
}

static rp_intent handle_pad(rp_devices *devices, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        return RP_INTENT_NONE;
    case SDL_CONTROLLERDEVICEREMOVED: {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        if (event->cdevice.which != devices->pad) return RP_INTENT_NONE;
        const bool was_in_use = devices->pad_in_use;
        release_pad(devices);
        devices->pad_in_use = false;
        return was_in_use ? RP_INTENT_AWAY : RP_INTENT_NONE;
    }
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
        const SDL_ControllerButtonEvent *button = &event->cbutton;
        if (button->state) take_pad(devices, button->which);
        if (button->which != devices->pad || button->button >= RP_PAD_BUTTONS)
            return RP_INTENT_NONE;
        return set_source(devices, RP_FIRST_PAD_SOURCE + button->button, button->state);
    }
    case SDL_CONTROLLERAXISMOTION: move_axis(devices, &event->caxis); return RP_INTENT_NONE;
    default: return RP_INTENT_NONE;
    }
}

rp_intent rp_devices_handle(rp_devices *devices, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: return RP_INTENT_QUIT;
    case SDL_WINDOWEVENT:
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                       event->window.event == SDL_WINDOWEVENT_MINIMIZED
                   ? RP_INTENT_AWAY
                   : RP_INTENT_NONE;
    case SDL_KEYDOWN:
    case SDL_KEYUP: return set_source(devices, (int)event->key.keysym.scancode, event->key.state);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button > SDL_BUTTON_X2) return RP_INTENT_NONE;
        return set_source(devices, RP_FIRST_MOUSE_SOURCE + event->button.button - SDL_BUTTON_LEFT,
                          event->button.state);
    case SDL_MOUSEWHEEL: {
        // A binding names the way that the wheel turns, whichever way the desktop scrolls.
        const bool is_up =
            (event->wheel.y > 0) != (event->wheel.direction == SDL_MOUSEWHEEL_FLIPPED);
        const int source =
            RP_FIRST_MOUSE_SOURCE + (is_up ? RP_MOUSE_WHEEL_UP : RP_MOUSE_WHEEL_DOWN);
        set_source(devices, source, event->wheel.y != 0);
        return set_source(devices, source, false);
    }
    case SDL_MOUSEMOTION:
        devices->mouse_x += (float)event->motion.xrel;
        devices->mouse_y += (float)event->motion.yrel;
        return RP_INTENT_NONE;
    default: return handle_pad(devices, event);
    }
}

// To the left in x, and away in z. The dead zone is round, and speed starts from 0 at its edge.
static rp_vec3 read_stick(const rp_devices *devices, SDL_GameControllerAxis across) {
    const float dead_zone = dead_zone_of(devices, across == SDL_CONTROLLER_AXIS_RIGHTX);
    const rp_vec3 raw = {-devices->axes[across], 0, -devices->axes[across + 1]};
    return rp_scale(rp_normalize(raw),
                    rp_clamp((rp_length(raw) - dead_zone) / (full_zone - dead_zone), 0, 1));
}

// Likewise, from a bit each for ahead, left, back and right.
static rp_vec3 direction_of(uint32_t bits) {
    return rp_normalize(rp_vec((float)(bits >> 1 & 1) - (float)(bits >> 3 & 1), 0,
                               (float)(bits & 1) - (float)(bits >> 2 & 1)));
}

// A key that is bound is not the camera's.
static rp_vec3 read_arrows(const rp_devices *devices) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN,
                                        SDL_SCANCODE_RIGHT};
    uint32_t bits = 0;
    for (int i = 0; i < RP_COUNT(keys); i++)
        bits |= (uint32_t)(devices->down[keys[i]] && !devices->buttons[keys[i]]) << i;
    return direction_of(bits);
}

rp_command rp_devices_command(rp_devices *devices, float yaw) {
    uint32_t down = 0;
    for (int source = 0; source < RP_SOURCES; source++)
        if (devices->down[source]) down |= devices->buttons[source];
    rp_vec3 stick = direction_of(down >> RP_FIRST_STEER);
    if (rp_length(stick) == 0) stick = read_stick(devices, SDL_CONTROLLER_AXIS_LEFTX);
    rp_command command =
        rp_command_steer(rp_yaw_rotate(yaw, rp_scale(stick, devices->playing)), yaw);
    for (int source = 0; source < RP_SOURCES; source++)
        if (devices->counts[source]) command.held |= (uint16_t)devices->buttons[source];
    for (int button = 0; button < RP_MAX_BUTTONS; button++) {
        if (devices->presses[button] == 0) continue;
        command.pressed |= (uint16_t)(1 << button);
        // A press that another follows was let go in between.
        if (--devices->presses[button] > 0) command.held &= (uint16_t) ~(1 << button);
    }
    return command;
}

rp_look_turn rp_devices_look(rp_devices *devices, float seconds) {
    const rp_feel *feel = &devices->feel;
    if (!devices->playing) return (rp_look_turn){0};
    // Squaring the stick leaves its first half for fine aim.
    const rp_vec3 stick = read_stick(devices, SDL_CONTROLLER_AXIS_RIGHTX);
    const rp_vec3 rate =
        rp_add_scaled(rp_scale(stick, rp_length(stick)), read_arrows(devices), 0.75f);
    const float by_stick = seconds * or_usual(feel->stick, 1),
                by_mouse = mouse_turn * or_usual(feel->mouse, 1);
    rp_look_turn turn = {rate.x * yaw_speed * by_stick - devices->mouse_x * by_mouse,
                         devices->mouse_y * by_mouse - rate.z * pitch_speed * by_stick};
    if (feel->invert_x) turn.yaw = -turn.yaw;
    if (feel->invert_y) turn.pitch = -turn.pitch;
    devices->mouse_x = devices->mouse_y = 0;
    return turn;
}

void rp_devices_rumble(const rp_devices *devices, float strength) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(devices->pad);
    if (!pad || !devices->pad_in_use || devices->feel.no_rumble || strength <= 0) return;
    // The heavy motor is kept for heavy blows.
    SDL_GameControllerRumble(pad, (Uint16)(strength * strength * UINT16_MAX),
                             (Uint16)(strength * UINT16_MAX), (Uint32)(70 + 160 * strength));
}
