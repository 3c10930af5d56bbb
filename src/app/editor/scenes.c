// The game's scenes, and which of them is being edited.
#include "editor_state.h"

#include <stdio.h>
#include <string.h>

bool rp_is_scene_file(const char *path) {
    return !strncmp(path, "scenes/", strlen("scenes/"));
}

json_t *rp_editor_scenes(rp_editor *editor) {
    const json_t *paths = rp_editor_assets(editor, ".json");
    json_t *names = json_array();
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        if (rp_is_scene_file(path) && rp_file_is_own(path))
            json_array_append_new(names, json_stringn(path + strlen("scenes/"),
                                                      strlen(path) - strlen("scenes/.json")));
    }
    return names;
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

void rp_editor_add_scene(rp_editor *editor, const char *name) {
    char path[RP_PATH_SIZE + 16], resolved[RP_PATH_SIZE];
    snprintf(path, sizeof path, "scenes/%s.json", name);
    if (!*name || strpbrk(name, ".<>\"|?*") || !rp_path_resolve(resolved, NULL, path, NULL) ||
        strcmp(path, resolved) != 0 || name[strlen(name) - 1] == '/') {
        rp_editor_tell(
            editor, "A scene's name takes letters, digits and underscores, and has no \".json\".");
    } else if (rp_file_exists(path)) {
        rp_editor_tell(editor, "There is a scene of that name already.");
    } else {
        rp_editor_step(editor, "New scene");
        rp_entry *root = rp_document_root(rp_editor_need_file(editor, path));
        rp_entry_put(root, "navigation", json_pack("{s:f}", "radius", 0.4));
        rp_entry_need(root, "nodes", JSON_ARRAY);
        rp_editor_publish(editor, true);
        rp_editor_forget_assets(editor);
        rp_editor_choose_scene(editor, name);
    }
}

rp_entry *rp_editor_scene_root(rp_editor *editor) {
    char path[RP_PATH_SIZE];
    if (!editor->setup.scene) return NULL;
    snprintf(path, sizeof path, "scenes/%s.json", editor->setup.scene);
    return rp_document_root(rp_editor_file(editor, path));
}
