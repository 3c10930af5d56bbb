#include "screens.h"

#include <stdio.h>
#include <string.h>

enum { BUTTON_LEFT = 1 << 0, BUTTON_RIGHT = 1 << 1, BUTTON_DROP = 1 << 2 }; // as in controls.json
enum { BANNER_TICKS = 200, HANDS_OFF_TICKS = 40 };

// The form of each screen, and the widget that has the focus at first.
static const struct {
    const char *form, *focus;
} screens[] = {{"title", "start"}, {"bar", NULL}, {"pause", "resume"}, {"name", "field"}};

static void enter(sitting *g, screen next) {
    g->screen = next;
    for (int i = 0; i < RP_COUNT(screens); i++) rp_ui_close(g->ui, screens[i].form);
    rp_ui_close(g->ui, "hud");
    if (next != SCREEN_TITLE) rp_ui_open(g->ui, "hud", NULL);
    rp_ui_open(g->ui, screens[next].form, NULL);
    if (screens[next].focus) rp_ui_focus(g->ui, screens[next].form, screens[next].focus, 0);
    rp_player_music(g->player, next == SCREEN_NAME ? NULL : "submarine/theme.wav");
}

static void begin_game(sitting *g, screen next) {
    g->sea = sea_begin(g->seed++);
    g->effects = (effects){0};
    g->banner_ticks = BANNER_TICKS;
    enter(g, next);
}

static void set_cell(rp_ui *ui, int row, const char *column, const char *text, int number) {
    char name[RP_UI_NAME_SIZE];
    snprintf(name, sizeof name, "scores.%d.%s", row, column);
    if (text)
        rp_ui_set_text(ui, name, text);
    else
        rp_ui_set_number(ui, name, number);
}

static void show_scores(sitting *g, const rp_scores *scores, int newest) {
    for (int i = 0; i < scores->count; i++) {
        const rp_score *row = &scores->rows[i];
        set_cell(g->ui, i, "rank", NULL, i + 1);
        set_cell(g->ui, i, "name", row->name, 0);
        set_cell(g->ui, i, "round", NULL, row->round);
        set_cell(g->ui, i, "score", NULL, row->score);
        set_cell(g->ui, i, "date", row->date, 0);
        set_cell(g->ui, i, "newest", NULL, i == newest);
    }
    rp_ui_set_number(g->ui, "scores", scores->count);
    rp_ui_set_number(g->ui, "unranked", newest == RP_MAX_SCORES);
    rp_ui_open(g->ui, "scores", NULL);
}

static rp_scores load_scores(const sitting *g) {
    rp_scores scores = {0};
    rp_error fault;
    if (g->folder && !rp_scores_load(g->folder, &scores, &fault))
        rp_player_notify(g->player, fault.message);
    return scores;
}

static void record_score(sitting *g) {
    rp_score entry = g->entry;
    entry.score = g->sea.score;
    entry.round = g->sea.round;
    if (!entry.name[strspn(entry.name, " ")])
        snprintf(entry.name, sizeof entry.name, "%s", rp_ui_translate(g->ui, "Captain"));
    rp_scores scores = load_scores(g);
    const int rank = rp_scores_rank(&scores, entry);
    rp_error fault;
    if (g->folder && !rp_scores_add(g->folder, entry, &scores, &fault))
        rp_player_notify(g->player, fault.message);
    begin_game(g, SCREEN_TITLE);
    show_scores(g, &scores, rank);
}

static bool is_unrecorded(const sitting *g) {
    return g->sea.ships == 0 && g->screen != SCREEN_TITLE && !g->is_bot;
}

static void leave_game(sitting *g, screen next) {
    if (is_unrecorded(g))
        enter(g, SCREEN_NAME);
    else
        begin_game(g, next);
}

static void toggle_pause(sitting *g) {
    if (g->screen == SCREEN_PLAY || g->screen == SCREEN_PAUSE)
        enter(g, g->screen == SCREEN_PLAY ? SCREEN_PAUSE : SCREEN_PLAY);
}

static void answer(sitting *g, const rp_ui_event *event) {
    const bool leaves_pause = event->kind == RP_UI_BACK && !strcmp(event->form, "pause");
    const bool signs = rp_ui_pressed(event, "field") || rp_ui_pressed(event, "sign");
    if (rp_ui_pressed(event, "start") || rp_ui_pressed(event, "new_game"))
        leave_game(g, SCREEN_PLAY);
    if (rp_ui_pressed(event, "toggle_pause") || rp_ui_pressed(event, "resume") || leaves_pause)
        toggle_pause(g);
    if (rp_ui_pressed(event, "to_title")) leave_game(g, SCREEN_TITLE);
    if (signs && g->screen == SCREEN_NAME) record_score(g);
    if (rp_ui_pressed(event, "show_scores")) {
        const rp_scores scores = load_scores(g);
        show_scores(g, &scores, -1);
    }
    g->quit |= rp_ui_pressed(event, "quit");
    const char *click = event->kind == RP_UI_PRESS ? "sounds/ui_accept.wav" : "sounds/ui_move.wav";
    rp_player_play(g->player, &(rp_player_sound){.path = click});
}

