// Reads JSON into structs by their field tables. A bad value is reported and left at its default.
#pragma once

#include "field.h"
#include "loading.h"

enum { RP_KEY_SIZE = 512 };

typedef struct rp_reader rp_reader;
struct rp_reader {
    rp_bundle *bundle;
    const char *file;
    // If set, takes faults in the bundle's place, for JSON that was merged from several files.
    void (*report)(const rp_reader *reader, rp_status code, const char *cause);
    const void *context;
    bool harmless;         // the fault being reported need not stop the game
    bool partial;          // a template: it may lack required keys, and its models are not loaded
    bool amends;           // it is read over a whole object, so it too may lack required keys
    char key[RP_KEY_SIZE]; // of the value being read: "windows[2].hit"
};

// Stores the fallbacks of a zeroed struct.
void rp_table_defaults(const rp_table *table, void *object);
// Sets the members whose keys are there, and leaves the others.
void rp_read_object(rp_reader *reader, const rp_table *table, json_t *value, void *object);
// Reads one item of a named list into a zeroed struct.
void rp_read_named(rp_reader *reader, const rp_table *table, const char *name, json_t *value,
                   void *item);

// For those that walk JSON as it does.

// Each lengthens the reader's key, and returns where to cut it back to.
size_t rp_reader_enter(rp_reader *reader, const char *key);
size_t rp_reader_enter_index(rp_reader *reader, size_t index);
size_t rp_reader_enter_row(rp_reader *reader, const rp_field *field, const json_t *rows,
                           size_t index);
void rp_reader_fault(rp_reader *reader, rp_status code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// Reports "must be WANTED, not WHAT IT IS", followed by the hint.
void rp_reader_refuse(rp_reader *reader, const char *wanted, const json_t *value, const char *hint);
// Reads one value of any kind but an object.
void rp_read_value(rp_reader *reader, const rp_field *field, const json_t *value, void *place);
