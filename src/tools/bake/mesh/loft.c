// `loft`: a skin over a series of cross-sections.
#include "bake_mesh.h"

#include "verbs.h"

typedef struct section {
    rp_vec3 points[BAKE_MAX_POINTS]; // x is across, and z toward the front
    int count;
} section;

// Each ring starts as a copy of the one before, so sources give only what changes.
typedef struct ring_state {
    section shape;
    float width, front, back; // radii
    float twist;              // degrees
    rp_vec3 facing;           // where the section's front points
    bake_style style;         // of the band from this ring to the next
    bake_weights weights;
    int vertices[BAKE_MAX_POINTS];
} ring_state;

typedef struct loft_state {
    bake_table table;
    bake_mesh *mesh;
    rp_vec3 *path, axis;
    int ring_count;
    bool open, closed;
    float hand; // -1 where +X across and the front make a left-handed frame with the path
} loft_state;

#define RING_KEYS "size shape twist joint material color smooth"

static int read_points(bake_table table, const char *key, rp_vec3 *points, int dimensions) {
    const bake_table list = bake_open_field(table, key, "...");
    const int count = bake_count(list);
    if (count < 2 || count > BAKE_MAX_POINTS)
        bake_fail(table, key, "takes from 2 to %d points", BAKE_MAX_POINTS);
    for (int i = 0; i < count; i++) {
        float v[3];
        lua_rawgeti(table.lua, list.index, i + 1);
        bake_to_numbers(table, key, -1, v, dimensions);
        points[i] = dimensions == 3 ? rp_vec(v[0], v[1], v[2]) : rp_vec(v[0], 0, v[1]);
        lua_pop(table.lua, 1);
    }
    lua_pop(table.lua, 1);
    return count;
}

static void read_size(bake_table table, ring_state *ring) {
    lua_State *lua = table.lua;
    const int type = lua_getfield(lua, table.index, "size");
    if (type == LUA_TTABLE) {
        float radii[3];
        const int count = lua_rawlen(lua, -1) == 3 ? 3 : 2;
        bake_to_numbers(table, "size", -1, radii, count);
        ring->width = radii[0];
        ring->front = radii[1];
        ring->back = radii[count - 1];
    } else if (type != LUA_TNIL) {
        ring->width = ring->front = ring->back = bake_number(table, "size", 0);
    }
    lua_pop(lua, 1);
}

static void read_ring(bake_table table, ring_state *ring) {
    read_size(table, ring);
    if (bake_has(table, "shape"))
        ring->shape.count = read_points(table, "shape", ring->shape.points, 2);
    ring->twist = bake_number(table, "twist", ring->twist);
    ring->style = bake_read_style(table, ring->style);
    if (lua_getfield(table.lua, table.index, "joint") != LUA_TNIL)
        ring->weights = bake_to_weights(table, "joint", -1);
    lua_pop(table.lua, 1);
}

// Angles start at the front and turn toward +X.
static section read_circle(loft_state *loft) {
    const int sides = bake_integer(loft->table, "sides", 8, 1, BAKE_MAX_POINTS - 1);
    float arc[2] = {0, 360};
    if (bake_push(loft->table, "arc", LUA_TTABLE)) {
        bake_to_numbers(loft->table, "arc", -1, arc, 2);
        lua_pop(loft->table.lua, 1);
        loft->open = true;
    }
    section circle = {.count = sides + loft->open};
    for (int i = 0; i < circle.count; i++) {
        const float angle = rp_mix(arc[0], arc[1], (float)i / (float)sides) * RP_DEGREES;
        circle.points[i] = rp_vec(rp_sin(angle), 0, rp_cos(angle));
    }
    return circle;
}

// A lone number is a height on the Y axis.
static void read_path(loft_state *loft) {
    lua_State *lua = loft->table.lua;
    for (int i = 0; i < loft->ring_count; i++) {
        const bake_table table =
            bake_open_item(loft->table, i, "ring", "at points axis " RING_KEYS);
        if (bake_has(table, "at") == bake_has(table, "points"))
            bake_fail(table, NULL, "takes either at or points");
        const bool height = lua_getfield(lua, table.index, "at") == LUA_TNUMBER;
        loft->path[i] = height ? rp_vec(0, bake_number(table, "at", 0), 0)
                               : bake_vector(table, "at", rp_vec(0, 0, 0));
        lua_pop(lua, 2);
    }
}

// Halfway between the directions to the nearest rings that are elsewhere.
static rp_vec3 path_direction(const loft_state *loft, int at) {
    rp_vec3 sum = {0};
    for (int step = -1; step <= 1; step += 2) {
        rp_vec3 toward = {0};
        for (int n = 1; n < loft->ring_count && rp_length(toward) == 0; n++) {
            const int other = at + step * n;
            if (!loft->closed && (other < 0 || other >= loft->ring_count)) break;
            toward =
                rp_sub(loft->path[(other + loft->ring_count) % loft->ring_count], loft->path[at]);
        }
        sum = rp_add_scaled(sum, rp_normalize(toward), (float)step);
    }
    return sum;
}

