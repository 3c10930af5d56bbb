#include "music.h"

#include <al.h>
#include <alext.h>
#include <riposte/math.h>
#include <stdio.h>
#include <string.h>

// Values in a buffer. A deck's hold two seconds of stereo, which rides out the loading of a scene.
enum { CHUNK = 16384 };

static void queue(rp_deck *deck, ALuint buffer) {
    float values[CHUNK];
    const int count = rp_decoder_loop(deck->decoder, values, CHUNK);
    if (count == 0) return;
    alBufferData(buffer, deck->channels == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32,
                 values, count * (int)sizeof(float), deck->rate);
    alSourceQueueBuffers(deck->source, 1, &buffer);
}

static void stop(rp_deck *deck) {
    if (!deck->decoder) return;
    alDeleteSources(1, &deck->source);
    alDeleteBuffers(RP_MUSIC_BUFFERS, deck->buffers);
    rp_decoder_close(deck->decoder);
    *deck = (rp_deck){0};
}

// The deck that has the piece, or else the faintest, loaded with it.
static rp_deck *cue(rp_music *music, const char *path, rp_error *error) {
    rp_deck *faintest = music->decks, fresh = {0};
    for (rp_deck *deck = music->decks; deck < music->decks + RP_MUSIC_DECKS; deck++) {
        if (deck->decoder && !strcmp(deck->path, path)) return deck;
        if (deck->level < faintest->level) faintest = deck;
    }
    fresh.decoder = rp_decoder_open(path, &fresh.channels, &fresh.rate, error);
    if (!fresh.decoder) return NULL;
    snprintf(fresh.path, sizeof fresh.path, "%s", path);
    alGenSources(1, &fresh.source);
    alGenBuffers(RP_MUSIC_BUFFERS, fresh.buffers);
    alSourcei(fresh.source, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcei(fresh.source, AL_SOURCE_SPATIALIZE_SOFT, AL_FALSE);
    for (int i = 0; i < RP_MUSIC_BUFFERS; i++) queue(&fresh, fresh.buffers[i]);
    stop(faintest);
    *faintest = fresh;
    return faintest;
}

bool rp_music_play(rp_music *music, const char *path, float seconds, rp_error *error) {
    rp_deck *wanted = path ? cue(music, path, error) : NULL;
    if (path && !wanted) return false;
    for (int i = 0; i < RP_MUSIC_DECKS; i++) music->decks[i].wanted = false;
    if (wanted) wanted->wanted = true;
    music->fade_seconds = seconds;
    return true;
}

static void feed(rp_deck *deck) {
    ALint played, state;
    // A source that has run dry has played them all, and must not start on them again.
    alGetSourcei(deck->source, AL_SOURCE_STATE, &state);
    alGetSourcei(deck->source, AL_BUFFERS_PROCESSED, &played);
    for (ALuint buffer; played-- > 0; queue(deck, buffer))
        alSourceUnqueueBuffers(deck->source, 1, &buffer);
    if (state != AL_PLAYING) alSourcePlay(deck->source);
}

void rp_music_advance(rp_music *music, float seconds, float volume) {
    const float step = music->fade_seconds > 0 ? seconds / music->fade_seconds : 1;
    for (rp_deck *deck = music->decks; deck < music->decks + RP_MUSIC_DECKS; deck++) {
        deck->level = rp_clamp(deck->level + (deck->wanted ? step : -step), 0, 1);
        if (deck->level == 0 && !deck->wanted) stop(deck);
        if (!deck->decoder) continue;
        // On a sine, two pieces that cross keep the same power between them.
        alSourcef(deck->source, AL_GAIN, volume * rp_max(rp_sin(deck->level * RP_PI / 2), 0));
        feed(deck);
    }
}

void rp_music_stop(rp_music *music) {
    for (int i = 0; i < RP_MUSIC_DECKS; i++) stop(&music->decks[i]);
}
