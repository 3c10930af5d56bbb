// Widgets for tools, whose panels follow their data too closely to be written as forms. One
// function describes the whole screen. It is run once for each event, to act on it, and once more
// to draw; so no click is lost to a slow picture, and nothing need be kept in step with the data.
// Positions are the desktop's units from the top left. Later drawing covers earlier, and the first
// widget that has a use for an event takes it.
#pragma once

#include "toolkit.h"

enum { RP_GUI_ROW = 22, RP_GUI_TEXT_SIZE = 4096 }; // units; bytes that a field can edit

static const rp_color rp_gui_deep = {0.075f, 0.082f, 0.098f, 1}, // behind panels, and in fields
    rp_gui_panel = {0.135f, 0.148f, 0.175f, 1}, rp_gui_raised = {0.205f, 0.222f, 0.26f, 1},
                      rp_gui_chosen = {0.22f, 0.33f, 0.5f, 1},
                      rp_gui_ink = {0.88f, 0.89f, 0.91f, 1},
                      rp_gui_faint = {0.54f, 0.57f, 0.62f, 1}, rp_gui_blue = {0.5f, 0.72f, 1, 1},
                      rp_gui_red = {1, 0.45f, 0.42f, 1}, rp_gui_green = {0.55f, 0.85f, 0.4f, 1};

// Names a widget from one pass to the next. Never 0.
typedef uint64_t rp_gui_id;
rp_gui_id rp_gui_name(rp_gui_id within, const char *name);
rp_gui_id rp_gui_nth(rp_gui_id within, int index);
rp_gui_id rp_gui_of(const void *thing);

enum { RP_CTRL = 1, RP_SHIFT = 2, RP_ALT = 4 };

// A row of a menu or a list.
typedef struct rp_gui_item {
    const char *label;
    SDL_Keycode key; // its shortcut, or 0
    unsigned mods;
    const char *help;
    bool off, ticked;
    bool parted; // a line goes above it
} rp_gui_item;

// Starts zeroed, but for the first three.
typedef struct rp_gui {
    void (*describe)(void *context);
    void *context;
    rp_canvas *canvas; // NULL for one that is never drawn

    // For widgets to read.
    rp_rect screen;
    float scale; // pixels to a unit
    bool drawing;
    float seconds;   // since the last picture, while drawing; otherwise 0
    SDL_Event event; // its type is 0 if there is none, or once it is taken
    float x, y;      // of the pointer
    unsigned mods;
    bool down[SDL_NUM_SCANCODES];
    bool blocked;        // set it round widgets that a dialog covers
    rp_gui_id held;      // by the mouse
    uint64_t presses;    // of the mouse, so far
    char help[512];      // of what the pointer is on, so far in this picture
    char complaint[256]; // about what was typed; its reader clears it

    // The rest is this folder's.
    rp_rect clip;
    int held_button;
    rp_gui_id last_pressed;
    float press[2];
    bool dragging;
    double grabbed; // what a number was as its drag began
    struct rp_gui_typing {
        rp_gui_id id;
        rp_rect rect;
        char text[RP_GUI_TEXT_SIZE];
        size_t caret, anchor; // bytes; what lies between them is selected
        bool changed, ending, seen;
        int tab;          // 1 to go on to the next field, or -1 back
        rp_gui_id wanted; // the field that begins as soon as it is described
        rp_gui_id last;   // described in this pass
        rp_gui_id left;   // by Tab, so the one after it begins
    } typing;
    struct rp_gui_popup {
        rp_gui_id id, picked_id;
        rp_arena arena;
        rp_gui_item *items;
        int count, picked, current, top; // the last two count those that match
        rp_rect anchor;
        float width;
        bool searches, is_menu;
        char search[64];
    } popup;
} rp_gui;

void rp_gui_handle(rp_gui *gui, const SDL_Event *event);
// Runs a pass with no event, which draws if there is a canvas. That has been begun.
void rp_gui_draw(rp_gui *gui, float seconds);
// Forgets the keys and buttons that are down, as after something else has had the events.
void rp_gui_let_go(rp_gui *gui);
void rp_gui_close(rp_gui *gui);

// Strokes. They do nothing in a pass that is not drawing.

rp_rect rp_gui_pixels(const rp_gui *gui, rp_rect rect);
// Narrows both drawing and the pointer, and returns what to give back to rp_gui_unclip.
rp_rect rp_gui_clip(rp_gui *gui, rp_rect rect);
void rp_gui_unclip(rp_gui *gui, rp_rect before);
// Whether it is drawing, and any of this would show.
bool rp_gui_shows(const rp_gui *gui, rp_rect rect);
void rp_gui_fill(rp_gui *gui, rp_rect rect, rp_color color, float radius);
void rp_gui_outline(rp_gui *gui, rp_rect rect, rp_color color, float radius);
void rp_gui_line(rp_gui *gui, float x0, float y0, float x1, float y1, float width, rp_color color);
enum { RP_CENTERED = 1, RP_RIGHT = 2, RP_BOLD = 4, RP_SMALL = 8, RP_SHADOWED = 16 };
// One line, cut short with an ellipsis if it does not fit.
void rp_gui_text(rp_gui *gui, rp_rect rect, const char *text, rp_color color, unsigned style);
// Wraps it, and returns the height that it takes.
float rp_gui_paragraph(rp_gui *gui, rp_rect rect, const char *text, rp_color color, unsigned style);
float rp_gui_width(const rp_gui *gui, const char *text, unsigned style);

