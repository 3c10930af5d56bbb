// What the stock forms are told, and the views for debugging.
#include "debug/debug.h"
#include "move_facts.h"
#include "sparring.h"
#include "unseen.h"

enum { WIDTH = 160, HEIGHT = 90 };

static rp_canvas *canvas;
static rp_show *show;
static rp_ui *ui;

static void begin(const char *data) {
    rp_error error = {0};
    canvas = unseen_canvas();
    show = rp_show_create(sparring_begin(data, 1.4f), RP_QUALITY_FAST, NULL, &error);
    RP_EXPECT(show && (ui = rp_ui_create(canvas, unseen_window(), &error)), "%s", error.message);
    rp_ui_use(ui, &rp_run_game(show->run)->data);
}

static void end(void) {
    rp_run *run = show->run;
    rp_ui_free(ui);
    rp_show_free(show);
    rp_run_close(run, NULL);
}

static void tick(bool attacks) {
    const int light = rp_rules_find(rp_run_game(show->run)->rules, RP_NAME_BUTTON, "light");
    rp_run_tick(show->run, &(rp_command){.pressed = (uint16_t)(attacks << light)}, (rp_orders){0});
    rp_show_tick(show);
    rp_show_follow(show, 1, 1.0f / RP_TICK_RATE, true);
}

RP_TEST(a_timed_press_is_prompted_with_the_device_in_use_until_its_window_ends) {
    begin("'prompts': {'whoosh': {'button': 'light', 'label': 'Attack'}}");
    rp_devices devices = {0};
    rp_chance chance = {0};
    rp_devices_bind(&devices, rp_run_game(show->run));
    RP_EXPECT(rp_ui_open(ui, "hud", NULL));
    int shown = 0;
    for (int i = 0; i < 200; i++) {
        tick(i == 5);
        if (i == 10)
            rp_devices_handle(&devices,
                              &(SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .state = 1}});
        if (i == 10) rp_ui_set_language(ui, "zh");
        rp_chance_tick(&chance, show);
        rp_hud_publish_controls(ui, &devices, 0);
        rp_chance_publish(&chance, ui, show);
        if (!rp_ui_widget(ui, "hud", "prompt", 0).shown) continue;
        RP_EXPECT_EQ(i, 5 + shown++);
        assert_string_equal(rp_ui_text(ui, "prompt.keys"), i < 10 ? "LMB" : "RB");
        assert_string_equal(rp_ui_text(ui, "prompt"), i < 10 ? "Attack" : "攻击");
    }
    RP_EXPECT(shown > 20 && shown < 100, "%d", shown);
    end();
}

RP_TEST(a_lone_enemy_has_no_bar_until_it_notices_the_player) {
    begin("'characters': {'dummy': {'extends': 'dummy', 'sight': 5}}");
    for (int near = 0; near < 2; near++) {
        rp_world_obey(rp_run_world(show->run), &(rp_order){RP_ORDER_PLACE, rp_run_player(show->run),
                                                           .vector = {0, 0, near ? 0 : -9}});
        for (int i = 0; i < 20; i++) tick(false);
        rp_hud_publish(ui, show);
        RP_EXPECT_EQ(rp_ui_number(ui, "rival") > 0, near);
    }
    end();
}

RP_TEST(bars_over_heads_and_damage_numbers_are_widgets_that_a_game_can_restyle) {
    begin("'forms': {'hud': {'extends': 'hud', 'children': {'heads': {'children':"
          " {'head': {'size': [160, 0]}}}}}}");
    RP_EXPECT(rp_ui_open(ui, "hud", NULL) &&
              rp_canvas_begin(canvas, 1280, 720, (rp_color){0}, NULL));
    rp_actor_create(rp_run_world(show->run), &(rp_actor_def){.position = {9, 0, 9}, .team = 1});
    for (int i = 0; i < 40; i++) tick(i == 5);
    const rp_view *foe = &rp_run_views(show->run).items[1];
    show->aftermath.numbers[0] =
        (rp_damage_number){{.size = 40}, foe->position, 88, .born = show->time - 9};
    const rp_hud hud = rp_hud_begin(canvas, ui, rp_canvas_rect(canvas));
    rp_hud_publish(ui, show);
    rp_hud_marks(&hud, show, 1);
    rp_ui_draw(ui, show->renderer, hud.rect);
    float x, y;
    RP_EXPECT(rp_hud_locate(&hud, show, rp_add(foe->position, rp_vec(0, foe->height + 0.25f, 0)),
                            &x, &y));
    const rp_widget_view bar = rp_ui_widget(ui, "hud", "foe_first", 0);
    RP_EXPECT(bar.shown && bar.width == 160 && rp_abs(bar.x + 80 - x) < 2 &&
              rp_abs(bar.y - y) < 20);
    const rp_widget_view number = rp_ui_widget(ui, "hud", "damage_number", 0);
    RP_EXPECT(number.shown && number.height > 40 && number.y > bar.y);
    RP_EXPECT_EQ(rp_ui_number(ui, "numbers.0.value"), 88);
    end();
}

