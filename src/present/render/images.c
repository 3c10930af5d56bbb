// Decodes images into textures. The pieces of a kit all name the same few, so each is kept once.
#include "state.h"

#include "dds.h"
#include "files.h"

#include <SDL_image.h>
#include <string.h>

// A TGA file has no signature to be known by, so its name must say.
static SDL_Surface *decode_file(const rp_image *image) {
    if (rp_is_dds(image->bytes, image->size)) return rp_dds_decode(image->bytes, image->size);
    const char *dot = image->name ? strrchr(image->name, '.') : NULL;
    return IMG_LoadTyped_RW(SDL_RWFromConstMem(image->bytes, (int)image->size), 1,
                            dot && !SDL_strcasecmp(dot, ".tga") ? "TGA" : NULL);
}

// RGBA bytes that the driver has room for, or NULL and SDL's error.
static SDL_Surface *decode(const rp_image *image) {
    if (!image->size || image->size > INT32_MAX) {
        SDL_SetError(image->size ? "it is too large" : "it is empty");
        return NULL;
    }
    SDL_Surface *stored = decode_file(image);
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

static bool upload(const rp_image *image, bool premultiply, rp_gpu_image *made, rp_error *error) {
    if (image->fault) return rp_fail(error, RP_ERROR_NOT_FOUND, "%s", image->fault);
    SDL_Surface *pixels = decode(image);
    if (!pixels)
        return rp_fail(error, RP_ERROR_SYNTAX, "cannot use %s: %s",
                       image->name && *image->name ? image->name : "this image", SDL_GetError());
    made->mean = mean_color(pixels);
    made->tallness = (float)pixels->h / (float)pixels->w;
    if (premultiply) // so that the colours of clear pixels do not bleed into an edge
        SDL_PremultiplyAlpha(pixels->w, pixels->h, SDL_PIXELFORMAT_ARGB8888, pixels->pixels,
                             pixels->pitch, SDL_PIXELFORMAT_ARGB8888, pixels->pixels,
                             pixels->pitch);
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
    } else if (!upload(image, false, made, &fault)) {
        rp_fail_in(&fault, "%s: images[%d]", name, index);
        rp_renderer_warn(renderer, &fault);
    }
}

void rp_image_release(const rp_renderer *renderer, const rp_gpu_image *image) {
    if (!find(renderer, image->hash)) glDeleteTextures(1, &image->texture);
}

static void load_picture(rp_renderer *renderer, const char *path, rp_gpu_image *made) {
    char name[RP_PATH_SIZE];
    rp_error fault;
    rp_image image = {.name = name};
    if (rp_path_resolve(name, NULL, path, &fault))
        image.bytes = rp_file_read(name, &image.size, &fault);
    if (image.bytes && upload(&image, true, made, &fault)) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    } else {
        rp_renderer_warn(renderer, &fault);
    }
    rp_free(image.bytes);
}

rp_gpu_image rp_picture_find(rp_renderer *renderer, const char *path) {
    if (!path) return (rp_gpu_image){0};
    const uint64_t hash = rp_hash(path, strlen(path), 0);
    for (int i = 0; i < renderer->pictures.count; i++)
        if (renderer->pictures.items[i].hash == hash) return renderer->pictures.items[i];
    rp_gpu_image *made = RP_GROW(renderer->pictures, 1);
    if (!made) return (rp_gpu_image){0};
    *made = (rp_gpu_image){.hash = hash};
    load_picture(renderer, path, made);
    return *made;
}

void rp_paint_image(rp_renderer *renderer, rp_canvas *canvas, const char *path, rp_rect rect,
                    rp_color color) {
    const rp_gpu_image image = rp_picture_find(renderer, path);
    if (!image.texture) return;
    const float width = rp_min(rect.width, rect.height / image.tallness);
    const float height = width * image.tallness;
    rp_canvas_image(canvas, image.texture,
                    (rp_rect){rect.x + (rect.width - width) / 2,
                              rect.y + (rect.height - height) / 2, width, height},
                    color);
}

void rp_renderer_refresh(rp_renderer *renderer) {
    for (int i = 0; i < renderer->pictures.count; i++)
        glDeleteTextures(1, &renderer->pictures.items[i].texture);
    renderer->pictures.count = 0;
    renderer->warning = (rp_error){0};
}
