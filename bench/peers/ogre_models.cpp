#include "ogre_models.hpp"
#include "ogre_skeleton.hpp"

#include <OgreLodStrategy.h>

#include <set>

using namespace Ogre;

namespace {

struct vertex {
    rp_vec3 position, normal, color;
};

struct blend {
    float weights[4];
    uint8_t bones[4];
};

void copy_indices(IndexData &to, const uint32_t *indices, int triangles) {
    const std::vector<uint16_t> narrow(indices, indices + 3 * static_cast<ptrdiff_t>(triangles));
    to.indexCount = narrow.size();
    to.indexBuffer = HardwareBufferManager::getSingleton().createIndexBuffer(
        HardwareIndexBuffer::IT_16BIT, narrow.size(), HardwareBuffer::HBU_STATIC);
    to.indexBuffer->writeData(0, narrow.size() * sizeof(uint16_t), narrow.data());
}

template <typename row>
void add_buffer(VertexData &data, unsigned short source, const std::vector<row> &rows) {
    const auto buffer = HardwareBufferManager::getSingleton().createVertexBuffer(
        sizeof(row), rows.size(), HardwareBuffer::HBU_STATIC, true);
    buffer->writeData(0, rows.size() * sizeof(row), rows.data());
    data.vertexBufferBinding->setBinding(source, buffer);
}

// Ogre wants a skin's weights in a buffer of their own.
VertexData *copy_vertices(const rp_mesh &mesh, const float *tint, bool skinned) {
    std::vector<vertex> vertices;
    std::vector<blend> blends(mesh.vertex_count);
    for (int i = 0; i < mesh.vertex_count; i++) {
        const rp_vertex &from = mesh.vertices[i];
        const rp_vec3 color = {from.color[0] * tint[0], from.color[1] * tint[1],
                               from.color[2] * tint[2]};
        vertices.push_back({from.position, from.normal, color});
        std::copy_n(from.weights, 4, blends[i].weights);
        std::copy_n(from.bones, 4, blends[i].bones);
    }
    auto *data = new VertexData;
    data->vertexCount = vertices.size();
    VertexDeclaration &layout = *data->vertexDeclaration;
    layout.addElement(0, offsetof(vertex, position), VET_FLOAT3, VES_POSITION);
    layout.addElement(0, offsetof(vertex, normal), VET_FLOAT3, VES_NORMAL);
    layout.addElement(0, offsetof(vertex, color), VET_FLOAT3, VES_DIFFUSE);
    add_buffer(*data, 0, vertices);
    if (!skinned) return data;
    layout.addElement(1, offsetof(blend, weights), VET_FLOAT4, VES_BLEND_WEIGHTS);
    layout.addElement(1, offsetof(blend, bones), VET_UBYTE4, VES_BLEND_INDICES);
    add_buffer(*data, 1, blends);
    return data;
}

} // namespace

MeshPtr ogre_copy_mesh(const char *name, const rp_model *model, const MaterialPtr &material) {
    MeshPtr made = MeshManager::getSingleton().createManual(name, RGN_DEFAULT);
    for (const rp_part *part = model->parts; part < model->parts + model->part_count; part++) {
        const rp_mesh &mesh = model->meshes[part->mesh];
        const bool skinned = part->skin != RP_NONE;
        SubMesh *sub = made->createSubMesh();
        sub->useSharedVertices = false;
        sub->vertexData = copy_vertices(mesh, model->materials[mesh.material].color, skinned);
        copy_indices(*sub->indexData, mesh.indices, mesh.triangle_count);
        sub->setMaterial(material);
        if (!skinned) continue;
        const rp_skin &skin = model->skins[part->skin];
        sub->blendIndexToBoneIndexMap.assign(skin.joints, skin.joints + skin.bone_count);
    }
    made->_setBounds({convert(model->bounds.min), convert(model->bounds.max)}, false);
    made->load();
    return made;
}

// Ogre switches a whole mesh at once, so it gets a level wherever any part has one.
void ogre_copy_lods(Mesh &mesh, const rp_model *model, uint32_t *const *indices,
                    const rp_lods *lods, float tolerance) {
    std::set<float> errors;
    for (int i = 0; i < model->mesh_count; i++)
        for (int k = 1; k < lods[i].count; k++) errors.insert(lods[i].items[k].error);
    mesh._setLodInfo(static_cast<unsigned short>(errors.size() + 1));
    unsigned short level = 1;
    for (const float error : errors) {
        MeshLodUsage usage;
        usage.userValue = error / tolerance;
        usage.value = mesh.getLodStrategy()->transformUserValue(usage.userValue);
        mesh._setLodUsage(level, usage);
        for (int part = 0; part < model->part_count; part++) {
            const int own = model->parts[part].mesh;
            const rp_lod *lod = lods[own].items;
            while (lod + 1 < lods[own].items + lods[own].count && lod[1].error <= error) lod++;
            auto *faces = new IndexData;
            copy_indices(*faces, indices[own] + 3 * static_cast<ptrdiff_t>(lod->first_triangle),
                         lod->triangle_count);
            mesh._setSubMeshLodFaceList(static_cast<unsigned short>(part), level, faces);
        }
        level++;
    }
}
