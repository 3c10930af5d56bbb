// The core's promises to a host: no allocation in a tick, no global, and no say for the FPU's mode.
#include "dojo.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

static dojo begin(void) {
    return dojo_begin((dojo_moves)RP_ITEMS(
        rp_move_def,
        {.name = "cut",
         .clip = "sweep",
         .windows = RP_ITEMS(
             rp_window_def,
             {.hit = {.shape = "blade", .damage = RP_ITEMS(rp_amount_def, {"health", "1"})},
              .action = {.spawn = {.character = "post",
                                   .at = {0, 0, 1.3f},
                                   .velocity = {1e-39f, 1, 0}}}})}));
}

static void *count_allocation(size_t size, void *count) {
    ++*(int *)count;
    return malloc(size);
}

static void release(void *memory, void *count) {
    (void)count;
    free(memory);
}

// With the next test, which shows that the allocator is the core's only way to the heap.
RP_TEST(a_world_allocates_once_and_never_in_a_tick) {
    dojo d = begin();
    int allocations = 0;
    rp_free(d.world);
    d.world = rp_world_create(&(rp_world_def){.rules = d.rules},
                              &(rp_allocator){count_allocation, release, &allocations}, NULL);
    d.fencer = rp_actor_create(d.world, &(rp_actor_def){.character = FENCER});
    int hits = 0;
    for (int swing = 0; swing < 10; swing++) hits += dojo_run(&d, LIGHT, 50, RP_EVENT_HIT);
    RP_EXPECT(hits >= 10);
    RP_EXPECT_EQ(allocations, 1);
    dojo_end(&d);
}

static bool is_allowed(const char *object, const char *symbol) {
    static const char *const anywhere[] = {"rp_",       "mem",   "str",  "snprintf",
                                           "vsnprintf", "sqrtf", "bcmp", "_"};
    for (int i = 0; i < RP_COUNT(anywhere); i++)
        if (!strncmp(symbol, anywhere[i], strlen(anywhere[i])))
            return strcmp(symbol, "strdup") != 0;
    return strstr(object, ":memory.c") && (!strcmp(symbol, "malloc") || !strcmp(symbol, "free"));
}

RP_TEST(the_library_calls_no_clock_file_heap_or_libm_and_exports_only_its_own_names) {
    FILE *listing = popen("nm -A -P -g '" RP_BUILD_DIR "/libriposte_core.a' | tr '[]' '::'", "r");
    RP_EXPECT(listing);
    char line[1024], symbol[256], type;
    int symbols = 0;
    for (; fgets(line, sizeof line, listing); symbols++) {
        const char *end_of_object = strstr(line, ": ");
        RP_EXPECT(end_of_object && sscanf(end_of_object, ": %255s %c", symbol, &type) == 2, "in %s",
                  line);
        RP_EXPECT(type == 'U' || type == 'w' ? is_allowed(line, symbol)
                                             : !strncmp(symbol, "rp_", 3) || symbol[0] == '_',
                  "of %s", line);
    }
    RP_EXPECT_EQ(pclose(listing), 0);
    RP_EXPECT(symbols > 100);
}

#if defined(__x86_64__)
static uint64_t hash_in_mode(unsigned mode) {
    dojo d = begin();
    const unsigned before = _mm_getcsr();
    _mm_setcsr(mode);
    dojo_run(&d, LIGHT, 15, RP_EVENT_HIT);
    const unsigned after = _mm_getcsr();
    _mm_setcsr(before);
    RP_EXPECT_EQ(after & ~0x3Fu, mode); // the low bits only record what happened
    const uint64_t hash = rp_world_hash(d.world);
    dojo_end(&d);
    return hash;
}

RP_TEST(the_hosts_floating_point_mode_changes_nothing_and_is_given_back) {
    const unsigned standard = 0x1F80, flush_to_zero = 0x8040, round_down = 0x2000;
    RP_EXPECT(hash_in_mode(standard) == hash_in_mode(standard | flush_to_zero | round_down));
}
#endif
