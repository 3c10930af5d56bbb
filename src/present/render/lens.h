// Where a picture is taken from, and how points of the world land in it.
#pragma once

#include "canvas.h"

#include <riposte/draw.h>
#include <riposte/octree.h>

enum { RP_VIEW_PLANES = 6 };

// The pixel at which `point` shows when the picture fills `rect`. False if it is behind the lens.
bool rp_lens_project(const rp_lens *lens, rp_rect rect, rp_vec3 point, float *x, float *y);

// What the renderer needs of a lens, with its defaults filled in.
typedef struct rp_projection {
    rp_vec3 eye, right, up, forward;
    float half_width, half_height; // of the picture: at 1 m, or at any distance with no perspective
    float near_clip, far_clip;
    bool perspective;
    float clip[4][4];  // rows, from the world to OpenGL's clip space
    float world[4][4]; // and back
    bool mirrored;
} rp_projection;

// `aspect` is the picture's width over its height.
rp_projection rp_lens_projection(const rp_lens *lens, float aspect);
// Where a point lands in clip space. False if it is level with the eye, or behind.
bool rp_projection_place(const rp_projection *projection, rp_vec3 point, rp_vec3 *spot);
// One of those that bound what it shows.
rp_plane rp_projection_plane(const rp_projection *projection, int side);
// False only if no part of `bounds` is in the picture.
bool rp_projection_sees(const rp_projection *projection, rp_bounds bounds);
// The view in a level mirror at that height. It shows nothing below the mirror, and has no `world`.
rp_projection rp_projection_mirrored(const rp_projection *projection, float height);
