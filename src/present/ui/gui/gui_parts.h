// For this folder alone.
#pragma once

#include "ui/gui.h"

// Runs the caller's description, with an event or NULL.
void rp_gui_pass(rp_gui *gui, const SDL_Event *event);
// Each is false if the event is for the other widgets after all.
bool rp_gui_type(rp_gui *gui, const SDL_Event *event);
bool rp_gui_browse(rp_gui *gui, const SDL_Event *event);
void rp_gui_draw_popup(rp_gui *gui);
// "Ctrl+S", or the empty text.
const char *rp_gui_spell_key(char text[64], const rp_gui_item *item);
