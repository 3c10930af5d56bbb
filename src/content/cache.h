// The user's cache folder. What is in it only saves time.
#pragma once

#include "files.h"
#include "tape.h"

// As the system names it. It may not exist yet. False if the user has none.
bool rp_cache_folder(char folder[RP_PATH_SIZE]);
// A file that is named as the system names it. The tape is broken if it cannot be read.
rp_tape rp_cache_read(const char *name);

// A hash of the sources of the core and of this layer, which the build writes.
extern const uint64_t rp_baker_stamp;

// Something that is dear to make, and the file that keeps it between runs.
typedef struct rp_cache_entry {
    const char *kind; // the file's suffix
    uint64_t slot;    // its name; an entry replaces the last in its slot, which bounds the folder
    uint64_t key;     // a hash of all that it is made from
    rp_tape tape;     // free its `bytes` with free
} rp_cache_entry;

// True if the tape is ready to read. If the file is missing, stale or damaged it is ready to write.
bool rp_cache_recall(rp_cache_entry *entry);
// Saves what was written to the tape, if it can.
void rp_cache_keep(rp_cache_entry *entry);
// The slot of something that a folder or a pack has under this name.
uint64_t rp_cache_slot(const char *folder, const char *name);
