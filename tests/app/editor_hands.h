// An editor with no window, in the test's own process, and a mouse and keyboard to work it with.
// Its screen is 1280 by 720.
#pragma once

#include "editor/editor_state.h"
#include "editor/viewport.h"
#include "sample_game.h"

extern rp_editor *editor;

// Closes any that is open, as a crash would. Unsaved work is kept in the scratch folder.
void editor_begin(const char *game);
void editor_end(void);
// Lets some seconds go by, and waits for what that starts in the background.
void editor_wait(double seconds);

void editor_key(SDL_Keycode key, unsigned mods);
void editor_type(const char *text);
void editor_mouse(Uint32 type, float x, float y);
void editor_click(float x, float y);
void editor_drag(float x, float y, float to_x, float to_y);
// Searches the list that is open, and takes the first that is found.
void editor_pick(const char *search);
rp_vec3 editor_place(const rp_viewport *viewport, rp_vec3 point);
// By the arrow of one of the world's axes.
void editor_drag_handle(const rp_viewport *viewport, rp_vec3 origin, rp_vec3 motion);
// Filters the property panel, and types in the first field that is left. Tabs part the values for
// several.
void editor_fill(const char *filter, const char *values);

// The text of the question on show, or the empty one.
const char *editor_question(void);
// A file of the game's as it is on disk, or NULL. Valid until the next call.
const char *editor_saved(const char *path);
