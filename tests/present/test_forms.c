// Forms, driven by the events that SDL delivers for a keyboard, a mouse, a gamepad and an input
// method.
#include "files.h"
#include "sample_game.h"
#include "ui/toolkit.h"
#include "unseen.h"

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720 };

static rp_canvas *canvas;
static rp_shelf shelf;
static rp_game *game;
static rp_ui *ui;

static void draw(int width, int height) {
    RP_EXPECT(rp_canvas_begin(canvas, width, height, (rp_color){0}, NULL));
    rp_ui_draw(ui, NULL, rp_canvas_rect(canvas));
}

static bool load(const char *keys, rp_error *error) {
    RP_EXPECT(rp_files_start(NULL, NULL));
    rp_files_clear();
    RP_EXPECT(rp_files_add(game_begin(), NULL));
    game_data("ui/forms.json", keys);
    rp_game *old = game;
    game = rp_game_load_forms(&shelf, NULL);
    if (ui) rp_ui_use(ui, &game->data);
    rp_game_free(old);
    return rp_bundle_is_sound(game->bundle, error);
}

// Opens the form "f".
static void begin(const char *keys) {
    rp_error error = {0};
    canvas = unseen_canvas();
    rp_ui_free(ui);
    ui = rp_ui_create(canvas, unseen_window(), NULL);
    RP_EXPECT(load(keys, &error) && rp_ui_open(ui, "f", &error), "%s", error.message);
    draw(WINDOW_WIDTH, WINDOW_HEIGHT);
}

#define COLUMN(children)                                                                           \
    "'forms': {'f': {'modal': true, 'children': [{'name': 'c', 'kind': 'column', 'anchor': [0.5, " \
    "0.5],"                                                                                        \
    " 'size': [600, 0], 'children': [" children "]}]}}"

static bool key(SDL_Keycode code) {
    return rp_ui_handle(
        ui, &(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED,
                                 .keysym = {SDL_GetScancodeFromKey(code), .sym = code}}});
}

static void pad(SDL_GameControllerButton button) {
    rp_ui_handle(ui,
                 &(SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = button, .state = 1}});
    rp_ui_handle(ui, &(SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONUP, .button = button}});
}

static void type(Uint32 kind, const char *text) {
    SDL_Event event = {kind};
    SDL_strlcpy(kind == SDL_TEXTINPUT ? event.text.text : event.edit.text, text,
                sizeof event.text.text);
    rp_ui_handle(ui, &event);
}

// At a share of a widget's width. The window keeps its size, whatever the picture's.
static void mouse(Uint32 kind, const char *name, int index, float share) {
    const rp_widget_view w = rp_ui_widget(ui, "f", name, index);
    const float scale = WINDOW_WIDTH / rp_canvas_rect(canvas).width;
    const int x = (int)((w.x + share * w.width) * scale), y = (int)((w.y + w.height / 2) * scale);
    RP_EXPECT(w.shown, "%s", name);
    rp_ui_handle(
        ui, kind == SDL_MOUSEMOTION
                ? &(SDL_Event){.motion = {kind, .x = x, .y = y}}
                : &(SDL_Event){.button = {kind, .button = SDL_BUTTON_LEFT,
                                          .state = kind == SDL_MOUSEBUTTONDOWN, .x = x, .y = y}});
}

static void click(const char *name, int index, float share) {
    mouse(SDL_MOUSEBUTTONDOWN, name, index, share);
    mouse(SDL_MOUSEBUTTONUP, name, index, share);
}

// The presses since the last call: "name:index ".
static const char *presses(void) {
    static char text[512];
    *text = 0;
    for (rp_ui_event event; rp_ui_poll(ui, &event);)
        if (event.kind == RP_UI_PRESS)
            SDL_snprintf(text + strlen(text), sizeof text - strlen(text), "%s:%d ", event.widget,
                         event.index);
    return text;
}

