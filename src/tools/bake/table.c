// Reads the tables that sources pass to verbs, and says what is wrong with them.
#include "bake.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void bake_fail(bake_table table, const char *key, const char *format, ...) {
    char cause[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    luaL_error(table.lua, "%s: %s%s%s", table.what, key ? key : "", key ? ": " : "", cause);
    abort(); // luaL_error does not return, but is not declared so
}

static const char *next_word(const char *words) {
    words += strcspn(words, " ");
    return words + strspn(words, " ");
}

static int find_word(const char *words, const char *word) {
    const size_t length = strlen(word);
    for (int position = 0; *words; words = next_word(words), position++)
        if (strcspn(words, " !") == length && memcmp(words, word, length) == 0) return position;
    return -1;
}

static void refuse_unknown_keys(bake_table table, const char *keys) {
    lua_State *lua = table.lua;
    const lua_Integer items = find_word(keys, "...") < 0 ? 0 : bake_count(table);
    for (lua_pushnil(lua); lua_next(lua, table.index); lua_pop(lua, 1)) {
        const bool known = lua_type(lua, -2) == LUA_TSTRING
                               ? find_word(keys, lua_tostring(lua, -2)) >= 0
                               : lua_tointeger(lua, -2) >= 1 && lua_tointeger(lua, -2) <= items;
        if (known) continue;
        const char *key = luaL_tolstring(lua, -2, NULL);
        bake_fail(table, key, "unknown key; it takes: %s", luaL_gsub(lua, keys, "!", ""));
    }
}

static void require_marked_keys(bake_table table, const char *keys) {
    for (; *keys; keys = next_word(keys)) {
        const size_t length = strcspn(keys, " !");
        if (keys[length] != '!') continue;
        const char *key = lua_pushlstring(table.lua, keys, length);
        if (!bake_has(table, key)) bake_fail(table, key, "missing");
        lua_pop(table.lua, 1);
    }
}

bake_table bake_open(lua_State *lua, int index, const char *what, const char *keys) {
    const bake_table table = {lua, lua_absindex(lua, index), what};
    luaL_checkstack(lua, LUA_MINSTACK, what);
    if (!lua_istable(lua, index))
        bake_fail(table, NULL, "expected a table, got %s", luaL_typename(lua, index));
    if (keys) {
        refuse_unknown_keys(table, keys);
        require_marked_keys(table, keys);
    }
    return table;
}

bake_table bake_open_item(bake_table table, int item, const char *what, const char *keys) {
    char name[200];
    snprintf(name, sizeof name, "%s: %s %d", table.what, what, item + 1);
    lua_geti(table.lua, table.index, item + 1);
    return bake_open(table.lua, -1, bake_intern(table.lua, name), keys);
}

bake_table bake_open_field(bake_table table, const char *key, const char *keys) {
    char name[200];
    snprintf(name, sizeof name, "%s: %s", table.what, key);
    lua_getfield(table.lua, table.index, key);
    return bake_open(table.lua, -1, bake_intern(table.lua, name), keys);
}

int bake_count(bake_table table) {
    return (int)lua_rawlen(table.lua, table.index);
}

bool bake_has(bake_table table, const char *key) {
    const bool present = lua_getfield(table.lua, table.index, key) != LUA_TNIL;
    lua_pop(table.lua, 1);
    return present;
}

bool bake_push(bake_table table, const char *key, int type) {
    lua_State *lua = table.lua;
    const int found = lua_getfield(lua, table.index, key);
    if (found == type) return true;
    if (found != LUA_TNIL)
        bake_fail(table, key, "expected a %s, got %s", lua_typename(lua, type),
                  lua_typename(lua, found));
    lua_pop(lua, 1);
    return false;
}

static float pop_number(bake_table table, const char *key) {
    const float number = (float)lua_tonumber(table.lua, -1);
    if (!rp_is_finite(number)) bake_fail(table, key, "not a finite number");
    lua_pop(table.lua, 1);
    return number;
}

