// A recording is a file head and then chunks, all little-endian. Each chunk is written whole and
// flushed, so a crash leaves a file that is good up to its last chunk.
//
// It holds each tick twice. Inputs rerun the fight exactly, but only on the same rules and engine.
// Frames only show it, but name all that they hold, so any later rules and engine can read them.
#pragma once

#include "recording/frames_writer.h"

#include <stdio.h>

enum { RP_RECORDING_VERSION = 1, RP_MAX_CHUNK_SIZE = 192 << 20 };

#define RP_RECORDING_MAGIC "Riposte\x1a"

typedef struct rp_recording_head {
    char magic[8];
    uint32_t version, padding;
} rp_recording_head;

// A reader passes over a kind that it does not know.
typedef enum rp_chunk_kind {
    RP_CHUNK_TAKE = 1, // JSON: the game, the scene and the names for all chunks until the next take
    RP_CHUNK_STATE,    // a snapshot: the world began, or changed other than by a tick
    RP_CHUNK_FRAMES,   // the first is whole, and each other is what changed
    RP_CHUNK_INPUTS,   // for each tick, an rp_tick_head, its commands and its orders
    RP_CHUNK_END,
} rp_chunk_kind;

typedef struct rp_chunk_head {
    uint32_t kind, size;
    uint32_t ticks, padding;
    uint64_t world;    // its hash once the chunk has been played
    uint64_t body_sum; // a hash of the `size` bytes that follow
    uint64_t head_sum; // of the above, seeded with the last chunk's, so that none can go missing
} rp_chunk_head;

typedef struct rp_tick_head {
    uint32_t commands, orders;
} rp_tick_head;

uint64_t rp_chunk_head_sum(const rp_chunk_head *head, uint64_t last);

// Hashes of what a world is made from, and of the world.
typedef struct rp_fingerprint {
    uint64_t rules, level, world;
} rp_fingerprint;

rp_fingerprint rp_fingerprint_of(const rp_in_play *play);

// Until it is opened, and after it has given up, it records nothing.
typedef struct rp_recorder {
    FILE *file;
    const char *path;
    rp_bytes inputs; // since the last chunk
    rp_frames_writer frames;
    uint32_t ticks;
    uint64_t world; // its hash, as last recorded
    uint64_t take;  // the hash of the last one's text
    uint64_t last_sum;
    rp_error error; // why it gave up
} rp_recorder;

// `path` must outlive it.
bool rp_recorder_open(rp_recorder *recorder, const char *path, const rp_in_play *play,
                      rp_error *error);
// While it has a file, call these on either side of each tick. Each returns false if it gives up.
// The first notices whatever else has changed the world, such as a restart, a rewind or a new
// scene.
bool rp_recorder_catch_up(rp_recorder *recorder, const rp_in_play *play);
bool rp_recorder_add_tick(rp_recorder *recorder, const rp_in_play *play, const rp_input *input,
                          rp_views views);
// False if it ever gave up.
bool rp_recorder_close(rp_recorder *recorder, const rp_in_play *play, rp_error *error);
