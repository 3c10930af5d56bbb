// The property panel. It is made from field tables alone, so a new field appears in it by itself.
#pragma once

#include "data/field.h"
#include "topic.h"

// Starts zeroed. The first five are the caller's to set.
typedef struct rp_properties {
    const char *within;        // a pointer to the object to show, or NULL for the whole topic
    const char *const *hidden; // keys of that object to leave out, and then NULL; may be NULL
    // Optional: the names that a text might be, such as a rig's clips, as an array to be freed.
    // NULL leaves it to the panel, which knows files and the game's definitions.
    json_t *(*choices)(rp_editor *editor, const rp_field *field, const char *pointer,
                       void *context);
    void *context;

    const char *const *leading; // keys that come first even while they are not set, likewise

    const rp_entry *wanted; // set it to have this value unfolded, scrolled to and marked
    const rp_entry *marked;
    // The keys that were set as this topic came on show. They stay first, so no row jumps as it is
    // edited.
    rp_gui_id shown;
    bool leads[RP_MAX_KEYS];
    char filter[64];
    rp_gui_scroll scroll;
    rp_gui_id toggled[128]; // groups that are not folded as they are at first
    int toggled_count;
    rp_gui_id naming; // the list that is being given a new name
} rp_properties;

// Fills an area with it: a filter, the rows, and help on the one under the pointer.
void rp_properties_run(rp_editor *editor, rp_properties *panel, const rp_topic *topic,
                       rp_rect area);
// Opens a searchable list of the texts of an array or the keys of an object, for
// rp_gui_picked_label.
void rp_pop_names(rp_gui *gui, rp_gui_id id, rp_rect anchor, const json_t *names);
