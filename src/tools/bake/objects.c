// Memory and types that Lua owns, so that an error in a source leaks nothing.
#include "bake.h"

#include <string.h>

void bake_keep(lua_State *lua, int index) {
    lua_pushvalue(lua, index);
    lua_pushboolean(lua, true);
    lua_rawset(lua, LUA_REGISTRYINDEX);
}

void *bake_push_scratch(lua_State *lua, size_t size) {
    return memset(lua_newuserdatauv(lua, size, 0), 0, size);
}

void *bake_allocate(lua_State *lua, size_t size) {
    void *memory = bake_push_scratch(lua, size);
    bake_keep(lua, -1);
    lua_pop(lua, 1);
    return memory;
}

const char *bake_intern(lua_State *lua, const char *text) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "interned");
    if (lua_getfield(lua, -1, text) == LUA_TNIL) {
        lua_pushstring(lua, text);
        lua_copy(lua, -1, -2);
        lua_setfield(lua, -3, text);
    }
    const char *kept = lua_tostring(lua, -1);
    lua_pop(lua, 2);
    return kept;
}

void *bake_new(lua_State *lua, const char *type, size_t size) {
    void *object = bake_push_scratch(lua, size);
    luaL_setmetatable(lua, type);
    return object;
}

void bake_define_verbs(lua_State *lua, const luaL_Reg *verbs) {
    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, verbs, 0);
    lua_pop(lua, 1);
}

void bake_define_type(lua_State *lua, const char *type, const luaL_Reg *methods) {
    if (luaL_newmetatable(lua, type)) {
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -2, "__index");
    }
    if (methods) luaL_setfuncs(lua, methods, 0);
    lua_pop(lua, 1);
}
