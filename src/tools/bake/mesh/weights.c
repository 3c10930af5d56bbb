// Reads which joints carry a vertex.
#include "bake_mesh.h"

#include <string.h>

// Keeps the four largest shares, largest first. Ties go by name, since a table has no order.
static void insert_weight(bake_weights *weights, const char *joint, float share) {
    for (int i = 0; i < BAKE_MAX_WEIGHTS && joint; i++) {
        const char *held = weights->joints[i];
        const float held_share = weights->shares[i];
        if (held && (share < held_share || (share == held_share && strcmp(joint, held) > 0)))
            continue;
        weights->joints[i] = joint;
        weights->shares[i] = share;
        joint = held;
        share = held_share;
    }
}

bake_weights bake_to_weights(bake_table table, const char *key, int index) {
    lua_State *lua = table.lua;
    if (lua_type(lua, index) == LUA_TSTRING)
        return (bake_weights){{bake_intern(lua, lua_tostring(lua, index))}, {1}};
    const bake_table shares = bake_open(lua, index, table.what, NULL);
    bake_weights weights = {0};
    for (lua_pushnil(lua); lua_next(lua, shares.index); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING) bake_fail(table, key, "expected { joint = share }");
        const char *joint = bake_intern(lua, lua_tostring(lua, -2));
        const float share = bake_range(shares, joint, 0, 0, 1e6f);
        if (share > 1e-4f) insert_weight(&weights, joint, share);
    }
    if (!weights.joints[0]) bake_fail(table, key, "no joint has a share");
    float total = 0;
    for (int i = 0; i < BAKE_MAX_WEIGHTS; i++) total += weights.shares[i];
    for (int i = 0; i < BAKE_MAX_WEIGHTS; i++) weights.shares[i] /= total;
    return weights;
}
