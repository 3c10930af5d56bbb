#include "json_size.h"

#include <string.h>

enum { MAX_DEPTH = 2048 }; // Jansson goes no deeper

// The quote that ends the text which starts at `at`, or else `end`.
static const char *closing_quote(const char *at, const char *end) {
    for (const char *quote; (quote = memchr(at, '"', (size_t)(end - at))); at = quote + 1) {
        const char *escapes = quote;
        while (escapes > at && escapes[-1] == '\\') escapes--;
        if ((quote - escapes) % 2 == 0) return quote;
    }
    return end;
}

rp_json_size rp_json_measure(const char *bytes, size_t size, rp_json_size most) {
    rp_json_size found = {0};
    uint32_t items[MAX_DEPTH + 2] = {0}; // so far, in each that is open
    int depth = 0;
    for (size_t i = 0; i < size && depth <= MAX_DEPTH; i++) {
        const char sign = bytes[i];
        if (sign == '"') i = (size_t)(closing_quote(bytes + i + 1, bytes + size) - bytes);
        if ((sign == ']' || sign == '}') && depth > 0) depth--;
        if (sign != ',' && sign != '[' && sign != '{') continue;
        if (sign != ',') items[++depth] = 0;
        if (++items[depth] > found.widest) found.widest = items[depth];
        if (++found.values > most.values || found.widest > most.widest) break;
    }
    return found;
}

bool rp_json_check_size(const char *file, const char *bytes, size_t size, rp_json_size most,
                        rp_error *error) {
    if (size <= most.widest) return true;
    const rp_json_size found = rp_json_measure(bytes, size, most);
    if (found.values > most.values)
        return rp_fail(error, RP_ERROR_LIMIT, "%s: its JSON may have at most %zu values", file,
                       most.values);
    return found.widest <= most.widest ||
           rp_fail(error, RP_ERROR_LIMIT, "%s: an array or an object may have at most %zu items",
                   file, most.widest);
}
