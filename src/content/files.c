#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): it asks for uselocale
#include "files.h"

#include "accents.h"
#include "confinement.h"
#include "drafts.h"
#include "shortage.h"

#include <errno.h>
#include <locale.h>
#include <physfs.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SMALL_FILE_SIZE = 128 << 10, NAME_SIZE = 2 * RP_PATH_SIZE }; // bytes

static bool fail_with_system_cause(rp_error *error, const char *path) {
    const PHYSFS_ErrorCode last = PHYSFS_getLastErrorCode();
    const PHYSFS_ErrorCode code = rp_shortage_take() ? PHYSFS_ERR_OUT_OF_MEMORY : last;
    if (code == PHYSFS_ERR_NOT_FOUND)
        return rp_fail(error, RP_ERROR_NOT_FOUND, "%s: no such file or folder", path);
    if (code == PHYSFS_ERR_UNSUPPORTED)
        return rp_fail(error, RP_ERROR_SYNTAX, "%s: neither a folder nor a pack", path);
    return rp_fail(error, code == PHYSFS_ERR_OUT_OF_MEMORY ? RP_ERROR_MEMORY : RP_ERROR_SYSTEM,
                   "%s: %s", path, PHYSFS_getErrorByCode(code));
}

// A toolkit or an input method may call setlocale at any time. This thread then still reads and
// writes 1.5 with a point, and scripts compare texts alike on every machine.
static void keep_plain_locale(void) {
#ifdef _WIN32
    _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    setlocale(LC_ALL, "C");
#else
    static locale_t plain;
    if (!plain) plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    uselocale(plain);
#endif
}

bool rp_files_start(const char *program, rp_error *error) {
    if (PHYSFS_isInit()) return true;
    keep_plain_locale();
    rp_shortage_start();
    if (!PHYSFS_init(program)) return fail_with_system_cause(error, "starting the search path");
    PHYSFS_permitSymbolicLinks(true); // find() refuses those that lead out
    return true;
}

void rp_files_stop(void) {
    if (PHYSFS_isInit()) PHYSFS_deinit();
}

bool rp_files_add(const char *folder, rp_error *error) {
    return PHYSFS_mount(folder, NULL, true) || fail_with_system_cause(error, folder);
}

static void keep_first(void *first, const char *folder) {
    if (!*(const char **)first) *(const char **)first = folder;
}

// Or NULL. PHYSFS_getSearchPath would allocate, and leaks when that fails.
static const char *first_folder(void) {
    const char *first = NULL;
    if (PHYSFS_isInit()) PHYSFS_getSearchPathCallback(keep_first, (void *)&first);
    return first;
}

void rp_files_clear(void) {
    while (first_folder() && PHYSFS_unmount(first_folder())) continue;
}

const char *rp_program_folder(void) {
    return PHYSFS_getBaseDir();
}

static struct {
    void (*note)(const char *path, void *context);
    void *context;
} trace;

void rp_files_trace(void (*note)(const char *path, void *context), void *context) {
    trace.note = note;
    trace.context = context;
}

// A pack's links lead only to its own entries.
static bool is_confined(const char *resolved, rp_error *error) {
    const char *folder = PHYSFS_getRealDir(resolved);
    return !folder || rp_path_is_confined(folder, resolved, error);
}

// It leads nowhere for a path in a pack, and is empty for one that is not there.
static void name_for_system(char name[NAME_SIZE], const char *resolved) {
    const char *folder = PHYSFS_getRealDir(resolved);
    *name = 0;
    if (folder) snprintf(name, NAME_SIZE, "%s/%s", folder, resolved);
}

// PhysicsFS describes a link itself. This gives it the type of what it leads to, unless a file.
static void look_through_link(const char *resolved, PHYSFS_Stat *status) {
    char name[NAME_SIZE];
    struct stat target;
    name_for_system(name, resolved);
    if (stat(name, &target) != 0 || S_ISREG(target.st_mode)) return;
    status->filetype = S_ISDIR(target.st_mode) ? PHYSFS_FILETYPE_DIRECTORY : PHYSFS_FILETYPE_OTHER;
}

// PhysicsFS would open the next folder's file of that name in its place.
static bool is_forbidden(const char *resolved) {
    char name[NAME_SIZE];
    name_for_system(name, resolved);
    return access(name, R_OK) != 0 && errno == EACCES;
}

static bool find(const char *resolved, PHYSFS_Stat *status) {
    const bool is_there = PHYSFS_stat(resolved, status) && is_confined(resolved, NULL);
    if (is_there && status->filetype == PHYSFS_FILETYPE_SYMLINK)
        look_through_link(resolved, status);
    if (is_there && trace.note) trace.note(resolved, trace.context);
    return is_there;
}

