// `drawing`: fills outlines, one over another, into a PNG with soft edges and an alpha.
#include "picture.h"

#include "verbs.h"

#include <string.h>

enum { MAX_SIDE = 2048, MAX_POINTS = 1024, LINES_A_ROW = 4 };

typedef struct ink {
    rp_vec3 color; // sRGB, in which fades look even; times alpha once it is on the sheet
    float alpha;
} ink;

typedef struct sheet {
    int width, height;
    ink *pixels;
    float *cover; // of each pixel in the row that is being filled
} sheet;

typedef struct shape {
    float points[MAX_POINTS][2];
    int count;
    ink first, last;
    float from[2], to[2]; // of the fade
    bool round, within;
} shape;

static ink read_ink(bake_table def, ink fallback) {
    const rp_vec3 c = bake_color(def, "color", rp_vec(0, 0, 0));
    const rp_vec3 encoded = {bake_linear_to_srgb(c.x), bake_linear_to_srgb(c.y),
                             bake_linear_to_srgb(c.z)};
    return (ink){bake_has(def, "color") ? encoded : fallback.color,
                 bake_range(def, "alpha", fallback.alpha, 0, 1)};
}

static void read_point(bake_table def, const char *key, float point[2]) {
    lua_getfield(def.lua, def.index, key);
    bake_to_numbers(def, key, -1, point, 2);
    lua_pop(def.lua, 1);
}

static void read_shape(bake_table def, shape *s) {
    *s = (shape){.count = bake_count(def), .within = bake_flag(def, "within", false), .to = {1}};
    if (s->count < 3 || s->count > MAX_POINTS)
        bake_fail(def, NULL, "expected 3 to %d points", MAX_POINTS);
    for (int i = 0; i < s->count; i++) {
        lua_geti(def.lua, def.index, i + 1);
        bake_to_numbers(def, NULL, -1, s->points[i], 2);
        lua_pop(def.lua, 1);
    }
    s->first = s->last = read_ink(def, (ink){.alpha = 1});
    if (!bake_has(def, "fade")) return;
    const bake_table fade = bake_open_field(def, "fade", "from! to! color alpha round");
    read_point(fade, "from", s->from);
    read_point(fade, "to", s->to);
    s->last = read_ink(fade, s->first);
    s->round = bake_flag(fade, "round", false);
    lua_pop(def.lua, 1);
}

static ink ink_at(const shape *s, float x, float y) {
    const rp_vec3 way = {s->to[0] - s->from[0], s->to[1] - s->from[1], 0};
    const rp_vec3 gone = {x - s->from[0], y - s->from[1], 0};
    const float share = s->round ? rp_sqrt(rp_dot(gone, gone) / rp_dot(way, way))
                                 : rp_dot(gone, way) / rp_dot(way, way);
    const float t = rp_clamp(share, 0, 1);
    return (ink){rp_lerp(s->first.color, s->last.color, t),
                 rp_mix(s->first.alpha, s->last.alpha, t)};
}

// Where the outline crosses a level line, from left to right. Returns how often.
static int find_crossings(const shape *s, float y, float *crossings) {
    int count = 0;
    for (int i = 0; i < s->count; i++) {
        const float *a = s->points[i], *b = s->points[(i + 1) % s->count];
        if ((a[1] <= y) == (b[1] <= y)) continue;
        const float x = rp_mix(a[0], b[0], (y - a[1]) / (b[1] - a[1]));
        int place = count++;
        for (; place > 0 && crossings[place - 1] > x; place--)
            crossings[place] = crossings[place - 1];
        crossings[place] = x;
    }
    return count;
}

// False if the shape misses the row.
static bool measure_row(const sheet *page, const shape *s, int row) {
    bool is_met = false;
    for (int line = 0; line < LINES_A_ROW; line++) {
        float crossings[MAX_POINTS];
        const float y = (float)row + ((float)line + 0.5f) / LINES_A_ROW;
        const int count = find_crossings(s, y, crossings);
        for (int i = 0; i + 1 < count; i += 2, is_met = true) {
            const float left = rp_clamp(crossings[i], 0, (float)page->width);
            const float right = rp_clamp(crossings[i + 1], 0, (float)page->width);
            for (int x = (int)left; (float)x < right; x++)
                page->cover[x] +=
                    (rp_min(right, (float)x + 1) - rp_max(left, (float)x)) / LINES_A_ROW;
        }
    }
    return is_met;
}

static void fill(const sheet *page, const shape *s) {
    for (int y = 0; y < page->height; y++) {
        if (!measure_row(page, s, y)) continue;
        for (int x = 0; x < page->width; x++) {
            if (page->cover[x] == 0) continue;
            ink *pixel = &page->pixels[y * page->width + x];
            const ink wet = ink_at(s, (float)x + 0.5f, (float)y + 0.5f);
            const float share = wet.alpha * page->cover[x], room = s->within ? pixel->alpha : 1;
            pixel->color = rp_lerp(pixel->color, rp_scale(wet.color, room), share);
            pixel->alpha = rp_mix(pixel->alpha, room, share);
        }
        memset(page->cover, 0, (size_t)page->width * sizeof *page->cover);
    }
}

static int verb_drawing(lua_State *lua) {
    const bake_table def = bake_open(lua, 1, "drawing", "name! width! height! ...");
    sheet page = {.width = bake_integer(def, "width", 1, 1, MAX_SIDE),
                  .height = bake_integer(def, "height", 1, 1, MAX_SIDE)};
    const size_t area = (size_t)page.width * (size_t)page.height;
    page.pixels = bake_push_scratch(lua, area * sizeof *page.pixels);
    page.cover = bake_push_scratch(lua, (size_t)page.width * sizeof *page.cover);
    for (int i = 0; i < bake_count(def); i++) {
        shape s;
        read_shape(bake_open_item(def, i, "shape", "color! alpha fade within ..."), &s);
        lua_pop(lua, 1);
        fill(&page, &s);
    }
    uint8_t *bytes = bake_push_scratch(lua, area * 4);
    for (size_t i = 0; i < area; i++) {
        const ink p = page.pixels[i];
        const rp_vec3 color = rp_scale(p.color, p.alpha > 0 ? 1 / p.alpha : 0);
        const float channels[] = {color.x, color.y, color.z, p.alpha};
        for (size_t c = 0; c < 4; c++) bytes[4 * i + c] = bake_byte(channels[c]);
    }
    bake_write_png(lua, bake_text(def, "name", ""), bytes, page.width, page.height, 4);
    return 0;
}

void bake_register_drawings(lua_State *lua) {
    lua_register(lua, "drawing", verb_drawing);
}
