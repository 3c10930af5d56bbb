#include "hud/hud.h"
#include "sparring.h"
#include "unseen.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 160, HEIGHT = 90, TICK_FRAMES = RP_AUDIO_RATE / RP_TICK_RATE };

// The show that is on.
static rp_canvas *canvas;
static rp_audio *audio;
static rp_run *run;
static rp_show *show;

static void end_show(void) {
    rp_show_free(show);
    rp_audio_close(audio);
    rp_run_close(run, NULL);
    show = NULL;
    audio = NULL;
    run = NULL;
}

static void begin_show(const char *data, float range) {
    rp_error error = {0};
    end_show();
    run = sparring_begin(data, range);
    canvas = unseen_canvas();
    audio = rp_audio_open(true);
    show = rp_show_create(run, RP_QUALITY_FAST, audio, &error);
    RP_EXPECT(show && audio, "%s", error.message);
    rp_show_follow(show, 1, 0, true);
}

// Returns the loudest sample.
static float run_ticks(int count, bool attack) {
    float peak = 0, samples[2 * TICK_FRAMES];
    for (int i = 0; i < count; i++) {
        rp_run_tick(run, &(rp_command){.pressed = attack && i == 0}, (rp_orders){0});
        rp_show_tick(show);
        rp_audio_mix(audio, samples, TICK_FRAMES);
        for (int s = 0; s < RP_COUNT(samples); s++) peak = rp_max(peak, rp_abs(samples[s]));
    }
    return peak;
}

static const rp_view *foe(void) {
    return &rp_run_views(run).items[1];
}

static void strike(void) {
    RP_EXPECT(run_ticks(10, true) < 1e-3f);
    for (int i = 0; i < 20 && foe()->stop == 0; i++) run_ticks(1, false);
    RP_EXPECT(foe()->stop > 0);
}

static int live_particles(rp_vec3 *sum) {
    int count = 0;
    rp_sprite sprite;
    for (const rp_particle *p = show->particles.items; p < show->particles.items + RP_MAX_PARTICLES;
         p++) {
        if (!rp_particle_sprite(p, show->time, &sprite)) continue;
        if (sum) *sum = rp_add(*sum, rp_sub(sprite.position, p->origin));
        count++;
    }
    return count;
}

static void draw_hud(void) {
    rp_ui *ui = rp_ui_create(canvas, unseen_window(), NULL);
    rp_ui_use(ui, &rp_run_game(run)->data);
    rp_hud_publish(ui, show);
    RP_EXPECT(rp_ui_open(ui, "hud", NULL));
    rp_ui_draw(ui, show->renderer, rp_canvas_rect(canvas));
    rp_ui_free(ui);
}

// Draws, and counts the pixels that differ from the last picture.
static int changed_pixels(bool hud, bool boxes) {
    static uint8_t before[WIDTH * HEIGHT * 4], now[WIDTH * HEIGHT * 4];
    RP_EXPECT(rp_canvas_begin(canvas, WIDTH, HEIGHT, (rp_color){0}, NULL));
    if (hud)
        draw_hud();
    else
        rp_show_draw(show, canvas, &(rp_show_frame){.fraction = 1, .boxes = boxes});
    rp_canvas_read(canvas, now);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT * 4; i += 4) count += abs(now[i] - before[i]) > 12;
    memcpy(before, now, sizeof now);
    return count;
}

RP_TEST(a_hit_plays_every_row_that_matches_it_and_no_other) {
    begin_show(
        "'feedback': {"
        " 'any': {'on': 'hit', 'particles': [{'count': 1, 'along': 4}], 'shake': 0.5},"
        " 'exact': {'on': 'hit', 'cue': 'none', 'blow': ['heavy', 'light'], 'surface': 'armour',"
        "   'particles': [{'count': 2, 'along': 4}], 'flash': [1, 0, 0], 'rumble': 0.25,"
        "   'sounds': 'sounds/clash_1.wav'},"
        " 'blocked': {'on': 'hit', 'cue': 'block', 'particles': [{'count': 4}]},"
        " 'heavy': {'on': 'hit', 'blow': 'heavy', 'particles': [{'count': 8}]},"
        " 'soft': {'on': 'hit', 'surface': '!armour', 'particles': [{'count': 16}]},"
        " 'wall': {'on': 'wall', 'particles': [{'count': 32}]}}",
        1.4f);
    strike();
    rp_vec3 flown = {0}, blow = {0};
    const rp_events events = rp_world_events(rp_run_world(run));
    for (int i = 0; i < events.count; i++)
        if (events.items[i].kind == RP_EVENT_HIT) blow = events.items[i].direction;
    RP_EXPECT_EQ(live_particles(&flown), 3);
    RP_EXPECT_CLOSE(rp_normalize(flown), rp_normalize(blow), 0.01);
    RP_EXPECT(show->camera.trauma == 0.5f && show->rumble == 0.25f);
    const rp_actor_memory *memory = rp_show_memory(show, foe());
    RP_EXPECT(memory->flash.x == 1 && rp_length(memory->shudder) > 0.9f);
    RP_EXPECT(memory->chunks[0].value == 30 && foe()->stats[0].value == 20);
    RP_EXPECT(run_ticks(120, false) > 0.05f);
    RP_EXPECT(live_particles(NULL) == 0 && memory->flash.x < 1e-3f &&
              rp_length(memory->shudder) == 0);
    RP_EXPECT_EQ(memory->chunks[0].value, 20);
}

