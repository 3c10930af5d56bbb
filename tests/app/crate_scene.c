#include "crate_scene.h"

#include <stdio.h>

const char crates[] =
    "\xEF\xBB\xBF{\r\n\t'version': 1,\r\n\t'note': 'Mind the crates.',\r\n"
    "\t'prefabs': {'big': {'model': 'keep/crate.glb', 'scale': [2, 2.0, 2]}},\r\n"
    "\t'nodes': [\r\n"
    "\t\t{'position': [0.00, 0, 1e0],   'id': 'a', 'model': 'keep/crate.glb'},\r\n"
    "\t\t{'id': 'b', 'prefab': 'big', 'position': [4, 0, 0]},\r\n"
    "\t\t{'id': 'c', 'position': [-4, 0, 0], 'rotation': [0, 90, 0], 'children': [\r\n"
    "\t\t\t{'id': 'd', 'model': 'keep/barrel.glb', 'position': [0, 0, 1]}]}\r\n"
    "\t]\r\n}\r\n";

const char *crates_game;
rp_scene_view *view;

void crates_reopen(void) {
    editor_begin(crates_game);
    view = rp_editor_show(editor, "Scene");
}

void crates_begin(void) {
    editor_end();
    crates_game = game_begin();
    game_write(SCENE, crates);
    crates_reopen();
}

rp_thing *thing(const char *id) {
    for (int i = 0; i < view->things.count; i++) {
        const char *own = rp_entry_text(view->things.all[i]->entry, "id");
        if (own && !strcmp(own, id)) return view->things.all[i];
    }
    return NULL;
}

rp_vec3 place_of(const char *id) {
    RP_EXPECT(thing(id), "%s", id);
    return rp_matrix_column(&thing(id)->matrix, 3);
}

void click_on(const char *id) {
    editor_key(SDLK_ESCAPE, 0);
    const rp_vec3 at = editor_place(&view->viewport, rp_add(place_of(id), rp_vec(0, 0.5f, 0)));
    editor_click(at.x, at.y);
    RP_EXPECT(view->active == thing(id) && view->chosen_count == 1, "%s", id);
}

void add_by_name(const char *search) {
    editor_key(SDLK_a, RP_CTRL);
    editor_pick(search);
}

void expect_only(const char *old, const char *fresh) {
    char expected[2048];
    const char *at = strstr(crates, old);
    RP_EXPECT(at);
    snprintf(expected, sizeof expected, "%.*s%s%s", (int)(at - crates), crates, fresh,
             at + strlen(old));
    RP_EXPECT_TEXT(editor_saved(SCENE), expected);
    RP_EXPECT_EQ(strlen(editor_saved(SCENE)), strlen(expected));
}

ino_t inode_of(const char *relative) {
    char path[2048];
    struct stat status;
    snprintf(path, sizeof path, "%s/%s", crates_game, relative);
    RP_EXPECT(stat(path, &status) == 0);
    return status.st_ino;
}
