// The texture that clouds, hills, flames, smoke and dissolving are shaped from.
#include "state.h"

enum { SIZE = 128, CHANNELS = 4, COARSEST_CELLS = 8, MOST_CELLS = 64 };

// Adds one channel's octave: a lattice of random values that tiles, smoothly blended.
static void add_octave(float sums[SIZE][SIZE], int cells, int channel) {
    float corners[MOST_CELLS + 1][MOST_CELLS + 1], eased[SIZE];
    const int span = SIZE / cells;
    for (int y = 0; y <= cells; y++) {
        for (int x = 0; x <= cells; x++) {
            const int key[] = {x % cells, y % cells, cells, channel};
            corners[y][x] = (float)(rp_hash(key, sizeof key, 0) & 0xffff) / 0xffff;
        }
    }
    for (int i = 0; i < SIZE; i++) eased[i] = rp_smoothstep((float)(i % span) / (float)span);
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            const float *top = &corners[y / span][x / span],
                        *low = &corners[y / span + 1][x / span];
            const float value = rp_mix(rp_mix(top[0], top[1], eased[x]),
                                       rp_mix(low[0], low[1], eased[x]), eased[y]);
            sums[y][x] += (value - 0.5f) * 0.7f * COARSEST_CELLS / (float)cells;
        }
    }
}

GLuint rp_noise_texture(void) {
    uint8_t pixels[SIZE * SIZE * CHANNELS];
    for (int channel = 0; channel < CHANNELS; channel++) {
        float sums[SIZE][SIZE] = {{0}};
        for (int cells = COARSEST_CELLS; cells <= MOST_CELLS; cells *= 2)
            add_octave(sums, cells, channel);
        for (int i = 0; i < SIZE * SIZE; i++)
            pixels[i * CHANNELS + channel] =
                (uint8_t)rp_floor(rp_clamp(0.5f + sums[i / SIZE][i % SIZE], 0, 1) * 255);
    }
    return rp_texture_create(SIZE, SIZE, pixels);
}
