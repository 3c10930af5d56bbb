// Clips that are made from others, and what a study finds in one.
#include "puppet_clips.h"
#include "sample_game.h"

#include <string.h>

RP_TEST(a_tilt_lays_a_body_on_the_floor_and_a_loop_brings_it_back) {
    puppet *p = puppet_make((puppet_def){0});
    puppet_add_clip(p, "sway", 60, sway);
    const rp_animation_def clips[] = {
        {"fall", .clip = "sway", .tilt = {90, 0, 0}, .during = {10, 20}},
        {"reel", .clip = "sway", .tilt = {-30, 0, 0}, .during = {0, 6}, .loop = true}};
    rp_model *model = adapt(p, (rp_skeleton_def){0}, clips, RP_COUNT(clips));
    RP_EXPECT_CLOSE(place_at(model, "fall", 10, "head"), place_at(model, "sway", 10, "head"),
                    0.003);
    for (int i = 0; i < 2; i++)
        RP_EXPECT_NEAR(place_at(model, "fall", 40, i ? "head" : "foot_l").y, 0.15, 0.1);
    RP_EXPECT(place_at(model, "fall", 40, "head").z > 0.5f &&
              place_at(model, "reel", 6, "head").z < -0.2f);
    RP_EXPECT_CLOSE(place_at(model, "reel", 60, "head"), place_at(model, "sway", 0, "head"), 0.003);
    rp_model_free(model);
    puppet_free(p);
}

RP_TEST(a_mirrored_clip_swaps_sides_and_turns_the_other_way) {
    puppet *p = puppet_make((puppet_def){PUPPET_FINGERS | PUPPET_SPLIT_LIMBS, 9, .spread = 50});
    puppet_add_clip(p, "walk", STRIDE_TICKS, walk);
    puppet_add_clip(p, "veer", 60, veer);
    rp_model *model = adapt_one(p, (rp_animation_def){"*_m", .clip = "*", .mirror = true});
    RP_EXPECT_NEAR(travel_of(model, "veer_m").yaw / RP_DEGREES, -90, 0.1);
    const int count = rp_rig_joint_count(model->rig);
    for (int i = 0; i < count; i++) {
        if (!model->in_skin[i]) continue;
        rp_vec3 image = place_at(model, "walk", 20, rp_rig_joint(model->rig, i).name);
        image.x = -image.x;
        float nearest = 1;
        for (int j = 0; j < count; j++)
            nearest =
                rp_min(nearest, rp_distance(image, place_at(model, "walk_m", 20,
                                                            rp_rig_joint(model->rig, j).name)));
        RP_EXPECT_NEAR(nearest, 0, 0.002);
    }
    rp_model_free(model);
    puppet_free(p);
}

RP_TEST(clips_are_trimmed_looped_shifted_and_given_travel) {
    puppet *p = puppet_make((puppet_def){.seed = 2, .spread = 90});
    puppet_add_clip(p, "walk", STRIDE_TICKS, walk);
    puppet_add_clip(p, "clasp", 30, clasp);
    const rp_animation_def list[] = {
        {"cut", .clip = "clasp", .start = 10, .end = 30, .speed = 2},
        {"round", .clip = "cut", .loop = true},
        {"clasp", .travel = {0, 0, 1}, .during = {10, 20}},
        {"later", .clip = "walk", .shift = 30},
        {"spot", .clip = "walk", .root = RP_ROOT_NONE},
        {"aside", .clip = "walk", .turn = 90},
    };
    rp_model *m = adapt(p, (rp_skeleton_def){0}, list, RP_COUNT(list));
    RP_EXPECT_NEAR(rp_clip_ticks(rp_model_find_clip(m, "cut")), 10, 0);
    RP_EXPECT_CLOSE(place_at(m, "cut", 0, "hand_l"), place_at(m, "clasp", 10, "hand_l"), 0.002);
    RP_EXPECT_CLOSE(place_at(m, "round", 10, "hand_l"), place_at(m, "cut", 0, "hand_l"), 0.002);
    RP_EXPECT_CLOSE(rp_clip_travel(m->clips[1], 10, 20).offset, rp_vec(0, 0, 1), 1e-4);
    RP_EXPECT_CLOSE(travel_of(m, "later").offset, rp_vec(0, 0, STRIDE), 0.002);
    RP_EXPECT_CLOSE(bone_at(m, "later", 40, RP_SHIN), bone_at(m, "walk", 10, RP_SHIN), 0.002);
    RP_EXPECT_CLOSE(place_at(m, "spot", 60, "foot_l"), place_at(m, "walk", 0, "foot_l"), 0.002);
    RP_EXPECT_CLOSE(travel_of(m, "aside").offset, rp_vec(STRIDE, 0, 0), 0.002);
    rp_model_free(m);
    puppet_free(p);
}

RP_TEST(a_study_finds_loops_footfalls_and_the_stride_of_a_walk_on_the_spot) {
    puppet *p = puppet_make((puppet_def){.seed = 4, .spread = 90});
    puppet_add_clip(p, "walk", STRIDE_TICKS, walk);
    puppet_add_clip(p, "spot", STRIDE_TICKS, walk_on_the_spot);
    puppet_add_clip(p, "clasp", 30, clasp);
    rp_model *model = adapt_one(p, (rp_animation_def){0});
    rp_clip_study study;
    for (int i = 0; i < 2; i++) {
        RP_EXPECT(rp_study_clip(model, model->clips[i], &study, NULL) && study.loops, "clip %d", i);
        RP_EXPECT_CLOSE(i ? study.stride : study.travel.offset, rp_vec(0, 0, STRIDE), 0.02);
        RP_EXPECT_NEAR(rp_length(i ? study.travel.offset : study.stride), 0, 0);
        RP_EXPECT_NEAR(study.footfalls[0].to, STANCE_TICKS, 2);
        RP_EXPECT_EQ(study.footfalls[2].side, 1);
        RP_EXPECT_NEAR(study.footfalls[2].from, 30, 2);
    }
    RP_EXPECT(rp_study_clip(model, model->clips[2], &study, NULL) && !study.loops, "it loops");
    rp_model_free(model);
    puppet_free(p);
}
