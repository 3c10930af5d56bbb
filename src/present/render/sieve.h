// A software driver spends far longer on a triangle than it takes to tell that the triangle shows
// in no pixel, as most of a far fighter's do not. A sieve finds those, so that it is given only the
// rest.
#pragma once

#include "model.h"

typedef float rp_four __attribute__((vector_size(16), aligned(4)));

// One level of a mesh.
typedef struct rp_sieve rp_sieve;

// NULL if it is not worth sifting, or cannot be. Free it with rp_free.
rp_sieve *rp_sieve_create(const rp_mesh *mesh, const uint32_t *indices, int triangle_count);
// How many of rp_four a sifting needs for scratch.
int rp_sieve_scratch(const rp_sieve *sieve);

// From the mesh to (x, y, depth, 1), with the first two in pixels, times clip space's w.
typedef struct rp_to_screen {
    rp_four columns[4];
} rp_to_screen;

typedef struct rp_sifting {
    const rp_to_screen *bones; // one for each of its skin's, or just one
    bool is_skinned;
    int width, height; // pixels, each sampled once, at its middle
    float front;       // the sign of a drawn triangle's area, or 0 if both sides are drawn
    bool depth_only;   // so vertices that are in the same place are as good as one another
    // For each pixel and three more, a depth beyond which it is surely hidden. It may be NULL.
    float *depths;
    bool is_opaque; // so it adds to those
    rp_four *scratch;
} rp_sifting;

// Writes the indices of the triangles that may show, in order, and returns how many triangles.
int rp_sift(const rp_sieve *sieve, const rp_sifting *sifting, uint32_t *indices);
