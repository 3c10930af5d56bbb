// One import in progress. What it writes is a draft until the game has been checked with it.
#pragma once

#include "document.h"
#include "game.h"
#include "import.h"
#include "json_values.h"

#define RP_STOCK_HEIGHT 1.8f // metres, of the figure that speeds and distances are chosen for

// A model file that was given, packed as one .glb.
typedef struct rp_import_source {
    const char *file, *stem; // the second is its name, with no folder or suffix
    char *bytes;
    size_t size;
    rp_model *model;
} rp_import_source;

typedef struct rp_importing {
    const rp_import_def *def;
    const char *name;
    rp_import_kind kind;
    rp_import_source *sources; // the main one first
    int source_count;
    const rp_model *model; // these three are the main one's
    const char *bytes;
    size_t size;

    rp_shelf shelf;
    rp_game *game;    // as it was, faults and all; it stays mounted
    rp_game *checked; // with the drafts
    // What imports under this name leave for the next: each file's guesses, and what was added.
    json_t *record;
    rp_project *project;
    struct rp_staged *staged;
    json_t *decisions;
    rp_arena arena;
    rp_error *error;
} rp_importing;

// notes.c

// It lasts as long as the job. The empty string if memory runs out.
const char *rp_import_format(rp_importing *job, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
// Adds a line to the account.
void rp_import_say(rp_importing *job, const char *topic, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// Adds a name to a list with commas, which starts as NULL.
void rp_import_list(rp_importing *job, const char **list, const char *name);
void rp_import_progress(const rp_importing *job, float share, const char *step);

// staging.c

// Copies the bytes. It refuses to replace a file that no import under this name wrote.
bool rp_import_put(rp_importing *job, const char *path, const void *bytes, size_t size);
// Writes a JSON file, and takes over `guess`. Whatever the user changed since the last import
// stays.
bool rp_import_guess(rp_importing *job, const char *path, json_t *guess);
// What that would write, to json_decref. `guess` is borrowed. NULL on failure.
json_t *rp_import_corrected(rp_importing *job, const char *path, const json_t *guess);
// Writes one of the user's own files, which has been edited.
bool rp_import_amend(rp_importing *job, const rp_document *document);
bool rp_import_read_record(rp_importing *job);
// Loads the game with the drafts, and fails on any fault that it did not have before.
bool rp_import_check(rp_importing *job);
// Puts all the drafts on the disk, or none. `paths` gets those that changed.
bool rp_import_commit(rp_importing *job, json_t *paths);
void rp_import_drop_drafts(rp_importing *job);

// merge.c: `fresh`, with the changes that lead from `old` to `edited`. Any may be NULL, for absent.
// Arrays whose items all have an "id" are merged by that. The caller owns the result.
json_t *rp_json_merge(const json_t *old, const json_t *edited, const json_t *fresh);

// sources.c

// Packs and reads one file. The job frees it.
bool rp_import_open(rp_importing *job, const char *file, rp_import_source *source);
// Makes it the whole search path. False for anything but a folder, even a pack.
bool rp_import_mount_folder(rp_importing *job, const char *path);
// Fills `sources` from the def's file or folder, with room for one more.
bool rp_import_open_all(rp_importing *job);
const char *rp_import_stem(rp_importing *job, const char *file);
// Whether it has a surface that joints bend or carry.
bool rp_model_is_body(const rp_model *model);

// character.c: what a data file must include for the humanoid template, or NULL if the game has it.
json_t *rp_import_includes(rp_importing *job);

// Each kind.
bool rp_import_character(rp_importing *job);
// Clips, a weapon, a shield or boxes, for the character of the job's name.
bool rp_import_addition(rp_importing *job);
// A weapon for nobody in particular.
bool rp_import_weapon(rp_importing *job);
// Once checked: tries each attack of the character on a dummy.
bool rp_import_try_attacks(rp_importing *job);
// Once committed.
void rp_import_draw_sheet(rp_importing *job, json_t *paths);

// scenery.c
bool rp_is_level(const rp_importing *job);
bool rp_import_prop(rp_importing *job);
bool rp_import_level(rp_importing *job);
