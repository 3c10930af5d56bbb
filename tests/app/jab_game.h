// A game with one attack, or else the starter game, open in the editor at its moves.
#pragma once

#include "editor/moves/moves_view.h"
#include "editor_hands.h"

#define MOVES "moves/jab.json"
#define PAWN "characters/pawn.json"

enum { HIT, CANCEL, DODGE, ARMOUR }; // the jab's windows

extern const char *jab_game;
extern rp_moves_view *moves;

void jab_write(void);
void jab_begin(void);
void begin_starter(const char *name);
const char *save_and_read(const char *path);
float x_of(float tick);
// With a window of -1, along the phases.
float y_of(int window);
void drag_ticks(int window, float from, float to);
rp_vec3 fitting_point(const rp_fitting *fitting, const rp_puppet *puppet);
