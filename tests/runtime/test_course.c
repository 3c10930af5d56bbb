// Random input on the obstacle course, with every stretch played twice.
#include "sample_run.h"

#include <stdlib.h>

enum { STRETCHES = 6000, MOST_TICKS = 30, BETWEEN_PLACES = 25 };

static const rp_vec3 places[] = {{-4, 0, -13.5f},     {-4, 0, -8.6f}, {-4, 0, 7.3f}, {-4, 0, 15.3f},
                                 {-4, 4, 16.6f},      {6, 4, 12.6f},  {6, 4, -0.8f}, {5, 4, -9.5f},
                                 {2.3f, 5.9f, -9.5f}, {2, 9.3f, -12}, {-6, 0, -24}};
static const char *const buttons[] = {"jump",   "jump", "jump",  "sprint",
                                      "crouch", "use",  "dodge", "light"};

static int pick(uint64_t *stream, int count) {
    return rp_floor(rp_random(stream) * (float)count) % count;
}

static rp_command random_command(const rp_rules *rules, uint64_t *stream) {
    const float heading = (float)pick(stream, 4) * RP_PI / 2 + 0.5f * (rp_random(stream) - 0.5f);
    rp_command command = rp_command_steer(rp_yaw_rotate(heading, rp_vec(0, 0, 1)), 0);
    const int button = pick(stream, 2 * RP_COUNT(buttons));
    if (button < RP_COUNT(buttons))
        command.held = command.pressed =
            (uint16_t)(1 << rp_rules_find(rules, RP_NAME_BUTTON, buttons[button]));
    return command;
}

// Marks each move that it sees.
static uint64_t play(rp_run *run, rp_command command, int ticks, bool *seen) {
    for (int i = 0; i < ticks; i++, command.pressed = 0) {
        const rp_actor_command given = {rp_run_player(run), command};
        rp_world_tick(rp_run_world(run), &(rp_input){.commands = {&given, 1}});
        const rp_view view = run_view(run, given.actor);
        const rp_vec3 at = view.position, middle = {0, 0.6f, 0};
        rp_level_hit wall;
        RP_EXPECT(!rp_level_cast_ray(rp_kernels_select(0), rp_run_level(run),
                                     rp_add(view.motion.position_before, middle),
                                     rp_add(at, middle), (rp_filter){0}, &wall));
        seen[view.move] = true;
    }
    return rp_world_hash(rp_run_world(run));
}

static void refresh(rp_run *run, rp_vec3 place) {
    rp_world *world = rp_run_world(run);
    const rp_rules *rules = rp_world_rules(world);
    const rp_actor_id hero = rp_run_player(run);
    rp_world_obey(world, &(rp_order){.kind = RP_ORDER_SET_STAT,
                                     .actor = hero,
                                     .index = rp_rules_find(rules, RP_NAME_STAT, "health"),
                                     .value = 1000});
    rp_world_obey(world, &(rp_order){.kind = RP_ORDER_PLACE, .actor = hero, .vector = place});
}

static rp_run *start_alone(const char *scene) {
    rp_run *run =
        run_start((rp_run_def){.setup = {.game = ARENA,
                                         .scene = scene,
                                         .assets = RP_ITEMS(const char *, RP_BUILD_DIR "/stock")}});
    rp_world_obey(rp_run_world(run), &(rp_order){.kind = RP_ORDER_REMOVE, .actor = run_foe(run)});
    return run;
}

// Dropped from above whatever stands by the wall, it jumps outward for all it is worth.
RP_TEST(the_courtyard_cannot_be_climbed_out_of) {
    static bool seen[RP_MAX_NAMES];
    rp_run *run = start_alone("duel");
    const int jump = rp_rules_find(rp_run_game(run)->rules, RP_NAME_BUTTON, "jump");
    for (int degrees = 0; degrees < 360; degrees += 3) {
        const rp_vec3 out = rp_yaw_rotate((float)degrees * RP_DEGREES, rp_vec(0, 0, 1));
        rp_command command = rp_command_steer(out, 0);
        command.pressed = (uint16_t)(1 << jump);
        refresh(run, rp_add_scaled(rp_vec(0, 2.2f, 0), out, 9));
        for (int i = 0; i < 12; i++) play(run, command, 50, seen);
        const rp_vec3 end = run_view(run, rp_run_player(run)).position;
        RP_EXPECT(rp_length(rp_flatten(end)) < 12.8f, "at %d degrees", degrees);
    }
    RP_EXPECT(seen[rp_rules_find(rp_run_game(run)->rules, RP_NAME_MOVE, "mantle")]);
    run_end(run);
}

RP_TEST(random_input_stays_inside_and_rolls_back_to_the_same_bits) {
    static const char *const expected[] = {
        "vault",         "mantle",         "crouch",     "ladder_up",  "ladder_down",
        "ladder_top_on", "ladder_top_off", "ladder_off", "hang_catch", "shimmy_left",
        "shimmy_right",  "hang_leap_up",   "pull_up",    "let_go",     "land_heavy"};
    static bool seen[RP_MAX_NAMES];
    rp_run *run = start_alone("course");
    rp_world *world = rp_run_world(run);
    const size_t capacity = rp_world_max_snapshot_size(world);
    void *snapshot = malloc(capacity);
    uint64_t stream = 5;
    for (int i = 0; i < STRETCHES; i++) {
        if (i % BETWEEN_PLACES == 0) refresh(run, places[pick(&stream, RP_COUNT(places))]);
        const rp_command command = random_command(rp_world_rules(world), &stream);
        const int ticks = 4 + pick(&stream, MOST_TICKS);
        const size_t size = rp_world_save(world, snapshot, capacity);
        const uint64_t first = play(run, command, ticks, seen);
        RP_EXPECT(rp_world_restore(world, snapshot, size, NULL));
        RP_EXPECT(play(run, command, ticks, seen) == first);
        const rp_vec3 at = run_view(run, rp_run_player(run)).position;
        const bool in_yard = at.x < 4.2f && at.z > -36.2f;
        RP_EXPECT(rp_abs(at.x) < 8.2f && at.z < 20.2f && (at.z > -20.2f || in_yard) && at.y > -0.1f,
                  "it to stay inside, not at %g %g %g", at.x, at.y, at.z);
    }
    free(snapshot);
    for (int i = 0; i < RP_COUNT(expected); i++)
        RP_EXPECT(seen[rp_rules_find(rp_world_rules(world), RP_NAME_MOVE, expected[i])], "%s",
                  expected[i]);
    run_end(run);
}
