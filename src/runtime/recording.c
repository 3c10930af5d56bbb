#include "recording.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(rp_actor_command) == 16 && sizeof(rp_order) == 60,
               "recordings hold these as they are: a change needs a new version");

uint64_t rp_chunk_head_sum(const rp_chunk_head *head, uint64_t last) {
    return rp_hash(head, offsetof(rp_chunk_head, head_sum), last);
}

static bool give_up(rp_recorder *recorder, const char *cause) {
    rp_fail(&recorder->error, RP_ERROR_SYSTEM, "%s: cannot record: %s", recorder->path, cause);
    if (recorder->file) fclose(recorder->file);
    free(recorder->body);
    recorder->file = NULL;
    recorder->body = NULL;
    return false;
}

static bool add(rp_recorder *recorder, const void *bytes, size_t size) {
    if (size == 0) return true;
    if (size > RP_MAX_CHUNK_SIZE - recorder->size) return give_up(recorder, "too many orders");
    if (recorder->size + size > recorder->capacity) {
        recorder->capacity = 2 * (recorder->size + size);
        char *grown = realloc(recorder->body, recorder->capacity);
        if (!grown) return give_up(recorder, "out of memory");
        recorder->body = grown;
    }
    memcpy(recorder->body + recorder->size, bytes, size);
    recorder->size += size;
    return true;
}

static bool write_chunk(rp_recorder *recorder, rp_chunk_kind kind, uint64_t world) {
    const size_t size = recorder->size;
    rp_chunk_head head = {kind, (uint32_t)size, world, rp_hash(recorder->body, size, 0), 0};
    recorder->last_sum = head.head_sum = rp_chunk_head_sum(&head, recorder->last_sum);
    recorder->size = 0;
    recorder->ticks = 0;
    return (fwrite(&head, sizeof head, 1, recorder->file) == 1 &&
            fwrite(recorder->body, 1, size, recorder->file) == size &&
            fflush(recorder->file) == 0) ||
           give_up(recorder, strerror(errno));
}

static bool write_ticks(rp_recorder *recorder, const rp_world *world) {
    return recorder->ticks == 0 || write_chunk(recorder, RP_CHUNK_TICKS, rp_world_hash(world));
}

// NULL if a name is not UTF-8. Free it with free.
static char *describe(const rp_setup *setup) {
    json_t *assets = json_array();
    int failed = 0;
    for (int i = 0; i < setup->assets.count; i++)
        failed |= json_array_append_new(assets, json_string(setup->assets.items[i]));
    json_t *root =
        json_pack("{s:s?, s:o, s:s?, s:s?, s:b, s:b, s:i, s:I}", "game", setup->game, "assets",
                  assets, "scene", setup->scene, "hero", setup->hero, "bot", setup->bot, "train",
                  setup->train, "fighters", setup->fighters, "seed", (json_int_t)setup->seed);
    char *text = failed ? NULL : json_dumps(root, JSON_COMPACT);
    json_decref(root);
    return text;
}

static bool write_start(rp_recorder *recorder, const char *setup, rp_fingerprint fingerprint) {
    rp_recording_head head = {.version = RP_RECORDING_VERSION};
    memcpy(head.magic, RP_RECORDING_MAGIC, sizeof head.magic);
    recorder->file = fopen(recorder->path, "wb");
    if (!recorder->file || fwrite(&head, sizeof head, 1, recorder->file) != 1)
        return give_up(recorder, strerror(errno));
    return add(recorder, &fingerprint, sizeof fingerprint) && add(recorder, setup, strlen(setup)) &&
           write_chunk(recorder, RP_CHUNK_SETUP, fingerprint.world);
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

bool rp_recorder_open(rp_recorder *recorder, const char *path, const rp_setup *setup,
                      rp_fingerprint fingerprint, rp_error *error) {
    *recorder = (rp_recorder){.path = path};
    char *text = describe(setup);
    if (!text)
        give_up(recorder, "the names of the game and its assets must be UTF-8");
    else if (holds_other_data(path))
        give_up(recorder, "the file is there already, and is not a recording");
    else
        write_start(recorder, text, fingerprint);
    free(text);
    return recorder->file || rp_recorder_close(recorder, NULL, error);
}

bool rp_recorder_tick(rp_recorder *recorder, const rp_input *input, const rp_world *world) {
    if (!recorder->file) return true;
    const rp_tick_head head = {(uint32_t)input->commands.count, (uint32_t)input->orders.count};
    if (!add(recorder, &head, sizeof head) ||
        !add(recorder, input->commands.items, head.commands * sizeof(rp_actor_command)) ||
        !add(recorder, input->orders.items, head.orders * sizeof(rp_order)))
        return false;
    const bool is_due = ++recorder->ticks == RP_TICK_RATE || recorder->size > RP_MAX_CHUNK_SIZE / 4;
    return !is_due || write_ticks(recorder, world);
}

bool rp_recorder_restart(rp_recorder *recorder, const rp_world *old, const rp_world *world) {
    return !recorder->file || (write_ticks(recorder, old) &&
                               write_chunk(recorder, RP_CHUNK_RESTART, rp_world_hash(world)));
}

bool rp_recorder_rewind(rp_recorder *recorder, uint64_t before, const rp_world *world) {
    return !recorder->file ||
           ((recorder->ticks == 0 || write_chunk(recorder, RP_CHUNK_TICKS, before)) &&
            write_chunk(recorder, RP_CHUNK_REWIND, rp_world_hash(world)));
}

bool rp_recorder_close(rp_recorder *recorder, const rp_world *world, rp_error *error) {
    if (recorder->file && write_ticks(recorder, world) &&
        write_chunk(recorder, RP_CHUNK_END, rp_world_hash(world))) {
        const int failed = fclose(recorder->file);
        recorder->file = NULL;
        if (failed) give_up(recorder, strerror(errno));
        free(recorder->body);
        recorder->body = NULL;
    }
    return recorder->error.code == RP_OK ||
           rp_fail(error, recorder->error.code, "%s", recorder->error.message);
}
