// How a mesh's faces look: normals, UVs, colours and materials.
#include "bake_mesh.h"

#include "verbs.h"

static rp_vec3 corner_position(const bake_mesh *mesh, int triangle, int corner) {
    return mesh->vertices[mesh->triangles[triangle].corners[corner % 3].vertex].position;
}

static rp_vec3 face_normal(const bake_mesh *mesh, int first, int end) {
    rp_vec3 sum = {0};
    for (int i = first; i < end; i++)
        sum = rp_add(sum, bake_triangle_area(mesh, &mesh->triangles[i]));
    return rp_length(sum) > 1e-15f ? rp_normalize(sum) : rp_vec(0, 1, 0);
}

// Weighted by area, so that it does not depend on how the face was cut into triangles.
static rp_vec3 face_centre(const bake_mesh *mesh, int first, int end) {
    rp_vec3 sum = {0};
    float total = 0;
    for (int i = first; i < end; i++) {
        const float area = rp_length(bake_triangle_area(mesh, &mesh->triangles[i])) + 1e-15f;
        for (int corner = 0; corner < 3; corner++)
            sum = rp_add_scaled(sum, corner_position(mesh, i, corner), area);
        total += 3 * area;
    }
    return rp_scale(sum, 1 / total);
}

typedef struct fan_corner {
    rp_vec3 normal; // of its face
    float angle;
    int next; // the next corner at the same vertex, plus 1
} fan_corner;

rp_vec3 *bake_push_normals(const bake_mesh *mesh) {
    lua_State *lua = mesh->lua;
    const size_t count = (size_t)mesh->triangle_count * 3;
    const size_t head_size = (size_t)mesh->vertex_count * sizeof(int);
    rp_vec3 *normals = bake_push_scratch(lua, count * sizeof *normals);
    fan_corner *fans = bake_push_scratch(lua, count * sizeof *fans);
    int *heads = bake_push_scratch(lua, head_size);
    for (int first = 0, end; first < mesh->triangle_count; first = end) {
        end = bake_face_end(mesh, first);
        const rp_vec3 normal = face_normal(mesh, first, end);
        for (int i = first * 3; i < end * 3; i++) {
            const rp_vec3 at = corner_position(mesh, i / 3, i);
            const rp_vec3 a = rp_normalize(rp_sub(corner_position(mesh, i / 3, i + 1), at));
            const rp_vec3 b = rp_normalize(rp_sub(corner_position(mesh, i / 3, i + 2), at));
            int *head = &heads[mesh->triangles[i / 3].corners[i % 3].vertex];
            fans[i] = (fan_corner){normal, rp_acos(rp_dot(a, b)), *head};
            *head = i + 1;
        }
    }
    for (int i = 0; i < (int)count; i++) {
        const bake_triangle *triangle = &mesh->triangles[i / 3];
        const float limit = rp_cos(triangle->smooth * RP_DEGREES);
        rp_vec3 sum = {0};
        for (int at = heads[triangle->corners[i % 3].vertex]; at; at = fans[at - 1].next)
            if (rp_dot(fans[at - 1].normal, fans[i].normal) >= limit)
                sum = rp_add_scaled(sum, fans[at - 1].normal, fans[at - 1].angle);
        normals[i] =
            triangle->smooth > 0 && rp_length(sum) > 1e-3f ? rp_normalize(sum) : fans[i].normal;
    }
    lua_pop(lua, 2);
    return normals;
}

// Seen from outside, maps stand upright on walls, and have their top toward -Z on floors.
static void project_face(bake_mesh *mesh, int first, int end) {
    const rp_vec3 n = face_normal(mesh, first, end);
    rp_vec3 right = {n.z < 0 ? -1 : 1, 0, 0}, down = {0, -1, 0};
    // The margins keep faces at exactly 45 degrees from choosing by rounding error.
    if (rp_abs(n.y) > rp_max(rp_abs(n.x), rp_abs(n.z)) + 0.01f) {
        right = rp_vec(1, 0, 0);
        down = rp_vec(0, 0, n.y < 0 ? -1 : 1);
    } else if (rp_abs(n.x) > rp_abs(n.z) + 0.01f) {
        right = rp_vec(0, 0, n.x < 0 ? 1 : -1);
    }
    for (int i = first * 3; i < end * 3; i++) {
        float *uv = mesh->triangles[i / 3].corners[i % 3].uv;
        uv[0] = rp_dot(corner_position(mesh, i / 3, i), right);
        uv[1] = rp_dot(corner_position(mesh, i / 3, i), down);
        mesh->triangles[i / 3].projected = true;
    }
}

