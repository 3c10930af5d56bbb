// The one decoder. Every accessor becomes floats, which hold any index below our limits exactly.
#include "gltf.h"

#include <string.h>

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT = 5125, FLOAT };

static const char *const type_names[] = {"SCALAR", "VEC2", "VEC3", "VEC4", "MAT4", NULL};
static const int type_widths[] = {1, 2, 3, 4, 16};

typedef struct layout {
    int component;
    bool normalized;
    int count, width;
} layout;

// Bytes, or 0 for a type that glTF lacks.
static size_t component_size(int component) {
    switch (component) {
    case BYTE:
    case UNSIGNED_BYTE: return 1;
    case SHORT:
    case UNSIGNED_SHORT: return 2;
    case UNSIGNED_INT:
    case FLOAT: return 4;
    default: return 0;
    }
}

// A normalized integer is a share of its type's largest value.
static float decode_integer(const uint8_t *bytes, int component, bool normalized) {
    uint32_t bits = 0;
    const size_t size = component_size(component);
    for (size_t i = 0; i < size; i++) bits |= (uint32_t)bytes[i] << 8 * i;
    const int64_t range = (int64_t)1 << 8 * size;
    const int64_t largest = (component == BYTE || component == SHORT ? range / 2 : range) - 1;
    const float value = (float)(bits > largest ? bits - range : bits); // two's complement
    return normalized ? rp_max(value / (float)largest, -1) : value;
}

static int read_component_type(gltf *g, json_t *owner) {
    const int type = gltf_need_integer(g, owner, "componentType");
    if (!component_size(type))
        gltf_fail(g, owner, "componentType", RP_ERROR_INVALID, "cannot be %d", type);
    return type;
}

// Decodes the items that `owner` places by its "bufferView" and "byteOffset".
static float *decode(gltf *g, json_t *owner, layout items) {
    int view_stride;
    const gltf_bytes view = gltf_read_view(g, owner, &view_stride);
    const size_t offset = (size_t)gltf_integer(g, owner, "byteOffset", 0);
    const size_t size = component_size(items.component), width = (size_t)items.width;
    const size_t stride = view_stride ? (size_t)view_stride : size * width;
    const uint64_t end = offset + (uint64_t)stride * (uint64_t)(items.count - 1) + size * width;
    if (stride < size * width)
        gltf_fail(g, owner, NULL, RP_ERROR_INVALID,
                  "its items have %zu bytes, but its view's stride is %zu", size * width, stride);
    if (end > view.size)
        gltf_fail(g, owner, NULL, RP_ERROR_INVALID, "%d items run past the %zu bytes of its view",
                  items.count, view.size);
    float *numbers = gltf_scratch(g, (size_t)items.count, width * sizeof *numbers);
    for (size_t i = 0; numbers && view.data && i < (size_t)items.count; i++) {
        const uint8_t *item = view.data + offset + i * stride;
        for (size_t j = 0; j < width; j++) {
            float *number = &numbers[i * width + j];
            if (items.component == FLOAT)
                memcpy(number, item + j * size, sizeof *number);
            else
                *number = decode_integer(item + j * size, items.component, items.normalized);
            if (rp_is_finite(*number)) continue;
            gltf_fail(g, owner, NULL, RP_ERROR_INVALID, "item %zu is NaN or infinite", i);
            return NULL;
        }
    }
    return numbers;
}

static int read_count(gltf *g, json_t *owner) {
    const int count = gltf_need_integer(g, owner, "count");
    if (count == 0) gltf_fail(g, owner, "count", RP_ERROR_INVALID, "must be at least 1");
    return count;
}

static void apply_sparse(gltf *g, json_t *sparse, layout items, float *numbers) {
    json_t *indices = gltf_need_object(g, sparse, "indices");
    json_t *values = gltf_need_object(g, sparse, "values");
    layout changed = items;
    changed.count = read_count(g, sparse);
    const layout places = {read_component_type(g, indices), false, changed.count, 1};
    if (g->failed) return;
    const float *targets = decode(g, indices, places);
    const float *sources = decode(g, values, changed);
    const size_t width = (size_t)items.width;
    for (size_t i = 0; targets && sources && i < (size_t)changed.count; i++) {
        const int32_t target = rp_floor(targets[i]);
        if (target < 0 || target >= items.count) {
            gltf_fail(g, indices, NULL, RP_ERROR_INVALID, "names item %.0f of %d",
                      (double)targets[i], items.count);
            return;
        }
        memcpy(numbers + (size_t)target * width, sources + i * width, width * sizeof *numbers);
    }
}

static gltf_values decode_accessor(gltf *g, json_t *accessor) {
    layout items;
    items.component = read_component_type(g, accessor);
    items.normalized = gltf_flag(g, accessor, "normalized");
    items.count = read_count(g, accessor);
    items.width = type_widths[gltf_need_choice(g, accessor, "type", type_names)];
    json_t *sparse = gltf_object(g, accessor, "sparse");
    if (g->failed) return (gltf_values){0};
    float *numbers =
        json_object_get(accessor, "bufferView")
            ? decode(g, accessor, items)
            : gltf_scratch(g, (size_t)items.count, (size_t)items.width * sizeof(float));
    if (numbers && sparse) apply_sparse(g, sparse, items, numbers);
    return (gltf_values){numbers, items.count, items.width};
}

gltf_values gltf_read_accessor(gltf *g, json_t *owner, const char *key, int min_width,
                               int max_width) {
    const int index = gltf_index(g, owner, key, GLTF_ACCESSORS);
    if (g->failed || index == RP_NONE) return (gltf_values){0};
    gltf_values *values = &g->accessors[index];
    if (!values->data) *values = decode_accessor(g, gltf_item(g, GLTF_ACCESSORS, index));
    if (values->width < min_width || values->width > max_width)
        gltf_fail(g, owner, key, RP_ERROR_INVALID,
                  "needs items of %d numbers, but those of accessors[%d] have %d", min_width, index,
                  values->width);
    return g->failed ? (gltf_values){0} : *values;
}

int gltf_accessor_count(gltf *g, json_t *owner, const char *key) {
    json_t *accessor = gltf_item(g, GLTF_ACCESSORS, gltf_index(g, owner, key, GLTF_ACCESSORS));
    return accessor ? read_count(g, accessor) : 0;
}
