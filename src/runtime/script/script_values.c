// Turns Lua's values into the engine's, and back.
#include "script_state.h"

#include <math.h>
#include <string.h>

enum { MAX_DEPTH = 16, MAX_BYTES = 2 << 20, BYTES_PER_VALUE = 64 }; // of what becomes JSON

rp_actor_id rp_lua_actor(lua_State *lua, int index) {
    const uint32_t key = (uint32_t)lua_tointeger(lua, index);
    return (rp_actor_id){(uint16_t)(key >> 16), (uint16_t)key};
}

void rp_lua_push_actor(lua_State *lua, rp_actor_id actor) {
    if (actor.generation)
        lua_pushinteger(lua, (lua_Integer)actor.slot << 16 | actor.generation);
    else
        lua_pushnil(lua);
}

float rp_lua_number(lua_State *lua, int index) {
    if (lua_type(lua, index) != LUA_TNUMBER)
        luaL_error(lua, "expected a number, not %s", luaL_typename(lua, index));
    const double number = lua_tonumber(lua, index);
    if (!(fabs(number) <= 1e9)) luaL_error(lua, "%f is not within a billion of 0", number);
    return (float)number;
}

rp_vec3 rp_lua_vector(lua_State *lua, int index) {
    float parts[3] = {0};
    if (lua_isnoneornil(lua, index)) return (rp_vec3){0};
    if (!lua_istable(lua, index))
        luaL_error(lua, "expected a vector, not %s", luaL_typename(lua, index));
    for (int i = 0; i < 3; i++) {
        lua_getfield(lua, index, (const char *const[]){"x", "y", "z"}[i]);
        parts[i] = rp_lua_number(lua, -1);
        lua_pop(lua, 1);
    }
    return rp_vec(parts[0], parts[1], parts[2]);
}

void rp_lua_push_vector(lua_State *lua, rp_vec3 vector) {
    lua_createtable(lua, 0, 3);
    rp_lua_set_number(lua, "x", vector.x);
    rp_lua_set_number(lua, "y", vector.y);
    rp_lua_set_number(lua, "z", vector.z);
    luaL_setmetatable(lua, "vector");
}

// A whole number is an integer, so that "gold: " .. gold has no ".0".
void rp_lua_push_number(lua_State *lua, double number) {
    if (fabs(number) <= 1e15 && number == floor(number))
        lua_pushinteger(lua, (lua_Integer)number);
    else
        lua_pushnumber(lua, number);
}

void rp_lua_set_number(lua_State *lua, const char *key, double number) {
    rp_lua_push_number(lua, number);
    lua_setfield(lua, -2, key);
}

void rp_lua_set_bool(lua_State *lua, const char *key, bool truth) {
    lua_pushboolean(lua, truth);
    lua_setfield(lua, -2, key);
}

void rp_lua_set_text(lua_State *lua, const char *key, const char *text) {
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

void rp_lua_set_vector(lua_State *lua, const char *key, rp_vec3 vector) {
    rp_lua_push_vector(lua, vector);
    lua_setfield(lua, -2, key);
}

void rp_lua_push_names(lua_State *lua, rp_names names) {
    lua_createtable(lua, names.count, 0);
    for (int i = 0; i < names.count; i++) {
        lua_pushstring(lua, names.items[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

// It raises no error on the way, which would leak what it has made.
typedef struct writer {
    lua_State *lua;
    size_t bytes;
    const char *fault;
} writer;

static json_t *refuse(writer *w, const char *fault) {
    if (!w->fault) w->fault = fault;
    return NULL;
}

static json_t *write_text(writer *w, int index) {
    size_t size;
    const char *text = lua_tolstring(w->lua, index, &size);
    w->bytes += size;
    json_t *value = strlen(text) == size ? json_string(text) : NULL;
    return value ? value : refuse(w, "a text is not UTF-8");
}

static json_t *write_value(writer *w, int depth);

// The key is under the value, on top of the stack.
static void write_entry(writer *w, json_t *whole, lua_Unsigned length, int depth) {
    lua_State *lua = w->lua;
    const bool fits =
        length ? lua_isinteger(lua, -2) && (lua_Unsigned)lua_tointeger(lua, -2) - 1 < length
               : lua_type(lua, -2) == LUA_TSTRING;
    if (!fits) refuse(w, "a table must be a list with no gaps, or have only texts as keys");
    if (!fits || length) return;
    json_t *key = write_text(w, -2);
    if (key) json_object_set_new(whole, json_string_value(key), write_value(w, depth));
    json_decref(key);
}

static json_t *write_table(writer *w, int depth) {
    lua_State *lua = w->lua;
    if (depth > MAX_DEPTH || !lua_checkstack(lua, 3))
        return refuse(w, "a table holds itself, or is nested over 16 deep");
    const lua_Unsigned length = lua_rawlen(lua, -1);
    json_t *whole = length ? json_array() : json_object();
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
        if (!w->fault) write_entry(w, whole, length, depth + 1);
    for (lua_Unsigned i = 1; i <= length && !w->fault; i++) {
        lua_rawgeti(lua, -1, (lua_Integer)i);
        json_array_append_new(whole, write_value(w, depth + 1));
        lua_pop(lua, 1);
    }
    return whole;
}

static json_t *write_value(writer *w, int depth) {
    lua_State *lua = w->lua;
    w->bytes += BYTES_PER_VALUE;
    if (w->bytes > MAX_BYTES) return refuse(w, "it is too large");
    switch (lua_type(lua, -1)) {
    case LUA_TBOOLEAN: return json_boolean(lua_toboolean(lua, -1));
    case LUA_TSTRING: return write_text(w, -1);
    case LUA_TTABLE: return write_table(w, depth);
    case LUA_TNUMBER:
        if (lua_isinteger(lua, -1)) return json_integer(lua_tointeger(lua, -1));
        return isfinite(lua_tonumber(lua, -1)) ? json_real(lua_tonumber(lua, -1))
                                               : refuse(w, "a number is not finite");
    default: return refuse(w, "it may hold only numbers, texts, booleans and tables of them");
    }
}

json_t *rp_scripts_hold(rp_scripts *scripts, json_t *value) {
    json_decref(scripts->held);
    return scripts->held = value;
}

json_t *rp_lua_to_json(lua_State *lua, int index, const char *name) {
    if (lua_isnoneornil(lua, index)) return NULL;
    writer w = {.lua = lua};
    lua_pushvalue(lua, index);
    json_t *value = rp_scripts_hold(rp_scripts_of(lua), write_value(&w, 0));
    lua_pop(lua, 1);
    if (w.fault) luaL_error(lua, "%s: %s", name, w.fault);
    return value;
}

static void push_container(lua_State *lua, const json_t *value) {
    const char *key;
    json_t *item;
    luaL_checkstack(lua, 3, "nested too deep");
    lua_newtable(lua);
    json_object_foreach((json_t *)value, key, item) {
        rp_lua_push_json(lua, item);
        lua_setfield(lua, -2, key);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        rp_lua_push_json(lua, json_array_get(value, i));
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
}

void rp_lua_push_json(lua_State *lua, const json_t *value) {
    if (json_is_object(value) || json_is_array(value))
        push_container(lua, value);
    else if (json_is_string(value))
        lua_pushstring(lua, json_string_value(value));
    else if (json_is_integer(value))
        lua_pushinteger(lua, json_integer_value(value));
    else if (json_is_real(value))
        rp_lua_push_number(lua, json_real_value(value));
    else if (json_is_boolean(value))
        lua_pushboolean(lua, json_is_true(value));
    else
        lua_pushnil(lua);
}
