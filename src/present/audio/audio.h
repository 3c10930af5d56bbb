// Sound, on OpenAL. Every function accepts a NULL rp_audio, so a game plays on in silence.
#pragma once

#include <riposte/math.h>

enum {
    RP_AUDIO_VOICES = 32,  // sounds at once; when all are busy, the oldest is cut off
    RP_AUDIO_LOOPS = 32,   // further loops are not heard
    RP_AUDIO_RATE = 44100, // frames a second, of a loopback
};

typedef struct rp_audio rp_audio;

// One at a time. A `loopback` plays nothing aloud, and is read by rp_audio_mix. NULL if the machine
// has no device.
rp_audio *rp_audio_open(bool loopback);
void rp_audio_close(rp_audio *audio);

// Decodes a WAV, Ogg or FLAC file from the search path, unless it has already tried to.
bool rp_audio_load(rp_audio *audio, const char *path, rp_error *error);
// Stops everything, and forgets every file.
void rp_audio_clear(rp_audio *audio);

typedef struct rp_sound {
    const char *path; // that has been loaded; any other is silent
    rp_vec3 position;
    bool everywhere; // it has no position
    float volume, pitch;
    bool loop; // until rp_audio_clear
} rp_sound;

void rp_audio_play(rp_audio *audio, const rp_sound *sound);
void rp_audio_listen(rp_audio *audio, rp_vec3 position, rp_vec3 forward);
// Advances a loopback, and writes each frame's left and right sample.
void rp_audio_mix(rp_audio *audio, float *samples, int frames);
