// What a player chooses: how it is kept, and what it does to the devices.
#include "input/rebinding.h"
#include "mishaps.h"
#include "settings/settings.h"
#include "sparring.h"

#include <unistd.h>

static bool holds(const char *path, const char *text) {
    char *bytes = SDL_LoadFile(test_scratch(path), NULL);
    const bool same = bytes && !strcmp(bytes, text);
    SDL_free(bytes);
    return same;
}

RP_TEST(settings_come_back_as_they_were_saved) {
    rp_settings s;
    test_write("kept/other", "", 0);
    RP_EXPECT(rp_settings_open(&s, test_scratch("kept/"), NULL) && s.vsync && s.volume == 1);
    s.volume = 0.35f;
    s.invert_y = true;
    s.quality = 2;
    SDL_strlcpy(s.language, "zh", sizeof s.language);
    json_object_set_new(s.controls, "V", json_string("light"));
    RP_EXPECT(rp_settings_save(&s, NULL));
    rp_settings_close(&s);
    RP_EXPECT(rp_settings_open(&s, test_scratch("kept/"), NULL));
    RP_EXPECT(s.volume == 0.35f && s.invert_y && s.quality == 2 && !strcmp(s.language, "zh"));
    assert_string_equal(json_string_value(json_object_get(s.controls, "V")), "light");
    rp_settings_close(&s);
}

// Never change this sample: add that of each new version beside it.
RP_TEST(the_settings_of_version_1_still_open) {
    size_t size;
    char *bytes = SDL_LoadFile(RP_SOURCE_DIR "/tests/player_files/1/settings.json", &size);
    RP_EXPECT(bytes);
    test_write("old/settings.json", bytes, size);
    SDL_free(bytes);
    rp_settings s;
    RP_EXPECT(rp_settings_open(&s, test_scratch("old/"), NULL));
    RP_EXPECT(s.volume == 0.35f && s.invert_y && s.quality == 2 && !strcmp(s.language, "zh"));
    RP_EXPECT(json_object_get(s.controls, "V"));
    rp_settings_close(&s);
}

RP_TEST(a_damaged_or_newer_file_is_set_aside_whole) {
    static const char *const cases[][2] = {
        {"{\"version\": 1, \"vol", "settings.json:1:"},
        {"", "settings.json"},
        {"{\"version\": 2, \"volume\": 0.5}", "settings.json: version: "},
        {"{\"version\": 1, \"volume\": 7}", "settings.json: volume: "}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        char aside[64];
        rp_settings s;
        rp_error error;
        SDL_snprintf(aside, sizeof aside, "bad/settings.json.damaged-%d", i + 1);
        test_write("bad/settings.json", cases[i][0], strlen(cases[i][0]));
        RP_EXPECT(!rp_settings_open(&s, test_scratch("bad/"), &error) && s.volume == 1);
        RP_EXPECT_TEXT(error.message, cases[i][1]);
        RP_EXPECT_TEXT(error.message, aside);
        RP_EXPECT(rp_settings_save(&s, NULL) && holds(aside, cases[i][0]));
        rp_settings_close(&s);
    }
    RP_EXPECT(holds("bad/settings.json.damaged-1", cases[0][0]));
}

RP_TEST(a_save_that_fails_says_so_and_leaves_the_old_file) {
    static const char old[] = "\xEF\xBB\xBF{\"version\": 1, \"music\": 0}\r\n";
    char draft[64];
    rp_settings s;
    rp_error error;
    test_write("full/settings.json", old, strlen(old));
    RP_EXPECT(rp_settings_open(&s, test_scratch("full/"), NULL) && s.music == 0);
    SDL_snprintf(draft, sizeof draft, "full/settings.json.riposte-draft-%ld/in the way",
                 (long)getpid());
    test_write(draft, "", 0);
    RP_EXPECT(!rp_settings_save(&s, &error) && holds("full/settings.json", old));
    RP_EXPECT_TEXT(error.message, "cannot write");
    rp_settings_close(&s);
}

// The file is whole only if its first choice and its last binding agree.
static void choose_and_save(void *context) {
    rp_settings *s = context;
    s->fullscreen = !s->fullscreen;
    json_object_set_new(s->controls, "V", json_string(s->fullscreen ? "light" : "heavy"));
    rp_settings_save(s, NULL);
}

static void open_whole(rp_settings *s, const char *folder) {
    RP_EXPECT(rp_settings_open(s, test_scratch(folder), NULL));
    assert_string_equal(json_string_value(json_object_get(s->controls, "V")),
                        s->fullscreen ? "light" : "heavy");
}

