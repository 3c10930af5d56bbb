#include "session.h"

#include "run/run_progress.h"

#include <stdio.h>

static const float music_fade_seconds = 2;
// Seconds after the last blow. Buttons that are still being hammered must not skip the banner.
static const float slow_seconds = 0.9f, rematch_seconds = 1.5f, bot_rematch_seconds = 4;

static bool is_bot(const rp_session *session) {
    return session->play->options->run.setup.bot;
}

// The title says what the screen does, for task bars and screen readers.
static void set_title(const rp_session *session) {
    static const char *const states[] = {"ready", "fighting", "paused", "defeat"};
    rp_run *run = session->show->run;
    const bool won = session->screen == RP_SCREEN_OVER && rp_run_outcome(run) == RP_OUTCOME_WON;
    const char *scene = rp_run_stage(run)->name;
    char title[256];
    snprintf(title, sizeof title, "%s%s%s - round %d, %s", rp_run_game(run)->title,
             scene ? " - " : "", scene ? scene : "", session->round,
             won ? "victory" : states[session->screen]);
    SDL_SetWindowTitle(rp_window_sdl(session->play->window), title);
}

void rp_screen_hand_over(rp_session *session) {
    const rp_screen screen = session->screen;
    const bool is_free = !is_bot(session) && !rp_ui_has_input(session->ui);
    // The mouse stays captured after the last blow, or a stray click could leave the window.
    const bool captured = is_free && (screen == RP_SCREEN_FIGHT || screen == RP_SCREEN_OVER) &&
                          !rp_window_is_headless(session->play->window);
    rp_devices_play(&session->devices, is_free && screen == RP_SCREEN_FIGHT);
    if (captured == session->captured) return;
    session->captured = captured;
    SDL_SetRelativeMouseMode(captured);
    // The freed pointer starts clear of the menu, where a late attack click cannot quit the game.
    SDL_Window *window = rp_window_sdl(session->play->window);
    int width;
    SDL_GetWindowSize(window, &width, NULL);
    if (!captured && SDL_GetKeyboardFocus() == window)
        SDL_WarpMouseInWindow(window, width / 2, width / 40);
}

void rp_screen_follow_scene(rp_session *session) {
    const rp_run *run = session->show->run;
    const char *title = session->screen == RP_SCREEN_TITLE ? rp_run_game(run)->music : NULL;
    if (session->screen != RP_SCREEN_TITLE && *session->story.music) title = session->story.music;
    rp_error fault;
    if (!rp_audio_music(session->show->audio, title ? title : rp_run_stage(run)->scene.music,
                        music_fade_seconds, &fault))
        rp_session_notify(session, fault.message);
    set_title(session);
}

void rp_screen_enter(rp_session *session, rp_screen screen) {
    rp_ui *ui = session->ui;
    session->screen = screen;
    session->seconds = 0;
    rp_ui_show(ui, "hud", screen != RP_SCREEN_TITLE);
    rp_ui_show(ui, "title", screen == RP_SCREEN_TITLE);
    rp_ui_show(ui, "outcome", screen == RP_SCREEN_OVER);
    rp_ui_show(ui, "pause", screen == RP_SCREEN_PAUSE);
    rp_ui_close(ui, "rematch");
    rp_ui_close(ui, "hints"); // to stay over the pause menu's shade
    rp_ui_show(ui, "hints",
               !is_bot(session) && (screen == RP_SCREEN_FIGHT || screen == RP_SCREEN_PAUSE));
    rp_screen_hand_over(session);
    rp_screen_follow_scene(session);
}

void rp_screen_begin_round(rp_session *session, rp_screen screen) {
    rp_show_cut(session->show);
    session->pacer = (rp_pacer){0};
    session->trainer = (rp_trainer){0};
    session->chance = (rp_chance){0};
    session->round++;
    rp_title_publish(session);
    rp_screen_enter(session, screen);
}

static void restart(rp_session *session, rp_screen screen) {
    rp_run_restart(session->show->run);
    rp_screen_begin_round(session, screen);
}

// Short of a win, what is kept outlasts the round.
static void try_again(rp_session *session) {
    rp_run *run = session->show->run;
    if (rp_run_outcome(run) == RP_OUTCOME_WON)
        rp_run_restart(run);
    else
        rp_run_respawn(run);
    rp_screen_begin_round(session, RP_SCREEN_FIGHT);
    rp_story_follow(session);
}

static void resume(rp_session *session) {
    if (session->screen != RP_SCREEN_PAUSE) return;
    rp_screen_enter(session, session->paused_from);
    if (session->screen == RP_SCREEN_OVER) session->seconds = rematch_seconds;
}

static void pause_game(rp_session *session) {
    if (session->screen == RP_SCREEN_TITLE || session->screen == RP_SCREEN_PAUSE) return;
    session->paused_from = session->screen;
    rp_screen_enter(session, RP_SCREEN_PAUSE);
}

static void start_if_ready(rp_session *session) {
    if (!rp_title_is_ready(session)) return;
    session->show->camera.framing = false; // so that it swings round behind the player
    rp_screen_enter(session, RP_SCREEN_FIGHT);
}

