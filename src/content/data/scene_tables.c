#include "tables.h"

#define COLOR .min = 0, .max = 10000, .unit = "linear RGB"
#define POSITION RP_METRES(-100000, 100000)

static const rp_field anchor_fields[] = {
    RP_TEXT(rp_anchor_def, kind, .required = true,
            .help = "What moves search for: the stock ones know \"ladder\" and \"hold\". Any word "
                    "will do for a mark."),
    RP_VECTOR(rp_anchor_def, position, .key = "at", POSITION, .help = "In the node's space."),
    RP_FLOAT(rp_anchor_def, yaw, RP_ANGLE(-3600, 3600),
             .help = "The way that an actor faces on it."),
    RP_VECTOR(rp_anchor_def, span, RP_METRES(-1000, 1000), .help = "To the rail's other end."),
    RP_FLOAT(rp_anchor_def, spacing, RP_METRES(0.01, 1000),
             .help = "Between the points that can be held. By default, any can."),
    RP_FLOAT(rp_anchor_def, rungs, RP_METRES(0.01, 1000),
             .help = "Between the rungs that a climber's hands and feet are drawn on, from the "
                     "start. By default, half the `spacing` of a rail that rises."),
};
static const rp_table anchor_table = RP_TABLE(rp_anchor_def, anchor_fields, "placed anchor",
                                              "A frame or a rail for moves to take hold of.");

static const rp_field exit_fields[] = {
    RP_TEXT(rp_exit, scene, .required = true, .help = "The NAME of `scenes/NAME.json`."),
    RP_TEXT(rp_exit, arrive,
            .help =
                "The id of a node there, to stand on and face as. By default, the player's spawn."),
};
static const rp_table exit_table = RP_TABLE(
    rp_exit, exit_fields, "exit", "A way to another scene, which loads in the background.");

static const rp_field phong_fields[] = {
    RP_VECTOR(rp_phong, ambient, COLOR, .fallback = {1, 1, 1},
              .help = "Multiplies its colour under the light of the sky and the ground."),
    RP_VECTOR(rp_phong, diffuse, COLOR, .fallback = {1, 1, 1},
              .help = "Multiplies its colour under the sun and lamps."),
    RP_VECTOR(rp_phong, specular, COLOR, .fallback = {0.04f, 0.04f, 0.04f},
              .help = "The share of light in its highlight."),
    RP_FLOAT(rp_phong, exponent, .min = 1, .max = 10000, .required = true,
             .help = "A larger one makes the highlight smaller and brighter."),
};
static const rp_table phong_table =
    RP_TABLE(rp_phong, phong_fields, "phong", "How a surface answers light.");

// nodes.c reads these keys, and only their outcome is stored.
#define NODES_BY_NAME(name, about)                                                                 \
    {                                                                                              \
        .key = (name), .kind = RP_FIELD_OBJECT, .form = RP_FORM_NAMED, .table = &rp_node_table,    \
        .help = (about)                                                                            \
    }

