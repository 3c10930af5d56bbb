// Uploads a model's images, materials and meshes.
#include "state.h"

#include <SDL_image.h>

// RGBA bytes that the driver has room for, or NULL and SDL's error.
static SDL_Surface *decode(const rp_image *image) {
    if (!image->size || image->size > INT32_MAX) {
        SDL_SetError(image->size ? "it is too large" : "it is missing or empty");
        return NULL;
    }
    SDL_Surface *stored = IMG_Load_RW(SDL_RWFromConstMem(image->bytes, (int)image->size), 1);
    if (!stored) return NULL;
    GLint largest;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    SDL_Surface *pixels = NULL;
    if (stored->w > largest || stored->h > largest)
        SDL_SetError("this graphics driver takes at most %d pixels a side", largest);
    else
        pixels = SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_RGBA32, 0);
    SDL_FreeSurface(stored);
    return pixels;
}

static GLuint upload_image(rp_renderer *renderer, const rp_model *model, int index,
                           const char *name) {
    const rp_image *image = &model->images[index];
    SDL_Surface *pixels = decode(image);
    if (!pixels) {
        rp_error fault;
        rp_fail(&fault, RP_ERROR_SYNTAX, "%s: images[%d]: cannot use %s: %s", name, index,
                image->name && *image->name ? image->name : "this image", SDL_GetError());
        rp_renderer_warn(renderer, &fault);
        return 0;
    }
    GLuint texture;
    glGenTextures(1, &texture);
    rp_bind_texture(RP_UNIT_COLOR, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels->w, pixels->h, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels->pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    SDL_FreeSurface(pixels);
    return texture;
}

static GLuint make_sampler(const rp_texture *map, bool plain) {
    GLuint sampler;
    glGenSamplers(1, &sampler);
    const bool trilinear = map->min_filter == GL_LINEAR_MIPMAP_LINEAR;
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, map->wrap_s);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, map->wrap_t);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, map->mag_filter);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                        plain && trilinear ? GL_LINEAR_MIPMAP_NEAREST : map->min_filter);
    // Floors are seen at a slant, where mipmaps alone blur them.
    if (!plain && trilinear && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic"))
        glSamplerParameterf(sampler, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    else
        glSamplerParameterf(sampler, GL_TEXTURE_LOD_BIAS, -0.6f);
    return sampler;
}

static rp_gpu_material make_material(const rp_material *m, const GLuint *textures, bool plain) {
    const bool blended = m->alpha_mode == RP_ALPHA_BLEND, cutout = m->alpha_mode == RP_ALPHA_MASK;
    rp_gpu_material made = {
        .values = {{m->color[0], m->color[1], m->color[2], m->color[3]},
                   {m->emissive.x, m->emissive.y, m->emissive.z, m->alpha_cutoff},
                   {m->metallic, m->roughness, m->normal_scale, blended ? 0 : 1}},
        .features = cutout ? RP_HAS_CUTOUT : 0,
        .blended = blended,
        .double_sided = m->double_sided,
        .dyed = m->dyed};
    // Stone and cloth have next to no highlight, and it is most of what a pixel costs.
    const bool glossy = !plain || m->metallic > 0.1f || m->roughness < 0.5f;
    if (glossy) made.features |= RP_HAS_GLOSS;

    const rp_texture *maps[RP_MAPS] = {&m->color_map, &m->normal_map, &m->roughness_map,
                                       &m->emissive_map};
    for (int i = 0; i < RP_MAPS; i++) {
        if (maps[i]->image == RP_NONE || !textures[maps[i]->image]) continue;
        if (i == RP_UNIT_ROUGHNESS && !glossy) continue;
        made.features |= 1u << i;
        made.textures[i] = textures[maps[i]->image];
        made.samplers[i] = make_sampler(maps[i], plain);
        for (int row = 0; row < 2; row++) {
            float *values = made.values[3 + 2 * i + row];
            memcpy(values, maps[i]->uv_transform[row], sizeof(float[3]));
            values[3] = maps[i]->uv_set ? 1 : 0;
        }
    }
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

static rp_gpu_mesh upload_mesh(const rp_mesh *mesh, const rp_gpu_material *material) {
    rp_gpu_mesh made = {.triangle_count = mesh->triangle_count,
                        .features = material->features,
                        .material = material};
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
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh->triangle_count * (GLsizeiptr)sizeof(uint32_t[3]),
                 mesh->indices, GL_STATIC_DRAW);
    describe_vertices();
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
    v->textures = rp_allocate(NULL, (size_t)model->image_count * sizeof *v->textures, error);
    v->materials = rp_allocate(NULL, (size_t)model->material_count * sizeof *v->materials, error);
    v->meshes = rp_allocate(NULL, (size_t)model->mesh_count * sizeof *v->meshes, error);
    v->skins = rp_allocate(NULL, (size_t)model->skin_count * sizeof *v->skins, error);
    return v->rest && v->textures && v->materials && v->meshes && v->skins;
}

rp_visual *rp_visual_create(rp_renderer *renderer, const rp_model *model, const char *name,
                            rp_error *error) {
    rp_visual *visual = rp_allocate(NULL, sizeof *visual, error);
    if (!visual) return NULL;
    *visual = (rp_visual){.model = model, .next = renderer->visuals};
    renderer->visuals = visual;
    if (!allocate_arrays(visual, error) || !bound_skins(visual, error)) {
        rp_visual_free(renderer, visual);
        return NULL;
    }
    for (int i = 0; i < model->image_count; i++)
        visual->textures[i] = upload_image(renderer, model, i, name);
    for (int i = 0; i < model->material_count; i++)
        visual->materials[i] =
            make_material(&model->materials[i], visual->textures, renderer->preset.plain);
    for (int i = 0; i < model->mesh_count; i++)
        visual->meshes[i] =
            upload_mesh(&model->meshes[i], &visual->materials[model->meshes[i].material]);
    return visual;
}

void rp_visual_free(rp_renderer *renderer, rp_visual *visual) {
    if (!visual) return;
    rp_visual **link = &renderer->visuals;
    while (*link != visual) link = &(*link)->next;
    *link = visual->next;
    renderer->still_hash = 0; // another visual may be given its address

    const rp_model *model = visual->model;
    if (visual->textures) glDeleteTextures(model->image_count, visual->textures);
    for (int i = 0; visual->materials && i < model->material_count; i++)
        glDeleteSamplers(RP_MAPS, visual->materials[i].samplers);
    for (int i = 0; visual->meshes && i < model->mesh_count; i++) {
        glDeleteVertexArrays(1, &visual->meshes[i].vertex_array);
        glDeleteBuffers(2, visual->meshes[i].buffers);
    }
    for (int i = 0; visual->skins && i < model->skin_count; i++)
        rp_free(visual->skins[i].bone_bounds);
    rp_free(visual->rest);
    rp_free(visual->textures);
    rp_free(visual->materials);
    rp_free(visual->meshes);
    rp_free(visual->skins);
    rp_free(visual);
}
