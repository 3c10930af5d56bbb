// A list of the game's definitions to pick one from, and to add to.
#pragma once

#include "topic.h"

// Starts zeroed.
typedef struct rp_definition_list {
    char section[32], name[256]; // of the one that is picked; the second may name none
    char filter[64];
    rp_gui_scroll scroll;
    bool seeks; // it scrolls to that one
} rp_definition_list;

// Lists some sections, which end with NULL, and returns the one that is picked. That is the first
// until another is. Its table is NULL if there is none.
rp_topic rp_definition_list_run(rp_editor *editor, rp_definition_list *list,
                                const char *const *sections, rp_rect area);
// Picks the definition that holds an entry. False if none in those sections does.
bool rp_definition_list_reveal(rp_definition_list *list, const char *const *sections,
                               rp_entry *entry);
