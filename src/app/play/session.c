// What a live game and a headless one share: their beginning, a tick and a picture.
#include "session.h"
#include "data/extension.h"
#include "move_facts.h"
#include "run/run_scripts.h"
#include "save/user_files.h"

#include <stdio.h>

static const float notice_seconds = 10;

void rp_session_notify(rp_session *session, const char *text) {
    fprintf(stderr, "riposte: %s\n", text);
    rp_ui_set_text(session->ui, "notice", text);
    session->notice_seconds = notice_seconds;
}

static void take_in_data(rp_session *session) {
    rp_show *show = session->show;
    const rp_game *game = rp_run_game(show->run);
    rp_ui_use(session->ui, &game->data);
    rp_ui_set_text(session->ui, "title", game->title);
    session->scenes = rp_run_scenes(show->run);
    session->chance = (rp_chance){0};
    memset(session->debug.swings, 0, sizeof session->debug.swings);
    rp_preferences_take_in(&session->preferences, game);
    rp_title_publish(session);
    rp_screen_follow_scene(session);
    if (show->fault.code != RP_OK) rp_session_notify(session, show->fault.message);
    // The renderer has no octree until it has drawn.
    if (session->play->options->headless && !rp_debug_shows(&session->debug, RP_VIEW_OCTREE))
        return;
    rp_show_rehearse(show); // which reads every image, too
    const char *warning = rp_renderer_warning(show->renderer);
    if (warning) rp_session_notify(session, warning);
    if (game->buttons.count > 0 && game->data.controls.count == 0)
        rp_session_notify(session,
                          "game.json: no button is bound: include \"templates/controls.json\", or "
                          "write a \"controls\" section");
}

void rp_session_reload(rp_session *session) {
    // Even if the show fails, nothing may go on pointing at the old data.
    rp_ui_use(session->ui, &rp_run_game(session->show->run)->data);
    if (!rp_show_load(session->show, &session->failure)) return;
    take_in_data(session);
    // The first tick of a scene puts back what was kept, so it is not drawn before that.
    if (session->screen != RP_SCREEN_TITLE && rp_world_age(rp_run_world(session->show->run)) == 0 &&
        !session->online.match)
        rp_session_tick(session, NULL);
}

// A window that nobody sees is no player's, and leaves the player's folder alone.
static void open_settings(rp_session *session) {
    char folder[RP_PATH_SIZE];
    rp_error fault = {0};
    const bool is_kept = !rp_window_is_headless(session->play->window) &&
                         rp_user_folder(rp_run_game(session->show->run)->title, folder, &fault);
    session->preferences =
        (rp_preferences){session->play->window, session->ui, &session->devices,
                         session->show->audio, .language = session->play->options->language};
    rp_preferences_open(&session->preferences, is_kept ? folder : NULL, &fault);
    if (fault.code != RP_OK) rp_session_notify(session, fault.message);
}

void rp_session_apply_settings(rp_session *session) {
    const rp_settings *settings = &session->preferences.settings;
    rp_show *show = session->show;
    rp_preferences_apply(&session->preferences);
    if (settings->quality != session->quality &&
        rp_show_set_quality(show, rp_preferences_quality(&session->preferences), &session->failure))
        rp_show_rehearse(show);
    session->quality = settings->quality;
    show->comfort = (rp_comfort){1 - settings->shake, 1 - settings->flashes};
}

void rp_session_save_settings(rp_session *session) {
    rp_error fault;
    if (!rp_preferences_save(&session->preferences, &fault))
        rp_session_notify(session, fault.message);
}

static bool follow_options(rp_session *session, rp_error *error) {
    const rp_play_options *options = session->play->options;
    const rp_game_data *data = &rp_run_game(session->show->run)->data;
    bool is_known = !options->language;
    for (int i = 0; i < data->strings.count && !is_known; i++)
        is_known = data->strings.items[i].title &&
                   !strcmp(data->strings.items[i].language, options->language);
    for (int i = 0; i < options->forms.count; i++)
        if (!rp_ui_open(session->ui, options->forms.items[i], error))
            return rp_fail_in(error, "--form");
    return is_known ||
           rp_fail(error, RP_ERROR_NOT_FOUND,
                   "--language: no string table with a title is for \"%s\"", options->language);
}

rp_session *rp_session_open(const rp_play *play, rp_error *error) {
    const rp_play_options *options = play->options;
    rp_session *session = rp_allocate(NULL, sizeof *session, error);
    if (session) session->ui = rp_ui_create(play->canvas, play->window, error);
    if (!session || !session->ui) {
        rp_free(session);
        return NULL;
    }
    session->play = play;
    session->show = play->show;
    session->round = 1;
    session->debug.views = options->views;
    session->debug.untimed = options->headless;
    // Nobody could answer a menu in a window that nobody sees.
    const bool waits = !options->run.setup.bot && !options->leave_key &&
                       !rp_run_drill(play->show->run) && !rp_window_is_headless(play->window);
    session->screen = waits ? RP_SCREEN_TITLE : RP_SCREEN_FIGHT;
    open_settings(session);
    take_in_data(session);
    rp_error slip;
    if (!rp_preferences_check(&session->preferences, &slip))
        rp_session_notify(session, slip.message);
    rp_session_apply_settings(session);
    rp_screen_enter(session, session->screen);
    if (follow_options(session, error) && rp_story_open(session, error) &&
        rp_online_begin(session, error))
        return session;
    rp_session_close(session);
    return NULL;
}

