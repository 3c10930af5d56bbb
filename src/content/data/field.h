// Questions about field tables that the reader, the schemas and the reference all ask.
#pragma once

#include <riposte/fields.h>

enum { RP_MAX_KEYS = 128, RP_NUMBER_SIZE = 32, RP_PHRASE_SIZE = 256 };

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
