// What a game relies on in the stock clips: their phase, speed, reach and joins.
#include "takes.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static const rp_vec3 origin = {0, 0, 0};

static int joint(const take *t, const char *name) {
    return rp_rig_find(t->model->rig, name);
}

static rp_vec3 from_root(const take *t, int tick, const char *name, rp_vec3 point) {
    const rp_matrix into = rp_matrix_inverse(take_joint(t, tick, joint(t, "root")));
    return rp_matrix_point(&into, take_point(t, tick, joint(t, name), point));
}

static float pose_gap(const take *a, int tick_a, const take *b, int tick_b) {
    static const char *const ends[] = {"head", "grip_l", "grip_r", "toe_l", "toe_r"};
    float gap = 0;
    for (int i = 0; i < RP_COUNT(ends); i++)
        gap = rp_max(gap, rp_distance(from_root(a, tick_a, ends[i], origin),
                                      from_root(b, tick_b, ends[i], origin)));
    return gap;
}

static void expect_join(const char *figure, const char *first, const char *mark, const char *second,
                        float metres) {
    const take a = copy_take(figure, first), b = copy_take(figure, second);
    const float gap = pose_gap(&a, mark ? take_mark(&a, mark) : a.ticks, &b, 0);
    free(a.joints);
    free(b.joints);
    RP_EXPECT(gap < metres, "%s to %s: %g m", first, second, gap);
}

// Of the lower of a foot's heel and ball.
static float sole_height(const take *t, int tick, const char *foot, const char *toe) {
    const rp_vec3 heel = {0, -t->rest[joint(t, foot)].rows[1][3], -0.06f};
    const rp_vec3 ball = {0, -t->rest[joint(t, toe)].rows[1][3], 0};
    return rp_min(from_root(t, tick, foot, heel).y, from_root(t, tick, toe, ball).y);
}

RP_TEST(gaits_share_a_phase_and_travel_at_their_marked_speed) {
    int count = 0, gaits = 0;
    const take *takes = all_takes(&count);
    for (const take *t = takes; t < takes + count; t++) {
        const double speed = json_number_value(json_object_get(t->extras, "speed"));
        if (speed == 0) continue;
        const rp_clip *clip = rp_model_find_clip(t->model, t->name);
        const float metres = rp_length(rp_clip_travel(clip, 0, (float)t->ticks).offset);
        RP_EXPECT_NEAR(metres * 60 / (float)t->ticks, speed, 0.01);
        if (joint(t, "grip_l") == RP_NO_JOINT) continue;
        const int half = t->ticks / 2;
        RP_EXPECT(sole_height(t, t->ticks - 3, "foot_l", "toe_l") > 0.006f, "%s", t->name);
        RP_EXPECT(sole_height(t, 0, "foot_l", "toe_l") < 0.006f, "%s", t->name);
        RP_EXPECT(sole_height(t, half - 3, "foot_r", "toe_r") > 0.006f, "%s", t->name);
        RP_EXPECT(sole_height(t, half, "foot_r", "toe_r") < 0.006f, "%s", t->name);
        gaits++;
    }
    RP_EXPECT(gaits >= 6 * 9);
}

RP_TEST(a_hit_reaction_is_at_its_extreme_within_three_ticks) {
    int count = 0, reactions = 0;
    const take *takes = all_takes(&count);
    for (const take *t = takes; t < takes + count; t++) {
        if (!strstr(t->name, "_hurt_") || joint(t, "grip_l") == RP_NO_JOINT) continue;
        const int chest = joint(t, "chest");
        const rp_quat start = rp_matrix_to_transform(take_joint(t, 0, chest)).rotation;
        float early = 0, most = 0;
        for (int tick = 1; tick <= t->ticks; tick++) {
            const rp_quat now = rp_matrix_to_transform(take_joint(t, tick, chest)).rotation;
            most = rp_max(most, rp_quat_angle(start, now));
            if (tick == 3) early = most;
        }
        RP_EXPECT(early > 20 * RP_DEGREES && early > 0.98f * most, "%s", t->name);
        reactions++;
    }
    RP_EXPECT(reactions >= 6 * 8);
}

