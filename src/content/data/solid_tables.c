#include "tables.h"

static const rp_field stop_fields[] = {
    RP_VECTOR(rp_stop_def, position, RP_METRES(-16000, 16000),
              .help = "From where the node is placed, along its axes."),
    RP_VECTOR(rp_stop_def, rotation, RP_ANGLE(-3600, 3600),
              .help = "Likewise. It turns the short way round."),
    RP_INT(rp_stop_def, ticks, RP_TICKS(1, 1000000), .selects = 60,
           .help = "That the way here takes."),
    RP_BOOL(rp_stop_def, steady, .help = "The way here has one speed, and does not ease."),
    RP_INT(rp_stop_def, wait, RP_TICKS(0, 1000000), .help = "The least that it stays."),
    RP_TEXT(rp_stop_def, until,
            .help =
                "It then stays until the trigger with this id holds a body; for \"!ID\", none."),
    RP_BOOL(rp_stop_def, hold, .help = "It stays until an order releases it."),
};
static const rp_table stop_table =
    RP_TABLE(rp_stop_def, stop_fields, "stop", "A place on a node's path.");

static const rp_field collider_fields[] = {
    RP_OBJECTS(rp_collider_def, path, stop_table,
               .help = "It starts at the first, and goes round them for ever."),
    RP_BOOL(rp_collider_def, trigger,
            .help = "It stops nothing, and notices the living bodies within its bounds."),
    RP_BOOL(rp_collider_def, player_only, .help = "The trigger notices only players."),
    RP_BOOL(rp_collider_def, off, .help = "It is not there until an order switches it on."),
    RP_TEXT(rp_collider_def, signal,
            .help = "Raised on an actor that enters the trigger, or that the moving node crushes."),
    RP_TEXT(rp_collider_def, leave_signal, .help = "Raised on one that leaves the trigger."),
};
static const rp_table collider_table = RP_TABLE(rp_collider_def, collider_fields, NULL, NULL);

static const rp_field prop_fields[] = {
    RP_FLOAT(rp_prop_def, mass, .min = 0.01, .max = 100000, .unit = "kilograms", .required = true,
             .help = "A full crate has about 30."),
    RP_VECTOR(rp_prop_def, center, RP_METRES(-100, 100),
              .help = "Of mass, from the middle of its bounds."),
    RP_BOOL(rp_prop_def, round, .help = "It is an upright cylinder, not a box."),
    RP_FLOAT(rp_prop_def, friction, .min = 0, .max = 10, .fallback = {0.6f}, .help = "0 is ice."),
    RP_FLOAT(rp_prop_def, bounce, .min = 0, .max = 1, .fallback = {0.15f},
             .help = "The share of its speed that a collision gives back."),
    RP_VECTOR(rp_prop_def, velocity, .min = -60, .max = 60, .unit = "metres a second",
              .help = "As the scene begins."),
    RP_VECTOR(rp_prop_def, spin, .min = -1800, .max = 1800, .unit = "degrees a second",
              .help = "Likewise, about the world's axes."),
    RP_TEXT(rp_prop_def, hurts,
            .help = "A character, such as the stock \"debris\", that it sends at its own speed "
                    "into a body that it strikes."),
};
static const rp_table prop_table =
    RP_TABLE(rp_prop_def, prop_fields, "prop", "A rigid body with the node's bounds.");

static const rp_field solid_fields[] = {
    RP_VECTOR(rp_solid_def, size, RP_METRES(0, 16000),
              .help = "Its shape is a box of this size, which stands on it, and not its model's."),
    RP_TEXT(rp_solid_def, material,
            .help = "What it and its children are made of, for feedback: \"wood\", say."),
    RP_ARRAY(rp_solid_def, stops, RP_FIELD_ENUM, RP_WORDS("bodies", "blows", "camera", "props"),
             .help =
                 "What it and its children stop. By default all; for a prop, bodies and blows."),
    RP_BOOL(rp_solid_def, movable, .help = "Orders may move it, or switch it off."),
    RP_EMBED(rp_solid_def, collider, collider_table),
    RP_OBJECT(rp_solid_def, prop, prop_table, .help = "Makes it a rigid body."),
};
const rp_table rp_solid_table = RP_TABLE(rp_solid_def, solid_fields, NULL, NULL);
