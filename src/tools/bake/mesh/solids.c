// The verbs that make simple solids: `lathe`, `extrude`, `box` and `polygons`.
#include "bake_mesh.h"

#include "verbs.h"

static int add_point(bake_mesh *mesh, rp_vec3 position) {
    return bake_add_vertex(mesh, (bake_vertex){.position = position});
}

// Reads the list items as points in the XY plane.
static int read_outline(bake_table table, rp_vec3 *points, int least) {
    const int count = bake_count(table);
    if (count < least || count > BAKE_MAX_POINTS)
        bake_fail(table, NULL, "takes from %d to %d points", least, BAKE_MAX_POINTS);
    for (int i = 0; i < count; i++) {
        float v[2];
        lua_rawgeti(table.lua, table.index, i + 1);
        bake_to_numbers(table, NULL, -1, v, 2);
        points[i] = rp_vec(v[0], v[1], 0);
        lua_pop(table.lua, 1);
    }
    return count;
}

// Joins rings of `count` vertices, which are the whole mesh so far, and closes both ends.
static void join_rings(bake_mesh *mesh, int count, bake_style style) {
    int first[BAKE_MAX_POINTS], last[BAKE_MAX_POINTS];
    for (int base = 0; base + count < mesh->vertex_count; base += count)
        for (int i = 0; i < count; i++) {
            const int a = base + i, b = base + (i + 1) % count;
            bake_add_face(mesh, (int[]){a, b, b + count, a + count}, 4, style);
        }
    for (int i = 0; i < count; i++) {
        first[i] = count - 1 - i;
        last[i] = mesh->vertex_count - count + i;
    }
    bake_add_face(mesh, first, count, style);
    bake_add_face(mesh, last, count, style);
}

// A lathe is a loft up the Y axis, so its table is rewritten as one.
static int verb_lathe(lua_State *lua) {
    static const char *const shared[] = {"sides", "arc", "caps", "material", "color", "smooth"};
    const bake_table table = bake_open(lua, 1, "lathe", "... sides arc caps " BAKE_STYLE_KEYS);
    rp_vec3 profile[BAKE_MAX_POINTS];
    const int count = read_outline(table, profile, 2);
    bake_read_style(table, bake_plain_style); // so that a fault is blamed on the lathe
    bake_integer(table, "sides", 0, 1, BAKE_MAX_POINTS - 1);
    lua_getglobal(lua, "loft");
    lua_newtable(lua);
    for (int i = 0; i < RP_COUNT(shared); i++) {
        lua_getfield(lua, 1, shared[i]);
        lua_setfield(lua, -2, shared[i]);
    }
    bake_push_vector(lua, rp_vec(0, 1, 0));
    lua_setfield(lua, -2, "axis");
    for (int i = 0; i < count; i++) {
        lua_newtable(lua);
        lua_pushnumber(lua, profile[i].x);
        lua_setfield(lua, -2, "size");
        lua_pushnumber(lua, profile[i].y);
        lua_setfield(lua, -2, "at");
        lua_rawseti(lua, -2, i + 1);
    }
    lua_call(lua, 1, 1);
    return 1;
}

// Where a corner of a counter-clockwise outline goes when each edge moves in by `distance`.
static rp_vec3 inset(rp_vec3 before, rp_vec3 corner, rp_vec3 after, float distance) {
    const rp_vec3 in = rp_normalize(rp_sub(corner, before)),
                  out = rp_normalize(rp_sub(after, corner));
    const rp_vec3 inward = rp_cross(rp_vec(0, 0, 1), rp_add(in, out));
    return rp_add_scaled(corner, inward, distance / rp_max(1 + rp_dot(in, out), 0.2f));
}

static int verb_extrude(lua_State *lua) {
    const bake_table table = bake_open(lua, 1, "extrude", "... depth! bevel " BAKE_STYLE_KEYS);
    rp_vec3 outline[BAKE_MAX_POINTS];
    const int count = read_outline(table, outline, 3);
    const float half = bake_range(table, "depth", 0, 1e-4f, 1e4f) / 2;
    const float bevel = bake_range(table, "bevel", 0, 0, 1e4f);
    float area = 0;
    for (int i = 0; i < count; i++) area += rp_cross(outline[i], outline[(i + 1) % count]).z;
    const int step = area < 0 ? count - 1 : 1;
    // A bevel deeper than half the depth leaves no side wall: the outline is an edge, as of a
    // blade.
    const float wall = rp_max(half - bevel, 0);
    const float layers[][2] = {{-half, bevel}, {-wall, 0}, {wall, 0}, {half, bevel}};
    bake_mesh *mesh = bake_push_mesh(lua);
    for (int layer = 0; layer < 4; layer++) {
        if (layer > 0 && layers[layer][0] == layers[layer - 1][0]) continue;
        for (int i = 0; i < count; i++) {
            rp_vec3 point =
                inset(outline[(i + count - 1) * step % count], outline[i * step % count],
                      outline[(i + 1) * step % count], layers[layer][1]);
            point.z = layers[layer][0];
            add_point(mesh, point);
        }
    }
    join_rings(mesh, count, bake_read_style(table, bake_plain_style));
    return 1;
}

