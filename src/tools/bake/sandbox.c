// The part of Lua that sources get: nothing that reads the machine or varies between runs.
#include "job.h"
#include "verbs.h"

#include <lualib.h>

#include <string.h>

static const char prelude[] =
    "local next, rawget, type, error = next, rawget, type, error\n"
    // Lua's own sort picks pivots by the clock, and its `pairs` follows a salted hash.
    "function table.sort(list, before)\n"
    "  for i = 2, #list do\n"
    "    local item, at = list[i], i\n"
    "    while at > 1 and (before and before(item, list[at - 1])\n"
    "                      or not before and item < list[at - 1]) do\n"
    "      list[at], at = list[at - 1], at - 1\n"
    "    end\n"
    "    list[at] = item\n"
    "  end\n"
    "end\n"
    "local function key_order(a, b)\n"
    "  if type(a) == type(b) then return a < b end\n"
    "  return type(a) == 'number'\n"
    "end\n"
    "function pairs(t)\n"
    "  if type(t) ~= 'table' then error('pairs: expected a table, got ' .. type(t), 2) end\n"
    "  local keys, at = {}, 0\n"
    "  for key in next, t do\n"
    "    if type(key) ~= 'string' and type(key) ~= 'number' then\n"
    "      error('pairs: only strings and numbers have an order', 2)\n"
    "    end\n"
    "    keys[#keys + 1] = key\n"
    "  end\n"
    "  table.sort(keys, key_order)\n"
    "  return function() at = at + 1; return keys[at], rawget(t, keys[at]) end\n"
    "end\n"
    "_G.next, dofile, loadfile, load, collectgarbage, string.dump = nil\n"
    "local function unknown(_, name) error('unknown name \"' .. name .. '\"', 2) end\n"
    "setmetatable(_G, {__index = unknown, __newindex = unknown})\n";

// `^` calls the C library's pow, even while compiling. With each caret turned into a character
// that is no token, Lua's own parser finds the first one outside strings and comments.
static void refuse_powers(lua_State *lua, const char *text, const char *chunk) {
    if (!strchr(text, '^')) return;
    const char *marked = luaL_gsub(lua, text, "^", "$");
    if (luaL_loadbufferx(lua, marked, strlen(marked), chunk, "t") != LUA_OK) {
        const char *message = lua_tostring(lua, -1);
        const char *line_end = strstr(message, ": ");
        lua_pushlstring(lua, message, line_end ? (size_t)(line_end - message) : 0);
        lua_pushliteral(lua, ": ^ differs between machines; multiply, or call math.pow");
        lua_concat(lua, 2);
        lua_error(lua);
    }
    lua_pop(lua, 2);
}

void bake_run_file(lua_State *lua, const char *path) {
    const int result = lua_gettop(lua) + 1;
    const char *chunk = lua_pushfstring(lua, "@%s/%s", bake_job_of(lua)->art, path);
    bake_push_input(lua, path);
    size_t size = 0;
    const char *text = lua_tolstring(lua, -1, &size);
    const size_t mark = strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    if (luaL_loadbufferx(lua, text + mark, size - mark, chunk, "t") != LUA_OK) lua_error(lua);
    refuse_powers(lua, text + mark, chunk);
    lua_call(lua, 0, 1);
    lua_replace(lua, result);
    lua_settop(lua, result);
}

// use "lib/palette" runs art/lib/palette.lua, once, and gives what it returned.
static int verb_use(lua_State *lua) {
    const char *path = lua_pushfstring(lua, "%s.lua", luaL_checkstring(lua, 1));
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "used");
    const int used = lua_gettop(lua);
    const int found = lua_getfield(lua, used, path);
    if (found == LUA_TLIGHTUSERDATA) return luaL_error(lua, "use: %s uses itself", path);
    if (found != LUA_TNIL) return 1;
    lua_pushlightuserdata(lua, NULL);
    lua_setfield(lua, used, path);
    bake_run_file(lua, path);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, used, path);
    return 1;
}

void bake_register_sandbox(lua_State *lua) {
    luaL_requiref(lua, LUA_GNAME, luaopen_base, true);
    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, true);
    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, true);
    lua_pop(lua, 3);
    lua_register(lua, "use", verb_use);
}

void bake_seal(lua_State *lua) {
    if (luaL_loadbufferx(lua, prelude, sizeof prelude - 1, "=prelude", "t")) lua_error(lua);
    lua_call(lua, 0, 0);
}
