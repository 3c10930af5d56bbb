// What is drawn of a stock fighter who dies, or is struck.
#include "ragdolls/ragdolls.h"
#include "sample_run.h"

#include <stdio.h>

typedef struct scene {
    rp_run *run;
    rp_ragdolls dolls;
    rp_pose *pose;
    rp_matrix animated[256], drawn[256]; // the player's joints, in the world
    float weight;
} scene;

static scene *begin(const char *nodes, const char *spawns) {
    static scene s;
    char text[2000];
    snprintf(text, sizeof text,
             "'nodes': [{'position': [0, -1, 0], 'size': [99, 1, 99]}%s], 'spawns': [%s]", nodes,
             spawns);
    s = (scene){.run = run_arena(text, (rp_run_def){.level = NULL}),
                .pose = rp_pose_create(256, NULL, NULL, NULL)};
    return &s;
}

static void end(scene *s) {
    rp_ragdolls_clear(&s->dolls);
    rp_free(s->pose);
    run_end(s->run);
}

static const rp_figure *figure_of(const scene *s) {
    return &rp_run_game(s->run)
                ->data.characters.items[run_view(s->run, rp_run_player(s->run)).character]
                .def.figure;
}

static rp_vec3 at(const scene *s, const rp_matrix *joints, const char *name) {
    return rp_matrix_column(&joints[rp_rig_find(figure_of(s)->rig, name)], 3);
}

static void tick(scene *s, const rp_order *order) {
    rp_run_tick(s->run, NULL, (rp_orders){order, order != NULL});
    const uint64_t hash = rp_world_hash(rp_run_world(s->run));
    rp_ragdolls_tick(&s->dolls, s->run, s->pose);
    RP_EXPECT(rp_world_hash(rp_run_world(s->run)) == hash);
    const rp_view view = run_view(s->run, rp_run_player(s->run));
    const rp_matrix model = rp_view_matrix(&view, 1);
    rp_view_pose(rp_run_game(s->run)->rules, &view, 1, s->pose);
    rp_pose_read(s->pose, s->animated);
    rp_pose_read(s->pose, s->drawn);
    s->weight = rp_ragdolls_blend(&s->dolls, view.id, 1, &model, s->drawn);
    for (int i = 0; i < rp_rig_joint_count(figure_of(s)->rig); i++) {
        s->animated[i] = rp_matrix_mul(&model, &s->animated[i]);
        s->drawn[i] = rp_matrix_mul(&model, &s->drawn[i]);
    }
}

static void kill_player(scene *s) {
    tick(s,
         &(rp_order){RP_ORDER_SET_STAT, rp_run_player(s->run),
                     .index = rp_rules_find(rp_run_game(s->run)->rules, RP_NAME_STAT, "health")});
}

RP_TEST(a_death_on_an_open_floor_keeps_its_clip) {
    scene *s = begin("", "{'character': 'knight'}");
    kill_player(s);
    for (int i = 0; i < 90; i++) {
        tick(s, NULL);
        RP_EXPECT_EQ(s->weight, 0);
    }
    end(s);
}

RP_TEST(a_death_in_the_air_goes_limp_and_keeps_its_velocity) {
    scene *s = begin("", "{'character': 'knight', 'position': [0, 30, 0]}");
    tick(s, &(rp_order){RP_ORDER_IMPULSE, rp_run_player(s->run), .vector = {7, 3, 0}});
    kill_player(s);
    for (int i = 0; i < 10; i++) tick(s, NULL);
    const rp_vec3 start = at(s, s->drawn, "pelvis");
    const float speed = run_view(s->run, rp_run_player(s->run)).velocity.x;
    for (int i = 0; i < RP_TICK_RATE; i++) tick(s, NULL);
    RP_EXPECT(s->weight == 1 && speed > 5);
    RP_EXPECT_NEAR(at(s, s->drawn, "pelvis").x - start.x, speed, 1);
    end(s);
}

// The sine of the bend at the knee, about the axis that the animation bends it about.
static float knee_bend(const scene *s, const rp_matrix *joints, rp_vec3 *hinge) {
    const rp_matrix into_thigh =
        rp_matrix_inverse(&joints[rp_rig_find(figure_of(s)->rig, "thigh_l")]);
    const rp_vec3 knee = rp_matrix_point(&into_thigh, at(s, joints, "shin_l")),
                  foot = rp_matrix_point(&into_thigh, at(s, joints, "foot_l"));
    const rp_vec3 bend = rp_cross(rp_normalize(knee), rp_normalize(rp_sub(foot, knee)));
    if (rp_length(*hinge) == 0) *hinge = rp_normalize(bend);
    return rp_dot(bend, *hinge);
}

