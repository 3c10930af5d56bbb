// A mesh's levels of detail, occluders and sieves, and its buffers on the graphics card.
#include "visual.h"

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
void rp_gpu_mesh_prepare(const rp_mesh *mesh, const rp_material *material, rp_gpu_mesh *made) {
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

void rp_gpu_mesh_upload(const rp_mesh *mesh, const rp_gpu_material *material, bool sifts,
                        rp_gpu_mesh *made) {
    for (int i = 0; sifts && made->indices && i < made->lods.count; i++) {
        const rp_lod *lod = &made->lods.items[i];
        made->sieves[i] = rp_sieve_create(mesh, made->indices + 3 * (size_t)lod->first_triangle,
                                          lod->triangle_count);
    }
    made->material = material;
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

void rp_gpu_mesh_withdraw(const rp_gpu_mesh *mesh) {
    glDeleteVertexArrays(1, &mesh->vertex_array);
    glDeleteBuffers(2, mesh->buffers);
    glDeleteBuffers(1, &mesh->morph_buffer);
    glDeleteTextures(1, &mesh->morph_texture);
}

void rp_gpu_mesh_free(rp_gpu_mesh *mesh) {
    free_indices(mesh);
    for (int lod = 0; lod < RP_MAX_LODS; lod++) {
        rp_free(mesh->facades[lod]);
        rp_free(mesh->sieves[lod]);
    }
}
