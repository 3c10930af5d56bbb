#include "audio.h"

#include "decode.h"

#include <al.h>
#include <alext.h>
#include <jansson.h>

struct rp_audio {
    ALCdevice *device;
    ALCcontext *context;
    json_t *buffers; // by path; 0 for a file that could not be read
    ALuint sources[RP_AUDIO_VOICES + RP_AUDIO_LOOPS];
    uint64_t started[RP_AUDIO_VOICES]; // the value of `plays` as each voice last began
    uint64_t plays;
    int loop_count;
};

// OpenAL hands out its extensions as object pointers.
#define EXTENSION(type, name) ((type)alcGetProcAddress(NULL, name))

rp_audio *rp_audio_open(bool loopback) {
    static const ALCint format[] = {ALC_FORMAT_CHANNELS_SOFT,
                                    ALC_STEREO_SOFT,
                                    ALC_FORMAT_TYPE_SOFT,
                                    ALC_FLOAT_SOFT,
                                    ALC_FREQUENCY,
                                    RP_AUDIO_RATE,
                                    0};
    rp_audio *audio = rp_allocate(NULL, sizeof *audio, NULL);
    if (!audio) return NULL;
    audio->buffers = json_object();
    audio->device = loopback
                        ? EXTENSION(LPALCLOOPBACKOPENDEVICESOFT, "alcLoopbackOpenDeviceSOFT")(NULL)
                        : alcOpenDevice(NULL);
    if (audio->device) audio->context = alcCreateContext(audio->device, loopback ? format : NULL);
    if (!audio->context) {
        rp_audio_close(audio);
        return NULL;
    }
    alcMakeContextCurrent(audio->context);
    alGenSources(RP_COUNT(audio->sources), audio->sources);
    return audio;
}

void rp_audio_close(rp_audio *audio) {
    if (!audio) return;
    if (audio->context) {
        rp_audio_clear(audio);
        alDeleteSources(RP_COUNT(audio->sources), audio->sources);
        alcMakeContextCurrent(NULL);
        alcDestroyContext(audio->context);
    }
    if (audio->device) alcCloseDevice(audio->device);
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

// One that is silent, or else the oldest.
static ALuint take_voice(rp_audio *audio) {
    int best = 0;
    ALint state = AL_PLAYING;
    for (int i = 0; i < RP_AUDIO_VOICES && state == AL_PLAYING; i++) {
        alGetSourcei(audio->sources[i], AL_SOURCE_STATE, &state);
        if (state != AL_PLAYING || audio->started[i] < audio->started[best]) best = i;
    }
    audio->started[best] = ++audio->plays;
    alSourceStop(audio->sources[best]);
    return audio->sources[best];
}

void rp_audio_play(rp_audio *audio, const rp_sound *sound) {
    if (!audio || (sound->loop && audio->loop_count == RP_AUDIO_LOOPS)) return;
    const ALint buffer = (ALint)json_integer_value(json_object_get(audio->buffers, sound->path));
    if (!buffer) return;
    const ALuint source =
        sound->loop ? audio->sources[RP_AUDIO_VOICES + audio->loop_count++] : take_voice(audio);
    const rp_vec3 at = sound->everywhere ? rp_vec(0, 0, 0) : sound->position;
    alSourcei(source, AL_BUFFER, buffer);
    alSourcei(source, AL_LOOPING, sound->loop);
    alSourcei(source, AL_SOURCE_RELATIVE, sound->everywhere);
    alSourcei(source, AL_SOURCE_SPATIALIZE_SOFT, !sound->everywhere);
    alSource3f(source, AL_POSITION, at.x, at.y, at.z);
    // Metres within which it is at full volume. A duel fits inside; a fire must be walked up to.
    alSourcef(source, AL_REFERENCE_DISTANCE, sound->loop ? 1.5f : 4);
    alSourcef(source, AL_GAIN, sound->volume);
    alSourcef(source, AL_PITCH, sound->pitch);
    // Loops of one file start apart, or they would sound as one.
    alSourcei(source, AL_SAMPLE_OFFSET, sound->loop ? (audio->loop_count - 1) * 3571 : 0);
    alSourcePlay(source);
}

void rp_audio_listen(rp_audio *audio, rp_vec3 position, rp_vec3 forward) {
    if (!audio) return;
    alListener3f(AL_POSITION, position.x, position.y, position.z);
    alListenerfv(AL_ORIENTATION, (const ALfloat[]){forward.x, forward.y, forward.z, 0, 1, 0});
}

void rp_audio_mix(rp_audio *audio, float *samples, int frames) {
    if (audio)
        EXTENSION(LPALCRENDERSAMPLESSOFT, "alcRenderSamplesSOFT")(audio->device, samples, frames);
}
