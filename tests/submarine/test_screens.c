// Submarine's screens, worked with a keyboard and a gamepad in a window that nobody sees.
#include "files.h"
#include "program.h"
#include "screens.h"

#include <SDL.h>

static sitting g;

static void frame(int ticks) {
    const rp_player_frame beat = {
        .ticks = ticks, .aspect = 16.0f / 9, .pause = rp_player_wait(g.player).pause};
    sitting_advance(&g, beat);
    sitting_show(&g, beat);
}

static void begin(const char *home) {
    static char folder[RP_USER_PATH_SIZE];
    rp_error error;
    RP_EXPECT(rp_files_start(NULL, NULL) && rp_folder_make(test_scratch(home), NULL));
    SDL_snprintf(folder, sizeof folder, "%s/", test_scratch(home));
    const rp_easel_def def = {"Submarine", RP_SOURCE_DIR "/games/submarine", 160, 90,
                              .headless = true};
    g = (sitting){.easel = rp_easel_create(&def, &error), .folder = folder, .seed = 1};
    RP_EXPECT(g.easel && rp_files_add(RP_BUILD_DIR "/stock", &error) && sitting_begin(&g, &error),
              "%s", error.message);
    frame(0);
}

static void end(void) {
    RP_EXPECT(!rp_renderer_warning(rp_easel_renderer(g.easel)));
    rp_easel_free(g.easel);
}

// One frame takes the event in, and the next acts on it.
static void send(SDL_Event event) {
    SDL_PushEvent(&event);
    frame(0);
    frame(0);
}

static void key(SDL_Scancode code, bool down) {
    send((SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down,
                             .keysym = {code, .sym = SDL_GetKeyFromScancode(code)}}});
}

static void tap(SDL_Scancode code) {
    key(code, true);
    key(code, false);
}

static void button(SDL_GameControllerButton code, bool down) {
    send((SDL_Event){.cbutton = {down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                                 .button = (Uint8)code, .state = down}});
}

static void choose(const char *form, const char *widget, int row) {
    RP_EXPECT(rp_ui_focus(g.ui, form, widget, row), "%s", widget);
    tap(SDL_SCANCODE_RETURN);
}

static void choose_from_bar(int menu, const char *widget) {
    tap(SDL_SCANCODE_F10);
    if (menu) tap(SDL_SCANCODE_RIGHT);
    for (int i = 0;
         !rp_ui_widget(g.ui, g.screen == SCREEN_PLAY ? "bar" : "pause", widget, 0).focused; i++) {
        RP_EXPECT(i < 8, "no item %s", widget);
        tap(SDL_SCANCODE_DOWN);
    }
    tap(SDL_SCANCODE_RETURN);
}

static float speed_with(SDL_Scancode code) {
    key(code, true);
    frame(20);
    const float speed = g.sea.ship.velocity.x;
    key(code, false);
    frame(20);
    return speed;
}

static void lose(int round, int score, const char *name) {
    choose("title", "start", 0);
    g.sea.round = round;
    g.sea.score = score;
    g.sea.ships = 1;
    sea_add(&g.sea, THING_MINE, rp_vec(0, -0.5f, 0), rp_vec(0, 1, 0));
    key(SDL_SCANCODE_K, true);
    frame(2 * SEA_SINKING_TICKS);
    RP_EXPECT(!rp_ui_is_open(g.ui, "name"), "a key that is held would be typed");
    key(SDL_SCANCODE_K, false);
    frame(RP_TICK_RATE);
    RP_EXPECT(rp_ui_is_open(g.ui, "name"));
    *g.entry.name = 0;
    SDL_Event typed = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(typed.text.text, name, sizeof typed.text.text);
    send(typed);
}

RP_TEST(j_l_and_the_arrows_steer_and_k_drops) {
    begin("keys");
    tap(SDL_SCANCODE_RETURN);
    RP_EXPECT(speed_with(SDL_SCANCODE_J) < -7 && speed_with(SDL_SCANCODE_LEFT) < -7);
    RP_EXPECT(speed_with(SDL_SCANCODE_L) > 7 && speed_with(SDL_SCANCODE_RIGHT) > 7);
    RP_EXPECT_EQ(sea_count(&g.sea, THING_CHARGE), 0);
    tap(SDL_SCANCODE_K);
    frame(1);
    RP_EXPECT_EQ(sea_count(&g.sea, THING_CHARGE), 1);
    static const char *const figures[] = {"score", "ships", "stage", "round"};
    for (int i = 0; i < RP_COUNT(figures); i++) {
        RP_EXPECT(rp_ui_widget(g.ui, "hud", figures[i], 0).shown);
        RP_EXPECT_EQ(rp_ui_number(g.ui, figures[i]), ((int[]){0, 2, 1, 1})[i]);
    }
    end();
}

