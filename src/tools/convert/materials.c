// Materials of any age, as metal and roughness.
#include "conversion.h"

#include <assimp/material.h>
#include <string.h>

// The first texture of either kind, or NULL.
static const char *read_map(conversion *c, const ai_material *material, enum aiTextureType kind,
                            enum aiTextureType other_kind) {
    struct aiString path = {0};
    if (aiGetMaterialString(material, AI_MATKEY_TEXTURE(kind, 0), &path) != aiReturn_SUCCESS)
        aiGetMaterialString(material, AI_MATKEY_TEXTURE(other_kind, 0), &path);
    return path.length > 0 ? convert_text(c, "%s", path.data) : NULL;
}

static const char *read_normal_map(conversion *c, const ai_material *material) {
    const char *map = read_map(c, material, aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA);
    const char *bump = read_map(c, material, aiTextureType_HEIGHT, aiTextureType_HEIGHT);
    return !map && bump && convert_bump_holds_normals(c, bump) ? bump : map;
}

static float read_number(const ai_material *material, const char *key, unsigned type,
                         unsigned index, float value) {
    aiGetMaterialFloatArray(material, key, type, index, &value, NULL);
    return rp_is_finite(value) ? value : 0;
}

// Of the colour map, which the other maps follow. It is 0 if the material does not say.
static int read_mapping(const ai_material *material, const char *key) {
    int value = 0;
    if (aiGetMaterialInteger(material, key, aiTextureType_DIFFUSE, 0, &value) != aiReturn_SUCCESS)
        aiGetMaterialInteger(material, key, aiTextureType_BASE_COLOR, 0, &value);
    return value;
}

static struct aiUVTransform read_tiling(const conversion *c, const ai_material *material) {
    float values[5] = {0, 0, 1, 1, 0};
    unsigned count = RP_COUNT(values);
    if (aiGetMaterialFloatArray(material, AI_MATKEY_UVTRANSFORM_DIFFUSE(0), values, &count) !=
        aiReturn_SUCCESS)
        aiGetMaterialFloatArray(material, AI_MATKEY_UVTRANSFORM(aiTextureType_BASE_COLOR, 0),
                                values, &count);
    struct aiString name = {0};
    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    const json_t *of_obj = json_object_get(c->obj_tilings, name.data);
    for (size_t i = 0; i < json_array_size(of_obj); i++)
        values[i] = (float)json_number_value(json_array_get(of_obj, i));
    if (values[2] != 0 && values[3] != 0 && convert_is_blenders_fbx(c->scene)) // a tile's size
        values[2] = 1 / values[2], values[3] = 1 / values[3];
    return (struct aiUVTransform){{values[0], values[1]}, {values[2], values[3]}, values[4]};
}

// For Collada, Assimp may guess a set that is not there.
convert_mapping convert_mapping_of(const conversion *c, const ai_mesh *mesh) {
    const ai_material *material = c->scene->mMaterials[mesh->mMaterialIndex];
    const int set = read_mapping(material, _AI_MATKEY_UVWSRC_BASE);
    const bool is_there =
        set >= 0 && set < AI_MAX_NUMBER_OF_TEXTURECOORDS && mesh->mTextureCoords[set];
    return (convert_mapping){mesh->mTextureCoords[is_there ? set : 0], read_tiling(c, material)};
}

