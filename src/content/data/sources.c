// The files that a bundle read, and whether they have changed since.
#include "confinement.h"
#include "drafts.h"
#include "files.h"
#include "json_size.h"
#include "json_text.h"
#include "loading.h"

#include <string.h>

enum { MAX_FOLDER_DEPTH = 8, MAX_FILES = 8192 };

bool rp_bundle_watches(const rp_bundle *bundle, const char *path) {
    for (int i = 0; i < bundle->sources.count; i++)
        if (!strcmp(bundle->sources.items[i].path, path)) return true;
    return false;
}

// Notes a file, there or not, for rp_bundle_is_stale.
static void watch(rp_bundle *bundle, const char *path) {
    if (rp_bundle_watches(bundle, path)) return;
    const rp_source source = {.path = rp_bundle_format(bundle, "%s", path),
                              .stamp = rp_file_stamp(path)};
    RP_APPEND(bundle, bundle->sources, &source);
}

const char *rp_bundle_path(rp_bundle *bundle, const char *path, rp_error *error) {
    char resolved[RP_PATH_SIZE];
    if (!rp_path_resolve(resolved, NULL, path, error)) return NULL;
    if (!*resolved) {
        rp_fail(error, RP_ERROR_INVALID, "\"%s\" names no file", path);
        return NULL;
    }
    watch(bundle, resolved);
    if (rp_file_exists(resolved)) return rp_bundle_format(bundle, "%s", resolved);
    size_t size;
    rp_error cause = {0};
    rp_free(rp_file_read(resolved, &size, &cause)); // it knows why: the letter case, say
    rp_fail(error, RP_ERROR_NOT_FOUND, "%s%s", cause.message,
            strstr(cause.message, "no such file")
                ? "; paths start at the game's folder, or at one that --assets DIR adds"
                : "");
    return NULL;
}

// One that is there is not watched, since a change to it needs no new load.
bool rp_bundle_has_scripts(rp_bundle *bundle, const char *file, rp_names scripts) {
    bool has_all = true;
    for (int i = 0; i < scripts.count && bundle->faults.count < RP_MAX_FAULTS; i++) {
        const char *name = scripts.items[i],
                   *path = rp_bundle_format(bundle, "scripts/%s.lua", name);
        rp_error error;
        if (rp_file_exists(path) || (file && rp_bundle_path(bundle, path, &error))) continue;
        if (!file) return false;
        has_all = false;
        if (strstr(name, ".lua"))
            rp_fail(&error, error.code, "no script \"%s\"; give the NAME of scripts/NAME.lua alone",
                    name);
        rp_bundle_fault(bundle, error.code, file, rp_bundle_format(bundle, "scripts[%d]", i), "%s",
                        error.message);
    }
    return has_all;
}

void rp_bundle_report_unreadable(rp_bundle *bundle, const char *path, const rp_error *error) {
    const size_t length = strlen(path);
    const char *cause = error->message;
    if (!strncmp(cause, path, length) && cause[length] == ':') cause += length + 1;
    const int line = (int)strspn(cause, "0123456789");
    const char *column = cause + line + (line > 0);
    const int digits = line > 0 ? (int)strspn(column, "0123456789") : 0;
    const char *place =
        digits ? rp_bundle_format(bundle, "line %.*s, column %.*s", line, cause, digits, column)
               : "";
    if (digits) cause = column + digits + 1;
    rp_bundle_fault(bundle, error->code, path, place, "%s", cause + (*cause == ' '));
}

// Counts a file against the limits on a whole load.
static bool has_room_for(rp_bundle *bundle, const char *path, const char *bytes, size_t size) {
    bundle->bytes_read += size;
    bundle->values_read += rp_json_measure(bytes, size, rp_most_json).values;
    if (++bundle->files_read > MAX_FILES) rp_bundle_overflow(bundle, path, "", MAX_FILES, "files");
    if (bundle->bytes_read > RP_MAX_DATA_SIZE)
        rp_bundle_overflow(bundle, path, "", RP_MAX_DATA_SIZE >> 20, "MB");
    if (bundle->values_read > rp_most_json.values)
        rp_bundle_overflow(bundle, path, "", (int)rp_most_json.values, "values");
    return !bundle->is_full;
}

json_t *rp_bundle_read(rp_bundle *bundle, const char *path) {
    if (bundle->is_full) return NULL;
    rp_source source = {.path = rp_bundle_format(bundle, "%s", path), .stamp = rp_file_stamp(path)};
    rp_error error = {0};
    size_t size = 0;
    json_t *root = NULL;
    char *bytes = rp_file_read_up_to(path, RP_MAX_DATA_SIZE, &size, &error);
    if (bytes) {
        source.contents = rp_hash(bytes, size, 0) | 1;
        if (has_room_for(bundle, path, bytes, size))
            root = rp_json_parse(path, bytes, size, &error);
    }
    rp_free(bytes);
    RP_APPEND(bundle, bundle->sources, &source);
    if (json_is_object(root) || bundle->is_full) return root;
    if (root) rp_fail(&error, RP_ERROR_SYNTAX, "must hold one object, {...}, not an array");
    json_decref(root);
    rp_bundle_report_unreadable(bundle, path, &error);
    return NULL;
}

