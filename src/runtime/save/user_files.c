// Gives a player's files their versions, and keeps those that cannot be read out of harm's way.
#include "user_files.h"
#include "data/reader.h"
#include "json_size.h"
#include "json_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Little-endian, and then the game's bytes.
typedef struct head {
    uint64_t sum; // of all that follows it
    char magic[4];
    int32_t version;
} head;

static const char magic[4] = {'R', 'P', 'U', 'F'};

bool rp_user_path(char path[RP_PATH_SIZE], const char *folder, const char *name, rp_error *error) {
    enum { SUFFIX_SIZE = 32 };
    return snprintf(path, RP_PATH_SIZE, "%s%s", folder, name) < RP_PATH_SIZE - SUFFIX_SIZE ||
           rp_fail(error, RP_ERROR_LIMIT, "%s: the path of its folder is too long", name);
}

char *rp_user_file_read(const char *path, size_t *size, rp_error *error) {
    return rp_system_file_read(path, RP_MAX_USER_FILE_SIZE, size, error);
}

static bool set_aside(const char *path, char aside[RP_PATH_SIZE]) {
    for (int number = 1; number < 1000; number++) {
        snprintf(aside, RP_PATH_SIZE, "%s.damaged-%d", path, number);
        if (!rp_system_file_exists(aside)) return rp_system_file_move(path, aside);
    }
    return false;
}

bool rp_user_file_reject(const char *path, rp_error *error) {
    char aside[RP_PATH_SIZE];
    const rp_error cause = error ? *error : (rp_error){0};
    const rp_status code = cause.code == RP_ERROR_NOT_FOUND ? RP_ERROR_INVALID : cause.code;
    if (set_aside(path, aside))
        return rp_fail(error, code, "%s. That file is kept as %s", cause.message, aside);
    return rp_fail(error, code, "%s. Nothing is saved over it until you move %s", cause.message,
                   path);
}

static bool check_version(const char *name, double found, int known, rp_error *error) {
    if (found < 1)
        return rp_fail(error, RP_ERROR_SYNTAX,
                       "%s: version: must be a number from 1 up, with no quotes", name);
    return found <= known ||
           rp_fail(error, RP_ERROR_UNSUPPORTED,
                   "%s: version: it is %.15g, and this game reads up to %d", name, found, known);
}

json_t *rp_user_json_read(const char *path, const char *name, int version, rp_error *error) {
    size_t size;
    char *bytes = rp_user_file_read(path, &size, error);
    if (!bytes) rp_fail_in(error, "%s", name);
    json_t *root = bytes ? rp_json_parse_saved(name, bytes, size, error) : NULL;
    rp_free(bytes);
    const double found = json_number_value(json_object_get(root, "version"));
    if (root && check_version(name, found, version, error)) return root;
    json_decref(root);
    return NULL;
}

rp_bundle *rp_user_json_unpack(json_t *root, const char *name, const rp_table *table, void *object,
                               rp_error *error) {
    rp_bundle *bundle = rp_bundle_create(NULL, error);
    if (!bundle) return NULL;
    json_t *keys = json_copy(root);
    bundle->exhausted |= !keys || json_object_size(keys) != json_object_size(root);
    json_object_del(keys, "version");
    rp_read_object(&(rp_reader){.bundle = bundle, .file = name}, table, keys, object);
    json_decref(keys);
    if (bundle->faults.count > 1) bundle->faults.count = 1; // no command lists the others
    if (rp_bundle_is_sound(bundle, error)) return bundle;
    rp_bundle_free(bundle);
    return NULL;
}

static bool could_be_read(const char *path, const char *text, size_t size, rp_error *error) {
    return size > RP_MAX_USER_FILE_SIZE
               ? rp_fail(error, RP_ERROR_LIMIT, "%s: it may have at most %d MB", path,
                         RP_MAX_USER_FILE_SIZE >> 20)
               : rp_json_check_size(path, text, size, rp_most_saved_json, error);
}

bool rp_user_json_write(const char *path, const json_t *root, rp_error *error) {
    char *text = json_dumps(root, JSON_INDENT(2));
    const size_t size = text ? strlen(text) : 0;
    const bool is_written = text ? could_be_read(path, text, size, error) &&
                                       rp_system_file_save(path, text, size, error)
                                 : rp_fail(error, RP_ERROR_MEMORY, "%s: out of memory", path);
    free(text);
    return is_written;
}

static uint64_t sum_of(const char *bytes, size_t size) {
    return rp_hash(bytes + sizeof(uint64_t), size - sizeof(uint64_t), 0);
}

static bool read_head(const rp_user_file *file, const char *bytes, size_t size, head *found,
                      rp_error *error) {
    if (size >= sizeof *found) memcpy(found, bytes, sizeof *found);
    if (size < sizeof *found || memcmp(found->magic, magic, sizeof magic) != 0 ||
        found->sum != sum_of(bytes, size))
        return rp_fail(error, RP_ERROR_SYNTAX, "%s: it is damaged", file->name);
    return check_version(file->name, found->version, file->version, error);
}

void *rp_user_file_load(const rp_user_file *file, size_t *size, int *version, rp_error *error) {
    char path[RP_PATH_SIZE];
    if (!rp_user_path(path, file->folder, file->name, error)) return NULL;
    size_t whole = 0;
    head found = {0};
    char *bytes = rp_user_file_read(path, &whole, error);
    if (!bytes) rp_fail_in(error, "%s", file->name);
    if (bytes && read_head(file, bytes, whole, &found, error)) {
        *size = whole - sizeof found;
        *version = found.version;
        return memmove(bytes, bytes + sizeof found, *size + 1);
    }
    rp_free(bytes);
    if (rp_system_file_exists(path)) rp_user_file_reject(path, error);
    return NULL;
}

// Loading sets aside what must not be overwritten.
static bool make_way(const rp_user_file *file, const char *path, rp_error *error) {
    size_t size;
    int version;
    void *old = rp_user_file_load(file, &size, &version, error);
    const bool is_clear = old || !rp_system_file_exists(path);
    rp_free(old);
    return is_clear;
}

bool rp_user_file_save(const rp_user_file *file, const void *bytes, size_t size, rp_error *error) {
    char path[RP_PATH_SIZE];
    rp_error cause;
    if (!rp_user_path(path, file->folder, file->name, error)) return false;
    if (file->version < 1)
        return rp_fail(error, RP_ERROR_INVALID, "%s: version: must be at least 1", file->name);
    if (size > RP_MAX_USER_FILE_SIZE - sizeof(head))
        return rp_fail(error, RP_ERROR_LIMIT, "%s: a player's file may have %d MB", file->name,
                       RP_MAX_USER_FILE_SIZE >> 20);
    if (!make_way(file, path, &cause)) return rp_fail(error, cause.code, "%s", cause.message);
    head own = {.version = file->version};
    char *whole = rp_allocate(NULL, sizeof own + size, error);
    if (!whole) return false;
    memcpy(own.magic, magic, sizeof magic);
    memcpy(whole, &own, sizeof own);
    if (size) memcpy(whole + sizeof own, bytes, size);
    own.sum = sum_of(whole, sizeof own + size);
    memcpy(whole, &own, sizeof own);
    const bool is_written = rp_system_file_save(path, whole, sizeof own + size, error);
    rp_free(whole);
    return is_written;
}
