// How moves and the controller get on: walls, edges, other bodies and low roofs.
#include "climber.h"

#include <math.h>

static climber facing_block(rp_vec3 min, rp_vec3 max, rp_vec3 feet) {
    yard *y = yard_begin();
    yard_floor(y);
    yard_block(y, min, max);
    return climber_at(y, (rp_anchors){0}, feet);
}

static climber before_thin_wall(float metres) {
    return facing_block(rp_vec(-9, 0, metres), rp_vec(9, 6, metres + 0.05f), still);
}

// The edge is at z = 0.
static climber on_cliff(float height, float z) {
    return facing_block(rp_vec(-9, 0, -20), rp_vec(9, height, 0), rp_vec(0, height, z));
}

RP_TEST(root_motion_stops_at_a_wall) {
    climber c = before_thin_wall(1);
    RP_EXPECT_EQ(climber_play(&c, ahead, "dodge", 50, "roll"), 1);
    RP_EXPECT_NEAR(climber_ask(&c, "position.z"), 0.65, 0.01);
}

RP_TEST(an_order_or_a_spawn_that_is_not_a_number_changes_nothing) {
    const climber c = before_thin_wall(1);
    const uint64_t hash = rp_world_hash(c.world);
    const float wrong[] = {NAN, INFINITY, 1e30f};
    for (int i = 0; i < RP_COUNT(wrong); i++) {
        const rp_vec3 vector = {0, wrong[i], 0};
        const rp_order orders[] = {{RP_ORDER_PLACE, c.hero, .vector = vector},
                                   {RP_ORDER_PLACE, c.hero, .value = wrong[i]},
                                   {RP_ORDER_IMPULSE, c.hero, .vector = vector},
                                   {RP_ORDER_SPAWN, .vector = vector}};
        for (int j = 0; j < RP_COUNT(orders); j++) rp_world_obey(c.world, &orders[j]);
        RP_EXPECT_EQ(rp_actor_create(c.world, &(rp_actor_def){.position = vector}).generation, 0);
        RP_EXPECT(rp_world_hash(c.world) == hash, "%g", wrong[i]);
    }
}

RP_TEST(at_an_edge_a_fighter_stands_firm_or_falls_cleanly) {
    int stood = 0, fell = 0;
    for (int centimetres = 0; centimetres <= 40; centimetres += 2) {
        climber c = on_cliff(2.5f, -1);
        climber_until(&c, rp_vec(0, 0, 0.2f), NULL, "position.z > -0.02");
        for (int i = 0; i < 200 && climber_ask(&c, "position.z") * 100 < (float)centimetres; i++)
            climber_play(&c, rp_vec(0, 0, 0.2f), NULL, 1, NULL);
        float height = climber_ask(&c, "position.y");
        for (int i = 0; i < 90; i++) {
            climber_play(&c, still, NULL, 1, NULL);
            RP_EXPECT(climber_ask(&c, "position.y") <= height + 1e-4f, "it never to bounce");
            height = climber_ask(&c, "position.y");
        }
        const rp_vec3 settled = climber_place(&c, c.hero);
        climber_play(&c, still, NULL, 30, NULL);
        RP_EXPECT_CLOSE(climber_place(&c, c.hero), settled, 1e-4);
        EXPECT_THAT(&c, "grounded && (position.y > 2.35 || position.y < 0.01)");
        *(height > 1 ? &stood : &fell) += 1;
    }
    RP_EXPECT(stood > 5 && fell > 5);
}

RP_TEST(a_sure_footed_attack_stops_at_the_edge_and_a_roll_does_not) {
    climber c = on_cliff(2.5f, -0.6f);
    for (int i = 0; i < 10; i++) climber_play(&c, still, "light", 25, NULL);
    EXPECT_THAT(&c, "grounded && position.y > 2.49 && position.z > -0.35 && position.z < 0");
    climber_until(&c, still, NULL, "free && stamina > 30");
    climber_play(&c, ahead, "dodge", 70, NULL);
    EXPECT_THAT(&c, "position.y < 0.01");
}

