#include "converted.h"

#include "files.h"

#include <SDL_image.h>
#include <string.h>

const char converter[] = RP_BUILD_DIR "/riposte-convert";

const char *write_text(const char *relative, const char *text) {
    return test_write(relative, text, strlen(text));
}

void write_tga(const char *relative, uint8_t red) {
    const uint8_t bytes[] = {0, 0, 2, [12] = 1, [14] = 1, [16] = 24, [18] = 30, 20, red};
    test_write(relative, bytes, sizeof bytes);
}

rp_model *converted_within(const char *file, const char *top) {
    const char *output = test_scratch("out/model.glb");
    rp_error error;
    RP_EXPECT(rp_files_start(NULL, &error) && rp_folder_make(test_scratch("out"), &error));
    const test_result result =
        test_run((const char *[]){converter, file, output, top ? "--within" : NULL, top, NULL});
    RP_EXPECT(result.status == 0, "%s", result.err);
    rp_model *model = rp_model_open(output, NULL, &error);
    RP_EXPECT(model, "%s", error.message);
    return model;
}

rp_model *converted(const char *file) {
    return converted_within(file, NULL);
}

int converted_red(const rp_model *model) {
    const int index = model->materials[model->meshes[0].material].color_map.image;
    if (index == RP_NONE) return -1;
    const rp_image *image = &model->images[index];
    RP_EXPECT(image->size > 4 && !memcmp(image->bytes, "\x89PNG", 4));
    SDL_Surface *stored = IMG_Load_RW(SDL_RWFromConstMem(image->bytes, (int)image->size), 1);
    SDL_Surface *pixels = SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_RGBA32, 0);
    RP_EXPECT(pixels);
    const int red = *(const uint8_t *)pixels->pixels;
    SDL_FreeSurface(pixels);
    SDL_FreeSurface(stored);
    return red;
}

void expect_refusal(const char *file, const char *cause) {
    const test_result result = RP_RUN("inspect", file);
    RP_EXPECT(result.status == 1 && strstr(result.err, file) && strstr(result.err, cause),
              "\"%s\", not %d \"%s\"", cause, result.status, result.err);
}
