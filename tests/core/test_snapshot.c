#include "dojo.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RERUN = 8, CAPACITY = 4096 };

// All that a player could see of one tick.
typedef struct moment {
    uint64_t hash, hit_id;
    rp_vec3 position;
    float arm[2];
    int hits;
} moment;

static dojo begin(void) {
    return dojo_begin((dojo_moves)RP_ITEMS(
        rp_move_def,
        {.name = "cut",
         .clip = "sweep",
         .blend = 12,
         .windows =
             RP_ITEMS(rp_window_def,
                      {.hit = {.shape = "blade",
                               .damage = RP_ITEMS(rp_amount_def, {"health", "20 + random"})}})}));
}

static int record(dojo *d, moment moments[RERUN]) {
    int hits = 0;
    memset(moments, 0, RERUN * sizeof *moments);
    for (moment *m = moments; m < moments + RERUN; m++) {
        hits += m->hits = dojo_tick(d, 0, RP_EVENT_HIT);
        if (m->hits) m->hit_id = dojo_event(d, RP_EVENT_HIT).id;
        m->hash = rp_world_hash(d->world);
        m->position = dojo_view(d, d->fencer).position;
        m->arm[0] = dojo_arm_degrees(d, 0.5f);
        m->arm[1] = dojo_arm_degrees(d, 1);
    }
    return hits;
}

// Four ticks into a blend, with the blade live and about to land.
static size_t save_in_mid_swing(dojo *d, char snapshot[CAPACITY]) {
    dojo_place(d, POST, 5, 1.2f);
    dojo_run(d, LIGHT, 1, RP_EVENT_HIT);
    dojo_run(d, 0, 3, RP_EVENT_HIT);
    dojo_place(d, POST, 3, 0.9f);
    const rp_view view = dojo_view(d, d->fencer);
    RP_EXPECT(view.striking && view.motion.fade_counts[0] == 2);
    const size_t size = rp_world_save(d->world, snapshot, CAPACITY);
    RP_EXPECT(size > 0);
    return size;
}

RP_TEST(a_rewind_in_mid_swing_plays_out_the_same) {
    dojo d = begin();
    char snapshot[CAPACITY];
    const size_t size = save_in_mid_swing(&d, snapshot);
    const uint64_t saved = rp_world_hash(d.world);
    moment first[RERUN], second[RERUN];
    RP_EXPECT(record(&d, first) > 0);
    RP_EXPECT(rp_world_hash(d.world) != saved);
    RP_EXPECT(rp_world_restore(d.world, snapshot, size, NULL));
    RP_EXPECT(rp_world_hash(d.world) == saved);
    record(&d, second);
    assert_memory_equal(first, second, sizeof first);
    dojo_end(&d);
}

typedef struct handover {
    size_t size;
    char snapshot[CAPACITY];
    moment moments[RERUN];
} handover;

static void check_handover(const char *path) {
    handover given;
    FILE *file = fopen(path, "rb");
    RP_EXPECT(file && fread(&given, sizeof given, 1, file) == 1);
    fclose(file);
    dojo d = begin();
    moment moments[RERUN];
    RP_EXPECT(rp_world_restore(d.world, given.snapshot, given.size, NULL));
    RP_EXPECT(record(&d, moments) > 0);
    assert_memory_equal(given.moments, moments, sizeof moments);
    dojo_end(&d);
}

// Runs this program again, with only this test, which then takes the other branch.
RP_TEST(a_fresh_process_plays_a_snapshot_out_the_same) {
    const char *path = getenv("RIPOSTE_TEST_HANDOVER");
    if (path) {
        check_handover(path);
        return;
    }
    dojo d = begin();
    handover made = {0};
    made.size = save_in_mid_swing(&d, made.snapshot);
    record(&d, made.moments);
    dojo_end(&d);
    path = test_write("handover", &made, sizeof made);
    const pid_t child = fork();
    if (child == 0) {
        setenv("RIPOSTE_TEST_HANDOVER", path, 1);
        execl("/proc/self/exe", "fresh process", __func__, NULL);
        _exit(127);
    }
    int status = -1;
    RP_EXPECT(waitpid(child, &status, 0) == child);
    RP_EXPECT_EQ(status, 0);
}

RP_TEST(a_snapshot_that_does_not_belong_is_refused_and_changes_nothing) {
    dojo d = begin(),
         other = dojo_begin((dojo_moves)RP_ITEMS(rp_move_def, {.name = "cut", .clip = "flick"}));
    char snapshot[CAPACITY];
    const size_t size = save_in_mid_swing(&d, snapshot);
    const uint64_t before = rp_world_hash(other.world);
    rp_error error;
    RP_EXPECT(!rp_world_restore(other.world, snapshot, size, &error));
    RP_EXPECT_EQ(error.code, RP_ERROR_INVALID);
    RP_EXPECT(rp_world_hash(other.world) == before);
    RP_EXPECT(!rp_world_restore(d.world, snapshot, size - 1, &error));
    RP_EXPECT_EQ(error.code, RP_ERROR_SYNTAX);
    RP_EXPECT_EQ(rp_world_save(d.world, snapshot, size - 1), 0);
    dojo_end(&other);
    dojo_end(&d);
}
