// The feedback table's channels, and a show's warnings, through a running game.
#include "arena_lab.h"
#include "show/show.h"
#include "sparring.h"
#include "unseen.h"

#include "render/state.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 160, HEIGHT = 90, ALL_NINE = 511 };

static rp_canvas *canvas;
static rp_run *run;
static rp_show *show;

static void end_show(void) {
    rp_show_free(show);
    rp_run_close(run, NULL);
    show = NULL;
    run = NULL;
}

static void begin_show(rp_run *made) {
    rp_error error = {0};
    run = made;
    canvas = unseen_canvas();
    show = run ? rp_show_create(run, RP_QUALITY_FAST, NULL, &error) : NULL;
    RP_EXPECT(show, "%s", error.message);
    rp_show_tick(show);
    rp_show_follow(show, 1, 0, true);
}

static void begin_game(const char *game) {
    static const char *const stock = RP_BUILD_DIR "/stock";
    rp_error error = {0};
    end_show();
    rp_run *made = rp_run_create(&(rp_run_def){.setup = {game, .assets = {&stock, 1}}}, &error);
    RP_EXPECT(made, "%s", error.message);
    begin_show(made);
}

static void begin_arena(void) {
    begin_game(RP_SOURCE_DIR "/games/arena");
}

static int16_t cue_of(const char *name) {
    return (int16_t)(name ? rp_rules_find(rp_run_game(run)->rules, RP_NAME_CUE, name) : RP_NO_NAME);
}

// Between the first two actors, of whom the first is the player.
static rp_event blow_on(int victim, const char *cue, const char *blow) {
    const rp_view *views = rp_run_views(run).items;
    return (rp_event){.kind = RP_EVENT_HIT,
                      .actor = views[!victim].id,
                      .other = views[victim].id,
                      .cue = cue_of(cue),
                      .blow = cue_of(blow),
                      .point = rp_add(views[victim].position, rp_vec(0, 1, 0)),
                      .direction.z = 1};
}

typedef struct names {
    const char *items[64]; // the first is NULL
    int count;
} names;

static void gather(names *set, const char *name) {
    for (int i = 1; i < set->count; i++)
        if (!name || !strcmp(set->items[i], name)) return;
    RP_EXPECT(set->count < RP_COUNT(set->items));
    if (name) set->items[set->count++] = name;
}

static void gather_rules(names *cues, rp_hit_rules rules) {
    for (int i = 0; i < rules.count; i++) {
        const rp_hit_rule_def *rule = &rules.items[i];
        const bool is_gift = rule->action.cue && !strcmp(rule->action.cue, "pickup");
        if (!rule->miss && !is_gift) gather(cues, rule->action.cue);
    }
}

RP_TEST(every_stock_hit_block_and_parry_is_felt_in_four_ways) {
    begin_arena();
    const rp_game_data *data = &rp_run_game(run)->data;
    names cues = {.count = 1}, blows = {.count = 1}, surfaces = {.count = 1};
    for (const rp_move_def *m = data->moves.items; m < data->moves.items + data->moves.count; m++) {

        for (int i = 0; i < m->windows.count; i++) gather(&blows, m->windows.items[i].hit.cue);
    }
    for (int i = 0; i < data->effects.count; i++)
        gather_rules(&cues, data->effects.items[i].when_hit);
    for (int i = 0; i < data->characters.count; i++) {
        gather_rules(&cues, data->characters.items[i].def.when_hit);
        gather(&surfaces, data->characters.items[i].look.surface);
    }
    RP_EXPECT(cues.count > 4 && blows.count > 3 && surfaces.count > 2);
    // It does no damage and the player takes no part, so no number, rumble or screen effect counts.
    rp_look *look = (rp_look *)&rp_show_character(show, &rp_run_views(run).items[1])->look;
    for (int i = 0; i < cues.count * blows.count * surfaces.count; i++) {
        const char *cue = cues.items[i % cues.count],
                   *blow = blows.items[i / cues.count % blows.count];
        rp_event event = blow_on(1, cue, blow);
        event.actor = event.other;
        look->surface = surfaces.items[i / cues.count / blows.count];
        const unsigned felt = rp_show_feel(show, &event);
        RP_EXPECT(__builtin_popcount(felt) >= 4, "%s by %s on %s: %x", cue ? cue : "a hit",
                  blow ? blow : "anything", look->surface ? look->surface : "anything", felt);
    }
}

