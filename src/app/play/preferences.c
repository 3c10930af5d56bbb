// The settings screen, and what its choices do.
#include "input/rebinding.h"
#include "screen.h"

// The codes and the names of the languages that have a title. Returns how many there are.
static int list_languages(const rp_game_data *data, const char *codes[RP_MAX_OFFERED],
                          const char *titles[RP_MAX_OFFERED]) {
    int count = 0;
    for (int i = 0; i < data->strings.count && count < RP_MAX_OFFERED; i++) {
        const rp_strings_def *table = &data->strings.items[i];
        bool is_new = table->title != NULL;
        for (int j = 0; j < count; j++) is_new &= strcmp(codes[j], table->language) != 0;
        if (!is_new) continue;
        codes[count] = table->language;
        titles[count++] = table->title;
    }
    return count;
}

static int place_among(const char *const *codes, int count, const char *code) {
    for (int i = 0; code && i < count; i++)
        if (!strcmp(codes[i], code)) return i;
    return -1;
}

// The command line's, the player's, the system's or English, whichever the game has first.
static void pick_language(rp_session *session) {
    const char *codes[RP_MAX_OFFERED], *titles[RP_MAX_OFFERED];
    const int count = list_languages(&rp_run_game(session->show->run)->data, codes, titles);
    int place =
        session->chose_language ? -1 : place_among(codes, count, session->play->options->language);
    if (place < 0) place = place_among(codes, count, session->settings.language);
    SDL_Locale *locales =
        rp_window_is_headless(session->play->window) ? NULL : SDL_GetPreferredLocales();
    for (const SDL_Locale *l = locales; place < 0 && l && l->language; l++)
        place = place_among(codes, count, l->language);
    SDL_free(locales);
    if (place < 0) place = place_among(codes, count, "en");
    rp_ui_set_language(session->ui, place < 0 ? "en" : codes[place]);
    rp_ui_set_items(session->ui, "languages", titles, count);
    rp_ui_set_number(session->ui, "language", place);
}

// The rows of the list run from the four ways to move to the last button. -1 past its end.
static int action_of_row(const rp_devices *devices, int row) {
    for (int i = 0; i < RP_ACTIONS; i++) {
        const int action = (i + RP_FIRST_STEER) % RP_ACTIONS;
        if (rp_action_label(devices, action) && row-- == 0) return action;
    }
    return -1;
}

static void publish_bindings(rp_session *session) {
    rp_ui *ui = session->ui;
    const rp_devices *devices = &session->devices;
    int row = 0;
    for (int action; (action = action_of_row(devices, row)) >= 0; row++) {
        rp_ui_set_text(ui, rp_ui_row("bindings", row, "label").text,
                       rp_ui_translate(ui, rp_action_label(devices, action)));
        for (int pad = 0; pad < 2; pad++) {
            char caps[RP_UI_NAME_SIZE], text[3 * RP_UI_NAME_SIZE] = "";
            rp_hud_caps(ui, devices, action, pad, 3, caps);
            for (const char *c = caps; *c; c++)
                SDL_strlcat(text, *c == '\t' ? " / " : (char[]){*c, 0}, sizeof text);
            const char *none =
                pad && action >= RP_FIRST_STEER ? rp_ui_translate(ui, "Left stick") : "–";
            rp_ui_set_text(ui, rp_ui_row("bindings", row, pad ? "pad" : "keys").text,
                           *text ? text : none);
        }
    }
    rp_ui_set_number(ui, "bindings", row);
}

void rp_preferences_take_in(rp_session *session) {
    rp_devices_bind(&session->devices, rp_run_game(session->show->run));
    rp_devices_adopt(&session->devices, session->settings.controls);
    rp_ui_close(session->ui, "rebind");
    pick_language(session);
    publish_bindings(session);
    rp_title_publish(session);
}

static void apply_to_window(rp_session *session) {
    const rp_settings *now = &session->settings, *before = &session->applied;
    rp_window *window = session->play->window;
    if (now->fullscreen != before->fullscreen)
        SDL_SetWindowFullscreen(rp_window_sdl(window),
                                now->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (now->vsync != before->vsync) SDL_GL_SetSwapInterval(now->vsync);
    if (now->quality == before->quality) return;
    const rp_quality quality = now->quality > 0
                                   ? (rp_quality)SDL_min(now->quality - 1, RP_QUALITY_FAST)
                                   : rp_quality_for(window);
    if (rp_show_set_quality(session->show, quality, &session->failure))
        rp_show_rehearse(session->show);
}

void rp_preferences_apply(rp_session *session) {
    const rp_settings *s = &session->settings;
    rp_show *show = session->show;
    apply_to_window(session);
    rp_audio_set_volume(show->audio, RP_GROUP_EFFECTS, s->volume * s->effects);
    rp_audio_set_volume(show->audio, RP_GROUP_AMBIENCE, s->volume * s->ambience);
    rp_audio_set_volume(show->audio, RP_GROUP_MUSIC, s->volume * s->music);
    show->comfort = (rp_comfort){1 - s->shake, 1 - s->flashes};
    session->devices.feel = rp_settings_feel(s);
    session->applied = *s;
}

void rp_preferences_save(rp_session *session) {
    rp_error fault;
    if (session->unsaved && !rp_settings_save(&session->settings, &fault))
        rp_session_notify(session, fault.message);
    session->unsaved = false;
}

static void choose_language(rp_session *session) {
    const char *codes[RP_MAX_OFFERED], *titles[RP_MAX_OFFERED];
    const int count = list_languages(&rp_run_game(session->show->run)->data, codes, titles);
    const double place = rp_ui_number(session->ui, "language");
    if (place < 0 || place >= count) return;
    SDL_utf8strlcpy(session->settings.language, codes[(int)place],
                    sizeof session->settings.language);
    session->chose_language = true;
    rp_preferences_take_in(session);
}

static void begin_rebinding(rp_session *session, int row, bool pad) {
    const int action = action_of_row(&session->devices, row);
    if (action < 0) return;
    session->rebinding = action;
    session->rebinding_pad = pad;
    rp_ui_set_text(session->ui, "rebind.label",
                   rp_ui_translate(session->ui, rp_action_label(&session->devices, action)));
    rp_ui_set_number(session->ui, "rebind.pad", pad);
    rp_ui_show(session->ui, "rebind", true);
}

void rp_preferences_answer(rp_session *session, const rp_ui_event *event) {
    const bool is_reset = rp_ui_pressed(event, "reset_controls");
    if (rp_ui_pressed(event, "rebind_keys") || rp_ui_pressed(event, "rebind_pad"))
        begin_rebinding(session, event->index, rp_ui_pressed(event, "rebind_pad"));
    if (is_reset) {
        json_object_clear(session->settings.controls);
        rp_preferences_take_in(session);
    }
    if (event->kind == RP_UI_CHANGE && !strcmp(event->widget, "language")) choose_language(session);
    if (event->kind == RP_UI_CHANGE) rp_preferences_apply(session);
    session->unsaved |=
        is_reset || (event->kind == RP_UI_CHANGE && !strcmp(event->form, "settings"));
}

// A press on the other device gives up, so that a player who lacks this one is not stuck.
void rp_preferences_capture(rp_session *session) {
    const int source = session->devices.last_source;
    if (source == RP_NO_SOURCE) return;
    rp_ui_close(session->ui, "rebind");
    if (!rp_source_is_free(source) || (source >= RP_FIRST_PAD_SOURCE) != session->rebinding_pad)
        return;
    rp_devices_rebind(&session->devices, session->settings.controls, session->rebinding, source);
    publish_bindings(session);
    session->unsaved = true;
}
