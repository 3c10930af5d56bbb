#include "melee.h"

// At file scope a list's items are static, so the whole game is constant data.
#define NAMES(...) RP_ITEMS(const char *, __VA_ARGS__)
#define WINDOWS(...) RP_ITEMS(rp_window_def, __VA_ARGS__)
#define PHASES(...) RP_ITEMS(rp_phase_def, __VA_ARGS__)
#define LINKS(...) RP_ITEMS(rp_link_def, __VA_ARGS__)
#define AMOUNTS(...) RP_ITEMS(rp_amount_def, __VA_ARGS__)
#define FREE NAMES("free", "grounded")

// clang-format off
static const rp_move_def moves[] = {
    {"ready", "idle", .drive = RP_DRIVE_STICK, .speed = "4 / (1 + guarding)",
     .gaits = RP_ITEMS(rp_gait_def, {.clips = NAMES("walk_f", "walk_l", "walk_b", "walk_r")},
                       {.clips = NAMES("run")}),
     .windows = WINDOWS({.tags = NAMES("free"), .turn = 12})},
    {"cut", "cut", .cost = AMOUNTS({"stamina", "12"}),
     .phases = PHASES({"windup", 10, .speed = "0.7 + stamina / 200"}, {"strike", .ticks = 15}, {.name = "recover"}),
     .windows = WINDOWS(
         {.in = "windup", .turn = 9, .face = RP_FACE_OTHER, .anchor = {.gap = 1.1f}},
         {.in = "strike", .expose = "blade",
          .hit = {"blade", .damage = AMOUNTS({"health", "6 + 3 * random"}), .stop = "3", .push = "0.3"}},
         {.from = "recover", .links = LINKS({"light", .action.go = "spin"})})},
    {"spin", "spin", .windows = WINDOWS(
         {.tags = NAMES("armoured")},
         {.from = "20%", .to = "80%",
          .hit = {"sector", .damage = AMOUNTS({"health", "5"}), .give = NAMES("bleeding"), .stop = "5", .slow = 0.3f}})},
    {"chop", "chop", .cost = AMOUNTS({"stamina", "20"}),
     .phases = PHASES({"raise", .ticks = 10}, {"charge", 1, .loop = true, .during = NAMES("held.heavy")}, {.name = "fall"}),
     .windows = WINDOWS(
         {.to = "fall", .turn = 6, .face = RP_FACE_OTHER},
         {.from = "fall+4", .to = "fall+20",
          .hit = {"maul", .damage = AMOUNTS({"health", "11"}), .traits = AMOUNTS({"launch", "1"}), .stop = "6", .reach = "0.2"}})},
    {"throw", "chop", .when = NAMES("!reloading"), .windows = WINDOWS(
         {.from = "20", .action = {.give = NAMES("reloading"), .spawn = {"dart", {0, 1.4f, 0.6f}, {0, 2, 14}, 25, .lead = 0}}})},
    {"fly", .drive = RP_DRIVE_BALLISTIC, .phases = PHASES({.ticks = 90}), .windows = WINDOWS(
         {.lift = 0.7f, .hit = {"tip", .damage = AMOUNTS({"health", "4"})}},
         {.from = "end-1", .action.vanish = true})},
    {"roll", "roll", .cost = AMOUNTS({"stamina", "10"}), .windows = WINDOWS(
         {.to = "4", .turn = 45, .face = RP_FACE_STICK}, {.to = "18", .tags = NAMES("invulnerable")})},
    {"jump", "idle", .drive = RP_DRIVE_STICK, .speed = "3", .windows = WINDOWS(
         {.action.launch = {0, 6, 0}}, {.from = "3", .links = LINKS({"land", .action.go = "ready"})})},
    {"guard", "guard", .mask = "arms", .phases = PHASES({.loop = true, .during = NAMES("held.block")}),
     .windows = WINDOWS({.tags = NAMES("guarding")})},
    {"parry", "guard", .blend = 2, .windows = WINDOWS({.to = "14", .tags = NAMES("parrying")})},
    {"flinch", "reel", .additive = true},
    {"hurt", "reel", .blend = 2},
    {"reel", "reel", .phases = PHASES({.ticks = 70}), .windows = WINDOWS({.tags = NAMES("reeling")})},
    {"launched", "roll", .drive = RP_DRIVE_BALLISTIC,
     .windows = WINDOWS({.action.launch = {0, 5, -2}, .lift = 0.3f})},
    {"execute", "cut", .windows = WINDOWS(
         {.to = "8", .anchor = {.gap = 1}}, {.from = "18", .other.change = AMOUNTS({"health", "-25"})})},
    {"executed", "reel", .phases = PHASES({.ticks = 36}), .windows = WINDOWS({.to = "8", .anchor = {.gap = 1}})},
    {"die", "roll", .phases = PHASES({.ticks = 80}), .windows = WINDOWS(
         {.tags = NAMES("dead")}, {.from = "end-1", .action.vanish = true})},
};

static const rp_effect_def effects[] = {
    {"bleeding", 120, .every = 20, .action.change = AMOUNTS({"health", "-0.7"}),
     .modify = RP_ITEMS(rp_modifier_def, {"stamina.max", -20})},
    {"reloading", 150, .tags = NAMES("reloading")},
};

