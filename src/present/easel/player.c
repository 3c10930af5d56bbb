// Devices, sound and settings for a program that runs no rp_world.
#include "easel_player.h"

#include "hud/hud.h"

#include <stdio.h>

static const float notice_seconds = 10, music_fade_seconds = 1.5f;

void rp_player_notify(rp_player *player, const char *text) {
    fprintf(stderr, "riposte: %s\n", text);
    rp_ui_set_text(player->preferences.ui, "notice", text);
    player->notice_seconds = notice_seconds;
}

rp_player *rp_player_create(rp_window *window, rp_ui *ui, const rp_game *game, const char *folder,
                            rp_error *error) {
    rp_player *player = rp_allocate(NULL, sizeof *player, error);
    if (!player) return NULL;
    rp_audio *audio = rp_window_is_headless(window) ? NULL : rp_audio_open(false);
    player->preferences = (rp_preferences){window, ui, &player->devices, .audio = audio};
    rp_error fault;
    if (!rp_preferences_open(&player->preferences, folder, &fault))
        rp_player_notify(player, fault.message);
    rp_preferences_take_in(&player->preferences, game);
    if (!rp_preferences_check(&player->preferences, &fault))
        rp_player_notify(player, fault.message);
    rp_preferences_apply(&player->preferences);
    player->frame_began = rp_clock_seconds();
    return player;
}

static void save_settings(rp_player *player) {
    rp_error fault;
    if (!rp_preferences_save(&player->preferences, &fault)) rp_player_notify(player, fault.message);
}

void rp_player_free(rp_player *player) {
    if (!player) return;
    save_settings(player);
    rp_settings_close(&player->preferences.settings);
    rp_audio_close(player->preferences.audio);
    rp_free(player);
}

void rp_player_publish(rp_player *player) {
    rp_ui *ui = player->preferences.ui;
    rp_hud_publish_controls(ui, &player->devices, UINT32_MAX);
    rp_ui_close(ui, "notice"); // to stay over whatever else opens
    rp_ui_show(ui, "notice", player->notice_seconds > 0);
    if (!rp_ui_is_open(ui, "settings")) save_settings(player);
    for (player->events_seen = 0; rp_ui_peek(ui, player->events_seen);) player->events_seen++;
}

static void obey(rp_player *player, rp_intent intent) {
    rp_preferences *p = &player->preferences;
    player->pause |=
        intent == RP_INTENT_PAUSE || (intent == RP_INTENT_AWAY && player->devices.playing);
    if (intent != RP_INTENT_FULLSCREEN) return;
    p->settings.fullscreen ^= true;
    p->unsaved = true;
    rp_preferences_apply(p);
}

void rp_player_handle(rp_player *player, const SDL_Event *event) {
    rp_ui *ui = player->preferences.ui;
    rp_devices *devices = &player->devices;
    rp_devices_play(devices, !rp_ui_has_input(ui));
    devices->last_source = RP_NO_SOURCE;
    const rp_intent intent = rp_devices_handle(devices, event);
    // A click goes to the menu bar even if its button is bound.
    const bool is_bound = devices->playing && devices->buttons[devices->last_source] &&
                          event->type != SDL_MOUSEBUTTONDOWN;
    if (rp_ui_is_open(ui, "rebind"))
        rp_preferences_capture(&player->preferences);
    else if (is_bound || !rp_ui_handle(ui, event))
        obey(player, intent);
    for (const rp_ui_event *asked; (asked = rp_ui_peek(ui, player->events_seen));
         player->events_seen++)
        rp_preferences_answer(&player->preferences, asked);
}

rp_player_frame rp_player_wait(rp_player *player) {
    const float seconds = rp_wait_for_frame(&player->frame_began, !player->devices.playing);
    const int ticks = rp_pacer_advance(&player->pacer, seconds);
    const rp_player_frame beat = {seconds, ticks, rp_pacer_fraction(&player->pacer), player->aspect,
                                  player->pause};
    player->pause = false;
    player->notice_seconds -= seconds;
    rp_audio_advance(player->preferences.audio, seconds);
    return beat;
}

rp_command rp_player_command(rp_player *player) {
    rp_devices_play(&player->devices, !rp_ui_has_input(player->preferences.ui));
    const rp_command command = rp_devices_command(&player->devices, 0);
    return player->devices.playing ? command : (rp_command){0};
}

void rp_player_rumble(rp_player *player, float strength) {
    rp_devices_rumble(&player->devices, rp_min(strength, 1));
}

void rp_player_play(rp_player *player, const rp_player_sound *sound) {
    rp_audio *audio = player->preferences.audio;
    rp_error fault;
    if (!rp_audio_load(audio, sound->path, &fault)) rp_player_notify(player, fault.message);
    // The listener faces -Z, and anything this near is at full volume.
    rp_audio_play(audio, &(rp_sound){.path = sound->path,
                                     .position = {rp_clamp(sound->pan, -1, 1), 0, -1},
                                     .everywhere = sound->pan == 0,
                                     .volume = sound->volume > 0 ? sound->volume : 1,
                                     .pitch = sound->pitch > 0 ? sound->pitch : 1,
                                     .loop = sound->loop});
}

void rp_player_music(rp_player *player, const char *path) {
    rp_error fault;
    if (!rp_audio_music(player->preferences.audio, path, music_fade_seconds, &fault))
        rp_player_notify(player, fault.message);
}
