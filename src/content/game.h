// A game folder as CPU data: its rules, and its scenes made ready to play in.
#pragma once

#include "adapt.h"
#include "bundle.h"
#include "camera_def.h"
#include "form.h"
#include "presentation.h"
#include "scene.h"

#include <riposte/app.h>
#include <riposte/octree.h>

// Replaces or removes the box that was fitted to a joint.
typedef struct rp_hurtbox_def {
    const char *name; // of the joint
    rp_vec3 size, at;
    rp_vec3 rotation; // degrees
    bool off;
} rp_hurtbox_def;

typedef struct rp_character {
    rp_character_def def;  // first, since it starts with the name
    const rp_model *model; // or NULL; once loaded, as `adaptation` makes it
    rp_adaptation adaptation;
    RP_LIST(rp_hurtbox_def) hurtboxes;
    rp_look look;
} rp_character;

// The sections, gathered from all data files. Each is a row of data/game_tables.c.
typedef struct rp_game_data {
    RP_LIST(rp_character) characters; // these four are in the order of the rules' indices
    RP_LIST(rp_move_def) moves;
    RP_LIST(rp_effect_def) effects;
    RP_LIST(rp_brain_def) brains;
    RP_LIST(rp_variable_def) variables; // likewise
    RP_LIST(rp_gesture_def) gestures;
    RP_LIST(rp_character) templates;
    RP_LIST(rp_binding_def) controls;
    RP_LIST(rp_feedback_def) feedback;
    RP_LIST(rp_gauge_def) hud;
    RP_LIST(rp_camera_def) cameras;
    RP_LIST(rp_prompt_def) prompts;
    RP_LIST(rp_form_def) forms;
    RP_LIST(rp_strings_def) strings;
} rp_game_data;

typedef struct rp_game {
    const char *title;  // never NULL
    const char *scene;  // the one to start in, or NULL for a bare floor
    const char *camera; // the one to start with, or NULL for the first
    rp_names scenes;    // that the title offers; none selects them all
    const char *music;  // a path, for the title, or NULL
    rp_names scripts;   // for every scene: the NAME of each scripts/NAME.lua
    rp_names buttons;
    int input_buffer;
    float gravity;
    rp_game_data data;
    bool incomplete; // a file could not be read, so any name may be missing
    rp_rules *rules; // NULL unless the bundle is sound
    rp_hooks hooks;  // the program's own rules, for every world that plays this game
    rp_bundle *bundle;
} rp_game;

// A scene with all that it includes.
typedef struct rp_stage {
    const char *name; // NULL for the bare floor
    rp_scene scene;
    rp_cutscenes cutscenes;           // the core's part of the scene's, in the same order
    RP_LIST(int) interests;           // the placements that draw eyes or a hand
    RP_LIST(rp_placement) placements; // every node, parents first
    rp_anchors anchors;               // each named by its node's id
    rp_level *level;                  // NULL if nothing is solid: the floor is then endless
    rp_navmesh *navmesh;              // NULL unless the scene asks for one, and has a level
    rp_colliders colliders;
    RP_LIST(rp_prop_def) props;     // one for each collider
    rp_names materials;             // by the numbers in hits and events; the first is empty
    RP_LIST(int) exits;             // the placements that are
    RP_LIST(int) scripted;          // the placements that are used, spawn or are kept
    RP_LIST(rp_still_part) scenery; // each drawn part of each still placement, in order
    rp_octree *octree;              // of those; NULL if there are none
    bool was_baked;                 // it came whole from the cache
    const char *baked_file;         // as the system names it, or NULL if it could not be written
    rp_bundle *bundle;
} rp_stage;

// Gives every later load a program's own rules, section and default game. NULL takes them away.
bool rp_game_extend(const rp_app_def *def, rp_error *error);

// Sets the search path: the game, each folder of `assets`, and the stock art. `game` is a folder,
// a pack, or the name of one in games/ beside the program; NULL selects the arena.
bool rp_game_mount(const char *game, rp_names assets, rp_error *error);

// Both read as much as they can from the search path, and leave every fault in their bundle: ask
// rp_bundle_is_sound before use. They return NULL only for want of memory.
rp_game *rp_game_load(rp_shelf *shelf, rp_error *error);
// Reads only `ui/` and the stock forms, for a program that has no game. It has no rules.
rp_game *rp_game_load_forms(rp_shelf *shelf, rp_error *error);
// Reads scenes/NAME.json; NULL gives the bare floor. Keeps no pointer to the game.
rp_stage *rp_stage_load(rp_shelf *shelf, const rp_game *game, const char *name, rp_error *error);
// The same, but from its source whatever the cache holds, which it then writes anew.
rp_stage *rp_stage_bake(rp_shelf *shelf, const rp_game *game, const char *name, rp_error *error);

// Both accept NULL.
void rp_game_free(rp_game *game);
void rp_stage_free(rp_stage *stage);

// The placement with this id, or NULL. A part of a prefab has the id "INSTANCE/PART".
const rp_placement *rp_stage_find(const rp_stage *stage, const char *id);
// A world of this game on this stage, or for NULL on an endless floor. The rest is the caller's to
// set.
rp_world_def rp_stage_world_def(const rp_game *game, const rp_stage *stage);
// Where it is at `fraction` of such a world's last tick. False while it is switched off.
bool rp_placement_locate(const rp_world *world, const rp_placement *placement, float fraction,
                         rp_matrix *matrix);

// The index of a character, or RP_NO_NAME and an error that suggests another.
int rp_game_find_character(const rp_game *game, const char *name, rp_error *error);
// NULL, and an error that suggests another, if there is none.
const rp_form_def *rp_form_find(const rp_game_data *data, const char *name, rp_error *error);
// The row of `hud` for a stat, or NULL.
const rp_gauge_def *rp_game_gauge(const rp_game *game, int stat);
// What an actor's effects add to a stat: its view shows that, but an order must leave it out.
float rp_stat_bonus(const rp_game *game, const rp_view *view, int stat);
// Whether the signals and characters that a collider names are in the game.
bool rp_solid_suits(const rp_solid_def *solid, const rp_game *game, rp_error *error);
// Likewise for a camera. NULL selects the one that the game starts with.
int rp_game_find_camera(const rp_game *game, const char *name, rp_error *error);
// The NAME of each scenes/NAME.json in the game's own folder. They last as long as the game.
rp_names rp_game_scenes(rp_game *game);
// Adds a harmless fault for each file in the game's folder that looks like data but is never read.
void rp_game_report_strays(rp_game *game);
