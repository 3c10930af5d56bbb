// All that an import writes lies over the game as drafts, is checked there, and only then reaches
// the disk.
#include "confinement.h"
#include "drafts.h"
#include "files.h"
#include "importing.h"
#include "json_text.h"
#include "system_file.h"

#include <physfs.h>
#include <string.h>

typedef struct rp_staged {
    struct rp_staged *next;
    const char *path;
    char *old; // what is on the disk, or NULL
    size_t old_size;
    const char *new_folder; // the highest that had to be made for it, or NULL
    bool is_ready;          // its new bytes lie beside it
    bool is_written;
} rp_staged;

static const char *record_path(rp_importing *job) {
    return rp_import_format(job, ".imports/%s.json", job->name);
}

// Stock files lie under the game's, and are never replaced.
static bool is_on_disk(const char *path) {
    const char *folder = PHYSFS_getRealDir(path);
    return folder && !strcmp(folder, rp_files_own_folder());
}

static bool stage(rp_importing *job, const char *path, const void *bytes, size_t size) {
    if (!rp_path_is_confined(job->def->into, path, job->error)) return false;
    rp_staged **link = &job->staged;
    while (*link && strcmp((*link)->path, path) != 0) link = &(*link)->next;
    if (!*link) {
        *link = rp_arena_array(&job->arena, 1, sizeof **link, job->error);
        if (!*link) return false;
        (*link)->path = rp_import_format(job, "%s", path);
        if (is_on_disk(path) &&
            !((*link)->old = rp_file_read_saved(path, &(*link)->old_size, job->error)))
            return false;
    }
    return rp_draft_set(path, bytes, size, job->error);
}

static json_t *last_guess(const rp_importing *job, const char *path) {
    return json_object_get(json_object_get(job->record, "files"), path);
}

static bool may_write(rp_importing *job, const char *path) {
    return last_guess(job, path) || !is_on_disk(path) ||
           rp_fail(job->error, RP_ERROR_INVALID,
                   "%s: is already there, and no import wrote it; choose another --name", path);
}

bool rp_import_put(rp_importing *job, const char *path, const void *bytes, size_t size) {
    if (!may_write(job, path)) return false;
    json_object_set_new(json_object_get(job->record, "files"), path, json_true());
    return stage(job, path, bytes, size);
}

bool rp_import_amend(rp_importing *job, const rp_document *document) {
    size_t size;
    if (rp_project_is_exhausted(job->project))
        return rp_fail(job->error, RP_ERROR_MEMORY, "out of memory");
    char *bytes = rp_document_print(document, &size, job->error);
    const bool staged = bytes && stage(job, rp_document_path(document), bytes, size);
    rp_free(bytes);
    return staged;
}

// The file as the user left it, or else an empty one.
static rp_document *open_document(rp_importing *job, const char *path) {
    static const char empty[] = "{\n  \"version\": 1\n}\n";
    rp_document *document = rp_project_find(job->project, path);
    if (!document)
        document = is_on_disk(path)
                       ? rp_project_open(job->project, path, job->error)
                       : rp_project_add(job->project, path, empty, strlen(empty), job->error);
    if (!document || !rp_document_fault(document)) return document;
    rp_fail(job->error, RP_ERROR_SYNTAX, "%s", rp_document_fault(document));
    return NULL;
}

json_t *rp_import_corrected(rp_importing *job, const char *path, const json_t *guess) {
    const rp_document *document = may_write(job, path) ? open_document(job, path) : NULL;
    if (!document) return NULL;
    const json_t *old = last_guess(job, path);
    json_t *edited = rp_entry_json(rp_document_root(document));
    json_t *merged =
        old && is_on_disk(path) ? rp_json_merge(old, edited, guess) : json_deep_copy(guess);
    json_decref(edited);
    if (merged && guess) return merged;
    json_decref(merged);
    rp_fail(job->error, RP_ERROR_MEMORY, "%s: out of memory, or a name is not UTF-8", path);
    return NULL;
}

static bool write_json(rp_importing *job, const char *path, json_t *value) {
    const rp_document *document = value ? open_document(job, path) : NULL;
    rp_entry_set(rp_document_root(document), value);
    return document && rp_import_amend(job, document);
}

bool rp_import_guess(rp_importing *job, const char *path, json_t *guess) {
    json_t *corrected = rp_import_corrected(job, path, guess);
    if (corrected && !json_equal(corrected, guess))
        rp_import_say(job, "kept", "your edits to %s", path);
    const bool written = write_json(job, path, corrected);
    json_object_set_new(json_object_get(job->record, "files"), path, guess);
    return written;
}

