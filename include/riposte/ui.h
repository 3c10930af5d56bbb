// Menus and HUDs. A form is a tree of widgets in a data file. Widgets show and change values, which
// are shared by all forms and known by name; the program sets those and reads events:
//
//   rp_ui_bind_float(ui, "volume", &volume);
//   rp_ui_open(ui, "options", &error);
//   for (rp_ui_event event; rp_ui_poll(ui, &event);)
//       if (rp_ui_pressed(&event, "done")) rp_ui_close(ui, event.form);
//
// Get an rp_ui from rp_easel_ui, or in the `frame` hook of rp_main. Every text is UTF-8.
//
// Call all of these on the easel's thread.
#pragma once

#include "draw.h"

enum {
    RP_UI_NAME_SIZE = 64,   // bytes of a form's, widget's or value's name, with the final zero
    RP_MAX_OPEN_FORMS = 16, // forms
    RP_MAX_UI_BINDINGS = 128,
    RP_MAX_UI_EVENTS = 64, // that wait to be read; later ones are dropped
};

typedef struct rp_ui rp_ui;

// Reads the forms and strings in `ui/` of the easel's folder, and the stock ones. From then on
// rp_easel_show gives them input, draws them, and reloads them when they change. The easel owns it.
RP_API rp_ui *rp_easel_ui(rp_easel *easel, rp_error *error);

// Shows a form over those that are open. Opening one that is open does nothing.
RP_API bool rp_ui_open(rp_ui *ui, const char *form, rp_error *error);
// Closing one that is not open does nothing.
RP_API void rp_ui_close(rp_ui *ui, const char *form);
RP_API bool rp_ui_is_open(const rp_ui *ui, const char *form);
// Whether a modal form, an open menu or a text field has the keyboard and the gamepad.
RP_API bool rp_ui_has_input(rp_ui *ui);

typedef struct rp_widget_view {
    bool shown, focused;
    float x, y, width, height; // pixels from the top left
} rp_widget_view;

// `index` picks a row of a list, or one repeat inside an `each`; otherwise give 0.
RP_API rp_widget_view rp_ui_widget(rp_ui *ui, const char *form, const char *widget, int index);
// False if it is not shown, or takes no input.
RP_API bool rp_ui_focus(rp_ui *ui, const char *form, const char *widget, int index);

// These copy what they are given. A value that was never set is 0, and the empty text.
RP_API void rp_ui_set_number(rp_ui *ui, const char *name, double number);
RP_API void rp_ui_set_text(rp_ui *ui, const char *name, const char *text);
// The rows of a list, a choice or tabs whose `from` is this name.
RP_API void rp_ui_set_items(rp_ui *ui, const char *name, const char *const *items, int count);
// As the program or the player last set it.
RP_API double rp_ui_number(const rp_ui *ui, const char *name);
// Valid until the value is next changed.
RP_API const char *rp_ui_text(const rp_ui *ui, const char *name);

// Keeps a value in a variable, which must last until it is bound to NULL. False past the limit.
RP_API bool rp_ui_bind_bool(rp_ui *ui, const char *name, bool *variable);
RP_API bool rp_ui_bind_int(rp_ui *ui, const char *name, int *variable);
RP_API bool rp_ui_bind_float(rp_ui *ui, const char *name, float *variable);
RP_API bool rp_ui_bind_text(rp_ui *ui, const char *name, char *variable, size_t size);

typedef enum rp_ui_event_kind {
    RP_UI_PRESS,  // of a button, a menu's item or a list's row; or Enter in a text field
    RP_UI_CHANGE, // the player changed the widget's value
    RP_UI_FOCUS,  // the player moved to the widget
    RP_UI_BACK,   // Esc or a gamepad's B, on a modal form; it names no widget
} rp_ui_event_kind;

typedef struct rp_ui_event {
    rp_ui_event_kind kind;
    char form[RP_UI_NAME_SIZE], widget[RP_UI_NAME_SIZE];
    int index; // as for rp_ui_widget
} rp_ui_event;

// Takes the oldest event. False if there is none.
RP_API bool rp_ui_poll(rp_ui *ui, rp_ui_event *event);
// Whether it is a press of the widget of this name.
RP_API bool rp_ui_pressed(const rp_ui_event *event, const char *widget);

// By its code in `strings`, such as "zh". What that language lacks is shown in English.
RP_API void rp_ui_set_language(rp_ui *ui, const char *language);
// The text itself if no table has it. Valid until the language or the data changes.
RP_API const char *rp_ui_translate(const rp_ui *ui, const char *text);
