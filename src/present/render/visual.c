// Uploads a model's materials and meshes.
#include "state.h"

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
    // seconds over one surface that is nearly edge-on.
    if (!plain && trilinear && !rp_driver_is_software() &&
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
        float *values = made->values[4 + 2 * unit + row];
        memcpy(values, map->uv_transform[row], sizeof(float[3]));
        values[3] = map->uv_set ? 1 : 0;
    }
}

static rp_gpu_material make_material(const rp_material *m, const rp_gpu_image *images, bool plain) {
    // The plain preset takes a roughness map's mean, and gives stone and cloth no highlight.
    const int map = m->roughness_map.image;
    const rp_vec3 mean =
        plain && map != RP_NONE && images[map].texture ? images[map].mean : rp_vec(1, 1, 1);
    const float metallic = m->metallic * mean.z, roughness = m->roughness * mean.y;
    const bool glossy = !plain || metallic > 0.1f || roughness < 0.5f;
    const bool blended = m->alpha_mode == RP_ALPHA_BLEND, cutout = m->alpha_mode == RP_ALPHA_MASK;
    rp_gpu_material made = {
        .values = {{m->color[0], m->color[1], m->color[2], m->color[3]},
                   {m->emissive.x, m->emissive.y, m->emissive.z, m->alpha_cutoff},
                   {metallic, roughness, m->normal_scale, blended ? 0 : 1},
                   {m->double_sided}},
        .features = (cutout ? RP_HAS_CUTOUT : 0) | (glossy ? RP_HAS_GLOSS : 0),
        .blended = blended,
        .double_sided = m->double_sided,
        .dyed = m->dyed};
    add_map(&made, RP_UNIT_COLOR, &m->color_map, images, plain);
    add_map(&made, RP_UNIT_NORMAL, &m->normal_map, images, plain);
    add_map(&made, RP_UNIT_EMISSIVE, &m->emissive_map, images, plain);
    if (!plain) add_map(&made, RP_UNIT_ROUGHNESS, &m->roughness_map, images, plain);
    return made;
}

static void describe_vertices(void) {
    const size_t stride = sizeof(rp_vertex);
    rp_float_attribute(0, 3, stride, offsetof(rp_vertex, position));
    rp_float_attribute(1, 3, stride, offsetof(rp_vertex, normal));
    rp_float_attribute(2, 4, stride, offsetof(rp_vertex, tangent));
    rp_float_attribute(3, 4, stride, offsetof(rp_vertex, uv));
    rp_float_attribute(4, 4, stride, offsetof(rp_vertex, color));
    for (GLuint half = 0; half < 2; half++) {
        const size_t bones = offsetof(rp_vertex, bones) + half * sizeof(uint16_t[4]);
        glEnableVertexAttribArray(5 + half);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
        glVertexAttribIPointer(5 + half, 4, GL_UNSIGNED_SHORT, (GLsizei)stride, (void *)bones);
        rp_float_attribute(7 + half, 4, stride,
                           offsetof(rp_vertex, weights) + half * sizeof(float[4]));
    }
    for (GLuint i = 0; i < 4; i++) glVertexAttribDivisor(RP_INSTANCE_ATTRIBUTE + i, 1);
}

// The longest side of the triangle under a typical point of the mesh.
static float coarseness(const rp_mesh *mesh) {
    float area = 0, weighted = 0;
    for (int i = 0; i < 3 * mesh->triangle_count; i += 3) {
        const rp_vec3 a = mesh->vertices[mesh->indices[i]].position;
        const rp_vec3 b = mesh->vertices[mesh->indices[i + 1]].position;
        const rp_vec3 c = mesh->vertices[mesh->indices[i + 2]].position;
        const float size = rp_length(rp_cross(rp_sub(b, a), rp_sub(c, a)));
        area += size;
        weighted += size * rp_max(rp_distance(a, b), rp_max(rp_distance(b, c), rp_distance(c, a)));
    }
    return area > 0 ? weighted / area : 0;
}

// Every level, and then each again for shadows. With no memory for them, it goes without.
static void upload_indices(const rp_mesh *mesh, const rp_material *material, rp_gpu_mesh *made) {
    uint32_t *indices = rp_mesh_make_lods(mesh, material, &made->lods);
    const rp_lod *lods = made->lods.items, *last = &lods[made->lods.count - 1];
    const int total = last->first_triangle + last->triangle_count;
    const GLsizeiptr size = total * (GLsizeiptr)sizeof(uint32_t[3]);
    const bool welds =
        indices && total && !mesh->morph_count && material->alpha_mode == RP_ALPHA_OPAQUE;
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, welds ? 2 * size : size, NULL, GL_STATIC_DRAW);
    glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, 0, size, indices ? indices : mesh->indices);
    if (welds) {
        for (const rp_lod *lod = lods; lod <= last; lod++)
            rp_mesh_weld_for_depth(mesh, indices + 3 * (size_t)lod->first_triangle,
                                   lod->triangle_count);
        glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, size, size, indices);
        made->depth_offset = total;
    }
    rp_free(indices);
}

