// Turns buttons into signals, and remembers them until a link can take one.
#include "combat/combat.h"

#include <string.h>

#define STICK_THRESHOLD 0.5f

typedef struct edges {
    uint32_t pressed, released, held;
} edges;

static bool stick_points(const rp_actor *actor, rp_direction wanted) {
    if (wanted == RP_DIRECTION_ANY) return true;
    const rp_vec3 stick = rp_yaw_rotate(-actor->yaw, rp_stick_of(actor));
    if (rp_length(stick) < STICK_THRESHOLD) return wanted == RP_DIRECTION_NONE;
    if (rp_abs(stick.z) >= rp_abs(stick.x))
        return wanted == (stick.z > 0 ? RP_DIRECTION_AHEAD : RP_DIRECTION_BACK);
    return wanted == (stick.x > 0 ? RP_DIRECTION_LEFT : RP_DIRECTION_RIGHT);
}

static bool chord_is_made(const rp_controls *controls, const rp_gesture *chord) {
    if ((controls->withheld & chord->buttons) != chord->buttons) return false;
    for (uint32_t left = chord->buttons; left;)
        if (controls->ages[rp_take_bit(&left)] > chord->ticks) return false;
    return true;
}

// Chords go first, and take their buttons' presses. What is left comes out once no chord can form.
static uint32_t read_chords(const rp_rules *rules, rp_actor *actor, edges *buttons) {
    rp_controls *controls = &actor->controls;
    controls->withheld |= (uint16_t)(buttons->pressed & rules->settings.chord_buttons);
    buttons->pressed &= ~rules->settings.chord_buttons;
    uint32_t made = 0;
    for (int i = 0; i < rules->gestures.count && controls->withheld; i++) {
        const rp_gesture *chord = &rules->gestures.rows[i];
        if (chord->kind != RP_GESTURE_CHORD || !chord_is_made(controls, chord) ||
            !stick_points(actor, (rp_direction)chord->stick))
            continue;
        controls->withheld &= (uint16_t)~chord->buttons;
        controls->spent |= (uint16_t)chord->buttons;
        made |= 1u << i;
    }
    for (uint32_t left = controls->withheld; left;) {
        const int button = rp_take_bit(&left);
        if (controls->ages[button] >= rules->settings.chord_gaps[button])
            buttons->pressed |= 1u << button;
    }
    controls->withheld &= (uint16_t)~buttons->pressed;
    return made;
}

static bool gesture_is_made(const rp_controls *controls, const rp_gesture *gesture, edges buttons) {
    const int age = controls->ages[__builtin_ctz(gesture->buttons)];
    const uint32_t button = gesture->buttons & ~controls->spent;
    switch (gesture->kind) {
    case RP_GESTURE_PRESS: return buttons.pressed & button;
    case RP_GESTURE_TAP: return (buttons.released & button) && age < gesture->ticks;
    case RP_GESTURE_HOLD: return (buttons.held & button) && age == gesture->ticks;
    case RP_GESTURE_RELEASE: return buttons.released & button;
    default: return false;
    }
}

uint32_t rp_read_command(const rp_world *world, rp_actor *actor, rp_command command) {
    const rp_rules *rules = world->rules;
    rp_controls *controls = &actor->controls;
    const int button_count = rules->names[RP_NAME_BUTTON].count;
    const uint32_t known = (1u << button_count) - 1, before = controls->command.held;
    edges buttons = {.held = command.held & known};
    buttons.pressed = (command.pressed & known) | (buttons.held & ~before);
    buttons.released = (before & buttons.pressed) | ((before | buttons.pressed) & ~buttons.held);
    command.held = (uint16_t)buttons.held;
    command.pressed = (uint16_t)buttons.pressed;
    controls->command =
        (rp_command){command.stick_x, command.stick_z, command.look,        command.held,
                     command.pressed, command.pitch,   .aims = command.aims};

    const uint32_t active = buttons.held | buttons.pressed | before | controls->withheld;
    if (!active) return 0;
    for (uint32_t left = active; left;) {
        const int button = rp_take_bit(&left);
        uint8_t *age = &controls->ages[button];
        *age = buttons.pressed >> button & 1 ? 0 : (uint8_t)(*age + (*age < UINT8_MAX));
    }
    controls->spent &= (uint16_t)~buttons.pressed;
    uint64_t gestures = read_chords(rules, actor, &buttons);
    for (int i = 0; i < rules->gestures.count; i++) {
        const rp_gesture *gesture = &rules->gestures.rows[i];
        if (gesture_is_made(controls, gesture, buttons) &&
            stick_points(actor, (rp_direction)gesture->stick))
            gestures |= (uint64_t)1 << i;
    }
    return buttons.pressed | (uint32_t)(gestures << button_count);
}