// Resolves a path, and spells it as the search path does.
static bool locate(char resolved[RP_PATH_SIZE], const char *path, rp_error *error) {
    if (!rp_path_resolve(resolved, NULL, path, error)) return false;
    rp_path_respell(resolved);
    return true;
}

static bool describe(const char *path, PHYSFS_Stat *status) {
    char resolved[RP_PATH_SIZE];
    return locate(resolved, path, NULL) && find(resolved, status);
}

bool rp_file_exists(const char *path) {
    PHYSFS_Stat status;
    return rp_draft_stamp(path) || describe(path, &status);
}

bool rp_file_is_folder(const char *path) {
    PHYSFS_Stat status;
    return describe(path, &status) && status.filetype == PHYSFS_FILETYPE_DIRECTORY;
}

const char *rp_files_own_folder(void) {
    return PHYSFS_getRealDir("game.json");
}

bool rp_file_is_own(const char *path) {
    if (rp_draft_stamp(path)) return true;
    char resolved[RP_PATH_SIZE];
    const char *folder = locate(resolved, path, NULL) ? PHYSFS_getRealDir(resolved) : NULL;
    return folder && !strcmp(folder, first_folder());
}

// A file's time has whole seconds, and a link's is its own. So small files, which people retune in
// quick succession, and links go by what they hold.
uint64_t rp_file_stamp_saved(const char *path) {
    PHYSFS_Stat status;
    if (!describe(path, &status)) return 0;
    size_t size = 0;
    char *bytes = status.filesize <= SMALL_FILE_SIZE ? rp_file_read_saved(path, &size, NULL) : NULL;
    const uint64_t seed = bytes ? rp_hash(bytes, size, 0) : (uint64_t)status.filesize;
    rp_free(bytes);
    return rp_hash(&status.modtime, sizeof status.modtime, seed) | 1;
}

uint64_t rp_file_stamp(const char *path) {
    const uint64_t draft = rp_draft_stamp(path);
    return draft ? draft : rp_file_stamp_saved(path);
}

