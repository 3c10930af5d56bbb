// What anything that shows a run needs: a window, a canvas, sound, and a clock.
#include "play.h"

#include "input/pacer.h"

#include <SDL.h>

static const double least_frame_seconds =
    1.0 / 500; // where the driver does not wait for the screen

bool rp_play_open(rp_play *play, rp_run *run, rp_error *error) {
    const rp_play_options *options = play->options;
    play->window = rp_window_open(&(rp_window_options){rp_run_game(run)->title, options->width,
                                                       options->height, options->headless},
                                  error);
    play->canvas = play->window ? rp_canvas_create(error) : NULL;
    if (!play->canvas) return false;
    play->audio = options->headless ? NULL : rp_audio_open(false);
    play->show = rp_show_create(run, rp_quality_for(play->window), play->audio, error);
    return play->show && (rp_show_pick_camera(play->show, options->camera, error) ||
                          rp_fail_in(error, "--camera"));
}

void rp_play_close(rp_play *play) {
    rp_show_free(play->show);
    rp_audio_close(play->audio);
    rp_canvas_free(play->canvas);
    rp_window_close(play->window);
}

double rp_clock_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

float rp_wait_for_frame(double *last, bool is_still) {
    const double before = *last;
    const double early = before + (is_still ? 1.0 / 60 : least_frame_seconds) - rp_clock_seconds();
    if (early > 0) SDL_Delay((Uint32)(early * 1000));
    *last = rp_clock_seconds();
    return rp_min((float)(*last - before), (float)RP_MAX_CATCH_UP / RP_TICK_RATE);
}
