#include "input/devices.h"
#include "platform/pacer.h"
#include "sparring.h"

enum { LIGHT = 1, HEAVY = 2, BLOCK = 4, TARGET_LEFT = 8 };

typedef struct player {
    rp_run *run;
    rp_devices devices;
    int presses, releases, cuts; // of the light attack, as the world saw them
    rp_command last;
} player;

static player sit_down(const char *data, float range) {
    player p = {.run = sparring_begin(data, range)};
    rp_devices_bind(&p.devices, rp_run_game(p.run));
    rp_devices_play(&p.devices, true);
    return p;
}

static rp_intent key(player *p, SDL_Scancode code, bool down) {
    return rp_devices_handle(&p->devices,
                             &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                                  .state = down,
                                                  .keysym = {.scancode = code}}});
}

static rp_intent tap(player *p, SDL_Scancode code) {
    const rp_intent intent = key(p, code, true);
    key(p, code, false);
    return intent;
}

static void run_ticks(player *p, int count) {
    for (int i = 0; i < count; i++) {
        const rp_command command = rp_devices_command(&p->devices, 0);
        rp_run_tick(p->run, &command, (rp_orders){0});
        const rp_command seen = rp_run_views(p->run).items[0].command;
        p->presses += seen.pressed & LIGHT;
        p->releases += (p->last.held | seen.pressed) & ~seen.held & LIGHT;
        p->cuts += sparring_starts(p->run, "cut");
        p->last = seen;
    }
}

RP_TEST(a_tap_inside_one_tick_or_one_stall_attacks_once) {
    player p = sit_down(NULL, 9);
    rp_pacer pacer = {0};
    tap(&p, SDL_SCANCODE_J);
    run_ticks(&p, 120);
    RP_EXPECT(p.presses == 1 && p.releases == 1 && p.cuts == 1);
    tap(&p, SDL_SCANCODE_J);
    const int due = rp_pacer_advance(&pacer, 0.0999);
    RP_EXPECT_EQ(due, 6);
    run_ticks(&p, due + 120);
    RP_EXPECT(p.presses == 2 && p.releases == 2 && p.cuts == 2);
    rp_run_close(p.run, NULL);
}

RP_TEST(two_presses_in_one_stall_stay_two_and_a_repeating_key_is_one) {
    player p = sit_down(NULL, 9);
    tap(&p, SDL_SCANCODE_J);
    for (int i = 0; i < 5; i++) key(&p, SDL_SCANCODE_J, true);
    run_ticks(&p, 6);
    RP_EXPECT(p.presses == 2 && p.releases == 1 && p.last.held == LIGHT);
    rp_run_close(p.run, NULL);
}

RP_TEST(a_long_stall_is_not_caught_up) {
    rp_pacer pacer = {0};
    RP_EXPECT_EQ(rp_pacer_advance(&pacer, 30), RP_MAX_CATCH_UP);
    RP_EXPECT_EQ(rp_pacer_advance(&pacer, 0.25 / 60), 1);
    RP_EXPECT_NEAR(rp_pacer_fraction(&pacer), 0.25, 1e-6);
}

// The tick, counted from the hit, on which the follow-up starts.
static int follow_up_tick(bool opens_menu) {
    player p = sit_down(NULL, 1.4f);
    tap(&p, SDL_SCANCODE_J);
    for (int i = 0; i < 30 && rp_run_views(p.run).items[0].stop == 0; i++) run_ticks(&p, 1);
    RP_EXPECT(rp_run_views(p.run).items[0].stop > 0);
    tap(&p, SDL_SCANCODE_J);
    if (opens_menu) {
        RP_EXPECT_EQ(tap(&p, SDL_SCANCODE_ESCAPE), RP_INTENT_PAUSE);
        rp_devices_play(&p.devices, false);
        for (int i = 0; i < 5; i++) tap(&p, SDL_SCANCODE_J);
        key(&p, SDL_SCANCODE_L, true); // still down as the menu closes
        RP_EXPECT_EQ(tap(&p, SDL_SCANCODE_RETURN), RP_INTENT_SKIP);
        rp_devices_play(&p.devices, true);
    }
    int ticks = 0;
    for (; ticks < 60 && p.cuts < 2; ticks++) run_ticks(&p, 1);
    run_ticks(&p, 200);
    RP_EXPECT(p.presses == 2 && p.cuts == 2 && p.last.held == 0, "%d, %d", p.presses, p.cuts);
    rp_run_close(p.run, NULL);
    return ticks;
}

RP_TEST(a_menu_keeps_its_own_presses_and_loses_none_of_the_fighters) {
    RP_EXPECT_EQ(follow_up_tick(true), follow_up_tick(false));
}

