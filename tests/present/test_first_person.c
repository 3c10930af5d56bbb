#include "arena_lab.h"
#include "show/show_parts.h"

// Enough of a show to follow with: it draws and sounds nothing.
static rp_show *begin(const char *scene) {
    rp_show *show = rp_allocate(NULL, sizeof *show, NULL);
    show->run = lab_begin(scene, NULL);
    show->pose = rp_pose_create(RP_MAX_JOINTS, NULL, NULL, NULL);
    RP_EXPECT(rp_show_pick_camera(show, "first_person", NULL));
    rp_show_follow(show, 1, 0, false);
    return show;
}

static void end(rp_show *show) {
    rp_run *run = show->run;
    rp_show_free(show);
    rp_run_close(run, NULL);
}

// Returns the most degrees by which the lens was off the camera's own way.
static float play(rp_show *show, rp_command command, int ticks) {
    float most = 0;
    for (int i = 0; i < ticks; i++) {
        rp_run_tick(show->run, &command, (rp_orders){0});
        rp_show_feel_forces(show);
        rp_show_follow(show, 1, 1.0f / 60, false);
        const rp_lens lens = rp_camera_lens(&show->camera);
        const rp_vec3 way = rp_normalize(rp_sub(lens.target, lens.position));
        most = rp_max(most, rp_distance(way, show->camera.forward) / RP_DEGREES);
    }
    return most;
}

static const char alone[] = "'spawns': [{'character': 'knight'}]";

RP_TEST(outside_forces_kick_the_view_but_the_fighters_own_moves_do_not) {
    rp_show *show = begin(alone);
    RP_EXPECT(play(show, rp_command_steer(rp_vec(0, 0, 1), 0), 40) < 0.01f);
    RP_EXPECT(play(show, (rp_command){.pressed = 1}, 1) + play(show, (rp_command){0}, 120) < 0.01f);
    const rp_actor_id hero = rp_run_player(show->run);
    const rp_order forces[] = {{RP_ORDER_IMPULSE, hero, .vector = {7, 0, 0}},
                               {RP_ORDER_PLACE, hero, .vector = {0, 2, 0}}};
    for (int i = 0; i < RP_COUNT(forces); i++) {
        rp_world_obey(rp_run_world(show->run), &forces[i]);
        RP_EXPECT(play(show, (rp_command){0}, 120) > 4, "force %d", i);
        RP_EXPECT(play(show, (rp_command){0}, 10) < 0.01f);
    }
    end(show);
}

RP_TEST(a_blow_kicks_the_view_unless_the_player_has_turned_shake_off) {
    for (int less = 0; less < 2; less++) {
        rp_show *show =
            begin("'spawns': [{'character': 'knight'},"
                  "{'character': 'skeleton', 'position': [0, 0, 2], 'yaw': 180, 'team': 1}]");
        show->comfort.less_shake = (float)less;
        const float most = play(show, (rp_command){0}, 400);
        RP_EXPECT(less ? most < 0.01f : most > 2, "%g", most);
        end(show);
    }
}

RP_TEST(the_head_is_hidden_but_not_the_arms_until_another_camera_is_picked) {
    rp_show *show = begin(alone);
    play(show, (rp_command){0}, 10);
    const rp_view *hero = rp_run_views(show->run).items;
    const rp_character *knight = rp_show_character(show, hero);
    RP_EXPECT_EQ(rp_show_inside(show, hero), 1);
    rp_pose_read(show->pose, show->joints);
    rp_show_hide_head(show, knight);
    const char *names[] = {"head", "plume", "hand_r", "forearm_l"};
    for (int i = 0; i < RP_COUNT(names); i++)
        RP_EXPECT_NEAR(
            rp_matrix_determinant(&show->joints[rp_rig_find(knight->def.figure.rig, names[i])]),
            i >= 2, 0.001);
    rp_show_next_camera(show);
    play(show, (rp_command){0}, 30);
    RP_EXPECT_EQ(rp_show_inside(show, rp_run_views(show->run).items), 0);
    RP_EXPECT(!rp_show_camera(show).steers && show->camera.eye.z < -2.5f);
    end(show);
}
