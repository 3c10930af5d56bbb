// Bakes a source as an artist would, and reads sounds and images back.
#pragma once

#include "program.h"

#define STOCK RP_BUILD_DIR "/stock/"

// Runs the baker on this one source. What it writes is at test_scratch("out/NAME").
test_result baked_from(const char *source);
// Fails unless the source is refused with a message that holds `cause`.
void expect_refused(const char *source, const char *cause);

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
