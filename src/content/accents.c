#include "accents.h"

#include <physfs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text < 0x80) text++;
    return !*text;
}

static bool normalize(const char *text, utf8proc_option_t form, char **changed) {
    utf8proc_uint8_t *result = NULL;
    const bool had_memory =
        is_ascii(text) ||
        utf8proc_map((const utf8proc_uint8_t *)text, 0, &result,
                     UTF8PROC_NULLTERM | UTF8PROC_STABLE | form) != UTF8PROC_ERROR_NOMEM;
    *changed = result && strcmp((char *)result, text) != 0 ? (char *)result : NULL;
    if (!*changed) free(result);
    return had_memory;
}

bool rp_text_compose(const char *text, char **composed) {
    return normalize(text, UTF8PROC_COMPOSE, composed);
}

// `found` ends in a part that starts at `start`.
static void try_form(char found[RP_PATH_SIZE], size_t start, utf8proc_option_t form) {
    char *part, other[RP_PATH_SIZE];
    if (PHYSFS_exists(found) || !normalize(found + start, form, &part) || !part) return;
    if (snprintf(other, sizeof other, "%.*s%s", (int)start, found, part) < RP_PATH_SIZE &&
        PHYSFS_exists(other))
        memcpy(found, other, sizeof other);
    free(part);
}

void rp_path_respell(char path[RP_PATH_SIZE]) {
    if (is_ascii(path) || PHYSFS_exists(path)) return;
    char found[RP_PATH_SIZE] = "";
    for (const char *part = path; *part;) {
        const size_t start = strlen(found), size = 1 + strcspn(part + 1, "/"); // with its slash
        if (start + size >= RP_PATH_SIZE) return;
        snprintf(found + start, size + 1, "%s", part);
        try_form(found, start, UTF8PROC_DECOMPOSE);
        try_form(found, start, UTF8PROC_COMPOSE);
        part += size;
    }
    memcpy(path, found, sizeof found);
}
