// NOLINTNEXTLINE(bugprone-reserved-identifier): it asks for lstat and realpath
#define _XOPEN_SOURCE 700

#include "confinement.h"

#ifdef _WIN32

// Unpacking an archive there makes no links.
bool rp_path_is_confined(const char *folder, const char *path, rp_error *error) {
    (void)folder, (void)path, (void)error;
    return true;
}

#else

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool leads_into(const char *link, const char *folder) {
    char target[PATH_MAX], top[PATH_MAX];
    if (!realpath(link, target) || !realpath(folder, top)) return false;
    const size_t length = strlen(top);
    return !strncmp(target, top, length) && (length == 1 || strchr("/", target[length]));
}

bool rp_path_is_confined(const char *folder, const char *path, rp_error *error) {
    for (const char *end = path; *end;) {
        end += 1 + strcspn(end + 1, "/");
        char part[PATH_MAX];
        struct stat status;
        if (snprintf(part, sizeof part, "%s/%.*s", folder, (int)(end - path), path) >= PATH_MAX)
            return rp_fail(error, RP_ERROR_LIMIT, "%.40s...: the path is too long", path);
        if (lstat(part, &status) != 0) break;
        if (S_ISLNK(status.st_mode) && !leads_into(part, folder))
            return rp_fail(error, RP_ERROR_INVALID,
                           "%s: %.*s is a link that leads to nothing inside its folder; put a copy "
                           "in its place",
                           path, (int)(end - path), path);
    }
    return true;
}

#endif
