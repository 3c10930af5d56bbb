// Strict JSON, with errors that say where the fault is and what the writer probably did.
#pragma once

#include <jansson.h>
#include <riposte/base.h>

// Parsed, a value takes up to 280 bytes and half a microsecond, however short its text. Every other
// limit is met only after that, so this one bounds what a refusal can cost.
enum { RP_MAX_JSON_VALUES = 1000000 };

// About how many a text has, without parsing it. It stops counting just past `most`.
size_t rp_json_count_values(const char *bytes, size_t size, size_t most);

// Parses an object or an array. A UTF-8 byte-order mark is accepted, and a repeated key is not.
// Accents come out composed. Errors read "FILE:LINE:COLUMN: cause". Free the result with
// json_decref.
json_t *rp_json_parse(const char *file, const char *bytes, size_t size, rp_error *error);
// For what another program wrote. The last of a repeated key counts, and a text ends at a \u0000.
json_t *rp_json_parse_exported(const char *file, const char *bytes, size_t size, rp_error *error);

// rp_json_parse for a file on the search path.
json_t *rp_json_load(const char *path, rp_error *error);
