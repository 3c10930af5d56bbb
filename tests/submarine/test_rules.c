// Each rule of Submarine.
#include "sea.h"
#include "test.h"

static const rp_vec3 up = {0, 1, 0}, left = {-1, 0, 0}, still = {0};
static sea s;

static void run(int ticks, helm orders) {
    for (int i = 0; i < ticks; i++) sea_tick(&s, orders);
}

static int reported(sea_event_kind kind, thing_kind subject) {
    int count = 0;
    for (int i = 0; i < s.event_count; i++)
        count += s.events[i].kind == kind && s.events[i].thing.kind == subject;
    return count;
}

static void run_until(sea_event_kind kind, thing_kind subject) {
    for (int tick = 0; tick == 0 || !reported(kind, subject); tick++) {
        RP_EXPECT(tick < 60 * RP_TICK_RATE, "event %d of kind %d", kind, subject);
        run(1, (helm){0});
    }
}

static const thing *first_of(thing_kind kind) {
    for (int i = 0; i < SEA_MAX_THINGS; i++)
        if (s.things[i].kind == kind) return &s.things[i];
    test_fail(__FILE__, __LINE__, "a thing", " of kind %d", kind);
}

// Drops a charge on one that lies still beneath the ship.
static void sink(thing_kind kind) {
    sea_add(&s, kind, rp_vec(s.ship.position.x, -2, 0), still)->reload = 999;
    run(1, (helm){.drop = true});
    run_until(SEA_KILLED, kind);
}

// A bit for each kind that appears in two minutes, while the ship is out of harm's way.
static unsigned kinds_seen(int stage) {
    unsigned kinds = 0;
    s = sea_begin(3);
    s.stage = stage;
    for (int tick = 0; tick < 120 * RP_TICK_RATE; tick++) {
        s.shielded = 2;
        run(1, (helm){0});
        for (int i = 0; i < SEA_MAX_THINGS; i++) kinds |= 1u << s.things[i].kind;
    }
    return kinds & ~1u;
}

RP_TEST(a_game_begins_with_two_ships_at_the_first_stage) {
    s = sea_begin(1);
    RP_EXPECT(s.ships == 2 && s.score == 0 && s.stage == 1 && s.round == 1 && !sea_is_over(&s));
}

RP_TEST(the_ship_moves_along_the_surface_and_stays_in_sight) {
    s = sea_begin(1);
    s.shielded = 999;
    for (int side = -1; side <= 1; side += 2) {
        run(300, (helm){.steer = (float)side});
        RP_EXPECT_NEAR(s.ship.position.x * side + sea_breeds[THING_SHIP].width / 2, 16, 1e-4);
        RP_EXPECT_EQ(s.ship.position.y, 0);
    }
}

RP_TEST(charges_drop_one_at_a_time) {
    s = sea_begin(1);
    int dropped = 0;
    for (int tick = 0; tick < 180; tick++) { // the first takes 104 to reach the bottom
        run(1, (helm){.drop = true});
        dropped += reported(SEA_LAUNCHED, THING_CHARGE);
        RP_EXPECT_EQ(sea_count(&s, THING_CHARGE), 1);
    }
    RP_EXPECT_EQ(dropped, 2);
}

RP_TEST(a_press_just_before_the_charge_is_spent_drops_the_next) {
    for (int early = 4; early <= 30; early += 26) {
        s = sea_begin(1);
        run(1, (helm){.drop = true});
        run(104 - early, (helm){0});
        run(1, (helm){.drop = true});
        run(early + 10, (helm){0});
        RP_EXPECT_EQ(sea_count(&s, THING_CHARGE), early == 4);
    }
}

RP_TEST(submarines_missiles_and_charges_start_at_three_to_six_to_ten) {
    s = sea_begin(1);
    s.shielded = 9999;
    run_until(SEA_LAUNCHED, THING_MISSILE);
    run(1, (helm){.drop = true});
    const thing *things[] = {first_of(THING_SUBMARINE), first_of(THING_MISSILE),
                             first_of(THING_CHARGE)};
    const rp_vec3 before[] = {things[0]->position, things[1]->position, things[2]->position};
    run(10, (helm){0});
    const float unit = (before[0].x - things[0]->position.x) / 3;
    RP_EXPECT(unit > 0);
    RP_EXPECT_NEAR((things[1]->position.y - before[1].y) / unit, 6, 0.01);
    RP_EXPECT_NEAR((before[2].y - things[2]->position.y) / unit, 10, 0.01);
}

