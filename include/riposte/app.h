// The whole engine as a program, to which a game may add rules in C.
#pragma once

#include "fields.h"
#include "physics.h"
#include "ui.h"
#include "view.h"

// What a game's own code may use while a picture is made.
typedef struct rp_app_frame {
    rp_ui *ui;             // its events are dropped after the call
    rp_renderer *renderer; // for rp_draw_line and the like
    const rp_world *world;
    rp_actor_id player;
    float fraction; // of the last tick
} rp_app_frame;

typedef struct rp_app_def {
    // The game that commands open when given none: a folder, from that of the program. NULL
    // selects the arena.
    const char *game;
    // If there is a `table`, the engine sets their `context` and `hash`.
    rp_hooks hooks;
    // Describes a struct of the game's own. Any data file may fill it, under the table's name, and
    // a file's keys replace those of the files that it includes. Each load makes a new one.
    const rp_table *table;
    // Optional, with a `table`. Runs after each load that has no faults, to turn the struct's names
    // into indices. A failure is a fault, whose message starts with its key: "stat: no such stat".
    // Copies are loaded on other threads to be checked, so it may write only to `data`.
    bool (*prepare)(void *data, const rp_rules *rules, rp_error *error);
    // Optional. Runs before each step of a scene's props, to look at them and push them. They move
    // the world only by orders, so no rollback or replay calls it, and in netplay only the host
    // does. It must not change the world or its bytes. `context` is that of the hooks.
    void (*props)(rp_physics *physics, const rp_world *world, const void *context);
    // Optional. Runs before each picture of `play`, and changes no outcome.
    void (*frame)(const rp_app_frame *frame);
} rp_app_def;

// Runs the command that the arguments name; call it once, on the main thread. `def` may be NULL.
// Returns the exit status: 0 for success, 1 for bad input or a failed check, 2 for wrong usage.
RP_API int rp_main(int argc, char **argv, const rp_app_def *def);
