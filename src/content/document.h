// JSON files that are edited in place. A document keeps every byte of its source, so key order,
// notes, spacing, a byte-order mark and CRLF survive, and changing one value changes one line.
// An edit costs the same however long the file is, and every edit can be undone.
//
//   rp_document *game = rp_project_open(project, "game.json", &error);
//   rp_project_step(project, "Retitle", 0);
//   rp_entry_put(rp_document_root(game), "title", json_string("Vault"));
//   char *bytes = rp_document_print(game, &size, &error);
#pragma once

#include <jansson.h>
#include <riposte/base.h>

// Some documents, and one history of the edits to them all.
typedef struct rp_project rp_project;
typedef struct rp_document rp_document;

typedef struct rp_span {
    const char *bytes;
    uint32_t size;
} rp_span;

// One value of a document; callers only read it. Its address lasts as long as the project, through
// edits, its removal and undoing.
typedef struct rp_entry rp_entry;
struct rp_entry {
    rp_entry *next, *first; // for (rp_entry *item = list->first; item; item = item->next)
    uint64_t revision;      // changes when it does, or anything inside it; undoing restores it
    const char *key;        // NULL in an array
    json_type type;         // every number is a JSON_REAL
    int count;              // of what it holds
    double number;
    const char *string; // or NULL
    rp_entry *parent, *previous, *last;
    rp_document *document;

    // Its source: the space before it, `"key": `, and the space before its comma. `text` is a
    // scalar as it is spelt, or the space before a closing bracket.
    rp_span gap, label, text, trail;
    uint32_t era, parent_era; // a value that replaces all that it holds begins a new one
    uint32_t step;            // that last saved it
    char *scratch;            // room for a number, which only that step may write over
};

rp_project *rp_project_create(rp_error *error);
// Frees its documents too. Accepts NULL.
void rp_project_free(rp_project *project);
// Whether memory has run out in some edit, which may then be partly made.
bool rp_project_is_exhausted(const rp_project *project);

// The one that is open under this path, or NULL.
rp_document *rp_project_find(const rp_project *project, const char *path);
// That, or else a file of the search path. One that does not parse opens with no root.
rp_document *rp_project_open(rp_project *project, const char *path, rp_error *error);
// Opens these bytes, which it copies, under a path that is not yet open.
rp_document *rp_project_add(rp_project *project, const char *path, const char *bytes, size_t size,
                            rp_error *error);

// The edits that follow are undone together, under a name that is copied. They join the last step
// if that has the same `merge` and it is not 0, as the moments of one drag do.
void rp_project_step(rp_project *project, const char *name, uint64_t merge);
// Lets nothing more join the last step.
void rp_project_seal(rp_project *project);
// Undoes and forgets the last step, if edits with this `merge` could still join it.
void rp_project_cancel(rp_project *project, uint64_t merge);
// Each is false if there is nothing to do. The number of steps has no limit.
bool rp_project_undo(rp_project *project);
bool rp_project_redo(rp_project *project);
// The name of the step that would be undone, or redone. NULL if there is none.
const char *rp_project_step_name(const rp_project *project, bool redo);

const char *rp_document_path(const rp_document *document);
// NULL if it does not parse.
rp_entry *rp_document_root(const rp_document *document);
// Why it does not, or NULL.
const char *rp_document_fault(const rp_document *document);
// As an entry's. Never 0.
uint64_t rp_document_revision(const rp_document *document);
// All its bytes, and then a zero that `size` does not count. Free them with rp_free.
char *rp_document_print(const rp_document *document, size_t *size, rp_error *error);
// An edit that replaces all its bytes, and so all its entries.
bool rp_document_replace(rp_document *document, const char *bytes, size_t size, rp_error *error);

// Reading. All accept NULL, and give NULL for what is not there.

rp_entry *rp_entry_get(const rp_entry *object, const char *key);
rp_entry *rp_entry_at(const rp_entry *list, int index);
int rp_entry_index(const rp_entry *entry);
// The text of an object's key.
const char *rp_entry_text(const rp_entry *object, const char *key);
// As far as it can follow a fault's key, such as "moves.cut.windows[2].hit".
rp_entry *rp_entry_reach(rp_entry *from, const char *key);
// False once it, or anything that holds it, has been removed.
bool rp_entry_is_present(const rp_entry *entry);
// A copy, for the caller to json_decref.
json_t *rp_entry_json(const rp_entry *entry);

// Editing. Each takes over its `value`, does nothing if given NULL, and returns the entry that it
// wrote. New text follows the layout of its neighbours.

// Rewrites only the parts that differ.
rp_entry *rp_entry_set(rp_entry *entry, json_t *value);
// One that a float holds exactly is written with a float's seven digits.
void rp_entry_set_number(rp_entry *entry, double number);
// Sets a key, or adds it.
rp_entry *rp_entry_put(rp_entry *object, const char *key, json_t *value);
// What is under a key. If there is nothing, it adds an empty JSON_OBJECT or JSON_ARRAY.
rp_entry *rp_entry_need(rp_entry *object, const char *key, json_type type);
// Before one of its items, or with NULL at its end.
rp_entry *rp_entry_insert(rp_entry *array, rp_entry *before, json_t *value);
// The same for a copy of an entry of any document, spelt as that is. `key` is NULL for an array.
rp_entry *rp_entry_copy(rp_entry *list, rp_entry *before, const char *key, const rp_entry *source);
// Gives each item of a list a line of its own, unless the first has one.
void rp_entry_spread(rp_entry *list);
// False if its object has that key already.
bool rp_entry_rename(rp_entry *entry, const char *key);
void rp_entry_remove(rp_entry *entry);
