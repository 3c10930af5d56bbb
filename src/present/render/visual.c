// Makes a model ready to draw: first on the CPU, and then on the graphics card, a piece at a time.
#include "state.h"

#include <SDL_surface.h>
#include <string.h>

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

static int triangles_of_all(const rp_lods *lods) {
    return lods->items[lods->count - 1].first_triangle +
           lods->items[lods->count - 1].triangle_count;
}

// Where boxes fill most of it, they are the cheaper cover.
static void find_occluders(const rp_mesh *mesh, rp_gpu_mesh *made) {
    made->occluder_count = rp_mesh_find_occluders(mesh, made->occluders);
    if (made->occluder_count > 0 &&
        rp_largest_face(made->occluders[0].box) > 0.6f * rp_largest_face(mesh->bounds))
        return;
    for (int i = 0; i < made->lods.count; i++) {
        const rp_lod *lod = &made->lods.items[i];
        made->facades[i] = rp_facade_of_largest(
            mesh, made->indices + 3 * (size_t)lod->first_triangle, lod->triangle_count);
    }
}

// Every level, and then each again for shadows. With no memory for them, it goes without.
static void prepare_mesh(const rp_mesh *mesh, const rp_material *material, rp_gpu_mesh *made) {
    made->bounds = mesh->bounds;
    made->indices = rp_mesh_make_lods(mesh, material, &made->lods);
    const size_t size = (size_t)triangles_of_all(&made->lods) * sizeof(uint32_t[3]);
    if (!made->indices || !size || mesh->morph_count || material->alpha_mode != RP_ALPHA_OPAQUE)
        return;
    if (mesh->vertices->weights[0] == 0) find_occluders(mesh, made);
    made->depth_indices = rp_allocate(NULL, size, NULL);
    if (!made->depth_indices) return;
    memcpy(made->depth_indices, made->indices, size);
    for (const rp_lod *lod = made->lods.items; lod < made->lods.items + made->lods.count; lod++)
        rp_mesh_weld_for_depth(mesh, made->depth_indices + 3 * (size_t)lod->first_triangle,
                               lod->triangle_count);
    made->depth_offset = triangles_of_all(&made->lods);
}

static void free_indices(rp_gpu_mesh *mesh) {
    rp_free(mesh->indices);
    rp_free(mesh->depth_indices);
    mesh->indices = mesh->depth_indices = NULL;
}

static void upload_indices(const rp_mesh *mesh, rp_gpu_mesh *made) {
    const GLsizeiptr size = triangles_of_all(&made->lods) * (GLsizeiptr)sizeof(uint32_t[3]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, made->depth_indices ? 2 * size : size, NULL,
                 GL_STATIC_DRAW);
    glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, 0, size,
                    made->indices ? made->indices : mesh->indices);
    if (made->depth_indices)
        glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, size, size, made->depth_indices);
    free_indices(made);
}

