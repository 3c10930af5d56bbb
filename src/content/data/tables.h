// The field tables of the engine's own data.
#pragma once

#include "game.h"

#include <riposte/fields.h>

enum { RP_DATA_VERSION = 1 };

// What each kind of file is read into.
typedef struct rp_file_head {
    rp_names include;
} rp_file_head;

typedef struct rp_data_file {
    rp_file_head head;
    rp_names buttons;
    rp_names known; // the census reads these from the file itself
    rp_game_data data;
} rp_data_file;

typedef struct rp_game_file {
    rp_data_file file;
    rp_game game;
} rp_game_file;

typedef struct rp_scene_file {
    rp_file_head head;
    rp_scene scene;
} rp_scene_file;

extern const rp_table rp_game_file_table, rp_data_file_table, rp_scene_file_table;
extern const rp_table rp_test_file_table;

extern const rp_table rp_version_table, rp_head_table, rp_sections_table;
extern const rp_table rp_form_table, rp_strings_table, rp_phrase_table, rp_prompt_table;
extern const rp_table rp_variable_table, rp_interact_table, rp_spawner_table;
extern const rp_table rp_route_table, rp_crossing_table;
extern const rp_table rp_node_table, rp_solid_table;
extern const rp_table rp_move_table, rp_effect_table, rp_brain_table, rp_gesture_table;
extern const rp_table rp_character_def_table, rp_hurtbox_table, rp_adaptation_table;
extern const rp_table rp_ik_table, rp_interest_table, rp_film_table, rp_camera_table;
extern const rp_table rp_action_table, rp_link_table, rp_hit_rule_table;
extern const rp_table rp_amount_table, rp_alias_table, rp_modifier_table;
extern const rp_table rp_look_table, rp_binding_table, rp_feedback_table, rp_gauge_table;
extern const rp_table rp_fixtures_table, rp_burst_table, rp_decal_table;

// Rows that several tables have.
#define RP_VERSION_KEYS                                                                            \
    { .kind = RP_FIELD_EMBED, .table = &rp_version_table }
#define RP_CONDITION(type, name, ...) RP_ARRAY(type, name, RP_FIELD_FORMULA, __VA_ARGS__)
#define RP_WHEN(type, about) RP_CONDITION(type, when, .key = "if", .help = (about))
#define RP_WORDS(...) .words = ((const char *const[]){__VA_ARGS__, NULL})
#define RP_TICKS(least, most) .min = (least), .max = (most), .unit = "ticks"
#define RP_METRES(least, most) .min = (least), .max = (most), .unit = "metres"
#define RP_ANGLE(least, most) .min = (least), .max = (most), .unit = "degrees"
#define RP_GLOW .min = 0, .max = 100, .unit = "linear RGB"
#define RP_SHARE .min = 0, .max = 1
#define RP_VELOCITY .min = -1000, .max = 1000, .unit = "metres a second"
