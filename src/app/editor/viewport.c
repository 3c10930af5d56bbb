#include "viewport.h"

#include "data/reader.h"
#include "data/tables.h"

#include <math.h>

static const float fov = 55;                       // degrees
static const float radians_per_unit = 0.006f;      // of the mouse's travel
static const float steepest = RP_PI / 2 - 0.0005f; // straight down has no right or left

const rp_color rp_axis_colors[3] = {
    {0.96f, 0.26f, 0.33f, 1}, {0.53f, 0.84f, 0.1f, 1}, {0.2f, 0.57f, 0.98f, 1}};

static rp_vec3 to_eye(const rp_viewport *view) {
    return rp_yaw_rotate(view->yaw, rp_vec(0, rp_sin(view->pitch), rp_cos(view->pitch)));
}

static void aim(rp_viewport *view) {
    view->pitch = rp_clamp(view->pitch, -steepest, steepest);
    view->distance = rp_clamp(view->distance, 0.05f, 5000);
    const float back = view->is_flat ? rp_max(view->distance, 250) : view->distance;
    view->lens = (rp_lens){.position = rp_add_scaled(view->pivot, to_eye(view), back),
                           .target = view->pivot,
                           .fov = fov,
                           .ortho_height = view->is_flat ? view->distance : 0,
                           .near_clip = rp_clamp(view->distance / 100, 0.02f, 2),
                           .far_clip = rp_max(500, 6 * view->distance)};
    view->projection = rp_lens_projection(&view->lens, view->rect.width / view->rect.height);
}

static void turn(rp_viewport *view, const SDL_MouseMotionEvent *motion) {
    view->yaw = rp_wrap_angle(view->yaw - (float)motion->xrel * radians_per_unit);
    view->pitch =
        rp_clamp(view->pitch + (float)motion->yrel * radians_per_unit, -steepest, steepest);
}

static void fly(rp_editor *editor, rp_viewport *view) {
    rp_gui *gui = &editor->gui;
    const rp_grab grab = rp_gui_grab(gui, rp_gui_of(&view->haste), view->rect, SDL_BUTTON_RIGHT);
    const bool is_flying = grab.held && !grab.released;
    if (is_flying != view->is_flying && editor->window) SDL_SetRelativeMouseMode(is_flying);
    view->is_flying = is_flying;
    if (!is_flying) return;
    view->is_flat = false;
    const rp_vec3 eye = rp_add_scaled(view->pivot, to_eye(view), view->distance);
    if (gui->event.type == SDL_MOUSEMOTION) turn(view, &gui->event.motion);
    view->haste = rp_clamp(view->haste + rp_gui_wheel(gui, gui->screen) / 3, -5, 5);
    const bool *down = gui->down;
    rp_vec3 way = rp_scale(to_eye(view), (float)(down[SDL_SCANCODE_S] - down[SDL_SCANCODE_W]));
    way = rp_add_scaled(way, view->projection.right,
                        (float)(down[SDL_SCANCODE_D] - down[SDL_SCANCODE_A]));
    way.y += (float)(down[SDL_SCANCODE_E] - down[SDL_SCANCODE_Q]);
    const float speed = 8 * exp2f(view->haste) * (gui->mods & RP_SHIFT ? 3.0f : 1);
    view->pivot =
        rp_add_scaled(rp_add_scaled(eye, way, speed * gui->seconds), to_eye(view), -view->distance);
    if (rp_length(way) > 0) rp_editor_animate(editor);
}

static void look_along_axes(rp_gui *gui, rp_viewport *view) {
    static const struct {
        SDL_Keycode key;
        float yaw, pitch;
    } sides[] = {{SDLK_KP_1, 0, 0}, {SDLK_KP_3, RP_PI / 2, 0}, {SDLK_KP_7, 0, RP_PI / 2}};
    for (int i = 0; i < RP_COUNT(sides); i++) {
        const bool is_opposite = rp_gui_key(gui, sides[i].key, RP_ALT);
        if (!is_opposite && !rp_gui_key(gui, sides[i].key, 0)) continue;
        view->yaw = sides[i].yaw + (is_opposite && sides[i].pitch == 0 ? RP_PI : 0);
        view->pitch = is_opposite ? -sides[i].pitch : sides[i].pitch;
    }
    view->is_flat ^= rp_gui_key(gui, SDLK_KP_5, 0);
}

