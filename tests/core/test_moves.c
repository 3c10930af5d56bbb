#include "dojo.h"

#include <string.h>

static void turn_four_times(const char *speed) {
    const rp_phase_def phase = {.speed = speed};
    const char *names[] = {"first", "second", "third", "fourth", "ready"};
    rp_link_def links[4];
    rp_window_def windows[4];
    rp_move_def moves[4];
    for (int i = 0; i < 4; i++) {
        links[i] = (rp_link_def){.on = "end", .action.go = names[i + 1]};
        windows[i] = (rp_window_def){.links = {&links[i], 1}};
        moves[i] = (rp_move_def){
            .name = names[i], .clip = "turn", .phases = {&phase, 1}, .windows = {&windows[i], 1}};
    }
    dojo d = dojo_begin((dojo_moves){moves, 4});
    double degrees = 0;
    for (int tick = 0; tick < 500; tick++) {
        dojo_tick(&d, tick == 0 ? LIGHT : 0, RP_EVENT_MOVE);
        const rp_view view = dojo_view(&d, d.fencer);
        degrees += rp_wrap_angle(view.yaw - view.motion.yaw_before) / RP_DEGREES;
    }
    assert_string_equal(dojo_move(&d), "ready");
    RP_EXPECT_NEAR(degrees, 360, 0.05);
    dojo_end(&d);
}

RP_TEST(four_quarter_turns_make_a_whole_one_at_any_speed) {
    turn_four_times("0.5");
    turn_four_times("1");
    turn_four_times("1.7");
}

RP_TEST(an_interrupted_blend_turns_back_without_a_jump) {
    dojo d = dojo_begin((dojo_moves)RP_ITEMS(
        rp_move_def,
        {.name = "aside",
         .clip = "aside",
         .blend = 30,
         .windows =
             RP_ITEMS(rp_window_def,
                      {.links = RP_ITEMS(rp_link_def, {.on = "light",
                                                       .action = {.go = "ready", .blend = 6}})})}));
    float before = 0, widest = 0;
    for (int tick = 0; tick <= 21; tick++) {
        dojo_tick(&d, tick == 0 || tick == 15 ? LIGHT : 0, RP_EVENT_MOVE);
        assert_string_equal(dojo_move(&d), tick < 15 ? "aside" : "ready");
        RP_EXPECT_NEAR(dojo_arm_degrees(&d, 0), before,
                       0.01); // each tick starts where the last ended
        const float now = dojo_arm_degrees(&d, 1);
        RP_EXPECT(rp_abs(now - before) < 15, "on tick %d, not %g", tick, now - before);
        widest = rp_max(widest, now);
        before = now;
    }
    RP_EXPECT(widest > 40);
    RP_EXPECT_NEAR(before, 0, 1);
    dojo_end(&d);
}

RP_TEST(a_one_tick_window_fires_once_at_any_speed) {
    const char *speeds[] = {"0.13", "0.5", "1", "1.7", "9"};
    for (int i = 0; i < RP_COUNT(speeds); i++) {
        dojo d = dojo_begin((dojo_moves)RP_ITEMS(
            rp_move_def, {.name = "cut",
                          .clip = "flick",
                          .phases = RP_ITEMS(rp_phase_def, {.speed = speeds[i]}),
                          .windows = RP_ITEMS(
                              rp_window_def, {.from = "11", .to = "12", .action.cue = "whoosh"})}));
        RP_EXPECT_EQ(dojo_run(&d, LIGHT, 200, RP_EVENT_CUE), 1);
        RP_EXPECT_EQ(dojo_run(&d, LIGHT, 200, RP_EVENT_CUE_END), 1);
        dojo_end(&d);
    }
}

// The first move ends after tick 19, so the fencer is free on tick 20.
static int moves_started_by_a_press_on(int press_tick) {
    dojo d = dojo_begin((dojo_moves)RP_ITEMS(rp_move_def, {.name = "cut", .clip = "flick"}));
    dojo_run(&d, LIGHT, press_tick, RP_EVENT_MOVE);
    dojo_run(&d, LIGHT, 21 - press_tick, RP_EVENT_MOVE);
    const int started = !strcmp(dojo_move(&d), "cut");
    dojo_end(&d);
    return started;
}

RP_TEST(a_press_is_remembered_for_eight_ticks) {
    RP_EXPECT_EQ(moves_started_by_a_press_on(20), 1);
    RP_EXPECT_EQ(moves_started_by_a_press_on(13), 1);
    RP_EXPECT_EQ(moves_started_by_a_press_on(12), 0);
}

RP_TEST(a_removed_actor_is_not_mistaken_for_the_next_in_its_slot) {
    dojo d = dojo_begin((dojo_moves)RP_ITEMS(
        rp_move_def, {.name = "leave",
                      .clip = "flick",
                      .windows = RP_ITEMS(rp_window_def, {.from = "5", .action.vanish = true})}));
    RP_EXPECT_EQ(dojo_run(&d, LIGHT, 5, RP_EVENT_REMOVE), 0);
    RP_EXPECT_EQ(dojo_tick(&d, 0, RP_EVENT_REMOVE), 1);
    const rp_actor_id post = dojo_place(&d, POST, 0, 1);
    RP_EXPECT_EQ(post.slot, d.fencer.slot);
    RP_EXPECT(!rp_actor_view(d.world, d.fencer, &(rp_view){0}));
    dojo_end(&d);
}
