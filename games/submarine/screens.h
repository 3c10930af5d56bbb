// One sitting at the game: the title, play, pause, the entry of a name, and the high scores.
#pragma once

#include "show.h"

#include <riposte/saves.h>

typedef enum screen { SCREEN_TITLE, SCREEN_PLAY, SCREEN_PAUSE, SCREEN_NAME } screen;

// Set the first four, and zero the rest. It must not move once it has begun.
typedef struct sitting {
    rp_easel *easel;
    const char *folder; // for settings and scores; NULL keeps neither
    uint64_t seed;      // of the next game
    bool is_bot;        // it skips the title, and the bot plays

    rp_player *player;
    rp_ui *ui;
    screen screen;
    sea sea;
    effects effects;
    rp_score entry;   // whose name is being typed
    int banner_ticks; // for which the news of a stage still shows
    int idle_ticks;   // since the player last touched the helm
    float seconds;    // that the waves have run for
    bool quit;
} sitting;

bool sitting_begin(sitting *g, rp_error *error);
// Answers the forms, and runs the ticks that are due.
void sitting_advance(sitting *g, rp_player_frame beat);
// False once the player has left.
bool sitting_show(sitting *g, rp_player_frame beat);
