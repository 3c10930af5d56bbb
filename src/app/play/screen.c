#include "screen.h"

#include <stdio.h>

enum { RESUME, RESTART, QUIT, CHOICES };
static const char *const choices[CHOICES] = {"Resume", "Restart", "Quit"};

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
    char title[256];
    snprintf(title, sizeof title, "%s - round %d, %s", rp_run_game(run)->title, session->round,
             won ? "victory" : states[session->screen]);
    SDL_SetWindowTitle(rp_window_sdl(session->play->window), title);
}

void rp_screen_enter(rp_session *session, rp_screen screen) {
    const bool playing = screen == RP_SCREEN_FIGHT && !is_bot(session);
    session->screen = screen;
    session->seconds = 0;
    rp_devices_play(&session->devices, playing);
    // The mouse stays captured after the last blow, or a stray click could leave the window.
    SDL_SetRelativeMouseMode(playing || (screen == RP_SCREEN_OVER && !is_bot(session)));
    set_title(session);
}

static void restart(rp_session *session) {
    rp_run_restart(session->show->run);
    rp_show_forget(session->show);
    session->show->camera = (rp_camera){0};
    session->pacer = (rp_pacer){0};
    session->round++;
    rp_screen_enter(session, RP_SCREEN_FIGHT);
}

static void choose(rp_session *session, int choice) {
    if (choice < 0 || choice == session->choice) return;
    session->choice = choice;
    rp_show_announce(session->show, RP_OCCASION_MENU, "move");
}

static void resume(rp_session *session) {
    rp_screen_enter(session, session->paused_from);
    if (session->screen == RP_SCREEN_OVER) session->seconds = rematch_seconds;
}

static int pointed_choice(const rp_session *session) {
    int width, height;
    SDL_GetWindowSize(rp_window_sdl(session->play->window), &width, &height);
    return rp_hud_menu_item(CHOICES, (float)session->devices.pointer_x / (float)width,
                            (float)session->devices.pointer_y / (float)height);
}

static void obey_paused(rp_session *session, rp_intent intent) {
    if (intent == RP_INTENT_UP) choose(session, (session->choice + CHOICES - 1) % CHOICES);
    if (intent == RP_INTENT_DOWN) choose(session, (session->choice + 1) % CHOICES);
    if (intent == RP_INTENT_POINT || intent == RP_INTENT_CLICK)
        choose(session, pointed_choice(session));
    if (intent == RP_INTENT_PAUSE || intent == RP_INTENT_BACK) resume(session);
    if (intent != RP_INTENT_ACCEPT && (intent != RP_INTENT_CLICK || pointed_choice(session) < 0))
        return;
    rp_show_announce(session->show, RP_OCCASION_MENU, "accept");
    if (session->choice == RESUME) resume(session);
    if (session->choice == RESTART) restart(session);
    session->quit |= session->choice == QUIT;
}

static void pause_game(rp_session *session) {
    SDL_Window *window = rp_window_sdl(session->play->window);
    const bool had_mouse = SDL_GetRelativeMouseMode() && SDL_GetKeyboardFocus() == window;
    session->paused_from = session->screen;
    session->choice = RESUME;
    rp_screen_enter(session, RP_SCREEN_PAUSE);
    // The freed pointer starts clear of the menu, where a late attack click cannot quit the game.
    int width;
    SDL_GetWindowSize(window, &width, NULL);
    if (had_mouse) SDL_WarpMouseInWindow(window, width / 2, width / 40);
}

static void obey_unpaused(rp_session *session, rp_intent intent) {
    const rp_screen screen = session->screen;
    const bool is_away = intent == RP_INTENT_AWAY && screen == RP_SCREEN_FIGHT && !is_bot(session);
    if (intent == RP_INTENT_PAUSE || is_away) {
        pause_game(session);
    } else if (screen == RP_SCREEN_READY &&
               (intent == RP_INTENT_ACCEPT || intent == RP_INTENT_CLICK)) {
        rp_show_announce(session->show, RP_OCCASION_MENU, "accept");
        session->show->camera.framing = false; // so that it swings round behind the player
        rp_screen_enter(session, RP_SCREEN_FIGHT);
    } else if (screen == RP_SCREEN_OVER && intent == RP_INTENT_ACCEPT &&
               session->seconds >= rematch_seconds) {
        rp_show_announce(session->show, RP_OCCASION_MENU, "accept");
        restart(session);
    }
}

