#include "job.h"
#include "text.h"

#include "verbs.h"

#include <stdio.h>
#include <string.h>

bake_job *bake_job_of(lua_State *lua) {
    return *(bake_job **)lua_getextraspace(lua);
}

// An error inside a shared file is usually its caller's fault, so name the callers too.
static int add_callers(lua_State *lua) {
    const char *message = luaL_tolstring(lua, 1, NULL);
    lua_Debug frame;
    for (int level = 1; level < 12 && lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.source[0] != '@') continue;
        const char *place = lua_pushfstring(lua, "%s:%d:", frame.short_src, frame.currentline);
        if (strstr(message, place)) continue;
        message = lua_pushfstring(lua, "%s\n  %s called from here", message, place);
    }
    lua_pushstring(lua, message);
    return 1;
}

static int run_source(lua_State *lua) {
#define REGISTER(name) bake_register_##name(lua);
    BAKE_MODULES(REGISTER)
#undef REGISTER
    bake_seal(lua);
    bake_run_file(lua, bake_job_of(lua)->source);
    return 0;
}

void bake_job_run(bake_job *job) {
    job->ran = true;
    job->random = rp_hash_text(job->source, 0);
    lua_State *lua = luaL_newstate();
    if (!lua) {
        snprintf(job->error, sizeof job->error, "%s: out of memory", job->source);
        return;
    }
    *(bake_job **)lua_getextraspace(lua) = job;
    lua_pushcfunction(lua, add_callers);
    lua_pushcfunction(lua, run_source);
    if (lua_pcall(lua, 0, 0, 1) != LUA_OK)
        snprintf(job->error, sizeof job->error, "%s", lua_tostring(lua, -1));
    lua_close(lua);
}
