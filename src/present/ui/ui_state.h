// The inside of an rp_ui, for this folder alone. Forms keep no widgets alive: each layout makes a
// flat tree of boxes from the defs and the values, and what must last is found again by a box's id.
#pragma once

#include "toolkit.h"

#include <jansson.h>

enum {
    RP_UI_MAX_BOXES = 2048, // further widgets are not shown
    RP_UI_MAX_SCROLLS = 32, // areas whose place is remembered
    RP_UI_TEXT_SIZE = 1024,
    RP_NO_BOX = -1,
};

typedef struct rp_ui_box {
    const rp_widget_def *def;
    rp_widget_kind kind; // a list's rows and a menu's items are buttons, whatever their defs say
    uint64_t id;
    int form;        // its place among those open
    int parent, end; // its descendants follow it, up to `end`
    int index;       // of the repeat, or of a list's row
    bool is_row;     // of a list
    rp_text style;   // in pixels
    float alpha;
    float size[2];    // pixels that it wants
    float content[2]; // and that its children do
    rp_rect rect, clip;
} rp_ui_box;

typedef enum rp_bound_kind {
    RP_BOUND_BOOL,
    RP_BOUND_INT,
    RP_BOUND_FLOAT,
    RP_BOUND_TEXT
} rp_bound_kind;

typedef struct rp_bound {
    rp_ui_name name;
    rp_bound_kind kind;
    void *variable;
    size_t size;
} rp_bound;

typedef struct rp_open_form {
    rp_ui_name name;
    const rp_form_def *def;
    uint64_t focus;
} rp_open_form;

// What keys and gamepads ask of a form.
typedef enum rp_ui_move {
    RP_MOVE_NONE,
    RP_MOVE_UP,
    RP_MOVE_DOWN,
    RP_MOVE_LEFT,
    RP_MOVE_RIGHT,
    RP_MOVE_NEXT,
    RP_MOVE_PREVIOUS,
    RP_MOVE_NEXT_TAB,
    RP_MOVE_PREVIOUS_TAB,
    RP_MOVE_ACCEPT,
    RP_MOVE_BACK,
    RP_MOVE_MENU,
} rp_ui_move;

struct rp_ui {
    rp_canvas *canvas;
    rp_window *window;
    const rp_game_data *data;
    json_t *values, *phrases;
    rp_ui_name language;
    rp_bound bound[RP_MAX_UI_BINDINGS];
    int bound_count;
    rp_open_form open[RP_MAX_OPEN_FORMS];
    int open_count;
    rp_ui_event events[RP_MAX_UI_EVENTS];
    int event_count;

    rp_rect screen;
    float unit; // pixels
    bool laid_out;
    rp_ui_box boxes[RP_UI_MAX_BOXES];
    int box_count;
    int scope; // the box outside which nothing takes input, or RP_NO_BOX
    struct {
        uint64_t id;
        float offset; // units
    } scrolls[RP_UI_MAX_SCROLLS];
    int scroll_count;

    uint64_t menu;    // that is open
    uint64_t held;    // by the mouse
    uint64_t loose;   // the focus, while nothing is modal
    uint64_t in_view; // the focus that was last scrolled to
    float pointer[2];
    float hover_wait; // seconds
    rp_ui_move repeating, leaning[2];
    float repeat_wait, seconds;

    uint64_t typing; // the text field that the keyboard is writing in
    size_t caret;    // bytes
    bool spinning;   // a gamepad is picking its letters
    char composing[128];
};

// values.c
rp_ui_name rp_ui_name_of(const char *name);
// With each # made the index.
rp_ui_name rp_ui_resolve(const char *name, int index);
bool rp_ui_holds(const rp_ui *ui, rp_names conditions, int index);
// The value of that key beside a name: "health.trail".
double rp_ui_beside(const rp_ui *ui, const char *name, int index, const char *key);
// The colour 0xRRGGBB, unless that is 0.
rp_color rp_ui_unpacked(double number, rp_color otherwise);
double rp_ui_box_number(const rp_ui *ui, const rp_ui_box *box);
int rp_ui_item_count(const rp_ui *ui, const rp_ui_box *box);
const char *rp_ui_item(const rp_ui *ui, const rp_ui_box *box, int item);

