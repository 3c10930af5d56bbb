#include "play.h"
#include "training/trainer.h"

#include <stdio.h>

enum { STRIP_COLUMNS = 4 };

static void draw_cell(const rp_play *play, rp_rect rect, int tick, int ended_at) {
    const rp_show_frame frame = {.fraction = 1, .rect = rect, .boxes = play->options->boxes};
    const rp_hud hud = rp_hud_begin(play->canvas, rect);
    const rp_outcome outcome = rp_run_outcome(play->show->run);
    if (frame.boxes) rp_trainer_draw_arcs(play->show);
    rp_show_draw(play->show, play->canvas, &frame);
    if (!rp_hud_cinema(&hud, play->show, NULL)) rp_hud_gauges(&hud, play->show, 1);
    rp_trainer_draw(&hud, play->show, &(rp_trainer){0}, false, frame.boxes);
    if (outcome != RP_OUTCOME_OPEN)
        rp_hud_outcome(&hud, outcome, (float)(tick - ended_at) / RP_TICK_RATE);
    if (play->options->frames == 1) return;
    char label[16];
    snprintf(label, sizeof label, "%d", tick);
    rp_canvas_text(play->canvas, &(rp_text){.string = label,
                                            .x = rect.x + rect.width - 8,
                                            .y = rect.y + 14,
                                            .size = 15,
                                            .color = {1, 1, 1, 1},
                                            .align = RP_ALIGN_RIGHT,
                                            .shadow = true});
}

bool rp_play_headless(const rp_play *play, rp_error *error) {
    const rp_play_options *options = play->options;
    const int columns = options->frames < STRIP_COLUMNS ? options->frames : STRIP_COLUMNS;
    const int rows = (options->frames + columns - 1) / columns;
    const float width = (float)options->width, height = (float)options->height;
    if (!rp_canvas_begin(play->canvas, columns * options->width, rows * options->height,
                         (rp_color){0, 0, 0, 1}, error))
        return false;
    rp_run *run = play->show->run;
    for (int tick = 0, cell = 0, ended_at = 0; cell < options->frames; tick++) {
        if (tick > 0) {
            rp_run_tick(run, NULL, (rp_orders){0});
            rp_show_tick(play->show);
        }
        rp_show_follow(play->show, 1, 1.0f / RP_TICK_RATE, options->run.setup.bot);
        if (rp_run_outcome(run) == RP_OUTCOME_OPEN) ended_at = tick;
        if (tick < options->ticks + cell * options->every) continue;
        const int column = cell % columns, row = cell / columns;
        const rp_rect rect = {(float)column * width, (float)row * height, width, height};
        if (options->screenshot) draw_cell(play, rect, tick, ended_at);
        cell++;
    }
    return !options->screenshot || rp_canvas_save(play->canvas, options->screenshot, error);
}
