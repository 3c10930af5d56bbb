// A recording is a file head and then chunks, all little-endian. Each chunk is written whole and
// flushed, so a crash leaves a file that is good up to its last chunk.
#pragma once

#include "run.h"

#include <stdio.h>

enum { RP_RECORDING_VERSION = 1, RP_MAX_CHUNK_SIZE = 16 << 20 };

#define RP_RECORDING_MAGIC "Riposte\x1a"

typedef struct rp_recording_head {
    char magic[8];
    uint32_t version, padding;
} rp_recording_head;

typedef enum rp_chunk_kind {
    RP_CHUNK_SETUP = 1, // an rp_fingerprint, and then the setup as JSON
    RP_CHUNK_TICKS,     // for each tick, an rp_tick_head, its commands and its orders
    RP_CHUNK_RESTART,
    RP_CHUNK_END,
    RP_CHUNK_REWIND, // a training room takes back one tick
} rp_chunk_kind;

typedef struct rp_chunk_head {
    uint32_t kind, size;
    uint64_t world;    // its hash once the chunk has been played
    uint64_t body_sum; // a hash of the `size` bytes that follow
    uint64_t head_sum; // of the above, seeded with the last chunk's, so that none can go missing
} rp_chunk_head;

typedef struct rp_tick_head {
    uint32_t commands, orders;
} rp_tick_head;

// Hashes of all that a recording relies on.
typedef struct rp_fingerprint {
    uint64_t rules, level, world;
} rp_fingerprint;

uint64_t rp_chunk_head_sum(const rp_chunk_head *head, uint64_t last);

// Until it is opened, and after it has given up, it records nothing.
typedef struct rp_recorder {
    FILE *file;
    const char *path;
    char *body; // of the chunk to come
    size_t size, capacity;
    int ticks; // in it
    uint64_t last_sum;
    rp_error error; // why it gave up
} rp_recorder;

bool rp_recorder_open(rp_recorder *recorder, const char *path, const rp_setup *setup,
                      rp_fingerprint fingerprint, rp_error *error);
// Each follows what it records, and is false on the one call at which the recorder gives up.
bool rp_recorder_tick(rp_recorder *recorder, const rp_input *input, const rp_world *world);
bool rp_recorder_restart(rp_recorder *recorder, const rp_world *old, const rp_world *world);
// `before` is the hash that the world had until then.
bool rp_recorder_rewind(rp_recorder *recorder, uint64_t before, const rp_world *world);
// False if it ever gave up.
bool rp_recorder_close(rp_recorder *recorder, const rp_world *world, rp_error *error);