RP_TEST(submarines_cross_leftward_at_several_depths_and_enter_again_once_they_leave) {
    s = sea_begin(1);
    unsigned depths = 0;
    int entered = 0;
    for (int tick = 0; tick < 60 * RP_TICK_RATE; tick++) {
        s.shielded = 2;
        run(1, (helm){0});
        for (const thing *t = s.things; t < s.things + SEA_MAX_THINGS; t++) {
            if (t->kind != THING_SUBMARINE) continue;
            RP_EXPECT(t->velocity.x < 0 && t->velocity.y == 0);
            RP_EXPECT(t->age > 0 || t->position.x > SEA_HALF_WIDTH + 1.25f, "it enters unseen");
            entered += t->age == 0;
            depths |= 1u << (int)-t->position.y;
        }
    }
    RP_EXPECT_EQ(__builtin_popcount(depths), SEA_LANES);
    RP_EXPECT(entered >= 3 * sea_count(&s, THING_SUBMARINE) && entered >= 18, "%d", entered);
}

RP_TEST(a_killed_submarine_enters_again) {
    s = sea_begin(1);
    run(60, (helm){0});
    const int fleet = sea_count(&s, THING_SUBMARINE);
    thing *prey = (thing *)first_of(THING_SUBMARINE);
    prey->position = rp_vec(0, -1, 0);
    run(1, (helm){.drop = true});
    run_until(SEA_KILLED, THING_SUBMARINE);
    run(30, (helm){0});
    RP_EXPECT_EQ(sea_count(&s, THING_SUBMARINE), fleet);
}

RP_TEST(a_submarine_fires_only_in_sight_and_after_its_whole_warning) {
    s = sea_begin(1);
    thing *crew = sea_add(&s, THING_SUBMARINE, rp_vec(17, -4, 0), left);
    crew->reload = SEA_WARNING_TICKS;
    s.ship.position.x = 14;
    run(27 + SEA_WARNING_TICKS - 2, (helm){0}); // it comes into sight in the 27th
    RP_EXPECT_EQ(sea_count(&s, THING_MISSILE) + sea_count(&s, THING_MINE), 0);
    run(1, (helm){0});
    RP_EXPECT_EQ(sea_count(&s, THING_MISSILE) + sea_count(&s, THING_MINE), 1);
}

RP_TEST(a_shot_costs_a_ship_on_a_hit_and_otherwise_vanishes_at_the_surface) {
    for (thing_kind kind = THING_MISSILE; kind <= THING_MINE; kind++) {
        s = sea_begin(1);
        sea_add(&s, kind, rp_vec(1, -2, 0), up);
        run_until(SEA_KILLED, THING_SHIP);
        RP_EXPECT(s.ships == 1 && sea_count(&s, kind) == 0);

        s = sea_begin(1);
        sea_add(&s, kind, rp_vec(5, -2, 0), up);
        run_until(SEA_SPENT, kind);
        RP_EXPECT_NEAR(s.events[0].thing.position.y, 0, 0.1);
        RP_EXPECT(s.ships == 2 && sea_count(&s, kind) == 0);
    }
}

RP_TEST(hits_are_tested_by_rectangle) {
    const thing submarine = {.kind = THING_SUBMARINE};
    const float x = (2.5f + 0.5f) / 2, y = (0.7f + 0.5f) / 2;
    RP_EXPECT(
        sea_overlap(&submarine, &(thing){THING_CHARGE, .position = {x - 0.01f, y - 0.01f, 0}}),
        "corner");
    RP_EXPECT(!sea_overlap(&submarine, &(thing){THING_CHARGE, .position = {-x - 0.01f, 0, 0}}));
    RP_EXPECT(!sea_overlap(&submarine, &(thing){THING_CHARGE, .position = {0, y + 0.01f, 0}}));
}

RP_TEST(a_charge_kills_one_submarine_or_jellyfish_for_ten_points) {
    for (thing_kind kind = THING_SUBMARINE; kind <= THING_JELLYFISH; kind++) {
        s = sea_begin(1);
        sea_add(&s, kind, rp_vec(0, -2, 0), still)->reload = 999;
        sink(kind);
        RP_EXPECT_EQ(reported(SEA_KILLED, kind), 1);
        RP_EXPECT(s.score == 10 && sea_count(&s, THING_CHARGE) == 0);
    }
}

RP_TEST(one_salvo_costs_one_ship_and_the_next_is_safe_for_a_while) {
    s = sea_begin(1);
    for (int i = 0; i < 3; i++) sea_add(&s, THING_MISSILE, rp_vec(0, -1 - 6.0f * (float)i, 0), up);
    run(SEA_SINKING_TICKS + SEA_SHIELD_TICKS, (helm){0});
    RP_EXPECT(s.ships == 1 && s.sinking == 0);
}

RP_TEST(the_game_ends_with_the_last_ship) {
    s = sea_begin(1);
    run_until(SEA_GAME_OVER, THING_SHIP);
    RP_EXPECT(s.ships == 0 && sea_is_over(&s));
    run(1, (helm){.steer = 1, .drop = true});
    RP_EXPECT(s.ship.position.x == 0 && sea_count(&s, THING_CHARGE) == 0);
}