void rp_screen_obey(rp_session *session, rp_intent intent) {
    SDL_Window *window = rp_window_sdl(session->play->window);
    session->quit |= intent == RP_INTENT_QUIT;
    session->boxes ^= intent == RP_INTENT_BOXES;
    const bool is_watching = session->show->cinema.number && session->screen != RP_SCREEN_PAUSE;
    const bool is_back = intent == RP_INTENT_CONTROLS && session->devices.pad_in_use;
    if (is_watching && (intent == RP_INTENT_SKIP || intent == RP_INTENT_ACCEPT || is_back)) {
        rp_show_skip(session->show);
        return;
    }
    if (intent == RP_INTENT_CAMERA) rp_show_next_camera(session->show);
    session->hide_controls ^= intent == RP_INTENT_CONTROLS;
    if (intent == RP_INTENT_FULLSCREEN)
        SDL_SetWindowFullscreen(window,
                                ~SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN_DESKTOP);
    (session->screen == RP_SCREEN_PAUSE ? obey_paused : obey_unpaused)(session, intent);
}

void rp_screen_update(rp_session *session, float seconds) {
    const rp_outcome outcome = rp_run_outcome(session->show->run);
    session->seconds += seconds;
    if (session->screen == RP_SCREEN_FIGHT && outcome != RP_OUTCOME_OPEN) {
        rp_screen_enter(session, RP_SCREEN_OVER);
        rp_show_announce(session->show,
                         outcome == RP_OUTCOME_WON ? RP_OCCASION_WIN : RP_OCCASION_LOSE, NULL);
    } else if (session->screen == RP_SCREEN_OVER && outcome == RP_OUTCOME_OPEN) {
        rp_screen_enter(session, RP_SCREEN_READY); // an edit has changed the scene
    } else if (session->screen == RP_SCREEN_OVER && is_bot(session) &&
               session->seconds > bot_rematch_seconds) {
        restart(session);
    }
}

float rp_screen_pace(const rp_session *session) {
    if (session->trainer.frozen) return 0;
    if (session->screen != RP_SCREEN_OVER) return session->screen == RP_SCREEN_FIGHT ? 1.0f : 0;
    return rp_mix(0.25f, 1, rp_smoothstep(2 * session->seconds / slow_seconds - 1));
}

void rp_screen_draw(const rp_session *session, const rp_hud *hud) {
    rp_run *run = session->show->run;
    const char *accept = session->devices.pad_in_use ? "A" : "Enter";
    const float pulse = 0.85f + 0.15f * rp_cos(4 * session->seconds);
    if (rp_hud_cinema(hud, session->show, session->devices.pad_in_use ? "Back" : "Enter") &&
        session->screen != RP_SCREEN_PAUSE)
        return;
    if (session->screen != RP_SCREEN_READY)
        rp_hud_gauges(hud, session->show, rp_pacer_fraction(&session->pacer));
    if (session->screen == RP_SCREEN_FIGHT)
        rp_trainer_draw(hud, session->show, &session->trainer, session->devices.pad_in_use,
                        session->boxes);
    if (session->screen == RP_SCREEN_READY) {
        rp_hud_banner(hud, rp_run_game(run)->title, rp_hud_gold, 1);
        rp_hud_prompt(hud, accept, "Fight", pulse);
    } else if (session->screen == RP_SCREEN_PAUSE) {
        rp_hud_menu(hud, "PAUSED", (rp_names){choices, CHOICES}, session->choice);
    } else if (session->screen == RP_SCREEN_OVER) {
        rp_hud_outcome(hud, rp_run_outcome(run), session->seconds);
        if (session->seconds >= rematch_seconds && !is_bot(session))
            rp_hud_prompt(hud, accept, "Rematch", pulse);
    }
    const bool wanted = session->screen == RP_SCREEN_PAUSE ||
                        (session->screen != RP_SCREEN_OVER && !session->hide_controls);
    if (wanted && !is_bot(session)) rp_hud_controls(hud, &session->devices);
}
