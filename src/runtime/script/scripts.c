// The ways into a scene's scripts. Each is a protected call of one function of the stock library.
#include "data/loading.h"
#include "script_state.h"

bool rp_scripts_wanted(const rp_game *game, const rp_stage *stage) {
    for (int i = 0; i < stage->scene.spawns.count; i++)
        if (stage->scene.spawns.items[i].kept) return true;
    return game->scripts.count > 0 || stage->scene.scripts.count > 0 || stage->scripted.count > 0;
}

void rp_lua_push_entry(lua_State *lua, const char *name) {
    lua_getfield(lua, LUA_REGISTRYINDEX, "core");
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
}

static const char *failure_of(const rp_scripts *scripts) {
    lua_State *lua = scripts->sandbox.lua;
    return lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "scripts: they have failed";
}

static bool enter(rp_scripts *scripts, lua_CFunction function, const void *argument) {
    rp_sandbox_refill(&scripts->sandbox);
    if (rp_sandbox_call(&scripts->sandbox, function, argument)) return true;
    rp_scripts_report(scripts, failure_of(scripts));
    return false;
}

static int call_named(lua_State *lua) {
    rp_lua_push_entry(lua, lua_touserdata(lua, 1));
    lua_call(lua, 0, 0);
    return 0;
}

static void push_opening(lua_State *lua, const rp_scripts_def *def) {
    lua_newtable(lua);
    rp_lua_set_text(lua, "scene", def->scene.stage->name ? def->scene.stage->name : "");
    rp_lua_set_text(lua, "reason", def->reason);
    rp_lua_set_text(lua, "checkpoint", def->checkpoint);
    rp_lua_set_bool(lua, "unattended", def->unattended);
    rp_lua_set_number(lua, "seed", (double)(rp_hash(&def->seed, sizeof def->seed, 0) >> 16));
    lua_newtable(lua);
    for (int seat = 0; seat <= def->guests.count; seat++) {
        rp_lua_push_actor(lua, seat ? def->guests.items[seat - 1] : def->player);
        lua_rawseti(lua, -2, seat + 1);
    }
    lua_setfield(lua, -2, "players");
    rp_lua_push_json(lua, def->memory);
    lua_setfield(lua, -2, "memory");
    rp_lua_push_names(lua, def->answers);
    lua_setfield(lua, -2, "answers");
    for (int i = 0; i < def->cast.count; i++) {
        lua_createtable(lua, 0, 3);
        rp_lua_push_actor(lua, def->cast.items[i].actor);
        lua_setfield(lua, -2, "key");
        rp_lua_set_text(lua, "id", def->cast.items[i].id);
        rp_lua_set_bool(lua, "kept", def->cast.items[i].kept);
        lua_rawseti(lua, -2, i + 1);
    }
}

static int open_library(lua_State *lua) {
    static const char *const parts[] = {"handlers", "vectors", "actors", "nodes",
                                        "props",    "forms",   "world",  "begin"};
    const luaL_Reg *const primitives[] = {rp_script_files, rp_script_reads, rp_script_orders,
                                          rp_script_events};
    lua_newtable(lua);
    for (int i = 0; i < RP_COUNT(primitives); i++) luaL_setfuncs(lua, primitives[i], 0);
    rp_lua_set_number(lua, "timers", RP_SCRIPT_TIMERS);
    luaL_newmetatable(lua, "vector");
    lua_setfield(lua, -2, "vector");
    push_opening(lua, &rp_scripts_of(lua)->def);
    lua_setfield(lua, -2, "opening");
    lua_setfield(lua, LUA_REGISTRYINDEX, "core");
    for (int i = 0; i < RP_COUNT(parts); i++) {
        if (!rp_lua_load(lua, lua_pushfstring(lua, RP_SCRIPT_LIBRARY "%s.lua", parts[i])))
            return lua_error(lua);
        lua_getfield(lua, LUA_REGISTRYINDEX, "core");
        lua_call(lua, 1, 0);
        lua_pop(lua, 1);
    }
    return 0;
}

static void release(rp_scripts *scripts) {
    if (scripts->sandbox.lua) lua_close(scripts->sandbox.lua);
    rp_bundle_free(scripts->sources);
    json_decref(scripts->reported);
    json_decref(scripts->held);
    rp_order_list_free(&scripts->orders);
    rp_free(scripts->views);
    rp_free(scripts->mourned);
    rp_free(scripts);
}

