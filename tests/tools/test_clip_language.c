// The clip language, used as a source would use it.
#include "baking.h"

#include "files.h"

#include <stdio.h>
#include <string.h>

static void mount_project(void) {
    RP_EXPECT(rp_files_start(NULL, NULL));
    rp_files_clear();
    RP_EXPECT(rp_files_add(RP_SOURCE_DIR, NULL));
}

// A source that gives the knight's sword stance, `s`, the clips that `body` makes.
static const char *with_sword(const char *body) {
    static const char *const folders[] = {"art/motion", "art/skeletons", "art/clips/stances"};
    mount_project();
    for (int i = 0; i < RP_COUNT(folders); i++) {
        rp_file_list *files = rp_files_list(folders[i], ".lua", NULL);
        for (int file = 0; file < files->count; file++) {
            size_t size = 0;
            char *text = rp_file_read(files->paths[file], &size, NULL);
            test_write(files->paths[file], text, size);
            rp_free(text);
        }
        rp_free(files);
    }
    static char source[4000];
    snprintf(source, sizeof source,
             "local rig = (use 'skeletons/figures').knight\n"
             "local s = use 'clips/stances/sword' ((use 'motion/humanoid').body(rig), true)\n"
             "local poses = use 'motion/pose'\n"
             "%s\n"
             "model { name = 'thing', skeleton = rig, clips = s.clips,\n"
             "    mesh = box { size = { 1, 1.8, 1 } }:bind 'pelvis' }",
             body);
    return source;
}

static rp_vec3 point_at(const rp_model *model, const char *clip, int tick, const char *joint,
                        rp_vec3 point) {
    rp_matrix joints[64];
    rp_pose *pose = rp_pose_create(RP_COUNT(joints), NULL, NULL, NULL);
    rp_model_play(model, rp_model_find_clip(model, clip), (float)tick, pose, joints);
    rp_free(pose);
    return rp_matrix_point(&joints[rp_rig_find(model->rig, joint)], point);
}

static rp_vec3 joint_at(const rp_model *model, const char *clip, int tick, const char *joint) {
    return point_at(model, clip, tick, joint, rp_vec(0, 0, 0));
}

RP_TEST(the_manual_s_clip_bakes_and_travels) {
    mount_project();
    size_t size = 0;
    char *manual = rp_file_read("docs/art/motion.md", &size, NULL), body[2000];
    const char *start = strstr(manual, "return function(s)");
    snprintf(body, sizeof body, "local function add() %.*s end add()(s)",
             (int)(strstr(start, "```") - start), start);
    rp_free(manual);
    rp_model *model = bake_thing(with_sword(body));
    RP_EXPECT_CLOSE(joint_at(model, "sword_chop", 50, "root"), rp_vec(0, 0, 0.5f), 0.001);
    rp_model_free(model);
}

RP_TEST(a_hand_swings_on_an_arc_and_a_blade_points_where_it_is_keyed) {
    rp_model *model = bake_thing(
        with_sword("s:clip('swing', { { 0, s.ready, hand_r = { -0.5, 0, 0 }, loose_r = 0,\n"
                   "    blade_r = { 0, 1, 0 } }, { 20, chest = { 10, 20, 0 },\n"
                   "    hand_r = { 0.1, 0, 0.49 }, blade_r = { 0.6, 0.8, 0 } } })"));
    const rp_vec3 middle = joint_at(model, "sword_swing", 10, "grip_r");
    RP_EXPECT_NEAR(rp_distance(middle, joint_at(model, "sword_swing", 10, "upper_arm_r")), 0.5,
                   0.05);
    const rp_vec3 blade = rp_sub(point_at(model, "sword_swing", 20, "grip_r", rp_vec(0, 1, 0)),
                                 joint_at(model, "sword_swing", 20, "grip_r"));
    RP_EXPECT_CLOSE(blade, rp_vec(0.6f, 0.8f, 0), 0.02);
    rp_model_free(model);
}

RP_TEST(feet_that_the_root_leaves_behind_step_home_in_turn) {
    rp_model *model = bake_thing(
        with_sword("s:clip('go', { { 0, s.ready }, { 40, s.ready, root = { 0, 0, 0.3 } } })"));
    const rp_vec3 left = joint_at(model, "sword_go", 0, "toe_l");
    const rp_vec3 right = joint_at(model, "sword_go", 0, "toe_r"), step = {0, 0, 0.3f};
    RP_EXPECT_CLOSE(joint_at(model, "sword_go", 27, "toe_l"), left, 0.003);
    RP_EXPECT(joint_at(model, "sword_go", 27, "toe_r").y > right.y + 0.04f);
    RP_EXPECT_CLOSE(joint_at(model, "sword_go", 40, "toe_l"), rp_add(left, step), 0.003);
    RP_EXPECT_CLOSE(joint_at(model, "sword_go", 40, "toe_r"), rp_add(right, step), 0.003);
    rp_model_free(model);
}

