// A recording that is open to read: its chunks, and a run on the game and scene of one take.
#pragma once

#include "recording/recording.h"
#include "replay/replay.h"

enum { RP_MAX_RECORDED_ASSETS = 64 };

typedef struct rp_chunk {
    rp_chunk_head head;
    long offset;  // of its body
    int64_t tick; // how many came before it
    int take;     // the chunk that it belongs to
} rp_chunk;

typedef struct rp_playback {
    const rp_replay_def *def;
    FILE *file;
    rp_bytes list; // of rp_chunk
    const rp_chunk *chunks;
    int count;
    rp_error damage; // what ended the list, unless the file did
    char *body;      // of the chunk that was read last

    rp_run *run;
    json_t *first_take; // holds the run's texts
    const char *assets[RP_MAX_RECORDED_ASSETS];
    json_t *take;
    int take_index;
} rp_playback;

// Lists the chunks, and loads the game. Close it even if this fails.
bool rp_playback_open(rp_playback *playback, const rp_replay_def *def, rp_error *error);
void rp_playback_close(rp_playback *playback);
// Fills `body`.
bool rp_playback_read(rp_playback *playback, const rp_chunk *chunk, rp_error *error);
// Gives the run the scene of a take and an empty world.
bool rp_playback_enter(rp_playback *playback, int take, rp_error *error);
bool rp_fail_damaged(int64_t tick, rp_error *error);
