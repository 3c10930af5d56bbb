// The inside of a project, for this folder alone. A step of the history is a copy of each entry as
// it was before the step first changed it, so undoing and redoing are the same swap.
#pragma once

#include "arena.h"
#include "document.h"
#include "growing.h"

enum { RP_STEP_NAME_SIZE = 64, RP_SCRATCH_SIZE = 32 };

struct rp_document {
    // Holds the root. Its gap is the byte-order mark, and its text is what follows the root. In a
    // file that does not parse, its text is the whole file and its string is the fault.
    rp_entry top;
    rp_project *project;
    rp_document *next;
    const char *path;
};

typedef struct rp_saved_entry {
    struct rp_saved_entry *next;
    rp_entry *entry, other;
} rp_saved_entry;

typedef struct rp_edit_step {
    struct rp_edit_step *older, *newer;
    rp_saved_entry *saved;
    char name[RP_STEP_NAME_SIZE];
} rp_edit_step;

struct rp_project {
    rp_arena arena;
    bool exhausted;
    rp_document *documents;
    uint64_t revision;
    rp_edit_step origin, *done; // the last that is in effect
    bool is_open;               // edits go on joining it
    uint32_t serial;            // of that step
    uint64_t merge;
    char name[RP_STEP_NAME_SIZE]; // for the next
};

// Zeroed, and lasting as long as the project. NULL if there is no memory.
void *rp_project_allocate(rp_project *project, size_t size);
// A copy with a zero after it. It has no bytes if there is no memory.
rp_span rp_project_keep(rp_project *project, const char *bytes, size_t size);
// Comes before any change to an entry's members.
bool rp_entry_save(rp_entry *entry);
// The same, for a change of meaning: it and all that holds it get a new revision.
bool rp_entry_touch(rp_entry *entry);

static inline bool rp_entry_is_list(const rp_entry *entry) {
    return entry->type == JSON_OBJECT || entry->type == JSON_ARRAY;
}

// What points to an item of a list from before it, and from after it.
static inline rp_entry **rp_link_after(rp_entry *list, rp_entry *previous) {
    return previous ? &previous->next : &list->first;
}

static inline rp_entry **rp_link_before(rp_entry *list, rp_entry *next) {
    return next ? &next->previous : &list->last;
}

// Reads the value at `*at`, which is valid JSON that the project keeps, into a zeroed entry whose
// document is set.
bool rp_entry_scan(rp_entry *entry, const char **at);

// Text that grows. It starts zeroed, and is freed with rp_bytes_free.
typedef struct rp_spelling {
    rp_bytes text;
    bool failed; // for want of memory; nothing more is added
} rp_spelling;

void rp_spelling_add(rp_spelling *spelling, const char *bytes, size_t size);
// The value alone, as its source has it.
void rp_spell_entry(rp_spelling *spelling, const rp_entry *entry);
// Returns the length.
size_t rp_spell_real(char text[RP_SCRATCH_SIZE], double number);

// How a long value is broken into lines.
typedef struct rp_indent {
    rp_span line; // the line ending and the indent of the line that it starts on; none for one line
    rp_span unit; // one more level
    int depth;    // of those
} rp_indent;

void rp_spell_indent(rp_spelling *spelling, rp_indent indent);
void rp_spell_json(rp_spelling *spelling, const json_t *value, rp_indent indent);
