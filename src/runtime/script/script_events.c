// Hands a tick's events to the stock library, and its requests to the host.
#include "files.h"
#include "log.h"
#include "name_check.h"
#include "script_state.h"

#include <stdio.h>
#include <string.h>

static const char *name_in(const rp_script_scene *scene, const rp_event *event) {
    const rp_rules *rules = scene->game->rules;
    switch (event->kind) {
    case RP_EVENT_MOVE: return rp_rules_name(rules, RP_NAME_MOVE, event->move);
    case RP_EVENT_INPUT: return rp_rules_name(rules, RP_NAME_SIGNAL, event->signal);
    case RP_EVENT_WALL:
    case RP_EVENT_ENTER:
    case RP_EVENT_LEAVE:
        return event->collider == RP_NO_COLLIDER
                   ? NULL
                   : scene->stage->colliders.items[event->collider].name;
    default: return rp_rules_name(rules, RP_NAME_CUE, event->cue);
    }
}

static void tell_event(lua_State *lua, const rp_event *event) {
    rp_lua_push_entry(lua, "event");
    lua_pushstring(lua, rp_event_words[event->kind]);
    rp_lua_push_actor(lua, event->actor);
    lua_pushstring(lua, name_in(&rp_scripts_of(lua)->def.scene, event));
    rp_lua_push_vector(lua, event->point);
    rp_lua_push_actor(lua, event->maker);
    rp_lua_push_actor(lua, event->other);
    rp_lua_push_number(lua, event->damage);
    lua_call(lua, 7, 0);
}

static void tell_deaths(lua_State *lua) {
    rp_scripts *scripts = rp_scripts_of(lua);
    // A handler may list the actors into the same frame, but finds the same world.
    const int count =
        rp_world_views(scripts->def.scene.world, scripts->views, scripts->def.capacity);
    for (const rp_view *view = scripts->views; view < scripts->views + count; view++) {
        uint16_t *mourned = &scripts->mourned[view->id.slot];
        const bool is_news = view->dead && *mourned != view->id.generation;
        *mourned = view->dead ? view->id.generation : 0;
        if (!is_news) continue;
        rp_lua_push_entry(lua, "event");
        lua_pushliteral(lua, "death");
        rp_lua_push_actor(lua, view->id);
        lua_call(lua, 2, 0);
    }
}

// Before any handler runs, so that none meets an actor both as asked for and as it now is.
static void tell_births(lua_State *lua, rp_events events) {
    for (const rp_event *event = events.items; event < events.items + events.count; event++) {
        if (event->kind != RP_EVENT_SPAWN || event->maker.generation) continue;
        rp_lua_push_entry(lua, "notice_birth");
        rp_lua_push_actor(lua, event->actor);
        rp_lua_push_vector(lua, event->point);
        lua_call(lua, 2, 0);
    }
}

int rp_scripts_dispatch(lua_State *lua) {
    const rp_scripts *scripts = rp_scripts_of(lua);
    const rp_events events = rp_world_events(scripts->def.scene.world);
    tell_births(lua, events);
    for (int i = 0; i < events.count; i++)
        if (scripts->wanted >> events.items[i].kind & 1) tell_event(lua, &events.items[i]);
    tell_deaths(lua);
    rp_lua_push_entry(lua, "step");
    lua_call(lua, 0, 0);
    return 0;
}

// want(kind): most events have no handler, and so need never reach Lua.
static int want(lua_State *lua) {
    rp_scripts_of(lua)->wanted |= 1u << luaL_checkoption(lua, 1, NULL, rp_event_words);
    return 0;
}

// offer(seat from 1, text)
static int offer(lua_State *lua) {
    const lua_Integer seat = luaL_checkinteger(lua, 1);
    luaL_argcheck(lua, seat >= 1 && seat <= RP_MAX_PLAYERS, 1, "no such seat");
    snprintf(rp_scripts_of(lua)->prompts[seat - 1], RP_PROMPT_SIZE, "%s",
             luaL_optstring(lua, 2, ""));
    return 0;
}

// Faults are found here, where they have a line, and whether or not there is a screen.
static bool check_request(const rp_scripts *scripts, rp_request kind, const char *name,
                          rp_error *error) {
    char path[RP_PATH_SIZE];
    snprintf(path, sizeof path, kind == RP_REQUEST_TRAVEL ? "scenes/%s.json" : "%s", name);
    switch (kind) {
    case RP_REQUEST_IS_OPEN:
    case RP_REQUEST_SHOW: return rp_form_find(&scripts->def.scene.game->data, name, error);
    case RP_REQUEST_TRAVEL:
    case RP_REQUEST_MUSIC:
        return rp_file_exists(path) || rp_fail(error, RP_ERROR_NOT_FOUND, "no file %.400s", path);
    default: return true;
    }
}

// request(kind, name, value) gives the answer.
static int request(lua_State *lua) {
    static const char *const words[] = {"travel",    "checkpoint", "save",    "respawn", "outcome",
                                        "scores",    "show",       "is_open", "set",     "get",
                                        "translate", "cue",        "kick",    "music",   NULL};
    rp_scripts *scripts = rp_scripts_of(lua);
    const rp_request kind = (rp_request)luaL_checkoption(lua, 1, NULL, words);
    const char *name = luaL_optstring(lua, 2, NULL);
    rp_error error;
    if (name && !check_request(scripts, kind, name, &error))
        return luaL_error(lua, "%s", error.message);
    if (name && kind == RP_REQUEST_CUE && !rp_game_hears_cue(scripts->def.scene.game, name, &error))
        rp_lua_warn(lua, error.message);
    const json_t *value = rp_lua_to_json(lua, 3, name ? name : words[kind]);
    rp_sandbox_spend(lua, 10000);
    if (!scripts->def.request) return 0;
    json_t *answer = scripts->def.request(kind, name, value, scripts->def.context);
    rp_lua_push_json(lua, rp_scripts_hold(scripts, answer));
    return 1;
}

static bool has_widget(const rp_widget_def *widget, rp_suggestion *wanted) {
    if (!strcmp(widget->name, wanted->given)) return true;
    rp_suggestion_offer(wanted, widget->name);
    for (int i = 0; i < widget->children.count; i++)
        if (has_widget(&widget->children.items[i], wanted)) return true;
    return false;
}

// widget(name) fails unless some form has one.
static int widget(lua_State *lua) {
    const rp_game_data *data = &rp_scripts_of(lua)->def.scene.game->data;
    rp_suggestion wanted = {.given = luaL_checkstring(lua, 1)};
    rp_sandbox_spend(lua, 10000);
    for (int i = 0; i < data->forms.count; i++)
        if (has_widget(&data->forms.items[i].root, &wanted)) return 0;
    return luaL_error(lua, "no widget \"%s\"%s", wanted.given, rp_suggestion_text(&wanted));
}

const luaL_Reg rp_script_events[] = {
    {"widget", widget}, {"want", want}, {"offer", offer}, {"request", request}, {0}};
