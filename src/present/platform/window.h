// The program's one window and its OpenGL 3.3 context. Open it before any canvas or renderer, and
// close it after them.
#pragma once

#include <riposte/base.h>

typedef struct rp_window_options {
    const char *title;
    int width, height; // in the desktop's units; 0 selects 1280 by 720
    bool headless;     // a context alone, which needs no display
} rp_window_options;

typedef struct rp_window rp_window;

// Starts SDL's video and events. Events are the caller's to poll.
rp_window *rp_window_open(const rp_window_options *options, rp_error *error);
void rp_window_close(rp_window *window);

// In pixels, of which a dense screen has several to each of the desktop's units. Never 0.
void rp_window_size(const rp_window *window, int *width, int *height);
// Whether nobody can see it: by the options, or by SDL_VIDEODRIVER=offscreen.
bool rp_window_is_headless(const rp_window *window);
// Whether the CPU does the graphics card's work, in the window that is open.
bool rp_driver_is_software(void);
// Shows what was drawn, at the screen's next refresh where the driver can wait for one.
void rp_window_swap(rp_window *window);
struct SDL_Window *rp_window_sdl(const rp_window *window);
