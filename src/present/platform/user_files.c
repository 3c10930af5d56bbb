#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): it asks for fsync
#include "user_files.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>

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

bool rp_user_folder(const char *title, char folder[RP_PATH_SIZE], rp_error *error) {
    char name[96];
    SDL_utf8strlcpy(name, *title ? title : "Riposte", sizeof name);
    for (char *c = name; *c; c++) // to what every file system takes, and that stays in its parent
        if ((uint8_t)*c <= ' ' || strchr("<>:\"/\\|?*.", *c)) *c = '_';
    char *path = SDL_GetPrefPath("Riposte", name);
    if (!path)
        return rp_fail(error, RP_ERROR_SYSTEM, "no folder to keep settings in: %s", SDL_GetError());
    SDL_strlcpy(folder, path, RP_PATH_SIZE);
    SDL_free(path);
    return true;
}

bool rp_user_file_exists(const char *path) {
    FILE *file = OPEN(path, "rb");
    if (!file) return errno != ENOENT;
    fclose(file);
    return true;
}

bool rp_user_file_replace(const char *path, const void *bytes, size_t size, rp_error *error) {
    char draft[RP_PATH_SIZE];
    SDL_snprintf(draft, sizeof draft, "%s.new-%ld", path, PROCESS);
    FILE *file = OPEN(draft, "wb");
    bool written =
        file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && SYNC(file) == 0;
    if (file && fclose(file) != 0) written = false;
    if (written && MOVE(draft, path)) return true;
    rp_fail(error, RP_ERROR_SYSTEM, "%s: cannot write: %s", path, strerror(errno));
    REMOVE(draft);
    return false;
}

bool rp_user_file_set_aside(const char *path, char aside[RP_PATH_SIZE]) {
    for (int number = 1; number < 1000; number++) {
        SDL_snprintf(aside, RP_PATH_SIZE, "%s.damaged-%d", path, number);
        if (!rp_user_file_exists(aside)) return MOVE(path, aside);
    }
    return false;
}