void rp_screen_answer(rp_session *session, const rp_ui_event *event) {
    const bool is_back = event->kind == RP_UI_BACK, is_press = event->kind == RP_UI_PRESS;
    if (rp_online_answer(session, event)) return;
    rp_preferences_answer(&session->preferences, event);
    if (event->kind == RP_UI_CHANGE) rp_session_apply_settings(session);
    if (event->kind == RP_UI_CHANGE && !strcmp(event->widget, "language"))
        rp_title_publish(session);
    rp_story_answer(session, event);
    if (rp_ui_pressed(event, "resume") || (is_back && !strcmp(event->form, "pause")))
        resume(session);
    if (is_back && !strcmp(event->form, "rematch")) pause_game(session);
    if (rp_ui_pressed(event, "restart")) try_again(session);
    if (rp_ui_pressed(event, "continue") && session->screen == RP_SCREEN_TITLE)
        rp_story_continue(session);
    if (rp_ui_pressed(event, "to_title")) restart(session, RP_SCREEN_TITLE);
    if (rp_ui_pressed(event, "scenes")) rp_title_pick(session, event->index);
    start_if_ready(session);
    session->quit |= rp_ui_pressed(event, "quit");
    // Moving through a list both focuses and changes, and should sound once.
    if (session->failure.code == RP_OK &&
        (event->kind != RP_UI_CHANGE || strcmp(event->widget, "scenes") != 0))
        rp_show_announce(session->show, RP_OCCASION_MENU, is_press ? "accept" : "move");
}

static void toggle_setting(rp_session *session, bool *setting) {
    *setting ^= true;
    session->preferences.unsaved = true;
    rp_session_apply_settings(session);
}

void rp_screen_obey(rp_session *session, rp_intent intent) {
    const bool is_paused = session->screen == RP_SCREEN_PAUSE;
    const bool is_watching = session->show->cinema.number && !is_paused && !session->online.match;
    if (is_watching && intent == RP_INTENT_CONTROLS && session->devices.pad_in_use)
        intent = RP_INTENT_SKIP;
    switch (intent) {
    case RP_INTENT_QUIT: session->quit = true; break;
    case RP_INTENT_BOXES: session->debug.views ^= 1u << RP_VIEW_BOXES; break;
    case RP_INTENT_OVERLAY: session->debug.views ^= 1u << RP_VIEW_OVERLAY; break;
    case RP_INTENT_NEXT_VIEW: rp_debug_next_view(&session->debug); break;
    case RP_INTENT_CAMERA: rp_show_next_camera(session->show); break;
    case RP_INTENT_CONTROLS: toggle_setting(session, &session->preferences.settings.hints); break;
    case RP_INTENT_FULLSCREEN:
        toggle_setting(session, &session->preferences.settings.fullscreen);
        break;
    case RP_INTENT_SKIP:
        if (is_watching) rp_show_skip(session->show);
        break;
    case RP_INTENT_PAUSE:
        if (!rp_ui_is_covered(session->ui)) (is_paused ? resume : pause_game)(session);
        break;
    case RP_INTENT_AWAY:
        if (session->devices.playing) pause_game(session);
        break;
    default: break;
    }
}

void rp_screen_update(rp_session *session, float seconds) {
    start_if_ready(session);
    const rp_outcome outcome = rp_run_outcome(session->show->run);
    const bool has_checkpoint = rp_run_has_checkpoint(session->show->run);
    const bool is_over = session->screen == RP_SCREEN_OVER;
    session->seconds += seconds;
    if (session->screen == RP_SCREEN_FIGHT && outcome != RP_OUTCOME_OPEN) {
        rp_screen_enter(session, RP_SCREEN_OVER);
        rp_show_announce(session->show,
                         outcome == RP_OUTCOME_WON ? RP_OCCASION_WIN : RP_OCCASION_LOSE, NULL);
    } else if (is_over && outcome == RP_OUTCOME_OPEN) { // a respawn, or an edit of the scene
        const bool goes_on = is_bot(session) || rp_run_respawns(session->show->run) > 0;
        rp_screen_enter(session, goes_on || has_checkpoint ? RP_SCREEN_FIGHT : RP_SCREEN_TITLE);
    } else if (outcome == RP_OUTCOME_LOST && has_checkpoint) {
        return; // the run respawns by itself
    } else if (is_over && !is_bot(session)) {
        rp_ui_show(session->ui, "rematch", session->seconds >= rematch_seconds);
    } else if (is_over && session->seconds > bot_rematch_seconds &&
               !session->play->options->headless && !session->online.match) {
        restart(session, RP_SCREEN_FIGHT);
    }
}

float rp_screen_pace(const rp_session *session) {
    if (session->online.match && session->screen != RP_SCREEN_TITLE)
        return session->online.report.pace; // the others play on, whatever is open here
    if (session->trainer.frozen) return 0;
    if (session->screen != RP_SCREEN_OVER)
        return session->screen == RP_SCREEN_FIGHT && !rp_ui_has_input(session->ui) ? 1.0f : 0;
    return rp_mix(0.25f, 1, rp_smoothstep(2 * session->seconds / slow_seconds - 1));
}

void rp_screen_publish(rp_session *session) {
    rp_ui *ui = session->ui;
    rp_ui_set_number(ui, "loading", session->is_starting);
    rp_ui_set_number(ui, "round", session->round);
    rp_ui_set_number(ui, "hints",
                     session->screen == RP_SCREEN_PAUSE || session->preferences.settings.hints);
    rp_ui_set_number(ui, "won", rp_run_outcome(session->show->run) == RP_OUTCOME_WON);
    // The last blow is seen first.
    rp_ui_set_number(ui, "outcome.fade", rp_smoothstep((session->seconds - 0.7f) / 0.6f));
}