void bake_project(bake_mesh *mesh) {
    for (int first = 0; first < mesh->triangle_count; first = bake_face_end(mesh, first))
        if (!mesh->triangles[first].projected)
            project_face(mesh, first, bake_face_end(mesh, first));
}

static int mesh_project(lua_State *lua) {
    bake_project(bake_push_copy(lua));
    return 1;
}

// Pushes the method's argument or, if it is a function, what it gives for a corner.
static void push_value_at(lua_State *lua, rp_vec3 position, rp_vec3 normal, rp_vec3 centre) {
    lua_pushvalue(lua, 2);
    if (!lua_isfunction(lua, 2)) return;
    bake_push_vector(lua, position);
    bake_push_vector(lua, normal);
    bake_push_vector(lua, centre);
    lua_call(lua, 3, 1);
}

// A function that returns nil leaves that corner as it was.
static int recolor(lua_State *lua, const char *method, bool multiply) {
    luaL_argexpected(lua, !lua_isnoneornil(lua, 2), 2, "colour or function");
    bake_mesh *mesh = bake_push_copy(lua);
    for (int first = 0, end; first < mesh->triangle_count; first = end) {
        end = bake_face_end(mesh, first);
        const rp_vec3 normal = face_normal(mesh, first, end),
                      centre = face_centre(mesh, first, end);
        for (int i = first * 3; i < end * 3; i++) {
            rp_vec3 *color = &mesh->triangles[i / 3].corners[i % 3].color;
            push_value_at(lua, corner_position(mesh, i / 3, i), normal, centre);
            if (lua_type(lua, -1) == LUA_TNUMBER && multiply) {
                *color = rp_scale(*color, (float)lua_tonumber(lua, -1));
            } else if (!lua_isnil(lua, -1)) {
                const rp_vec3 given = bake_to_color((bake_table){lua, 0, method}, NULL, -1);
                *color = multiply ? rp_mul(*color, given) : given;
            }
            lua_pop(lua, 1);
        }
    }
    return 1;
}

static int mesh_paint(lua_State *lua) {
    return recolor(lua, "paint", false);
}

static int mesh_tint(lua_State *lua) {
    return recolor(lua, "tint", true);
}

// Keeps the faces for whose centre and normal the function returns true.
static int mesh_keep(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    const bake_mesh *whole = bake_to_mesh(lua, 1);
    bake_mesh *mesh = bake_push_copy(lua);
    mesh->triangle_count = 0;
    for (int first = 0, end; first < whole->triangle_count; first = end) {
        end = bake_face_end(whole, first);
        const rp_vec3 centre = face_centre(whole, first, end);
        push_value_at(lua, centre, face_normal(whole, first, end), centre);
        for (int i = first; i < end && lua_toboolean(lua, -1); i++)
            bake_add_triangle(mesh, whole->triangles[i]);
        lua_pop(lua, 1);
    }
    return 1;
}

static int mesh_material(lua_State *lua) {
    const bake_material *material = bake_to_material((bake_table){lua, 0, "material"}, NULL, 2);
    bake_mesh *mesh = bake_push_copy(lua);
    for (int i = 0; i < mesh->triangle_count; i++) mesh->triangles[i].material = material;
    return 1;
}

static int mesh_smooth(lua_State *lua) {
    const float degrees = rp_clamp((float)luaL_checknumber(lua, 2), 0, 180);
    bake_mesh *mesh = bake_push_copy(lua);
    for (int i = 0; i < mesh->triangle_count; i++) mesh->triangles[i].smooth = degrees;
    return 1;
}

void bake_register_surfaces(lua_State *lua) {
    static const luaL_Reg methods[] = {
        {"paint", mesh_paint},
        {"tint", mesh_tint},
        {"material", mesh_material},
        {"project", mesh_project},
        {"keep", mesh_keep},
        {"smooth", mesh_smooth},
        {NULL, NULL},
    };
    bake_define_type(lua, "mesh", methods);
}
