// Finds boxes and triangles that lie within a mesh, to hide what is behind it.
#pragma once

#include "model.h"

#include <riposte/occlusion.h>
#include <riposte/octree.h>

enum { RP_MESH_OCCLUDERS = 4 };

// Triangles that hide what is behind them.
typedef struct rp_facade {
    rp_vec3 areas; // about what they show along each axis
    int count;
    rp_occluder_triangle triangles[];
} rp_facade;

// In its mesh's space. It hides nothing from an eye that can see into the piece that holds it.
typedef struct rp_occluder {
    rp_bounds box;
    rp_bounds piece;         // round that piece of the mesh
    bool open_below;         // the piece has no underside
    const rp_facade *facade; // in place of the box, which is then round it; or NULL
} rp_occluder;

// Writes the largest, at most one for each closed piece of the mesh, and returns how many. A piece
// that is far from convex has none.
int rp_mesh_find_occluders(const rp_mesh *mesh, rp_occluder found[RP_MESH_OCCLUDERS]);
// The area of its largest side.
float rp_largest_face(rp_bounds bounds);

// All of those triangles of the mesh, or NULL for want of memory. Free it with rp_free.
rp_facade *rp_facade_of(const rp_mesh *mesh, const uint32_t *indices, int triangle_count);
// Only the few largest, or NULL if they would hide little. Being a part of what is drawn, they are
// never larger than it, whatever its shape.
rp_facade *rp_facade_of_largest(const rp_mesh *mesh, const uint32_t *indices, int triangle_count);

// An opaque mesh round an occluder.
typedef struct rp_cover {
    const rp_mesh *mesh;
    rp_matrix matrix; // into the occluder's space
    bool double_sided;
} rp_cover;

// Whether they hide the occluder's box or facade from every side but perhaps below. It fills in
// the rest of the occluder.
bool rp_covers_enclose(const rp_cover *covers, int count, rp_occluder *occluder);

// Of so many bounds, `stride` bytes apart, or NULL for want of memory. Free it with rp_free.
rp_octree *rp_octree_of(const rp_bounds *first, int count, size_t stride);
