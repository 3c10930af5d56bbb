#include "rules.h"

#define NAMES(...) RP_ITEMS(const char *, __VA_ARGS__)
#define WINDOWS(...) RP_ITEMS(rp_window_def, __VA_ARGS__)

// clang-format off
static const rp_move_def moves[] = {
    {"ready", "idle", .drive = RP_DRIVE_STICK, .speed = "3.3",
     .gaits = RP_ITEMS(rp_gait_def, {.clips = NAMES("run")}),
     .windows = WINDOWS({.tags = NAMES("free"), .turn = 12, .face = RP_FACE_OTHER})},
    {"cut", "cut", .windows = WINDOWS(
         {.to = "18", .turn = 8, .face = RP_FACE_OTHER},
         {.from = "18", .to = "26",
          .hit = {"sword", .damage = RP_ITEMS(rp_amount_def, {"health", "20"}), .stop = "5", .push = "0.7"}})},
    {"guard", "guard", .phases = RP_ITEMS(rp_phase_def, {.loop = true, .during = NAMES("held.block")}),
     .windows = WINDOWS({.tags = NAMES("guarding"), .turn = 8, .face = RP_FACE_OTHER})},
    {"hurt", "hurt", .blend = 2},
    {"die", .phases = RP_ITEMS(rp_phase_def, {.clip = "die"}, {.ticks = 3000}),
     .windows = WINDOWS({.tags = NAMES("dead")})},
};

static const rp_character_def swordsman = {
    "swordsman", .body.radius = 0.35f, .brain = "bold",
    .stats = RP_ITEMS(rp_stat_def, {"health", .max = 100}),
    .shapes = RP_ITEMS(rp_shape_def, {"sword", "forearm_r", {0, -0.3f, 0}, {0, -0.88f, 0}, .radius = 0.04f}),
    .links = RP_ITEMS(rp_link_def,
        {"health.empty", .action.go = "die"}, {"hurt", .action.go = "hurt"},
        {"attack", NAMES("free"), .action.go = "cut"},
        {NULL, NAMES("free", "held.block"), .action.go = "guard"}),
    .when_hit = RP_ITEMS(rp_hit_rule_def,
        {NAMES("dead"), .miss = true}, {NAMES("guarding"), .take = "0"}, {.action.signal = "hurt"}),
};

static const rp_brain_def brain = {"bold", .choices = RP_ITEMS(rp_choice_def,
    {"block", NAMES("free", "other.until_hit < 12"), "0.35", true, .hold = NAMES("block"), .ticks = "30"},
    {"close in", NAMES("other", "gap > 0.9"), .stick = {0, 1}, .ticks = "30", .until = NAMES("gap < 0.9")},
    {"wait", NAMES("gap <= 0.9"), .ticks = "10 + 30 * random"},
    {"strike", NAMES("other", "gap <= 0.9"), .press = NAMES("attack"), .ticks = "50"})};
// clang-format on

static rp_hurtbox box_on(const rp_rig *rig, const char *joint, float height, rp_vec3 half) {
    return (rp_hurtbox){rp_rig_find(rig, joint),
                        {{0, height, 0}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, half}};
}

rp_rules *swordsman_rules(rp_figure figure, rp_error *error) {
    const rp_hurtbox boxes[] = {box_on(figure.rig, "chest", 0.05f, rp_vec(0.25f, 0.35f, 0.14f)),
                                box_on(figure.rig, "head", 0.12f, rp_vec(0.11f, 0.13f, 0.12f))};
    rp_character_def character = swordsman;
    character.figure = figure;
    character.figure.hurtboxes.items = boxes;
    character.figure.hurtboxes.count = RP_COUNT(boxes);
    const rp_rules_def def = {NAMES("attack", "block"), .moves = {moves, RP_COUNT(moves)},
                              .characters = {&character, 1}, .brains = {&brain, 1}};
    return rp_rules_create(&def, NULL, error);
}
