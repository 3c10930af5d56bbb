// Keys and gamepads, turned into moves.
#include "ui_state.h"

static const float repeat_delay = 0.4f, repeat_period = 0.09f; // seconds

static rp_ui_move move_of_key(SDL_Keysym key) {
    switch (key.scancode) {
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W: return RP_MOVE_UP;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S: return RP_MOVE_DOWN;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_A: return RP_MOVE_LEFT;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_D: return RP_MOVE_RIGHT;
    case SDL_SCANCODE_TAB: return key.mod & KMOD_SHIFT ? RP_MOVE_PREVIOUS : RP_MOVE_NEXT;
    case SDL_SCANCODE_PAGEUP:
    case SDL_SCANCODE_Q: return RP_MOVE_PREVIOUS_TAB;
    case SDL_SCANCODE_PAGEDOWN:
    case SDL_SCANCODE_E: return RP_MOVE_NEXT_TAB;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: return RP_MOVE_ACCEPT;
    case SDL_SCANCODE_ESCAPE: return RP_MOVE_BACK;
    case SDL_SCANCODE_F10: return RP_MOVE_MENU;
    default: return RP_MOVE_NONE;
    }
}

static rp_ui_move move_of_button(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return RP_MOVE_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return RP_MOVE_DOWN;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return RP_MOVE_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return RP_MOVE_RIGHT;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return RP_MOVE_PREVIOUS_TAB;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return RP_MOVE_NEXT_TAB;
    case SDL_CONTROLLER_BUTTON_A: return RP_MOVE_ACCEPT;
    case SDL_CONTROLLER_BUTTON_B: return RP_MOVE_BACK;
    case SDL_CONTROLLER_BUTTON_BACK: return RP_MOVE_MENU;
    default: return RP_MOVE_NONE;
    }
}

// A gamepad has no letters, so A in a text field starts picking them.
static bool obey_pad(rp_ui *ui, rp_ui_move move) {
    rp_ui_lay_out(ui);
    const rp_ui_box *field = rp_ui_box_by_id(ui, ui->typing);
    if (!field || !(ui->spinning || move == RP_MOVE_ACCEPT)) return rp_ui_obey(ui, move);
    rp_ui_spin(ui, field, move);
    return true;
}

static bool press_pad(rp_ui *ui, rp_ui_move move, bool down) {
    if (!down && ui->repeating == move) ui->repeating = RP_MOVE_NONE;
    if (!down || move == RP_MOVE_NONE || !obey_pad(ui, move)) return false;
    ui->repeating = move <= RP_MOVE_RIGHT ? move : RP_MOVE_NONE;
    ui->repeat_wait = repeat_delay;
    return true;
}

// It lets go further back than it presses, so that a trembling thumb moves once.
static bool lean_stick(rp_ui *ui, const SDL_ControllerAxisEvent *event) {
    static const rp_ui_move moves[2][2] = {{RP_MOVE_LEFT, RP_MOVE_RIGHT},
                                           {RP_MOVE_UP, RP_MOVE_DOWN}};
    if (event->axis > SDL_CONTROLLER_AXIS_LEFTY) return false;
    const rp_ui_move before = ui->leaning[event->axis];
    const float lean = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    const rp_ui_move move =
        rp_abs(lean) > (before ? 0.3f : 0.6f) ? moves[event->axis][lean > 0] : RP_MOVE_NONE;
    if (move == before) return false;
    ui->leaning[event->axis] = move;
    press_pad(ui, before, false);
    return press_pad(ui, move, true);
}

bool rp_ui_handle(rp_ui *ui, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN: {
        const rp_ui_move move = move_of_key(event->key.keysym);
        if (rp_ui_type(ui, event)) return true;
        return !(event->key.repeat && move >= RP_MOVE_ACCEPT) && rp_ui_obey(ui, move);
    }
    case SDL_TEXTINPUT:
    case SDL_TEXTEDITING: return rp_ui_type(ui, event);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return press_pad(ui, move_of_button(event->cbutton.button), event->cbutton.state);
    case SDL_CONTROLLERAXISMOTION: return lean_stick(ui, &event->caxis);
    case SDL_CONTROLLERDEVICEREMOVED: ui->repeating = RP_MOVE_NONE; return false;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL: return !SDL_GetRelativeMouseMode() && rp_ui_point(ui, event);
    default: return false;
    }
}

void rp_ui_advance(rp_ui *ui, float seconds) {
    ui->seconds = SDL_fmodf(ui->seconds + seconds, 1);
    ui->hover_wait -= seconds;
    ui->repeat_wait -= seconds;
    if (!ui->repeating || ui->repeat_wait > 0) return;
    ui->repeat_wait = repeat_period;
    if (!obey_pad(ui, ui->repeating)) ui->repeating = RP_MOVE_NONE;
}
