#include "arena_lab.h"
#include "level_fixture.h"
#include "sitter.h"
#include "sparring.h"

#include <stdio.h>

static sitter sit(const char *character, const char *others, const char *nodes, yard *ground) {
    char scene[1024];
    snprintf(scene, sizeof scene, "'spawns': [{'character': '%s'}%s], 'nodes': [%s]", character,
             others, nodes);
    return sitter_of(lab_begin(scene, ground ? yard_level(ground) : NULL));
}

static float height_over(yard *ground, rp_vec3 point) {
    rp_level_hit hit;
    RP_EXPECT(rp_level_cast_ray(rp_kernels_select(0), yard_level(ground),
                                rp_add(point, rp_vec(0, 2, 0)), rp_add(point, rp_vec(0, -2, 0)),
                                (rp_filter){0}, &hit));
    return point.y - hit.point.y;
}

static float degrees_between(rp_vec3 a, rp_vec3 b) {
    return rp_acos(rp_dot(rp_normalize(a), rp_normalize(b))) / RP_DEGREES;
}

RP_TEST(on_a_flat_floor_with_nothing_to_see_the_pose_is_the_clips_own) {
    yard *ground = yard_begin();
    yard_floor(ground);
    sitter s = sit("knight", "", "", ground);
    for (int tick = 0; tick < 90; tick++) {
        sitter_play(&s, rp_command_steer(rp_vec(0, 0, (float)(tick > 20)), 0), 1);
        const char *names[] = {"toe_l", "shin_r", "head", "grip_l"};
        for (int i = 0; i < RP_COUNT(names); i++)
            RP_EXPECT_CLOSE(sitter_place(&s, BENT, names[i]), sitter_place(&s, PLAIN, names[i]),
                            0.02);
    }
    sitter_leave(&s);
}

RP_TEST(standing_on_a_slope_every_foot_lies_on_it_whichever_way_the_body_faces) {
    const char *characters[] = {"knight", "brute", "wolf"};
    const char *toes[] = {"toe_l", "toe_r", "finger_l", "finger_r"};
    const rp_vec3 normal = {0, rp_cos(22 * RP_DEGREES), rp_sin(22 * RP_DEGREES)};
    yard *ground = yard_begin();
    yard_place(ground, rp_vec(0, 0, 0), rp_vec(22, 0, 0));
    yard_floor(ground);
    for (int c = 0; c < RP_COUNT(characters); c++) {
        sitter s = sit(characters[c], "", "", ground);
        float worst_plain = 0;
        for (int yaw = 0; yaw < 360; yaw += 90) {
            sitter_order(&s, (rp_order){RP_ORDER_PLACE, .value = (float)yaw});
            sitter_play(&s, idle, 50);
            for (int i = 0; i < (c == 2 ? 4 : 2); i++) {
                const rp_vec3 plain = sitter_place(&s, PLAIN, toes[i]);
                const float thickness = plain.y - s.view.position.y;
                RP_EXPECT_NEAR(height_over(ground, sitter_place(&s, BENT, toes[i])), thickness,
                               0.02);
                worst_plain = rp_max(worst_plain, rp_abs(height_over(ground, plain) - thickness));
            }
            if (c < 2) RP_EXPECT(degrees_between(sitter_column(&s, BENT, "foot_l", 1), normal) < 2);
        }
        RP_EXPECT(worst_plain > 0.08f);
        sitter_leave(&s);
    }
}

typedef struct climb {
    float off;  // mean metres between a planted foot and its step
    float jolt; // the most that the pelvis's rise changes from one tick to the next
} climb;