// Draws, and counts the pixels that differ from the last picture.
static int changed_pixels(void) {
    static uint8_t before[WIDTH * HEIGHT][4], now[WIDTH * HEIGHT][4];
    RP_EXPECT(rp_canvas_begin(canvas, WIDTH, HEIGHT, (rp_color){0}, NULL));
    rp_show_draw(show, canvas, &(rp_show_frame){.fraction = 1});
    rp_canvas_read(canvas, (uint8_t *)now);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) count += memcmp(before[i], now[i], 3) != 0;
    memcpy(before, now, sizeof before);
    return count;
}

// The show goes on, and the world stands still.
static void wait_ticks(int count) {
    for (int i = 0; i < count; i++) rp_show_tick(show);
}

RP_TEST(one_blow_can_use_all_nine_and_all_of_it_passes) {
    begin_arena();
    changed_pixels();
    rp_event event = blow_on(0, NULL, "heavy");
    event.damage = 12;
    RP_EXPECT_EQ(rp_show_feel(show, &event), ALL_NINE);
    show->camera.trauma = 0;
    wait_ticks(1);
    RP_EXPECT(changed_pixels() > WIDTH * HEIGHT / 4, "the screen's edges");
    wait_ticks(2000);
    changed_pixels();
    rp_show_forget(show);
    wait_ticks(200);
    RP_EXPECT_EQ(changed_pixels(), 0);
}

RP_TEST(marks_show_and_a_struck_wall_is_scratched) {
    begin_arena();
    rp_event event = blow_on(1, NULL, NULL);
    event.point = rp_add(show->camera.anchor, rp_vec(0, 1, 1));
    event.damage = 88;
    RP_EXPECT(rp_show_feel(show, &event) & RP_FELT_MARK);
    RP_EXPECT_NEAR(show->aftermath.marks[0].decal.position.y, 0, 0.05);
    wait_ticks(20);
    changed_pixels();
    show->aftermath.marks[0].ends = 0;
    RP_EXPECT(changed_pixels() > 5);

    rp_level_hit wall;
    RP_EXPECT(rp_level_cast_ray(rp_kernels_select(0), rp_run_level(run), rp_vec(0, 3, 0),
                                rp_vec(-20, 3, 0), (rp_filter){0}, &wall));
    event = (rp_event){.kind = RP_EVENT_WALL,
                       .actor = event.actor,
                       .cue = RP_NO_NAME,
                       .blow = RP_NO_NAME,
                       .point = wall.point,
                       .direction = wall.normal};
    RP_EXPECT(rp_show_feel(show, &event) & RP_FELT_MARK);
    RP_EXPECT_CLOSE(show->aftermath.marks[1].decal.position, wall.point, 0.01);
    RP_EXPECT_EQ(show->aftermath.marks[1].decal.def.shape, RP_DECAL_SCRATCH);
}

RP_TEST(shake_and_flashes_can_be_turned_down_and_off) {
    begin_arena();
    const rp_event event = blow_on(0, "parry", "heavy");
    float shakes[3], flashes[3], edges[3];
    for (int i = 0; i < 3; i++) {
        rp_show_forget(show);
        show->camera.trauma = 0;
        show->comfort = (rp_comfort){0.5f * (float)i, 0.5f * (float)i};
        RP_EXPECT(rp_show_feel(show, &event) & RP_FELT_SOUND);
        shakes[i] = show->camera.trauma;
        flashes[i] = rp_length(rp_show_memory(show, rp_show_view(show, event.other))->flash);
        edges[i] = show->aftermath.screens[0].def.edge;
    }
    const float *const all[] = {shakes, flashes, edges};
    for (int i = 0; i < RP_COUNT(all); i++) {
        RP_EXPECT(all[i][0] > 0 && all[i][2] == 0, "%d", i);
        RP_EXPECT_NEAR(all[i][1], all[i][0] / 2, 1e-6);
    }
}

RP_TEST(a_row_lays_a_trail_of_its_colour_for_as_long_as_it_says) {
    end_show();
    begin_show(sparring_begin("'feedback': {'own': {'on': 'hit', 'player': 'actor',"
                              "'trail': {'color': [0, 5, 0], 'ticks': 3}}}",
                              2));
    rp_event event = blow_on(0, NULL, NULL);
    RP_EXPECT(!(rp_show_feel(show, &event) & RP_FELT_TRAIL));
    event = blow_on(1, NULL, NULL);
    RP_EXPECT(rp_show_feel(show, &event) & RP_FELT_TRAIL);
    wait_ticks(9);
    const rp_trail *trail = &show->trails.items[RP_MAX_TRAILS - 1];
    RP_EXPECT_EQ(trail->count, 3 * RP_TRAIL_STEPS + 1);
    RP_EXPECT_EQ(trail->rungs[0].color.y, 5);
}

