#include "glb_file.h"

#include <stdlib.h>
#include <string.h>

json_t *glb_list(json_t *owner, const char *key) {
    if (!json_object_get(owner, key)) json_object_set_new(owner, key, json_array());
    return json_object_get(owner, key);
}

int glb_add(glb_file *glb, const char *list, json_t *item) {
    if (!item) glb->fail(glb, list, "a name is not UTF-8, or a number is not finite");
    json_t *items = glb_list(glb->root, list);
    json_array_append_new(items, item);
    return (int)json_array_size(items) - 1;
}

json_t *glb_vector(rp_vec3 v) {
    return json_pack("[fff]", v.x, v.y, v.z);
}

static size_t padded(size_t size) {
    return (size + 3) & ~(size_t)3;
}

static char *extend(glb_file *glb, size_t size) {
    const size_t start = glb->size;
    glb->size += padded(size);
    if (glb->size > glb->room) {
        char *grown = realloc(glb->bytes, glb->size * 2);
        if (!grown) glb->fail(glb, NULL, "out of memory");
        glb->bytes = grown;
        glb->room = glb->size * 2;
    }
    return memset(glb->bytes + start, 0, padded(size));
}

static void add_bounds(json_t *accessor, const char *bytes, int count, int width) {
    json_t *lows = json_array(), *highs = json_array();
    for (int axis = 0; axis < width; axis++) {
        float low = 3e38f, high = -3e38f, value;
        for (int i = 0; i < count; i++) {
            memcpy(&value, bytes + (size_t)(i * width + axis) * sizeof value, sizeof value);
            low = rp_min(low, value);
            high = rp_max(high, value);
        }
        json_array_append_new(lows, json_real(low));
        json_array_append_new(highs, json_real(high));
    }
    json_object_set_new(accessor, "min", lows);
    json_object_set_new(accessor, "max", highs);
}

static json_t *make_view(size_t offset, size_t size) {
    return json_pack("{sisIsI}", "buffer", 0, "byteOffset", (json_int_t)offset, "byteLength",
                     (json_int_t)size);
}

size_t glb_append(glb_file *glb, const void *bytes, size_t size) {
    const size_t offset = glb->size;
    if (size > 0) memcpy(extend(glb, size), bytes, size);
    return offset;
}

int glb_add_view(glb_file *glb, const void *bytes, size_t size) {
    return glb_add(glb, "bufferViews", make_view(glb_append(glb, bytes, size), size));
}

int glb_add_array(glb_file *glb, glb_array array) {
    static const char *const types[] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    const size_t component = array.component == GLB_BYTE ? 1 : array.component == GLB_SHORT ? 2 : 4;
    const size_t item = component * (size_t)array.width, count = (size_t)array.count;
    const size_t offset = glb->size, stride = array.stride ? array.stride : item;
    char *bytes = extend(glb, item * count);
    for (size_t i = 0; i < count; i++)
        memcpy(bytes + i * item, (const char *)array.items + i * stride, item);
    json_t *view = make_view(offset, item * count);
    if (array.target) json_object_set_new(view, "target", json_integer(array.target));
    json_t *accessor =
        json_pack("{sisisiss}", "bufferView", glb_add(glb, "bufferViews", view), "componentType",
                  array.component, "count", array.count, "type", types[array.width]);
    if (array.normalized) json_object_set_new(accessor, "normalized", json_true());
    if (array.bounded) add_bounds(accessor, bytes, array.count, array.width);
    return glb_add(glb, "accessors", accessor);
}

void glb_finish(glb_file *glb) {
    if (glb->size > 0) {
        json_array_insert_new(glb_list(glb->root, "buffers"), 0,
                              json_pack("{sI}", "byteLength", (json_int_t)glb->size));
    }
    const size_t flags = JSON_COMPACT | JSON_REAL_PRECISION(9), binary_size = glb->size;
    const size_t text_size = padded(json_dumpb(glb->root, NULL, 0, flags));
    const uint32_t chunk[] = {(uint32_t)binary_size, 0x004E4942}; // "BIN"
    const size_t chunk_size = binary_size > 0 ? sizeof chunk : 0;
    const size_t start = 20 + text_size + chunk_size;
    const uint32_t header[] = {0x46546C67, 2, (uint32_t)(start + binary_size), // "glTF", version
                               (uint32_t)text_size, 0x4E4F534A};               // "JSON"
    extend(glb, start);
    memmove(glb->bytes + start, glb->bytes, binary_size);
    char *text = glb->bytes + sizeof header;
    memcpy(glb->bytes, header, sizeof header);
    json_dumpb(glb->root, memset(text, ' ', text_size), text_size, flags);
    memcpy(text + text_size, chunk, chunk_size);
}

void glb_free(glb_file *glb) {
    json_decref(glb->root);
    free(glb->bytes);
}
