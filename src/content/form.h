// Forms and string tables, as their files have them. Sizes are units, of which a screen is 720
// high.
#pragma once

#include <riposte/rules.h>

typedef enum rp_widget_kind {
    RP_WIDGET_PANEL, // from here to the menu bar, they hold others
    RP_WIDGET_ROW,
    RP_WIDGET_COLUMN,
    RP_WIDGET_SCROLL,
    RP_WIDGET_DIALOG,
    RP_WIDGET_MENU_BAR,
    RP_WIDGET_LIST,
    RP_WIDGET_LABEL,
    RP_WIDGET_BANNER,
    RP_WIDGET_IMAGE,
    RP_WIDGET_BAR,
    RP_WIDGET_BADGE,
    RP_WIDGET_KEYS,
    RP_WIDGET_BUTTON, // from here on, they take the focus
    RP_WIDGET_TOGGLE,
    RP_WIDGET_SLIDER,
    RP_WIDGET_CHOICE,
    RP_WIDGET_TABS,
    RP_WIDGET_TEXT_FIELD,
} rp_widget_kind;

typedef struct rp_widget_def rp_widget_def;
struct rp_widget_def {
    const char *name;
    rp_widget_kind kind;
    const char *text, *image;
    const char *bind, *from, *each, *opacity, *follow; // names of values
    rp_names when, items;
    const char *open;
    bool close;
    float min, max, step;
    int length; // characters
    float anchor[2], at[2], size[2], pad[2], gap;
    bool grow;
    int font, align; // 0 inherits; the rest are one more than the canvas's
    float text_size, spacing;
    float color[4], fill[4], fade_to[4]; // sRGB and alpha
    RP_LIST(rp_widget_def) children;
};

typedef struct rp_form_def {
    rp_widget_def root; // first, since it starts with the name
    bool modal, covers;
} rp_form_def;

typedef struct rp_phrase {
    const char *name, *text;
} rp_phrase;

typedef struct rp_strings_def {
    const char *language, *title;
    RP_LIST(rp_phrase) text;
} rp_strings_def;

typedef struct rp_prompt_def {
    const char *name; // of a cue
    const char *button, *label;
} rp_prompt_def;
