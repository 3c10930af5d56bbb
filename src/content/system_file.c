#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): it asks for fsync and realpath
#include "system_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DRAFT_MARK ".riposte-draft-" // and then the process that writes it

#ifdef _WIN32
#include <io.h>
#include <windows.h>

typedef struct wide_path {
    wchar_t text[RP_PATH_SIZE];
} wide_path;

static wide_path widen(const char *path) {
    wide_path wide = {0};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, RP_PATH_SIZE);
    return wide;
}

#define OPEN(path, mode) _wfopen(widen(path).text, L##mode)
#define MOVE(from, to) MoveFileExW(widen(from).text, widen(to).text, MOVEFILE_REPLACE_EXISTING)
#define REMOVE(path) _wremove(widen(path).text)
#define SYNC(file) _commit(_fileno(file))
#define PROCESS ((long)GetCurrentProcessId())

bool rp_system_file_resolve(const char *path, char whole[RP_PATH_SIZE]) {
    wide_path wide;
    return _wfullpath(wide.text, widen(path).text, RP_PATH_SIZE) && _waccess(wide.text, 0) == 0 &&
           WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, whole, RP_PATH_SIZE, NULL, NULL);
}

// Moving a file onto a read-only one fails by itself.
static bool take_over(FILE *file, const char *path) {
    (void)file, (void)path;
    return true;
}

static void sweep_beside(const char *path) {
    (void)path;
}
#else
#include <dirent.h>
#include <limits.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>
#define OPEN(path, mode) fopen(path, mode)
#define MOVE(from, to) (rename(from, to) == 0)
#define REMOVE(path) remove(path)
#define SYNC(file) fsync(fileno(file))
#define PROCESS ((long)getpid())

bool rp_system_file_resolve(const char *path, char whole[RP_PATH_SIZE]) {
    char *real = realpath(path, NULL);
    const bool fits = real && snprintf(whole, RP_PATH_SIZE, "%s", real) < RP_PATH_SIZE;
    free(real);
    return fits;
}

// Gives a new file the permissions of the one that it will replace. False if that is read-only.
static bool take_over(FILE *file, const char *path) {
    struct stat old;
    if (stat(path, &old) != 0) return true;
    fchmod(fileno(file), old.st_mode & 0777); // which some file systems have no notion of
    errno = EACCES;
    return (old.st_mode & 0222) != 0;
}

// Removes the drafts that programs which were killed as they saved have left in a file's folder.
static void sweep_beside(const char *path) {
    char folder[RP_PATH_SIZE];
    const char *slash = strrchr(path, '/');
    snprintf(folder, sizeof folder, "%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    DIR *entries = opendir(folder);
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        char *end = strstr(entry->d_name, DRAFT_MARK);
        const long writer = end ? strtol(end + strlen(DRAFT_MARK), &end, 10) : 0;
        if (writer > 0 && writer <= INT_MAX && !*end && kill((pid_t)writer, 0) != 0 &&
            errno == ESRCH)
            unlinkat(dirfd(entries), entry->d_name, 0);
    }
    if (entries) closedir(entries);
}
#endif

bool rp_system_file_exists(const char *path) {
    FILE *file = OPEN(path, "rb");
    if (!file) return errno != ENOENT;
    fclose(file);
    return true;
}

void rp_system_file_remove(const char *path) {
    REMOVE(path);
}

bool rp_system_file_move(const char *from, const char *to) {
    return MOVE(from, to);
}

static char *read_open(FILE *file, size_t most, size_t *size, rp_error *error) {
    const long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (length < 0 || (size_t)length > most || fseek(file, 0, SEEK_SET) != 0) {
        rp_fail(error, RP_ERROR_LIMIT, "it is no file of up to %zu MB", most >> 20);
        return NULL;
    }
    *size = (size_t)length;
    char *bytes = rp_allocate(NULL, *size + 1, error);
    if (!bytes || fread(bytes, 1, *size, file) == *size) return bytes;
    rp_fail(error, RP_ERROR_SYSTEM, "cannot read: %s", strerror(errno));
    rp_free(bytes);
    return NULL;
}

char *rp_system_file_read(const char *path, size_t most, size_t *size, rp_error *error) {
    FILE *file = OPEN(path, "rb");
    if (!file) {
        rp_fail(error, errno == ENOENT ? RP_ERROR_NOT_FOUND : RP_ERROR_SYSTEM, "cannot read: %s",
                strerror(errno));
        return NULL;
    }
    char *bytes = read_open(file, most, size, error);
    fclose(file);
    return bytes;
}

bool rp_system_file_name_draft(char draft[RP_DRAFT_PATH_SIZE], const char *path, rp_error *error) {
    return snprintf(draft, RP_DRAFT_PATH_SIZE, "%s.riposte-draft", path) < RP_DRAFT_PATH_SIZE ||
           rp_fail(error, RP_ERROR_LIMIT, "%.40s...: the path is too long", path);
}

// If it is to be a lasting successor of some file, `heir_of` names that.
static bool fill_draft(const char *draft, const char *heir_of, const void *bytes, size_t size) {
    REMOVE(draft); // a download may have left a link of that name
    FILE *file = OPEN(draft, "wb");
    if (!file) return false;
    const bool is_written = (!heir_of || take_over(file, heir_of)) &&
                            fwrite(bytes, 1, size, file) == size &&
                            (!heir_of || (fflush(file) == 0 && SYNC(file) == 0));
    return fclose(file) == 0 && is_written;
}

static bool give_up(const char *draft, const char *path, rp_error *error) {
    rp_fail(error, RP_ERROR_SYSTEM, "%s: cannot write: %s", path, strerror(errno));
    REMOVE(draft);
    return false;
}

bool rp_system_file_draft(const char *path, const void *bytes, size_t size, rp_error *error) {
    char draft[RP_DRAFT_PATH_SIZE];
    return rp_system_file_name_draft(draft, path, error) &&
           (fill_draft(draft, NULL, bytes, size) || give_up(draft, path, error));
}

bool rp_system_file_adopt(const char *path, rp_error *error) {
    char draft[RP_DRAFT_PATH_SIZE];
    return rp_system_file_name_draft(draft, path, error) &&
           (MOVE(draft, path) || give_up(draft, path, error));
}

void rp_system_file_discard(const char *path) {
    char draft[RP_DRAFT_PATH_SIZE];
    if (rp_system_file_name_draft(draft, path, NULL)) REMOVE(draft);
}

bool rp_system_file_write(const char *path, const void *bytes, size_t size, rp_error *error) {
    return rp_system_file_draft(path, bytes, size, error) && rp_system_file_adopt(path, error);
}

// Two programs may save one file at once, so each has a draft of its own.
bool rp_system_file_save(const char *path, const void *bytes, size_t size, rp_error *error) {
    char draft[RP_DRAFT_PATH_SIZE], target[RP_PATH_SIZE];
    if (rp_system_file_resolve(path, target)) path = target;
    sweep_beside(path);
    snprintf(draft, sizeof draft, "%s" DRAFT_MARK "%ld", path, PROCESS);
    return (fill_draft(draft, path, bytes, size) && MOVE(draft, path)) ||
           give_up(draft, path, error);
}