static const rp_character_def fighter = {
    "fighter", .body.radius = 0.35f, .brain = "brawler",
    .stats = RP_ITEMS(rp_stat_def,
        {"health", 100, .loss = "hit.health * (1 + 0.5 * hit.part.head)"},
        {"stamina", 100, .regen = "0.9 / (1 + guarding)", .delay = 20}),
    .shapes = RP_ITEMS(rp_shape_def,
        {"blade", "hand", .span = {0, 0, 0.9f}, .radius = 0.04f},
        {"maul", "hand", {0, 0, 0.5f}, {0, 0, 0.4f}, .size = {0.3f, 0.25f}},
        {"sector", "spine", .span = {0, 0, 1.4f}, .radius = 0.05f, .fan = 50}),
    .regions = RP_ITEMS(rp_region_def,
        {"head", RP_ITEMS(rp_modifier_def, {"head", 1})},
        {"arms", RP_ITEMS(rp_modifier_def, {"spine", 0.3f}, {"arm", 1})}),
    .links = LINKS(
        {NULL, NAMES("health <= 0", "!dead", "!paired"), .action.go = "die"},
        {"launched", .action.go = "launched"}, {"parried", .action.go = "reel"},
        {"hurt", .action.go = "hurt"}, {"flinch", .action.go = "flinch"},
        {"hit_wall", NAMES("move.cut"), .action.go = "hurt"},
        {"lock", NAMES("locked"), .action.lock = RP_LOCK_LEFT}, {"lock", .action.lock = RP_LOCK_ON},
        {"light", NAMES("free", "other.reeling", "gap < 1.5"), .action.go = "execute", .other.go = "executed"},
        {"both", FREE, .action.go = "throw"}, {"light", FREE, .action.go = "cut"},
        {"heavy", FREE, .action.go = "chop"}, {"dodge", NAMES("free", "stick > 0"), .action.go = "roll"},
        {"dodge", FREE, .action.go = "jump"}, {"block_tap", FREE, .action.go = "parry"},
        {NULL, NAMES("held.block", "free", "!guarding"), .action.go = "guard"}),
    .when_hit = RP_ITEMS(rp_hit_rule_def,
        {NAMES("dead || invulnerable || paired"), .miss = true},
        {NAMES("hit.part.blade"), .take = "0", .action.cue = "clash"},
        {NAMES("parrying"), .take = "0", .action.cue = "parry", .other.signal = "parried"},
        {NAMES("guarding", "abs(hit.angle) < 80"), .take = "0.1",
         .action = {.change = AMOUNTS({"stamina", "-15"}), .cue = "block"}},
        {NAMES("armoured"), .push = "0", .action.signal = "flinch"},
        {NAMES("hit.launch"), .action.signal = "launched"}, {.action.signal = "hurt"}),
};

static const rp_character_def dart = {
    "dart", .start = "fly", .shapes = RP_ITEMS(rp_shape_def, {"tip", .radius = 0.08f}),
    .links = LINKS({"hit", .action.vanish = true}, {"hit_wall", .action.vanish = true}),
};

static const rp_choice_def choices[] = {
    {"punish", NAMES("other.reeling", "free"), "0.8", true, .press = NAMES("light")},
    {"parry", NAMES("other.until_hit < 8", "gap < 1.5"), "0.2", true, .press = NAMES("block")},
    {"block", NAMES("other.until_hit < 12", "gap < 1.5"), "0.3", true, .hold = NAMES("block"), .ticks = "40"},
    {"close in", NAMES("gap > 0.8"), "4", .stick = {0.2f, 1}, .ticks = "30", .until = NAMES("gap < 0.7")},
    {"circle", .stick = {0.4f, -0.1f}, .press = NAMES("lock"), .ticks = "20 + 30 * random"},
    {"roll", .score = "0.4", .stick = {-1, -0.4f}, .press = NAMES("dodge")},
    {"combo", NAMES("gap < 1"), "3", .press = NAMES("light", "light", "light"), .every = 14},
    {"chop", NAMES("gap < 1.2"), .hold = NAMES("heavy"), .press = NAMES("heavy"), .ticks = "5 + 25 * random"},
    {"throw", NAMES("gap > 1.5"), .press = NAMES("light", "heavy"), .every = 1, .ticks = "20"},
};

static const rp_gesture_def gestures[] = {
    {"both", RP_GESTURE_CHORD, .buttons = NAMES("light", "heavy")},
    {"block_tap", RP_GESTURE_TAP, NAMES("block"), .ticks = 5},
};
// clang-format on

rp_rules *melee_rules_make(const melee_figure *figure, rp_error *error) {
    rp_character_def characters[] = {fighter, fighter, dart};
    characters[0].figure = characters[1].figure =
        (rp_figure){"figure",
                    figure->rig,
                    {(const rp_clip *const *)figure->clips, MELEE_CLIPS},
                    {figure->hurtboxes, MELEE_HURTBOXES}};
    characters[1].name = "giant";
    characters[1].scale = 1.3f;
    characters[1].body.mass = 200;
    const rp_brain_def brain = {"brawler", .choices = {choices, RP_COUNT(choices)}};
    const rp_rules_def def = {NAMES("light", "heavy", "block", "dodge", "lock"),
                              .gestures = {gestures, RP_COUNT(gestures)},
                              .moves = {moves, RP_COUNT(moves)},
                              .effects = {effects, RP_COUNT(effects)},
                              .characters = {characters, RP_COUNT(characters)},
                              .brains = {&brain, 1}};
    return rp_rules_create(&def, NULL, error);
}
