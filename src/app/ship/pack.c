#include "files.h"
#include "path_text.h"
#include "ship.h"
#include "system_file.h"

#include <minizip/zip.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char pack_mark[] = "riposte-pack.json", pack_mark_text[] = "{\"version\": 1}\n";

// With one date for all, the same game always makes the same bytes.
static bool add_entry(zipFile zip, const char *path, const char *bytes, size_t size) {
    enum { UTF8_NAME = 1 << 11 };
    const zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
    const bool is_dense = rp_has_suffix(path, ".png .ogg .jpg");
    return zipOpenNewFileInZip4_64(zip, path, &info, NULL, 0, NULL, 0, NULL,
                                   is_dense ? 0 : Z_DEFLATED, is_dense ? 0 : Z_BEST_SPEED, 0,
                                   -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, NULL, 0, 0,
                                   UTF8_NAME, 0) == ZIP_OK &&
           zipWriteInFileInZip(zip, bytes, (unsigned)size) == ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool add_files(zipFile zip, json_t *paths, int *count, rp_error *error) {
    const char **sorted = rp_allocate(NULL, json_object_size(paths) * sizeof *sorted, error);
    if (!sorted) return false;
    for (void *i = json_object_iter(paths); i; i = json_object_iter_next(paths, i))
        if (!rp_file_is_folder(json_object_iter_key(i)))
            sorted[(*count)++] = json_object_iter_key(i);
    qsort(sorted, (size_t)*count, sizeof *sorted, compare_paths);
    bool is_added = add_entry(zip, pack_mark, pack_mark_text, strlen(pack_mark_text));
    for (int i = 0; i < *count && is_added; i++) {
        size_t size;
        char *bytes = rp_file_read(sorted[i], &size, error);
        is_added = bytes && add_entry(zip, sorted[i], bytes, size);
        rp_free(bytes);
    }
    rp_free(sorted);
    return is_added;
}

// A pack's first entry is its mark, whose name follows a head of 30 bytes.
static bool holds_other_data(const char *path) {
    enum { NAME_AT = 30 };
    FILE *file = fopen(path, "r+b"); // unlike "rb", this does not wait for a pipe's other end
    if (!file) return false;
    char head[NAME_AT + sizeof pack_mark] = {0};
    const bool is_other =
        fseek(file, 0, SEEK_SET) != 0 ||
        (fread(head, 1, sizeof head - 1, file) > 0 && strcmp(head + NAME_AT, pack_mark) != 0);
    fclose(file);
    return is_other;
}

static bool write_pack(const char *path, json_t *paths, int *count, rp_error *error) {
    char draft[RP_DRAFT_PATH_SIZE];
    if (!rp_system_file_name_draft(draft, path, error) || !rp_system_file_draft(path, "", 0, error))
        return false;
    rp_fail(error, RP_ERROR_SYSTEM, "%s: cannot be written", path); // unless a read says otherwise
    zipFile zip = zipOpen64(draft, APPEND_STATUS_CREATE);
    const bool is_added = zip && add_files(zip, paths, count, error);
    if (zip && zipClose(zip, NULL) == ZIP_OK && is_added) return rp_system_file_adopt(path, error);
    rp_system_file_discard(path);
    return false;
}

bool rp_pack_game(const char *path, rp_pack_result *result, rp_error *error) {
    *result = (rp_pack_result){0};
    if (holds_other_data(path))
        return rp_fail(error, RP_ERROR_INVALID, "%s: the file is there already, and is not a pack",
                       path);
    json_t *paths = json_object();
    const bool is_packed =
        rp_pack_contents(paths, result, error) && write_pack(path, paths, &result->files, error);
    json_decref(paths);
    return is_packed;
}
