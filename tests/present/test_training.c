// The training room, played with the events that a keyboard and a gamepad send.
#include "files.h"
#include "frames.h"
#include "replay/replay.h"
#include "sample_game.h"
#include "training/trainer.h"

typedef struct room {
    rp_run *run;
    const rp_rules *rules;
    rp_window *window;
    rp_show *show;
    rp_devices devices;
    rp_trainer trainer;
} room;

// Stock humanoids, within reach of each other, with a cut and a blow that kills.
static const char *write_game(void) {
    const char *folder = game_begin();
    game_data("moves/basic.json", "'note': 'the template has its own'");
    game_data("game.json", "'scene': 'duel', 'include': ['templates/humanoid.json',"
                           " 'templates/controls.json', 'templates/hud.json']");
    game_data(
        "characters/pawn.json",
        "'characters': {'knight': {'extends': 'humanoid', 'model': 'characters/knight.glb',"
        "  'clips': {'*': 'sword_*'}, 'regions': {'guard_arms': {'joints': {'clavicle_l': 1}}},"
        "  'shapes': {'blade': {'joint': 'grip_r', 'span': [0, 0.9, 0], 'radius': 0.05}},"
        "  'set': {'light': 'cut', 'heavy': 'slay', 'special': 'parry'}}},"
        "'moves': {'cut': {'clip': 'sword_light1', 'windows': ["
        "    {'to': 16, 'anchor': {'gap': 1.1}}, {'from': 41, 'tags': 'free'},"
        "    {'from': 24, 'links': [{'on': 'light', 'go': 'cut'}]},"
        "    {'from': 16, 'to': 21, 'hit': {'shape': 'blade', 'damage': {'health': 10}, 'stop': "
        "4}}]},"
        "  'slay': {'clip': 'sword_light1', 'windows': ["
        "    {'from': 16, 'to': 21, 'hit': {'shape': 'blade', 'damage': {'health': 900}}}]}}");
    game_data("scenes/duel.json",
              "'spawns': [{'character': 'knight'},"
              " {'character': 'knight', 'position': [0, 0, 1.3], 'yaw': 180, 'team': 1}]");
    return folder;
}

static room enter(const char *record) {
    static const char *const stock = RP_BUILD_DIR "/stock";
    rp_error error = {0};
    RP_EXPECT(rp_files_start(NULL, NULL));
    room r = {
        .run = rp_run_create(
            &(rp_run_def){{write_game(), {&stock, 1}, .train = true}, .record = record}, &error)};
    r.window = r.run ? rp_window_open(&(rp_window_options){"test", 64, 64, true}, &error) : NULL;
    r.show = r.window ? rp_show_create(r.run, RP_QUALITY_FAST, NULL, &error) : NULL;
    RP_EXPECT(r.show, "%s", error.message);
    r.rules = rp_run_game(r.run)->rules;
    rp_devices_bind(&r.devices, rp_run_game(r.run));
    rp_devices_play(&r.devices, true);
    return r;
}

static void leave(room *r) {
    rp_show_free(r->show);
    rp_window_close(r->window);
    RP_EXPECT(rp_run_close(r->run, NULL));
}

// A frame for each tick, as the game loop runs them.
static void play(room *r, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        const int steps = rp_trainer_advance(&r->trainer, r->show, 1.0f / RP_TICK_RATE);
        for (int due = steps + !r->trainer.frozen; due > 0; due--) {
            const rp_command command = rp_devices_command(&r->devices, 0);
            rp_run_tick(r->run, &command, (rp_orders){0});
        }
    }
}

static void key(room *r, SDL_Scancode code, bool down) {
    const SDL_Event event = {
        .key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = {.scancode = code}}};
    rp_trainer_handle(&r->trainer, r->show, &r->devices, &event);
}

static void tap(room *r, SDL_Scancode code, int frames) {
    key(r, code, true);
    key(r, code, false);
    play(r, frames);
}

static rp_intent pad(room *r, SDL_GameControllerButton button, bool down) {
    const SDL_Event event = {.cbutton = {down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                                         .button = (Uint8)button, .state = down}};
    return rp_trainer_handle(&r->trainer, r->show, &r->devices, &event);
}

static const rp_side *side(const room *r, int which) {
    return &rp_run_readout(r->run, 0)->sides[which];
}

static float health(const room *r, int which) {
    return rp_view_stat(r->rules, &side(r, which)->view, "health");
}

static int cells(const room *r, int which, rp_cell kind) {
    int count = 0;
    for (int i = 0; i < rp_run_readout(r->run, 0)->cell_count && i < RP_METER_CELLS; i++)
        count += side(r, which)->cells[i] == kind;
    return count;
}

