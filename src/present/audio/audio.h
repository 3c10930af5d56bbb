// Sound, on OpenAL. Every function accepts a NULL rp_audio, so a game plays on in silence.
#pragma once

#include <riposte/math.h>

enum {
    RP_AUDIO_VOICES = 32,  // sounds at once; when all are busy, the oldest is cut off
    RP_AUDIO_LOOPS = 32,   // further loops are not heard
    RP_AUDIO_RATE = 44100, // frames a second, of a loopback
};

typedef enum rp_sound_group {
    RP_GROUP_EFFECTS,
    RP_GROUP_AMBIENCE, // every loop
    RP_GROUP_MUSIC,
    RP_GROUPS,
} rp_sound_group;

typedef struct rp_audio rp_audio;

// One at a time. A `loopback` plays nothing aloud, and is read by rp_audio_mix. While the machine
// has no device, rp_audio_advance looks for one. NULL for want of memory.
rp_audio *rp_audio_open(bool loopback);
void rp_audio_close(rp_audio *audio);

// Decodes a WAV, Ogg or FLAC file from the search path, unless it has already tried to.
bool rp_audio_load(rp_audio *audio, const char *path, rp_error *error);
// Stops everything but the music, and forgets every file.
void rp_audio_clear(rp_audio *audio);

typedef struct rp_sound {
    const char *path; // that has been loaded; any other is silent
    rp_vec3 position;
    bool everywhere; // it has no position
    float volume, pitch;
    bool loop; // until rp_audio_clear
    // Of the sounds that share a `family`, at most `voices` play; the oldest gives way. 0 is any.
    const void *family;
    int voices;
    uint64_t cause; // the id of an event, or 0
} rp_sound;

void rp_audio_play(rp_audio *audio, const rp_sound *sound);
// Stops the sounds of that cause.
void rp_audio_withdraw(rp_audio *audio, uint64_t cause);
void rp_audio_listen(rp_audio *audio, rp_vec3 position, rp_vec3 forward);
// From 0 to 1; each starts at 1. It acts on what is playing, too.
void rp_audio_set_volume(rp_audio *audio, rp_sound_group group, float volume);

// Fades over some seconds to a file of the search path, which loops and is decoded as it plays.
// NULL fades to silence. The piece that is playing plays on. If it fails, nothing changes.
bool rp_audio_music(rp_audio *audio, const char *path, float seconds, rp_error *error);
// Feeds and fades the music. Call it every frame.
void rp_audio_advance(rp_audio *audio, float seconds);

// Advances a loopback, and writes each frame's left and right sample.
void rp_audio_mix(rp_audio *audio, float *samples, int frames);
