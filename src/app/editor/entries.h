// Questions and edits that several workspaces put to a document's entries. All accept NULL.
#pragma once

#include "document.h"

#include <riposte/math.h>

// Whether an object's key is `true`.
bool rp_entry_flag(const rp_entry *object, const char *key);
// Three numbers, or else `fallback`.
rp_vec3 rp_entry_vector(const rp_entry *entry, rp_vec3 fallback);
// Whether it is `inner`, or has that somewhere inside.
bool rp_entry_holds(const rp_entry *outer, const rp_entry *inner);
// The definition that holds an entry, which `entry->key` names, if it is in that section.
rp_entry *rp_entry_definition(rp_entry *entry, const char *section);

// Adds to the end of a list, which may be written as one text. It takes over `value`.
void rp_entry_append(rp_entry *list, json_t *value);