static void take_stairs(float stick, climb found[2]) {
    yard *ground = yard_begin();
    yard_floor(ground);
    for (int i = 1; i <= 40; i++)
        yard_block(ground, rp_vec(-2, 0, 0.36f * (float)i), rp_vec(2, 0.2f * (float)i, 16));
    sitter s = sit("knight", "", "", ground);
    sitter_order(&s, (rp_order){RP_ORDER_PLACE, .value = stick > 0 ? 0 : 180,
                                .vector = stick > 0 ? rp_vec(0, 0, 0) : rp_vec(0, 8, 15)});
    sitter_play(&s, rp_command_steer(rp_vec(0, 0, stick), 0), 40);
    float last[2][2] = {0}, steps = 0;
    for (int tick = 0; tick < 140; tick++) {
        sitter_play(&s, rp_command_steer(rp_vec(0, 0, stick), 0), 1);
        const bool is_planted = sitter_place(&s, PLAIN, "toe_l").y - s.view.position.y < 0.025f;
        steps += (float)is_planted;
        for (int which = 0; which < 2; which++) {
            const float y = sitter_place(&s, which, "pelvis").y, *was = last[which];
            if (tick > 1)
                found[which].jolt = rp_max(found[which].jolt, rp_abs(y - 2 * was[0] + was[1]));
            last[which][1] = was[0];
            last[which][0] = y;
            // Either end of the foot may be the one on the step.
            const rp_vec3 toe = sitter_place(&s, which, "toe_l"),
                          ankle = sitter_place(&s, which, "foot_l");
            const rp_vec3 tip = rp_add_scaled(toe, rp_flatten(rp_sub(toe, ankle)), 0.3f);
            const float over =
                rp_min(height_over(ground, tip) - 0.02f, height_over(ground, ankle) - 0.09f);
            if (is_planted) found[which].off += rp_abs(over);
        }
    }
    RP_EXPECT(steps > 15);
    for (int which = 0; which < 2; which++) found[which].off /= steps;
    sitter_leave(&s);
}

RP_TEST(on_stairs_planted_feet_meet_their_steps_and_the_pelvis_does_not_jolt) {
    const float sticks[] = {0.35f, -0.35f, 1, -1};
    for (int i = 0; i < RP_COUNT(sticks); i++) {
        climb found[2] = {0};
        take_stairs(sticks[i], found);
        RP_EXPECT(found[PLAIN].off > 0.09f && found[BENT].off < 0.05f, "%g", found[BENT].off);
        RP_EXPECT(found[BENT].jolt < 0.45f * found[PLAIN].jolt, "%g", found[BENT].jolt);
    }
}

RP_TEST(the_head_and_chest_turn_to_a_foe_but_a_blow_is_drawn_where_it_hits) {
    sitter s =
        sit("knight", ", {'character': 'brute', 'position': [3, 0, 2], 'team': 1}", "", NULL);
    sitter_play(&s, idle, 60);
    const rp_vec3 way = rp_sub(rp_vec(3, 0.85f * 2.5f, 2), sitter_place(&s, BENT, "head"));
    RP_EXPECT(degrees_between(sitter_column(&s, PLAIN, "head", 2), way) > 40);
    RP_EXPECT(degrees_between(sitter_column(&s, BENT, "head", 2), way) < 2);
    RP_EXPECT_NEAR(
        degrees_between(sitter_column(&s, BENT, "chest", 2), sitter_column(&s, PLAIN, "chest", 2)),
        15, 6);
    sitter_play(&s, (rp_command){.pressed = 1}, 1);
    for (int tick = 0; tick < 60 && !s.view.striking; tick++) sitter_play(&s, idle, 1);
    RP_EXPECT(s.view.striking);
    RP_EXPECT_CLOSE(sitter_place(&s, BENT, "grip_r"), sitter_place(&s, PLAIN, "grip_r"), 0.001);
    sitter_leave(&s);
}

RP_TEST(the_head_follows_a_point_of_interest_on_the_way_past_and_never_snaps) {
    sitter s = sit("knight", "", "{'position': [-2, 2.5, 7], 'interest': {'gaze': 5}}", NULL);
    sitter_play(&s, idle, 30);
    RP_EXPECT(degrees_between(sitter_column(&s, BENT, "head", 2),
                              sitter_column(&s, PLAIN, "head", 2)) < 0.1f);
    for (int tick = 0; tick < 480; tick++) {
        const rp_vec3 before = sitter_column(&s, BENT, "head", 2);
        sitter_play(&s, rp_command_steer(rp_vec(0, 0, 0.35f), 0), 1);
        const rp_vec3 face = sitter_column(&s, BENT, "head", 2),
                      head = sitter_place(&s, BENT, "head");
        RP_EXPECT(degrees_between(face, before) < 7, "at tick %d", tick);
        if (head.z > 3.5f && head.z < 6)
            RP_EXPECT(degrees_between(face, rp_sub(rp_vec(-2, 2.5f, 7), head)) < 5);
    }
    RP_EXPECT(degrees_between(sitter_column(&s, BENT, "head", 2),
                              sitter_column(&s, PLAIN, "head", 2)) < 0.1f);
    sitter_leave(&s);
}