RP_TEST(the_list_of_controls_has_only_buttons_that_do_something_for_the_hero) {
    begin("'characters': {'hero': {'extends': 'hero', 'links': ["
          "  {'on': 'heavy', 'go': 'flip'}, {'if': 'held.block', 'go': 'cut'}]}},"
          "'moves': {'flip': {'clip': 'no_such_clip', 'optional': true}}");
    const rp_game *game = rp_run_game(show->run);
    rp_devices devices = {0};
    rp_devices_bind(&devices, game);
    const int hero = rp_rules_find(game->rules, RP_NAME_CHARACTER, "hero");
    rp_hud_publish_controls(ui, &devices, rp_rules_heeded(game->rules, hero));
    const char *const labels[] = {"Move", "Look", "Attack", "Block", "Camera"};
    for (int i = 0; i < RP_COUNT(labels); i++)
        assert_string_equal(rp_ui_text(ui, rp_ui_row("controls", i, "label").text), labels[i]);
    end();
}

static void expect_translated(const rp_widget_def *widget) {
    const char *text = widget->text;
    if (text && (*text != '{' || strchr(text, ' ')))
        RP_EXPECT(rp_ui_translate(ui, text) != text, "%s", text);
    for (int i = 0; i < widget->items.count; i++)
        RP_EXPECT(rp_ui_translate(ui, widget->items.items[i]) != widget->items.items[i]);
    for (int i = 0; i < widget->children.count; i++) expect_translated(&widget->children.items[i]);
}

RP_TEST(a_game_extends_a_stock_form_and_every_stock_phrase_has_its_chinese) {
    begin("'forms': {'pause': {'extends': 'pause', 'children': {'menu': {'children':"
          " {'restart': null, '+': [{'name': 'map', 'kind': 'button'}]}}}}},"
          "'strings': [{'language': 'zh', 'text': {'Quit': '离开'}}]");
    const rp_game_data *data = &rp_run_game(show->run)->data;
    RP_EXPECT(rp_ui_open(ui, "pause", NULL) && !rp_ui_widget(ui, "pause", "restart", 0).shown);
    RP_EXPECT(rp_ui_widget(ui, "pause", "map", 0).y > rp_ui_widget(ui, "pause", "quit", 0).y);
    rp_ui_set_language(ui, "zh");
    assert_string_equal(rp_ui_translate(ui, "Quit"), "离开");
    for (int i = 0; i < data->forms.count; i++)
        if (strcmp(data->forms.items[i].root.name, "debug") != 0)
            expect_translated(&data->forms.items[i].root);
    for (int i = 0; i < data->controls.count; i++)
        expect_translated(&(rp_widget_def){.text = data->controls.items[i].label});
    end();
}

static uint64_t picture(rp_debug *debug, unsigned views) {
    static uint8_t pixels[WIDTH * HEIGHT * 4];
    debug->views = views;
    RP_EXPECT(rp_canvas_begin(canvas, WIDTH, HEIGHT, (rp_color){0}, NULL));
    const rp_hud hud = rp_hud_begin(canvas, ui, rp_canvas_rect(canvas));
    rp_debug_list(debug, show);
    rp_show_draw(show, canvas, &(rp_show_frame){.fraction = 1});
    rp_debug_draw(debug, &hud, show, 1);
    rp_canvas_read(canvas, pixels);
    return rp_hash(pixels, sizeof pixels, 0);
}

RP_TEST(sweeps_skeletons_and_states_each_show) {
    static rp_debug debug = {.views = 1u << RP_VIEW_SWEEPS};
    begin(NULL);
    for (int i = 0; i < 45; i++) {
        tick(i == 0);
        rp_debug_tick(&debug, show);
    }
    const uint64_t plain = picture(&debug, 0);
    RP_EXPECT(picture(&debug, 0) == plain);
    for (int view = RP_VIEW_OVERLAY; view <= RP_VIEW_SKELETONS; view++)
        RP_EXPECT(picture(&debug, 1u << view) != plain, "%s", rp_view_words[view]);
    end();
}

static void note_phase(rp_tick_phase phase, void *next) {
    RP_EXPECT_EQ(phase, (*(int *)next)++);
}

RP_TEST(a_watcher_is_told_of_each_phase_in_order) {
    int next = 0;
    rp_run *run = sparring_begin(NULL, 3);
    rp_world_watch(rp_run_world(run), note_phase, &next);
    rp_run_tick(run, NULL, (rp_orders){0});
    RP_EXPECT_EQ(next, RP_PHASES + 1);
    rp_run_close(run, NULL);
}
