#include "text_file.h"

#include <jansson.h>
#include <string.h>

static bool is_utf8(const char *bytes, size_t size) {
    json_t *text = json_stringn(bytes, size);
    const bool is_valid = text != NULL;
    json_decref(text);
    return is_valid;
}

static void blame_a_line(const char *file, const char *rest, const char *end, rp_error *error) {
    for (int line = 1; rest < end; line++) {
        const char *feed = memchr(rest, '\n', (size_t)(end - rest)), *next = feed ? feed + 1 : end;
        if (!is_utf8(rest, (size_t)(next - rest))) {
            rp_fail(error, RP_ERROR_SYNTAX,
                    "%s:%d: the text is in another encoding; save it as UTF-8", file, line);
            return;
        }
        rest = next;
    }
    rp_fail(error, RP_ERROR_MEMORY, "%s: out of memory", file);
}

const char *rp_text_start(const char *file, const char *bytes, size_t size, rp_error *error) {
    if (memchr(bytes, 0, size))
        rp_fail(error, RP_ERROR_SYNTAX, "%s: is UTF-16, or not text at all; save it as UTF-8",
                file);
    else if (!is_utf8(bytes, size))
        blame_a_line(file, bytes, bytes + size, error);
    else
        return bytes + (size >= 3 && !memcmp(bytes, "\xEF\xBB\xBF", 3) ? 3 : 0);
    return NULL;
}
