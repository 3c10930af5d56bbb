// What every stock figure and item is held to, whatever clips are added later.
#include "baking.h"

#include <stdio.h>
#include <string.h>

enum { MAX_JOINTS = 64, MAX_SAMPLES = 400 };

static const char *const figures[] = {"knight", "skeleton", "archer", "brute", "wolf"};

// Loaded once, and kept until the program ends.
static const rp_model *figure(int index) {
    static rp_model *loaded[RP_COUNT(figures)];
    char path[100];
    snprintf(path, sizeof path, "characters/%s.glb", figures[index]);
    if (!loaded[index]) loaded[index] = load_stock(path);
    return loaded[index];
}

static int joint_named(const rp_model *model, const char *name) {
    const int joint = rp_rig_find(model->rig, name);
    RP_EXPECT(joint != RP_NO_JOINT, "%s", name);
    return joint;
}

RP_TEST(figures_keep_their_budgets_stand_on_the_ground_and_can_be_dyed) {
    for (int i = 0; i < RP_COUNT(figures); i++) {
        const rp_model *model = figure(i);
        RP_EXPECT(count_triangles(model) < 4000, "%s: %d", figures[i], count_triangles(model));
        RP_EXPECT(model->mesh_count <= 4, "%s", figures[i]);
        RP_EXPECT_NEAR(model->bounds.min.y, 0, 0.012);
        RP_EXPECT_EQ(rp_rig_root(model->rig), joint_named(model, "root"));
        int dyed = 0;
        for (int m = 0; m < model->mesh_count; m++)
            dyed += model->materials[model->meshes[m].material].dyed;
        RP_EXPECT_EQ(dyed, 1);
    }
}

RP_TEST(items_keep_their_budgets_and_the_lengths_that_moves_rely_on) {
    static const struct {
        const char *path;
        float top;
    } items[] = {
        {"items/sword.glb", 0.95f},  {"items/notched_sword.glb", 0.82f},
        {"items/katana.glb", 0.90f}, {"items/sheath.glb", 0.85f},
        {"items/hammer.glb", 1.52f}, {"items/shield.glb", 0.32f},
        {"items/bow.glb", 0.69f},    {"items/arrow.glb", 0.78f},
        {"items/flask.glb", 0.12f},  {"items/bow_drawn.glb", 0.575f},
    };
    for (int i = 0; i < RP_COUNT(items); i++) {
        rp_model *model = load_stock(items[i].path);
        RP_EXPECT(count_triangles(model) < 700, "%s: %d", items[i].path, count_triangles(model));
        RP_EXPECT_NEAR(model->bounds.max.y, items[i].top, 0.01);
        rp_model_free(model);
    }
}

RP_TEST(the_humanoids_share_one_hierarchy_and_one_set_of_axes) {
    const rp_rig *knight = figure(0)->rig;
    for (int i = 1; strcmp(figures[i], "wolf") != 0; i++) {
        RP_EXPECT_EQ(rp_rig_joint_count(figure(i)->rig), rp_rig_joint_count(knight));
        for (int joint = 0; joint < rp_rig_joint_count(knight); joint++) {
            const rp_joint_def a = rp_rig_joint(knight, joint),
                               b = rp_rig_joint(figure(i)->rig, joint);
            RP_EXPECT(strcmp(a.name, b.name) == 0 && a.parent == b.parent, "%s", a.name);
            RP_EXPECT_NEAR(rp_quat_angle(a.rest.rotation, b.rest.rotation), 0, 1e-5);
        }
    }
}

static void expect_sound_weights(const rp_model *model, const rp_vertex *vertex,
                                 const rp_matrix *rest) {
    float sum = 0;
    for (int i = 0; i < RP_MAX_WEIGHTS && vertex->weights[i] > 0; i++) {
        const int joint = model->skins[0].joints[vertex->bones[i]];
        const rp_vec3 pivot = rp_matrix_column(&rest[joint], 3);
        const char *name = rp_rig_joint(model->rig, joint).name;
        RP_EXPECT(i < 4);
        RP_EXPECT(rp_distance(pivot, vertex->position) < 0.35f * rp_model_size(model),
                  "far from %s", name);
        RP_EXPECT(pivot.x * vertex->position.x > -0.002f, "across the body from %s", name);
        sum += vertex->weights[i];
    }
    RP_EXPECT_NEAR(sum, 1, 1e-5);
}

RP_TEST(every_vertex_follows_a_few_joints_near_it_on_its_own_side) {
    for (int i = 0; i < RP_COUNT(figures); i++) {
        const rp_model *model = figure(i);
        rp_matrix *rest = rp_model_rest_pose(model, NULL);
        for (const rp_mesh *mesh = model->meshes; mesh < model->meshes + model->mesh_count; mesh++)
            for (int v = 0; v < mesh->vertex_count; v++)
                expect_sound_weights(model, &mesh->vertices[v], rest);
        rp_free(rest);
    }
}

// The skin round one bend: the triangles with a vertex that its helper joint mostly moves.
typedef struct bend {
    const rp_model *model;
    int helper, limb;
    const rp_vertex *corners[MAX_SAMPLES][3];
    int count;
} bend;

static float share_of(const rp_model *model, const rp_vertex *vertex, int joint) {
    for (int i = 0; i < RP_MAX_WEIGHTS; i++)
        if (model->skins[0].joints[vertex->bones[i]] == joint) return vertex->weights[i];
    return 0;
}

