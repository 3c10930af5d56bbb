#include "session.h"

#include <stdio.h>

enum { STRIP_COLUMNS = 4 };

static void draw_cell(rp_session *session, rp_rect rect, int tick) {
    const rp_play *play = session->play;
    rp_session_draw(session, rect);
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
    rp_session *session = rp_session_open(play, error);
    if (!session) return false;
    rp_run *run = play->show->run;
    const bool is_spectator = options->run.setup.bot || rp_ui_is_open(session->ui, "title");
    for (int tick = 0, cell = 0; cell < options->frames; tick++) {
        if (tick > 0) rp_session_tick(session, NULL);
        if (rp_run_await_travel(run)) rp_session_reload(session);
        if (session->failure.code != RP_OK) break;
        const char *notice = rp_run_notice(run);
        if (notice) rp_session_notify(session, notice);
        rp_show_follow(play->show, 1, 1.0f / RP_TICK_RATE, is_spectator);
        rp_screen_update(session, 1.0f / RP_TICK_RATE);
        if (tick < options->ticks + cell * options->every) continue;
        const int column = cell % columns, row = cell / columns;
        const rp_rect rect = {(float)column * width, (float)row * height, width, height};
        if (options->screenshot) draw_cell(session, rect, tick);
        cell++;
    }
    const rp_error failure = session->failure;
    rp_session_close(session);
    if (failure.code != RP_OK) return rp_fail(error, failure.code, "%s", failure.message);
    return !options->screenshot || rp_canvas_save(play->canvas, options->screenshot, error);
}
