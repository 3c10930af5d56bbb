// The names in a game, for lists and labels.
#pragma once

#include "editor/properties.h"

// An index of the last sound game's, or RP_NO_NAME.
int rp_editor_find(const rp_editor *editor, rp_name_kind kind, const char *name);
// The character of the open scene's player, or else the first that can be hit; or RP_NO_NAME.
int rp_editor_hero(rp_editor *editor);
// The last sound game's names of one kind, as an array to be freed.
json_t *rp_editor_names(const rp_editor *editor, rp_name_kind kind);
// Appends a text or an array of texts to a line, each after `between` unless it is the first.
void rp_join_texts(char *line, size_t size, const json_t *texts, const char *between);
// A name like `stem` that an object has no key of.
void rp_fresh_name(char *name, size_t size, const json_t *object, const char *stem);
// A box that shows a name, and lists others. `names` is asked for an array or an object, to be
// freed, only as the list opens. Returns the one that has just been picked, or NULL.
const char *rp_name_choice(rp_editor *editor, rp_gui_id id, rp_rect rect, const char *name,
                           rp_color color, json_t *(*names)(rp_editor *editor, const void *context),
                           const void *context);
// For rp_properties: clips, joints, shapes, phases and signals. `context` is an rp_vocabulary.
typedef struct rp_vocabulary {
    const rp_character *character; // either may be NULL
    const rp_move_def *move;
} rp_vocabulary;
json_t *rp_vocabulary_choices(rp_editor *editor, const rp_field *field, const char *pointer,
                              void *context);
// Both accept NULL, and give arrays to be freed.
json_t *rp_joint_names(const rp_model *model);
json_t *rp_clip_names(const rp_model *model);
