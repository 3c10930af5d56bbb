// Finds the files that a game needs: those that its loads ask for, and those that its scripts may.
#include "files.h"
#include "path_text.h"
#include "script/scripts.h"
#include "ship.h"

#include <physfs.h>
#include <stdio.h>
#include <string.h>

enum { MAX_DEPTH = 32 }; // of folders

// Each object is a set, in the order of adding, and may grow while it is walked.
typedef struct search {
    json_t *paths;
    json_t *scenes; // a value is true if the game cannot do without that scene
    rp_shelf shelf;
    rp_game *game;
    rp_stage *stage; // held until the next has taken the models that they share
} search;

static void note_file(const char *path, void *paths) {
    json_object_set_new_nocheck(paths, path, json_true());
}

static void note_scene(search *s, const char *name, bool is_needed) {
    if (name && (is_needed || !json_object_get(s->scenes, name)))
        json_object_set_new_nocheck(s->scenes, name, json_boolean(is_needed));
}

static bool is_medium(const char *path) {
    return rp_has_suffix(path, ".lua .glsl .png .jpg .jpeg .webp .tga .dds .wav .ogg .flac");
}

// While the trace is on, asking is enough to put the file in the pack.
static bool is_there(const char *before, const char *name, const char *after) {
    char path[RP_PATH_SIZE];
    return snprintf(path, sizeof path, "%s%s%s", before, name, after) < RP_PATH_SIZE &&
           rp_file_exists(path);
}

// A script may put a name together as it runs, so the game's own sounds and images all go in. Its
// sources, builds, exports and private notes do not.
static bool find_media(json_t *paths, const char *folder, bool only_own, int depth,
                       rp_error *error) {
    if (depth == MAX_DEPTH || (depth > 0 && (is_there(folder, "/CMakeCache.txt", "") ||
                                             is_there(folder, "/game.pack", ""))))
        return true;
    rp_file_list *list = rp_files_list(folder, "", error);
    bool is_listed = list != NULL;
    for (int i = 0; is_listed && i < list->count; i++) {
        const char *path = list->paths[i];
        PHYSFS_Stat status;
        if ((only_own && !rp_file_is_own(path)) || !PHYSFS_stat(path, &status)) continue;
        if (status.filetype == PHYSFS_FILETYPE_DIRECTORY)
            is_listed = find_media(paths, path, only_own, depth + 1, error);
        else if ((status.filetype == PHYSFS_FILETYPE_REGULAR || !only_own) && is_medium(path))
            note_file(path, paths);
    }
    rp_free(list);
    return is_listed;
}

// Any text between two quotes may name a sound, an image, a module or a scene. Trying each stretch
// needs no reading of Lua, and one that is not a text names nothing.
static bool read_script(search *s, const char *path, rp_error *error) {
    static const char quotes[] = "\"'[]";
    size_t size;
    char *source = rp_file_read(path, &size, error);
    if (!source) return false;
    for (char *text = source, *end; (end = strpbrk(text, quotes)); text = end + 1) {
        *end = 0;
        if (is_medium(text)) is_there("", text, "");
        is_there("scripts/", text, ".lua");
        if (is_there("scenes/", text, ".json")) note_scene(s, text, false);
        for (char *dot = text; (dot = strchr(dot, '.'));) *dot = '/'; // require("lib.maths")
        is_there("scripts/", text, ".lua");
    }
    rp_free(source);
    return true;
}

static bool read_scene(search *s, const char *name, bool is_needed, rp_error *error) {
    rp_stage *stage = rp_stage_load(&s->shelf, s->game, name, error);
    rp_stage_free(s->stage);
    s->stage = stage;
    for (int i = 0; stage && i < stage->exits.count; i++)
        note_scene(s, stage->placements.items[stage->exits.items[i]].node->exit.scene, is_needed);
    return stage && (!is_needed || rp_bundle_is_sound(stage->bundle, error));
}

// Moves a cursor, which begins as NULL, to the next key. It stays on the last, for any that follow.
static const char *next_key(json_t *set, void **cursor) {
    void *next = *cursor ? json_object_iter_next(set, *cursor) : json_object_iter(set);
    if (next) *cursor = next;
    return json_object_iter_key(next);
}

// Scenes name scripts, and scripts scenes.
static bool follow_names(search *s, rp_error *error) {
    note_scene(s, s->game->scene, true);
    const rp_names own = rp_game_scenes(s->game), offered = s->game->scenes;
    for (int i = 0; i < own.count; i++) note_scene(s, own.items[i], true);
    for (int i = 0; i < offered.count; i++) note_scene(s, offered.items[i], true);
    bool is_read = s->game->scene || read_scene(s, NULL, true, error);
    for (void *scene = NULL, *path = NULL; is_read;) {
        const char *name = next_key(s->scenes, &scene);
        if (name)
            is_read = read_scene(s, name, json_is_true(json_object_iter_value(scene)), error);
        else if (!(name = next_key(s->paths, &path)))
            return true;
        else if (rp_has_suffix(name, ".lua") && !strstr(name, RP_SCRIPT_LIBRARY))
            is_read = read_script(s, name, error);
    }
    return false;
}

bool rp_pack_contents(json_t *paths, rp_pack_result *result, rp_error *error) {
    if (!find_media(paths, "", true, 0, error) ||
        !find_media(paths, RP_SCRIPT_LIBRARY, false, 0, error))
        return false;
    search s = {.paths = paths, .scenes = json_object()};
    rp_files_trace(note_file, paths);
    s.game = rp_game_load(&s.shelf, error);
    const bool is_sound =
        s.game && rp_bundle_is_sound(s.game->bundle, error) && follow_names(&s, error);
    rp_files_trace(NULL, NULL);
    if (is_sound) snprintf(result->title, sizeof result->title, "%s", s.game->title);
    rp_stage_free(s.stage);
    rp_game_free(s.game);
    json_decref(s.scenes);
    return is_sound;
}
