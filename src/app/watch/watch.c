#include "watch.h"

#include "hud/hud.h"
#include "platform/pacer.h"

#include <stdio.h>

enum {
    JUMP_TICKS = 5 * RP_TICK_RATE,
    LEAD_IN_TICKS = 8, // shown unseen before a seek's tick, so that it has its trails and sparks
};

static const float speeds[] = {0.1f, 0.25f, 0.5f, 1, 2, 4};
static const float radians_a_pixel = 0.004f, notice_seconds = 10;

typedef struct viewer {
    rp_reel *reel;
    const rp_play *play;
    rp_show *show;
    rp_ui *ui;
    rp_pacer pacer;
    rp_roamer roamer;
    int64_t tick;
    uint32_t age; // of the world at that tick
    int speed;    // an index
    bool paused, boxes, bare, quit;
    float notice_left; // seconds
    rp_error failure;
} viewer;

static void show_tick(viewer *v, int64_t tick) {
    rp_run *run = v->show->run;
    if (v->failure.code != RP_OK || !rp_reel_seek(v->reel, tick, &v->failure)) return;
    if (v->show->arrivals != rp_run_arrivals(run) && !rp_show_load(v->show, &v->failure)) return;
    const uint32_t age = rp_world_age(rp_run_world(run));
    if (age != v->age + 1) rp_show_forget(v->show);
    v->tick = tick;
    v->age = age;
    rp_show_tick(v->show);
}

static void seek(viewer *v, int64_t tick) {
    const int64_t length = rp_reel_length(v->reel);
    tick = tick < 1 ? 1 : tick > length ? length : tick;
    rp_audio *audio = v->show->audio;
    v->show->audio = NULL;
    if (tick < v->tick - 1 || tick > v->tick + 1) v->show->camera.placed = false;
    const int64_t first = tick == v->tick + 1    ? tick
                          : tick > LEAD_IN_TICKS ? tick - LEAD_IN_TICKS
                                                 : 1;
    for (int64_t t = first; t <= tick; t++) show_tick(v, t);
    v->show->audio = audio;
    v->pacer = (rp_pacer){0};
}

static void step(viewer *v, int ticks) {
    v->paused = true;
    seek(v, v->tick + ticks);
}

static void toggle_pause(viewer *v) {
    v->paused = !v->paused;
    if (!v->paused && v->tick == rp_reel_length(v->reel)) seek(v, 1);
}

static void press_key(viewer *v, SDL_Keycode key) {
    switch (key) {
    case SDLK_SPACE: toggle_pause(v); break;
    case SDLK_COMMA: step(v, -1); break;
    case SDLK_PERIOD: step(v, 1); break;
    case SDLK_LEFT: seek(v, v->tick - JUMP_TICKS); break;
    case SDLK_RIGHT: seek(v, v->tick + JUMP_TICKS); break;
    case SDLK_HOME: seek(v, 1); break;
    case SDLK_END: seek(v, rp_reel_length(v->reel)); break;
    case SDLK_DOWN: v->speed -= v->speed > 0; break;
    case SDLK_UP: v->speed += v->speed + 1 < RP_COUNT(speeds); break;
    case SDLK_f: rp_roamer_switch(&v->roamer, &v->show->camera); break;
    case SDLK_c: rp_show_next_camera(v->show); break;
    case SDLK_b: v->boxes = !v->boxes; break;
    case SDLK_h: v->bare = !v->bare; break;
    case SDLK_ESCAPE: v->quit = true; break;
    default: break;
    }
}

static void turn(viewer *v, const SDL_MouseMotionEvent *motion) {
    const float yaw = -radians_a_pixel * (float)motion->xrel,
                pitch = radians_a_pixel * (float)motion->yrel;
    if (!v->roamer.is_on) rp_camera_turn(&v->show->camera, yaw, pitch);
    v->roamer.yaw += yaw;
    v->roamer.pitch += pitch;
}

static void handle(viewer *v, const SDL_Event *event) {
    if (event->type == SDL_QUIT)
        v->quit = true;
    else if (event->type == SDL_KEYDOWN)
        press_key(v, event->key.keysym.sym);
    else if (event->type == SDL_MOUSEMOTION && event->motion.state & SDL_BUTTON_RMASK)
        turn(v, &event->motion);
    else
        rp_ui_handle(v->ui, event);
}

static void answer_form(viewer *v) {
    bool has_slid = false;
    for (rp_ui_event event; rp_ui_poll(v->ui, &event);) {
        if (rp_ui_pressed(&event, "pause")) toggle_pause(v);
        has_slid |= event.kind == RP_UI_CHANGE;
    }
    if (has_slid)
        seek(v, (int64_t)(rp_ui_number(v->ui, "replay.share") * (double)rp_reel_length(v->reel)));
}

