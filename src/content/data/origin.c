// Traces a key of a merged definition back to the file in which it was written.
#include "inheritance.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// How many bytes of a path, such as "windows[2].hit.shape", lead to something in `value`.
static size_t reach(const json_t *value, const char *path) {
    if (*path == '[') {
        char *end;
        const json_t *item = json_array_get(value, strtoul(path + 1, &end, 10));
        return item && *end == ']' ? (size_t)(end + 1 - path) + reach(item, end + 1) : 0;
    }
    const size_t start = *path == '.';
    // A name may hold dots itself, as "health.max" does, so the longest that fits is taken.
    for (size_t end = strlen(path); end > start; end--) {
        if (path[end] && path[end] != '.' && path[end] != '[') continue;
        const json_t *member = rp_json_named(value, path + start, end - start);
        if (member) return end + reach(member, path + end);
    }
    return 0;
}

// Whether the key comes from the parent. If so, it is rewritten as the parent knows it.
static bool is_inherited(const rp_definition *definition, char key[RP_KEY_SIZE]) {
    char list[RP_KEY_SIZE], rest[RP_KEY_SIZE];
    const size_t length = strcspn(key, "[");
    snprintf(list, sizeof list, "%.*s", (int)length, key);
    if (!key[length] || !rp_definition_joins(definition, list))
        return reach(definition->own, key) < reach(definition->merged, key);
    char *end;
    const size_t row = strtoul(key + length + 1, &end, 10);
    const json_t *own = json_object_get(definition->own, list);
    const size_t own_rows = json_is_string(own) ? 1 : json_array_size(own);
    if (row < own_rows) return false;
    snprintf(rest, sizeof rest, "%s", end);
    return snprintf(key + length, RP_KEY_SIZE - length, "[%zu%s", row - own_rows, rest) > 0;
}

rp_origin rp_definition_origin(const rp_definition *definition, const char *key) {
    char local[RP_KEY_SIZE];
    snprintf(local, sizeof local, "%s", key);
    while (definition->parent && is_inherited(definition, local)) definition = definition->parent;
    rp_origin origin = {.definition = definition};
    snprintf(origin.key, sizeof origin.key, "%s.%s%s%.256s", rp_field_key(definition->section),
             definition->name, *local && *local != '[' ? "." : "", local);
    return origin;
}

void rp_definition_fault(rp_bundle *bundle, const rp_definition *definition, const char *key,
                         rp_status code, const char *format, ...) {
    char cause[sizeof(rp_error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    const rp_origin origin = rp_definition_origin(definition, key);
    rp_bundle_fault(bundle, code, origin.definition->file, origin.key, "%s", cause);
}
