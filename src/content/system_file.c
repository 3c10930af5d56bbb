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

bool rp_system_file_write(const char *path, const void *bytes, size_t size, rp_error *error) {
    char draft[4 * RP_PATH_SIZE];
    if (snprintf(draft, sizeof draft, "%s.riposte-draft", path) >= (int)sizeof draft)
        return rp_fail(error, RP_ERROR_LIMIT, "%.40s...: the path is too long", path);
    remove(draft); // a download may have left a link of that name
    FILE *file = fopen(draft, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) != 0) written = false;
    if (written && put_in_place(draft, path)) return true;
    rp_fail(error, RP_ERROR_SYSTEM, "%s: %s", path, strerror(errno));
    remove(draft);
    return false;
}
