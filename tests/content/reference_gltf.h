// A second reading of glTF animation, straight from the specification and in doubles. It shares no
// code with the engine's, trusts its input, and reads only keys that are plain floats.
#pragma once

typedef struct reference_gltf reference_gltf;

typedef struct reference_matrix {
    double rows[3][4];
} reference_matrix;

reference_gltf *reference_open(const char *path);
void reference_close(reference_gltf *file);
// The node that the engine would give this name, or -1.
int reference_find_node(const reference_gltf *file, const char *name);
// Selects an animation, and returns its length in seconds.
double reference_select(reference_gltf *file, int animation);
// Every node in scene space; at rest before any animation is selected. Valid until the next call.
const reference_matrix *reference_pose(reference_gltf *file, double seconds);
