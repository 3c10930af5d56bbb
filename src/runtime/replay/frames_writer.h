// Turns what a run shows after each tick into frames.
#pragma once

#include "replay/columns.h"

// Starts zeroed.
typedef struct rp_bytes {
    char *data;
    size_t size, capacity;
} rp_bytes;

bool rp_bytes_add(rp_bytes *bytes, const void *more, size_t size);
void rp_bytes_free(rp_bytes *bytes);

// Starts zeroed.
typedef struct rp_frames_writer {
    rp_bytes bytes;
    rp_ledger ledgers[RP_FRAME_TABLES];
} rp_frames_writer;

// Adds one frame to `bytes`. False for want of memory.
bool rp_frames_write(rp_frames_writer *writer, rp_run *run);
// Empties `bytes`. The next frame stands alone.
void rp_frames_writer_reset(rp_frames_writer *writer);
void rp_frames_writer_free(rp_frames_writer *writer);
