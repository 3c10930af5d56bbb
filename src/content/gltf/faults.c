// Keeps a reading's first fault, with the keys that lead to it.
#include "gltf.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    PLACE_SIZE = 200,
    MAX_DEPTH = 12, // keys; all that we read lies less deep
};

// Appends the keys that lead from `value` to `wanted`. Searching for them on a fault spares every
// step from carrying them along.
static bool find_place(json_t *value, const json_t *wanted, char *place, int depth) {
    if (value == wanted) return true;
    if (depth == MAX_DEPTH) return false;
    const size_t length = strlen(place);
    const char *key;
    size_t index;
    json_t *child;
    json_object_foreach(value, key, child) {
        if (!json_is_object(child) && !json_is_array(child)) continue;
        snprintf(place + length, PLACE_SIZE - length, "%s%s", length ? "." : "", key);
        if (find_place(child, wanted, place, depth + 1)) return true;
    }
    json_array_foreach(value, index, child) {
        if (!json_is_object(child) && !json_is_array(child)) continue;
        snprintf(place + length, PLACE_SIZE - length, "[%zu]", index);
        if (find_place(child, wanted, place, depth + 1)) return true;
    }
    place[length] = 0;
    return false;
}

bool gltf_blame(gltf *g, const json_t *owner, const char *key, const rp_error *cause) {
    if (g->failed) return false;
    g->failed = true;
    g->error = *cause;
    char place[PLACE_SIZE] = "";
    if (owner) find_place(g->root, owner, place, 0);
    if (*place || key)
        rp_fail_in(&g->error, "%s%s%s", place, *place && key ? "." : "", key ? key : "");
    return rp_fail_in(&g->error, "%s", g->path);
}

bool gltf_fail(gltf *g, const json_t *owner, const char *key, rp_status code, const char *format,
               ...) {
    if (g->failed) return false;
    rp_error cause = {.code = code};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    return gltf_blame(g, owner, key, &cause);
}
