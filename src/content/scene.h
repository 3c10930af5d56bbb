// A scene file as CPU data: what stands where, how it is lit, and who starts in it.
// Colours are linear, and a light's may pass 1.
#pragma once

#include "film.h"
#include "fixtures.h"
#include "ik_def.h"
#include "model.h"
#include "navigation.h"

#include <riposte/physics.h>

// How a node collides and moves.
typedef struct rp_solid_def {
    rp_vec3 size;         // of a box that stands on the node, in place of its model's shape
    const char *material; // this and the next pass down to its children
    RP_LIST(int) stops;   // the bits of its layers
    bool movable;
    rp_collider_def collider; // its name, shape and start come from the node
    rp_prop_def prop;
} rp_solid_def;

typedef struct rp_exit {
    const char *scene;  // NULL is no exit
    const char *arrive; // the id of a node there, or NULL for the player's spawn
} rp_exit;

typedef struct rp_interact {
    const char *prompt; // NULL: it cannot be used
    float reach;        // metres
    bool once;
} rp_interact;

typedef struct rp_spawner {
    const char *character; // NULL: it spawns nobody
    const char *trigger;   // the id of what sets it off, or NULL
    int count, most, team;
    int every;     // ticks
    float area[2]; // metres along its X and Z
} rp_spawner;

typedef struct rp_scene_node rp_scene_node;
struct rp_scene_node {
    const char *id;        // stable across edits; optional
    const rp_model *model; // or NULL
    const char *clip;      // that its model plays over and over, or NULL
    rp_phong phong;        // in place of its model's, unless the exponent is 0
    const char *carrier;   // the id of the spawn that it rides on, or NULL
    const char *joint;     // of its parent's model or its carrier's, or NULL
    rp_vec3 position;
    rp_vec3 rotation; // degrees, as rp_quat_euler takes them
    rp_vec3 scale;
    bool ghost;       // nothing collides with it
    rp_vec3 occluder; // the size of a box that stands on it
    rp_solid_def solid;
    rp_fixtures fixtures;
    const char *sound;    // a path, looped here, or NULL
    rp_anchor_def anchor; // in its own space; none if it has no kind
    rp_interest interest;
    rp_exit exit;
    rp_interact interact;
    rp_spawner spawner;
    bool kept; // what scripts do to it lasts across death, scenes and saves
    RP_LIST(rp_scene_node) children;
};

typedef struct rp_spawn {
    const char *character;
    rp_vec3 position;
    float yaw; // degrees
    int count; // as it was written: a stage lists each of them
    float area[2];
    int team;
    bool player;
    const char *id;    // by which scripts know it, or NULL
    bool kept;         // once dead or gone, it stays so
    const char *route; // that its brain follows, or NULL
} rp_spawn;

typedef struct rp_atmosphere {
    rp_vec3 to_sun; // need not have unit length
    rp_vec3 sun;
    rp_vec3 zenith, horizon; // the sky, which is also the light from above
    rp_vec3 ground;          // the light from below
    float fog;               // the share of the horizon's colour that each metre adds
    float shafts;            // how much sunlight the air scatters, wherever nothing shades it
    float flare;             // how strongly the sun flares in the lens
} rp_atmosphere;

// What the foes do in a training room.
typedef enum rp_dummy_mode {
    RP_DUMMY_OFF, // it is no training room
    RP_DUMMY_STAND,
    RP_DUMMY_BLOCK,
    RP_DUMMY_PARRY,
    RP_DUMMY_REPEAT,
    RP_DUMMY_FIGHT,
    RP_DUMMY_MODES,
} rp_dummy_mode;

typedef struct rp_scene {
    rp_dummy_mode training;
    rp_atmosphere atmosphere;
    rp_navigation navigation;
    const char *music;    // a path, or NULL
    const char *ambience; // a path, looped everywhere, or NULL
    rp_names scripts;     // the NAME of each scripts/NAME.lua
    int room;             // for actors beyond its spawns
    RP_LIST(rp_scene_node) nodes;
    RP_LIST(rp_spawn) spawns;
    RP_LIST(rp_film) cutscenes;
    rp_routes routes;
} rp_scene;

// A node of the hierarchy, in world space.
typedef struct rp_placement {
    const rp_scene_node *node;
    const char *id;         // its node's, or one made from what and where that is
    int end;                // its descendants follow it, up to this placement
    bool is_carried;        // a fighter or a playing joint moves it, so it is only seen
    rp_matrix matrix;       // as the scene begins
    const char *file, *key; // where it was written
    int collider;           // that it moves with, or RP_NO_COLLIDER
    rp_matrix local;        // in that collider's space
} rp_placement;

// Its place in its parent's space, or in its joint's.
rp_matrix rp_node_matrix(const rp_scene_node *node);

// A part of the model of a placement.
typedef struct rp_still_part {
    int placement, part;
} rp_still_part;

// Whether it has a model that is always drawn in the same place and shape.
bool rp_placement_is_still(const rp_placement *placement);