RP_TEST(a_hand_goes_to_a_handle_a_drawer_or_a_cup_only_while_it_reaches) {
    const rp_vec3 things[] = {{0.1f, 1.15f, 0.55f}, {0.3f, 0.95f, 0.35f}, {0.45f, 1.3f, 0.5f}};
    for (int i = 0; i < RP_COUNT(things); i++) {
        char node[128];
        snprintf(node, sizeof node, "{'position': [%g, %g, %g], 'interest': {'hand': 1}}",
                 things[i].x, things[i].y, things[i].z);
        sitter s = sit("knight", "", node, NULL);
        sitter_play(&s, idle, 20);
        RP_EXPECT_CLOSE(sitter_place(&s, BENT, "grip_l"), sitter_place(&s, PLAIN, "grip_l"), 0.001);
        sitter_order(
            &s, (rp_order){RP_ORDER_GIVE, .index = lab_name(s.run, RP_NAME_EFFECT, "reaching")});
        sitter_play(&s, idle, 20);
        RP_EXPECT_CLOSE(sitter_place(&s, BENT, "grip_l"), things[i], 0.015);
        RP_EXPECT_NEAR(
            rp_distance(sitter_place(&s, BENT, "hand_l"), sitter_place(&s, BENT, "forearm_l")),
            0.27, 0.002);
        sitter_play(&s, idle, 120);
        RP_EXPECT_CLOSE(sitter_place(&s, BENT, "grip_l"), sitter_place(&s, PLAIN, "grip_l"), 0.001);
        sitter_leave(&s);
    }
}

RP_TEST(on_the_course_a_hand_takes_the_doors_ring_and_goes_with_it) {
    sitter s = sitter_of(lab_begin("'include': ['scenes/course.json']", NULL));
    sitter_order(&s, (rp_order){RP_ORDER_PLACE, .vector = {-4, 0, -4}});
    const rp_stage *stage = rp_run_stage(s.run);
    RP_EXPECT_EQ(stage->interests.count, 2);
    int ticks_held = 0;
    for (int tick = 0; tick < 200; tick++) {
        sitter_play(&s, rp_command_steer(rp_vec(0, 0, 1), 0), 1);
        rp_matrix ring;
        RP_EXPECT(
            rp_run_locate(s.run, &stage->placements.items[stage->interests.items[0]], 1, &ring));
        ticks_held +=
            rp_distance(sitter_place(&s, BENT, "grip_l"), rp_matrix_column(&ring, 3)) < 0.05f;
    }
    RP_EXPECT(ticks_held > 12 && s.view.position.z > 2, "%d ticks, to %g", ticks_held,
              s.view.position.z);
    sitter_leave(&s);
}

RP_TEST(on_the_course_a_hand_goes_to_the_flask_on_the_table) {
    sitter s = sitter_of(lab_begin("'include': ['scenes/course.json']", NULL));
    sitter_order(&s, (rp_order){RP_ORDER_PLACE, .vector = {-6, 0, -22}});
    const rp_stage *stage = rp_run_stage(s.run);
    rp_matrix flask;
    RP_EXPECT(rp_run_locate(s.run, &stage->placements.items[stage->interests.items[1]], 1, &flask));
    int ticks_held = 0;
    for (int tick = 0; tick < 150; tick++) {
        sitter_play(&s, tick < 60 ? rp_command_steer(rp_vec(0, 0, -1), 0) : idle, 1);
        ticks_held +=
            rp_distance(sitter_place(&s, BENT, "grip_l"), rp_matrix_column(&flask, 3)) < 0.05f;
    }
    RP_EXPECT(ticks_held > 8 && ticks_held < 40, "%d ticks", ticks_held);
    sitter_leave(&s);
}

