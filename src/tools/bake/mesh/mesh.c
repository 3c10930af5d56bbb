// A mesh's storage, and how polygons become its triangles.
#include "bake_mesh.h"

#include "verbs.h"

#include <stdlib.h>
#include <string.h>

bake_mesh *bake_push_mesh(lua_State *lua) {
    bake_mesh *mesh = bake_new(lua, "mesh", sizeof *mesh);
    mesh->lua = lua;
    return mesh;
}

const bake_mesh *bake_to_mesh(lua_State *lua, int index) {
    return luaL_checkudata(lua, index, "mesh");
}

bake_mesh *bake_push_copy(lua_State *lua) {
    const bake_mesh *original = bake_to_mesh(lua, 1);
    bake_mesh *mesh = bake_push_mesh(lua);
    bake_append(mesh, original);
    return mesh;
}

static void *with_room(lua_State *lua, void *items, int count, int *room, size_t size) {
    if (count < *room) return items;
    const bake_table mesh = {lua, 0, "mesh"};
    if (count >= BAKE_MAX_TRIANGLES)
        bake_fail(mesh, NULL, "more than %d triangles or vertices", BAKE_MAX_TRIANGLES);
    const int more = count ? count * 2 : 32;
    void *grown = realloc(items, (size_t)more * size);
    if (!grown) bake_fail(mesh, NULL, "out of memory");
    // The collector cannot see this memory, and would let discarded copies pile up.
    lua_gc(lua, LUA_GCSTEP, (int)((size_t)more * size / 8192) + 1);
    *room = more;
    return grown;
}

int bake_add_vertex(bake_mesh *mesh, bake_vertex vertex) {
    mesh->vertices =
        with_room(mesh->lua, mesh->vertices, mesh->vertex_count, &mesh->vertex_room, sizeof vertex);
    mesh->vertices[mesh->vertex_count] = vertex;
    return mesh->vertex_count++;
}

void bake_add_triangle(bake_mesh *mesh, bake_triangle triangle) {
    mesh->triangles = with_room(mesh->lua, mesh->triangles, mesh->triangle_count,
                                &mesh->triangle_room, sizeof triangle);
    mesh->triangles[mesh->triangle_count++] = triangle;
}

void bake_append(bake_mesh *mesh, const bake_mesh *other) {
    const int base = mesh->vertex_count;
    for (int i = 0; i < other->vertex_count; i++) bake_add_vertex(mesh, other->vertices[i]);
    for (int i = 0; i < other->triangle_count; i++) {
        bake_triangle triangle = other->triangles[i];
        for (int corner = 0; corner < 3; corner++) triangle.corners[corner].vertex += base;
        bake_add_triangle(mesh, triangle);
    }
}

static void gather(bake_mesh *mesh, bake_table table, const char *key, int depth) {
    lua_State *lua = table.lua;
    const bake_mesh *other = luaL_testudata(lua, -1, "mesh");
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (other) {
        bake_append(mesh, other);
    } else if (lua_istable(lua, -1) && depth < 32) {
        const bake_table list = bake_open(lua, -1, table.what, "...");
        for (int i = 1; i <= bake_count(list); i++) {
            lua_rawgeti(lua, list.index, i);
            gather(mesh, table, key, depth + 1);
        }
    } else {
        bake_fail(table, key, "expected a mesh, got %s", luaL_typename(lua, -1));
    }
    lua_pop(lua, 1);
}

void bake_gather(bake_mesh *mesh, bake_table table, const char *key, int index) {
    lua_pushvalue(table.lua, index);
    gather(mesh, table, key, 0);
}

void bake_flip(bake_triangle *triangle) {
    const bake_corner second = triangle->corners[1];
    triangle->corners[1] = triangle->corners[2];
    triangle->corners[2] = second;
}

void bake_flip_all(bake_mesh *mesh) {
    for (int i = 0; i < mesh->triangle_count; i++) bake_flip(&mesh->triangles[i]);
}

