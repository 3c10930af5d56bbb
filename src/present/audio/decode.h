#pragma once

#include <riposte/base.h>

enum { RP_MAX_SOUND_SAMPLES = 1 << 27 }; // 25 minutes of stereo

typedef struct rp_samples {
    int channels, rate, count;
    float values[]; // the channels take turns
} rp_samples;

// Reads a mono or stereo file from the search path. Free it with rp_free.
rp_samples *rp_samples_load(const char *path, rp_error *error);

// The same file, decoded a little at a time.
typedef struct rp_decoder rp_decoder;

rp_decoder *rp_decoder_open(const char *path, int *channels, int *rate, rp_error *error);
// Accepts NULL.
void rp_decoder_close(rp_decoder *decoder);
// Writes the next values, going round from the end to the start. Returns how many it could.
int rp_decoder_loop(rp_decoder *decoder, float *values, int count);
