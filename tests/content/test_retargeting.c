#include "puppet_clips.h"
#include "sample_game.h"

#include <stdlib.h>
#include <string.h>

static puppet_def random_def(uint64_t seed) {
    static const unsigned kinds[] = {0,           PUPPET_BIPED, PUPPET_LOOSE_FEET,
                                     PUPPET_FLAT, PUPPET_BARE,  PUPPET_BARE | PUPPET_BIPED};
    static const unsigned limbs[] = {0, PUPPET_SPLIT_LIMBS, PUPPET_TWISTS};
    static const float heights[] = {1.8f, 180, 0.018f, 70};
    uint64_t luck = seed;
    const unsigned extras =
        (unsigned)(rp_random(&luck) * 4096) & (PUPPET_ROOT | PUPPET_FINGERS | PUPPET_CONTROLS |
                                               PUPPET_LONG_SPINE | PUPPET_ORNAMENTS | PUPPET_POSED);
    puppet_def def = {kinds[seed % 6] | limbs[seed / 6 % 3] | extras, seed, heights[seed / 18 % 4],
                      .variety = 0.2f};
    def.spread = rp_random(&luck) < 0.4f ? 90 : 15 + 60 * rp_random(&luck);
    def.elbow = rp_random(&luck) < 0.5f ? 0 : 40 * rp_random(&luck);
    if (def.traits & PUPPET_BARE) def.traits &= ~(unsigned)PUPPET_POSED; // it has no other pose
    const int up = (int)(rp_random(&luck) * 6), ahead = (int)(rp_random(&luck) * 4);
    def.up = (rp_axis)(1 + up);
    def.facing = (rp_axis)(1 + (up / 2 * 2 + 2 + ahead) % 6);
    return def;
}

RP_TEST(the_joints_of_a_weapon_in_one_hand_are_no_part_of_that_arm) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        puppet *p = puppet_make(
            (puppet_def){PUPPET_ARMED | PUPPET_ORNAMENTS, seed, .spread = 40, .variety = 0.2f});
        rp_humanoid found = {0};
        RP_EXPECT(rp_humanoid_find(p->model, &found, NULL));
        for (int bone = 0; bone < RP_BONES; bone++)
            RP_EXPECT_EQ(found.joints[bone], p->joints[bone]);
        puppet_free(p);
    }
}

RP_TEST(rigs_with_meaningless_names_are_recognised_however_they_are_built) {
    const uint64_t count = getenv("RIPOSTE_THOROUGH") ? 10000 : 300;
    int wrong = 0;
    for (uint64_t seed = 1; seed <= count; seed++) {
        puppet *p = puppet_make(random_def(seed));
        rp_humanoid found = {0};
        const char *fault = rp_humanoid_find(p->model, &found, NULL) ? NULL : "all";
        for (int bone = RP_BONES; bone-- > 0;) {
            // Any of a long spine's joints will do for the first.
            const bool is_free = bone == RP_SPINE && (p->def.traits & PUPPET_LONG_SPINE);
            if (!fault && !is_free && found.joints[bone] != p->joints[bone])
                fault = rp_bone_names[bone];
        }
        if (!fault && (found.up != p->def.up || found.facing != p->def.facing)) fault = "axes";
        if (!fault && rp_abs(found.height / p->def.height - 1) > 0.2f) fault = "height";
        if (fault) print_message("seed %d, traits %#x: %s\n", (int)seed, p->def.traits, fault);
        wrong += fault != NULL;
        puppet_free(p);
    }
    RP_EXPECT(wrong <= (int)count / 1000 * 4, "%d are wrong", wrong);
}

RP_TEST(a_beast_is_no_humanoid_and_takes_no_humanoids_clips) {
    puppet *man = puppet_make((puppet_def){0});
    puppet_add_clip(man, "walk", STRIDE_TICKS, walk);
    for (uint64_t seed = 1; seed <= 24; seed++) {
        puppet_def def = random_def(seed);
        def.traits |= PUPPET_ON_ALL_FOURS;
        def.spread = 0;
        puppet *beast = puppet_make(def);
        rp_error error;
        rp_adapt_report report;
        RP_EXPECT(!rp_humanoid_find(beast->model, &(rp_humanoid){0}, &error), "seed %d", (int)seed);
        const rp_adaptation def_of_clips = {
            .animations = {&(rp_animation_def){"walk", .from = man->model}, 1}};
        RP_EXPECT(!rp_model_adapt(beast->model, &def_of_clips, &report, &error),
                  "it was retargeted");
        RP_EXPECT_TEXT(error.message, "not a humanoid");
        RP_EXPECT_TEXT(report.key, "animations.walk.from");
        puppet_free(beast);
    }
    puppet_free(man);
}

