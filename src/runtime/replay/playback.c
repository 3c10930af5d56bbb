#include "replay/playback.h"

#include "run/run_state.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

bool rp_fail_damaged(int64_t tick, rp_error *error) {
    return rp_fail(error, RP_ERROR_SYNTAX, "the recording is damaged after tick %" PRId64, tick);
}

static bool read_head(FILE *file, rp_error *error) {
    rp_recording_head head;
    if (fread(&head, sizeof head, 1, file) != 1 ||
        memcmp(head.magic, RP_RECORDING_MAGIC, sizeof head.magic) != 0)
        return rp_fail(error, RP_ERROR_SYNTAX, "not a recording");
    if (head.version != RP_RECORDING_VERSION)
        return rp_fail(error, RP_ERROR_UNSUPPORTED,
                       "a recording of version %" PRIu32 ", but this engine reads version %d",
                       head.version, RP_RECORDING_VERSION);
    return head.padding == 0 || rp_fail_damaged(0, error);
}

// A chunk that a crash cut short is left out.
static bool list_chunks(rp_playback *playback, rp_error *error) {
    const long size = fseek(playback->file, 0, SEEK_END) == 0 ? ftell(playback->file) : -1;
    if (size < 0) return rp_fail(error, RP_ERROR_SYSTEM, "%s", strerror(errno));
    rp_chunk chunk = {.offset = sizeof(rp_recording_head)};
    int64_t frames = 0, inputs = 0;
    for (rp_chunk_head head; (chunk.offset += (long)chunk.head.size) < size; playback->count++) {
        const bool is_over = chunk.head.kind == RP_CHUNK_END;
        if (!is_over && (fseek(playback->file, chunk.offset, SEEK_SET) != 0 ||
                         fread(&head, sizeof head, 1, playback->file) != 1))
            break;
        if (is_over || head.head_sum != rp_chunk_head_sum(&head, chunk.head.head_sum) ||
            head.ticks > RP_TICK_RATE) {
            rp_fail_damaged(inputs, &playback->damage);
            break;
        }
        if (head.size > RP_MAX_CHUNK_SIZE)
            return rp_fail(error, RP_ERROR_LIMIT, "a second of a recording may take at most %d MB",
                           RP_MAX_CHUNK_SIZE >> 20);
        int64_t *ticks = head.kind == RP_CHUNK_FRAMES ? &frames : &inputs;
        chunk = (rp_chunk){head, chunk.offset + (long)sizeof head, *ticks,
                           head.kind == RP_CHUNK_TAKE ? playback->count : chunk.take};
        if (head.size > size - chunk.offset) break;
        if (head.kind == RP_CHUNK_FRAMES || head.kind == RP_CHUNK_INPUTS) *ticks += head.ticks;
        if (!rp_bytes_add(&playback->list, &chunk, sizeof chunk))
            return rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    }
    playback->chunks = (const rp_chunk *)playback->list.data;
    return (playback->count > 0 && playback->chunks[0].head.kind == RP_CHUNK_TAKE) ||
           rp_fail_damaged(0, error);
}

bool rp_playback_read(rp_playback *playback, const rp_chunk *chunk, rp_error *error) {
    const size_t size = chunk->head.size;
    rp_free(playback->body);
    playback->body = rp_allocate(NULL, size, error);
    if (!playback->body) return false;
    if (fseek(playback->file, chunk->offset, SEEK_SET) != 0 ||
        (fread(playback->body, 1, size, playback->file) != size && ferror(playback->file)))
        return rp_fail(error, RP_ERROR_SYSTEM, "%s", strerror(errno));
    return rp_hash(playback->body, size, 0) == chunk->head.body_sum ||
           rp_fail_damaged(chunk->tick, error);
}

static json_t *read_take(rp_playback *playback, int index, rp_error *error) {
    const rp_chunk *chunk = &playback->chunks[index];
    if (!rp_playback_read(playback, chunk, error)) return NULL;
    json_t *take = json_loadb(playback->body, chunk->head.size, 0, NULL);
    if (!take) rp_fail_damaged(chunk->tick, error);
    return take;
}

static bool load_game(rp_playback *playback, rp_error *error) {
    playback->first_take = read_take(playback, 0, error);
    if (!playback->first_take) return false;
    const json_t *assets = json_object_get(playback->first_take, "assets");
    rp_setup setup = {.game = json_string_value(json_object_get(playback->first_take, "game")),
                      .assets.items = playback->assets};
    for (size_t i = 0; i < json_array_size(assets); i++) {
        if (i == RP_MAX_RECORDED_ASSETS || !json_is_string(json_array_get(assets, i)))
            return rp_fail_damaged(0, error);
        playback->assets[setup.assets.count++] = json_string_value(json_array_get(assets, i));
    }
    if (playback->def->game) setup.game = playback->def->game;
    if (playback->def->assets.count) setup.assets = playback->def->assets;
    playback->run = rp_run_load(&(rp_run_def){.setup = setup}, error);
    return playback->run || rp_fail_in(error, "its game does not load (see --game and --assets)");
}

bool rp_playback_open(rp_playback *playback, const rp_replay_def *def, rp_error *error) {
    *playback = (rp_playback){.def = def, .file = fopen(def->path, "rb"), .take_index = -1};
    if (!playback->file) return rp_fail(error, RP_ERROR_NOT_FOUND, "%s", strerror(errno));
    return read_head(playback->file, error) && list_chunks(playback, error) &&
           load_game(playback, error);
}

void rp_playback_close(rp_playback *playback) {
    rp_run_close(playback->run, NULL);
    json_decref(playback->take);
    json_decref(playback->first_take);
    rp_free(playback->body);
    rp_bytes_free(&playback->list);
    if (playback->file) fclose(playback->file);
}

static bool make_round(rp_run *run, rp_stage *stage, const json_t *take, rp_error *error) {
    const json_int_t capacity = json_integer_value(json_object_get(take, "capacity"));
    rp_round round = {.level = json_is_true(json_object_get(take, "endless")) ? NULL : stage->level,
                      .capacity =
                          capacity > 0 && capacity < RP_MAX_ACTORS ? (int)capacity : RP_MAX_ACTORS,
                      .view_count = -1};
    round.world = rp_run_make_world(run, run->game, stage, round.level, round.capacity, error);
    if (!round.world) return false;
    rp_round_end(&run->round);
    rp_stage_free(run->stage);
    run->round = round;
    run->stage = stage;
    run->travel.arrivals++;
    return true;
}

bool rp_playback_enter(rp_playback *playback, int take, rp_error *error) {
    rp_run *run = playback->run;
    json_t *text = read_take(playback, take, error);
    if (!text) return false;
    const char *scene = json_string_value(json_object_get(text, "scene"));
    rp_stage *stage = rp_stage_load(&run->shelf, run->game, scene, error);
    if (!stage || !rp_bundle_is_sound(stage->bundle, error) ||
        !make_round(run, stage, text, error)) {
        rp_stage_free(stage);
        json_decref(text);
        return rp_fail_in(error, "its scene does not load");
    }
    json_decref(playback->take);
    playback->take = text;
    playback->take_index = take;
    return true;
}
