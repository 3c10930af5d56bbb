// A contact sheet: models drawn many times over, from all round or through their clips.
#pragma once

#include "game.h"
#include "render/renderer.h"
#include "text_list.h"

enum { RP_SHEET_VIEWS = 8, RP_SHEET_JOINT_NAME = 128 };

// The rows of one clip, or of the turntable.
typedef struct rp_sheet_band {
    const char *clip;          // NULL for the turntable
    float from, to;            // ticks
    const rp_shape_def *shape; // that strikes in it, or NULL
    float live[2];             // the ticks between which it does
} rp_sheet_band;

// What the command line asks for.
typedef struct rp_sheet_def {
    rp_text_list models, holds, hidden;
    const char *clips, *views, *arc, *zoom, *output, *top;
    int frames, columns, cell;
    double from, to, pitch, span;
    bool silhouette, boxes, dusk;
    // Drawn with its own hurtboxes and items, in place of the files of `models` and `holds`, which
    // then give only their counts and names.
    const rp_character *character;
    RP_LIST(rp_sheet_band) bands; // in place of `clips`
} rp_sheet_def;

// A model file, ready to draw.
typedef struct rp_sheet_prop {
    const rp_model *model;
    rp_model *own;   // the same, unless it is a game's
    rp_matrix place; // of a held one, on its joint
    rp_visual *visual;
    rp_matrix *rest;
    bool *hidden;
} rp_sheet_prop;

// One of the models that stand side by side. Joints that it lacks are RP_NO_JOINT.
typedef struct rp_sheet_figure {
    rp_sheet_prop prop;
    int hold_joints[RP_MAX_REPEATS], arc_joint, zoom_joint;
    rp_pose *pose;
    rp_matrix *joints; // as last posed
    rp_matrix root;    // likewise
    rp_layer layer;    // likewise
    rp_box *boxes;
    int *box_joints, box_count;
} rp_sheet_figure;

typedef struct rp_sheet_view {
    const char *name;
    float yaw, pitch; // degrees, of the lens about the model
} rp_sheet_view;

typedef struct rp_sheet {
    const rp_sheet_def *def;
    rp_arena arena;
    rp_window *window;
    rp_canvas *canvas;
    rp_renderer *renderer;
    rp_sheet_figure figures[RP_MAX_REPEATS];
    rp_sheet_prop held[RP_MAX_REPEATS];
    rp_sheet_prop floor;
    rp_vec3 arc_point; // in the space of each figure's arc joint
    rp_sheet_view views[RP_SHEET_VIEWS];
    rp_sheet_band *bands;
    int view_count, band_count;
} rp_sheet;

// Reads the models and finds all that the def names. Free the sheet even if this fails.
bool rp_sheet_load(rp_sheet *sheet, rp_error *error);
bool rp_sheet_plan(rp_sheet *sheet, rp_error *error);
bool rp_sheet_draw(rp_sheet *sheet, rp_error *error);
void rp_sheet_free(rp_sheet *sheet);

// A figure that has no clip of that name, which may be NULL, stands at rest.
void rp_sheet_pose(rp_sheet_figure *figure, const char *clip, float tick);

// A chequered square round the origin, whose tiles are a unit wide, with a line at every fourth.
enum { RP_SHEET_TILES = 32 };
rp_model *rp_sheet_floor(rp_error *error);
