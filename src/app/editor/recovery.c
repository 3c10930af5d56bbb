// Keeps unsaved work in the user's folder, and offers it back after a crash.
#include "editor_state.h"
#include "save/user_files.h"

#include <stdio.h>

enum { RECOVERY_VERSION = 1 };

// JSON's whole numbers are signed.
static json_int_t mark_of(const rp_open_file *file) {
    return (json_int_t)(file->contents >> 1);
}

void rp_editor_forget_work(rp_editor *editor) {
    rp_editor_state *state = editor->state;
    if (state->owns_recovery) rp_system_file_remove(state->recovery);
    state->owns_recovery = false;
}

void rp_editor_keep_work(rp_editor *editor) {
    rp_editor_state *state = editor->state;
    bool has_changed = false;
    for (rp_open_file *file = state->files; file; file = file->next) {
        has_changed |= file->kept != rp_document_revision(file->document);
        file->kept = rp_document_revision(file->document);
    }
    if (!has_changed || !*state->recovery || state->offers_recovery) return;
    json_t *files = json_object();
    for (const rp_open_file *file = state->files; file; file = file->next) {
        size_t size;
        char *bytes = rp_editor_is_unsaved(editor, file->document)
                          ? rp_document_print(file->document, &size, NULL)
                          : NULL;
        if (bytes)
            json_object_set_new(
                files, rp_document_path(file->document),
                json_pack("{s:I, s:s%}", "over", mark_of(file), "text", bytes, size));
        rp_free(bytes);
    }
    json_t *root = json_pack("{s:i, s:o*, s:O}", "version", RECOVERY_VERSION, "scene",
                             json_string(editor->setup.scene), "files", files);
    rp_error error;
    if (json_object_size(files) == 0)
        rp_editor_forget_work(editor);
    else if (rp_user_json_write(state->recovery, root, &error))
        state->owns_recovery = true;
    else
        rp_editor_say(editor, "Unsaved work would not survive a crash: %s", error.message);
    json_decref(root);
    json_decref(files);
}

static json_t *read_work(const rp_editor *editor, rp_error *error) {
    const char *path = editor->state->recovery;
    return rp_user_json_read(path, path, RECOVERY_VERSION, error);
}

static void restore(rp_editor *editor, const char *path, const json_t *kept) {
    char resolved[RP_PATH_SIZE];
    const json_t *text = json_object_get(kept, "text");
    if (!json_is_string(text) || !rp_path_resolve(resolved, NULL, path, NULL)) return;
    rp_open_file *file = rp_editor_find_file(editor, rp_editor_need_file(editor, resolved));
    if (file &&
        rp_document_replace(file->document, json_string_value(text), json_string_length(text),
                            NULL) &&
        json_integer_value(json_object_get(kept, "over")) != mark_of(file) && file->contents)
        rp_editor_dispute(editor, file);
}

static void recover(rp_editor *editor, int answer, const char *typed, void *context) {
    (void)typed, (void)context;
    rp_editor_state *state = editor->state;
    state->has_quit = answer == 2;
    if (state->has_quit) return;
    json_t *root = answer == 0 ? read_work(editor, NULL) : NULL, *kept;
    const char *path;
    rp_editor_step(editor, "Recover unsaved work");
    json_object_foreach(json_object_get(root, "files"), path, kept) restore(editor, path, kept);
    rp_editor_publish(editor, true);
    rp_editor_forget_assets(editor);
    const char *scene = json_string_value(json_object_get(root, "scene"));
    if (scene) rp_editor_choose_scene(editor, scene);
    json_decref(root);
    state->offers_recovery = false;
    state->owns_recovery = true;
    if (answer == 1) rp_editor_forget_work(editor);
}

void rp_editor_offer_recovery(rp_editor *editor) {
    rp_editor_state *state = editor->state;
    if (!*state->recovery || !rp_system_file_exists(state->recovery)) return;
    rp_error error;
    json_t *root = read_work(editor, &error), *kept;
    if (!root) {
        rp_user_file_reject(state->recovery, &error);
        rp_editor_tell(editor, error.message);
        return;
    }
    char text[RP_QUESTION_SIZE] = "The editor last ended with unsaved changes to:";
    const char *path;
    json_object_foreach(json_object_get(root, "files"), path, kept) {
        SDL_strlcat(text, "\n    ", sizeof text);
        SDL_strlcat(text, path, sizeof text);
    }
    json_decref(root);
    state->offers_recovery = true;
    rp_editor_ask(editor,
                  &(rp_question){text, {"Recover", "Discard", "Quit"}, .answered = recover});
}