RP_TEST(a_gamepad_starts_steers_drops_and_pauses) {
    begin("pad");
    button(SDL_CONTROLLER_BUTTON_A, true);
    frame(5);
    RP_EXPECT(g.screen == SCREEN_PLAY && sea_count(&g.sea, THING_CHARGE) == 0);
    button(SDL_CONTROLLER_BUTTON_A, false);
    send((SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .value = 32767}});
    button(SDL_CONTROLLER_BUTTON_A, true);
    frame(20);
    RP_EXPECT(g.sea.ship.velocity.x > 7 && sea_count(&g.sea, THING_CHARGE) == 1);
    button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    frame(20);
    RP_EXPECT(g.sea.ship.velocity.x < -7);
    button(SDL_CONTROLLER_BUTTON_START, true);
    RP_EXPECT_EQ(g.screen, SCREEN_PAUSE);
    end();
}

RP_TEST(the_menu_bar_pauses_explains_begins_again_and_quits) {
    begin("bar");
    tap(SDL_SCANCODE_RETURN);
    frame(30);
    static const char *const dialogs[][2] = {
        {"show_scores", "scores"}, {"show_help", "help"}, {"show_about", "about"}};
    for (int i = 0; i < RP_COUNT(dialogs); i++) {
        choose_from_bar(i > 0, dialogs[i][0]);
        frame(10);
        RP_EXPECT(rp_ui_is_open(g.ui, dialogs[i][1]));
        tap(SDL_SCANCODE_ESCAPE);
    }
    choose_from_bar(0, "toggle_pause");
    frame(10);
    RP_EXPECT(g.screen == SCREEN_PAUSE && g.sea.things[0].age == 29, "no tick has run since");
    choose_from_bar(0, "new_game");
    RP_EXPECT(g.screen == SCREEN_PLAY && sea_count(&g.sea, THING_SUBMARINE) == 0);
    tap(SDL_SCANCODE_ESCAPE);
    RP_EXPECT_EQ(g.screen, SCREEN_PAUSE);
    tap(SDL_SCANCODE_ESCAPE);
    choose_from_bar(0, "quit");
    RP_EXPECT(g.quit);
    end();
}

RP_TEST(high_scores_last_and_are_ranked_by_round_and_then_score) {
    begin("scores");
    lose(1, 140, "{score}");
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_ESCAPE);
    lose(2, 10, "李娜");
    tap(SDL_SCANCODE_RETURN);
    RP_EXPECT(rp_ui_is_open(g.ui, "scores") && rp_ui_number(g.ui, "scores.0.newest"));
    tap(SDL_SCANCODE_ESCAPE);
    lose(2, 30, " ");
    SDL_PushEvent(&(SDL_Event){SDL_QUIT});
    frame(0);
    end();

    begin("scores");
    choose("title", "show_scores", 0);
    assert_string_equal(rp_ui_text(g.ui, "scores.0.name"), "Captain");
    assert_string_equal(rp_ui_text(g.ui, "scores.1.name"), "李娜");
    assert_string_equal(rp_ui_text(g.ui, "scores.2.name"), "{score}");
    RP_EXPECT(rp_ui_number(g.ui, "scores.2.score") == 140 &&
              rp_ui_number(g.ui, "scores.2.round") == 1);
    RP_EXPECT_EQ(SDL_strlen(rp_ui_text(g.ui, "scores.2.date")), 10);
    end();
}

RP_TEST(the_language_and_a_rebound_key_last) {
    begin("settings");
    choose("title", "show_settings", 0);
    choose("settings", "language", 0);
    choose("settings", "quality", 0);
    tap(SDL_SCANCODE_Q);
    RP_EXPECT_EQ(rp_ui_number(g.ui, "bindings"), 3);
    choose("settings", "rebind_keys", 0);
    tap(SDL_SCANCODE_A);
    end();

    begin("settings");
    assert_string_equal(rp_ui_translate(g.ui, "New game"), "新游戏");
    tap(SDL_SCANCODE_RETURN);
    RP_EXPECT(speed_with(SDL_SCANCODE_A) < -7 && speed_with(SDL_SCANCODE_J) == 0);
    end();
}

RP_TEST(the_program_draws_a_late_stage_and_refuses_wrong_options) {
    const char *const program = RP_BUILD_DIR "/riposte-submarine";
    const char *arguments[] = {program, "--bot", "--screenshot", test_scratch("sea.png"),
                               "5000",  NULL};
    const test_result run = test_run(arguments);
    RP_EXPECT(run.status == 0 && !*run.err, "%s", run.err);
    arguments[4] = "soon";
    RP_EXPECT_EQ(test_run(arguments).status, 2);
}
