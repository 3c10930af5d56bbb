// Writes the baker's meshes, skeletons and clips as a binary glTF file.
#pragma once

#include "glb_parts.h"
#include "mesh/bake_mesh.h"
#include "skeleton.h"

enum { GLB_MAX_MATERIALS = 64 };

// A userdata, so that an error halfway frees it.
typedef struct glb_writer {
    glb_file file;                 // first, so that a failure can find the table
    bake_table table;              // the `model` call
    const bake_skeleton *skeleton; // or NULL; its joints are the first nodes
    const bake_material *materials[GLB_MAX_MATERIALS];
    int material_count;
} glb_writer;

glb_writer *glb_push(bake_table table);
void glb_write(glb_writer *glb, const char *name);

int glb_add_material(glb_writer *glb, const bake_material *material);
int glb_add_mesh(glb_writer *glb, const bake_mesh *mesh, const char *name);
// Adds the joints' nodes and the skin.
void glb_add_skeleton(glb_writer *glb);
void glb_add_clip(glb_writer *glb, const bake_clip *clip);