RP_TEST(keys_steer_from_the_cameras_point_of_view) {
    player p = sit_down(NULL, 9);
    key(&p, SDL_SCANCODE_W, true);
    rp_command command = rp_devices_command(&p.devices, RP_PI / 2);
    RP_EXPECT(command.stick_x == 127 && command.stick_z == 0 && command.look == 16384);
    key(&p, SDL_SCANCODE_D, true);
    command = rp_devices_command(&p.devices, 0);
    RP_EXPECT_NEAR(command.stick_x, -90, 1);
    RP_EXPECT_NEAR(command.stick_z, 90, 1);
    rp_devices_handle(&p.devices, &(SDL_Event){.motion = {SDL_MOUSEMOTION, .xrel = 90, .yrel = 9}});
    const rp_look_turn turn = rp_devices_look(&p.devices, 1);
    RP_EXPECT(turn.yaw < 0 && turn.pitch > 0);
    RP_EXPECT_EQ(rp_devices_look(&p.devices, 1).yaw, 0);
    rp_run_close(p.run, NULL);
}

RP_TEST(a_game_rebinds_a_button_and_may_take_a_key_of_the_shells) {
    player p = sit_down("'controls': {'light': {'extends': 'light', 'keys': ['H']}}", 9);
    tap(&p, SDL_SCANCODE_J);
    RP_EXPECT_EQ(rp_devices_command(&p.devices, 0).pressed, 0);
    RP_EXPECT_EQ(tap(&p, SDL_SCANCODE_H), RP_INTENT_NONE);
    RP_EXPECT_EQ(rp_devices_command(&p.devices, 0).pressed, LIGHT);
    rp_devices_handle(&p.devices,
                      &(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = 1, .state = 1}});
    rp_devices_handle(&p.devices, &(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = 1}});
    const rp_command command = rp_devices_command(&p.devices, 0);
    RP_EXPECT(command.pressed == (LIGHT | TARGET_LEFT) && command.held == LIGHT);
    rp_run_close(p.run, NULL);
}

RP_TEST(every_key_that_data_can_name_exists) {
    for (const char *const *word = rp_key_words; *word; word++)
        RP_EXPECT(SDL_GetScancodeFromName(*word) != SDL_SCANCODE_UNKNOWN, "%s", *word);
}

// Returns the last intent.
static rp_intent pump(player *p) {
    rp_intent last = RP_INTENT_NONE;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        const rp_intent intent = rp_devices_handle(&p->devices, &event);
        if (intent != RP_INTENT_NONE) last = intent;
    }
    return last;
}

static rp_command lean(player *p, SDL_Joystick *pad, SDL_GameControllerAxis axis, float share) {
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(share * SDL_JOYSTICK_AXIS_MAX));
    pump(p);
    return rp_devices_command(&p->devices, 0);
}

static int note_rumble(void *strength, Uint16 low, Uint16 high) {
    *(int *)strength = low + high;
    return 0;
}

RP_TEST(a_window_that_is_minimised_asks_for_a_pause_even_if_it_keeps_the_keyboard) {
    player p = sit_down(NULL, 9);
    rp_devices_start();
    pump(&p);
    SDL_Event event = {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}};
    RP_EXPECT_EQ(SDL_PushEvent(&event), 1);
    RP_EXPECT_EQ(pump(&p), RP_INTENT_AWAY);
    rp_devices_stop();
    rp_run_close(p.run, NULL);
}

RP_TEST(a_gamepad_plugged_in_mid_game_plays_and_lets_go_when_unplugged) {
    player p = sit_down(NULL, 9);
    int rumble = 0;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    rp_devices_start();
    const int index = SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = RP_PAD_BUTTONS,
                                   .userdata = &rumble,
                                   .Rumble = note_rumble});
    pump(&p);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    RP_EXPECT(pad, "to have been opened");
    lean(&p, pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1); // a trigger rests at one end
    lean(&p, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    RP_EXPECT_EQ(lean(&p, pad, SDL_CONTROLLER_AXIS_LEFTY, -1).stick_z, 127);
    RP_EXPECT_NEAR(lean(&p, pad, SDL_CONTROLLER_AXIS_LEFTY, -0.56f).stick_z, 64, 2);
    RP_EXPECT_EQ(lean(&p, pad, SDL_CONTROLLER_AXIS_LEFTY, -0.15f).stick_z, 0);
    RP_EXPECT_EQ(lean(&p, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -0.35f).pressed, HEAVY);
    RP_EXPECT_EQ(lean(&p, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -0.45f).held, HEAVY);
    RP_EXPECT_EQ(lean(&p, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1).held, 0);
    RP_EXPECT_EQ(lean(&p, pad, SDL_CONTROLLER_AXIS_RIGHTX, -1).pressed, TARGET_LEFT);
    RP_EXPECT(rp_devices_look(&p.devices, 0.1f).yaw > 0);

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 1);
    pump(&p);
    run_ticks(&p, 3);
    RP_EXPECT(p.cuts == 1 && p.last.held & BLOCK && p.devices.pad_in_use);
    rp_devices_rumble(&p.devices, 0.5f);
    RP_EXPECT(rumble > 0);

    SDL_JoystickDetachVirtual(index);
    RP_EXPECT_EQ(pump(&p), RP_INTENT_AWAY);
    RP_EXPECT(rp_devices_command(&p.devices, 0).held == 0 && !p.devices.pad_in_use);
    rp_devices_stop();
    rp_run_close(p.run, NULL);
}
