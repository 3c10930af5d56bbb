#include "audio.h"

#include "music.h"
#include "output.h"

#include <al.h>
#include <alext.h>
#include <jansson.h>

static const float resume_seconds = 1; // over which music comes back on a new device

struct rp_audio {
    rp_output output;
    json_t *buffers; // by path; 0 for a file that could not be read
    ALuint sources[RP_AUDIO_VOICES + RP_AUDIO_LOOPS];
    uint64_t started[RP_AUDIO_VOICES]; // the value of `plays` as each voice last began
    const void *families[RP_AUDIO_VOICES];
    uint64_t causes[RP_AUDIO_VOICES];
    float loudness[RP_AUDIO_VOICES + RP_AUDIO_LOOPS]; // of each source, before its group's volume
    float volumes[RP_GROUPS];
    rp_music music;
    uint64_t plays;
    rp_sound loops[RP_AUDIO_LOOPS]; // whose paths are keys of `buffers`
    int loop_count;
};

// Frees all that belongs to the device.
static void disconnect(rp_audio *audio) {
    rp_audio_clear(audio);
    rp_music_stop(&audio->music);
    alDeleteSources(RP_COUNT(audio->sources), audio->sources);
}

rp_audio *rp_audio_open(bool loopback) {
    rp_audio *audio = rp_allocate(NULL, sizeof *audio, NULL);
    if (!audio || !rp_output_open(&audio->output, loopback)) {
        rp_free(audio);
        return NULL;
    }
    audio->buffers = json_object();
    alGenSources(RP_COUNT(audio->sources), audio->sources);
    for (int i = 0; i < RP_GROUPS; i++) audio->volumes[i] = 1;
    return audio;
}

void rp_audio_close(rp_audio *audio) {
    if (!audio) return;
    disconnect(audio);
    rp_output_close(&audio->output);
    json_decref(audio->buffers);
    rp_free(audio);
}

bool rp_audio_load(rp_audio *audio, const char *path, rp_error *error) {
    if (!audio || json_object_get(audio->buffers, path)) return true;
    rp_samples *samples = rp_samples_load(path, error);
    ALuint buffer = 0;
    if (samples) {
        alGenBuffers(1, &buffer);
        alBufferData(buffer,
                     samples->channels == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32,
                     samples->values, samples->count * (int)sizeof(float), samples->rate);
    }
    json_object_set_new(audio->buffers, path, json_integer(buffer));
    rp_free(samples);
    return buffer != 0;
}

void rp_audio_clear(rp_audio *audio) {
    if (!audio) return;
    alSourceStopv(RP_COUNT(audio->sources), audio->sources);
    for (int i = 0; i < RP_COUNT(audio->sources); i++) alSourcei(audio->sources[i], AL_BUFFER, 0);
    const char *path;
    json_t *buffer;
    json_object_foreach(audio->buffers, path, buffer) {
        alDeleteBuffers(1, &(ALuint){(ALuint)json_integer_value(buffer)});
    }
    json_object_clear(audio->buffers);
    audio->loop_count = 0;
}

// The oldest of a family that is at its limit; or else one that is silent; or else the oldest.
static int take_voice(rp_audio *audio, const rp_sound *sound) {
    int oldest = 0, silent = -1, eldest_kin = -1, kin = 0;
    for (int i = 0; i < RP_AUDIO_VOICES; i++) {
        ALint state;
        alGetSourcei(audio->sources[i], AL_SOURCE_STATE, &state);
        if (audio->started[i] < audio->started[oldest]) oldest = i;
        if (state != AL_PLAYING) silent = i;
        if (state != AL_PLAYING || audio->families[i] != sound->family) continue;
        if (kin++ == 0 || audio->started[i] < audio->started[eldest_kin]) eldest_kin = i;
    }
    int voice = silent >= 0 ? silent : oldest;
    if (sound->voices > 0 && kin >= sound->voices) voice = eldest_kin;
    audio->started[voice] = ++audio->plays;
    audio->families[voice] = sound->family;
    audio->causes[voice] = sound->cause;
    alSourceStop(audio->sources[voice]);
    return voice;
}

static void set_gain(const rp_audio *audio, int voice) {
    const rp_sound_group group = voice < RP_AUDIO_VOICES ? RP_GROUP_EFFECTS : RP_GROUP_AMBIENCE;
    alSourcef(audio->sources[voice], AL_GAIN, audio->loudness[voice] * audio->volumes[group]);
}

// Loops of one file start apart, or they would sound as one. OpenAL refuses a start past the end.
static ALint start_of_loop(ALuint buffer, int loop) {
    ALint bytes = 0, bits = 0, channels = 0;
    alGetBufferi(buffer, AL_SIZE, &bytes);
    alGetBufferi(buffer, AL_BITS, &bits);
    alGetBufferi(buffer, AL_CHANNELS, &channels);
    return bytes > 0 ? loop * 3571 % (bytes / (channels * bits / 8)) : 0;
}

