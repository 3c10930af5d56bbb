// `sound`: cleans a signal's ends, sets its level and writes it as a WAV file.
#include "signals.h"

#include "verbs.h"

#include <SDL_rwops.h>
#include <sndfile.h>

enum {
    FADE_IN = 12,     // samples: under a third of a millisecond, so that a blow stays sharp
    FADE_OUT = 900,   // 20 ms
    HEADER_SIZE = 44, // bytes, of a WAV file of plain 16-bit samples
};

// Takes out what lies under 20 Hz, which nobody hears and which would cost headroom.
static bake_signal *push_without_drift(lua_State *lua, const bake_signal *in) {
    bake_signal *out = bake_new_signal(lua, in->count);
    double drift = 0;
    for (int i = 0; i < in->count; i++) {
        drift += (in->samples[i] - drift) * (2 * RP_PI * 20 / BAKE_SAMPLE_RATE);
        out->samples[i] = in->samples[i] - (float)drift;
    }
    return out;
}

// Drops the tail that is 54 dB under the peak, where it would only hold a voice.
static void close_ends(bake_signal *signal) {
    const float gain = bake_gain_for_peak(signal, 54);
    while (signal->count > FADE_OUT && rp_abs(signal->samples[signal->count - 1]) * gain < 1)
        signal->count--;
    for (int i = 0; i < signal->count; i++)
        signal->samples[i] *= rp_smoothstep((float)i / FADE_IN) *
                              rp_smoothstep((float)(signal->count - 1 - i) / FADE_OUT);
}

// Fades the end into the start at equal power, so the last sample leads on to the first.
static void close_loop(bake_signal *signal, int overlap) {
    signal->count -= overlap;
    for (int i = 0; i < overlap; i++) {
        const float angle = RP_PI / 2 * (float)i / (float)overlap;
        signal->samples[i] =
            signal->samples[i] * rp_sin(angle) + signal->samples[signal->count + i] * rp_cos(angle);
    }
}

// libsndfile writes to memory only through callbacks. SDL's streams do the work.
static sf_count_t stream_size(void *stream) {
    return SDL_RWsize(stream);
}

static sf_count_t stream_seek(sf_count_t offset, int whence, void *stream) {
    return SDL_RWseek(stream, offset, whence);
}

static sf_count_t stream_write(const void *bytes, sf_count_t count, void *stream) {
    return (sf_count_t)SDL_RWwrite(stream, bytes, 1, (size_t)count);
}

static sf_count_t stream_tell(void *stream) {
    return SDL_RWtell(stream);
}

// Such a stream cannot grow, so `size` is that of the whole file.
static bool encode(const short *samples, int count, void *bytes, size_t size) {
    SF_VIRTUAL_IO io = {stream_size, stream_seek, NULL, stream_write, stream_tell};
    SF_INFO info = {
        .samplerate = BAKE_SAMPLE_RATE, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SDL_RWops *stream = SDL_RWFromMem(bytes, (int)size);
    if (!stream) return false;
    SNDFILE *wav = sf_open_virtual(&io, SFM_WRITE, &info, stream);
    const bool is_whole = wav && sf_write_short(wav, samples, count) == count &&
                          SDL_RWtell(stream) == SDL_RWsize(stream);
    const bool is_closed = wav && sf_close(wav) == 0;
    SDL_RWclose(stream);
    return is_whole && is_closed;
}

// Rounds the samples here, since the library's rounding may differ from one build to the next.
static void write_wav(bake_table def, const bake_signal *signal, float gain) {
    const size_t size = (size_t)signal->count * sizeof(short);
    short *samples = bake_push_scratch(def.lua, size);
    for (int i = 0; i < signal->count; i++)
        samples[i] = (short)rp_floor(signal->samples[i] * gain * 32767 + 0.5f);
    char *bytes = bake_push_scratch(def.lua, HEADER_SIZE + size);
    if (!encode(samples, signal->count, bytes, HEADER_SIZE + size))
        bake_fail(def, NULL, "cannot be encoded");
    bake_write(def.lua, bake_text(def, "name", ""), ".wav", bytes, HEADER_SIZE + size);
}

static int verb_sound(lua_State *lua) {
    const bake_table def = bake_open(lua, 1, "sound", "... name! db loop");
    bake_signal *signal = push_without_drift(lua, bake_signal_item(def, 0));
    const int overlap = bake_samples(def, "loop", 0);
    if (2 * overlap > signal->count) bake_fail(def, "loop", "is over half the signal's length");
    if (overlap > 0)
        close_loop(signal, overlap);
    else
        close_ends(signal);
    write_wav(def, signal, bake_gain_for_peak(signal, bake_range(def, "db", -3, -60, -1)));
    return 0;
}

void bake_register_wav(lua_State *lua) {
    lua_register(lua, "sound", verb_sound);
}
