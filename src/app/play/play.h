// The two ways in which `play` runs a game.
#pragma once

#include "net/match.h"
#include "platform/pacer.h"
#include "show/show.h"

typedef struct rp_play_options {
    rp_run_def run;
    int width, height; // 0 selects 1280 by 720
    bool headless;
    unsigned views;       // a bit for each rp_debug_view
    rp_names forms;       // to open at the start
    const char *language; // NULL selects the player's
    int ticks;            // after which to stop; 0 plays until the player quits
    const char *camera;   // NULL selects the game's own
    const char *screenshot;
    const char *saves;         // a folder, in place of the player's
    bool continues;            // from the save
    int frames, every;         // of a strip: how many, and the ticks between them
    const rp_match_def *match; // to host or join at once, or NULL
    rp_match_report *result;   // takes that of the last match, or is NULL
    int32_t leave_key;         // an SDL_Keycode that ends it, or 0; with one, it skips the title
} rp_play_options;

// Opens the game and a window, and plays.
bool rp_play_game(const rp_play_options *options, rp_error *error);

// What both have open.
typedef struct rp_play {
    const rp_play_options *options;
    rp_window *window;
    rp_canvas *canvas;
    rp_audio *audio;
    rp_show *show;
} rp_play;

// Opens all that its options ask for. Close it even if this fails.
bool rp_play_open(rp_play *play, rp_run *run, rp_error *error);
void rp_play_close(rp_play *play);

// With devices and a clock, until the player quits.
bool rp_play_live(const rp_play *play, rp_error *error);
// As fast as it can, drawing only what the screenshot shows.
bool rp_play_headless(const rp_play *play, rp_error *error);