static void find_skin(bend *at) {
    const rp_model *model = at->model;
    for (const rp_mesh *mesh = model->meshes; mesh < model->meshes + model->mesh_count; mesh++)
        for (int t = 0; t < mesh->triangle_count; t++) {
            RP_EXPECT(at->count < MAX_SAMPLES);
            float most = 0;
            for (int i = 0; i < 3; i++) {
                at->corners[at->count][i] = &mesh->vertices[mesh->indices[t * 3 + i]];
                most = rp_max(most, share_of(model, at->corners[at->count][i], at->helper));
            }
            at->count += most > 0.5f;
        }
}

// What lies between those triangles and the joint's pivot.
static float volume_round(const bend *at, const rp_matrix *pose) {
    const rp_vec3 pivot = rp_matrix_column(&pose[at->limb], 3);
    float volume = 0;
    for (int t = 0; t < at->count; t++) {
        rp_vec3 p[3];
        for (int i = 0; i < 3; i++)
            p[i] = rp_sub(
                rp_model_place_vertex(at->model, at->model->parts, at->corners[t][i], pose), pivot);
        volume += rp_dot(p[0], rp_cross(p[1], p[2])) / 6;
    }
    return volume;
}

// What plain blending of the two bones would do in the helper's place.
static void drop_helper(const bend *at, const rp_matrix *rest, rp_matrix *pose) {
    const int parent = rp_rig_joint(at->model->rig, at->limb).parent;
    const rp_matrix unbind = rp_matrix_inverse(&rest[parent]);
    const rp_matrix local = rp_matrix_mul(&unbind, &rest[at->limb]);
    const rp_matrix unbent = rp_matrix_mul(&pose[parent], &local);
    for (int i = 0; i < 12; i++)
        pose[at->helper].rows[i / 4][i % 4] =
            (unbent.rows[i / 4][i % 4] + pose[at->limb].rows[i / 4][i % 4]) / 2;
}

// The least share of its resting volume that any bend of the figure has in any clip.
static float least_volume(const rp_model *model, bool helped, char where[200]) {
    static const char *const names[][2] = {
        {"shoulder_l", "upper_arm_l"}, {"shoulder_r", "upper_arm_r"}, {"elbow_l", "forearm_l"},
        {"elbow_r", "forearm_r"},      {"hip_l", "thigh_l"},          {"hip_r", "thigh_r"},
        {"knee_l", "shin_l"},          {"knee_r", "shin_r"}};
    static bend bends[RP_COUNT(names)];
    float resting[RP_COUNT(names)], least = 1;
    rp_matrix *rest = rp_model_rest_pose(model, NULL), joints[MAX_JOINTS];
    rp_pose *pose = rp_pose_create(MAX_JOINTS, NULL, NULL, NULL);
    for (int i = 0; i < RP_COUNT(names); i++) {
        bends[i] = (bend){.model = model,
                          .helper = joint_named(model, names[i][0]),
                          .limb = joint_named(model, names[i][1])};
        find_skin(&bends[i]);
        resting[i] = volume_round(&bends[i], rest);
    }
    for (rp_clip **clip = model->clips; clip < model->clips + model->clip_count; clip++)
        for (int tick = 0; (float)tick <= rp_clip_ticks(*clip); tick++) {
            rp_model_play(model, *clip, (float)tick, pose, joints);
            for (int i = 0; i < RP_COUNT(names); i++) {
                if (resting[i] < 1e-5f) continue; // bare bones, or cloth with no thickness
                if (!helped) drop_helper(&bends[i], rest, joints);
                const float share = volume_round(&bends[i], joints) / resting[i];
                if (share >= least) continue;
                least = share;
                snprintf(where, 200, "%s in %s at %d", names[i][0], rp_clip_name(*clip), tick);
            }
        }
    rp_free(pose);
    rp_free(rest);
    return least;
}

// A limb folded double overlaps itself on the inside, so some loss remains.
static const float volume_floor = 0.65f;

RP_TEST(shoulders_elbows_hips_and_knees_keep_their_volume_in_every_clip) {
    for (int i = 0; i < RP_COUNT(figures); i++) {
        char where[200] = "";
        RP_EXPECT(figure(i)->clip_count > 0, "%s", figures[i]);
        const float least = least_volume(figure(i), true, where);
        print_message("%s keeps %.0f%% (%s)\n", figures[i], least * 100, where);
        RP_EXPECT(least > volume_floor);
    }
}

RP_TEST(without_helper_joints_they_would_not) {
    char where[200] = "";
    const float least = least_volume(figure(2), false, where);
    print_message("the archer would keep %.0f%% (%s)\n", least * 100, where);
    RP_EXPECT(least < volume_floor);
}

// Metres that the hem of the knight's cape is behind his pelvis, on average.
static float cape_trail(const char *clip_name) {
    const rp_model *model = figure(0);
    const rp_clip *clip = rp_model_find_clip(model, clip_name);
    RP_EXPECT(clip, "%s", clip_name);
    rp_matrix joints[MAX_JOINTS];
    rp_pose *pose = rp_pose_create(MAX_JOINTS, NULL, NULL, NULL);
    float sum = 0;
    for (int i = 0; i < 10; i++) {
        rp_model_play(model, clip, rp_clip_ticks(clip) * (float)i / 10, pose, joints);
        sum += joints[joint_named(model, "pelvis")].rows[2][3] -
               rp_matrix_point(&joints[joint_named(model, "cape_2")], rp_vec(0, -0.34f, -0.08f)).z;
    }
    rp_free(pose);
    return sum / 10;
}

RP_TEST(the_cape_streams_out_with_speed_and_stays_off_the_legs_going_backward) {
    RP_EXPECT(cape_trail("sword_run_f") > cape_trail("sword_walk_f") + 0.05f);
    RP_EXPECT(cape_trail("sword_run_b") > 0.2f, "%g", cape_trail("sword_run_b"));
}
