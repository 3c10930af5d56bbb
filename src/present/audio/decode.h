#pragma once

#include <riposte/base.h>

enum { RP_MAX_SOUND_SAMPLES = 1 << 27 }; // 25 minutes of stereo

typedef struct rp_samples {
    int channels, rate, count;
    float values[]; // the channels take turns
} rp_samples;

// Reads a mono or stereo file from the search path. Free it with rp_free.
rp_samples *rp_samples_load(const char *path, rp_error *error);
