// Decodes images into textures. The pieces of a kit all name the same few, so each is kept once.
#include "state.h"

#include <SDL_image.h>

// RGBA bytes that the driver has room for, or NULL and SDL's error.
static SDL_Surface *decode(const rp_image *image) {
    if (!image->size || image->size > INT32_MAX) {
        SDL_SetError(image->size ? "it is too large" : "it is empty");
        return NULL;
    }
    SDL_Surface *stored = IMG_Load_RW(SDL_RWFromConstMem(image->bytes, (int)image->size), 1);
    if (!stored) return NULL;
    GLint largest;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    SDL_Surface *pixels = NULL;
    if (stored->w > largest || stored->h > largest)
        SDL_SetError("this graphics driver takes at most %d pixels a side", largest);
    else
        pixels = SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_RGBA32, 0);
    SDL_FreeSurface(stored);
    return pixels;
}

static rp_vec3 mean_color(const SDL_Surface *image) {
    const uint8_t *bytes = image->pixels;
    const size_t count = (size_t)image->w * (size_t)image->h;
    uint64_t sums[3] = {0};
    for (size_t i = 0; i < count; i++)
        for (size_t channel = 0; channel < 3; channel++) sums[channel] += bytes[4 * i + channel];
    return rp_scale(rp_vec((float)sums[0], (float)sums[1], (float)sums[2]),
                    1 / (255 * (float)count));
}

static bool upload(const rp_image *image, rp_gpu_image *made, rp_error *error) {
    if (image->fault) return rp_fail(error, RP_ERROR_NOT_FOUND, "%s", image->fault);
    SDL_Surface *pixels = decode(image);
    if (!pixels)
        return rp_fail(error, RP_ERROR_SYNTAX, "cannot use %s: %s",
                       image->name && *image->name ? image->name : "this image", SDL_GetError());
    made->mean = mean_color(pixels);
    glGenTextures(1, &made->texture);
    rp_bind_texture(RP_UNIT_COLOR, made->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels->w, pixels->h, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels->pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    SDL_FreeSurface(pixels);
    return true;
}

// One that some visual holds, or NULL.
static const rp_gpu_image *find(const rp_renderer *renderer, uint64_t hash) {
    for (const rp_visual *visual = renderer->visuals; visual; visual = visual->next)
        for (int i = 0; visual->images && i < visual->image_count; i++)
            if (visual->images[i].texture && visual->images[i].hash == hash)
                return &visual->images[i];
    return NULL;
}

void rp_image_acquire(rp_renderer *renderer, rp_visual *visual, int index, const char *name) {
    const rp_image *image = &visual->model->images[index];
    rp_gpu_image *made = &visual->images[index];
    made->hash = image->size ? rp_hash(image->bytes, image->size, 0) : 0;
    const rp_gpu_image *known = find(renderer, made->hash);
    rp_error fault;
    if (known) {
        *made = *known;
    } else if (!upload(image, made, &fault)) {
        rp_fail_in(&fault, "%s: images[%d]", name, index);
        rp_renderer_warn(renderer, &fault);
    }
}

void rp_image_release(const rp_renderer *renderer, const rp_gpu_image *image) {
    if (!find(renderer, image->hash)) glDeleteTextures(1, &image->texture);
}
