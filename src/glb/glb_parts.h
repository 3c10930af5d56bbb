// The parts of a glTF file that the baker and the converter both write.
#pragma once

#include "glb_file.h"

typedef struct glb_attribute {
    const char *name;
    const void *first; // the first vertex's
    int component, width;
    bool wanted, normalized;
} glb_attribute;

// Triangles, whose vertices are one array of structs.
typedef struct glb_primitive {
    const glb_attribute *attributes; // the first is POSITION
    int attribute_count;
    size_t vertex_size;
    int vertex_count;
    const uint32_t *indices;
    int index_count;
    int material;
} glb_primitive;

// Copies its arrays into the binary chunk, and appends it to a mesh's list.
void glb_add_primitive(glb_file *glb, json_t *primitives, const glb_primitive *primitive);

// Appends a channel, and its sampler of two accessors, to an animation's lists.
void glb_add_channel(json_t *channels, json_t *samplers, int node, const char *path, int times,
                     int values);
