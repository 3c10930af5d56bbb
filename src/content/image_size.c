#include "image_size.h"

#include <stdlib.h>
#include <string.h>

typedef struct file {
    const uint8_t *bytes;
    size_t size;
} file;

typedef struct extent {
    int64_t width, height; // 0 if it is of no known format
} extent;

static bool has(file f, size_t at, const char *text) {
    return f.size >= at + strlen(text) && !memcmp(f.bytes + at, text, strlen(text));
}

// Both give 0 past the end.
static int64_t big_endian(file f, size_t at, size_t count) {
    int64_t value = 0;
    for (size_t i = 0; at + count <= f.size && i < count; i++) value = value << 8 | f.bytes[at + i];
    return value;
}

static int64_t little_endian(file f, size_t at, size_t count) {
    int64_t value = 0;
    for (size_t i = count; at + count <= f.size && i-- > 0;) value = value << 8 | f.bytes[at + i];
    return value;
}

// As a decoder does, it passes over padding and stray bytes on its way to the first frame.
static extent measure_jpeg(file f) {
    for (size_t at = 2; at + 4 <= f.size;) {
        const uint8_t kind = f.bytes[at + 1];
        if (f.bytes[at] != 0xFF || kind == 0xFF || kind <= 1 || (kind >= 0xD0 && kind <= 0xD9))
            at++;
        else if (kind >> 4 == 0xC && kind != 0xC4 && kind != 0xC8 && kind != 0xCC)
            return (extent){big_endian(f, at + 7, 2), big_endian(f, at + 5, 2)};
        else
            at += 2 + (size_t)big_endian(f, at + 2, 2);
    }
    return (extent){0};
}

static extent measure_webp(file f) {
    enum { SIDE = 0x3FFF };
    const int64_t lossless = little_endian(f, 21, 4);
    if (has(f, 12, "VP8L")) return (extent){(lossless & SIDE) + 1, (lossless >> 14 & SIDE) + 1};
    if (has(f, 12, "VP8X"))
        return (extent){little_endian(f, 24, 3) + 1, little_endian(f, 27, 3) + 1};
    if (!has(f, 12, "VP8 ")) return (extent){0};
    return (extent){little_endian(f, 26, 2) & SIDE, little_endian(f, 28, 2) & SIDE};
}

static extent measure_bmp(file f) {
    if (little_endian(f, 14, 4) == 12)
        return (extent){little_endian(f, 18, 2), little_endian(f, 20, 2)};
    return (extent){little_endian(f, 18, 4), llabs((int32_t)little_endian(f, 22, 4))};
}

static extent measure(file f, bool is_tga) {
    if (has(f, 0, "DDS ")) return (extent){little_endian(f, 16, 4), little_endian(f, 12, 4)};
    if (is_tga) return (extent){little_endian(f, 12, 2), little_endian(f, 14, 2)};
    if (has(f, 0, "\x89PNG") && has(f, 12, "IHDR"))
        return (extent){big_endian(f, 16, 4), big_endian(f, 20, 4)};
    if (has(f, 0, "\xFF\xD8")) return measure_jpeg(f);
    if (has(f, 0, "RIFF") && has(f, 8, "WEBP")) return measure_webp(f);
    return has(f, 0, "BM") ? measure_bmp(f) : (extent){0};
}

bool rp_image_check_size(const void *bytes, size_t size, bool is_tga, rp_error *error) {
    const extent e = measure((file){bytes, size}, is_tga);
    if (!e.width || !e.height)
        return rp_fail(error, RP_ERROR_UNSUPPORTED,
                       "it is cut short, or is not a PNG, JPEG, WebP, TGA or DDS image");
    return (e.width <= RP_MAX_IMAGE_SIDE && e.height <= RP_MAX_IMAGE_SIDE &&
            e.width * e.height <= RP_MAX_IMAGE_PIXELS) ||
           rp_fail(error, RP_ERROR_LIMIT,
                   "it is %lld by %lld pixels; an image may have %d a side, and as many in all as "
                   "8192 by 8192",
                   (long long)e.width, (long long)e.height, RP_MAX_IMAGE_SIDE);
}
