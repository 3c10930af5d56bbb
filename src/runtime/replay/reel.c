// Shows a recording's frames. A seek reads at most one chunk, which is a second.
#include "recording/frames_reader.h"
#include "replay/playback.h"
#include "run/run_state.h"

struct rp_reel {
    rp_playback playback;
    rp_frames_reader *reader;
    int64_t length;
    const rp_chunk *chunk; // whose body the playback holds, or NULL
    const char *next;      // frame in it
    int64_t tick;          // of the last frame that was read
};

static bool holds(const rp_chunk *chunk, int64_t tick) {
    return chunk->head.kind == RP_CHUNK_FRAMES && tick > chunk->tick &&
           tick <= chunk->tick + chunk->head.ticks;
}

static bool enter_take(rp_reel *reel, int take, rp_error *error) {
    rp_playback *playback = &reel->playback;
    if (reel->reader && take == playback->take_index) return true;
    rp_frames_reader_free(reel->reader);
    reel->reader = NULL;
    if (!rp_playback_enter(playback, take, error)) return false;
    const rp_in_play play = rp_run_in_play(playback->run);
    reel->reader = rp_frames_reader_create(playback->take, &play, error);
    const char *lost = reel->reader ? rp_frames_lost_character(reel->reader) : NULL;
    if (lost) {
        rp_error notice;
        rp_fail(&notice, RP_OK, "the game has no \"%s\" now, so none is shown", lost);
        rp_run_notify(playback->run, notice.message);
    }
    return reel->reader != NULL;
}

// If it fails, the reel has no chunk.
static void wind_back(rp_reel *reel, int64_t tick, rp_error *error) {
    rp_playback *playback = &reel->playback;
    const rp_chunk *chunk = playback->chunks;
    while (chunk < playback->chunks + playback->count && !holds(chunk, tick)) chunk++;
    reel->chunk = NULL;
    if (chunk == playback->chunks + playback->count) {
        rp_fail(error, RP_ERROR_INVALID, "it has no tick %lld", (long long)tick);
        return;
    }
    if (!enter_take(reel, chunk->take, error) || !rp_playback_read(playback, chunk, error)) return;
    rp_frames_reader_reset(reel->reader);
    reel->chunk = chunk;
    reel->next = playback->body;
    reel->tick = chunk->tick;
}

static bool seek(rp_reel *reel, int64_t tick, rp_error *error) {
    const bool is_ahead = reel->chunk && holds(reel->chunk, tick) && tick >= reel->tick;
    if (!is_ahead) wind_back(reel, tick, error);
    if (!reel->chunk) return false;
    for (const char *end = reel->playback.body + reel->chunk->head.size; reel->tick < tick;
         reel->tick++) {
        if (rp_frames_read(reel->reader, &reel->next, end)) continue;
        reel->chunk = NULL;
        return rp_fail_damaged(reel->tick, error);
    }
    rp_round *round = &reel->playback.run->round;
    round->view_count = -1;
    return rp_frames_show(reel->reader, round->world, &round->player, error);
}

bool rp_reel_seek(rp_reel *reel, int64_t tick, rp_error *error) {
    return seek(reel, tick, error) || rp_fail_in(error, "%s", reel->playback.def->path);
}

rp_reel *rp_reel_open(const rp_replay_def *def, rp_error *error) {
    rp_reel *reel = rp_allocate(NULL, sizeof *reel, error);
    if (!reel) return NULL;
    rp_playback *playback = &reel->playback;
    if (!rp_playback_open(playback, def, error) || !seek(reel, 1, error)) {
        rp_fail_in(error, "%s", def->path);
        rp_reel_close(reel);
        return NULL;
    }
    for (int i = 0; i < playback->count; i++)
        if (playback->chunks[i].head.kind == RP_CHUNK_FRAMES)
            reel->length += playback->chunks[i].head.ticks;
    if (playback->damage.code != RP_OK) rp_run_notify(playback->run, playback->damage.message);
    return reel;
}

void rp_reel_close(rp_reel *reel) {
    if (!reel) return;
    rp_frames_reader_free(reel->reader);
    rp_playback_close(&reel->playback);
    rp_free(reel);
}

rp_run *rp_reel_run(const rp_reel *reel) {
    return reel->playback.run;
}

int64_t rp_reel_length(const rp_reel *reel) {
    return reel->length;
}
