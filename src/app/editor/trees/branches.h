// A definition that is a tree, such as a brain or a form, as an outline to pick from and rearrange.
#pragma once

#include "editor/definition_list.h"
#include "editor/preview/inspector.h"
#include "editor/preview/rows.h"

typedef struct rp_branch_look {
    char name[256], detail[512];
    bool is_lit;  // as a choice that is running
    bool is_idle; // so nothing in it is lit either
} rp_branch_look;

typedef struct rp_tree_kind {
    const char *const *sections; // the one that such trees are defined in, and then NULL
    const char *const *lists;    // the keys under which branches hold others, and then NULL
    const char *usual;           // the one to add to, unless a branch has only others
    bool shows_lists;            // each of those has a row of its own
    bool names_rows;             // in those, each has a "name" that none beside it has
    // `key` is NULL in an array.
    void (*describe)(const json_t *branch, const char *key, rp_branch_look *look, void *context);
    const char *const
        *starters; // for each thing that can be added: a label, and its JSON in single quotes
} rp_tree_kind;

// Starts zeroed.
typedef struct rp_branches {
    char pointer[RP_POINTER_SIZE]; // to the branch or list that is picked; "" is the root
    rp_gui_id of;                  // the definition that it points into
    rp_gui_scroll scroll;
    bool seeks; // it scrolls to that one
    rp_gui_id folded[64];
    char dragged[RP_POINTER_SIZE];
} rp_branches;

// With a bar of buttons along its bottom. A row can be dragged onto another, or between two.
void rp_branches_run(rp_editor *editor, rp_branches *tree, const rp_tree_kind *kind,
                     const rp_topic *topic, void *context, rp_rect area);
// Picks the definition and the branch that hold an entry. False if it is in no such tree.
bool rp_branches_reveal(rp_branches *tree, const rp_tree_kind *kind, rp_definition_list *list,
                        rp_properties *panel, rp_entry *entry);
// Sets `pointer` to the branch that is picked, or that holds the list that is.
void rp_branches_picked(const rp_branches *tree, char pointer[RP_POINTER_SIZE]);
