// A binary glTF file being put together.
#pragma once

#include "mesh/bake_mesh.h"
#include "skeleton.h"

#include <jansson.h>

enum { GLB_MAX_MATERIALS = 64 };

// OpenGL's numbers, which glTF uses.
enum { GLB_BYTE = 5121, GLB_SHORT = 5123, GLB_INT = 5125, GLB_FLOAT = 5126 };
enum { GLB_VERTICES = 34962, GLB_INDICES = 34963 };

// A userdata, so that an error halfway frees it.
typedef struct glb_writer {
    bake_table table; // the `model` call
    json_t *root;
    char *bytes; // the binary chunk
    size_t size, room;
    const bake_skeleton *skeleton; // or NULL; its joints are the first nodes
    const bake_material *materials[GLB_MAX_MATERIALS];
    int material_count;
} glb_writer;

typedef struct glb_array {
    const void *items;
    size_t stride; // bytes from one item to the next; 0 if they are packed
    int count;
    int component, width; // such as GLB_FLOAT and 3
    int target;           // or 0
    bool normalized, bounded;
} glb_array;

glb_writer *glb_push(bake_table table);
// Appends to one of the file's top-level lists, takes the reference, and returns its index.
int glb_add(glb_writer *glb, const char *list, json_t *item);
// Copies the items into the binary chunk, and returns their accessor.
int glb_add_array(glb_writer *glb, glb_array array);
json_t *glb_vector(rp_vec3 v);
void glb_write(glb_writer *glb, const char *name);

int glb_add_material(glb_writer *glb, const bake_material *material);
int glb_add_mesh(glb_writer *glb, const bake_mesh *mesh, const char *name);
// Adds the joints' nodes and the skin.
void glb_add_skeleton(glb_writer *glb);
void glb_add_clip(glb_writer *glb, const bake_clip *clip);