static void upload_mesh(const rp_visual *visual, const rp_mesh *mesh, bool sifts,
                        rp_gpu_mesh *made) {
    for (int i = 0; sifts && made->indices && i < made->lods.count; i++) {
        const rp_lod *lod = &made->lods.items[i];
        made->sieves[i] = rp_sieve_create(mesh, made->indices + 3 * (size_t)lod->first_triangle,
                                          lod->triangle_count);
    }
    made->material = &visual->materials[mesh->material];
    made->features = made->material->features;
    for (int i = 0; i < mesh->vertex_count; i++) {
        const rp_vertex *vertex = &mesh->vertices[i];
        if (vertex->weights[4] > 0) made->features |= RP_HAS_EIGHT_WEIGHTS;
        if (vertex->tangent[3] != 0 && made->features & RP_HAS_NORMAL_MAP)
            made->features |= RP_HAS_TANGENTS;
    }
    glGenVertexArrays(1, &made->vertex_array);
    glGenBuffers(2, made->buffers);
    glBindVertexArray(made->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, made->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, mesh->vertex_count * (GLsizeiptr)sizeof(rp_vertex),
                 mesh->vertices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, made->buffers[1]);
    upload_indices(mesh, made);
    describe_vertices();
    rp_upload_morphs(mesh, made);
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

static void free_arrays(rp_visual *visual) {
    for (int i = 0; visual->images && i < visual->image_count; i++)
        SDL_FreeSurface(visual->images[i].decoded);
    for (int i = 0; visual->meshes && i < visual->mesh_count; i++) {
        free_indices(&visual->meshes[i]);
        for (int lod = 0; lod < RP_MAX_LODS; lod++) {
            rp_free(visual->meshes[i].facades[lod]);
            rp_free(visual->meshes[i].sieves[lod]);
        }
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

static rp_visual *prepare(const rp_model *model, rp_error *error) {
    rp_visual *visual = rp_allocate(NULL, sizeof *visual, error);
    if (!visual) return NULL;
    *visual = (rp_visual){.model = model,
                          .image_count = model->image_count,
                          .material_count = model->material_count,
                          .mesh_count = model->mesh_count,
                          .skin_count = model->skin_count};
    if (!allocate_arrays(visual, error) || !bound_skins(visual, error)) {
        free_arrays(visual);
        return NULL;
    }
    for (int i = 0; i < model->mesh_count; i++)
        prepare_mesh(&model->meshes[i], &model->materials[model->meshes[i].material],
                     &visual->meshes[i]);
    return visual;
}

rp_visual *rp_visual_prepare(const rp_model *model, const rp_visual *previous, rp_error *error) {
    rp_visual *visual = prepare(model, error);
    if (!visual) return NULL;
    visual->before = previous;
    rp_images_decode(visual);
    return visual;
}

static void upload_material(rp_renderer *renderer, rp_visual *visual, int index) {
    const rp_material *material = &visual->model->materials[index];
    visual->materials[index] = rp_make_material(material, visual->images, renderer->preset.plain);
    if (material->shader.name)
        rp_adopt_shader(renderer, &visual->materials[index], &material->shader);
}

bool rp_visual_upload(rp_renderer *renderer, rp_visual *visual, const char *name) {
    const int image = visual->uploaded++, material = image - visual->image_count;
    const int mesh = material - visual->material_count;
    if (image == 0) {
        visual->next = renderer->visuals;
        renderer->visuals = visual;
    }
    if (material < 0)
        rp_image_acquire(renderer, visual, image, name);
    else if (mesh < 0)
        upload_material(renderer, visual, material);
    else if (mesh < visual->mesh_count)
        upload_mesh(visual, &visual->model->meshes[mesh], renderer->sifts, &visual->meshes[mesh]);
    return mesh + 1 >= visual->mesh_count;
}

rp_visual *rp_visual_create(rp_renderer *renderer, const rp_model *model, const char *name,
                            rp_error *error) {
    rp_visual *visual = prepare(model, error);
    while (visual && !rp_visual_upload(renderer, visual, name)) {
    }
    return visual;
}

static bool is_kept(const rp_renderer *renderer, const rp_visual *visual) {
    for (int i = 0; i < renderer->kept.items; i++) {
        const uintptr_t mesh = (uintptr_t)renderer->items.items[i].mesh;
        if (mesh - (uintptr_t)visual->meshes < (size_t)visual->mesh_count * sizeof(rp_gpu_mesh))
            return true;
    }
    return false;
}

static void withdraw(rp_renderer *renderer, rp_visual *visual) {
    rp_visual **link = &renderer->visuals;
    while (*link && *link != visual) link = &(*link)->next;
    if (*link) *link = visual->next;
    if (is_kept(renderer, visual)) rp_drop_kept(renderer);
    // Another visual may be given its address, which is how shadows know their scenery.
    memset(renderer->sun_shadows.tiles, 0, sizeof renderer->sun_shadows.tiles);
    memset(renderer->lamp_shadows.tiles, 0, sizeof renderer->lamp_shadows.tiles);

    for (int i = 0; i < visual->image_count; i++) rp_image_release(renderer, &visual->images[i]);
    for (int i = 0; i < visual->material_count; i++)
        glDeleteSamplers(RP_MAPS, visual->materials[i].samplers);
    for (int i = 0; i < visual->mesh_count; i++) {
        glDeleteVertexArrays(1, &visual->meshes[i].vertex_array);
        glDeleteBuffers(2, visual->meshes[i].buffers);
        glDeleteBuffers(1, &visual->meshes[i].morph_buffer);
        glDeleteTextures(1, &visual->meshes[i].morph_texture);
    }
}

void rp_visual_free(rp_renderer *renderer, rp_visual *visual) {
    if (!visual) return;
    if (visual->uploaded > 0) withdraw(renderer, visual);
    free_arrays(visual);
}