// As Notepad, or an editor that allows comments, may name a data file.
static void report_misnamed(rp_bundle *bundle, const char *path) {
    static const char *const endings[] = {".json.txt", ".jsonc", ".json5"};
    const char *ending = strstr(path, ".json");
    for (int i = 0; ending && i < RP_COUNT(endings); i++)
        if (!strcmp(ending, endings[i]))
            rp_bundle_fault(bundle, RP_OK, path, "", "is never read: its name must end in .json");
}

static bool leads_out(const char *path, rp_error *error) {
    const char *game = rp_files_own_folder();
    return game && !rp_path_is_confined(game, path, error);
}

// Returns a hash of the paths. With a bundle, it also adds them to `paths` and reports faults.
// Outside the folders of data, links may lead anywhere: to a build, say, or to an artist's sources.
static uint64_t walk(const char *folder, int depth, bool holds_data, rp_bundle *bundle,
                     rp_names *paths) {
    rp_error error;
    rp_file_list *data = rp_files_list(folder, ".json", &error);
    if (data && bundle && holds_data && paths->count + data->count > MAX_FILES) {
        rp_bundle_overflow(bundle, folder, "", MAX_FILES, "files");
        rp_free(data);
        return 0;
    }
    rp_file_list *all = data ? rp_files_list(folder, "", &error) : NULL;
    if (!all && bundle && (holds_data || depth == 0 || error.code == RP_ERROR_MEMORY))
        rp_bundle_report_unreadable(bundle, folder, &error);
    uint64_t hash = all != NULL;
    for (int i = 0, next = 0; all && i < all->count; i++) {
        const char *path = all->paths[i];
        const bool is_data = next < data->count && !strcmp(path, data->paths[next]);
        next += is_data;
        if (!rp_file_is_own(path)) continue;
        if (is_data) {
            hash = rp_hash_text(path, hash);
            const char *copy = bundle ? rp_bundle_format(bundle, "%s", path) : NULL;
            if (bundle) RP_APPEND(bundle, *paths, &copy);
        } else if (depth < MAX_FOLDER_DEPTH && rp_file_is_folder(path)) {
            hash += walk(path, depth + 1, holds_data, bundle, paths);
        } else if (bundle && holds_data && leads_out(path, &error)) {
            rp_bundle_report_unreadable(bundle, path, &error);
        } else if (bundle && holds_data && rp_file_is_folder(path)) {
            rp_bundle_fault(bundle, RP_OK, path, "",
                            "is never read: data may lie at most %d folders deep",
                            MAX_FOLDER_DEPTH);
        } else if (bundle) {
            report_misnamed(bundle, path);
        }
    }
    rp_free(data);
    rp_free(all);
    return hash;
}

rp_names rp_bundle_list(rp_bundle *bundle, const char *folder) {
    rp_names paths = {0};
    const rp_source source = {.path = rp_bundle_format(bundle, "%s", folder),
                              .is_folder = true,
                              .stamp = walk(folder, 0, *folder != 0, bundle, &paths)};
    RP_APPEND(bundle, bundle->sources, &source);
    return paths;
}

static bool has_changed(const rp_source *source, bool reread) {
    if (source->is_folder) return walk(source->path, 0, false, NULL, NULL) != source->stamp;
    if (rp_file_stamp(source->path) != source->stamp) return true;
    if (!reread || !source->contents) return false;
    size_t size;
    char *bytes = rp_file_read_up_to(source->path, RP_MAX_DATA_SIZE, &size, NULL);
    const bool same = bytes && (rp_hash(bytes, size, 0) | 1) == source->contents;
    rp_free(bytes);
    return !same;
}

bool rp_bundle_is_stale(const rp_bundle *bundle, bool reread) {
    for (int i = 0; i < bundle->sources.count; i++)
        if (has_changed(&bundle->sources.items[i], reread)) return true;
    return false;
}

bool rp_bundle_is_partly_stale(const rp_bundle *bundle, double from, double to) {
    const int64_t count = bundle->sources.count, first = (int64_t)(from * (double)count);
    for (int64_t i = first; i < (int64_t)(to * (double)count) && i < first + count; i++)
        if (has_changed(&bundle->sources.items[i % count], false)) return true;
    return false;
}

bool rp_bundle_confirm(rp_bundle *bundle, const char *path, uint64_t contents) {
    const rp_source source = {.path = rp_bundle_format(bundle, "%s", path),
                              .stamp = rp_file_stamp(path),
                              .contents = contents};
    return !has_changed(&source, true) && RP_APPEND(bundle, bundle->sources, &source);
}
