#include "recording/recording.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { DUE_SIZE = 32 << 20 }; // bytes of a crowd's ticks that are written before their second is up

uint64_t rp_chunk_head_sum(const rp_chunk_head *head, uint64_t last) {
    return rp_hash(head, offsetof(rp_chunk_head, head_sum), last);
}

rp_fingerprint rp_fingerprint_of(const rp_in_play *play) {
    const rp_block *level = (const rp_block *)play->level;
    return (rp_fingerprint){rp_rules_hash(play->game->rules) ^ play->game->hooks.hash,
                            level ? level->hash : 0, rp_world_hash(play->world)};
}

static void release(rp_recorder *recorder) {
    recorder->file = NULL;
    rp_bytes_free(&recorder->inputs);
    rp_frames_writer_free(&recorder->frames);
}

static bool give_up(rp_recorder *recorder, const char *cause) {
    rp_fail(&recorder->error, RP_ERROR_SYSTEM, "%s: cannot record: %s", recorder->path, cause);
    if (recorder->file) fclose(recorder->file);
    release(recorder);
    return false;
}

static bool write_chunk(rp_recorder *recorder, rp_chunk_kind kind, const void *body, size_t size) {
    if (size > RP_MAX_CHUNK_SIZE) return give_up(recorder, "a tick is too large");
    rp_chunk_head head = {.kind = kind,
                          .size = (uint32_t)size,
                          .ticks = recorder->ticks,
                          .world = recorder->world,
                          .body_sum = rp_hash(body, size, 0)};
    recorder->last_sum = head.head_sum = rp_chunk_head_sum(&head, recorder->last_sum);
    return (fwrite(&head, sizeof head, 1, recorder->file) == 1 &&
            fwrite(body, 1, size, recorder->file) == size && fflush(recorder->file) == 0) ||
           give_up(recorder, strerror(errno));
}

static bool write_ticks(rp_recorder *recorder) {
    const rp_bytes *frames = &recorder->frames.bytes, *inputs = &recorder->inputs;
    const bool is_written = recorder->ticks == 0 ||
                            (write_chunk(recorder, RP_CHUNK_FRAMES, frames->data, frames->size) &&
                             write_chunk(recorder, RP_CHUNK_INPUTS, inputs->data, inputs->size));
    recorder->ticks = 0;
    recorder->inputs.size = 0;
    rp_frames_writer_reset(&recorder->frames);
    return is_written;
}

// NULL if a name is not UTF-8. Free it with free.
static char *describe_take(const rp_in_play *play) {
    const rp_fingerprint print = rp_fingerprint_of(play);
    json_t *assets = json_array();
    int failed = 0;
    for (int i = 0; i < play->assets.count; i++)
        failed |= json_array_append_new(assets, json_string(play->assets.items[i]));
    json_t *root = json_pack("{s:s?, s:o, s:s?, s:b, s:i, s:I, s:I, s:o, s:o}", "game",
                             play->game_path, "assets", assets, "scene", play->stage->name,
                             "endless", !play->level, "capacity", play->capacity, "rules",
                             (json_int_t)print.rules, "level", (json_int_t)print.level, "columns",
                             rp_describe_columns(), "names", rp_describe_names(play));
    char *text = failed ? NULL : json_dumps(root, JSON_COMPACT);
    json_decref(root);
    return text;
}

static bool write_take(rp_recorder *recorder, const rp_in_play *play) {
    char *text = describe_take(play);
    if (!text) return give_up(recorder, "the names of the game and its assets must be UTF-8");
    const uint64_t last = recorder->take;
    recorder->take = rp_hash_text(text, 0);
    const bool is_written =
        recorder->take == last || write_chunk(recorder, RP_CHUNK_TAKE, text, strlen(text));
    free(text);
    return is_written;
}

bool rp_recorder_catch_up(rp_recorder *recorder, const rp_in_play *play) {
    const rp_world *world = play->world;
    const uint64_t hash = rp_world_hash(world);
    if (hash == recorder->world) return true;
    if (!write_ticks(recorder)) return false;
    recorder->world = hash;
    if (!write_take(recorder, play)) return false;
    const size_t size = rp_world_snapshot_size(world);
    void *snapshot = rp_allocate(NULL, size, NULL);
    const bool is_written = snapshot ? write_chunk(recorder, RP_CHUNK_STATE, snapshot,
                                                   rp_world_save(world, snapshot, size))
                                     : give_up(recorder, "out of memory");
    rp_free(snapshot);
    return is_written;
}

// Whether writing there would destroy something other than an earlier recording.
static bool holds_other_data(const char *path) {
    FILE *file = fopen(path, "r+b"); // unlike "rb", this does not wait for a pipe's other end
    if (!file) return false;
    char magic[sizeof RP_RECORDING_MAGIC - 1] = {0};
    const bool other = fseek(file, 0, SEEK_END) == 0 && ftell(file) > 0 &&
                       fseek(file, 0, SEEK_SET) == 0 && fread(magic, 1, sizeof magic, file) > 0 &&
                       memcmp(magic, RP_RECORDING_MAGIC, sizeof magic) != 0;
    fclose(file);
    return other;
}

static bool start(rp_recorder *recorder, const rp_in_play *play) {
    if (holds_other_data(recorder->path))
        return give_up(recorder, "the file is there already, and is not a recording");
    rp_recording_head head = {.version = RP_RECORDING_VERSION};
    memcpy(head.magic, RP_RECORDING_MAGIC, sizeof head.magic);
    recorder->file = fopen(recorder->path, "wb");
    if (!recorder->file || fwrite(&head, sizeof head, 1, recorder->file) != 1)
        return give_up(recorder, strerror(errno));
    return rp_recorder_catch_up(recorder, play);
}

bool rp_recorder_open(rp_recorder *recorder, const char *path, const rp_in_play *play,
                      rp_error *error) {
    *recorder = (rp_recorder){.path = path};
    return start(recorder, play) || rp_recorder_close(recorder, play, error);
}

bool rp_recorder_add_tick(rp_recorder *recorder, const rp_in_play *play, const rp_input *input,
                          rp_views views) {
    rp_bytes *inputs = &recorder->inputs;
    const rp_tick_head head = {(uint32_t)input->commands.count, (uint32_t)input->orders.count};
    if (!rp_bytes_add(inputs, &head, sizeof head) ||
        !rp_bytes_add(inputs, input->commands.items, head.commands * sizeof(rp_actor_command)) ||
        !rp_bytes_add(inputs, input->orders.items, head.orders * sizeof(rp_order)) ||
        !rp_frames_write(&recorder->frames, play, views))
        return give_up(recorder, "out of memory");
    recorder->world = rp_world_hash(play->world);
    const bool is_due =
        ++recorder->ticks == RP_TICK_RATE || inputs->size + recorder->frames.bytes.size > DUE_SIZE;
    return !is_due || write_ticks(recorder);
}

bool rp_recorder_close(rp_recorder *recorder, const rp_in_play *play, rp_error *error) {
    if (recorder->file && rp_recorder_catch_up(recorder, play) && write_ticks(recorder) &&
        write_chunk(recorder, RP_CHUNK_END, "", 0)) {
        const int failed = fclose(recorder->file);
        release(recorder);
        if (failed) give_up(recorder, strerror(errno));
    }
    return recorder->error.code == RP_OK ||
           rp_fail(error, recorder->error.code, "%s", recorder->error.message);
}
