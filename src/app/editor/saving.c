// Keeps documents and their files in step: opening, saving, and changes made outside.
#include "accents.h"
#include "confinement.h"
#include "drafts.h"
#include "editor_state.h"
#include "json_text.h"
#include "path_text.h"
#include "save/user_files.h"

#include <stdio.h>

static const char empty_file[] = "{\n  \"version\": 1\n}\n";
static const char reloading[] = "Reload from disk";

rp_open_file *rp_editor_find_file(const rp_editor *editor, const rp_document *document) {
    rp_open_file *file = editor->state->files;
    while (file && file->document != document) file = file->next;
    return file;
}

static uint64_t contents_of(const char *bytes, size_t size) {
    return bytes ? rp_hash(bytes, size, 0) | 1 : 0;
}

// With no stamp, it starts as a file that is not there.
static rp_document *add_file(rp_editor *editor, const char *path, uint64_t stamp) {
    rp_document *document = NULL;
    rp_open_file *file = rp_allocate(NULL, sizeof *file, NULL);
    if (!file) return NULL;
    size_t size = 0;
    rp_error error = {0};
    file->stamp = stamp;
    char *bytes = file->stamp ? rp_file_read_saved(path, &size, &error) : NULL;
    if (bytes || !file->stamp)
        document = rp_project_add(editor->project, path, bytes ? bytes : empty_file,
                                  bytes ? size : strlen(empty_file), &error);
    file->contents = contents_of(bytes, size);
    rp_free(bytes);
    if (!document) {
        rp_free(file);
        return NULL;
    }
    file->document = document;
    file->saved = file->drafted = file->kept = rp_document_revision(document);
    file->blank = file->stamp ? 0 : file->saved;
    file->is_damaged = rp_document_fault(document) != NULL;
    file->next = editor->state->files;
    editor->state->files = file;
    return document;
}

rp_document *rp_editor_file(rp_editor *editor, const char *path) {
    return rp_file_exists(path) ? rp_editor_need_file(editor, path) : NULL;
}

rp_document *rp_editor_need_file(rp_editor *editor, const char *path) {
    rp_document *document = rp_project_find(editor->project, path);
    return document ? document : add_file(editor, path, rp_file_stamp_saved(path));
}

bool rp_editor_is_unsaved(const rp_editor *editor, const rp_document *document) {
    const rp_open_file *file = rp_editor_find_file(editor, document);
    return file && file->saved != rp_document_revision(document);
}

void rp_editor_publish(rp_editor *editor, bool all) {
    bool game_changed = false, scene_changed = false;
    for (rp_open_file *file = editor->state->files; file; file = file->next) {
        const char *path = rp_document_path(file->document);
        const uint64_t revision = rp_document_revision(file->document);
        if (file->drafted == revision || (!all && rp_is_scene_file(path))) continue;
        size_t size = 0;
        char *bytes =
            revision == file->saved ? NULL : rp_document_print(file->document, &size, NULL);
        if ((bytes || revision == file->saved) && rp_draft_set(path, bytes, size, NULL))
            file->drafted = revision;
        rp_free(bytes);
        *(rp_is_scene_file(path) ? &scene_changed : &game_changed) = true;
    }
    if (game_changed) rp_editor_load(editor, NULL);
    if (game_changed || scene_changed) rp_editor_check(editor, false);
}

// The document is now as the disk has it.
static void settle(rp_open_file *file) {
    file->saved = rp_document_revision(file->document);
    file->drafted = 0;
}

// Taking the disk's side is an edit like any other, so even that can be undone.
static void reload(rp_editor *editor, rp_open_file *file) {
    const char *path = rp_document_path(file->document);
    size_t size = 0;
    rp_error error;
    char *bytes = rp_file_read_saved(path, &size, &error);
    if ((bytes || !file->stamp) && rp_document_replace(file->document, bytes ? bytes : empty_file,
                                                       bytes ? size : strlen(empty_file), &error)) {
        settle(file);
        rp_editor_say(editor, "%s has been %s outside the editor.", path,
                      bytes ? "changed" : "removed");
    } else {
        rp_editor_tell(editor, error.message);
    }
    rp_free(bytes);
}

static void judge(rp_editor *editor, int answer, const char *typed, void *context) {
    (void)typed;
    rp_open_file *file = context;
    file->is_disputed = false;
    rp_project_step(editor->project, reloading, 0);
    if (answer == 0) reload(editor, file);
}

void rp_editor_dispute(rp_editor *editor, rp_open_file *file) {
    char text[RP_QUESTION_SIZE];
    file->saved = 0; // no revision is as the disk has it
    if (file->is_disputed) return;
    file->is_disputed = true;
    snprintf(text, sizeof text,
             "%s has changed on disk, and you have unsaved changes to it here.\n\nReloading can be "
             "undone. If you keep yours, the next save replaces what is on disk.",
             rp_document_path(file->document));
    rp_editor_ask(editor, &(rp_question){text, {"Reload", "Keep mine"}, NULL, judge, file});
}

