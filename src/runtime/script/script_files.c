// Loads scripts, runs their handlers, and says where in them a fault is.
#include "accents.h"
#include "data/loading.h"
#include "files.h"
#include "script_state.h"
#include "text_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SOURCE_SIZE = 1 << 20, MAX_REPORTS = 100, MAX_FOLDER_DEPTH = 8 };

void rp_scripts_report(rp_scripts *scripts, const char *fault) {
    if (json_object_get(scripts->reported, fault) ||
        json_object_size(scripts->reported) >= MAX_REPORTS)
        return;
    json_object_set_new_nocheck(scripts->reported, fault, json_true());
    scripts->def.report(fault, scripts->def.context);
}

static const char *source_in(const char *path, const char *text, size_t size, rp_error *error) {
    if (*text == LUA_SIGNATURE[0]) {
        rp_fail(error, RP_ERROR_UNSUPPORTED, "%s: it is compiled; give its source", path);
        return NULL;
    }
    const char *start = rp_text_start(path, text, size, error);
    return start && *start == '#' ? start + strcspn(start, "\n") : start; // "#!/usr/bin/env lua"
}

bool rp_lua_load(lua_State *lua, const char *path) {
    rp_scripts *scripts = rp_scripts_of(lua);
    rp_error error;
    size_t size = 0;
    char chunk[RP_PATH_SIZE];
    snprintf(chunk, sizeof chunk, "@%s", path);
    char *text = rp_file_read_up_to(path, MAX_SOURCE_SIZE, &size, &error);
    if (scripts->sources && !rp_bundle_watches(scripts->sources, path) &&
        !(text && rp_bundle_confirm(scripts->sources, path, rp_hash(text, size, 0) | 1)))
        rp_bundle_path(scripts->sources, path, NULL); // so that it is noticed once it is there
    const char *start = text ? source_in(path, text, size, &error) : NULL;
    char *composed;
    if (!start || !rp_text_compose(start, &composed)) {
        if (start) rp_fail(&error, RP_ERROR_MEMORY, "%s: out of memory", path);
        rp_free(text);
        lua_pushstring(lua, error.message);
        return false;
    }
    if (composed) start = composed;
    const int status = luaL_loadbufferx(lua, start, strlen(start), chunk, "t");
    free(composed);
    rp_free(text);
    return status == LUA_OK;
}

// load(name, globals) gives the chunk of scripts/NAME.lua, or nil and a message.
static int load(lua_State *lua) {
    char path[RP_PATH_SIZE];
    rp_error error;
    const char *name = luaL_checkstring(lua, 1);
    lua_pushnil(lua);
    if (!rp_path_resolve(path, NULL, lua_pushfstring(lua, "scripts/%s.lua", name), &error))
        return luaL_error(lua, "%s", error.message);
    lua_pop(lua, 1);
    if (!rp_lua_load(lua, path)) return 2;
    lua_pushvalue(lua, 2);
    lua_setupvalue(lua, -2, 1);
    return 1;
}

static bool is_games(const lua_Debug *frame) {
    return *frame->source == '@' &&
           strncmp(frame->source + 1, RP_SCRIPT_LIBRARY, strlen(RP_SCRIPT_LIBRARY)) != 0;
}

// The innermost call that is in one of the game's own files.
static bool find_caller(lua_State *lua, lua_Debug *frame) {
    enum { MAX_LEVELS = 100 };
    for (int level = 0; level < MAX_LEVELS && lua_getstack(lua, level, frame); level++)
        if (lua_getinfo(lua, "Sl", frame) && is_games(frame)) return true;
    return false;
}

void rp_lua_warn(lua_State *lua, const char *cause) {
    lua_Debug frame;
    rp_error fault;
    if (find_caller(lua, &frame))
        rp_fail(&fault, RP_ERROR_INVALID, "%s:%d: %s", frame.source + 1, frame.currentline, cause);
    else // a tail call has left no trace
        rp_fail(&fault, RP_ERROR_INVALID, "scripts: %s", cause);
    rp_scripts_report(rp_scripts_of(lua), fault.message);
}

// A message without the "FILE:LINE: " that Lua may have put before it.
static const char *cause_in(const char *message) {
    const char *place = strstr(message, ".lua:");
    if (!place || memchr(message, ' ', (size_t)(place - message))) return message;
    const char *end = place + strlen(".lua:") + strspn(place + strlen(".lua:"), "0123456789");
    return strncmp(end, ": ", 2) == 0 ? end + 2 : message;
}

