#include "glb_parts.h"

static json_t *add_attributes(glb_file *glb, const glb_primitive *primitive) {
    json_t *accessors = json_object();
    for (int i = 0; i < primitive->attribute_count; i++) {
        const glb_attribute *attribute = &primitive->attributes[i];
        if (!attribute->wanted) continue;
        const glb_array array = {.items = attribute->first,
                                 .stride = primitive->vertex_size,
                                 .count = primitive->vertex_count,
                                 .component = attribute->component,
                                 .width = attribute->width,
                                 .target = GLB_VERTICES,
                                 .normalized = attribute->normalized,
                                 .bounded = i == 0};
        json_object_set_new(accessors, attribute->name, json_integer(glb_add_array(glb, array)));
    }
    return accessors;
}

void glb_add_primitive(glb_file *glb, json_t *primitives, const glb_primitive *primitive) {
    const bool is_small = primitive->vertex_count < UINT16_MAX; // that index would end a strip
    const int indices = glb_add_array(glb, (glb_array){.items = primitive->indices,
                                                       .stride = sizeof *primitive->indices,
                                                       .count = primitive->index_count,
                                                       .component = is_small ? GLB_SHORT : GLB_INT,
                                                       .width = 1,
                                                       .target = GLB_INDICES});
    json_array_append_new(primitives,
                          json_pack("{sosisi}", "attributes", add_attributes(glb, primitive),
                                    "indices", indices, "material", primitive->material));
}

void glb_add_channel(json_t *channels, json_t *samplers, int node, const char *path, int times,
                     int values) {
    json_array_append_new(channels,
                          json_pack("{sis{siss}}", "sampler", (int)json_array_size(samplers),
                                    "target", "node", node, "path", path));
    json_array_append_new(samplers, json_pack("{sisi}", "input", times, "output", values));
}
