// Between a character's hurtboxes and the bone boxes of 3ds Max, which are in its model file's own
// space, on that file's bones.
#pragma once

#include "bone_boxes.h"
#include "game.h"

typedef struct rp_box_rig {
    const rp_model *base;  // as its file has it
    const rp_model *model; // as the character does
    // For each joint of the file: where it is posed, the character's joint that it became, and what
    // takes its space to that one's.
    rp_matrix *pose;
    int *heirs;
    rp_matrix *rebinds;
    int *sources; // for each joint of the character, the file's; or RP_NO_JOINT
} rp_box_rig;

// Poses it as it is bound, or at some seconds into one of the file's clips. `skeleton` is NULL
// where `model` is not adapted.
bool rp_box_rig_make(rp_box_rig *rig, const rp_skeleton_def *skeleton, const char *clip,
                     double seconds, rp_arena *arena, rp_error *error);
// The same for a character of a game.
bool rp_box_rig_of(rp_box_rig *rig, const rp_game *game, const rp_character *character,
                   const char *clip, double seconds, rp_arena *arena, rp_error *error);
