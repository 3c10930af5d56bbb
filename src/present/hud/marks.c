// What the HUD puts at places in the world: bars over heads, damage numbers and the lock-on mark.
#include "gauges.h"

enum { NUMBER_TICKS = 48, OVERHEAD_BARS = 3 };
enum { CROWD = 8 }; // with more hurt than this nearby, their bars would hide the fight

static const float sight_metres = 14; // beyond which no bar hangs over a head

static void draw_lock(const rp_hud *hud, const rp_show *show, const rp_view *hero, float fraction) {
    const rp_view *foe = rp_show_view(show, hero->target);
    if (!foe) return;
    const rp_vec3 point =
        rp_add(rp_sub(hero->target_point, foe->position), rp_view_feet(foe, fraction));
    float x, y;
    if (!rp_hud_locate(hud, show, point, &x, &y)) return;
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

// Adds a row to a list of things at places on the screen, and returns it.
static int add_place(const rp_hud *hud, const char *list, float x, float y) {
    const int row = (int)rp_ui_number(hud->ui, list);
    rp_ui_set_number(hud->ui, list, row + 1);
    rp_ui_set_number(hud->ui, rp_ui_row(list, row, "x").text, (x - hud->rect.x) / hud->rect.width);
    rp_ui_set_number(hud->ui, rp_ui_row(list, row, "y").text, (y - hud->rect.y) / hud->rect.height);
    return row;
}

static void publish_overhead(const rp_hud *hud, const rp_show *show, const rp_view *view,
                             bool is_friend, float fraction, rp_stacking *placed) {
    const rp_vec3 top = rp_add(rp_view_feet(view, fraction), rp_vec(0, view->height + 0.25f, 0));
    const float u = hud->unit;
    float x, y;
    if (rp_distance(top, show->camera.anchor) >= sight_metres ||
        !rp_hud_locate(hud, show, top, &x, &y))
        return;
    const rp_rect room = rp_hud_stack(placed, (rp_rect){x - 43 * u, y - 12 * u, 86 * u, 24 * u});
    const int row = add_place(hud, "heads", x, room.y);
    const rp_character *character = rp_show_character(show, view);
    const rp_ui_name bars = rp_ui_row("heads", row, "bars");
    const int count = rp_hud_publish_bars(hud->ui, bars.text, show, view, false);
    for (int i = count; i < OVERHEAD_BARS; i++)
        rp_ui_set_text(hud->ui, rp_ui_row(bars.text, i, "label").text, "");
    rp_ui_set_number(hud->ui, rp_ui_row("heads", row, "friend").text, is_friend);
    rp_ui_set_text(hud->ui, rp_ui_row("heads", row, "title").text,
                   rp_hud_title(hud->ui, character));
}

// It leaps up, slows and fades. Each of a combo's goes another way, so that all can be read.
static void publish_number(const rp_hud *hud, const rp_show *show, int index, float fraction) {
    const rp_damage_number *number = &show->aftermath.numbers[index];
    const float left = 1 - (float)(show->time - 1 + fraction - number->born) / NUMBER_TICKS;
    const float risen = 1 - left * left * left;
    const rp_lens lens = rp_camera_lens(&show->camera);
    float x, y;
    if (number->def.size <= 0 || left <= 0 || left > 1 ||
        !rp_lens_project(&lens, hud->rect, number->point, &x, &y))
        return;
    const int row = add_place(hud, "numbers", x + hud->unit * risen * 34 * (float)(index % 3 - 1),
                              y - hud->unit * (30 + 60 * risen));
    rp_ui *ui = hud->ui;
    rp_ui_set_number(ui, rp_ui_row("numbers", row, "value").text,
                     SDL_roundf(rp_max(number->value, 1)));
    rp_ui_set_number(ui, rp_ui_row("numbers", row, "color").text, rp_hud_color(number->def.color));
    rp_ui_set_number(ui, rp_ui_row("numbers", row, "text_size").text, number->def.size);
    rp_ui_set_number(ui, rp_ui_row("numbers", row, "fade").text, 3 * left);
}

static bool is_hurt_nearby(const rp_show *show, const rp_view *view) {
    return !view->dead && view->radius > 0 && view->stat_count > 0 &&
           view->stats[0].value < view->stats[0].max &&
           rp_distance(view->position, show->camera.anchor) < sight_metres;
}

void rp_hud_marks(const rp_hud *hud, const rp_show *show, float fraction) {
    for (int i = 0; i < RP_MAX_NUMBERS; i++) publish_number(hud, show, i, fraction);
    const rp_view *hero = rp_show_view(show, rp_run_player(show->run));
    if (!hero) return;
    const rp_views views = rp_run_views(show->run);
    const rp_view *rival = rp_hud_rival(show, hero);
    rp_stacking placed = {0};
    int hurt = 0;
    for (int i = 0; i < views.count; i++) hurt += is_hurt_nearby(show, &views.items[i]);
    for (const rp_view *view = views.items; view && view < views.items + views.count; view++) {
        if (view == hero || view == rival || view->dead || view->radius == 0) continue;
        const bool is_target = rp_same_actor(view->id, hero->target);
        if ((is_hurt_nearby(show, view) && (hurt <= CROWD || is_target)) ||
            (hero->locked && is_target))
            publish_overhead(hud, show, view, view->team == hero->team, fraction, &placed);
    }
    if (hero->locked && !hero->dead) draw_lock(hud, show, hero, fraction);
}
