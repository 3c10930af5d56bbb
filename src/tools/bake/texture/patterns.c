// Where pictures start: clouds, brush strokes, cells and bricks.
#include "picture.h"

#include "job.h"
#include "verbs.h"

enum { SIDE = BAKE_PICTURE_SIDE, AREA = BAKE_PICTURE_AREA, MAX_CELLS = 256 };

static float chance(lua_State *lua) {
    return rp_random(&bake_job_of(lua)->random);
}

// Pushes the memory, so that it lasts until the verb returns.
static const float *push_chances(lua_State *lua, int count) {
    float *chances = bake_push_scratch(lua, (size_t)count * sizeof(float));
    for (int i = 0; i < count; i++) chances[i] = chance(lua);
    return chances;
}

typedef struct grid {
    int across, down;
} grid;

static grid read_grid(bake_table def) {
    const int across = bake_integer(def, "across", 1, 1, MAX_CELLS);
    return (grid){across, bake_integer(def, "down", across, 1, MAX_CELLS)};
}

// The index of a cell up to one whole grid outside.
static int cell_at(grid cells, int column, int row) {
    return (row + cells.down) % cells.down * cells.across + (column + cells.across) % cells.across;
}

// Where a pixel's centre lies among `count` cells.
static float place_among(int pixel, int count) {
    return ((float)pixel + 0.5f) * (float)count / SIDE;
}

static void add_octave(lua_State *lua, bake_picture *out, grid cells, float weight) {
    const float *corners = push_chances(lua, cells.across * cells.down);
    const int slide = (int)(chance(lua) * SIDE); // keeps the octaves' grids from lining up
    for (int y = 0; y < SIDE; y++) {
        const float down = place_among(y, cells.down),
                    ease = rp_smoothstep(down - (float)(int)down);
        float row[SIDE + 1];
        for (int column = 0; column <= cells.across; column++)
            row[column] = rp_mix(corners[cell_at(cells, column, (int)down)],
                                 corners[cell_at(cells, column, (int)down + 1)], ease);
        for (int x = 0; x < SIDE; x++) {
            const float across = place_among(x, cells.across);
            const int left = (int)across;
            out->values[bake_pixel(x + slide, y + slide)] +=
                weight * rp_mix(row[left], row[left + 1], rp_smoothstep(across - (float)left));
        }
    }
    lua_pop(lua, 1);
}

static int verb_clouds(lua_State *lua) {
    const bake_table def = bake_open(lua, 1, "clouds", "across! down octaves");
    grid cells = read_grid(def);
    const int octaves = bake_integer(def, "octaves", 1, 1, 8);
    bake_picture *out = bake_new_picture(lua, 1);
    for (int octave = 0; octave < octaves; octave++) {
        if (cells.across > SIDE || cells.down > SIDE)
            bake_fail(def, "octaves", "the last would be finer than a pixel");
        add_octave(lua, out, cells,
                   (float)(1 << (octaves - 1 - octave)) / (float)((1 << octaves) - 1));
        cells = (grid){2 * cells.across, 2 * cells.down};
    }
    return 1;
}

typedef struct stroke {
    float length, width; // pixels, from the middle
    float angle, opacity;
} stroke;

// A flat brush: crisp at the sides, and running dry toward one end.
static void paint_stroke(lua_State *lua, bake_picture *out, stroke brush) {
    const int middle_x = (int)(chance(lua) * SIDE), middle_y = (int)(chance(lua) * SIDE);
    const float shade = chance(lua), cosine = rp_cos(brush.angle), sine = rp_sin(brush.angle);
    const int reach_x = (int)(rp_abs(cosine) * brush.length + rp_abs(sine) * brush.width) + 1;
    const int reach_y = (int)(rp_abs(sine) * brush.length + rp_abs(cosine) * brush.width) + 1;
    for (int y = -reach_y; y <= reach_y; y++)
        for (int x = -reach_x; x <= reach_x; x++) {
            const float along = ((float)x * cosine + (float)y * sine) / brush.length;
            const float aside = rp_abs((float)y * cosine - (float)x * sine);
            const float inside = brush.width * (1 - along * along * along * along) - aside;
            float *value = &out->values[bake_pixel(middle_x + x, middle_y + y)];
            const float cover = rp_clamp(inside * 0.6f, 0, 1) * rp_clamp(1 - along, 0, 1);
            *value = rp_mix(*value, shade, cover * brush.opacity);
        }
}

