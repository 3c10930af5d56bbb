// One sitting at a game: which screen the player is on, and what each intent and widget does there.
#pragma once

#include "advisor.h"
#include "debug/debug.h"
#include "online.h"
#include "platform/pacer.h"
#include "play.h"
#include "settings/preferences.h"
#include "training/trainer.h"

typedef enum rp_screen {
    RP_SCREEN_TITLE, // nobody moves until the player says so
    RP_SCREEN_FIGHT,
    RP_SCREEN_PAUSE,
    RP_SCREEN_OVER, // the world runs on behind a banner
} rp_screen;

enum { RP_MAX_OFFERED = 256 }; // scenes in a menu

typedef struct rp_session {
    const rp_play *play;
    rp_show *show;
    rp_ui *ui;
    int events_seen; // of those that wait in the ui for the game's own code
    rp_devices devices;
    rp_pacer pacer;
    rp_trainer trainer;
    rp_chance chance;
    rp_debug debug;
    rp_online online;
    rp_advisor advisor;
    struct {
        int respawns;             // of the run, as last seen
        char music[RP_PATH_SIZE]; // a script's, in place of the scene's
    } story;

    rp_preferences preferences;
    int quality;     // the setting that the renderer was made for
    rp_names scenes; // all of the game's
    const char *offered[RP_MAX_OFFERED];
    int offered_count;
    bool is_starting;    // one of them has been picked
    int arrivals_wanted; // of the run, once it has loaded

    rp_screen screen;
    rp_screen paused_from;
    float seconds; // on this screen
    int round;     // from 1
    int ticks;     // of all rounds
    bool captured; // the mouse
    bool quit;
    rp_error failure;     // that ends the sitting
    float notice_seconds; // for which it still shows
} rp_session;

// session.c
rp_session *rp_session_open(const rp_play *play, rp_error *error);
// Accepts NULL.
void rp_session_close(rp_session *session);
// Tells the player, on screen and on standard error.
void rp_session_notify(rp_session *session, const char *text);
// Call it as soon as the run has reloaded or changed scene.
void rp_session_reload(rp_session *session);
// Makes the settings so, in the show as well.
void rp_session_apply_settings(rp_session *session);
// If they have changed.
void rp_session_save_settings(rp_session *session);
// `command` may be NULL.
void rp_session_tick(rp_session *session, const rp_command *command);
// The world and all that lies over it, into a part of the canvas.
void rp_session_draw(rp_session *session, rp_rect rect);

// screen.c
void rp_screen_enter(rp_session *session, rp_screen screen);
// Call it as soon as the run has restarted.
void rp_screen_begin_round(rp_session *session, rp_screen screen);
void rp_screen_obey(rp_session *session, rp_intent intent);
// Acts on an event of a stock widget, and passes over any other.
void rp_screen_answer(rp_session *session, const rp_ui_event *event);
// Moves on to another screen if it is time to.
void rp_screen_update(rp_session *session, float seconds);
// Gives the devices to the fighter or to the forms, as the screen now asks.
void rp_screen_hand_over(rp_session *session);
// The world's seconds for each real one; 0 holds it still.
float rp_screen_pace(const rp_session *session);
// Sets the values that depend on the screen.
void rp_screen_publish(rp_session *session);
// Sets the music and the window's title.
void rp_screen_follow_scene(rp_session *session);

// title.c
// Lists the scenes, in the player's language, with the current one chosen.
void rp_title_publish(rp_session *session);
// Asks for the scene of a row of that list, which loads in the background.
void rp_title_pick(rp_session *session, int row);
// True once, when that scene is there. If it has a fault, there is a notice instead.
bool rp_title_is_ready(rp_session *session);

// story.c
// Gives the run's scripts this screen, and reads the save.
bool rp_story_open(rp_session *session, rp_error *error);
// Asks for the saved game, and is ready as rp_title_is_ready says.
void rp_story_continue(rp_session *session);
void rp_story_answer(rp_session *session, const rp_ui_event *event);
// Call it after each tick: the player may have respawned.
void rp_story_follow(rp_session *session);
// Sets the world's variables and the prompt. Call it after rp_chance_publish.
void rp_story_publish(rp_session *session);
