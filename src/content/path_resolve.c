// Paths of the search path, as text. Nothing here looks at a file.
#include "files.h"

#include <string.h>

// How much of a path's first `length` bytes names the folder that holds it.
static size_t parent_length(const char *path, size_t length) {
    while (length > 0 && path[--length] != '/') continue;
    return length;
}

bool rp_path_resolve(char resolved[RP_PATH_SIZE], const char *from, const char *path,
                     rp_error *error) {
    if (strchr(path, '\\'))
        return rp_fail(error, RP_ERROR_INVALID, "%s: a path takes \"/\", not a backslash", path);
    const size_t plain = strcspn(path, "\b\f\n\r\t"); // what JSON makes of "art\tree.glb"
    if (path[plain])
        return rp_fail(error, RP_ERROR_INVALID, "%.*s\\...: a path takes \"/\", not a backslash",
                       (int)plain, path);
    if (*path == '/' || strchr(path, ':'))
        return rp_fail(error, RP_ERROR_INVALID, "%s: a path must be relative, with no \":\"", path);
    size_t length = from ? parent_length(from, strlen(from)) : 0;
    if (length + strlen(path) + 2 > RP_PATH_SIZE)
        return rp_fail(error, RP_ERROR_LIMIT, "%.40s...: a path may have at most %d bytes", path,
                       RP_PATH_SIZE - 2);
    if (from) memcpy(resolved, from, length);
    for (const char *name = path; *name;) {
        const size_t size = strcspn(name, "/");
        if (size == 2 && !strncmp(name, "..", 2)) {
            if (length == 0)
                return rp_fail(error, RP_ERROR_INVALID, "%s: leads outside the search path", path);
            length = parent_length(resolved, length);
        } else if (size > 1 || (size == 1 && *name != '.')) {
            if (length > 0) resolved[length++] = '/';
            memcpy(resolved + length, name, size);
            length += size;
        }
        name += size + (name[size] == '/');
    }
    resolved[length] = 0;
    return true;
}
