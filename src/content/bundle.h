// What one load leaves behind: its memory, the models it holds, the files it read, and its faults.
#pragma once

#include "side_files.h"
#include "text.h"

#include <riposte/rules.h>

enum { RP_MAX_FAULTS = 1000, RP_MAX_DATA_SIZE = 24 << 20 }; // the bytes of all that one load reads

// The models that are loaded. Bundles made on one shelf share each whose file has not changed, so
// its address is the same after a reload. It starts zeroed, and is empty once they are freed.
typedef struct rp_shelf {
    struct rp_shelved *first;
    rp_side_files files;
} rp_shelf;

typedef struct rp_model_use {
    const char *path;
    const rp_model *model;
    int showings; // 0 if it is named only to be adapted or to lend clips, and so is never drawn
} rp_model_use;
typedef RP_LIST(rp_model_use) rp_model_uses;

typedef struct rp_data_fault {
    rp_status code;
    bool harmless;
    const char *file, *key, *cause; // the key is a path, "moves.slash.clip", and may be empty
    const char *message;            // all three: "file: key: cause"
} rp_data_fault;
typedef RP_LIST(rp_data_fault) rp_data_faults;

typedef struct rp_bundle rp_bundle;

// Every model that its data names, once each.
rp_model_uses rp_bundle_models(const rp_bundle *bundle);
// In the order found, without repeats. At most RP_MAX_FAULTS are kept.
rp_data_faults rp_bundle_faults(const rp_bundle *bundle);
// False, with the first, if any fault is not harmless.
bool rp_bundle_is_sound(const rp_bundle *bundle, rp_error *error);
// As rp_fail, with one fault's message and a count of the rest.
bool rp_fail_with_others(rp_error *error, rp_status code, const char *first, int others);
// Whether loading again might give something else. Stamps count whole seconds, so a save within a
// second of the last shows only to a caller that asks to `reread` the data files.
bool rp_bundle_is_stale(const rp_bundle *bundle, bool reread);
// Looks at the stamps of only some files: from one share of them to another, which wrap round at 1.
bool rp_bundle_is_partly_stale(const rp_bundle *bundle, double from, double to);