static int verb_strokes(lua_State *lua) {
    const bake_table def =
        bake_open(lua, 1, "strokes", "count! length! width! angle spread opacity");
    const float length = bake_range(def, "length", 0, 0.002f, 1) * SIDE / 2;
    const float width = bake_range(def, "width", 0, 0.001f, 0.5f) * SIDE / 2;
    const float angle = bake_range(def, "angle", 0, -360, 360);
    const float spread = bake_range(def, "spread", 180, 0, 180);
    const float opacity = bake_range(def, "opacity", 1, 0, 1);
    bake_picture *out = bake_new_picture(lua, 1);
    for (int i = 0; i < AREA; i++) out->values[i] = 0.5f;
    for (int left = bake_integer(def, "count", 0, 1, 20000); left > 0; left--) {
        const float size = 0.5f + chance(lua), turn = angle + spread * (2 * chance(lua) - 1);
        paint_stroke(lua, out, (stroke){length * size, width * size, turn * RP_DEGREES, opacity});
    }
    return 1;
}

// What cells and bricks return, in this order.
typedef struct tiling {
    bake_picture *edge;  // the distance to the nearest joint, as a share of the picture
    bake_picture *shade; // one random value for each stone
} tiling;

static tiling push_tiling(lua_State *lua) {
    bake_picture *edge = bake_new_picture(lua, 1);
    return (tiling){edge, bake_new_picture(lua, 1)};
}

// Each cell has three chances: where its seed lies, and its shade.
static void fill_cell_pixel(tiling out, grid cells, const float *chances, int x, int y) {
    const float across = place_among(x, cells.across), down = place_among(y, cells.down);
    rp_vec3 seeds[9];
    float squares[9];
    int nearest = 0;
    for (int i = 0; i < 9; i++) {
        const int column = (int)across + i % 3 - 1, row = (int)down + i / 3 - 1;
        const float *own = chances + 3 * cell_at(cells, column, row);
        seeds[i] = rp_vec(((float)column + 0.1f + 0.8f * own[0] - across) / (float)cells.across,
                          ((float)row + 0.1f + 0.8f * own[1] - down) / (float)cells.down, 0);
        squares[i] = rp_dot(seeds[i], seeds[i]);
        if (squares[i] > squares[nearest]) continue;
        nearest = i;
        out.shade->values[bake_pixel(x, y)] = own[2];
    }
    float edge = 1;
    for (int i = 0; i < 9; i++)
        if (i != nearest)
            edge = rp_min(edge, (squares[i] - squares[nearest]) /
                                    (2 * rp_distance(seeds[i], seeds[nearest])));
    out.edge->values[bake_pixel(x, y)] = edge;
}

static int verb_cells(lua_State *lua) {
    const grid cells = read_grid(bake_open(lua, 1, "cells", "across! down"));
    const float *chances = push_chances(lua, 3 * cells.across * cells.down);
    const tiling out = push_tiling(lua);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) fill_cell_pixel(out, cells, chances, x, y);
    return 2;
}

// Cuts the side into `count` lengths, and gives the pixel at which each starts and the last ends.
static void cut_unevenly(lua_State *lua, int count, float uneven, int *cuts) {
    for (int i = 0; i < count; i++)
        cuts[i] = rp_floor(((float)i + uneven * (chance(lua) - 0.5f)) * SIDE / (float)count);
    cuts[count] = cuts[0] + SIDE;
}

static void lay_brick(tiling out, float shade, int left, int right, int top, int bottom) {
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++) {
            const float side = rp_min((float)(x - left), (float)(right - 1 - x));
            const float bed = rp_min((float)(y - top), (float)(bottom - 1 - y));
            out.edge->values[bake_pixel(x, y)] = (rp_min(side, bed) + 0.5f) / SIDE;
            out.shade->values[bake_pixel(x, y)] = shade;
        }
}

static int verb_bricks(lua_State *lua) {
    const bake_table def = bake_open(lua, 1, "bricks", "across! down uneven");
    const grid cells = read_grid(def);
    const float uneven = bake_range(def, "uneven", 0, 0, 0.9f);
    const tiling out = push_tiling(lua);
    int beds[MAX_CELLS + 1] = {0}, joints[MAX_CELLS + 1] = {0};
    cut_unevenly(lua, cells.down, uneven / 2, beds);
    for (int row = 0; row < cells.down; row++) {
        const int bond = row % 2 * SIDE / (2 * cells.across);
        cut_unevenly(lua, cells.across, uneven, joints);
        for (int i = 0; i < cells.across; i++)
            lay_brick(out, chance(lua), joints[i] + bond, joints[i + 1] + bond, beds[row],
                      beds[row + 1]);
    }
    return 2;
}

void bake_register_patterns(lua_State *lua) {
    static const luaL_Reg verbs[] = {
        {"clouds", verb_clouds},
        {"strokes", verb_strokes},
        {"cells", verb_cells},
        {"bricks", verb_bricks},
        {NULL, NULL},
    };
    bake_define_verbs(lua, verbs);
}
