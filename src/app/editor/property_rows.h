// What properties.c, which walks the tables, shares with the files that edit one value.
#pragma once

#include "properties.h"

typedef struct rp_property_walk {
    rp_editor *editor;
    rp_properties *panel;
    const rp_topic *topic;
    rp_rect view;
    float y; // of the next row, from the top of the content
    char pointer[RP_POINTER_SIZE];
    char help[1024];
    const rp_entry *added; // for the next pass to unfold
    bool has_edited;       // the lists being walked are then out of date
} rp_property_walk;

// One value, at the walk's pointer.
typedef struct rp_property {
    const char *label;
    const rp_field *field; // NULL for a key that no table has
    bool is_item;          // one row of the field's list
    json_t *value;         // with what it inherits, or NULL
    rp_entry *own;         // or NULL
    int depth;
    bool is_found; // the filter has matched it, or something that holds it
} rp_property;

static inline bool rp_property_is_list(const rp_property *p) {
    return p->field && p->field->form != RP_FORM_SINGLE && !p->is_item;
}

static inline bool rp_property_is_group(const rp_property *p) {
    return rp_property_is_list(p) || (p->field && p->field->table);
}

// Returns whether what it holds is on show.
bool rp_property_row(rp_property_walk *walk, const rp_property *p);
// Begins an undo step that is named for the value.
void rp_property_step(rp_property_walk *walk, const char *verb, const rp_property *property);
// The widget for anything but an object or a list.
void rp_property_edit(rp_property_walk *walk, const rp_property *property, rp_rect rect,
                      rp_color color);
