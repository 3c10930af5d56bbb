#include "preferences.h"

#include "hud/hud.h"
#include "input/rebinding.h"

enum { MAX_LANGUAGES = 256 };

bool rp_preferences_open(rp_preferences *p, const char *folder, rp_error *error) {
    const bool sound = rp_settings_open(&p->settings, folder, error);
    rp_settings_bind(&p->settings, p->ui);
    p->applied = (rp_settings){.vsync = true};
    return sound;
}

// The codes and the names of the languages that have a title. Returns how many there are.
static int list_languages(const rp_game_data *data, const char *codes[MAX_LANGUAGES],
                          const char *titles[MAX_LANGUAGES]) {
    int count = 0;
    for (int i = 0; i < data->strings.count && count < MAX_LANGUAGES; i++) {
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
static void pick_language(rp_preferences *p) {
    const char *codes[MAX_LANGUAGES], *titles[MAX_LANGUAGES];
    const int count = list_languages(&p->game->data, codes, titles);
    int place = place_among(codes, count, p->language);
    if (place < 0) place = place_among(codes, count, p->settings.language);
    SDL_Locale *locales = rp_window_is_headless(p->window) ? NULL : SDL_GetPreferredLocales();
    for (const SDL_Locale *l = locales; place < 0 && l && l->language; l++)
        place = place_among(codes, count, l->language);
    SDL_free(locales);
    if (place < 0) place = place_among(codes, count, "en");
    rp_ui_set_language(p->ui, place < 0 ? "en" : codes[place]);
    rp_ui_set_items(p->ui, "languages", titles, count);
    rp_ui_set_number(p->ui, "language", place);
}

// The rows of the list run from the four ways to move to the last button. -1 past its end.
static int action_of_row(const rp_devices *devices, int row) {
    for (int i = 0; i < RP_ACTIONS; i++) {
        const int action = (i + RP_FIRST_STEER) % RP_ACTIONS;
        if (rp_action_label(devices, action) && row-- == 0) return action;
    }
    return -1;
}

static void publish_bindings(rp_preferences *p) {
    rp_ui *ui = p->ui;
    const rp_devices *devices = p->devices;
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

void rp_preferences_take_in(rp_preferences *p, const rp_game *game) {
    p->game = game;
    rp_devices_bind(p->devices, game);
    rp_devices_adopt(p->devices, p->settings.controls);
    rp_ui_close(p->ui, "rebind");
    pick_language(p);
    publish_bindings(p);
}

bool rp_preferences_check(const rp_preferences *p, rp_error *error) {
    const char *codes[MAX_LANGUAGES], *titles[MAX_LANGUAGES], *wanted = p->settings.language;
    const int count = list_languages(&p->game->data, codes, titles);
    if (*wanted && place_among(codes, count, wanted) < 0)
        return rp_fail(error, RP_ERROR_NOT_FOUND, "settings.json: language: the game has no \"%s\"",
                       wanted);
    return rp_devices_check(p->devices, p->settings.controls, error) ||
           rp_fail_in(error, "settings.json");
}

void rp_preferences_apply(rp_preferences *p) {
    const rp_settings *s = &p->settings;
    if (s->fullscreen != p->applied.fullscreen)
        SDL_SetWindowFullscreen(rp_window_sdl(p->window),
                                s->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (s->vsync != p->applied.vsync) SDL_GL_SetSwapInterval(s->vsync);
    rp_audio_set_volume(p->audio, RP_GROUP_EFFECTS, s->volume * s->effects);
    rp_audio_set_volume(p->audio, RP_GROUP_AMBIENCE, s->volume * s->ambience);
    rp_audio_set_volume(p->audio, RP_GROUP_MUSIC, s->volume * s->music);
    p->devices->feel = rp_settings_feel(s);
    p->applied = *s;
}

rp_quality rp_preferences_quality(const rp_preferences *p) {
    return p->settings.quality > 0 ? (rp_quality)SDL_min(p->settings.quality - 1, RP_QUALITY_FAST)
                                   : rp_quality_for(p->window);
}

bool rp_preferences_save(rp_preferences *p, rp_error *error) {
    const bool is_due = p->unsaved;
    p->unsaved = false;
    return !is_due || rp_settings_save(&p->settings, error);
}

static void choose_language(rp_preferences *p) {
    const char *codes[MAX_LANGUAGES], *titles[MAX_LANGUAGES];
    const int count = list_languages(&p->game->data, codes, titles);
    const double place = rp_ui_number(p->ui, "language");
    if (place < 0 || place >= count) return;
    SDL_utf8strlcpy(p->settings.language, codes[(int)place], sizeof p->settings.language);
    p->language = NULL;
    rp_preferences_take_in(p, p->game);
}

static void begin_rebinding(rp_preferences *p, int row, bool pad) {
    const int action = action_of_row(p->devices, row);
    if (action < 0) return;
    p->rebinding = action;
    p->rebinding_pad = pad;
    rp_ui_set_text(p->ui, "rebind.label",
                   rp_ui_translate(p->ui, rp_action_label(p->devices, action)));
    rp_ui_set_number(p->ui, "rebind.pad", pad);
    rp_ui_show(p->ui, "rebind", true);
}

void rp_preferences_answer(rp_preferences *p, const rp_ui_event *event) {
    const bool is_reset = rp_ui_pressed(event, "reset_controls");
    if (rp_ui_pressed(event, "rebind_keys") || rp_ui_pressed(event, "rebind_pad"))
        begin_rebinding(p, event->index, rp_ui_pressed(event, "rebind_pad"));
    if (is_reset) {
        json_object_clear(p->settings.controls);
        rp_preferences_take_in(p, p->game);
    }
    if (event->kind == RP_UI_CHANGE && !strcmp(event->widget, "language")) choose_language(p);
    if (event->kind == RP_UI_CHANGE) rp_preferences_apply(p);
    p->unsaved |= is_reset || (event->kind == RP_UI_CHANGE && !strcmp(event->form, "settings"));
}

// A press on the other device gives up, so that a player who lacks this one is not stuck.
void rp_preferences_capture(rp_preferences *p) {
    const int source = p->devices->last_source;
    if (source == RP_NO_SOURCE) return;
    rp_ui_close(p->ui, "rebind");
    if (!rp_source_is_free(source) || (source >= RP_FIRST_PAD_SOURCE) != p->rebinding_pad) return;
    rp_devices_rebind(p->devices, p->settings.controls, p->rebinding, source);
    publish_bindings(p);
    p->unsaved = true;
}
