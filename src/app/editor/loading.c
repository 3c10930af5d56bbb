// The game, the models and the lists of files that workspaces show.
#include "data/loading.h"
#include "editor_state.h"

#include <stdio.h>

enum { MAX_FOLDER_DEPTH = 8 }; // also ends a loop of symbolic links

static void drop_library(rp_editor *editor) {
    rp_editor_state *state = editor->state;
    for (int i = 0; i < state->uploads.count; i++)
        rp_visual_free(editor->renderer, state->uploads.items[i].visual);
    state->uploads.items = NULL;
    state->uploads.count = 0;
    rp_bundle_free(editor->library);
}

// The library holds the game's models too, so that their visuals outlast a load. False if it has
// older ones.
static bool hold_models(rp_bundle *library, const rp_game *game) {
    const rp_model_uses uses = rp_bundle_models(game->bundle);
    bool are_held = library != NULL;
    for (int i = 0; i < uses.count && are_held; i++)
        are_held = rp_bundle_model(library, uses.items[i].path, NULL) == uses.items[i].model;
    return are_held;
}

static bool renew_library(rp_editor *editor, rp_error *error) {
    rp_bundle *library = rp_bundle_create(&editor->state->shelf, error);
    if (!library) return false;
    hold_models(library, editor->game);
    drop_library(editor);
    editor->library = library;
    editor->library_loads++;
    if (editor->renderer) rp_renderer_refresh(editor->renderer);
    return true;
}

bool rp_editor_load(rp_editor *editor, rp_error *error) {
    rp_game *game = rp_game_load(&editor->state->shelf, error);
    if (!game) return false;
    rp_game_free(editor->game);
    editor->game = game;
    editor->loads++;
    rp_editor_animate(editor);
    rp_editor_list_faults(editor);
    return hold_models(editor->library, game) || renew_library(editor, error);
}

void rp_editor_freshen(rp_editor *editor) {
    json_decref(editor->state->assets);
    editor->state->assets = NULL;
    const bool models_changed = rp_bundle_is_stale(editor->library, false);
    if (!models_changed && !rp_bundle_is_stale(editor->game->bundle, false)) return;
    rp_editor_load(editor, NULL);
    if (models_changed) renew_library(editor, NULL);
    rp_editor_check(editor, true);
}

void rp_editor_unload(rp_editor *editor) {
    drop_library(editor);
    rp_game_free(editor->game);
    json_decref(editor->state->assets);
}

void rp_editor_choose_scene(rp_editor *editor, const char *name) {
    rp_editor_state *state = editor->state;
    SDL_utf8strlcpy(state->scene, name ? name : "", sizeof state->scene);
    editor->setup.scene = name ? state->scene : NULL;
    rp_free(state->checker.navmesh);
    rp_free(state->checker.octree);
    state->checker.navmesh = NULL;
    state->checker.octree = NULL;
    rp_editor_check(editor, false);
}

const rp_model *rp_editor_model(rp_editor *editor, const char *path) {
    return rp_bundle_model(editor->library, path, NULL);
}

const rp_visual *rp_editor_visual(rp_editor *editor, const rp_model *model) {
    rp_editor_state *state = editor->state;
    if (!model || !editor->renderer) return NULL;
    for (int i = 0; i < state->uploads.count; i++)
        if (state->uploads.items[i].model == model) return state->uploads.items[i].visual;
    const int index = rp_bundle_model_index(editor->library, model);
    const char *path = index == RP_NONE ? "a model" : editor->library->models.items[index].path;
    const rp_upload upload = {model, rp_visual_create(editor->renderer, model, path, NULL)};
    RP_APPEND(editor->library, state->uploads, &upload);
    return upload.visual;
}

static bool has_suffix(const char *path, const char *suffixes) {
    const size_t length = strlen(path);
    for (size_t size; *suffixes; suffixes += size + (suffixes[size] != 0)) {
        size = strcspn(suffixes, " ");
        if (length > size && !SDL_strncasecmp(path + length - size, suffixes, size)) return true;
    }
    return false;
}

static void gather(json_t *paths, const char *folder, const char *suffixes, int depth) {
    rp_file_list *list = rp_files_list(folder, "", NULL);
    for (int i = 0; list && i < list->count; i++) {
        const char *path = list->paths[i];
        if (has_suffix(path, suffixes))
            json_array_append_new(paths, json_string(path));
        else if (depth < MAX_FOLDER_DEPTH && rp_file_is_folder(path))
            gather(paths, path, suffixes, depth + 1);
    }
    rp_free(list);
}

const json_t *rp_editor_assets(rp_editor *editor, const char *suffixes) {
    rp_editor_state *state = editor->state;
    if (!state->assets) state->assets = json_object();
    if (!json_object_get(state->assets, suffixes)) {
        json_t *paths = json_array();
        gather(paths, "", suffixes, 0);
        json_object_set_new(state->assets, suffixes, paths);
    }
    return json_object_get(state->assets, suffixes);
}

rp_run *rp_editor_run(rp_editor *editor, rp_run_def def, rp_error *error) {
    def.setup.game = editor->setup.game;
    def.setup.assets = editor->setup.assets;

    return rp_run_create(&def, error);
}
