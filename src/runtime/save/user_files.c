#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): it asks for fsync
#include "user_files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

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
#else
#include <unistd.h>
#define OPEN(path, mode) fopen(path, mode)
#define MOVE(from, to) (rename(from, to) == 0)
#define REMOVE(path) remove(path)
#define SYNC(file) fsync(fileno(file))
#define PROCESS ((long)getpid())
#endif

bool rp_user_file_exists(const char *path) {
    FILE *file = OPEN(path, "rb");
    if (!file) return errno != ENOENT;
    fclose(file);
    return true;
}

bool rp_user_file_replace(const char *path, const void *bytes, size_t size, rp_error *error) {
    char draft[RP_PATH_SIZE];
    snprintf(draft, sizeof draft, "%s.new-%ld", path, PROCESS);
    FILE *file = OPEN(draft, "wb");
    bool written =
        file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && SYNC(file) == 0;
    if (file && fclose(file) != 0) written = false;
    if (written && MOVE(draft, path)) return true;
    rp_fail(error, RP_ERROR_SYSTEM, "%s: cannot write: %s", path, strerror(errno));
    REMOVE(draft);
    return false;
}

bool rp_user_file_move(const char *from, const char *to) {
    return MOVE(from, to);
}

static char *read_open(FILE *file, size_t *size, rp_error *error) {
    const long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (length < 0 || length > RP_MAX_USER_FILE_SIZE || fseek(file, 0, SEEK_SET) != 0) {
        rp_fail(error, RP_ERROR_LIMIT, "it is no file of up to %d MB", RP_MAX_USER_FILE_SIZE >> 20);
        return NULL;
    }
    *size = (size_t)length;
    char *bytes = rp_allocate(NULL, *size + 1, error);
    if (!bytes || fread(bytes, 1, *size, file) == *size) return bytes;
    rp_fail(error, RP_ERROR_SYSTEM, "cannot read: %s", strerror(errno));
    rp_free(bytes);
    return NULL;
}

char *rp_user_file_read(const char *path, size_t *size, rp_error *error) {
    FILE *file = OPEN(path, "rb");
    if (!file) {
        rp_fail(error, errno == ENOENT ? RP_ERROR_NOT_FOUND : RP_ERROR_SYSTEM, "cannot read: %s",
                strerror(errno));
        return NULL;
    }
    char *bytes = read_open(file, size, error);
    fclose(file);
    return bytes;
}
