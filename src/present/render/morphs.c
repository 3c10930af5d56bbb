// Morph targets. A mesh keeps its offsets on the graphics card, and a draw lists their weights.
#include "state.h"

void rp_upload_morphs(const rp_mesh *mesh, rp_gpu_mesh *made) {
    const size_t size =
        (size_t)mesh->vertex_count * (size_t)mesh->morph_count * sizeof(rp_shader_vec4[2]);
    rp_shader_vec4 *offsets = size ? rp_allocate(NULL, size, NULL) : NULL, *next = offsets;
    if (!offsets) return;
    for (int vertex = 0; vertex < mesh->vertex_count; vertex++) {
        for (int i = 0; i < mesh->morph_count; i++, next += 2) {
            if (mesh->morphs[i].positions) next[0].v = mesh->morphs[i].positions[vertex];
            if (mesh->morphs[i].normals) next[1].v = mesh->morphs[i].normals[vertex];
            made->morph_reach = rp_max(made->morph_reach, rp_length(next[0].v));
        }
    }
    glGenBuffers(1, &made->morph_buffer);
    glGenTextures(1, &made->morph_texture);
    rp_fill_vector_texture(RP_UNIT_MORPHS, made->morph_texture, made->morph_buffer, offsets, size,
                           GL_STATIC_DRAW);
    made->features |= RP_HAS_MORPHS;
    rp_free(offsets);
}

void rp_weigh_morphs(rp_renderer *renderer, const rp_model_draw *draw, int part, rp_item *item) {
    const rp_model *model = draw->visual->model;
    const int count = model->meshes[model->parts[part].mesh].morph_count;
    rp_instance *instance = &item->instance;
    float scale = rp_largest_scale(&instance->matrix), total = 0;
    if (item->features & RP_HAS_SKIN)
        scale *= rp_largest_scale(&renderer->bones.items[(int)instance->first_bone]);
    instance->first_morph = (float)renderer->bones.count;
    instance->morphs_in_mesh = (float)count;
    for (int i = 0; i < count; i++) {
        const float weight = rp_model_morph_weight(model, part, i, draw->layers, draw->layer_count);
        rp_matrix *used = weight != 0 ? RP_GROW(renderer->bones, 1) : NULL;
        if (!used) continue;
        *used = (rp_matrix){{{(float)i, weight}}};
        instance->morphs_used++;
        total += rp_abs(weight);
    }
    const float reach = total * item->mesh->morph_reach * scale;
    item->bounds = rp_bounds_grown(item->bounds, reach);
    item->still &= draw->layer_count == 0;
}