static void look_at(rp_editor *editor, rp_open_file *file, bool thorough) {
    const char *path = rp_document_path(file->document);
    const uint64_t stamp = rp_file_stamp_saved(path), before = file->contents;
    if (stamp == file->stamp && !thorough) return;
    size_t size = 0;
    char *bytes = rp_file_read_saved(path, &size, NULL);
    file->stamp = stamp;
    file->contents = contents_of(bytes, size);
    if (file->contents != before) {
        json_t *parsed = bytes ? rp_json_parse(path, bytes, size, NULL) : NULL;
        file->is_damaged = stamp && !parsed;
        json_decref(parsed);
        file->blank = 0;
        if (!rp_editor_is_unsaved(editor, file->document))
            reload(editor, file);
        else if (bytes)
            rp_editor_dispute(editor, file);
        else
            file->saved = 0;
        rp_editor_check(editor, true);
        rp_editor_animate(editor);
    }
    rp_free(bytes);
}

void rp_editor_look_outside(rp_editor *editor, bool thorough) {
    rp_project_step(editor->project, reloading, 0);
    for (rp_open_file *file = editor->state->files; file; file = file->next)
        look_at(editor, file, thorough);
}

void rp_editor_adopt(rp_editor *editor, const char *step, const json_t *paths) {
    rp_project_step(editor->project, step, 0);
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));

        // The importer's hidden record stays, with the model that it speaks of.
        if (*path == '.' || !rp_has_suffix(path, ".json")) continue;
        const rp_document *known = rp_project_find(editor->project, path);
        rp_open_file *file = rp_editor_find_file(editor, known ? known : add_file(editor, path, 0));
        if (!file) continue;
        // If it was not there, undoing and saving removes it.
        const uint64_t blank = file->stamp ? file->blank : rp_document_revision(file->document);
        look_at(editor, file, true);
        file->blank = blank;
    }
    rp_editor_say(editor, "%s", "");
}

// With no bytes, it removes the file, and a folder that was made for it if that is then empty.
static bool write_file(rp_editor *editor, rp_open_file *file, const char *bytes, size_t size,
                       rp_error *error) {
    char whole[RP_PATH_SIZE], folder[RP_PATH_SIZE], resolved[RP_PATH_SIZE];
    SDL_snprintf(folder, sizeof folder, "%s/", editor->state->folder);
    char path[RP_PATH_SIZE];
    SDL_strlcpy(path, rp_document_path(file->document), sizeof path);
    rp_path_respell(path);
    if (!rp_user_path(whole, folder, path, error) || !rp_path_is_confined(folder, path, error))
        return false;
    snprintf(folder, sizeof folder, "%.*s", (int)(strrchr(whole, '/') - whole), whole);
    if (!bytes) {
        rp_system_file_remove(whole);
        if (file->made_folder) rp_system_file_remove(folder);
        return true;
    }
    const bool lacks_folder = !rp_system_file_resolve(folder, resolved);
    file->made_folder |= lacks_folder;
    // Making one uses state that the baking thread may too.
    if (lacks_folder) rp_checker_poll(editor, true);
    return (!lacks_folder || rp_folder_make(folder, error)) &&
           rp_system_file_save(whole, bytes, size, error);
}

static bool save_file(rp_editor *editor, rp_open_file *file, rp_error *error) {
    const char *path = rp_document_path(file->document);
    if (file->is_damaged)
        return rp_fail(error, RP_ERROR_SYNTAX,
                       "%s: what is on disk does not parse, so it is not written over; mend it or "
                       "remove it, and save again",
                       path);
    if (rp_document_fault(file->document))
        return rp_fail(error, RP_ERROR_SYNTAX,
                       "%s: undoing has gone back to text that does not parse; redo first", path);
    // All that was put in a new file has been undone.
    const bool is_blank = rp_document_revision(file->document) == file->blank;
    size_t size = 0;
    char *bytes = is_blank ? NULL : rp_document_print(file->document, &size, error);
    const uint64_t contents = contents_of(bytes, size);
    const bool saved = (bytes || is_blank) &&
                       (contents == file->contents || write_file(editor, file, bytes, size, error));
    rp_free(bytes);
    if (!saved) return false;
    file->contents = contents;
    file->stamp = rp_file_stamp_saved(path);
    settle(file);
    return true;
}

bool rp_editor_save(rp_editor *editor) {
    int saved = 0, left = 0;
    const char *last = NULL;
    rp_project_seal(editor->project);
    for (rp_open_file *file = editor->state->files; file; file = file->next) {
        if (!rp_editor_is_unsaved(editor, file->document)) continue;
        rp_error error;
        look_at(editor, file, true);
        const bool is_saved = !file->is_disputed && save_file(editor, file, &error);
        if (!is_saved && !file->is_disputed) rp_editor_tell(editor, error.message);
        if (is_saved) last = rp_document_path(file->document);
        ++*(is_saved ? &saved : &left);
    }
    if (saved == 1)
        rp_editor_say(editor, "Saved %s.", last);
    else
        rp_editor_say(editor, saved || left ? "Saved %d files." : "Nothing has changed.", saved);
    if (saved) rp_editor_publish(editor, true);
    if (!left) rp_editor_forget_work(editor);
    return !left;
}
