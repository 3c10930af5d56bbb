// Reads baked sounds and images back.
#pragma once

#include "baking.h"

#define STOCK RP_BUILD_DIR "/stock/"

// Bakes one source, which must succeed, and gives the path of a file that it wrote.
const char *bake_file(const char *text, const char *name);

typedef struct recording {
    float *samples; // the caller frees them
    int count, rate;
} recording;

recording recording_read(const char *path);

typedef struct bitmap {
    uint8_t (*pixels)[3]; // the caller frees them
    int width, height;
} bitmap;

bitmap bitmap_read(const char *path);
