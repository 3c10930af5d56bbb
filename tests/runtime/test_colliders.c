// Platforms, doors and triggers, as a scene declares them.
#include "sample_run.h"

#include <stdio.h>

// A pawn at the origin, on a floor, among these nodes. It has cues for what it is told.
static void write_scene(const char *nodes) {
    char text[4000];
    snprintf(text, sizeof text,
             "'nodes': [{'position': [0, -1, 0], 'size': [60, 1, 60], 'material': 'stone'}, %s], "
             "'spawns': [{'character': 'pawn'}]",
             nodes);
    game_data("scenes/duel.json", text);
}

static const char *write_game(const char *nodes) {
    const char *game = game_begin();
    game_data("characters/pawn.json",
              "'characters': {'pawn': {'body': {'radius': 0.4}, 'stats': {'health': {'max': 30}}, "
              "'mentions': ['on.burn', 'on.cool'],"
              "  'shapes': {'pole': {'at': [0, 1, 0], 'span': [2, 0, 0]}},"
              "  'links': [{'on': 'health.empty', 'go': 'die'}, {'on': 'burn', 'change': "
              "{'health': -1}}, {'on': 'cool', 'cue': 'cooled'},"
              "            {'on': 'light', 'go': 'poke'}]}},"
              "'moves': {'poke': {'phases': [{'ticks': 4}], 'windows': [{'cue': 'step', 'hit': "
              "{'shape': 'pole'}}]}}");
    write_scene(nodes);
    return game;
}

static rp_run *begin(const char *nodes) {
    return run_start((rp_run_def){.setup.game = write_game(nodes)});
}

static rp_vec3 feet(const rp_run *run) {
    return run_view(run, rp_run_player(run)).position;
}

static float health(const rp_run *run) {
    return run_view(run, rp_run_player(run)).stats[0].value;
}

static rp_collider_view collider(const rp_run *run, const char *name) {
    return rp_world_collider(rp_run_world(run), rp_world_find_collider(rp_run_world(run), name));
}

// Returns how many events of a kind there were.
static int play(rp_run *run, float stick_x, int ticks, rp_event_kind kind) {
    const rp_command command = rp_command_steer(rp_vec(stick_x, 0, 0), 0);
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        rp_run_tick(run, &command, (rp_orders){0});
        const rp_events events = rp_world_events(rp_run_world(run));
        for (int i = 0; i < events.count; i++) count += events.items[i].kind == kind;
    }
    return count;
}

static void wait_for(rp_run *run, int ticks) {
    play(run, 0, ticks, RP_EVENT_CUE);
}

static void order(rp_run *run, rp_order given) {
    rp_run_tick(run, NULL, (rp_orders){&given, 1});
}

#define FERRY                                                                                      \
    "{'id': 'ferry', 'position': [0, 0, 1], 'size': [5, 0.2, 5], 'path': [{'ticks': 40}, "         \
    "{'position': [6, 4, 0], 'rotation': [0, 90, 0], 'ticks': 90, 'wait': 20}]}"

RP_TEST(a_platform_carries_and_turns_its_rider_who_does_not_walk) {
    rp_run *run = begin(FERRY);
    for (int tick = 0; tick < 450; tick++) {
        wait_for(run, 1);
        const rp_view view = run_view(run, rp_run_player(run));
        RP_EXPECT_CLOSE(view.position,
                        rp_frame_point(collider(run, "ferry").frame, rp_vec(0, 0.2f, -1)), 0.005);
        RP_EXPECT(view.grounded && view.motion.stride.speed == 0, "at tick %d", tick);
        if (tick == 100) RP_EXPECT_NEAR(view.yaw, RP_PI / 2, 0.01);
    }
    run_end(run);
}

RP_TEST(a_wall_sweeps_a_rider_off_a_platform_that_passes_under_it) {
    rp_run *run = begin("{'size': [2, 0.2, 2], 'path': [{}, {'position': [8, 0, 0], 'hold': "
                        "true}]}, {'position': [3.05, 0.3, 0], 'size': [0.1, 3, 9]}");
    wait_for(run, 90);
    RP_EXPECT_CLOSE(feet(run), rp_vec(2.6f, 0, 0), 0.01);
    run_end(run);
}

