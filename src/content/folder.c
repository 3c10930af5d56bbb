// Makes folders, as the system names them.
#include "files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#define SEPARATORS "/\\"
#define MAKE_FOLDER(path) mkdir(path)
#else
#define SEPARATORS "/"
#define MAKE_FOLDER(path) mkdir(path, 0777)
#endif

// Not by PhysicsFS, whose folders only their owner may enter, and whose threads share the place
// in which they make them.
bool rp_folder_make(const char *folder, rp_error *error) {
    char part[RP_PATH_SIZE] = ".";
    if (strlen(folder) >= sizeof part)
        return rp_fail(error, RP_ERROR_LIMIT, "%.40s...: the path is too long", folder);
    int cause = EEXIST;
    for (const char *end = folder; *(end += strspn(end, SEPARATORS));) {
        end += strcspn(end, SEPARATORS);
        snprintf(part, sizeof part, "%.*s", (int)(end - folder), folder);
        if (MAKE_FOLDER(part) != 0 && cause == EEXIST) cause = errno;
    }
    struct stat status;
    if (stat(part, &status) == 0 && S_ISDIR(status.st_mode)) return true;
    if (cause == EEXIST || cause == ENOTDIR)
        return rp_fail(error, RP_ERROR_INVALID,
                       "%s: cannot be a folder, since a file is in the way", folder);
    return rp_fail(error, RP_ERROR_SYSTEM, "%s: %s", folder, strerror(cause));
}
