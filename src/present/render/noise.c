// The texture that clouds, hills, flames, smoke and dissolving are shaped from.
#include "state.h"

enum { SIZE = 128, CHANNELS = 4, OCTAVES = 4, COARSEST_CELLS = 8 };

static float corner(int x, int y, int cells, int channel) {
    const int key[] = {x % cells, y % cells, cells, channel};
    return (float)(rp_hash(key, sizeof key, 0) & 0xffff) / 0xffff;
}

static float octave(int x, int y, int cells, int channel) {
    const int span = SIZE / cells, left = x / span, top = y / span;
    const float across = rp_smoothstep((float)(x % span) / (float)span);
    const float down = rp_smoothstep((float)(y % span) / (float)span);
    float rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] = rp_mix(corner(left, top + i, cells, channel),
                         corner(left + 1, top + i, cells, channel), across);
    return rp_mix(rows[0], rows[1], down);
}

GLuint rp_noise_texture(void) {
    uint8_t pixels[SIZE * SIZE * CHANNELS];
    for (int i = 0; i < RP_COUNT(pixels); i++) {
        const int channel = i % CHANNELS, x = i / CHANNELS % SIZE, y = i / CHANNELS / SIZE;
        float sum = 0.5f;
        for (int o = 0; o < OCTAVES; o++)
            sum += (octave(x, y, COARSEST_CELLS << o, channel) - 0.5f) * 0.7f / (float)(1 << o);
        pixels[i] = (uint8_t)rp_floor(rp_clamp(sum, 0, 1) * 255);
    }
    GLuint texture;
    glGenTextures(1, &texture);
    rp_bind_texture(RP_UNIT_NOISE, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SIZE, SIZE, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return texture;
}
