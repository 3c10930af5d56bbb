// A model's images. The pieces of a kit all name the same few, so each is kept once.
#include "state.h"

#include <SDL_surface.h>

// One that is on the graphics card, or NULL.
static const rp_gpu_image *find(const rp_renderer *renderer, uint64_t hash) {
    for (const rp_visual *visual = renderer->visuals; visual; visual = visual->next)
        for (int i = 0; i < visual->image_count; i++)
            if (visual->images[i].hash == hash && visual->images[i].texture)
                return &visual->images[i];
    return NULL;
}

// It reads only their hashes, since another thread may be uploading them.
static bool came_before(const rp_visual *visual, uint64_t hash) {
    for (; visual; visual = visual->before)
        for (int i = 0; i < visual->image_count; i++)
            if (visual->images[i].hash == hash) return true;
    return false;
}

static rp_image_use use_of(const rp_model *model, int index) {
    for (const rp_material *m = model->materials; m < model->materials + model->material_count; m++)
        if (m->color_map.image == index || m->emissive_map.image == index) return RP_IMAGE_LIGHT;
    return RP_IMAGE_NUMBERS;
}

static uint64_t hash_of(const rp_model *model, int index) {
    const rp_image *image = &model->images[index];
    return image->size ? rp_hash(image->bytes, image->size, use_of(model, index)) : 0;
}

void rp_images_decode(rp_visual *visual) {
    for (int i = 0; i < visual->image_count; i++) {
        const rp_image *image = &visual->model->images[i];
        visual->images[i].hash = hash_of(visual->model, i);
        if (!came_before(visual->before, visual->images[i].hash))
            visual->images[i].decoded = rp_image_decode(image);
    }
}

void rp_image_acquire(rp_renderer *renderer, rp_visual *visual, int index, const char *name) {
    const rp_image *image = &visual->model->images[index];
    rp_gpu_image *made = &visual->images[index];
    if (!made->hash && image->size) made->hash = hash_of(visual->model, index);
    const rp_gpu_image *known = find(renderer, made->hash);
    rp_error fault;
    if (known) {
        SDL_FreeSurface(made->decoded);
        made->decoded = NULL;
        made->texture = known->texture;
        made->mean = known->mean;
    } else if (!rp_image_upload(image, use_of(visual->model, index), made, &fault)) {
        rp_fail_in(&fault, "%s: images[%d]", name, index);
        rp_renderer_warn(renderer, &fault);
    }
}

void rp_image_release(const rp_renderer *renderer, const rp_gpu_image *image) {
    if (!find(renderer, image->hash)) glDeleteTextures(1, &image->texture);
}
