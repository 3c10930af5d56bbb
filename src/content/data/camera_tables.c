#include "naming.h"
#include "reader.h"
#include "tables.h"

static const rp_field camera_fields[] = {
    RP_EXTENDS,
    RP_TEXT(rp_camera_def, label, .help = "Shown as the player picks it. By default, its name."),
    RP_BOOL(rp_camera_def, first_person, .help = "It sits at the character's `look.ik.eyes`."),
    RP_BOOL(rp_camera_def, steers,
            .help = "Turning the view turns the fighter, who then strafes. Otherwise the fighter "
                    "faces the way that it walks."),
    RP_FLOAT(rp_camera_def, arm, RP_METRES(0.1, 100), .fallback = {4.05f},
             .help = "From the pivot, where no wall is in the way."),
    RP_VECTOR(rp_camera_def, pivot, RP_METRES(-100, 100), .fallback = {-0.75f, 1.37f, 0},
              .help = "What it orbits, from the feet: to the left, up and ahead."),
    RP_FLOAT(rp_camera_def, fov, RP_ANGLE(10, 130), .fallback = {50},
             .help = "From top to bottom."),
    RP_FLOAT(rp_camera_def, lag, .min = 0.001, .max = 2, .fallback = {0.09f}, .unit = "seconds",
             .help = "Longer is softer, but lets a roll leave the picture."),
    RP_FLOAT(rp_camera_def, pitch, RP_ANGLE(-85, 85), .fallback = {13},
             .help = "How far down it looks at first."),
    RP_VECTOR(rp_camera_def, limits, RP_ANGLE(-85, 85), .fallback = {-60, 65},
              .help = "The least and most pitch."),
    RP_FLOAT(rp_camera_def, kick, RP_ANGLE(0, 45),
             .help = "How far a hard blow, a blast or a landing turns the view."),
};
const rp_table rp_camera_table =
    RP_TABLE(rp_camera_def, camera_fields, "camera",
             "A way of following the player. Lengths suit a body of 1.8 m, and scale with it.");

rp_camera_def rp_default_camera(void) {
    rp_camera_def def = {0};
    rp_table_defaults(&rp_camera_table, &def);
    def.name = "orbit";
    return def;
}

int rp_game_find_camera(const rp_game *game, const char *name, rp_error *error) {
    rp_suggestion suggestion = {.given = name ? name : game->camera};
    const bool is_named = suggestion.given != NULL;
    if (!is_named) suggestion.given = rp_default_camera().name;
    const int index = RP_FIND_NAMED(game->data.cameras, &suggestion);
    if (index != RP_NO_NAME) return index;
    if (!is_named) return 0;
    rp_fail(error, RP_ERROR_NOT_FOUND, "no camera \"%s\"%s", suggestion.given, suggestion.text);
    return RP_NO_NAME;
}