void rp_viewport_steer(rp_editor *editor, rp_viewport *view, rp_rect rect) {
    rp_gui *gui = &editor->gui;
    if (view->distance == 0)
        *view = (rp_viewport){.pivot = {0, 1, 0}, .yaw = 0.6f, .pitch = 0.35f, .distance = 5};
    view->rect = (rp_rect){rect.x, rect.y, rp_max(rect.width, 1), rp_max(rect.height, 1)};
    fly(editor, view);
    const rp_gui_id id = rp_gui_of(view);
    bool is_held = rp_gui_grab(gui, id, rect, SDL_BUTTON_MIDDLE).held;
    if (gui->mods & RP_ALT || gui->held == id)
        is_held |= rp_gui_grab(gui, id, rect, SDL_BUTTON_LEFT).held;
    if (is_held && gui->event.type == SDL_MOUSEMOTION && gui->mods & RP_SHIFT) {
        const float metres = rp_viewport_scale(view, view->pivot);
        const rp_vec3 slide =
            rp_add_scaled(rp_scale(view->projection.up, (float)gui->event.motion.yrel),
                          view->projection.right, (float)-gui->event.motion.xrel);
        view->pivot = rp_add_scaled(view->pivot, slide, metres);
    } else if (is_held && gui->event.type == SDL_MOUSEMOTION) {
        turn(view, &gui->event.motion);
    }
    view->distance *= exp2f(-rp_gui_wheel(gui, rect) / 5);
    look_along_axes(gui, view);
    aim(view);
}

void rp_viewport_frame(rp_viewport *view, rp_bounds bounds) {
    if (rp_bounds_is_empty(bounds)) return;
    view->pivot = rp_bounds_center(bounds);
    view->distance = rp_max(1.2f * rp_distance(bounds.min, bounds.max), 2);
}

// A ribbon, since a debug line would show through floors. It fades toward the grid's rim.
static void grid_line(rp_editor *editor, const rp_viewport *view, rp_vec3 middle, rp_vec3 reach,
                      rp_color color) {
    enum { RUNGS = 13 };
    rp_ribbon_rung rungs[RUNGS];
    for (int i = 0; i < RUNGS; i++) {
        const rp_vec3 at = rp_add_scaled(middle, reach, 2 * (float)i / (RUNGS - 1) - 1);
        const rp_vec3 sight =
            view->is_flat ? view->projection.forward : rp_sub(at, view->projection.eye);
        const rp_vec3 side =
            rp_scale(rp_normalize(rp_cross(reach, sight)), rp_viewport_scale(view, at));
        const float far = rp_flat_length(rp_sub(at, view->pivot)) / rp_length(reach);
        rungs[i] = (rp_ribbon_rung){rp_add_scaled(at, side, -2.2f), rp_add_scaled(at, side, 0.8f),
                                    rp_vec(color.r * color.r, color.g * color.g, color.b * color.b),
                                    color.a * (1 - rp_smoothstep(far))};
    }
    rp_draw_ribbon(editor->renderer, rungs, RUNGS, true);
}