RP_TEST(stages_begin_at_150_270_and_380) {
    static const int scores[] = {150, 270, 380};
    for (int i = 0; i < RP_COUNT(scores); i++) {
        s = sea_begin(1);
        s.stage = i + 1;
        s.score = scores[i] - 20;
        sink(THING_SUBMARINE);
        RP_EXPECT_EQ(s.stage, i + 1);
        sink(THING_SUBMARINE);
        RP_EXPECT(s.stage == i + 2 && reported(SEA_NEW_STAGE, THING_SHIP) == 1);
    }
}

RP_TEST(each_stage_adds_its_own_enemy) {
    static const thing_kind added[] = {THING_HOMING_MISSILE, THING_JELLYFISH, THING_BIG_SUBMARINE};
    unsigned expected = 1u << THING_SUBMARINE | 1u << THING_MISSILE | 1u << THING_MINE;
    RP_EXPECT_EQ(kinds_seen(1), expected);
    for (int i = 0; i < RP_COUNT(added); i++) {
        expected |= 1u << added[i];
        RP_EXPECT_EQ(kinds_seen(i + 2), expected);
    }
}

RP_TEST(a_homing_missile_steers_gradually_toward_the_ship) {
    s = sea_begin(1);
    const thing *missile = sea_add(&s, THING_HOMING_MISSILE, rp_vec(4, -10, 0), up);
    while (s.ships == 2) {
        const rp_vec3 before = rp_normalize(missile->velocity);
        run(1, (helm){0});
        RP_EXPECT(missile->age < 200 && !reported(SEA_SPENT, THING_HOMING_MISSILE));
        RP_EXPECT(rp_distance(before, rp_normalize(missile->velocity)) < 1 * RP_DEGREES);
    }
}

RP_TEST(a_homing_missile_can_be_outrun) {
    s = sea_begin(1);
    sea_add(&s, THING_HOMING_MISSILE, rp_vec(0, -5, 0), up);
    run(30, (helm){0});
    run(90, (helm){.steer = -1});
    RP_EXPECT(s.ships == 2 && sea_count(&s, THING_HOMING_MISSILE) == 0);
}

RP_TEST(a_jellyfish_rises_and_then_drifts_along_the_surface) {
    s = sea_begin(1);
    const thing *jellyfish = sea_add(&s, THING_JELLYFISH, rp_vec(-5, -3, 0), up);
    run(60, (helm){0});
    RP_EXPECT(jellyfish->position.x == -5 && jellyfish->position.y > -2);
    run(180, (helm){0});
    RP_EXPECT(jellyfish->kind == THING_JELLYFISH && jellyfish->position.x < -7);
    RP_EXPECT_NEAR(jellyfish->position.y, -0.5, 0.1);
}

RP_TEST(a_jellyfish_halves_the_ships_speed_for_a_while) {
    s = sea_begin(1);
    sea_add(&s, THING_JELLYFISH, rp_vec(0, -1, 0), up);
    run_until(SEA_STUNG, THING_JELLYFISH);
    run(30, (helm){.steer = 1});
    RP_EXPECT(s.ships == 2 && s.ship.velocity.x == sea_ship_speed / 2);
    run(100, (helm){.steer = 1});
    RP_EXPECT_EQ(s.ship.velocity.x, sea_ship_speed);
}

RP_TEST(the_big_submarine_fires_three_at_once) {
    s = sea_begin(1);
    sea_add(&s, THING_BIG_SUBMARINE, rp_vec(0, -11, 0), left);
    run(1, (helm){0});
    RP_EXPECT(sea_count(&s, THING_MISSILE) == 2 && sea_count(&s, THING_HOMING_MISSILE) == 1);
}

RP_TEST(at_550_the_next_round_begins_with_three_more_ships_and_more_and_faster_enemies) {
    s = sea_begin(1);
    run(60, (helm){0});
    const int fleet = sea_count(&s, THING_SUBMARINE);
    const float speed = -first_of(THING_SUBMARINE)->velocity.x;
    s.stage = 4;
    s.score = 530;
    sink(THING_SUBMARINE);
    RP_EXPECT_EQ(s.round, 1);
    sink(THING_SUBMARINE);
    RP_EXPECT(s.round == 2 && s.stage == 1 && s.score == 0 && s.ships == 2 + 3);
    run(120, (helm){0});
    RP_EXPECT_EQ(sea_count(&s, THING_BIG_SUBMARINE), 0);
    RP_EXPECT(sea_count(&s, THING_SUBMARINE) > fleet);
    RP_EXPECT(-first_of(THING_SUBMARINE)->velocity.x > 1.1f * speed);
}

RP_TEST(the_bot_reaches_round_two) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        s = sea_begin(seed);
        for (int tick = 0; s.round == 1; tick++) {
            RP_EXPECT(!sea_is_over(&s) && tick < 300 * RP_TICK_RATE, "score %d", s.score);
            run(1, sea_bot(&s));
        }
    }
}