#define PANEL                                                                                      \
    COLUMN("{'name': 'go', 'kind': 'button', 'text': 'Go'}, {'name': 'on', 'kind': 'toggle', "     \
           "'bind': 'on'},"                                                                        \
           "{'name': 'level', 'kind': 'slider', 'bind': 'level', 'min': 0, 'max': 10, 'step': 2}," \
           "{'name': 'mode', 'kind': 'choice', 'bind': 'mode', 'items': ['a', 'b', 'c']}")

RP_TEST(the_keyboard_a_gamepad_and_the_mouse_each_work_every_control) {
    static const SDL_Keycode keys[] = {SDLK_RETURN, SDLK_DOWN,  SDLK_RETURN, SDLK_TAB,
                                       SDLK_RIGHT,  SDLK_RIGHT, SDLK_s,      SDLK_LEFT};
    enum { A = SDL_CONTROLLER_BUTTON_A, DOWN = SDL_CONTROLLER_BUTTON_DPAD_DOWN, LEFT, RIGHT };
    static const int buttons[] = {A, DOWN, A, DOWN, RIGHT, RIGHT, DOWN, LEFT};
    for (int device = 0; device < 4; device++) {
        bool on = false;
        int level = 0;
        begin(PANEL);
        RP_EXPECT(rp_ui_bind_bool(ui, "on", &on) && rp_ui_bind_int(ui, "level", &level));
        for (int i = 0; i < RP_COUNT(keys) && device == 0; i++) key(keys[i]);
        for (int i = 0; i < RP_COUNT(buttons) && device == 1; i++) pad(buttons[i]);
        if (device == 3) draw(2 * WINDOW_WIDTH, 2 * WINDOW_HEIGHT); // a dense screen
        if (device >= 2) {
            click("go", 0, 0.5f);
            click("on", 0, 0.9f);
            mouse(SDL_MOUSEBUTTONDOWN, "level", 0, 0.8f);
            mouse(SDL_MOUSEMOTION, "go", 0, 0.37f); // a drag may stray
            mouse(SDL_MOUSEBUTTONUP, "go", 0, 0.37f);
            click("mode", 0, 0.1f);
        }
        assert_string_equal(presses(), "go:0 ");
        RP_EXPECT(on && level == 4 && rp_ui_number(ui, "mode") == 2, "device %d: level %d", device,
                  level);
    }
}

RP_TEST(the_pointer_takes_the_focus_but_not_as_a_menu_opens) {
    begin(PANEL);
    mouse(SDL_MOUSEMOTION, "on", 0, 0.5f);
    RP_EXPECT(rp_ui_widget(ui, "f", "go", 0).focused);
    rp_ui_advance(ui, 1);
    mouse(SDL_MOUSEMOTION, "on", 0, 0.6f);
    RP_EXPECT(rp_ui_widget(ui, "f", "on", 0).focused);
}

RP_TEST(a_held_stick_repeats_until_it_is_let_go) {
    begin(PANEL);
    RP_EXPECT(rp_ui_focus(ui, "f", "level", 0));
    rp_ui_handle(ui, &(SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .value = 30000}});
    rp_ui_advance(ui, 0.2f);
    RP_EXPECT_EQ(rp_ui_number(ui, "level"), 2);
    for (int i = 0; i < 2; i++) rp_ui_advance(ui, 0.3f);
    rp_ui_handle(ui, &(SDL_Event){.type = SDL_CONTROLLERAXISMOTION});
    rp_ui_advance(ui, 1);
    RP_EXPECT_EQ(rp_ui_number(ui, "level"), 6);
}

RP_TEST(anchors_rows_and_columns_follow_the_size_of_the_window) {
    begin("'forms': {'f': {'children': ["
          "{'name': 'corner', 'anchor': [1, 1], 'at': [-10, -20], 'size': [100, 50]},"
          "{'name': 'top', 'kind': 'row', 'grow': true, 'size': [0, 40], 'gap': 10, 'children': ["
          "  {'name': 'fixed', 'size': [200, 0]}, {'name': 'gone', 'if': 'never', 'size': [50, "
          "0]}, {'name': 'rest', 'grow': true}]}]}}");
    draw(2560, 720);
    rp_widget_view w = rp_ui_widget(ui, "f", "corner", 0);
    RP_EXPECT(w.x == 2450 && w.y == 650 && w.width == 100);
    w = rp_ui_widget(ui, "f", "rest", 0);
    RP_EXPECT(w.x == 210 && w.width == 2350 && w.height == 40 &&
              !rp_ui_widget(ui, "f", "gone", 0).shown);
    draw(480, 270);
    w = rp_ui_widget(ui, "f", "corner", 0);
    RP_EXPECT(w.x == 425 && w.y == 235 && w.width == 50);
    RP_EXPECT(!key(SDLK_RETURN) && !rp_ui_has_input(ui)); // it is not modal
}

