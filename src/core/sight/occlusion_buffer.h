// An occlusion buffer's memory. It holds nearness, 1 over the metres ahead, since that is linear
// across the picture of a plane.
#pragma once

#include <riposte/occlusion.h>

#include "base/block.h"
#include "base/kernels.h"

enum { RP_TILE_WIDTH = RP_MAX_LANES, RP_TILE_HEIGHT = 8, RP_MAX_OUTLINE = 9 };

// The floor of a tile that nothing has touched, and whose pixels are left from another frame.
static const float rp_untouched = -1;

// Of a pixel of the sketch that nothing has touched.
static const float rp_blank = 3e38f;
// These outweigh rounding: an outline is drawn so many pixels further in, and so much farther off.
static const float rp_outline_margin = 0.02f, rp_depth_margin = 0.999f;

typedef struct rp_depth_tile {
    float rows[RP_TILE_HEIGHT][RP_TILE_WIDTH];
} rp_depth_tile;

struct rp_occlusion {
    int width, height, columns;
    rp_matrix view;   // from the world to (x, y, 1) in pixels, times the metres ahead
    rp_offset tiles;  // row by row
    rp_offset floors; // the least nearness in each tile
    rp_offset sketch; // tiles that one mesh is drawn in; they are blank between meshes
};

// An occluder on the screen. A vector here is a function of the pixel: its dot product with
// (x, y, 1), which gives the least value anywhere in that pixel.
typedef struct rp_patch {
    rp_vec3 edges[RP_MAX_OUTLINE]; // it covers where none is negative; x is never 0
    int edge_count;
    rp_vec3 faces[3]; // the least of them is its nearness
    float nearest;    // no part of it has more
} rp_patch;

static inline rp_vec3 rp_least_in_pixel(rp_vec3 function) {
    function.z += rp_min(function.x, 0) + rp_min(function.y, 0);
    return function;
}

// Pixels of the buffer, ends included.
typedef struct rp_pixels {
    int left, top, right, bottom;
} rp_pixels;

typedef struct rp_sight_kernels {
    // Lowers the sketch, where the patch covers those pixels, to its first face or to `least`,
    // whichever is more.
    void (*stain)(rp_occlusion *buffer, const rp_patch *patch, rp_pixels within, float least);
    // Moves that part of the sketch into the buffer.
    void (*merge)(rp_occlusion *buffer, rp_pixels within);
    void (*fill)(rp_occlusion *buffer, const rp_patch *patch);
    void (*test)(const rp_occlusion *buffer, const rp_bounds *bounds, int count, int least_pixels,
                 bool *visible);
} rp_sight_kernels;

RP_KERNEL_FAMILY(rp_sight_kernels)
