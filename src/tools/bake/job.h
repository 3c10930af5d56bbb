// One source's run, and the record of it that lets the next bake skip it.
#pragma once

#include "bake.h"

#include <jansson.h>

// Where the two folders are mounted in PhysicsFS.
#define BAKE_ART "art/"
#define BAKE_OUT "out/"

typedef struct bake_job {
    const char *art;          // the folder, as the user named it
    const char *source;       // within it
    json_t *inputs, *outputs; // each path to the hash of its bytes
    uint64_t random;          // the stream of math.random
    bool ran;
    char error[2000]; // empty if all went well
} bake_job;

bake_job *bake_job_of(lua_State *lua);
void bake_job_run(bake_job *job);

// Takes away what sources must not use, and makes a misspelt name an error.
void bake_seal(lua_State *lua);
// Runs a file of the art folder and pushes what it returns.
void bake_run_file(lua_State *lua, const char *path);
// Pushes the bytes of a file of the art folder, and notes that the job depends on them.
void bake_push_input(lua_State *lua, const char *path);

json_t *bake_fingerprint(const void *bytes, size_t size);
// Whether every file in `hashes` is under `mount`, with the same bytes as then.
bool bake_unchanged(const char *mount, json_t *hashes);

typedef struct bake_def {
    const char *program; // the baker's own file: a new baker rebakes everything
    const char *art, *out;
    const char *only; // if not NULL, skips sources whose paths do not start with it
} bake_def;

// Brings `out` up to date, prints what it baked and every error, and returns whether none failed.
bool bake_folder(const bake_def *def);
