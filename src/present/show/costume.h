// What a character's `look` makes of its models, for whatever draws one.
#pragma once

#include "game.h"
#include "render/renderer.h"

rp_vec3 rp_look_dye(const rp_look *look, int team);
// Fills and returns `hidden`, which has room for each part of its model.
const bool *rp_hidden_parts(const rp_character *character, bool *hidden);
// From the wearer's own draw and joints: all but the visual. `hidden` is scratch, likewise.
rp_model_draw rp_item_draw(const rp_item_def *item, const rp_rig *rig, const rp_matrix *joints,
                           rp_model_draw draw, bool *hidden);