RP_TEST(an_adapted_models_skin_moves_as_it_did_in_its_file) {
    for (uint64_t seed = 1; seed <= 36; seed++) {
        puppet *p = puppet_make(random_def(seed));
        puppet_add_clip(p, "walk", 20, walk);
        rp_adapt_report report;
        const rp_adaptation def = {.skeleton.scale = 1.8f / p->def.height};
        rp_model *model = rp_model_adapt(p->model, &def, &report, NULL);
        rp_matrix was[PUPPET_JOINTS], now[PUPPET_JOINTS];
        rp_pose *pose = rp_pose_create(PUPPET_JOINTS, NULL, NULL, NULL);
        rp_model_play(p->model, p->model->clips[0], 15, pose, was);
        rp_model_play(model, model->clips[0], 15, pose, now);
        for (int i = 0; model->part_count && i < model->meshes->vertex_count; i++) {
            const rp_vertex *v = &model->meshes->vertices[i];
            const rp_vec3 own = rp_model_place_vertex(p->model, p->model->parts, v, was);
            RP_EXPECT_CLOSE(rp_model_place_vertex(model, model->parts, v, now),
                            rp_matrix_point(&report.correction, own), 0.002);
        }
        const int foot = rp_rig_find(model->rig, "foot_r");
        RP_EXPECT_EQ(rp_rig_joint(model->rig, foot).parent, rp_rig_find(model->rig, "shin_r"));
        RP_EXPECT_NEAR(rp_matrix_column(&now[foot], 3).x, -0.1, 0.03);
        rp_free(pose);
        rp_model_free(model);
        puppet_free(p);
    }
}

RP_TEST(root_motion_comes_from_the_hips_and_leaves_bob_and_sway_in_the_pose) {
    puppet *p = puppet_make((puppet_def){.seed = 3, .spread = 90});
    puppet_add_clip(p, "veer", 60, veer);
    puppet_add_clip(p, "sway", 60, sway);
    rp_model *model = adapt_one(p, (rp_animation_def){0});
    RP_EXPECT_CLOSE(travel_of(model, "veer").offset, rp_vec(0, 0, 1.5f), 0.001);
    RP_EXPECT_NEAR(travel_of(model, "veer").yaw / RP_DEGREES, 90, 0.1);
    RP_EXPECT_NEAR(rp_clip_travel(model->clips[0], 0, 15).offset.y, 0, 1e-6);
    RP_EXPECT_NEAR(place_at(model, "veer", 0, "pelvis").y - place_at(model, "veer", 15, "pelvis").y,
                   0.05, 0.001);
    for (int tick = 0; tick <= 60; tick += 5) {
        RP_EXPECT_NEAR(rp_length(rp_clip_travel(model->clips[1], 0, (float)tick).offset), 0, 0);
        RP_EXPECT_CLOSE(place_at(model, "sway", (float)tick, "foot_l"), rp_vec(0.1f, 0.09f, 0),
                        0.002);
    }
    rp_model_free(model);
    puppet_free(p);
}

static void expect_planted(const rp_model *model, float metres) {
    for (int tick = 1; tick <= STANCE_TICKS; tick++)
        RP_EXPECT_CLOSE(place_at(model, "walk", (float)tick, "foot_l"),
                        place_at(model, "walk", 0, "foot_l"), metres);
}

RP_TEST(a_walk_moves_from_a_tall_t_pose_to_a_short_a_pose_with_other_axes) {
    puppet *tall = puppet_make((puppet_def){.spread = 90});
    puppet *small = puppet_make((puppet_def){.seed = 7, .height = 1.2f, .spread = 45});
    puppet_add_clip(tall, "walk", STRIDE_TICKS, walk);
    rp_model *was = adapt_one(tall, (rp_animation_def){0});
    rp_model *now = adapt_one(small, (rp_animation_def){"walk", .from = tall->model});
    for (int tick = 0; tick <= STRIDE_TICKS; tick += 4)
        for (int bone = RP_CLAVICLE; bone < RP_BONES - 1; bone++) {
            if (bone == RP_HAND || bone == RP_TOE || bone == RP_HAND + RP_SIDE_BONES) continue;
            const rp_vec3 a = bone_at(was, "walk", (float)tick, bone);
            const rp_vec3 b = bone_at(now, "walk", (float)tick, bone);
            RP_EXPECT_NEAR(rp_length(b), rp_length(a) * 2 / 3, 0.0005);
            RP_EXPECT_NEAR(rp_acos(rp_dot(rp_normalize(a), rp_normalize(b))) / RP_DEGREES, 0, 2);
        }
    RP_EXPECT_CLOSE(travel_of(now, "walk").offset, rp_vec(0, 0, STRIDE * 2 / 3), 0.001);
    expect_planted(now, 0.01f);
    rp_model_free(was);
    rp_model_free(now);
    puppet_free(tall);
    puppet_free(small);
}

static float gap_between_hands(const rp_model *model) {
    return rp_distance(place_at(model, "clasp", 30, "grip_l"),
                       place_at(model, "clasp", 30, "grip_r"));
}

