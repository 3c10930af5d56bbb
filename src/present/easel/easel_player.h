// What an easel does for its player.
#pragma once

#include "platform/pacer.h"
#include "settings/preferences.h"

#include <riposte/player.h>

struct rp_player {
    rp_preferences preferences;
    rp_devices devices;
    rp_pacer pacer;
    double frame_began; // by rp_clock_seconds
    float aspect;
    float notice_seconds; // for which it still shows
    bool pause;           // was asked for since the last beat
    int events_seen;      // of those that wait in the ui for the program
};

// The game is the one that rp_game_load_forms made.
rp_player *rp_player_create(rp_window *window, rp_ui *ui, const rp_game *game, const char *folder,
                            rp_error *error);
// Accepts NULL.
void rp_player_free(rp_player *player);
// Comes before each frame's forms are drawn.
void rp_player_publish(rp_player *player);
// Gives an event to the forms or to the devices.
void rp_player_handle(rp_player *player, const SDL_Event *event);
