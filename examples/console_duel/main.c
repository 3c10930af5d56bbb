// Two brains fight a duel, with nothing but the core: cc main.c -Iinclude -lriposte_core -lm
#include <riposte/core.h>

#include <stdio.h>

#define NAMES(...) RP_ITEMS(const char *, __VA_ARGS__)
#define WINDOWS(...) RP_ITEMS(rp_window_def, __VA_ARGS__)

enum { SWING_TICKS = 40 };

static const rp_joint_def arm = {"arm", RP_NO_JOINT, {.translation = {0, 1.3f, 0}}};

// The arm draws back to the right, whips across, and returns.
static rp_clip *make_swing(const rp_rig *rig, rp_error *error) {
    rp_transform keys[SWING_TICKS + 1];
    for (int tick = 0; tick <= SWING_TICKS; tick++) {
        const int degrees = tick < 16 ? -5 * tick : tick < 24 ? 20 * tick - 400 : 200 - 5 * tick;
        const rp_quat turn = rp_quat_axis_angle(rp_vec(0, 1, 0), (float)degrees * RP_DEGREES);
        keys[tick] = (rp_transform){arm.rest.translation, turn, {1, 1, 1}};
    }
    return rp_clip_create(&(rp_clip_def){"swing", rig, SWING_TICKS, .keys = keys}, NULL, error);
}

static rp_rules *make_rules(const rp_rig *rig, const rp_clip *swing, rp_error *error) {
    const rp_hit_def blow = {"sword", .damage = RP_ITEMS(rp_amount_def, {"health", "25"})};
    const rp_move_def moves[] = {
        {"ready", .phases = RP_ITEMS(rp_phase_def, {.ticks = 10, .loop = true}),
         .drive = RP_DRIVE_STICK, .speed = "3", .windows = WINDOWS({.tags = NAMES("free")})},
        {"cut", "swing", .windows = WINDOWS({.from = "16", .to = "24", .hit = blow})},
        {"die", .phases = RP_ITEMS(rp_phase_def, {.ticks = 600}),
         .windows = WINDOWS({.tags = NAMES("dead")})}};
    const rp_box trunk = {{0, 0.9f, 0}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0.25f, 0.9f, 0.2f}};
    const rp_character_def fencer = {
        "fencer",
        .figure = {"", rig, {&swing, 1}, RP_ITEMS(rp_hurtbox, {RP_NO_JOINT, trunk})},
        .body.radius = 0.35f,
        .stats = RP_ITEMS(rp_stat_def, {"health", .max = 100}),
        .shapes = RP_ITEMS(rp_shape_def, {"sword", "arm", .span = {0, 0, 1.4f}, .radius = 0.03f}),
        .links = RP_ITEMS(rp_link_def, {"health.empty", .action.go = "die"},
                          {"attack", NAMES("free"), .action.go = "cut"}),
        .when_hit = RP_ITEMS(rp_hit_rule_def, {NAMES("free", "held.block"), .take = "0"}),
        .brain = "eager"};
    const rp_choice_def choices[] = {{"close in", NAMES("gap > 0.6"), .stick = {0, 1}},
                                     {"guard", .hold = NAMES("block"), .ticks = "40"},
                                     {"strike", NAMES("gap <= 0.6"), .press = NAMES("attack")}};
    const rp_brain_def brain = {"eager", .choices = {choices, RP_COUNT(choices)}};
    return rp_rules_create(&(rp_rules_def){NAMES("attack", "block"), .moves = {moves, 3},
                                           .characters = {&fencer, 1}, .brains = {&brain, 1}},
                           NULL, error);
}

// Tells of the last tick's hits, and returns whether one of them ended the duel.
static bool narrate(const rp_world *world) {
    static const char *const names[] = {"Red", "Blue"};
    const rp_events events = rp_world_events(world);
    bool over = false;
    for (const rp_event *hit = events.items; hit < events.items + events.count; hit++) {
        rp_view victim;
        if (hit->kind != RP_EVENT_HIT || !rp_actor_view(world, hit->other, &victim)) continue;
        printf("%5.2f s  %s %s, and has %g health\n", (double)rp_world_age(world) / RP_TICK_RATE,
               names[victim.team], hit->damage > 0 ? "is cut" : "blocks", victim.stats[0].value);
        if (victim.dead) printf("%s wins\n", names[!victim.team]);
        over |= victim.dead;
    }
    return over;
}

int main(void) {
    rp_error error;
    rp_rig *rig = rp_rig_create(&(rp_rig_def){&arm, .joint_count = 1}, NULL, &error);
    rp_clip *swing = rig ? make_swing(rig, &error) : NULL;
    rp_rules *rules = swing ? make_rules(rig, swing, &error) : NULL;
    rp_world *world =
        rules ? rp_world_create(&(rp_world_def){rules, .seed = 3}, NULL, &error) : NULL;
    if (!world) return fprintf(stderr, "%s\n", error.message) > 0;
    rp_actor_create(world, &(rp_actor_def){.position = {0, 0, -3}, .team = 0});
    rp_actor_create(world, &(rp_actor_def){.position = {0, 0, 3}, .yaw = 180, .team = 1});
    do rp_world_tick(world, NULL); // a host would pass its player's command here
    while (!narrate(world) && rp_world_age(world) < 120 * RP_TICK_RATE);
    rp_free(world);
    rp_free(rules);
    rp_free(swing);
    rp_free(rig);
    return 0;
}
