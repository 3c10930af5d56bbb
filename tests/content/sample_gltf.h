// Small glTF files for tests to write and load.
#pragma once

#include "model.h"
#include "test.h"

enum { I8 = 5120, U8, I16, U16, U32 = 5125, F32, NORMALIZED = 1 << 16 };

// Start it zeroed.
typedef struct sample_gltf {
    uint8_t bytes[8192];
    size_t size;
    char views[8192], accessors[8192];
    int count;
} sample_gltf;

// Adds a view and an accessor of it. Both are numbered in the order that they are added.
void sample_add(sample_gltf *sample, int component, const char *type, const void *bytes,
                size_t size);
#define SAMPLE_ADD(sample, component, type, c_type, ...)                                           \
    sample_add(sample, component, type, (const c_type[]){__VA_ARGS__},                             \
               sizeof((const c_type[]){__VA_ARGS__}))
#define SAMPLE_FLOATS(sample, type, ...) SAMPLE_ADD(sample, F32, type, float, __VA_ARGS__)
// Adds an accessor alone, with these keys.
void sample_add_accessor(sample_gltf *sample, const char *keys);

// A .glb of the sample and `keys`, which is JSON with single quotes and no outer braces.
// Valid until the next call.
const uint8_t *sample_glb(const sample_gltf *sample, const char *keys, size_t *size);
// Fails the test if that does not load.
rp_model *sample_load(const sample_gltf *sample, const char *keys);

// Writes JSON with single quotes to the scratch folder, and makes that the search path.
void sample_write(const char *relative, const char *json);
// Makes a folder the whole search path.
void sample_search(const char *folder);

// Where a clip puts a joint, root motion included. With no clip, where it rests.
rp_matrix sample_joint(const rp_model *model, const char *clip, float ticks, const char *joint);
rp_vec3 sample_origin(const rp_model *model, const char *clip, float ticks, const char *joint);
// The same for a vertex of a part.
rp_vec3 sample_vertex(const rp_model *model, const char *clip, float ticks, int part, int vertex);
