// One program for every target: `riposte-fuzz --target=NAME [libFuzzer's options] CORPUS seeds`.
#include "fuzz.h"

#include "user_files.h"

#include <sanitizer/asan_interface.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { FENCE = 16 }; // bytes

static const fuzz_target *const targets[] = {
    &fuzz_gltf,     &fuzz_dds,     &fuzz_boxes,       &fuzz_game,        &fuzz_scene,
    &fuzz_document, &fuzz_script,  &fuzz_baked_scene, &fuzz_baked_model, &fuzz_clips,
    &fuzz_navmesh,  &fuzz_lods,    &fuzz_save,        &fuzz_scores,      &fuzz_recording,
    &fuzz_snapshot, &fuzz_packets, &fuzz_lobby,
};
static const fuzz_target *target;

void fuzz_fail(const char *file, int line, const char *what) {
    fprintf(stderr, "%s:%d: expected %s\n", file, line, what);
    abort();
}

void fuzz_write(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    FUZZ_EXPECT(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

void fuzz_seed(const void *bytes, size_t size) {
    static int count;
    char path[32];
    snprintf(path, sizeof path, "seeds/%d", count++);
    fuzz_write(path, bytes, size);
}

void fuzz_seed_file(const char *path) {
    size_t size;
    char *bytes = rp_user_file_read(path, &size, NULL);
    FUZZ_EXPECT(bytes);
    fuzz_seed(bytes, size);
    rp_free(bytes);
}

void fuzz_seed_json(const json_t *root) {
    char *text = json_dumps(root, JSON_COMPACT | JSON_REAL_PRECISION(9));
    FUZZ_EXPECT(text);
    fuzz_seed(text, strlen(text));
    free(text);
}

void *fuzz_copy(const void *bytes, size_t size) {
    void *copy = rp_allocate(NULL, size + 1, NULL);
    FUZZ_EXPECT(copy);
    return memcpy(copy, bytes, size);
}

json_t *fuzz_json(const char *text) {
    char *copy = fuzz_copy(text, strlen(text));
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) *quote = '"';
    json_t *root = json_loads(copy, 0, NULL);
    rp_free(copy);
    FUZZ_EXPECT(root);
    return root;
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker and libFuzzer
// choose these names.

// The engine pads its allocations and packs its arenas, which would hide small overruns from ASan.
void *__real_rp_allocate(const rp_allocator *allocator, size_t size, rp_error *error);
void *__wrap_rp_allocate(const rp_allocator *allocator, size_t size, rp_error *error) {
    const size_t fence = allocator || size > SIZE_MAX / 2 ? 0 : FENCE;
    char *object = __real_rp_allocate(allocator, size + fence, error);
    if (object) ASAN_POISON_MEMORY_REGION(object + size, fence);
    return object;
}

void *__real_rp_arena_array(rp_arena *arena, size_t count, size_t size, rp_error *error);
void *__wrap_rp_arena_array(rp_arena *arena, size_t count, size_t size, rp_error *error) {
    char *items = __real_rp_arena_array(arena, count, size, error);
    char *fence = items ? __real_rp_arena_array(arena, 1, FENCE, NULL) : NULL;
    if (fence) ASAN_POISON_MEMORY_REGION(fence, FENCE);
    if (fence) ASAN_POISON_MEMORY_REGION(items + count * size, -(count * size) % FENCE);
    return items;
}

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    static const char option[] = "--target=";
    for (int i = 0; *argc > 1 && i < RP_COUNT(targets); i++)
        if (!strncmp((*argv)[1], option, strlen(option)) &&
            !strcmp((*argv)[1] + strlen(option), targets[i]->name))
            target = targets[i];
    if (!target) {
        for (int i = 0; i < RP_COUNT(targets); i++) puts(targets[i]->name);
        exit(0);
    }
    json_object_seed(1);
    setenv("RIPOSTE_CACHE", "cache", 1); // and not the user's
    mkdir("seeds", 0777);
    target->prepare();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    target->take(bytes, size);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    fuzz_input input = {.size = size < room ? size : room, .room = room};
    input.bytes = bytes;
    fuzz_reseed(seed);
    target->mutate(&input);
    return input.size;
}

// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
