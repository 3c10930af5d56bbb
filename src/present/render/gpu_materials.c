// A material's samplers, and the values that its shaders read.
#include "visual.h"

#include <string.h>

static GLuint make_sampler(const rp_texture *map, bool plain) {
    GLuint sampler;
    glGenSamplers(1, &sampler);
    const bool trilinear = map->min_filter == GL_LINEAR_MIPMAP_LINEAR;
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, map->wrap_s);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, map->wrap_t);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, map->mag_filter);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                        plain && trilinear ? GL_LINEAR_MIPMAP_NEAREST : map->min_filter);
    // Floors are seen at a slant, where mipmaps alone blur them. Mesa's software filter can take
    // seconds over one surface that is nearly edge-on. A graphics card's may override GL_NEAREST.
    if (!plain && trilinear && map->mag_filter == GL_LINEAR && !rp_driver_is_software() &&
        epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic"))
        glSamplerParameterf(sampler, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    else
        glSamplerParameterf(sampler, GL_TEXTURE_LOD_BIAS, -0.6f);
    return sampler;
}

static void add_map(rp_gpu_material *made, rp_unit unit, const rp_texture *map,
                    const rp_gpu_image *images, bool plain) {
    if (map->image == RP_NONE || !images[map->image].texture) return;
    made->features |= 1u << unit;
    made->textures[unit] = images[map->image].texture;
    made->samplers[unit] = make_sampler(map, plain);
    for (unsigned row = 0; row < 2; row++) {
        float *values = made->values.uv_rows[unit][row];
        memcpy(values, map->uv_transform[row], sizeof(float[3]));
        values[3] = map->uv_set ? 1 : 0;
    }
}

void rp_set_phong(rp_material_values *values, const rp_phong *phong) {
    values->ambient = phong->ambient;
    values->diffuse = phong->diffuse;
    values->specular = phong->specular;
    values->exponent = phong->exponent;
}

// The plain preset takes a roughness map's mean, and gives stone and cloth no highlight.
static bool simplify(rp_material_values *values, const rp_material *m, const rp_gpu_image *images) {
    const int map = m->gloss_map.image;
    if (m->maps_roughness && map != RP_NONE && images[map].texture) {
        const float mean = rp_max(images[map].mean.y, 0.15f);
        values->metallic *= images[map].mean.z;
        values->exponent = rp_min((values->exponent + 2) / (mean * mean * mean * mean) - 2, 4000);
    }
    return values->metallic > 0.1f || values->exponent > 30 || rp_length(values->specular) > 0.1f;
}

rp_gpu_material rp_make_material(const rp_material *m, const rp_gpu_image *images, bool plain) {
    const bool blended = m->alpha_mode == RP_ALPHA_BLEND;
    rp_gpu_material made = {
        .values = {.color = {m->color[0], m->color[1], m->color[2], m->color[3]},
                   .emissive = m->emissive,
                   .alpha_cutoff = m->alpha_cutoff,
                   .metallic = m->metallic,
                   .normal_scale = m->normal_scale,
                   .least_alpha = blended ? 0 : 1,
                   .maps_roughness = m->maps_roughness},
        .features = m->alpha_mode == RP_ALPHA_MASK ? RP_HAS_CUTOUT : 0,
        .blended = blended,
        .double_sided = m->double_sided,
        .dyed = m->dyed};
    rp_set_phong(&made.values, &m->phong);
    if (!plain || simplify(&made.values, m, images)) made.features |= RP_HAS_GLOSS;
    add_map(&made, RP_UNIT_COLOR, &m->color_map, images, plain);
    if (!plain) add_map(&made, RP_UNIT_NORMAL, &m->normal_map, images, plain);
    add_map(&made, RP_UNIT_EMISSIVE, &m->emissive_map, images, plain);
    if (!plain || !m->maps_roughness) add_map(&made, RP_UNIT_GLOSS, &m->gloss_map, images, plain);
    return made;
}
