// The values that the stock forms show, and what is drawn flat at places in the world. Sizes are in
// units, of which the picture is 720 high.
#pragma once

#include "input/devices.h"
#include "show/show.h"
#include "ui/toolkit.h"

typedef struct rp_hud {
    rp_canvas *canvas;
    rp_ui *ui;    // which translates, and is given values
    rp_rect rect; // pixels
    float unit;   // pixels
} rp_hud;

rp_hud rp_hud_begin(rp_canvas *canvas, rp_ui *ui, rp_rect rect);
// The size is in units, and the place in pixels. It has a shadow. Returns its width in pixels.
float rp_hud_text(const rp_hud *hud, rp_text text);
// A dark plate behind text. The rectangle is in pixels.
void rp_hud_plate(const rp_hud *hud, rp_rect rect);
// Where a point of the world is. False if it is out of the picture, or behind a wall.
bool rp_hud_locate(const rp_hud *hud, const rp_show *show, rp_vec3 point, float *x, float *y);

// What has been put over heads so far. Starts zeroed.
typedef struct rp_stacking {
    rp_rect taken[32]; // later ones may cover one another
    int count;
} rp_stacking;

// Moves a rectangle up until it covers none of those, and adds it.
rp_rect rp_hud_stack(rp_stacking *placed, rp_rect rect);

// Sets the values of the bars over heads and of the damage numbers, and draws the lock-on mark.
void rp_hud_marks(const rp_hud *hud, const rp_show *show, float fraction);
// Draws a cutscene's bars, and sets its captions and the key that skips it, which may be NULL. True
// while one shows, when the rest of the HUD should not.
bool rp_hud_cinema(const rp_hud *hud, const rp_show *show, const char *skip_key);

// Sets the values of the player's stats, and of a lone enemy's. It clears those of the marks and of
// a training room, so call it before they are set.
void rp_hud_publish(rp_ui *ui, const rp_show *show);
// Sets the list of controls, and the keys of each button, for the device in use. The list has
// only the buttons whose bits are in `listed`.
void rp_hud_publish_controls(rp_ui *ui, const rp_devices *devices, uint32_t listed);
// The names on what does an action, parted by tabs. Returns `caps`.
const char *rp_hud_caps(const rp_ui *ui, const rp_devices *devices, int action, bool pad, int most,
                        char caps[RP_UI_NAME_SIZE]);

// The timed press that the player's move is waiting for. Starts zeroed.
typedef struct rp_chance {
    bool open;
    int cue, move;
} rp_chance;

// Takes in the tick that has just run.
void rp_chance_tick(rp_chance *chance, const rp_show *show);
// Call it after rp_hud_publish_controls.
void rp_chance_publish(const rp_chance *chance, rp_ui *ui, const rp_show *show);
