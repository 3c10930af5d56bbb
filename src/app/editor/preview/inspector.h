// The panel on the right: a definition's name, the part of it that is picked, and its properties.
#pragma once

#include "vocabulary.h"

typedef struct rp_inspection {
    rp_topic topic;
    const char *whole;   // the label of the button that goes back to all of it
    const char *pointer; // to the part; "" is the whole
    const char *part;    // its label
    const char *only;    // keys, parted by spaces, to show of the whole; NULL shows all
    const char *without; // likewise, to leave out of either; may be NULL
    rp_vocabulary words;
} rp_inspection;

// True as the designer asks for the whole.
bool rp_inspect(rp_editor *editor, rp_properties *panel, rp_inspection inspection, rp_rect area);
// A width for it that suits the screen.
float rp_inspector_width(const rp_editor *editor);
