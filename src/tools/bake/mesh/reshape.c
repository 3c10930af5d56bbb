// The methods that move a mesh's vertices or add to its faces.
#include "bake_mesh.h"

#include "job.h"
#include "skeleton.h"
#include "verbs.h"

// Methods take x, y, z, or a list of them, or one number for all three.
static rp_vec3 triple(lua_State *lua, const char *method) {
    const bake_table call = {lua, 0, method};
    if (lua_istable(lua, 2)) return bake_to_vector(call, NULL, 2);
    const int step = lua_gettop(lua) > 2;
    const rp_vec3 v = {(float)luaL_checknumber(lua, 2), (float)luaL_checknumber(lua, 2 + step),
                       (float)luaL_checknumber(lua, 2 + 2 * step)};
    if (!rp_vec_is_finite(v)) bake_fail(call, NULL, "not a finite number");
    return v;
}

static bake_mesh *push_transformed(lua_State *lua, rp_transform transform) {
    bake_mesh *mesh = bake_push_copy(lua);
    const rp_frame frame = {transform.translation, transform.rotation};
    for (bake_vertex *v = mesh->vertices; v && v < mesh->vertices + mesh->vertex_count; v++)
        v->position = rp_frame_point(frame, rp_mul(v->position, transform.scale));
    if (transform.scale.x * transform.scale.y * transform.scale.z < 0) bake_flip_all(mesh);
    return mesh;
}

static int mesh_move(lua_State *lua) {
    push_transformed(lua, (rp_transform){triple(lua, "move"), rp_quat_identity, {1, 1, 1}});
    return 1;
}

static int mesh_turn(lua_State *lua) {
    push_transformed(lua,
                     (rp_transform){{0, 0, 0}, rp_quat_degrees(triple(lua, "turn")), {1, 1, 1}});
    return 1;
}

static int mesh_scale(lua_State *lua) {
    push_transformed(lua, (rp_transform){{0, 0, 0}, rp_quat_identity, triple(lua, "scale")});
    return 1;
}

static bake_mesh *push_reflection(lua_State *lua) {
    bake_mesh *mesh =
        push_transformed(lua, (rp_transform){{0, 0, 0}, rp_quat_identity, {-1, 1, 1}});
    for (bake_vertex *v = mesh->vertices; v && v < mesh->vertices + mesh->vertex_count; v++)
        for (int i = 0; i < BAKE_MAX_WEIGHTS && v->weights.joints[i]; i++)
            v->weights.joints[i] = bake_mirror_name(lua, v->weights.joints[i]);
    return mesh;
}

static int mesh_reflect(lua_State *lua) {
    push_reflection(lua);
    return 1;
}

static int mesh_mirror(lua_State *lua) {
    bake_append(push_reflection(lua), bake_to_mesh(lua, 1));
    return 1;
}

static int mesh_flip(lua_State *lua) {
    bake_flip_all(bake_push_copy(lua));
    return 1;
}

// From a joint's space to the model's. What was bound to nothing is bound to that joint.
static int mesh_on(lua_State *lua) {
    const bake_skeleton *skeleton = bake_to_skeleton(lua, 2);
    const bake_table call = {lua, 0, "on"};
    const bake_joint *joint =
        &skeleton->joints[bake_need_joint(call, NULL, skeleton, luaL_checkstring(lua, 3))];
    bake_mesh *mesh = push_transformed(
        lua, (rp_transform){joint->rest.position, joint->rest.rotation, {1, 1, 1}});
    for (bake_vertex *v = mesh->vertices; v && v < mesh->vertices + mesh->vertex_count; v++)
        if (!v->weights.joints[0]) v->weights = (bake_weights){{joint->name}, {1}};
    return 1;
}

// Calls the method's function on a position, and leaves its result on the stack.
static void call_at(lua_State *lua, rp_vec3 position) {
    lua_pushvalue(lua, 2);
    bake_push_vector(lua, position);
    lua_call(lua, 1, 1);
}

static int mesh_warp(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    bake_mesh *mesh = bake_push_copy(lua);
    for (bake_vertex *v = mesh->vertices; v && v < mesh->vertices + mesh->vertex_count; v++) {
        call_at(lua, v->position);
        v->position = bake_to_vector((bake_table){lua, 0, "warp"}, NULL, -1);
        lua_pop(lua, 1);
    }
    return 1;
}

