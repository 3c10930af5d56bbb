#include "save/user_files.h"
#include "session.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

rp_match *rp_match_open_aloud(rp_run *run, rp_match_def def, char record[RP_PATH_SIZE],
                              rp_error *error) {
    char folder[RP_USER_PATH_SIZE], date[32], name[64];
    def.keeps_record = def.record != NULL;
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", localtime(&(time_t){time(NULL)}));
    // Two players may share a machine, and begin in the same second.
    snprintf(name, sizeof name, "match-%s-%06x.rec", date,
             (unsigned)(SDL_GetPerformanceCounter() & 0xffffff));
    if (!def.record && rp_user_folder(rp_run_game(run)->title, folder, NULL) &&
        rp_user_path(record, folder, name, NULL))
        def.record = record;
    rp_match *match = rp_match_open(run, &def, error);
    if (!match || def.address) return match;
    const rp_match_report report = rp_match_status(match);
    fprintf(stderr, "Hosting on UDP port %d. The join code is %s\n", report.port, report.code);
    fprintf(stderr, "The others run: riposte join %s:%d --code %s\n",
            def.bind ? def.bind : "YOUR_ADDRESS", report.port, report.code);
    return match;
}

static void publish(rp_session *session) {
    rp_ui *ui = session->ui;
    const rp_online *online = &session->online;
    const rp_match_report *report = &online->report;
    rp_ui_set_number(ui, "net", online->match != NULL);
    rp_ui_set_number(ui, "net.guest", online->match && !*report->code);
    rp_ui_set_number(ui, "net.seat", report->seat + 1);
    rp_ui_set_number(ui, "net.present", report->present);
    rp_ui_set_number(ui, "net.players", report->players);
    rp_ui_set_number(ui, "net.port", report->port);
    rp_ui_set_number(ui, "net.awaited", online->match ? report->awaited + 1 : 0);
    rp_ui_set_text(ui, "net.code", report->code);
    rp_ui_show(ui, "lobby", online->match && report->phase < RP_MATCH_PLAYING);
    rp_ui_show(ui, "match", online->match && report->phase == RP_MATCH_PLAYING);
}

static bool open_match(rp_session *session, const rp_match_def *def, rp_error *error) {
    rp_online *online = &session->online;
    online->match = rp_match_open_aloud(session->show->run, *def, online->record, error);
    if (!online->match) return false;
    online->report = rp_match_status(online->match);
    rp_ui_close(session->ui, "online");
    publish(session);
    return true;
}

static bool ask_for_code(const rp_session *session, const char *address, rp_error *error) {
    rp_ui *ui = session->ui;
    if (rp_window_is_headless(session->play->window))
        return rp_fail(error, RP_ERROR_INVALID, "there is no screen to ask on, so give --code");
    rp_ui_set_number(ui, "net.side", 1);
    rp_ui_set_text(ui, "join.address", address);
    if (!rp_ui_open(ui, "online", error)) return false;
    rp_ui_focus(ui, "online", "join_code", 0);
    return true;
}

bool rp_online_begin(rp_session *session, rp_error *error) {
    char port[8];
    snprintf(port, sizeof port, "%d", RP_DEFAULT_PORT);
    rp_ui_set_text(session->ui, "host.port", port);
    const rp_match_def *def = session->play->options->match;
    if (!def) return true;
    rp_screen_enter(session, RP_SCREEN_TITLE);
    return def->address && !def->code ? ask_for_code(session, def->address, error)
                                      : open_match(session, def, error);
}

void rp_online_end(rp_session *session) {
    rp_online *online = &session->online;
    if (!online->match) return;
    if (session->play->options->result)
        *session->play->options->result = rp_match_status(online->match);
    rp_show_forget(session->show);
    rp_match_close(online->match);
    online->match = NULL;
    publish(session);
}

static void leave(rp_session *session) {
    rp_online_end(session);
    rp_run_restart(session->show->run);
    session->round = 0;
    *session->story.music = 0; // a guest has no scripts to end it
    rp_screen_begin_round(session, RP_SCREEN_TITLE);
}

