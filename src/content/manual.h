// What the field tables say of the data files, for text editors and for people.
#pragma once

#include <jansson.h>
#include <riposte/fields.h>
#include <stdio.h>

typedef struct rp_file_kind {
    const char *schema; // a name for its schema's file
    const rp_table *table;
} rp_file_kind;

enum { RP_FILE_KINDS = 4 };
// game.json, a data file and a scene, with any section that the program adds.
rp_file_kind rp_file_kind_at(int index);

// A JSON Schema of draft 7, or NULL for want of memory. Free it with json_decref.
json_t *rp_schema_make(const rp_table *table);
// Every key of every kind of file, as Markdown.
void rp_reference_write(FILE *stream);
