// A signal is a mono recording in the making. Verbs never change one: each makes another.
#pragma once

#include "bake.h"

enum { BAKE_SAMPLE_RATE = 44100, BAKE_MAX_SECONDS = 60, BAKE_MAX_CURVE = 64 };

typedef struct bake_signal {
    int count;
    float samples[];
} bake_signal;

// A value that eases from point to point, and holds before the first and after the last.
typedef struct bake_curve {
    float samples[BAKE_MAX_CURVE], values[BAKE_MAX_CURVE];
    int count;
    int passed; // points behind the last sample asked for
} bake_curve;

// Pushes silence.
bake_signal *bake_new_signal(lua_State *lua, int count);
const bake_signal *bake_check_signal(lua_State *lua, int index);
// The table's item, counted from 0.
const bake_signal *bake_signal_item(bake_table table, int item);
// Reads a field in seconds, as a number of samples.
int bake_samples(bake_table table, const char *key, float fallback);
// The gain that brings its greatest sample to `decibels` of full scale.
float bake_gain_for_peak(const bake_signal *signal, float decibels);
// What each sample must be multiplied by to lose 60 dB in this time.
double bake_decay_per_sample(double seconds);

// Reads a number, or {seconds, value, seconds, value...}, from the stack or from a field.
bake_curve bake_to_curve(bake_table table, const char *key, int index, float min, float max);
// Samples must be asked for in order.
float bake_curve_at(bake_curve *curve, int sample);