RP_TEST(a_body_falls_when_its_floor_is_switched_off) {
    rp_run *run =
        begin("{'size': [2, 0.2, 2], 'path': [{}, {'position': [0, 3, 0], 'hold': true}]}");
    wait_for(run, 80);
    RP_EXPECT_NEAR(feet(run).y, 3.2, 0.01);
    order(run, (rp_order){.kind = RP_ORDER_SWITCH_COLLIDER});
    wait_for(run, 60);
    RP_EXPECT_NEAR(feet(run).y, 0, 0.01);
    run_end(run);
}

#define WALL "{'position': [3.05, 0, 0], 'size': [0.1, 3, 20]}"

RP_TEST(a_ram_pushes_a_body_and_backs_off_rather_than_force_it_through_a_wall) {
    rp_run *run =
        begin(WALL ", {'id': 'ram', 'position': [-2, 0, 0], 'size': [2, 3, 20], 'signal': 'burn', "
                   "'path': [{}, {'position': [7, 0, 0], 'ticks': 80}]}");
    for (int tick = 0; tick < 300; tick++) {
        play(run, tick > 150 ? -1 : 0, 1, RP_EVENT_CUE);
        RP_EXPECT(feet(run).x < 2.602f && feet(run).y < 0.01f &&
                      feet(run).x > collider(run, "ram").frame.position.x + 1.1f,
                  "at tick %d", tick);
        if (tick == 140) RP_EXPECT(feet(run).x > 2.4f && health(run) < 30);
    }
    run_end(run);
}

RP_TEST(no_order_can_force_a_body_through_a_wall) {
    for (int ticks = 0; ticks < 100; ticks += 7) {
        rp_run *run = begin(WALL ", {'position': [-2, 0, 0], 'size': [2, 3, 20], 'movable': true}");
        order(run, (rp_order){RP_ORDER_SEND_COLLIDER, .vector = {6, 0, 0}, .value = (float)ticks});
        for (int tick = 0; tick < 120; tick++) {
            wait_for(run, 1);
            RP_EXPECT(feet(run).x < 2.602f && feet(run).y > -0.002f, "%d ticks, at tick %d", ticks,
                      tick);
        }
        RP_EXPECT_CLOSE(rp_world_collider(rp_run_world(run), 0).frame.position, rp_vec(6, 0, 0), 0);
        run_end(run);
    }
}

RP_TEST(a_lift_does_not_press_its_rider_through_a_ceiling) {
    rp_run *run = begin("{'size': [2, 0.2, 2], 'path': [{}, {'position': [0, 5, 0]}]}, "
                        "{'position': [0, 3, 0], 'size': [9, 0.1, 9]}");
    for (int tick = 0; tick < 300; tick++) {
        wait_for(run, 1);
        RP_EXPECT(feet(run).y < 1.202f &&
                      feet(run).y > rp_world_collider(rp_run_world(run), 0).frame.position.y,
                  "at tick %d", tick);
    }
    run_end(run);
}

#define PORCH                                                                                      \
    "{'id': 'porch', 'position': [4, 0, 0], 'size': [3, 2, 3], 'trigger': true, 'signal': "        \
    "'burn', 'leave_signal': 'cool'}"
#define GATE                                                                                       \
    "{'id': 'gate', 'position': [4, 0, 0], 'size': [0.2, 3, 9], 'path': [{'until': 'porch'}, "     \
    "{'position': [0, 3, 0], 'ticks': 90, 'until': '!porch'}]}"

RP_TEST(a_gate_stops_a_body_until_its_trigger_has_opened_it_and_then_shuts_behind) {
    rp_run *run = begin(PORCH ", " GATE);
    RP_EXPECT_EQ(play(run, 0, 30, RP_EVENT_ENTER), 0);
    RP_EXPECT_EQ(collider(run, "gate").frame.position.y, 0);
    RP_EXPECT_EQ(play(run, 1, 80, RP_EVENT_ENTER), 1);
    RP_EXPECT_NEAR(feet(run).x, 3.5, 0.01);
    RP_EXPECT(health(run) == 29 && collider(run, "porch").occupants == 1);
    RP_EXPECT_EQ(play(run, 1, 100, RP_EVENT_CUE), 1);
    wait_for(run, 70);
    RP_EXPECT(feet(run).x > 6 && collider(run, "gate").frame.position.y == 0);
    run_end(run);
}

