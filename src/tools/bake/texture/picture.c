// Arithmetic on pictures, and the ways to soften, bend and colour one.
#include "picture.h"

#include "verbs.h"

enum { SIDE = BAKE_PICTURE_SIDE, AREA = BAKE_PICTURE_AREA, MAX_RAMP = 16 };

static const char type[] = "picture";

bake_picture *bake_new_picture(lua_State *lua, int channels) {
    bake_picture *picture =
        bake_new(lua, type, sizeof *picture + (size_t)channels * AREA * sizeof(float));
    picture->channels = channels;
    return picture;
}

static const bake_picture *check_picture(lua_State *lua, int index) {
    return luaL_checkudata(lua, index, type);
}

bake_paint bake_to_paint(bake_table table, const char *key, int index) {
    const bake_picture *picture = luaL_testudata(table.lua, index, type);
    const bool grey = picture ? picture->channels == 1 : lua_type(table.lua, index) == LUA_TNUMBER;
    float *flat = bake_allocate(table.lua, 3 * sizeof *flat);
    if (!picture && !grey) {
        const rp_vec3 color = bake_to_color(table, key, index);
        flat[0] = color.x, flat[1] = color.y, flat[2] = color.z;
    } else {
        flat[0] = (float)lua_tonumber(table.lua, index);
    }
    bake_paint paint = {.channels = grey ? 1 : 3};
    for (int c = 0; c < 3; c++) {
        const int own = grey ? 0 : c;
        paint.channel[c] = picture ? (bake_channel){picture->values + own * AREA, AREA - 1}
                                   : (bake_channel){flat + own, 0};
    }
    return paint;
}

// Reads `count` arguments, and pushes a picture that has colour if any of them has.
static bake_picture *begin_formula(lua_State *lua, int count, bake_paint *in) {
    int channels = 1;
    for (int i = 0; i < 3; i++) {
        in[i] = i < count ? bake_to_paint((bake_table){lua, 0, type}, NULL, i + 1) : in[0];
        if (in[i].channels > channels) channels = in[i].channels;
    }
    return bake_new_picture(lua, channels);
}

#define IN(argument) bake_channel_at(in[argument].channel[c], i)
#define FORMULA(name, count, expression)                                                           \
    static int picture_##name(lua_State *lua) {                                                    \
        bake_paint in[3];                                                                          \
        bake_picture *out = begin_formula(lua, count, in);                                         \
        for (int c = 0; c < out->channels; c++)                                                    \
            for (int i = 0; i < AREA; i++) out->values[c * AREA + i] = expression;                 \
        return 1;                                                                                  \
    }

FORMULA(add, 2, IN(0) + IN(1))
FORMULA(sub, 2, IN(0) - IN(1))
FORMULA(mul, 2, IN(0) * IN(1))
FORMULA(min, 2, rp_min(IN(0), IN(1)))
FORMULA(max, 2, rp_max(IN(0), IN(1)))
FORMULA(mix, 3, rp_mix(IN(0), IN(1), IN(2)))
FORMULA(step, 3, rp_smoothstep((IN(0) - IN(1)) / (IN(2) - IN(1))))
FORMULA(wave, 2, 0.5f + 0.5f * rp_sin(2 * RP_PI * rp_clamp(IN(0) * IN(1), -1000, 1000)))

static int picture_ramp(lua_State *lua) {
    const bake_picture *in = check_picture(lua, 1);
    const bake_table def = bake_open(lua, 2, "ramp", "...");
    const int last = bake_count(def) - 1;
    if (last < 1 || last >= MAX_RAMP) bake_fail(def, NULL, "expected 2 to %d colours", MAX_RAMP);
    rp_vec3 colors[MAX_RAMP + 1] = {{0}};
    for (int i = 0; i <= last; i++) {
        lua_geti(lua, def.index, i + 1);
        colors[i] = bake_to_color(def, NULL, -1);
        lua_pop(lua, 1);
    }
    bake_picture *out = bake_new_picture(lua, 3);
    for (int i = 0; i < AREA; i++) {
        const float place = rp_clamp(in->values[i], 0, 1) * (float)last;
        const int below = (int)place;
        const rp_vec3 color = rp_lerp(colors[below], colors[below + 1], place - (float)below);
        out->values[i] = color.x;
        out->values[AREA + i] = color.y;
        out->values[2 * AREA + i] = color.z;
    }
    return 1;
}

static float sample(const float *values, float x, float y) {
    const int left = rp_floor(x), top = rp_floor(y);
    const float across = x - (float)left;
    return rp_mix(
        rp_mix(values[bake_pixel(left, top)], values[bake_pixel(left + 1, top)], across),
        rp_mix(values[bake_pixel(left, top + 1)], values[bake_pixel(left + 1, top + 1)], across),
        y - (float)top);
}

// Each pixel takes the value that lies this share of the picture to its right and below it.
static int picture_shift(lua_State *lua) {
    const bake_picture *in = check_picture(lua, 1);
    const bake_table def = {lua, 0, "shift"};
    const bake_channel right = bake_to_paint(def, "right", 2).channel[0];
    const bake_channel down = bake_to_paint(def, "down", 3).channel[0];
    bake_picture *out = bake_new_picture(lua, in->channels);
    for (int c = 0; c < in->channels; c++)
        for (int y = 0, i = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++, i++)
                out->values[c * AREA + i] =
                    sample(in->values + c * AREA, (float)x + SIDE * bake_channel_at(right, i),
                           (float)y + SIDE * bake_channel_at(down, i));
    return 1;
}

// Averages along rows and writes them as columns, so that doing it twice blurs both ways.
static void blur_and_turn(const float *in, float *out, int reach) {
    for (int y = 0; y < SIDE; y++) {
        double sum = 0;
        for (int x = -reach; x <= reach; x++) sum += in[bake_pixel(x, y)];
        for (int x = 0; x < SIDE; x++) {
            out[bake_pixel(y, x)] = (float)(sum / (2 * reach + 1));
            sum += in[bake_pixel(x + reach + 1, y)] - (double)in[bake_pixel(x - reach, y)];
        }
    }
}

static int picture_blur(lua_State *lua) {
    const bake_picture *in = check_picture(lua, 1);
    const int reach = rp_floor(rp_clamp((float)luaL_checknumber(lua, 2), 0, 0.5f) * SIDE + 0.5f);
    bake_picture *turned = bake_new_picture(lua, 1), *out = bake_new_picture(lua, in->channels);
    for (int c = 0; c < in->channels; c++) {
        blur_and_turn(in->values + c * AREA, turned->values, reach);
        blur_and_turn(turned->values, out->values + c * AREA, reach);
    }
    return 1;
}

void bake_register_pictures(lua_State *lua) {
    static const luaL_Reg methods[] = {
        {"__add", picture_add},   {"__sub", picture_sub}, {"__mul", picture_mul},
        {"min", picture_min},     {"max", picture_max},   {"mix", picture_mix},
        {"step", picture_step},   {"wave", picture_wave}, {"ramp", picture_ramp},
        {"shift", picture_shift}, {"blur", picture_blur}, {NULL, NULL},
    };
    bake_define_type(lua, type, methods);
}