// A box's corner has a bit for each axis, and with a bevel, a vertex on each of its three faces.
static void add_box_face(bake_mesh *mesh, const int (*points)[2], int count, bool bevelled,
                         bake_style style) {
    int vertices[4];
    for (int i = 0; i < count; i++)
        vertices[i] = bevelled ? points[i][0] * 3 + points[i][1] : points[i][0];
    bake_add_face(mesh, vertices, count, style);
}

static void add_box_faces(bake_mesh *mesh, bool bevelled, bake_style style) {
    for (int corner = 0; corner < 8; corner++) {
        const int cut[][2] = {{corner, 0}, {corner, 1}, {corner, 2}};
        add_box_face(mesh, cut, 3, bevelled, style);
        for (int a = 0; a < 3; a++) {
            const int b = (a + 1) % 3, c = (a + 2) % 3;
            const int far_b = corner | 1 << b, far_c = corner | 1 << c, far = far_b | far_c;
            const int edge[][2] = {{corner, a}, {far_c, a}, {far_c, b}, {corner, b}};
            const int side[][2] = {{corner, a}, {far_b, a}, {far, a}, {far_c, a}};
            if (far_c != corner) add_box_face(mesh, edge, 4, bevelled, style);
            if (far_b != corner && far_c != corner) add_box_face(mesh, side, 4, bevelled, style);
        }
    }
    for (bake_triangle *t = mesh->triangles; t && t < mesh->triangles + mesh->triangle_count; t++)
        if (rp_dot(bake_triangle_area(mesh, t), mesh->vertices[t->corners[0].vertex].position) < 0)
            bake_flip(t);
}

static int verb_box(lua_State *lua) {
    const bake_table table = bake_open(lua, 1, "box", "size! at bevel " BAKE_STYLE_KEYS);
    const rp_vec3 half = rp_scale(bake_vector(table, "size", rp_vec(0, 0, 0)), 0.5f);
    const float thinnest = rp_min(half.x, rp_min(half.y, half.z));
    if (thinnest <= 0) bake_fail(table, "size", "must be above 0 on every axis");
    const float bevel = bake_range(table, "bevel", 0, 0, thinnest);
    bake_mesh *mesh = bake_push_mesh(lua);
    for (int corner = 0; corner < 8; corner++) {
        const rp_vec3 sign = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1};
        for (int axis = 0; axis < (bevel > 0 ? 3 : 1); axis++) {
            const rp_vec3 cut = {axis == 0 ? 0 : 1, axis == 1 ? 0 : 1, axis == 2 ? 0 : 1};
            add_point(mesh, rp_mul(sign, rp_add_scaled(half, cut, -bevel)));
        }
    }
    add_box_faces(mesh, bevel > 0, bake_read_style(table, bake_plain_style));
    const rp_vec3 centre = bake_vector(table, "at", rp_vec(0, 0, 0));
    for (int i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i].position = rp_add(mesh->vertices[i].position, centre);
    return 1;
}

static int shared_point(bake_mesh *mesh, rp_vec3 position) {
    for (int i = 0; i < mesh->vertex_count; i++)
        if (rp_distance(mesh->vertices[i].position, position) == 0) return i;
    return add_point(mesh, position);
}

// Each item is a face: a list of points, counter-clockwise from outside.
static int verb_polygons(lua_State *lua) {
    const bake_table table = bake_open(lua, 1, "polygons", "... " BAKE_STYLE_KEYS);
    const bake_style style = bake_read_style(table, bake_plain_style);
    bake_mesh *mesh = bake_push_mesh(lua);
    for (int item = 0; item < bake_count(table); item++) {
        const bake_table face = bake_open_item(table, item, "face", "... " BAKE_STYLE_KEYS);
        int vertices[BAKE_MAX_POINTS];
        const int count = bake_count(face);
        if (count < 3 || count > BAKE_MAX_POINTS)
            bake_fail(face, NULL, "takes from 3 to %d points", BAKE_MAX_POINTS);
        for (int i = 0; i < count; i++) {
            lua_rawgeti(lua, face.index, i + 1);
            vertices[i] = shared_point(mesh, bake_to_vector(face, NULL, -1));
            lua_pop(lua, 1);
        }
        bake_add_face(mesh, vertices, count, bake_read_style(face, style));
        lua_pop(lua, 1);
    }
    return 1;
}

void bake_register_solids(lua_State *lua) {
    static const luaL_Reg verbs[] = {
        {"lathe", verb_lathe}, {"extrude", verb_extrude},
        {"box", verb_box},     {"polygons", verb_polygons},
        {NULL, NULL},
    };
    bake_define_verbs(lua, verbs);
}
