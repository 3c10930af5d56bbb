// Stats on screen, as the game's `hud` section asks.
#include "hud.h"
#include "run/run_training.h"

#include <stdio.h>

enum { NUMBER_TICKS = 48, OVERHEAD_BARS = 3 };
enum { CROWD = 8 }; // with more hurt than this nearby, their bars would hide the fight

static const float sight_metres = 14; // beyond which no bar hangs over a head

typedef struct shown {
    int count;
    struct shown_stat {
        int place; // in the view
        const rp_gauge_def *gauge;
    } stats[RP_MAX_STATS];
} shown;

// Those of one kind, in their gauges' order.
static shown shown_as(rp_gauge_kind kind, const rp_show *show, const rp_view *view, bool is_own) {
    shown list = {0};
    for (int i = 0; view && i < view->stat_count; i++) {
        const rp_gauge_def *gauge = rp_game_gauge(rp_run_game(show->run), view->stats[i].name);
        if (!gauge || gauge->kind != kind || view->stats[i].max <= 0 || !(is_own || gauge->foes))
            continue;
        int at = list.count++;
        for (; at > 0 && list.stats[at - 1].gauge->order > gauge->order; at--)
            list.stats[at] = list.stats[at - 1];
        list.stats[at] = (struct shown_stat){i, gauge};
    }
    return list;
}

static int packed(rp_vec3 color) {
    const rp_vec3 c = rp_scale(color, 255);
    return rp_floor(c.x) << 16 | rp_floor(c.y) << 8 | rp_floor(c.z);
}

static void publish_gauge(rp_ui *ui, const char *list, int row, const rp_gauge_def *gauge,
                          float value) {
    rp_ui_set_number(ui, rp_ui_row(list, row, "value").text, value);
    rp_ui_set_number(ui, rp_ui_row(list, row, "value.color").text, packed(gauge->color));
    rp_ui_set_text(ui, rp_ui_row(list, row, "label").text,
                   rp_ui_translate(ui, gauge->label ? gauge->label : gauge->name));
}

// Returns how many there are.
static int publish_bars(rp_ui *ui, const char *list, const rp_show *show, const rp_view *view,
                        bool is_own) {
    const shown bars = shown_as(RP_GAUGE_BAR, show, view, is_own);
    for (int row = 0; row < bars.count; row++) {
        const int i = bars.stats[row].place;
        const float max = view->stats[i].max;
        rp_ui_set_number(ui, rp_ui_row(list, row, "value.trail").text,
                         rp_show_memory(show, view)->chunks[i].value / max);
        publish_gauge(ui, list, row, bars.stats[row].gauge, view->stats[i].value / max);
    }
    rp_ui_set_number(ui, list, bars.count);
    return bars.count;
}

static const char *title_of(const rp_ui *ui, const rp_character *character) {
    return rp_ui_translate(ui, character->look.title ? character->look.title : character->def.name);
}

static void publish_stats(rp_ui *ui, const rp_show *show, const rp_view *hero) {
    for (int i = 0; hero && i < hero->stat_count; i++) {
        const float value = hero->stats[i].value, max = hero->stats[i].max;
        char name[RP_UI_NAME_SIZE];
        const char *stat =
            rp_rules_name(rp_run_game(show->run)->rules, RP_NAME_STAT, hero->stats[i].name);
        snprintf(name, sizeof name, "stat.%s", stat);
        rp_ui_set_number(ui, name, SDL_floorf(value));
        snprintf(name, sizeof name, "share.%s", stat);
        rp_ui_set_number(ui, name, max > 0 ? value / max : 0);
    }
    const shown counts = shown_as(RP_GAUGE_COUNT, show, hero, true);
    for (int row = 0; row < counts.count; row++)
        publish_gauge(ui, "counts", row, counts.stats[row].gauge,
                      hero->stats[counts.stats[row].place].value);
    rp_ui_set_number(ui, "counts", counts.count);
}

bool rp_hud_locate(const rp_hud *hud, const rp_show *show, rp_vec3 point, float *x, float *y) {
    const rp_lens lens = rp_camera_lens(&show->camera);
    const rp_level *level = rp_run_level(show->run);
    rp_level_hit hit;
    return rp_lens_project(&lens, hud->rect, point, x, y) && rp_rect_holds(hud->rect, *x, *y) &&
           !(level && rp_level_cast_ray(NULL, level, lens.position, point, (rp_filter){0}, &hit));
}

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
    const int count = publish_bars(hud->ui, bars.text, show, view, false);
    for (int i = count; i < OVERHEAD_BARS; i++)
        rp_ui_set_text(hud->ui, rp_ui_row(bars.text, i, "label").text, "");
    rp_ui_set_number(hud->ui, rp_ui_row("heads", row, "friend").text, is_friend);
    rp_ui_set_text(hud->ui, rp_ui_row("heads", row, "title").text, title_of(hud->ui, character));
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
    rp_ui_set_number(ui, rp_ui_row("numbers", row, "color").text, packed(number->def.color));
    rp_ui_set_number(ui, rp_ui_row("numbers", row, "text_size").text, number->def.size);
    rp_ui_set_number(ui, rp_ui_row("numbers", row, "fade").text, 3 * left);
}

// A boss or a lone enemy that has noticed the player has a bar of its own across the foot of the
// screen, where it hides no wind-up.
static const rp_view *find_rival(const rp_show *show, const rp_view *hero) {
    if (rp_run_drill(show->run)) return NULL; // the frame meter is there
    const rp_views views = rp_run_views(show->run);
    const rp_rules *rules = rp_run_game(show->run)->rules;
    const rp_view *rival = NULL;
    int enemies = 0;
    for (const rp_view *view = views.items; view && view < views.items + views.count; view++) {
        if (view->team == hero->team || view->radius == 0) continue;
        if (view->target.generation && rp_view_has(rules, view, "boss")) return view;
        rival = view;
        enemies++;
    }
    if (enemies != 1) return NULL;
    const bool is_unaware = !rival->target.generation && !rival->dead && !hero->dead;
    return is_unaware ? NULL : rival;
}

void rp_hud_publish(rp_ui *ui, const rp_show *show) {
    const rp_view *hero = rp_show_view(show, rp_run_player(show->run));
    const rp_view *rival = hero ? find_rival(show, hero) : NULL;
    publish_bars(ui, "bars", show, hero, true);
    publish_bars(ui, "rival", show, rival, false);
    publish_stats(ui, show, hero);
    if (rival) rp_ui_set_text(ui, "rival.title", title_of(ui, rp_show_character(show, rival)));
    rp_ui_set_number(ui, "heads", 0);
    rp_ui_set_number(ui, "numbers", 0);
    rp_ui_set_number(ui, "training", 0);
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
    const rp_view *rival = find_rival(show, hero);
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
