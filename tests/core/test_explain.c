// A tick in words: each reason for a press and for a swing.
#include "dojo.h"

#include <stdio.h>
#include <string.h>

static char heard[4096];

static void hear(rp_actor_id actor, const char *sentence, void *context) {
    (void)actor, (void)context;
    snprintf(heard + strlen(heard), sizeof heard - strlen(heard), "%s\n", sentence);
}

// Explains one tick, and checks that doing so changes nothing.
static void explain(dojo *d, uint16_t pressed) {
    char before[16384];
    const size_t size = rp_world_save(d->world, before, sizeof before);
    dojo_tick(d, pressed, RP_EVENT_HIT);
    const uint64_t plain = rp_world_hash(d->world);
    RP_EXPECT(rp_world_restore(d->world, before, size, NULL));
    const rp_actor_command command = {d->fencer, {.pressed = pressed}};
    heard[0] = 0;
    rp_world_explain(d->world, &(rp_input){.commands = {&command, 1}},
                     &(rp_listener){.hear = hear, .tick = rp_world_age(d->world) + 1});
    RP_EXPECT(rp_world_hash(d->world) == plain);
}

#define EXPECT_HEARD(part) RP_EXPECT(strstr(heard, part), "in:\n%s", heard)

// Ten ticks of wind-up, one of strike, and recovery that cancels from the move's tick 30 on.
static dojo begin_with(rp_link_def cancel) {
    return dojo_begin((dojo_moves)RP_ITEMS(
        rp_move_def,
        {.name = "cut",
         .clip = "still",
         .blend = 1,
         .phases = RP_ITEMS(rp_phase_def, {.name = "windup", .ticks = 10},
                            {.name = "strike", .ticks = 1}, {.name = "recover", .ticks = 40}),
         .windows = RP_ITEMS(
             rp_window_def,
             {.in = "strike",
              .hit = {.shape = "blade", .damage = RP_ITEMS(rp_amount_def, {"health", "20"})}},
             {.from = "30", .links = {&cancel, 1}})}));
}

static const rp_link_def again = {.on = "light", .action.go = "cut"};

RP_TEST(a_swing_says_by_how_much_it_fell_short_or_went_wide) {
    dojo d = begin_with(again);
    dojo_place(&d, POST, 0, 1.71f); // its near face is at 1.66 m, and the blade's tip at 1.62
    dojo_place(&d, POST, 90, 1);
    dojo_place(&d, POST, 0, 1);
    dojo_run(&d, LIGHT, 9, RP_EVENT_HIT);
    explain(&d, 0);
    EXPECT_HEARD("fencer#0: cut cannot hit: it will strike from its tick 10 to 11");
    explain(&d, 0);
    EXPECT_HEARD("cut missed post#1: 4 cm short");
    EXPECT_HEARD("cut missed post#2: 99 cm wide");
    EXPECT_HEARD("cut hit post#3: 20 damage");
    dojo_end(&d);
}

RP_TEST(a_press_says_when_it_would_be_taken_and_then_it_is) {
    dojo d = begin_with(again);
    explain(&d, LIGHT);
    EXPECT_HEARD("light taken: it starts cut");
    explain(&d, LIGHT);
    EXPECT_HEARD("light ignored: in windup of cut until tick 31");
    dojo_run(&d, 0, 12, RP_EVENT_HIT);
    explain(&d, LIGHT);
    EXPECT_HEARD("light waits: in recover of cut until tick 31");
    dojo_run(&d, 0, 7, RP_EVENT_HIT);
    explain(&d, 0);
    EXPECT_HEARD("light lapsed: nothing took it within the input buffer's 8 ticks");
    dojo_run(&d, 0, 6, RP_EVENT_HIT);
    explain(&d, LIGHT);
    EXPECT_HEARD("light waits");
    RP_EXPECT_EQ(rp_world_age(d.world), 30);
    explain(&d, 0);
    EXPECT_HEARD("light taken");
    dojo_end(&d);
}

RP_TEST(a_press_that_a_condition_holds_back_names_the_test_that_fails) {
    rp_link_def picky = again;
    picky.when =
        (rp_condition)RP_ITEMS(rp_formula, "grounded", "-(1+speed)*2>max(time,3)||!grounded");
    dojo d = begin_with(picky);
    dojo_run(&d, LIGHT, 35, RP_EVENT_HIT);
    explain(&d, LIGHT);
    EXPECT_HEARD("light waits: in recover of cut until tick 52; cut needs "
                 "\"-(1 + speed) * 2 > max(time, 3) || !grounded\"");
    dojo_end(&d);
}