void rp_audio_play(rp_audio *audio, const rp_sound *sound) {
    if (!audio || (sound->loop && audio->loop_count == RP_AUDIO_LOOPS)) return;
    void *loaded = json_object_iter_at(audio->buffers, sound->path);
    const ALint buffer = (ALint)json_integer_value(json_object_iter_value(loaded));
    if (!buffer) return;
    if (sound->loop) {
        audio->loops[audio->loop_count] = *sound;
        audio->loops[audio->loop_count].path = json_object_iter_key(loaded);
    }
    const int voice =
        sound->loop ? RP_AUDIO_VOICES + audio->loop_count++ : take_voice(audio, sound);
    const ALuint source = audio->sources[voice];
    const rp_vec3 at = sound->everywhere ? rp_vec(0, 0, 0) : sound->position;
    alSourcei(source, AL_BUFFER, buffer);
    alSourcei(source, AL_LOOPING, sound->loop);
    alSourcei(source, AL_SOURCE_RELATIVE, sound->everywhere);
    alSourcei(source, AL_SOURCE_SPATIALIZE_SOFT, !sound->everywhere);
    alSource3f(source, AL_POSITION, at.x, at.y, at.z);
    // Metres within which it is at full volume. A duel fits inside; a fire must be walked up to.
    alSourcef(source, AL_REFERENCE_DISTANCE, sound->loop ? 1.5f : 4);
    audio->loudness[voice] = sound->volume;
    set_gain(audio, voice);
    alSourcef(source, AL_PITCH, sound->pitch);
    alSourcei(source, AL_SAMPLE_OFFSET,
              sound->loop ? start_of_loop((ALuint)buffer, audio->loop_count - 1) : 0);
    alSourcePlay(source);
}

void rp_audio_withdraw(rp_audio *audio, uint64_t cause) {
    for (int i = 0; audio && i < RP_AUDIO_VOICES; i++)
        if (audio->causes[i] == cause) alSourceStop(audio->sources[i]);
}

void rp_audio_listen(rp_audio *audio, rp_vec3 position, rp_vec3 forward) {
    if (!audio) return;
    alListener3f(AL_POSITION, position.x, position.y, position.z);
    const bool has_heading = forward.x != 0 || forward.z != 0; // OpenAL needs two axes that differ
    alListenerfv(AL_ORIENTATION, (const ALfloat[]){forward.x, forward.y, forward.z, 0, has_heading,
                                                   has_heading ? 0 : forward.y});
}

void rp_audio_set_volume(rp_audio *audio, rp_sound_group group, float volume) {
    if (!audio) return;
    audio->volumes[group] = volume;
    for (int i = 0; i < RP_COUNT(audio->sources); i++) set_gain(audio, i);
    rp_audio_advance(audio, 0);
}

bool rp_audio_music(rp_audio *audio, const char *path, float seconds, rp_error *error) {
    return !audio || rp_music_play(&audio->music, path, seconds, error);
}

// Buffers and sources belong to a device, so all that was loaded, and all that lasts, begins again.
static void resume(rp_audio *audio, const rp_audio *before) {
    const char *path;
    json_t *buffer;
    json_object_foreach(before->buffers, path, buffer) rp_audio_load(audio, path, NULL);
    for (int i = 0; i < before->loop_count; i++) rp_audio_play(audio, &before->loops[i]);
    for (int i = 0; i < RP_MUSIC_DECKS; i++)
        if (before->music.decks[i].wanted)
            rp_audio_music(audio, before->music.decks[i].path, resume_seconds, NULL);
}

// Until another opens, the lost device takes every call and does nothing.
static void reconnect(rp_audio *audio, float seconds) {
    ALCcontext *found = rp_output_seek(&audio->output, seconds);
    if (!found) return;
    const rp_audio before = *audio;
    audio->buffers = json_copy(before.buffers); // which is about to be emptied
    disconnect(audio);
    rp_output_replace(&audio->output, found);
    alGenSources(RP_COUNT(audio->sources), audio->sources);
    resume(audio, &before);
    json_decref(before.buffers);
}

void rp_audio_advance(rp_audio *audio, float seconds) {
    if (!audio) return;
    if (rp_output_works(&audio->output))
        rp_music_advance(&audio->music, seconds, audio->volumes[RP_GROUP_MUSIC]);
    else
        reconnect(audio, seconds);
}

void rp_audio_mix(rp_audio *audio, float *samples, int frames) {
    if (audio) rp_output_mix(&audio->output, samples, frames);
}
