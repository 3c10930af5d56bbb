// The public way to draw without a game.
#include "files.h"
#include "renderer.h"

#include <SDL_events.h>
#include <stdio.h>

struct rp_easel {
    rp_easel_def def;
    rp_window *window;
    rp_canvas *canvas;
    rp_renderer *renderer;
};

static bool find_files(const char *folder, rp_error *error) {
    if (!rp_files_start(NULL, error) || (folder && !rp_files_add(folder, error))) return false;
    char stock[RP_PATH_SIZE];
    snprintf(stock, sizeof stock, "%sstock", rp_program_folder());
    rp_files_add(stock, NULL); // a program may be shipped without it
    return true;
}

rp_easel *rp_easel_open(const rp_easel_def *def, rp_error *error) {
    rp_easel *easel = rp_allocate(NULL, sizeof *easel, error);
    if (!easel) return NULL;
    easel->def = *def;
    if (def->width <= 0) easel->def.width = 1280;
    if (def->height <= 0) easel->def.height = 720;
    const rp_window_options options = {.title = def->title,
                                       .width = easel->def.width,
                                       .height = easel->def.height,
                                       .headless = def->headless};
    if (find_files(def->folder, error)) easel->window = rp_window_open(&options, error);
    if (easel->window) easel->canvas = rp_canvas_create(error);
    if (easel->canvas) easel->renderer = rp_renderer_create(rp_quality_for(easel->window), error);
    if (easel->renderer) return easel;
    rp_easel_close(easel);
    return NULL;
}

void rp_easel_close(rp_easel *easel) {
    if (!easel) return;
    rp_renderer_free(easel->renderer);
    rp_canvas_free(easel->canvas);
    rp_window_close(easel->window);
    rp_files_stop();
    rp_free(easel);
}

rp_renderer *rp_easel_renderer(rp_easel *easel) {
    return easel->renderer;
}

bool rp_easel_show(rp_easel *easel, const rp_lens *lens, rp_vec3 backdrop, float seconds) {
    int width = easel->def.width, height = easel->def.height;
    if (!easel->def.headless) rp_window_size(easel->window, &width, &height);
    if (!rp_canvas_begin(easel->canvas, width, height, (rp_color){.a = 1}, NULL)) return false;
    rp_render(easel->renderer, easel->canvas,
              &(rp_shot){.lens = *lens,
                         .atmosphere = {.to_sun.y = 1, .horizon = backdrop},
                         .seconds = seconds,
                         .shadow_reach = 1,
                         .studio = true});
    const char *warning = rp_renderer_warning(easel->renderer);
    if (warning)
        rp_canvas_text(easel->canvas, &(rp_text){.string = warning,
                                                 .x = 8,
                                                 .y = 14,
                                                 .size = 15,
                                                 .color = {1, 0.8f, 0.3f, 1},
                                                 .shadow = true});
    if (!easel->def.headless) rp_canvas_show(easel->canvas, easel->window);
    bool open = true;
    for (SDL_Event event; SDL_PollEvent(&event);) open &= event.type != SDL_QUIT;
    return open;
}

bool rp_easel_save(rp_easel *easel, const char *path, rp_error *error) {
    return rp_canvas_save(easel->canvas, path, error);
}