float bake_number(bake_table table, const char *key, float fallback) {
    return bake_push(table, key, LUA_TNUMBER) ? pop_number(table, key) : fallback;
}

float bake_range(bake_table table, const char *key, float fallback, float min, float max) {
    if (!bake_push(table, key, LUA_TNUMBER)) return fallback;
    const float number = pop_number(table, key);
    if (number < min || number > max)
        bake_fail(table, key, "%g is not between %g and %g", number, min, max);
    return number;
}

int bake_integer(bake_table table, const char *key, int fallback, int min, int max) {
    if (!bake_push(table, key, LUA_TNUMBER)) return fallback;
    int whole = 0;
    const lua_Integer number = lua_tointegerx(table.lua, -1, &whole);
    if (!whole || number < min || number > max)
        bake_fail(table, key, "expected a whole number from %d to %d", min, max);
    lua_pop(table.lua, 1);
    return (int)number;
}

bool bake_flag(bake_table table, const char *key, bool fallback) {
    if (!bake_push(table, key, LUA_TBOOLEAN)) return fallback;
    const bool flag = lua_toboolean(table.lua, -1);
    lua_pop(table.lua, 1);
    return flag;
}

const char *bake_text(bake_table table, const char *key, const char *fallback) {
    if (!bake_push(table, key, LUA_TSTRING)) return fallback;
    const char *text = bake_intern(table.lua, lua_tostring(table.lua, -1));
    lua_pop(table.lua, 1);
    return text;
}

int bake_choice(bake_table table, const char *key, int fallback, const char *words) {
    const char *word = bake_text(table, key, NULL);
    if (!word) return fallback;
    const int position = find_word(words, word);
    if (position < 0) bake_fail(table, key, "\"%s\" is not one of: %s", word, words);
    return position;
}

void bake_to_numbers(bake_table table, const char *key, int index, float *numbers, int count) {
    lua_State *lua = table.lua;
    const bool listed = lua_istable(lua, index) && lua_rawlen(lua, index) == (size_t)count;
    for (int i = 0; i < count; i++) {
        if (!listed || lua_rawgeti(lua, index, i + 1) != LUA_TNUMBER)
            bake_fail(table, key, "expected a list of %d numbers", count);
        numbers[i] = pop_number(table, key);
    }
}

rp_vec3 bake_to_vector(bake_table table, const char *key, int index) {
    float v[3];
    bake_to_numbers(table, key, index, v, 3);
    return rp_vec(v[0], v[1], v[2]);
}

static float decode_channel(unsigned long bits) {
    return bake_srgb_to_linear((float)(bits & 255) / 255);
}

rp_vec3 bake_to_color(bake_table table, const char *key, int index) {
    if (lua_istable(table.lua, index)) return bake_to_vector(table, key, index);
    const char *text = lua_tostring(table.lua, index);
    if (!text || text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7])
        bake_fail(table, key, "expected a colour, \"#rrggbb\" or {r, g, b}");
    const unsigned long bits = strtoul(text + 1, NULL, 16);
    return rp_vec(decode_channel(bits >> 16), decode_channel(bits >> 8), decode_channel(bits));
}

rp_vec3 bake_vector(bake_table table, const char *key, rp_vec3 fallback) {
    const bool absent = lua_getfield(table.lua, table.index, key) == LUA_TNIL;
    const rp_vec3 v = absent ? fallback : bake_to_vector(table, key, -1);
    lua_pop(table.lua, 1);
    return v;
}

rp_vec3 bake_color(bake_table table, const char *key, rp_vec3 fallback) {
    const bool absent = lua_getfield(table.lua, table.index, key) == LUA_TNIL;
    const rp_vec3 color = absent ? fallback : bake_to_color(table, key, -1);
    lua_pop(table.lua, 1);
    return color;
}