RP_TEST(a_death_on_stairs_comes_to_rest_on_them_in_one_piece) {
    for (int yaw = 0; yaw < 360; yaw += 45) {
        char spawn[100];
        snprintf(spawn, sizeof spawn, "{'character': 'knight', 'position': [0, 1.2, 0], 'yaw': %d}",
                 yaw);
        scene *s = begin(", {'model': 'keep/stairs.glb', 'scale': [4, 1, 1]}", spawn);
        rp_vec3 hinge = {0};
        tick(s, NULL);
        knee_bend(s, s->animated, &hinge);
        kill_player(s);
        rp_vec3 head = {0};
        for (int i = 0; i < 400; i++) {
            head = at(s, s->drawn, "head");
            tick(s, NULL);
            RP_EXPECT(knee_bend(s, s->drawn, &hinge) > -0.35f, "the knee bends backward at tick %d",
                      i);
        }
        RP_EXPECT(s->weight == 1, "facing %d", yaw);
        RP_EXPECT_CLOSE(at(s, s->drawn, "head"), head, 1e-4);
        RP_EXPECT_NEAR(rp_distance(at(s, s->drawn, "shin_l"), at(s, s->drawn, "foot_l")),
                       rp_distance(at(s, s->animated, "shin_l"), at(s, s->animated, "foot_l")),
                       1e-3);
        static const char *const parts[] = {"head", "pelvis", "hand_r", "foot_l"};
        for (int i = 0; i < RP_COUNT(parts); i++) {
            const rp_vec3 part = at(s, s->drawn, parts[i]);
            rp_level_hit ground;
            RP_EXPECT(rp_world_cast_ray(rp_run_world(s->run), rp_add(part, rp_vec(0, 0.06f, 0)),
                                        rp_add(part, rp_vec(0, -0.7f, 0)), (rp_filter){0},
                                        &ground) &&
                          !ground.behind,
                      "facing %d, the %s is not just above the ground", yaw, parts[i]);
        }
        end(s);
    }
}

static rp_order debris_at(const scene *s, rp_vec3 place) {
    return (rp_order){RP_ORDER_SPAWN,
                      .index = rp_game_find_character(rp_run_game(s->run), "debris", NULL),
                      .team = 1, .vector = place, .velocity = {0, 0, -4}};
}

// Strikes the chest from so many metres ahead of it. The move must go on through the blow.
static void expect_shudder(scene *s, float ahead) {
    const int move = run_view(s->run, rp_run_player(s->run)).move;
    const rp_order blow = debris_at(s, rp_add(at(s, s->animated, "chest"), rp_vec(0, 0.1f, ahead)));
    float most = 0, stray = 0;
    for (int i = 0; i < 60; i++) {
        tick(s, i == 0 ? &blow : NULL);
        if (i < 8) RP_EXPECT_EQ(run_view(s->run, rp_run_player(s->run)).move, move);
        most = rp_max(most, s->weight);
        stray = rp_max(stray, rp_distance(at(s, s->drawn, "head"), at(s, s->animated, "head")));
        RP_EXPECT_CLOSE(at(s, s->drawn, "foot_l"), at(s, s->animated, "foot_l"), 0.03);
    }
    RP_EXPECT(most >= 0.1f && most <= 0.3f && s->weight == 0, "at most %g", most);
    RP_EXPECT(stray > 0.02f && stray < 0.25f, "the head strayed %g m", stray);
}

RP_TEST(a_second_hit_shows_as_a_share_of_physics_that_dies_away) {
    scene *s = begin("", "{'character': 'knight'}");
    const rp_order blow = debris_at(s, rp_vec(0, 1.4f, 0.3f));
    for (int i = 0; i < 8; i++) {
        tick(s, i == 0 ? &blow : NULL);
        RP_EXPECT_EQ(s->weight, 0);
    }
    expect_shudder(s, 0.3f);
    end(s);
}

RP_TEST(a_first_hit_that_armour_shrugs_off_shows_as_a_share_of_physics) {
    scene *s = begin("", "{'character': 'brute'}");
    for (int i = 0; i < 20; i++) tick(s, NULL);
    expect_shudder(s, 0.4f);
    end(s);
}

RP_TEST(the_courses_foes_die_as_ragdolls_even_on_an_open_floor) {
    static const char *const spawns[] = {"{'character': 'sentry'}", "{'character': 'wrecker'}"};
    for (int foe = 0; foe < RP_COUNT(spawns); foe++) {
        scene *s = begin("", spawns[foe]);
        kill_player(s);
        for (int i = 0; i < 120; i++) tick(s, NULL);
        const float height = at(s, s->drawn, "head").y;
        RP_EXPECT(s->weight == 1 && height > 0 && height < 0.7f, "its head is at %g", height);
        end(s);
    }
}

RP_TEST(the_tag_limp_drops_any_skeleton_which_then_returns_to_its_clip) {
    const char *game = game_begin(), *stock = RP_BUILD_DIR "/stock";
    game_data("characters/pawn.json",
              "'characters': {'pawn': {'model': 'characters/wolf.glb', 'body': {'radius': 0.4, "
              "'height': 0.9}, 'effects': 'stunned'}},"
              "'effects': {'stunned': {'ticks': 180, 'tags': 'limp'}}");
    static scene s;
    s.run = run_start((rp_run_def){.setup = {.game = game, .assets = {&stock, 1}}});
    s.pose = rp_pose_create(256, NULL, NULL, NULL);
    for (int i = 0; i < 170; i++) tick(&s, NULL);
    const float height = at(&s, s.drawn, "head").y;
    RP_EXPECT(s.weight == 1 && height > 0 && height < 0.6f * at(&s, s.animated, "head").y,
              "its head is at %g", height);
    for (int i = 0; i < 60; i++) {
        const rp_vec3 before = at(&s, s.drawn, "head");
        tick(&s, NULL);
        RP_EXPECT_CLOSE(at(&s, s.drawn, "head"), before, 0.15);
    }
    RP_EXPECT_EQ(s.weight, 0);
    end(&s);
}
