// What anything that shows a run needs: a window, a canvas, sound, and a clock.
#include "play.h"

#include <stdio.h>

// The first run on a machine may spend seconds compiling shaders, and should not seem to hang.
static void show_title(const rp_play *play, const char *title) {
    rp_canvas_begin_in(play->canvas, play->window, (rp_color){0, 0, 0, 1});
    const rp_rect rect = rp_canvas_rect(play->canvas);
    char line[256];
    snprintf(line, sizeof line, "%s\u2026", title);
    rp_canvas_text(play->canvas, &(rp_text){line,
                                            rect.width / 2,
                                            rect.height / 2,
                                            rect.height / 18,
                                            {0.6f, 0.6f, 0.6f, 1},
                                            RP_FONT_TITLE,
                                            RP_ALIGN_CENTER,
                                            .shadow = false});
    rp_canvas_show(play->canvas, play->window);
}

bool rp_play_open(rp_play *play, rp_run *run, rp_error *error) {
    const rp_play_options *options = play->options;
    play->show = rp_show_begin(run, error);
    if (!play->show) return false;
    play->window = rp_window_open(&(rp_window_options){rp_run_game(run)->title, options->width,
                                                       options->height, options->headless},
                                  error);
    play->canvas = play->window ? rp_canvas_create(error) : NULL;
    if (!play->canvas) return false;
    if (!rp_window_is_headless(play->window)) show_title(play, rp_run_game(run)->title);
    play->audio = options->headless ? NULL : rp_audio_open(false);
    return rp_show_open(play->show, rp_quality_for(play->window), play->audio, error) &&
           (rp_show_pick_camera(play->show, options->camera, error) ||
            rp_fail_in(error, "--camera"));
}

void rp_play_close(rp_play *play) {
    rp_show_free(play->show);
    rp_audio_close(play->audio);
    rp_canvas_free(play->canvas);
    rp_window_close(play->window);
}

bool rp_play_game(const rp_play_options *options, rp_error *error) {
    rp_run *run = rp_run_create(&options->run, error);
    if (!run) return false;
    rp_play play = {.options = options};
    const bool played = rp_play_open(&play, run, error) &&
                        (options->headless ? rp_play_headless : rp_play_live)(&play, error);
    rp_play_close(&play);
    return rp_run_close(run, played ? error : NULL) && played;
}