static const rp_field node_fields[] = {
    RP_TEXT(rp_scene_node, id,
            .help = "A name that no other node has. By default, one is made from its model, its "
                    "place and its parent's id."),
    {.key = "prefab",
     .kind = RP_FIELD_TEXT,
     .help = "It is a copy of this prefab, with its own keys written over that one's and its "
             "children added."},
    NODES_BY_NAME("overrides", "Keys to write over those of its prefab's parts, by their ids."),
    RP_TEXT(rp_scene_node, carrier,
            .help = "The id of a spawn. It rides on that fighter, or on each of an area's."),
    RP_TEXT(rp_scene_node, joint,
            .help = "It follows this joint of its parent's model, or of its carrier's."),
    RP_MODEL(rp_scene_node, model,
             .help = "What stands here. If it has parts named \"...-collision\", they alone are "
                     "solid."),
    RP_TEXT(rp_scene_node, clip,
            .help = "One of its model's, which plays over and over. It is solid as it is at rest."),
    RP_OBJECT(rp_scene_node, phong, phong_table,
              .help = "In place of that of each of its model's materials."),
    RP_VECTOR(rp_scene_node, position, POSITION, .help = "In its parent's space."),
    RP_VECTOR(rp_scene_node, rotation, RP_ANGLE(-3600, 3600),
              .help = "It rolls about Z, then pitches about X, then yaws about Y."),
    RP_VECTOR(rp_scene_node, scale, .min = -10000, .max = 10000, .fallback = {1, 1, 1},
              .help = "Along each of its axes."),
    RP_BOOL(rp_scene_node, ghost, .help = "Nothing collides with its model."),
    RP_VECTOR(
        rp_scene_node, occluder, RP_METRES(0, 16000),
        .help = "A box of this size, which stands on it, hides what is behind. One that is not "
                "inside its "
                "model, or with no model inside the scenery round it, is left out with a notice."),
    RP_EMBED(rp_scene_node, solid, rp_solid_table),
    RP_EMBED(rp_scene_node, fixtures, rp_fixtures_table),
    RP_PATH(rp_scene_node, sound, .help = "A sound that loops here."),
    RP_OBJECT(rp_scene_node, anchor, anchor_table, .help = "Something to take hold of here."),
    RP_OBJECT(rp_scene_node, interest, rp_interest_table, .help = "What draws eyes or a hand."),
    RP_OBJECT(rp_scene_node, exit, exit_table,
              .help = "Where the player goes on entering this trigger."),
    RP_OBJECT(rp_scene_node, interact, rp_interact_table, .help = "The player can use it."),
    RP_OBJECT(rp_scene_node, spawner, rp_spawner_table, .help = "Makes it a spawn region."),
    RP_BOOL(rp_scene_node, kept,
            .help = "Once a script has moved or switched it, or it is used up, it stays so across "
                    "death, scenes and saves."),
    RP_OBJECTS(rp_scene_node, children, rp_node_table, .help = "Nodes that it carries."),
};
const rp_table rp_node_table =
    RP_TABLE(rp_scene_node, node_fields, "node", "A place in a scene, and what is there.");

static const rp_field spawn_fields[] = {
    RP_TEXT(rp_spawn, character, .required = true, .help = "Who it is."),
    RP_TEXT(rp_spawn, id, .help = "By which scripts know it. Several may share one."),
    RP_BOOL(rp_spawn, kept,
            .help = "Once dead or gone, it stays so across death, scenes and saves."),
    RP_VECTOR(rp_spawn, position, POSITION, .help = "Of its feet."),
    RP_FLOAT(rp_spawn, yaw, RP_ANGLE(-3600, 3600), .help = "0 faces +Z, and 90 faces +X."),
    RP_INT(rp_spawn, count, .min = 1, .max = RP_MAX_ACTORS, .fallback = {1},
           .help = "So many are spread over its `area`."),
    RP_VECTOR(rp_spawn, area, RP_METRES(0, 1000), .help = "Along X and Z, round its position."),
    RP_INT(rp_spawn, team, .min = 0, .max = 255, .help = "It fights all other teams."),
    RP_TEXT(rp_spawn, route, .help = "One of the scene's `routes`, for its brain to follow."),
    RP_BOOL(rp_spawn, player, .help = "The player plays it. By default, that is the first spawn."),
};
static const rp_table spawn_table =
    RP_TABLE(rp_spawn, spawn_fields, "spawn", "An actor that is there when the scene begins.");

static const rp_field atmosphere_fields[] = {
    RP_VECTOR(rp_atmosphere, to_sun, .min = -10000, .max = 10000, .fallback = {0.5f, 0.8f, 0.4f},
              .help = "A direction, of any length."),
    RP_VECTOR(rp_atmosphere, sun, COLOR, .fallback = {2.4f, 2.2f, 1.9f}, .help = "Its light."),
    RP_VECTOR(rp_atmosphere, zenith, COLOR, .fallback = {0.2f, 0.33f, 0.6f},
              .help = "The sky overhead, which is also the light from above."),
    RP_VECTOR(rp_atmosphere, horizon, COLOR, .fallback = {0.55f, 0.62f, 0.7f},
              .help = "The sky at its rim."),
    RP_VECTOR(rp_atmosphere, ground, COLOR, .fallback = {0.16f, 0.14f, 0.12f},
              .help = "The light from below."),
    RP_FLOAT(rp_atmosphere, fog, .min = 0, .max = 1,
             .help = "The share of the horizon's colour that each metre adds."),
    RP_FLOAT(rp_atmosphere, shafts, .min = 0, .max = 10,
             .help = "How much the air glows where the sun reaches it: 1 is a dusty evening."),
    RP_FLOAT(rp_atmosphere, flare, .min = 0, .max = 10,
             .help = "How strongly the sun flares in the lens."),
};
static const rp_table atmosphere_table =
    RP_TABLE(rp_atmosphere, atmosphere_fields, "atmosphere", "The sun, the sky and the air.");