// Input.

bool rp_gui_hovers(const rp_gui *gui, rp_rect rect);
// Takes a press of this key with just these held, unless a field or a list has the keyboard.
bool rp_gui_key(rp_gui *gui, SDL_Keycode key, unsigned mods);
// Takes a turn of the wheel over it: notches away from the user.
float rp_gui_wheel(rp_gui *gui, rp_rect rect);
// Explains what the pointer is on. Accepts NULL.
void rp_gui_help(rp_gui *gui, rp_rect rect, const char *text);

typedef struct rp_grab {
    bool hovered, held;
    bool dragging;                 // it has gone further than a click does
    bool pressed, moved, released; // in this very pass; it moves only once it is dragging
    bool clicked;                  // released with no drag
    bool twice;                    // pressed, as the second of a double click
    float dx, dy;                  // since the press
} rp_grab;

// What an SDL_BUTTON_ does that is pressed on a rectangle. Every mouse widget is made of this.
rp_grab rp_gui_grab(rp_gui *gui, rp_gui_id id, rp_rect rect, int button);

// Widgets.

enum { RP_BUTTON_ON = 1, RP_BUTTON_FLAT = 2, RP_BUTTON_OFF = 4 };
// True as it is clicked. `help` may be NULL.
bool rp_gui_button(rp_gui *gui, rp_gui_id id, rp_rect rect, const char *label, unsigned look,
                   const char *help);
// One that is as wide as its label, cut off the left of a bar. Its shortcut presses it too.
bool rp_gui_tool(rp_gui *gui, rp_rect *bar, rp_gui_item item);
// Buttons cut off a bar, of which one is on. Returns that one.
int rp_gui_pages(rp_gui *gui, rp_rect *bar, const rp_gui_item *items, int count, int current);
bool rp_gui_check(rp_gui *gui, rp_gui_id id, rp_rect rect, bool ticked, rp_color color);
// A row of a list, for the caller to write on.
rp_grab rp_gui_row(rp_gui *gui, rp_gui_id id, rp_rect rect, bool chosen);
// Draws a triangle that points right, or down if `open`.
void rp_gui_fold(rp_gui *gui, rp_rect rect, bool open);

typedef struct rp_gui_scroll {
    float offset;
    float content; // its height, which the caller keeps up to date
    float grabbed;
} rp_gui_scroll;

// Takes the wheel, and cuts a bar off `view` if one is needed.
void rp_gui_scroller(rp_gui *gui, rp_gui_scroll *scroll, rp_rect *view);
// Scrolls as little as will show a strip, given from the top of the content.
void rp_gui_scroll_to(rp_gui_scroll *scroll, rp_rect view, float top, float height);

typedef enum rp_dock_side { RP_SIDE_LEFT, RP_SIDE_RIGHT, RP_SIDE_BOTTOM } rp_dock_side;
// Cuts a panel off an area, and fills it. Its inner edge can be dragged, which changes `size`.
rp_rect rp_gui_dock(rp_gui *gui, rp_rect *area, rp_dock_side side, float *size);

// The new text, once, as Enter, Tab or a click elsewhere ends a change; otherwise NULL. `hint`
// shows while it is empty, and may be NULL.
const char *rp_gui_field(rp_gui *gui, rp_gui_id id, rp_rect rect, const char *text,
                         const char *hint, rp_color color);
// One that writes to `text` at every key. Its id is rp_gui_of(text).
void rp_gui_filter(rp_gui *gui, rp_rect rect, char *text, size_t size, const char *hint);
// Whether some text holds every word of a filter, in either case.
bool rp_gui_matches(const char *text, const char *filter);
// Gives the keyboard to a field, with all its text selected.
void rp_gui_focus(rp_gui *gui, rp_gui_id id);

typedef struct rp_gui_range {
    double min, max;
    double step; // for each unit that it is dragged; 0 selects 0.01
    bool whole;
    const char *unit; // or NULL
    const char *hint; // shown in place of the number, or NULL
} rp_gui_range;

// Drag it, or click and type. True if it has changed `value`.
bool rp_gui_number(rp_gui *gui, rp_gui_id id, rp_rect rect, double *value, rp_gui_range range,
                   rp_color color);

// Opens a list under `anchor`, with copies of the items. Typing narrows one that `searches`.
void rp_gui_pop(rp_gui *gui, rp_gui_id id, rp_rect anchor, const rp_gui_item *items, int count,
                bool searches);
// The index of the item that has just been picked from it, or -1.
int rp_gui_picked(const rp_gui *gui, rp_gui_id id);
// Its label, or NULL.
const char *rp_gui_picked_label(const rp_gui *gui, rp_gui_id id);
// A box that shows a choice. True as it is pressed, for the caller to pop its list.
bool rp_gui_choice(rp_gui *gui, rp_gui_id id, rp_rect rect, const char *text, rp_color color);
// Cuts a title off the left of a bar. Returns the item that was picked or whose key was pressed,
// or -1.
int rp_gui_menu(rp_gui *gui, rp_rect *bar, const char *title, const rp_gui_item *items, int count);
