// Turns what a run shows after each tick into frames.
#pragma once

#include "recording/columns.h"

// Starts zeroed.
typedef struct rp_frames_writer {
    rp_bytes bytes;
    rp_cell_table known[RP_FRAME_TABLES];
} rp_frames_writer;

// Adds one frame to `bytes`. False for want of memory.
bool rp_frames_write(rp_frames_writer *writer, const rp_in_play *play, rp_views views);
// Empties `bytes`. The next frame stands alone.
void rp_frames_writer_reset(rp_frames_writer *writer);
void rp_frames_writer_free(rp_frames_writer *writer);
