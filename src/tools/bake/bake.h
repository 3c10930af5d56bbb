// What every module of the baker shares: reading a verb's table, memory, maths and output.
//
// Each source runs in a Lua state of its own, perhaps beside others on other threads, so modules
// keep no globals. Any function here may raise a Lua error, which unwinds the C stack: take memory
// from bake_allocate or bake_push_scratch, never from malloc.
#pragma once

#include "geometry.h"

#include <lauxlib.h>
#include <lua.h>

// A table on the Lua stack, and what error messages call it.
typedef struct bake_table {
    lua_State *lua;
    int index;
    const char *what;
} bake_table;

// Checks that the value at `index` is a table with no named keys but `keys`, as in
// "name! parent at". A "!" marks a key that must be there, and the word "..." admits list items.
// NULL admits anything.
bake_table bake_open(lua_State *lua, int index, const char *what, const char *keys);
// The same for a table's item, counted from 0, or its field. Both push it: pop it when done.
bake_table bake_open_item(bake_table table, int item, const char *what, const char *keys);
bake_table bake_open_field(bake_table table, const char *key, const char *keys);
// Raises "file:line: what: key: cause". The key may be NULL.
_Noreturn void bake_fail(bake_table table, const char *key, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

int bake_count(bake_table table); // of list items
bool bake_has(bake_table table, const char *key);
// Pushes a field, which must be of this LUA_T type. If it is absent, pushes nothing.
bool bake_push(bake_table table, const char *key, int type);

// Each reads a field, or gives the fallback if it is absent. Numbers are always finite.
float bake_number(bake_table table, const char *key, float fallback);
float bake_range(bake_table table, const char *key, float fallback, float min, float max);
int bake_integer(bake_table table, const char *key, int fallback, int min, int max);
bool bake_flag(bake_table table, const char *key, bool fallback);
// Lives until the source has run.
const char *bake_text(bake_table table, const char *key, const char *fallback);
// The position of the field's word in `words`, as in "linear in out".
int bake_choice(bake_table table, const char *key, int fallback, const char *words);
// {x, y, z}
rp_vec3 bake_vector(bake_table table, const char *key, rp_vec3 fallback);
// "#rrggbb" in sRGB, or linear {r, g, b}. Returns it linear.
rp_vec3 bake_color(bake_table table, const char *key, rp_vec3 fallback);

// The same for a value on the stack; `table` and `key` only name it in errors.
void bake_to_numbers(bake_table table, const char *key, int index, float *numbers, int count);
rp_vec3 bake_to_vector(bake_table table, const char *key, int index);
rp_vec3 bake_to_color(bake_table table, const char *key, int index);
// Pushes a `vec`: a list of three numbers that knows arithmetic.
void bake_push_vector(lua_State *lua, rp_vec3 v);

// Pushes zeroed memory, which lives while it is on the stack.
void *bake_push_scratch(lua_State *lua, size_t size);
// Zeroed, and lives until the source has run.
void *bake_allocate(lua_State *lua, size_t size);
// A copy that lives as long. Equal texts give equal pointers.
const char *bake_intern(lua_State *lua, const char *text);
// Keeps the value at `index` from being collected, so that C may hold a pointer into it.
void bake_keep(lua_State *lua, int index);
// Pushes a zeroed userdata of a type that bake_define_type made.
void *bake_new(lua_State *lua, const char *type, size_t size);

// Makes each function a global. The list ends with {NULL, NULL}.
void bake_define_verbs(lua_State *lua, const luaL_Reg *verbs);
// Makes a type of userdata, or adds methods to one. `methods` may be NULL.
void bake_define_type(lua_State *lua, const char *type, const luaL_Reg *methods);

// What the core's maths lacks, with the same bits on every machine. A base that is not above 0
// counts as the least number that is.
double bake_pow(double base, double exponent);
float bake_srgb_to_linear(float encoded);
float bake_linear_to_srgb(float linear);

// Writes NAME + EXTENSION in the output folder that matches the running source's own:
// art/items/sword.lua writes into items/. The name may hold further folders.
void bake_write(lua_State *lua, const char *name, const char *extension, const void *bytes,
                size_t size);
// Rows from the top, of 1 (grey), 3 (RGB) or 4 (RGBA) bytes a pixel.
void bake_write_png(lua_State *lua, const char *name, const uint8_t *pixels, int width, int height,
                    int channels);
