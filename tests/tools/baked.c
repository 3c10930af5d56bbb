#include "baked.h"

#include <png.h>
#include <sndfile.h>

#include <stdlib.h>
#include <string.h>

test_result baked_from(const char *source) {
    static const char baker[] = RP_BUILD_DIR "/riposte-bake";
    test_write("art/source.lua", source, strlen(source));
    test_write("out/.keep", "", 0);
    return test_run((const char *[]){baker, test_scratch("art"), test_scratch("out"), NULL});
}

void expect_refused(const char *source, const char *cause) {
    const test_result result = baked_from(source);
    RP_EXPECT(result.status == 1 && strstr(result.err, "source.lua:1:") &&
                  strstr(result.err, cause),
              "%s gave %d: %s", source, result.status, result.err);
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
    const bitmap read = {malloc((size_t)image.width * image.height * 3), (int)image.width,
                         (int)image.height};
    RP_EXPECT(png_image_finish_read(&image, NULL, read.pixels, 0, NULL), "%s", path);
    return read;
}
