#include "files.h"
#include "heap.h"
#include "show/show.h"
#include "studio.h"

// Returns the blows that landed. It ends as a round begins, so that like is compared with like.
static int fight(rp_show *show, int minutes) {
    int hits = 0, aftermath = 0;
    for (int tick = 0; tick < minutes * 60 * RP_TICK_RATE; tick++) {
        rp_run_tick(show->run, NULL, (rp_orders){0});
        rp_show_tick(show);
        const rp_events events = rp_world_events(rp_run_world(show->run));
        for (int i = 0; i < events.count; i++) hits += events.items[i].kind == RP_EVENT_HIT;
        if (rp_run_outcome(show->run) == RP_OUTCOME_OPEN || ++aftermath % 90) continue;
        rp_run_restart(show->run); // the show is not told, so its effects never start afresh
    }
    rp_run_restart(show->run);
    rp_show_forget(show);
    return hits;
}

RP_TEST(an_hour_of_fighting_with_effects_grows_no_memory) {
    static const char *const stock = RP_BUILD_DIR "/stock";
    studio_begin(RP_QUALITY_FAST);
    RP_EXPECT(rp_files_start(NULL, NULL));
    rp_error error = {0};
    const rp_setup setup = {RP_SOURCE_DIR "/games/arena", {&stock, 1}, .bot = true};
    rp_run *run = rp_run_create(&(rp_run_def){.setup = setup}, &error);
    rp_show *show = run ? rp_show_create(run, RP_QUALITY_FAST, NULL, &error) : NULL;
    RP_EXPECT(show, "%s", error.message);
    fight(show, 5);
    const size_t before = bytes_in_use();
    const int hits = fight(show, 55);
    const size_t after = bytes_in_use();
    RP_EXPECT(before > 1 << 20 && hits > 1000, "%zu bytes, %d hits", before, hits);
    // The allocator's own caches of freed blocks come and go by a few kilobytes.
    RP_EXPECT(after < before + (16 << 10), "from %zu bytes to %zu", before, after);
    rp_show_free(show);
    RP_EXPECT(rp_run_close(run, NULL));
}
