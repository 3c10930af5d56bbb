// What the engine, rather than a game, does with an rp_ui: make it, feed it and draw it.
#pragma once

#include "game.h"
#include "rects.h"
#include "render/renderer.h"

#include <SDL.h>
#include <riposte/ui.h>

static const rp_color rp_ui_ink = {0.93f, 0.9f, 0.83f, 1}, rp_ui_gold = {0.92f, 0.76f, 0.42f, 1};

// Both must outlive it. Pointer positions are scaled from the window's size to the picture's.
rp_ui *rp_ui_create(rp_canvas *canvas, rp_window *window, rp_error *error);
// Accepts NULL.
void rp_ui_free(rp_ui *ui);
// Takes a game's forms and strings, which must last until the next call. Open forms stay open, and
// values and the focus are kept.
void rp_ui_use(rp_ui *ui, const rp_game_data *data);

// True if the event was for a form, and the game should not act on it.
bool rp_ui_handle(rp_ui *ui, const SDL_Event *event);
// Repeats a held direction of a gamepad, and blinks the caret.
void rp_ui_advance(rp_ui *ui, float seconds);
// Draws the open forms into a part of the canvas. The renderer holds their images.
void rp_ui_draw(rp_ui *ui, rp_renderer *renderer, rp_rect rect);
// Whether one of them hides all that is below it.
bool rp_ui_is_covered(const rp_ui *ui);

// An event that is waiting, from 0, without taking it. NULL past the last.
const rp_ui_event *rp_ui_peek(const rp_ui *ui, int index);
// Opens or closes a form. A game may lack it, and that does no harm.
void rp_ui_show(rp_ui *ui, const char *form, bool shown);

// "LIST.INDEX.KEY", as widgets inside an `each` name their values.
typedef struct rp_ui_name {
    char text[RP_UI_NAME_SIZE];
} rp_ui_name;

rp_ui_name rp_ui_row(const char *list, int index, const char *key);

rp_color rp_faded(rp_color color, float alpha);
