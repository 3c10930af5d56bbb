// The part of Lua's library that scripts get. No hook can stop a loop in C, so each function that
// has one is first asked how long it could take.
#include "script_state.h"

#include <lualib.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct metered {
    const char *library, *name;
    double (*steps)(lua_State *lua); // at worst, for the arguments on the stack
} metered;

static double length_of(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (luaL_getmetafield(lua, 1, "__len") != LUA_TNIL)
        luaL_argerror(lua, 1, "it may not have __len");
    return (double)lua_rawlen(lua, 1);
}

static double sort_steps(lua_State *lua) {
    const double length = length_of(lua);
    return 8 * length * log2(length + 2);
}

static double shift_steps(lua_State *lua) {
    return lua_type(lua, 2) == LUA_TNUMBER ? 8 * length_of(lua) : fmin(length_of(lua), 1);
}

static double concat_steps(lua_State *lua) {
    return 8 * (luaL_optnumber(lua, 4, length_of(lua)) - luaL_optnumber(lua, 3, 1));
}

static double move_steps(lua_State *lua) {
    return 8 * (luaL_checknumber(lua, 3) - luaL_checknumber(lua, 2));
}

static double repeat_steps(lua_State *lua) {
    return luaL_checknumber(lua, 2);
}

// Backtracking may try every way to share the text between the start and the repeats.
static double pattern_steps(lua_State *lua, bool is_anchored) {
    size_t length, size;
    luaL_checklstring(lua, 1, &length);
    const char *pattern = luaL_checklstring(lua, 2, &size);
    double steps = (is_anchored ? 1 : (double)length + 1) * ((double)size + 1),
           repeats = !is_anchored;
    for (size_t i = 0; i < size; i++) {
        const bool is_escaped = pattern[i] == '%';
        const char c = pattern[i += is_escaped];
        if (c && strchr(is_escaped ? "b123456789" : "*+-", c)) {
            repeats++;
            steps *= ((double)length + repeats) / repeats;
        }
        if (c == '?' && !is_escaped) steps *= 2;
    }
    return steps;
}

static double match_steps(lua_State *lua) {
    return pattern_steps(lua, luaL_checkstring(lua, 2)[0] == '^');
}

static double gmatch_steps(lua_State *lua) {
    return pattern_steps(lua, false);
}

static double find_steps(lua_State *lua) {
    if (!lua_toboolean(lua, 4)) return match_steps(lua);
    size_t length, size;
    luaL_checklstring(lua, 1, &length);
    luaL_checklstring(lua, 2, &size);
    return (double)length * (double)size;
}

static double replace_steps(lua_State *lua) {
    const double replacement = lua_type(lua, 3) == LUA_TSTRING ? (double)lua_rawlen(lua, 3) : 0;
    return match_steps(lua) + replacement * (double)lua_rawlen(lua, 1);
}

static const metered metered_functions[] = {
    {"table", "sort", sort_steps},      {"table", "insert", shift_steps},
    {"table", "remove", shift_steps},   {"table", "concat", concat_steps},
    {"table", "move", move_steps},      {"string", "rep", repeat_steps},
    {"string", "find", find_steps},     {"string", "match", match_steps},
    {"string", "gmatch", gmatch_steps}, {"string", "gsub", replace_steps},
};

// The first upvalue is the function, and the second the most steps that it can take.
static int call_spending(lua_State *lua) {
    rp_sandbox_spend(lua, lua_tonumber(lua, lua_upvalueindex(2)));
    lua_settop(lua, 0); // a `for` passes two arguments, which must not become results
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_call(lua, 0, LUA_MULTRET);
    return lua_gettop(lua);
}

static int call_metered(lua_State *lua) {
    const metered *row = lua_touserdata(lua, lua_upvalueindex(2));
    const double steps = row->steps(lua);
    rp_sandbox_spend(lua, steps);
    const int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    if (strcmp(row->name, "gmatch") != 0) return results;
    lua_pushnumber(lua, steps); // its iterator does the work
    lua_pushcclosure(lua, call_spending, 2);
    return 1;
}

// A finalizer would run with no hook.
static int set_metatable(lua_State *lua) {
    lua_settop(lua, 2);
    lua_pushliteral(lua, "__gc");
    luaL_argcheck(lua, !lua_istable(lua, 2) || lua_rawget(lua, 2) == LUA_TNIL, 2,
                  "it may not have __gc");
    lua_settop(lua, 2);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

// Standard output may be carrying a command's JSON.
static int print(lua_State *lua) {
    for (int i = 1, count = lua_gettop(lua); i <= count; i++) {
        fprintf(stderr, "%s%.1000s", i > 1 ? "\t" : "", luaL_tolstring(lua, i, NULL));
        lua_pop(lua, 1);
    }
    fputc('\n', stderr);
    rp_scripts_of(lua)->sandbox.steps -= 1000;
    return 0;
}

int rp_sandbox_furnish(lua_State *lua) {
    static const luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},        {LUA_TABLIBNAME, luaopen_table},
        {LUA_STRLIBNAME, luaopen_string}, {LUA_MATHLIBNAME, luaopen_math},
        {LUA_UTF8LIBNAME, luaopen_utf8},  {LUA_COLIBNAME, luaopen_coroutine}};
    // The handler of an xpcall would run with no hook, once the hook has raised the error.
    static const char *const withheld[] = {"dofile", "loadfile",       "load",
                                           "xpcall", "collectgarbage", "warn"};
    for (int i = 0; i < RP_COUNT(libraries); i++)
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
    for (int i = 0; i < RP_COUNT(withheld); i++) {
        lua_pushnil(lua);
        lua_setglobal(lua, withheld[i]);
    }
    for (const metered *row = metered_functions;
         row < metered_functions + RP_COUNT(metered_functions); row++) {
        lua_getglobal(lua, row->library);
        lua_getfield(lua, -1, row->name);
        lua_pushlightuserdata(lua, (void *)row);
        lua_pushcclosure(lua, call_metered, 2);
        lua_setfield(lua, -2, row->name);
        lua_pop(lua, 1);
    }
    lua_getglobal(lua, "string");
    lua_pushnil(lua);
    lua_setfield(lua, -2, "dump");
    lua_getglobal(lua, "setmetatable");
    lua_pushcclosure(lua, set_metatable, 1);
    lua_setglobal(lua, "setmetatable");
    lua_register(lua, "print", print);
    return 0;
}
