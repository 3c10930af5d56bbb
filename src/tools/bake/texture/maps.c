// `texture`: writes pictures as the three maps of a glTF material.
#include "picture.h"

#include "verbs.h"

enum { SIDE = BAKE_PICTURE_SIDE, AREA = BAKE_PICTURE_AREA, LINEAR_STEPS = 4095 };

// Leaves the field on the stack. A missing one is 0.
static bake_paint push_paint(bake_table def, const char *key) {
    if (lua_getfield(def.lua, def.index, key) == LUA_TNIL) lua_pushnumber(def.lua, 0);
    return bake_to_paint(def, key, -1);
}

static void encode_color(bake_table def, uint8_t (*pixels)[3]) {
    const bake_paint color = push_paint(def, "color");
    uint8_t encoded[LINEAR_STEPS + 1];
    for (int i = 0; i <= LINEAR_STEPS; i++)
        encoded[i] = bake_byte(bake_linear_to_srgb((float)i / LINEAR_STEPS));
    for (int i = 0; i < AREA; i++)
        for (int c = 0; c < 3; c++) {
            const float linear = rp_clamp(bake_channel_at(color.channel[c], i), 0, 1);
            pixels[i][c] = encoded[(int)(linear * LINEAR_STEPS + 0.5f)];
        }
}

// In glTF, green points up the picture.
static void encode_normals(bake_table def, uint8_t (*pixels)[3]) {
    const bake_channel height = push_paint(def, "height").channel[0];
    const float steepness = bake_range(def, "depth", 0.01f, 0, 1) * SIDE / 2;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            const float right = bake_channel_at(height, bake_pixel(x - 1, y)) -
                                bake_channel_at(height, bake_pixel(x + 1, y));
            const float up = bake_channel_at(height, bake_pixel(x, y + 1)) -
                             bake_channel_at(height, bake_pixel(x, y - 1));
            const rp_vec3 normal = rp_normalize(rp_vec(right * steepness, up * steepness, 1));
            uint8_t *pixel = pixels[bake_pixel(x, y)];
            pixel[0] = bake_byte(0.5f + normal.x / 2);
            pixel[1] = bake_byte(0.5f + normal.y / 2);
            pixel[2] = bake_byte(0.5f + normal.z / 2);
        }
}

static void encode_gloss(bake_table def, uint8_t (*pixels)[3]) {
    const bake_channel roughness = push_paint(def, "roughness").channel[0];
    const bake_channel metallic = push_paint(def, "metallic").channel[0];
    for (int i = 0; i < AREA; i++) {
        pixels[i][0] = 255;
        pixels[i][1] = bake_byte(bake_channel_at(roughness, i));
        pixels[i][2] = bake_byte(bake_channel_at(metallic, i));
    }
}

static int verb_texture(lua_State *lua) {
    static const struct {
        const char *suffix;
        void (*encode)(bake_table def, uint8_t (*pixels)[3]);
    } maps[] = {{"color", encode_color}, {"normal", encode_normals}, {"gloss", encode_gloss}};
    const bake_table def =
        bake_open(lua, 1, "texture", "name! color! height! depth roughness! metallic");
    void *pixels = bake_push_scratch(lua, (size_t)AREA * 3);
    for (int i = 0; i < RP_COUNT(maps); i++) {
        maps[i].encode(def, pixels);
        const char *name =
            lua_pushfstring(lua, "%s_%s", bake_text(def, "name", ""), maps[i].suffix);
        bake_write_png(lua, name, pixels, SIDE, SIDE, 3);
    }
    return 0;
}

void bake_register_maps(lua_State *lua) {
    lua_register(lua, "texture", verb_texture);
}
