// The public way to draw without a game.
#include "files.h"
#include "input/devices.h"
#include "renderer.h"
#include "ui/toolkit.h"

#include <SDL_events.h>
#include <stdio.h>

struct rp_easel {
    rp_easel_def def;
    rp_window *window;
    rp_canvas *canvas;
    rp_renderer *renderer;
    rp_ui *ui; // these are NULL until the forms are asked for
    rp_game *forms;
    rp_shelf shelf;
    rp_error fault;             // in the forms as they are on disk
    uint64_t shown_at, read_at; // milliseconds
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
    if (easel->ui) rp_devices_stop();
    rp_ui_free(easel->ui);
    rp_game_free(easel->forms);
    rp_renderer_free(easel->renderer);
    rp_canvas_free(easel->canvas);
    rp_window_close(easel->window);
    rp_files_stop();
    rp_free(easel);
}

rp_renderer *rp_easel_renderer(rp_easel *easel) {
    return easel->renderer;
}

static bool read_forms(rp_easel *easel, rp_error *error) {
    rp_game *forms = rp_game_load_forms(&easel->shelf, error);
    if (!forms || !rp_bundle_is_sound(forms->bundle, error)) {
        rp_game_free(forms);
        return false;
    }
    rp_ui_use(easel->ui, &forms->data);
    rp_game_free(easel->forms);
    easel->forms = forms;
    return true;
}

rp_ui *rp_easel_ui(rp_easel *easel, rp_error *error) {
    if (!easel->ui && (easel->ui = rp_ui_create(easel->canvas, easel->window, error)))
        rp_devices_start();
    return easel->ui && (easel->forms || read_forms(easel, error)) ? easel->ui : NULL;
}

static void show_forms(rp_easel *easel) {
    const uint64_t now = SDL_GetTicks64();
    if (now - easel->read_at > 500) {
        easel->read_at = now;
        if (easel->fault.code != RP_OK || rp_bundle_is_stale(easel->forms->bundle, true))
            if (read_forms(easel, &easel->fault)) easel->fault = (rp_error){0};
    }
    rp_ui_advance(easel->ui, (float)(now - easel->shown_at) / 1000);
    easel->shown_at = now;
    rp_ui_draw(easel->ui, easel->renderer, rp_canvas_rect(easel->canvas));
}

bool rp_easel_show(rp_easel *easel, const rp_lens *lens, rp_vec3 backdrop, float seconds) {
    int width = easel->def.width, height = easel->def.height;
    if (!easel->def.headless) rp_window_size(easel->window, &width, &height);
    if (!rp_canvas_begin(easel->canvas, width, height, (rp_color){.a = 1}, NULL)) return false;
    const rp_vec3 to_sun = easel->def.to_sun;
    rp_render(easel->renderer, easel->canvas,
              &(rp_shot){.lens = *lens,
                         .atmosphere = {.to_sun = rp_length(to_sun) > 0 ? to_sun : rp_vec(0, 1, 0),
                                        .sun = {2, 2, 2},
                                        .zenith = backdrop,
                                        .horizon = backdrop,
                                        .ground = rp_scale(backdrop, 0.5f)},
                         .seconds = seconds,
                         .shadow_reach = 1,
                         .studio = true});
    if (easel->forms) show_forms(easel);
    const char *warning =
        easel->fault.code != RP_OK ? easel->fault.message : rp_renderer_warning(easel->renderer);
    if (warning)
        rp_canvas_text(easel->canvas, &(rp_text){.string = warning,
                                                 .x = 8,
                                                 .y = 14,
                                                 .size = 15,
                                                 .color = {1, 0.8f, 0.3f, 1},
                                                 .shadow = true});
    if (!easel->def.headless) rp_canvas_show(easel->canvas, easel->window);
    bool open = true;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        open &= event.type != SDL_QUIT;
        if (event.type == SDL_CONTROLLERDEVICEADDED) SDL_GameControllerOpen(event.cdevice.which);
        if (easel->forms) rp_ui_handle(easel->ui, &event);
    }
    return open;
}

bool rp_easel_save(rp_easel *easel, const char *path, rp_error *error) {
    return rp_canvas_save(easel->canvas, path, error);
}