static const char *last_cue(const room *r) {
    return rp_rules_name(r->rules, RP_NAME_CUE, side(r, RP_PLAYER_SIDE)->dealt.cue);
}

static uint32_t age(const room *r) {
    return rp_world_age(rp_run_world(r->run));
}

RP_TEST(the_meter_agrees_with_the_frame_data_on_hit_and_on_block) {
    room r = enter(NULL);
    const int knight = side(&r, RP_PLAYER_SIDE)->view.character;
    rp_frames data;
    RP_EXPECT(
        rp_frames_measure(&(rp_frames_def){r.rules, .character = knight, .dummy = knight,
                                           .move = rp_rules_find(r.rules, RP_NAME_MOVE, "cut")},
                          &data, NULL));
    tap(&r, SDL_SCANCODE_J, 90);
    const rp_side *own = side(&r, RP_PLAYER_SIDE);
    RP_EXPECT(own->startup == 16 && own->active == 5 && own->total == 41, "%d %d %d", own->startup,
              own->active, own->total);
    RP_EXPECT(data.startup == 16 && data.active == 5 && data.recovery == 20);
    RP_EXPECT_EQ(cells(&r, RP_PLAYER_SIDE, RP_CELL_STARTUP), 16);
    RP_EXPECT_EQ(cells(&r, RP_PLAYER_SIDE, RP_CELL_ACTIVE), 5);
    RP_EXPECT_EQ(cells(&r, RP_PLAYER_SIDE, RP_CELL_RECOVERY), 20);
    RP_EXPECT_EQ(cells(&r, RP_DUMMY_SIDE, RP_CELL_STOP), 4);
    RP_EXPECT(cells(&r, RP_DUMMY_SIDE, RP_CELL_STUN) > 20);
    RP_EXPECT_NEAR(rp_run_readout(r.run, 0)->advantage, data.on_hit.advantage, 1); // by its range
    tap(&r, SDL_SCANCODE_1, 30);
    tap(&r, SDL_SCANCODE_J, 90);
    RP_EXPECT_TEXT(last_cue(&r), "block");
    RP_EXPECT_NEAR(rp_run_readout(r.run, 0)->advantage, data.on_block.advantage, 1);
    tap(&r, SDL_SCANCODE_SPACE, 70);
    RP_EXPECT(cells(&r, RP_PLAYER_SIDE, RP_CELL_INVULNERABLE) > 3);
    RP_EXPECT_EQ(cells(&r, RP_PLAYER_SIDE, RP_CELL_ACTIVE), 0);
    leave(&r);
}

RP_TEST(a_combo_is_counted_and_health_refills_after_it_unless_that_is_off) {
    room r = enter(NULL);
    tap(&r, SDL_SCANCODE_J, 24);
    tap(&r, SDL_SCANCODE_J, 40);
    const rp_combo combo = side(&r, RP_PLAYER_SIDE)->dealt;
    RP_EXPECT(combo.hits == 2 && combo.open && combo.damage >= 20);
    RP_EXPECT_NEAR(health(&r, RP_DUMMY_SIDE), 100 - combo.damage, 1e-4);
    const rp_logged_input *log = rp_run_readout(r.run, 0)->inputs;
    RP_EXPECT(log[0].ticks == 39 && log[1].buttons == 1 && log[2].ticks == 23 && !log[4].ticks);
    play(&r, 90);
    RP_EXPECT_EQ(health(&r, RP_DUMMY_SIDE), 100);
    tap(&r, SDL_SCANCODE_3, 0);
    tap(&r, SDL_SCANCODE_J, 200);
    RP_EXPECT(health(&r, RP_DUMMY_SIDE) < 100 && side(&r, RP_PLAYER_SIDE)->dealt.hits == 1);
    RP_EXPECT_EQ(side(&r, RP_PLAYER_SIDE)->dealt.best, combo.damage);
    leave(&r);
}

RP_TEST(the_dead_get_up_and_nobody_wins) {
    room r = enter(NULL);
    tap(&r, SDL_SCANCODE_K, 60);
    RP_EXPECT(side(&r, RP_DUMMY_SIDE)->view.dead && rp_run_outcome(r.run) == RP_OUTCOME_OPEN);
    play(&r, 240);
    RP_EXPECT(side(&r, RP_DUMMY_SIDE)->calm > 0 && health(&r, RP_DUMMY_SIDE) == 100);
    leave(&r);
}

