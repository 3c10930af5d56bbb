// Coarser versions of a mesh, which share its vertices.
#pragma once

#include "model.h"

enum { RP_MAX_LODS = 6 };

typedef struct rp_lod {
    int first_triangle, triangle_count;
    float error; // how far it strays from the mesh, in the mesh's units
} rp_lod;

// The first is the mesh itself, and each of the others has far fewer triangles than the last.
typedef struct rp_lods {
    rp_lod items[RP_MAX_LODS];
    int count;
} rp_lods;

// Returns the indices of them all, or NULL for want of memory. Free them with rp_free.
uint32_t *rp_mesh_make_lods(const rp_mesh *mesh, const rp_material *material, rp_lods *lods);
// Makes one level's triangles share every vertex that is in the same place in every pose, for a
// pass that needs nothing else of them.
void rp_mesh_weld(const rp_mesh *mesh, uint32_t *indices, int triangle_count);
// The same, and then puts them in the order that suits that.
void rp_mesh_weld_for_depth(const rp_mesh *mesh, uint32_t *indices, int triangle_count);
// The coarsest whose error is within the tolerance.
int rp_lods_choose(const rp_lods *lods, float tolerance);
