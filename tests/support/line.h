// A bad network: it holds packets back, and loses, repeats and reorders them. Time is the caller's.
#pragma once

#include "test.h"

enum { LINE_MOST_BYTES = 1500, LINE_MOST_PARCELS = 2048 };

typedef struct parcel {
    double due, posted; // milliseconds
    int from, to;
    size_t size;
    char bytes[LINE_MOST_BYTES];
} parcel;

typedef struct line_faults {
    double latency, jitter; // milliseconds: each way takes the first, give or take half the second
    float loss, repeats;    // shares
} line_faults;

// 150 ms there and back, give or take 30.
static const line_faults bad_line = {75, 30, 0.1f, 0.05f};

typedef struct line {
    line_faults faults;
    double now; // milliseconds
    uint64_t luck;
    int posted, lost, repeated, overtaken;
    size_t bytes;
    int count;
    parcel parcels[LINE_MOST_PARCELS];
} line;

void line_post(line *l, int from, int to, const void *bytes, size_t size);
// False if none is due.
bool line_take(line *l, parcel *taken);
