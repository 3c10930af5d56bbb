// The named definitions of all of a game's files: who replaces whom, who extends whom, and which
// file a key came from.
#pragma once

#include "reader.h"

enum { RP_MAX_ANCESTORS = 64 };

// Follows RP_EXTENDS in a table that has `child_first` lists.
#define RP_REPLACES                                                                                \
    {                                                                                              \
        .key = "replaces", .kind = RP_FIELD_TEXT, .form = RP_FORM_ARRAY,                           \
        .help = "Its lists whose rows take the place of those it inherits, and do not join them."  \
    }

typedef struct rp_definition rp_definition;
struct rp_definition {
    const rp_field *section;
    const char *name, *file;
    int depth;               // 0 in the game's own files, 1 in those they include, and so on
    json_t *own, *merged;    // as written, and with what it inherits
    rp_definition *parent;   // that it extends
    rp_definition *replaced; // the included one of the same name
    bool hidden;             // another has replaced it
    bool merging;
    bool broken; // it lacks its parent or its model, so further faults would only mislead
    int ancestors;
};

typedef struct rp_library {
    rp_bundle *bundle;
    RP_LIST(rp_definition *) definitions;
    json_t *index; // "section.name" to its place in that list
} rp_library;

// Takes the definitions of one section of a file. Files come in the order of their depth.
void rp_library_add(rp_library *library, const rp_field *section, json_t *definitions,
                    const char *file, int depth);
// NULL if there is none.
rp_definition *rp_library_find(const rp_library *library, const char *section, const char *name);
// Merges and reads a section's definitions, once all have been added.
rp_any_list rp_library_read(rp_library *library, const rp_field *section, bool partial);
void rp_library_clear(rp_library *library);

// Where a key of a merged definition was written.
typedef struct rp_origin {
    const rp_definition *definition;
    char key[RP_KEY_SIZE]; // from the top of its file: "templates.humanoid.links[3].go"
} rp_origin;

rp_origin rp_definition_origin(const rp_definition *definition, const char *key);
// Reports a fault there.
void rp_definition_fault(rp_bundle *bundle, const rp_definition *definition, const char *key,
                         rp_status code, const char *format, ...)
    __attribute__((format(printf, 5, 6)));
// Whether a definition's keys name this one under "replaces".
bool rp_keys_replace(const json_t *keys, const char *key);
// Whether this key of the definition puts a child's rows before its parent's.
bool rp_definition_joins(const rp_definition *definition, const char *key);
