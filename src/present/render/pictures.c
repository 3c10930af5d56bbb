// Images that are drawn by their paths: on sprites, on decals and on the canvas.
#include "files.h"
#include "state.h"
#include "text.h"

static void load_picture(rp_renderer *renderer, const char *path, rp_gpu_image *made) {
    char name[RP_PATH_SIZE];
    rp_error fault;
    rp_image image = {.name = name};
    if (rp_path_resolve(name, NULL, path, &fault))
        image.bytes = rp_file_read(name, &image.size, &fault);
    if (image.bytes && rp_image_upload(&image, RP_IMAGE_PICTURE, made, &fault)) {
        rp_clamp_texture();
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    } else {
        rp_renderer_warn(renderer, &fault);
    }
    rp_free(image.bytes);
}

rp_gpu_image rp_picture_find(rp_renderer *renderer, const char *path) {
    if (!path) return (rp_gpu_image){0};
    const uint64_t hash = rp_hash_text(path, 0);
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

void rp_forget_pictures(rp_renderer *renderer) {
    for (int i = 0; i < renderer->pictures.count; i++)
        glDeleteTextures(1, &renderer->pictures.items[i].texture);
    renderer->pictures.count = 0;
}
