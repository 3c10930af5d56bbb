// The public way to draw without a game.
#include "easel_player.h"

#include <SDL_events.h>
#include <stdio.h>

struct rp_easel {
    rp_easel_def def;
    rp_window *window;
    rp_canvas *canvas;
    rp_renderer *renderer;
    rp_ui *ui; // these are NULL until the forms are asked for
    rp_game *forms;
    rp_player *player; // likewise
    rp_quality quality;
    rp_shelf shelf;
    rp_error fault;             // in the forms as they are on disk
    uint64_t shown_at, read_at; // milliseconds
};

static bool add_beside(const char *folder, rp_error *error) {
    char path[RP_PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", rp_program_folder(), folder);
    return rp_files_add(path, error);
}

static bool find_files(const rp_easel_def *def, rp_error *error) {
    if (!rp_files_start(NULL, error)) return false;
    if (def->folder && !(def->beside ? add_beside : rp_files_add)(def->folder, error)) return false;
    add_beside("stock", NULL); // a program may be shipped without it
    return true;
}

// If it fails, the old renderer stays.
static void use_quality(rp_easel *easel, rp_quality quality, rp_error *error) {
    if (easel->renderer && quality == easel->quality) return;
    rp_renderer *fresh = rp_renderer_create(quality, error);
    easel->quality = quality;
    if (!fresh) return;
    rp_renderer_free(easel->renderer);
    easel->renderer = fresh;
}

rp_easel *rp_easel_create(const rp_easel_def *def, rp_error *error) {
    rp_easel *easel = rp_allocate(NULL, sizeof *easel, error);
    if (!easel) return NULL;
    easel->def = *def;
    if (def->width <= 0) easel->def.width = 1280;
    if (def->height <= 0) easel->def.height = 720;
    const rp_window_options options = {.title = def->title,
                                       .width = easel->def.width,
                                       .height = easel->def.height,
                                       .headless = def->headless};
    if (find_files(def, error)) easel->window = rp_window_open(&options, error);
    if (easel->window) easel->canvas = rp_canvas_create(error);
    if (easel->canvas) use_quality(easel, rp_quality_for(easel->window), error);
    if (easel->renderer) return easel;
    rp_easel_free(easel);
    return NULL;
}

void rp_easel_free(rp_easel *easel) {
    if (!easel) return;
    rp_player_free(easel->player);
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
    if (easel->player) rp_preferences_take_in(&easel->player->preferences, forms);
    rp_game_free(easel->forms);
    easel->forms = forms;
    return true;
}

rp_ui *rp_easel_ui(rp_easel *easel, rp_error *error) {
    if (!easel->ui && (easel->ui = rp_ui_create(easel->canvas, easel->window, error)))
        rp_devices_start();
    return easel->ui && (easel->forms || read_forms(easel, error)) ? easel->ui : NULL;
}

rp_player *rp_easel_player(rp_easel *easel, const char *folder, rp_error *error) {
    if (easel->player || !rp_easel_ui(easel, error)) return easel->player;
    easel->player = rp_player_create(easel->window, easel->ui, easel->forms, folder, error);
    if (easel->player) easel->player->aspect = (float)easel->def.width / (float)easel->def.height;
    return easel->player;
}

// False once the user has closed the window.
static bool take_events(rp_easel *easel) {
    bool open = true;
    if (easel->player) rp_player_handle(easel->player, &(SDL_Event){0}); // for a held stick
    for (SDL_Event event; SDL_PollEvent(&event);) {
        open &= event.type != SDL_QUIT;
        if (easel->player)
            rp_player_handle(easel->player, &event);
        else if (event.type == SDL_CONTROLLERDEVICEADDED)
            SDL_GameControllerOpen(event.cdevice.which);
        else if (easel->forms)
            rp_ui_handle(easel->ui, &event);
    }
    return open;
}

static void show_forms(rp_easel *easel) {
    const uint64_t now = SDL_GetTicks64();
    if (now - easel->read_at > 500) {
        easel->read_at = now;
        if (easel->fault.code != RP_OK || rp_bundle_is_stale(easel->forms->bundle, true))
            if (read_forms(easel, &easel->fault)) easel->fault = (rp_error){0};
    }
    if (easel->player) rp_player_publish(easel->player);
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
    if (easel->player) {
        easel->player->aspect = (float)width / (float)height;
        use_quality(easel, rp_preferences_quality(&easel->player->preferences), &easel->fault);
    }
    return take_events(easel);
}

bool rp_easel_save(rp_easel *easel, const char *path, rp_error *error) {
    return rp_canvas_save(easel->canvas, path, error);
}
