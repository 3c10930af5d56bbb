// What a host engine keeps for itself: its controller, its order of joints, and its animation.
#include "dojo.h"

static dojo begin(void) {
    return dojo_begin((dojo_moves)RP_ITEMS(
        rp_move_def,
        {.name = "cut",
         .clip = "sweep",
         .windows = RP_ITEMS(
             rp_window_def,
             {.to = "20",
              .hit = {.shape = "blade", .damage = RP_ITEMS(rp_amount_def, {"health", "1"})}})}));
}

typedef struct cellar {
    float wall;   // the Z that nobody passes
    float wanted; // metres along Z that the fencer has asked for
    int calls;
} cellar;

// Its floor is 5 m below where the core would have its own.
static void walk_in_cellar(rp_actor_id actor, const rp_capsule *capsule, rp_vec3 motion,
                           rp_walker *walker, void *context) {
    cellar *c = context;
    const rp_vec3 to = rp_add(walker->position, motion);
    if (actor.slot != 0) return;
    c->wanted += motion.z;
    c->calls++;
    walker->grounded = to.y <= -5;
    walker->blocked = to.z + capsule->radius > c->wall;
    walker->position = rp_vec(to.x, rp_max(to.y, -5), rp_min(to.z, c->wall - capsule->radius));
}

static dojo begin_in(cellar *c, float height) {
    dojo d = begin();
    rp_free(d.world);
    d.world =
        rp_world_create(&(rp_world_def){d.rules, .controller = {walk_in_cellar, c}}, NULL, NULL);
    d.fencer = rp_actor_create(d.world, &(rp_actor_def){FENCER, .position = {0, height, 0}});
    return d;
}

RP_TEST(a_hosts_controller_hears_the_root_motion_and_its_answer_decides_the_hit) {
    for (int walled = 0; walled < 2; walled++) {
        cellar c = {.wall = walled ? 0.1f : 9};
        dojo d = begin_in(&c, -5);
        rp_actor_create(d.world, &(rp_actor_def){POST, {0, -5, 1.74f}, .team = 1});
        RP_EXPECT_EQ(dojo_run(&d, LIGHT, 50, RP_EVENT_HIT), !walled);
        RP_EXPECT_EQ(c.calls, 50);
        RP_EXPECT_NEAR(c.wanted, 0.4, 0.01);
        RP_EXPECT_CLOSE(dojo_view(&d, d.fencer).position, rp_vec(0, -5, walled ? 0 : 0.4f), 0.01);
        dojo_end(&d);
    }
}

RP_TEST(with_a_hosts_controller_a_fighter_falls_to_the_hosts_floor) {
    cellar c = {.wall = 9};
    dojo d = begin_in(&c, 1);
    dojo_run(&d, 0, 30, RP_EVENT_HIT);
    RP_EXPECT(!dojo_view(&d, d.fencer).grounded && dojo_view(&d, d.fencer).position.y < 0);
    dojo_run(&d, 0, 30, RP_EVENT_HIT);
    RP_EXPECT(dojo_view(&d, d.fencer).grounded && dojo_view(&d, d.fencer).position.y == -5);
    dojo_end(&d);
}

RP_TEST(animation_alone_gives_joints_in_the_hosts_order_as_model_or_local_transforms) {
    dojo d = begin();
    const int order[] = {rp_rig_find(d.rig, "hand"), RP_NO_JOINT, rp_rig_find(d.rig, "arm")};
    rp_matrix models[3];
    rp_transform locals[3] = {[1].scale = {7, 7, 7}};
    rp_pose_blend(d.pose, d.rig, &(rp_layer){.clip = d.clips[1], .weight = 1}, 1); // "aside"
    rp_pose_gather(d.pose, order, 3, models, locals);
    RP_EXPECT_CLOSE(rp_matrix_column(&models[0], 3), rp_vec(0.4f, 1, 0), 1e-3);
    RP_EXPECT_CLOSE(locals[0].translation, rp_vec(0, 0, 0.4f), 1e-3);
    RP_EXPECT_NEAR(rp_quat_angle(locals[0].rotation, rp_quat_identity), 0, 2e-3);
    RP_EXPECT_CLOSE(rp_rotate(locals[2].rotation, rp_vec(0, 0, 1)), rp_vec(1, 0, 0), 2e-3);
    RP_EXPECT_EQ(locals[1].scale.x, 7);
    dojo_end(&d);
}

RP_TEST(swept_hits_alone_find_what_lies_between_two_of_the_hosts_poses) {
    const rp_box upright = {.axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    rp_box blade = upright, posts[2] = {upright, upright};
    blade.center = blade.half = rp_vec(0, 0, 0.6f);
    posts[0].center.z = 1.5f;
    posts[1].center.z = 1.1f;
    posts[0].half = posts[1].half = rp_vec(0.02f, 1, 0.02f);
    const rp_sweep sweep = {blade, 0.01f, .from.rotation = rp_quat_euler(rp_vec(0, -1, 0)),
                            .to.rotation = rp_quat_euler(rp_vec(0, 1, 0))};
    rp_sweep_hit hit;
    RP_EXPECT(rp_sweep_boxes(NULL, &sweep, posts, 2, &hit) && hit.box == 1);
    RP_EXPECT_NEAR(hit.fraction, 0.5, 0.03);
}
