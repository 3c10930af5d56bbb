// Every clip of every stock character passes these, and each check is shown a clip that it fails.
#include "flaws.h"
#include "test.h"

#include <stdlib.h>

typedef struct check {
    flaw (*measure)(const take *t);
    float limit;
    const char *unit;
} check;

static const check sliding = {foot_slide, 0.02f, "m"}, sinking = {foot_depth, 0.015f, "m"},
                   gaping = {loop_gap, 0.004f, "m"}, bending = {wrong_bend, 2, "degrees"},
                   popping = {joint_pop, 20, "degrees"}, cutting = {self_cut, 0, "ticks"},
                   digging = {item_depth, 0.05f, "m"}, rushing = {early_speed, 0, "m a tick"},
                   slapping = {flat_cut, 30, "degrees"}, wringing = {wrist_strain, 115, "degrees"};

static const check tangling = {tangled_shins, 0.01f, "m"};

static void expect_all_pass(check c) {
    int count = 0, failures = 0;
    const take *takes = all_takes(&count);
    for (const take *t = takes; t < takes + count; t++) {
        const flaw worst = c.measure(t);
        if (worst.amount <= c.limit) continue;
        const char *joint =
            worst.joint == RP_NO_JOINT ? "head" : rp_rig_joint(t->model->rig, worst.joint).name;
        print_message("%s: %s: %s at tick %d: %.3g %s\n", t->figure, t->name, joint, worst.tick,
                      worst.amount, c.unit);
        failures++;
    }
    RP_EXPECT(failures == 0, "%d of %d clips are over %g %s", failures, count, c.limit, c.unit);
}

// A change to one joint of a knight's clip over some ticks, in the joint's own space.
typedef struct damage {
    const char *clip, *joint;
    int from, to;
    rp_vec3 move, degrees;
} damage;

static void expect_caught(check c, damage d) {
    take t = copy_take("knight", d.clip);
    const float before = c.measure(&t).amount;
    const rp_matrix change = rp_matrix_from_transform(
        (rp_transform){d.move, rp_quat_euler(rp_scale(d.degrees, RP_DEGREES)), {1, 1, 1}});
    for (int tick = d.from; tick <= d.to; tick++) {
        rp_matrix *joint = take_joint(&t, tick, rp_rig_find(t.model->rig, d.joint));
        *joint = rp_matrix_mul(joint, &change);
    }
    const float after = c.measure(&t).amount;
    free(t.joints);
    RP_EXPECT(before <= c.limit && after > c.limit, "%g, then %g %s", before, after, c.unit);
}

RP_TEST(planted_feet_stay_put) {
    expect_all_pass(sliding);
    expect_caught(sliding, (damage){"sword_walk_f", "toe_l", 12, 16, .move = {0, 0, 0.025f}});
}

RP_TEST(feet_stay_above_the_floor) {
    expect_all_pass(sinking);
    expect_caught(sinking, (damage){"sword_idle", "foot_r", 9, 9, .move = {0, -0.02f, 0}});
}

RP_TEST(loops_close) {
    expect_all_pass(gaping);
    expect_caught(gaping, (damage){"sword_run_f", "head", 40, 40, .degrees = {0, 3, 0}});
}

RP_TEST(knees_and_elbows_bend_the_right_way) {
    expect_all_pass(bending);
    expect_caught(bending, (damage){"sword_idle", "shin_l", 5, 5, .move = {0, 0, -0.3f}});
    expect_caught(bending, (damage){"sword_idle", "upper_arm_r", 5, 5, .degrees = {0, 180, 0}});
}

RP_TEST(legs_pass_beside_each_other) {
    expect_all_pass(tangling);
    expect_caught(tangling, (damage){"sword_walk_f", "foot_l", 0, 56, .move = {-0.2f, 0, 0}});
}

RP_TEST(wrists_stay_natural) {
    expect_all_pass(wringing);
    expect_caught(wringing, (damage){"sword_idle", "hand_r", 5, 5, .degrees = {0, 150, 0}});
}

RP_TEST(no_joint_pops) {
    expect_all_pass(popping);
    expect_caught(popping, (damage){"sword_light1", "hand_r", 30, 52, .degrees = {0, 30, 0}});
}

RP_TEST(a_blade_never_passes_through_its_owner) {
    expect_all_pass(cutting);
    expect_caught(cutting, (damage){"katana_idle", "grip_r", 5, 5, .degrees = {-110, 0, 0}});
}

RP_TEST(a_blade_stays_out_of_the_floor) {
    expect_all_pass(digging);
    expect_caught(digging, (damage){"sword_heavy", "grip_r", 42, 42, .move = {0, 0.7f, 0}});
}

RP_TEST(the_tip_is_fastest_between_the_strike_marks) {
    expect_all_pass(rushing);
    expect_caught(rushing, (damage){"sword_light1", "grip_r", 8, 8, .degrees = {90, 0, 0}});
}

RP_TEST(the_edge_leads_a_cut) {
    expect_all_pass(slapping);
    expect_caught(slapping, (damage){"sword_heavy", "grip_r", 0, 76, .degrees = {0, 90, 0}});
}
