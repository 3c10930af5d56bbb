// What scripts work with: variables, things to use, and spawn regions.
#include "tables.h"

static const rp_field variable_fields[] = {
    RP_FLOAT(rp_variable_def, start, .min = -1e9, .max = 1e9, .help = "Its first value."),
    RP_BOOL(rp_variable_def, timer, .help = "It falls by 1 on each tick, down to 0."),
    RP_BOOL(rp_variable_def, kept, .help = "It lasts across death, scenes and saves."),
};
const rp_table rp_variable_table =
    RP_TABLE(rp_variable_def, variable_fields, "variable",
             "A number that scripts set, and that any formula reads as `var.NAME`.");

static const rp_field interact_fields[] = {
    RP_TEXT(rp_interact, prompt, .required = true, .help = "Shown beside the button `interact`."),
    RP_FLOAT(rp_interact, reach, RP_METRES(0.1, 100), .fallback = {1.5f},
             .help = "From the node to the nearest point of the player's axis."),
    RP_BOOL(rp_interact, once, .help = "The prompt goes once it is used."),
};
const rp_table rp_interact_table = RP_TABLE(rp_interact, interact_fields, "interactable",
                                            "Using it gives scripts the event `use`.");

static const rp_field spawner_fields[] = {
    RP_TEXT(rp_spawner, character, .required = true, .help = "Who comes."),
    RP_INT(rp_spawner, count, .min = 1, .max = RP_MAX_ACTORS, .fallback = {1},
           .help = "How many in all."),
    RP_INT(rp_spawner, most, .min = 1, .max = RP_MAX_ACTORS,
           .help = "How many may be alive at once. By default, all."),
    RP_INT(rp_spawner, every, RP_TICKS(0, 216000), .help = "Between one and the next."),
    RP_INT(rp_spawner, team, .min = 0, .max = 255, .fallback = {1}, .help = "Theirs."),
    RP_VECTOR(rp_spawner, area, RP_METRES(0, 1000),
              .help = "Along the node's X and Z, round it. They face as it does."),
    RP_TEXT(rp_spawner, trigger,
            .help = "The id of a trigger that sets it off when the player first enters. With none, "
                    "only a script does."),
};
const rp_table rp_spawner_table =
    RP_TABLE(rp_spawner, spawner_fields, "spawn region", "Where actors come from later on.");
