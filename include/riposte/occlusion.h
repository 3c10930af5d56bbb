// A small depth buffer, drawn on the CPU, that tells which boxes are hidden behind others. It errs
// only toward "visible": an occluder fills just the pixels that it covers whole, at its farthest.
// It stands alone, and allocates only when it is made.
#pragma once

#include "math.h"

enum { RP_MAX_OCCLUSION_SIDE = 4096 };

typedef struct rp_occlusion rp_occlusion;

// Each side is a multiple of 16 pixels. It hides nothing until it is drawn. Free it with rp_free.
RP_API rp_occlusion *rp_occlusion_create(int width, int height, const rp_allocator *allocator,
                                         rp_error *error);

// A view with perspective.
typedef struct rp_sight {
    rp_vec3 eye, right, up, forward; // the last three are orthonormal
    float half_width, half_height;   // of the picture, 1 m ahead
} rp_sight;

// Empties the buffer and draws the occluders. Each is the solid box to which its matrix carries the
// cube from -1 to 1; one that holds the eye hides nothing. Nearest first is fastest.
RP_API void rp_occlusion_draw(const rp_kernels *kernels, rp_occlusion *buffer,
                              const rp_sight *sight, const rp_matrix *occluders, int count);

// Counter-clockwise from its front, which alone hides anything.
typedef struct rp_occluder_triangle {
    rp_vec3 corners[3];
    // For the edge from each corner to the next: a triangle that has the same edge the other way
    // round, or -1. An edge with none leaves a crack a pixel wide.
    int32_t neighbors[3];
} rp_occluder_triangle;

// Adds a mesh of any shape to what rp_occlusion_draw drew. What is less than `near_clip` metres
// ahead, which must be more than 0, is cut away.
RP_API void rp_occlusion_add_mesh(const rp_kernels *kernels, rp_occlusion *buffer,
                                  const rp_occluder_triangle *triangles, int count,
                                  const rp_matrix *matrix, float near_clip);

// Sets visible[i] to whether at least `least_pixels` (0 selects 1) of the rectangle round bounds[i]
// pass. Bounds that reach behind the eye are visible.
RP_API void rp_occlusion_test(const rp_kernels *kernels, const rp_occlusion *buffer,
                              const rp_bounds *bounds, int count, int least_pixels, bool *visible);

// 1 over the metres ahead beyond which a pixel is hidden, or 0. Row 0 is at the top.
RP_API float rp_occlusion_nearness(const rp_occlusion *buffer, int x, int y);
