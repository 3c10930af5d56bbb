// What scripts do to a world: they queue orders, and push props, whose physics then gives orders.
#include "naming.h"
#include "script_state.h"

static void queue(lua_State *lua, rp_order order) {
    rp_scripts *scripts = rp_scripts_of(lua);
    if (scripts->orders.count == RP_MAX_SCRIPT_ORDERS)
        luaL_error(lua, "scripts may give %d orders a tick", (int)RP_MAX_SCRIPT_ORDERS);
    if (!rp_order_list_add(&scripts->orders, (rp_orders){&order, 1}))
        luaL_error(lua, "out of memory");
}

#define ORDERS(X)                                                                                  \
    X(SPAWN)                                                                                       \
    X(REMOVE)                                                                                      \
    X(PLACE)                                                                                       \
    X(IMPULSE)                                                                                     \
    X(SET_STAT)                                                                                    \
    X(MOVE)                                                                                        \
    X(PAIR)                                                                                        \
    X(GIVE)                                                                                        \
    X(TAKE)                                                                                        \
    X(SIGNAL) X(BRAIN) X(ROUTE) X(SWITCH_COLLIDER) X(RELEASE_COLLIDER) X(CUTSCENE) X(SET_VARIABLE)
#define WORD(name) #name,
#define KIND(name) RP_ORDER_##name,

// order(kind, actor, index, value, vector, team, velocity)
static int order(lua_State *lua) {
    static const char *const words[] = {ORDERS(WORD) NULL};
    static const rp_order_kind kinds[] = {ORDERS(KIND)};
    queue(lua, (rp_order){.kind = kinds[luaL_checkoption(lua, 1, NULL, words)],
                          .actor = rp_lua_actor(lua, 2),
                          .index = (int32_t)luaL_optinteger(lua, 3, 0),
                          .value = lua_isnoneornil(lua, 4) ? 0 : rp_lua_number(lua, 4),
                          .vector = rp_lua_vector(lua, 5),
                          .team = (int32_t)luaL_optinteger(lua, 6, 0),
                          .velocity = rp_lua_vector(lua, 7)});
    return 0;
}

// send(collider, by, turn, ticks), from where it was placed and along its own axes.
static int send(lua_State *lua) {
    const rp_colliders colliders = rp_scripts_of(lua)->def.scene.stage->colliders;
    const lua_Integer index = luaL_checkinteger(lua, 1);
    luaL_argcheck(lua, index >= 0 && index < colliders.count, 1, "no such collider");
    const rp_frame start = colliders.items[index].start;
    const rp_quat turn = rp_quat_degrees(rp_lua_vector(lua, 3));
    queue(lua, (rp_order){.kind = RP_ORDER_SEND_COLLIDER,
                          .index = (int32_t)index,
                          .value = rp_lua_number(lua, 4),
                          .vector = rp_frame_point(start, rp_lua_vector(lua, 2)),
                          .rotation = rp_quat_mul(start.rotation, turn)});
    return 0;
}

static int cutscene_index(lua_State *lua) {
    const rp_cutscenes cutscenes = rp_scripts_of(lua)->def.scene.stage->cutscenes;
    rp_suggestion suggestion = {.given = luaL_checkstring(lua, 1)};
    const int index = RP_FIND_NAMED(cutscenes, &suggestion);
    if (index == RP_NO_NAME)
        return luaL_error(lua, "no cutscene \"%s\"%s", suggestion.given, suggestion.text);
    lua_pushinteger(lua, index);
    return 1;
}

static int route_index(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 1);
    const int index = rp_world_find_route(rp_scripts_of(lua)->def.scene.world, name);
    if (index == RP_NO_NAME) return luaL_error(lua, "the scene has no route \"%s\"", name);
    lua_pushinteger(lua, index);
    return 1;
}

// prop(collider, velocity, spin) gives its centre and velocity, after setting any that it is given.
static int prop(lua_State *lua) {
    rp_physics *physics = rp_scripts_of(lua)->def.scene.physics;
    const int index = (int)luaL_checkinteger(lua, 1);
    rp_prop_view view;
    if (physics && !lua_isnoneornil(lua, 2))
        rp_prop_set_velocity(physics, index, rp_lua_vector(lua, 2),
                             rp_scale(rp_lua_vector(lua, 3), RP_DEGREES));
    if (!physics || !rp_physics_prop(physics, index, &view))
        return luaL_error(lua, "that node is no prop");
    rp_lua_push_vector(lua, view.center);
    rp_lua_push_vector(lua, view.velocity);
    return 2;
}

// push(collider, impulse, point)
static int push(lua_State *lua) {
    rp_physics *physics = rp_scripts_of(lua)->def.scene.physics;
    if (physics)
        rp_prop_add_impulse(physics, (int)luaL_checkinteger(lua, 1), rp_lua_vector(lua, 2),
                            rp_lua_vector(lua, 3));
    return 0;
}

// blast(centre, radius, impulse)
static int blast(lua_State *lua) {
    const rp_script_scene *scene = &rp_scripts_of(lua)->def.scene;
    rp_sandbox_spend(lua, 100.0 * scene->stage->colliders.count);
    if (scene->physics)
        rp_physics_blast(scene->physics, rp_lua_vector(lua, 1), rp_lua_number(lua, 2),
                         rp_lua_number(lua, 3));
    return 0;
}

const luaL_Reg rp_script_orders[] = {{"order", order},
                                     {"send", send},
                                     {"cutscene", cutscene_index},
                                     {"route", route_index},
                                     {"prop", prop},
                                     {"push", push},
                                     {"blast", blast},
                                     {0}};
