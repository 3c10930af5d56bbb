// Finds boxes that lie within a mesh, to hide what is behind it.
#pragma once

#include "model.h"

enum { RP_MESH_OCCLUDERS = 4 };

// In its mesh's space. It hides nothing from an eye that can see into the piece that holds it.
typedef struct rp_occluder {
    rp_bounds box;
    rp_bounds piece; // round that piece of the mesh
    bool open_below; // the piece has no underside
} rp_occluder;

// Writes the largest, at most one for each closed piece of the mesh, and returns how many. A piece
// that is far from convex has none.
int rp_mesh_find_occluders(const rp_mesh *mesh, rp_occluder found[RP_MESH_OCCLUDERS]);

// Whether the model's opaque, rigid parts hide `occluder->box`, which is in the model's space, from
// every side but perhaps below. It fills in the rest of the occluder. `rest` is the rest pose.
bool rp_model_encloses(const rp_model *model, const rp_matrix *rest, rp_occluder *occluder);
