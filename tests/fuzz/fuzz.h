// What the fuzz targets share. Each runs in a folder of its own, which is the current one.
#pragma once

#include "run/run_state.h"

#include <riposte/fields.h>

#define FUZZ_GAME RP_SOURCE_DIR "/tests/fuzz/game"

// Stops the fuzzer, which keeps the input.
#define FUZZ_EXPECT(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *what);

// An input that is being changed in place.
typedef struct fuzz_input {
    uint8_t *bytes;
    size_t size, room;
} fuzz_input;

typedef struct fuzz_target {
    const char *name;
    void (*prepare)(void); // gives its seeds to fuzz_seed
    void (*take)(const uint8_t *bytes, size_t size);
    void (*mutate)(fuzz_input *input);
} fuzz_target;

extern const fuzz_target fuzz_gltf, fuzz_dds, fuzz_boxes, fuzz_game, fuzz_scene, fuzz_document,
    fuzz_script, fuzz_baked_scene, fuzz_baked_model, fuzz_clips, fuzz_navmesh, fuzz_lods, fuzz_save,
    fuzz_scores, fuzz_recording, fuzz_snapshot, fuzz_packets, fuzz_lobby;

// main.c
void fuzz_seed(const void *bytes, size_t size);
void fuzz_seed_file(const char *path);
void fuzz_seed_json(const json_t *root);
void fuzz_write(const char *path, const void *bytes, size_t size);
// Of JSON with single quotes.
json_t *fuzz_json(const char *text);
// The bytes and then a zero, aligned as the engine's own buffers are. Free them with rp_free.
void *fuzz_copy(const void *bytes, size_t size);

// mutate.c
// From 0 to below `count`, which may be 0.
size_t fuzz_pick(size_t count);
void fuzz_reseed(uint64_t seed);
// Replaces a part of the input, if there is room.
bool fuzz_splice(fuzz_input *input, size_t at, size_t size, const void *with, size_t with_size);
// As libFuzzer does.
void fuzz_mutate_bytes(fuzz_input *input);
// Sets a few aligned numbers to awkward values, and leaves the size alone.
void fuzz_mutate_words(fuzz_input *input);
// Mostly the second, and sometimes the first.
void fuzz_mutate_binary(fuzz_input *input);

// mutate_json.c
// Keeps it JSON, nearly always. With a table, most changes are ones that its fields allow.
void fuzz_mutate_json(fuzz_input *input, const rp_table *table);

// doll.c: a .glb of a skinned humanoid with the stock joints and the clip "swing".
const void *fuzz_doll(size_t *size);

// models.c: poses and skins it, and then frees it. Accepts NULL.
void fuzz_use_model(rp_model *model);

// playing.c
// Puts the game, with the doll, on the search path for good.
void fuzz_mount(bool with_templates);
// Adds a file of the source tree to a game's JSON, with the doll for every model and clip.
void fuzz_merge(json_t *game, const char *path);
// A game whose fighter has the stock moves and brains.
json_t *fuzz_stock_game(void);
rp_run *fuzz_run(const char *scene, const char *record);
// Mashes the buttons, the same way for the same number.
rp_command fuzz_command(uint32_t number);
// Reads all that presentation would.
void fuzz_look(const rp_world *world);
void fuzz_play(rp_run *run, int ticks);