RP_TEST(the_material_of_a_wall_or_the_ground_picks_rows) {
    const char *folder = game_begin();
    game_data("scenes/duel.json", "'nodes': [{'size': [1, 1, 1], 'material': 'ice'}]");
    game_data("moves/feel.json",
              "'feedback': {'chip': {'on': 'wall', 'surface': 'ice', 'shake': 1},"
              "'skid': {'ground': 'ice', 'particles': [{}]}}");
    begin_game(folder);
    for (uint16_t icy = 0; icy < 2; icy++) {
        rp_event event = {
            .kind = RP_EVENT_WALL, .cue = RP_NO_NAME, .blow = RP_NO_NAME, .material = icy};
        RP_EXPECT_EQ(rp_show_feel(show, &event), icy ? RP_FELT_SHAKE : 0);
        event.kind = RP_EVENT_CUE;
        RP_EXPECT_EQ(rp_show_feel(show, &event), icy ? RP_FELT_PARTICLES : 0);
    }
}

RP_TEST(after_a_rehearsal_nothing_is_left_to_compile) {
    begin_arena();
    rp_show_rehearse(show);
    const int programs = show->renderer->mesh_programs.count;
    for (int turn = 0; turn < 4; turn++) {
        show->camera.forward = rp_yaw_rotate((float)turn * RP_PI / 2, rp_vec(0, 0, 1));
        show->memories[rp_run_views(run).items[1].id.slot].fade = 0.3f * (float)turn;
        RP_EXPECT(changed_pixels() > 1000);
    }
    RP_EXPECT_EQ(show->renderer->mesh_programs.count, programs);
}

RP_TEST(a_show_gives_back_all_that_it_took_from_the_driver) {
    end_show();
    RP_EXPECT(rp_canvas_begin(unseen_canvas(), WIDTH, HEIGHT, (rp_color){0}, NULL));
    const int objects = count_gl_objects();
    begin_arena();
    rp_show_rehearse(show);
    changed_pixels();
    RP_EXPECT(count_gl_objects() > objects + 100);
    end_show();
    RP_EXPECT_EQ(count_gl_objects(), objects);
}

RP_TEST(a_lost_image_in_a_scene_or_a_row_is_named_and_the_game_runs) {
    const char *folder = game_begin();
    game_data("moves/feel.json", "'feedback': {'leaf': {'particles': [{'image': 'leaf.png'}]}}");
    game_data("scenes/duel.json",
              "'nodes': [{'billboard': {'image': 'tree.png', 'size': [1, 2]}}]");
    begin_game(folder);
    rp_show_rehearse(show);
    RP_EXPECT(rp_renderer_warning(show->renderer));
    RP_EXPECT_TEXT(rp_renderer_warning(show->renderer), "tree.png");
    RP_EXPECT_TEXT(rp_bundle_faults(rp_run_stage(run)->bundle).items[0].message,
                   "scenes/duel.json: nodes[0].billboard.image: ");
}

RP_TEST(a_shader_is_read_from_beside_its_model_and_an_edit_mends_it) {
    const char *folder = game_begin();
    game_write("art/lava.glsl", "oops");
    game_write("art/tile.gltf",
               "{'asset': {'version': '2.0'}, 'nodes': [{}], 'scenes': [{'nodes': [0]}],"
               "'materials': [{'extras': {'glsl': 'lava.glsl'}}]}");
    game_data("scenes/duel.json", "'nodes': [{'model': 'art/tile.gltf', 'ghost': true}]");
    begin_game(folder);
    RP_EXPECT(rp_renderer_warning(show->renderer));
    RP_EXPECT_TEXT(rp_renderer_warning(show->renderer), "art/lava.glsl: ");
    game_write("art/lava.glsl", "void surface(inout Surface s) {}");
    RP_EXPECT(rp_run_poll(run, 1) && rp_show_load(show, NULL));
    RP_EXPECT(!rp_renderer_warning(show->renderer));
}

RP_TEST(a_spectator_follows_a_bot_on_its_route_from_behind) {
    for (int travels = 0; travels < 2; travels++) {
        char scene[512];
        snprintf(scene, sizeof scene,
                 "'routes': {'r': {'points': [{'at': [0, 0, 9]}]}}, 'spawns': ["
                 "{'character': 'knight', 'player': true%s},"
                 "{'character': 'sentry', 'position': [0, 0, -12], 'team': 1}]",
                 travels ? ", 'route': 'r'" : "");
        end_show();
        begin_show(lab_begin(scene, NULL));
        for (int i = 0; i < 120; i++) rp_show_follow(show, 1, 1.0f / RP_TICK_RATE, true);
        RP_EXPECT_EQ(show->camera.forward.z > 0.9f, travels);
    }
    end_show();
}
