// A few kilobytes of image can unpack to gigabytes, so its head is read before it is decoded.
#pragma once

#include <riposte/base.h>

enum { RP_MAX_IMAGE_SIDE = 16384, RP_MAX_IMAGE_PIXELS = 8192 * 8192 };

// Fails with RP_ERROR_LIMIT if it is too large, and with RP_ERROR_UNSUPPORTED unless it is a PNG,
// JPEG, WebP, BMP or DDS file. A TGA file has no signature, so the caller must know.
bool rp_image_check_size(const void *bytes, size_t size, bool is_tga, rp_error *error);
