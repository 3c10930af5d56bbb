#include "path_text.h"

#include <string.h>
#include <strings.h>

const char *rp_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *rp_path_typed_name(const char *path, int *length) {
    size_t end = strlen(path);
    while (end > 0 && strchr("/\\", path[end - 1])) end--;
    size_t start = end;
    while (start > 0 && !strchr("/\\", path[start - 1])) start--;
    *length = (int)(end - start);
    return path + start;
}

bool rp_has_suffix(const char *path, const char *suffixes) {
    const size_t length = strlen(path);
    for (size_t size; *suffixes; suffixes += size + (suffixes[size] != 0)) {
        size = strcspn(suffixes, " ");
        if (length >= size && !strncasecmp(path + length - size, suffixes, size)) return true;
    }
    return false;
}