RP_TEST(a_mirrored_clip_is_the_reflection_of_its_source) {
    rp_model *model = bake_thing(with_sword(
        "local still = (use 'motion/humanoid').neutral\n"
        "local wave = { { 0, still }, { 20, chest = { 5, 30, 10 }, hand_l = { 0.3, 0.3, 0.2 },\n"
        "    turn = 20, by = { pelvis = { 0.1, -0.1, 0 } } }, { 50, still } }\n"
        "s:clip('a', wave) s:clip('b', poses.mirror(wave))"));
    static const char *const twins[][2] = {{"grip_l", "grip_r"}, {"head", "head"}};
    for (int i = 0; i < RP_COUNT(twins); i++)
        RP_EXPECT_CLOSE(rp_mul(joint_at(model, "sword_a", 20, twins[i][0]), rp_vec(-1, 1, 1)),
                        joint_at(model, "sword_b", 20, twins[i][1]), 0.005);
    rp_model_free(model);
}

RP_TEST(a_trot_moves_diagonal_paws_together) {
    rp_model *model = bake_thing(with_sword(
        "rig = (use 'skeletons/figures').wolf\n"
        "s = use 'motion/stance' ({ skeleton = rig, size = 0.7, tempo = 1, pace = 1, heft = 1,\n"
        "    arms = {}, pads = {}, trails = {}, legs = {\n"
        "    { name = 'l', ends = 'toe_l', phase = 0 }, { name = 'r', ends = 'toe_r', phase = 0.5 "
        "},\n"
        "    { name = 'fl', ends = 'finger_l', bends = 'back', phase = 0.5 },\n"
        "    { name = 'fr', ends = 'finger_r', bends = 'back', phase = 0 } } }, {})\n"
        "s:gait('trot', poses.pose { chest = { 0, 0, 0 }, head = { 0, 0, 0 } },\n"
        "    { speed = 2, ticks = 32, duty = 0.45, lift = 0.14, strike = 0, lean = 0 })"));
    static const char *const paws[] = {"toe_l", "finger_r", "toe_r", "finger_l"};
    for (int i = 0; i < RP_COUNT(paws); i++) {
        const int lands = i < 2 ? 0 : 16, swings = (lands + 22) % 32;
        const rp_vec3 planted = joint_at(model, "trot", lands + 2, paws[i]);
        RP_EXPECT_CLOSE(joint_at(model, "trot", lands + 12, paws[i]), planted, 0.003);
        RP_EXPECT(joint_at(model, "trot", swings, paws[i]).y > planted.y + 0.05f);
    }
    rp_model_free(model);
}

RP_TEST(mistakes_name_the_line_the_clip_and_the_cause) {
    static const char *const mistakes[][2] = {
        {"{ 9, hnad_r = { 0, 0, 1 } }", "thing.lua:4: sword_bad: hnad_r: no such channel"},
        {"{ 9, heel_fl = 5 }", "heel_fl: the body has no such limb"},
        {"{ 9, bend_tail = { 1, 0, 0 } }", "tail"},
        {"{ 9, chest = { 1, 2 } }", "chest: expected a list of three"},
        {"{ 9, pelvis = 1 }", "pelvis: expected a list of three"},
        {"{ 9, s.redy, s.guard }", "expected a pose"},
        {"{ 9, step_l = { tiks = 3 } }", "step_l: tiks"},
        {"{ 9, turn = 5, ease = 'fast' }", "\"fast\" is not one of"},
        {"{ 9, blade_r = { 0, -0.5, -0.85 } }", "add a key to say which way"},
        {"{ 9, root = { 0, 0, 2 } }, { 60 }", "out of reach"},
        {"{ 9 }, marks = { cancel = 10 }", "cancel: outside the clip"},
        {"{ 9 }, lops = true", "lops: not an option"},
    };
    for (int i = 0; i < RP_COUNT(mistakes); i++) {
        char body[200];
        snprintf(body, sizeof body, "s:clip('bad', { { 0, s.ready }, %s })", mistakes[i][0]);
        expect_refusal(with_sword(body), mistakes[i][1]);
    }
    expect_refusal(with_sword("s:gait('bad', s.ready, { sped = 2 })"), "sped: not part of a gait");
}