void rp_session_close(rp_session *session) {
    if (!session) return;
    rp_advisor_close(&session->advisor);
    rp_online_end(session);
    rp_world_watch(rp_run_world(session->show->run), NULL, NULL);
    rp_run_attend(session->show->run, NULL, NULL);
    rp_session_save_settings(session);
    rp_settings_close(&session->preferences.settings);
    rp_ui_free(session->ui);
    rp_free(session);
}

void rp_session_tick(rp_session *session, const rp_command *command) {
    rp_debug_watch(&session->debug, rp_run_world(session->show->run));
    rp_debug_lap(&session->debug, RP_LAP_RUN);
    if (!session->online.match)
        rp_run_tick(session->show->run, command, (rp_orders){0});
    else if (!rp_online_tick(session, command))
        return;
    rp_debug_lap(&session->debug, RP_LAP_SHOW);
    rp_story_follow(session);
    rp_show_tick(session->show);
    rp_chance_tick(&session->chance, session->show);
    rp_debug_tick(&session->debug, session->show);
    session->ticks++;
}

// The game's own code has the events that the engine has already seen, and then they go.
static void run_game_hook(rp_session *session, float fraction) {
    const rp_app_def *app = rp_extension();
    if (app->frame)
        app->frame(&(rp_app_frame){session->ui, session->show->renderer,
                                   rp_run_world(session->show->run),
                                   rp_run_player(session->show->run), fraction});
    for (rp_ui_event event; rp_ui_poll(session->ui, &event);) {
    }
    session->events_seen = 0;
}

// These two stay over whatever else opens.
static void raise_messages(rp_session *session) {
    rp_ui *ui = session->ui;
    const char *fault = rp_run_fault(session->show->run);
    // A headless run rehearses nothing, so it learns what is missing only as it draws.
    if (!fault && session->play->options->headless)
        fault = rp_renderer_warning(session->show->renderer);
    if (fault || session->notice_seconds <= 0) rp_ui_set_text(ui, "notice", fault);
    rp_ui_close(ui, "debug");
    rp_ui_close(ui, "notice");
    rp_ui_show(ui, "debug", session->debug.views >> RP_VIEW_OVERLAY);
    rp_ui_show(ui, "notice", *rp_ui_text(ui, "notice"));
}

static void draw_flat(rp_session *session, rp_rect rect, float fraction) {
    rp_ui *ui = session->ui;
    const rp_show *show = session->show;
    const rp_hud hud = rp_hud_begin(session->play->canvas, ui, rect);
    const bool can_skip = !session->play->options->headless && session->screen != RP_SCREEN_PAUSE &&
                          !session->online.match;
    const bool is_film = !rp_ui_is_covered(ui) &&
                         rp_hud_cinema(&hud, show, can_skip ? rp_ui_text(ui, "key.skip") : NULL);
    rp_ui_set_number(ui, "cutscene", is_film);
    if (!is_film && !rp_ui_is_covered(ui)) {
        rp_hud_marks(&hud, show, fraction);
        if (session->screen == RP_SCREEN_FIGHT)
            rp_trainer_draw(&hud, show, &session->trainer, session->devices.pad_in_use,
                            rp_debug_shows(&session->debug, RP_VIEW_BOXES));
    }
    rp_debug_draw(&session->debug, &hud, show, fraction);
    rp_debug_publish(&session->debug, ui, show);
    raise_messages(session);
    rp_ui_draw(ui, show->renderer, rect);
}

// A game's own code may read any.
static uint32_t buttons_in_use(const rp_show *show) {
    const rp_app_def *app = rp_extension();
    const rp_view *hero = rp_show_view(show, rp_run_player(show->run));
    if (!hero || app->frame || app->props || app->hooks.tick || app->hooks.judge) return UINT32_MAX;
    return rp_rules_heeded(rp_run_game(show->run)->rules, hero->character);
}

void rp_session_draw(rp_session *session, rp_rect rect) {
    rp_show *show = session->show;
    const float fraction = rp_pacer_fraction(&session->pacer);
    const bool has_lost =
        session->screen == RP_SCREEN_OVER && rp_run_outcome(show->run) == RP_OUTCOME_LOST;
    rp_debug_lap(&session->debug, RP_LAP_FORMS);
    rp_hud_publish(session->ui, show);
    rp_hud_publish_controls(session->ui, &session->devices, buttons_in_use(session->show));
    rp_chance_publish(&session->chance, session->ui, show);
    rp_screen_publish(session);
    rp_story_publish(session);
    run_game_hook(session, fraction);
    rp_debug_lap(&session->debug, RP_LAP_DRAW);
    rp_debug_list(&session->debug, show);
    rp_show_draw(
        show, session->play->canvas,
        &(rp_show_frame){.fraction = fraction,
                         .rect = rect,
                         .desaturate = has_lost ? 0.8f * rp_smoothstep(session->seconds) : 0,
                         .boxes = rp_debug_shows(&session->debug, RP_VIEW_BOXES)});
    rp_debug_lap(&session->debug, RP_LAP_FORMS);
    draw_flat(session, rect, fraction);
    rp_debug_lap(&session->debug, RP_LAP_WAIT);
}
