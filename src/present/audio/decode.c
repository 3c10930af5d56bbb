#include "decode.h"

#include "files.h"

#include <SDL.h>
#include <sndfile.h>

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

static rp_samples *decode(SDL_RWops *stream, const char *path, rp_error *error) {
    SF_VIRTUAL_IO io = {stream_size, stream_seek, stream_read, NULL, stream_tell};
    SF_INFO info = {0};
    SNDFILE *file = stream ? sf_open_virtual(&io, SFM_READ, &info, stream) : NULL;
    if (!file) {
        rp_fail(error, RP_ERROR_SYNTAX, "%s: is not a WAV, Ogg or FLAC sound", path);
        return NULL;
    }
    rp_samples *samples = NULL;
    if (info.channels > 2 || info.frames > RP_MAX_SOUND_SAMPLES / 2)
        rp_fail(error, RP_ERROR_LIMIT, "%s: a sound may have at most 2 channels of %d samples",
                path, RP_MAX_SOUND_SAMPLES / 2);
    else
        samples = rp_allocate(
            NULL, sizeof *samples + (size_t)(info.frames * info.channels) * sizeof(float), error);
    if (samples) {
        samples->channels = info.channels;
        samples->rate = info.samplerate;
        samples->count = (int)sf_readf_float(file, samples->values, info.frames) * info.channels;
    }
    sf_close(file);
    return samples;
}

rp_samples *rp_samples_load(const char *path, rp_error *error) {
    size_t size;
    char *bytes = rp_file_read(path, &size, error);
    if (!bytes) return NULL;
    SDL_RWops *stream = SDL_RWFromConstMem(bytes, (int)size);
    rp_samples *samples = decode(stream, path, error);
    if (stream) SDL_RWclose(stream);
    rp_free(bytes);
    return samples;
}
