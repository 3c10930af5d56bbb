// EXT_meshopt_compression. meshoptimizer asserts on sizes that the extension forbids, so they are
// checked first.
#include "gltf.h"

#include <meshoptimizer.h>

typedef enum packing { ATTRIBUTES, TRIANGLES, INDICES } packing;
typedef enum filter { UNFILTERED, OCTAHEDRAL, QUATERNION, EXPONENTIAL } filter;

enum { MAX_STRIDE = 256 }; // bytes

static bool suits(packing mode, filter kind, size_t count, size_t stride) {
    if (mode != ATTRIBUTES)
        return kind == UNFILTERED && (stride == 2 || stride == 4) &&
               (mode == INDICES || count % 3 == 0);
    if (kind == OCTAHEDRAL) return stride == 4 || stride == 8;
    if (kind == QUATERNION) return stride == 8;
    return stride > 0 && stride <= MAX_STRIDE && stride % 4 == 0;
}

gltf_bytes gltf_unpack(gltf *g, json_t *extension, gltf_bytes packed, size_t size) {
    static const char *const modes[] = {"ATTRIBUTES", "TRIANGLES", "INDICES", NULL};
    static const char *const filters[] = {"NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", NULL};
    static int (*const decoders[])(void *, size_t, size_t, const unsigned char *, size_t) = {
        meshopt_decodeVertexBuffer, meshopt_decodeIndexBuffer, meshopt_decodeIndexSequence};
    const packing mode = (packing)gltf_need_choice(g, extension, "mode", modes);
    const filter kind = (filter)gltf_choice(g, extension, "filter", filters);
    const size_t count = (size_t)gltf_need_integer(g, extension, "count");
    const size_t stride = (size_t)gltf_need_integer(g, extension, "byteStride");
    if (!suits(mode, kind, count, stride) || count * stride != size)
        gltf_fail(g, extension, NULL, RP_ERROR_INVALID,
                  "%zu items of %zu bytes do not suit its mode, its filter or its view", count,
                  stride);
    uint8_t *bytes = gltf_scratch(g, size, 1);
    if (!bytes) return (gltf_bytes){0};
    if (decoders[mode](bytes, count, stride, packed.data, packed.size) != 0) {
        gltf_fail(g, extension, NULL, RP_ERROR_SYNTAX, "its data is damaged");
        return (gltf_bytes){0};
    }
    if (kind == OCTAHEDRAL) meshopt_decodeFilterOct(bytes, count, stride);
    if (kind == QUATERNION) meshopt_decodeFilterQuat(bytes, count, stride);
    if (kind == EXPONENTIAL) meshopt_decodeFilterExp(bytes, count, stride);
    return (gltf_bytes){bytes, size};
}
