#include "dojo.h"

#define BLADE(...)                                                                                 \
    { .shape = "blade", .damage = RP_ITEMS(rp_amount_def, {"health", "20"}), __VA_ARGS__ }

static dojo begin_with(const char *clip, const char *from, const char *to) {
    return dojo_begin((dojo_moves)RP_ITEMS(
        rp_move_def,
        {.name = "cut",
         .clip = clip,
         .blend = 1,
         .windows = RP_ITEMS(rp_window_def, {.from = from, .to = to, .hit = BLADE()})}));
}

// A straight sweep between the two ends of this tick would reach only 1.41 m.
RP_TEST(a_one_tick_swing_hits_everything_on_its_arc_and_nothing_beyond) {
    dojo d = begin_with("flick", "10", "11");
    for (int degrees = -25; degrees <= 25; degrees++) {
        for (int centimetres = 45; centimetres <= 170; centimetres += centimetres < 160 ? 5 : 10) {
            const rp_actor_id post = dojo_place(&d, POST, (float)degrees, (float)centimetres / 100);
            const int hits = dojo_run(&d, LIGHT, 30, RP_EVENT_HIT);
            RP_EXPECT(hits == (centimetres <= 160), "at %d degrees and %d cm, not %d", degrees,
                      centimetres, hits);
            rp_world_obey(d.world, &(rp_order){.kind = RP_ORDER_REMOVE, .actor = post});
        }
    }
    dojo_end(&d);
}

RP_TEST(a_still_blade_that_is_already_inside_hits_once_when_it_comes_alive) {
    dojo d = begin_with("still", "10", "11");
    const rp_actor_id post = dojo_place(&d, POST, 0, 1.55f);
    RP_EXPECT_EQ(dojo_run(&d, LIGHT, 10, RP_EVENT_HIT), 0);
    RP_EXPECT_EQ(dojo_tick(&d, 0, RP_EVENT_HIT), 1);
    const rp_vec3 point = dojo_event(&d, RP_EVENT_HIT).point;
    RP_EXPECT_NEAR(point.x, 0, 0.0501);
    RP_EXPECT_NEAR(point.y, 1, 0.05);
    RP_EXPECT_NEAR(point.z, 1.55, 0.0501);
    RP_EXPECT_EQ(dojo_run(&d, 0, 60, RP_EVENT_HIT), 0);
    RP_EXPECT_EQ(dojo_health(&d, post), 80);
    dojo_end(&d);
}

RP_TEST(a_hit_reports_who_where_and_which_way) {
    dojo d = begin_with("flick", "10", "11");
    const rp_actor_id post = dojo_place(&d, POST, 0, 1);
    RP_EXPECT_EQ(dojo_run(&d, LIGHT, 11, RP_EVENT_HIT), 1);
    const rp_event hit = dojo_event(&d, RP_EVENT_HIT);
    RP_EXPECT(rp_same_actor(hit.actor, d.fencer) && rp_same_actor(hit.other, post));
    RP_EXPECT_NEAR(hit.point.x, -0.05, 0.01); // the face that the blade comes at
    RP_EXPECT_CLOSE(hit.direction, rp_vec(1, 0, 0), 0.15);
    RP_EXPECT_EQ(hit.damage, 20);
    dojo_end(&d);
}

// The blade crosses the stack on its way out, reaches the post, and crosses the stack again.
static void swing_out_and_back(int group_of_return, float stack_health) {
    dojo d = dojo_begin((dojo_moves)RP_ITEMS(
        rp_move_def,
        {.name = "cut",
         .clip = "sweep",
         .blend = 1,
         .windows = RP_ITEMS(rp_window_def, {.from = "1", .to = "24", .hit = BLADE()},
                             {.from = "24", .hit = BLADE(.group = group_of_return)})}));
    const rp_actor_id stack = dojo_place(&d, STACK, -10, 1.2f),
                      post = dojo_place(&d, POST, 50, 1.2f);
    dojo_run(&d, LIGHT, 60, RP_EVENT_HIT);
    RP_EXPECT_EQ(dojo_health(&d, stack), stack_health);
    RP_EXPECT_EQ(dojo_health(&d, post), 80);
    dojo_end(&d);
}

RP_TEST(a_swing_hits_each_victim_once) {
    swing_out_and_back(0, 80);
}

RP_TEST(a_second_hit_group_hits_again) {
    swing_out_and_back(1, 60);
}

RP_TEST(one_swing_may_hit_a_whole_crowd) {
    dojo d = begin_with("flick", "10", "11");
    int placed = 0;
    for (int degrees = -24; degrees <= 24; degrees += 8)
        for (int decimetres = 9; decimetres <= 15; decimetres += 2, placed++)
            dojo_place(&d, POST, (float)degrees, (float)decimetres / 10);
    RP_EXPECT_EQ(dojo_run(&d, LIGHT, 30, RP_EVENT_HIT), placed);
    dojo_end(&d);
}

RP_TEST(a_victim_that_passes_through_a_still_blade_in_one_tick_is_cut) {
    dojo d = begin_with("still", NULL, NULL);
    const rp_actor_id post = dojo_place(&d, POST, -15, 1);
    RP_EXPECT_EQ(dojo_run(&d, LIGHT, 5, RP_EVENT_HIT), 0);
    rp_world_obey(d.world,
                  &(rp_order){.kind = RP_ORDER_IMPULSE, .actor = post, .vector = {32, 0, 0}});
    RP_EXPECT_EQ(dojo_tick(&d, 0, RP_EVENT_HIT), 1);
    RP_EXPECT(dojo_view(&d, post).position.x > 0.2f);
    dojo_end(&d);
}

RP_TEST(hit_stop_freezes_both_for_its_ticks) {
    dojo d = dojo_begin((dojo_moves)RP_ITEMS(
        rp_move_def, {.name = "cut",
                      .clip = "flick",
                      .windows = RP_ITEMS(rp_window_def,
                                          {.from = "10", .to = "11", .hit = BLADE(.stop = "5")})}));
    const rp_actor_id post = dojo_place(&d, POST, 0, 1);
    RP_EXPECT_EQ(dojo_run(&d, LIGHT, 11, RP_EVENT_HIT), 1);
    RP_EXPECT_EQ(dojo_view(&d, post).stop, 5);
    dojo_run(&d, 0, 5, RP_EVENT_HIT);
    RP_EXPECT_EQ(dojo_view(&d, d.fencer).move_time, 11);
    dojo_tick(&d, 0, RP_EVENT_HIT);
    RP_EXPECT_EQ(dojo_view(&d, d.fencer).move_time, 12);
    dojo_end(&d);
}
