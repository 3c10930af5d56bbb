#include "tables.h"

#define WHEN RP_TICKS(0, RP_MAX_MOVE_TICKS)

static const rp_field beat_fields[] = {
    RP_INT(rp_beat_def, at, WHEN, .help = "When it begins."),
    RP_TEXT(rp_beat_def, who, .required = true, .help = "One of the cast."),
    RP_TEXT(rp_beat_def, walk_to,
            .help = "The id of a node with an anchor. It walks straight there, and takes its yaw."),
    RP_FLOAT(rp_beat_def, speed, .min = 0.01, .max = 100, .selects = 1.4f,
             .unit = "metres a second", .help = "Of that walk."),
    RP_INT(rp_beat_def, by, WHEN, .help = "When to be there. It hurries if it must."),
    RP_TEXT(rp_beat_def, face, .help = "Another of the cast, to turn to."),
    RP_TEXT(rp_beat_def, go, .help = "A move or slot that its links can reach. It costs nothing."),
    RP_TEXT(rp_beat_def, give, .help = "An effect."),
    RP_TEXT(rp_beat_def, signal, .help = "For its links."),
};
static const rp_table beat_table =
    RP_TABLE(rp_beat_def, beat_fields, "beat", "What one of a cutscene's cast begins to do.");

static const rp_field point_fields[] = {
    RP_TEXT(rp_track_point, of,
            .help = "One of the cast, whose feet it rides on. The axes stay the scene's."),
    RP_VECTOR(rp_track_point, at, RP_METRES(-100000, 100000), .help = "As the shot begins."),
    RP_VECTOR(rp_track_point, drift, RP_METRES(-100000, 100000), .help = "Added by its end."),
};
static const rp_table point_table =
    RP_TABLE(rp_track_point, point_fields, "shot point", "A place that may move through a shot.");

static const rp_field take_fields[] = {
    RP_INT(rp_take_def, at, WHEN, .help = "When it begins. It lasts until the next."),
    RP_INT(rp_take_def, blend, WHEN, .fallback = {60},
           .help = "From the shot before, or from play. 0 cuts."),
    RP_OBJECT(rp_take_def, eye, point_table, .required = true, .help = "Where the camera is."),
    RP_OBJECT(rp_take_def, aim, point_table, .required = true, .help = "What it looks at."),
    RP_FLOAT(rp_take_def, fov, RP_ANGLE(1, 150), .fallback = {45}, .help = "From top to bottom."),
};
static const rp_table take_table =
    RP_TABLE(rp_take_def, take_fields, "shot", "Where a cutscene is seen from.");

static const rp_field caption_fields[] = {
    RP_INT(rp_caption_def, from, WHEN, .help = "When it appears."),
    RP_INT(rp_caption_def, to, WHEN, .required = true, .help = "When it is gone."),
    RP_TEXT(rp_caption_def, text, .required = true, .help = "One line."),
    RP_BOOL(rp_caption_def, title, .help = "It is large, and over the picture."),
};
static const rp_table caption_table =
    RP_TABLE(rp_caption_def, caption_fields, "caption", "Words on the screen.");

static const rp_field cutscene_fields[] = {
    RP_INT(rp_cutscene_def, ticks, RP_TICKS(1, RP_MAX_MOVE_TICKS), .required = true,
           .help = "How long it lasts."),
    RP_BOOL(rp_cutscene_def, opens, .help = "It plays as the scene begins."),
    RP_TEXT(rp_cutscene_def, trigger,
            .help = "The id of a trigger. It plays once, when the player is inside."),
    RP_NAMED(rp_cutscene_def, cast, rp_alias_table,
             .help = "Up to 8 parts: each is \"player\" or a character. If anyone is missing, it "
                     "does not start."),
    RP_OBJECTS(rp_cutscene_def, beats, beat_table, .help = "What they do. Others stand still."),
};
static const rp_table cutscene_table = RP_TABLE(rp_cutscene_def, cutscene_fields, NULL, NULL);

static const rp_field film_fields[] = {
    RP_EMBED(rp_film, def, cutscene_table),
    RP_OBJECTS(rp_film, shots, take_table, .help = "In order."),
    RP_INT(rp_film, blend_out, WHEN, .fallback = {60},
           .help = "At its end, in which the camera returns to play."),
    RP_OBJECTS(rp_film, captions, caption_table, .help = "Words over it."),
};
const rp_table rp_film_table = RP_TABLE(rp_film, film_fields, "cutscene",
                                        "A timeline that takes over the actors and the camera.");
