// The keys and the screen of a training room. Every call does nothing in any other run.
#pragma once

#include "hud/hud.h"
#include "run/run_training.h"

typedef enum rp_trainer_action {
    RP_TRAINER_MODE,
    RP_TRAINER_MOVE,
    RP_TRAINER_REFILL,
    RP_TRAINER_BOXES,
    RP_TRAINER_FREEZE,
    RP_TRAINER_STEP,
    RP_TRAINER_REWIND,
    RP_TRAINER_RESET,
    RP_TRAINER_ACTIONS,
} rp_trainer_action;

// On a gamepad, the fighter needs nearly every button, so these count only while Back is held.
typedef struct rp_trainer_binding {
    const char *label;
    SDL_Scancode key;
    SDL_GameControllerButton button;
} rp_trainer_binding;

extern const rp_trainer_binding rp_trainer_bindings[RP_TRAINER_ACTIONS];

// Starts zeroed.
typedef struct rp_trainer {
    bool frozen;
    bool shifted, chorded; // Back is down, and another button has been pressed with it
    int scrub;             // 1 while step is held, and -1 while rewind is
    float scrub_wait;      // seconds until it repeats
    int steps;             // ticks that are due; negative ones are to be taken back
} rp_trainer;

// Takes an event that is the room's, and gives any other to the devices.
rp_intent rp_trainer_handle(rp_trainer *trainer, rp_show *show, rp_devices *devices,
                            const SDL_Event *event);
// Does any rewinding, and returns how many single steps to run in this frame.
int rp_trainer_advance(rp_trainer *trainer, rp_show *show, float seconds);

// Lists the space that the last blows swept with the show's renderer. Call it before rp_show_draw.
void rp_trainer_draw_arcs(rp_show *show);
// Draws the frame meter and the input history, and sets the values of the room's panels.
void rp_trainer_draw(const rp_hud *hud, const rp_show *show, const rp_trainer *trainer, bool pad,
                     bool boxes);

// For this folder.
void rp_trainer_draw_meter(const rp_hud *hud, const rp_rules *rules, const rp_readout *readout);
void rp_trainer_draw_inputs(const rp_hud *hud, const rp_rules *rules, const rp_readout *readout);
