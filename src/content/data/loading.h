// How loaders fill a bundle. Whatever fails here leaves a fault in it, so callers only carry on.
#pragma once

#include "adapt.h"
#include "bundle.h"

#include <jansson.h>

// The layout of every RP_LIST.
typedef struct rp_any_list {
    void *items;
    int count;
} rp_any_list;

// A file or a folder as it was when it was read.
typedef struct rp_source {
    const char *path;
    bool is_folder;
    uint64_t stamp;
    uint64_t contents; // a hash of a data file's bytes, or 0
} rp_source;

struct rp_bundle {
    rp_arena arena;
    bool exhausted; // an allocation failed
    bool is_full;   // it has passed a limit on the whole load, and reads no more
    size_t files_read, bytes_read, values_read; // of data
    rp_shelf *shelf;
    rp_model_uses models;
    json_t *model_index; // path to its place in `models`, or to why it did not load
    // Of a game, by section and then name: the "file" that has it, its "merged" keys, and those
    // that it has "inherited", if any.
    json_t *definitions;
    RP_LIST(rp_source) sources;
    rp_data_faults faults;
};

rp_bundle *rp_bundle_create(rp_shelf *shelf, rp_error *error);
// Accepts NULL.
void rp_bundle_free(rp_bundle *bundle);

// Zeroed memory that lasts as long as the bundle, or NULL.
void *rp_bundle_allocate(rp_bundle *bundle, size_t size);
// The empty string if there is no memory.
const char *rp_bundle_format(rp_bundle *bundle, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
// Copies items to the end of an RP_LIST that has grown by these calls alone. It may move.
bool rp_bundle_append(rp_bundle *bundle, void *list, const void *items, int count, size_t size);
#define RP_APPEND(bundle, list, item) rp_bundle_append(bundle, &(list), item, 1, sizeof *(item))

// Copies the texts, and makes the message from them.
void rp_bundle_report(rp_bundle *bundle, rp_data_fault fault);
// RP_OK marks a harmless one.
void rp_bundle_fault(rp_bundle *bundle, rp_status code, const char *file, const char *key,
                     const char *format, ...) __attribute__((format(printf, 5, 6)));
// Reports that the whole load "may have at most" so many of something, and makes it full.
void rp_bundle_overflow(rp_bundle *bundle, const char *file, const char *key, int most,
                        const char *what);
// Reports an error whose message starts with the path, and perhaps with a line and a column.
void rp_bundle_report_unreadable(rp_bundle *bundle, const char *path, const rp_error *error);

// Whether it has read or named this file.
bool rp_bundle_watches(const rp_bundle *bundle, const char *path);
// A data file's top object, or NULL. Free it with json_decref.
json_t *rp_bundle_read(rp_bundle *bundle, const char *path);
// Whether a data file still has the `contents` of an rp_source. If so, the bundle watches it.
bool rp_bundle_confirm(rp_bundle *bundle, const char *path, uint64_t contents);
// The game's own .json files in and below a folder.
rp_names rp_bundle_list(rp_bundle *bundle, const char *folder);
// Resolves the path of a file that must exist, and watches it. Its error is the caller's to report.
const char *rp_bundle_path(rp_bundle *bundle, const char *path, rp_error *error);
// Reports those of a file's "scripts" that are not there. With no file, it only says whether all
// are.
bool rp_bundle_has_scripts(rp_bundle *bundle, const char *file, rp_names scripts);

// Its error, too, is the caller's to report.
const rp_model *rp_bundle_model(rp_bundle *bundle, const char *path, rp_error *error);
// Likewise for rp_model_adapt of models that it holds. What was made from the same is shared.
const rp_model *rp_bundle_adapt(rp_bundle *bundle, const char *character, const rp_model *model,
                                const rp_adaptation *def, rp_adapt_report *report, rp_error *error);
// The model's place in rp_bundle_models.
int rp_bundle_model_index(const rp_bundle *bundle, const rp_model *model);
void rp_bundle_release_models(rp_bundle *bundle);