RP_TEST(clips_that_follow_one_another_meet) {
    expect_join("knight", "sword_light1", "cancel", "sword_light2", 0.08f);
    expect_join("knight", "sword_light2", "cancel", "sword_light3", 0.08f);
    expect_join("knight", "sword_light2", "cancel", "sword_sweep", 0.08f);
    expect_join("knight", "sword_light3", NULL, "sword_idle", 0.02f);
    expect_join("knight", "sword_charge", NULL, "sword_charged", 0.02f);
    expect_join("knight", "katana_roll", NULL, "katana_idle", 0.02f);
    expect_join("knight", "sword_flinch", NULL, "sword_flinch", 0.002f);
    expect_join("brute", "hammer_knockdown", NULL, "hammer_getup", 0.02f);
    expect_join("archer", "bow_launched", NULL, "bow_tumble", 0.06f);
    expect_join("archer", "bow_jump", NULL, "bow_fall", 0.04f);
    expect_join("knight", "katana_light1", "cancel", "katana_light2", 0.08f);
    expect_join("knight", "sheathed_idle", NULL, "katana_draw", 0.04f);
    expect_join("knight", "katana_draw", NULL, "katana_idle", 0.02f);
    expect_join("knight", "katana_sheathe", NULL, "sheathed_idle", 0.04f);
    expect_join("knight", "sheathed_cut", NULL, "katana_idle", 0.02f);
    expect_join("brute", "hammer_light2", "cancel", "hammer_light3", 0.08f);
    expect_join("brute", "hammer_charged", NULL, "hammer_idle", 0.02f);
    expect_join("archer", "bow_draw", NULL, "bow_charge", 0.02f);
    expect_join("knight", "sword_thrown", NULL, "sword_getup", 0.02f);
    expect_join("archer", "bow_executed", NULL, "bow_getup", 0.02f);
    expect_join("skeleton", "sword_backstabbed", NULL, "sword_getup", 0.02f);
    expect_join("knight", "katana_thrown", "lift", "katana_break_free", 0.08f);
}

// Of the held item, while it strikes, to a point in the space where the clip starts.
static void expect_reach(const char *figure, const char *clip, rp_vec3 target, float metres) {
    const take t = copy_take(figure, clip);
    float nearest = 9;
    for (int tick = take_mark(&t, "strike_start"); tick < take_mark(&t, "strike_end"); tick++) {
        for (int sample = 0; sample < 100; sample++) {
            const int tenths_along = sample / 10, tenths_later = sample % 10;
            const rp_vec3 along = {0, t.item.tip * (float)tenths_along / 10, 0};
            const rp_vec3 point =
                rp_lerp(take_point(&t, tick, t.item.joint, along),
                        take_point(&t, tick + 1, t.item.joint, along), (float)tenths_later / 10);
            nearest = rp_min(nearest, rp_distance(point, target));
        }
    }
    free(t.joints);
    RP_EXPECT(nearest < metres, "%s misses by %g m", clip, nearest);
}

RP_TEST(light_blows_reach_the_chest_of_a_man_a_pace_and_a_half_away) {
    static const char *const blows[] = {"sword_light1",  "sword_light2",  "sword_light3",
                                        "katana_light1", "katana_light2", "katana_light3"};
    for (int i = 0; i < RP_COUNT(blows); i++)
        expect_reach("knight", blows[i], rp_vec(0, 1.3f, 1.5f), 0.15f);
}

RP_TEST(the_hammer_reaches_a_man_further_off_and_its_slam_the_ground) {
    static const char *const blows[] = {"hammer_light1", "hammer_light2", "hammer_light3",
                                        "hammer_heavy", "hammer_charged"};
    for (int i = 0; i < RP_COUNT(blows); i++)
        expect_reach("brute", blows[i], rp_vec(0, 1.15f, 2.2f), 0.25f);
    const take slam = copy_take("brute", "hammer_heavy");
    const rp_vec3 face =
        from_root(&slam, take_mark(&slam, "touch"), "grip_r", rp_vec(0, 1.25f, 0.33f));
    free(slam.joints);
    RP_EXPECT_NEAR(face.y, 0, 0.06);
}