RP_TEST(a_body_leaves_a_trigger_by_dying_or_being_removed) {
    for (int removed = 0; removed < 2; removed++) {
        rp_run *run = begin(PORCH);
        RP_EXPECT_EQ(play(run, 1, 70, RP_EVENT_ENTER), 1);
        if (removed)
            order(run, (rp_order){.kind = RP_ORDER_REMOVE, .actor = rp_run_player(run)});
        else
            run_kill(run, rp_run_player(run));
        RP_EXPECT_EQ(collider(run, "porch").occupants, 0);
        run_end(run);
    }
}

RP_TEST(a_held_door_waits_for_an_order) {
    rp_run *run = begin("{'id': 'door', 'position': [4, 0, 0], 'size': [1, 1, 1], 'path': "
                        "[{'hold': true}, {'position': [0, 2, 0], 'hold': true}]}");
    wait_for(run, 100);
    RP_EXPECT_EQ(collider(run, "door").frame.position.y, 0);
    order(run, (rp_order){.kind = RP_ORDER_RELEASE_COLLIDER});
    wait_for(run, 29);
    RP_EXPECT_NEAR(collider(run, "door").velocity.y, 3, 0.01);
    rp_matrix drawn;
    RP_EXPECT(rp_run_locate(run, &rp_run_stage(run)->placements.items[1], 0.5f, &drawn));
    RP_EXPECT_CLOSE(rp_matrix_column(&drawn, 3), rp_vec(4, 0.975f, 0), 0.001);
    wait_for(run, 200);
    RP_EXPECT_EQ(collider(run, "door").frame.position.y, 2);
    run_end(run);
}

RP_TEST(blows_and_steps_report_what_they_land_on) {
    rp_run *run = begin("{'material': 'wood', 'children': [{'position': [1.5, 0, 0], 'size': [1, "
                        "2, 1], 'movable': true}]}");
    rp_run_tick(run, &(rp_command){.pressed = 1}, (rp_orders){0});
    const rp_events events = rp_world_events(rp_run_world(run));
    int checked = 0;
    for (const rp_event *event = events.items; event < events.items + events.count; event++) {
        if (event->kind != RP_EVENT_WALL && event->kind != RP_EVENT_CUE) continue;
        RP_EXPECT_TEXT(rp_run_stage(run)->materials.items[event->material],
                       event->kind == RP_EVENT_WALL ? "wood" : "stone");
        RP_EXPECT_EQ(event->collider, event->kind == RP_EVENT_WALL ? 0 : RP_NO_COLLIDER);
        checked++;
    }
    RP_EXPECT_EQ(checked, 2);
    run_end(run);
}

RP_TEST(layers_choose_what_a_solid_stops) {
    rp_run *run = begin("{'position': [2, 0, 0], 'size': [0.2, 3, 9], 'stops': ['camera']}, "
                        "{'position': [4.1, 0, 0], 'size': [0.2, 3, 9], 'stops': ['bodies']},"
                        "{'position': [7, 0, 0], 'size': [2, 3, 9], 'trigger': true}");
    const struct {
        uint16_t layers;
        float x;
    } cases[] = {{0, 1.9f}, {RP_STOPS_BODIES, 4}, {RP_LAYER_TRIGGERS, 6}, {RP_STOPS_BLOWS, 0}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        const rp_solid ball = rp_solid_ball(rp_vec(0, 1, 0), 0.2f);
        const rp_filter filter = {.layers = cases[i].layers};
        rp_level_hit ray = {0}, cast = {0};
        rp_world_cast_ray(rp_run_world(run), ball.box.center, rp_vec(9, 1, 0), filter, &ray);
        rp_world_cast_shape(rp_run_world(run), &ball, rp_vec(9, 0, 0), filter, &cast);
        RP_EXPECT_NEAR(ray.point.x, cases[i].x, 0.001);
        RP_EXPECT_NEAR(cast.point.x, cases[i].x, 0.001);
    }
    run_walk(run, 120);
    RP_EXPECT_NEAR(feet(run).x, 3.6, 0.01);
    run_end(run);
}

