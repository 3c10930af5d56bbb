// Decodes an image, and uploads it with its mipmaps.
#include "textures.h"

#include "dds.h"
#include "image_size.h"

#include <SDL_image.h>
#include <string.h>

// A TGA file has no signature to be known by, so its name must say.
static SDL_Surface *decode_file(const rp_image *image) {
    const char *dot = image->name ? strrchr(image->name, '.') : NULL;
    const bool is_tga = dot && !SDL_strcasecmp(dot, ".tga");
    rp_error error;
    if (!rp_image_check_size(image->bytes, image->size, is_tga, &error)) {
        SDL_SetError("%s", error.message);
        return NULL;
    }
    if (rp_is_dds(image->bytes, image->size)) return rp_dds_decode(image->bytes, image->size);
    return IMG_LoadTyped_RW(SDL_RWFromConstMem(image->bytes, (int)image->size), 1,
                            is_tga ? "TGA" : NULL);
}

SDL_Surface *rp_image_decode(const rp_image *image) {
    if (!image->size || image->size > INT32_MAX) {
        SDL_SetError(image->size ? "it is too large" : "it is empty");
        return NULL;
    }
    SDL_Surface *stored = decode_file(image);
    SDL_Surface *pixels =
        stored ? SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(stored);
    return pixels;
}

static rp_vec3 mean_color(const uint8_t *bytes, size_t count) {
    uint64_t sums[3] = {0};
    for (size_t i = 0; i < count; i++)
        for (size_t channel = 0; channel < 3; channel++) sums[channel] += bytes[4 * i + channel];
    return rp_scale(rp_vec((float)sums[0], (float)sums[1], (float)sums[2]),
                    1 / (255 * (float)count));
}

// It frees a picture that the driver has no room for, and leaves SDL's error.
static SDL_Surface *if_it_fits(SDL_Surface *pixels) {
    GLint largest;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    if (!pixels || (pixels->w <= largest && pixels->h <= largest)) return pixels;
    SDL_FreeSurface(pixels);
    SDL_SetError("this graphics driver takes at most %d pixels a side", largest);
    return NULL;
}

// Each channel of a pixel in sixteen bits, so that one addition sums all four.
static uint64_t spread(uint32_t pixel) {
    return (pixel | (uint64_t)pixel << 24) & 0x00FF00FF00FF00FF;
}

static uint32_t mean_of_numbers(const uint32_t four[4]) {
    const uint64_t sums =
        spread(four[0]) + spread(four[1]) + spread(four[2]) + spread(four[3]) + spread(0x02020202);
    const uint64_t means = sums >> 2 & spread(UINT32_MAX);
    return (uint32_t)(means | means >> 24);
}

// Light is near enough the square of an sRGB value. A plain mean would darken fine patterns.
static uint32_t mean_of_light(const uint32_t four[4]) {
    const uint32_t plain = mean_of_numbers(four);
    const uint8_t *bytes = (const uint8_t *)four;
    uint8_t mean[4];
    memcpy(mean, &plain, sizeof mean);
    for (int channel = 0; channel < 3; channel++) {
        int sum = 0;
        for (int i = channel; i < 16; i += 4) sum += bytes[i] * bytes[i];
        mean[channel] = (uint8_t)(rp_sqrt((float)sum) / 2 + 0.5f);
    }
    uint32_t pixel;
    memcpy(&pixel, mean, sizeof pixel);
    return pixel;
}

// In place: each pixel of the next level is the mean of four.
static void halve(uint32_t *pixels, size_t width, size_t height, rp_image_use use) {
    const size_t right = width > 1, below = height > 1 ? width : 0;
    uint32_t *to = pixels;
    for (size_t y = 0; y < SDL_max(height / 2, 1); y++) {
        const uint32_t *from = pixels + 2 * y * width;
        for (size_t x = 0; x < SDL_max(width / 2, 1); x++, from += 2) {
            const uint32_t four[] = {from[0], from[right], from[below], from[below + right]};
            *to++ = use == RP_IMAGE_LIGHT ? mean_of_light(four) : mean_of_numbers(four);
        }
    }
}

// Spoils the picture, and returns its mean colour. For glGenerateMipmap, a software driver would
// compile shaders for 0.1 s.
static rp_vec3 upload_levels(SDL_Surface *pixels, rp_image_use use) {
    enum { SMALL = 128 * 128 }; // pixels: enough for a mean
    rp_vec3 mean = {-1, -1, -1};
    for (int level = 0; (pixels->w | pixels->h) >> level; level++) {
        const int width = SDL_max(pixels->w >> level, 1), height = SDL_max(pixels->h >> level, 1);
        const size_t count = (size_t)width * (size_t)height;
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     pixels->pixels);
        if (mean.x < 0 && count <= SMALL) mean = mean_color(pixels->pixels, count);
        halve(pixels->pixels, (size_t)width, (size_t)height, use);
    }
    return mean;
}

bool rp_image_upload(const rp_image *image, rp_image_use use, rp_gpu_image *made, rp_error *error) {
    if (image->fault) return rp_fail(error, RP_ERROR_NOT_FOUND, "%s", image->fault);
    SDL_Surface *pixels = if_it_fits(made->decoded ? made->decoded : rp_image_decode(image));
    made->decoded = NULL;
    if (!pixels)
        return rp_fail(error, RP_ERROR_SYNTAX, "cannot use %s: %s",
                       image->name && *image->name ? image->name : "this image", SDL_GetError());
    made->tallness = (float)pixels->h / (float)pixels->w;
    if (use == RP_IMAGE_PICTURE) // so that the colours of clear pixels do not bleed into an edge
        SDL_PremultiplyAlpha(pixels->w, pixels->h, SDL_PIXELFORMAT_ARGB8888, pixels->pixels,
                             pixels->pitch, SDL_PIXELFORMAT_ARGB8888, pixels->pixels,
                             pixels->pitch);
    glGenTextures(1, &made->texture);
    rp_bind_texture(RP_UNIT_COLOR, made->texture);
    made->mean = upload_levels(pixels, use);
    SDL_FreeSurface(pixels);
    return true;
}
