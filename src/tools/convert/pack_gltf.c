// A glTF file is not converted. The files that it names are moved inside it, and the rest is kept.
#include "conversion.h"

#include "gltf/gltf.h"

#include <string.h>

// Where a buffer's bytes are in the output.
typedef struct new_place {
    json_int_t buffer, offset, size;
} new_place;

// 12.0 is as good as 12. It is 0 without the key, and -1 for anything but a count.
static json_int_t whole(const json_t *owner, const char *key) {
    const json_t *value = json_object_get(owner, key);
    const double number = json_number_value(value);
    if (value && !json_is_number(value)) return -1;
    return number >= 0 && number <= INT32_MAX && number == (int32_t)number ? (int32_t)number : -1;
}

// NULL if it names no file.
static const char *file_named(conversion *c, const json_t *owner) {
    const char *uri = json_string_value(json_object_get(owner, "uri"));
    if (!uri || !strncmp(uri, "data:", 5)) return NULL;
    char *path = convert_array(c, strlen(uri) + 1, 1);
    gltf_decode_percents(uri, path);
    return path;
}

// The others, which are data URIs or hold nothing, follow the binary chunk in `kept`.
static new_place move_buffer(conversion *c, json_t *buffer, gltf_bytes bytes, json_t *kept) {
    const char *path = file_named(c, buffer);
    const json_int_t size = whole(buffer, "byteLength");
    if (path) {
        const convert_bytes file = convert_read(c, convert_find(c, path, false));
        if (!file.data)
            convert_fail(
                c,
                "its data, %s, is missing; put it beside the model, or name a folder above "
                "both with --within",
                path);
        bytes = (gltf_bytes){(const uint8_t *)file.data, file.size};
    } else if (!bytes.data || json_object_get(buffer, "uri")) {
        json_array_append(kept, buffer);
        return (new_place){(json_int_t)json_array_size(kept), 0, size};
    }
    if (size < 0 || (size_t)size > bytes.size)
        convert_fail(c, "%s is cut short at %zu bytes", path ? path : "its data", bytes.size);
    return (new_place){0, (json_int_t)glb_append(&c->glb, bytes.data, (size_t)size), size};
}

static void move_view(const conversion *c, json_t *view, const new_place *places, size_t count) {
    if (!view) return;
    const json_int_t index = whole(view, "buffer");
    const json_int_t offset = whole(view, "byteOffset");
    const json_int_t size = whole(view, "byteLength");
    if (index < 0 || (size_t)index >= count || offset < 0 || size < 0 ||
        size > places[index].size || offset > places[index].size - size)
        convert_fail(c, "bufferViews: one lies outside its buffer");
    json_object_set_new(view, "buffer", json_integer(places[index].buffer));
    json_object_set_new(view, "byteOffset", json_integer(places[index].offset + offset));
}

static void move_buffers(conversion *c, gltf_bytes chunk) {
    const json_t *buffers = json_object_get(c->glb.root, "buffers");
    const json_t *views = json_object_get(c->glb.root, "bufferViews");
    const size_t count = json_array_size(buffers);
    new_place *places = convert_array(c, count, sizeof *places);
    json_t *kept = json_array();
    for (size_t i = 0; i < count; i++)
        places[i] = move_buffer(c, json_array_get(buffers, i), i ? (gltf_bytes){0} : chunk, kept);
    if (c->glb.size == 0) glb_append(&c->glb, "", 1); // so that there is a first buffer
    for (size_t i = 0; i < json_array_size(views); i++) {
        json_t *view = json_array_get(views, i);
        move_view(c, view, places, count);
        move_view(c,
                  json_object_get(json_object_get(view, "extensions"), "EXT_meshopt_compression"),
                  places, count);
    }
    json_object_set_new(c->glb.root, "buffers", kept);
}

// A material may name a texture that has no image.
static void forget_image(json_t *owner, size_t image) {
    if (whole(owner, "source") == (json_int_t)image) json_object_del(owner, "source");
    json_t *extensions = json_object_get(owner, "extensions");
    for (void *at = json_object_iter(extensions); at; at = json_object_iter_next(extensions, at))
        forget_image(json_object_iter_value(at), image);
}

static void move_images(conversion *c) {
    const json_t *images = json_object_get(c->glb.root, "images");
    const json_t *textures = json_object_get(c->glb.root, "textures");
    for (size_t i = 0; i < json_array_size(images); i++) {
        json_t *image = json_array_get(images, i);
        const char *path = file_named(c, image);
        if (!path) continue;
        json_object_del(image, "name"); // the renderer would go by it, and it may say ".tga"
        if (convert_embed_image(c, image, path))
            json_object_del(image, "uri");
        else
            for (size_t t = 0; t < json_array_size(textures); t++)
                forget_image(json_array_get(textures, t), i);
    }
}

void convert_pack_gltf(conversion *c, convert_bytes file) {
    gltf g = {.path = c->name};
    if (!gltf_open_container(&g, (gltf_bytes){(const uint8_t *)file.data, file.size})) {
        const char *cause = g.error.message + strlen(c->name);
        convert_fail(c, "%s", cause + strspn(cause, ": "));
    }
    if (!json_is_object(g.root)) convert_fail(c, "not a .gltf or .glb file");
    c->glb.root = g.root;
    move_buffers(c, g.binary);
    move_images(c);
}
