#include "glb_writer.h"

static int release(lua_State *lua) {
    glb_writer *glb = lua_touserdata(lua, 1);
    glb_free(&glb->file);
    return 0;
}

__attribute__((noreturn)) static void raise_error(glb_file *file, const char *list,
                                                  const char *cause) {
    bake_fail(((glb_writer *)file)->table, list, "%s", cause);
}

glb_writer *glb_push(bake_table table) {
    bake_define_type(table.lua, "glb", (luaL_Reg[]){{"__gc", release}, {NULL, NULL}});
    glb_writer *glb = bake_new(table.lua, "glb", sizeof *glb);
    glb->table = table;
    glb->file.fail = raise_error;
    glb->file.root = json_pack("{s{ssssss}si}", "asset", "version", "2.0", "generator",
                               "riposte-bake", "copyright", "CC0-1.0", "scene", 0);
    return glb;
}

void glb_write(glb_writer *glb, const char *name) {
    glb_finish(&glb->file);
    bake_write(glb->table.lua, name, ".glb", glb->file.bytes, glb->file.size);
}