static const rp_field navigation_fields[] = {
    RP_FLOAT(rp_navigation, radius, RP_METRES(0.05, 20), .required = true,
             .help = "Paths keep this far from walls and edges."),
    RP_FLOAT(rp_navigation, height, RP_METRES(0.2, 50), .fallback = {1.8f},
             .help = "The least headroom."),
    RP_FLOAT(rp_navigation, step, RP_METRES(0.05, 10), .fallback = {0.35f},
             .help = "Paths cross only ledges that are lower than this."),
    RP_FLOAT(rp_navigation, slope, RP_ANGLE(1, 89), .fallback = {45},
             .help = "Of the steepest ground."),
    RP_FLOAT(rp_navigation, cell, RP_METRES(0.02, 10), .fallback = {0.1f},
             .help = "The level is measured in squares of this size. Twice it bakes in about a "
                     "quarter of the time, but misjudges narrow gaps and stairs."),
    RP_FLOAT(rp_navigation, drop, RP_METRES(0, 1000), .fallback = {3},
             .help = "The farthest that a path may step off a ledge."),
    RP_OBJECTS(rp_navigation, links, rp_crossing_table,
               .help = "Besides those that it finds at ladders and ledges."),
};
static const rp_table navigation_table = RP_TABLE(rp_navigation, navigation_fields, "navigation",
                                                  "The body that a scene's navmesh is baked for.");

static const rp_field scene_fields[] = {
    RP_OBJECT(rp_scene, atmosphere, atmosphere_table,
              .help = "Its keys replace those of included scenes."),
    RP_OBJECT(rp_scene, navigation, navigation_table,
              .help = "Bakes a navmesh, by which brains go round walls."),
    RP_ENUM(rp_scene, training, RP_WORDS("off", "stand", "block", "parry", "repeat", "fight"),
            .help = "Makes it a training room, whose dummy does this at first."),
    RP_PATH(rp_scene, music, .help = "It loops, and fades in over whatever was playing."),
    RP_PATH(rp_scene, ambience, .help = "A sound that loops everywhere."),
    RP_TEXTS(rp_scene, scripts,
             .help = "The NAME of each `scripts/NAME.lua` to run, after the game's. They replace "
                     "those of included scenes, and only they can win the scene."),
    RP_INT(rp_scene, room, .min = 0, .max = RP_MAX_ACTORS,
           .help = "For how many more actors than its spawns and spawn regions need."),
    NODES_BY_NAME("prefabs", "Nodes to make copies of, here and in scenes that include this."),
    RP_OBJECTS(rp_scene, nodes, rp_node_table, .help = "Added to those of included scenes."),
    RP_NAMED(rp_scene, cutscenes, rp_film_table, .help = "Added to those of included scenes."),
    RP_NAMED(rp_scene, routes, rp_route_table, .help = "Added to those of included scenes."),
    RP_OBJECTS(rp_scene, spawns, spawn_table, .help = "Added to those of included scenes."),
};
static const rp_table scene_table = RP_TABLE(rp_scene, scene_fields, NULL, NULL);

static const rp_field file_fields[] = {
    RP_EMBED(rp_scene_file, head, rp_head_table),
    RP_EMBED(rp_scene_file, scene, scene_table),
};
const rp_table rp_scene_file_table =
    RP_TABLE(rp_scene_file, file_fields, "scene",
             "`scenes/NAME.json`: what stands where, how it is lit, and who starts in it.");
