// The game, the models and the lists of files that workspaces show.
#include "data/loading.h"
#include "drafts.h"
#include "editor_state.h"
#include "path_text.h"

#include <stdlib.h>

enum { MAX_FOLDER_DEPTH = 8 }; // also ends a loop of symbolic links

static bool holds(const rp_bundle *bundle, const rp_model *model) {
    return bundle && rp_bundle_model_index(bundle, model) != RP_NONE;
}

// Comes before a bundle is freed, once another has taken its place.
static void drop_visuals(rp_editor *editor) {
    rp_editor_state *state = editor->state;
    int kept = 0;
    for (int i = 0; i < state->uploads.count; i++) {
        const rp_upload upload = state->uploads.items[i];
        if (holds(editor->library, upload.model) ||
            (editor->game && holds(editor->game->bundle, upload.model)) ||
            (editor->sound && holds(editor->sound->bundle, upload.model)))
            state->uploads.items[kept++] = upload;
        else
            rp_visual_free(editor->renderer, upload.visual);
    }
    state->uploads.count = kept;
}

static bool renew_library(rp_editor *editor, rp_error *error) {
    rp_bundle *old = editor->library, *library = rp_bundle_create(&editor->state->shelf, error);
    if (!library) return false;
    // Those that have not changed then need not be read again.
    for (int i = 0; old && i < old->models.count; i++)
        rp_bundle_model(library, old->models.items[i].path, NULL);
    editor->library = library;
    editor->library_loads++;
    drop_visuals(editor);
    rp_bundle_free(old);
    if (editor->renderer) rp_renderer_refresh(editor->renderer);
    return true;
}

bool rp_editor_load(rp_editor *editor, rp_error *error) {
    rp_game *old = editor->game, *game = rp_game_load(&editor->state->shelf, error);
    if (!game) return false;
    rp_game *old_sound = editor->sound;
    editor->game = game;
    if (game->rules) editor->sound = game;
    editor->loads++;
    drop_visuals(editor);
    if (old != old_sound) rp_game_free(old);
    if (old_sound != editor->sound) rp_game_free(old_sound);
    rp_editor_animate(editor);
    rp_editor_list_faults(editor);
    return editor->library || renew_library(editor, error);
}

void rp_editor_forget_assets(rp_editor *editor) {
    json_decref(editor->state->assets);
    editor->state->assets = NULL;
}

static uint64_t stamp_others(void) {
    static const char *const folders[] = {"scenes", "scripts", "tests"};
    uint64_t sum = 1;
    for (int i = 0; i < RP_COUNT(folders); i++) {
        rp_file_list *list = rp_files_list(folders[i], "", NULL);
        for (int k = 0; list && k < list->count; k++) sum += rp_file_stamp_saved(list->paths[k]);
        rp_free(list);
    }
    return sum;
}

void rp_editor_freshen(rp_editor *editor) {
    rp_editor_state *state = editor->state;
    const uint64_t before = state->others;
    state->others = stamp_others();
    const bool models_changed = rp_bundle_is_stale(editor->library, false);
    if (models_changed || rp_bundle_is_stale(editor->game->bundle, false))
        rp_editor_load(editor, NULL);
    else if (!before || before == state->others)
        return;
    if (models_changed) renew_library(editor, NULL);
    rp_editor_forget_assets(editor);
    rp_editor_check(editor, true);
}

void rp_editor_unload(rp_editor *editor) {
    free(editor->state->uploads.items); // the renderer frees the visuals
    rp_bundle_free(editor->library);
    if (editor->sound != editor->game) rp_game_free(editor->sound);
    rp_game_free(editor->game);
    json_decref(editor->state->assets);
}

const rp_model *rp_editor_model(rp_editor *editor, const char *path) {
    return rp_bundle_model(editor->library, path, NULL);
}

const rp_visual *rp_editor_visual(rp_editor *editor, const rp_model *model) {
    rp_editor_state *state = editor->state;
    if (!model || !editor->renderer) return NULL;
    for (int i = 0; i < state->uploads.count; i++)
        if (state->uploads.items[i].model == model) return state->uploads.items[i].visual;
    rp_upload *made = RP_GROW(state->uploads, 1);
    if (!made) return NULL;
    const int index = rp_bundle_model_index(editor->library, model);
    const char *path = index == RP_NONE ? "a model" : editor->library->models.items[index].path;
    *made = (rp_upload){model, rp_visual_create(editor->renderer, model, path, NULL), path};
    return made->visual;
}

static void gather(json_t *paths, const char *folder, const char *suffixes, int depth) {
    rp_file_list *list = rp_files_list(folder, "", NULL);
    for (int i = 0; list && i < list->count; i++) {
        const char *path = list->paths[i];
        if (rp_has_suffix(path, suffixes))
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
