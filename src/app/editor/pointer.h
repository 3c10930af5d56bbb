// JSON Pointers (RFC 6901), which name a value within another: "/windows/2/hit/stop", or "" for
// the whole. One text stands for a list of one.
#pragma once

#include "data/field.h"
#include "document.h"

enum { RP_POINTER_SIZE = 512 };

// Lengthens a pointer by a key, or with NULL by an index. Returns where to cut it back to.
size_t rp_pointer_enter(char pointer[RP_POINTER_SIZE], const char *key, int index);
// Sets `pointer` to an entry, from a definition that holds it.
void rp_pointer_to(char pointer[RP_POINTER_SIZE], const rp_entry *definition,
                   const rp_entry *entry);
// Reads one step, and moves the pointer past it. False at its end.
bool rp_pointer_step(const char **pointer, char key[RP_POINTER_SIZE]);

// These are NULL if nothing is there.
json_t *rp_pointer_get(json_t *value, const char *pointer);
rp_entry *rp_pointer_entry(rp_entry *entry, const char *pointer);
const rp_field *rp_pointer_field(const rp_table *table, const char *pointer);
// The same for one step.
json_t *rp_step_value(json_t *value, const char *key);
rp_entry *rp_step_entry(rp_entry *entry, const char *key);