// Gives the `size` bytes of a path at `start` the letter case that they have in their folder.
static void match_case(char *path, size_t start, size_t size) {
    char folder[RP_PATH_SIZE], name[RP_PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s", (int)start, path);
    snprintf(name, sizeof name, "%.*s", (int)size, path + start);
    char **entries = PHYSFS_enumerateFiles(folder);
    for (char **entry = entries; entry && *entry; entry++)
        if (strlen(*entry) == size && PHYSFS_utf8stricmp(*entry, name) == 0)
            memcpy(path + start, *entry, size);
    PHYSFS_freeList(entries);
}

// True, with an error, if the missing path is there in another letter case.
static bool blame_case(const char *path, rp_error *error) {
    char actual[RP_PATH_SIZE];
    snprintf(actual, sizeof actual, "%s", path);
    for (size_t start = 0; start < strlen(actual); start += strcspn(actual + start, "/") + 1)
        match_case(actual, start, strcspn(actual + start, "/"));
    if (!strcmp(actual, path) || !PHYSFS_exists(actual)) return false;
    rp_fail(error, RP_ERROR_NOT_FOUND, "%s: the letter case is wrong; it is spelt \"%s\"", path,
            actual);
    return true;
}

static PHYSFS_File *open_file(const char *path, rp_error *error) {
    PHYSFS_Stat status;
    if (!find(path, &status)) {
        fail_with_system_cause(error, path);
        if (is_confined(path, error)) blame_case(path, error);
        return NULL;
    }
    if (status.filetype != PHYSFS_FILETYPE_REGULAR && status.filetype != PHYSFS_FILETYPE_SYMLINK) {
        rp_fail(error, RP_ERROR_INVALID, "%s: a folder or a device, not a file", path);
        return NULL;
    }
    if (is_forbidden(path)) {
        rp_fail(error, RP_ERROR_SYSTEM, "%s: permission denied", path);
        return NULL;
    }
    PHYSFS_File *file = PHYSFS_openRead(path);
    if (!file) fail_with_system_cause(error, path);
    return file;
}

static char *read_all(PHYSFS_File *file, size_t most, size_t *size, rp_error *error) {
    const PHYSFS_sint64 length = PHYSFS_fileLength(file);
    if (length < 0 || (uint64_t)length > most) {
        rp_fail(error, RP_ERROR_LIMIT, "such a file may have at most %zu MB", most >> 20);
        return NULL;
    }
    *size = (size_t)length;
    char *bytes = rp_allocate(NULL, *size + 1, error);
    if (!bytes || PHYSFS_readBytes(file, bytes, *size) == length) return bytes;
    rp_free(bytes);
    rp_fail(error, RP_ERROR_SYSTEM, "could not be read to its end");
    return NULL;
}

static char *read_saved(const char *path, size_t most, size_t *size, rp_error *error) {
    char resolved[RP_PATH_SIZE];
    if (!locate(resolved, path, error)) return NULL;
    PHYSFS_File *file = open_file(resolved, error);
    if (!file) return NULL;
    char *bytes = read_all(file, most, size, error);
    PHYSFS_close(file);
    if (!bytes) rp_fail_in(error, "%s", path);
    return bytes;
}

char *rp_file_read_saved(const char *path, size_t *size, rp_error *error) {
    return read_saved(path, RP_MAX_FILE_SIZE, size, error);
}

char *rp_file_read_up_to(const char *path, size_t most, size_t *size, rp_error *error) {
    char *bytes;
    return rp_draft_read(path, &bytes, size, error) ? bytes : read_saved(path, most, size, error);
}

char *rp_file_read(const char *path, size_t *size, rp_error *error) {
    return rp_file_read_up_to(path, RP_MAX_FILE_SIZE, size, error);
}

static bool is_listed(const char *name, const char *suffix) {
    const size_t length = strlen(name), tail = strlen(suffix);
    return *name != '.' && length >= tail && !PHYSFS_utf8stricmp(name + length - tail, suffix);
}

static rp_file_list *make_list(const char *folder, const char *const *names, const char *suffix,
                               rp_error *error) {
    size_t count = 0, text_size = 0;
    for (; names[count]; count++) text_size += strlen(folder) + strlen(names[count]) + 2;
    rp_file_list *list =
        rp_allocate(NULL, sizeof *list + count * sizeof *list->paths + text_size, error);
    if (!list) return NULL;
    char *text = (char *)(list->paths + count);
    for (size_t i = 0; i < count; i++) {
        if (!is_listed(names[i], suffix)) continue;
        list->paths[list->count++] = text;
        text += sprintf(text, "%s%s%s", folder, *folder ? "/" : "", names[i]) + 1;
    }
    return list;
}

// Sorts the folder's drafts in among its files.
static rp_file_list *list_with_drafts(const char *folder, char *const *files, const char *suffix,
                                      rp_error *error) {
    char *drafts = rp_draft_names(folder, error);
    size_t count = 0, room = 1;
    while (files[count]) count++;
    for (const char *name = drafts; name && *name; name += strlen(name) + 1) room++;
    const char **names = drafts ? rp_allocate(NULL, (count + room) * sizeof *names, error) : NULL;
    if (names) memcpy(names, files, count * sizeof *names);
    for (const char *name = drafts; names && *name; name += strlen(name) + 1) {
        size_t at = 0;
        while (at < count && strcmp(names[at], name) < 0) at++;
        if (at < count && !strcmp(names[at], name)) continue;
        memmove(names + at + 1, names + at, (count++ - at) * sizeof *names);
        names[at] = name;
    }
    rp_file_list *list = names ? make_list(folder, names, suffix, error) : NULL;
    rp_free(names);
    rp_free(drafts);
    return list;
}

// PhysicsFS would list nothing. Nor do we follow it, since a walk could then go round in circles.
static bool blame_link(const char *resolved, rp_error *error) {
    PHYSFS_Stat status;
    if (!PHYSFS_stat(resolved, &status) || status.filetype != PHYSFS_FILETYPE_SYMLINK) return false;
    rp_fail(error, RP_ERROR_INVALID,
            "%s: a link to a folder is not searched; put the folder in its place", resolved);
    return true;
}

rp_file_list *rp_files_list(const char *folder, const char *suffix, rp_error *error) {
    char resolved[RP_PATH_SIZE] = "";
    if (!locate(resolved, folder, error) || !is_confined(resolved, error) ||
        blame_link(resolved, error))
        return NULL;
    if (!PHYSFS_exists(resolved) && blame_case(resolved, error)) return NULL;
    char **names = PHYSFS_enumerateFiles(resolved); // sorted, and each name once
    if (!names) {
        fail_with_system_cause(error, folder);
        return NULL;
    }
    rp_file_list *list = list_with_drafts(resolved, names, suffix, error);
    PHYSFS_freeList(names);
    return list;
}
