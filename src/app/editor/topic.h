// What a panel edits: a definition of the game's, or some objects of a file.
#pragma once

#include "editor.h"
#include "pointer.h"

typedef struct rp_topic {
    const rp_table *table;
    const char *section, *name; // of a definition: "moves", "cut"
    // Or else objects, which are all edited at once; the first is the one that is read.
    rp_entry *const *entries;
    int count;
    // Optional: the keys that one of those has without writing them. It is borrowed.
    json_t *(*inherits)(const rp_entry *entry, void *context);
    void *context;
} rp_topic;

// The game's definitions in a section, or NULL: an object that has for each name its "file", its
// "merged" keys, and those that it has "inherited". It lasts until the next pass.
json_t *rp_editor_section(const rp_editor *editor, const char *section);
// Keeps both pointers. Its table is NULL if there is no such definition.
rp_topic rp_editor_definition(const rp_editor *editor, const char *section, const char *name);
// Adds one to the game, and takes over `keys`. NULL, with a word to the user, if the name is taken.
rp_entry *rp_editor_define(rp_editor *editor, const char *section, const char *name, json_t *keys);

// A definition's keys as the edits have them, with those that it inherits; or NULL. It is borrowed.
json_t *rp_topic_merged(const rp_editor *editor, const rp_topic *topic);
// What it has without writing it, or NULL; all of a stock definition is so. It is borrowed.
json_t *rp_topic_inherited(const rp_editor *editor, const rp_topic *topic, int index);
// The value where it is written in the game's own files, or NULL.
rp_entry *rp_topic_own(rp_editor *editor, const rp_topic *topic, const char *pointer);

// These are edits, so call rp_editor_step first. An inherited array is copied before it is changed,
// and a stock definition gets an override in the game. A list that joins its parent's takes in
// those rows once one of them is changed, and from then on `replaces` it.

// Makes a value the own one of the topic's object of that index, and returns it to be edited. If
// it has none, it gets `fallback`, which is taken over and may be NULL.
rp_entry *rp_topic_take(rp_editor *editor, const rp_topic *topic, int index, const char *pointer,
                        json_t *fallback);
// Both take over `value`.
void rp_topic_set(rp_editor *editor, const rp_topic *topic, const char *pointer, json_t *value);
void rp_topic_append(rp_editor *editor, const rp_topic *topic, const char *pointer, json_t *value);
// Removes its own value, so that it has the inherited one or the default.
void rp_topic_revert(rp_editor *editor, const rp_topic *topic, const char *pointer);
// Leaves it with none, even if that takes a null.
void rp_topic_remove(rp_editor *editor, const rp_topic *topic, const char *pointer);

// What a new value of a field starts as: for an object, its required keys. With `item`, one row.
json_t *rp_field_starter(const rp_field *field, bool item);