static void explain(rp_session *session, const char *phrase, const char *detail) {
    rp_ui_set_text(session->ui, "net.why", rp_ui_translate(session->ui, phrase));
    rp_ui_set_text(session->ui, "net.detail", rp_ui_translate(session->ui, detail));
    rp_ui_set_number(session->ui, "net.detailed", *detail != 0);
    rp_ui_show(session->ui, "parted", true);
}

static bool enter_chosen_scene(rp_session *session, rp_error *error) {
    rp_run *run = session->show->run;
    const int row = (int)rp_ui_number(session->ui, "scene");
    const char *current = rp_run_stage(run)->name;
    if (row < 0 || row >= session->offered_count ||
        (current && !strcmp(current, session->offered[row])))
        return true;
    if (!rp_run_enter(run, session->offered[row], error)) return false;
    rp_session_reload(session);
    return true;
}

static bool host(rp_session *session, rp_error *error) {
    const rp_ui *ui = session->ui;
    char *end;
    const long port = strtol(rp_ui_text(ui, "host.port"), &end, 10);
    if (end[strspn(end, " ")] || port < 0 || port > UINT16_MAX)
        return rp_fail(error, RP_ERROR_INVALID, "a port is a number from 0 to 65535");
    const rp_match_def def = {.bind = rp_ui_number(ui, "host.local") != 0 ? "127.0.0.1" : NULL,
                              .port = (int)port,
                              .players = 2 + (int)rp_ui_number(ui, "host.players"),
                              .versus = rp_ui_number(ui, "host.mode") == 0};
    return enter_chosen_scene(session, error) && open_match(session, &def, error);
}

static bool join(rp_session *session, rp_error *error) {
    rp_online *online = &session->online;
    SDL_utf8strlcpy(online->address, rp_ui_text(session->ui, "join.address"),
                    sizeof online->address);
    SDL_utf8strlcpy(online->code, rp_ui_text(session->ui, "join.code"), sizeof online->code);
    const rp_match_def *asked = session->play->options->match;
    const rp_match_def def = {online->address, online->code,
                              .record = asked ? asked->record : NULL};
    return open_match(session, &def, error);
}

bool rp_online_answer(rp_session *session, const rp_ui_event *event) {
    rp_match *match = session->online.match;
    rp_error error;
    if (!match) {
        if (rp_ui_pressed(event, "host") && !host(session, &error))
            explain(session, "Cannot host", error.message);
        if ((rp_ui_pressed(event, "join") || rp_ui_pressed(event, "join_code")) &&
            !join(session, &error))
            explain(session, "Cannot join", error.message);
        return false;
    }
    if (rp_ui_pressed(event, "to_title") ||
        (event->kind == RP_UI_BACK && !strcmp(event->form, "lobby")))
        leave(session);
    else if (rp_ui_pressed(event, "restart"))
        rp_match_rematch(match);
    else
        return false;
    return true;
}

void rp_online_poll(rp_session *session, double seconds) {
    rp_online *online = &session->online;
    const unsigned changes = rp_match_poll(online->match, seconds, 0);
    const rp_match_report *report = &online->report;
    online->report = rp_match_status(online->match);
    if (changes & RP_MATCH_RELOADED) rp_session_reload(session);
    if (session->failure.code != RP_OK) return;
    publish(session);
    if (changes & RP_MATCH_NEW_ROUND) {
        session->round = report->rounds - 1;
        *session->story.music = 0;
        online->luck += (uint64_t)report->seat << 32;
        rp_screen_begin_round(session, RP_SCREEN_FIGHT);
    }
    if (report->phase != RP_MATCH_OVER) return;
    const bool has_played = report->rounds > 0;
    leave(session);
    session->quit |= session->play->options->run.setup.bot || report->ending == RP_ENDING_FINISHED;
    rp_ui_show(session->ui, "online", !has_played);
    explain(session, rp_ending_text(report->ending), report->detail);
    rp_screen_hand_over(session);
}

bool rp_online_tick(rp_session *session, const rp_command *command) {
    rp_online *online = &session->online;
    const bool is_bot = session->play->options->run.setup.bot;
    if (rp_match_tick(online->match,
                      is_bot ? rp_stand_in(session->show->run, &online->luck) : *command))
        return true;
    session->pacer = (rp_pacer){0}; // or the last tick would be shown over and over
    return false;
}
