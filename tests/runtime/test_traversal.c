// The stock ladders, ledges and holds.
#include "climber.h"
#include "def_checks.h"
#include "sample_run.h"

static const rp_vec3 left = {1, 0, 0};

static yard *wall_yard(float height, float depth) {
    yard *y = yard_begin();
    yard_floor(y);
    yard_block(y, rp_vec(-9, 0, 1), rp_vec(9, height, 1 + depth));
    return y;
}

static climber before_wall(float height, float depth) {
    return climber_at(wall_yard(height, depth), (rp_anchors){0}, rp_vec(0, 0, 0.3f));
}

static climber before_ladder(float height, float landing) {
    const rp_anchor_def ladder = {
        .kind = "ladder", .position = {0, 0, 0.9f}, .span = {0, height, 0}, .spacing = 0.6f};
    yard *y = wall_yard(height, landing);
    yard_block(y, rp_vec(-0.31f, 0, 0.85f), rp_vec(0.31f, height, 0.95f));
    return climber_at(y, (rp_anchors){&ladder, 1}, rp_vec(0.1f, 0, -1));
}

static climber before_slot(float width) {
    yard *y = wall_yard(2, 3);
    yard_block(y, rp_vec(-9, 2, 1), rp_vec(-width / 2, 6, 4));
    yard_block(y, rp_vec(width / 2, 2, 1), rp_vec(9, 6, 4));
    return climber_at(y, (rp_anchors){0}, rp_vec(0.05f, 0, 0.5f));
}

RP_TEST(a_ledge_is_refused_through_a_narrow_slot_and_climbed_through_a_wide_one) {
    climber c = before_slot(0.4f);
    climber_play(&c, ahead, "jump", 200, NULL);
    EXPECT_THAT(&c, "position.y < 0.1 && position.z < 0.66");
    c = before_slot(0.9f);
    climber_until(&c, ahead, "jump", "free && grounded && position.y > 1.99");
    EXPECT_THAT(&c, "position.z > 1.3");
}

RP_TEST(a_jump_gets_on_to_a_wall_of_any_height_within_reach) {
    for (int centimetres = 50; centimetres <= 350; centimetres += 10) {
        climber c = before_wall((float)centimetres / 100, 30);
        climber_play(&c, ahead, "jump", 200, NULL);
        if (centimetres <= 310)
            RP_EXPECT_NEAR(climber_ask(&c, "position.y"), centimetres / 100.0, 0.01);
        if (centimetres >= 330) EXPECT_THAT(&c, "position.y < 0.01");
    }
}

RP_TEST(a_thin_low_wall_is_vaulted_and_a_thick_one_mantled) {
    for (int decimetres = 7; decimetres <= 13; decimetres += 2) {
        climber c = before_wall((float)decimetres / 10, 0.06f * (float)decimetres);
        RP_EXPECT_EQ(climber_play(&c, still, "jump", 60, "vault"), 1);
        EXPECT_THAT(&c, "grounded && position.y < 0.01 && position.z > 2");
        c = before_wall((float)decimetres / 10, 3);
        RP_EXPECT_EQ(climber_play(&c, still, "jump", 60, "mantle"), 1);
        EXPECT_THAT(&c, "grounded && position.y > 0.6");
    }
}

RP_TEST(holding_up_on_a_ladder_of_any_length_dismounts_once) {
    for (int decimetres = 25; decimetres <= 46; decimetres += 3) {
        climber c = before_ladder((float)decimetres / 10, 1);
        climber_until(&c, ahead, NULL, "move.ladder_on");
        int dismounts = 0;
        for (int i = 0; i < 400 && climber_ask(&c, "free") == 0; i++)
            dismounts += climber_play(&c, ahead, NULL, 1, "ladder_top_off");
        climber_play(&c, still, NULL, 30, NULL);
        RP_EXPECT_EQ(dismounts, 1);
        EXPECT_THAT(&c, "grounded && free");
        RP_EXPECT_NEAR(climber_ask(&c, "position.y"), decimetres / 10.0, 0.01);
        RP_EXPECT_EQ(rp_world_dead_end(c.world, 0), RP_NO_NAME);

        climber_until(&c, still, "use", "move.ladder_top_on");
        climber_until(&c, back, NULL, "move.ladder_off");
        climber_until(&c, still, NULL, "free && grounded && position.y < 0.01");
    }
}

RP_TEST(a_ladder_with_no_landing_stops_at_the_top_and_lets_one_down) {
    climber c = before_ladder(4, 0.3f);
    RP_EXPECT_EQ(climber_play(&c, ahead, NULL, 400, "ladder_top_off"), 0);
    EXPECT_THAT(&c, "move.ladder_rest && position.y > 1.7");
    climber_until(&c, back, NULL, "free && grounded && position.y < 0.01");
    RP_EXPECT(rp_world_dead_end(c.world, 0) != RP_NO_NAME);
}

static float off_the_rungs(const climber *c, const char *joint, float above) {
    const rp_vec3 at = climber_joint(c, joint);
    const float rung = 0.3f * (float)rp_floor((at.y - above) / 0.3f + 0.5f);
    return rp_length(rp_vec(0, at.y - above - rung, at.z - 0.9f));
}