RP_TEST(a_trail_is_a_round_arc_that_ends_on_the_drawn_blade) {
    begin_show(NULL, 9);
    const rp_trail *trail = &show->trails.items[RP_MAX_TRAILS - 1];
    rp_ribbon_rung rungs[RP_TRAIL_RUNGS];
    run_ticks(12, true);
    RP_EXPECT_EQ(rp_trail_ribbon(trail, show->time, rungs), 0);
    run_ticks(8, false);
    const int count = rp_trail_ribbon(trail, show->time - 0.5, rungs);
    RP_EXPECT(count > 12);
    for (int i = 0; i < count; i++)
        RP_EXPECT_NEAR(rp_distance(rungs[i].inner, rungs[i].outer), 1, 0.01);
    const rp_rules *rules = rp_run_game(run)->rules;
    rp_placed_shape blade;
    rp_view_pose(rules, rp_run_views(run).items, 0.5f, show->pose);
    RP_EXPECT(rp_view_shape(rules, rp_run_views(run).items, 0.5f, show->pose, 0, &blade));
    RP_EXPECT_CLOSE(rp_lerp(rungs[count - 1].inner, rungs[count - 1].outer, 0.5f), blade.box.center,
                    1e-3);
    run_ticks(30, false);
    RP_EXPECT_EQ(rp_trail_ribbon(trail, show->time, rungs), 0);
}

#define SHIELD_IF(tag)                                                                             \
    "'characters': {'hero': {'extends': 'hero', 'look': {'items': {'shield': {"                    \
    "'model': 'items/shield.glb', 'joint': 'head', 'scale': 2, 'if': '" tag "'}}}}}"

// Edits the game as it runs, and counts the pixels that this changes.
static int edit(const char *data) {
    static double seconds;
    changed_pixels(false, false);
    game_data("characters/own.json", data);
    RP_EXPECT(rp_run_poll(run, ++seconds) && rp_show_load(show, NULL), "%s", rp_run_fault(run));
    return changed_pixels(false, false);
}

RP_TEST(items_come_and_go_with_tags_and_with_edits) {
    begin_show(NULL, 3);
    RP_EXPECT_EQ(edit(SHIELD_IF("armed")), 0);
    RP_EXPECT(edit(SHIELD_IF("!armed")) > 30);
    run_ticks(10, true); // past the blend, which a reload would cut short
    RP_EXPECT_EQ(edit("'note': 'The shield is freed.'"), 0);
    RP_EXPECT(edit(SHIELD_IF("armed")) > 30);
}

RP_TEST(boxes_and_bars_show_and_a_fading_body_goes) {
    begin_show(NULL, 3);
    changed_pixels(false, false);
    RP_EXPECT(changed_pixels(false, true) > 50);
    changed_pixels(true, false);
    const rp_order kill = {RP_ORDER_SET_STAT, foe()->id, .value = 0};
    rp_run_tick(run, NULL, (rp_orders){&kill, 1});
    RP_EXPECT(changed_pixels(true, false) > 30);
    run_ticks(2, false);
    changed_pixels(false, false);
    run_ticks(60, false);
    RP_EXPECT(changed_pixels(false, false) > 50 && rp_show_memory(show, foe())->fade == 1);
    end_show();
}

static void expect_refused(const char *look, const char *message) {
    char data[256];
    rp_error error;
    snprintf(data, sizeof data, "'characters': {'hero': {'extends': 'hero', 'look': {%s}}}", look);
    RP_EXPECT(!sparring_try(data, 3, &error));
    RP_EXPECT_TEXT(error.message, message);
}

RP_TEST(a_look_that_names_what_is_not_there_is_refused) {
    expect_refused(
        "'items': {'sword': {'model': 'items/sword.glb', 'joint': 'grip_rr'}}",
        "characters/own.json: characters.hero.look.items.sword.joint: no joint 'grip_rr' "
        "in characters/knight.glb; did you mean 'grip_r'?");
    expect_refused("'trails': 'blad'",
                   "look.trails: 'blad' is not one of its shapes; did you mean 'blade'?");
    expect_refused("'items': {'sword': {'model': 'items/sword.glb', 'part': 'Axe'}}",
                   "look.items.sword.part: no part 'Axe'");
    expect_refused("'hide': 'Helmet'", "look.hide: no part 'Helmet'");
}
