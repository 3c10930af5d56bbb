// Questions about field tables that the reader, the schemas and the reference all ask.
#pragma once

#include <riposte/fields.h>

enum { RP_MAX_KEYS = 128, RP_MAX_TABLES = 256, RP_NUMBER_SIZE = 32, RP_PHRASE_SIZE = 512 };

#define RP_NOTE_KEY "note"

const char *rp_field_key(const rp_field *field);

// The keys of an object: its table's rows, with those of embedded tables in their places.
typedef struct rp_keys {
    int count;
    const rp_field *fields[RP_MAX_KEYS];
    size_t offsets[RP_MAX_KEYS]; // from the start of the outer struct
} rp_keys;

void rp_table_keys(const rp_table *table, rp_keys *keys);
// The place of a key in the list, or -1.
int rp_keys_find(const rp_keys *keys, const char *key);
// NULL if it has no such key.
const rp_field *rp_table_field(const rp_table *table, const char *key);

// Whether its values are written as JSON strings, so that one may stand for a list.
bool rp_field_is_text(const rp_field *field);

typedef struct rp_range {
    double min, max;
} rp_range;

rp_range rp_field_range(const rp_field *field);

// Writes a number within a billion of 0 with a point and no exponent, whatever the locale.
const char *rp_spell_number(char text[RP_NUMBER_SIZE], double number, int decimals);
// What one value of the field must be: "a whole number from 1 to 600".
const char *rp_field_phrase(char text[RP_PHRASE_SIZE], const rp_field *field);
// What leaving the key out gives, as JSON, or NULL where its help says so or it gives nothing.
const char *rp_field_default(char text[RP_PHRASE_SIZE], const rp_field *field);

// Some tables, each once.
typedef struct rp_tables {
    int count;
    const rp_table *items[RP_MAX_TABLES];
} rp_tables;

bool rp_tables_has(const rp_tables *tables, const rp_table *table);
// False if it is there already.
bool rp_tables_add(rp_tables *tables, const rp_table *table);
// Adds a table, and then those of all objects that can be inside it.
void rp_tables_gather(rp_tables *tables, const rp_table *table);
