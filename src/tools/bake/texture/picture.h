// A picture is a square of grey or linear colour that wraps round at its edges, so whatever is made
// from pictures tiles. Verbs never change one: each makes another.
#pragma once

#include "bake.h"

enum { BAKE_PICTURE_SIDE = 512, BAKE_PICTURE_AREA = BAKE_PICTURE_SIDE * BAKE_PICTURE_SIDE };

typedef struct bake_picture {
    int channels;   // 1 or 3
    float values[]; // a whole channel at a time, in rows from the top
} bake_picture;

// One channel of a picture, or one number that stands for itself at every pixel.
typedef struct bake_channel {
    const float *values;
    int mask; // for a pixel's index: 0 for a number
} bake_channel;

// A picture, a colour or a number. A grey one has the same values in all three channels.
typedef struct bake_paint {
    bake_channel channel[3];
    int channels;
} bake_paint;

// Pushes a black one.
bake_picture *bake_new_picture(lua_State *lua, int channels);
// Valid while the value stays on the stack.
bake_paint bake_to_paint(bake_table table, const char *key, int index);

static inline float bake_channel_at(bake_channel channel, int pixel) {
    return channel.values[pixel & channel.mask];
}

// The index of the pixel at any column and row, however far outside.
static inline int bake_pixel(int x, int y) {
    const unsigned side = BAKE_PICTURE_SIDE;
    return (int)((unsigned)y % side * side + (unsigned)x % side);
}

static inline uint8_t bake_byte(float share) {
    return (uint8_t)(rp_clamp(share, 0, 1) * 255 + 0.5f);
}
