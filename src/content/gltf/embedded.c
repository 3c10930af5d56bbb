// Data that lies in a file's JSON as base64. It may be hundreds of MB, which a JSON parser would
// take seconds over, so it is lifted out first and decoded from where it lies.
#include "gltf.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MARKER ";base64,"

enum { SHORTEST_LIFTED = 4096 }; // bytes

// The next that is worth lifting. One with an escape is left to the parser.
static gltf_bytes find_data(const uint8_t *at, const uint8_t *end) {
    while ((at = memchr(at, ';', (size_t)(end - at))) && end - at > SHORTEST_LIFTED) {
        if (memcmp(at++, MARKER, strlen(MARKER)) != 0) continue;
        const uint8_t *data = at + strlen(MARKER) - 1;
        at = memchr(data, '"', (size_t)(end - data));
        if (!at) break;
        const size_t size = (size_t)(at - data);
        if (size >= SHORTEST_LIFTED && !memchr(data, '\\', size)) return (gltf_bytes){data, size};
    }
    return (gltf_bytes){end, 0};
}

gltf_bytes gltf_lift_data(gltf *g, gltf_bytes json) {
    enum { NUMBER_SIZE = 16 };
    const uint8_t *const end = json.data + json.size;
    size_t count = 0, room = json.size;
    for (gltf_bytes data = {json.data, 0}; (data = find_data(data.data + data.size, end)).size;
         count++)
        room -= data.size - NUMBER_SIZE;
    if (count == 0) return json;
    g->lifted = gltf_scratch(g, count, sizeof *g->lifted);
    char *const text = gltf_scratch(g, room, 1), *to = text;
    if (!g->lifted || !text) return json;
    for (const uint8_t *at = json.data;;) {
        const gltf_bytes data = find_data(at, end);
        memcpy(to, at, (size_t)(data.data - at));
        to += data.data - at;
        if (data.size == 0) return (gltf_bytes){(const uint8_t *)text, (size_t)(to - text)};
        to += snprintf(to, NUMBER_SIZE, "#%d", g->lifted_count);
        g->lifted[g->lifted_count++] = data;
        at = data.data + data.size;
    }
}

static gltf_bytes digits_of(const gltf *g, const char *text) {
    const long index = *text == '#' ? strtol(text + 1, NULL, 10) : -1;
    return index >= 0 && index < g->lifted_count
               ? g->lifted[index]
               : (gltf_bytes){(const uint8_t *)text, strlen(text)};
}

gltf_bytes gltf_decode_data(gltf *g, json_t *owner, const char *uri) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0}; // one more than each digit is worth
    for (int i = 0; digits[i]; i++) values[(uint8_t)digits[i]] = (uint8_t)(i + 1);
    const char *marker = strstr(uri, MARKER);
    const gltf_bytes text = digits_of(g, marker ? marker + strlen(MARKER) : "");
    uint8_t *bytes = gltf_scratch(g, text.size / 4 * 3 + 2, 1);
    size_t size = 0, at = 0;
    for (uint32_t bits = 0, bit_count = 0; bytes && at < text.size && values[text.data[at]]; at++) {
        bits = (bits & 0xFF) << 6 | (values[text.data[at]] - 1u);
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes[size++] = (uint8_t)(bits >> bit_count);
    }
    while (at < text.size && text.data[at] == '=') at++;
    if (marker && at == text.size) return (gltf_bytes){bytes, size};
    gltf_fail(g, owner, "uri", RP_ERROR_SYNTAX, "its data is not base64");
    return (gltf_bytes){0};
}
