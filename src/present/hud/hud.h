// What is drawn flat over the game. Sizes are in units, of which the picture is 720 high.
#pragma once

#include "input/devices.h"
#include "show/show.h"

typedef struct rp_hud {
    rp_canvas *canvas;
    rp_rect rect; // pixels
    float unit;   // pixels
} rp_hud;

static const rp_color rp_hud_ink = {0.93f, 0.9f, 0.83f, 1}, rp_hud_gold = {0.92f, 0.76f, 0.42f, 1};

rp_hud rp_hud_begin(rp_canvas *canvas, rp_rect rect);
// The size is in units, and the place in pixels. It has a shadow. Returns its width in pixels.
float rp_hud_text(const rp_hud *hud, rp_text text);
rp_color rp_faded(rp_color color, float alpha);

// The player's bars and counts, those of the others, and the lock-on mark.
void rp_hud_gauges(const rp_hud *hud, const rp_show *show, float fraction);
// A key or a button, drawn leftward from `right`. Returns its width in pixels.
float rp_hud_cap(const rp_hud *hud, const char *name, float right, float y, float alpha);
// Lists the game's labelled controls for the device in use.
void rp_hud_controls(const rp_hud *hud, const rp_devices *devices);
// A key and what it does, in the middle and below any banner.
void rp_hud_prompt(const rp_hud *hud, const char *key, const char *label, float alpha);

// A cutscene's bars and captions, with the key that skips it unless that is NULL. True while one
// shows, when the rest of the HUD should not.
bool rp_hud_cinema(const rp_hud *hud, const rp_show *show, const char *skip_key);

void rp_hud_banner(const rp_hud *hud, const char *text, rp_color color, float alpha);
// `seconds` have passed since the fight was decided.
void rp_hud_outcome(const rp_hud *hud, rp_outcome outcome, float seconds);
void rp_hud_menu(const rp_hud *hud, const char *title, rp_names items, int chosen);
// Which of `count` items is at a point given in shares of the picture, or -1.
int rp_hud_menu_item(int count, float x, float y);
// A message across the top, over as many lines as it needs.
void rp_hud_fault(const rp_hud *hud, const char *message);
