// Each allocation that loading makes fails in turn. The program is linked so that our own calls of
// malloc come here, and with them those that we make for Lua, Jansson and PhysicsFS.
#include "files.h"
#include "name_check.h"
#include "scripted.h"

#include <execinfo.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utf8proc.h>

enum { MAX_SITES = 1 << 14, CALLERS = 7, QUICK_TRIALS = 40, TICKS = 20 };

static struct {
    long made, doomed, live;
    void *culprit[12]; // the calls that led to the doomed one
    bool surveying;
    int site_count;
    uint64_t sites[MAX_SITES]; // hashes of the chains of calls that have allocated
    long firsts[MAX_SITES];    // the allocation with which each began
} heap;

static void note_site(void) {
    void *calls[CALLERS + 2] = {0};
    backtrace(calls, RP_COUNT(calls));
    const uint64_t site = rp_hash(calls, sizeof calls, 0);
    for (int i = heap.site_count - 1; i >= 0; i--)
        if (heap.sites[i] == site) return;
    if (heap.site_count == MAX_SITES) return;
    heap.firsts[heap.site_count] = heap.made;
    heap.sites[heap.site_count++] = site;
}

static bool is_refused(void) {
    heap.made++;
    if (heap.surveying) note_site();
    if (heap.made == heap.doomed) backtrace(heap.culprit, RP_COUNT(heap.culprit));
    return heap.made == heap.doomed;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker gives these their names
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

void *__wrap_realloc(void *block, size_t size) {
    if (is_refused()) return NULL;
    heap.live += !block;
    return __real_realloc(block, size ? size : 1);
}

void *__wrap_malloc(size_t size) {
    return __wrap_realloc(NULL, size);
}

void *__wrap_calloc(size_t count, size_t size) {
    void *block = __wrap_malloc(count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void __wrap_free(void *block) {
    heap.live -= block != NULL;
    __real_free(block);
}

// It allocates inside its own library, and the engine frees what it made.
utf8proc_ssize_t __real_utf8proc_map(const uint8_t *text, utf8proc_ssize_t size, uint8_t **result,
                                     utf8proc_option_t options);
utf8proc_ssize_t __wrap_utf8proc_map(const uint8_t *text, utf8proc_ssize_t size, uint8_t **result,
                                     utf8proc_option_t options) {
    if (is_refused()) return UTF8PROC_ERROR_NOMEM;
    const utf8proc_ssize_t length = __real_utf8proc_map(text, size, result, options);
    heap.live += *result != NULL;
    return length;
}
// NOLINTEND(bugprone-reserved-identifier)

// The hash of a short fight, or 0 and an error. A script's fault is a notice.
static uint64_t load(const rp_setup *setup, long doomed, rp_error *error) {
    heap.made = 0;
    heap.doomed = doomed;
    rp_run *run = rp_run_create(&(rp_run_def){.setup = *setup}, error);
    if (run) rp_run_tick(run, NULL, (rp_orders){0}); // in which scripts start
    if (run) rp_game_check_names((rp_game *)rp_run_game(run));
    heap.doomed = 0;
    heap.surveying = false;
    if (!run) return 0;
    const long made = heap.made;
    for (int i = 0; i < TICKS; i++) rp_run_tick(run, NULL, (rp_orders){0});
    const char *notice = rp_run_notice(run);
    if (notice) rp_fail(error, RP_ERROR_INVALID, "%s", notice);
    const rp_game *game = rp_run_game(run);
    const uint64_t facts[] = {rp_world_hash(rp_run_world(run)), rp_rules_hash(game->rules),
                              (uint64_t)game->data.forms.count,
                              (uint64_t)rp_bundle_faults(game->bundle).count};
    const bool is_sound = !notice && rp_bundle_is_sound(game->bundle, error);
    const uint64_t hash = !is_sound ? 0 : rp_hash(facts, sizeof facts, 0);
    rp_run_close(run, NULL);
    heap.made = made;
    return hash;
}

// What is wrong with the outcome, or NULL.
static const char *judge(const rp_setup *setup, long doomed, uint64_t usual) {
    static rp_error error;
    const long live = heap.live;
    const uint64_t hash = load(setup, doomed, &error);
    rp_files_clear();
    if (heap.live != live) return "a leak";
    if (hash) return hash == usual ? NULL : "another game, and no error";
    return strstr(error.message, "memory") ? NULL : error.message;
}

// In a process of its own, so that a crash is counted and the trial goes on.
static bool survives(const rp_setup *setup, long doomed, uint64_t usual) {
    const pid_t child = fork();
    RP_EXPECT(child >= 0);
    if (child == 0) {
        const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL}; // which cmocka would catch
        for (int i = 0; i < RP_COUNT(fatal); i++) signal(fatal[i], SIG_DFL);
        const char *fault = judge(setup, doomed, usual);
        if (fault) fprintf(stderr, "allocation %ld: %s\n", doomed, fault);
        if (fault) backtrace_symbols_fd(heap.culprit, RP_COUNT(heap.culprit), STDERR_FILENO);
        _exit(fault != NULL);
    }
    int status = 0;
    RP_EXPECT(waitpid(child, &status, 0) == child);
    if (WIFSIGNALED(status)) fprintf(stderr, "allocation %ld: a crash\n", doomed);
    return status == 0;
}

// Fails the first allocation from each chain of calls, or else every one.
static void starve(const char *game, const char *scene, bool every) {
    static const char *const stock[] = {RP_BUILD_DIR "/stock"};
    const rp_setup setup = {.game = game, .assets = {stock, 1}, .scene = scene, .bot = true};
    rp_error error = {0};
    const uint64_t usual = load(&setup, 0, &error); // which also fills the caches
    RP_EXPECT(usual, "%s", error.message);
    rp_files_clear();
    heap.site_count = 0;
    heap.surveying = true;
    RP_EXPECT(load(&setup, 0, &error) == usual && heap.site_count > 100);
    rp_files_clear();
    const long count = every ? heap.made : heap.site_count;
    const long stride = getenv("RIPOSTE_THOROUGH") ? 1 : count / QUICK_TRIALS;
    int trials = 0, faults = 0;
    for (long i = 0; i < count; i += stride, trials++)
        faults += !survives(&setup, every ? i + 1 : heap.firsts[i], usual);
    print_message("%d of %ld allocations failed in turn\n", trials, heap.made);
    RP_EXPECT_EQ(faults, 0);
}

static const char *small_game(void) {
    const char *game = scripted_game(
        "'spawns': [" HERO ", {'character': 'pawn', 'position': [3, 0, 0], 'team': 1}],"
        "'prefabs': {'slab': {'model': 'tile.gltf', 'scale': [5, 1, 5]}},"
        "'nodes': [{'prefab': 'slab'}, {'id': 'gate', 'trigger': true, 'size': [1, 1, 1]}]",
        "on('start', function() var.a = 7 end) function later() open('gaet') end");
    game_tile("tile.gltf", "[{'mesh': 0}]");
    game_data("templates/ui.json",
              "'forms': {'sign': {'children': [{'name': 'words', 'kind': 'label'}]}}");
    return game;
}

RP_TEST(a_load_that_runs_out_of_memory_says_so_and_leaves_nothing_behind) {
    starve(small_game(), NULL, getenv("RIPOSTE_THOROUGH"));
}

RP_TEST(so_does_one_of_stock_art) {
    if (!getenv("RIPOSTE_THOROUGH")) skip();
    starve(RP_SOURCE_DIR "/examples/pilgrim", NULL, false);
}