RP_TEST(feet_stay_planted_and_hands_together_between_any_two_builds) {
    puppet *source = puppet_make(
        (puppet_def){PUPPET_BARE, 5, 70, .spread = 90, .up = RP_PLUS_Z, .facing = RP_MINUS_Y});
    puppet_add_clip(source, "walk", STRIDE_TICKS, walk);
    puppet_add_clip(source, "clasp", 30, clasp);
    rp_model *own = adapt(source, (rp_skeleton_def){.scale = 1.8f / 70}, NULL, 0);
    for (uint64_t seed = 1; seed <= 18; seed++) {
        puppet *p = puppet_make(random_def(seed));
        rp_model *model = adapt(p, (rp_skeleton_def){.scale = 1.8f / p->def.height},
                                &(rp_animation_def){"*", .from = source->model}, 1);
        expect_planted(model, 0.005f);
        RP_EXPECT_NEAR(place_at(model, "walk", 10, "foot_l").y, 0.09, 0.04);
        RP_EXPECT_NEAR(gap_between_hands(model), gap_between_hands(own), 0.025);
        rp_model_free(model);
        puppet_free(p);
    }
    rp_model_free(own);
    puppet_free(source);
}

RP_TEST(fingers_that_hang_from_an_ik_goal_stay_on_their_hand) {
    puppet *source = puppet_make((puppet_def){0});
    puppet *p =
        puppet_make((puppet_def){PUPPET_FINGERS | PUPPET_HAND_GOALS, .seed = 5, .spread = 90});
    puppet_add_clip(source, "clasp", 30, clasp);
    rp_model *model = adapt_one(p, (rp_animation_def){"clasp", .from = source->model});
    const rp_vec3 wrists[] = {place_at(model, "clasp", 20, "hand_l"),
                              place_at(model, "clasp", 20, "hand_r")};
    int fingers = 0;
    for (const puppet_bone *b = p->bones; b < p->bones + p->bone_count; b++) {
        if (b->girth != 0.008f) continue;
        const rp_vec3 at = place_at(model, "clasp", 20, rp_rig_joint(p->model->rig, b->joint).name);
        RP_EXPECT_CLOSE(at, wrists[b->at.x < 0], 0.16);
        fingers++;
    }
    RP_EXPECT_EQ(fingers, 30);
    rp_model_free(model);
    puppet_free(p);
    puppet_free(source);
}

// Retargeting would close its fingers into a fist.
RP_TEST(a_file_with_the_same_skeleton_gives_its_clips_joint_by_joint) {
    const puppet_def def = {PUPPET_FINGERS | PUPPET_TWISTS, .seed = 9, .spread = 90};
    puppet *body = puppet_make(def), *whole = puppet_make(def);
    puppet_add_clip(whole, "walk", STRIDE_TICKS, walk);
    whole->model->part_count = 0; // as Mixamo gives a clip without its skin
    rp_model *copied = adapt_one(body, (rp_animation_def){"walk", .from = whole->model});
    whole->model->part_count = 1;
    rp_model *own = adapt_one(whole, (rp_animation_def){0});
    for (int i = 0; i < rp_rig_joint_count(own->rig); i++) {
        const char *joint = rp_rig_joint(own->rig, i).name;
        RP_EXPECT_CLOSE(place_at(copied, "walk", 17, joint), place_at(own, "walk", 17, joint),
                        1e-4);
    }
    rp_model_free(own);
    rp_model_free(copied);
    puppet_free(whole);
    puppet_free(body);
}

RP_TEST(a_stated_bone_map_overrides_what_is_recognised) {
    puppet *p = puppet_make((puppet_def){.seed = 6, .spread = 90});
    const char *spine = rp_rig_joint(p->model->rig, p->joints[RP_SPINE]).name;
    const rp_alias_def bones[] = {{"chest", spine}, {"spine", ""}};
    rp_model *model = adapt(p, (rp_skeleton_def){.bones = {bones, 2}}, NULL, 0);
    RP_EXPECT(!model->in_skin[rp_rig_find(model->rig, "spine")], "the spine is the model's own");
    RP_EXPECT_EQ(rp_rig_find(model->rig, spine), RP_NO_JOINT);
    rp_error error;
    RP_EXPECT(
        !rp_model_adapt(p->model, &(rp_adaptation){.skeleton.bones = {bones, 1}}, NULL, &error),
        "one joint was two bones");
    RP_EXPECT_TEXT(error.message, "is both \"spine\" and \"chest\"");
    rp_model_free(model);
    puppet_free(p);
}

// Peers in a match each adapt their own.
RP_TEST(adapted_clips_come_to_the_same_bits_on_every_machine) {
    puppet *source = puppet_make((puppet_def){PUPPET_BARE, .spread = 90});
    puppet_add_clip(source, "clasp", 30, clasp);
    puppet_add_clip(source, "walk", STRIDE_TICKS, walk);
    uint64_t hash = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        puppet *p = puppet_make(random_def(seed));
        puppet_add_clip(p, "veer", 60, veer);
        const rp_animation_def all = {"*", source->model, .mirror = true, .loop = true, .shift = 5};
        rp_model *model = adapt(p, (rp_skeleton_def){.scale = 1.8f / p->def.height}, &all, 1);
        for (int i = 0; i < model->clip_count; i++)
            hash = rp_hash(&((const rp_block *)model->clips[i])->hash, sizeof hash, hash);
        rp_model_free(model);
        puppet_free(p);
    }
    puppet_free(source);
    RP_EXPECT(hash == 0xe1b8b49fc72c5ac2u, "they now come to %#llxu", (unsigned long long)hash);
}
