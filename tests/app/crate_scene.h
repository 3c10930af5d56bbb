// A scene of three crates and a barrel, untidily written, open in the editor.
#pragma once

#include "editor/scene/scene_view.h"
#include "editor_hands.h"

#include <sys/stat.h>

#define SCENE "scenes/duel.json"

extern const char crates[]; // its text
extern const char *crates_game;
extern rp_scene_view *view;

void crates_reopen(void);
void crates_begin(void);
rp_thing *thing(const char *id);
rp_vec3 place_of(const char *id);
void click_on(const char *id);
void add_by_name(const char *search);
// Fails unless the scene on disk is the first with one text in place of another.
void expect_only(const char *old, const char *fresh);
ino_t inode_of(const char *relative);