RP_TEST(a_spawn_inside_a_closed_block_comes_out_at_its_nearest_side) {
    static const char *const blocks[] = {
        "{'position': [1, 0, 0], 'size': [8, 9, 12]}",
        "{'position': [1, 0, 0], 'size': [8, 9, 12], 'scale': [1, 1, -1]}",
        "{'position': [1, 0, 0], 'size': [8, 9, 12], 'movable': true}"};
    for (int i = 0; i < RP_COUNT(blocks); i++) {
        rp_run *run = begin(blocks[i]);
        wait_for(run, 5);
        RP_EXPECT_CLOSE(feet(run), rp_vec(-3.4f, 0, 0), 0.02);
        run_end(run);
    }
}

RP_TEST(colliders_roll_back_with_the_rest) {
    rp_run *run = begin(FERRY ", " PORCH ", " GATE);
    rp_world *world = rp_run_world(run);
    static _Alignas(8) char snapshot[4096];
    for (int bout = 0; bout < 20; bout++) {
        const size_t size = rp_world_save(world, snapshot, sizeof snapshot);
        const rp_vec3 from = {0, 9, 1}, to = {6, -1, 1};
        rp_level_hit before, after;
        RP_EXPECT(rp_world_cast_ray(world, from, to, (rp_filter){0}, &before));
        play(run, bout % 4 ? 1 : -1, 17, RP_EVENT_CUE);
        const uint64_t hash = rp_world_hash(world);
        RP_EXPECT(rp_world_restore(world, snapshot, size, NULL));
        RP_EXPECT(rp_world_cast_ray(world, from, to, (rp_filter){0}, &after) &&
                  after.fraction == before.fraction);
        play(run, bout % 4 ? 1 : -1, 17, RP_EVENT_CUE);
        RP_EXPECT(rp_world_hash(world) == hash);
    }
    run_end(run);
}

RP_TEST(a_reload_keeps_each_collider_where_it_had_got_to) {
    rp_run *run = begin(FERRY ", {'id': 'air', 'size': [40, 9, 40], 'trigger': true}");
    rp_run_poll(run, 0);
    wait_for(run, 50);
    const rp_vec3 ferry = collider(run, "ferry").frame.position;
    write_scene(PORCH ", {'id': 'air', 'size': [40, 9, 40], 'trigger': true}, " FERRY);
    RP_EXPECT(rp_run_poll(run, 1));
    RP_EXPECT_CLOSE(collider(run, "ferry").frame.position, ferry, 0);
    RP_EXPECT_EQ(play(run, 0, 45, RP_EVENT_ENTER), 0);
    RP_EXPECT_CLOSE(feet(run), rp_vec(5, 4.2f, 1), 0.01);
    RP_EXPECT_EQ(collider(run, "air").occupants, 1);
    run_end(run);
}

RP_TEST(faulty_colliders_are_named_with_their_cause) {
    static const char *const cases[][2] = {
        {PORCH ", {'size': [1, 1, 1], 'path': [{'until': 'proch'}, {}]}",
         "nodes[2]: path[0]: until: no trigger 'proch'; did you mean 'porch'?"},
        {"{'trigger': true}", "nodes[1]: a trigger, prop or moving node needs a 'size'"},
        {"{'size': [1, 0, 0], 'movable': true}",
         "nodes[1]: a collider needs a shape with some area"},
        {"{'size': [1, 1, 1], 'trigger': true, 'signal': 'boil'}",
         "signal: no character listens for 'boil'"},
        {"{'size': [1, 1, 1], 'signal': 'burn'}", "did you mean to set 'trigger'?"},
        {"{'movable': true, 'children': [" PORCH "]}",
         "nodes[1].children[0]: a trigger, prop or moving node cannot be the child"},
        {"{'size': [1, 1, 1], 'prop': {'mass': 1, 'hurts': 'pwan'}}",
         "prop.hurts: no character 'pwan'"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        rp_error error;
        RP_EXPECT(!rp_run_create(&(rp_run_def){.setup.game = write_game(cases[i][0])}, &error));
        RP_EXPECT_TEXT(error.message, cases[i][1]);
    }
}