RP_TEST(a_long_list_scrolls_by_the_wheel_and_keeps_the_focus_in_view) {
    static const char *rows[5000];
    for (int i = 0; i < RP_COUNT(rows); i++) rows[i] = "row";
    begin(COLUMN("{'name': 'l', 'kind': 'list', 'from': 'rows', 'bind': 'row', 'size': [0, 200]}"));
    rp_ui_set_items(ui, "rows", rows, RP_COUNT(rows));
    for (int i = 0; i < 200; i++) key(SDLK_DOWN);
    presses();
    key(SDLK_RETURN);
    assert_string_equal(presses(), "l:200 ");
    const rp_widget_view area = rp_ui_widget(ui, "f", "c", 0),
                         row = rp_ui_widget(ui, "f", "l", 200);
    RP_EXPECT(row.focused && row.y >= area.y && row.y + row.height <= area.y + area.height);
    click("l", 210, 0.5f); // it is scrolled out of sight
    assert_string_equal(presses(), "");
    mouse(SDL_MOUSEMOTION, "l", 199, 0.5f);
    rp_ui_handle(ui, &(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -6}});
    click("l", 210, 0.5f);
    assert_string_equal(presses(), "l:210 ");
    RP_EXPECT_EQ(rp_ui_number(ui, "row"), 210);
}

RP_TEST(a_text_field_takes_chinese_from_an_input_method_and_edits_by_the_letter) {
    char name[12] = "";
    begin(COLUMN("{'name': 'name', 'kind': 'text_field', 'bind': 'name', 'length': 5}, {'name': "
                 "'ok', 'kind': 'button'}"));
    rp_ui_bind_text(ui, "name", name, sizeof name);
    RP_EXPECT(SDL_IsTextInputActive());
    key(SDLK_s); // which would otherwise move the focus
    type(SDL_TEXTINPUT, "s");
    type(SDL_TEXTEDITING, "qi shi");
    key(SDLK_BACKSPACE);
    key(SDLK_RETURN);
    assert_string_equal(name, "s");
    assert_string_equal(presses(), "");
    type(SDL_TEXTINPUT, "骑士");
    key(SDLK_LEFT);
    key(SDLK_BACKSPACE);
    type(SDL_TEXTINPUT, "{武}者");
    assert_string_equal(name, "s{武}士");
    key(SDLK_HOME);
    for (int i = 0; i < 2; i++) key(SDLK_DELETE);
    type(SDL_TEXTINPUT, "一二"); // the second would overflow the variable
    assert_string_equal(name, "一武}士");
    key(SDLK_RETURN);
    assert_string_equal(presses(), "name:0 ");
    key(SDLK_DOWN);
    RP_EXPECT(rp_ui_widget(ui, "f", "ok", 0).focused && !SDL_IsTextInputActive());
}

RP_TEST(a_gamepad_spells_a_name) {
    enum { A = SDL_CONTROLLER_BUTTON_A, UP = SDL_CONTROLLER_BUTTON_DPAD_UP, DOWN, LEFT, RIGHT };
    static const int buttons[] = {A, UP, RIGHT, RIGHT, LEFT, UP, UP, UP, DOWN, A};
    begin(COLUMN("{'name': 'name', 'kind': 'text_field', 'bind': 'name'}"));
    for (int i = 0; i < RP_COUNT(buttons); i++) pad(buttons[i]);
    assert_string_equal(rp_ui_text(ui, "name"), "BC");
    assert_string_equal(presses(), "name:0 ");
}

