// Limits on a script's time and memory.
#include "script_state.h"

#include <stdlib.h>

enum {
    MAX_BYTES = 64 << 20,
    SPARE_BYTES = 16 << 20, // so that events are still delivered once handlers have taken it all
    MAX_TEXT_BYTES = 1 << 20,
    HANDLER_STEPS = 2000000, // Lua instructions between two waits
    TICK_STEPS = 10 * HANDLER_STEPS,
    HOOK_STEPS = 1000,
    BYTES_PER_STEP = 64,
    // Steps are the limit that is the same on every machine. This catches those that are slow.
    MAX_SECONDS = 2,
};

static rp_sandbox *sandbox_of(lua_State *lua) {
    return &rp_scripts_of(lua)->sandbox;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    rp_sandbox *sandbox = context;
    const bool is_text = !block && old_size == LUA_TSTRING;
    const size_t had = block ? old_size : 0, most = MAX_BYTES + (sandbox->depth ? 0 : SPARE_BYTES);
    if (size == 0) {
        sandbox->bytes -= had;
        free(block);
        return NULL;
    }
    if (size > had &&
        (size > most || sandbox->bytes - had > most - size || (is_text && size > MAX_TEXT_BYTES)))
        return NULL;
    void *moved = realloc(block, size);
    if (moved) sandbox->bytes = sandbox->bytes - had + size;
    if (moved && size > had) sandbox->steps -= (int64_t)((size - had) / BYTES_PER_STEP);
    return moved;
}

static bool has_run_out(const rp_sandbox *sandbox) {
    return sandbox->steps <= 0 || (sandbox->depth > 0 && sandbox->tick_steps <= 0);
}

static void count_steps(lua_State *lua, lua_Debug *unused);

static void check_time(lua_State *lua) {
    rp_sandbox *sandbox = sandbox_of(lua);
    const clock_t now = clock();
    if (!sandbox->deadline) sandbox->deadline = now + MAX_SECONDS * CLOCKS_PER_SEC;
    if (now > sandbox->deadline) sandbox->tick_steps = 0;
    if (!has_run_out(sandbox)) return;
    // Every instruction now fails, so that a pcall in a loop cannot hold on.
    lua_sethook(lua, count_steps, LUA_MASKCOUNT, 1);
    lua_pushliteral(lua, "it ran for too long without a wait");
    lua_error(lua);
}

static void count_steps(lua_State *lua, lua_Debug *unused) {
    (void)unused;
    sandbox_of(lua)->steps -= HOOK_STEPS;
    sandbox_of(lua)->tick_steps -= HOOK_STEPS;
    check_time(lua);
}

void rp_sandbox_spend(lua_State *lua, double steps) {
    if (steps > 50.0 * HANDLER_STEPS) luaL_error(lua, "that call could take too long");
    if (steps > HOOK_STEPS) check_time(lua);
}

void rp_sandbox_refill(rp_sandbox *sandbox) {
    sandbox->tick_steps = TICK_STEPS;
    sandbox->deadline = 0;
}

bool rp_sandbox_call(rp_sandbox *sandbox, lua_CFunction function, const void *argument) {
    lua_State *lua = sandbox->lua;
    sandbox->steps = TICK_STEPS;
    lua_settop(lua, 0);
    lua_sethook(lua, count_steps, LUA_MASKCOUNT, HOOK_STEPS);
    lua_pushcfunction(lua, function);
    lua_pushlightuserdata(lua, (void *)argument);
    return lua_pcall(lua, 1, 0, 0) == LUA_OK;
}

int rp_sandbox_resume(lua_State *from, lua_State *thread, int arguments, bool *ran_out) {
    rp_sandbox *sandbox = sandbox_of(from);
    const int64_t outer_steps = sandbox->steps;
    int results = 0;
    sandbox->steps = HANDLER_STEPS;
    sandbox->depth++;
    lua_sethook(thread, count_steps, LUA_MASKCOUNT, HOOK_STEPS);
    const int status = lua_resume(thread, from, arguments, &results);
    *ran_out = status > LUA_YIELD && (sandbox->steps <= 0 || sandbox->tick_steps <= 0);
    sandbox->depth--;
    sandbox->steps = outer_steps;
    if (status <= LUA_YIELD) lua_pop(thread, results);
    return status;
}

bool rp_sandbox_open(rp_sandbox *sandbox, rp_error *error) {
    sandbox->lua = lua_newstate(allocate, sandbox);
    rp_sandbox_refill(sandbox);
    return (sandbox->lua && rp_sandbox_call(sandbox, rp_sandbox_furnish, NULL)) ||
           rp_fail(error, RP_ERROR_MEMORY, "out of memory for scripts");
}
