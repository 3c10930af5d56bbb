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
    RP_INTENT_OVERLAY,
    RP_INTENT_NEXT_VIEW,
} rp_intent;

// Every key, mouse input and pad input has a place in one range: keys at their scancodes, and then
// these.
enum {
    RP_FIRST_MOUSE_SOURCE = SDL_NUM_SCANCODES,
    RP_FIRST_PAD_SOURCE = RP_FIRST_MOUSE_SOURCE + RP_MOUSE_INPUTS,
    RP_SOURCES = RP_FIRST_PAD_SOURCE + RP_PAD_INPUTS,
};

// What a source can do: press one of the game's buttons, or steer ahead, left, back or right.
enum { RP_FIRST_STEER = RP_MAX_BUTTONS, RP_ACTIONS = RP_FIRST_STEER + 4, RP_NO_SOURCE = 0 };

// How the sticks and the mouse feel. All zeros is as they come.
typedef struct rp_feel {
    float dead_zones[2]; // shares of the left and right sticks' travel; 0 selects 0.2
    float mouse, stick;  // times the usual speed of looking; 0 selects 1
    bool invert_x, invert_y, no_rumble;
} rp_feel;

// Starts zeroed.
typedef struct rp_devices {
    const rp_binding_def *bindings[RP_MAX_BUTTONS]; // by button; NULL for one that has none
    uint32_t buttons[RP_SOURCES];                   // the actions of each source, a bit for each
    rp_feel feel;
    int last_source; // to go down
    bool down[RP_SOURCES];
    bool counts[RP_SOURCES];     // it went down in play, and is down still
    int presses[RP_MAX_BUTTONS]; // that no command has carried yet
    bool playing;
    bool unsteered;     // it has no fighter, so no key steers
    SDL_JoystickID pad; // the one that was touched last
    bool pad_in_use;    // rather than the keyboard and mouse
    float axes[SDL_CONTROLLER_AXIS_MAX];
    float mouse_x, mouse_y; // counts moved since the last rp_devices_look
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
