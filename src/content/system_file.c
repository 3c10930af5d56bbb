#include "system_file.h"

#include "files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool put_in_place(const char *draft, const char *path) {
#ifdef _WIN32 // whose rename refuses to replace
    remove(path);
#endif
    return rename(draft, path) == 0;
}

enum { DRAFT_SIZE = 4 * RP_PATH_SIZE };

static bool name_draft(char draft[DRAFT_SIZE], const char *path, rp_error *error) {
    return snprintf(draft, DRAFT_SIZE, "%s.riposte-draft", path) < DRAFT_SIZE ||
           rp_fail(error, RP_ERROR_LIMIT, "%.40s...: the path is too long", path);
}

static bool give_up(const char *draft, const char *path, rp_error *error) {
    rp_fail(error, RP_ERROR_SYSTEM, "%s: %s", path, strerror(errno));
    remove(draft);
    return false;
}

bool rp_system_file_draft(const char *path, const void *bytes, size_t size, rp_error *error) {
    char draft[DRAFT_SIZE];
    if (!name_draft(draft, path, error)) return false;
    remove(draft); // a download may have left a link of that name
    FILE *file = fopen(draft, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) != 0) written = false;
    return written || give_up(draft, path, error);
}

bool rp_system_file_adopt(const char *path, rp_error *error) {
    char draft[DRAFT_SIZE];
    return name_draft(draft, path, error) &&
           (put_in_place(draft, path) || give_up(draft, path, error));
}

void rp_system_file_discard(const char *path) {
    char draft[DRAFT_SIZE];
    if (name_draft(draft, path, NULL)) remove(draft);
}

bool rp_system_file_write(const char *path, const void *bytes, size_t size, rp_error *error) {
    return rp_system_file_draft(path, bytes, size, error) && rp_system_file_adopt(path, error);
}
