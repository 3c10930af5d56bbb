#include "bake_mesh.h"

#include "verbs.h"

const bake_style bake_plain_style = {.color = {1, 1, 1}, .smooth = 40};

const bake_material *bake_to_material(bake_table table, const char *key, int index) {
    const bake_material *material = luaL_testudata(table.lua, index, "material");
    if (!material)
        bake_fail(table, key, "expected a material, got %s", luaL_typename(table.lua, index));
    return material;
}

bake_style bake_read_style(bake_table table, bake_style fallback) {
    bake_style style = fallback;
    if (lua_getfield(table.lua, table.index, "material") != LUA_TNIL)
        style.material = bake_to_material(table, "material", -1);
    lua_pop(table.lua, 1);
    style.color = bake_color(table, "color", fallback.color);
    style.smooth = bake_range(table, "smooth", fallback.smooth, 0, 180);
    return style;
}

static int verb_material(lua_State *lua) {
    const bake_table table = bake_open(lua, 1, "material",
                                       "name! color metallic roughness emissive glow two_sided "
                                       "color_map normal_map roughness_map tile");
    bake_material *material = bake_new(lua, "material", sizeof *material);
    bake_keep(lua, -1);
    *material = (bake_material){
        .name = bake_text(table, "name", NULL),
        .color_map = bake_text(table, "color_map", NULL),
        .normal_map = bake_text(table, "normal_map", NULL),
        .roughness_map = bake_text(table, "roughness_map", NULL),
        .color = bake_color(table, "color", rp_vec(1, 1, 1)),
        .emissive = bake_color(table, "emissive", rp_vec(0, 0, 0)),
        .glow = bake_range(table, "glow", 1, 1, 100),
        .metallic = bake_range(table, "metallic", 0, 0, 1),
        .roughness = bake_range(table, "roughness", 1, 0, 1),
        .tile = bake_range(table, "tile", 1, 0.001f, 1000),
        .two_sided = bake_flag(table, "two_sided", false),
    };
    return 1;
}

void bake_register_materials(lua_State *lua) {
    bake_define_type(lua, "material", NULL);
    lua_register(lua, "material", verb_material);
}
