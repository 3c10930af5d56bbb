#include "media.h"

#include <png.h>
#include <sndfile.h>

#include <stdio.h>
#include <stdlib.h>

const char *bake_file(const char *text, const char *name) {
    write_source("things/thing.lua", text);
    const test_result result = bake_scratch();
    RP_EXPECT(result.status == 0, "%s", result.err);
    char path[200];
    snprintf(path, sizeof path, "out/things/%s", name);
    return test_scratch(path);
}

recording recording_read(const char *path) {
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    RP_EXPECT(file && info.channels == 1 && info.frames > 0, "%s", path);
    const recording sound = {calloc((size_t)info.frames, sizeof(float)), (int)info.frames,
                             info.samplerate};
    RP_EXPECT_EQ(sf_read_float(file, sound.samples, info.frames), info.frames);
    sf_close(file);
    return sound;
}

bitmap bitmap_read(const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    RP_EXPECT(png_image_begin_read_from_file(&image, path), "%s: %s", path, image.message);
    image.format = PNG_FORMAT_RGB;
    const bitmap read = {calloc((size_t)image.width * image.height, 3), (int)image.width,
                         (int)image.height};
    RP_EXPECT(png_image_finish_read(&image, NULL, read.pixels, 0, NULL), "%s", path);
    return read;
}
