// The settings screen, and what its choices do to the window, the sound, the devices and the forms.
#pragma once

#include "audio/audio.h"
#include "settings.h"

// Set the first five, and zero the rest. It must not move once it is open.
typedef struct rp_preferences {
    rp_window *window;
    rp_ui *ui;
    rp_devices *devices;
    rp_audio *audio;
    const char *language; // in place of the saved one, until the player picks; may be NULL

    const rp_game *game;
    rp_settings settings, applied;
    bool unsaved;
    int rebinding; // the action that waits for a press while the form "rebind" is open
    bool rebinding_pad;
} rp_preferences;

// As rp_settings_open: if it fails, it is open all the same.
bool rp_preferences_open(rp_preferences *p, const char *folder, rp_error *error);
// Takes a game's bindings and languages, which must last until the next call.
void rp_preferences_take_in(rp_preferences *p, const rp_game *game);
// After that: false if the settings name a language or a control that the game lacks.
bool rp_preferences_check(const rp_preferences *p, rp_error *error);
// Makes the settings so, but for the quality and the comfort, which are the caller's.
void rp_preferences_apply(rp_preferences *p);
rp_quality rp_preferences_quality(const rp_preferences *p);
// Acts on an event of the settings' forms, and passes over any other.
void rp_preferences_answer(rp_preferences *p, const rp_ui_event *event);
// Takes the devices' `last_source` as the press that the form "rebind" waits for.
void rp_preferences_capture(rp_preferences *p);
// If they have changed.
bool rp_preferences_save(rp_preferences *p, rp_error *error);