static void advance(viewer *v, float seconds) {
    const int due = rp_pacer_advance(&v->pacer, v->paused ? 0 : seconds * speeds[v->speed]);
    for (int i = 0; i < due && v->tick < rp_reel_length(v->reel); i++) show_tick(v, v->tick + 1);
    if (v->tick == rp_reel_length(v->reel)) {
        v->paused = true;
        v->pacer = (rp_pacer){0};
    }
    if (v->failure.code != RP_OK) return;
    const rp_view *hero = rp_show_view(v->show, rp_run_player(v->show->run));
    rp_show_follow(v->show, rp_pacer_fraction(&v->pacer), seconds,
                   !hero || !hero->player || hero->locked);
    if (v->roamer.is_on) rp_roamer_fly(&v->roamer, &v->show->camera, seconds);
    rp_audio_advance(v->show->audio, seconds);
    v->notice_left -= seconds;
}

static void set_title(const viewer *v) {
    char title[256], place[64] = "";
    if (v->paused) snprintf(place, sizeof place, ", paused at %lld", (long long)v->tick);
    snprintf(title, sizeof title, "%.160s: replay%s%s", rp_run_game(v->show->run)->title, place,
             v->roamer.is_on ? ", flying" : "");
    SDL_SetWindowTitle(rp_window_sdl(v->play->window), title);
}

static void publish(viewer *v) {
    const char *notice = rp_run_notice(v->show->run);
    if (notice) {
        fprintf(stderr, "riposte: %s\n", notice);
        rp_ui_set_text(v->ui, "notice", notice);
        v->notice_left = notice_seconds;
    }
    set_title(v);
    rp_hud_publish(v->ui, v->show);
    rp_ui_set_number(v->ui, "replay.tick", (double)v->tick);
    rp_ui_set_number(v->ui, "replay.length", (double)rp_reel_length(v->reel));
    rp_ui_set_number(v->ui, "replay.share", (double)v->tick / (double)rp_reel_length(v->reel));
    rp_ui_set_number(v->ui, "replay.speed", speeds[v->speed]);
    rp_ui_set_text(v->ui, "replay.action", rp_ui_translate(v->ui, v->paused ? "Play" : "Pause"));
    rp_ui_set_number(v->ui, "replay.roaming", v->roamer.is_on);
    rp_ui_show(v->ui, "hud", !v->bare);
    rp_ui_show(v->ui, "replay", !v->bare);
    rp_ui_show(v->ui, "notice", v->notice_left > 0);
}

static bool draw(viewer *v, int width, int height) {
    rp_canvas *canvas = v->play->canvas;
    if (v->failure.code != RP_OK ||
        !rp_canvas_begin(canvas, width, height, (rp_color){0, 0, 0, 1}, &v->failure))
        return false;
    const rp_show_frame frame = {.fraction = rp_pacer_fraction(&v->pacer),
                                 .rect = rp_canvas_rect(canvas),
                                 .boxes = v->boxes};
    publish(v);
    rp_show_draw(v->show, canvas, &frame);
    const rp_hud hud = rp_hud_begin(canvas, v->ui, frame.rect);
    const bool is_film = !v->roamer.is_on && rp_hud_cinema(&hud, v->show, NULL);
    rp_ui_set_number(v->ui, "cutscene", is_film);
    if (!is_film && !v->bare) rp_hud_marks(&hud, v->show, frame.fraction);
    rp_ui_draw(v->ui, v->show->renderer, frame.rect);
    return true;
}

static void watch_live(viewer *v) {
    rp_show_rehearse(v->show);
    for (double last = rp_clock_seconds(); v->failure.code == RP_OK && !v->quit;) {
        const float seconds = rp_wait_for_frame(&last, v->paused);
        for (SDL_Event event; SDL_PollEvent(&event);) handle(v, &event);
        answer_form(v);
        advance(v, seconds);
        int width, height;
        rp_window_size(v->play->window, &width, &height);
        if (draw(v, width, height)) rp_canvas_show(v->play->canvas, v->play->window);
    }
}

bool rp_watch_reel(rp_reel *reel, const rp_play *play, rp_error *error) {
    const rp_play_options *options = play->options;
    viewer v = {
        .reel = reel, .play = play, .show = play->show, .speed = 3, .paused = options->ticks > 0};
    v.ui = rp_ui_create(play->canvas, play->window, error);
    if (!v.ui) return false;
    rp_ui_use(v.ui, &rp_run_game(v.show->run)->data);
    seek(&v, options->ticks);
    if (options->headless) {
        advance(&v, 0);
        draw(&v, options->width, options->height);
    } else {
        watch_live(&v);
    }
    rp_ui_free(v.ui);
    if (v.failure.code != RP_OK) return rp_fail(error, v.failure.code, "%s", v.failure.message);
    return !options->screenshot || rp_canvas_save(play->canvas, options->screenshot, error);
}
