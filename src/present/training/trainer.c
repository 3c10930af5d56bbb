// What the room's keys do.
#include "trainer.h"

// A held step plays in slow motion, and a held rewind at full speed. All are seconds.
static const float repeat_delay = 0.3f, step_period = 4.0f / RP_TICK_RATE,
                   rewind_period = 1.0f / RP_TICK_RATE;

const rp_trainer_binding rp_trainer_bindings[RP_TRAINER_ACTIONS] = {
    {"Dummy", SDL_SCANCODE_1, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {"Its attack", SDL_SCANCODE_2, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {"Refill", SDL_SCANCODE_3, SDL_CONTROLLER_BUTTON_Y},
    {"Boxes and arcs", SDL_SCANCODE_4, SDL_CONTROLLER_BUTTON_X},
    {"Freeze", SDL_SCANCODE_P, SDL_CONTROLLER_BUTTON_A},
    {"Step", SDL_SCANCODE_PERIOD, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {"Rewind", SDL_SCANCODE_COMMA, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {"Reset", SDL_SCANCODE_BACKSPACE, SDL_CONTROLLER_BUTTON_B},
};

static void begin_scrub(rp_trainer *trainer, int direction) {
    trainer->frozen = true;
    trainer->scrub = direction;
    trainer->scrub_wait = repeat_delay;
    trainer->steps += direction;
}

static void act(rp_trainer *trainer, rp_show *show, rp_trainer_action action) {
    rp_drill *drill = rp_run_drill(show->run);
    switch (action) {
    case RP_TRAINER_MODE: rp_drill_next_mode(show->run); break;
    case RP_TRAINER_MOVE:
        if (drill->mode == RP_DUMMY_REPEAT) rp_drill_next_move(show->run);
        if (drill->move != RP_NO_NAME) drill->mode = RP_DUMMY_REPEAT;
        break;
    case RP_TRAINER_REFILL: drill->no_refill ^= true; break;
    case RP_TRAINER_FREEZE: trainer->frozen ^= true; break;
    case RP_TRAINER_STEP: begin_scrub(trainer, 1); return;
    case RP_TRAINER_REWIND: begin_scrub(trainer, -1); return;
    case RP_TRAINER_RESET:
        rp_run_restart(show->run);
        rp_show_cut(show);
        break;
    default: break;
    }
    rp_show_announce(show, RP_OCCASION_MENU, "move");
}

// A key that the game binds is the game's.
static rp_trainer_action action_of(const rp_devices *devices, const SDL_Event *event, bool is_key) {
    rp_trainer_action action = 0;
    for (; action < RP_TRAINER_ACTIONS; action++) {
        const rp_trainer_binding *binding = &rp_trainer_bindings[action];
        if (is_key ? event->key.keysym.scancode == binding->key && !devices->buttons[binding->key]
                   : event->cbutton.button == binding->button)
            break;
    }
    return action;
}

// Back alone does what it does in any game, but only once it is let go.
static rp_intent shift(rp_trainer *trainer, rp_devices *devices, const SDL_Event *event) {
    const bool was_alone = trainer->shifted && !trainer->chorded;
    trainer->shifted = event->cbutton.state && devices->playing;
    trainer->chorded = false;
    const rp_intent intent = rp_devices_handle(devices, event);
    if (!devices->playing) return intent;
    return was_alone ? RP_INTENT_CONTROLS : RP_INTENT_NONE;
}

rp_intent rp_trainer_handle(rp_trainer *trainer, rp_show *show, rp_devices *devices,
                            const SDL_Event *event) {
    const bool is_key = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
    const bool is_down = event->type == SDL_KEYDOWN || event->type == SDL_CONTROLLERBUTTONDOWN;
    if (!rp_run_drill(show->run) || !(is_key || is_down || event->type == SDL_CONTROLLERBUTTONUP))
        return rp_devices_handle(devices, event);
    if (!is_key && event->cbutton.button == SDL_CONTROLLER_BUTTON_BACK)
        return shift(trainer, devices, event);
    const rp_trainer_action action = action_of(devices, event, is_key);
    if (!is_down && action == (trainer->scrub > 0 ? RP_TRAINER_STEP : RP_TRAINER_REWIND))
        trainer->scrub = 0;
    if (!is_down || action == RP_TRAINER_ACTIONS || !devices->playing ||
        !(is_key || trainer->shifted))
        return rp_devices_handle(devices, event);
    if (is_key && event->key.repeat) return RP_INTENT_NONE;
    trainer->chorded = true;
    devices->pad_in_use = !is_key;
    act(trainer, show, action);
    return action == RP_TRAINER_BOXES ? RP_INTENT_BOXES : RP_INTENT_NONE;
}

int rp_trainer_advance(rp_trainer *trainer, rp_show *show, float seconds) {
    if (!rp_run_drill(show->run)) *trainer = (rp_trainer){0};
    trainer->scrub_wait -= trainer->scrub ? seconds : 0;
    while (trainer->scrub && trainer->scrub_wait <= 0) {
        trainer->scrub_wait += trainer->scrub > 0 ? step_period : rewind_period;
        trainer->steps += trainer->scrub;
    }
    for (; trainer->steps < 0; trainer->steps++)
        if (rp_run_rewind(show->run)) rp_show_forget(show);
    const int steps = trainer->steps;
    trainer->steps = 0;
    return steps;
}
