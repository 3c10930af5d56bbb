// `model`: writes meshes, and perhaps a skeleton and its clips, as one .glb file.
#include "glb_writer.h"

#include "verbs.h"

static void add_node(glb_writer *glb, bake_table table, json_t *roots) {
    lua_State *lua = table.lua;
    const char *name = bake_text(table, "name", NULL);
    const rp_vec3 at = bake_vector(table, "at", rp_vec(0, 0, 0));
    if (glb->skeleton && bake_has(table, "at"))
        bake_fail(table, "at", "a skinned node goes where its joints do");
    json_t *node = json_pack("{ss}", "name", name);
    json_array_append_new(roots, json_integer(glb_add(&glb->file, "nodes", node)));
    if (rp_length(at) > 0) json_object_set_new(node, "translation", glb_vector(at));
    if (lua_getfield(lua, table.index, "mesh") != LUA_TNIL) {
        bake_mesh *mesh = bake_push_mesh(lua);
        bake_gather(mesh, table, "mesh", -2);
        if (mesh->triangle_count == 0) bake_fail(table, "mesh", "has no triangles");
        bake_project(mesh);
        json_object_set_new(node, "mesh", json_integer(glb_add_mesh(glb, mesh, name)));
        if (glb->skeleton) json_object_set_new(node, "skin", json_integer(0));
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

static void add_clips(glb_writer *glb) {
    lua_State *lua = glb->table.lua;
    const bake_table clips = bake_open_field(glb->table, "clips", "...");
    lua_newtable(lua); // the names so far
    for (int i = 1; i <= bake_count(clips); i++) {
        lua_rawgeti(lua, clips.index, i);
        bake_clip *clip = luaL_testudata(lua, -1, "clip");
        if (!clip) bake_fail(clips, NULL, "item %d is not a clip", i);
        if (clip->skeleton != glb->skeleton)
            bake_fail(clips, clip->name, "is for another skeleton");
        if (lua_getfield(lua, -2, clip->name) != LUA_TNIL)
            bake_fail(clips, clip->name, "is there twice");
        lua_pop(lua, 1);
        bake_pose_helpers(clip);
        glb_add_clip(glb, clip);
        lua_setfield(lua, -2, clip->name);
    }
    lua_pop(lua, 2);
}

// The model's own `mesh` is a node of its name, and list items are further nodes.
static int verb_model(lua_State *lua) {
    const bake_table table = bake_open(lua, 1, "model", "name! mesh skeleton clips ...");
    glb_writer *glb = glb_push(table);
    json_t *roots = json_array();
    glb_add(&glb->file, "scenes", json_pack("{so}", "nodes", roots));
    glb->skeleton = bake_skeleton_field(table, "skeleton");
    if (glb->skeleton) {
        glb_add_skeleton(glb);
        json_array_append_new(roots, json_integer(0));
    }
    if (bake_has(table, "mesh")) add_node(glb, table, roots);
    for (int i = 0; i < bake_count(table); i++) {
        add_node(glb, bake_open_item(table, i, "node", "name! mesh at"), roots);
        lua_pop(lua, 1);
    }
    if (!json_object_get(glb->file.root, "meshes")) bake_fail(table, "mesh", "missing");
    if (bake_has(table, "clips")) add_clips(glb);
    glb_write(glb, bake_text(table, "name", NULL));
    return 0;
}

void bake_register_models(lua_State *lua) {
    lua_register(lua, "model", verb_model);
}