RP_TEST(the_dummy_parries_repeats_a_chosen_move_and_fights) {
    room r = enter(NULL);
    tap(&r, SDL_SCANCODE_1, 0);
    tap(&r, SDL_SCANCODE_1, 30);
    tap(&r, SDL_SCANCODE_J, 150);
    RP_EXPECT_TEXT(last_cue(&r), "parry");
    RP_EXPECT(side(&r, RP_DUMMY_SIDE)->dealt.hits == 0 && rp_run_readout(r.run, 0)->advantage < 0);
    tap(&r, SDL_SCANCODE_2, 40);
    RP_EXPECT_TEXT(rp_rules_name(r.rules, RP_NAME_MOVE, side(&r, RP_DUMMY_SIDE)->move), "cut");
    RP_EXPECT(health(&r, RP_PLAYER_SIDE) < 100);
    tap(&r, SDL_SCANCODE_2, 90);
    RP_EXPECT_TEXT(rp_rules_name(r.rules, RP_NAME_MOVE, side(&r, RP_DUMMY_SIDE)->move), "slay");
    RP_EXPECT_EQ(side(&r, RP_DUMMY_SIDE)->view.choice, RP_NO_NAME);
    tap(&r, SDL_SCANCODE_1, 0);
    tap(&r, SDL_SCANCODE_BACKSPACE, 30);
    RP_EXPECT(age(&r) == 30 && side(&r, RP_DUMMY_SIDE)->view.choice != RP_NO_NAME);
    leave(&r);
}

RP_TEST(a_rewind_takes_back_a_hit_and_the_recording_still_replays) {
    char file[512];
    SDL_strlcpy(file, test_scratch("training.rec"), sizeof file);
    room r = enter(file);
    tap(&r, SDL_SCANCODE_J, 10);
    const uint64_t winding_up = rp_world_hash(rp_run_world(r.run));
    play(&r, 20);
    tap(&r, SDL_SCANCODE_P, 5);
    tap(&r, SDL_SCANCODE_PERIOD, 5);
    RP_EXPECT(age(&r) == 31 && health(&r, RP_DUMMY_SIDE) < 100);
    for (int i = 0; i < 21; i++) tap(&r, SDL_SCANCODE_COMMA, 1);
    RP_EXPECT(rp_world_hash(rp_run_world(r.run)) == winding_up);
    RP_EXPECT(side(&r, RP_PLAYER_SIDE)->dealt.hits == 0 && cells(&r, 0, RP_CELL_STARTUP) == 10);
    tap(&r, SDL_SCANCODE_1, 0);
    tap(&r, SDL_SCANCODE_P, 2 * RP_REWIND_TICKS);
    RP_EXPECT_TEXT(last_cue(&r), "block");
    key(&r, SDL_SCANCODE_COMMA, true);
    play(&r, 2 * RP_REWIND_TICKS);
    RP_EXPECT_EQ(age(&r), 10 + RP_REWIND_TICKS);
    key(&r, SDL_SCANCODE_COMMA, false);
    tap(&r, SDL_SCANCODE_P, 7);
    const uint64_t end = rp_world_hash(rp_run_world(r.run));
    leave(&r);

    rp_error error = {0};
    rp_replay_result result = {0};
    RP_EXPECT(rp_replay(&(rp_replay_def){.path = file}, &result, &error), "%s", error.message);
    RP_EXPECT(result.complete && result.hash == end);
}

RP_TEST(a_pad_reaches_the_room_while_back_is_held_and_the_fighter_otherwise) {
    room r = enter(NULL);
    RP_EXPECT_EQ(pad(&r, SDL_CONTROLLER_BUTTON_BACK, true), RP_INTENT_NONE);
    pad(&r, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    pad(&r, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, false);
    RP_EXPECT_EQ(pad(&r, SDL_CONTROLLER_BUTTON_X, true), RP_INTENT_BOXES);
    RP_EXPECT_EQ(pad(&r, SDL_CONTROLLER_BUTTON_BACK, false), RP_INTENT_NONE);
    play(&r, 9);
    RP_EXPECT(age(&r) == 1 && rp_run_readout(r.run, 0)->inputs[0].buttons == 0);
    pad(&r, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
    tap(&r, SDL_SCANCODE_PERIOD, 9);
    RP_EXPECT(age(&r) == 2 && cells(&r, RP_PLAYER_SIDE, RP_CELL_STARTUP) == 1);
    pad(&r, SDL_CONTROLLER_BUTTON_BACK, true);
    RP_EXPECT_EQ(pad(&r, SDL_CONTROLLER_BUTTON_BACK, false), RP_INTENT_CONTROLS);
    leave(&r);
}
