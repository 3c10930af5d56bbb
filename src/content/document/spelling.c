// Writes entries as their source has them, and new values as a person would lay them out.
#include "document_state.h"

#include <math.h>
#include <string.h>

enum { LONGEST_LINE = 100 }; // bytes of a value that has objects in it, before it is broken

// A number with no more decimals than this is written exactly, without printf.
enum { DECIMALS = 4 };
#define UNITS_IN_ONE 1e4
#define LARGEST_FIXED 1e11                     // past it, a double cannot tell all those decimals
#define LARGEST_FLOAT 1e30                     // that is tried as one
enum { FLOAT_DIGITS = 7, DOUBLE_DIGITS = 15 }; // more would show rounding

void rp_spelling_add(rp_spelling *spelling, const char *bytes, size_t size) {
    if (!spelling->failed && size > 0)
        spelling->failed = !rp_bytes_add(&spelling->text, bytes, size);
}

static void add_span(rp_spelling *spelling, rp_span span) {
    rp_spelling_add(spelling, span.bytes, span.size);
}

void rp_spell_entry(rp_spelling *spelling, const rp_entry *entry) {
    const char *brackets = entry->type == JSON_OBJECT ? "{}" : "[]";
    if (rp_entry_is_list(entry)) rp_spelling_add(spelling, brackets, 1);
    for (const rp_entry *item = entry->first; item; item = item->next) {
        add_span(spelling, item->gap);
        add_span(spelling, item->label);
        rp_spell_entry(spelling, item);
        if (!item->next) break;
        add_span(spelling, item->trail);
        rp_spelling_add(spelling, ",", 1);
    }
    add_span(spelling, entry->text);
    if (rp_entry_is_list(entry)) rp_spelling_add(spelling, brackets + 1, 1);
}

char *rp_document_print(const rp_document *document, size_t *size, rp_error *error) {
    rp_spelling spelling = {0};
    add_span(&spelling, document->top.gap);
    rp_spell_entry(&spelling, &document->top);
    char *bytes = spelling.failed ? NULL : rp_allocate(NULL, spelling.text.size + 1, NULL);
    if (bytes && spelling.text.size) memcpy(bytes, spelling.text.data, spelling.text.size);
    if (!bytes) rp_fail(error, RP_ERROR_MEMORY, "%s: out of memory", document->path);
    *size = spelling.text.size;
    rp_bytes_free(&spelling.text);
    return bytes;
}

// A count of ten-thousandths. Dragging writes thousands of these a frame, and printf is too slow.
static size_t spell_fixed(char *text, int64_t units) {
    char digits[RP_SCRATCH_SIZE];
    size_t count = 0, length = 0, zeros = 0;
    for (int64_t rest = units < 0 ? -units : units; rest || count <= DECIMALS; rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    while (zeros < DECIMALS && digits[zeros] == '0') zeros++;
    if (units < 0) text[length++] = '-';
    while (count > zeros) {
        if (count == DECIMALS) text[length++] = '.';
        text[length++] = digits[--count];
    }
    return length;
}

size_t rp_spell_real(char text[RP_SCRATCH_SIZE], double number) {
    const int64_t units = fabs(number) < LARGEST_FIXED ? llround(number * UNITS_IN_ONE) : 0;
    if ((double)units / UNITS_IN_ONE == number) return spell_fixed(text, units);
    const bool is_float = fabs(number) < LARGEST_FLOAT && (double)(float)number == number;
    const size_t digits = is_float ? FLOAT_DIGITS : DOUBLE_DIGITS;
    json_t *value = json_real(number);
    const size_t size =
        json_dumpb(value, text, RP_SCRATCH_SIZE, JSON_ENCODE_ANY | JSON_REAL_PRECISION(digits));
    json_decref(value);
    return size;
}

void rp_spell_indent(rp_spelling *spelling, rp_indent indent) {
    add_span(spelling, indent.line);
    for (int i = 0; i < indent.depth; i++) add_span(spelling, indent.unit);
}

static int add_dumped(const char *bytes, size_t size, void *spelling) {
    rp_spelling_add(spelling, bytes, size);
    return 0;
}

static void spell_list(rp_spelling *spelling, json_t *list, rp_indent indent) {
    const bool is_object = json_is_object(list);
    const size_t count = is_object ? json_object_size(list) : json_array_size(list);
    const rp_indent inner = {indent.line, indent.unit, indent.depth + 1};
    void *member = json_object_iter(list);
    rp_spelling_add(spelling, is_object ? "{" : "[", 1);
    for (size_t i = 0; i < count; i++, member = json_object_iter_next(list, member)) {
        if (i > 0) rp_spelling_add(spelling, ", ", indent.line.size ? 1 : 2);
        rp_spell_indent(spelling, inner);
        if (is_object) {
            json_t *key = json_string(json_object_iter_key(member));
            rp_spell_json(spelling, key, inner);
            rp_spelling_add(spelling, ": ", 2);
            json_decref(key);
        }
        rp_spell_json(spelling,
                      is_object ? json_object_iter_value(member) : json_array_get(list, i), inner);
    }
    rp_spell_indent(spelling, indent);
    rp_spelling_add(spelling, is_object ? "}" : "]", 1);
}

void rp_spell_json(rp_spelling *spelling, const json_t *value, rp_indent indent) {
    if (json_is_real(value)) {
        char text[RP_SCRATCH_SIZE];
        rp_spelling_add(spelling, text, rp_spell_real(text, json_real_value(value)));
    } else if (!json_is_object(value) && !json_is_array(value)) {
        spelling->failed |= json_dump_callback(value, add_dumped, spelling, JSON_ENCODE_ANY) != 0;
    } else {
        const size_t start = spelling->text.size;
        spell_list(spelling, (json_t *)value, (rp_indent){0});
        const size_t size = spelling->text.size - start;
        if (!indent.line.size || size <= LONGEST_LINE) return;
        if (!memchr(spelling->text.data + start + 1, '{', size - 1)) return;
        spelling->text.size = start;
        spell_list(spelling, (json_t *)value, indent);
    }
}