RP_TEST(a_menu_bar_opens_a_dialog_that_shuts_out_what_is_below) {
    begin("'forms': {'f': {'children': [{'name': 'bar', 'kind': 'menu_bar', 'children': ["
          "  {'name': 'game', 'text': 'Game', 'children': [{'name': 'new', 'text': 'New'}, "
          "{'name': 'quit', 'text': "
          "'Quit'}]},"
          "  {'name': 'help', 'text': 'Help', 'children': [{'name': 'info', 'text': 'About', "
          "'open': 'about'}]}]}]},"
          "'about': {'close': true, 'children': [{'name': 'd', 'kind': 'dialog', 'children': "
          "[{'name': 'ok', 'kind': "
          "'button'}]}]}}");
    RP_EXPECT(!rp_ui_widget(ui, "f", "quit", 0).shown && !key(SDLK_DOWN));
    click("game", 0, 0.5f);
    click("quit", 0, 0.5f);
    key(SDLK_F10);
    key(SDLK_RETURN);
    pad(SDL_CONTROLLER_BUTTON_BACK);
    pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    pad(SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(presses(), "quit:0 new:0 info:0 ");
    click("game", 0, 0.5f);
    RP_EXPECT(rp_ui_widget(ui, "about", "ok", 0).focused &&
              !rp_ui_widget(ui, "f", "quit", 0).shown);
    key(SDLK_ESCAPE);
    RP_EXPECT(!rp_ui_is_open(ui, "about") && !rp_ui_has_input(ui));
}

static uint64_t picture_of(const char *text) {
    static uint8_t pixels[320 * 180 * 4];
    rp_ui_set_text(ui, "who", text);
    draw(320, 180);
    rp_canvas_read(canvas, pixels);
    return rp_hash(pixels, sizeof pixels, 0);
}

RP_TEST(text_is_translated_and_wrapped_but_a_value_stays_as_it_is) {
    begin(COLUMN("{'name': 'l', 'kind': 'label', 'text': 'Hi {who}', 'size': [200, 0], "
                 "'text_size': 40}") ", "
                                     "'strings'"
                                     ": "
                                     "[{'"
                                     "language'"
                                     ": 'zh', "
                                     "'text': "
                                     "{'Hi "
                                     "{who}': "
                                     "'{who}', "
                                     "'Bob': "
                                     "'鲍勃'}}"
                                     "]");
    const uint64_t english = picture_of("Bob");
    rp_ui_set_language(ui, "zh");
    RP_EXPECT(picture_of("Bob") != english && picture_of("Bob") != picture_of("鲍勃"));
    RP_EXPECT(picture_of("Hi Bob") == english);
    RP_EXPECT(picture_of("骑") != picture_of("士")); // a font that lacked them would draw one box
    const float line = rp_ui_widget(ui, "f", "l", 0).height;
    picture_of("骑士骑士骑士骑士骑士骑士");
    RP_EXPECT_NEAR(rp_ui_widget(ui, "f", "l", 0).height, 3 * line, 2);
}

RP_TEST(an_edit_keeps_the_focus_and_a_fault_names_its_key) {
    rp_error error;
    begin(PANEL);
    key(SDLK_DOWN);
    RP_EXPECT(load(
        COLUMN("{'name': 'new', 'kind': 'button'}, {'name': 'on', 'kind': 'toggle', 'bind': 'on'}"),
        NULL));
    RP_EXPECT(rp_ui_widget(ui, "f", "new", 0).shown && rp_ui_widget(ui, "f", "on", 0).focused);
    RP_EXPECT(!load(COLUMN("{'name': 's', 'kind': 'slider'}"), &error));
    RP_EXPECT_TEXT(error.message, "ui/forms.json: forms.f.children.c.children.s.bind: is missing");
    RP_EXPECT(!load(COLUMN("{'name': 'b', 'kind': 'button', 'open': 'nowhere'}"), &error));
    RP_EXPECT_TEXT(error.message, "b.open: no form 'nowhere'");
}