static void place_section(loft_state *loft, bake_table table, int at, ring_state *ring,
                          rp_vec3 *points) {
    const rp_vec3 usual = rp_length(loft->axis) > 0 ? loft->axis : path_direction(loft, at);
    const rp_vec3 along = rp_normalize(bake_vector(table, "axis", usual));
    if (rp_length(along) == 0) bake_fail(table, "axis", "the path has no direction here");
    if (rp_length(ring->facing) == 0)
        ring->facing = rp_abs(along.z) > 0.8f ? rp_vec(0, 1, 0) : rp_vec(0, 0, 1);
    ring->facing = rp_normalize(rp_add_scaled(ring->facing, along, -rp_dot(ring->facing, along)));
    if (rp_length(ring->facing) == 0) bake_fail(table, NULL, "its front lies along the path");
    const rp_vec3 side = rp_cross(along, ring->facing);
    if (loft->hand == 0) loft->hand = side.x < -0.01f ? -1 : 1;
    for (int i = 0; i < ring->shape.count; i++) {
        const rp_vec3 unit = ring->shape.points[i];
        const rp_vec3 sized =
            rp_mul(unit, rp_vec(ring->width, 0, unit.z > 0 ? ring->front : ring->back));
        const rp_vec3 flat = rp_yaw_rotate(ring->twist * RP_DEGREES, sized);
        points[i] = rp_add_scaled(rp_add_scaled(loft->path[at], side, flat.x * loft->hand),
                                  ring->facing, flat.z);
    }
}

// Points that coincide share a vertex, so a ring of size 0 is a tip.
static void add_ring(loft_state *loft, int at, ring_state *ring) {
    const bake_table table = bake_open_item(loft->table, at, "ring", NULL);
    const int expected = ring->shape.count;
    rp_vec3 points[BAKE_MAX_POINTS];
    read_ring(table, ring);
    if (bake_has(table, "points"))
        ring->shape.count = read_points(table, "points", points, 3);
    else
        place_section(loft, table, at, ring, points);
    if (at > 0 && ring->shape.count != expected)
        bake_fail(table, NULL, "has %d points after a ring of %d", ring->shape.count, expected);
    for (int i = 0; i < ring->shape.count; i++)
        ring->vertices[i] =
            i > 0 && rp_distance(points[i], points[i - 1]) == 0
                ? ring->vertices[i - 1]
                : bake_add_vertex(loft->mesh, (bake_vertex){points[i], ring->weights});
    lua_pop(table.lua, 1);
}

static void add_band(const loft_state *loft, const ring_state *from, const ring_state *to) {
    const int count = from->shape.count;
    for (int i = 0; i < count - loft->open; i++) {
        const int next = (i + 1) % count;
        const int quad[] = {from->vertices[i], from->vertices[next], to->vertices[next],
                            to->vertices[i]};
        bake_add_face(loft->mesh, quad, 4, from->style);
    }
}

static void add_caps(const loft_state *loft, const ring_state *first, const ring_state *last) {
    const int fallback = loft->open || loft->closed ? 0 : 3;
    const int caps = bake_choice(loft->table, "caps", fallback, "none first last both");
    const int count = first->shape.count;
    int reversed[BAKE_MAX_POINTS];
    for (int i = 0; i < count; i++) reversed[i] = first->vertices[count - 1 - i];
    if (caps & 1) bake_add_face(loft->mesh, reversed, count, first->style);
    if (caps & 2) bake_add_face(loft->mesh, last->vertices, count, last->style);
}

// Whether the section turns from the front toward +X, as the built-in circle does.
static bool turns_forward(const section *shape) {
    float area = 0;
    for (int i = 0; i < shape->count; i++)
        area += rp_cross(shape->points[i], shape->points[(i + 1) % shape->count]).y;
    return area >= 0;
}

static int verb_loft(lua_State *lua) {
    const bake_table table =
        bake_open(lua, 1, "loft", "... sides arc open closed caps axis front " RING_KEYS);
    loft_state loft = {
        .table = table,
        .ring_count = bake_count(table),
        .axis = bake_vector(table, "axis", rp_vec(0, 0, 0)),
        .open = bake_flag(table, "open", false),
        .closed = bake_flag(table, "closed", false),
    };
    if (loft.ring_count < 2) bake_fail(table, NULL, "needs at least two rings");
    loft.path = bake_push_scratch(lua, (size_t)loft.ring_count * sizeof *loft.path);
    loft.mesh = bake_push_mesh(lua);
    read_path(&loft);
    ring_state current = {.shape = read_circle(&loft), .width = 1, .front = 1, .back = 1};
    current.facing = bake_vector(table, "front", rp_vec(0, 0, 0));
    current.style = bake_plain_style;
    read_ring(table, &current);
    add_ring(&loft, 0, &current);
    const ring_state first = current;
    for (int at = 1; at < loft.ring_count; at++) {
        const ring_state previous = current;
        add_ring(&loft, at, &current);
        add_band(&loft, &previous, &current);
    }
    if (loft.closed) add_band(&loft, &current, &first);
    add_caps(&loft, &first, &current);
    // Rings of bare points have no frame, and face as their order says.
    if (loft.hand != 0 && (loft.hand > 0) != turns_forward(&first.shape)) bake_flip_all(loft.mesh);
    return 1;
}

void bake_register_lofts(lua_State *lua) {
    lua_register(lua, "loft", verb_loft);
}
