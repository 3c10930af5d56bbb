// Field tables say how a C struct is written in a data file. One table drives reading, range
// checks, the JSON Schema and the reference, so a new field is one row:
//
//   static const rp_field torch_fields[] = {
//       RP_FLOAT(torch, range, .min = 0.1, .max = 50, .fallback = {8}, .unit = "metres",
//                .help = "How far it shines."),
//   };
//   static const rp_table torch_table = RP_TABLE(torch, torch_fields, "torch", "A fire.");
#pragma once

#include "base.h"

typedef enum rp_field_kind {
    RP_FIELD_BOOL,
    RP_FIELD_INT,
    RP_FIELD_FLOAT,
    RP_FIELD_VECTOR,  // two to four floats, written as an array
    RP_FIELD_ENUM,    // written as one of `words`
    RP_FIELD_TEXT,    // const char *
    RP_FIELD_FORMULA, // const char *, written as text or as a number
    RP_FIELD_PATH,    // const char *: a file that must be on the search path
    RP_FIELD_MODEL,   // const rp_model *, written as a path; each file is loaded once
    RP_FIELD_OBJECT,  // a struct that `table` describes
    RP_FIELD_EMBED,   // the same, but its keys are written among its parent's
} rp_field_kind;

typedef enum rp_field_form {
    RP_FORM_SINGLE,
    RP_FORM_ARRAY, // an RP_LIST; one text may stand for a list of one
    RP_FORM_NAMED, // an RP_LIST of structs that start with their name, written as an object
} rp_field_form;

typedef struct rp_table rp_table;

typedef struct rp_field {
    const char *member;
    const char *key; // NULL selects the member's name
    rp_field_kind kind;
    rp_field_form form;
    size_t offset;
    size_t size; // of one value; 0 checks the key but stores nothing
    const rp_table *table;
    const char *const *words; // in the order of their values, and then NULL
    double min, max;          // if both are 0, a million either way
    float fallback[4];        // stored when the key is left out
    // What the core makes of a 0 here. Only the docs use it; keep `min` above 0, so that nobody
    // types 0 and gets this.
    float selects;
    bool required;
    bool dispensable; // of a path: a game can run without the file, so its loss is harmless
    bool child_first; // of an array in a definition: `extends` puts its rows before inherited ones
    const char *unit, *help;
} rp_field;

struct rp_table {
    const char *name, *help;
    size_t size;
    const rp_field *fields;
    int count;
    bool bare; // it has one field, and is written as that value alone: {"health": 20}
};

#define RP_TABLE(type, rows, title, about)                                                         \
    { title, about, sizeof(type), rows, RP_COUNT(rows), false }
#define RP_BARE_TABLE(type, row)                                                                   \
    { NULL, NULL, sizeof(type), &(row), 1, true }

#define RP_FIELD(type, name, of_kind, ...)                                                         \
    {                                                                                              \
        .member = #name, .kind = (of_kind), .offset = offsetof(type, name),                        \
        .size = sizeof(((type *)0)->name), __VA_ARGS__                                             \
    }
#define RP_LIST_FIELD(type, name, of_kind, of_form, ...)                                           \
    {                                                                                              \
        .member = #name, .kind = (of_kind), .form = (of_form), .offset = offsetof(type, name),     \
        .size = sizeof(*((type *)0)->name.items), __VA_ARGS__                                      \
    }

#define RP_BOOL(type, name, ...) RP_FIELD(type, name, RP_FIELD_BOOL, __VA_ARGS__)
#define RP_INT(type, name, ...) RP_FIELD(type, name, RP_FIELD_INT, __VA_ARGS__)
#define RP_FLOAT(type, name, ...) RP_FIELD(type, name, RP_FIELD_FLOAT, __VA_ARGS__)
#define RP_VECTOR(type, name, ...) RP_FIELD(type, name, RP_FIELD_VECTOR, __VA_ARGS__)
#define RP_ENUM(type, name, ...) RP_FIELD(type, name, RP_FIELD_ENUM, __VA_ARGS__)
#define RP_TEXT(type, name, ...) RP_FIELD(type, name, RP_FIELD_TEXT, __VA_ARGS__)
#define RP_FORMULA(type, name, ...) RP_FIELD(type, name, RP_FIELD_FORMULA, __VA_ARGS__)
#define RP_PATH(type, name, ...) RP_FIELD(type, name, RP_FIELD_PATH, __VA_ARGS__)
#define RP_MODEL(type, name, ...) RP_FIELD(type, name, RP_FIELD_MODEL, __VA_ARGS__)
#define RP_OBJECT(type, name, of, ...)                                                             \
    RP_FIELD(type, name, RP_FIELD_OBJECT, .table = &(of), __VA_ARGS__)
#define RP_EMBED(type, name, of) RP_FIELD(type, name, RP_FIELD_EMBED, .table = &(of))

// Lists: of values of any kind, of texts, of objects, and of objects by name.
#define RP_ARRAY(type, name, of_kind, ...)                                                         \
    RP_LIST_FIELD(type, name, of_kind, RP_FORM_ARRAY, __VA_ARGS__)
#define RP_TEXTS(type, name, ...) RP_ARRAY(type, name, RP_FIELD_TEXT, __VA_ARGS__)
#define RP_OBJECTS(type, name, of, ...)                                                            \
    RP_ARRAY(type, name, RP_FIELD_OBJECT, .table = &(of), __VA_ARGS__)
#define RP_NAMED(type, name, of, ...)                                                              \
    RP_LIST_FIELD(type, name, RP_FIELD_OBJECT, RP_FORM_NAMED, .table = &(of), __VA_ARGS__)

// The row that lets the definitions of a section inherit from one another.
#define RP_EXTENDS                                                                                 \
    {                                                                                              \
        .key = "extends", .kind = RP_FIELD_TEXT,                                                   \
        .help = "Another of its kind, whose keys it inherits."                                     \
    }
