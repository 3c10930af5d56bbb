#include "output.h"

#include "audio.h"

#include <alext.h>
#include <string.h>

static const float look_seconds = 1; // between looks for a device, while there is none
enum { FIRST_BLIND_TRY = 16 }; // looks, while the list of devices stays the same; then it doubles

// OpenAL hands out its extensions as object pointers.
#define EXTENSION(type, name) ((type)alcGetProcAddress(NULL, name))

static uint64_t hash_devices(void) {
    uint64_t hash = 0;
    const char *name = alcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER);
    for (; name && *name; name += strlen(name) + 1) hash = rp_hash(name, strlen(name), hash);
    return hash;
}

// NULL leaves no device open.
static ALCcontext *open_context(bool loopback) {
    static const ALCint format[] = {ALC_FORMAT_CHANNELS_SOFT,
                                    ALC_STEREO_SOFT,
                                    ALC_FORMAT_TYPE_SOFT,
                                    ALC_FLOAT_SOFT,
                                    ALC_FREQUENCY,
                                    RP_AUDIO_RATE,
                                    0};
    ALCdevice *device =
        loopback ? EXTENSION(LPALCLOOPBACKOPENDEVICESOFT, "alcLoopbackOpenDeviceSOFT")(NULL)
                 : alcOpenDevice(NULL);
    ALCcontext *context = device ? alcCreateContext(device, loopback ? format : NULL) : NULL;
    if (device && !context) alcCloseDevice(device);
    return context;
}

bool rp_output_open(rp_output *output, bool loopback) {
    *output = (rp_output){.context = open_context(loopback)};
    if (!output->context)
        *output = (rp_output){open_context(true), true, {look_seconds, 1, hash_devices()}};
    return output->context && alcMakeContextCurrent(output->context);
}

void rp_output_close(const rp_output *output) {
    ALCdevice *device = alcGetContextsDevice(output->context);
    alcMakeContextCurrent(NULL);
    alcDestroyContext(output->context);
    alcCloseDevice(device);
}

bool rp_output_works(const rp_output *output) {
    ALCint is_connected = ALC_TRUE;
    alcGetIntegerv(alcGetContextsDevice(output->context), ALC_CONNECTED, 1, &is_connected);
    return is_connected && !output->is_stand_in;
}

// ALSA prints eight lines for each try that fails, so they grow rarer until the devices change.
static bool is_time_to_try(rp_output_search *search, float seconds) {
    if ((search->until_look -= seconds) >= 0) return false;
    const uint64_t listed = hash_devices(), looks = listed == search->listed ? search->looks : 0;
    *search = (rp_output_search){look_seconds, looks + 1, listed};
    return looks % FIRST_BLIND_TRY == 0 && (looks & (looks - 1)) == 0;
}

ALCcontext *rp_output_seek(rp_output *output, float seconds) {
    return is_time_to_try(&output->search, seconds) ? open_context(false) : NULL;
}

void rp_output_replace(rp_output *output, ALCcontext *found) {
    rp_output_close(output);
    *output = (rp_output){.context = found};
    alcMakeContextCurrent(found);
}

void rp_output_mix(const rp_output *output, float *samples, int frames) {
    EXTENSION(LPALCRENDERSAMPLESSOFT, "alcRenderSamplesSOFT")
    (alcGetContextsDevice(output->context), samples, frames);
}