RP_TEST(a_hand_and_a_foot_are_always_on_the_rungs) {
    climber c = before_ladder(7, 2);
    climber_until(&c, ahead, NULL, "position.y > 0.7");
    for (int i = 0; i < 170; i++) {
        climber_play(&c, i < 100 ? ahead : back, NULL, 1, NULL);
        RP_EXPECT_NEAR(rp_min(off_the_rungs(&c, "grip_l", 0), off_the_rungs(&c, "grip_r", 0)), 0,
                       0.04);
        RP_EXPECT_NEAR(rp_min(off_the_rungs(&c, "toe_l", 0.06f), off_the_rungs(&c, "toe_r", 0.06f)),
                       0, 0.05);
    }
}

RP_TEST(a_blow_shakes_a_climber_and_death_drops_it) {
    climber c = before_ladder(7, 2);
    climber_until(&c, ahead, NULL, "position.y > 0.3");
    climber_until(&c, still, NULL, "move.ladder_rest");
    const rp_vec3 held = climber_place(&c, c.hero);
    climber_order(&c, climber_add(&c, "knight", rp_vec(0, 0, -0.9f), 0, 1), RP_ORDER_MOVE,
                  "sword_cut", 0);
    RP_EXPECT_EQ(climber_play(&c, still, NULL, 70, "shudder"), 1);
    EXPECT_THAT(&c, "move.ladder_rest && health < health.max");
    RP_EXPECT_CLOSE(climber_place(&c, c.hero), held, 1e-3);

    climber_until(&c, ahead, NULL, "position.y > 3");
    climber_order(&c, c.hero, RP_ORDER_SET_STAT, "health", 0);
    RP_EXPECT_EQ(climber_play(&c, still, NULL, 2, "plummet"), 1);
    climber_until(&c, still, NULL, "dead && move.die_fallen && position.y < 0.01");
}

RP_TEST(a_cliff_is_grabbed_crossed_and_climbed) {
    const rp_anchor_def holds[] = {
        {.kind = "hold", .position = {-1, 2.6f, 0.9f}, .span = {2, 0, 0}},
        {.kind = "hold", .position = {2, 2.6f, 0.9f}, .span = {2, 0, 0}}};
    climber c = climber_at(wall_yard(3.8f, 3), (rp_anchors){holds, 2}, rp_vec(0, 0, 0.5f));
    climber_until(&c, ahead, "jump", "move.hang");
    RP_EXPECT_EQ(climber_play(&c, ahead, NULL, 30, "pull_up"), 0);
    RP_EXPECT_CLOSE(climber_joint(&c, "grip_l"), rp_vec(0.25f, 2.62f, 0.9f), 0.04);
    climber_play(&c, left, NULL, 150, NULL);
    EXPECT_THAT(&c, "move.hang && abs(position.x - 0.7) < 0.01");
    climber_until(&c, left, "jump", "position.x > 2.2 && move.hang");
    climber_until(&c, still, "jump", "position.y > 1.8 && move.hang");
    RP_EXPECT(climber_play(&c, left, NULL, 90, "shimmy_left") > 2, "it to follow the probed edge");
    climber_until(&c, ahead, NULL, "free && grounded && position.y > 3.79");
}

RP_TEST(letting_go_falls_to_the_ground) {
    climber c = before_wall(3, 3);
    climber_until(&c, ahead, "jump", "move.hang_catch");
    climber_until(&c, still, NULL, "move.hang");
    climber_until(&c, still, "dodge", "free && grounded && !anchored && position.y < 0.01");
}

RP_TEST(a_climber_that_is_put_elsewhere_lets_go) {
    climber c = before_wall(3, 3);
    climber_until(&c, ahead, "jump", "move.hang_catch");
    climber_until(&c, still, NULL, "move.hang");
    rp_world_obey(c.world, &(rp_order){.kind = RP_ORDER_PLACE, .actor = c.hero, .vector = back});
    climber_play(&c, still, NULL, 1, NULL);
    EXPECT_THAT(&c, "move.ready && !anchored");
}

RP_TEST(a_climber_holds_on_through_a_reload) {
    climber c = before_ladder(7, 2);
    climber_until(&c, ahead, NULL, "position.y > 2");
    rp_world *other = rp_world_create(
        &(rp_world_def){.rules = rp_world_rules(c.world), .level = yard_level(c.yard)}, NULL, NULL);
    rp_world_adopt(other, c.world);
    rp_world_adopt(c.world, other);
    rp_free(other);
    climber_play(&c, still, NULL, 60, NULL);
    EXPECT_THAT(&c, "move.ladder_rest && abs(position.y - 2.4) < 0.01");
}

RP_TEST(a_climber_stops_under_another) {
    climber c = before_ladder(7, 2);
    const rp_actor_id first = climber_add(&c, "knight", rp_vec(0, 3, 0.48f), 0, 0);
    climber_order(&c, first, RP_ORDER_MOVE, "ladder_catch", 0);
    climber_play(&c, ahead, NULL, 300, NULL);
    RP_EXPECT_NEAR(climber_place(&c, first).y, 3, 0.01);
    EXPECT_THAT(&c, "move.ladder_rest && position.y > 0.5 && position.y < 1.21");
}

RP_TEST(an_anchor_that_is_not_a_number_is_refused) {
    const climber c = before_wall(1, 1);
    const rp_anchor_def wrong = {.kind = "ladder", .span = {0, __builtin_nanf(""), 0}};
    rp_error error;
    RP_EXPECT(!rp_world_create(
        &(rp_world_def){.rules = rp_world_rules(c.world), .anchors = {&wrong, 1}}, NULL, &error));
    RP_EXPECT_TEXT(error.message, "anchors[0]");
}