RP_TEST(at_the_swap_the_katana_in_the_hand_is_where_the_sheathed_one_is) {
    static const char *const clips[] = {"katana_draw", "katana_sheathe", "sheathed_cut"};
    const rp_vec3 tip = {0, 0.9f, 0.1f}, sheathed = {0, -0.08f, 0};
    for (int i = 0; i < RP_COUNT(clips); i++) {
        const take t = copy_take("knight", clips[i]);
        const int swap = take_mark(&t, "swap");
        const float hilts = rp_distance(from_root(&t, swap, "grip_r", origin),
                                        from_root(&t, swap, "sheath", sheathed));
        const float tips = rp_distance(from_root(&t, swap, "grip_r", tip),
                                       from_root(&t, swap, "sheath", rp_add(sheathed, tip)));
        free(t.joints);
        RP_EXPECT(hilts < 0.01f && tips < 0.03f, "%s: %g and %g m", clips[i], hilts, tips);
    }
}

RP_TEST(an_arrow_is_loosed_straight_ahead_past_the_bow_s_grip) {
    const take t = copy_take("archer", "bow_shoot");
    const int release = take_mark(&t, "release");
    const rp_vec3 nock = from_root(&t, release, "grip_r", origin);
    const rp_vec3 flight = rp_sub(from_root(&t, release, "grip_r", rp_vec(0, 1, 0)), nock);
    const rp_vec3 bow = rp_sub(from_root(&t, release, "grip_l", origin), nock);
    free(t.joints);
    RP_EXPECT(rp_distance(flight, rp_vec(0, 0, 1)) < 0.02f);
    RP_EXPECT(rp_abs(bow.x) < 0.05f && rp_abs(bow.y) < 0.07f && bow.z > 0.6f);
}

RP_TEST(both_hands_stay_on_a_two_handed_weapon) {
    static const char *const clips[][2] = {
        {"knight", "katana_walk_l"}, {"knight", "katana_parry"},   {"knight", "katana_hurt_back_b"},
        {"knight", "katana_light2"}, {"knight", "katana_charged"}, {"knight", "katana_uppercut"},
        {"brute", "hammer_sprint"},  {"brute", "hammer_roll"},     {"brute", "hammer_hurt_front_a"},
    };
    for (int i = 0; i < RP_COUNT(clips); i++) {
        const take t = copy_take(clips[i][0], clips[i][1]);
        const rp_vec3 hold = {0, t.item.butt < -0.3f ? -0.42f : -0.15f, 0};
        float gap = 0;
        for (int tick = 0; tick <= t.ticks; tick++)
            gap = rp_max(gap, rp_distance(from_root(&t, tick, "grip_l", origin),
                                          from_root(&t, tick, "grip_r", hold)));
        free(t.joints);
        RP_EXPECT(gap < 0.025f, "%s: %g m", clips[i][1], gap);
    }
}

RP_TEST(a_figure_s_tempo_stretches_its_clips_and_their_marks) {
    const take knight = copy_take("knight", "sword_roll"),
               brute = copy_take("brute", "hammer_roll");
    const take skeleton = copy_take("skeleton", "sword_roll");
    free(knight.joints);
    free(brute.joints);
    free(skeleton.joints);
    RP_EXPECT_NEAR(brute.ticks, 1.4 * knight.ticks, 0.5);
    RP_EXPECT_NEAR(take_mark(&brute, "cancel"), 1.4 * take_mark(&knight, "cancel"), 0.5);
    RP_EXPECT_NEAR(take_mark(&skeleton, "cancel"), 0.8 * take_mark(&knight, "cancel"), 0.5);
}