RP_TEST(settings_are_whole_whenever_the_game_is_killed) {
    rp_settings s;
    test_write("killed/other", "", 0);
    RP_EXPECT(rp_settings_open(&s, test_scratch("killed/"), NULL));
    for (unsigned i = 0; i < (getenv("RIPOSTE_THOROUGH") ? 200u : 3u); i++) {
        kill_during(choose_and_save, &s, i, 4000);
        rp_settings_close(&s);
        open_whole(&s, "killed/");
    }
    rp_settings_close(&s);
}

RP_TEST(a_full_disk_is_told_of_and_keeps_the_old_settings) {
    if (!getenv("RIPOSTE_THOROUGH")) skip();
    rp_settings s;
    rp_error error;
    test_write("cramped/other", "", 0);
    disk_mount(test_scratch("cramped"));
    RP_EXPECT(rp_settings_open(&s, test_scratch("cramped/"), NULL));
    choose_and_save(&s);
    disk_fill(test_scratch("cramped"));
    s.fullscreen = false;
    RP_EXPECT(!rp_settings_save(&s, &error));
    RP_EXPECT_TEXT(error.message, "settings.json: cannot write: No space left");
    rp_settings_close(&s);
    open_whole(&s, "cramped/");
    RP_EXPECT(s.fullscreen);
    rp_settings_close(&s);
    disk_unmount(test_scratch("cramped"));
}

static rp_command press(rp_devices *devices, SDL_Scancode key) {
    rp_devices_handle(devices,
                      &(SDL_Event){.key = {SDL_KEYDOWN, .state = 1, .keysym.scancode = key}});
    const rp_command command = rp_devices_command(devices, 0);
    rp_devices_handle(devices, &(SDL_Event){.key = {SDL_KEYUP, .keysym.scancode = key}});
    return command;
}

RP_TEST(a_key_that_is_taken_from_another_action_is_swapped) {
    rp_run *run = sparring_begin(NULL, 3);
    const int light = rp_rules_find(rp_run_game(run)->rules, RP_NAME_BUTTON, "light");
    json_t *changes = json_object();
    rp_devices first = {0}, next = {.playing = true};
    rp_devices_bind(&first, rp_run_game(run));
    rp_devices_rebind(&first, changes, light, SDL_SCANCODE_W);
    rp_devices_bind(&next, rp_run_game(run));
    rp_devices_adopt(&next, changes);
    const rp_command w = press(&next, SDL_SCANCODE_W), j = press(&next, SDL_SCANCODE_J);
    RP_EXPECT(w.pressed == 1 << light && w.stick_z == 0 && j.pressed == 0 && j.stick_z > 0);
    RP_EXPECT(rp_action_source(&next, light, true, RP_NO_SOURCE) != RP_NO_SOURCE);
    json_decref(changes);
    rp_run_close(run, NULL);
}

RP_TEST(a_slip_in_a_saved_control_is_named) {
    static const char *const cases[][3] = {{"V", "ligth", "controls.V: no action 'ligth'; did you"},
                                           {"left shift", "light", "controls.left shift: nothing"}};
    rp_run *run = sparring_begin(NULL, 3);
    rp_devices devices = {0};
    rp_devices_bind(&devices, rp_run_game(run));
    for (int i = 0; i < RP_COUNT(cases); i++) {
        rp_error error;
        json_t *changes =
            json_pack("{s:s, s:s, s:s}", "J", "", "Pad A", "move_left", cases[i][0], cases[i][1]);
        RP_EXPECT(!rp_devices_check(&devices, changes, &error));
        RP_EXPECT_TEXT(error.message, cases[i][2]);
        json_decref(changes);
    }
    rp_run_close(run, NULL);
}

static rp_look_turn look(rp_feel feel, int mouse, float stick) {
    rp_devices devices = {.playing = true, .feel = feel};
    rp_devices_handle(&devices,
                      &(SDL_Event){.motion = {SDL_MOUSEMOTION, .xrel = mouse, .yrel = mouse}});
    rp_devices_handle(
        &devices,
        &(SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_RIGHTX,
                               .value = (Sint16)(stick * SDL_JOYSTICK_AXIS_MAX)}});
    return rp_devices_look(&devices, 1);
}

RP_TEST(sensitivity_inversion_and_dead_zones_change_the_look) {
    const rp_look_turn usual = look((rp_feel){0}, 100, 0);
    const rp_look_turn changed = look((rp_feel){.mouse = 2, .invert_y = true}, 100, 0);
    RP_EXPECT(usual.yaw < 0 && changed.yaw == 2 * usual.yaw && changed.pitch == -2 * usual.pitch);
    RP_EXPECT(look((rp_feel){0}, 0, 0.4f).yaw < 0 &&
              look((rp_feel){.dead_zones = {0, 0.5f}}, 0, 0.4f).yaw == 0);
    RP_EXPECT_NEAR(look((rp_feel){.stick = 0.5f, .invert_x = true}, 0, 1).yaw,
                   -look((rp_feel){0}, 0, 1).yaw / 2, 1e-5);
}
