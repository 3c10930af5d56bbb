#include "tables.h"

#define DIRECTION .min = -10000, .max = 10000

static const rp_field burst_fields[] = {
    RP_ENUM(rp_burst_def, shape,
            RP_WORDS("spark", "glow", "smoke", "drop", "ring", "ripple", "light", "flame"),
            .help = "Smoke and drops cover what is behind them; the rest add light."),
    RP_PATH(rp_burst_def, image, .dispensable = true, .help = "It is drawn in place of the shape."),
    RP_INT(rp_burst_def, count, .min = 1, .max = 256, .fallback = {1},
           .help = "How many; in a scene, how many at a time."),
    RP_VECTOR(rp_burst_def, color, RP_GLOW, .fallback = {1, 1, 1}, .help = "It may pass 1."),
    RP_FLOAT(rp_burst_def, alpha, RP_SHARE, .fallback = {1}, .help = "At first; it then fades."),
    RP_FLOAT(rp_burst_def, radius, RP_METRES(0.001, 100), .fallback = {0.02f}, .help = "At first."),
    RP_FLOAT(rp_burst_def, grow, .min = 0, .max = 100, .fallback = {1},
             .help = "How many times that radius it has by the end."),
    RP_FLOAT(rp_burst_def, ticks, RP_TICKS(1, 600), .fallback = {20}, .help = "The longest life."),
    RP_FLOAT(rp_burst_def, over, RP_TICKS(0, 216000),
             .help = "From the first to the last. In a scene, 0 is for ever."),
    RP_VECTOR(rp_burst_def, spread, RP_METRES(0, 1000),
              .help = "Each starts within this, either way."),
    RP_FLOAT(rp_burst_def, along, RP_VELOCITY,
             .help = "With the blow, or where the actor or node faces."),
    RP_FLOAT(rp_burst_def, scatter, RP_VELOCITY, .help = "Added in a random direction."),
    RP_FLOAT(rp_burst_def, rise, RP_VELOCITY, .help = "Added upward."),
    RP_FLOAT(rp_burst_def, gravity, .min = -100, .max = 100, .unit = "metres a second, each second",
             .help = "How fast they fall."),
    RP_FLOAT(rp_burst_def, drag, .min = 0.1, .max = 100, .fallback = {3},
             .help = "How fast they slow: 3 leaves a third of their speed after 20 ticks."),
};
const rp_table rp_burst_table =
    RP_TABLE(rp_burst_def, burst_fields, "burst",
             "Particles that are thrown at once, or let out over some time.");

static const rp_field light_fields[] = {
    RP_VECTOR(rp_light, color, .min = 0, .max = 10000, .unit = "linear RGB", .fallback = {1, 1, 1},
              .help = "What it gives at 1 m."),
    RP_FLOAT(rp_light, range, RP_METRES(0, 10000), .required = true,
             .help = "Where it has faded to nothing."),
    RP_FLOAT(rp_light, flicker, RP_SHARE, .help = "The share of its brightness that wavers."),
    RP_FLOAT(rp_light, cone, RP_ANGLE(0, 180),
             .help = "From the axis to the edge of a spot light. 0 shines all round."),
    RP_VECTOR(rp_light, direction, DIRECTION, .fallback = {0, 0, 1},
              .help = "Of a spot light, in the node's space."),
    RP_BOOL(rp_light, no_shadow, .help = "It casts none, however near it is."),
};
static const rp_table light_table =
    RP_TABLE(rp_light, light_fields, "light", "A point or spot light.");

static const rp_field water_fields[] = {
    RP_VECTOR(rp_water, size, RP_METRES(0.01, 100000), .required = true, .help = "Along X and Z."),
    RP_VECTOR(rp_water, island, RP_METRES(0, 100000),
              .help = "The size of a dry middle, as a moat has."),
    RP_BOOL(rp_water, round, .help = "Both are the ovals within their sizes."),
    RP_VECTOR(rp_water, color, RP_GLOW, .fallback = {0.02f, 0.09f, 0.1f}, .help = "Of its depths."),
    RP_FLOAT(rp_water, clarity, RP_METRES(0.01, 1000), .fallback = {1.5f},
             .help = "So much water lets a third of the light through."),
    RP_FLOAT(rp_water, waves, RP_SHARE, .fallback = {0.15f}, .help = "Their slope. 0 is a mirror."),
    RP_FLOAT(rp_water, wavelength, RP_METRES(0.05, 100), .fallback = {1.5f},
             .help = "From crest to crest."),
};
static const rp_table water_table =
    RP_TABLE(rp_water, water_fields, "water", "A level sheet of water. It is not solid.");