static convert_surface read_surface(conversion *c, const ai_material *material) {
    struct aiColor4D color = {0.8f, 0.8f, 0.8f, 1}, glow = {0};
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &color);
    aiGetMaterialColor(material, AI_MATKEY_COLOR_EMISSIVE, &glow);
    // Exporters disagree on which end of the scale is clear, and nobody means a mesh to vanish.
    const float opacity = read_number(material, AI_MATKEY_OPACITY, 1);
    const bool blended = opacity > 0.01f && opacity < 0.99f;
    return (convert_surface){
        .color = {color.r, color.g, color.b, blended ? opacity : 1},
        .emissive = {glow.r, glow.g, glow.b},
        .metallic = read_number(material, AI_MATKEY_METALLIC_FACTOR, 0),
        // Shininess was set for other renderers, and taken at its word it looks wet.
        .roughness = rp_max(read_number(material, AI_MATKEY_ROUGHNESS_FACTOR, 0.8f), 0.4f),
        .color_map = read_map(c, material, aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR),
        .normal_map = read_normal_map(c, material),
        .emissive_map = read_map(c, material, aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR),
        .wraps = {read_mapping(material, _AI_MATKEY_MAPPINGMODE_U_BASE),
                  read_mapping(material, _AI_MATKEY_MAPPINGMODE_V_BASE)},
        .two_sided = read_number(material, AI_MATKEY_TWOSIDED, 0) != 0,
        .cut_out = aiGetMaterialTextureCount(material, aiTextureType_OPACITY) > 0,
        .blended = blended,
    };
}

static bool add_map(conversion *c, json_t *owner, const char *slot, const char *path,
                    const int wraps[2]) {
    const int texture = path ? convert_texture(c, path, wraps) : -1;
    if (texture >= 0) json_object_set_new(owner, slot, json_pack("{si}", "index", texture));
    return texture >= 0;
}

static json_t *shares_json(const float *values, int count) {
    json_t *shares = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(shares, json_real(values[i] > 0 ? rp_min(values[i], 1) : 0));
    return shares;
}

// In these formats a texture takes the place of the colour, where glTF multiplies the two.
static int add_material(conversion *c, const char *name, convert_surface s) {
    json_t *pbr = json_pack("{sfsf}", "metallicFactor", rp_clamp(s.metallic, 0, 1),
                            "roughnessFactor", rp_clamp(s.roughness, 0, 1));
    json_t *entry = json_pack("{sosbssso}", "name", convert_json_text(name), "doubleSided",
                              s.two_sided || s.cut_out, "alphaMode",
                              s.blended   ? "BLEND"
                              : s.cut_out ? "MASK"
                                          : "OPAQUE",
                              "pbrMetallicRoughness", pbr);
    if (add_map(c, pbr, "baseColorTexture", s.color_map, s.wraps))
        s.color[0] = s.color[1] = s.color[2] = 1;
    add_map(c, entry, "normalTexture", s.normal_map, s.wraps);
    if (s.emissive_map) {
        const float glow = add_map(c, entry, "emissiveTexture", s.emissive_map, s.wraps) ? 1 : 0;
        s.emissive = rp_vec(glow, glow, glow);
    }
    json_object_set_new(pbr, "baseColorFactor", shares_json(s.color, 4));
    json_object_set_new(entry, "emissiveFactor",
                        shares_json((float[]){s.emissive.x, s.emissive.y, s.emissive.z}, 3));
    return glb_add(&c->glb, "materials", entry);
}

int convert_material(conversion *c, unsigned index) {
    if (index >= c->scene->mNumMaterials)
        convert_fail(c, "a mesh names a material that is not there");
    if (c->materials[index]) return c->materials[index] - 1;
    struct aiString name = {0};
    aiGetMaterialString(c->scene->mMaterials[index], AI_MATKEY_NAME, &name);
    convert_surface surface = read_surface(c, c->scene->mMaterials[index]);
    // Assimp's own stands for none, and is too pale for a shape to be made out in the sun.
    if ((!strcmp(name.data, AI_DEFAULT_MATERIAL_NAME) || c->lost_library) && !surface.color_map)
        surface = (convert_surface){.color = {0.3f, 0.27f, 0.23f, 1}, .roughness = 0.9f};
    if (read_tiling(c, c->scene->mMaterials[index]).mRotation !=
        0) // exporters disagree on its unit
        convert_warn(c, "the texture of %s is turned, which is left out; turn its UVs instead",
                     name.data);
    if (c->is_ogre) convert_ogre_surface(c, name.data, &surface);
    c->materials[index] = add_material(c, name.data, surface) + 1;
    return c->materials[index] - 1;
}
