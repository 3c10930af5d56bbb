// Reads JSON, and checks each value's type and range.
#include "gltf.h"

#include <float.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    SUFFIXES_SIZE = 256, // bytes that a name may grow by until it is unique
    SUFFIX_SIZE = sizeof ".-2147483648",
};

static const char *const list_keys[GLTF_LIST_COUNT] = {
    "accessors", "animations", "buffers", "images", "materials", "meshes",
    "nodes",     "samplers",   "scenes",  "skins",  "textures",  "bufferViews",
};

void gltf_find_lists(gltf *g) {
    for (int i = 0; i < GLTF_LIST_COUNT; i++) g->lists[i] = gltf_objects(g, g->root, list_keys[i]);
}

size_t gltf_count(const gltf *g, gltf_list list) {
    return json_array_size(g->lists[list]);
}

json_t *gltf_item(const gltf *g, gltf_list list, int index) {
    return index == RP_NONE ? NULL : json_array_get(g->lists[list], (size_t)index);
}

json_t *gltf_require(gltf *g, json_t *owner, const char *key) {
    if (!json_object_get(owner, key)) gltf_fail(g, owner, key, RP_ERROR_INVALID, "is missing");
    return owner;
}

static json_t *typed(gltf *g, json_t *owner, const char *key, json_type type, const char *what) {
    json_t *value = json_object_get(owner, key);
    if (!value || json_typeof(value) == type) return value;
    gltf_fail(g, owner, key, RP_ERROR_INVALID, "must be %s", what);
    return NULL;
}

json_t *gltf_object(gltf *g, json_t *owner, const char *key) {
    return typed(g, owner, key, JSON_OBJECT, "an object");
}

json_t *gltf_array(gltf *g, json_t *owner, const char *key) {
    return typed(g, owner, key, JSON_ARRAY, "an array");
}

json_t *gltf_objects(gltf *g, json_t *owner, const char *key) {
    json_t *array = gltf_array(g, owner, key);
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (json_is_object(json_array_get(array, i))) continue;
        gltf_fail(g, owner, key, RP_ERROR_INVALID, "item %zu must be an object", i);
        return NULL;
    }
    return array;
}

json_t *gltf_extension(gltf *g, json_t *owner, const char *name) {
    return gltf_object(g, gltf_object(g, owner, "extensions"), name);
}

const char *gltf_text(gltf *g, json_t *owner, const char *key, const char *fallback) {
    const json_t *value = typed(g, owner, key, JSON_STRING, "text");
    return value ? json_string_value(value) : fallback;
}

bool gltf_flag(gltf *g, json_t *owner, const char *key) {
    const json_t *value = json_object_get(owner, key);
    if (value && !json_is_boolean(value))
        gltf_fail(g, owner, key, RP_ERROR_INVALID, "must be true or false");
    return json_is_true(value);
}

// 12.0 is as good as 12.
static int whole(gltf *g, json_t *owner, const char *key, const json_t *value, int fallback) {
    if (!value) return fallback;
    const double number = json_number_value(value);
    if (json_is_number(value) && number >= 0 && number <= INT_MAX && number == (int)number)
        return (int)number;
    gltf_fail(g, owner, key, RP_ERROR_INVALID, "takes whole numbers from 0 to %d", INT_MAX);
    return fallback;
}

int gltf_integer(gltf *g, json_t *owner, const char *key, int fallback) {
    return whole(g, owner, key, json_object_get(owner, key), fallback);
}

static float real(gltf *g, json_t *owner, const char *key, const json_t *value, float fallback) {
    if (!value) return fallback;
    const double number = json_number_value(value);
    if (json_is_number(value) && number >= -FLT_MAX && number <= FLT_MAX) return (float)number;
    gltf_fail(g, owner, key, RP_ERROR_INVALID, "takes numbers that fit a float");
    return fallback;
}

float gltf_number(gltf *g, json_t *owner, const char *key, float fallback) {
    return real(g, owner, key, json_object_get(owner, key), fallback);
}

bool gltf_numbers(gltf *g, json_t *owner, const char *key, float *numbers, int count) {
    const json_t *array = gltf_array(g, owner, key);
    if (!array) return false;
    if (json_array_size(array) != (size_t)count)
        return gltf_fail(g, owner, key, RP_ERROR_INVALID, "must have %d numbers, not %zu", count,
                         json_array_size(array));
    for (int i = 0; i < count; i++)
        numbers[i] = real(g, owner, key, json_array_get(array, (size_t)i), 0);
    return true;
}

int gltf_choice(gltf *g, json_t *owner, const char *key, const char *const *names) {
    const char *text = gltf_text(g, owner, key, names[0]);
    for (int i = 0; names[i]; i++)
        if (!strcmp(text, names[i])) return i;
    gltf_fail(g, owner, key, RP_ERROR_INVALID, "cannot be \"%s\"", text);
    return 0;
}

static int index_into(gltf *g, json_t *owner, const char *key, json_t *value, gltf_list list) {
    const int index = whole(g, owner, key, value, RP_NONE);
    if (index == RP_NONE || (size_t)index < gltf_count(g, list)) return index;
    gltf_fail(g, owner, key, RP_ERROR_INVALID, "there is no %s[%d]; the file has %zu",
              list_keys[list], index, gltf_count(g, list));
    return RP_NONE;
}

int gltf_index(gltf *g, json_t *owner, const char *key, gltf_list list) {
    return index_into(g, owner, key, json_object_get(owner, key), list);
}

int gltf_index_at(gltf *g, json_t *array, size_t position, gltf_list list) {
    return index_into(g, array, NULL, json_array_get(array, position), list);
}

json_t *gltf_need_object(gltf *g, json_t *owner, const char *key) {
    return gltf_object(g, gltf_require(g, owner, key), key);
}

const char *gltf_need_text(gltf *g, json_t *owner, const char *key) {
    return gltf_text(g, gltf_require(g, owner, key), key, "");
}

int gltf_need_integer(gltf *g, json_t *owner, const char *key) {
    return gltf_integer(g, gltf_require(g, owner, key), key, 0);
}

int gltf_need_choice(gltf *g, json_t *owner, const char *key, const char *const *names) {
    return gltf_choice(g, gltf_require(g, owner, key), key, names);
}

int gltf_need_index(gltf *g, json_t *owner, const char *key, gltf_list list) {
    return gltf_index(g, gltf_require(g, owner, key), key, list);
}

const char *gltf_unique_name(gltf *g, json_t *taken, const char *wanted, const char *kind,
                             int index) {
    const size_t size = strlen(wanted) + SUFFIXES_SIZE;
    char *name = gltf_scratch(g, size, 1);
    if (!name) return "";
    size_t length =
        (size_t)(*wanted ? sprintf(name, "%s", wanted) : sprintf(name, "%s%d", kind, index));
    while (json_object_get(taken, name) && length + SUFFIX_SIZE < size)
        length += (size_t)sprintf(name + length, ".%d", index);
    if (json_object_set_new_nocheck(taken, name, json_true()) != 0)
        gltf_fail(g, NULL, NULL, RP_ERROR_MEMORY, "out of memory");
    return name;
}
