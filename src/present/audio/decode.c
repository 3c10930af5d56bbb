#include "decode.h"

#include "files.h"

#include <SDL.h>
#include <sndfile.h>

enum { MAX_FILE_SIZE = 128 << 20 }; // bytes

// libsndfile reads memory only through callbacks. SDL's streams do the work.
static sf_count_t stream_size(void *stream) {
    return SDL_RWsize(stream);
}

static sf_count_t stream_seek(sf_count_t offset, int whence, void *stream) {
    return SDL_RWseek(stream, offset, whence);
}

static sf_count_t stream_read(void *bytes, sf_count_t count, void *stream) {
    return (sf_count_t)SDL_RWread(stream, bytes, 1, (size_t)count);
}

static sf_count_t stream_tell(void *stream) {
    return SDL_RWtell(stream);
}

struct rp_decoder {
    char *bytes;
    SDL_RWops *stream;
    SNDFILE *file;
    SF_INFO info;
};

rp_decoder *rp_decoder_open(const char *path, int *channels, int *rate, rp_error *error) {
    SF_VIRTUAL_IO io = {stream_size, stream_seek, stream_read, NULL, stream_tell};
    size_t size;
    rp_decoder *d = rp_allocate(NULL, sizeof *d, error);
    if (d) d->bytes = rp_file_read_up_to(path, MAX_FILE_SIZE, &size, error);
    if (!d || !d->bytes) {
        rp_free(d);
        return NULL;
    }
    d->stream = SDL_RWFromConstMem(d->bytes, (int)size);
    if (d->stream) d->file = sf_open_virtual(&io, SFM_READ, &d->info, d->stream);
    *channels = d->info.channels;
    *rate = d->info.samplerate;
    if (!d->file)
        rp_fail(error, RP_ERROR_SYNTAX, "%s: is not a WAV, Ogg or FLAC sound", path);
    else if (d->info.channels > 2 || d->info.frames > RP_MAX_SOUND_SAMPLES / 2)
        rp_fail(error, RP_ERROR_LIMIT, "%s: a sound may have at most 2 channels of %d samples",
                path, RP_MAX_SOUND_SAMPLES / 2);
    else
        return d;
    rp_decoder_close(d);
    return NULL;
}

void rp_decoder_close(rp_decoder *decoder) {
    if (!decoder) return;
    if (decoder->file) sf_close(decoder->file);
    if (decoder->stream) SDL_RWclose(decoder->stream);
    rp_free(decoder->bytes);
    rp_free(decoder);
}

int rp_decoder_loop(rp_decoder *decoder, float *values, int count) {
    sf_count_t filled = sf_read_float(decoder->file, values, count);
    while (filled < count && sf_seek(decoder->file, 0, SEEK_SET) == 0) {
        const sf_count_t added = sf_read_float(decoder->file, values + filled, count - filled);
        if (added <= 0) break;
        filled += added;
    }
    return (int)filled;
}

rp_samples *rp_samples_load(const char *path, rp_error *error) {
    int channels, rate;
    rp_decoder *decoder = rp_decoder_open(path, &channels, &rate, error);
    if (!decoder) return NULL;
    const sf_count_t count = decoder->info.frames * channels;
    rp_samples *samples = rp_allocate(NULL, sizeof *samples + (size_t)count * sizeof(float), error);
    if (samples)
        *samples =
            (rp_samples){channels, rate, (int)sf_read_float(decoder->file, samples->values, count)};
    rp_decoder_close(decoder);
    return samples;
}
