// Where a file's bytes are: in its binary chunk, in a data URI or in another file.
#include "gltf.h"

#include "files.h"

#include <string.h>

static int hex_digit(char c) {
    if (c >= '0' && c <= '9') return c - '0';
    if (c >= 'A' && c <= 'F') return c - 'A' + 10;
    return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

// A "%" that starts no escape stands for itself, as exporters that do not escape mean it.
void gltf_decode_percents(const char *uri, char *text) {
    while (*uri) {
        const int high = *uri == '%' ? hex_digit(uri[1]) : -1;
        const int low = high >= 0 ? hex_digit(uri[2]) : -1;
        const bool is_escape = low >= 0 && high + low > 0;
        *text++ = (char)(is_escape ? high * 16 + low : *uri);
        uri += is_escape ? 3 : 1;
    }
}

gltf_bytes gltf_read_uri(gltf *g, json_t *owner, char *path, rp_error *missing) {
    const char *uri = gltf_need_text(g, owner, "uri");
    *path = 0;
    if (!strncmp(uri, "data:", 5)) return gltf_decode_data(g, owner, uri);
    g->names_files = true;
    char *relative = gltf_scratch(g, strlen(uri) + 1, 1);
    if (!relative) return (gltf_bytes){0};
    gltf_decode_percents(uri, relative);
    rp_error error;
    size_t size = 0;
    const bool shares = missing && g->shared;
    void *file = NULL;
    if (rp_path_resolve(path, g->path, relative, &error))
        file = shares ? rp_side_files_read(g->shared, path, &size, &error)
                      : rp_file_read(path, &size, &error);
    if (!file) {
        if (missing && error.code == RP_ERROR_NOT_FOUND)
            *missing = error;
        else
            gltf_blame(g, owner, "uri", &error);
        return (gltf_bytes){0};
    }
    if (shares) return (gltf_bytes){file, size};
    uint8_t *bytes = gltf_scratch(g, size, 1);
    if (bytes) memcpy(bytes, file, size);
    rp_free(file);
    return (gltf_bytes){bytes, bytes ? size : 0};
}

static gltf_bytes read_buffer(gltf *g, int index) {
    if (g->buffers[index].data) return g->buffers[index];
    json_t *buffer = gltf_item(g, GLTF_BUFFERS, index);
    const size_t size = (size_t)gltf_need_integer(g, buffer, "byteLength");
    const bool is_chunk = index == 0 && g->binary.data && !json_object_get(buffer, "uri");
    char path[RP_PATH_SIZE];
    const gltf_bytes bytes = is_chunk ? g->binary : gltf_read_uri(g, buffer, path, NULL);
    if (bytes.size < size)
        gltf_fail(g, buffer, "byteLength", RP_ERROR_INVALID,
                  "is %zu, but the data is cut short at %zu bytes", size, bytes.size);
    if (!g->failed) g->buffers[index] = (gltf_bytes){bytes.data, size};
    return g->buffers[index];
}

static gltf_bytes read_range(gltf *g, json_t *view) {
    const int index = gltf_need_index(g, view, "buffer", GLTF_BUFFERS);
    const size_t offset = (size_t)gltf_integer(g, view, "byteOffset", 0);
    const size_t size = (size_t)gltf_need_integer(g, view, "byteLength");
    if (g->failed) return (gltf_bytes){0};
    const gltf_bytes buffer = read_buffer(g, index);
    if (offset + size > buffer.size)
        gltf_fail(g, view, NULL, RP_ERROR_INVALID, "ends at byte %zu of a buffer of %zu",
                  offset + size, buffer.size);
    return g->failed ? (gltf_bytes){0} : (gltf_bytes){buffer.data + offset, size};
}

gltf_bytes gltf_read_view(gltf *g, json_t *owner, int *stride) {
    const int index = gltf_need_index(g, owner, "bufferView", GLTF_VIEWS);
    json_t *view = gltf_item(g, GLTF_VIEWS, index);
    json_t *packing = gltf_extension(g, view, "EXT_meshopt_compression");
    *stride = gltf_integer(g, view, "byteStride", 0);
    if (!packing) return read_range(g, view);
    const int size = gltf_need_integer(g, view, "byteLength");
    if (!g->unpacked[index].data)
        g->unpacked[index] = gltf_unpack(g, packing, read_range(g, packing), (size_t)size);
    return g->unpacked[index];
}
