// The container, .gltf or .glb, and the order in which a file is read.
#include "gltf.h"

#include "json_text.h"

#include <string.h>

enum {
    HEADER_SIZE = 12,      // "glTF", the version and the file's size
    CHUNK_HEADER_SIZE = 8, // its size and its kind
    OPENING_SIZE = 16,     // bytes within which a text file must show a brace
};

static const char *const known_extensions[] = {
    "EXT_meshopt_compression", "EXT_texture_webp",      "KHR_materials_emissive_strength",
    "KHR_mesh_quantization",   "KHR_texture_transform", "KHR_materials_pbrSpecularGlossiness",
    "MSFT_texture_dds",        "KHR_lights_punctual", // left out, but Blender marks it required
};

static uint32_t word_at(const uint8_t *bytes) {
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static bool split_glb(gltf_bytes file, gltf_bytes *json, gltf_bytes *binary, rp_error *error) {
    const size_t size = file.size < HEADER_SIZE ? HEADER_SIZE : word_at(file.data + 8);
    if (size > file.size)
        return rp_fail(error, RP_ERROR_SYNTAX, "cut short: it has %zu of its %zu bytes", file.size,
                       size);
    if (word_at(file.data + 4) != 2)
        return rp_fail(error, RP_ERROR_UNSUPPORTED, "a GLB of version %u; only version 2 is read",
                       word_at(file.data + 4));
    *json = (gltf_bytes){0};
    for (size_t at = HEADER_SIZE; at + CHUNK_HEADER_SIZE <= size;) {
        const uint8_t *kind = file.data + at + 4;
        const gltf_bytes chunk = {kind + 4, word_at(file.data + at)};
        at += CHUNK_HEADER_SIZE;
        if (chunk.size > size - at)
            return rp_fail(error, RP_ERROR_SYNTAX, "a chunk runs past the end of the file");
        if (!json->data && !memcmp(kind, "JSON", 4)) *json = chunk;
        if (!binary->data && !memcmp(kind, "BIN", 4)) *binary = chunk;
        at += chunk.size;
    }
    // Some exporters pad with zeros where the specification asks for spaces.
    while (json->size > 0 && !json->data[json->size - 1]) json->size--;
    return json->data || rp_fail(error, RP_ERROR_SYNTAX, "a GLB with no JSON chunk");
}

bool gltf_open_container(gltf *g, gltf_bytes file) {
    gltf_bytes json = file;
    const bool is_glb = file.size >= 4 && !memcmp(file.data, "glTF", 4);
    if (is_glb && !split_glb(file, &json, &g->binary, &g->error))
        return rp_fail_in(&g->error, "%s", g->path);
    if (g->may_lift && json.size > 0) json = gltf_lift_data(g, json);
    if (g->failed) return false;
    g->root = rp_json_parse_exported(g->path, (const char *)json.data, json.size, &g->error);
    const size_t opening = file.size < OPENING_SIZE ? file.size : OPENING_SIZE;
    if (!g->root && !is_glb && opening > 0 && !memchr(file.data, '{', opening))
        return rp_fail(&g->error, RP_ERROR_SYNTAX, "%s: not a .gltf or .glb file", g->path);
    return g->root != NULL;
}

static bool is_known(const char *extension) {
    for (int i = 0; extension && i < RP_COUNT(known_extensions); i++)
        if (!strcmp(extension, known_extensions[i])) return true;
    return false;
}

static void check_version(gltf *g) {
    json_t *asset = gltf_need_object(g, g->root, "asset");
    const char *version = gltf_need_text(g, asset, "version");
    if (strncmp(version, "2.", 2) != 0)
        gltf_fail(g, asset, "version", RP_ERROR_UNSUPPORTED, "is \"%s\"; only glTF 2 is read",
                  version);
    if (strcmp(gltf_text(g, asset, "minVersion", "2.0"), "2.0") != 0)
        gltf_fail(g, asset, "minVersion", RP_ERROR_UNSUPPORTED, "only glTF 2.0 is read");
    json_t *required = gltf_array(g, g->root, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        if (!is_known(name))
            gltf_fail(g, required, NULL, RP_ERROR_UNSUPPORTED,
                      "%s is not supported; export the file without it", name ? name : "an item");
    }
}

static void prepare(gltf *g) {
    gltf_find_lists(g);
    const size_t accessor_count = gltf_count(g, GLTF_ACCESSORS);
    g->buffers = gltf_scratch(g, gltf_count(g, GLTF_BUFFERS), sizeof *g->buffers);
    g->unpacked = gltf_scratch(g, gltf_count(g, GLTF_VIEWS), sizeof *g->unpacked);
    g->accessors = gltf_scratch(g, accessor_count, sizeof *g->accessors);
    g->accessor_ticks = gltf_scratch(g, accessor_count, sizeof *g->accessor_ticks);
}

static void (*const steps[])(gltf *) = {
    check_version,      prepare,         gltf_read_materials,
    gltf_read_meshes,   gltf_read_nodes, gltf_read_animations,
    gltf_choose_joints, gltf_read_skins, gltf_read_parts,
    gltf_measure,       gltf_bake_clips,
};

bool gltf_read(gltf *g, gltf_bytes file) {
    g->model = rp_allocate(NULL, sizeof *g->model, &g->error);
    g->failed = !g->model || !gltf_open_container(g, file);
    for (int i = 0; i < RP_COUNT(steps) && !g->failed; i++) steps[i](g);
    return !g->failed;
}

void gltf_close(gltf *g) {
    json_decref(g->root);
    rp_arena_free(&g->scratch);
    rp_model_free(g->model);
}

rp_model *gltf_take_model(gltf *g, gltf_bytes file, rp_error *error) {
    g->may_lift = true;
    rp_model *model = gltf_read(g, file) ? g->model : NULL;
    if (model) g->model = NULL;
    if (!model && error) *error = g->error;
    gltf_close(g);
    return model;
}

rp_model *rp_model_parse(const char *path, const void *bytes, size_t size, rp_error *error) {
    return gltf_take_model(&(gltf){.path = path}, (gltf_bytes){bytes, size}, error);
}
