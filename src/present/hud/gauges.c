// Stats on screen, as the game's `hud` section asks.
#include "gauges.h"
#include "run/run_training.h"

#include <stdio.h>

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

int rp_hud_color(rp_vec3 color) {
    const rp_vec3 c = rp_scale(color, 255);
    return rp_floor(c.x) << 16 | rp_floor(c.y) << 8 | rp_floor(c.z);
}

static void publish_gauge(rp_ui *ui, const char *list, int row, const rp_gauge_def *gauge,
                          float value) {
    rp_ui_set_number(ui, rp_ui_row(list, row, "value").text, value);
    rp_ui_set_number(ui, rp_ui_row(list, row, "value.color").text, rp_hud_color(gauge->color));
    rp_ui_set_text(ui, rp_ui_row(list, row, "label").text,
                   rp_ui_translate(ui, gauge->label ? gauge->label : gauge->name));
}

int rp_hud_publish_bars(rp_ui *ui, const char *list, const rp_show *show, const rp_view *view,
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

const char *rp_hud_title(const rp_ui *ui, const rp_character *character) {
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

// A boss or a lone enemy that has noticed the player has a bar of its own across the foot of the
// screen, where it hides no wind-up.
const rp_view *rp_hud_rival(const rp_show *show, const rp_view *hero) {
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
    const rp_view *rival = hero ? rp_hud_rival(show, hero) : NULL;
    rp_hud_publish_bars(ui, "bars", show, hero, true);
    rp_hud_publish_bars(ui, "rival", show, rival, false);
    publish_stats(ui, show, hero);
    if (rival) rp_ui_set_text(ui, "rival.title", rp_hud_title(ui, rp_show_character(show, rival)));
    rp_ui_set_number(ui, "heads", 0);
    rp_ui_set_number(ui, "numbers", 0);
    rp_ui_set_number(ui, "training", 0);
}
