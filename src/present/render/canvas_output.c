// Where a finished picture goes: to a window, to memory or to a file.
#include "canvas_state.h"

#include <SDL_image.h>

static void put_in_window(rp_canvas *canvas, const rp_window *window) {
    rp_window_size(window, &canvas->screen.width, &canvas->screen.height);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->screen.framebuffer);
    if (rp_target_takes_copies()) {
        rp_target_copy(&canvas->own, &canvas->screen, GL_COLOR_BUFFER_BIT);
        return;
    }
    const rp_rect bottom_up = {0, 1, 1, -1};
    rp_canvas_begin_in(canvas, window, (rp_color){0});
    rp_canvas_image_part(canvas, canvas->own.texture, bottom_up, rp_canvas_rect(canvas),
                         (rp_color){1, 1, 1, 1});
    canvas->target = &canvas->own;
}

void rp_canvas_show(rp_canvas *canvas, rp_window *window) {
    rp_canvas_flush(canvas);
    if (canvas->target == &canvas->own) put_in_window(canvas, window);
    rp_window_swap(window);
}

void rp_canvas_read(rp_canvas *canvas, uint8_t *pixels) {
    rp_canvas_flush(canvas);
    const int width = canvas->target->width, height = canvas->target->height;
    for (int row = 0; row < height; row++)
        glReadPixels(0, height - 1 - row, width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     pixels + (size_t)row * (size_t)width * 4);
}

bool rp_canvas_save(rp_canvas *canvas, const char *path, rp_error *error) {
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(
        0, canvas->target->width, canvas->target->height, 32, SDL_PIXELFORMAT_RGBA32);
    if (image) rp_canvas_read(canvas, image->pixels);
    const bool saved = image && IMG_SavePNG(image, path) == 0;
    SDL_FreeSurface(image);
    return saved || rp_fail(error, RP_ERROR_SYSTEM, "%s: cannot write: %s", path, SDL_GetError());
}
