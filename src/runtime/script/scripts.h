// A scene's Lua. It reads a world and answers with orders for a later tick, and never writes to
// the world: so a recording replays without it, and in netplay the host alone need run it.
#pragma once

#include "game.h"

#include <jansson.h>
#include <riposte/core.h>

#define RP_SCRIPT_LIBRARY "templates/scripts/"

enum {
    RP_SCRIPT_TIMERS = 256, // that a scripted world needs: one for each wait
    RP_PROMPT_SIZE = 256,   // bytes
};

// What a script may ask that is no order. Each has a name and a value, of which either may be NULL.
typedef enum rp_request {
    RP_REQUEST_TRAVEL,     // a scene, and the id of a node there
    RP_REQUEST_CHECKPOINT, // the id of a node
    RP_REQUEST_SAVE,
    RP_REQUEST_RESPAWN,
    RP_REQUEST_OUTCOME, // whether it is a win
    RP_REQUEST_SCORES,  // the name and {score, round} of a result to add; answers with the table

    // From here on, they are for a screen.
    RP_REQUEST_SHOW,      // a form, and whether it is to be open
    RP_REQUEST_IS_OPEN,   // a form
    RP_REQUEST_SET,       // one of the forms' values: a number, a text or an array of texts
    RP_REQUEST_GET,       //
    RP_REQUEST_TRANSLATE, // a text
    RP_REQUEST_CUE,       // feedback, and {x, y, z}
    RP_REQUEST_KICK,      // {x, y, z}: of the view
    RP_REQUEST_MUSIC,     // a path
} rp_request;

// Returns a new reference to its answer, or NULL for none. It must not call the scripts.
typedef json_t *rp_request_fn(rp_request request, const char *name, const json_t *value,
                              void *context);

// What scripts read. It is borrowed until the next rp_scripts_follow.
typedef struct rp_script_scene {
    const rp_game *game;
    const rp_stage *stage;
    const rp_world *world;
    rp_physics *physics; // or NULL
} rp_script_scene;

typedef struct rp_script_actor {
    rp_actor_id actor;
    const char *id; // or NULL
    bool kept;
} rp_script_actor;

typedef struct rp_scripts_def {
    rp_script_scene scene;
    int capacity; // of the world
    RP_LIST(rp_script_actor) cast;
    rp_actor_id player;
    RP_LIST(rp_actor_id) guests; // the other players, from seat 1
    uint64_t seed;
    const json_t *memory; // what rp_scripts_memory gave before, or NULL
    const char *reason;   // for the event "start"
    const char *checkpoint;
    // Nobody answers forms, so they take `answers` in turn and after that go back at once.
    bool unattended;
    rp_names answers;
    rp_request_fn *request;                           // may be NULL
    void (*report)(const char *fault, void *context); // "FILE:LINE: cause", each once
    void *context;
} rp_scripts_def;

typedef struct rp_scripts rp_scripts;

// Whether the scene has any work for scripts.
bool rp_scripts_wanted(const rp_game *game, const rp_stage *stage);
// Call it before the world's first tick, whose orders put back what `memory` holds. The game's own
// scripts begin after that tick.
rp_scripts *rp_scripts_create(const rp_scripts_def *def, rp_error *error);
// Closes the forms that they have open. Accepts NULL.
void rp_scripts_free(rp_scripts *scripts);
// After the game or the scene has been reloaded.
void rp_scripts_follow(rp_scripts *scripts, rp_script_scene scene);

// Call it once for each tick that is final: it runs the handlers of that tick's events.
void rp_scripts_react(rp_scripts *scripts);
// Runs the handlers of a form's event.
void rp_scripts_answer(rp_scripts *scripts, const rp_ui_event *event);
// Those given since the last call, for the next tick. They last until scripts next run.
rp_orders rp_scripts_take_orders(rp_scripts *scripts);
// Before rp_scripts_react: the last `count` that were taken have yet to be carried out.
void rp_scripts_postpone(rp_scripts *scripts, int count);
// All that the world has yet to carry out, taken or not. Scripts read as if it had.
rp_orders rp_scripts_orders(const rp_scripts *scripts);

// What a seat's player could use now, untranslated, or the empty text.
const char *rp_scripts_prompt(const rp_scripts *scripts, int seat);
// A new reference to all that outlasts the scene. It lacks "saved", with a report, if that cannot
// be written down.
json_t *rp_scripts_memory(rp_scripts *scripts);

// As rp_bundle_is_stale.
bool rp_scripts_are_stale(const rp_scripts *scripts, bool reread);
// Runs the files again for new handlers, and keeps globals and waits. After a syntax error the old
// handlers stay.
void rp_scripts_reload(rp_scripts *scripts);
// Reports a syntax error in each of the game's own scripts/*.lua that has one.
void rp_scripts_check_syntax(void (*report)(const char *fault, void *context), void *context);
