// Strict JSON, with errors that say where the fault is and what the writer probably did.
#pragma once

#include <jansson.h>
#include <riposte/base.h>

// Parses an object or an array. A UTF-8 byte-order mark is accepted, and a repeated key is not.
// Accents come out composed. Errors read "FILE:LINE:COLUMN: cause". Free the result with
// json_decref.
json_t *rp_json_parse(const char *file, const char *bytes, size_t size, rp_error *error);
// The same for a player's file, whose lists may be longer.
json_t *rp_json_parse_saved(const char *file, const char *bytes, size_t size, rp_error *error);
// For what another program wrote. The last of a repeated key counts, and a text ends at a \u0000.
json_t *rp_json_parse_exported(const char *file, const char *bytes, size_t size, rp_error *error);

// rp_json_parse for a file on the search path.
json_t *rp_json_load(const char *path, rp_error *error);