// wording.c
void rp_ui_gather_phrases(rp_ui *ui);
// What a box says. Returns `text`.
const char *rp_ui_wording(const rp_ui *ui, const rp_ui_box *box, char text[RP_UI_TEXT_SIZE]);
float rp_ui_width(const rp_ui *ui, rp_text style, const char *text);
// Copies as much of a line as fits in a width, and at least a letter; a width of 0 is endless.
// Returns where the next line starts.
const char *rp_ui_take_line(const rp_ui *ui, rp_text style, const char *text, float width,
                            char line[RP_UI_TEXT_SIZE]);

// boxes.c and layout.c
void rp_ui_build(rp_ui *ui);
// Does nothing if nothing has changed.
void rp_ui_lay_out(rp_ui *ui);
bool rp_ui_is_across(const rp_ui_box *box);
bool rp_ui_scrolls(const rp_ui_box *box);
float *rp_ui_scroll(rp_ui *ui, uint64_t id);
float rp_ui_line_height(const rp_ui_box *box);
float rp_ui_wrap_width(const rp_ui *ui, const rp_ui_box *label);
float rp_ui_row_height(const rp_ui *ui, const rp_ui_box *list);
// The part of a toggle, slider, choice or text field that is not its label.
rp_rect rp_ui_control_rect(const rp_ui *ui, const rp_ui_box *box);
// Where a slider's knob runs.
rp_rect rp_ui_track_rect(const rp_ui *ui, const rp_ui_box *box);

// focus.c
rp_ui_box *rp_ui_box_by_id(rp_ui *ui, uint64_t id);
bool rp_ui_takes_focus(const rp_ui *ui, const rp_ui_box *box);
// Whether the box is in the scope, or there is none.
bool rp_ui_in_scope(const rp_ui *ui, const rp_ui_box *box);
uint64_t *rp_ui_focus_id(rp_ui *ui);
// Moves the focus to the first that takes it, if what had it is gone.
void rp_ui_mend_focus(rp_ui *ui);
// As the player's doing.
void rp_ui_give_focus(rp_ui *ui, const rp_ui_box *box);
void rp_ui_move_focus(rp_ui *ui, rp_ui_move move);

// actions.c
void rp_ui_emit(rp_ui *ui, rp_ui_event_kind kind, const rp_ui_box *box);
void rp_ui_change(rp_ui *ui, const rp_ui_box *box, double number);
void rp_ui_slide(rp_ui *ui, const rp_ui_box *box, double number);
void rp_ui_adjust(rp_ui *ui, const rp_ui_box *box, int direction);
void rp_ui_activate(rp_ui *ui, const rp_ui_box *box);
void rp_ui_open_menu(rp_ui *ui, uint64_t id);
bool rp_ui_is_menu(const rp_ui *ui, const rp_ui_box *box);
// False if no form had a use for it.
bool rp_ui_obey(rp_ui *ui, rp_ui_move move);

// pointer.c
bool rp_ui_point(rp_ui *ui, const SDL_Event *event);
// The window's units for each pixel of the picture.
float rp_ui_window_scale(const rp_ui *ui);

// typing.c
// Starts or stops text input as the focus asks.
void rp_ui_follow_typing(rp_ui *ui);
bool rp_ui_type(rp_ui *ui, const SDL_Event *event);
void rp_ui_spin(rp_ui *ui, const rp_ui_box *field, rp_ui_move move);

// marks.c and controls.c
rp_color rp_ui_color(const float color[4]);
rp_color rp_shaded(rp_color color, float brightness);
// A shape with a line just inside its edge.
void rp_paint_plate(rp_canvas *canvas, rp_shape plate, rp_color edge, float width);

// `unit` is in pixels, and `trail` is where the pale chunk of what was just lost ends.
void rp_paint_bar(rp_canvas *canvas, float unit, rp_rect rect, rp_color color, float share,
                  float trail);
// One line, aligned in a rectangle, and made smaller if it would not fit.
void rp_ui_write(const rp_ui *ui, rp_text style, const char *text, rp_rect rect);
// Fades toward both ends.
void rp_ui_paint_strip(const rp_ui *ui, rp_rect rect, rp_color color);
void rp_ui_paint_control(rp_ui *ui, const rp_ui_box *box, const char *text);
// The width of a row of caps, whose names are parted by tabs. With no alpha it only measures.
float rp_ui_paint_keys(const rp_ui *ui, const rp_ui_box *box, const char *text, float alpha);
