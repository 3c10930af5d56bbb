// The methods that cast rays: `occlude` darkens corners by how much of their sky is hidden, and
// `drape` lays one mesh on another.
#include "bake_mesh.h"

#include "verbs.h"

#include <riposte/collide.h>

enum { RAY_COUNT = 32 };

typedef struct sky_probe {
    const rp_level *level;
    const rp_kernels *kernels;
    rp_vec3 rays[RAY_COUNT]; // about +Y
    float reach;
} sky_probe;

// A sunflower's spiral, lifted to the hemisphere: even, and denser where light counts for more.
static void spread_rays(sky_probe *sky) {
    for (int i = 0; i < RAY_COUNT; i++) {
        const float out = ((float)i + 0.5f) / RAY_COUNT * 0.94f;
        sky->rays[i] =
            rp_yaw_rotate((float)i * 2.3999632f, rp_vec(0, rp_sqrt(1 - out), rp_sqrt(out)));
    }
}

static float hidden_share(const sky_probe *sky, rp_vec3 point, rp_vec3 normal) {
    const rp_quat tilt = rp_quat_between(rp_vec(0, 1, 0), normal);
    float hidden = 0;
    for (int i = 0; i < RAY_COUNT; i++) {
        const rp_vec3 end = rp_add_scaled(point, rp_rotate(tilt, sky->rays[i]), sky->reach);
        rp_level_hit hit;
        if (rp_level_cast_ray(sky->kernels, sky->level, point, end, (rp_filter){0}, &hit))
            hidden += 1 - hit.fraction * hit.fraction;
    }
    return hidden / RAY_COUNT;
}

// Raise no error between this and rp_free.
static rp_level *create_level(bake_table table, const bake_mesh *mesh) {
    lua_State *lua = mesh->lua;
    rp_vec3 *points = bake_push_scratch(lua, (size_t)mesh->vertex_count * sizeof *points);
    uint32_t *indices = bake_push_scratch(lua, (size_t)mesh->triangle_count * 3 * sizeof *indices);
    for (int i = 0; i < mesh->vertex_count; i++) points[i] = mesh->vertices[i].position;
    for (int i = 0; i < mesh->triangle_count * 3; i++)
        indices[i] = (uint32_t)mesh->triangles[i / 3].corners[i % 3].vertex;
    const rp_mesh_def shape = {.vertices = points,
                               .vertex_count = mesh->vertex_count,
                               .indices = indices,
                               .triangle_count = mesh->triangle_count};
    const rp_level_def def = {
        .meshes = &shape, .mesh_count = 1, .instances = &(rp_instance_def){0}, .instance_count = 1};
    rp_error error;
    rp_level *level = rp_level_create(&def, NULL, &error);
    if (!level) bake_fail(table, NULL, "%s", error.message);
    lua_pop(lua, 2);
    return level;
}

typedef struct shade {
    rp_vec3 normal;
    float hidden, samples;
    int next; // the next shade of the same vertex, plus 1
} shade;

// A vertex is often buried in another part while its faces are in the open, so each corner is
// sampled a little way into its triangle. Corners that share a vertex and a normal are averaged.
static void sample_corners(const sky_probe *sky, const bake_mesh *mesh, const rp_vec3 *normals,
                           shade *shades, int *heads, int *shade_of) {
    for (int i = 0, used = 0; i < mesh->triangle_count * 3; i++) {
        const bake_triangle *triangle = &mesh->triangles[i / 3];
        const int vertex = triangle->corners[i % 3].vertex;
        int at = heads[vertex];
        while (at && rp_dot(shades[at - 1].normal, normals[i]) < 0.999f) at = shades[at - 1].next;
        if (!at) {
            shades[used] = (shade){.normal = normals[i], .next = heads[vertex]};
            at = heads[vertex] = ++used;
        }
        rp_vec3 point = rp_scale(mesh->vertices[vertex].position, 0.55f);
        for (int corner = 0; corner < 3; corner++)
            point = rp_add_scaled(point, mesh->vertices[triangle->corners[corner].vertex].position,
                                  0.15f);
        const rp_vec3 out = rp_normalize(bake_triangle_area(mesh, triangle));
        shades[at - 1].hidden += hidden_share(sky, rp_add_scaled(point, out, 0.001f), normals[i]);
        shades[at - 1].samples++;
        shade_of[i] = at - 1;
    }
}

static int mesh_occlude(lua_State *lua) {
    const bake_table table = bake_open(lua, 2, "occlude", "reach strength by");
    const float strength = bake_range(table, "strength", 0.7f, 0, 1);
    sky_probe sky = {.kernels = rp_kernels_select(0),
                     .reach = bake_range(table, "reach", 0.5f, 0.001f, 100)};
    spread_rays(&sky);
    bake_mesh *blockers = bake_push_copy(lua);
    if (lua_getfield(lua, 2, "by") != LUA_TNIL) bake_gather(blockers, table, "by", -1);
    bake_mesh *mesh = bake_push_copy(lua);
    const int result = lua_gettop(lua);
    const size_t corners = (size_t)mesh->triangle_count * 3;
    const rp_vec3 *normals = bake_push_normals(mesh);
    shade *shades = bake_push_scratch(lua, corners * sizeof *shades);
    int *shade_of = bake_push_scratch(lua, corners * sizeof *shade_of);
    int *heads = bake_push_scratch(lua, (size_t)mesh->vertex_count * sizeof *heads);
    rp_level *level = create_level(table, blockers);
    sky.level = level;
    sample_corners(&sky, mesh, normals, shades, heads, shade_of);
    rp_free(level);
    for (size_t i = 0; i < corners; i++) {
        rp_vec3 *color = &mesh->triangles[i / 3].corners[i % 3].color;
        const shade *own = &shades[shade_of[i]];
        *color = rp_scale(*color, 1 - strength * own->hidden / own->samples);
    }
    lua_settop(lua, result);
    return 1;
}

// Each vertex goes to where the other mesh is first met on the line from far behind it to `toward`.
static int mesh_drape(lua_State *lua) {
    const bake_table table = bake_open(lua, 2, "drape", "over! toward! gap");
    const rp_vec3 centre = bake_vector(table, "toward", rp_vec(0, 0, 0));
    const float gap = bake_number(table, "gap", 0);
    bake_mesh *under = bake_push_mesh(lua);
    lua_getfield(lua, 2, "over");
    bake_gather(under, table, "over", -1);
    bake_mesh *mesh = bake_push_copy(lua);
    rp_level *level = create_level(table, under);
    const rp_bounds bounds = rp_level_bounds(level);
    const float far = rp_distance(bounds.min, centre) + rp_distance(bounds.max, bounds.min);
    for (bake_vertex *v = mesh->vertices; v && v < mesh->vertices + mesh->vertex_count; v++) {
        const rp_vec3 out = rp_normalize(rp_sub(v->position, centre));
        rp_level_hit hit;
        if (rp_level_cast_ray(NULL, level, rp_add_scaled(centre, out, far), centre, (rp_filter){0},
                              &hit))
            v->position = rp_add_scaled(hit.point, out, gap);
    }
    rp_free(level);
    return 1;
}

void bake_register_rays(lua_State *lua) {
    static const luaL_Reg methods[] = {
        {"occlude", mesh_occlude}, {"drape", mesh_drape}, {NULL, NULL}};
    bake_define_type(lua, "mesh", methods);
}
