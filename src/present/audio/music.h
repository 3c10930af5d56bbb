// Pieces that are decoded as they play, for audio.c alone.
#pragma once

#include "decode.h"
#include "files.h"

enum { RP_MUSIC_DECKS = 3, RP_MUSIC_BUFFERS = 12 };

typedef struct rp_deck {
    rp_decoder *decoder; // NULL while it is idle
    char path[RP_PATH_SIZE];
    int channels, rate;
    unsigned source, buffers[RP_MUSIC_BUFFERS];
    float level; // of its fade, from 0 to 1
    bool wanted;
} rp_deck;

// Starts zeroed.
typedef struct rp_music {
    rp_deck decks[RP_MUSIC_DECKS];
    float fade_seconds;
} rp_music;

bool rp_music_play(rp_music *music, const char *path, float seconds, rp_error *error);
void rp_music_advance(rp_music *music, float seconds, float volume);
void rp_music_stop(rp_music *music);
