// Recordings: whole, cut off, damaged, and of a game that has changed since.
#include "recording/recording.h"
#include "replay/replay.h"
#include "sample_run.h"

#include <stdio.h>
#include <string.h>

typedef struct recording {
    char bytes[65536];
    size_t size;
    uint64_t hash;
} recording;

static void read_back(recording *r) {
    FILE *file = fopen(test_scratch("fight"), "rb");
    RP_EXPECT(file);
    r->size = fread(r->bytes, 1, sizeof r->bytes, file);
    fclose(file);
    RP_EXPECT(r->size < sizeof r->bytes);
}

// 150 ticks, with commands, an order and a restart.
static recording record(void) {
    rp_run *run = run_start((rp_run_def){.setup = {.game = game_begin(), .seed = UINT64_MAX},
                                         .record = test_scratch("fight")});
    run_walk(run, 70);
    rp_run_restart(run);
    run_walk(run, 75);
    run_kill(run, run_foe(run));
    recording r = {.hash = rp_world_hash(rp_run_world(run))};
    run_end(run);
    read_back(&r);
    return r;
}

static bool replay(const recording *r, rp_replay_result *result, rp_error *error) {
    return rp_replay(&(rp_replay_def){.path = test_write("copy", r->bytes, r->size)}, result,
                     error);
}

RP_TEST(a_replay_ends_on_the_same_hash) {
    const recording r = record();
    rp_replay_result result;
    rp_error error;
    RP_EXPECT(replay(&r, &result, &error), "%s", error.message);
    RP_EXPECT(result.hash == r.hash && result.complete);
    RP_EXPECT_EQ(result.ticks, 150);
}

RP_TEST(a_crash_loses_at_most_a_second) {
    rp_run *run =
        run_start((rp_run_def){.setup.game = game_begin(), .record = test_scratch("fight")});
    run_walk(run, 179);
    recording r;
    read_back(&r); // all that a crash now would leave
    run_end(run);
    rp_replay_result result;
    RP_EXPECT(replay(&r, &result, NULL));
    RP_EXPECT(result.ticks == 120 && !result.complete);
    r.size -= 5; // and one in the middle of a write
    RP_EXPECT(replay(&r, &result, NULL));
    RP_EXPECT(result.ticks == 60 && !result.complete);
}

RP_TEST(a_changed_bit_anywhere_is_refused) {
    recording r = record();
    rp_replay_result result;
    rp_error error;
    for (size_t at = 0; at < r.size; at += at < 64 || at + 40 > r.size ? 1 : 211) {
        r.bytes[at] ^= 4;
        RP_EXPECT(!replay(&r, &result, &error), "at byte %zu", at);
        RP_EXPECT_TEXT(error.message, at < 8 ? "not a recording" : at < 12 ? "version" : "damaged");
        r.bytes[at] ^= 4;
    }
    r.size++;
    RP_EXPECT(!replay(&r, &result, &error));
}

RP_TEST(a_forged_command_is_refused_though_its_checksums_are_right) {
    recording r = record();
    rp_chunk_head head = {0};
    for (size_t at = sizeof(rp_recording_head); at < r.size; at += sizeof head + head.size) {
        const uint64_t last = head.head_sum;
        char *body = r.bytes + at + sizeof head;
        memcpy(&head, r.bytes + at, sizeof head);
        if (head.kind == RP_CHUNK_INPUTS)
            body[sizeof(rp_tick_head) + offsetof(rp_actor_command, command.aims)] = 3;
        head.body_sum = rp_hash(body, head.size, 0);
        head.head_sum = rp_chunk_head_sum(&head, last);
        memcpy(r.bytes + at, &head, sizeof head);
    }
    rp_error error;
    RP_EXPECT(!replay(&r, &(rp_replay_result){0}, &error));
    RP_EXPECT_TEXT(error.message, "damaged after tick 0");
}

RP_TEST(changed_content_is_named) {
    static const char *const edits[][3] = {
        {"game.json", "'scene': 'duel', 'buttons': 'light', 'gravity': 5", "the rules"},
        {"scenes/duel.json", "'nodes': 3", "does not load"},
    };
    for (int i = 0; i < RP_COUNT(edits); i++) {
        const recording r = record();
        game_data(edits[i][0], edits[i][1]);
        rp_replay_result result;
        rp_error error;
        RP_EXPECT(!replay(&r, &result, &error));
        RP_EXPECT_TEXT(error.message, edits[i][2]);
    }
}

RP_TEST(a_change_that_was_not_an_input_is_recorded_too) {
    rp_run *run =
        run_start((rp_run_def){.setup.game = game_begin(), .record = test_scratch("fight")});
    run_walk(run, 90);
    rp_world_obey(rp_run_world(run), &(rp_order){.kind = RP_ORDER_REMOVE, .actor = run_foe(run)});
    run_walk(run, 90);
    const uint64_t hash = rp_world_hash(rp_run_world(run));
    run_end(run);
    rp_replay_result result;
    rp_error error;
    RP_EXPECT(rp_replay(&(rp_replay_def){.path = test_scratch("fight")}, &result, &error), "%s",
              error.message);
    RP_EXPECT(result.hash == hash && result.ticks == 180);
}

static void drift(rp_world *world, const void *context) {
    *(int *)rp_world_bytes(world) += rp_world_age(world) == 30 ? *(const int *)context : 0;
}

RP_TEST(a_fight_that_goes_another_way_is_caught_in_its_second) {
    static int impurity;
    static const rp_app_def app = {
        .hooks = {.world_bytes = sizeof(int), .tick = drift, .context = &impurity}};
    RP_EXPECT(rp_game_extend(&app, NULL));
    const recording r = record();
    impurity = 1;
    rp_replay_result result;
    rp_error error;
    RP_EXPECT(!replay(&r, &result, &error));
    rp_game_extend(NULL, NULL);
    RP_EXPECT_TEXT(error.message, "between ticks 0 and 60");
}

RP_TEST(recording_never_overwrites_another_kind_of_file) {
    const char *folder = game_begin();
    rp_run_def def = {.setup.game = folder, .record = game_write("notes.txt", "a day of work")};
    rp_error error;
    RP_EXPECT(!rp_run_create(&def, &error));
    RP_EXPECT_TEXT(error.message, "notes.txt: cannot record: the file is there already");
    def.record = test_scratch("nowhere/fight");
    RP_EXPECT(!rp_run_create(&def, &error));
    RP_EXPECT_TEXT(error.message, "nowhere/fight: cannot record: ");
}
