// What a sitting does for a game's scripts and saves: their forms, the prompt, and coming back.
#include "run/run_progress.h"
#include "run/run_scripts.h"
#include "session.h"

#include <riposte/saves.h>

enum { MAX_ITEMS = 1024 }; // that a script may give a list

static void set_items(rp_ui *ui, const char *name, const json_t *list) {
    const char *items[MAX_ITEMS];
    const int count = (int)SDL_min(json_array_size(list), MAX_ITEMS);
    for (int i = 0; i < count; i++) {
        const char *text = json_string_value(json_array_get(list, (size_t)i));
        items[i] = text ? text : "";
    }
    rp_ui_set_items(ui, name, items, count);
}

static void set_value(rp_ui *ui, const char *name, const json_t *value) {
    if (json_is_array(value))
        set_items(ui, name, value);
    else if (json_is_string(value))
        rp_ui_set_text(ui, name, json_string_value(value));
    else
        rp_ui_set_number(ui, name, json_number_value(value) + json_is_true(value));
}

static json_t *get_value(const rp_ui *ui, const char *name) {
    const char *text = rp_ui_text(ui, name);
    return *text ? json_string_nocheck(text) : json_real(rp_ui_number(ui, name));
}

static rp_vec3 vector_of(const json_t *value) {
    float parts[3];
    for (int i = 0; i < 3; i++) {
        const double part = json_number_value(json_object_get(value, (char[]){"xyz"[i], 0}));
        parts[i] = (float)SDL_clamp(part, -1e5, 1e5);
    }
    return rp_vec(parts[0], parts[1], parts[2]);
}

static void play_music(rp_session *session, const char *path) {
    SDL_strlcpy(session->story.music, path ? path : "", sizeof session->story.music);
    rp_screen_follow_scene(session);
}

static json_t *carry_out(rp_request request, const char *name, const json_t *value, void *context) {
    rp_session *session = context;
    rp_ui *ui = session->ui;
    rp_show *show = session->show;
    switch (request) {
    case RP_REQUEST_SHOW: rp_ui_show(ui, name, json_is_true(value)); break;
    case RP_REQUEST_IS_OPEN: return json_boolean(rp_ui_is_open(ui, name));
    case RP_REQUEST_SET: set_value(ui, name, value); break;
    case RP_REQUEST_GET: return name ? get_value(ui, name) : NULL;
    case RP_REQUEST_TRANSLATE: return json_string_nocheck(rp_ui_translate(ui, name));
    case RP_REQUEST_CUE: rp_show_cue(show, name, value ? vector_of(value) : show->eyes); break;
    case RP_REQUEST_KICK: rp_show_kick(show, vector_of(value)); break;
    case RP_REQUEST_MUSIC: play_music(session, name); break;
    default: break;
    }
    return NULL;
}

// A bot, a trainee, the editor and a window that nobody sees leave the player's saves alone.
static bool find_folder(const rp_session *session, char folder[RP_PATH_SIZE], rp_error *error) {
    const rp_play_options *options = session->play->options;
    const rp_setup *setup = &options->run.setup;
    if (options->saves) {
        SDL_snprintf(folder, RP_PATH_SIZE, "%s/", options->saves);
        return rp_folder_make(options->saves, error);
    }
    return !options->leave_key && !setup->bot && !setup->train && setup->party.count == 0 &&
           !rp_window_is_headless(session->play->window) &&
           rp_user_folder(rp_run_game(session->show->run)->title, folder, NULL);
}

bool rp_story_open(rp_session *session, rp_error *error) {
    rp_run *run = session->show->run;
    char folder[RP_PATH_SIZE];
    rp_error fault = {0};
    rp_run_attend(run, carry_out, session);
    if (find_folder(session, folder, &fault)) rp_run_keep_in(run, folder, &fault);
    if (fault.code != RP_OK) rp_session_notify(session, fault.message);
    rp_ui_set_number(session->ui, "can_continue", rp_run_can_continue(run));
    rp_ui_focus(session->ui, "title", "continue", 0);
    if (!session->play->options->continues) return true;
    if (!rp_run_can_continue(run))
        return rp_fail(error, RP_ERROR_NOT_FOUND, "--continue: there is no save");
    rp_story_continue(session);
    return true;
}

void rp_story_continue(rp_session *session) {
    rp_run *run = session->show->run;
    if (session->is_starting) return;
    session->arrivals_wanted = rp_run_arrivals(run);
    rp_run_continue(run);
    session->arrivals_wanted += rp_run_is_travelling(run);
    session->is_starting = true;
    rp_story_follow(session);
}

void rp_story_answer(rp_session *session, const rp_ui_event *event) {
    // A modal form holds the world still, but a purchase should show at once.
    if (rp_run_answer(session->show->run, event) && session->screen == RP_SCREEN_FIGHT &&
        rp_ui_has_input(session->ui) && !session->online.match)
        rp_session_tick(session, NULL);
}

void rp_story_follow(rp_session *session) {
    rp_show *show = session->show;
    if (session->story.respawns == rp_run_respawns(show->run)) return;
    session->story.respawns = rp_run_respawns(show->run);
    rp_show_cut(show);
    show->cinema = (rp_cinema){.blackout = 1};
    session->chance = (rp_chance){0};
}

void rp_story_publish(rp_session *session) {
    rp_ui *ui = session->ui;
    rp_run *run = session->show->run;
    const rp_game_data *data = &rp_run_game(run)->data;
    for (int i = 0; i < data->variables.count; i++) {
        char name[RP_UI_NAME_SIZE];
        SDL_snprintf(name, sizeof name, "var.%s", data->variables.items[i].name);
        rp_ui_set_number(ui, name, rp_world_variable(rp_run_world(run), i));
    }
    rp_ui_set_number(ui, "can_continue", rp_run_can_continue(run));
    if (session->screen == RP_SCREEN_FIGHT && rp_ui_has_input(ui)) rp_ui_set_number(ui, "hints", 0);
    const char *prompt = rp_run_prompt(run);
    if (!*prompt || *rp_ui_text(ui, "prompt") || rp_ui_has_input(ui)) return;
    rp_ui_set_text(ui, "prompt.keys", rp_ui_text(ui, "button.interact"));
    rp_ui_set_text(ui, "prompt", rp_ui_translate(ui, prompt));
}