RP_TEST(in_first_person_the_shield_hand_drops_aside_and_a_blow_is_drawn_where_it_hits) {
    sitter s = sit("knight", "", "", NULL);
    const rp_ik_def *def =
        &rp_run_game(s.run)->data.characters.items[rp_run_views(s.run).items[0].character].look.ik;
    sitter_play(&s, (rp_command){.held = (uint16_t)(1 << lab_name(s.run, RP_NAME_BUTTON, "block"))},
                30);
    rp_ik_shift_hands(&s.ik, def, 1, 1, s.poses[BENT]);
    const rp_vec3 shift =
        rp_sub(sitter_place(&s, BENT, "grip_l"), sitter_place(&s, PLAIN, "grip_l"));
    RP_EXPECT(shift.x > 0.1f && shift.y < -0.1f);
    sitter_play(&s, idle, 30);
    sitter_play(&s, (rp_command){.pressed = 1}, 1);
    for (int tick = 0; tick < 60 && !s.view.striking; tick++) sitter_play(&s, idle, 1);
    rp_ik_shift_hands(&s.ik, def, 1, 1, s.poses[BENT]);
    RP_EXPECT(s.view.striking);
    RP_EXPECT_CLOSE(sitter_place(&s, BENT, "grip_r"), sitter_place(&s, PLAIN, "grip_r"), 0.001);
    sitter_leave(&s);
}

static float off_the_haft(const sitter *s, int which) {
    return rp_length(
        rp_cross(rp_sub(sitter_place(s, which, "grip_l"), sitter_place(s, which, "grip_r")),
                 rp_normalize(sitter_column(s, which, "grip_r", 1))));
}

RP_TEST(the_second_hand_stays_on_the_hammer_as_one_move_blends_into_another) {
    sitter s = sit("brute", "", "", NULL);
    const char *moves[] = {"hammer_slam", "lumber", "hammer_swing", "lumber"};
    float worst[2] = {0};
    for (int i = 0; i < RP_COUNT(moves); i++) {
        sitter_order(&s,
                     (rp_order){RP_ORDER_MOVE, .index = lab_name(s.run, RP_NAME_MOVE, moves[i])});
        for (int tick = 0; tick < 36; tick++) {
            sitter_play(&s, rp_command_steer(rp_vec(0, 0, 1), 0), 1);
            for (int which = 0; which < 2; which++)
                worst[which] = rp_max(worst[which], off_the_haft(&s, which));
        }
    }
    RP_EXPECT(worst[PLAIN] > 0.08f && worst[BENT] < 0.02f, "%g, from %g", worst[BENT],
              worst[PLAIN]);
    sitter_leave(&s);
}

RP_TEST(a_joint_that_is_missing_or_cannot_bend_is_named) {
    rp_error error;
    RP_EXPECT(!sparring_try("'characters': {'hero': {'extends': 'dummy', 'look': {'ik': {"
                            "'legs': {'ankles': 'foot_k'}}}}}",
                            2, &error));
    RP_EXPECT_TEXT(error.message, "look.ik.legs.ankles");
    RP_EXPECT_TEXT(error.message, "did you mean 'foot_");
    RP_EXPECT(!sparring_try("'characters': {'hero': {'extends': 'dummy', 'look': {'ik': {"
                            "'hands': {'root': {}}}}}}",
                            2, &error));
    RP_EXPECT_TEXT(error.message, "'root' must have two joints above it");
}

RP_TEST(a_tag_that_nothing_gives_is_named) {
    const char *looks[][2] = {
        {"'ik': {'legs': {'if': '!armd'}}", "look.ik.legs.if"},
        {"'ik': {'gaze': {'if': 'armd'}}", "look.ik.gaze.if"},
        {"'ik': {'hands': {'hand_l': {'reaches': 'armd'}}}", "look.ik.hands.hand_l.reaches"},
        {"'items': {'cup': {'model': 'items/flask.glb', 'if': 'armd'}}", "look.items.cup.if"}};
    for (int i = 0; i < RP_COUNT(looks); i++) {
        char data[256];
        snprintf(data, sizeof data, "'characters': {'hero': {'extends': 'dummy', 'look': {%s}}}",
                 looks[i][0]);
        rp_error error;
        RP_EXPECT(!sparring_try(data, 2, &error));
        RP_EXPECT_TEXT(error.message, looks[i][1]);
        RP_EXPECT_TEXT(error.message, "did you mean 'armed'");
    }
}
