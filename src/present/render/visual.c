// Makes a model ready to draw: first on the CPU, and then on the graphics card, a piece at a time.
#include "state.h"

#include <SDL_surface.h>
#include <string.h>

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
    for (int i = 0; visual->meshes && i < visual->mesh_count; i++)
        rp_gpu_mesh_free(&visual->meshes[i]);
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
        rp_gpu_mesh_prepare(&model->meshes[i], &model->materials[model->meshes[i].material],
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

static void upload_mesh(const rp_renderer *renderer, rp_visual *visual, int index) {
    const rp_mesh *mesh = &visual->model->meshes[index];
    rp_gpu_mesh_upload(mesh, &visual->materials[mesh->material], renderer->sifts,
                       &visual->meshes[index]);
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
        upload_mesh(renderer, visual, mesh);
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
    for (int i = 0; i < visual->mesh_count; i++) rp_gpu_mesh_withdraw(&visual->meshes[i]);
}

void rp_visual_free(rp_renderer *renderer, rp_visual *visual) {
    if (!visual) return;
    if (visual->uploaded > 0) withdraw(renderer, visual);
    free_arrays(visual);
}