static rp_vec3 area_of(const bake_mesh *mesh, int a, int b, int c) {
    const rp_vec3 origin = mesh->vertices[a].position;
    return rp_cross(rp_sub(mesh->vertices[b].position, origin),
                    rp_sub(mesh->vertices[c].position, origin));
}

rp_vec3 bake_triangle_area(const bake_mesh *mesh, const bake_triangle *triangle) {
    const bake_corner *corners = triangle->corners;
    return area_of(mesh, corners[0].vertex, corners[1].vertex, corners[2].vertex);
}

int bake_face_end(const bake_mesh *mesh, int first) {
    int end = first + 1;
    while (end < mesh->triangle_count && mesh->triangles[end].continues) end++;
    return end;
}

static bool is_ear(const bake_mesh *mesh, const int *ring, int count, int tip, rp_vec3 normal) {
    const int a = ring[(tip + count - 1) % count], b = ring[tip], c = ring[(tip + 1) % count];
    if (rp_dot(area_of(mesh, a, b, c), normal) <= 0) return false;
    for (int i = 2; i < count - 1; i++) {
        const int other = ring[(tip + i) % count];
        if (rp_dot(area_of(mesh, a, b, other), normal) >= 0 &&
            rp_dot(area_of(mesh, b, c, other), normal) >= 0 &&
            rp_dot(area_of(mesh, c, a, other), normal) >= 0)
            return false;
    }
    return true;
}

// Cutting the shortest diagonal avoids slivers, and splits a symmetric shape symmetrically.
static int best_ear(const bake_mesh *mesh, const int *ring, int count, rp_vec3 normal) {
    int best = 1;
    float shortest = 3e38f;
    for (int tip = 0; tip < count; tip++) {
        const float cut = rp_distance(mesh->vertices[ring[(tip + count - 1) % count]].position,
                                      mesh->vertices[ring[(tip + 1) % count]].position);
        if (cut < shortest && is_ear(mesh, ring, count, tip, normal)) {
            shortest = cut;
            best = tip;
        }
    }
    return best;
}

void bake_add_face(bake_mesh *mesh, const int *vertices, int count, bake_style style) {
    int ring[BAKE_MAX_POINTS], left = 0;
    for (int i = 0; i < count; i++)
        if (vertices[i] != vertices[(i + 1) % count]) ring[left++] = vertices[i];
    rp_vec3 normal = {0};
    for (int i = 2; i < left; i++)
        normal = rp_add(normal, area_of(mesh, ring[0], ring[i - 1], ring[i]));
    bake_triangle triangle = {.material = style.material, .smooth = style.smooth};
    for (; left >= 3; left--) {
        const int tip = best_ear(mesh, ring, left, normal);
        for (int i = 0; i < 3; i++)
            triangle.corners[i] =
                (bake_corner){.vertex = ring[(tip + left - 1 + i) % left], .color = style.color};
        if (rp_length(bake_triangle_area(mesh, &triangle)) > 1e-10f) {
            bake_add_triangle(mesh, triangle);
            triangle.continues = true;
        }
        memmove(ring + tip, ring + tip + 1, (size_t)(left - tip - 1) * sizeof *ring);
    }
}

static int verb_merge(lua_State *lua) {
    bake_gather(bake_push_mesh(lua), (bake_table){lua, 1, "merge"}, NULL, 1);
    return 1;
}

static int mesh_triangles(lua_State *lua) {
    lua_pushinteger(lua, bake_to_mesh(lua, 1)->triangle_count);
    return 1;
}

static int mesh_release(lua_State *lua) {
    bake_mesh *mesh = luaL_checkudata(lua, 1, "mesh");
    free(mesh->vertices);
    free(mesh->triangles);
    *mesh = (bake_mesh){.lua = lua};
    return 0;
}

void bake_register_meshes(lua_State *lua) {
    static const luaL_Reg methods[] = {
        {"__gc", mesh_release}, {"triangles", mesh_triangles}, {NULL, NULL}};
    bake_define_type(lua, "mesh", methods);
    lua_register(lua, "merge", verb_merge);
}