RP_TEST(the_lighter_body_gives_more_way) {
    climber c = before_thin_wall(30);
    const rp_actor_id brute = climber_add(&c, "brute", rp_vec(0, 0, 0.3f), 180, 1);
    climber_play(&c, still, NULL, 40, NULL);
    const float own = -climber_ask(&c, "position.z"), other = climber_place(&c, brute).z - 0.3f;
    RP_EXPECT_NEAR(climber_ask(&c, "gap"), 0, 0.01);
    RP_EXPECT_NEAR(own / other, climber_ask(&c, "other.mass / mass"), 0.05);
    RP_EXPECT(own > 1.5f * other);
}

RP_TEST(a_crowd_cannot_push_a_body_through_a_wall) {
    climber c = before_thin_wall(0.36f);
    for (int i = 0; i < 12; i++) {
        const rp_actor_id brute = climber_add(
            &c, "brute", rp_vec(0.02f * (float)i - 0.1f, 0, -0.3f - 0.1f * (float)i), 0, 1);
        rp_world_obey(c.world,
                      &(rp_order){.kind = RP_ORDER_IMPULSE, .actor = brute, .vector = {0, 0, 30}});
    }
    climber_play(&c, ahead, NULL, 120, NULL);
    EXPECT_THAT(&c, "position.z < 0.02 && position.y < 0.01");
}

RP_TEST(a_crouching_body_fits_under_a_low_roof_and_cannot_stand_there) {
    climber c = facing_block(rp_vec(-9, 1.3f, 1), rp_vec(9, 4, 4), still);
    climber_play(&c, ahead, NULL, 60, NULL);
    EXPECT_THAT(&c, "position.z < 0.7");
    climber_until(&c, ahead, "crouch", "position.z > 2.5");
    static const char *const buttons[] = {"crouch", "sprint", "jump", "light", "dodge"};
    for (int i = 0; i < RP_COUNT(buttons); i++) {
        climber_play(&c, still, buttons[i], 20, NULL);
        EXPECT_THAT(&c, "move.crouch && cramped && height < 1.3");
    }
    climber_order(&c, c.hero, RP_ORDER_MOVE, "hurt_front_a", 0);
    RP_EXPECT_EQ(climber_play(&c, still, NULL, 60, "crouch"), 1);
    climber_until(&c, ahead, NULL, "position.z > 4.5");
    climber_play(&c, still, "crouch", 2, NULL);
    EXPECT_THAT(&c, "move.ready && height > 1.79");
}

RP_TEST(a_jump_still_works_six_ticks_after_the_edge) {
    for (int late = 5; late <= 8; late++) {
        climber c = on_cliff(8, -2);
        climber_until(&c, ahead, NULL, "!grounded");
        climber_play(&c, ahead, NULL, late - 1, NULL);
        RP_EXPECT_EQ(climber_play(&c, ahead, "jump", 10, "hop"), late <= 6);
        RP_EXPECT_EQ(climber_play(&c, ahead, "jump", 10, "hop"), 0);
    }
}

RP_TEST(a_landing_is_as_heavy_as_the_fall_was_long) {
    climber c = on_cliff(2, -1);
    RP_EXPECT_EQ(climber_play(&c, ahead, NULL, 100, "land"), 1);
    c = on_cliff(4, -1);
    RP_EXPECT_EQ(climber_play(&c, ahead, NULL, 100, "land_heavy"), 1);
    EXPECT_THAT(&c, "health == health.max");
    c = on_cliff(9, -1);
    climber_until(&c, ahead, NULL, "move.drop");
    climber_until(&c, ahead, NULL, "move.land_heavy");
    RP_EXPECT_NEAR(climber_ask(&c, "health.max - health"), 40, 2);
    c = on_cliff(20, -1);
    climber_until(&c, ahead, NULL, "dead");
}

RP_TEST(a_leap_ends_in_a_roll_or_against_a_wall) {
    climber c = before_thin_wall(30);
    climber_until(&c, ahead, "sprint", "position.z > 5");
    climber_until(&c, ahead, "jump", "move.leap");
    climber_until(&c, ahead, NULL, "move.land_roll");
    EXPECT_THAT(&c, "position.z > 9");
    c = before_thin_wall(7);
    climber_until(&c, ahead, "sprint", "position.z > 5");
    RP_EXPECT_EQ(climber_play(&c, ahead, "jump", 30, "leap_bump"), 1);
    EXPECT_THAT(&c, "position.z < 6.4");
}
