// The game loop: devices, then as many fixed ticks as are due, then one picture.
#include "session.h"

static void follow_files(rp_session *session, double now) {
    rp_run *run = session->show->run;
    if (rp_run_poll(run, now)) rp_session_reload(session);
    rp_error slip;
    const bool is_in_editor = session->play->options->leave_key; // which lists them itself
    if (!is_in_editor && rp_advisor_poll(&session->advisor, rp_run_edits(run), &slip))
        rp_session_notify(session, slip.message);
}

static void reload(rp_session *session, double now) {
    if (session->online.match)
        rp_online_poll(session, now);
    else
        follow_files(session, now);
    const char *notice = rp_run_notice(session->show->run);
    if (notice) rp_session_notify(session, notice);
}

// The devices see every event, so that they know what is down and which of them is in use.
static void handle(rp_session *session, const SDL_Event *event) {
    const SDL_Keycode leave_key = session->play->options->leave_key;
    session->quit |= leave_key && event->type == SDL_KEYDOWN && !event->key.repeat &&
                     event->key.keysym.sym == leave_key;
    session->devices.last_source = RP_NO_SOURCE;
    const rp_intent intent =
        rp_trainer_handle(&session->trainer, session->show, &session->devices, event);
    const bool is_bound =
        session->devices.playing && session->devices.buttons[session->devices.last_source];
    const bool is_for_forms =
        !session->captured || event->type == SDL_KEYDOWN || event->type == SDL_CONTROLLERBUTTONDOWN;
    if (rp_ui_is_open(session->ui, "rebind") && intent != RP_INTENT_QUIT)
        rp_preferences_capture(&session->preferences);
    else if (is_bound || !is_for_forms || !rp_ui_handle(session->ui, event))
        rp_screen_obey(session, intent);
    for (const rp_ui_event *asked; (asked = rp_ui_peek(session->ui, session->events_seen));
         session->events_seen++)
        rp_screen_answer(session, asked);
    rp_screen_hand_over(session);
}

static void read_devices(rp_session *session, float seconds) {
    rp_ui_advance(session->ui, seconds);
    handle(session, &(SDL_Event){0}); // for what a held stick or the game's own code has done
    for (SDL_Event event;
         session->failure.code == RP_OK && !session->quit && SDL_PollEvent(&event);)
        handle(session, &event);
    if (!rp_ui_is_open(session->ui, "settings")) rp_session_save_settings(session);
    const rp_look_turn turn = rp_devices_look(&session->devices, seconds);
    rp_camera_turn(&session->show->camera, turn.yaw, turn.pitch);
}

static void tick(rp_session *session) {
    rp_command command = rp_devices_command(&session->devices, session->show->camera.yaw);
    command.aims = session->show->camera.def.steers;
    if (command.aims) command.pitch = rp_command_angle(session->show->camera.pitch);
    rp_session_tick(session, &command);
    const int last = session->play->options->ticks;
    session->quit |= last > 0 && session->ticks >= last;
}

static void advance(rp_session *session, float seconds) {
    rp_show *show = session->show;
    const bool is_bot = session->play->options->run.setup.bot;
    rp_debug_lap(&session->debug, RP_LAP_SHOW);
    rp_screen_update(session, seconds);
    const int due = rp_pacer_advance(&session->pacer, seconds * rp_screen_pace(session)) +
                    rp_trainer_advance(&session->trainer, show, seconds);
    if (session->trainer.frozen) session->pacer = (rp_pacer){0}; // on the whole of its tick
    for (int i = 0; i < due && !session->quit; i++) tick(session);
    if (session->online.match && due > 0) rp_match_flush(session->online.match);
    const rp_screen beneath =
        session->screen == RP_SCREEN_PAUSE ? session->paused_from : session->screen;
    rp_show_follow(show, rp_pacer_fraction(&session->pacer), seconds,
                   is_bot || beneath == RP_SCREEN_TITLE);
    rp_devices_rumble(&session->devices, show->rumble);
    show->rumble = 0;
    rp_audio_advance(show->audio, seconds);
    session->notice_seconds -= seconds;
}

static void draw(rp_session *session) {
    const rp_play *play = session->play;
    int width, height;
    rp_window_size(play->window, &width, &height);
    const rp_color black = {0, 0, 0, 1};
    if (!play->options->screenshot && !rp_window_is_headless(play->window))
        rp_canvas_begin_in(play->canvas, play->window, black);
    else if (!rp_canvas_begin(play->canvas, width, height, black, &session->failure))
        return;
    rp_session_draw(session, rp_canvas_rect(play->canvas));
    if (play->options->leave_key) {
        char hint[64];
        SDL_snprintf(hint, sizeof hint, "%s returns to the editor",
                     SDL_GetKeyName(play->options->leave_key));
        const float size = rp_max((float)height / 50, 12);
        rp_canvas_text(play->canvas, &(rp_text){hint, (float)width / 2, size, size, rp_ui_ink,
                                                .align = RP_ALIGN_CENTER, .shadow = true});
    }
    rp_canvas_show(play->canvas, play->window);
}

bool rp_play_live(const rp_play *play, rp_error *error) {
    const rp_play_options *options = play->options;
    rp_session *session = rp_session_open(play, error);
    if (!session) return false;
    const rp_status *status = &session->failure.code;
    rp_devices_start();
    for (double last = rp_clock_seconds(); *status == RP_OK && !session->quit;) {
        const float seconds = rp_wait_for_frame(&last, rp_screen_pace(session) == 0);
        read_devices(session, seconds);
        if (*status == RP_OK) reload(session, last);
        if (*status == RP_OK) advance(session, seconds);
        if (*status == RP_OK) draw(session);
    }
    rp_devices_stop();
    const bool sound = *status == RP_OK || rp_fail(error, *status, "%s", session->failure.message);
    rp_session_close(session);
    return sound &&
           (!options->screenshot || rp_canvas_save(play->canvas, options->screenshot, error));
}
