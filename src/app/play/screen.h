// Which screen the player is on, and what each intent does there.
#pragma once

#include "hud/hud.h"
#include "input/pacer.h"
#include "play.h"
#include "training/trainer.h"

typedef enum rp_screen {
    RP_SCREEN_READY, // nobody moves until the player says so
    RP_SCREEN_FIGHT,
    RP_SCREEN_PAUSE,
    RP_SCREEN_OVER, // the world runs on behind a banner
} rp_screen;

typedef struct rp_session {
    const rp_play *play;
    rp_show *show;
    rp_devices devices;
    rp_pacer pacer;
    rp_trainer trainer;
    rp_screen screen;
    rp_screen paused_from;
    float seconds; // on this screen
    int choice;    // in the pause menu
    int round;     // from 1
    int ticks;     // of all rounds
    bool boxes, hide_controls, quit;
    rp_error notice;
    float notice_seconds; // for which it still shows
} rp_session;

void rp_screen_enter(rp_session *session, rp_screen screen);
void rp_screen_obey(rp_session *session, rp_intent intent);
// Moves on to another screen if it is time to.
void rp_screen_update(rp_session *session, float seconds);
// The world's seconds for each real one; 0 holds it still.
float rp_screen_pace(const rp_session *session);
void rp_screen_draw(const rp_session *session, const rp_hud *hud);