// The handler is at index 2, and stands in where a tail call has left no trace of the game's code.
static void report_failure(lua_State *lua, lua_State *thread, int status) {
    const char *message =
        lua_type(thread, -1) == LUA_TSTRING ? lua_tostring(thread, -1) : "an error that is no text";
    if (status == LUA_ERRMEM) message = "out of memory: scripts may have 64 MB, and a text 1 MB";
    lua_Debug frame;
    if (!find_caller(thread, &frame)) {
        lua_pushvalue(lua, 2);
        lua_getinfo(lua, ">S", &frame);
        frame.currentline = frame.linedefined;
    }
    rp_error fault;
    if (strncmp(message, "scripts/", strlen("scripts/")) == 0)
        rp_fail(&fault, RP_ERROR_INVALID, "%s", message);
    else
        rp_fail(&fault, RP_ERROR_INVALID, "%s:%d: %s", frame.source + 1, frame.currentline,
                cause_in(message));
    rp_scripts_report(rp_scripts_of(lua), fault.message);
}

// resume(thread, handler, ...) gives whether it was sound, and whether it passed a limit.
static int resume(lua_State *lua) {
    lua_State *thread = lua_tothread(lua, 1);
    const int arguments = lua_gettop(lua) - 2;
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    luaL_argcheck(lua, thread && lua_checkstack(thread, arguments), 1, "cannot be resumed");
    lua_xmove(lua, thread, arguments);
    bool ran_out;
    const int status = rp_sandbox_resume(lua, thread, arguments, &ran_out);
    if (status > LUA_YIELD) report_failure(lua, thread, status);
    lua_pushboolean(lua, status <= LUA_YIELD);
    lua_pushboolean(lua, ran_out || status == LUA_ERRMEM);
    return 2;
}

static int report(lua_State *lua) {
    rp_scripts_report(rp_scripts_of(lua), luaL_checkstring(lua, 1));
    return 0;
}

// suggest(given, names) gives `; did you mean "NAME"?`, or the empty text.
static int suggest(lua_State *lua) {
    rp_suggestion suggestion = {.given = luaL_checkstring(lua, 1)};
    luaL_checktype(lua, 2, LUA_TTABLE);
    for (lua_pushnil(lua); lua_next(lua, 2); lua_pop(lua, 1))
        if (lua_type(lua, -2) == LUA_TSTRING)
            rp_suggestion_offer(&suggestion, lua_tostring(lua, -2));
    lua_pushstring(lua, rp_suggestion_text(&suggestion));
    return 1;
}

// The names of the game's scripts, and those of the scene's.
static int files(lua_State *lua) {
    rp_lua_push_names(lua, rp_scripts_of(lua)->def.scene.game->scripts);
    rp_lua_push_names(lua, rp_scripts_of(lua)->def.scene.stage->scene.scripts);
    return 2;
}

const luaL_Reg rp_script_files[] = {{"load", load},       {"resume", resume}, {"report", report},
                                    {"suggest", suggest}, {"files", files},   {0}};

static int check_file(lua_State *lua) {
    return rp_lua_load(lua, lua_touserdata(lua, 1)) ? 0 : lua_error(lua);
}

static void check_folder(rp_scripts *scripts, const char *folder, int depth) {
    rp_file_list *list = rp_files_list(folder, "", NULL);
    for (int i = 0; list && i < list->count; i++) {
        const char *path = list->paths[i], *suffix = strrchr(path, '.');
        if (!rp_file_is_own(path)) continue;
        if (rp_file_is_folder(path)) {
            if (depth < MAX_FOLDER_DEPTH) check_folder(scripts, path, depth + 1);
        } else if (suffix && !strcmp(suffix, ".lua") &&
                   !rp_sandbox_call(&scripts->sandbox, check_file, path)) {
            scripts->def.report(lua_tostring(scripts->sandbox.lua, -1), scripts->def.context);
        }
    }
    rp_free(list);
}

void rp_scripts_check_syntax(void (*report_fault)(const char *, void *), void *context) {
    rp_scripts scripts = {.def = {.report = report_fault, .context = context}};
    rp_error error;
    if (rp_sandbox_open(&scripts.sandbox, &error))
        check_folder(&scripts, "scripts", 0);
    else
        report_fault(error.message, context);
    if (scripts.sandbox.lua) lua_close(scripts.sandbox.lua);
}
