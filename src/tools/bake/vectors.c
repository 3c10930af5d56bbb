// `vec` and `rgb`: lists of three numbers with arithmetic. A plain list serves as either operand.
#include "geometry.h"
#include "verbs.h"

static const char type[] = "vec";

void bake_push_vector(lua_State *lua, rp_vec3 v) {
    const float parts[] = {v.x, v.y, v.z};
    lua_createtable(lua, 3, 0);
    for (int i = 0; i < 3; i++) {
        lua_pushnumber(lua, parts[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    luaL_setmetatable(lua, type);
}

static float scalar(lua_State *lua, int index) {
    return (float)luaL_checknumber(lua, index);
}

// A number stands for itself on every axis.
static rp_vec3 operand(lua_State *lua, int index) {
    if (lua_type(lua, index) == LUA_TNUMBER) return rp_scale(rp_vec(1, 1, 1), scalar(lua, index));
    return bake_to_vector((bake_table){lua, 0, type}, NULL, index);
}

#define OPERATION(name, push, expression)                                                          \
    static int vector_##name(lua_State *lua) {                                                     \
        const rp_vec3 v = operand(lua, 1);                                                         \
        push(lua, expression);                                                                     \
        return 1;                                                                                  \
    }

OPERATION(add, bake_push_vector, rp_add(v, operand(lua, 2)))
OPERATION(sub, bake_push_vector, rp_sub(v, operand(lua, 2)))
OPERATION(mul, bake_push_vector, rp_mul(v, operand(lua, 2)))
OPERATION(div, bake_push_vector, rp_scale(v, 1 / scalar(lua, 2)))
OPERATION(negate, bake_push_vector, rp_scale(v, -1))
OPERATION(unit, bake_push_vector, rp_normalize(v))
OPERATION(cross, bake_push_vector, rp_cross(v, operand(lua, 2)))
OPERATION(mix, bake_push_vector, rp_lerp(v, operand(lua, 2), scalar(lua, 3)))
OPERATION(turn, bake_push_vector, rp_rotate(rp_quat_degrees(operand(lua, 2)), v))
OPERATION(dot, lua_pushnumber, rp_dot(v, operand(lua, 2)))
OPERATION(length, lua_pushnumber, rp_length(v))

static int vector_index(lua_State *lua) {
    size_t length = 0;
    const char *key = luaL_checklstring(lua, 2, &length);
    if (length == 1 && key[0] >= 'x' && key[0] <= 'z')
        lua_rawgeti(lua, 1, key[0] - 'x' + 1);
    else if (luaL_getmetafield(lua, 1, key) == LUA_TNIL)
        lua_pushnil(lua);
    return 1;
}

static int verb_vec(lua_State *lua) {
    const bool listed = lua_gettop(lua) == 1;
    bake_push_vector(lua, listed ? operand(lua, 1)
                                 : rp_vec(scalar(lua, 1), scalar(lua, 2), scalar(lua, 3)));
    return 1;
}

static int verb_rgb(lua_State *lua) {
    bake_push_vector(lua, bake_to_color((bake_table){lua, 0, "rgb"}, NULL, 1));
    return 1;
}

void bake_register_vectors(lua_State *lua) {
    static const luaL_Reg methods[] = {
        {"__add", vector_add}, {"__sub", vector_sub},     {"__mul", vector_mul},
        {"__div", vector_div}, {"__unm", vector_negate},  {"__index", vector_index},
        {"unit", vector_unit}, {"cross", vector_cross},   {"mix", vector_mix},
        {"dot", vector_dot},   {"length", vector_length}, {"turn", vector_turn},
        {NULL, NULL},
    };
    static const luaL_Reg verbs[] = {{"vec", verb_vec}, {"rgb", verb_rgb}, {NULL, NULL}};
    bake_define_type(lua, type, methods);
    bake_define_verbs(lua, verbs);
}
