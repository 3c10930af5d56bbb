// The memory of one reading, held to its limit.
#include "gltf.h"

#include <string.h>

static void *take(gltf *g, rp_arena *arena, size_t count, size_t size) {
    const double total =
        (double)(g->scratch.size + g->model->arena.size) + (double)count * (double)size;
    if (total > GLTF_MAX_MEMORY)
        gltf_fail(g, NULL, NULL, RP_ERROR_LIMIT, "reading a model may take at most %d MB",
                  GLTF_MAX_MEMORY >> 20);
    if (g->failed) return NULL;
    rp_error error;
    void *memory = rp_arena_array(arena, count, size, &error);
    if (!memory) gltf_blame(g, NULL, NULL, &error);
    return memory;
}

void *gltf_keep(gltf *g, size_t count, size_t size) {
    return take(g, &g->model->arena, count, size);
}

void *gltf_scratch(gltf *g, size_t count, size_t size) {
    return take(g, &g->scratch, count, size);
}

void *gltf_keep_copy(gltf *g, const void *bytes, size_t size) {
    void *copy = gltf_keep(g, size, 1);
    return copy && bytes ? memcpy(copy, bytes, size) : NULL;
}

char *gltf_keep_text(gltf *g, const char *text) {
    return gltf_keep_copy(g, text, strlen(text) + 1);
}
