// The inside of a scene's scripts, for this folder alone. C gives the stock library in
// templates/scripts/ a table of primitives, `core`, and that library is all that games see.
#pragma once

#include "order_list.h"
#include "scripts.h"

#include <lauxlib.h>
#include <time.h>

enum { RP_MAX_SCRIPT_ORDERS = 16384 };

// A Lua state with limits.
typedef struct rp_sandbox {
    lua_State *lua;
    size_t bytes;
    int depth;                 // of handlers that are running
    int64_t steps, tick_steps; // left to the innermost, and to all of this tick's together
    clock_t deadline;          // 0 until a long run first asks
} rp_sandbox;

struct rp_scripts {
    rp_sandbox sandbox; // first, so that either is found from a lua_State
    rp_scripts_def def;
    rp_bundle *sources;
    json_t *reported; // its keys are faults
    json_t *held;     // by a call that a Lua error may cut short
    bool has_started;
    unsigned wanted; // a bit for each rp_event_kind that has a handler
    rp_order_list orders;
    int taken, postponed; // the first so many of those; and the last so many of these
    rp_view *views;
    uint16_t *mourned; // by slot: the generation whose death has been told
    char prompts[RP_MAX_PLAYERS][RP_PROMPT_SIZE]; // by seat
};

static inline rp_scripts *rp_scripts_of(lua_State *lua) {
    void *context;
    lua_getallocf(lua, &context);
    return context;
}

// sandbox.c
bool rp_sandbox_open(rp_sandbox *sandbox, rp_error *error);
// Gives a tick's or an event's handlers their time.
void rp_sandbox_refill(rp_sandbox *sandbox);
// Calls a function of the host's with one light userdata. On failure the message is on the stack.
bool rp_sandbox_call(rp_sandbox *sandbox, lua_CFunction function, const void *argument);
// Resumes a handler, which has a limit of its own. Returns a Lua status.
int rp_sandbox_resume(lua_State *from, lua_State *thread, int arguments, bool *ran_out);
// Raises an error if time is up after work in C that may have taken so many steps.
void rp_sandbox_spend(lua_State *lua, double steps);
// sandbox_library.c: a lua_CFunction that opens what is safe of Lua's own library.
int rp_sandbox_furnish(lua_State *lua);

// script_values.c
rp_actor_id rp_lua_actor(lua_State *lua, int index);
// Pushes nil for no actor.
void rp_lua_push_actor(lua_State *lua, rp_actor_id actor);
float rp_lua_number(lua_State *lua, int index);
void rp_lua_push_number(lua_State *lua, double number);
// Nil is zero.
rp_vec3 rp_lua_vector(lua_State *lua, int index);
void rp_lua_push_vector(lua_State *lua, rp_vec3 vector);
void rp_lua_push_names(lua_State *lua, rp_names names);
// These set a field of the table on top of the stack.
void rp_lua_set_number(lua_State *lua, const char *key, double number);
void rp_lua_set_bool(lua_State *lua, const char *key, bool truth);
void rp_lua_set_text(lua_State *lua, const char *key, const char *text);
void rp_lua_set_vector(lua_State *lua, const char *key, rp_vec3 vector);
// The result belongs to the scripts, until the next call of this or of rp_scripts_hold.
json_t *rp_lua_to_json(lua_State *lua, int index, const char *name);
json_t *rp_scripts_hold(rp_scripts *scripts, json_t *value);
void rp_lua_push_json(lua_State *lua, const json_t *value);

// script_files.c
void rp_scripts_report(rp_scripts *scripts, const char *fault);
// Reports a fault at the game's line that is running, which carries on.
void rp_lua_warn(lua_State *lua, const char *cause);
// Pushes a file's chunk, or the message of a failure.
bool rp_lua_load(lua_State *lua, const char *path);

// script_events.c: a lua_CFunction.
int rp_scripts_dispatch(lua_State *lua);
// scripts.c: pushes a function of the library's.
void rp_lua_push_entry(lua_State *lua, const char *name);

// The primitives, by file.
extern const luaL_Reg rp_script_files[], rp_script_reads[], rp_script_orders[], rp_script_events[];
