// From an image's file to a texture.
#pragma once

#include "gpu.h"
#include "model.h"

typedef enum rp_image_use {
    RP_IMAGE_NUMBERS, // a normal or gloss map
    RP_IMAGE_LIGHT,   // a colour or emissive map
    RP_IMAGE_PICTURE, // a sprite's or decal's, which is blended as it was painted
} rp_image_use;

typedef struct rp_gpu_image {
    uint64_t hash;               // of its file
    GLuint texture;              // 0 if it could not be decoded
    rp_vec3 mean;                // from 0 to 1
    float tallness;              // its height over its width
    struct SDL_Surface *decoded; // ahead of its upload, or NULL
} rp_gpu_image;

// RGBA bytes, or NULL and SDL's error. Any thread may call it.
struct SDL_Surface *rp_image_decode(const rp_image *image);
// Uses up `made->decoded`, or else decodes it. The texture is left bound.
bool rp_image_upload(const rp_image *image, rp_image_use use, rp_gpu_image *made, rp_error *error);