void rp_viewport_grid(rp_editor *editor, const rp_viewport *view) {
    enum { LINES = 20 }; // either side of the middle
    const float cell = view->distance > 300 ? 64.0f : view->distance > 40 ? 4.0f : 1.0f;
    const float depth = -0.04f; // under the stones of a floor that is at 0
    for (int i = -LINES; i <= LINES; i++) {
        const int x = rp_floor(view->pivot.x / cell) + i, z = rp_floor(view->pivot.z / cell) + i;
        grid_line(editor, view, rp_vec((float)x * cell, depth, view->pivot.z),
                  rp_vec(0, 0, LINES * cell),
                  x ? (rp_color){1, 1, 1, x % 4 ? 0.45f : 1} : rp_axis_colors[2]);
        grid_line(editor, view, rp_vec(view->pivot.x, depth, (float)z * cell),
                  rp_vec(LINES * cell, 0, 0),
                  z ? (rp_color){1, 1, 1, z % 4 ? 0.45f : 1} : rp_axis_colors[0]);
    }
}

float rp_viewport_seconds(void) {
    return 10 + (float)(SDL_GetTicks() % 3600000) / 1000; // by when emitters have filled
}

rp_shot rp_viewport_shot(const rp_gui *gui, const rp_viewport *view, const rp_atmosphere *air) {
    rp_scene_file plain = {0};
    rp_table_defaults(&rp_scene_file_table, &plain);
    rp_shot shot = {.lens = view->lens,
                    .atmosphere = air ? *air : plain.scene.atmosphere,
                    .rect = rp_gui_pixels(gui, view->rect),
                    .seconds = rp_viewport_seconds(),
                    .shadow_reach = rp_clamp(view->distance * 1.5f, 8, 80)};
    // Its eye is far back, so the air would hide everything.
    if (view->is_flat) shot.atmosphere.fog = shot.atmosphere.shafts = 0;
    return shot;
}

void rp_viewport_render(rp_editor *editor, const rp_viewport *view, const rp_atmosphere *air) {
    if (!editor->gui.drawing) return;
    const rp_shot shot = rp_viewport_shot(&editor->gui, view, air);
    rp_render(editor->renderer, editor->gui.canvas, &shot);
}

bool rp_viewport_place(const rp_viewport *view, rp_vec3 point, float *x, float *y) {
    rp_vec3 spot;
    if (!rp_projection_place(&view->projection, point, &spot) || spot.z < -1) return false;
    *x = view->rect.x + view->rect.width * (1 + spot.x) / 2;
    *y = view->rect.y + view->rect.height * (1 - spot.y) / 2;
    return true;
}

float rp_viewport_scale(const rp_viewport *view, rp_vec3 point) {
    const rp_projection *p = &view->projection;
    const float depth =
        p->perspective ? rp_max(rp_dot(rp_sub(point, p->eye), p->forward), 0.01f) : 1;
    return 2 * p->half_height * depth / view->rect.height;
}

void rp_viewport_line(rp_gui *gui, const rp_viewport *view, rp_vec3 from, rp_vec3 to, float width,
                      rp_color color) {
    float x[2], y[2];
    if (gui->drawing && rp_viewport_place(view, from, &x[0], &y[0]) &&
        rp_viewport_place(view, to, &x[1], &y[1]))
        rp_gui_line(gui, x[0], y[0], x[1], y[1], width, color);
}

rp_sight_line rp_viewport_ray(const rp_viewport *view, float x, float y) {
    const rp_projection *p = &view->projection;
    const rp_vec3 aside = rp_add_scaled(
        rp_scale(p->right, (2 * (x - view->rect.x) / view->rect.width - 1) * p->half_width), p->up,
        (1 - 2 * (y - view->rect.y) / view->rect.height) * p->half_height);
    if (!p->perspective) return (rp_sight_line){rp_add(p->eye, aside), p->forward};
    return (rp_sight_line){p->eye, rp_normalize(rp_add(p->forward, aside))};
}

bool rp_sight_line_meets(rp_sight_line ray, rp_vec3 point, rp_vec3 normal, rp_vec3 *met) {
    const float rate = rp_dot(ray.way, normal);
    const float metres = rp_abs(rate) > 0.01f ? rp_dot(rp_sub(point, ray.from), normal) / rate : -1;
    if (metres > 0) *met = rp_add_scaled(ray.from, ray.way, metres);
    return metres > 0;
}
