#include "glb_writer.h"

// Each image has one texture, of the same index.
static void add_map(glb_writer *glb, json_t *owner, const char *slot, const char *address) {
    if (!address) return;
    json_t *image = json_pack("{ss}", "uri", address);
    const json_t *images = json_object_get(glb->file.root, "images");
    size_t index = 0;
    while (index < json_array_size(images) && !json_equal(json_array_get(images, index), image))
        index++;
    if (index == json_array_size(images))
        glb_add(&glb->file, "textures",
                json_pack("{si}", "source", glb_add(&glb->file, "images", image)));
    else
        json_decref(image);
    json_object_set_new(owner, slot, json_pack("{si}", "index", (int)index));
}

static rp_vec3 saturate(rp_vec3 color) {
    return rp_vec(rp_clamp(color.x, 0, 1), rp_clamp(color.y, 0, 1), rp_clamp(color.z, 0, 1));
}

static void add_glow(glb_writer *glb, json_t *entry, const bake_material *material) {
    static const char extension[] = "KHR_materials_emissive_strength";
    if (rp_length(material->emissive) == 0) return;
    json_object_set_new(entry, "emissiveFactor", glb_vector(saturate(material->emissive)));
    if (material->glow == 1) return;
    json_object_set_new(entry, "extensions",
                        json_pack("{s{sf}}", extension, "emissiveStrength", material->glow));
    json_object_set_new(glb->file.root, "extensionsUsed", json_pack("[s]", extension));
}

int glb_add_material(glb_writer *glb, const bake_material *material) {
    static const bake_material plain = {.name = "plain", .color = {1, 1, 1}, .roughness = 1};
    if (!material) material = &plain;
    for (int i = 0; i < glb->material_count; i++)
        if (glb->materials[i] == material) return i;
    if (glb->material_count == GLB_MAX_MATERIALS)
        bake_fail(glb->table, NULL, "more than %d materials", GLB_MAX_MATERIALS);
    glb->materials[glb->material_count++] = material;
    const rp_vec3 color = saturate(material->color);
    json_t *surface =
        json_pack("{s[ffff]sfsf}", "baseColorFactor", color.x, color.y, color.z, 1.0,
                  "metallicFactor", material->metallic, "roughnessFactor", material->roughness);
    json_t *entry = json_pack("{sssbso}", "name", material->name, "doubleSided",
                              material->two_sided, "pbrMetallicRoughness", surface);
    const int index = glb_add(&glb->file, "materials", entry);
    add_map(glb, surface, "baseColorTexture", material->color_map);
    add_map(glb, surface, "metallicRoughnessTexture", material->roughness_map);
    add_map(glb, entry, "normalTexture", material->normal_map);
    add_glow(glb, entry, material);
    return index;
}
