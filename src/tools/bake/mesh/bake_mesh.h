// Meshes as sources build them. Verbs make them and methods give changed copies.
#pragma once

#include "bake.h"

enum { BAKE_MAX_WEIGHTS = 4, BAKE_MAX_POINTS = 256, BAKE_MAX_TRIANGLES = 1 << 20 };

// Lives until the source has run. Maps are addresses relative to the model file, or NULL.
typedef struct bake_material {
    const char *name, *color_map, *normal_map, *roughness_map;
    rp_vec3 color, emissive;
    float metallic, roughness, glow;
    float tile; // metres that one repeat of the maps covers
    bool two_sided;
} bake_material;

// Joints go by interned name until a model gives them a skeleton. Unused slots are NULL.
typedef struct bake_weights {
    const char *joints[BAKE_MAX_WEIGHTS];
    float shares[BAKE_MAX_WEIGHTS];
} bake_weights;

typedef struct bake_vertex {
    rp_vec3 position;
    bake_weights weights;
} bake_vertex;

typedef struct bake_corner {
    int vertex;
    rp_vec3 color;
    float uv[2]; // metres
} bake_corner;

// How new faces look.
typedef struct bake_style {
    const bake_material *material; // NULL is plain white
    rp_vec3 color;
    float smooth; // degrees: faces that share a vertex and meet at less are shaded as one surface
} bake_style;

typedef struct bake_triangle {
    bake_corner corners[3]; // counter-clockwise from outside
    const bake_material *material;
    float smooth;
    bool continues; // part of the same face as the triangle before it
    bool projected; // its UVs are set
} bake_triangle;

typedef struct bake_mesh {
    bake_vertex *vertices;
    bake_triangle *triangles;
    int vertex_count, triangle_count;
    int vertex_room, triangle_room;
    lua_State *lua;
} bake_mesh;

#define BAKE_STYLE_KEYS "material color smooth"

bake_mesh *bake_push_mesh(lua_State *lua);
const bake_mesh *bake_to_mesh(lua_State *lua, int index);
// Pushes a copy of the mesh that a method was called on.
bake_mesh *bake_push_copy(lua_State *lua);
// Appends the mesh at `index`, or every mesh in a list or in lists of lists.
void bake_gather(bake_mesh *mesh, bake_table table, const char *key, int index);
void bake_append(bake_mesh *mesh, const bake_mesh *other);

int bake_add_vertex(bake_mesh *mesh, bake_vertex vertex);
void bake_add_triangle(bake_mesh *mesh, bake_triangle triangle);
// A polygon, which may be concave, of up to BAKE_MAX_POINTS. Repeated vertices count once.
void bake_add_face(bake_mesh *mesh, const int *vertices, int count, bake_style style);
void bake_flip(bake_triangle *triangle);
void bake_flip_all(bake_mesh *mesh);
// Its normal, twice as long as its area.
rp_vec3 bake_triangle_area(const bake_mesh *mesh, const bake_triangle *triangle);
// One past the last triangle of the face that starts at `first`.
int bake_face_end(const bake_mesh *mesh, int first);

bake_style bake_read_style(bake_table table, bake_style fallback);
extern const bake_style bake_plain_style;
const bake_material *bake_to_material(bake_table table, const char *key, int index);
// "hand_l", or { forearm_l = 1, hand_l = 3 } in any proportion.
bake_weights bake_to_weights(bake_table table, const char *key, int index);

// Pushes a userdata with the unit normal of each corner, three to a triangle.
rp_vec3 *bake_push_normals(const bake_mesh *mesh);
// Gives each face with no UVs those of the axis plane that it faces most.
void bake_project(bake_mesh *mesh);
