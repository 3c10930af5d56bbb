// Finds a path on the search path, or says why it is not there.
#include "search_path.h"

#include "accents.h"
#include "confinement.h"
#include "drafts.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAME_SIZE = 2 * RP_PATH_SIZE }; // bytes

static struct {
    void (*note)(const char *path, void *context);
    void *context;
} trace;

void rp_files_trace(void (*note)(const char *path, void *context), void *context) {
    trace.note = note;
    trace.context = context;
}

// A pack's links lead only to its own entries.
bool rp_file_is_confined(const char *resolved, rp_error *error) {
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
    const bool is_there = PHYSFS_stat(resolved, status) && rp_file_is_confined(resolved, NULL);
    if (is_there && status->filetype == PHYSFS_FILETYPE_SYMLINK)
        look_through_link(resolved, status);
    if (is_there && trace.note) trace.note(resolved, trace.context);
    return is_there;
}

bool rp_file_locate(char resolved[RP_PATH_SIZE], const char *path, rp_error *error) {
    if (!rp_path_resolve(resolved, NULL, path, error)) return false;
    rp_path_respell(resolved);
    return true;
}

bool rp_file_describe(const char *path, PHYSFS_Stat *status) {
    char resolved[RP_PATH_SIZE];
    return rp_file_locate(resolved, path, NULL) && find(resolved, status);
}

bool rp_file_exists(const char *path) {
    PHYSFS_Stat status;
    return rp_draft_stamp(path) || rp_file_describe(path, &status);
}

bool rp_file_is_folder(const char *path) {
    PHYSFS_Stat status;
    return rp_file_describe(path, &status) && status.filetype == PHYSFS_FILETYPE_DIRECTORY;
}

bool rp_file_is_own(const char *path) {
    if (rp_draft_stamp(path)) return true;
    char resolved[RP_PATH_SIZE];
    const char *folder = rp_file_locate(resolved, path, NULL) ? PHYSFS_getRealDir(resolved) : NULL;
    return folder && !strcmp(folder, rp_files_first_folder());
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

bool rp_file_blame_case(const char *path, rp_error *error) {
    char actual[RP_PATH_SIZE];
    snprintf(actual, sizeof actual, "%s", path);
    for (size_t start = 0; start < strlen(actual); start += strcspn(actual + start, "/") + 1)
        match_case(actual, start, strcspn(actual + start, "/"));
    if (!strcmp(actual, path) || !PHYSFS_exists(actual)) return false;
    rp_fail(error, RP_ERROR_NOT_FOUND, "%s: the letter case is wrong; it is spelt \"%s\"", path,
            actual);
    return true;
}

PHYSFS_File *rp_file_open(const char *path, rp_error *error) {
    PHYSFS_Stat status;
    if (!find(path, &status)) {
        rp_files_fail(error, path);
        if (rp_file_is_confined(path, error)) rp_file_blame_case(path, error);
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
    if (!file) rp_files_fail(error, path);
    return file;
}
