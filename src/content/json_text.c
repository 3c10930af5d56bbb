#include "json_text.h"

#include "accents.h"
#include "bundle.h"
#include "files.h"
#include "json_size.h"
#include "shortage.h"

#include <stdlib.h>
#include <string.h>

static bool is_one_of(char c, const char *set) {
    return c && strchr(set, c);
}

// The mistake behind a fault whose last byte is `end - 1`, or else Jansson's own words.
static const char *cause_of(const json_error_t *fault, const char *bytes, size_t size) {
    if (json_error_code(fault) == json_error_invalid_utf8)
        return "the text is in another encoding; save it as UTF-8";
    if (json_error_code(fault) == json_error_null_character) return "text may not hold \\u0000";
    if (json_error_code(fault) == json_error_stack_overflow)
        return "brackets may nest at most 2048 deep";
    if (strstr(fault->text, "near 'NaN'") || strstr(fault->text, "near 'Infinity'"))
        return "JSON has no NaN or Infinity; give a finite number";
    size_t end = (size_t)fault->position;
    if (end == 0 || end > size) return fault->text;
    const char last = bytes[--end];
    if (strstr(fault->text, "near '/'") || strstr(fault->text, "near '#'"))
        return "JSON has no comments; put the text in a \"note\"";
    if (strstr(fault->text, "invalid escape"))
        return "a backslash that starts no escape; a path takes \"/\"";
    if (strstr(fault->text, "near '''") || strstr(fault->text, "near '\u201c'"))
        return "JSON takes straight double quotes";
    if ((unsigned char)last >= 0x80 && !strstr(fault->text, "near '\""))
        return "a full-width mark, a special space or another letter outside quotes; type plain "
               "ASCII here";
    if (last == '`') return "a Markdown fence, which is no part of the JSON; remove it";
    while (end > 0 && is_one_of(bytes[end - 1], " \t\r\n")) end--;
    if (is_one_of(last, "]}") && end > 0 && bytes[end - 1] == ',')
        return "a trailing comma before this bracket, which JSON does not allow";
    return fault->text;
}

// UTF-16 and UTF-32 start with a byte-order mark, or have a zero beside their first ASCII letter.
static bool is_wide(const char *bytes, size_t size) {
    return size >= 2 && (!bytes[0] != !bytes[1] || !memcmp(bytes, "\xFF\xFE", 2) ||
                         !memcmp(bytes, "\xFE\xFF", 2));
}

// Jansson passes over one that follows a number.
static bool has_no_zero(const char *file, const char *bytes, size_t size, rp_error *error) {
    const char *zero = size ? memchr(bytes, 0, size) : NULL, *line_start = bytes;
    int line = 1;
    for (const char *at = bytes; zero && at < zero; at++)
        if (*at == '\n') line++, line_start = at + 1;
    return !zero || rp_fail(error, RP_ERROR_SYNTAX, "%s:%d:%d: a zero byte, which text never holds",
                            file, line, (int)(zero - line_start) + 1);
}

// Renaming a key would move it to the end, so all are put back in turn.
static bool compose_keys(json_t *object, rp_error *error) {
    json_t *written = json_copy(object), *value;
    const char *key;
    bool is_done = written && json_object_clear(object) == 0;
    json_object_foreach(written, key, value) {
        char *composed = NULL;
        is_done = is_done && rp_text_compose(key, &composed);
        const char *name = composed ? composed : key;
        if (is_done && json_object_get(object, name))
            is_done =
                rp_fail(error, RP_ERROR_SYNTAX,
                        "\"%.200s\" is a key twice, with its accents encoded in two ways", name);
        is_done = is_done && json_object_set_nocheck(object, name, value) == 0;
        free(composed);
    }
    json_decref(written);
    return is_done;
}

// If it fails and sets no error, memory ran out.
static bool compose(json_t *value, rp_error *error) {

    char *composed = NULL;
    bool is_done = !json_is_string(value) || rp_text_compose(json_string_value(value), &composed);
    if (composed) is_done = json_string_set_nocheck(value, composed) == 0;
    free(composed);
    for (size_t i = 0; is_done && i < json_array_size(value); i++)
        is_done = compose(json_array_get(value, i), error);
    bool renames = false;
    for (void *at = json_object_iter(value); is_done && at; at = json_object_iter_next(value, at)) {
        is_done = compose(json_object_iter_value(at), error) &&
                  rp_text_compose(json_object_iter_key(at), &composed);
        if (!is_done) break;
        renames |= composed != NULL;
        free(composed);
    }
    return is_done && (!renames || compose_keys(value, error));
}

// Whether it has any letter outside ASCII, as itself or as an escape.
static bool may_have_accents(const char *bytes, size_t size) {
    for (size_t i = 0; i + 1 < size; i++)
        if ((unsigned char)bytes[i] >= 0x80 || (bytes[i] == '\\' && bytes[i + 1] == 'u'))
            return true;
    return false;
}

static json_t *with_composed_text(const char *file, json_t *root, rp_error *error) {
    rp_error cause = {RP_ERROR_MEMORY, "out of memory"};
    if (compose(root, &cause)) return root;
    json_decref(root);
    rp_fail(error, cause.code, "%s: %s", file, cause.message);
    return NULL;
}

static json_t *parse(const char *file, const char *bytes, size_t size, size_t flags,
                     rp_json_size most, rp_error *error) {
    if (is_wide(bytes, size)) {
        rp_fail(error, RP_ERROR_SYNTAX, "%s: the text is UTF-16 or UTF-32; save it as UTF-8", file);
        return NULL;
    }
    if (!rp_json_check_size(file, bytes, size, most, error) ||
        !has_no_zero(file, bytes, size, error))
        return NULL;
    const size_t mark = size >= 3 && !memcmp(bytes, "\xEF\xBB\xBF", 3) ? 3 : 0;
    json_error_t fault;
    bool is_short = false, *outer = rp_shortage_watch(&is_short);
    json_t *root = json_loadb(bytes + mark, size - mark, flags, &fault);
    rp_shortage_watch(outer);
    if (is_short) {
        if (outer) *outer = true;
        json_decref(root);
        rp_fail(error, RP_ERROR_MEMORY, "%s: out of memory", file);
        return NULL;
    }
    if (root) return may_have_accents(bytes, size) ? with_composed_text(file, root, error) : root;
    rp_fail(error, RP_ERROR_SYNTAX, "%s:%d:%d: %s", file, fault.line, fault.column,
            size == mark ? "the file is empty" : cause_of(&fault, bytes + mark, size - mark));
    return NULL;
}

json_t *rp_json_parse(const char *file, const char *bytes, size_t size, rp_error *error) {
    return parse(file, bytes, size, JSON_REJECT_DUPLICATES, rp_most_json, error);
}

json_t *rp_json_parse_saved(const char *file, const char *bytes, size_t size, rp_error *error) {
    return parse(file, bytes, size, JSON_REJECT_DUPLICATES, rp_most_saved_json, error);
}

json_t *rp_json_parse_exported(const char *file, const char *bytes, size_t size, rp_error *error) {
    return parse(file, bytes, size, JSON_ALLOW_NUL, rp_most_exported_json, error);
}

json_t *rp_json_load(const char *path, rp_error *error) {
    size_t size;
    char *bytes = rp_file_read_up_to(path, RP_MAX_DATA_SIZE, &size, error);
    json_t *root = bytes ? rp_json_parse(path, bytes, size, error) : NULL;
    rp_free(bytes);
    return root;
}