static const rp_field billboard_fields[] = {
    RP_PATH(rp_billboard_def, image, .dispensable = true, .help = "With none, it is a soft disc."),
    RP_VECTOR(rp_billboard_def, size, RP_METRES(0.001, 10000), .required = true,
              .help = "Across and up."),
    RP_VECTOR(rp_billboard_def, color, RP_GLOW, .fallback = {1, 1, 1},
              .help = "It tints the image."),
    RP_FLOAT(rp_billboard_def, alpha, RP_SHARE, .fallback = {1}, .help = "1 is opaque."),
    RP_BOOL(rp_billboard_def, upright, .help = "It turns only about Y."),
    RP_BOOL(rp_billboard_def, glows, .help = "It adds light, and covers nothing."),
    RP_INT(rp_billboard_def, columns, .min = 1, .max = 256, .fallback = {1},
           .help = "Of frames in the image, which play in a loop."),
    RP_INT(rp_billboard_def, rows, .min = 1, .max = 256, .fallback = {1}, .help = "Likewise."),
    RP_FLOAT(rp_billboard_def, ticks, RP_TICKS(1, 600), .fallback = {4}, .help = "For each frame."),
};
static const rp_table billboard_table = RP_TABLE(rp_billboard_def, billboard_fields, "billboard",
                                                 "A picture that faces the camera. It is not lit.");

static const rp_field shaft_fields[] = {
    RP_FLOAT(rp_shaft_def, length, RP_METRES(0.01, 1000), .required = true,
             .help = "Over which it dies away."),
    RP_FLOAT(rp_shaft_def, radius, RP_METRES(0.01, 100), .fallback = {1},
             .help = "Half its width."),
    RP_VECTOR(rp_shaft_def, direction, DIRECTION,
              .help = "In the node's space. By default, that of the sunlight."),
    RP_VECTOR(rp_shaft_def, color, RP_GLOW, .fallback = {0.1f, 0.08f, 0.05f}, .help = "Its light."),
};
static const rp_table shaft_table =
    RP_TABLE(rp_shaft_def, shaft_fields, "shaft", "A beam of dusty light, as from a window.");

static const rp_field decal_fields[] = {
    RP_ENUM(rp_decal_def, shape, RP_WORDS("splat", "scratch", "scorch", "crack"),
            .help = "Each differs from the last."),
    RP_PATH(rp_decal_def, image, .dispensable = true, .help = "It is drawn in place of the shape."),
    RP_VECTOR(rp_decal_def, color, .min = 0, .max = 4, .unit = "linear RGB", .fallback = {1, 1, 1},
              .help = "It multiplies the scenery's colour, so 1 leaves a shape unseen."),
    RP_FLOAT(rp_decal_def, radius, RP_METRES(0.01, 100), .required = true,
             .help = "Half its width."),
};
const rp_table rp_decal_table =
    RP_TABLE(rp_decal_def, decal_fields, "decal", "A mark that takes the form of the scenery.");

static const rp_field fixtures_fields[] = {
    RP_OBJECT(rp_fixtures, light, light_table, .help = "A light here."),
    RP_FLOAT(rp_fixtures, flame, RP_METRES(0, 100), .help = "The height of a fire here."),
    RP_VECTOR(rp_fixtures, flare, RP_GLOW, .help = "A lens flare, while this point is in sight."),
    RP_OBJECT(rp_fixtures, water, water_table, .help = "Centred here."),
    RP_OBJECT(rp_fixtures, billboard, billboard_table, .help = "Centred here."),
    RP_OBJECT(rp_fixtures, shaft, shaft_table, .help = "Starting here."),
    RP_OBJECT(rp_fixtures, decal, rp_decal_table, .help = "On what lies across the node's Y axis."),
    RP_OBJECTS(rp_fixtures, particles, rp_burst_table, .help = "Emitters here."),
};
const rp_table rp_fixtures_table = RP_TABLE(rp_fixtures, fixtures_fields, NULL, NULL);
