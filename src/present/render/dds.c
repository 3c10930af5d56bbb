// Blocks are decoded here, since OpenGL 3.3 does not promise to, and a software driver would do it
// again for every sample.
#include "dds.h"

#include <string.h>

// Offsets in the header.
enum { HEIGHT = 12, WIDTH = 16, FLAGS = 80, CODE = 84, BITS = 88, MASKS = 92, HEADER = 128 };
enum { EXTENDED_HEADER = 148, HAS_ALPHA = 1, HAS_CODE = 4, LARGEST_SIDE = 16384 };

typedef enum encoding { UNKNOWN, MASKED, DXT1, DXT3, DXT5 } encoding;

typedef struct layout {
    encoding encoding;
    size_t start;
    uint32_t bits, masks[4]; // of a pixel that is not compressed
} layout;

static uint64_t little_endian(const uint8_t *bytes, int count) {
    uint64_t value = 0;
    while (count--) value = value << 8 | bytes[count];
    return value;
}

static uint32_t word(const uint8_t *bytes) {
    return (uint32_t)little_endian(bytes, 4);
}

// The numbers are DXGI's: each format comes typeless, plain and sRGB.
static layout extended_layout(uint32_t format) {
    if (format >= 70 && format <= 78)
        return (layout){.encoding = DXT1 + (format - 70) / 3, .start = EXTENDED_HEADER};
    if (format >= 27 && format <= 29)
        return (layout){MASKED, EXTENDED_HEADER, 32, {0xff, 0xff00, 0xff0000, 0xff000000}};
    if (format == 87 || format == 90 || format == 91)
        return (layout){MASKED, EXTENDED_HEADER, 32, {0xff0000, 0xff00, 0xff, 0xff000000}};
    return (layout){0};
}

static layout read_layout(const uint8_t *file, size_t size) {
    const uint32_t flags = word(file + FLAGS), bits = word(file + BITS);
    const uint8_t *masks = file + MASKS;
    if (!(flags & HAS_CODE))
        return (layout){bits == 16 || bits == 24 || bits == 32 ? MASKED : UNKNOWN,
                        HEADER,
                        bits,
                        {word(masks), word(masks + 4), word(masks + 8),
                         flags & HAS_ALPHA ? word(masks + 12) : 0}};
    static const char codes[][5] = {"DXT1", "DXT3", "DXT5"};
    for (unsigned i = 0; i < 3; i++)
        if (!memcmp(file + CODE, codes[i], 4))
            return (layout){.encoding = DXT1 + i, .start = HEADER};
    const bool extended = !memcmp(file + CODE, "DX10", 4) && size >= EXTENDED_HEADER;
    return extended ? extended_layout(word(file + HEADER)) : (layout){0};
}

// Two ends of 5, 6 and 5 bits, and two colours between them. DXT1 may have one, and a clear one.
static void decode_colors(const uint8_t *block, bool may_be_clear, uint8_t texels[16][4]) {
    const unsigned ends[] = {word(block) & 0xffff, word(block) >> 16};
    const bool has_clear = may_be_clear && ends[0] <= ends[1];
    uint8_t palette[4][4] = {{[3] = 255}, {[3] = 255}, {[3] = 255}, {[3] = has_clear ? 0 : 255}};
    for (int channel = 0; channel < 3; channel++) {
        static const unsigned shifts[] = {11, 5, 0}, largest[] = {31, 63, 31};
        const unsigned top = largest[channel];
        const unsigned a = ((ends[0] >> shifts[channel] & top) * 255 + top / 2) / top;
        const unsigned b = ((ends[1] >> shifts[channel] & top) * 255 + top / 2) / top;
        palette[0][channel] = (uint8_t)a;
        palette[1][channel] = (uint8_t)b;
        palette[2][channel] = (uint8_t)(has_clear ? (a + b) / 2 : (2 * a + b) / 3);
        palette[3][channel] = (uint8_t)(has_clear ? 0 : (a + 2 * b) / 3);
    }
    for (int i = 0; i < 16; i++) memcpy(texels[i], palette[word(block + 4) >> 2 * i & 3], 4);
}

// Two ends with six steps between them; or with four, and then clear and opaque.
static uint8_t graded_alpha(const uint8_t *block, int texel) {
    const unsigned index = little_endian(block + 2, 6) >> 3 * texel & 7;
    const unsigned steps = block[0] > block[1] ? 7 : 5;
    if (index < 2) return block[index];
    if (index > steps) return index == 6 ? 0 : 255;
    return (uint8_t)((block[0] * (steps + 1 - index) + block[1] * (index - 1)) / steps);
}

static void decode_block(const uint8_t *block, encoding kind, SDL_Surface *image, int x, int y) {
    uint8_t texels[16][4];
    decode_colors(kind == DXT1 ? block : block + 8, kind == DXT1, texels);
    for (int i = 0; i < 16; i++) {
        if (kind == DXT3) texels[i][3] = (uint8_t)((block[i / 2] >> i % 2 * 4 & 15) * 17);
        if (kind == DXT5) texels[i][3] = graded_alpha(block, i);
        const int column = x + i % 4, row = y + i / 4;
        if (column < image->w && row < image->h)
            memcpy((uint32_t *)image->pixels + (ptrdiff_t)row * image->w + column, texels[i], 4);
    }
}

static SDL_Surface *decode_blocks(const uint8_t *block, encoding kind, int width, int height) {
    SDL_Surface *image =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    for (int y = 0; image && y < height; y += 4)
        for (int x = 0; x < width; x += 4, block += kind == DXT1 ? 8 : 16)
            decode_block(block, kind, image, x, y);
    return image;
}

static SDL_Surface *copy_rows(const uint8_t *rows, const layout *l, int width, int height) {
    const size_t pitch = (size_t)width * l->bits / 8;
    SDL_Surface *image = SDL_CreateRGBSurface(0, width, height, (int)l->bits, l->masks[0],
                                              l->masks[1], l->masks[2], l->masks[3]);
    for (size_t y = 0; image && y < (size_t)height; y++)
        memcpy((uint8_t *)image->pixels + y * (size_t)image->pitch, rows + y * pitch, pitch);
    return image;
}

static SDL_Surface *refuse(const char *cause) {
    SDL_SetError("%s", cause);
    return NULL;
}

bool rp_is_dds(const uint8_t *file, size_t size) {
    return size >= 4 && !memcmp(file, "DDS ", 4);
}

SDL_Surface *rp_dds_decode(const uint8_t *file, size_t size) {
    if (size < HEADER) return refuse("it is cut short");
    const layout l = read_layout(file, size);
    const size_t width = word(file + WIDTH), height = word(file + HEIGHT);
    if (l.encoding == UNKNOWN) return refuse("save it as DXT1, DXT3, DXT5 or uncompressed colour");
    if (!width || !height || width > LARGEST_SIDE || height > LARGEST_SIDE)
        return refuse("each side must have from 1 to 16384 pixels");
    const size_t blocks = (width + 3) / 4 * ((height + 3) / 4);
    const size_t needed = l.encoding == MASKED ? width * height * (l.bits / 8)
                                               : blocks * (l.encoding == DXT1 ? 8 : 16);
    if (size - l.start < needed) return refuse("it is cut short");
    return l.encoding == MASKED
               ? copy_rows(file + l.start, &l, (int)width, (int)height)
               : decode_blocks(file + l.start, l.encoding, (int)width, (int)height);
}
