// Targets for what a game writes for its player: saves, scores and recordings.
#include "fuzz.h"

#include "json_text.h"
#include "replay/replay.h"
#include "user_files.h"

#include <string.h>

#define RECORDING "fuzzed.rpr"

static rp_run *run;

static void prepare_save(void) {
    fuzz_mount(true);
    run = fuzz_run("camp", NULL);
    fuzz_play(run, 5);
    FUZZ_EXPECT(rp_run_can_continue(run));
    fuzz_seed_json(run->progress.saved);
}

// The run has no folder, so it writes nothing. What it would write must be a sound save in turn.
static void take_save(const uint8_t *bytes, size_t size) {
    json_t *record = rp_json_parse("save.json", (const char *)bytes, size, NULL);
    if (!record || !rp_save_check(record, NULL)) {
        json_decref(record);
        return;
    }
    rp_progress_forget(run);
    json_decref(run->progress.saved);
    run->progress.saved = record;
    rp_run_continue(run);
    rp_run_await_travel(run);
    fuzz_play(run, 3);
    rp_progress_save(run);
    FUZZ_EXPECT(rp_save_check(run->progress.saved, NULL));
}

static void mutate_json(fuzz_input *input) {
    fuzz_mutate_json(input, NULL);
}

const fuzz_target fuzz_save = {"save", prepare_save, take_save, mutate_json};

static const rp_user_file own_file = {"./", "own.bin", 2};

static void prepare_scores(void) {
    rp_scores scores;
    remove("scores.json");
    for (int i = 0; i < 3; i++)
        FUZZ_EXPECT(rp_scores_add("./", (rp_score){"\u5251", i, 1, "2000-01-01"}, &scores, NULL));
    fuzz_seed_file("scores.json");
    FUZZ_EXPECT(rp_user_file_save(&own_file, "bytes", 5, NULL));
    fuzz_seed_file(own_file.name);
}

// And a game's own file, which starts with a checksum of the rest.
static void take_scores(const uint8_t *bytes, size_t size) {
    rp_scores scores;
    fuzz_write("scores.json", bytes, size);
    rp_scores_load("./", &scores, NULL);
    FUZZ_EXPECT(scores.count >= 0 && scores.count <= RP_MAX_SCORES);
    json_t *rows = rp_scores_json(&scores);
    FUZZ_EXPECT(json_array_size(rows) == (size_t)scores.count);
    json_decref(rows);
    remove("scores.json.damaged-1");

    uint64_t *file = fuzz_copy(bytes, size);
    if (size >= sizeof *file) *file = rp_hash(file + 1, size - sizeof *file, 0);
    fuzz_write(own_file.name, file, size);
    rp_free(file);
    rp_free(rp_user_file_load(&own_file, &size, &(int){0}, NULL));
    remove("own.bin.damaged-1");
}

const fuzz_target fuzz_scores = {"scores", prepare_scores, take_scores, mutate_json};

static void prepare_recording(void) {
    fuzz_mount(false);
    run = fuzz_run("fair", RECORDING);
    fuzz_play(run, 6);
    FUZZ_EXPECT(rp_run_end_recording(run, NULL));
    fuzz_seed_file(RECORDING);
}

// False once there is no further whole chunk.
static bool read_chunk(const uint8_t *bytes, size_t size, size_t at, rp_chunk_head *head) {
    if (at > size || size - at < sizeof *head) return false;
    memcpy(head, bytes + at, sizeof *head);
    return head->size <= size - at - sizeof *head;
}

static void seal_chunks(uint8_t *bytes, size_t size) {
    rp_chunk_head head;
    uint64_t last = 0;
    for (size_t at = sizeof(rp_recording_head); read_chunk(bytes, size, at, &head);
         at += sizeof head + head.size) {
        head.body_sum = rp_hash(bytes + at + sizeof head, head.size, 0);
        last = head.head_sum = rp_chunk_head_sum(&head, last);
        memcpy(bytes + at, &head, sizeof head);
    }
}

static void hear(rp_actor_id actor, const char *sentence, void *context) {
    (void)actor, (void)context;
    FUZZ_EXPECT(strlen(sentence) > 0);
}

// Each way of reading it loads the game, so an input takes only one.
static void take_recording(const uint8_t *bytes, size_t size) {
    const rp_replay_def def = {.path = RECORDING};
    uint8_t *file = fuzz_copy(bytes, size);
    seal_chunks(file, size);
    fuzz_write(RECORDING, file, size);
    rp_free(file);
    const uint64_t way = rp_hash(bytes, size, 0) % 4;
    if (way == 0) rp_replay(&def, &(rp_replay_result){0}, NULL);
    if (way == 1) rp_replay_explain(&def, &(rp_listener){.hear = hear, .tick = 2}, 5, NULL);
    rp_reel *reel = way > 1 ? rp_reel_open(&def, NULL) : NULL;
    for (int64_t tick = reel ? rp_reel_length(reel) : 0; tick > 0; tick /= 2)
        if (rp_reel_seek(reel, tick, NULL)) fuzz_look(rp_run_world(rp_reel_run(reel)));
    rp_reel_close(reel);
}

static void mutate_recording(fuzz_input *input) {
    rp_chunk_head head, next;
    size_t at = sizeof(rp_recording_head);
    if (fuzz_pick(20) == 0 || !read_chunk(input->bytes, input->size, at, &head)) {
        fuzz_mutate_binary(input);
        return;
    }
    for (size_t skips = fuzz_pick(4);
         skips > 0 && read_chunk(input->bytes, input->size, at + sizeof head + head.size, &next);
         skips--, head = next)
        at += sizeof head + head.size;
    fuzz_input body = {rp_allocate(NULL, input->room, NULL), head.size, input->room};
    memcpy(body.bytes, input->bytes + at + sizeof head, head.size);
    (head.kind == RP_CHUNK_TAKE ? mutate_json : fuzz_mutate_binary)(&body);
    if (fuzz_splice(input, at + sizeof head, head.size, body.bytes, body.size))
        head.size = (uint32_t)body.size;
    if (fuzz_pick(10) == 0) fuzz_mutate_words(&(fuzz_input){(uint8_t *)&head, 16, 0});
    memcpy(input->bytes + at, &head, sizeof head);
    rp_free(body.bytes);
}

const fuzz_target fuzz_recording = {"recording", prepare_recording, take_recording,
                                    mutate_recording};