bool rp_import_read_record(rp_importing *job) {
    const char *path = record_path(job);
    job->record =
        is_on_disk(path)
            ? rp_json_load(path, job->error)
            : json_pack("{s:i, s:s, s:{}}", "version", 1, "note",
                        "What import guessed, by which it tells your edits. Leave it be.", "files");
    return job->record && (json_is_object(json_object_get(job->record, "files")) ||
                           rp_fail(job->error, RP_ERROR_INVALID, "%s: files: is missing", path));
}

static bool had_fault(const rp_game *game, const char *message) {
    const rp_data_faults faults = rp_bundle_faults(game->bundle);
    for (int i = 0; i < faults.count; i++)
        if (!strcmp(faults.items[i].message, message)) return true;
    return false;
}

bool rp_import_check(rp_importing *job) {
    job->checked = rp_game_load(&job->shelf, job->error);
    if (!job->checked) return false;
    const rp_data_faults faults = rp_bundle_faults(job->checked->bundle);
    for (int i = 0; i < faults.count; i++) {
        const rp_data_fault *f = &faults.items[i];
        if (!f->harmless && !had_fault(job->game, f->message))
            return rp_fail(job->error, f->code, "%s", f->message);
        rp_import_say(job, "warning", "%s", f->message);
    }
    return true;
}

static const char *in_game(rp_importing *job, const char *path, size_t length) {
    return rp_import_format(job, "%s/%.*s", job->def->into, (int)length, path);
}

static bool make_folders(rp_importing *job, rp_staged *file) {
    for (const char *slash = file->path; (slash = strchr(slash + 1, '/'));) {
        const char *folder = rp_import_format(job, "%.*s", (int)(slash - file->path), file->path);
        if (is_on_disk(folder)) continue;
        if (!file->new_folder) file->new_folder = folder;
        if (!rp_folder_make(in_game(job, folder, strlen(folder)), job->error)) return false;
    }
    return true;
}

static bool get_ready(rp_importing *job, rp_staged *file) {
    size_t size;
    char *bytes = rp_file_read(file->path, &size, job->error);
    const bool is_same =
        bytes && file->old && size == file->old_size && !memcmp(bytes, file->old, size);
    file->is_ready =
        bytes && !is_same && make_folders(job, file) &&
        rp_system_file_draft(in_game(job, file->path, RP_PATH_SIZE), bytes, size, job->error);
    rp_free(bytes);
    return is_same || file->is_ready;
}

static bool put_in_place(rp_importing *job, rp_staged *file) {
    if (!file->is_ready) return true;
    file->is_ready = false;
    file->is_written = rp_system_file_adopt(in_game(job, file->path, RP_PATH_SIZE), job->error);
    return file->is_written;
}

// The last first, so that a folder is empty by the time that its maker comes to remove it.
static void take_back(rp_importing *job, const rp_staged *file) {
    if (!file) return;
    take_back(job, file->next);
    if (file->is_ready) rp_system_file_discard(in_game(job, file->path, RP_PATH_SIZE));
    if (file->is_written && file->old)
        rp_system_file_write(in_game(job, file->path, RP_PATH_SIZE), file->old, file->old_size,
                             NULL);
    if (file->old || !PHYSFS_setWriteDir(job->def->into)) return;
    if (file->is_written) PHYSFS_delete(file->path);
    for (size_t length = strlen(file->path);
         file->new_folder && length-- > strlen(file->new_folder);)
        if (file->path[length] == '/')
            PHYSFS_delete(rp_import_format(job, "%.*s", (int)length, file->path));
    PHYSFS_setWriteDir(NULL);
}

// Nothing is replaced until all is on the disk, so a full disk or a kill changes no file. The
// record goes first, since the next import would not replace a file that it does not list.
bool rp_import_commit(rp_importing *job, json_t *paths) {
    const char *record = record_path(job);
    bool done = write_json(job, record, json_incref(job->record));
    for (rp_staged *file = job->staged; done && file; file = file->next)
        done = get_ready(job, file);
    for (rp_staged *file = job->staged; done && file; file = file->next)
        if (!strcmp(file->path, record)) done = put_in_place(job, file);
    for (rp_staged *file = job->staged; done && file; file = file->next) {
        if (file->is_ready) json_array_append_new(paths, rp_json_text(file->path));
        done = put_in_place(job, file);
    }
    if (!done) take_back(job, job->staged);
    return done;
}

void rp_import_drop_drafts(rp_importing *job) {
    for (; job->staged; job->staged = job->staged->next) {
        rp_draft_set(job->staged->path, NULL, 0, NULL);
        rp_free(job->staged->old);
    }
}