static rp_gpu_mesh upload_mesh(const rp_visual *visual, const rp_mesh *mesh) {
    const rp_gpu_material *material = &visual->materials[mesh->material];
    rp_gpu_mesh made = {
        .features = material->features, .material = material, .coarseness = coarseness(mesh)};
    for (int i = 0; i < mesh->vertex_count; i++) {
        const rp_vertex *vertex = &mesh->vertices[i];
        if (vertex->weights[4] > 0) made.features |= RP_HAS_EIGHT_WEIGHTS;
        if (vertex->tangent[3] != 0 && made.features & RP_HAS_NORMAL_MAP)
            made.features |= RP_HAS_TANGENTS;
    }
    glGenVertexArrays(1, &made.vertex_array);
    glGenBuffers(2, made.buffers);
    glBindVertexArray(made.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, made.buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, mesh->vertex_count * (GLsizeiptr)sizeof(rp_vertex),
                 mesh->vertices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, made.buffers[1]);
    upload_indices(mesh, &visual->model->materials[mesh->material], &made);
    made.occluder_count = rp_mesh_find_occluders(mesh, made.occluders);
    describe_vertices();
    rp_upload_morphs(mesh, &made);
    return made;
}

static void bound_bones(const rp_mesh *mesh, rp_bounds *bounds) {
    for (int i = 0; i < mesh->vertex_count; i++) {
        const rp_vertex *vertex = &mesh->vertices[i];
        for (int w = 0; w < RP_MAX_WEIGHTS && vertex->weights[w] > 0; w++)
            bounds[vertex->bones[w]] = rp_bounds_add(bounds[vertex->bones[w]], vertex->position);
    }
}

static bool bound_skins(rp_visual *visual, rp_error *error) {
    const rp_model *model = visual->model;
    for (int i = 0; i < model->skin_count; i++) {
        const int count = model->skins[i].bone_count;
        rp_bounds *bounds = rp_allocate(NULL, (size_t)count * sizeof *bounds, error);
        if (!bounds) return false;
        for (int bone = 0; bone < count; bone++) bounds[bone] = rp_bounds_empty;
        visual->skins[i].bone_bounds = bounds;
    }
    for (int i = 0; i < model->part_count; i++) {
        const rp_part *part = &model->parts[i];
        if (part->skin != RP_NONE)
            bound_bones(&model->meshes[part->mesh], visual->skins[part->skin].bone_bounds);
    }
    return true;
}

static bool allocate_arrays(rp_visual *v, rp_error *error) {
    const rp_model *model = v->model;
    v->rest = rp_model_rest_pose(model, error);
    v->images = rp_allocate(NULL, (size_t)model->image_count * sizeof *v->images, error);
    v->materials = rp_allocate(NULL, (size_t)model->material_count * sizeof *v->materials, error);
    v->meshes = rp_allocate(NULL, (size_t)model->mesh_count * sizeof *v->meshes, error);
    v->skins = rp_allocate(NULL, (size_t)model->skin_count * sizeof *v->skins, error);
    return v->rest && v->images && v->materials && v->meshes && v->skins;
}

rp_visual *rp_visual_create(rp_renderer *renderer, const rp_model *model, const char *name,
                            rp_error *error) {
    rp_visual *visual = rp_allocate(NULL, sizeof *visual, error);
    if (!visual) return NULL;
    *visual = (rp_visual){.model = model,
                          .image_count = model->image_count,
                          .material_count = model->material_count,
                          .mesh_count = model->mesh_count,
                          .skin_count = model->skin_count,
                          .next = renderer->visuals};
    renderer->visuals = visual;
    if (!allocate_arrays(visual, error) || !bound_skins(visual, error)) {
        rp_visual_free(renderer, visual);
        return NULL;
    }
    for (int i = 0; i < model->image_count; i++) rp_image_acquire(renderer, visual, i, name);
    for (int i = 0; i < model->material_count; i++) {
        const rp_material *material = &model->materials[i];
        visual->materials[i] = make_material(material, visual->images, renderer->preset.plain);
        if (material->shader.name)
            rp_adopt_shader(renderer, &visual->materials[i], &material->shader);
    }
    for (int i = 0; i < model->mesh_count; i++)
        visual->meshes[i] = upload_mesh(visual, &model->meshes[i]);
    return visual;
}

void rp_visual_free(rp_renderer *renderer, rp_visual *visual) {
    if (!visual) return;
    rp_visual **link = &renderer->visuals;
    while (*link != visual) link = &(*link)->next;
    *link = visual->next;
    rp_drop_kept(renderer);
    // Another visual may be given its address, which is how shadows know their scenery.
    memset(renderer->sun_shadows.tiles, 0, sizeof renderer->sun_shadows.tiles);
    memset(renderer->lamp_shadows.tiles, 0, sizeof renderer->lamp_shadows.tiles);

    for (int i = 0; visual->images && i < visual->image_count; i++)
        rp_image_release(renderer, &visual->images[i]);
    for (int i = 0; visual->materials && i < visual->material_count; i++)
        glDeleteSamplers(RP_MAPS, visual->materials[i].samplers);
    for (int i = 0; visual->meshes && i < visual->mesh_count; i++) {
        glDeleteVertexArrays(1, &visual->meshes[i].vertex_array);
        glDeleteBuffers(2, visual->meshes[i].buffers);
        glDeleteBuffers(1, &visual->meshes[i].morph_buffer);
        glDeleteTextures(1, &visual->meshes[i].morph_texture);
    }
    for (int i = 0; visual->skins && i < visual->skin_count; i++)
        rp_free(visual->skins[i].bone_bounds);
    rp_free(visual->rest);
    rp_free(visual->images);
    rp_free(visual->materials);
    rp_free(visual->meshes);
    rp_free(visual->skins);
    rp_free(visual);
}
