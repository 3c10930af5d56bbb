// Keyboard, mouse and gamepads, turned into a fighter's commands and the shell's intents.
#pragma once

#include "game.h"

#include <SDL.h>
#include <riposte/world.h>

// What the player asks of the program, as against the fighter.
typedef enum rp_intent {
    RP_INTENT_NONE,
    RP_INTENT_QUIT,
    RP_INTENT_PAUSE,
    RP_INTENT_AWAY, // the window lost the keyboard, or the gamepad in use was unplugged
    RP_INTENT_BOXES,
    RP_INTENT_CONTROLS,
    RP_INTENT_FULLSCREEN,
    RP_INTENT_CAMERA,
    RP_INTENT_SKIP,
    // These come only while the fighter is not being played.
    RP_INTENT_ACCEPT,
    RP_INTENT_BACK,
    RP_INTENT_UP,
    RP_INTENT_DOWN,
    RP_INTENT_POINT,
    RP_INTENT_CLICK,
} rp_intent;

// Every key, mouse input and pad input has a place in one range: keys at their scancodes, and then
// these.
enum {
    RP_FIRST_MOUSE_SOURCE = SDL_NUM_SCANCODES,
    RP_FIRST_PAD_SOURCE = RP_FIRST_MOUSE_SOURCE + RP_MOUSE_INPUTS,
    RP_SOURCES = RP_FIRST_PAD_SOURCE + RP_PAD_INPUTS,
};

// Ahead, left, back and right.
static const SDL_Scancode rp_steer_keys[] = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S,
                                             SDL_SCANCODE_D};

// Starts zeroed.
typedef struct rp_devices {
    const rp_binding_def *bindings[RP_MAX_BUTTONS]; // by button; NULL for one that has none
    uint16_t buttons[RP_SOURCES];                   // that each source presses
    bool down[RP_SOURCES];
    bool counts[RP_SOURCES];     // it went down in play, and is down still
    int presses[RP_MAX_BUTTONS]; // that no command has carried yet
    bool playing;
    SDL_JoystickID pad; // the one that was touched last
    bool pad_in_use;    // rather than the keyboard and mouse
    float axes[SDL_CONTROLLER_AXIS_MAX];
    int stick_step;           // -1, 0 or 1: the left stick, as a menu sees it
    float mouse_x, mouse_y;   // counts moved since the last rp_devices_look
    int pointer_x, pointer_y; // in the window
} rp_devices;

// Starts and stops SDL's gamepads. Without them, the keyboard still works.
void rp_devices_start(void);
void rp_devices_stop(void);
// Takes a game's bindings, which must last until the next call.
void rp_devices_bind(rp_devices *devices, const rp_game *game);
// Gives the devices to the fighter, or to a menu. What is down at the change does not reach the
// fighter until it is pressed again.
void rp_devices_play(rp_devices *devices, bool playing);

rp_intent rp_devices_handle(rp_devices *devices, const SDL_Event *event);
// For one tick, with the stick turned by `yaw`. Each press is in exactly one command; if a button
// was pressed twice since the last, the second press waits for the next.
rp_command rp_devices_command(rp_devices *devices, float yaw);

typedef struct rp_look_turn {
    float yaw, pitch; // radians to the left, and downward
} rp_look_turn;

// How far to turn the camera, for a frame of some seconds.
rp_look_turn rp_devices_look(rp_devices *devices, float seconds);
// `strength` is from 0 to 1.
void rp_devices_rumble(const rp_devices *devices, float strength);