// A tap that is over within the tick still counts for it.
static helm helm_of(rp_command command) {
    const int down = command.held | command.pressed;
    const int keys = !!(down & BUTTON_RIGHT) - !!(down & BUTTON_LEFT);
    return (helm){.steer = keys ? (float)keys : (float)command.stick_x / -127,
                  .drop = down & BUTTON_DROP};
}

static void tick(sitting *g) {
    const bool is_demo = g->screen == SCREEN_TITLE;
    const helm own = helm_of(rp_player_command(g->player));
    sea_tick(&g->sea, is_demo || g->is_bot ? sea_bot(&g->sea) : own);
    effects_tick(&g->effects, &g->sea);
    if (!is_demo) effects_sound(&g->sea, g->player);
    g->idle_ticks = own.drop || own.steer != 0 ? 0 : g->idle_ticks + 1;
    g->banner_ticks -= g->banner_ticks > 0;
    g->seconds = g->seconds < 3600 ? g->seconds + sea_step : 0; // before a float grows coarse
    for (int i = 0; i < g->sea.event_count; i++) {
        const sea_event_kind kind = g->sea.events[i].kind;
        if (kind == SEA_NEW_STAGE || kind == SEA_NEW_ROUND) g->banner_ticks = BANNER_TICKS;
    }
    // Keys that are still being hammered must not be typed as a name.
    if (sea_is_over(&g->sea) && (is_demo || g->is_bot))
        g->sea = sea_begin(g->seed++);
    else if (sea_is_over(&g->sea) && g->screen == SCREEN_PLAY && g->idle_ticks >= HANDS_OFF_TICKS)
        enter(g, SCREEN_NAME);
}

// An open menu holds a game still, as the pause does.
static bool is_still(sitting *g) {
    return g->screen == SCREEN_PAUSE || (g->screen == SCREEN_PLAY && rp_ui_has_input(g->ui));
}

bool sitting_begin(sitting *g, rp_error *error) {
    g->player = rp_easel_player(g->easel, g->folder, error);
    if (!g->player) return false;
    g->ui = rp_easel_ui(g->easel, error);
    rp_ui_bind_text(g->ui, "name", g->entry.name, sizeof g->entry.name);
    rp_player_play(g->player, &(rp_player_sound){"submarine/surf.wav", .loop = true});
    begin_game(g, g->is_bot ? SCREEN_PLAY : SCREEN_TITLE);
    return true;
}

void sitting_advance(sitting *g, rp_player_frame beat) {
    for (rp_ui_event event; rp_ui_poll(g->ui, &event);) answer(g, &event);
    if (beat.pause && (g->screen == SCREEN_PAUSE || !is_still(g))) toggle_pause(g);
    for (int i = 0; i < beat.ticks && !is_still(g); i++) tick(g);
}

static void publish(const sitting *g) {
    const sea *s = &g->sea;
    rp_ui_set_number(g->ui, "score", s->score);
    rp_ui_set_number(g->ui, "ships", s->ships);
    rp_ui_set_number(g->ui, "stage", s->stage);
    rp_ui_set_number(g->ui, "round", s->round);
    rp_ui_set_number(g->ui, "progress", (double)s->score / sea_goal(SEA_STAGES));
    rp_ui_set_number(g->ui, "screen", g->screen);
    rp_ui_set_number(g->ui, "banner", rp_smoothstep((float)g->banner_ticks / 40));
}

bool sitting_show(sitting *g, rp_player_frame beat) {
    rp_renderer *renderer = rp_easel_renderer(g->easel);
    const float lag = is_still(g) ? 0 : (1 - beat.fraction) * sea_step, now = g->seconds - lag;
    const float shake = g->screen == SCREEN_TITLE
                            ? 0
                            : g->effects.shake * (float)rp_ui_number(g->ui, "settings.shake");
    const rp_lens lens =
        scenery_lens(beat.aspect, rp_scale(rp_vec(rp_sin(71 * now), rp_sin(53 * now), 0), shake));
    scenery_draw_behind(renderer, now);
    picture_draw_things(renderer, &g->sea, now, lag);
    effects_draw(&g->effects, renderer, lag, (float)rp_ui_number(g->ui, "settings.flashes"));
    scenery_draw_in_front(renderer, now);
    publish(g);
    const bool goes_on = rp_easel_show(g->easel, &lens, rp_vec(0, 0, 0), now) && !g->quit;
    if (!goes_on && is_unrecorded(g)) record_score(g); // closing the window loses nothing
    return goes_on;
}
