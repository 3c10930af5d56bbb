// What a player has chosen, and the file that keeps it.
#pragma once

#include "files.h"
#include "input/devices.h"
#include "ui/toolkit.h"

#include <jansson.h>

typedef struct rp_settings {
    bool fullscreen, vsync;
    int quality; // 0 suits the driver; the rest are one more than rp_quality
    float volume, effects, ambience, music; // 0 to 1, as are the next two
    float shake, flashes;
    float left_dead_zone, right_dead_zone, mouse_speed, stick_speed;
    bool invert_x, invert_y, rumble, hints;
    char language[RP_UI_NAME_SIZE]; // empty follows the system
    json_t *controls;               // as rp_devices_adopt takes them
    char path[RP_PATH_SIZE];        // as the system names it; empty if they are not kept
} rp_settings;

// Reads settings.json in a folder, whose name ends with a separator; NULL keeps nothing on disk.
// What is missing has its default. A file that cannot be used is renamed, and never written over:
// this then gives the defaults, and false with a message for the player.
bool rp_settings_open(rp_settings *settings, const char *folder, rp_error *error);
void rp_settings_close(rp_settings *settings);
// Replaces the file whole, or not at all.
bool rp_settings_save(const rp_settings *settings, rp_error *error);
// Makes each the value "settings.KEY" of the forms.
void rp_settings_bind(rp_settings *settings, rp_ui *ui);
rp_feel rp_settings_feel(const rp_settings *settings);
