// Writes a mesh as one primitive for each of its materials.
#include "glb_writer.h"

#include <meshoptimizer.h>

typedef struct packed_vertex {
    rp_vec3 position, normal, tangent;
    float handedness, uv[2];
    uint16_t color[4];
    uint8_t joints[BAKE_MAX_WEIGHTS], weights[BAKE_MAX_WEIGHTS];
} packed_vertex;

_Static_assert(sizeof(packed_vertex) == 64, "padding would keep equal vertices apart");

static bool has_maps(const bake_material *material) {
    return material && (material->color_map || material->normal_map || material->roughness_map);
}

// Rounding goes to the heaviest joint, so that the bytes sum to 255.
static void pack_weights(const glb_writer *glb, const bake_vertex *vertex, packed_vertex *packed) {
    const bake_weights *weights = &vertex->weights;
    if (!weights->joints[0])
        bake_fail(glb->table, "mesh", "the vertex at (%g, %g, %g) is bound to no joint",
                  vertex->position.x, vertex->position.y, vertex->position.z);
    int left = 255;
    for (int i = BAKE_MAX_WEIGHTS - 1; i >= 0; i--) {
        if (!weights->joints[i]) continue;
        const int joint = bake_need_joint(glb->table, "mesh", glb->skeleton, weights->joints[i]);
        const int share = i == 0 ? left : rp_floor(weights->shares[i] * 255);
        packed->joints[i] = (uint8_t)(share > 0 ? joint : 0);
        packed->weights[i] = (uint8_t)share;
        left -= share;
    }
}

// glTF's bitangent points up the image, against V.
static void pack_tangent(const bake_mesh *mesh, const bake_triangle *triangle,
                         packed_vertex *packed) {
    const bake_corner *c = triangle->corners;
    const rp_vec3 origin = mesh->vertices[c[0].vertex].position, normal = packed->normal;
    const rp_vec3 a = rp_sub(mesh->vertices[c[1].vertex].position, origin);
    const rp_vec3 b = rp_sub(mesh->vertices[c[2].vertex].position, origin);
    const float au = c[1].uv[0] - c[0].uv[0], av = c[1].uv[1] - c[0].uv[1];
    const float bu = c[2].uv[0] - c[0].uv[0], bv = c[2].uv[1] - c[0].uv[1];
    const float sign = au * bv - bu * av < 0 ? -1 : 1;
    const rp_vec3 along = rp_normalize(rp_add_scaled(rp_scale(a, bv * sign), b, -av * sign));
    rp_vec3 tangent = rp_add_scaled(along, normal, -rp_dot(along, normal));
    if (rp_length(tangent) < 0.01f)
        tangent = rp_cross(normal, rp_abs(normal.y) < 0.9f ? rp_vec(0, 1, 0) : rp_vec(1, 0, 0));
    packed->tangent = rp_normalize(tangent);
    packed->handedness = -sign;
}

static uint16_t pack_channel(float value) {
    return (uint16_t)rp_floor(rp_clamp(value, 0, 1) * 65535 + 0.5f);
}

static packed_vertex pack_corner(const glb_writer *glb, const bake_mesh *mesh,
                                 const bake_triangle *triangle, int at, rp_vec3 normal) {
    const bake_corner *corner = &triangle->corners[at];
    const bake_vertex *vertex = &mesh->vertices[corner->vertex];
    const rp_vec3 color = corner->color;
    packed_vertex packed = {
        .position = vertex->position,
        .normal = normal,
        .color = {pack_channel(color.x), pack_channel(color.y), pack_channel(color.z), 65535},
    };
    if (!rp_vec_is_finite(packed.position)) bake_fail(glb->table, "mesh", "a vertex is not finite");
    if (glb->skeleton) pack_weights(glb, vertex, &packed);
    if (!has_maps(triangle->material)) return packed;
    for (int i = 0; i < 2; i++) packed.uv[i] = corner->uv[i] / triangle->material->tile;
    if (triangle->material->normal_map) pack_tangent(mesh, triangle, &packed);
    return packed;
}

static void add_primitive(glb_writer *glb, const bake_mesh *mesh, const rp_vec3 *normals,
                          const bake_material *material, json_t *primitives) {
    lua_State *lua = mesh->lua;
    const size_t room = (size_t)mesh->triangle_count * 3;
    packed_vertex *corners = bake_push_scratch(lua, room * sizeof *corners);
    packed_vertex *v = bake_push_scratch(lua, room * sizeof *v);
    unsigned *indices = bake_push_scratch(lua, room * sizeof *indices);
    size_t count = 0;
    for (size_t i = 0; i < room; i++)
        if (mesh->triangles[i / 3].material == material)
            corners[count++] =
                pack_corner(glb, mesh, &mesh->triangles[i / 3], (int)(i % 3), normals[i]);
    const size_t distinct =
        meshopt_generateVertexRemap(indices, NULL, count, corners, count, sizeof *corners);
    meshopt_remapVertexBuffer(v, corners, count, sizeof *corners, indices);
    const glb_attribute attributes[] = {
        {"POSITION", &v->position, GLB_FLOAT, 3, true, false},
        {"NORMAL", &v->normal, GLB_FLOAT, 3, true, false},
        {"TANGENT", &v->tangent, GLB_FLOAT, 4, material && material->normal_map, false},
        {"TEXCOORD_0", v->uv, GLB_FLOAT, 2, has_maps(material), false},
        {"COLOR_0", v->color, GLB_SHORT, 4, true, true},
        {"JOINTS_0", v->joints, GLB_BYTE, 4, glb->skeleton != NULL, false},
        {"WEIGHTS_0", v->weights, GLB_BYTE, 4, glb->skeleton != NULL, true},
    };
    glb_add_primitive(&glb->file, primitives,
                      &(glb_primitive){attributes, RP_COUNT(attributes), sizeof *v, (int)distinct,
                                       indices, (int)count, glb_add_material(glb, material)});
    lua_pop(lua, 3);
}

static bool is_first_use(const bake_mesh *mesh, int triangle) {
    for (int i = triangle - 1; i >= 0; i--)
        if (mesh->triangles[i].material == mesh->triangles[triangle].material) return false;
    return true;
}

int glb_add_mesh(glb_writer *glb, const bake_mesh *mesh, const char *name) {
    json_t *primitives = json_array();
    const int index =
        glb_add(&glb->file, "meshes", json_pack("{ssso}", "name", name, "primitives", primitives));
    const rp_vec3 *normals = bake_push_normals(mesh);
    for (int i = 0; i < mesh->triangle_count; i++)
        if (is_first_use(mesh, i))
            add_primitive(glb, mesh, normals, mesh->triangles[i].material, primitives);
    lua_pop(mesh->lua, 1);
    return index;
}
