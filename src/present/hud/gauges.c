// Stats on screen, as the game's `hud` section asks, in the order that each character lists them.
#include "hud.h"
#include "training/training.h"

#include <stdio.h>

static const float margin = 34;       // units
static const float sight_metres = 14; // beyond which no bar hangs over a head

static const rp_gauge_def *gauge_of(const rp_show *show, const rp_view *view, int stat) {
    return rp_game_gauge(rp_run_game(show->run), view->stats[stat].name);
}

static rp_color shade(rp_vec3 color, float brightness) {
    return (rp_color){rp_min(color.x * brightness, 1), rp_min(color.y * brightness, 1),
                      rp_min(color.z * brightness, 1), 1};
}

static rp_rect grown(rp_rect rect, float by) {
    return (rp_rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static void draw_bar(const rp_hud *hud, rp_rect rect, rp_vec3 color, float share, float chunk) {
    const float u = hud->unit, line = rp_max(u, 1);
    rp_canvas_shape(hud->canvas, &(rp_shape){.rect = grown(rect, 2.5f * u),
                                             .color = {0.03f, 0.025f, 0.025f, 0.78f},
                                             .radius = 2 * u});
    rp_canvas_shape(hud->canvas, &(rp_shape){.rect = grown(rect, 2.5f * u),
                                             .color = {0.62f, 0.53f, 0.36f, 0.6f},
                                             .radius = 2 * u,
                                             .outline = line});
    rp_shape fill = {.rect = rect, .color = {0.97f, 0.92f, 0.82f, 0.7f}};
    fill.rect.width = rect.width * rp_clamp(chunk, 0, 1);
    if (chunk > share) rp_canvas_shape(hud->canvas, &fill);
    fill = (rp_shape){rect, shade(color, 1.25f), shade(color, 0.65f), .gradient = RP_GRADIENT_DOWN};
    fill.rect.width = rp_max(rect.width * rp_min(share, 1), line); // the living never look empty
    if (share > 0) rp_canvas_shape(hud->canvas, &fill);
}

// The first bar fills `rect`. The rest go below it, thinner, and `taper` times as long.
static void draw_bars(const rp_hud *hud, const rp_show *show, const rp_view *view, rp_rect rect,
                      float taper, bool is_own) {
    const rp_actor_memory *memory = rp_show_memory(show, view);
    const float thin = 0.58f * rect.height;
    for (int i = 0; i < view->stat_count; i++) {
        const rp_gauge_def *gauge = gauge_of(show, view, i);
        const float max = view->stats[i].max;
        if (!gauge || gauge->kind != RP_GAUGE_BAR || max <= 0 || !(is_own || gauge->foes)) continue;
        draw_bar(hud, rect, gauge->color, view->stats[i].value / max,
                 memory->chunks[i].value / max);
        rect = (rp_rect){rect.x, rect.y + rect.height + 8 * hud->unit, rect.width * taper, thin};
    }
}

static void draw_counts(const rp_hud *hud, const rp_show *show, const rp_view *view) {
    const float u = hud->unit, side = 38 * u;
    const float x = hud->rect.x + (margin + 24) * u;
    float y = hud->rect.y + hud->rect.height - (margin + 24) * u;
    for (int i = 0; i < view->stat_count; i++) {
        const rp_gauge_def *gauge = gauge_of(show, view, i);
        if (!gauge || gauge->kind != RP_GAUGE_COUNT || view->stats[i].max <= 0) continue;
        const float alpha = view->stats[i].value >= 1 ? 1 : 0.45f;
        rp_shape badge = {.rect = {x - side / 2, y - side / 2, side, side},
                          .color = rp_faded(shade(gauge->color, 0.45f), 0.85f * alpha),
                          .end_color = {0.03f, 0.025f, 0.025f, 0.8f},
                          .gradient = RP_GRADIENT_OUTWARD,
                          .radius = 4 * u,
                          .rotation = RP_PI / 4};
        rp_canvas_shape(hud->canvas, &badge);
        badge.color = rp_faded(shade(gauge->color, 1), alpha);
        badge.gradient = RP_GRADIENT_NONE;
        badge.outline = rp_max(1.5f * u, 1);
        rp_canvas_shape(hud->canvas, &badge);
        char number[16];
        snprintf(number, sizeof number, "%d", rp_floor(view->stats[i].value));
        const rp_color ink = rp_faded(rp_hud_ink, alpha);
        rp_hud_text(hud, (rp_text){number, x, y, 20, ink, RP_FONT_BOLD, .align = RP_ALIGN_CENTER});
        rp_hud_text(hud, (rp_text){gauge->label ? gauge->label : gauge->name, x + 38 * u, y, 17,
                                   ink, .font = RP_FONT_TITLE});
        y -= 62 * u;
    }
}

// False if the point is out of the picture, or behind a wall.
static bool locate(const rp_hud *hud, const rp_show *show, rp_vec3 point, float *x, float *y) {
    const rp_lens lens = rp_camera_lens(&show->camera);
    const rp_level *level = rp_run_level(show->run);
    const rp_rect r = hud->rect;
    rp_level_hit hit;
    return rp_lens_project(&lens, r, point, x, y) && *x > r.x && *x<r.x + r.width && * y> r.y &&
           *y < r.y + r.height &&
           !(level && rp_level_ray(rp_kernels_select(0), level, lens.position, point, &hit));
}

static void draw_lock(const rp_hud *hud, const rp_show *show, const rp_view *hero, float fraction) {
    const rp_view *foe = rp_show_view(show, hero->target);
    if (!foe) return;
    const rp_vec3 point =
        rp_add(rp_sub(hero->target_point, foe->position), rp_view_feet(foe, fraction));
    float x, y;
    if (!locate(hud, show, point, &x, &y)) return;
    const float r = 8 * hud->unit;
    const rp_rect rect = {x - r, y - r, 2 * r, 2 * r};
    rp_canvas_shape(hud->canvas,
                    &(rp_shape){.rect = rect, .color = {0, 0, 0, 0.4f}, .radius = r, .blur = r});
    rp_canvas_shape(hud->canvas, &(rp_shape){.rect = rect,
                                             .color = {1, 1, 1, 0.85f},
                                             .outline = rp_max(1.5f * hud->unit, 1),
                                             .rotation = RP_PI / 4});
    rp_canvas_circle(hud->canvas, x, y, 0.35f * r, (rp_color){1, 1, 1, 1});
}

static void draw_overhead(const rp_hud *hud, const rp_show *show, const rp_view *view,
                          float fraction) {
    const rp_vec3 top = rp_add(rp_view_feet(view, fraction), rp_vec(0, view->height + 0.25f, 0));
    const float u = hud->unit;
    float x, y;
    if (rp_distance(top, show->camera.anchor) < sight_metres && locate(hud, show, top, &x, &y))
        draw_bars(hud, show, view, (rp_rect){x - 40 * u, y - 12 * u, 80 * u, 5 * u}, 1, false);
}

static void draw_rival(const rp_hud *hud, const rp_show *show, const rp_view *view) {
    const rp_character *character = rp_show_character(show, view);
    const float u = hud->unit, width = 440 * u;
    const rp_rect rect = {hud->rect.x + (hud->rect.width - width) / 2,
                          hud->rect.y + hud->rect.height - (margin + 22) * u, width, 11 * u};
    rp_hud_text(hud,
                (rp_text){character->look.title ? character->look.title : character->def.name,
                          rect.x, rect.y - 17 * u, 19, rp_hud_ink, RP_FONT_TITLE, .spacing = 1});
    draw_bars(hud, show, view, rect, 1, false);
}

// A lone enemy has a bar of its own across the foot of the screen, where it hides no wind-up.
static const rp_view *find_rival(rp_views views, const rp_view *hero) {
    const rp_view *rival = NULL;
    for (const rp_view *view = views.items; view < views.items + views.count; view++) {
        if (view->team == hero->team || view->radius == 0) continue;
        if (rival) return NULL;
        rival = view;
    }
    return rival;
}

void rp_hud_gauges(const rp_hud *hud, const rp_show *show, float fraction) {
    const rp_view *hero = rp_show_view(show, rp_run_player(show->run));
    if (!hero) return;
    const rp_views views = rp_run_views(show->run);
    const rp_view *rival =
        rp_run_drill(show->run) ? NULL : find_rival(views, hero); // the meter is there
    for (const rp_view *view = views.items; view < views.items + views.count; view++) {
        if (view == hero || view == rival || view->dead || view->radius == 0) continue;
        const bool is_hurt = view->stat_count > 0 && view->stats[0].value < view->stats[0].max;
        if (is_hurt || (hero->locked && rp_same_actor(view->id, hero->target)))
            draw_overhead(hud, show, view, fraction);
    }
    if (rival) draw_rival(hud, show, rival);
    if (hero->locked && !hero->dead) draw_lock(hud, show, hero, fraction);
    const float u = hud->unit;
    draw_bars(hud, show, hero,
              (rp_rect){hud->rect.x + margin * u, hud->rect.y + margin * u, 330 * u, 15 * u}, 0.78f,
              true);
    draw_counts(hud, show, hero);
}
