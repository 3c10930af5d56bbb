// A binary glTF file being put together.
#pragma once

#include <jansson.h>
#include <riposte/math.h>

// OpenGL's numbers, which glTF uses.
enum { GLB_BYTE = 5121, GLB_SHORT = 5123, GLB_INT = 5125, GLB_FLOAT = 5126 };
enum { GLB_VERTICES = 34962, GLB_INDICES = 34963 };

// Set `root` and `fail`, and leave the rest zero.
typedef struct glb_file {
    json_t *root;
    char *bytes; // the binary chunk
    size_t size, room;
    // Must not return. `list` names the part of the file at fault, or is NULL.
    __attribute__((noreturn)) void (*fail)(struct glb_file *glb, const char *list,
                                           const char *cause);
} glb_file;

typedef struct glb_array {
    const void *items;
    size_t stride; // bytes from one item to the next; 0 if they are packed
    int count;
    int component, width; // such as GLB_FLOAT and 3
    int target;           // or 0
    bool normalized, bounded;
} glb_array;

// The array under a key, which it makes if need be.
json_t *glb_list(json_t *owner, const char *key);
// Appends to one of the file's top-level lists, takes the reference, and returns its index.
int glb_add(glb_file *glb, const char *list, json_t *item);
// Copies the items into the binary chunk, and returns their accessor.
int glb_add_array(glb_file *glb, glb_array array);
json_t *glb_vector(rp_vec3 v);
// Each copies bytes into the binary chunk. The first returns their offset, and the second a view.
size_t glb_append(glb_file *glb, const void *bytes, size_t size);
int glb_add_view(glb_file *glb, const void *bytes, size_t size);
// Turns `bytes` and `size` into the whole file. A binary chunk becomes the first buffer.
void glb_finish(glb_file *glb);
void glb_free(glb_file *glb);