static int mesh_bind(lua_State *lua) {
    luaL_checkany(lua, 2);
    bake_mesh *mesh = bake_push_copy(lua);
    for (bake_vertex *v = mesh->vertices; v && v < mesh->vertices + mesh->vertex_count; v++) {
        if (lua_isfunction(lua, 2))
            call_at(lua, v->position);
        else
            lua_pushvalue(lua, 2);
        v->weights = bake_to_weights((bake_table){lua, 0, "bind"}, NULL, -1);
        lua_pop(lua, 1);
    }
    return 1;
}

// The nudge comes from the position, so vertices that coincide stay together.
static int mesh_jitter(lua_State *lua) {
    const rp_vec3 reach = triple(lua, "jitter");
    const uint64_t seed = (uint64_t)(rp_random(&bake_job_of(lua)->random) * 1e9f);
    bake_mesh *mesh = bake_push_copy(lua);
    for (bake_vertex *v = mesh->vertices; v && v < mesh->vertices + mesh->vertex_count; v++) {
        const rp_vec3 fine = rp_add_scaled(rp_vec(0.37f, 0.37f, 0.37f), v->position, 2000);
        const int32_t cell[] = {rp_floor(fine.x), rp_floor(fine.y), rp_floor(fine.z)};
        uint64_t stream = rp_hash(cell, sizeof cell, seed);
        float nudge[3];
        for (int i = 0; i < 3; i++) nudge[i] = rp_random(&stream) * 2 - 1;
        v->position = rp_add(v->position, rp_mul(reach, rp_vec(nudge[0], nudge[1], nudge[2])));
    }
    return 1;
}

static bool has_edge(const bake_mesh *mesh, int from, int to) {
    for (const bake_triangle *t = mesh->triangles; t && t < mesh->triangles + mesh->triangle_count;
         t++)
        for (int i = 0; i < 3; i++)
            if (t->corners[i].vertex == from && t->corners[(i + 1) % 3].vertex == to) return true;
    return false;
}

// Makes a sheet solid: a second one behind it, and a rim round its open edges.
static int mesh_thicken(lua_State *lua) {
    const bake_mesh *sheet = bake_to_mesh(lua, 1);
    const float depth = (float)luaL_checknumber(lua, 2);
    const int count = sheet->vertex_count;
    const size_t size = (size_t)count * sizeof(rp_vec3);
    rp_vec3 *outward = bake_push_scratch(lua, size);
    bake_mesh *mesh = bake_push_copy(lua);
    bake_append(mesh, sheet);
    for (int t = 0; t < sheet->triangle_count; t++) {
        const bake_triangle *front = &sheet->triangles[t];
        bake_flip(&mesh->triangles[sheet->triangle_count + t]);
        for (int i = 0; i < 3; i++) {
            const int a = front->corners[i].vertex;
            outward[a] = rp_add(outward[a], bake_triangle_area(sheet, front));
        }
    }
    for (int i = 0; i < count; i++)
        mesh->vertices[count + i].position =
            rp_add_scaled(sheet->vertices[i].position, rp_normalize(outward[i]), -depth);
    for (const bake_triangle *t = sheet->triangles;
         t && t < sheet->triangles + sheet->triangle_count; t++)
        for (int i = 0; i < 3; i++) {
            const int a = t->corners[i].vertex, b = t->corners[(i + 1) % 3].vertex;
            const bake_style style = {t->material, t->corners[i].color, t->smooth};
            if (!has_edge(sheet, b, a))
                bake_add_face(mesh, (int[]){b, a, a + count, b + count}, 4, style);
        }
    return 1;
}

void bake_register_reshaping(lua_State *lua) {
    static const luaL_Reg methods[] = {
        {"move", mesh_move},     {"turn", mesh_turn},       {"scale", mesh_scale},
        {"mirror", mesh_mirror}, {"reflect", mesh_reflect}, {"flip", mesh_flip},
        {"warp", mesh_warp},     {"jitter", mesh_jitter},   {"thicken", mesh_thicken},
        {"on", mesh_on},         {"bind", mesh_bind},       {NULL, NULL},
    };
    bake_define_type(lua, "mesh", methods);
}