rp_scripts *rp_scripts_create(const rp_scripts_def *def, rp_error *error) {
    rp_scripts *scripts = rp_allocate(NULL, sizeof *scripts, error);
    if (!scripts) return NULL;
    const size_t capacity = (size_t)def->capacity;
    *scripts = (rp_scripts){.def = *def,
                            .reported = json_object(),
                            .views = rp_allocate(NULL, capacity * sizeof(rp_view), error),
                            .mourned = rp_allocate(NULL, capacity * sizeof(uint16_t), error)};
    if (scripts->views && scripts->mourned && rp_sandbox_open(&scripts->sandbox, error) &&
        (rp_sandbox_call(&scripts->sandbox, open_library, NULL) ||
         rp_fail(error, RP_ERROR_INVALID, "%s", failure_of(scripts))))
        return scripts;
    release(scripts);
    return NULL;
}

void rp_scripts_free(rp_scripts *scripts) {
    if (!scripts) return;
    enter(scripts, call_named, "finish");
    release(scripts);
}

void rp_scripts_follow(rp_scripts *scripts, rp_script_scene scene) {
    scripts->def.scene = scene;
    enter(scripts, call_named, "read_nodes");
    rp_scripts_reload(scripts);
}

void rp_scripts_reload(rp_scripts *scripts) {
    if (!scripts->has_started) return;
    rp_bundle_free(scripts->sources);
    scripts->sources = rp_bundle_create(NULL, NULL);
    json_object_clear(scripts->reported);
    enter(scripts, call_named, "run_files");
}

bool rp_scripts_are_stale(const rp_scripts *scripts, bool reread) {
    return scripts->sources && rp_bundle_is_stale(scripts->sources, reread);
}

static void drop_obeyed_orders(rp_scripts *scripts) {
    const int count = scripts->taken - scripts->postponed;
    scripts->postponed = 0;
    if (count <= 0) return;
    scripts->taken -= count;
    rp_order_list_drop(&scripts->orders, count);
}

void rp_scripts_react(rp_scripts *scripts) {
    drop_obeyed_orders(scripts);
    if (!scripts->has_started) {
        scripts->has_started = true;
        rp_scripts_reload(scripts);
        enter(scripts, call_named, "start");
    }
    enter(scripts, rp_scripts_dispatch, NULL);
}

static int call_answer(lua_State *lua) {
    static const char *const kinds[] = {"press", "change", "focus", "back"};
    const rp_ui_event *event = lua_touserdata(lua, 1);
    rp_lua_push_entry(lua, "answer");
    lua_pushstring(lua, kinds[event->kind]);
    lua_pushstring(lua, event->form);
    lua_pushstring(lua, event->widget);
    lua_pushinteger(lua, event->index + 1);
    lua_call(lua, 4, 0);
    return 0;
}

void rp_scripts_answer(rp_scripts *scripts, const rp_ui_event *event) {
    enter(scripts, call_answer, event);
}

rp_orders rp_scripts_orders(const rp_scripts *scripts) {
    return rp_order_list_all(&scripts->orders);
}

rp_orders rp_scripts_take_orders(rp_scripts *scripts) {
    const int first = scripts->taken, count = scripts->orders.count - first;
    scripts->taken += count;
    return (rp_orders){count ? scripts->orders.items + first : NULL, count};
}

void rp_scripts_postpone(rp_scripts *scripts, int count) {
    scripts->postponed = count;
}

const char *rp_scripts_prompt(const rp_scripts *scripts, int seat) {
    return scripts->prompts[seat];
}

// Its argument is a key to leave out, or NULL.
static int write_memory(lua_State *lua) {
    const char *spoilt = lua_touserdata(lua, 1);
    rp_lua_push_entry(lua, "memory");
    lua_call(lua, 0, 1);
    if (spoilt) rp_lua_set_text(lua, spoilt, NULL);
    rp_lua_to_json(lua, -1, "scripts: saved");
    return 0;
}

json_t *rp_scripts_memory(rp_scripts *scripts) {
    const bool is_written =
        enter(scripts, write_memory, NULL) || enter(scripts, write_memory, "saved");
    return is_written ? json_incref(scripts->held) : NULL;
}
