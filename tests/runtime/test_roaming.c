// A stock fighter on random input, in levels that others made.
#include "../content/kit_room.h"
#include "obj_level.h"
#include "sample_run.h"

enum { TICKS = 100000 };

static rp_command random_command(const rp_rules *rules, rp_command last, uint64_t *stream) {
    rp_command command =
        rp_random(stream) < 0.02f ? rp_command_steer(random_point(stream, 1.5f), 0) : last;
    command.held = last.held ^ (uint16_t)((rp_random(stream) < 0.01f)
                                          << rp_rules_find(rules, RP_NAME_BUTTON, "sprint"));
    command.pressed = rp_random(stream) < 0.03f
                          ? (uint16_t)(1 << (int)random_between(
                                           stream, 0, (float)rp_rules_count(rules, RP_NAME_BUTTON)))
                          : 0;
    return command;
}

// A spot on some triangle that is level enough to stand on.
static rp_vec3 random_floor(const yard *y, uint64_t *stream) {
    for (;;) {
        const rp_vec3 *t = &y->corners[3 * (size_t)random_between(stream, 0, (float)y->count)];
        const rp_vec3 normal = rp_cross(rp_sub(t[1], t[0]), rp_sub(t[2], t[0]));
        if (rp_length(normal) > 0.5f && rp_normalize(normal).y > 0.8f)
            return rp_scale(rp_add(rp_add(t[0], t[1]), t[2]), 1.0f / 3);
    }
}

typedef struct tally {
    float metres;
    int falls; // off the edge of the level
} tally;

// Every so often it is put somewhere new, to see more of the level, and is given its breath back.
static tally roam(yard *y, const rp_vec3 *home) {
    const rp_level *level = yard_level(y);
    rp_run *run = run_arena("'spawns': [{'character': 'knight'}]", (rp_run_def){.level = level});
    const rp_rules *rules = rp_run_game(run)->rules;
    const rp_actor_id hero = rp_run_player(run);
    uint64_t stream = 1;
    rp_command command = {0};
    tally sum = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        const bool fell = run_view(run, hero).position.y < rp_level_bounds(level).min.y - 3;
        if (tick % (home ? TICKS : 2000) == 0 || fell)
            rp_world_obey(rp_run_world(run),
                          &(rp_order){RP_ORDER_PLACE, hero,
                                      .vector = home ? *home : random_floor(y, &stream)});
        sum.falls += fell && tick > 0;
        const rp_order rest[] = {
            {RP_ORDER_SET_STAT, hero, .index = rp_rules_find(rules, RP_NAME_STAT, "health"),
             .value = 1e3f},
            {RP_ORDER_SET_STAT, hero, .index = rp_rules_find(rules, RP_NAME_STAT, "stamina"),
             .value = 1e3f},
            {RP_ORDER_IMPULSE, hero,
             .vector = rp_flatten(random_point(&stream, rp_random(&stream) < 0.002f ? 20 : 0))}};
        command = random_command(rules, command, &stream);
        rp_run_tick(run, &command, (rp_orders){rest, RP_COUNT(rest)});

        const rp_view view = run_view(run, hero);
        if (view.dead)
            rp_world_obey(rp_run_world(run),
                          &(rp_order){RP_ORDER_MOVE, hero,
                                      .index = rp_rules_find(rules, RP_NAME_MOVE, "ready")});
        const rp_vec3 waist = {0, 0.6f, 0};
        const rp_solid body = rp_solid_upright(rp_add(view.position, rp_vec(0, 0.003f, 0)),
                                               view.radius - 0.003f, view.height - 0.006f);
        rp_level_hit hit;
        RP_EXPECT(!rp_world_cast_ray(rp_run_world(run), rp_add(view.motion.position_before, waist),
                                     rp_add(view.position, waist), (rp_filter){0}, &hit),
                  "it crossed a wall at tick %d, in %s", tick,
                  rp_rules_name(rules, RP_NAME_MOVE, view.move));
        RP_EXPECT(!rp_world_overlap(rp_run_world(run), &body, (rp_filter){0}, &hit, 1),
                  "it is in a wall at tick %d, in %s", tick,
                  rp_rules_name(rules, RP_NAME_MOVE, view.move));
        sum.metres += rp_length(rp_flatten(view.velocity)) / RP_TICK_RATE;
    }
    run_end(run);
    RP_EXPECT(sum.metres > 2000, "it went only %g m", sum.metres);
    return sum;
}

RP_TEST(in_the_dungeon_it_is_never_inside_or_beyond_a_wall) {
    roam(read_obj("levels/recast/dungeon.obj"), NULL);
}

RP_TEST(on_the_navigation_test_it_is_never_inside_or_beyond_a_wall) {
    roam(read_obj("levels/recast/nav_test.obj"), NULL);
}

RP_TEST(it_never_leaves_a_room_of_modular_pieces) {
    RP_EXPECT_EQ(roam(kit_furnished_room(), &(rp_vec3){0, 0, 1}).falls, 0);
}
