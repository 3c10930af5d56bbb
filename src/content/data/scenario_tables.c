#include "scenarios.h"
#include "tables.h"

#define OPTIONAL .fallback = {RP_UNSET}
#define MOMENT RP_TICKS(0, 216000), OPTIONAL
#define PLACE RP_METRES(-50000, 50000), OPTIONAL

static const rp_field member_fields[] = {
    RP_TEXT(rp_cast_member, character, .help = "Who it is. By default, the character of its name."),
    RP_VECTOR(
        rp_cast_member, position, PLACE,
        .help =
            "Of its feet. By default the player is at the origin, and each of the others, by name, "
            "1.5 m further along +Z."),
    RP_FLOAT(rp_cast_member, yaw, RP_ANGLE(-3600, 3600), OPTIONAL,
             .help = "By default the player faces +Z, and the others face it."),
    RP_INT(rp_cast_member, team, .min = 0, .max = 255, OPTIONAL,
           .help = "By default 0 for the player, and 1 for the others."),
    RP_TEXT(rp_cast_member, brain, .help = "A brain to play it. By default, only the steps do."),
};
static const rp_table member_table =
    RP_TABLE(rp_cast_member, member_fields, "cast member", "An actor in a scenario.");

static const rp_field count_field = RP_INT(rp_count, wanted, .min = 0, .max = 1000000);
static const rp_table count_table = RP_BARE_TABLE(rp_count, count_field);

static const rp_field step_fields[] = {
    RP_INT(rp_scenario_step, at, MOMENT, .help = "One tick, in place of `from` and `to`."),
    RP_INT(rp_scenario_step, from, MOMENT, .help = "Its first tick. By default, 0."),
    RP_INT(rp_scenario_step, to, MOMENT,
           .help = "The tick after its last. By default, the scenario's end."),
    RP_TEXT(rp_scenario_step, who, .help = "Whom it is about. By default, the player."),
    RP_TEXT(rp_scenario_step, other,
            .help = "The `other` of its formulas. By default the player or, if that is `who`, the "
                    "next by name."),
    RP_TEXTS(rp_scenario_step, press, .help = "Buttons to tap."),
    RP_TEXTS(rp_scenario_step, hold, .help = "Buttons to keep down, until `to` or a `release`."),
    RP_TEXTS(rp_scenario_step, release, .help = "Buttons to let go."),
    RP_VECTOR(rp_scenario_step, stick, .min = -1, .max = 1, OPTIONAL,
              .help = "Along the world's X and Z, until `to` or another `stick`."),
    RP_FLOAT(rp_scenario_step, look, RP_ANGLE(-3600, 3600), OPTIONAL,
             .help = "The camera's yaw from now on. At first it is the actor's own."),
    RP_FLOAT(rp_scenario_step, pitch, RP_ANGLE(-90, 90), OPTIONAL,
             .help = "How far down it looks. From now on it aims, as with a camera that steers."),
    RP_NAMED(rp_scenario_step, set, rp_modifier_table, .help = "A value for each stat."),
    RP_TEXTS(rp_scenario_step, give, .help = "Effects to start."),
    RP_TEXT(rp_scenario_step, go, .help = "A move to start, at no cost."),
    RP_VECTOR(rp_scenario_step, place, PLACE, .help = "Puts it there, facing as it did."),
    RP_VECTOR(rp_scenario_step, impulse, RP_VELOCITY, .help = "Added to its velocity."),
    RP_CONDITION(rp_scenario_step, expect, .help = "What must be true after each of its ticks."),
    RP_CONDITION(rp_scenario_step, sometime,
                 .help = "What must all be true together after at least one of its ticks."),
    RP_NAMED(rp_scenario_step, count, count_table,
             .help = "How many events its ticks must have: `hit`, `struck`, `wall`, `cue`, "
                     "`cue_end`, `move`, `input` or `spawn`. A name may follow a dot: "
                     "`hit.parry`, `move.roll`."),
};
static const rp_table step_table =
    RP_TABLE(rp_scenario_step, step_fields, "step",
             "Inputs and orders go into its first tick, and tests look at the world after each.");

static const rp_field scenario_fields[] = {
    RP_TEXT(rp_scenario, scene, .help = "In place of the file's."),
    RP_TEXT(rp_scenario, player, .help = "In place of the file's."),
    RP_NAMED(rp_scenario, cast, member_table, .help = "Merged over the file's, key by key."),
    RP_OBJECTS(rp_scenario, steps, step_table, .required = true, .help = "In any order."),
    RP_INT(rp_scenario, ticks, RP_TICKS(1, 216000),
           .help = "How long it runs. By default, through the last tick that a step names."),
    RP_BOOL(rp_scenario, scripts,
            .help = "The game's and the scene's scripts run. They know the cast by its names."),
    RP_TEXTS(rp_scenario, answers,
             .help = "For their questions and forms, in turn: a choice's text or a widget's name."),
    RP_INT(rp_scenario, seed, .min = 0, .max = 1000000000, .help = "Its luck."),
};
static const rp_table scenario_table =
    RP_TABLE(rp_scenario, scenario_fields, "scenario", "One test, in a world of its own.");

static const rp_field file_fields[] = {
    RP_VERSION_KEYS,
    RP_TEXT(rp_test_file, scene,
            .help = "The scene to play in, without its spawns. By default, an endless floor."),
    RP_TEXT(rp_test_file, player, .help = "One of the cast. By default `hero`, or the only one."),
    RP_NAMED(rp_test_file, cast, member_table, .help = "Who is in each of its scenarios."),
    RP_NAMED(rp_test_file, scenarios, scenario_table, .required = true,
             .help = "Each is named for what it shows."),
};
const rp_table rp_test_file_table = RP_TABLE(rp_test_file, file_fields, "test file",
                                             "Any `.json` in `tests/`, for `riposte test` to run.");