rp_input_mode rp_input_mode_of(const rp_world *world, const rp_actor *actor, int index) {
    const rp_track *track = &actor->tracks[index];
    const rp_track_plan *plan = &rp_plan_of(world, actor)->tracks[index];
    if (track->move == RP_NO_NAME || plan->ended) return RP_INPUT_ACCEPT;
    const int input = rp_phase_in(world->rules, track, plan->phase)->input;
    if (input != RP_INPUT_AUTO) return (rp_input_mode)input;
    const rp_interval striking = rp_role_in(world->rules, track)->striking;
    // A freeze on the blow's last tick stands at its very end, and belongs to it.
    const bool is_over = plan->time > striking.to || striking.to == 0;
    return is_over                       ? RP_INPUT_ACCEPT
           : plan->time <= striking.from ? RP_INPUT_IGNORE
                                         : RP_INPUT_HOLD;
}

// Of the two tracks, the one that lets less through has its way.
void rp_buffer_presses(const rp_world *world, rp_actor *actor) {
    rp_controls *controls = &actor->controls;
    const rp_plan *plan = rp_plan_of(world, actor);
    if (controls->press_count == 0 && plan->inputs == 0) return;
    uint32_t fresh = plan->inputs;
    uint8_t holding = 0, kept[RP_MAX_INPUTS] = {0};
    for (int index = 0; index < RP_TRACK_COUNT; index++) {
        const rp_input_mode mode = rp_input_mode_of(world, actor, index);
        if (mode == RP_INPUT_IGNORE) fresh = 0;
        if (mode == RP_INPUT_HOLD) holding |= (uint8_t)(1 << index);
    }

    rp_press presses[RP_MAX_PRESSES + RP_MAX_INPUTS];
    int count = 0;
    for (int i = 0; i < controls->press_count; i++) {
        rp_press press = controls->presses[i];
        if (!press.kept) press.life -= plan->rate;
        kept[press.signal] = press.kept;
        if (press.life > 0 && !(fresh >> press.signal & 1)) presses[count++] = press;
    }
    while (fresh) {
        const int signal = rp_take_bit(&fresh);
        presses[count++] = (rp_press){.signal = (uint8_t)signal,
                                      .kept = holding | kept[signal],
                                      .life = world->rules->settings.input_buffer};
    }
    rp_clear_presses(actor);
    for (int i = count > RP_MAX_PRESSES ? count - RP_MAX_PRESSES : 0; i < count; i++)
        controls->presses[controls->press_count++] = presses[i];
}

void rp_age_kept_presses(rp_actor *actor, int track) {
    for (int i = 0; i < actor->controls.press_count; i++)
        actor->controls.presses[i].kept &= (uint8_t) ~(1 << track);
}

uint32_t rp_waiting_presses(const rp_actor *actor) {
    uint32_t waiting = 0;
    for (int i = 0; i < actor->controls.press_count; i++)
        waiting |= 1u << actor->controls.presses[i].signal;
    return waiting;
}

void rp_clear_presses(rp_actor *actor) {
    actor->controls.press_count = 0;
    memset(actor->controls.presses, 0, sizeof actor->controls.presses);
}
