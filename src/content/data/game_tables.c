// The tops of game.json and of the data files.
#include "library.h"
#include "tables.h"

static const rp_field version_fields[] = {
    {.key = "version",
     .kind = RP_FIELD_INT,
     .min = RP_DATA_VERSION,
     .max = RP_DATA_VERSION,
     .required = true,
     .help = "Of the file's format."},
    {.key = "$schema", .kind = RP_FIELD_TEXT, .help = "Where a text editor finds the JSON Schema."},
};
const rp_table rp_version_table = RP_TABLE(rp_file_head, version_fields, NULL, NULL);

static const rp_field head_fields[] = {
    RP_VERSION_KEYS,
    RP_ARRAY(rp_file_head, include, RP_FIELD_PATH, .help = "Other files to read with it."),
};
const rp_table rp_head_table = RP_TABLE(rp_file_head, head_fields, NULL, NULL);

static const rp_field character_fields[] = {
    RP_EXTENDS,
    RP_REPLACES,
    RP_MODEL(rp_character, model, .help = "Its skeleton, clips and skin: a .glb or .gltf file."),
    RP_EMBED(rp_character, adaptation, rp_adaptation_table),
    RP_NAMED(rp_character, hurtboxes, rp_hurtbox_table,
             .help = "By joint, in place of the fitted ones."),
    RP_OBJECT(rp_character, look, rp_look_table, .help = "How it is shown."),
    RP_EMBED(rp_character, def, rp_character_def_table),
};
static const rp_table character_table = RP_TABLE(rp_character, character_fields, "character",
                                                 "A kind of actor: a knight, a wolf, an arrow.");

static const rp_field section_fields[] = {
    RP_NAMED(rp_game_data, templates, character_table,
             .help = "Characters that are there only to be extended."),
    RP_NAMED(rp_game_data, characters, character_table, .help = "Who can be spawned."),
    RP_NAMED(rp_game_data, moves, rp_move_table, .help = "What they can do."),
    RP_NAMED(rp_game_data, effects, rp_effect_table, .help = "What can be on them."),
    RP_NAMED(rp_game_data, brains, rp_brain_table, .help = "What plays them."),
    RP_NAMED(rp_game_data, variables, rp_variable_table, .help = "Numbers of the whole world."),
    RP_NAMED(rp_game_data, gestures, rp_gesture_table, .help = "Signals made from buttons."),
    RP_NAMED(rp_game_data, controls, rp_binding_table, .help = "By button: what presses it."),
    RP_NAMED(rp_game_data, feedback, rp_feedback_table, .help = "How events are felt."),
    RP_NAMED(rp_game_data, cameras, rp_camera_table, .help = "Those that the player can pick."),
    RP_NAMED(rp_game_data, hud, rp_gauge_table, .help = "By stat: how it is shown."),
    RP_NAMED(rp_game_data, prompts, rp_prompt_table, .help = "By cue: what to press in time."),
    RP_NAMED(rp_game_data, forms, rp_form_table, .help = "Menus and HUDs."),
    RP_OBJECTS(rp_game_data, strings, rp_strings_table, .help = "What they say, by language."),
};
const rp_table rp_sections_table = RP_TABLE(rp_game_data, section_fields, NULL, NULL);

static const rp_field data_file_fields[] = {
    RP_EMBED(rp_data_file, head, rp_head_table),
    RP_TEXTS(rp_data_file, buttons,
             .help = "What a player can press; each is a signal of its name. A game's own list "
                     "replaces an included one."),
    RP_TEXTS(rp_data_file, known,
             .help = "Names of any kind that `check` must not take for slips, such as those that "
                     "only C code gives or uses."),
    RP_EMBED(rp_data_file, data, rp_sections_table),
};
const rp_table rp_data_file_table = RP_TABLE(
    rp_data_file, data_file_fields, "data file",
    "Any `.json` in `characters/`, `moves/`, `brains/` or `ui/`, or one that is included.");

static const rp_field game_fields[] = {
    RP_TEXT(rp_game, title, .help = "For the window."),
    RP_TEXT(rp_game, scene, .help = "The NAME of the `scenes/NAME.json` to start in."),
    RP_TEXT(
        rp_game, camera,
        .help =
            "The one of `cameras` to start with. By default `orbit`, or else the first by name."),
    RP_TEXTS(rp_game, scenes,
             .help = "Those that the title offers. By default, all that are not in a subfolder."),
    RP_TEXTS(rp_game, scripts,
             .help = "The NAME of each `scripts/NAME.lua` to run in every scene."),
    RP_PATH(rp_game, music, .help = "For the title."),
    RP_INT(rp_game, input_buffer, .min = 1, .max = 600, .selects = 8, .unit = "ticks",
           .help = "How long a press is remembered. Longer forgives early presses, but fires "
                   "attacks that the player no longer wants."),
    RP_FLOAT(rp_game, gravity, .min = 0.001, .max = 1000, .selects = 20,
             .unit = "metres a second, each second", .help = "How fast things fall."),
};
static const rp_table game_table = RP_TABLE(rp_game, game_fields, NULL, NULL);

static const rp_field game_file_fields[] = {
    RP_EMBED(rp_game_file, game, game_table),
    RP_EMBED(rp_game_file, file, rp_data_file_table),
};
const rp_table rp_game_file_table =
    RP_TABLE(rp_game_file, game_file_fields, "game", "`game.json`, at the top of a game's folder.");
