// DirectDraw Surface files, which SDL_image does not read.
#pragma once

#include <SDL_surface.h>

#include <stdbool.h>

bool rp_is_dds(const uint8_t *file, size_t size);
// The first image's largest level, or NULL and SDL's error. It reads DXT1, DXT3 and DXT5, also as
// BC1 to BC3, and uncompressed colour.
SDL_Surface *rp_dds_decode(const uint8_t *file, size_t size);
