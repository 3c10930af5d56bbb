// The game loop: devices, then as many fixed ticks as are due, then one picture.
#include "screen.h"

#include <stdio.h>

static const double least_frame_seconds =
    1.0 / 500; // where the driver does not wait for the screen
static const float notice_seconds = 8;

static double clock_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void notify(rp_session *session, const char *text) {
    fprintf(stderr, "riposte: %s\n", text);
    rp_fail(&session->notice, RP_OK, "%s", text);
    session->notice_seconds = notice_seconds;
}

static void take_in_data(rp_session *session) {
    const rp_game *game = rp_run_game(session->show->run);
    rp_show_rehearse(session->show); // which reads every image, too
    const char *warning = rp_renderer_warning(session->show->renderer);
    rp_devices_bind(&session->devices, game);
    if (warning) notify(session, warning);
    if (session->show->fault.code != RP_OK) notify(session, session->show->fault.message);
    if (game->buttons.count > 0 && game->data.controls.count == 0)
        notify(session, "game.json: no button is bound: include \"templates/controls.json\", or "
                        "write a \"controls\" section");
}

static bool reload(rp_session *session, double now, rp_error *error) {
    if (rp_run_poll(session->show->run, now)) {
        if (!rp_show_load(session->show, error)) return false;
        take_in_data(session);
    }
    const char *notice = rp_run_notice(session->show->run);
    if (notice) notify(session, notice);
    return true;
}

static void read_devices(rp_session *session, float seconds) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        rp_screen_obey(session, rp_trainer_handle(&session->trainer, session->show,
                                                  &session->devices, &event));
    const rp_look_turn turn = rp_devices_look(&session->devices, seconds);
    rp_camera_turn(&session->show->camera, turn.yaw, turn.pitch);
}

static void tick(rp_session *session) {
    rp_command command = rp_devices_command(&session->devices, session->show->camera.yaw);
    command.aims = session->show->camera.def.steers;
    rp_run_tick(session->show->run, &command, (rp_orders){0});
    rp_show_tick(session->show);
    session->quit |= ++session->ticks == session->play->options->ticks;
}

static void advance(rp_session *session, float seconds) {
    rp_show *show = session->show;
    const bool is_bot = session->play->options->run.setup.bot;
    rp_screen_update(session, seconds);
    const int due = rp_pacer_advance(&session->pacer, seconds * rp_screen_pace(session)) +
                    rp_trainer_advance(&session->trainer, show, seconds);
    if (session->trainer.frozen) session->pacer = (rp_pacer){0}; // on the whole of its tick
    for (int i = 0; i < due && !session->quit; i++) tick(session);
    const rp_screen beneath =
        session->screen == RP_SCREEN_PAUSE ? session->paused_from : session->screen;
    rp_show_follow(show, rp_pacer_fraction(&session->pacer), seconds,
                   is_bot || beneath == RP_SCREEN_READY);
    rp_devices_rumble(&session->devices, show->rumble);
    show->rumble = 0;
    session->notice_seconds -= seconds;
}

static bool draw(const rp_session *session, rp_error *error) {
    const rp_play *play = session->play;
    rp_run *run = session->show->run;
    int width, height;
    rp_window_size(play->window, &width, &height);
    if (!rp_canvas_begin(play->canvas, width, height, (rp_color){0, 0, 0, 1}, error)) return false;
    const rp_hud hud = rp_hud_begin(play->canvas, rp_canvas_rect(play->canvas));
    const bool has_lost =
        session->screen == RP_SCREEN_OVER && rp_run_outcome(run) == RP_OUTCOME_LOST;
    if (session->boxes) rp_trainer_draw_arcs(session->show);
    rp_show_draw(
        session->show, play->canvas,
        &(rp_show_frame){.fraction = rp_pacer_fraction(&session->pacer),
                         .rect = hud.rect,
                         .desaturate = has_lost ? 0.8f * rp_smoothstep(session->seconds) : 0,
                         .boxes = session->boxes});
    rp_screen_draw(session, &hud);
    if (rp_run_fault(run))
        rp_hud_fault(&hud, rp_run_fault(run));
    else if (session->notice_seconds > 0)
        rp_hud_fault(&hud, session->notice.message);
    rp_canvas_show(play->canvas, play->window);
    return true;
}

bool rp_play_live(const rp_play *play, rp_error *error) {
    const rp_play_options *options = play->options;
    rp_session session = {.play = play, .show = play->show, .round = 1, .boxes = options->boxes};
    // Nobody could answer a prompt in a window that nobody sees.
    const bool waits = !options->run.setup.bot && !rp_run_drill(play->show->run) &&
                       !rp_window_is_headless(play->window);
    rp_devices_start();
    take_in_data(&session);
    rp_screen_enter(&session, waits ? RP_SCREEN_READY : RP_SCREEN_FIGHT);
    bool sound = true;
    for (double last = clock_seconds(); sound && !session.quit;) {
        const bool is_still = rp_screen_pace(&session) == 0;
        const double early = last + (is_still ? 1.0 / 60 : least_frame_seconds) - clock_seconds();
        if (early > 0) SDL_Delay((Uint32)(early * 1000));
        const double now = clock_seconds();
        const float seconds = rp_min((float)(now - last), (float)RP_MAX_CATCH_UP / RP_TICK_RATE);
        last = now;
        read_devices(&session, seconds);
        sound = reload(&session, now, error);
        if (sound) advance(&session, seconds);
        sound = sound && draw(&session, error);
    }
    rp_devices_stop();
    return sound &&
           (!options->screenshot || rp_canvas_save(play->canvas, options->screenshot, error));
}
